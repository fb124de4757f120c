#include "ai/classic/spells.h"

#include "rules/area.h"
#include "rules/impact.h"

enum {
    TOP_PRIORITY = 7,
    DRAWS_A_PASS = 3,
    /* On the trial saves by which it decides that its allies will be all right. */
    MONSTERS_OPTIMISM = 8,
    PARTYS_OPTIMISM = -2,
};

static bool aim_at_friend(const Mind *mind, Casting *casting, const Spell *spell)
{
    const Battle *battle = mind->battle;
    const bool is_cure = effects_find(&spell->effects, EFFECT_HEAL) != NULL;
    for (int i = 0; i < battle->creature_count; i++) {
        const CreatureId friend = (CreatureId)((mind->who + i) % battle->creature_count);
        const Creature *creature = &battle->creatures[friend];
        if (creature->side != mind->self->side ||
            (is_cure && creature->hp >= creature->profile->max_hp) ||
            (friend != mind->who && casting_shape(battle, casting) == SHAPE_SELF)) {
            continue;
        }
        casting_aim_at(battle, casting, friend);
        if (casting_check_aim(battle, casting) == ALLOWED) {
            return true;
        }
    }
    return false;
}

bool classic_aim(Mind *mind, Casting *casting)
{
    const Battle *battle = mind->battle;
    const Spell *spell = battle_spell(battle, casting->spell);
    if (spell->whom == WHOM_ALLIES || casting_shape(battle, casting) == SHAPE_SELF) {
        return aim_at_friend(mind, casting, spell);
    }
    CreatureId foes[CREATURES_MAX];
    int count = foes_in_sight(battle, mind->who, casting_range(battle, casting), foes);
    const int wanted = int_min(count, int_max(casting_target_limit(battle, casting), 1));
    for (int i = 0; i < wanted; i++) {
        const int drawn = random_below(&mind->random, count);
        if (i == 0) {
            casting_aim_at(battle, casting, foes[drawn]);
        } else {
            casting->aim.targets[casting->aim.target_count++] = foes[drawn];
        }
        foes[drawn] = foes[--count];
    }
    return wanted > 0 && casting_check_aim(battle, casting) == ALLOWED;
}

/* Whether an ally would be caught, and fails a trial save at that bonus. */
static bool endangers_ally(Mind *mind, const Casting *casting, int optimism)
{
    Area area;
    area_of(mind->battle, casting, &area);
    for (int i = 0; i < area.victim_count; i++) {
        if (mind->battle->creatures[area.victims[i]].side == mind->self->side) {
            Save save = save_plan(mind->battle, area.victims[i], SAVE_SPELL, 0, 0);
            save.bonus += optimism;
            if (optimism == 0 || !save_succeeds(save, random_die(&mind->random, D20))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_withheld(Mind *mind, Casting casting)
{
    CreatureId foes[CREATURES_MAX];
    const int count =
        foes_in_sight(mind->battle, mind->who, casting_range(mind->battle, &casting), foes);
    const int optimism = mind->self->profile->is_hero ? PARTYS_OPTIMISM : MONSTERS_OPTIMISM;
    for (int i = 0; i < count; i++) {
        casting_aim_at(mind->battle, &casting, foes[i]);
        if (endangers_ally(mind, &casting, optimism)) {
            return true;
        }
    }
    return false;
}

static bool accepts(Mind *mind, int ability, int priority, Casting *casting)
{
    const Spell *spell =
        battle_spell(mind->battle, mind->self->profile->abilities[ability].spell.index);
    if (spell->priority < priority || ability_check(mind->battle, mind->who, ability) != ALLOWED) {
        return false;
    }
    *casting = casting_of(mind->battle, mind->who, ability);
    return classic_aim(mind, casting) && !(spell->is_withheld && is_withheld(mind, *casting));
}

static bool is_item(const Ability *ability)
{
    return ability->kind == ABILITY_ITEM || ability->kind == ABILITY_POTION;
}

bool classic_pick_item(Mind *mind, Casting *casting)
{
    const Profile *profile = mind->self->profile;
    const int lowest = random_die(&mind->random, TOP_PRIORITY);
    for (int ability = 0; ability < profile->ability_count; ability++) {
        if (is_item(&profile->abilities[ability]) && accepts(mind, ability, lowest, casting)) {
            return true;
        }
    }
    return false;
}

/* The copies that it has in memory; a hero has one of each spell. Twins count with their pool. */
static int copies_of(const Creature *caster, int ability)
{
    const Ability *row = &caster->profile->abilities[ability];
    if (row->kind > ABILITY_GRACE || row->pool != ability) {
        return 0;
    }
    return row->kind == ABILITY_MEMORISED ? int_max(caster->uses[ability], 0) : 1;
}

static int draw_spell(Mind *mind, int copies)
{
    const Profile *profile = mind->self->profile;
    int ability = 0;
    for (int drawn = random_below(&mind->random, copies);
         (drawn -= copies_of(mind->self, ability)) >= 0;) {
        ability++;
    }
    const bool has_twin =
        ability + 1 < profile->ability_count && profile->abilities[ability + 1].pool == ability;
    return has_twin ? ability + random_below(&mind->random, 2) : ability;
}

bool classic_pick_spell(Mind *mind, Casting *casting)
{
    int copies = 0;
    for (int ability = 0; ability < mind->self->profile->ability_count; ability++) {
        copies += copies_of(mind->self, ability);
    }
    const int passes = copies > 0 ? random_die(&mind->random, TOP_PRIORITY) : 0;
    for (int draw = 0; draw < passes * DRAWS_A_PASS; draw++) {
        if (accepts(mind, draw_spell(mind, copies), TOP_PRIORITY - draw / DRAWS_A_PASS, casting)) {
            return true;
        }
    }
    return false;
}

bool classic_pick_power(Mind *mind, Casting *casting)
{
    const Profile *profile = mind->self->profile;
    for (int ability = 0; ability < profile->ability_count; ability++) {
        if (profile->abilities[ability].kind != ABILITY_POWER ||
            ability_check(mind->battle, mind->who, ability) != ALLOWED) {
            continue;
        }
        *casting = casting_of(mind->battle, mind->who, ability);
        if (classic_aim(mind, casting) &&
            !(battle_spell(mind->battle, casting->spell)->is_withheld &&
              endangers_ally(mind, casting, 0))) {
            return true;
        }
    }
    return false;
}
