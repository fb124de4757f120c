#include "ai/tactical/survey.h"

#include <string.h>

enum {
    LEAST_THREAT = 50,
    MOST_THREAT = 1000000,
    /* In hit points: what a spell that fells or disables outright is taken to be like. */
    DEADLY_SPELL = 30,
    LESSER_SPELL = 8,
    /* The share of an adjacent foe's blows that a place is blamed for. */
    ADJACENT_PERCENT = 12,
    HAZARDS_MAX = 16,
    RANK_SCALE = 256,
};

_Static_assert(CREATURES_MAX <= (int)RANK_SCALE, "a rank must hold any id");

/* The damage that a spell is likely to do, or the like of it, in hundredths. */
static int spell_menace(const Battle *battle, const Spell *spell, Potency potency)
{
    if (spell->whom == WHOM_ALLIES) {
        return LESSER_SPELL * HUNDRED / 2;
    }
    const Effect *effect = &spell->effects.list[0];
    int menace = LESSER_SPELL * HUNDRED;
    if (effect->kind == EFFECT_DAMAGE) {
        menace = dice_mean_doubled(formula_dice(effect->amount, potency)) * HUNDRED / 2;
    } else if (effect->kind == EFFECT_KILL ||
               (effect->kind == EFFECT_GRANT &&
                (battle_affect(battle, effect->affect.index)->states &
                 (STATE_HELPLESS | STATE_CHARMED | STATE_AFRAID)))) {
        menace = DEADLY_SPELL * HUNDRED;
    }
    if (spell->save != SAVE_NONE) {
        menace = spell->save_halves ? menace * 3 / 4 : menace / 2;
    }
    return spell->shape >= SHAPE_BURST || spell->shape == SHAPE_SEVERAL ? menace * 3 / 2 : menace;
}

#define TRAIT_KINDS                                                                                \
    (mask_of_kind(EFFECT_CAST) | mask_of_kind(EFFECT_RAY) | mask_of_kind(EFFECT_IMBUE))

/* Adds what its traits do on a hit, and of their own accord. */
static void weigh_traits(Survey *survey, CreatureId who, int hit_percent, Tags *tags)
{
    const Battle *battle = survey->mind->battle;
    const Creature *creature = &battle->creatures[who];
    Threat *threat = &survey->threats[who];
    Modifiers powers;
    modifiers_gather(&powers, battle, who, TRAIT_KINDS);
    for (int i = 0; i < powers.count; i++) {
        const Effect *effect = powers.list[i].effect;
        const Spell *spell = battle_spell(battle, effect->spell.index);
        const Potency potency = {ITEM_CASTER_LEVEL, creature->profile->max_hp, 0};
        int percent = effect->chance > 0 ? effect->chance : HUNDRED;
        percent =
            effect->moment == MOMENT_HIT || effect->kind == EFFECT_IMBUE ? hit_percent : percent;
        const bool is_seldom =
            effect->when != 0 || effect->moment == MOMENT_MISSED || effect->moment == MOMENT_SLEW;
        percent /= is_seldom ? 3 : 1;
        threat->melee += (int32_t)percent_of(spell_menace(battle, spell, potency), percent);
        *tags |= spell_tags(spell);
    }
}

/* What a creature's weapons can do. Those of a kind are listed together and mostly armed alike, so
 * this is kept from one to the next. */
typedef struct {
    const Profile *profile;
    int pace;
    unsigned sets;   /* a bit for each that is at hand */
    bool can_differ; /* it has a set that comes and goes */
    int melee;
    int missile;
    int melee_percent;
    Tags tags;
} Arms;

