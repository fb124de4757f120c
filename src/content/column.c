#include "content/column.h"

#include "base/dice.h"
#include "content/formula.h"
#include "content/spoilt_cell.h"
#include "content/story_text.h"

#include <ctype.h>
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

static bool too_long(const Column *column, const char *text, Error *error)
{
    return error_set(error, "\"%.40s...\" is past the limit of %zu bytes", text, column->size - 1);
}

static bool parse_cell(const Column *column, const char *text, void *value, Error *error)
{
    memset(value, 0, column->size);
    return text_copy(value, column->size, text) || too_long(column, text, error);
}

/* A control character could otherwise colour the text on screen. */
static bool parse_text(const Column *column, const char *text, void *value, Error *error)
{
    const bool is_whole = parse_cell(column, text, value, error);
    text_printable(value, column->size, text);
    text_flatten(value);
    return is_whole;
}

static void format_text(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    text_copy(buffer, size, value);
}

static bool parse_id(const Column *column, const char *text, void *value, Error *error)
{
    char id[CELL_TEXT_SIZE];
    text_to_id(id, sizeof id, text);
    if (id[0] == '\0' && text[0] != '\0') {
        return error_set(error, "\"%.60s\" is not a name; leave the cell blank, or write none",
                         text);
    }
    return parse_cell(column, text_same(text, "none") ? "" : id, value, error);
}

bool cell_read_number(const char *text, int64_t *number)
{
    return whole_number_read(text, number);
}

bool cell_list_open(CellList *list, const char *text, const char *separators, Error *error)
{
    list->rest = list->text;
    list->separators = separators;
    if (!text_copy(list->text, sizeof list->text, text_same(text, "none") ? "" : text)) {
        return error_set(error, "the list is past the limit of %d bytes", CELL_TEXT_SIZE - 1);
    }
    bool is_empty = true;
    for (char *letter = list->text; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '\n' ? separators[0] : *letter);
        is_empty = is_empty && (*letter == ' ' || strchr(separators, *letter) != NULL);
    }
    return !is_empty || list->text[0] == '\0' ||
           error_set(error, "\"%.60s\" is not a list; leave it blank, or write none", text);
}

char *cell_list_next(CellList *list)
{
    char *entry = text_split(&list->rest, list->separators);
    while (entry != NULL && entry[0] == '\0') {
        entry = text_split(&list->rest, list->separators);
    }
    return entry;
}

static bool parse_int(const Column *column, const char *text, void *value, Error *error)
{
    int64_t number = 0;
    if (!whole_number_read(text, &number) || number < column->min || number > column->max) {
        return error_set(error, "\"%.60s\" is not a whole number from %d to %d", text, column->min,
                         column->max);
    }
    integer_store(value, column->size, (int32_t)number);
    return true;
}

static void format_int(const Column *column, const void *value, char *buffer, size_t size)
{
    text_format(buffer, size, "%d", integer_load(value, column->size));
}

static bool parse_bool(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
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

static void format_bool(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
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
            squeezed[length++] = (char)toupper((unsigned char)*word);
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

static bool parse_word(const Column *column, const char *text, void *value, Error *error)
{
    const int found = vocabulary_find(column->vocabulary, text);
    if (found == NONE) {
        return unknown_word(column->vocabulary, text, error);
    }
    integer_store(value, column->size, found);
    return true;
}

static void format_word(const Column *column, const void *value, char *buffer, size_t size)
{
    text_copy(buffer, size, column->vocabulary->words[integer_load(value, column->size)]);
}

static bool parse_words(const Column *column, const char *text, void *value, Error *error)
{
    CellList list;
    if (!cell_list_open(&list, text, ",;+", error)) {
        return false;
    }
    uint32_t set = 0;
    for (const char *word; (word = cell_list_next(&list)) != NULL;) {
        const int found = vocabulary_find(column->vocabulary, word);
        if (found == NONE) {
            return unknown_word(column->vocabulary, word, error);
        }
        set |= 1U << (unsigned)found;
    }
    *(uint32_t *)value = set;
    return true;
}

static void format_words(const Column *column, const void *value, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (int i = 0; i < column->vocabulary->count; i++) {
        if (*(const uint32_t *)value & 1U << (unsigned)i) {
            text_join(buffer, size, ",", column->vocabulary->words[i]);
        }
    }
}

static bool parse_dice(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    char digits[ID_SIZE];
    return dice_parse(whole_number_as_digits(text, digits, sizeof digits), value, error);
}

static void format_dice(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    text_copy(buffer, size, dice_text(*(const Dice *)value).text);
}

const ColumnType column_text = {parse_text, format_text};
const ColumnType column_cell = {parse_cell, format_text};
const ColumnType column_id = {parse_id, format_text};
const ColumnType column_int = {parse_int, format_int};
const ColumnType column_bool = {parse_bool, format_bool};
const ColumnType column_word = {parse_word, format_word};
const ColumnType column_words = {parse_words, format_words};
const ColumnType column_dice = {parse_dice, format_dice};

bool column_parse(const Column *column, const char *text, void *row, Error *error)
{
    return column->type->parse(column, text, (char *)row + column->offset, error);
}

/* Text may be a date or a time, and so may an id that is typed in the form of one. */
static bool may_be_date(const Column *column, const char *cell)
{
    char id[ID_SIZE] = "";
    if (column->type == &column_id) {
        text_to_id(id, sizeof id, cell);
    }
    return column->type == &column_text || column->type == &column_story || strcmp(id, cell) == 0;
}

bool column_parse_cell(const Column *column, const char *cell, CommaUse comma, void *row,
                       Error *error)
{
    const bool may_be_number = column->type == &column_int || column->type == &column_dice ||
                               column->type == &column_formula || column->type == &column_cell;
    if (may_be_number && !whole_number_is_certain(cell, comma, error)) {
        return false;
    }
    const bool is_sound =
        cell_check(cell, error) || (!cell_is_formula_error(cell) && may_be_date(column, cell));
    return is_sound && column_parse(column, cell, row, error);
}

void column_format(const Column *column, const void *row, char *buffer, size_t size)
{
    column->type->format(column, (const char *)row + column->offset, buffer, size);
}

bool column_is_blank(const Column *column, const void *row)
{
    const char *bytes = (const char *)row + column->offset;
    char text[CELL_TEXT_SIZE];
    column_format(column, row, text, sizeof text);
    return text[0] == '\0' || (bytes[0] == 0 && memcmp(bytes, bytes + 1, column->size - 1) == 0);
}

bool given_has(Given given, const char *heading)
{
    for (int i = 0; i < given.count; i++) {
        if (strcmp(given.columns[i]->name, heading) == 0) {
            return true;
        }
    }
    return false;
}

const Column *schema_column(const Schema *schema, const char *name)
{
    for (int i = 0; i < schema->column_count; i++) {
        if (text_same(schema->columns[i].name, name)) {
            return &schema->columns[i];
        }
    }
    return NULL;
}

bool schema_rows_equal(const Schema *schema, const void *a, const void *b)
{
    for (int i = 0; i < schema->column_count; i++) {
        char a_text[CELL_TEXT_SIZE];
        char b_text[CELL_TEXT_SIZE];
        column_format(&schema->columns[i], a, a_text, sizeof a_text);
        column_format(&schema->columns[i], b, b_text, sizeof b_text);
        if (strcmp(a_text, b_text) != 0) {
            return false;
        }
    }
    return true;
}
