/* A set of spells and affects in which every reference leads to another row of the set. The
 * catalogue has one with every row; a battle's Setup has one with only the rows it can reach. */
#ifndef CONTENT_RULEBOOK_H
#define CONTENT_RULEBOOK_H

#include "base/lookup.h"
#include "content/spell.h"

/* Starts zeroed, and owns its arrays. */
typedef struct {
    Spell *spells;
    Affect *affects;
    int spell_count;
    int affect_count;
    Lookup spell_names; /* only the catalogue's has these, as it never grows */
    Lookup affect_names;
} Rulebook;

/* By id or display name, and an affect also by its published code. NULL if there is none. */
const Spell *rulebook_spell(const Rulebook *book, const char *name, Error *error);
const Affect *rulebook_affect(const Rulebook *book, const char *name, Error *error);

/* Points a reference at its row in `book`. If `source` is given, a row that `book` lacks is first
 * copied from it, with every row that it leads to. */
bool rulebook_link_spell(Rulebook *book, const Rulebook *source, Reference *spell, Error *error);
bool rulebook_link_affect(Rulebook *book, const Rulebook *source, Reference *affect, Error *error);

/* The same for the references within one of the book's rows. */
bool rulebook_link_spell_row(Rulebook *book, const Rulebook *source, int index, Error *error);
bool rulebook_link_affect_row(Rulebook *book, const Rulebook *source, int index, Error *error);

void rulebook_free(Rulebook *book);

#endif
