/* The computer players. Each looks at a battle and gives the active creature's next command, which
 * goes through the same checks as a person's. They never see the dice, and remember nothing
 * beyond the turn. */
#ifndef AI_AI_H
#define AI_AI_H

#include "ai/course.h"
#include "rules/referee.h"

typedef enum {
    AI_TACTICAL,
    AI_CLASSIC,                 /* the original game's, silly habits included */
    AI_FIGHTER_COUNT,           /* those that fight fast enough to rank monsters */
    AI_IDLE = AI_FIGHTER_COUNT, /* ends every turn that a person would have */
    AI_MASTER,                  /* tries its plans by playing the battle on, which takes a while */
    AI_KIND_COUNT,
} AiKind;

extern const Vocabulary ai_words;

/* Always a command that the referee will accept; COMMAND_OPEN for a battle not yet opened. */
Command ai_decide(AiKind kind, const Referee *referee);

/* The tests hold ai_decide to that. Should a mod's odd rule still refuse its command, this ends the
 * turn instead, so that the fight goes on.
 *
 * The master keeps its plan for the turn in `course`, which starts zeroed, and thinks only when
 * that is not current. It may be NULL for the others. */
Command ai_decide_checked(AiKind kind, const Referee *referee, Course *course);

/* Whether that call would have to think. To do so on another thread, see master_choose. */
bool ai_must_think(AiKind kind, const Battle *battle, const Course *course);

/* Which of `players` decides next. They are by side; a charmed creature goes to its new side's. */
AiKind ai_next_player(const Battle *battle, const AiKind players[static SIDE_COUNT]);

/* They play one command (the master, one turn), or the battle to its end. */
void ai_play_command(Referee *referee, const AiKind players[static SIDE_COUNT]);
void ai_play_out(Referee *referee, const AiKind players[static SIDE_COUNT]);

#endif
