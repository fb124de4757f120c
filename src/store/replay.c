#include "store/replay.h"

#include "battle/event_form.h"

#include <string.h>

/* Applying this many events takes well under a millisecond, even with 200 creatures. */
enum {
    SNAPSHOT_STRIDE = 8192
};

static const char *const players[] = {"person", "tactical", "classic", "idle", "master"};
const Vocabulary player_words = VOCABULARY(players);

/* The array with room for one more item, or NULL. Arrays double as their count reaches a power of
 * two, so none needs to remember its capacity. */
static void *with_room(void *items, int count, size_t item_size)
{
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? realloc(items, (size_t)int_max(2 * count, 1) * item_size) : items;
}

Replay *replay_new(Setup *setup, uint64_t seed, const ReplayFacts *facts)
{
    Replay *replay = calloc(1, sizeof *replay);
    if (replay == NULL) {
        setup_free(setup);
        return NULL;
    }
    replay->facts = *facts;
    replay->setup = setup;
    replay->seed = seed;
    replay->rules_version = RULES_VERSION;
    battle_open(&replay->last, setup);
    return replay;
}

void replay_free(Replay *replay)
{
    if (replay == NULL) {
        return;
    }
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++) {
        free(replay->marks[kind].at);
    }
    free(replay->snapshots);
    free(replay->events);
    free(replay->commands);
    setup_free(replay->setup);
    free(replay);
}

static bool add_mark(ReplayMarks *marks, int position)
{
    int *at = with_room(marks->at, marks->count, sizeof *at);
    if (at == NULL) {
        return false;
    }
    marks->at = at;
    at[marks->count++] = position;
    return true;
}

/* The kind of mark that follows the event, or NONE. */
static int mark_after(const Battle *before, const Event *event)
{
    switch (event->kind) {
    case EVENT_TURN_BEGAN:
        return MARK_TURN;
    case EVENT_ROUND_BEGAN:
        return MARK_ROUND;
    case EVENT_STATUS:
        return creature_stands(&before->creatures[event->who]) &&
                       event->status.status != STATUS_STANDING
                   ? MARK_FALL
                   : NONE;
    default:
        return NONE;
    }
}

/* Snapshot n is of position n * SNAPSHOT_STRIDE, and is taken as the event there is added. */
static bool take_snapshot(Replay *replay)
{
    const int index = replay->event_count / SNAPSHOT_STRIDE;
    Battle *snapshots = with_room(replay->snapshots, index, sizeof *snapshots);
    if (snapshots == NULL) {
        return false;
    }
    replay->snapshots = snapshots;
    battle_copy(&snapshots[index], &replay->last);
    return true;
}

bool replay_add_event(Replay *replay, const Event *event)
{
    Event *events = with_room(replay->events, replay->event_count, sizeof *events);
    if (events == NULL) {
        return false;
    }
    replay->events = events;
    const int mark = mark_after(&replay->last, event);
    if ((replay->event_count % SNAPSHOT_STRIDE == 0 && !take_snapshot(replay)) ||
        (mark != NONE && !add_mark(&replay->marks[mark], replay->event_count + 1))) {
        return false;
    }
    events[replay->event_count++] = *event;
    battle_apply(&replay->last, event);
    return true;
}

bool replay_add_command(Replay *replay, const Command *command)
{
    ReplayCommand *commands = with_room(replay->commands, replay->command_count, sizeof *commands);
    if (commands == NULL) {
        return false;
    }
    replay->commands = commands;
    if (!add_mark(&replay->marks[MARK_ACTION], replay->event_count)) {
        return false;
    }
    commands[replay->command_count++] =
        (ReplayCommand){*command, replay->seed, replay->event_count};
    return true;
}

static void *duplicate(const void *rows, int count, size_t row_size)
{
    void *copy = calloc((size_t)count + 1, row_size);
    return copy == NULL || count == 0 ? copy : memcpy(copy, rows, (size_t)count * row_size);
}

