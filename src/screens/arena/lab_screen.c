#include "screens/arena/lab_screen.h"

#include "game/screen.h"
#include "screens/arena/lab.h"
#include "screens/arena/lab_card.h"
#include "screens/common/panels.h"
#include "screens/common/search.h"
#include "store/party_file.h"

enum {
    MONSTERS_WIDTH = 270,
    CHOICES_WIDTH = 340,
    BACK_WIDTH = 112,
    MODE_WIDTH = 190,
    ROW_HEIGHT = 34,
    PORTRAIT_SIZE = 30,
    FIGURE_WIDTH = 52,
    CAPTION_WIDTH = 130,
    USUAL_STRENGTH = 10 * STRENGTH_SCALE,
    USUAL_LEVEL = 5,
    TOP_LEVEL = 30,
    /* Heroes: anyone, the ready-made party, and then the saved ones. */
    ANYONE = 0,
    READY_PARTY,
    FIRST_SAVED,
};

enum {
    PICK_MONSTER = 1,
    PICK_CHOICE,
    SET_MODE,
    NEXT_HEROES,
    SET_STRENGTH,
    SET_LEVEL,
    FIND_MONSTER,
    FIND_CHOICE,
    CLOSE
};

typedef struct {
    Lab lab;
    PartyList saved;
    int heroes;
    char monster_search[NAME_SIZE];
    bool has_chosen; /* or else the most harmful is shown */
    LabChoice chosen;
    bool has_result;
} LabScreen;

static const struct {
    const char *name;
    const char *purpose;
    const char *monster;
    const char *choice;
    const char *figure;
    const char *anyone;
} MODES[LAB_MODE_COUNT] = {
    [LAB_WEAPONS] = {"Weapons", "What each weapon does to a monster.", "Target", "Weapon",
                     "Damage a round", "Anyone, with THAC0 20"},
    [LAB_SPELLS] = {"Spells", "What each spell, or a hero’s move, does to a monster.", "Target",
                    "Spell", "Mean damage", "Anyone, with every spell"},
    [LAB_MONSTER] = {"Against heroes", "What a monster’s weapons and powers do to each hero.",
                     "Attacker", "Attack", "Damage a round", "A hero of each class"},
};

static int chosen_row(const LabScreen *screen)
{
    const LabChoice *chosen = &screen->chosen;
    for (int row = 0; screen->has_chosen && row < screen->lab.choice_count; row++) {
        const LabChoice *choice = &screen->lab.choices[row];
        if (choice->hero == chosen->hero && choice->is_spell == chosen->is_spell &&
            choice->index == chosen->index) {
            return row;
        }
    }
    return 0;
}

static void show_chosen(LabScreen *screen)
{
    Lab *lab = &screen->lab;
    screen->has_result = lab->choice_count > 0 && lab_try(lab, &lab->choices[chosen_row(screen)]);
}

/* Passes over a party that cannot be read. */
static void next_heroes(LabScreen *screen)
{
    Party *party = &screen->lab.party;
    for (bool is_usable = false; !is_usable;) {
        screen->heroes = (screen->heroes + 1) % (FIRST_SAVED + screen->saved.count);
        party->count = 0;
        if (screen->heroes >= FIRST_SAVED) {
            *party = screen->saved.entries[screen->heroes - FIRST_SAVED].party;
            is_usable = screen->saved.entries[screen->heroes - FIRST_SAVED].is_sound;
        } else {
            is_usable = screen->heroes == ANYONE || party_ready(screen->lab.catalogue, party, NULL);
        }
    }
}

static bool is_listed(const LabScreen *screen, int monster)
{
    const Monster *row = &screen->lab.catalogue->monsters[monster];
    Wanted wanted;
    search_begin(&wanted, screen->monster_search);
    return wanted.count == 0 || search_look_in(&wanted, monster_name(row)) ||
           search_look_in(&wanted, row->key);
}

/* The first monster from that one on that is listed, or the count of them all. */
static int next_listed(const LabScreen *screen, int monster)
{
    while (monster < screen->lab.catalogue->monster_count && !is_listed(screen, monster)) {
        monster++;
    }
    return monster;
}

static Box describe_row(Ui *ui, Box box, int action, int argument, bool is_selected,
                        const char *name)
{
    Widget *choice = ui_choice(ui, WIDGET_ROW, box, ACTION_NONE, argument, is_selected);
    choice->focus_action = action;
    choice->name = name;
    choice->is_default = is_selected && action == PICK_MONSTER;
    return box_inset(box, PANEL_SPACING, 2);
}

