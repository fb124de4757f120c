/* What the files that narrate share: a line being written, and the ways to add to it. */
#ifndef BATTLE_NARRATION_WORDS_H
#define BATTLE_NARRATION_WORDS_H

#include "battle/narration.h"

typedef struct {
    const Battle *battle; /* before the event */
    const Event *event;
    bool is_full;
    Narration *line;
} Teller;

void tell(const Teller *teller, PartRole role, const char *format, ...) PRINTF_LIKE(3, 4);
void tell_name(const Teller *teller, CreatureId who);

/* Starts a line with the name of the creature that the event is about, and a space. */
void tell_subject(const Teller *teller, LineRank rank);

/* The events that have dice in them. */
void tell_initiative(const Teller *teller);
void tell_attack(const Teller *teller);
void tell_hurt(const Teller *teller);
void tell_healing(const Teller *teller);
void tell_save(const Teller *teller);
void tell_ward(const Teller *teller);

/* ": rolls 34 against 60%". */
void tell_percentile(const Teller *teller, int roll, int chance);

/* The events of pushes and moves. */
void tell_push(const Teller *teller);
void tell_swap(const Teller *teller);
void tell_interception(const Teller *teller);

/* The events of summoning. */
void tell_summoning(const Teller *teller);
void tell_no_answer(const Teller *teller);
void tell_departure(const Teller *teller);

/* The events of triggers. */
void tell_speech(const Teller *teller);
void tell_arrival(const Teller *teller);
void tell_field_spell(const Teller *teller);
void tell_dislodging(const Teller *teller);

/* The events of the ground. */
void tell_use(const Teller *teller);
void tell_kindling(const Teller *teller);
void tell_burst(const Teller *teller);
void tell_ground_strike(const Teller *teller);

/* The events of skills and traps. */
void tell_trap(const Teller *teller);
void tell_skill(const Teller *teller);
void tell_skill_roll(const Teller *teller);
void tell_robbery(const Teller *teller);
void tell_restoration(const Teller *teller);

#endif
