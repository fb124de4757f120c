#include "content/table_text.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* How the Infinity Engine's scrambled tables begin. */
#define ENCRYPTION_MARK "\xFF\xFF"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    NO_BREAK_SPACE = 0xA0,
    NARROW_SPACE = 0x202F,
    DOS_END_OF_FILE = 0x1A,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_PAIRED = 0x10000,
    /* No byte of any encoding becomes more than this many of UTF-8. */
    GROWTH_MAX = 3,
};

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_WINDOWS_1252,
} Encoding;

typedef struct {
    const char *at;
    const char *end;
    Encoding encoding;
} Decoder;

/* UTF-16 without a mark gives itself away by the zero beside its first letter. */
static Encoding guess_encoding(const char *bytes, size_t length)
{
    if (length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] != 0 && bytes[1] == 0))) {
        return ENCODING_UTF16_LITTLE;
    }
    if (length >= 2 && (memcmp(bytes, "\xFE\xFF", 2) == 0 || (bytes[0] == 0 && bytes[1] != 0))) {
        return ENCODING_UTF16_BIG;
    }
    const bool is_marked = strncmp(bytes, "\xEF\xBB\xBF", 3) == 0;
    return is_marked || utf8_is_valid(bytes) ? ENCODING_UTF8 : ENCODING_WINDOWS_1252;
}

static uint32_t next_windows_1252(Decoder *decoder)
{
    enum {
        FIRST_SPECIAL = 0x80
    };
    static const uint16_t special[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    const unsigned char byte = (unsigned char)*decoder->at++;
    const int index = byte - FIRST_SPECIAL;
    return index >= 0 && index < COUNT_OF(special) ? special[index] : byte;
}

static uint32_t next_utf16_unit(Decoder *decoder)
{
    if (decoder->end - decoder->at < 2) {
        decoder->at = decoder->end;
        return UTF8_REPLACEMENT;
    }
    const uint32_t first = (unsigned char)*decoder->at++;
    const uint32_t second = (unsigned char)*decoder->at++;
    return decoder->encoding == ENCODING_UTF16_BIG ? first << 8U | second : second << 8U | first;
}

static uint32_t next_utf16(Decoder *decoder)
{
    const uint32_t unit = next_utf16_unit(decoder);
    if (unit < HIGH_SURROGATE || unit >= LOW_SURROGATE + SURROGATE_COUNT) {
        return unit;
    }
    Decoder ahead = *decoder;
    const uint32_t low = next_utf16_unit(&ahead) - LOW_SURROGATE;
    if (unit >= LOW_SURROGATE || low >= SURROGATE_COUNT) {
        return UTF8_REPLACEMENT;
    }
    *decoder = ahead;
    return FIRST_PAIRED + (unit - HIGH_SURROGATE) * SURROGATE_COUNT + low;
}

static uint32_t next_character(Decoder *decoder)
{
    switch (decoder->encoding) {
    case ENCODING_UTF8:
        return utf8_next(&decoder->at);
    case ENCODING_WINDOWS_1252:
        return next_windows_1252(decoder);
    default:
        return next_utf16(decoder);
    }
}

/* Returns false on meeting a zero, which no text holds. */
static bool decode(Decoder decoder, char *text)
{
    uint32_t previous = 0;
    const bool keeps_ascii =
        decoder.encoding == ENCODING_UTF8 || decoder.encoding == ENCODING_WINDOWS_1252;
    while (decoder.at < decoder.end) {
        if (keeps_ascii && *decoder.at >= ' ' && *decoder.at <= '~') {
            previous = (unsigned char)*decoder.at;
            *text++ = *decoder.at++;
            continue;
        }
        const uint32_t character = next_character(&decoder);
        if (character == 0) {
            return false;
        }
        if (character == '\r' || (character == '\n' && previous != '\r')) {
            *text++ = '\n';
        } else if (character == NO_BREAK_SPACE || character == NARROW_SPACE ||
                   character == DOS_END_OF_FILE) {
            *text++ = ' ';
        } else if (character != '\n' && character != BYTE_ORDER_MARK) {
            text += utf8_encode(character, text);
        }
        previous = character;
    }
    *text = '\0';
    return true;
}

char *table_text_read(const char *path, Faults *faults)
{
    Error error;
    size_t length = 0;
    char *bytes = file_read(path, TABLE_BYTES_MAX, &length, &error);
    if (bytes == NULL) {
        faults_error(faults, (Place){0}, "%s", error.message);
        return NULL;
    }
    char *text = malloc(length * GROWTH_MAX + 1);
    if (text == NULL) {
        faults_error(faults, (Place){.path = path}, "out of memory");
    } else if (strncmp(bytes, ENCRYPTION_MARK, strlen(ENCRYPTION_MARK)) == 0) {
        faults_error(faults, (Place){.path = path}, "the file is encrypted; use a plain copy");
    } else if (!decode((Decoder){bytes, bytes + length, guess_encoding(bytes, length)}, text)) {
        faults_error(faults, (Place){.path = path},
                     "this is not a text file; from a spreadsheet, save it as CSV");
    } else {
        free(bytes);
        return text;
    }
    free(bytes);
    free(text);
    return NULL;
}
