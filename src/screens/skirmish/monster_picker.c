#include "screens/skirmish/monster_picker.h"

#include "screens/codex/codex.h"
#include "screens/common/popup.h"

#include <string.h>

enum {
    WIDTH = 1180,
    HEIGHT = 680,
    COLUMNS = 8,
    ROW = 146,
    CELL_GAP = 6,
    LINE = 18,
    TILE = 64, /* the most that a square of footprint is drawn at */
    SUMMARY_SIZE = 2048,
};

enum {
    CHOOSE = 1,
    LOOK_UP,
    SEARCH,
};

typedef struct {
    int answer;
    char search[NAME_SIZE];
} MonsterPicker;

static void append_names(char text[static SUMMARY_SIZE], const Monster *monster,
                         const Rulebook *book)
{
    for (int i = 0; i < monster->affects.count; i++) {
        text_append(text, SUMMARY_SIZE, "%s%s", i == 0 ? "\n" : ", ",
                    book->affects[monster->affects.entries[i].row.index].name);
    }
    for (int i = 0; i < monster->spells.count; i++) {
        text_append(text, SUMMARY_SIZE, "%s%s", i == 0 ? "\n" SPAN_GOLD "Casts " SPAN_END : ", ",
                    book->spells[monster->spells.entries[i].row.index].name);
    }
}

/* A search finds a monster by its name, its traits or its spells. */
static bool matches(const Monster *monster, const Rulebook *book, const char *search)
{
    char text[SUMMARY_SIZE];
    text_copy(text, sizeof text, monster_name(monster));
    append_names(text, monster, book);
    char words[SUMMARY_SIZE];
    char wanted[NAME_SIZE];
    text_to_folded_id(words, sizeof words, text);
    text_to_folded_id(wanted, sizeof wanted, search);
    return strstr(words, wanted) != NULL;
}

static void describe_monster(Ui *ui, Box box, const Catalogue *catalogue, int index)
{
    const Monster *monster = &catalogue->monsters[index];
    char summary[SUMMARY_SIZE];
    text_format(summary, sizeof summary, SPAN_BOLD "%s" SPAN_END " (%s)\nTHAC0 %d, %d Hit Dice, %s",
                monster_name(monster), monster->key, monster->thac0, monster->hit_dice,
                monster->is_large ? "large" : "small");
    append_names(summary, monster, &catalogue->book);
    Widget *slot = ui_choice(ui, WIDGET_SLOT, box, CHOOSE, index, false);
    slot->name = monster->id;
    slot->tooltip =
        ui_format(ui, "%s\n" SPAN_MUTED "Right click for its page in the Codex.", summary);
    slot->inspect_action = LOOK_UP;

    Box rest = box_inset(box, CELL_GAP, CELL_GAP);
    ui_label(ui, box_cut_bottom(&rest, LINE, 0), STYLE(TEXT_12, MUTED, CENTRE), "%d hp · AC %d",
             monster->hp, monster->ac);
    ui_label(ui, box_cut_bottom(&rest, LINE, 0), STYLE(BOLD_14, PLAIN, CENTRE), "%s",
             monster_name(monster))
        ->may_cut = true;
    const Figure figure = monster_figure(monster);
    ui_figure(
        ui, box_cut_bottom(&rest, int_min(rest.h, TILE * footprint_height(monster->footprint)), 0),
        &figure);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const MonsterPicker *picker = state;
    const Catalogue *catalogue = game_catalogue(game);
    Box corner;
    const Box rest = popup_describe(ui, WIDTH, HEIGHT, "Add a monster", &corner);
    Widget *text_box = ui_text_box(ui, corner, picker->search, NAME_CHARACTERS_MAX, SEARCH);
    text_box->tooltip = "Type any part of a name.";
    text_box->name = "Search";
    text_box->hint = "Search by name, trait or spell";
    text_box->is_default = true;

    int count = 0;
    for (int i = 0; i < catalogue->monster_count; i++) {
        count += matches(&catalogue->monsters[i], &catalogue->book, picker->search);
    }
    if (count == 0) {
        ui_label(ui, rest, STYLE(TEXT_16, MUTED, CENTRE), "No monster matches that.");
        return;
    }
    const ListView list = ui_list(
        ui, rest, (ListSpec){.row_count = (count + COLUMNS - 1) / COLUMNS, .row_height = ROW});
    int place = 0;
    for (int i = 0; i < catalogue->monster_count && place < list.end * COLUMNS; i++) {
        if (!matches(&catalogue->monsters[i], &catalogue->book, picker->search)) {
            continue;
        }
        if (place >= list.first * COLUMNS) {
            const Box row = box_inset(list_row_box(&list, place / COLUMNS), 0, CELL_GAP / 2);
            describe_monster(ui, box_column(row, place % COLUMNS, COLUMNS, CELL_GAP), catalogue, i);
        }
        place++;
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    MonsterPicker *picker = state;
    if (activation->action == SEARCH) {
        text_copy(picker->search, sizeof picker->search, activation->text);
    } else if (activation->action == LOOK_UP) {
        codex_open_monster(game, activation->argument);
    } else if (activation->action == CHOOSE) {
        screen_answer(game,
                      (Activation){.action = picker->answer, .argument = activation->argument});
    } else {
        screen_close(game);
    }
}

static const ScreenType MONSTER_PICKER = {
    .name = "monster picker",
    .state_size = sizeof(MonsterPicker),
    .is_overlay = true,
    .describe = describe,
    .act = act,
};

void monster_picker_open(Game *game, int action)
{
    MonsterPicker *picker = screen_push(game, &MONSTER_PICKER);
    if (picker != NULL) {
        picker->answer = action;
    }
}
