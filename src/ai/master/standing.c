#include "ai/master/standing.h"

#include "ai/tactical/survey.h"

enum {
    /* What is left of a creature's strength at its last hit point, in per cent. */
    LAST_GASP = 40,
    /* What hangs on a save that only halves damage, against one that stops a spell. */
    HALVING_SAVE_PERCENT = 30,
    /* Luck is summed in this many parts of a strength. */
    PARTS = 2 * D20 * HUNDRED,
};

static int32_t square_root(int64_t square)
{
    int64_t root = square;
    for (int64_t next = (root + 1) / 2; next < root; next = (root + square / root) / 2) {
        root = next;
    }
    return (int32_t)root;
}

void scales_set(Scales *scales, const Battle *battle, Side side)
{
    /* A threat is the same whoever looks. */
    Mind mind = {.battle = battle, .self = battle->creatures};
    Survey survey;
    survey_take(&survey, &mind);
    scales->side = side;
    scales->all = 1;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        /* The root of what it deals times what it can take is what adds up over a side. */
        scales->strengths[who] =
            square_root((int64_t)survey.threats[who].total * creature->profile->max_hp);
        scales->all += creature_stands(creature) ? scales->strengths[who] : 0;
    }
}

typedef struct {
    int64_t own;
    int64_t other;
} Balance;

static Balance weigh(const Scales *scales, const Battle *battle)
{
    Balance balance = {0, 0};
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (!creature_stands(creature) || creature_is(creature, STATE_PACIFIED)) {
            continue;
        }
        int percent = LAST_GASP + (HUNDRED - LAST_GASP) * creature->hp / creature->profile->max_hp;
        if (creature_is(creature, STATE_HELPLESS) || creature_is_fleeing(creature)) {
            percent /= 3;
        }
        *(creature->side == scales->side ? &balance.own : &balance.other) +=
            percent_of(scales->strengths[who], percent);
    }
    return balance;
}

int scales_lead(const Scales *scales, const Battle *battle)
{
    const Balance balance = weigh(scales, battle);
    return (int)((balance.own - balance.other) * 2 * CERTAINTY / scales->all);
}

int scales_guess(const Scales *scales, const Battle *battle)
{
    const Balance balance = weigh(scales, battle);
    /* A side half as strong again is all but sure. */
    const int64_t edge =
        (balance.own - balance.other) * 5 * CERTAINTY / 2 / (balance.own + balance.other + 1);
    return int_clamp(CERTAINTY / 2 + (int)edge, 0, CERTAINTY);
}

/* The creature has lost `parts` / PARTS hit points more than it might have expected. */
static void count_loss(Luck *luck, const Battle *battle, CreatureId who, int64_t parts)
{
    const Creature *creature = &battle->creatures[who];
    const int64_t loss = parts * luck->scales->strengths[who] / creature->profile->max_hp;
    luck->sum += creature->side == luck->scales->side ? -loss : loss;
}

static void hear_blow(Luck *luck, const Battle *battle, const Event *event)
{
    const Creature *attacker = &battle->creatures[event->who];
    const Creature *target = &battle->creatures[event->attacked.target];
    const int faces =
        hitting_faces(event->attacked.thac0 - event->attacked.bonus - event->attacked.range_bonus,
                      event->attacked.ac);
    const Dice dice = event->attacked.routine > 0
                          ? attacker->profile->second_damage
                          : weapon_dice_against(creature_weapon(attacker), target->profile);
    const int64_t doubled = int_clamp(dice_mean_doubled(dice), 0, 2 * target->hp);
    count_loss(luck, battle, event->attacked.target,
               (D20 * (event->attacked.result == BLOW_HIT) - faces) * doubled * HUNDRED);
}

/* A roll that was likely to fell its victim anyway counts for nothing. */
static void hear_damage(Luck *luck, const Battle *battle, const Event *event)
{
    const Dice dice = event->hurt.dice;
    const int doubled = dice_mean_doubled(dice);
    if (event->hurt.amount > 0 && event->hurt.rolled >= dice_min(dice) &&
        event->hurt.rolled <= dice_max(dice) && doubled < 2 * battle->creatures[event->who].hp) {
        count_loss(luck, battle, event->who,
                   (int64_t)(2 * event->hurt.rolled - doubled) * (PARTS / 2));
    }
}

static void hear_save(Luck *luck, const Battle *battle, const Event *event)
{
    const int faces = save_faces(
        (SavingThrow){.bonus = event->save_rolled.bonus, .needed = event->save_rolled.needed});
    const bool halves = luck->spell != NONE && battle_spell(battle, luck->spell)->save_halves;
    count_loss(luck, battle, event->who,
               (int64_t)(faces - D20 * event->save_rolled.saved) * 2 *
                   (halves ? HALVING_SAVE_PERCENT : HUNDRED) * battle->creatures[event->who].hp);
}

void luck_hear(void *context, const Battle *before, const Event *event)
{
    Luck *luck = context;
    if (event->kind == EVENT_ATTACKED && event->attacked.roll > 0 && event->attacked.can_hurt) {
        hear_blow(luck, before, event);
    } else if (event->kind == EVENT_HURT) {
        hear_damage(luck, before, event);
    } else if (event->kind == EVENT_SAVE_ROLLED) {
        hear_save(luck, before, event);
    } else if (event->kind == EVENT_SPELL_CAST) {
        luck->spell = event->spell_cast.spell;
    }
}

int luck_total(const Luck *luck)
{
    return (int)(luck->sum * 2 * CERTAINTY / PARTS / luck->scales->all);
}
