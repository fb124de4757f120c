#include "rules/ability.h"

#include "rules/manoeuvre.h"

enum {
    DEBT_LEVEL_MAX = 2
};

#define BODILY_KINDS                                                                               \
    (mask_of_kind(EFFECT_STRIKE) | mask_of_kind(EFFECT_RUSH) | mask_of_kind(EFFECT_SWAP))

static const Ability *ability_at(const Battle *battle, CreatureId who, int ability)
{
    return &battle->creatures[who].profile->abilities[ability];
}

static const Spell *ability_spell(const Battle *battle, CreatureId who, int ability)
{
    return battle_spell(battle, ability_at(battle, who, ability)->spell.index);
}

static bool is_spell(const Ability *ability)
{
    return ability->kind <= ABILITY_GRACE;
}

Potency ability_potency(const Profile *profile, int ability)
{
    const Ability *row = &profile->abilities[ability];
    return (Potency){row->level, profile->max_hp, is_spell(row) ? profile->dice_max : 0};
}

Casting casting_of(const Battle *battle, CreatureId who, int ability)
{
    const Creature *caster = &battle->creatures[who];
    const Ability *row = ability_at(battle, who, ability);
    return (Casting){
        .caster = who,
        .from = caster->body.at,
        .spell = row->spell.index,
        .ability = ability,
        .potency = ability_potency(caster->profile, ability),
        .aim.at = caster->body.at,
        .set = caster->set,
    };
}

int casting_bonus(const Battle *battle, const Casting *casting, EffectKind kind,
                  const FlagSet *victim)
{
    if (casting->ability == NONE ||
        !modifiers_possible(battle, casting->caster, mask_of_kind(kind)) ||
        !is_spell(ability_at(battle, casting->caster, casting->ability))) {
        return 0;
    }
    return modifiers_sum(battle, casting->caster, kind,
                         spell_tags(battle_spell(battle, casting->spell)), victim);
}

Formula casting_amount(const Battle *battle, const Casting *casting, const Effect *effect)
{
    Formula amount = effect->amount;
    if (effect->kind != EFFECT_DAMAGE && effect->kind != EFFECT_HEAL) {
        return amount;
    }
    const int each = casting_bonus(
        battle, casting, effect->kind == EFFECT_HEAL ? EFFECT_SPELL_HEALING : EFFECT_SPELL_DAMAGE,
        NULL);
    if (each != 0) {
        const int dice = int_max(formula_dice(amount, casting->potency).count, 1);
        amount.fixed =
            (int16_t)int_clamp(amount.fixed + each * dice, -DICE_BONUS_MAX, DICE_BONUS_MAX);
    }
    return amount;
}

int ability_uses(const Creature *creature, int ability)
{
    return creature->uses[creature->profile->abilities[ability].pool];
}

int ability_delay(const Battle *battle, CreatureId who, int ability)
{
    if (!is_spell(ability_at(battle, who, ability)) || battle_is_deploying(battle)) {
        return 0;
    }
    const Spell *spell = ability_spell(battle, who, ability);
    return int_clamp(spell_delay(spell) +
                         modifiers_sum(battle, who, EFFECT_SPELL_DELAY, spell_tags(spell), NULL),
                     0, INT8_MAX);
}

static Refusal check_pool(int points, int max, const Spell *spell, Refusal when_short)
{
    if (points < 0 && spell->level > DEBT_LEVEL_MAX) {
        return REFUSED_IN_DEBT;
    }
    return points - spell->cost < -(max / 2) ? when_short : ALLOWED;
}

Refusal ability_check_cost(const Battle *battle, CreatureId who, int ability)
{
    const Creature *caster = &battle->creatures[who];
    const Ability *row = ability_at(battle, who, ability);
    if (ability_uses(caster, ability) == 0 ||
        (row->last_round > 0 && battle->round > row->last_round)) {
        return REFUSED_NO_USES;
    }
    const Spell *spell = ability_spell(battle, who, ability);
    switch (row->kind) {
    case ABILITY_MANA:
        return check_pool(caster->mana, caster->profile->max_mana, spell, REFUSED_NO_MANA);
    case ABILITY_GRACE:
        return check_pool(caster->grace, caster->profile->max_grace, spell, REFUSED_NO_GRACE);
    default:
        return ALLOWED;
    }
}

static bool is_preparation(const Spell *spell)
{
    return spell->shape == SHAPE_SELF ||
           (spell->whom == WHOM_ALLIES && spell->shape != SHAPE_POINT);
}

