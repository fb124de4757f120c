/* The lines for skills and traps. */
#include "battle/narration_words.h"

void tell_trap(const Teller *teller)
{
    static const char *const verbs[] = {
        [TRAP_FOUND] = "finds", [TRAP_SPRUNG] = "springs", [TRAP_REMOVED] = "removes"};
    const Event *event = teller->event;
    const TrapState state = event->trap.state;
    tell_subject(teller, state == TRAP_REMOVED ? LINE_RESULT : LINE_DEED);
    tell(teller, state == TRAP_SPRUNG ? PART_BAD : PART_GOOD, "%s a trap", verbs[state]);
    tell(teller, PART_PLAIN, " (%s)",
         map_trap_kind(&teller->battle->setup->map, event->trap.trap)->name);
    if (state == TRAP_FOUND) {
        tell_percentile(teller, event->trap.roll, event->trap.chance);
    }
}
