/* The lines for skills and traps. */
#include "battle/narration_words.h"

/* What it sets out to do, and then how a roll that works or fails is told. */
static const struct {
    const char *deed;
    const char *success;
    const char *failure;
} skill_tales[SKILL_COUNT] = {
    [SKILL_PRAYING] = {"prays", NULL, NULL},
    [SKILL_JUMPING] = {"leaps", NULL, NULL},
    [SKILL_HIDE] = {"looks for cover", "slips out of sight", "is seen"},
    [SKILL_STEALING] = {"tries a pocket", "robs", "fails to rob"},
    [SKILL_SINGING] = {"sings", "soothes", "fails to soothe"},
    [SKILL_ORATORY] = {"makes a speech", "wins over", "fails to win over"},
    [SKILL_MEDITATION] = {"meditates", NULL, NULL},
    [SKILL_FIND_TRAPS] = {"searches for traps", NULL, NULL},
    [SKILL_REMOVE_TRAPS] = {"works on a trap", "sees how it is set", "fumbles"},
};

static const Creature *subject(const Teller *teller)
{
    return &teller->battle->creatures[teller->event->who];
}

void tell_skill(const Teller *teller)
{
    const Skill skill = subject(teller)->profile->talents[teller->event->skill_used.talent].skill;
    if (skill_tales[skill].deed != NULL) {
        tell_subject(teller, LINE_DEED);
        tell(teller, PART_PLAIN, "%s", skill_tales[skill].deed);
    }
}

void tell_skill_roll(const Teller *teller)
{
    const Event *event = teller->event;
    const Skill skill = subject(teller)->profile->talents[event->skill_rolled.talent].skill;
    const bool works = event->skill_rolled.roll <= event->skill_rolled.chance;
    if (skill_tales[skill].success == NULL) {
        return;
    }
    tell_subject(teller, LINE_RESULT);
    tell(teller, works ? PART_GOOD : PART_BAD, "%s",
         works ? skill_tales[skill].success : skill_tales[skill].failure);
    if (event->skill_rolled.target != NONE) {
        tell(teller, PART_PLAIN, " ");
        tell_name(teller, event->skill_rolled.target);
    }
    tell_percentile(teller, event->skill_rolled.roll, event->skill_rolled.chance);
}

void tell_robbery(const Teller *teller)
{
    const Event *event = teller->event;
    tell_subject(teller, LINE_RESULT);
    tell(teller, PART_PLAIN, "loses ");
    if (event->kind == EVENT_DISARMED) {
        tell(teller, PART_BAD, "%s", subject(teller)->profile->sets[event->disarmed.set].name);
    } else if (event->robbed.ability == NONE) {
        tell(teller, PART_BAD, "%d gold", event->robbed.coins);
    } else {
        tell(teller, PART_BAD, "%s",
             subject(teller)->profile->abilities[event->robbed.ability].item);
    }
}

void tell_restoration(const Teller *teller)
{
    const int mana = teller->event->restored.mana - subject(teller)->mana;
    const int grace = teller->event->restored.grace - subject(teller)->grace;
    tell_subject(teller, LINE_RESULT);
    tell(teller, PART_PLAIN, "regains ");
    tell(teller, PART_GOOD, "%d %s", mana > 0 ? mana : grace, mana > 0 ? "mana" : "grace");
}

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
