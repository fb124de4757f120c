#include "screens/common/tally.h"

#include <string.h>

static bool are_foes(const Battle *battle, CreatureId a, CreatureId b)
{
    return a != NONE && battle->creatures[a].side != battle->creatures[b].side;
}

/* `culprit` is whoever last struck, hurt or cast: a fall is put down to it. */
static void count_event(const Battle *before, const Event *event, CreatureId *culprit,
                        Tally *tallies)
{
    const CreatureId who = event->who;
    if (event->kind == EVENT_ATTACKED) {
        const BlowResult result = event->attacked.result;
        tallies[who].blows++;
        tallies[who].hits += result == BLOW_HIT || result == BLOW_HELPLESS;
        *culprit = who;
    } else if (event->kind == EVENT_SPELL_CAST) {
        if (who != NONE) {
            tallies[who].spells += event->spell_cast.ability != NONE;
        }
        *culprit = who;
    } else if (event->kind == EVENT_HURT) {
        tallies[who].taken += event->hurt.amount;
        *culprit = event->hurt.source;
        if (are_foes(before, *culprit, who)) {
            tallies[*culprit].dealt += event->hurt.amount;
        }
    } else if (event->kind == EVENT_HEALED && event->healed.source != NONE) {
        tallies[event->healed.source].healed += event->healed.amount;
    } else if (event->kind == EVENT_STATUS && creature_stands(&before->creatures[who]) &&
               event->status.status < STATUS_FLED && are_foes(before, *culprit, who)) {
        tallies[*culprit].felled++;
    } else if (event->kind == EVENT_TURN_BEGAN || event->kind == EVENT_TURN_ENDED) {
        *culprit = NONE;
    }
}

void tally_replay(const Replay *replay, Tally tallies[static CREATURES_MAX])
{
    memset(tallies, 0, CREATURES_MAX * sizeof *tallies);
    Battle battle;
    battle_open(&battle, replay->setup);
    CreatureId culprit = NONE;
    for (int i = 0; i < replay->event_count; i++) {
        count_event(&battle, &replay->events[i], &culprit, tallies);
        battle_apply(&battle, &replay->events[i]);
    }
}
