#include "campaign/charges.h"

#include "campaign/stash.h"
#include "party/gear.h"

#include <string.h>

/* What was used of one item. A battle begun by release 0.1.0 has no `id` for it. */
typedef struct {
    const char *id;
    const char *name;
    const char *spell; /* empty for ammunition */
    int count;
} Use;

/* How surely an item is the one that was used. */
typedef enum {
    LIKENESS_NONE,
    LIKENESS_SPELL, /* it may have been renamed since */
    LIKENESS_NAME,
    LIKENESS_FULL,
} Likeness;

static Likeness likeness_of(const Use *use, const Item *item)
{
    if (use->id[0] != '\0') {
        return strcmp(use->id, item->id) == 0 ? LIKENESS_FULL : LIKENESS_NONE;
    }
    const bool is_ammunition = use->spell[0] == '\0';
    const bool does_the_same =
        is_ammunition ? item->kind == ITEM_AMMUNITION : strcmp(use->spell, item->spell.id) == 0;
    if (strcmp(use->name, item->name) == 0) {
        return does_the_same ? LIKENESS_FULL : LIKENESS_NAME;
    }
    return does_the_same && !is_ammunition ? LIKENESS_SPELL : LIKENESS_NONE;
}

static void draw_on_pack(Hero *hero, Use *use, Likeness likeness)
{
    int kept = 0;
    for (int i = 0; i < hero->pack_count; i++) {
        Gear gear = hero->pack[i];
        if (likeness_of(use, gear.item) == likeness) {
            use->count -= gear_use(&gear, use->count);
        }
        if (gear.count > 0) {
            hero->pack[kept++] = gear;
        }
    }
    hero->pack_count = kept;
}

/* A mod may have sent the item there during the battle, and then it is among the last. The stash's
 * plain ammunition is never shot, since a launcher brings its own. */
static void draw_on_stash(Campaign *campaign, Use *use)
{
    for (int i = campaign->stash_count - 1; i >= 0 && use->count > 0; i--) {
        Gear *gear = &campaign->stash[i].gear;
        if (gear->item != NULL && gear_fits_pack(gear->item) &&
            likeness_of(use, gear->item) == LIKENESS_FULL) {
            use->count -= gear_use(gear, use->count);
            if (gear->count == 0) {
                stash_remove(campaign, i);
            }
        }
    }
}

/* Or its mod may have been turned off. Its charges are then unknown, so the use is kept with it. */
static void draw_on_aside(Campaign *campaign, const Use *use)
{
    for (int i = campaign->aside_count - 1; i >= 0 && use->count > 0; i--) {
        Belonging *thing = &campaign->aside[i].thing;
        if (thing->count > 0 && strcmp(thing->id, use->id) == 0) {
            campaign->aside[i].used = int_min(campaign->aside[i].used + use->count, INT16_MAX);
            return;
        }
    }
}

static void settle(Campaign *campaign, int hero, Use use)
{
    for (Likeness likeness = LIKENESS_FULL; use.count > 0 && likeness > LIKENESS_NONE; likeness--) {
        draw_on_pack(&campaign->party.heroes[hero], &use, likeness);
    }
    draw_on_stash(campaign, &use);
    draw_on_aside(campaign, &use);
}

void charges_settle(Campaign *campaign, int hero, const Creature *creature)
{
    const Profile *profile = creature->profile;
    for (int i = 0; i < profile->ability_count; i++) {
        const Ability *ability = &profile->abilities[i];
        if (ability->pool == i &&
            (ability->kind == ABILITY_ITEM || ability->kind == ABILITY_POTION)) {
            settle(campaign, hero,
                   (Use){ability->item_id, ability->item, ability->spell.id,
                         ability->uses - creature->uses[i]});
        }
    }
    for (int i = 0; i < profile->set_count; i++) {
        const WeaponSet *set = &profile->sets[i];
        if (set->ammunition_id[0] != '\0' || set->item_id[0] == '\0') {
            settle(campaign, hero,
                   (Use){set->ammunition_id, set->name, "", set->missiles - creature->missiles[i]});
        }
    }
}
