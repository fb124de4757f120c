#include "sim/spell_lab.h"

#include "battle/outfit.h"
#include "sim/bout.h"

#include <string.h>

enum {
    /* For a breath, which does as much damage as its breather has hit points. */
    HP_A_LEVEL = 6
};

static const Wielder ANYONE = {.thac0 = 20, .rate = 2, .ac = 10};

bool spell_lab_caster(const Catalogue *catalogue, const Spell *spell, int level, Profile *caster,
                      Error *error)
{
    *caster = (Profile){.name = "Caster",
                        .is_hero = true,
                        .max_hp = (int16_t)(HP_A_LEVEL * level),
                        .level = outfit_limited(level),
                        .move = BOUT_GAP_MAX};
    const WeaponSet fists = outfit_natural_set(&ANYONE, "Fists", (Dice){1, 2, 0}, TAG_PHYSICAL);
    return outfit_add_set(caster, fists, error) &&
           outfit_add_spell(caster, catalogue, &ANYONE, spell,
                            spell->grip != GRIP_NONE ? ABILITY_MOVE : ABILITY_MEMORISED, level, 1,
                            error);
}

int spell_lab_teach(const Catalogue *catalogue, const Spell *spell, Profile *hero, Error *error)
{
    const bool is_prayer = spell->school == SCHOOL_CLERIC;
    const bool is_move = spell->grip != GRIP_NONE;
    for (int i = 0; i < hero->ability_count; i++) {
        if (strcmp(hero->abilities[i].spell.id, spell->id) == 0 &&
            hero->abilities[i].item[0] == '\0') {
            return i;
        }
    }
    if (!is_move &&
        (spell->school == SCHOOL_NONE || (is_prayer ? hero->max_grace : hero->max_mana) == 0)) {
        error_set(error, "%s cannot cast %s", hero->name, spell->name);
        return NONE;
    }
    const int ability = hero->ability_count;
    const AbilityKind kind = is_prayer ? ABILITY_GRACE : ABILITY_MANA;
    return outfit_add_spell(hero, catalogue, &ANYONE, spell, is_move ? ABILITY_MOVE : kind,
                            hero->level, UNLIMITED, error)
               ? ability
               : NONE;
}

/* False if the target cannot be reached from where the caster stands. */
static bool measure(const Setup *setup, int ability, SpellResult *result)
{
    Battle battle;
    battle_open(&battle, setup);
    Casting casting = casting_of(&battle, BOUT_ACTOR, ability);
    casting_aim_at(&battle, &casting, BOUT_TARGET);
    if (casting_check_aim(&battle, &casting) != ALLOWED) {
        return false;
    }
    Area area;
    area_of(&battle, &casting, &area);
    if (!forecast_spell_on(&battle, &casting, &area, BOUT_TARGET, &result->forecast,
                           &result->histogram)) {
        return false;
    }
    const int ward = result->forecast.ward;
    text_copy(result->ward, sizeof result->ward,
              ward == NONE ? "" : battle_affect(&battle, ward)->name);
    result->potency = casting.potency;
    result->failure_percent = ability_failure(&battle, BOUT_ACTOR, ability);
    return true;
}

bool spell_lab_try(const Catalogue *catalogue, const Profile *caster, int ability,
                   const Profile *target, SpellResult *result, Error *error)
{
    const Spell *spell =
        rulebook_spell(&catalogue->book, caster->abilities[ability].spell.id, error);
    if (spell == NULL) {
        return false;
    }
    result->spell = spell;
    bool is_reached = false;
    /* From as near as it can be used, but for a spell that spares those who are next to a foe. */
    for (int gap = 1; gap <= BOUT_GAP_MAX && spell->whom != WHOM_ALLIES; gap++) {
        Setup *setup = bout_setup(catalogue, caster, target, gap, error);
        if (setup == NULL) {
            return false;
        }
        const bool is_measured = measure(setup, ability, result);
        setup_free(setup);
        is_reached |= is_measured;
        if (is_measured && result->forecast.prospect != PROSPECT_ENGAGED) {
            break;
        }
    }
    return is_reached || error_set(error, "%s cannot be aimed at %s", spell->name, target->name);
}

Explanation spell_lab_obstacles(const SpellResult *result)
{
    static const char *const FUTILITIES[] = {
        [PROSPECT_UNAFFECTED] = "It is unaffected",
        [PROSPECT_ALREADY] = "It has all that this would give it",
        [PROSPECT_ENGAGED] = "It is spared, being next to a foe",
        [PROSPECT_BEYOND] = "It is too strong for this",
    };
    const VictimForecast *forecast = &result->forecast;
    const bool has_ward = result->ward[0] != '\0';
    Explanation words = {""};
    if (forecast->prospect != PROSPECT_OPEN) {
        text_format(words.text, sizeof words.text, "%s%s%s.", FUTILITIES[forecast->prospect],
                    has_ward ? ": " : "", result->ward);
        return words;
    }
    const struct {
        const char *what;
        int percent;
    } slips[] = {{"The casting fails", result->failure_percent},
                 {"The attack misses", 100 - forecast->touch_percent},
                 {"It resists", forecast->resist_percent}};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        if (slips[i].percent > 0) {
            text_join(words.text, sizeof words.text, " ", slips[i].what);
            text_append(words.text, sizeof words.text, " %d%% of the time.", slips[i].percent);
        }
    }
    if (has_ward) {
        text_join(words.text, sizeof words.text, " ", "Its defence: ");
        text_append(words.text, sizeof words.text, "%s.", result->ward);
    }
    return words;
}
