/* What `damage` is asked: a weapon, a spell or a monster's attack, against a monster or a hero. */
#ifndef CLI_DAMAGE_QUESTION_H
#define CLI_DAMAGE_QUESTION_H

#include "cli/commands.h"

typedef struct {
    const Item *weapon;     /* in anyone's hands; otherwise `actor` acts */
    const Monster *monster; /* the actor, if it is one */
    Profile actor;
    int set;     /* of the actor's */
    int ability; /* likewise; NONE for a blow */

    Strength strength;
    const HeroClass *hero_class; /* of the wielder or the caster, or NULL */
    int level;

    Profile target;
    char target_name[2 * NAME_SIZE];
} DamageQuestion;

/* It has told the user why, unless it returns CLI_DONE. */
CliStatus damage_question_read(const Call *call, DamageQuestion *question);

#endif
