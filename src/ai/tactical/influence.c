#include "ai/tactical/influence.h"

#include "ai/tactical/leverage.h"
#include "ai/tactical/overlap.h"
#include "rules/impact.h"
#include "rules/manoeuvre.h"

/* What each state is worth to its bearer, per cent of one of its threats, if it lasts. */
static const struct {
    States state;
    int total;
    int weapon;
    int magic;
} state_worths[] = {
    {STATE_HELPLESS, -90, 0, 0}, {STATE_IDLE, -80, 0, 0},     {STATE_CHARMED, -170, 0, 0},
    {STATE_AFRAID, -70, 0, 0},   {STATE_SILENCED, 0, 0, -70}, {STATE_WITLESS, 0, 0, -80},
    {STATE_SLOWED, 0, -35, 0},   {STATE_HASTED, 0, 60, 0},    {STATE_WEAKENED, 0, -25, 0},
    {STATE_EXPOSED, -10, 0, 0},  {STATE_BLINKS, 20, 0, 0},    {STATE_MIRRORED, 15, 0, 0},
    {STATE_INVISIBLE, 4, 0, 0},  {STATE_ROOTED, 0, -10, 0},   {STATE_SUMMONED, 100, 0, 0},
};

static Worth affect_worth(const Survey *survey, CreatureId bearer, int affect, int level);

static Worth aura_worth(const Survey *survey, CreatureId bearer, const Effect *aura, int level)
{
    const Battle *battle = survey->mind->battle;
    const Creature *centre = &battle->creatures[bearer];
    if (battle_affect(battle, aura->affect.index)->effects.mask & mask_of_kind(EFFECT_AURA)) {
        return 0;
    }
    Worth worth = 0;
    for (int other = 0; other < battle->creature_count; other++) {
        const Creature *creature = &battle->creatures[other];
        if (creature_stands(creature) && aura_reaches(aura, centre, creature) &&
            !aura_is_lent(battle, (CreatureId)other, aura->affect.index)) {
            const Worth lent = affect_worth(survey, (CreatureId)other, aura->affect.index, level);
            worth += creature->side == centre->side ? lent : -lent;
        }
    }
    return worth;
}

/* Whether any of the bearer's foes is of the kind that the effect holds against. */
static bool meets_its_kind(const Survey *survey, CreatureId bearer, const Effect *effect)
{
    const Battle *battle = survey->mind->battle;
    for (int other = 0; other < battle->creature_count; other++) {
        const Creature *foe = &battle->creatures[other];
        if (foe->side != battle->creatures[bearer].side && creature_stands(foe) &&
            effect_applies_to(effect, &foe->profile->flags)) {
            return true;
        }
    }
    return false;
}

/* Strengths and defences do not add up, so one that is to be given is worth only what is new. */
static Worth effect_worth(const Survey *survey, CreatureId bearer, const Effect *effect, int level,
                          bool is_new)
{
    const Battle *battle = survey->mind->battle;
    const Threat *threat = &survey->threats[bearer];
    const int amount = int_clamp(formula_value(effect->amount, level), -10, 10);
    const int share = !flags_are_empty(&effect->versus) ? 2 : 1;
    if (!flags_are_empty(&effect->versus) && !meets_its_kind(survey, bearer, effect)) {
        return 0;
    }
    switch (effect->kind) {
    case EFFECT_STRENGTH_HIT:
    case EFFECT_STRENGTH_DAMAGE:
        return percent_of(threat->weapon,
                          7 * (is_new ? overlap_strength_gain(battle, bearer, effect->kind, amount)
                                      : amount)) /
               share;
    case EFFECT_TO_HIT:
    case EFFECT_DAMAGE_BONUS:
        return percent_of(threat->weapon, 7 * amount) / share;
    case EFFECT_AC:
    case EFFECT_TO_BE_HIT:
        return percent_of(threat->total, -2 * amount) / share;
    case EFFECT_AC_AT_WORST:
        return percent_of(threat->total, int_max(creature_ac(battle, bearer, false) - amount, 0));
    case EFFECT_IMMUNE:
    case EFFECT_HALVE:
        return effect_matches(effect, survey->foe_tags) &&
                       !(is_new && overlap_is_defended(battle, bearer, effect))
                   ? percent_of(threat->total, 8)
                   : 0;
    case EFFECT_BACKLASH:
        return percent_of(threat->total, 20);
    case EFFECT_FIGHT_OFF:
        return percent_of(threat->total, -35);
    case EFFECT_SHAKE_OFF:
        return percent_of(threat->total, -40);
    case EFFECT_AURA:
        return aura_worth(survey, bearer, effect, level);
    default:
        return 0;
    }
}

