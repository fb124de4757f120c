/* Describes a struct as named columns, each of which can be read from text and written back. One
 * description serves the data tables, mods, replays and the check that two rows are the same. */
#ifndef CONTENT_COLUMN_H
#define CONTENT_COLUMN_H

#include "base/error.h"
#include "base/text.h"
#include "content/whole_number.h"

/* Room for any column as text. */
enum {
    CELL_TEXT_SIZE = 2048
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

typedef struct Column Column;

typedef struct {
    bool (*parse)(const Column *column, const char *text, void *value, Error *error);
    void (*format)(const Column *column, const void *value, char *buffer, size_t size);
} ColumnType;

struct Column {
    const char *name;
    const ColumnType *type;
    size_t offset;
    size_t size;
    int32_t min;
    int32_t max;
    const Vocabulary *vocabulary;
    bool is_required; /* a new row must fill it, unless it is `like` another */
};

extern const ColumnType column_text;  /* char[], on one line */
extern const ColumnType column_cell;  /* char[], kept as it is for another Column to read */
extern const ColumnType column_id;    /* char[], put in the form of an id; "none" empties it */
extern const ColumnType column_int;   /* any signed integer, from `min` to `max` */
extern const ColumnType column_bool;  /* bool */
extern const ColumnType column_word;  /* an enum, by its vocabulary */
extern const ColumnType column_words; /* a uint32_t set, by its vocabulary; "none" is empty */
extern const ColumnType column_dice;  /* Dice */

/* Write a table of columns as {COLUMN("hp", Monster, hp, column_int), .min = 1, .max = 9999}. */
#define COLUMN(heading, Row, member, column_type)                                                  \
    .name = (heading), .type = &(column_type), .offset = offsetof(Row, member),                    \
    .size = sizeof(((Row *)0)->member)
#define COLUMN_INT(heading, Row, member, low, high)                                                \
    COLUMN(heading, Row, member, column_int), .min = (low), .max = (high)
#define COLUMN_WORD(heading, Row, member, words)                                                   \
    COLUMN(heading, Row, member, column_word), .vocabulary = &(words)
#define COLUMN_WORDS(heading, Row, member, words)                                                  \
    COLUMN(heading, Row, member, column_words), .vocabulary = &(words)

/* The columns that one line of a table fills. */
typedef struct {
    const Column *const *columns;
    int count;
} Given;

bool given_has(Given given, const char *heading);

typedef struct {
    const char *noun; /* "monster", for messages */
    const Column *columns;
    int column_count;
    size_t row_size;
    const void *blank; /* optional: what a table's new row starts as, in place of zeros */
    /* Optional. Runs after a table's line is read into `row`, which was `before` until then, to
     * work out the columns that the line leaves blank from those that it fills. */
    void (*imply)(void *row, const void *before, Given given);
    /* Optional. Runs after that, and on a row of a replay, to settle columns that depend on others.
     * Fails when they contradict each other. */
    bool (*settle)(void *row, const void *before, Error *error);
    /* Optional. Whether a line that is enough for a new row, in a table with those headings, takes
     * the place of this row of its id, where it would otherwise only change it. */
    bool (*gives_way)(const void *row, Given headings);
} Schema;

#define SCHEMA(row_noun, Row, row_columns)                                                         \
    .noun = (row_noun), .columns = (row_columns), .column_count = COUNT_OF(row_columns),           \
    .row_size = sizeof(Row)

bool column_parse(const Column *column, const char *text, void *row, Error *error);

/* The same for a cell of a table, where it also refuses what a spreadsheet has spoilt or left
 * ambiguous. */
bool column_parse_cell(const Column *column, const char *cell, CommaUse comma, void *row,
                       Error *error);

void column_format(const Column *column, const void *row, char *buffer, size_t size);

/* Whether the column holds what a zeroed row would. */
bool column_is_blank(const Column *column, const void *row);

/* NULL if there is no such column. Case is ignored. */
const Column *schema_column(const Schema *schema, const char *name);

/* Whether every column reads the same in both rows. */
bool schema_rows_equal(const Schema *schema, const void *a, const void *b);

/* Reads a whole number as spreadsheets save one; see whole_number_read. */
bool cell_read_number(const char *text, int64_t *number);

/* The entries of a cell that is a list. It points into itself, and so is never copied. */
typedef struct {
    char text[CELL_TEXT_SIZE];
    char *rest;
    const char *separators;
} CellList;

/* A line break parts entries as any of `separators` does, and "none" has no entries. */
bool cell_list_open(CellList *list, const char *text, const char *separators, Error *error);

/* The next entry that is not empty, trimmed, for the caller to cut up. NULL after the last. */
char *cell_list_next(CellList *list);

/* The word's position, or NONE. Case is ignored, and so are "-", "_" and " " within it. */
int vocabulary_find(const Vocabulary *vocabulary, const char *word);

/* A signed integer or an enum of 1, 2 or 4 bytes. */
int32_t integer_load(const void *value, size_t size);
void integer_store(void *value, size_t size, int32_t number);

#endif
