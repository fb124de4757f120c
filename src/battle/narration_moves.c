/* The lines for pushes and moves. */
#include "battle/narration_words.h"

/* Whoever is in the way. */
static CreatureId blocker(const Teller *teller)
{
    const Body body = teller->battle->creatures[teller->event->who].body;
    const Body ahead = body_moved(body, square_step(body.at, teller->event->pushed.way));
    FOR_EACH_SQUARE (square, ahead) {
        const CreatureId other = battle_occupant(teller->battle, square);
        if (other != NONE && other != teller->event->who) {
            return other;
        }
    }
    return NONE;
}

/* A push gets one line at its first square, and another if it is stopped short. */
void tell_push(const Teller *teller)
{
    const Event *event = teller->event;
    if (event->pushed.is_blocked) {
        const CreatureId other = blocker(teller);
        tell_subject(teller, LINE_RESULT);
        tell(teller, PART_PLAIN, "%s", other == NONE ? "is brought up short" : "crashes into ");
        if (other != NONE) {
            tell_name(teller, other);
        }
    } else if (event->pushed.step == 1) {
        tell_subject(teller, LINE_RESULT);
        tell(teller, PART_PLAIN, "is ");
        tell(teller, PART_BAD, "%s", event->pushed.is_pull ? "pulled in" : "pushed back");
    }
}

void tell_swap(const Teller *teller)
{
    tell_subject(teller, LINE_RESULT);
    tell(teller, PART_PLAIN, "trades places with ");
    tell_name(teller, teller->event->swapped.target);
}

void tell_interception(const Teller *teller)
{
    tell_subject(teller, LINE_DEED);
    tell(teller, PART_GOOD, "steps in");
    tell(teller, PART_PLAIN, " for ");
    tell_name(teller, teller->event->intercepted.target);
}
