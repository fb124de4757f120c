/* Wounds, healing, falling, and the rolls that ward them off. */
#ifndef RULES_RESOLVE_HARM_H
#define RULES_RESOLVE_HARM_H

#include "rules/defence.h"
#include "rules/resolve/emit.h"

/* Damage on its way to a victim, with its defences already counted. */
typedef struct {
    CreatureId source;
    Dice dice;
    int rolled;
    int dealt;
    int amount;
    Tags tags;
    bool is_large_set;
    Blame blame; /* if it names no means, the source is blamed */
} Wound;

void harm_wound(Referee *referee, CreatureId who, Wound wound);

/* Takes a standing creature off the field. `tags` are those of whatever did it. */
void harm_fell(Referee *referee, CreatureId who, Status status, Tags tags);

/* The same, for what kills outright. */
void harm_slay(Referee *referee, CreatureId who, Status status, Tags tags, Blame blame);

/* The dying lose a hit point, and may die of it. */
void harm_bleed(Referee *referee, CreatureId who);

/* Heals up to `limit` hit points in all. The fallen stop bleeding, but stay down. */
void harm_heal(Referee *referee, CreatureId who, CreatureId source, Dice dice, int amount,
               int limit);

bool harm_roll_save(Referee *referee, CreatureId who, SavingThrow save);

/* Each rolls for one way of escaping a harm, says so if it does, and returns whether it did. */
bool harm_is_stopped(Referee *referee, CreatureId who, const Defences *defences, Tags tags);
bool harm_is_turned_aside(Referee *referee, CreatureId who, const Defences *defences, Tags tags,
                          int level);
bool harm_strikes_image(Referee *referee, CreatureId who);

#endif