static bool foe_hides(const Survey *survey)
{
    for (int i = 0; i < survey->foe_count; i++) {
        if (!creature_sees(survey->mind->self, &survey->mind->battle->creatures[survey->foes[i]])) {
            return true;
        }
    }
    return false;
}

/* A conjured weapon is worth having when nothing else in hand can wound the nearest foe. */
static Worth conjured_worth(const Survey *survey, CreatureId bearer, int affect)
{
    const Creature *creature = &survey->mind->battle->creatures[bearer];
    Worth own = 0;
    Worth conjured = 0;
    for (int set = 0; set < creature->profile->set_count && survey->foe_count > 0; set++) {
        const WeaponSet *weapon = &creature->profile->sets[set];
        const Attack attack = {bearer, survey->foes[0], creature->body.at, set, OCCASION_GUARD};
        if (weapon->is_conjured && weapon->affect.index == affect) {
            conjured = survey_attack(survey, attack);
        } else if (weapon->is_melee && weapon_set_is_at_hand(creature, set)) {
            own += survey_attack(survey, attack);
        }
    }
    return conjured > own ? (conjured - own) * HORIZON_ROUNDS : 0;
}

/* To its bearer's side, if it lasts. */
static Worth affect_worth(const Survey *survey, CreatureId bearer, int affect, int level)
{
    const Affect *row = battle_affect(survey->mind->battle, affect);
    const Threat *threat = &survey->threats[bearer];
    Worth worth = 0;
    for (int i = 0; i < COUNT_OF(state_worths) && row->states != 0; i++) {
        if (row->states & state_worths[i].state) {
            worth += percent_of(threat->total, state_worths[i].total) +
                     percent_of(threat->weapon, state_worths[i].weapon) +
                     percent_of(int_max(threat->magic - threat->weapon, 0), state_worths[i].magic);
        }
    }
    if ((row->states & STATE_SEES_INVISIBLE) && foe_hides(survey)) {
        worth += threat->total / 4;
    }
    const bool is_new =
        creature_condition(&survey->mind->battle->creatures[bearer], affect) == NULL;
    for (int i = 0; i < row->effects.count; i++) {
        worth += effect_worth(survey, bearer, &row->effects.list[i], level, is_new);
    }
    return row->states == 0 && row->effects.count == 0 ? conjured_worth(survey, bearer, affect)
                                                       : worth;
}

/* One that its bearer sheds as its turn opens lasts about a round. */
static int rounds_granted(const Battle *battle, const Effect *grant, int level)
{
    const Effect *lose =
        effects_find(&battle_affect(battle, grant->affect.index)->effects, EFFECT_LOSE);
    if (lose != NULL && lose->moment == MOMENT_TURN && lose->affect.index == grant->affect.index) {
        return 1;
    }
    return formula_is_set(grant->amount) ? formula_value(grant->amount, level) : INT8_MAX;
}

