/* Stages a battle in a few lines. There is one scene at a time: choosing a field discards the last.
 * Every function fails the test if it cannot do what it is asked.
 *
 *     scene_field();
 *     const CreatureId troll = scene_put_monster("troll", SIDE_FIRST, 5, 5);
 *     const CreatureId dummy = scene_put(scene_dummy(), SIDE_SECOND, 6, 5);
 *     FOR_SEEDS (100) {
 *         assert_int_equal(scene_attack(troll, dummy), ALLOWED);
 *         assert_int_equal(scene_count(EVENT_ATTACKED, troll), 3);
 *     }
 */
#ifndef SUPPORT_SCENE_H
#define SUPPORT_SCENE_H

#include "battle/outfit.h"
#include "rules/referee.h"
#include "support/check.h"
#include "support/content.h"

enum {
    SCENE_WIDTH = 40,
    SCENE_HEIGHT = 24,
    DUMMY_HP = 1000,
    SCENE_INITIATIVE = 10, /* of the creature that is given a turn */
    ANYONE = -2,
};

/* The tables from now on, which the caller keeps; NULL for the game's own. */
void scene_use(const Catalogue *catalogue);

/* The field. Morale is off until a test sets scene_setup()->terms. */
void scene_field(void);            /* open ground, outdoors */
void scene_rows(const char *rows); /* indoors; terrain glyphs, with a space between rows */
void scene_map(const char *id);
void scene_trap(const char *kind, int x, int y); /* before anyone is put */
Setup *scene_setup(void);

/* The cast. A dummy is a person of 1 Hit Die and DUMMY_HP, with AC 10 (12 from behind), THAC0 20,
 * move 12, saves of 11, and one punch of 1d4. */
Profile scene_dummy(void);
Profile scene_monster(const char *id);
Profile scene_armed(const char *weapon, const char *ammunition); /* a dummy; 10 missiles, or NULL */
void give_spell(Profile *profile, const char *id, int level);    /* memorised ten times */
void give_item(Profile *profile, const char *id);
void give_affect(Profile *profile, const char *id);

/* The first side faces east and the second west. */
CreatureId scene_put(Profile profile, Side side, int x, int y);
CreatureId scene_put_monster(const char *id, Side side, int x, int y);

/* Each begins the battle afresh, and forgets the events. scene_open plays the real opening.
 * scene_start runs no rule: it is round 1, and everyone waits at initiative 1 in the order put, as
 * if they had delayed. */
void scene_open(uint64_t seed);
void scene_start(uint64_t seed);

#define FOR_SEEDS(count) for (int seed = 0; seed < (count) && (scene_start(seed), true); seed++)

/* Changes made behind the rules' back. */
void scene_apply(Event event);
void scene_turn(CreatureId who); /* a fresh turn at the usual pace, with nothing done as it opens */
void scene_initiative(CreatureId who, int initiative); /* a turn still to open; 0 for none */
void scene_set_hp(CreatureId who, int hp);
void scene_afflict(CreatureId who, const char *affect); /* lasting and magical, at level 6 */

/* Commands. Those that take `who` first give it a turn, unless it is active already. */
Refusal scene_submit(Command command);
Refusal scene_do(CreatureId who, CommandKind kind, int index);
Refusal scene_attack(CreatureId who, CreatureId target);
Refusal scene_move(CreatureId who, const char *steps); /* digits as on a keypad: "669" is E E NE */

/* `at` is the square of the foe, the trap or the landing. */
Refusal scene_skill_at(CreatureId who, Skill skill, Square at);
Refusal scene_skill(CreatureId who, Skill skill);

/* Begins the spell if it is slow, and casts it at the creature or at its square. */
Refusal scene_cast(CreatureId who, const char *spell, CreatureId target);
Refusal scene_cast_aimed(CreatureId who, const char *spell, Aim aim);

/* Everyone passes until that many rounds have ended, or the battle has. */
void scene_pass_rounds(int rounds);

/* The state. */
Referee *scene_referee(void);
const Battle *scene_battle(void);
const Creature *scene_creature(CreatureId who);
int scene_lost(CreatureId who); /* hit points */
bool scene_has(CreatureId who, const char *affect);
int scene_affect(const char *id); /* its index in the battle's book */
int scene_ability(CreatureId who, const char *spell);

/* The events that the rules have emitted, each of which has passed event_check. `who` may be
 * ANYONE. A pointer is good until the next command. */
int scene_count(EventKind kind, CreatureId who);
const Event *scene_event(EventKind kind, CreatureId who, int nth); /* from 0; it must be there */
const Event *scene_log(int *count);
void scene_forget(void);

/* The log's lines for those events, run together. They are kept only once the scene is narrated. */
void scene_narrate(void);
const char *scene_story(void);

#endif
