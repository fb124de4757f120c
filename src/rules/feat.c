#include "rules/feat.h"

#include "rules/ability.h"
#include "rules/attack.h"
#include "rules/movement.h"

enum {
    LEAST_CHANCE = 5,
    GREATEST_CHANCE = 95,
    CERTAINTY = 100,
    /* Anything duller is a beast, and has no purse. */
    PURSE_INTELLIGENCE = 5,
};

static const Talent *talent_of(const Battle *battle, Feat feat)
{
    return profile_talent(battle->creatures[feat.who].profile, feat.skill);
}

static int range_to(const Battle *battle, Feat feat, Body body)
{
    return battle_range(battle, body_moved(battle->creatures[feat.who].body, feat.from), body);
}

static Refusal check_range(const Battle *battle, Feat feat, Body body)
{
    const int range = range_to(battle, feat, body);
    if (range == NONE) {
        return REFUSED_NO_LINE;
    }
    return range > talent_of(battle, feat)->range ? REFUSED_OUT_OF_RANGE : ALLOWED;
}

int talent_chance(const Talent *talent, int level, int penalty)
{
    return int_clamp(talent->chance - talent->per_level * level - penalty, LEAST_CHANCE,
                     GREATEST_CHANCE);
}

int talent_uses_left(const Creature *creature, const Talent *talent)
{
    const int used = (int)creature->talents_used[talent - creature->profile->talents];
    return talent->uses == 0 ? UNLIMITED : int_max(talent->uses - used, 0);
}

/* Its first potion, wand or scroll that is not used up, or NONE. */
static int spare_item(const Creature *creature)
{
    for (int i = 0; i < creature->profile->ability_count; i++) {
        const AbilityKind kind = creature->profile->abilities[i].kind;
        if ((kind == ABILITY_ITEM || kind == ABILITY_POTION) && ability_uses(creature, i) > 0) {
            return i;
        }
    }
    return NONE;
}

/* A missile weapon that it has put away for another weapon, or NONE. A beast's spines are safe. */
static int spare_set(const Creature *creature)
{
    const Profile *profile = creature->profile;
    for (int set = 0; set < profile->set_count && !creature_weapon(creature)->is_natural; set++) {
        if (set != creature->set && !profile->sets[set].is_melee && profile->sets[set].range > 1 &&
            weapon_set_is_at_hand(creature, set)) {
            return set;
        }
    }
    return NONE;
}

static bool is_deaf(const Battle *battle, const Talent *talent, CreatureId who)
{
    if (battle->creatures[who].profile->is_hero || battle->setup->entrants[who].is_leader ||
        talent->affect.index == NONE) {
        return true;
    }
    Defences defences;
    defences_of(&defences, battle, who);
    int ward = NONE;
    return defences_stop(&defences, battle_affect(battle, talent->affect.index)->tags, &ward);
}

static Refusal check_recruit(const Creature *foe)
{
    if (foe->profile->figure.footprint != FOOTPRINT_1X1) {
        return REFUSED_TOO_BIG;
    }
    return creature_is(foe, STATE_PACIFIED) || 2 * foe->hp < foe->profile->max_hp
               ? ALLOWED
               : REFUSED_RESOLUTE;
}

/* For stealing, singing and oratory. */
static Refusal check_foe(const Battle *battle, Feat feat, CreatureId who)
{
    if (who == NONE) {
        return REFUSED_NO_FOE;
    }
    const Creature *foe = &battle->creatures[who];
    Refusal refusal = attack_check_target(battle, feat.who, who);
    refusal = refusal == ALLOWED ? check_range(battle, feat, foe->body) : refusal;
    if (refusal != ALLOWED || skills_have(foe->tried, feat.skill)) {
        return refusal == ALLOWED ? REFUSED_TRIED : refusal;
    }
    if (feat.skill == SKILL_STEALING) {
        return foe->profile->intelligence >= PURSE_INTELLIGENCE || spare_item(foe) != NONE ||
                       spare_set(foe) != NONE
                   ? ALLOWED
                   : REFUSED_NOTHING_TO_STEAL;
    }
    if (is_deaf(battle, talent_of(battle, feat), who)) {
        return REFUSED_DEAF;
    }
    return feat.skill == SKILL_ORATORY ? check_recruit(foe) : ALLOWED;
}

