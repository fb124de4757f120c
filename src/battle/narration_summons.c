#include "battle/narration_words.h"

const char *answer_reason(Answer why)
{
    static const char *const reasons[] = {
        [ANSWER_COMES] = "",
        [ANSWER_NO_ROOM] = "there is no room",
        [ANSWER_TOO_MANY] = "the battle can hold no more of them",
        [ANSWER_TOO_DEEP] = "the call has been passed on too often",
        [ANSWER_NO_HOLD] = "none obeys one who is charmed or pacified",
    };
    return reasons[why];
}

void tell_summoning(const Teller *teller)
{
    const CreatureId summoner = teller->event->summoned.summoner;
    const bool stands = creature_stands(&teller->battle->creatures[summoner]);
    tell_subject(teller, LINE_RESULT);
    tell(teller, PART_PLAIN, "%s", stands ? "answers the call of " : "takes the place of ");
    tell_name(teller, summoner);
}

void tell_no_answer(const Teller *teller)
{
    tell_subject(teller, LINE_RESULT);
    tell(teller, PART_BAD, "calls in vain");
    tell(teller, PART_PLAIN, ": %s", answer_reason(teller->event->unanswered.why));
}

void tell_departure(const Teller *teller)
{
    static const char *const words[] = {
        [DEPARTURE_ENDED] = "fades away",
        [DEPARTURE_FELL] = "leaves nothing behind",
        [DEPARTURE_MASTERLESS] = "fades away, with nobody to hold it here",
        [DEPARTURE_TURNED] = "slips its bond, and is gone",
        [DEPARTURE_REPLACED] = "is dismissed",
    };
    const Departure why = teller->event->departed.why;
    if (why != DEPARTURE_FELL || teller->is_full) {
        tell_subject(teller, LINE_RESULT);
        tell(teller, PART_PLAIN, "%s", words[why]);
    }
}
