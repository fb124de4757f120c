/* A battle as it was fought: its Setup, and each command with the events that came of it. Playing
 * one back needs no rules, tables or dice.
 *
 * A *position* is a number of events applied: 0 is the opening state and `event_count` the last.
 * Anyone may read a Replay's members; only these functions change them. To record a battle use
 * store/replay_recorder.h, and to read one from a file store/replay_file.h. */
#ifndef STORE_REPLAY_H
#define STORE_REPLAY_H

#include "ai/ai.h"

enum {
    REPLAY_DATE_SIZE = 20,
    REPLAY_LABEL_SIZE = 2 * NAME_SIZE
};

/* A person, and then each AiKind in order. */
typedef enum {
    PLAYER_PERSON,
    PLAYER_TACTICAL,
    PLAYER_CLASSIC,
    PLAYER_IDLE,
    PLAYER_MASTER,
} Player;

extern const Vocabulary player_words;

/* Who plays for that player whenever the computer does. */
static inline AiKind player_ai(Player player)
{
    return player == PLAYER_PERSON ? AI_TACTICAL : (AiKind)(player - PLAYER_TACTICAL);
}

static inline Player player_of_ai(AiKind kind)
{
    return (Player)(PLAYER_TACTICAL + (int)kind);
}

typedef struct {
    char name[REPLAY_LABEL_SIZE]; /* "The Company", "3 × Troll" */
    Player player;
} ReplaySide;

/* What a battle is called and who played it. None of it affects what happens. */
typedef struct {
    char title[REPLAY_LABEL_SIZE]; /* may be empty */
    char date[REPLAY_DATE_SIZE];   /* as platform_date gives it */
    bool is_favourite;
    ReplaySide sides[SIDE_COUNT];
} ReplayFacts;

typedef struct {
    Command command;
    uint64_t seed; /* of its dice; it changes where a battle was taken over */
    int end;       /* the position after its last event */
} ReplayCommand;

typedef enum {
    MARK_ACTION, /* after the last event of each command */
    MARK_TURN,   /* just after each EVENT_TURN_BEGAN */
    MARK_ROUND,  /* just after each EVENT_ROUND_BEGAN */
    MARK_FALL,   /* just after each EVENT_STATUS that takes a standing creature out */
    MARK_KIND_COUNT,
} MarkKind;

/* Positions, in order. */
typedef struct {
    int *at;
    int count;
} ReplayMarks;

/* Owns everything that it points at. Recording may move `commands` and `events`. */
typedef struct {
    ReplayFacts facts;
    Setup *setup;
    uint64_t seed;     /* the next command's */
    int rules_version; /* under which it was begun */
    ReplayCommand *commands;
    int command_count;
    Event *events;
    int event_count;
    ReplayMarks marks[MARK_KIND_COUNT];
    Battle *snapshots; /* at evenly spaced positions, for seeking */
    Battle last;       /* at position `event_count` */
} Replay;

/* An empty replay. It takes the finished Setup, even when it returns NULL for want of memory. */
Replay *replay_new(Setup *setup, uint64_t seed, const ReplayFacts *facts);
void replay_free(Replay *replay);

/* A replay of the first `command_count` commands that shares nothing with this one, or NULL. */
Replay *replay_copy(const Replay *replay, int command_count);

/* Add a command's events, and then the command. Each event must be possible after `last`. Both
 * return false when out of memory. */
bool replay_add_event(Replay *replay, const Event *event);
bool replay_add_command(Replay *replay, const Command *command);

/* Keeps only the first `command_count` commands and their events. */
void replay_rewind(Replay *replay, int command_count);

/* Sets `battle` to what it was at a position, which is clamped to those there are. */
void replay_seek(const Replay *replay, int position, Battle *battle);

/* The position after that many commands, and how many commands are whole at a position. */
int replay_position_after(const Replay *replay, int command_count);
int replay_commands_before(const Replay *replay, int position);

/* The nearest such mark after or before a position; else the last position, or 0. */
int replay_next(const Replay *replay, MarkKind kind, int position);
int replay_previous(const Replay *replay, MarkKind kind, int position);

/* Of every event's parts: the same for the same battle on any machine. */
uint64_t replay_hash(const Replay *replay);

/* Returned by value, so that `replay_title(facts).text` can be an argument. */
typedef struct {
    char text[2 * REPLAY_LABEL_SIZE + 16];
} ReplayTitle;

/* Its title, or else "The Company against 3 × Troll". */
ReplayTitle replay_title(const ReplayFacts *facts);

#endif
