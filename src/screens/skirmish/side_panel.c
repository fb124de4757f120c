#include "screens/skirmish/side_panel.h"

#include "party/muster.h"
#include "screens/codex/codex.h"
#include "screens/common/perk_order.h"
#include "screens/common/phrases.h"
#include "screens/parties/sheet_screen.h"
#include "screens/skirmish/monster_picker.h"

#include <string.h>

enum {
    HEADING = 30,
    CAPTION = 24,
    BUTTON = 34,
    FACE = 46,
    LEVEL_ROW = 28,
    LEVEL_WIDTH = 110,
    TROOP_ROW = 44,
    COUNT_BUTTON = 30,
    CLEAR_WIDTH = 76,
};

static int action_of(const SideChoice *choice, SideAction action)
{
    return SIDE_ACTIONS_START + (int)choice->side * SIDE_ACTION_COUNT + (int)action;
}

/* Both panels have the same controls, so each is named after its side. */
static const char *named(Ui *ui, const SideChoice *choice, const char *control)
{
    return ui_format(ui, "%s %s", choice->side == SIDE_FIRST ? "first" : "second", control);
}

void describe_stepper(Ui *ui, Box box, const char *noun, const char *name, int action)
{
    const Box back = box_cut_left(&box, box.h, 2);
    const Box on = box_cut_right(&box, box.h, 2);
    ui_add(ui, WIDGET_WELL, box);
    ui_label(ui, box, STYLE(TITLE_16, PLAIN, CENTRE), "%s", name)->may_cut = true;
    for (int step = -1; step <= 1; step += 2) {
        Widget *button = ui_choice(ui, WIDGET_BUTTON, step < 0 ? back : on, action, step, false);
        button->icon = step < 0 ? "previous" : "next";
        button->name = ui_format(ui, "%s %s", step < 0 ? "Previous" : "Next", noun);
    }
}

static void describe_players(const SideChoice *choice, Ui *ui, Box row)
{
    static const struct {
        Player player;
        const char *label;
        const char *meaning;
    } PLAYERS[] = {
        {PLAYER_PERSON, "Person", "Somebody at this keyboard gives the orders."},
        {PLAYER_MASTER, "Master", "The strongest computer. It tries its plans before it moves."},
        {PLAYER_TACTICAL, "Tactical", "The computer, playing to win and deciding at once."},
        {PLAYER_CLASSIC, "Classic", "The computer of the original game, silly habits included."},
    };
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        Widget *button = ui_choice(ui, WIDGET_BUTTON, box_column(row, i, COUNT_OF(PLAYERS), 2),
                                   action_of(choice, SIDE_ACTION_PLAYER), (int)PLAYERS[i].player,
                                   PLAYERS[i].player == choice->player);
        button->label = PLAYERS[i].label;
        button->name = named(ui, choice, PLAYERS[i].label);
        button->tooltip = PLAYERS[i].meaning;
    }
}

static void describe_party(const SideChoice *choice, const Catalogue *catalogue, Ui *ui, Box *rest)
{
    const Party *party = &choice->army.party;
    ui_label(ui, box_cut_top(rest, CAPTION, 0), STYLE(CAPITALS_12, MUTED, LEFT), "Party");
    describe_stepper(ui, box_cut_top(rest, BUTTON, PANEL_GAP), named(ui, choice, "party"),
                     party->count > 0 ? party->name : "No party",
                     action_of(choice, SIDE_ACTION_PARTY));
    if (party->count == 0) {
        return;
    }
    const Box faces = box_cut_top(rest, FACE, PANEL_GAP);
    for (int i = 0; i < party->count; i++) {
        const Figure figure = muster_figure(&party->heroes[i]);
        Widget *face = ui_portrait(ui, box_column(faces, i, PARTY_MAX, 2), &figure,
                                   choice->side == SIDE_SECOND);
        face->name = named(ui, choice, party->heroes[i].name);
        face->tooltip = ui_format(ui, "%s, %s\n" SPAN_MUTED "Click for the sheet at this level.",
                                  party->heroes[i].name, party->heroes[i].hero_class->name);
        face->action = face->inspect_action = action_of(choice, SIDE_ACTION_SHEET);
        face->argument = i;
        if (trainee_choices((Trainee){catalogue, party, NULL, i}) > 0) {
            face->tooltip =
                ui_format(ui, "%s\n" SPAN_GOLD "Has a perk to choose, in Parties.", face->tooltip);
            ui_icon(ui, (Box){face->box.x, face->box.y, FACE / 3, FACE / 3}, "star");
        }
    }
    Box row = box_cut_top(rest, LEVEL_ROW, PANEL_GAP);
    ui_label(ui, box_cut_left(&row, LEVEL_WIDTH, 0), STYLE(BOLD_14, PLAIN, LEFT), "Level %d%s",
             party_level(party), choice->level == 0 ? SPAN_MUTED " (own)" : "");
    Widget *slider = ui_slider(ui, row, choice->level, party_level_limit(party),
                               action_of(choice, SIDE_ACTION_LEVEL));
    slider->name = named(ui, choice, "level");
    slider->tooltip =
        "For this battle only, with gear to match. At the far left the party is as saved.";
}

