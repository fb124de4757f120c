/* The computer players. Each looks at a battle and gives the active creature's next command, which
 * goes through the same checks as a person's. They remember nothing, and never see the dice. */
#ifndef AI_AI_H
#define AI_AI_H

#include "rules/referee.h"

typedef enum {
    AI_TACTICAL,
    AI_CLASSIC,                 /* the original game's, silly habits included */
    AI_FIGHTER_COUNT,           /* those that fight, and so can rank monsters */
    AI_IDLE = AI_FIGHTER_COUNT, /* ends every turn that a person would have */
    AI_KIND_COUNT,
} AiKind;

extern const Vocabulary ai_words;

/* Always a command that the referee will accept; COMMAND_OPEN for a battle not yet opened. */
Command ai_decide(AiKind kind, const Referee *referee);

/* The tests hold ai_decide to that. Should a mod's odd rule still refuse its command, this ends the
 * turn instead, so that the fight goes on. */
Command ai_decide_checked(AiKind kind, const Referee *referee);

/* Which of `players` decides next. They are by side; a charmed creature goes to its new side's. */
AiKind ai_next_player(const Battle *battle, const AiKind players[static SIDE_COUNT]);

/* They play one command, or the battle to its end. */
void ai_play_command(Referee *referee, const AiKind players[static SIDE_COUNT]);
void ai_play_out(Referee *referee, const AiKind players[static SIDE_COUNT]);

#endif
