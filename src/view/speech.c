#include "view/speech.h"

#include "game/game.h"
#include "view/looks.h"

#include <string.h>

enum {
    NOTICE_TICKS = 2 * TICKS_PER_SECOND,
    /* A script whose characters say more takes more bytes for each. */
    BYTES_PER_SECOND = 18,
    GRACE_TICKS = TICKS_PER_SECOND / 4,
};

/* NULL unless the event is a trigger with words. */
static const Trigger *trigger_that_speaks(const Replay *replay, int position)
{
    const Event *event = &replay->events[position];
    if (event->kind != EVENT_FIRED) {
        return NULL;
    }
    const Trigger *trigger = &replay->setup->triggers[event->fired.trigger];
    return trigger->say[0] != '\0' ? trigger : NULL;
}

/* After `who` and those with it have come; or `from`, if it finds no room. */
static int position_after_arrival(const Replay *replay, int from, CreatureId who)
{
    const Event *events = replay->events;
    int at = from;
    while (at < replay->event_count &&
           (events[at].kind != EVENT_ARRIVED || events[at].who != who)) {
        if (events[at].kind == EVENT_FIRED || events[at].kind == EVENT_TURN_BEGAN) {
            return from;
        }
        at++;
    }
    if (at == replay->event_count) {
        return from;
    }
    while (at < replay->event_count && events[at].kind == EVENT_ARRIVED) {
        at++;
    }
    return at;
}

Speech speech_of_event(const Replay *replay, const Battle *before, int position)
{
    Speech speech = {.trigger = trigger_that_speaks(replay, position), .opens_at = position + 1};
    if (speech.trigger != NULL) {
        const int trigger = replay->events[position].fired.trigger;
        speech.who = trigger_speaker(before, trigger);
        speech.name = trigger_speaker_name(before, trigger);
        if (speech.who != NONE && creature_is_absent(&before->creatures[speech.who])) {
            speech.opens_at = position_after_arrival(replay, position + 1, speech.who);
        }
    }
    return speech;
}

int speech_next(const Replay *replay, int from, int limit)
{
    for (int at = from; at < limit; at++) {
        if (trigger_that_speaks(replay, at) != NULL) {
            return at + 1;
        }
    }
    return limit;
}

int speech_ticks(const Speech *speech)
{
    return NOTICE_TICKS + (int)strlen(speech->trigger->say) * TICKS_PER_SECOND / BYTES_PER_SECOND;
}

bool speech_can_be_dismissed(const Speech *speech)
{
    return speech->ticks >= GRACE_TICKS;
}

Figure speech_figure(const Speech *speech, const Battle *battle)
{
    if (speech->who != NONE) {
        const Creature *creature = &battle->creatures[speech->who];
        return profile_figure(creature->profile, creature->set);
    }
    return speaker_figure(&speech->trigger->speaker);
}