static void weigh_arms(Arms *arms, const Creature *creature)
{
    const Profile *profile = creature->profile;
    const bool is_like = arms->profile == profile && arms->pace == creature->pace;
    if (is_like && !arms->can_differ) {
        return;
    }
    unsigned sets = 0;
    for (int i = 0; i < profile->set_count; i++) {
        sets |= (unsigned)weapon_set_is_at_hand(creature, i) << i;
    }
    if (is_like && arms->sets == sets) {
        return;
    }
    *arms = (Arms){.profile = profile,
                   .pace = creature->pace,
                   .sets = sets,
                   .can_differ = sets + 1 != 1U << profile->set_count};
    for (; sets != 0; sets &= sets - 1) {
        const WeaponSet *set = &profile->sets[__builtin_ctz(sets)];
        const int percent = HUNDRED / D20 * hitting_faces(set->thac0, TYPICAL_AC);
        const int second = set->is_melee ? 2 * profile->second_attacks : 0;
        const Worth doubled = (Worth)set->rate * dice_mean_doubled(set->small_dice) +
                              (Worth)second * dice_mean_doubled(profile->second_damage);
        const Worth damage = doubled * percent * creature->pace / USUAL_PACE / 4;
        int *best = set->is_melee ? &arms->melee : &arms->missile;
        *best = (int)(damage > MOST_THREAT ? MOST_THREAT : int_max(*best, (int)damage));
        arms->melee_percent = set->is_melee ? percent : arms->melee_percent;
        arms->can_differ |= set->is_conjured || set->range > 1;
        arms->tags |= set->tags | (set->is_melee ? 0U : TAG_MISSILE | TAG_PLAIN);
    }
    arms->melee += profile->backstab > 0 ? arms->melee / 2 : 0;
}

static void weigh_weapons(Survey *survey, CreatureId who, Arms *arms, Tags *tags)
{
    const Creature *creature = &survey->mind->battle->creatures[who];
    Threat *threat = &survey->threats[who];
    weigh_arms(arms, creature);
    threat->melee = arms->melee;
    *tags |= arms->tags;
    if (creature->mask & TRAIT_KINDS) {
        weigh_traits(survey, who, arms->melee_percent, tags);
    }
    threat->weapon = int_max(threat->melee, arms->missile);
}

static void weigh_magic(Survey *survey, CreatureId who, Tags *tags)
{
    const Battle *battle = survey->mind->battle;
    const Creature *creature = &battle->creatures[who];
    const Profile *profile = creature->profile;
    Threat *threat = &survey->threats[who];
    for (int i = 0; i < profile->ability_count && !creature_is(creature, STATE_WITLESS); i++) {
        const Spell *spell = battle_spell(battle, profile->abilities[i].spell.index);
        /* A move is much like a blow, and no wound keeps it from being made. */
        if (spell->grip == GRIP_NONE && !spell_strikes(spell) &&
            ability_check_cost(battle, who, i) == ALLOWED) {
            const Potency potency = ability_potency(profile, i);
            threat->magic = int_max(threat->magic, spell_menace(battle, spell, potency));
            *tags |= spell->whom == WHOM_ALLIES ? 0 : spell_tags(spell);
        }
    }
}

/* A foe's rank is its gap and its id in one number. The spare place takes whoever is crowded out.
 */
static void note_foe(Survey *survey, CreatureId foe, int ranks[static FOES_WEIGHED_MAX + 1])
{
    const int gap = body_gap(survey->mind->self->body, survey->mind->battle->creatures[foe].body);
    const int rank = gap * RANK_SCALE + foe;
    int place = survey->foe_count;
    for (; place > 0 && ranks[place - 1] > rank; place--) {
        ranks[place] = ranks[place - 1];
    }
    ranks[place] = rank;
    survey->foe_count = int_min(survey->foe_count + 1, FOES_WEIGHED_MAX);
}

/* To fell a summoner is to be rid of those that it has called, for the time that they had left. */
static void weigh_masters(Survey *survey)
{
    const Battle *battle = survey->mind->battle;
    for (int who = battle->creature_count - 1; who >= 0; who--) {
        const Creature *creature = &battle->creatures[who];
        if (creature->master != NONE && creature_stands(creature)) {
            int32_t *total = &survey->threats[creature->master].total;
            *total = int_min(*total + survey->threats[who].total / 2, MOST_THREAT);
        }
    }
}

static int32_t menace_in_melee(const Survey *survey, CreatureId foe)
{
    return creature_is(&survey->mind->battle->creatures[foe], STATE_HELPLESS)
               ? 0
               : int_min(survey->threats[foe].melee, MOST_THREAT);
}

