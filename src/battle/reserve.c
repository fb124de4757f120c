#include "battle/reserve.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Monster *monster;
    Side side;
    int wanted;
    int given;
} Demand;

/* What one generation of creatures could summon. */
typedef struct {
    const Catalogue *catalogue;
    const Rulebook *book;
    int count;
    Demand list[CREATURES_MAX];

    /* Of the creatures whose rows are being followed. */
    Side side;
    int copies;
    Potency potency;
    bool *is_followed; /* for each spell, and then each affect */
} Census;

static bool book_summons(const Rulebook *book)
{
    EffectMask kinds = 0;
    for (int i = 0; i < book->spell_count; i++) {
        kinds |= book->spells[i].effects.mask;
    }
    for (int i = 0; i < book->affect_count; i++) {
        kinds |= book->affects[i].effects.mask;
    }
    return (kinds & mask_of_kind(EFFECT_SUMMON)) != 0;
}

static void note_demand(Census *census, const Effect *summon)
{
    const Monster *monster = catalogue_monster(census->catalogue, summon->monster, NULL);
    int place = 0;
    while (place < census->count &&
           (census->list[place].monster != monster || census->list[place].side != census->side)) {
        place++;
    }
    if (monster == NULL || place == CREATURES_MAX) {
        return;
    }
    if (place == census->count) {
        census->list[census->count++] = (Demand){.monster = monster, .side = census->side};
    }
    const int more = census->copies * effect_most_summoned(summon, census->potency);
    census->list[place].wanted = int_min(census->list[place].wanted + more, CREATURES_MAX);
}

static void follow_spell(Census *census, int spell);
static void follow_affect(Census *census, int affect);

static void follow_row(Census *census, int row, const Effects *effects)
{
    if (census->is_followed[row]) {
        return;
    }
    census->is_followed[row] = true;
    for (const Effect *effect = effects->list; effect < effects->list + effects->count; effect++) {
        if (effect->kind == EFFECT_SUMMON) {
            note_demand(census, effect);
        }
        if (effect->kind != EFFECT_LOSE) {
            follow_affect(census, effect->affect.index);
            follow_spell(census, effect->spell.index);
        }
    }
}

static void follow_spell(Census *census, int spell)
{
    if (spell != NONE) {
        follow_row(census, spell, &census->book->spells[spell].effects);
    }
}

static void follow_affect(Census *census, int affect)
{
    if (affect != NONE) {
        follow_row(census, census->book->spell_count + affect,
                   &census->book->affects[affect].effects);
    }
}

static void follow_profile(Census *census, const Profile *profile)
{
    for (int i = 0; i < profile->ability_count; i++) {
        follow_spell(census, profile->abilities[i].spell.index);
    }
    for (int i = 0; i < profile->affect_count; i++) {
        follow_affect(census, profile->affects[i].index);
    }
    for (int i = 0; i < profile->talent_count; i++) {
        follow_affect(census, profile->talents[i].affect.index);
    }
    for (int i = 0; i < profile->set_count; i++) {
        follow_affect(census, profile->sets[i].affect.index);
        follow_affect(census, profile->sets[i].ammunition_affect.index);
    }
}

/* What a spell lays on others, or a summoning on those who come, anybody may come to bear. */
static void follow_gifts(Census *census)
{
    const Rulebook *book = census->book;
    for (int row = 0; row < book->spell_count + book->affect_count; row++) {
        const Spell *spell = row < book->spell_count ? &book->spells[row] : NULL;
        const Effects *effects =
            spell != NULL ? &spell->effects : &book->affects[row - book->spell_count].effects;
        for (int i = 0; i < effects->count; i++) {
            const Effect *effect = &effects->list[i];
            const bool is_laid = effect->kind == EFFECT_GRANT && spell != NULL &&
                                 spell->shape != SHAPE_SELF && effect->whom != WHOM_CASTER;
            if (is_laid || effect->kind == EFFECT_SUMMON) {
                follow_affect(census, effect->affect.index);
            }
        }
    }
}

/* An affect works at the level of whoever gave it, and an item at its own. */
static int highest_level(const Setup *setup)
{
    int level = ITEM_CASTER_LEVEL;
    for (const Profile *profile = setup->profiles; profile < setup->profiles + setup->profile_count;
         profile++) {
        level = int_max(level, profile->level);
        for (int i = 0; i < profile->ability_count; i++) {
            level = int_max(level, profile->abilities[i].level);
        }
    }
    return level;
}

/* Of the entrants from `first` on. */
static bool take_census(Census *census, const Setup *setup, int first)
{
    const size_t rows = (size_t)setup->book.spell_count + (size_t)setup->book.affect_count;
    const int level = highest_level(setup);
    census->count = 0;
    census->is_followed = malloc(rows + 1);
    if (census->is_followed == NULL) {
        return false;
    }
    for (int who = first; who < setup->entrant_count; who += census->copies) {
        const Entrant *entrant = &setup->entrants[who];
        const Profile *profile = &setup->profiles[entrant->profile];
        census->copies = 1;
        while (who + census->copies < setup->entrant_count &&
               entrant[census->copies].profile == entrant->profile) {
            census->copies++;
        }
        census->side = entrant->side;
        census->potency = (Potency){level, profile->max_hp, 0};
        memset(census->is_followed, 0, rows);
        follow_profile(census, profile);
        follow_gifts(census);
    }
    free(census->is_followed);
    return true;
}

/* One at a time, so that no summoner goes without while another has plenty. */
static void share_out(Census *census, int places)
{
    for (int turn = 0; turn < CREATURES_MAX && places > 0; turn++) {
        for (Demand *demand = census->list; demand < census->list + census->count; demand++) {
            const bool takes = places > 0 && demand->given < demand->wanted;
            demand->given += takes;
            places -= takes;
        }
    }
}

static bool enlist(Setup *setup, const Catalogue *catalogue, const Demand *demand, Error *error)
{
    const int first = setup->entrant_count;
    const bool sound =
        setup_add_monster(setup, catalogue, demand->monster, demand->side, demand->given, error);
    for (Entrant *entrant = &setup->entrants[first];
         entrant < setup->entrants + setup->entrant_count; entrant++) {
        entrant->is_summoned = entrant->is_absent = entrant->is_guest = true;
        entrant->at = setup->map.starts[demand->side].at;
    }
    return sound;
}

bool setup_add_summons(Setup *setup, const Catalogue *catalogue, Error *error)
{
    if (!book_summons(&setup->book)) {
        return true;
    }
    Census census = {.catalogue = catalogue, .book = &setup->book};
    bool sound = true;
    for (int generation = 0, first = 0; sound && generation < GENERATIONS_MAX; generation++) {
        sound = take_census(&census, setup, first) || error_set(error, "out of memory");
        first = setup->entrant_count;
        share_out(&census, CREATURES_MAX - first);
        for (int i = 0; sound && i < census.count; i++) {
            sound = enlist(setup, catalogue, &census.list[i], error);
        }
    }
    return sound;
}
