#include "content/field.h"

#include "base/dice.h"
#include "content/formula.h"
#include "content/spoilt_cell.h"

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

static bool parse_cell(const Field *field, const char *text, void *value, Error *error)
{
    memset(value, 0, field->size);
    return text_copy(value, field->size, text) || too_long(field, text, error);
}

static bool parse_text(const Field *field, const char *text, void *value, Error *error)
{
    const bool is_whole = parse_cell(field, text, value, error);
    text_flatten(value);
    return is_whole;
}

static void format_text(const Field *field, const void *value, char *buffer, size_t size)
{
    (void)field;
    text_copy(buffer, size, value);
}

static bool parse_id(const Field *field, const char *text, void *value, Error *error)
{
    char id[FIELD_TEXT_SIZE];
    text_to_id(id, sizeof id, text);
    if (id[0] == '\0' && text[0] != '\0') {
        return error_set(error, "\"%.60s\" is not a name; leave the cell blank, or write none",
                         text);
    }
    return parse_cell(field, text_same(text, "none") ? "" : id, value, error);
}

bool field_read_number(const char *text, int64_t *number)
{
    return whole_number_read(text, number);
}

bool field_list_open(FieldList *list, const char *text, const char *separators, Error *error)
{
    list->rest = list->text;
    list->separators = separators;
    if (!text_copy(list->text, sizeof list->text, text_same(text, "none") ? "" : text)) {
        return error_set(error, "the list is past the limit of %d bytes", FIELD_TEXT_SIZE - 1);
    }
    bool is_empty = true;
    for (char *letter = list->text; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '\n' ? separators[0] : *letter);
        is_empty = is_empty && (*letter == ' ' || strchr(separators, *letter) != NULL);
    }
    return !is_empty || list->text[0] == '\0' ||
           error_set(error, "\"%.60s\" is not a list; leave it blank, or write none", text);
}

char *field_list_next(FieldList *list)
{
    char *entry = text_split(&list->rest, list->separators);
    while (entry != NULL && entry[0] == '\0') {
        entry = text_split(&list->rest, list->separators);
    }
    return entry;
}

static bool parse_int(const Field *field, const char *text, void *value, Error *error)
{
    int64_t number = 0;
    if (!whole_number_read(text, &number) || number < field->min || number > field->max) {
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
    static const char *const words[][2] = {{"no", "yes"}, {"n", "y"}, {"false", "true"}};
    int64_t number = 0;
    if (!whole_number_read(text, &number)) {
        number = NONE;
    }
    for (int i = 0; i < COUNT_OF(words); i++) {
        number = text_same(text, words[i][0]) ? 0 : number;
        number = text_same(text, words[i][1]) ? 1 : number;
    }
    if (number != 0 && number != 1) {
        return error_set(error, "\"%.60s\" is neither yes nor no", text);
    }
    *(bool *)value = number == 1;
    return true;
}

static void format_bool(const Field *field, const void *value, char *buffer, size_t size)
{
    (void)field;
    text_copy(buffer, size, *(const bool *)value ? "yes" : "no");
}

/* "Flame Tongue 1" as "FLAMETONGUE1", and "2 × 2" as "2X2". A leading dash stays, since "-fire"
 * cannot mean fire. */
static void squeeze(char squeezed[static ID_SIZE], const char *word)
{
    static const char times[] = "×";
    size_t length = 0;
    for (word += strspn(word, " "); *word != '\0' && length + 1 < ID_SIZE; word++) {
        if (strncmp(word, times, strlen(times)) == 0) {
            squeezed[length++] = 'X';
            word += strlen(times) - 1;
        } else if (length == 0 || strchr("-_ \n", *word) == NULL) {
            squeezed[length++] = text_capital(*word);
        }
    }
    squeezed[length] = '\0';
}

int vocabulary_find(const Vocabulary *vocabulary, const char *word)
{
    for (int i = 0; i < vocabulary->count; i++) {
        if (strcmp(vocabulary->words[i], word) == 0) {
            return i;
        }
    }
    char wanted[ID_SIZE];
    squeeze(wanted, word);
    for (int i = 0; i < vocabulary->count; i++) {
        char known[ID_SIZE];
        squeeze(known, vocabulary->words[i]);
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
    FieldList list;
    if (!field_list_open(&list, text, ",;+", error)) {
        return false;
    }
    uint32_t set = 0;
    for (const char *word; (word = field_list_next(&list)) != NULL;) {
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
    char digits[ID_SIZE];
    return dice_parse(whole_number_as_digits(text, digits, sizeof digits), value, error);
}

static void format_dice(const Field *field, const void *value, char *buffer, size_t size)
{
    (void)field;
    text_copy(buffer, size, dice_text(*(const Dice *)value).text);
}

const FieldType field_text = {parse_text, format_text};
const FieldType field_cell = {parse_cell, format_text};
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

/* Text may be a date or a time, and so may an id that is typed in the form of one. */
static bool may_be_date(const Field *field, const char *cell)
{
    char id[ID_SIZE] = "";
    if (field->type == &field_id) {
        text_to_id(id, sizeof id, cell);
    }
    return field->type == &field_text || strcmp(id, cell) == 0;
}

bool field_parse_cell(const Field *field, const char *cell, CommaUse comma, void *row, Error *error)
{
    const bool may_be_number = field->type == &field_int || field->type == &field_dice ||
                               field->type == &field_formula || field->type == &field_cell;
    if (may_be_number && !whole_number_is_certain(cell, comma, error)) {
        return false;
    }
    const bool is_sound =
        cell_check(cell, error) || (!cell_is_formula_error(cell) && may_be_date(field, cell));
    return is_sound && field_parse(field, cell, row, error);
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

bool given_has(Given given, const char *column)
{
    for (int i = 0; i < given.count; i++) {
        if (strcmp(given.fields[i]->name, column) == 0) {
            return true;
        }
    }
    return false;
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