static void describe_search(Ui *ui, Box *rest, const char *text, const char *name, Key key,
                            int action)
{
    Widget *search = ui_text_box(ui, box_cut_top(rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING), text,
                                 NAME_CHARACTERS_MAX, action);
    search->name = name;
    search->hint = ui_format(ui, "%s (%c)", name, (char)utf8_capital((uint32_t)key));
    search->key = key;
    search->tooltip = "Type to narrow the list.";
}

static void describe_monsters(const LabScreen *screen, Ui *ui, Box box)
{
    const Lab *lab = &screen->lab;
    const int count = lab->catalogue->monster_count;
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, MODES[lab->mode].monster, NULL);
    describe_search(ui, &rest, screen->monster_search, "Find a monster", 'f', FIND_MONSTER);
    ListSpec spec = {.id = PICK_MONSTER, .row_height = ROW_HEIGHT};
    for (int i = next_listed(screen, 0); i < count; i = next_listed(screen, i + 1)) {
        spec.shown_row = i == lab->monster ? spec.row_count : spec.shown_row;
        spec.row_count++;
    }
    if (spec.row_count == 0) {
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, MUTED, CENTRE), "No monster has that name.");
        return;
    }
    const ListView list = ui_list(ui, rest, spec);
    for (int row = 0, i = next_listed(screen, 0); row < list.end;
         row++, i = next_listed(screen, i + 1)) {
        if (row < list.first) {
            continue;
        }
        const Monster *monster = &lab->catalogue->monsters[i];
        const Figure figure = monster_figure(monster);
        Box line = describe_row(ui, list_row_box(&list, row), PICK_MONSTER, i, i == lab->monster,
                                monster_name(monster));
        ui_portrait(ui, box_cut_left(&line, PORTRAIT_SIZE, PANEL_SPACING), &figure, true);
        ui_label(ui, line, STYLE(BOLD_14, PLAIN, LEFT), "%s" SPAN_MUTED "  %s" SPAN_END,
                 monster_name(monster), monster->key)
            ->may_cut = true;
    }
}

static void describe_slider(const Lab *lab, Ui *ui, Box box)
{
    const Box caption = box_cut_left(&box, CAPTION_WIDTH, 0);
    if (lab->mode != LAB_WEAPONS) {
        ui_label(ui, caption, STYLE(TEXT_14, PLAIN, LEFT), "Level " SPAN_BOLD "%d", lab->level);
        ui_explained(
            ui_slider(ui, box, lab->level - 1, TOP_LEVEL - 1, SET_LEVEL),
            lab->mode == LAB_SPELLS
                ? "The caster’s level."
                : "The heroes’ level. Each rolled 16 in every stat, and has its class’s kit.")
            ->name = "Level";
        return;
    }
    char strength[ID_SIZE];
    strength_format(lab->catalogue->stat_bonuses[lab->strength_row].score, strength,
                    sizeof strength);
    ui_label(ui, caption, STYLE(TEXT_14, PLAIN, LEFT), "Strength " SPAN_BOLD "%s" SPAN_END,
             strength);
    ui_explained(
        ui_slider(ui, box, lab->strength_row, lab->catalogue->stat_bonus_count - 1, SET_STRENGTH),
        "The wielder’s Strength, on the monsters’ scale.")
        ->name = "Strength";
}

static void describe_choices(const LabScreen *screen, Ui *ui, Box box)
{
    const Lab *lab = &screen->lab;
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, MODES[lab->mode].choice, MODES[lab->mode].figure);
    describe_search(ui, &rest, lab->search, "Find by name", 'n', FIND_CHOICE);
    Widget *heroes = ui_button(ui, box_cut_top(&rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING),
                               screen->heroes == ANYONE ? MODES[lab->mode].anyone : lab->party.name,
                               'w', NEXT_HEROES);
    heroes->name = lab->mode == LAB_MONSTER ? "Heroes" : "Wielder";
    heroes->may_cut = true;
    heroes->tooltip = "Changes the heroes: anyone at all, or each party with what it has.";
    if (screen->heroes == ANYONE) {
        describe_slider(lab, ui, box_cut_top(&rest, ROW_HEIGHT, PANEL_SPACING));
    }
    const int chosen = chosen_row(screen);
    const ListView list = ui_list(
        ui, rest, (ListSpec){PICK_CHOICE, lab->choice_count, ROW_HEIGHT, .shown_row = chosen});
    for (int row = list.first; row < list.end; row++) {
        const LabChoice *choice = &lab->choices[row];
        Box line = describe_row(ui, list_row_box(&list, row), PICK_CHOICE, row, row == chosen,
                                choice->name);
        ui_label(ui, box_cut_right(&line, FIGURE_WIDTH, 0),
                 row == 0 ? STYLE(BOLD_14, GOLD, RIGHT) : STYLE(TEXT_14, PLAIN, RIGHT), "%.1f",
                 choice->mean);
        ui_label(ui, line, STYLE(BOLD_14, PLAIN, LEFT), "%s", choice->name)->may_cut = true;
    }
}

