#include "content/rulebook.h"

#include "content/rows.h"

#include <stdlib.h>

const Spell *rulebook_spell(const Rulebook *book, const char *name, Error *error)
{
    const int index = row_names_find(&book->spell_names, &spell_schema, book->spells,
                                     book->spell_count, name, error);
    return index == NONE ? NULL : &book->spells[index];
}

static int find_affect(const Rulebook *book, const char *name, Error *error)
{
    return row_names_find(&book->affect_names, &affect_schema, book->affects, book->affect_count,
                          name, error);
}

const Affect *rulebook_affect(const Rulebook *book, const char *name, Error *error)
{
    const int index = find_affect(book, name, NULL);
    if (index != NONE) {
        return &book->affects[index];
    }
    char wanted[ID_SIZE];
    text_to_id(wanted, sizeof wanted, name);
    const Affect *found = NULL;
    char best[ID_SIZE] = "";
    for (int i = 0; i < book->affect_count && wanted[0] != '\0'; i++) {
        char code[ID_SIZE];
        text_to_id(code, sizeof code, book->affects[i].code);
        if (text_matches_better(wanted, code, found != NULL ? best : NULL)) {
            found = &book->affects[i];
            text_copy(best, sizeof best, code);
        }
    }
    if (found == NULL) {
        find_affect(book, name, error);
    }
    return found;
}

/* Linking may move the book's arrays, so the effects are a copy that the caller stores again. */
static bool link_effects(Rulebook *book, const Rulebook *source, Effects *effects, Error *error)
{
    for (int i = 0; i < effects->count; i++) {
        if (!rulebook_link_affect(book, source, &effects->list[i].affect, error) ||
            !rulebook_link_spell(book, source, &effects->list[i].spell, error)) {
            return false;
        }
    }
    return true;
}

bool rulebook_link_spell_row(Rulebook *book, const Rulebook *source, int index, Error *error)
{
    Spell spell = book->spells[index];
    const bool linked = link_effects(book, source, &spell.effects, error) &&
                        rulebook_link_spell(book, source, &spell.twin, error);
    book->spells[index] = spell;
    return linked;
}

bool rulebook_link_affect_row(Rulebook *book, const Rulebook *source, int index, Error *error)
{
    Effects effects = book->affects[index].effects;
    const bool linked = link_effects(book, source, &effects, error);
    book->affects[index].effects = effects;
    return linked;
}

bool rulebook_link_spell(Rulebook *book, const Rulebook *source, Reference *spell, Error *error)
{
    if (spell->id[0] == '\0') {
        spell->index = NONE;
        return true;
    }
    const Spell *row = rulebook_spell(source != NULL ? source : book, spell->id, error);
    if (row == NULL) {
        return false;
    }
    *spell = reference_to(row->id);
    spell->index = (int16_t)row_names_index(&book->spell_names, &spell_schema, book->spells,
                                            book->spell_count, row->id);
    if (spell->index != NONE) {
        return true;
    }
    const Spell copy = *row;
    Spell *spells = realloc(book->spells, ((size_t)book->spell_count + 1) * sizeof *spells);
    if (spells == NULL) {
        return error_set(error, "out of memory");
    }
    book->spells = spells;
    spell->index = (int16_t)book->spell_count++;
    spells[spell->index] = copy;
    return rulebook_link_spell_row(book, source, spell->index, error);
}

bool rulebook_link_affect(Rulebook *book, const Rulebook *source, Reference *affect, Error *error)
{
    if (affect->id[0] == '\0') {
        affect->index = NONE;
        return true;
    }
    const Affect *row = rulebook_affect(source != NULL ? source : book, affect->id, error);
    if (row == NULL) {
        return false;
    }
    *affect = reference_to(row->id);
    affect->index = (int16_t)row_names_index(&book->affect_names, &affect_schema, book->affects,
                                             book->affect_count, row->id);
    if (affect->index != NONE) {
        return true;
    }
    const Affect copy = *row;
    Affect *affects = realloc(book->affects, ((size_t)book->affect_count + 1) * sizeof *affects);
    if (affects == NULL) {
        return error_set(error, "out of memory");
    }
    book->affects = affects;
    affect->index = (int16_t)book->affect_count++;
    affects[affect->index] = copy;
    return rulebook_link_affect_row(book, source, affect->index, error);
}

void rulebook_free(Rulebook *book)
{
    free(book->spells);
    free(book->affects);
    lookup_free(&book->spell_names);
    lookup_free(&book->affect_names);
    *book = (Rulebook){0};
}
