#include "sim/damage_lab.h"

#include "party/gear.h"
#include "party/muster.h"

enum {
    WIELDER,
    TARGET,
};

enum {
    /* High enough for any class, and allowed in all seven stats at once. */
    EVEN_ROLL = 16,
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
    Roll roll = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        roll = roll_with(roll, stat, EVEN_ROLL);
    }
    Hero hero;
    const Reckoning reckoning = reckoning_of(catalogue, &hero, trial->level);
    if (!hero_make(&hero, trial->hero_class, &roll, 0, error) ||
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

/* Face to face on bare ground: next to each other, or a step apart for a shot. */
static bool line_up(Setup *setup, Error *error)
{
    const bool is_melee = setup->profiles[WIELDER].sets[0].is_melee;
    setup->entrants[WIELDER].facing = EAST;
    setup->entrants[TARGET].facing = WEST;
    setup->entrants[TARGET].at = square_at(is_melee ? 1 : SHOOTING_GAP, 0);
    return setup_finish(setup, error);
}

static void measure(const Setup *setup, TrialResult *result)
{
    Battle battle;
    battle_open(&battle, setup);
    result->set = setup->profiles[WIELDER].sets[0];
    result->strike = strike_plan(&battle, attack_now(&battle, WIELDER, TARGET));
    result->range = body_gap(battle.creatures[WIELDER].body, battle.creatures[TARGET].body);
    hindrances_of(&result->hindrances, &battle, &result->strike);
    forecast_blow(&battle, &result->strike, 0, &result->histogram);
}

static bool try_wielder(const Catalogue *catalogue, const Profile *wielder, const Monster *target,
                        TrialResult *result, Error *error)
{
    const Map ground = {
        .width = SHOOTING_GAP + 2, .height = 2, .terrain_count = 1, .terrains = {{.cost = 1}}};
    Setup *setup = setup_new(&ground, USUAL_TERMS);
    if (setup == NULL) {
        return error_set(error, "out of memory");
    }
    const bool sound = setup_add(setup, &catalogue->book, wielder, SIDE_FIRST, 1, error) &&
                       setup_add_monster(setup, catalogue, target, SIDE_SECOND, 1, error) &&
                       line_up(setup, error);
    if (sound) {
        measure(setup, result);
    }
    setup_free(setup);
    return sound;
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
                        const Monster *target, TrialResult *result, Error *error)
{
    Profile wielder = *profile;
    wielder.sets[0] = profile->sets[set];
    wielder.set_count = 1;
    result->weapon = result->ammunition = NULL;
    result->strength_damage = wielder.sets[0].uses_strength ? profile->strength_damage : 0;
    return try_wielder(catalogue, &wielder, target, result, error);
}

double damage_lab_per_round(const TrialResult *result)
{
    const WeaponSet *set = &result->set;
    return set->rate / 2.0 * strike_faces(&result->strike) / D20 * result->histogram.range.mean;
}