static void add_foe(const Battle *battle, Feat feat, CreatureId who, FeatForecast *forecast)
{
    const int chance =
        talent_chance(talent_of(battle, feat), battle->creatures[who].profile->level, 0);
    forecast->foes[forecast->foe_count++] = (FeatFoe){who, chance};
    forecast->chance = forecast->foes[0].chance;
}

static void forecast_song(const Battle *battle, Feat feat, FeatForecast *forecast)
{
    for (int who = 0; who < battle->creature_count && forecast->foe_count < FEAT_FOES_MAX; who++) {
        if (check_foe(battle, feat, (CreatureId)who) == ALLOWED) {
            add_foe(battle, feat, (CreatureId)who, forecast);
        }
    }
}

static void forecast_theft(const Battle *battle, Feat feat, FeatForecast *forecast)
{
    const CreatureId who = battle_occupant(battle, feat.at);
    const Creature *foe = &battle->creatures[who];
    add_foe(battle, feat, who, forecast);
    forecast->item = spare_item(foe);
    forecast->set = forecast->item == NONE ? spare_set(foe) : NONE;
    if (forecast->item == NONE && forecast->set == NONE) {
        forecast->coins = talent_of(battle, feat)->amount * int_max(foe->profile->level, 1);
    }
}

/* It is up against the best of the foes who can see it, and cannot fail if none can. */
static int hiding_chance(const Battle *battle, Feat feat)
{
    int chance = CERTAINTY;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *foe = &battle->creatures[who];
        if (foe->side != battle->creatures[feat.who].side && creature_stands(foe) &&
            !creature_is(foe, STATE_HELPLESS) && range_to(battle, feat, foe->body) != NONE) {
            chance =
                int_min(chance, talent_chance(talent_of(battle, feat), foe->profile->level, 0));
        }
    }
    return chance;
}

static void forecast_removal(const Battle *battle, Feat feat, FeatForecast *forecast)
{
    const Talent *talent = talent_of(battle, feat);
    forecast->trap = found_trap_under(battle, body_of_square(feat.at));
    forecast->chance =
        talent_chance(talent, map_trap_kind(&battle->setup->map, forecast->trap)->level, 0);
    forecast->mishap = int_min(talent->amount, CERTAINTY - forecast->chance);
}

static void forecast_rest(const Battle *battle, Feat feat, FeatForecast *forecast)
{
    const Creature *self = &battle->creatures[feat.who];
    const int amount = (int)talent_of(battle, feat)->amount;
    if (feat.skill == SKILL_PRAYING) {
        forecast->grace = int_clamp(self->profile->max_grace - self->grace, 0, amount);
    } else {
        forecast->mana = int_clamp(self->profile->max_mana - self->mana, 0, amount);
        forecast->hp = int_clamp(self->profile->max_hp - self->hp, 0, amount - forecast->mana);
    }
}

FeatForecast feat_forecast(const Battle *battle, Feat feat)
{
    FeatForecast forecast = {.chance = CERTAINTY, .trap = NONE, .item = NONE, .set = NONE};
    switch (feat.skill) {
    case SKILL_JUMPING:
        forecast.cost = STRAIGHT_COST * square_distance(feat.from, feat.at);
        break;
    case SKILL_HIDE:
        forecast.chance = hiding_chance(battle, feat);
        break;
    case SKILL_STEALING:
        forecast_theft(battle, feat, &forecast);
        break;
    case SKILL_SINGING:
        forecast_song(battle, feat, &forecast);
        break;
    case SKILL_ORATORY:
        add_foe(battle, feat, battle_occupant(battle, feat.at), &forecast);
        break;
    case SKILL_FIND_TRAPS:
        forecast.chance =
            talent_chance(talent_of(battle, feat), battle->creatures[feat.who].profile->level, 0);
        break;
    case SKILL_REMOVE_TRAPS:
        forecast_removal(battle, feat, &forecast);
        break;
    default:
        forecast_rest(battle, feat, &forecast);
    }
    return forecast;
}

