#include "content/field.h"

#include "base/dice.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int32_t integer_load(const void *value, size_t size)
{
    if (size == sizeof(int8_t)) {
        return *(const int8_t *)value;
    }
    return size == sizeof(int16_t) ? *(const int16_t *)value : *(const int32_t *)value;
}

void integer_store(void *value, size_t size, int32_t number)
{
    if (size == sizeof(int8_t)) {
        *(int8_t *)value = (int8_t)number;
    } else if (size == sizeof(int16_t)) {
        *(int16_t *)value = (int16_t)number;
    } else {
        *(int32_t *)value = number;
    }
}

static bool too_long(const Field *field, const char *text, Error *error)
{
    return error_set(error, "\"%.40s...\" is past the limit of %zu bytes", text, field->size - 1);
}

static bool parse_text(const Field *field, const char *text, void *value, Error *error)
{
    memset(value, 0, field->size);
    return text_copy(value, field->size, text) || too_long(field, text, error);
}

static void format_text(const Field *field, const void *value, char *buffer, size_t size)
{
    (void)field;
    text_copy(buffer, size, value);
}

static bool parse_id(const Field *field, const char *text, void *value, Error *error)
{
    char id[FIELD_TEXT_SIZE];
    text_to_id(id, sizeof id, text_same(text, "none") ? "" : text);
    return parse_text(field, id, value, error);
}

/* "1.5E+06", up to where a double holds every whole number. */
static bool read_scientific(const char *text, int64_t *number)
{
    static const double exact_max = 0x1p53;
    char *end = NULL;
    const double value = strtod(text, &end);
    if (text[strspn(text, "0123456789+-.eE")] != '\0' || *end != '\0' || fabs(value) > exact_max ||
        value != trunc(value)) {
        return false;
    }
    *number = (int64_t)value;
    return true;
}

bool field_read_number(const char *text, int64_t *number)
{
    static const char minus_sign[] = "\xE2\x88\x92"; /* as typeset tables have it */
    const size_t skipped =
        strncmp(text, minus_sign, strlen(minus_sign)) == 0 ? strlen(minus_sign) : 0;
    char plain[32] = "-";
    const size_t sign = skipped > 0;
    if (!text_copy(plain + sign, sizeof plain - sign, text + skipped)) {
        return false;
    }
    if (strpbrk(plain, "eE") != NULL) {
        return read_scientific(plain, number);
    }
    /* Three zeros after a comma are thousands, and after a point they may be. */
    size_t whole = strlen(plain);
    while (whole > 0 && plain[whole - 1] == '0') {
        whole--;
    }
    if (whole > 0 && strchr(".,", plain[whole - 1]) != NULL && strlen(plain + whole) != 3) {
        plain[whole - 1] = '\0';
    }
    for (char *gap; (gap = strpbrk(plain, ", ")) != NULL;) {
        if (gap == plain || strspn(gap + 1, "0123456789") != 3) {
            return false;
        }
        memmove(gap, gap + 1, strlen(gap));
    }
    return text_to_int(plain, number);
}

static bool parse_int(const Field *field, const char *text, void *value, Error *error)
{
    int64_t number = 0;
    if (!field_read_number(text, &number) || number < field->min || number > field->max) {
        return error_set(error, "\"%.60s\" is not a whole number from %d to %d", text, field->min,
                         field->max);
    }
    integer_store(value, field->size, (int32_t)number);
    return true;
}

static void format_int(const Field *field, const void *value, char *buffer, size_t size)
{
    text_format(buffer, size, "%d", integer_load(value, field->size));
}

static bool parse_bool(const Field *field, const char *text, void *value, Error *error)
{
    (void)field;
    static const char *const words[] = {"no", "yes", "false", "true", "n", "y"};
    int64_t found = vocabulary_find(&(Vocabulary)VOCABULARY(words), text);
    const bool is_number = field_read_number(text, &found);
    if (found < 0 || (is_number && found > 1) || text[0] == '-') {
        return error_set(error, "\"%.60s\" is neither yes nor no", text);
    }
    *(bool *)value = found % 2 == 1;
    return true;
}

static void format_bool(const Field *field, const void *value, char *buffer, size_t size)
{
    (void)field;
    text_copy(buffer, size, *(const bool *)value ? "yes" : "no");
}

