#include "screens/arena/lab_screen.h"

#include "game/screen.h"
#include "party/sheet.h"
#include "screens/arena/lab_card.h"
#include "screens/common/panels.h"
#include "store/party_file.h"

#include <string.h>

enum {
    TARGETS_WIDTH = 270,
    WEAPONS_WIDTH = 340,
    BACK_WIDTH = 112,
    ROW_HEIGHT = 34,
    PORTRAIT_SIZE = 30,
    FIGURE_WIDTH = 52,
    CAPTION_WIDTH = 130,
    USUAL_STRENGTH = 10 * STRENGTH_SCALE,
    /* Wielders: anyone, the ready-made party, and then the saved ones. */
    ANYONE = 0,
    READY_PARTY,
    FIRST_SAVED,
};

enum {
    PICK_TARGET = 1,
    PICK_WEAPON,
    NEXT_WIELDER,
    SET_STRENGTH,
    CLOSE
};

/* One way of striking the target: a weapon of the catalogue, or one of a hero's sets. */
typedef struct {
    int index; /* the item, or the hero's place times WEAPON_SETS_MAX and the set */
    double per_round;
    char name[2 * NAME_SIZE];
} LabWeapon;

typedef struct {
    const Catalogue *catalogue;
    PartyList saved;
    int wielder;
    Party party; /* empty for ANYONE */
    int strength_row;
    int target;
    LabWeapon *choices; /* the most damage a round first */
    int choice_count;
    int chosen; /* a LabWeapon's index, or NONE for the best */
    bool has_result;
    TrialResult result;
    Error error;
} Lab;

static bool try_choice(Lab *lab, int index)
{
    const Catalogue *catalogue = lab->catalogue;
    const Monster *target = &catalogue->monsters[lab->target];
    if (lab->wielder == ANYONE) {
        const Trial trial = {&catalogue->items[index], target,
                             catalogue->stat_bonuses[lab->strength_row].score, NULL, 1};
        return damage_lab_try(catalogue, &trial, &lab->result, &lab->error);
    }
    Sheet sheet;
    return sheet_make(&sheet, catalogue, lab->party.rules,
                      &lab->party.heroes[index / WEAPON_SETS_MAX], &lab->error) &&
           index % WEAPON_SETS_MAX < sheet.profile.set_count &&
           damage_lab_try_set(catalogue, &sheet.profile, index % WEAPON_SETS_MAX, target,
                              &lab->result, &lab->error);
}

static int compare_choices(const void *first, const void *second)
{
    const LabWeapon *a = first;
    const LabWeapon *b = second;
    if (a->per_round != b->per_round) {
        return a->per_round > b->per_round ? -1 : 1;
    }
    return a->index - b->index;
}

static int chosen_row(const Lab *lab)
{
    for (int row = 0; row < lab->choice_count; row++) {
        if (lab->choices[row].index == lab->chosen) {
            return row;
        }
    }
    return 0;
}

static void show_chosen(Lab *lab)
{
    lab->has_result = lab->choices != NULL && lab->choice_count > 0 &&
                      try_choice(lab, lab->choices[chosen_row(lab)].index);
}

static void try_everything(Lab *lab)
{
    const Catalogue *catalogue = lab->catalogue;
    const int count =
        lab->wielder == ANYONE ? catalogue->item_count : lab->party.count * WEAPON_SETS_MAX;
    lab->choice_count = 0;
    for (int index = 0; index < count && lab->choices != NULL; index++) {
        const Item *item = lab->wielder == ANYONE ? &catalogue->items[index] : NULL;
        const bool is_plain_ammunition =
            item != NULL && item->kind == ITEM_AMMUNITION && item->plus == 0;
        if (is_plain_ammunition || !try_choice(lab, index)) {
            continue;
        }
        LabWeapon *choice = &lab->choices[lab->choice_count++];
        *choice = (LabWeapon){.index = index, .per_round = damage_lab_per_round(&lab->result)};
        if (item == NULL) {
            text_copy(choice->name, sizeof choice->name,
                      lab->party.heroes[index / WEAPON_SETS_MAX].name);
        }
        text_join(choice->name, sizeof choice->name, ": ",
                  item != NULL ? item->name : lab->result.set.name);
    }
    if (lab->choices != NULL) {
        qsort(lab->choices, (size_t)lab->choice_count, sizeof *lab->choices, compare_choices);
    }
    show_chosen(lab);
}

/* Passes over a party that cannot be read. */
static void next_wielder(Lab *lab)
{
    lab->chosen = NONE;
    for (bool is_usable = false; !is_usable;) {
        lab->wielder = (lab->wielder + 1) % (FIRST_SAVED + lab->saved.count);
        if (lab->wielder >= FIRST_SAVED) {
            lab->party = lab->saved.entries[lab->wielder - FIRST_SAVED].party;
            is_usable = lab->saved.entries[lab->wielder - FIRST_SAVED].is_sound;
        } else {
            is_usable = lab->wielder == ANYONE || party_ready(lab->catalogue, &lab->party, NULL);
        }
    }
}

static Box describe_row(Ui *ui, const ListView *list, int row, int selected, int action,
                        const char *name)
{
    const Box box = list_row_box(list, row);
    Widget *choice = ui_choice(ui, WIDGET_ROW, box, ACTION_NONE, row, row == selected);
    choice->focus_action = action;
    choice->name = name;
    choice->is_default = choice->is_selected && action == PICK_TARGET;
    return box_inset(box, PANEL_SPACING, 2);
}