static void chart_front(Survey *survey)
{
    const Mind *mind = survey->mind;
    Front *front = memset(&survey->front, 0, sizeof survey->front);
    for (int i = 0; i < survey->foe_count; i++) {
        const Creature *foe = &mind->battle->creatures[survey->foes[i]];
        const Body anchors = body_anchors_over(mind->self->body, foe->body);
        front->left[i] = anchors.at.x;
        front->right[i] = (int16_t)(anchors.at.x + anchors.width - 1);
        front->top[i] = anchors.at.y;
        front->bottom[i] = (int16_t)(anchors.at.y + anchors.height - 1);
        front->reach[i] = (int16_t)creature_reach(foe);
        front->melee[i] = menace_in_melee(survey, survey->foes[i]);
    }
}

void survey_take(Survey *survey, Mind *mind)
{
    const Battle *battle = mind->battle;
    survey->mind = mind;
    survey->is_impatient = battle->round - battle->stirred_round > PATIENCE_ROUNDS;
    survey->foe_count = 0;
    survey->foe_tags = 0;
    survey->has_guards = false;
    survey->minds_footing = false;
    int ranks[FOES_WEIGHED_MAX + 1];
    Arms arms = {0};
    for (int other = 0; other < battle->creature_count; other++) {
        const CreatureId who = (CreatureId)other;
        const Creature *creature = &battle->creatures[who];
        Threat *threat = &survey->threats[who];
        *threat = (Threat){.total = LEAST_THREAT};
        if (!creature_stands(creature) && !creature->profile->is_hero) {
            continue;
        }
        Tags tags = 0;
        weigh_weapons(survey, who, &arms, &tags);
        weigh_magic(survey, who, &tags);
        threat->total =
            int_clamp(int_max(threat->weapon, threat->magic), LEAST_THREAT, MOST_THREAT);
        survey->has_guards |= creature->is_guarding && mind_is_foe(mind, creature);
        /* The pacified are let be, unless they may be what is holding the battle up. */
        if (mind_is_foe(mind, creature) &&
            (!creature_is(creature, STATE_PACIFIED) || survey->is_impatient)) {
            survey->foe_tags |= tags;
            note_foe(survey, who, ranks);
        }
    }
    for (int i = 0; i < survey->foe_count; i++) {
        survey->foes[i] = (CreatureId)((unsigned)ranks[i] % RANK_SCALE);
    }
    chart_front(survey);
    if (battle->setup->has_summoned) {
        weigh_masters(survey);
    }
}

/* One who is running, or out of the fight for a while, matters less just now. Hurting the pacified
 * only brings them back. */
static Worth standing_worth(const Survey *survey, CreatureId who)
{
    const Creature *creature = &survey->mind->battle->creatures[who];
    const Worth threat = survey->threats[who].total;
    if (creature_is(creature, STATE_PACIFIED)) {
        return survey->is_impatient ? threat / 10 : -threat;
    }
    if (creature_is_fleeing(creature) || creature_is(creature, STATE_CHARMED)) {
        return threat / 3;
    }
    return creature_is(creature, STATE_HELPLESS | STATE_IDLE) ? threat * 2 / 3 : threat;
}

Worth survey_harm(const Survey *survey, CreatureId who, Worth damage, int fell_percent)
{
    const Creature *creature = &survey->mind->battle->creatures[who];
    const Worth hp = (Worth)int_max(creature->hp, 1) * HUNDRED;
    const Worth worth = standing_worth(survey, who);
    /* Most of the worth comes with the hit points, and the rest with the last of them. */
    return worth * (damage < hp ? damage : hp) / hp * 3 / 4 + percent_of(worth, fell_percent) / 4;
}

Worth survey_interruption(const Survey *survey, CreatureId who)
{
    const Creature *creature = &survey->mind->battle->creatures[who];
    const Threat *threat = &survey->threats[who];
    if (creature_is(creature, STATE_STEADY)) {
        return 0;
    }
    if (creature->casting != NONE) {
        return int_max(threat->magic, DEADLY_SPELL * HUNDRED / 2) / 2;
    }
    const bool will_cast = creature->initiative > 0 && !creature->was_hurt &&
                           !creature_is(creature, STATE_HELPLESS | STATE_IDLE);
    return will_cast ? int_max(threat->magic - threat->weapon, 0) / HORIZON_ROUNDS : 0;
}

