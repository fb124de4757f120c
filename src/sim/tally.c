#include "sim/tally.h"

#include <string.h>

Tally tally_harm(Tally *tallies, const Battle *before, const Event *event, Blame blame)
{
    const Creature *victim = &before->creatures[event->who];
    const bool is_friendly =
        blame.culprit != NONE && before->creatures[blame.culprit].side == victim->side;
    Tally deed = {0};
    if (event->kind == EVENT_HURT) {
        tallies[event->who].taken += event->hurt.amount;
        *(is_friendly ? &deed.friendly : &deed.dealt) = event->hurt.amount;
    } else {
        deed.felled = !is_friendly && creature_stands(victim) &&
                      event->status.status != STATUS_STANDING && event->status.status < STATUS_FLED;
    }
    if (blame.culprit != NONE) {
        tallies[blame.culprit].dealt += deed.dealt;
        tallies[blame.culprit].friendly += deed.friendly;
        tallies[blame.culprit].felled += deed.felled;
    }
    return deed;
}

/* Events name nobody for a fall, so it is put down to whoever last struck, hurt or cast. */
static CreatureId culprit_after(const Event *event, CreatureId culprit)
{
    switch (event->kind) {
    case EVENT_ATTACKED:
    case EVENT_SPELL_CAST:
        return event->who;
    case EVENT_HURT:
        return event->hurt.source;
    case EVENT_TRAP:
    case EVENT_TURN_BEGAN:
    case EVENT_TURN_ENDED:
        return NONE;
    default:
        return culprit;
    }
}

static void count_event(Tally *tallies, const Battle *before, const Event *event,
                        CreatureId culprit)
{
    const CreatureId who = event->who;
    if (event->kind == EVENT_ATTACKED) {
        const BlowResult result = event->attacked.result;
        tallies[who].blows++;
        tallies[who].hits += result == BLOW_HIT || result == BLOW_HELPLESS;
    } else if (event->kind == EVENT_SPELL_CAST && who != NONE &&
               event->spell_cast.ability != NONE) {
        tallies[who].spells++;
    } else if (event->kind == EVENT_HEALED && event->healed.source != NONE) {
        tallies[event->healed.source].healed += event->healed.amount;
    } else if (event->kind == EVENT_HURT || event->kind == EVENT_STATUS) {
        tally_harm(tallies, before, event, (Blame){.culprit = culprit});
    }
}

void tally_events(const Setup *setup, const Event *events, int count,
                  Tally tallies[static CREATURES_MAX])
{
    memset(tallies, 0, CREATURES_MAX * sizeof *tallies);
    Battle battle;
    battle_open(&battle, setup);
    CreatureId culprit = NONE;
    for (int i = 0; i < count; i++) {
        culprit = culprit_after(&events[i], culprit);
        count_event(tallies, &battle, &events[i], culprit);
        battle_apply(&battle, &events[i]);
    }
}
