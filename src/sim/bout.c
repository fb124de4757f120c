#include "sim/bout.h"

#include "party/gear.h"
#include "party/muster.h"

#include <stdlib.h>

enum {
    /* High enough for any class, and allowed in all seven stats at once. */
    EVEN_ROLL = 16,
    /* With room for a push to run its course. */
    GROUND_WIDTH = 20,
    GROUND_HEIGHT = 2,
    /* A sparring partner's oddities, each in Hit Dice away from the level. */
    WIDE_BODY_COST = 40,
    QUIRK_COST = 4,
};

Setup *bout_setup(const Catalogue *catalogue, const Profile *actor, const Profile *target, int gap,
                  Error *error)
{
    const Map ground = {.is_outdoors = true,
                        .width = GROUND_WIDTH,
                        .height = GROUND_HEIGHT,
                        .terrain_count = 1,
                        .terrains = {{.cost = 1}}};
    Setup *setup = setup_new(&ground, USUAL_TERMS);
    if (setup == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (setup_add(setup, &catalogue->book, actor, SIDE_FIRST, 1, error) &&
        setup_add(setup, &catalogue->book, target, SIDE_SECOND, 1, error)) {
        setup->entrants[BOUT_ACTOR].facing = EAST;
        setup->entrants[BOUT_TARGET].facing = WEST;
        setup->entrants[BOUT_TARGET].at =
            square_at(footprint_width(actor->figure.footprint) - 1 + gap, 0);
        if (setup_finish(setup, error)) {
            return setup;
        }
    }
    setup_free(setup);
    return NULL;
}

bool bout_hero(const Catalogue *catalogue, const HeroClass *hero_class, Hero *hero, Error *error)
{
    Roll roll = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        roll = roll_with(roll, stat, EVEN_ROLL);
    }
    if (!hero_make(hero, hero_class, &roll, 0, error)) {
        return false;
    }
    gear_suggest(catalogue, hero);
    return true;
}

bool bout_hero_profile(const Catalogue *catalogue, const HeroClass *hero_class, int level,
                       Profile *profile, Error *error)
{
    Hero hero;
    if (!bout_hero(catalogue, hero_class, &hero, error) ||
        !muster_hero(reckoning_of(catalogue, &hero, level), DEATH_BLEEDING, profile, error)) {
        return false;
    }
    text_copy(profile->name, sizeof profile->name, profile->title);
    return true;
}

static int oddness(const Monster *monster, int level)
{
    return abs(monster->hit_dice - level) +
           (monster->footprint != FOOTPRINT_1X1 ? WIDE_BODY_COST : 0) +
           QUIRK_COST * (monster->affects.count + monster->spells.count + monster->is_large);
}

const Monster *bout_sparring_partner(const Catalogue *catalogue, int level)
{
    const Monster *best = NULL;
    for (int i = 0; i < catalogue->listed_monster_count; i++) {
        const Monster *monster = &catalogue->monsters[i];
        if (best == NULL || oddness(monster, level) < oddness(best, level)) {
            best = monster;
        }
    }
    return best;
}
