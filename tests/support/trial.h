/* Experiments on a scene, repeated over seeds: what one creature's blows or spells do to another.
 */
#ifndef SUPPORT_TRIAL_H
#define SUPPORT_TRIAL_H

#include "rules/attack.h"
#include "support/scene.h"

/* The first two creatures of a scene. */
enum {
    ACTOR,
    VICTIM
};

enum {
    TRIAL_X = 10, /* the actor's anchor */
    TRIAL_Y = 10,
    TRIAL_LEVEL = 7,
    TRIAL_SEEDS = 400,
};

/* Starts a scene on open ground, with the victim that many squares to the actor's east. */
void trial_stage(Profile actor, Profile victim, int gap);

/* Adds a dummy to each side, far away, so that the battle outlives anyone's fall. */
void trial_add_witnesses(void);

Profile dummy_with(const char *affect);
Profile dummy_casting(const char *spell); /* at TRIAL_LEVEL */
Profile dummy_carrying(const char *item);

/* The actor's attack on the victim as things stand. */
Strike trial_strike(void);

/* Has the rules open the actor's turn, with its gazes and the like. */
void trial_open_turn(void);

/* The least and the greatest of some numbers. Starts zeroed. */
typedef struct {
    int count;
    int least;
    int most;
} Span;

void span_add(Span *span, int value);

#define assert_span(span, least, most) check_span(span, least, most, __FILE__, __LINE__)
void check_span(Span span, int least, int most, const char *file, int line);

/* What the actor's hits take from the victim, when it makes only its first routine. */
Span trial_damage(Profile actor, Profile victim, int gap);

/* That a count is within four standard deviations of that chance in a hundred. */
#define assert_rate(count, trials, percent) check_rate(count, trials, percent, __FILE__, __LINE__)
void check_rate(int count, int trials, double percent, const char *file, int line);

typedef enum {
    BY_CASTING, /* at the victim; or at itself, if the spell is for its allies */
    BY_ATTACKING,
    BY_WAITING, /* for its turn to open */
} Prompt;

typedef struct {
    char text[512];
} Outcome;

/* All that the spell is seen to do to whoever it is used on, as "save: on failing / on saving":
 *
 *     "7d6 fire"   "healed 1d8"   "warded"   "spell -2: held 11 / nothing"
 *     "poison: nauseated 2-5 / coughing 1"   "breath: 48 acid / 48 acid halved"
 *
 * A condition is followed by its rounds, and by any charges in brackets. */
Outcome trial_outcome(Prompt prompt, const char *spell);

/* Of TRIAL_SEEDS such tries, those with an event of that kind about that creature. */
int trial_count(Prompt prompt, const char *spell, EventKind kind, CreatureId who);

/* As assert_string_equal, but a failure names the row of the table. */
#define assert_row(row, text, expected) check_row(row, text, expected, __FILE__, __LINE__)
void check_row(const char *row, const char *text, const char *expected, const char *file, int line);

/* The same for numbers. */
#define assert_figure(row, value, expected)                                                        \
    check_figure(row, #value, value, expected, __FILE__, __LINE__)
void check_figure(const char *row, const char *what, int64_t value, int64_t expected,
                  const char *file, int line);

/* Whether some row of a test's table has that text in that member. */
#define TABLE_HAS(table, member, text)                                                             \
    table_has(&(table)[0].member, sizeof((table)[0]), COUNT_OF(table), text)
bool table_has(const void *first, size_t row_size, int count, const char *text);

#endif
