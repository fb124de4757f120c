/* The flags of a row: the game's own, which the rules know, and those that a flags table declares.
 * A declared flag is held by its id, so that a row means the same with no table at hand. */
#ifndef CONTENT_FLAGS_H
#define CONTENT_FLAGS_H

#include "content/traits.h"

enum {
    DECLARED_FLAGS_SIZE = 256,
    FLAG_TEXT_SIZE = 320,
};

typedef struct {
    Flags own;
    char declared[DECLARED_FLAGS_SIZE]; /* ids, each with a comma after it */
} FlagSet;

/* A row of the flags table. */
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char text[FLAG_TEXT_SIZE];
} DeclaredFlag;

/* Any word that is not one of the game's own is taken for a declared flag: see flags_link. */
extern const ColumnType column_flags;
extern const Schema declared_flag_schema;

static inline bool flags_are_empty(const FlagSet *set)
{
    return set->own == 0 && set->declared[0] == '\0';
}

/* Copies the id at `*rest`, which starts as a set's `declared`, and steps past it. False after the
 * last. */
bool flags_next(const char **rest, char id[static ID_SIZE]);

bool flags_have_declared(const FlagSet *set, const char *id);
bool flags_share_declared(const FlagSet *a, const FlagSet *b);

/* Whether `other`, which may be NULL, has one of the flags that are wanted, or none is wanted. */
static inline bool flags_admit(const FlagSet *wanted, const FlagSet *other)
{
    return flags_are_empty(wanted) ||
           (other != NULL &&
            ((wanted->own & other->own) != 0 ||
             (wanted->declared[0] != '\0' && flags_share_declared(wanted, other))));
}

/* These fail when the set is full. `error` may be NULL. */
bool flags_add_declared(FlagSet *set, const char *id, Error *error);
bool flags_add(FlagSet *set, const FlagSet *more, Error *error);

#endif