Worth survey_rescue(const Survey *survey, CreatureId who)
{
    enum {
        LAST_MOMENT_HP = -8
    };
    const bool is_urgent = survey->mind->battle->creatures[who].hp <= LAST_MOMENT_HP;
    return 1 + survey->threats[who].total / (is_urgent ? 4 : 50);
}

/* Trolls get up again unless the last blow burns. */
static bool rises_from(const Battle *battle, CreatureId who, Tags tags)
{
    if (!(battle->creatures[who].mask & mask_of_moment(MOMENT_FELLED))) {
        return false;
    }
    Modifiers grants;
    modifiers_gather(&grants, battle, who, mask_of_kind(EFFECT_GRANT));
    bool rises = false;
    for (int i = 0; i < grants.count; i++) {
        const Effect *effect = grants.list[i].effect;
        rises |= effect->moment == MOMENT_FELLED && effect_matches(effect, tags);
    }
    return rises;
}

Prognosis strike_prognosis(const Battle *battle, const Strike *strike)
{
    const CreatureId target = strike->attack.target;
    Prognosis prognosis = {.hit = strike_faces(strike) * HUNDRED / D20,
                           .is_deadly = strike->is_helpless || strike->is_slaying,
                           .is_ranged = strike->is_ranged,
                           .tags = strike->routines[0].tags};
    if (prognosis.is_deadly) {
        return prognosis;
    }
    Defences defences;
    defences_of(&defences, battle, target);
    int all_miss = HUNDRED;
    int lands = prognosis.hit;
    if (creature_is(&battle->creatures[target], STATE_MIRRORED)) {
        lands = lands * (HUNDRED - image_chance(creature_images(battle, target))) / HUNDRED;
    }
    lands = lands * defences_pass_percent(&defences, prognosis.tags, 0) / HUNDRED;
    for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
        const Blows *blows = &strike->routines[routine];
        const int high = blows->count > 0 ? strike_most(&defences, strike, routine) : 0;
        if (high > 0) {
            const int low = strike_least(&defences, strike, routine);
            prognosis.damage += (Worth)blows->count * lands * (low + high) / 2;
            prognosis.most += blows->count * high;
            for (int i = 0; i < blows->count; i++) {
                all_miss = all_miss * (HUNDRED - lands) / HUNDRED;
            }
        }
    }
    prognosis.any_hit = HUNDRED - all_miss;
    return prognosis;
}

/* Given a hit, damage is taken to be spread evenly round its mean. */
static int felling_percent(const Prognosis *prognosis, int hp)
{
    if (hp > prognosis->most) {
        return 0;
    }
    const int typical = (int)(prognosis->damage / prognosis->any_hit);
    return int_clamp(HUNDRED - HUNDRED * (hp - 1) / (2 * typical + 1), 0, HUNDRED) *
           prognosis->any_hit / HUNDRED;
}

Worth survey_prognosis(const Survey *survey, const Prognosis *prognosis, const Attack *attack,
                       int *leaves)
{
    const Battle *battle = survey->mind->battle;
    const Creature *target = &battle->creatures[attack->target];
    const Worth damage = prognosis->damage;
    const int hit = prognosis->hit;
    *leaves = 0;
    if (prognosis->is_deadly) {
        return survey_harm(survey, attack->target, (Worth)target->hp * hit, hit);
    }
    if (damage == 0 || prognosis->any_hit == 0) {
        return 0;
    }
    const int fells = felling_percent(prognosis, target->hp);
    *leaves = prognosis->any_hit - fells;
    const Worth lost_to_overkill = (Worth)target->hp * prognosis->any_hit;
    Worth worth = survey_harm(survey, attack->target,
                              damage < lost_to_overkill ? damage : lost_to_overkill, fells);
    worth = rises_from(battle, attack->target, prognosis->tags) ? worth * 9 / 10 : worth;
    worth += percent_of(survey_interruption(survey, attack->target), prognosis->any_hit);
    if (!prognosis->is_ranged) {
        if (battle->creatures[attack->attacker].mask & mask_of_moment(MOMENT_HIT)) {
            worth +=
                percent_of(survey_harm(survey, attack->target, (Worth)target->hp * 25, 25), hit);
        }
        if (target->mask & mask_of_kind(EFFECT_BACKLASH)) {
            worth -= survey_harm(survey, attack->attacker, damage, 0) / 2;
        }
    }
    return worth > 0 ? worth : 1;
}

