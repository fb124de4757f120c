/* Scenes with moves and pushes in them. Every function fails the test if it cannot do what it is
 * asked. */
#ifndef SUPPORT_MOVES_H
#define SUPPORT_MOVES_H

#include "support/trial.h"

/* As a perk gives it, at TRIAL_LEVEL. */
void give_move(Profile *profile, const char *id, int uses);

/* A dummy that misses only on a 1, with that weapon or, for NULL, its fist. A bow has arrows. */
Profile dummy_with_move(const char *id, const char *weapon);

Profile dummy_of_shape(Footprint footprint);

/* Starts a trial in which the actor, with three blows a turn, could make the move on the victim. */
void trial_stage_move(const Spell *move, Profile victim);

const Spell *random_move(Random *random);

/* Changes a column of the scene's own copy of a row. The text can name no other row. */
void scene_rewrite_spell(const char *id, const char *column, const char *text);
void scene_rewrite_affect(const char *id, const char *column, const char *text);

#define assert_at(who, x, y) check_at(who, x, y, __FILE__, __LINE__)
void check_at(CreatureId who, int x, int y, const char *file, int line);

#endif