static Worth grant_worth(const Survey *survey, const Casting *casting, CreatureId victim,
                         const Effect *grant)
{
    const int level = casting->potency.level;
    const Battle *battle = survey->mind->battle;
    const Creature *creature = &battle->creatures[victim];
    if (creature_is(creature, STATE_HELPLESS | STATE_AFRAID) ||
        overlap_is_held(battle, victim, grant->affect.index)) {
        return 0;
    }
    const int rounds = rounds_granted(battle, grant, level);
    /* The round in which it lands counts, but is of use only to one who has yet to act. */
    const int useful = int_min(rounds - (creature->initiative == 0), HORIZON_ROUNDS);
    const States states = battle_affect(battle, grant->affect.index)->states;
    const bool is_leverage = (states & LEVERAGE_STATES) && casting->ability != NONE;
    return affect_worth(survey, victim, grant->affect.index, level) * useful / HORIZON_ROUNDS +
           (is_leverage ? leverage_of_states(survey, casting_stand(battle, casting, victim), victim,
                                             states) *
                              useful
                        : 0);
}

static Worth lifting_worth(const Survey *survey, CreatureId victim, const Effect *effect)
{
    const Battle *battle = survey->mind->battle;
    const Creature *creature = &battle->creatures[victim];
    Worth worth = 0;
    for (int i = 0; i < creature->condition_count; i++) {
        const Condition *condition = &creature->conditions[i];
        if (spell_can_lift(battle, effect, condition)) {
            const bool is_charm =
                (battle_affect(battle, condition->affect)->states & STATE_CHARMED) != 0;
            const Worth own = affect_worth(survey, victim, condition->affect, condition->level);
            worth -= is_charm ? -own : own;
        }
    }
    return effect->kind == EFFECT_CURE ? worth : worth / 2;
}

static Worth healing_worth(const Survey *survey, CreatureId victim, int amount)
{
    const Creature *creature = &survey->mind->battle->creatures[victim];
    const int max_hp = creature->profile->max_hp;
    if (!creature_stands(creature)) {
        return creature->status == STATUS_DYING ? survey_rescue(survey, victim) : 0;
    }
    const int gain = int_clamp(max_hp - creature->hp, 0, amount);
    return 2 * creature->hp > max_hp
               ? 0
               : (Worth)survey->threats[victim].total * gain / (creature->hp + gain) / 3;
}

static Worth damage_worth(const Survey *survey, CreatureId victim, int damage)
{
    const int hp = survey->mind->battle->creatures[victim].hp;
    const int fells = int_clamp(50 + 200 * (damage - hp) / int_max(damage, 1), 0, HUNDRED);
    return damage == 0 ? 0
                       : survey_harm(survey, victim, (Worth)damage * HUNDRED, fells) +
                             survey_interruption(survey, victim);
}

/* What a trap or a cloud would push it on to in its turn is not looked into. */
static Worth push_worth(const Survey *survey, const Casting *casting, CreatureId victim, bool saved,
                        bool *is_blocked)
{
    const Battle *battle = survey->mind->battle;
    const Effect *effect = spell_push(battle, casting, victim, saved);
    if (effect == NULL || casting->ability == NONE) {
        return 0;
    }
    const Push push =
        push_of_spell(battle, casting, victim, push_usual_amount(effect, casting->potency));
    const PushCourse course = push_course(battle, &push);
    *is_blocked = course.is_blocked;
    return leverage_of_push(survey, victim, &course);
}

