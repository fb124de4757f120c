#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

char text_capital(char letter)
{
    if (letter >= 'a' && letter <= 'z') {
        return (char)(letter - 'a' + 'A');
    }
    return letter;
}

static char lower(char letter)
{
    if (letter >= 'A' && letter <= 'Z') {
        return (char)(letter - 'A' + 'a');
    }
    return letter;
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

static void drop_broken_tail(char *text)
{
    const size_t last = utf8_previous(text, strlen(text));
    if (!utf8_is_valid(text + last)) {
        text[last] = '\0';
    }
}

bool text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
{
    /* clang-tidy 14 loses track of a va_list that is handed to another function. */
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized) */
    const int length = vsnprintf(buffer, size, format, arguments);
    if (length >= 0 && (size_t)length < size) {
        return true;
    }
    buffer[length < 0 ? 0 : size - 1] = '\0';
    drop_broken_tail(buffer);
    return false;
}

bool text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const bool whole = text_vformat(buffer, size, format, arguments);
    va_end(arguments);
    return whole;
}

bool text_append(char *buffer, size_t size, const char *format, ...)
{
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    const bool whole = text_vformat(buffer + used, size - used, format, arguments);
    va_end(arguments);
    return whole;
}

bool text_copy(char *buffer, size_t size, const char *text)
{
    const size_t length = strnlen(text, size);
    const size_t kept = length < size ? length : size - 1;
    memmove(buffer, text, kept);
    buffer[kept] = '\0';
    if (kept < length) {
        drop_broken_tail(buffer);
    }
    return kept == length;
}

bool text_join(char *buffer, size_t size, const char *separator, const char *item)
{
    return text_append(buffer, size, "%s%s", buffer[0] == '\0' ? "" : separator, item);
}

bool text_same(const char *a, const char *b)
{
    while (*a != '\0' && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

char *text_trim(char *text)
{
    while (is_space(*text)) {
        text++;
    }
    size_t length = strlen(text);
    while (length > 0 && is_space(text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

void text_flatten(char *text)
{
    while ((text = strchr(text, '\n')) != NULL) {
        *text = ' ';
    }
}

char *text_split(char **rest, const char *separators)
{
    char *piece = *rest;
    if (piece == NULL) {
        return NULL;
    }
    char *end = piece + strcspn(piece, separators);
    *rest = *end == '\0' ? NULL : end + 1;
    *end = '\0';
    return text_trim(piece);
}

void text_to_id(char *buffer, size_t size, const char *name)
{
    enum {
        CURLY_APOSTROPHE = 0x2019
    };
    bool gap = false;
    size_t used = 0;
    while (*name != '\0') {
        const uint32_t character = utf8_next(&name);
        if (character == '\'' || character == CURLY_APOSTROPHE) {
            continue;
        }
        char bytes[4];
        const size_t length = utf8_encode(character, bytes);
        bytes[0] = lower(bytes[0]);
        const bool is_letter = character > 0x7F || (bytes[0] >= 'a' && bytes[0] <= 'z');
        const bool is_kept = is_letter || (bytes[0] >= '0' && bytes[0] <= '9');
        if (is_kept && gap && used > 0 && used + 1 < size) {
            buffer[used++] = '-';
        }
        if (is_kept && used + length < size) {
            memcpy(buffer + used, bytes, length);
            used += length;
        }
        gap = !is_kept;
    }
    buffer[used] = '\0';
}

void text_printable(char *buffer, size_t size, const char *text)
{
    size_t used = 0;
    while (*text != '\0') {
        const uint32_t next = utf8_next(&text);
        const uint32_t character = next == '\t' ? ' ' : next;
        const bool unsafe = !utf8_is_printable(character) && character != '\n';
        char bytes[4];
        const size_t length = utf8_encode(unsafe ? UTF8_REPLACEMENT : character, bytes);
        if (used + length >= size) {
            break;
        }
        memcpy(buffer + used, bytes, length);
        used += length;
    }
    buffer[used] = '\0';
}

void text_thousands(char *buffer, size_t size, int64_t number)
{
    char digits[24];
    text_format(digits, sizeof digits, "%" PRId64, number);
    const size_t length = strlen(digits);
    buffer[0] = '\0';
    for (size_t i = 0; i < length; i++) {
        const bool starts_group = i > 0 && digits[i - 1] != '-' && (length - i) % 3 == 0;
        text_append(buffer, size, "%s%c", starts_group ? "," : "", digits[i]);
    }
}

bool text_to_int(const char *text, int64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end != text && *end == '\0' && errno == 0;
}

bool text_to_unsigned(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0 && text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
}

int text_distance(const char *a, const char *b)
{
    enum {
        COMPARED_MAX = 64
    };
    const int a_length = (int)strnlen(a, COMPARED_MAX);
    const int b_length = (int)strnlen(b, COMPARED_MAX);
    int row[COMPARED_MAX + 1] = {0};
    for (int j = 0; j <= b_length; j++) {
        row[j] = j;
    }
    for (int i = 1; i <= a_length; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            const int replaced = diagonal + (lower(a[i - 1]) != lower(b[j - 1]));
            diagonal = row[j];
            row[j] = int_min(replaced, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

/* Returns the character's length in bytes, or 0 if it is broken. */
static size_t decode(const char *text, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)text[0];
    *character = lead;
    if (lead < 0x80) {
        return 1;
    }
    if (lead < 0xC0 || lead > 0xF4) {
        return 0;
    }
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    *character = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(text[i])) {
            return 0;
        }
        *character = *character << 6U | ((unsigned char)text[i] & 0x3FU);
    }
    const bool is_surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    return *character < least[length] || *character > 0x10FFFF || is_surrogate ? 0 : length;
}

uint32_t utf8_next(const char **text)
{
    uint32_t character = 0;
    const size_t length = decode(*text, &character);
    *text += length == 0 ? 1 : length;
    return length == 0 ? UTF8_REPLACEMENT : character;
}

size_t utf8_encode(uint32_t character, char bytes[static 4])
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80U | (character & 0x3FU));
        character >>= 6U;
    }
    bytes[0] = (char)(lead[length] | character);
    return length;
}

bool utf8_is_valid(const char *text)
{
    while (*text != '\0') {
        uint32_t character = 0;
        const size_t length = decode(text, &character);
        if (length == 0) {
            return false;
        }
        text += length;
    }
    return true;
}

int utf8_length(const char *text)
{
    int length = 0;
    for (; *text != '\0'; length++) {
        utf8_next(&text);
    }
    return length;
}

size_t utf8_previous(const char *text, size_t offset)
{
    while (offset > 0 && is_continuation(text[--offset])) {
    }
    return offset;
}

bool utf8_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

bool utf8_is_printable(uint32_t character)
{
    const bool embeds_or_overrides = character >= 0x202A && character <= 0x202E;
    const bool isolates = character >= 0x2066 && character <= 0x2069;
    return !utf8_is_control(character) && !embeds_or_overrides && !isolates;
}
