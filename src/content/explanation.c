#include "content/explanation.h"

#include <string.h>

enum {
    ROWS_TOLD_MAX = 16
};

typedef struct {
    const Catalogue *catalogue;
    const Rulebook *book;
    const Potency *potency;
    Explanation words;
    int told_count;
    const Effects *told[ROWS_TOLD_MAX]; /* of the rows so far, since they may lead in a circle */
} Telling;

static bool is_new(Telling *telling, const Effects *effects)
{
    for (int i = 0; i < telling->told_count; i++) {
        if (telling->told[i] == effects) {
            return false;
        }
    }
    if (telling->told_count == ROWS_TOLD_MAX) {
        return false;
    }
    telling->told[telling->told_count++] = effects;
    return true;
}

/* Only whole sentences are kept. */
static void add_sentence(Explanation *words, const char *heading, const char *text)
{
    const size_t length = strlen(words->text);
    const char *link = strchr(text, ':') != NULL ? " –" : ":";
    if (text[0] != '\0' && !text_append(words->text, sizeof words->text, "%s%s%s %s",
                                        length > 0 ? " " : "", heading, link, text)) {
        words->text[length] = '\0';
    }
}

/* How long a grant lasts, unless the words of the row that makes it have a blank for that. */
static void append_rounds(const Telling *telling, const Effect *effect, int number,
                          const char *text, char *heading, size_t size)
{
    char blank[ID_SIZE];
    text_format(blank, sizeof blank, "{%d}", number);
    if (effect->kind == EFFECT_GRANT && formula_is_set(effect->amount) &&
        strstr(text, blank) == NULL) {
        char rounds[NAME_SIZE];
        formula_describe(effect->amount, telling->potency, rounds, sizeof rounds);
        text_append(heading, size, " (%s round%s)", rounds, strcmp(rounds, "1") == 0 ? "" : "s");
    }
}

static void tell_summons(Telling *telling, const Effect *summon)
{
    const Monster *monster = catalogue_monster(telling->catalogue, summon->monster, NULL);
    char text[DESCRIPTION_SIZE] = "";
    if (formula_is_set(summon->amount)) {
        formula_describe(summon->amount, telling->potency, text, NAME_SIZE);
        text_append(text, sizeof text, " × ");
    }
    text_append(text, sizeof text, "%s", monster != NULL ? monster_name(monster) : summon->monster);
    if (summon->rounds > 0) {
        text_append(text, sizeof text, ", for %d round%s", summon->rounds,
                    summon->rounds == 1 ? "" : "s");
    }
    text_append(text, sizeof text, ".");
    add_sentence(&telling->words, "Summons", text);
}

/* The game's own flags are spoken of in the rows' own words. */
static void tell_flags(Telling *telling, const char *heading, const FlagSet *set)
{
    if (set->declared[0] != '\0') {
        FlagNames names = flags_named(telling->catalogue, set);
        text_append(names.text, sizeof names.text, ".");
        add_sentence(&telling->words, heading, names.text);
    }
}

static void tell_particulars(Telling *telling, const Effects *effects)
{
    FlagSet versus = {0};
    for (const Effect *effect = effects->list; effect < effects->list + effects->count; effect++) {
        if (effect->kind == EFFECT_SUMMON) {
            tell_summons(telling, effect);
        }
        if (effect->versus.declared[0] != '\0') {
            flags_add(&versus, &effect->versus, NULL);
        }
    }
    tell_flags(telling, "Against", &versus);
}

static void tell_consequences(Telling *telling, const Effects *effects, const char *text)
{
    tell_particulars(telling, effects);
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->list[i];
        char heading[2 * NAME_SIZE];
        const Effects *next = NULL;
        const char *next_text = NULL;
        if (effect->affect.id[0] != '\0' && effect->kind != EFFECT_LOSE) {
            const Affect *affect = &telling->book->affects[effect->affect.index];
            text_copy(heading, sizeof heading, affect->name);
            append_rounds(telling, effect, i + 1, text, heading, sizeof heading);
            next = &affect->effects;
            next_text = affect->text;
        } else if (effect->spell.id[0] != '\0') {
            const Spell *spell = &telling->book->spells[effect->spell.index];
            text_copy(heading, sizeof heading, spell->name);
            next = &spell->effects;
            next_text = spell->text;
        }
        if (next != NULL && is_new(telling, next)) {
            char filled[2 * DESCRIPTION_SIZE];
            effects_describe(next, next_text, telling->potency, filled, sizeof filled);
            add_sentence(&telling->words, heading, filled);
            tell_consequences(telling, next, next_text);
        }
    }
}

static Explanation explain(Telling telling, const Effects *effects, const char *text,
                           const FlagSet *only)
{
    telling.told[telling.told_count++] = effects;
    effects_describe(effects, text, telling.potency, telling.words.text, sizeof telling.words.text);
    tell_flags(&telling, "Works only on", only);
    tell_consequences(&telling, effects, text);
    return telling.words;
}

Explanation explain_spell(const Catalogue *catalogue, const Rulebook *book, const Spell *spell,
                          const Potency *potency)
{
    Explanation words = explain((Telling){.catalogue = catalogue, .book = book, .potency = potency},
                                &spell->effects, spell->text, &spell->only);
    const Item *weapon =
        spell->weapon[0] != '\0' ? catalogue_item(catalogue, spell->weapon, NULL) : NULL;
    if (weapon != NULL) {
        char text[DESCRIPTION_SIZE];
        text_format(text, sizeof text, "%s, or %s against the large; plus %d, range %d.",
                    dice_text(weapon->small_dice).text, dice_text(weapon->large_dice).text,
                    weapon->plus, weapon->range);
        add_sentence(&words, "Damage", text);
    }
    return words;
}

Explanation explain_affect(const Catalogue *catalogue, const Rulebook *book, const Affect *affect,
                           const Potency *potency)
{
    static const Catalogue NO_TABLES;
    return explain((Telling){.catalogue = catalogue != NULL ? catalogue : &NO_TABLES,
                             .book = book,
                             .potency = potency},
                   &affect->effects, affect->text, &(FlagSet){0});
}
