#include "ai/classic/spells.h"

#include "ai/summoner.h"
#include "rules/area.h"
#include "rules/impact.h"

enum {
    TOP_PRIORITY = 7,
    DRAWS_A_PASS = 3,
    /* On the trial saves by which it decides that its allies will be all right. Monsters on
     * the first side stand where the original has its party, and are as wary. */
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

/* An area goes to a big foe's top left square, unless that is out of reach. */
static void aim_at_foe(const Battle *battle, Casting *casting, CreatureId foe)
{
    casting->aim = (Aim){battle->creatures[foe].body.at, 1, {foe}};
    if (casting_check_aim(battle, casting) != ALLOWED) {
        casting_aim_at(battle, casting, foe);
    }
}

/* Whether the spell would only make helpless one who is so already. */
static bool is_wasted_on(const Battle *battle, const Spell *spell, CreatureId foe)
{
    const Effect *grant = effects_find(&spell->effects, EFFECT_GRANT);
    return creature_is(&battle->creatures[foe], STATE_HELPLESS) && grant != NULL &&
           !formula_is_set(spell->lingers) &&
           (battle_affect(battle, grant->affect.index)->states & STATE_HELPLESS);
}

static bool is_aimed_at(const Aim *aim, CreatureId foe)
{
    bool is_named = false;
    for (int i = 0; i < aim->target_count; i++) {
        is_named |= aim->targets[i] == foe;
    }
    return is_named;
}

bool classic_aim(Mind *mind, Casting *casting)
{
    const Battle *battle = mind->battle;
    const Spell *spell = battle_spell(battle, casting->spell);
    if (spell_only_summons(spell)) {
        return summoner_aim(mind, casting);
    }
    if (spell->whom == WHOM_ALLIES || casting_shape(battle, casting) == SHAPE_SELF) {
        return aim_at_friend(mind, casting, spell);
    }
    CreatureId foes[CREATURES_MAX];
    const int count = foes_in_sight(battle, mind->who, casting_range(battle, casting), foes);
    const int draws = count > 0 ? int_max(casting_target_limit(battle, casting), 1) : 0;
    Aim *aim = &casting->aim;
    aim->target_count = 0;
    for (int i = 0; i < draws; i++) {
        const CreatureId foe = foes[random_below(&mind->random, count)];
        /* It chooses a spell with no thought for this, and so may begin one only to give it up. */
        const bool is_choosing = i == 0 && mind->self->casting == NONE;
        if (!is_choosing && is_wasted_on(battle, spell, foe)) {
            break;
        }
        if (i == 0) {
            aim_at_foe(battle, casting, foe);
        } else if (!is_aimed_at(aim, foe)) {
            aim->targets[aim->target_count++] = foe;
        }
    }
    return aim->target_count > 0 && casting_check_aim(battle, casting) == ALLOWED;
}

static bool catches_ally(const Mind *mind, const Casting *casting)
{
    Area area;
    area_of(mind->battle, casting, &area);
    for (int i = 0; i < area.victim_count; i++) {
        if (mind->battle->creatures[area.victims[i]].side == mind->self->side) {
            return true;
        }
    }
    return false;
}

/* Whether an ally within `radius` of that square, the caster included, fails a trial save. */
static bool fears_for_ally(Mind *mind, const Spell *spell, Square at, int radius)
{
    const Battle *battle = mind->battle;
    const bool is_party = mind->self->side == SIDE_FIRST || mind->self->profile->is_hero;
    const SaveKind kind = spell->save != SAVE_NONE ? spell->save : SAVE_SPELL;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *ally = &battle->creatures[who];
        if (ally->side != mind->self->side || !creature_stands(ally)) {
            continue;
        }
        const int range = battle_range(battle, body_of_square(at), ally->body);
        if (range != NONE && range <= radius) {
            SavingThrow save = save_plan(battle, (CreatureId)who, kind, 0, NULL);
            save.bonus += is_party ? PARTYS_OPTIMISM : MONSTERS_OPTIMISM;
            if (!save_succeeds(save, random_die(&mind->random, D20))) {
                return true;
            }
        }
    }
    return false;
}

/* It judges by every foe in range, and by a burst's size indoors or else the squares adjacent. */
static bool is_withheld(Mind *mind, const Casting *casting)
{
    const Battle *battle = mind->battle;
    const Spell *spell = battle_spell(battle, casting->spell);
    const int radius =
        spell->shape == SHAPE_BURST ? formula_value(spell->size, casting->potency.level) : 1;
    CreatureId foes[CREATURES_MAX];
    const int count = foes_in_sight(battle, mind->who, casting_range(battle, casting), foes);
    for (int i = 0; i < count; i++) {
        if (fears_for_ally(mind, spell, battle->creatures[foes[i]].body.at, radius)) {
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
    return classic_aim(mind, casting) && !(spell->is_withheld && is_withheld(mind, casting));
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
              catches_ally(mind, casting))) {
            return true;
        }
    }
    return false;
}
