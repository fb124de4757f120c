/* A fact is a word that a battle or a choice has made true. Nothing makes one false again. */
#ifndef CONTENT_FACTS_H
#define CONTENT_FACTS_H

#include "content/column.h"

enum {
    FACTS_MAX = 256, /* that can hold at once, and so that all the tables together may set */
    FACT_LIST_MAX = 12,
};

/* Those that hold, in the order in which they were set. Starts zeroed. */
typedef struct {
    int count;
    char words[FACTS_MAX][ID_SIZE];
} Facts;

typedef struct {
    char word[ID_SIZE];
    bool is_denied; /* it follows "not" */
} FactClause;

/* A cell such as "alarm, not bribed". */
typedef struct {
    int count;
    FactClause list[FACT_LIST_MAX];
} FactList;

extern const ColumnType column_needs; /* FactList */
extern const ColumnType column_sets;  /* FactList, with no "not" */

/* Puts one word in the form in which facts are kept, where letter case does not count. */
bool fact_read(const char *text, char word[static ID_SIZE], Error *error);

bool facts_have(const Facts *facts, const char *word);

/* These fail only if there is no room for a new one. */
bool facts_add(Facts *facts, const char *word);
bool facts_add_list(Facts *facts, const FactList *sets);

bool facts_meet(const Facts *facts, const FactList *needs);

#endif
