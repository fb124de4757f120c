#include "content/whole_number.h"

#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    NUMBER_SIZE = 48,
    GROUP = 3,
    LAKH_GROUP = 2,
    EN_DASH = 0x2013,
    CURLY_APOSTROPHE = 0x2019,
    MINUS_SIGN = 0x2212,
    WIDE_ZERO = 0xFF10,
    WIDE_NINE = 0xFF19,
};

/* Copies the text with ASCII for its typeset signs and wide digits, and returns where its digits
 * start. NULL if it can be no number. */
static char *copy_plain(const char *text, char plain[static NUMBER_SIZE])
{
    size_t length = 0;
    while (*text != '\0') {
        uint32_t character = utf8_next(&text);
        character = character == MINUS_SIGN || character == EN_DASH ? '-' : character;
        character = character == CURLY_APOSTROPHE ? '\'' : character;
        if (character >= WIDE_ZERO && character <= WIDE_NINE) {
            character -= WIDE_ZERO - '0';
        }
        if (character > '~' || length + 1 == NUMBER_SIZE) {
            return NULL;
        }
        plain[length++] = (char)character;
    }
    plain[length] = '\0';
    return plain + (plain[0] == '-' || plain[0] == '+');
}

/* "1.5E+06", up to where a double holds every whole number. */
static bool read_scientific(char *text, int64_t *number)
{
    static const double exact_max = 0x1p53;
    char *comma = strchr(text, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    char *end = NULL;
    const double value = strtod(text, &end);
    if (text[strspn(text, DIGITS "+-.eE")] != '\0' || *end != '\0' || fabs(value) > exact_max ||
        value != trunc(value)) {
        return false;
    }
    *number = (int64_t)value;
    return true;
}

/* The mark after the first digits, if it stands where one of thousands could; otherwise zero. */
static char group_mark(const char *digits)
{
    const size_t lead = strspn(digits, DIGITS);
    if (lead == 0 || lead > GROUP || digits[0] == '0' || digits[lead] == '\0' ||
        strchr(".,' ", digits[lead]) == NULL) {
        return '\0';
    }
    const char *rest = digits + lead;
    while (strspn(rest + 1, DIGITS) == LAKH_GROUP && *rest == ',' && rest[1 + LAKH_GROUP] == ',') {
        rest += 1 + LAKH_GROUP;
    }
    if (strspn(rest + 1, DIGITS) != GROUP) {
        return '\0';
    }
    return digits[lead];
}

static bool has_lone_mark(const char *digits, char mark)
{
    return group_mark(digits) == mark && strlen(strchr(digits, mark) + 1) == GROUP;
}

/* Takes out the marks of thousands, and returns the end of the whole part; NULL if a group is of
 * the wrong length. */
static char *close_groups(char *digits, char mark)
{
    char *end = digits + strspn(digits, DIGITS);
    for (bool is_lakh = mark == ','; mark != '\0' && *end == mark;) {
        const size_t length = strspn(end + 1, DIGITS);
        is_lakh = is_lakh && length == LAKH_GROUP;
        if (length != GROUP && !is_lakh) {
            return NULL;
        }
        memmove(end, end + 1, strlen(end));
        end += length;
    }
    return end;
}

bool whole_number_read(const char *text, int64_t *number)
{
    char plain[NUMBER_SIZE] = "";
    char *digits = copy_plain(text, plain);
    if (digits == NULL || has_lone_mark(digits, '.')) {
        return false;
    }
    if (strpbrk(digits, "eE") != NULL) {
        return read_scientific(plain, number);
    }
    char *end = close_groups(digits, group_mark(digits));
    if (end == NULL || end == digits) {
        return false;
    }
    if ((*end == '.' || *end == ',') && end[1 + strspn(end + 1, "0")] == '\0') {
        *end = '\0';
    }
    return text_to_int(plain, number);
}

const char *whole_number_as_digits(const char *text, char *buffer, size_t size)
{
    int64_t number = 0;
    const bool is_number = whole_number_read(text, &number);
    return is_number && text_format(buffer, size, "%" PRId64, number) ? buffer : text;
}

bool whole_number_is_certain(const char *text, CommaUse comma, Error *error)
{
    char plain[NUMBER_SIZE] = "";
    const char *digits = copy_plain(text, plain);
    const bool has_point = digits != NULL && has_lone_mark(digits, '.');
    if (has_point ||
        (digits != NULL && comma == COMMA_MAY_BE_DECIMAL && has_lone_mark(digits, ','))) {
        return error_set(error,
                         "\"%s\" is ambiguous, as its %s may mark thousands or decimals; write "
                         "the whole number with digits alone",
                         text, has_point ? "point" : "comma");
    }
    return true;
}