Worth survey_strike(const Survey *survey, const Strike *strike, int *leaves)
{
    const Prognosis prognosis = strike_prognosis(survey->mind->battle, strike);
    return survey_prognosis(survey, &prognosis, &strike->attack, leaves);
}

Worth survey_attack(const Survey *survey, Attack attack)
{
    const Strike strike = strike_plan(survey->mind->battle, attack);
    int leaves = 0;
    return survey_strike(survey, &strike, &leaves);
}

static int16_t narrow_max(int16_t a, int16_t b)
{
    return (int16_t)(a > b ? a : b);
}

static int16_t gap_outside(int16_t at, int16_t low, int16_t high)
{
    return narrow_max(narrow_max((int16_t)(low - at), (int16_t)(at - high)), 0);
}

/* In per cent of their threats. One who is adjacent will likely strike it; one further off has
 * others to choose from. All is in 16 bits and without branches, to suit vector instructions. */
static int32_t blows_of_front(const Front *front, int count, Square at)
{
    int32_t blows = 0;
    for (int i = 0; i < count; i++) {
        const int16_t dx = gap_outside(at.x, front->left[i], front->right[i]);
        const int16_t dy = gap_outside(at.y, front->top[i], front->bottom[i]);
        const int16_t longer = narrow_max(dx, dy);
        const int16_t gap = (int16_t)(longer + (uint16_t)(dx + dy - longer) / 2);
        const int16_t reach = front->reach[i];
        const int16_t thrice = (int16_t)(3 * gap);
        const int16_t afar = (int16_t)((thrice < reach) + (thrice < (int16_t)(2 * reach)) +
                                       (gap < reach) + (gap <= reach));
        blows += front->melee[i] * narrow_max(afar, (int16_t)((gap <= 1) * ADJACENT_PERCENT));
    }
    return blows;
}

Worth survey_exposure(const Survey *survey, Square at)
{
    const int count = survey->foe_count;
    const int32_t blows =
        count == 1 ? blows_of_front(&survey->front, 1, at)
                   : blows_of_front(&survey->front, (count + FRONT_STRIDE - 1) & -FRONT_STRIDE, at);
    return survey_harm(survey, survey->mind->who, blows / HUNDRED, 0);
}

Worth survey_exposure_beside(const Survey *survey, CreatureId foe)
{
    const Worth damage = percent_of(menace_in_melee(survey, foe), ADJACENT_PERCENT);
    return survey_harm(survey, survey->mind->who, damage, 0);
}

Worth survey_blow_risk(const Survey *survey, CreatureId attacker, Occasion occasion)
{
    const Creature *foe = &survey->mind->battle->creatures[attacker];
    const Worth blow = survey_attack(
        survey, (Attack){attacker, survey->mind->who, foe->body.at, foe->set, occasion});
    /* A monster who has yet to act only spends its turn sooner, and a guard will strike somebody.
     */
    return (foe->initiative > 0 && !creature_reacts_freely(foe)) || occasion == OCCASION_GUARD
               ? blow / 2
               : blow;
}

Worth survey_path_risk(const Survey *survey, const Command *path)
{
    const Mind *mind = survey->mind;
    Hazard hazards[HAZARDS_MAX];
    const int count = move_hazards(mind->battle, mind->who, path, hazards, HAZARDS_MAX);
    Worth risk = 0;
    for (int i = 0; i < count; i++) {
        if (hazards[i].terrain != NONE && survey->minds_footing) {
            risk += survey->ground_costs[hazards[i].terrain];
            continue;
        }
        risk += hazards[i].attacker == NONE
                    ? survey->threats[mind->who].total / 2
                    : survey_blow_risk(survey, hazards[i].attacker, hazards[i].occasion);
    }
    return risk;
}