static void describe_troop(const SideChoice *choice, Ui *ui, Box row, int index)
{
    const Troop *troop = &choice->army.troops[index];
    const Figure figure = monster_figure(troop->monster);
    row = box_inset(row, 0, 2);
    Widget *face =
        ui_portrait(ui, box_cut_left(&row, row.h, PANEL_GAP), &figure, choice->side == SIDE_SECOND);
    face->name = ui_format(ui, "About %s", monster_name(troop->monster));
    face->tooltip = ui_format(
        ui, "%s (%s): %d hp, AC %d\n" SPAN_MUTED "Click for its page in the Codex.",
        monster_name(troop->monster), troop->monster->key, troop->monster->hp, troop->monster->ac);
    face->action = face->inspect_action = action_of(choice, SIDE_ACTION_LOOK_UP);
    face->argument = index;
    const Box counter =
        box_centred(box_cut_right(&row, 3 * COUNT_BUTTON, 0), 3 * COUNT_BUTTON, COUNT_BUTTON);
    ui_label(ui, row, STYLE(BOLD_14, PLAIN, LEFT), "%s", monster_name(troop->monster))->may_cut =
        true;
    ui_label(ui, box_column(counter, 1, 3, 0), STYLE(BOLD_16, PLAIN, CENTRE), "%d", troop->count);
    for (int more = 0; more <= 1; more++) {
        Widget *button =
            ui_choice(ui, WIDGET_BUTTON, box_column(counter, 2 * more, 3, 0),
                      action_of(choice, more ? SIDE_ACTION_MORE : SIDE_ACTION_FEWER), index, false);
        button->label = more ? "+" : "−";
        button->name =
            ui_format(ui, "%s %s", more ? "More" : "Fewer", monster_name(troop->monster));
    }
}

void side_panel_describe(const SideChoice *choice, const Catalogue *catalogue, Ui *ui, Box box)
{
    const bool is_first = choice->side == SIDE_FIRST;
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PANEL_PADDING, PANEL_PADDING);
    Box heading = box_cut_top(&rest, HEADING, PANEL_GAP);
    ui_label(ui, box_cut_right(&heading, LEVEL_WIDTH, 0), STYLE(TEXT_14, MUTED, RIGHT), "%d strong",
             army_size(&choice->army));
    ui_label(ui, heading, (TextStyle){TYPE_TITLE_20, side_tone(choice->side), ALIGN_LEFT}, "%s",
             side_title(choice->side));
    describe_players(choice, ui, box_cut_top(&rest, BUTTON, PANEL_GAP));
    describe_party(choice, catalogue, ui, &rest);

    ui_label(ui, box_cut_top(&rest, CAPTION, 0), STYLE(CAPITALS_12, MUTED, LEFT), "Monsters");
    Box buttons = box_cut_top(&rest, BUTTON, PANEL_GAP);
    const Box last = box_cut_right(&buttons, CLEAR_WIDTH, PANEL_GAP);
    Widget *add = ui_button(ui, buttons, "Add a monster", is_first ? '1' : '2',
                            action_of(choice, SIDE_ACTION_PICK));
    add->tooltip = "Pick from all the monsters.";
    add->name = ui_format(ui, "Add to the %s", named(ui, choice, "side"));
    const int count = choice->army.troop_count;
    Widget *clear = ui_button(ui, last, "Clear", KEY_NONE, action_of(choice, SIDE_ACTION_CLEAR));
    clear->tooltip = "Take every monster off this side.";
    clear->name = ui_format(ui, "Clear the %s", named(ui, choice, "side"));
    clear->disabled = count == 0 ? "This side has no monsters." : NULL;
    const ListView list = ui_list(ui, rest,
                                  (ListSpec){.id = (int)choice->side,
                                             .row_count = count,
                                             .row_height = TROOP_ROW,
                                             .shown_row = count - 1});
    for (int row = list.first; row < list.end; row++) {
        describe_troop(choice, ui, list_row_box(&list, row), row);
    }
}

