/* What reason.c, on places, shares with reason_deeds.c, on blows and spells. */
#ifndef REVIEW_REASONER_H
#define REVIEW_REASONER_H

#include "review/reason.h"
#include "review/upshot.h"

typedef struct {
    const Battle *battle;
    Upshot upshot;
    Reason reason;
} Reasoner;

#define TELL(reasoner, ...)                                                                        \
    text_append((reasoner)->reason.text, sizeof(reasoner)->reason.text, __VA_ARGS__)

static inline CreatureName reasoner_name(const Reasoner *reasoner, CreatureId who)
{
    return setup_name(reasoner->battle->setup, who);
}

static inline const char *foe_or_foes(int count)
{
    return count == 1 ? "foe" : "foes";
}

/* "six times in ten", "for certain". */
const char *reason_how_often(double chance);

/* Each begins the sentence, and leaves it open. */
void reason_tell_attack(Reasoner *reasoner);
void reason_tell_casting(Reasoner *reasoner);

#endif