static void describe_answer(const LabScreen *screen, Ui *ui, Box card)
{
    const Lab *lab = &screen->lab;
    if (lab->choice_count == 0) {
        panel_blank(ui, card, "dice", "Nothing to try",
                    lab->search[0] != '\0' ? "Nothing here has that name."
                                           : "They have nothing of the kind to use on a foe.");
    } else if (!screen->has_result) {
        panel_note(ui, card, "warning", lab->error.message);
    } else if (lab->choices[chosen_row(screen)].is_spell) {
        lab_card_describe_spell(ui, card, lab->catalogue, &lab->target, &lab->spell);
    } else {
        lab_card_describe(ui, card, &lab->target, &lab->blow);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const LabScreen *screen = state;
    Box corner;
    Box page = ui_page(ui, "The damage lab", &corner);
    ui_button(ui, box_cut_right(&corner, BACK_WIDTH, 2 * PANEL_GAP), "Back", KEY_ESCAPE, CLOSE);
    const Box tabs = box_cut_right(&corner, LAB_MODE_COUNT * MODE_WIDTH, 0);
    for (LabMode mode = 0; mode < LAB_MODE_COUNT; mode++) {
        Widget *tab = ui_choice(ui, WIDGET_BUTTON, box_column(tabs, (int)mode, LAB_MODE_COUNT, 4),
                                SET_MODE, (int)mode, mode == screen->lab.mode);
        tab->label = MODES[mode].name;
        tab->tooltip = MODES[mode].purpose;
        tab->key = '1' + (int)mode;
    }
    describe_monsters(screen, ui, box_cut_left(&page, MONSTERS_WIDTH, PANEL_GAP));
    describe_choices(screen, ui, box_cut_left(&page, CHOICES_WIDTH, PANEL_GAP));
    describe_answer(screen, ui,
                    box_inset(panel_open(ui, WIDGET_PARCHMENT, page), PANEL_SPACING, 0));
}

static void find_monster(LabScreen *screen, const char *text)
{
    text_copy(screen->monster_search, sizeof screen->monster_search, text);
    const int first = next_listed(screen, 0);
    if (!is_listed(screen, screen->lab.monster) && first < screen->lab.catalogue->monster_count) {
        screen->lab.monster = first;
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    LabScreen *screen = state;
    Lab *lab = &screen->lab;
    switch (activation->action) {
    case PICK_CHOICE:
        screen->chosen = lab->choices[activation->argument];
        screen->has_chosen = true;
        show_chosen(screen);
        return;
    case PICK_MONSTER:
        lab->monster = activation->argument;
        break;
    case SET_MODE:
        lab->mode = (LabMode)activation->argument;
        lab->search[0] = '\0';
        screen->has_chosen = false;
        break;
    case NEXT_HEROES:
        next_heroes(screen);
        screen->has_chosen = false;
        break;
    case SET_STRENGTH:
        lab->strength_row = activation->value;
        break;
    case SET_LEVEL:
        lab->level = activation->value + 1;
        break;
    case FIND_MONSTER:
        find_monster(screen, activation->text);
        break;
    case FIND_CHOICE:
        text_copy(lab->search, sizeof lab->search, activation->text);
        break;
    default:
        screen_close(game);
        return;
    }
    lab_list(lab);
    show_chosen(screen);
}

static void release(void *state)
{
    LabScreen *screen = state;
    party_list_free(&screen->saved);
    lab_free(&screen->lab);
}

static const ScreenType LAB = {.name = "lab",
                               .state_size = sizeof(LabScreen),
                               .describe = describe,
                               .act = act,
                               .release = release};

void lab_open(Game *game, const Monster *target)
{
    const Catalogue *catalogue = game_catalogue(game);
    LabScreen *screen = catalogue->monster_count > 0 && catalogue->stat_bonus_count > 0
                            ? screen_push(game, &LAB)
                            : NULL;
    if (screen == NULL) {
        return;
    }
    Lab *lab = &screen->lab;
    lab->catalogue = catalogue;
    lab->monster = target == NULL ? 0 : (int)(target - catalogue->monsters);
    lab->level = USUAL_LEVEL;
    for (int row = 0; row < catalogue->stat_bonus_count; row++) {
        lab->strength_row =
            catalogue->stat_bonuses[row].score == USUAL_STRENGTH ? row : lab->strength_row;
    }
    party_list_read(catalogue, game_host(game)->save_folder, &screen->saved, NULL);
    lab_list(lab);
    show_chosen(screen);
}
