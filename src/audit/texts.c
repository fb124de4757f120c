#include "audit/audit.h"

#include "game/bindings.h"

#include <string.h>

/* Copies the next "{...}", and steps past it. False if there is none. */
static bool next_blank(const char **text, char blank[static NAME_SIZE])
{
    const char *open = strchr(*text, '{');
    const char *close = open != NULL ? strchr(open, '}') : NULL;
    if (close == NULL) {
        return false;
    }
    *text = close + 1;
    text_format(blank, NAME_SIZE, "%.*s", (int)(*text - open), open);
    return true;
}

/* A key that an effect leaves out reads as it does in one that has no keys at all. */
static bool is_left_out(const Effects *effects, const char *blank, const char *filled)
{
    const Effects bare = {.count = effects->count};
    char unfilled[NAME_SIZE];
    effects_describe(&bare, blank, NULL, unfilled, sizeof unfilled);
    return strcmp(filled, unfilled) == 0;
}

static void audit_description(const Effects *effects, const char *text, Place place, Faults *faults)
{
    for (char blank[NAME_SIZE]; next_blank(&text, blank);) {
        const int number = blank[1] - '0';
        char filled[NAME_SIZE];
        effects_describe(effects, blank, NULL, filled, sizeof filled);
        if (number < 1 || number > effects->count || (blank[2] != '.' && blank[2] != '}')) {
            faults_error(faults, place, "%s stands for no such effect; the row has %d", blank,
                         effects->count);
        } else if (strcmp(filled, "?") == 0) {
            faults_error(faults, place, "%s stands for nothing, as effects have no such key",
                         blank);
        } else if (is_left_out(effects, blank, filled)) {
            faults_warn(faults, place, "%s reads as \"%s\", as effect %d does not give it", blank,
                        filled, number);
        }
    }
}

static void audit_hint(const char *hint, Place place, Faults *faults)
{
    for (char blank[NAME_SIZE]; next_blank(&hint, blank);) {
        char filled[NAME_SIZE];
        bindings_name_keys(&(Settings){0}, blank, filled, sizeof filled);
        if (strcmp(filled, blank) == 0) {
            faults_warn(faults, place, "%s is shown as it is, since no action has that id", blank);
        }
    }
}

void audit_texts(const Catalogue *catalogue, Faults *faults)
{
    const Rulebook *book = &catalogue->book;
    for (const Spell *row = book->spells; row < book->spells + book->spell_count; row++) {
        audit_description(&row->effects, row->text,
                          catalogue_place(catalogue, &spell_schema, row->id, "text"), faults);
    }
    for (const Affect *row = book->affects; row < book->affects + book->affect_count; row++) {
        audit_description(&row->effects, row->text,
                          catalogue_place(catalogue, &affect_schema, row->id, "text"), faults);
    }
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *row = &catalogue->encounters[i];
        for (int hint = 0; hint < row->hints.count; hint++) {
            audit_hint(row->hints.lines[hint],
                       catalogue_place(catalogue, &encounter_schema, row->id, "hints"), faults);
        }
    }
}