static Refusal check_means(const Battle *battle, CreatureId who, int ability)
{
    const Creature *caster = &battle->creatures[who];
    const Ability *row = ability_at(battle, who, ability);
    const Spell *spell = ability_spell(battle, who, ability);
    const Refusal cost = ability_check_cost(battle, who, ability);
    if (cost == REFUSED_NO_USES) {
        return cost;
    }
    if (battle_is_deploying(battle) &&
        (caster->has_prepared || ability_is_move(row) || !is_preparation(spell))) {
        return caster->has_prepared ? REFUSED_PREPARED : REFUSED_NOT_A_PREPARATION;
    }
    if (caster->attacks_made[0] + caster->attacks_made[1] > 0) {
        return REFUSED_ATTACKED;
    }
    if (is_spell(row) && caster->was_hurt && !creature_is(caster, STATE_STEADY)) {
        return REFUSED_HURT;
    }
    return row->kind == ABILITY_POWER && caster->has_moved ? REFUSED_MOVED : cost;
}

/* With any weapon that it could still take up. */
static Refusal check_hands_and_feet(const Creature *creature, const Spell *spell)
{
    int sets[WEAPON_SETS_MAX];
    if (manoeuvre_sets(creature, spell, sets) == 0) {
        return manoeuvre_check_set(creature, spell, creature->set);
    }
    const bool needs_feet =
        effects_have(&spell->effects, EFFECT_RUSH) || effects_have(&spell->effects, EFFECT_SWAP);
    return needs_feet && creature_is(creature, STATE_ROOTED | STATE_BOUND) ? REFUSED_ROOTED
                                                                           : ALLOWED;
}

Refusal ability_check(const Battle *battle, CreatureId who, int ability)
{
    const Creature *caster = &battle->creatures[who];
    if (caster->casting != ability) {
        const Refusal refusal =
            caster->casting == NONE ? check_means(battle, who, ability) : REFUSED_CASTING;
        if (refusal != ALLOWED) {
            return refusal;
        }
    }
    const Ability *row = ability_at(battle, who, ability);
    if (ability_is_move(row)) {
        return check_hands_and_feet(caster, ability_spell(battle, who, ability));
    }
    const States states = modifiers_states(battle, who);
    if (row->kind != ABILITY_POWER && (states & STATE_SILENCED)) {
        return REFUSED_SILENCED;
    }
    return is_spell(row) && (states & STATE_WITLESS) ? REFUSED_WITLESS : ALLOWED;
}

int ability_failure(const Battle *battle, CreatureId who, int ability)
{
    const Creature *caster = &battle->creatures[who];
    const Profile *profile = caster->profile;
    const AbilityKind kind = ability_at(battle, who, ability)->kind;
    if (kind != ABILITY_MANA && kind != ABILITY_GRACE) {
        return 0;
    }
    const bool is_mana = kind == ABILITY_MANA;
    const int unpaid = caster->casting == ability ? 0 : ability_spell(battle, who, ability)->cost;
    const int debt = int_max(0, unpaid - (is_mana ? caster->mana : caster->grace));
    const int max = int_max(is_mana ? profile->max_mana : profile->max_grace, 1);
    return int_min(100,
                   (is_mana ? profile->spell_failure : profile->prayer_failure) + 100 * debt / max);
}

Shape casting_shape(const Battle *battle, const Casting *casting)
{
    const bool is_potion =
        casting->ability != NONE &&
        ability_at(battle, casting->caster, casting->ability)->kind == ABILITY_POTION;
    return is_potion ? SHAPE_SELF : battle_spell(battle, casting->spell)->shape;
}

int casting_range(const Battle *battle, const Casting *casting)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    if (spell->shape == SHAPE_AROUND) {
        return formula_value(spell->size, casting->potency.level);
    }
    if (spell_strikes(spell) && !formula_is_set(spell->range)) {
        const Profile *profile = battle->creatures[casting->caster].profile;
        return spell->grip == GRIP_MISSILE ? profile->sets[casting_set(battle, casting)].range : 1;
    }
    return formula_value(spell->range, casting->potency.level);
}

int casting_target_limit(const Battle *battle, const Casting *casting)
{
    const Shape shape = casting_shape(battle, casting);
    if (shape == SHAPE_SEVERAL) {
        const Formula size = battle_spell(battle, casting->spell)->size;
        return int_clamp(formula_value(size, casting->potency.level), 1, AIM_TARGETS_MAX);
    }
    return shape == SHAPE_ONE || shape == SHAPE_FALLEN;
}

static Body casters_body(const Battle *battle, const Casting *casting)
{
    return body_moved(battle->creatures[casting->caster].body, casting->from);
}

