#include "sim/damage_lab.h"

#include "party/gear.h"
#include "party/muster.h"
#include "sim/bout.h"

enum {
    PLAIN_THAC0 = 20,
    PLAIN_AC = 10,
    SHOOTING_GAP = 2,
};

/* The launcher that a shop would offer first. */
static const Item *launcher_for(const Catalogue *catalogue, const Item *ammunition)
{
    const Item *best = NULL;
    int best_rank = NONE;
    for (int i = 0; i < catalogue->item_count; i++) {
        const Item *item = &catalogue->items[i];
        const int rank = item->is_common + (item->cost > 0);
        if (item_shoots(item, ammunition) && item->plus == 0 && rank > best_rank) {
            best = item;
            best_rank = rank;
        }
    }
    return best;
}

static bool choose_weapon(const Catalogue *catalogue, const Item *item, TrialResult *result,
                          Error *error)
{
    if (item->kind == ITEM_AMMUNITION) {
        result->ammunition = item;
        result->weapon = launcher_for(catalogue, item);
        return result->weapon != NULL || error_set(error, "nothing shoots %s", item->name);
    }
    result->weapon = item;
    result->ammunition = gear_ammunition(catalogue, item);
    return item_is_weapon(item) || error_set(error, "%s is not a weapon", item->name);
}

/* Gives the profile its class's gifts, and `tags` what its blows with that weapon are. */
static bool muster_class(const Catalogue *catalogue, const Trial *trial, const Item *weapon,
                         Profile *profile, Tags *tags, Error *error)
{
    Hero hero = {0};
    const Reckoning reckoning = reckoning_of(catalogue, &hero, trial->level);
    if (!bout_hero(catalogue, trial->hero_class, &hero, error) ||
        !gear_allows(&hero, weapon, error) ||
        !muster_hero(reckoning, DEATH_BLEEDING, profile, error)) {
        return false;
    }
    *tags = reckon_armament(reckoning, (Gear){.item = weapon, .count = 1}).set.tags;
    return true;
}

static bool make_wielder(const Catalogue *catalogue, const Trial *trial, TrialResult *result,
                         Profile *profile, Error *error)
{
    const StatBonus strength = catalogue_stat_bonus(catalogue, trial->strength);
    const Wielder wielder = {.thac0 = PLAIN_THAC0,
                             .strength_hit = strength.strength_to_hit,
                             .strength_damage = strength.strength_damage,
                             .rate = 2,
                             .ac = PLAIN_AC};
    WeaponSet set = outfit_weapon_set(&wielder, result->weapon, result->ammunition, INT8_MAX);
    set.is_conjured = false;
    result->strength_damage = set.uses_strength ? strength.strength_damage : 0;
    *profile = (Profile){.name = "Wielder", .is_hero = true, .max_hp = 1, .level = 1};
    if (trial->hero_class != NULL &&
        !muster_class(catalogue, trial, result->weapon, profile, &set.tags, error)) {
        return false;
    }
    profile->strength_hit = strength.strength_to_hit;
    profile->strength_damage = strength.strength_damage;
    profile->sets[0] = set;
    profile->set_count = 1;
    return true;
}

static void measure(const Setup *setup, TrialResult *result)
{
    Battle battle;
    battle_open(&battle, setup);
    result->set = setup->profiles[BOUT_ACTOR].sets[0];
    result->strike = strike_plan(&battle, attack_now(&battle, BOUT_ACTOR, BOUT_TARGET));
    result->range = body_gap(battle.creatures[BOUT_ACTOR].body, battle.creatures[BOUT_TARGET].body);
    hindrances_of(&result->hindrances, &battle, &result->strike);
    const bool has_first = result->set.rate > 0;
    result->second_attacks = has_first ? result->strike.routines[1].count : 0;
    result->second = (DamageRange){0};
    if (result->second_attacks > 0) {
        forecast_blow(&battle, &result->strike, 1, &result->histogram);
        result->second = result->histogram.range;
    }
    forecast_blow(&battle, &result->strike, has_first ? 0 : 1, &result->histogram);
}

/* Next to each other, or a step apart for a shot. */
static bool try_wielder(const Catalogue *catalogue, const Profile *wielder, const Profile *target,
                        TrialResult *result, Error *error)
{
    Setup *setup =
        bout_setup(catalogue, wielder, target, wielder->sets[0].is_melee ? 1 : SHOOTING_GAP, error);
    if (setup == NULL) {
        return false;
    }
    measure(setup, result);
    setup_free(setup);
    return true;
}

bool damage_lab_try(const Catalogue *catalogue, const Trial *trial, TrialResult *result,
                    Error *error)
{
    Profile wielder;
    return choose_weapon(catalogue, trial->weapon, result, error) &&
           make_wielder(catalogue, trial, result, &wielder, error) &&
           try_wielder(catalogue, &wielder, trial->target, result, error);
}

bool damage_lab_try_set(const Catalogue *catalogue, const Profile *profile, int set,
                        const Profile *target, TrialResult *result, Error *error)
{
    Profile wielder = *profile;
    wielder.sets[0] = profile->sets[set];
    wielder.set_count = 1;
    result->weapon = result->ammunition = NULL;
    result->strength_damage = wielder.sets[0].uses_strength ? profile->strength_damage : 0;
    return try_wielder(catalogue, &wielder, target, result, error);
}

double damage_lab_rate(const TrialResult *result)
{
    return result->set.rate > 0 ? result->set.rate / 2.0 : result->strike.routines[1].count;
}

double damage_lab_per_round(const TrialResult *result)
{
    const double hits = (double)strike_faces(&result->strike) / D20;
    return hits * (damage_lab_rate(result) * result->histogram.range.mean +
                   result->second_attacks * result->second.mean);
}
