#include "screens/replays/replay_list.h"

#include "game/dialog.h"
#include "screens/campaign/carry_on.h"
#include "screens/replays/replay_list_view.h"
#include "screens/replays/theatre.h"

#include <string.h>

enum {
    TITLE_CHARACTERS_MAX = 60
};

typedef struct {
    char text[PATH_SIZE];
} EntryPath;

static const ReplayEntry *chosen(const ReplayList *list)
{
    return &list->replays.entries[list->selected];
}

static EntryPath chosen_path(const ReplayList *list)
{
    EntryPath path;
    text_format(path.text, sizeof path.text, "%s/%s", list->folder, chosen(list)->name);
    return path;
}

static void keep_favourites(ReplayIndex *replays)
{
    int kept = 0;
    for (int i = 0; i < replays->count; i++) {
        if (replays->entries[i].facts.is_favourite) {
            replays->entries[kept++] = replays->entries[i];
        }
    }
    replays->count = kept;
}

/* The selection stays with its file, or else at its place in the list. */
static void reload(void *state, Game *game)
{
    ReplayList *list = state;
    char name[REPLAY_FILE_NAME_SIZE];
    text_copy(name, sizeof name, list->selected == NONE ? "" : chosen(list)->name);
    replay_index_free(&list->replays);
    list->is_unlistable = !replay_index_read(list->folder, &list->replays, &list->fault);
    if (list->shows_only_favourites) {
        keep_favourites(&list->replays);
    }
    const int before = list->selected;
    list->selected = int_min(int_max(before, 0), list->replays.count - 1);
    for (int i = 0; i < list->replays.count; i++) {
        list->selected = strcmp(list->replays.entries[i].name, name) == 0 ? i : list->selected;
    }
    list->clicked = NONE;
    if (list->selected != before && list->selected != NONE) {
        screen_focus(game, REPLAYS_PRESS_ROW, list->selected);
    }
}

static void press_row(ReplayList *list, Game *game, const Activation *activation)
{
    const bool plays = activation->by_keyboard || list->clicked == activation->argument;
    list->selected = list->clicked = activation->argument;
    if (plays && chosen(list)->is_readable) {
        theatre_open(game, chosen_path(list).text);
    }
}

static void relabel(ReplayList *list, Game *game, const char *title, bool is_favourite)
{
    Error error;
    const bool is_done = replay_relabel(chosen_path(list).text, title, is_favourite, &error);
    reload(list, game);
    if (!is_done) {
        dialog_failure(game, "The replay was not changed", error.message, NULL);
    }
}

static void ask_name(const ReplayList *list, Game *game)
{
    const Question question = {
        .title = "Rename the replay", .verb = "Rename", .action = REPLAYS_RENAME};
    dialog_prompt(game, question, chosen(list)->facts.title, TITLE_CHARACTERS_MAX);
}

static void ask_delete(const ReplayList *list, Game *game)
{
    const ReplayEntry *entry = chosen(list);
    char name[sizeof(ReplayTitle)];
    char text[ERROR_SIZE];
    text_printable(name, sizeof name,
                   entry->is_readable ? replay_title(&entry->facts).text : entry->name);
    text_format(text, sizeof text, "%s will be gone for good.%s", name,
                replay_entry_can_continue(entry)
                    ? " The battle is unfinished, and you will not be able to continue it."
                    : "");
    dialog_confirm(game, (Question){.title = "Delete the replay?",
                                    .text = text,
                                    .verb = "Delete",
                                    .action = REPLAYS_DELETE});
}

static void delete_chosen(ReplayList *list, Game *game)
{
    Error error;
    const bool is_done = replay_delete(chosen_path(list).text, &error);
    reload(list, game);
    if (is_done) {
        screen_notice(game, "Replay deleted");
    } else {
        dialog_failure(game, "The replay was not deleted", error.message, NULL);
    }
}

static EntryPath export_folder(const Game *game)
{
    EntryPath folder;
    text_format(folder.text, sizeof folder.text, "%s/exports", game_host(game)->save_folder);
    return folder;
}

static void export_chosen(const ReplayList *list, Game *game)
{
    const EntryPath folder = export_folder(game);
    char copy[PATH_SIZE];
    Error error;
    if (!replay_export(chosen_path(list).text, folder.text, copy, &error)) {
        dialog_failure(game, "The replay was not exported", error.message, NULL);
        return;
    }
    char text[2 * PATH_SIZE];
    text_format(text, sizeof text,
                SPAN_BOLD
                "%s" SPAN_END
                "\nis in %s\n\nSend it to a friend, who can drop it on the game's window.",
                file_name(copy), folder.text);
    dialog_offer(game, (Question){.title = "The replay is exported",
                                  .text = text,
                                  .verb = "Show in folder",
                                  .action = REPLAYS_SHOW_EXPORTS});
}

static void act(void *state, Game *game, const Activation *activation)
{
    ReplayList *list = state;
    switch (activation->action) {
    case REPLAYS_SELECT:
        list->clicked = activation->argument == list->selected ? list->clicked : NONE;
        list->selected = activation->argument;
        break;
    case REPLAYS_PRESS_ROW:
        press_row(list, game, activation);
        break;
    case REPLAYS_WATCH:
        theatre_open(game, chosen_path(list).text);
        break;
    case REPLAYS_REVIEW:
        theatre_review_file(game, chosen_path(list).text);
        break;
    case REPLAYS_CONTINUE:
        carry_on_battle(game, chosen_path(list).text);
        break;
    case REPLAYS_FAVOUR:
        relabel(list, game, chosen(list)->facts.title, !chosen(list)->facts.is_favourite);
        break;
    case REPLAYS_ASK_NAME:
        ask_name(list, game);
        break;
    case REPLAYS_RENAME:
        relabel(list, game, activation->text, chosen(list)->facts.is_favourite);
        break;
    case REPLAYS_ASK_DELETE:
        ask_delete(list, game);
        break;
    case REPLAYS_DELETE:
        delete_chosen(list, game);
        break;
    case REPLAYS_EXPORT:
        export_chosen(list, game);
        break;
    case REPLAYS_SHOW_EXPORTS:
        dialog_show_folder(game, export_folder(game).text);
        break;
    case REPLAYS_SHOW_FOLDER:
        dialog_show_folder(game, list->folder);
        break;
    case REPLAYS_FILTER:
        list->shows_only_favourites = !list->shows_only_favourites;
        reload(list, game);
        break;
    default:
        screen_close(game);
    }
}

static void release(void *state)
{
    replay_index_free(&((ReplayList *)state)->replays);
}

static const ScreenType REPLAY_LIST = {
    .name = "replays",
    .state_size = sizeof(ReplayList),
    .describe = replay_list_describe,
    .act = act,
    .resume = reload,
    .release = release,
};

void replay_list_open(Game *game)
{
    ReplayList *list = screen_push(game, &REPLAY_LIST);
    if (list != NULL) {
        replay_folder(game_host(game)->save_folder, list->folder);
        list->selected = NONE;
        reload(list, game);
    }
}