void casting_aim_at(const Battle *battle, Casting *casting, CreatureId target)
{
    const Body caster = casters_body(battle, casting);
    const Body body = battle->creatures[target].body;
    casting->aim = (Aim){body.at, 1, {target}};
    int least = INT16_MAX;
    FOR_EACH_SQUARE (square, body) {
        const int range = battle_range(battle, caster, body_of_square(square));
        if (range != NONE && range < least) {
            least = range;
            casting->aim.at = square;
        }
    }
}

static Refusal check_range(const Battle *battle, const Casting *casting, Body target)
{
    const int range = battle_range(battle, casters_body(battle, casting), target);
    if (range == NONE) {
        return REFUSED_NO_LINE;
    }
    return range > casting_range(battle, casting) ? REFUSED_OUT_OF_RANGE : ALLOWED;
}

/* Healing reaches the unconscious and the dying; a revival, those whom it names. */
static bool helps_the_fallen(const Spell *spell, Status status)
{
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        if (effect->kind == EFFECT_HEAL
                ? status == STATUS_UNCONSCIOUS || status == STATUS_DYING
                : effect->kind == EFFECT_REVIVE && effect->status == status) {
            return true;
        }
    }
    return false;
}

Refusal casting_check_target(const Battle *battle, const Casting *casting, CreatureId target)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const Creature *caster = &battle->creatures[casting->caster];
    const Creature *victim = &battle->creatures[target];
    if (!creature_stands(victim)) {
        if (!helps_the_fallen(spell, victim->status)) {
            return REFUSED_TARGET_DOWN;
        }
    } else if (spell->shape == SHAPE_FALLEN) {
        return REFUSED_TARGET_STANDS;
    } else if (victim->side != caster->side) {
        const Refusal refusal = attack_check_target(battle, casting->caster, target);
        if (refusal != ALLOWED) {
            return refusal;
        }
    } else if (spell->whom == WHOM_ENEMIES) {
        return REFUSED_FRIEND;
    }
    const Refusal refusal =
        target == casting->caster ? ALLOWED : check_range(battle, casting, victim->body);
    const bool is_bodily = spell->grip != GRIP_NONE || (spell->effects.mask & BODILY_KINDS);
    return refusal == ALLOWED && is_bodily ? manoeuvre_check_target(battle, casting, target)
                                           : refusal;
}

static Refusal check_square(const Battle *battle, const Casting *casting, Shape shape)
{
    const Square at = casting->aim.at;
    if (!ground_is_clear(battle_ground(battle), at) ||
        (shape == SHAPE_POINT && !battle_has_room(battle, casting->caster, at))) {
        return REFUSED_BLOCKED;
    }
    const bool needs_direction = shape == SHAPE_POINT || shape >= SHAPE_BOLT;
    if (needs_direction && body_contains(casters_body(battle, casting), at)) {
        return REFUSED_OWN_SQUARE;
    }
    return check_range(battle, casting, body_of_square(at));
}

static Refusal check_hands(const Battle *battle, const Casting *casting)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    if (spell->grip == GRIP_NONE || casting->ability == NONE) {
        return ALLOWED;
    }
    const Creature *caster = &battle->creatures[casting->caster];
    const Refusal refusal = manoeuvre_check_set(caster, spell, casting->set);
    const bool is_crowded = spell->grip == GRIP_MISSILE &&
                            !caster->profile->sets[casting->set].is_melee &&
                            creature_is_engaged(battle, casting->caster, casting->from);
    return refusal == ALLOWED && is_crowded ? REFUSED_ENGAGED : refusal;
}

Refusal casting_check_aim(const Battle *battle, const Casting *casting)
{
    const Shape shape = casting_shape(battle, casting);
    const Refusal hands = check_hands(battle, casting);
    if (hands != ALLOWED || shape == SHAPE_SELF || shape == SHAPE_AROUND) {
        return hands;
    }
    if (shape >= SHAPE_POINT) {
        return check_square(battle, casting, shape);
    }
    const Aim *aim = &casting->aim;
    if (aim->target_count < 1 || aim->target_count > casting_target_limit(battle, casting)) {
        return REFUSED_MALFORMED;
    }
    Refusal refusal = ALLOWED;
    for (int i = 0; i < aim->target_count && refusal == ALLOWED; i++) {
        bool is_sound = aim->targets[i] >= 0 && aim->targets[i] < battle->creature_count;
        for (int j = 0; j < i; j++) {
            is_sound &= aim->targets[j] != aim->targets[i];
        }
        refusal =
            is_sound ? casting_check_target(battle, casting, aim->targets[i]) : REFUSED_MALFORMED;
    }
    return refusal;
}