static Refusal check_state(const Battle *battle, CreatureId who, Skill skill)
{
    const Creature *self = &battle->creatures[who];
    switch (skill) {
    case SKILL_JUMPING:
        if (creature_is(self, STATE_ROOTED | STATE_BOUND)) {
            return REFUSED_ROOTED;
        }
        return self->has_jumped ? REFUSED_JUMPED : ALLOWED;
    case SKILL_HIDE:
        return creature_is(self, STATE_HIDDEN) ? REFUSED_HIDDEN : ALLOWED;
    case SKILL_SINGING:
    case SKILL_ORATORY:
    case SKILL_PRAYING:
        return modifiers_states(battle, who) & STATE_SILENCED ? REFUSED_MUTE : ALLOWED;
    default:
        return ALLOWED;
    }
}

Refusal skill_check(const Battle *battle, CreatureId who, Skill skill)
{
    const Creature *self = &battle->creatures[who];
    const Talent *talent = profile_talent(self->profile, skill);
    if (talent == NULL || !skill_is_action(skill)) {
        return REFUSED_NO_SKILL;
    }
    if (talent_uses_left(self, talent) == 0) {
        return REFUSED_NO_USES;
    }
    if (battle_is_deploying(battle) &&
        (self->has_prepared || skill_is_aimed(skill) || skill == SKILL_SINGING)) {
        return self->has_prepared ? REFUSED_PREPARED : REFUSED_NOT_A_PREPARATION;
    }
    if (skill_ends_turn(skill) && self->attacks_made[0] + self->attacks_made[1] > 0) {
        return REFUSED_ATTACKED;
    }
    return check_state(battle, who, skill);
}

/* Its range counts diagonals as single squares. */
static Refusal check_landing(const Battle *battle, Feat feat)
{
    if (!battle_has_room(battle, feat.who, feat.at) ||
        !line_can_be_leapt(battle_ground(battle), feat.from, feat.at)) {
        return REFUSED_BLOCKED;
    }
    const int span = int_max(abs(feat.at.x - feat.from.x), abs(feat.at.y - feat.from.y));
    if (span != talent_of(battle, feat)->range || span == 0) {
        return REFUSED_OUT_OF_RANGE;
    }
    return feat_forecast(battle, feat).cost > battle->creatures[feat.who].move_left
               ? REFUSED_TOO_FAR
               : ALLOWED;
}

static Refusal check_rest(const Battle *battle, Feat feat)
{
    const FeatForecast gain = feat_forecast(battle, feat);
    return gain.hp + gain.mana + gain.grace > 0 ? ALLOWED : REFUSED_NOTHING_TO_REGAIN;
}

Refusal feat_check(const Battle *battle, Feat feat)
{
    const Refusal refusal = skill_check(battle, feat.who, feat.skill);
    if (refusal != ALLOWED) {
        return refusal;
    }
    const Body square = body_of_square(feat.at);
    switch (feat.skill) {
    case SKILL_JUMPING:
        return map_contains(&battle->setup->map, feat.at) ? check_landing(battle, feat)
                                                          : REFUSED_BLOCKED;
    case SKILL_HIDE:
        return creature_is_engaged(battle, feat.who, feat.from) ? REFUSED_WATCHED : ALLOWED;
    case SKILL_STEALING:
    case SKILL_ORATORY:
        return check_foe(battle, feat, battle_occupant(battle, feat.at));
    case SKILL_SINGING:
        return feat_forecast(battle, feat).foe_count > 0 ? ALLOWED : REFUSED_NO_LISTENER;
    case SKILL_REMOVE_TRAPS:
        return found_trap_under(battle, square) != NONE &&
                       check_range(battle, feat, square) == ALLOWED
                   ? ALLOWED
                   : REFUSED_NO_TRAP;
    case SKILL_MEDITATION:
        return creature_is_engaged(battle, feat.who, feat.from) ? REFUSED_WATCHED
                                                                : check_rest(battle, feat);
    case SKILL_PRAYING:
        return check_rest(battle, feat);
    default:
        return ALLOWED;
    }
}
