#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

static bool is_ascii(char byte)
{
    return (unsigned char)byte < 0x80U;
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

/* For the caller to free. NULL if the text is broken or memory runs out. */
static char *folded(const char *text)
{
    utf8proc_uint8_t *result = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
                 UTF8PROC_NULLTERM | UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE);
    return (char *)result;
}

void text_fold(char *buffer, size_t size, const char *text)
{
    char *result = text_is_ascii(text) ? NULL : folded(text);
    text_copy(buffer, size, result != NULL ? result : text);
    free(result);
    for (; *buffer != '\0'; buffer++) {
        *buffer = (char)tolower((unsigned char)*buffer);
    }
}

bool text_is_ascii(const char *text)
{
    while (*text != '\0' && is_ascii(*text)) {
        text++;
    }
    return *text == '\0';
}

bool text_same(const char *a, const char *b)
{
    /* Most comparisons are of ASCII, and end at the first letter. */
    for (; is_ascii(*a) && is_ascii(*b); a++, b++) {
        if (*a == '\0' || tolower(*a) != tolower(*b)) {
            return *a == *b;
        }
    }
    char *first = folded(a);
    char *second = folded(b);
    const bool same = strcasecmp(first != NULL ? first : a, second != NULL ? second : b) == 0;
    free(first);
    free(second);
    return same;
}

bool text_matches_better(const char *wanted, const char *candidate, const char *best)
{
    return best == NULL ? text_same(candidate, wanted)
                        : strcasecmp(best, wanted) != 0 && strcasecmp(candidate, wanted) == 0;
}

Recased text_recase_initial(const char *text, LetterCase wanted)
{
    Recased recased = {.rest = text};
    if (*text != '\0') {
        const utf8proc_int32_t old = (utf8proc_int32_t)utf8_next(&recased.rest);
        const utf8proc_int32_t letter =
            wanted == CASE_CAPITAL ? utf8proc_totitle(old) : utf8proc_tolower(old);
        utf8_encode((uint32_t)letter, recased.initial);
    }
    return recased;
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
        char bytes[4] = {(char)tolower((unsigned char)character)};
        const size_t length = character > 0x7F ? utf8_encode(character, bytes) : 1;
        const bool is_kept = character > 0x7F || isalnum(bytes[0]);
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

void text_to_folded_id(char *buffer, size_t size, const char *name)
{
    char *result = text_is_ascii(name) ? NULL : folded(name);
    text_to_id(buffer, size, result != NULL ? result : name);
    free(result);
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

enum {
    COMPARED_MAX = 64
};

/* Returns how many characters the folded text has, up to the most that are compared. */
static int spell_out(const char *text, uint32_t characters[static COMPARED_MAX])
{
    char plain[COMPARED_MAX * 4 + 1];
    text_fold(plain, sizeof plain, text);
    int length = 0;
    for (const char *next = plain; *next != '\0' && length < COMPARED_MAX;) {
        characters[length++] = utf8_next(&next);
    }
    return length;
}

int text_distance(const char *a, const char *b)
{
    uint32_t first[COMPARED_MAX];
    uint32_t second[COMPARED_MAX];
    const int a_length = spell_out(a, first);
    const int b_length = spell_out(b, second);
    int row[COMPARED_MAX + 1] = {0};
    for (int j = 0; j <= b_length; j++) {
        row[j] = j;
    }
    for (int i = 1; i <= a_length; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            const int replaced = diagonal + (first[i - 1] != second[j - 1]);
            diagonal = row[j];
            row[j] = int_min(replaced, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

/* Returns the character's length in bytes, or less than 0 if it is broken. */
static utf8proc_ssize_t decode(const char *text, utf8proc_int32_t *character)
{
    return utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4),
                            character);
}

uint32_t utf8_next(const char **text)
{
    if (is_ascii(**text)) {
        return (unsigned char)*(*text)++;
    }
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = decode(*text, &character);
    *text += length < 0 ? 1 : length;
    return length < 0 ? UTF8_REPLACEMENT : (uint32_t)character;
}

size_t utf8_encode(uint32_t character, char bytes[static 4])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)bytes);
}

bool utf8_is_valid(const char *text)
{
    while (*text != '\0') {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = is_ascii(*text) ? 1 : decode(text, &character);
        if (length < 0) {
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
    while (offset > 0 && ((unsigned char)text[--offset] & 0xC0U) == 0x80U) {
    }
    return offset;
}

uint32_t utf8_capital(uint32_t character)
{
    return (uint32_t)utf8proc_toupper((utf8proc_int32_t)character);
}

bool utf8_is_control(uint32_t character)
{
    return utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_CC;
}

bool utf8_is_printable(uint32_t character)
{
    switch (utf8proc_get_property((utf8proc_int32_t)character)->bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI:
        return false;
    default:
        return !utf8_is_control(character);
    }
}

bool utf8_is_in_word(uint32_t character)
{
    const utf8proc_category_t kind = utf8proc_category((utf8proc_int32_t)character);
    return kind == UTF8PROC_CATEGORY_LL || kind == UTF8PROC_CATEGORY_LU ||
           kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_ND;
}