static Setup *duplicate_setup(const Setup *setup)
{
    Setup *copy = malloc(sizeof *copy);
    if (copy == NULL) {
        return NULL;
    }
    const Rulebook *book = &setup->book;
    *copy = *setup;
    copy->book.spells = duplicate(book->spells, book->spell_count, sizeof(Spell));
    copy->book.affects = duplicate(book->affects, book->affect_count, sizeof(Affect));
    copy->profiles = duplicate(setup->profiles, setup->profile_count, sizeof(Profile));
    copy->triggers = duplicate(setup->triggers, setup->trigger_count, sizeof(Trigger));
    copy->texts = (StoryTexts){0};
    bool is_whole = copy->book.spells != NULL && copy->book.affects != NULL &&
                    copy->profiles != NULL && copy->triggers != NULL;
    for (int i = 0; is_whole && i < copy->trigger_count; i++) {
        is_whole = story_texts_keep(&copy->texts, &copy->triggers[i].say);
    }
    if (!is_whole) {
        setup_free(copy);
        return NULL;
    }
    return copy;
}

Replay *replay_copy(const Replay *replay, int command_count)
{
    Setup *setup = duplicate_setup(replay->setup);
    Replay *copy = setup == NULL ? NULL : replay_new(setup, replay->seed, &replay->facts);
    bool sound = copy != NULL;
    for (int i = 0; sound && i < int_min(command_count, replay->command_count); i++) {
        const ReplayCommand *entry = &replay->commands[i];
        copy->seed = entry->seed;
        copy->rules_version = replay->rules_version;
        while (sound && copy->event_count < entry->end) {
            sound = replay_add_event(copy, &replay->events[copy->event_count]);
        }
        sound = sound && replay_add_command(copy, &entry->command);
    }
    if (!sound) {
        replay_free(copy);
        return NULL;
    }
    return copy;
}

/* How many of the marks are at or before the position. */
static int marks_up_to(const ReplayMarks *marks, int position)
{
    int low = 0;
    int high = marks->count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (marks->at[middle] <= position) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void replay_rewind(Replay *replay, int command_count)
{
    const int kept = int_clamp(command_count, 0, replay->command_count);
    const int position = replay_position_after(replay, kept);
    if (position < replay->event_count) {
        replay_seek(replay, position, &replay->last);
    }
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++) {
        ReplayMarks *marks = &replay->marks[kind];
        marks->count = kind == MARK_ACTION ? kept : marks_up_to(marks, position);
    }
    replay->command_count = kept;
    replay->event_count = position;
}

void replay_seek(const Replay *replay, int position, Battle *battle)
{
    const int goal = int_max(position, 0);
    if (goal >= replay->event_count) {
        battle_copy(battle, &replay->last);
        return;
    }
    battle_copy(battle, &replay->snapshots[goal / SNAPSHOT_STRIDE]);
    for (int at = goal - goal % SNAPSHOT_STRIDE; at < goal; at++) {
        battle_apply(battle, &replay->events[at]);
    }
}

int replay_position_after(const Replay *replay, int command_count)
{
    const int count = int_min(command_count, replay->command_count);
    return count > 0 ? replay->commands[count - 1].end : 0;
}

int replay_commands_before(const Replay *replay, int position)
{
    return marks_up_to(&replay->marks[MARK_ACTION], position);
}

int replay_next(const Replay *replay, MarkKind kind, int position)
{
    const ReplayMarks *marks = &replay->marks[kind];
    const int passed = marks_up_to(marks, position);
    return passed < marks->count ? marks->at[passed] : replay->event_count;
}

int replay_previous(const Replay *replay, MarkKind kind, int position)
{
    const ReplayMarks *marks = &replay->marks[kind];
    const int passed = marks_up_to(marks, position - 1);
    return passed > 0 ? marks->at[passed - 1] : 0;
}

uint64_t replay_hash(const Replay *replay)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < replay->event_count; i++) {
        hash = event_hash(hash, &replay->events[i]);
    }
    return hash;
}

ReplayTitle replay_title(const ReplayFacts *facts)
{
    ReplayTitle title;
    if (facts->title[0] != '\0') {
        text_copy(title.text, sizeof title.text, facts->title);
    } else {
        text_format(title.text, sizeof title.text, "%s against %s", facts->sides[SIDE_FIRST].name,
                    facts->sides[SIDE_SECOND].name);
    }
    return title;
}
