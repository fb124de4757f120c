#include "content/table_text.h"

#include "base/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* How the Infinity Engine's scrambled tables begin. */
#define ENCRYPTION_MARK "\xFF\xFF"

enum {
    DOS_END_OF_FILE = 0x1A,
    NO_BREAK_SPACE = 0xA0,
    FIGURE_SPACE = 0x2007,
    THIN_SPACE = 0x2009,
    ZERO_WIDTH_SPACE = 0x200B,
    LINE_SEPARATOR = 0x2028,
    NARROW_SPACE = 0x202F,
    BYTE_ORDER_MARK = 0xFEFF,
    /* No byte of any encoding becomes more than this many of UTF-8. */
    GROWTH_MAX = 2,
};

static const char *encoding_of_mark(const char *bytes, size_t length)
{
    static const struct {
        const char *mark;
        size_t length;
        const char *encoding;
    } marks[] = {{"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"}};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0) {
            return marks[i].encoding;
        }
    }
    return "UTF-8";
}

/* What stands in the text for a line end, an unusual space or an unseen character; NULL for the
 * others. It is never longer than the character. */
static const char *plain_form(uint32_t character, uint32_t previous)
{
    switch (character) {
    case '\r':
    case LINE_SEPARATOR:
        return "\n";
    case '\n':
        return previous == '\r' ? "" : "\n";
    case DOS_END_OF_FILE:
    case NO_BREAK_SPACE:
    case FIGURE_SPACE:
    case THIN_SPACE:
    case NARROW_SPACE:
        return " ";
    case ZERO_WIDTH_SPACE:
    case BYTE_ORDER_MARK:
        return "";
    default:
        return NULL;
    }
}

int table_text_make_plain(char *text)
{
    int line = 1;
    uint32_t previous = 0;
    for (const char *next = text; *next != '\0';) {
        const char *start = next;
        const uint32_t character = utf8_next(&next);
        const char *plain = plain_form(character, previous);
        if (plain == NULL) {
            while (start < next) {
                *text++ = *start++;
            }
        } else if (plain[0] != '\0') {
            line += plain[0] == '\n';
            *text++ = plain[0];
        }
        previous = character;
    }
    *text = '\0';
    return line;
}

static bool convert(char *bytes, size_t length, char *text, const char *path, Faults *faults)
{
    const char *encoding = encoding_of_mark(bytes, length);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return faults_error(faults, (Place){.path = path}, "this system cannot read %s", encoding);
    }
    char *end = text;
    size_t room = length * GROWTH_MAX;
    iconv(converter, &bytes, &length, &end, &room);
    iconv_close(converter);
    *end = '\0';
    const bool has_zero = text + strlen(text) < end;
    const Place place = {.path = path, .line = table_text_make_plain(text)};
    if (!has_zero && length == 0 && utf8_is_valid(text)) {
        return true;
    }
    return faults_error(faults, place,
                        "this is not %s%s; save it as \"CSV UTF-8\" from a spreadsheet, or as "
                        "UTF-8 from a text editor",
                        has_zero ? "a text file in " : "", encoding);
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
    } else if (convert(bytes, length, text, path, faults)) {
        free(bytes);
        return text;
    }
    free(bytes);
    free(text);
    return NULL;
}