static void describe_targets(const Lab *lab, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, "Target", NULL);
    const ListSpec spec = {PICK_TARGET, lab->catalogue->monster_count, ROW_HEIGHT,
                           .shown_row = lab->target};
    const ListView list = ui_list(ui, rest, spec);
    for (int row = list.first; row < list.end; row++) {
        const Monster *monster = &lab->catalogue->monsters[row];
        const Figure figure = monster_figure(monster);
        Box line = describe_row(ui, &list, row, lab->target, PICK_TARGET, monster_name(monster));
        ui_portrait(ui, box_cut_left(&line, PORTRAIT_SIZE, PANEL_SPACING), &figure, true);
        ui_label(ui, line, STYLE(BOLD_14, PLAIN, LEFT), "%s" SPAN_MUTED "  %s" SPAN_END,
                 monster_name(monster), monster->key)
            ->may_cut = true;
    }
}

static void describe_strength(const Lab *lab, Ui *ui, Box box)
{
    char strength[ID_SIZE];
    strength_format(lab->catalogue->stat_bonuses[lab->strength_row].score, strength,
                    sizeof strength);
    ui_label(ui, box_cut_left(&box, CAPTION_WIDTH, 0), STYLE(TEXT_14, PLAIN, LEFT),
             "Strength " SPAN_BOLD "%s" SPAN_END, strength);
    ui_explained(
        ui_slider(ui, box, lab->strength_row, lab->catalogue->stat_bonus_count - 1, SET_STRENGTH),
        "The wielder’s Strength, on the monsters’ scale.")
        ->name = "Strength";
}

static void describe_weapons(const Lab *lab, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, "Weapon", "Damage a round");
    Widget *wielder = ui_button(ui, box_cut_top(&rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING),
                                lab->wielder == ANYONE ? "Anyone, with THAC0 20" : lab->party.name,
                                'w', NEXT_WIELDER);
    wielder->name = "Wielder";
    wielder->may_cut = true;
    wielder->tooltip = "Changes who strikes: anyone with any weapon, or each party with its own.";
    if (lab->wielder == ANYONE) {
        describe_strength(lab, ui, box_cut_top(&rest, ROW_HEIGHT, PANEL_SPACING));
    }
    const ListSpec spec = {PICK_WEAPON, lab->choice_count, ROW_HEIGHT,
                           .shown_row = chosen_row(lab)};
    const ListView list = ui_list(ui, rest, spec);
    for (int row = list.first; row < list.end; row++) {
        const LabWeapon *choice = &lab->choices[row];
        Box line = describe_row(ui, &list, row, chosen_row(lab), PICK_WEAPON, choice->name);
        ui_label(ui, box_cut_right(&line, FIGURE_WIDTH, 0),
                 row == 0 ? STYLE(BOLD_14, GOLD, RIGHT) : STYLE(TEXT_14, PLAIN, RIGHT), "%.1f",
                 choice->per_round);
        ui_label(ui, line, STYLE(BOLD_14, PLAIN, LEFT), "%s", choice->name)->may_cut = true;
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Lab *lab = state;
    Box corner;
    Box page = ui_page(ui, "The damage lab", &corner);
    ui_button(ui, box_cut_right(&corner, BACK_WIDTH, 0), "Back", KEY_ESCAPE, CLOSE);
    describe_targets(lab, ui, box_cut_left(&page, TARGETS_WIDTH, PANEL_GAP));
    describe_weapons(lab, ui, box_cut_left(&page, WEAPONS_WIDTH, PANEL_GAP));
    const Box card = box_inset(panel_open(ui, WIDGET_PARCHMENT, page), PANEL_SPACING, 0);
    if (lab->has_result) {
        lab_card_describe(ui, card, &lab->catalogue->monsters[lab->target], &lab->result);
    } else {
        panel_note(ui, card, "warning", lab->error.message);
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    Lab *lab = state;
    switch (activation->action) {
    case PICK_WEAPON:
        lab->chosen = lab->choices[activation->argument].index;
        show_chosen(lab);
        return;
    case PICK_TARGET:
        lab->target = activation->argument;
        break;
    case NEXT_WIELDER:
        next_wielder(lab);
        break;
    case SET_STRENGTH:
        lab->strength_row = activation->value;
        break;
    default:
        screen_close(game);
        return;
    }
    try_everything(lab);
}

static void release(void *state)
{
    Lab *lab = state;
    party_list_free(&lab->saved);
    free(lab->choices);
}

static const ScreenType LAB = {
    .name = "lab", .state_size = sizeof(Lab), .describe = describe, .act = act, .release = release};

void lab_open(Game *game, const Monster *target)
{
    const Catalogue *catalogue = game_catalogue(game);
    Lab *lab = catalogue->monster_count > 0 && catalogue->stat_bonus_count > 0
                   ? screen_push(game, &LAB)
                   : NULL;
    if (lab == NULL) {
        return;
    }
    lab->catalogue = catalogue;
    lab->target = target == NULL ? 0 : (int)(target - catalogue->monsters);
    lab->chosen = NONE;
    for (int row = 0; row < catalogue->stat_bonus_count; row++) {
        lab->strength_row =
            catalogue->stat_bonuses[row].score == USUAL_STRENGTH ? row : lab->strength_row;
    }
    lab->choices = calloc((size_t)int_max(catalogue->item_count, PARTY_MAX * WEAPON_SETS_MAX),
                          sizeof *lab->choices);
    party_list_read(catalogue, game_host(game)->save_folder, &lab->saved, NULL);
    try_everything(lab);
}
