/* Random cells for the tables' columns, which lean to the least and the most that each allows. */
#ifndef SUPPORT_WILD_CELLS_H
#define SUPPORT_WILD_CELLS_H

#include "base/random.h"
#include "content/column.h"

/* A table as the game ships it, and how many rows a wild mod adds to it. */
typedef struct {
    const char *name;
    const Schema *schema;
    const void *rows;
    int count;
    int added;
} WildTable;

enum {
    WILD_TABLES_MAX = 20,
    WILD_FLAGS = 4, /* that are declared, as wild-flag-0 and so on */
};

typedef struct {
    Random random;
    WildTable tables[WILD_TABLES_MAX]; /* ends with a NULL name */
} Wild;

static inline const void *wild_row(const WildTable *table, int index)
{
    return (const char *)table->rows + (size_t)index * table->schema->row_size;
}

/* The id of the added row of that number. */
void wild_added_id(const WildTable *table, int number, char id[static ID_SIZE]);

/* The id of a row of that table, more often than not an added one. The last weapon to be added is
 * ammunition, which only the table "gear" gives. */
void wild_id(Wild *wild, const char *table_name, char id[static ID_SIZE]);

/* The cell is likely to suit the column, but need not. It is empty for a column to be left alone.
 * A column of a type that is not known here is given what another row has in it. */
void wild_cell(Wild *wild, const WildTable *table, const Column *column,
               char cell[static CELL_TEXT_SIZE]);

#endif