bool side_choose_party(SideChoice *choice, const Catalogue *catalogue, const PartyList *saved,
                       int party_choice, int level, Error *error)
{
    Party party = {0};
    if (party_choice >= PARTY_CHOICE_SAVED) {
        party = saved->entries[party_choice - PARTY_CHOICE_SAVED].party;
    } else if (party_choice == PARTY_CHOICE_READY && !party_ready(catalogue, &party, error)) {
        return false;
    }
    level = int_min(level, party_level_limit(&party));
    if (level > 0 && !party_set_level(catalogue, &party, level, error)) {
        return false;
    }
    choice->army.party = party;
    choice->party_choice = party_choice;
    choice->level = level;
    return true;
}

/* The parties that could not be read are at the end of the list, and are not offered. */
static int step_party(const SideChoice *choice, const PartyList *saved, int step)
{
    int count = PARTY_CHOICE_SAVED;
    for (int i = 0; i < saved->count; i++) {
        count += saved->entries[i].is_sound;
    }
    return (choice->party_choice + step + count) % count;
}

static bool add_monster(Army *army, const Monster *monster, Error *error)
{
    for (int i = 0; i < army->troop_count && army_size(army) < CREATURES_MAX; i++) {
        if (army->troops[i].monster == monster) {
            army->troops[i].count++;
            return true;
        }
    }
    return army_add(army, monster, 1, error);
}

static void remove_monster(Army *army, int index)
{
    if (--army->troops[index].count == 0) {
        army->troop_count--;
        memmove(&army->troops[index], &army->troops[index + 1],
                (size_t)(army->troop_count - index) * sizeof(Troop));
    }
}

void side_panel_act(SideChoice *choice, Game *game, const PartyList *saved,
                    const Activation *activation)
{
    const Catalogue *catalogue = game_catalogue(game);
    const int argument = activation->argument;
    Error error;
    bool is_done = true;
    switch ((activation->action - SIDE_ACTIONS_START) % SIDE_ACTION_COUNT) {
    case SIDE_ACTION_PLAYER:
        choice->player = (Player)argument;
        break;
    case SIDE_ACTION_PARTY:
        is_done = side_choose_party(choice, catalogue, saved, step_party(choice, saved, argument),
                                    choice->level, &error);
        break;
    case SIDE_ACTION_LEVEL:
        is_done = side_choose_party(choice, catalogue, saved, choice->party_choice,
                                    activation->value, &error);
        break;
    case SIDE_ACTION_SHEET:
        sheet_screen_open(game, &choice->army.party, argument, NULL);
        break;
    case SIDE_ACTION_PICK:
        monster_picker_open(game, action_of(choice, SIDE_ACTION_ADD));
        break;
    case SIDE_ACTION_CLEAR:
        choice->army.troop_count = 0;
        break;
    case SIDE_ACTION_ADD:
        is_done = add_monster(&choice->army, &catalogue->monsters[argument], &error);
        break;
    case SIDE_ACTION_LOOK_UP:
        codex_open_monster(game,
                           (int)(choice->army.troops[argument].monster - catalogue->monsters));
        break;
    case SIDE_ACTION_MORE:
        is_done = add_monster(&choice->army, choice->army.troops[argument].monster, &error);
        break;
    default:
        remove_monster(&choice->army, argument);
    }
    if (!is_done) {
        screen_notice(game, "%s", error.message);
    }
}