int vocabulary_find(const Vocabulary *vocabulary, const char *word)
{
    for (int i = 0; i < vocabulary->count; i++) {
        if (strcmp(vocabulary->words[i], word) == 0) {
            return i;
        }
    }
    char wanted[ID_SIZE];
    text_to_id(wanted, sizeof wanted, word);
    for (int i = 0; i < vocabulary->count; i++) {
        char known[ID_SIZE];
        text_to_id(known, sizeof known, vocabulary->words[i]);
        if (strcmp(known, wanted) == 0) {
            return i;
        }
    }
    return NONE;
}

static bool unknown_word(const Vocabulary *vocabulary, const char *word, Error *error)
{
    char choices[ERROR_SIZE] = "";
    for (int i = 0; i < vocabulary->count; i++) {
        text_join(choices, sizeof choices, ", ", vocabulary->words[i]);
    }
    return error_set(error, "\"%.60s\" is not one of: %s", word, choices);
}

static bool parse_word(const Field *field, const char *text, void *value, Error *error)
{
    const int found = vocabulary_find(field->vocabulary, text);
    if (found == NONE) {
        return unknown_word(field->vocabulary, text, error);
    }
    integer_store(value, field->size, found);
    return true;
}

static void format_word(const Field *field, const void *value, char *buffer, size_t size)
{
    text_copy(buffer, size, field->vocabulary->words[integer_load(value, field->size)]);
}

static bool parse_words(const Field *field, const char *text, void *value, Error *error)
{
    char copy[FIELD_TEXT_SIZE];
    if (!text_copy(copy, sizeof copy, text_same(text, "none") ? "" : text)) {
        return error_set(error, "the list is past the limit of %d bytes", FIELD_TEXT_SIZE - 1);
    }
    uint32_t set = 0;
    char *rest = copy;
    for (const char *word; (word = text_split(&rest, ",;+")) != NULL;) {
        if (word[0] == '\0') {
            continue;
        }
        const int found = vocabulary_find(field->vocabulary, word);
        if (found == NONE) {
            return unknown_word(field->vocabulary, word, error);
        }
        set |= 1U << (unsigned)found;
    }
    *(uint32_t *)value = set;
    return true;
}

static void format_words(const Field *field, const void *value, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (int i = 0; i < field->vocabulary->count; i++) {
        if (*(const uint32_t *)value & 1U << (unsigned)i) {
            text_join(buffer, size, ",", field->vocabulary->words[i]);
        }
    }
}

static bool parse_dice(const Field *field, const char *text, void *value, Error *error)
{
    (void)field;
    return dice_parse(text, value, error);
}

static void format_dice(const Field *field, const void *value, char *buffer, size_t size)
{
    (void)field;
    text_copy(buffer, size, dice_text(*(const Dice *)value).text);
}

const FieldType field_text = {parse_text, format_text};
const FieldType field_id = {parse_id, format_text};
const FieldType field_int = {parse_int, format_int};
const FieldType field_bool = {parse_bool, format_bool};
const FieldType field_word = {parse_word, format_word};
const FieldType field_words = {parse_words, format_words};
const FieldType field_dice = {parse_dice, format_dice};

bool field_parse(const Field *field, const char *text, void *row, Error *error)
{
    return field->type->parse(field, text, (char *)row + field->offset, error);
}

void field_format(const Field *field, const void *row, char *buffer, size_t size)
{
    field->type->format(field, (const char *)row + field->offset, buffer, size);
}

bool field_is_blank(const Field *field, const void *row)
{
    const char *bytes = (const char *)row + field->offset;
    char text[FIELD_TEXT_SIZE];
    field_format(field, row, text, sizeof text);
    return text[0] == '\0' || (bytes[0] == 0 && memcmp(bytes, bytes + 1, field->size - 1) == 0);
}

const Field *schema_field(const Schema *schema, const char *name)
{
    for (int i = 0; i < schema->field_count; i++) {
        if (text_same(schema->fields[i].name, name)) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

bool schema_rows_equal(const Schema *schema, const void *a, const void *b)
{
    for (int i = 0; i < schema->field_count; i++) {
        char a_text[FIELD_TEXT_SIZE];
        char b_text[FIELD_TEXT_SIZE];
        field_format(&schema->fields[i], a, a_text, sizeof a_text);
        field_format(&schema->fields[i], b, b_text, sizeof b_text);
        if (strcmp(a_text, b_text) != 0) {
            return false;
        }
    }
    return true;
}