/* To the victim's side, given that it did or did not save. */
static Worth outcome_worth(const Survey *survey, const Casting *casting, CreatureId victim,
                           const Defences *defences, bool saved)
{
    const Spell *spell = battle_spell(survey->mind->battle, casting->spell);
    const int hp = survey->mind->battle->creatures[victim].hp;
    bool is_blocked = false;
    Worth worth = effects_have(&spell->effects, EFFECT_PUSH)
                      ? push_worth(survey, casting, victim, saved, &is_blocked)
                      : 0;
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        if (!spell_effect_lands(spell, effect, defences->profile, saved) &&
            !(is_blocked && spell_effect_follows_block(effect, defences->profile))) {
            continue;
        }
        const bool rolls = effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_HEAL;
        const Dice dice = !rolls
                              ? (Dice){0}
                              : formula_dice(casting_amount(survey->mind->battle, casting, effect),
                                             casting->potency);
        const int mean = dice_mean_doubled(dice) / 2;
        if (effect->kind == EFFECT_DAMAGE) {
            worth -= damage_worth(survey, victim, spell_damage(spell, defences, dice, mean, saved));
        } else if (effect->kind == EFFECT_KILL) {
            worth -= survey_harm(survey, victim, (Worth)hp * HUNDRED, HUNDRED);
        } else if (effect->kind == EFFECT_GRANT) {
            worth += grant_worth(survey, casting, victim, effect);
        } else if (effect->kind == EFFECT_HEAL) {
            worth += healing_worth(survey, victim, mean);
        } else if (effect->kind == EFFECT_CURE || effect->kind == EFFECT_DISPEL) {
            worth += lifting_worth(survey, victim, effect);
        } else if (effect->kind == EFFECT_SWAP && casting->ability != NONE) {
            worth += leverage_of_swap(survey, casting->from, victim);
        } else if (effect->kind == EFFECT_REVIVE) {
            worth += survey->threats[victim].total / 20;
        }
    }
    return worth;
}

Worth influence_of_spell(const Survey *survey, const Casting *casting, CreatureId victim)
{
    const Battle *battle = survey->mind->battle;
    const Spell *spell = battle_spell(battle, casting->spell);
    const Tags tags = spell_tags(spell);
    const int side = battle->creatures[victim].side == survey->mind->self->side ? 1 : -1;
    Defences defences;
    defences_of(&defences, battle, victim);
    int ward = NONE;
    if (!spell_suits(spell, defences.profile)) {
        return 0;
    }
    if (defences_stop(&defences, tags, &ward)) {
        return defences_find(&defences, EFFECT_ABSORB, tags) == NULL
                   ? 0
                   : side * survey_harm(survey, victim, (Worth)4 * HUNDRED, 0);
    }
    int lands = defences_pass_percent(&defences, tags, casting->potency.level);
    if (spell->is_touch) {
        const Strike touch = spell_touch(battle, casting, victim);
        lands = touch.is_displaced ? 0 : lands * strike_faces(&touch) / D20;
    }
    if (spell_seeks_image(spell)) {
        lands = lands * (HUNDRED - image_chance(creature_images(battle, victim))) / HUNDRED;
    }
    const SavingThrow shrug = spell_shrug_save(battle, casting, victim, &defences);
    if (shrug.kind != SAVE_NONE) {
        lands = lands * (D20 - save_faces(shrug)) / D20;
    }
    Worth worth = outcome_worth(survey, casting, victim, &defences, false);
    if (spell->save != SAVE_NONE) {
        const int faces = save_faces(spell_save(battle, casting, victim));
        worth = (worth * (D20 - faces) +
                 outcome_worth(survey, casting, victim, &defences, true) * faces) /
                D20;
    }
    return side * percent_of(worth, lands);
}

Worth influence_of_blows(const Survey *survey, const Casting *casting, const Strike *strike)
{
    int leaves = 0;
    const Worth worth = survey_strike(survey, strike, &leaves);
    return leaves > 0 && manoeuvre_has_riders(battle_spell(survey->mind->battle, casting->spell))
               ? worth +
                     percent_of(influence_of_spell(survey, casting, strike->attack.target), leaves)
               : worth;
}

Worth influence_of_aftermath(const Survey *survey, const Casting *casting)
{
    const Effects *effects = &battle_spell(survey->mind->battle, casting->spell)->effects;
    Worth worth = 0;
    for (int i = 0; i < effects->count; i++) {
        if (effects->list[i].moment == MOMENT_AFTER) {
            worth += grant_worth(survey, casting, casting->caster, &effects->list[i]);
        }
    }
    return worth;
}
