/* Describes a struct as named columns, each of which can be read from text and written back. One
 * description serves the data tables, mods, replays and the check that two rows are the same. */
#ifndef CONTENT_FIELD_H
#define CONTENT_FIELD_H

#include "base/error.h"
#include "base/text.h"
#include "content/whole_number.h"

/* Room for any column as text. */
enum {
    FIELD_TEXT_SIZE = 2048
};

/* The words for an enum's values, or for a set's bits, in order. */
typedef struct {
    const char *const *words;
    int count;
} Vocabulary;

#define VOCABULARY(array)                                                                          \
    {                                                                                              \
        array, COUNT_OF(array)                                                                     \
    }

typedef struct Field Field;

typedef struct {
    bool (*parse)(const Field *field, const char *text, void *value, Error *error);
    void (*format)(const Field *field, const void *value, char *buffer, size_t size);
} FieldType;

struct Field {
    const char *name;
    const FieldType *type;
    size_t offset;
    size_t size;
    int32_t min;
    int32_t max;
    const Vocabulary *vocabulary;
    bool is_required; /* a new row must fill it, unless it is `like` another */
};

extern const FieldType field_text;  /* char[], on one line */
extern const FieldType field_cell;  /* char[], kept as it is for another Field to read */
extern const FieldType field_id;    /* char[], put in the form of an id; "none" empties it */
extern const FieldType field_int;   /* any signed integer, from `min` to `max` */
extern const FieldType field_bool;  /* bool */
extern const FieldType field_word;  /* an enum, by its vocabulary */
extern const FieldType field_words; /* a uint32_t set, by its vocabulary; "none" is empty */
extern const FieldType field_dice;  /* Dice */

/* Write a table of fields as {FIELD("hp", Monster, hp, field_int), .min = 1, .max = 9999}. */
#define FIELD(column, Row, member, field_type)                                                     \
    .name = (column), .type = &(field_type), .offset = offsetof(Row, member),                      \
    .size = sizeof(((Row *)0)->member)
#define FIELD_INT(column, Row, member, low, high)                                                  \
    FIELD(column, Row, member, field_int), .min = (low), .max = (high)
#define FIELD_WORD(column, Row, member, words)                                                     \
    FIELD(column, Row, member, field_word), .vocabulary = &(words)
#define FIELD_WORDS(column, Row, member, words)                                                    \
    FIELD(column, Row, member, field_words), .vocabulary = &(words)

/* The columns that one line of a table fills. */
typedef struct {
    const Field *const *fields;
    int count;
} Given;

bool given_has(Given given, const char *column);

typedef struct {
    const char *noun; /* "monster", for messages */
    const Field *fields;
    int field_count;
    size_t row_size;
    const void *blank; /* optional: what a table's new row starts as, in place of zeros */
    /* Optional. Runs after a table's line is read into `row`, which was `before` until then, to
     * work out the columns that the line leaves blank from those that it fills. */
    void (*imply)(void *row, const void *before, Given given);
    /* Optional. Runs after that, and on a row of a replay, to settle columns that depend on others.
     * Fails when they contradict each other. */
    bool (*settle)(void *row, const void *before, Error *error);
} Schema;

#define SCHEMA(row_noun, Row, row_fields)                                                          \
    .noun = (row_noun), .fields = (row_fields), .field_count = COUNT_OF(row_fields),               \
    .row_size = sizeof(Row)

bool field_parse(const Field *field, const char *text, void *row, Error *error);

/* The same for a cell of a table, where it also refuses what a spreadsheet has spoilt or left
 * ambiguous. */
bool field_parse_cell(const Field *field, const char *cell, CommaUse comma, void *row,
                      Error *error);

void field_format(const Field *field, const void *row, char *buffer, size_t size);

/* Whether the column holds what a zeroed row would. */
bool field_is_blank(const Field *field, const void *row);

/* NULL if there is no such column. Case is ignored. */
const Field *schema_field(const Schema *schema, const char *name);

/* Whether every column reads the same in both rows. */
bool schema_rows_equal(const Schema *schema, const void *a, const void *b);

/* Reads a whole number as spreadsheets save one; see whole_number_read. */
bool field_read_number(const char *text, int64_t *number);

/* The entries of a cell that is a list. It points into itself, and so is never copied. */
typedef struct {
    char text[FIELD_TEXT_SIZE];
    char *rest;
    const char *separators;
} FieldList;

/* A line break parts entries as any of `separators` does, and "none" has no entries. */
bool field_list_open(FieldList *list, const char *text, const char *separators, Error *error);

/* The next entry that is not empty, trimmed, for the caller to cut up. NULL after the last. */
char *field_list_next(FieldList *list);

/* The word's position, or NONE. Case is ignored, and so are "-", "_" and " " within it. */
int vocabulary_find(const Vocabulary *vocabulary, const char *word);

/* A signed integer or an enum of 1, 2 or 4 bytes. */
int32_t integer_load(const void *value, size_t size);
void integer_store(void *value, size_t size, int32_t number);

#endif
