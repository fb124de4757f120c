#include "screens/parties/party_list.h"

#include "game/dialog.h"
#include "party/muster.h"
#include "screens/battle/quick_battle.h"
#include "screens/common/panels.h"
#include "screens/common/perk_order.h"
#include "screens/common/saved_formation.h"
#include "screens/parties/creation.h"
#include "screens/parties/sheet_screen.h"
#include "store/party_file.h"

enum {
    LIST_WIDTH = 360,
    ROW_HEIGHT = 58,
    ICON_SIZE = 44,
    BACK_WIDTH = 110,
    BUTTON_HEIGHT = 52,
    BUTTON_WIDTH = 170,
    PERKS_WIDTH = 200,
    BATTLE_WIDTH = 220,
    TITLE_HEIGHT = 40,
    CARD_HEIGHT = 164,
    CARD_LINE_HEIGHT = 21,
    FIGURE_OVERLAP = 22,
    FRONT_DEPTH_DIVISOR = 20,
    BACK_DEPTH_DIVISOR = 7,
    READY_ROW = 0,
};

enum {
    SELECT = 1,
    NEW,
    EDIT,
    CHOOSE_PERKS,
    ASK_TO_DELETE,
    DELETE,
    FIGHT,
    SHOW_SHEET,
    CLOSE,
};

/* The ready-made party is the first row, and has no path. */
typedef struct {
    SavedParty ready;
    PartyList saved;
    int selected;
} Parties;

static const SavedParty *entry_at(const Parties *parties, int row)
{
    return row == READY_ROW ? &parties->ready : &parties->saved.entries[row - 1];
}

static const char *entry_name(const SavedParty *entry)
{
    return entry->is_sound || entry->path == NULL ? entry->party.name
                                                  : words_unread_name(&entry->party, entry->path);
}

static const char *entry_summary(const Catalogue *catalogue, Ui *ui, const SavedParty *entry)
{
    const Party *party = &entry->party;
    if (!entry->is_sound) {
        return words_unread_state(party);
    }
    return ui_format(ui, "%s%d %s, level %d%s", entry->path == NULL ? "Ready-made  ·  " : "",
                     party->count, party->count == 1 ? "hero" : "heroes", party_level(party),
                     party_is_custom(catalogue, party) ? "  ·  Custom" : "");
}

static void describe_row(const Parties *parties, const Game *game, Ui *ui, Box box, int row)
{
    const SavedParty *entry = entry_at(parties, row);
    Widget *widget = ui_choice(ui, WIDGET_ROW, box, ACTION_NONE, row, row == parties->selected);
    widget->focus_action = SELECT;
    widget->is_default = widget->is_selected;
    widget->name = entry_name(entry);
    box = box_inset(box, PANEL_GAP - 2, PANEL_SPACING + 1);
    const Box icon = box_cut_left(&box, ICON_SIZE, PANEL_GAP);
    if (entry->is_sound) {
        const Figure leader = muster_figure(&entry->party.heroes[0]);
        ui_portrait(ui, icon, &leader, false);
    } else {
        ui_icon(ui, box_inset(icon, PANEL_SPACING, PANEL_SPACING), "warning");
    }
    ui_label(ui, box_row(box, 0, 2, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s", widget->name)->may_cut =
        true;
    ui_label(ui, box_row(box, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s",
             entry_summary(game_catalogue(game), ui, entry));
}

static void describe_list(const Parties *parties, const Game *game, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    const ListSpec spec = {.row_count = parties->saved.count + 1,
                           .row_height = ROW_HEIGHT,
                           .shown_row = parties->selected};
    const ListView list = ui_list(ui, rest, spec);
    for (int row = list.first; row < list.end; row++) {
        describe_row(parties, game, ui, list_row_box(&list, row), row);
    }
    if (parties->saved.count == 0) {
        box_cut_top(&rest, ROW_HEIGHT, 2 * PANEL_GAP);
        rest = box_inset(rest, 2 * PANEL_GAP, 0);
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, MUTED, CENTRE),
                     "Parties that you make are saved here.");
    }
}

static void describe_card_line(Ui *ui, Box *rest, const char *name, const char *value)
{
    const Box line = box_inset(box_cut_top(rest, CARD_LINE_HEIGHT, 0), PANEL_SPACING, 0);
    ui_label(ui, line, STYLE(CAPITALS_12, MUTED, LEFT), "%s", name);
    ui_label(ui, line, STYLE(BOLD_14, PLAIN, RIGHT), "%s", value);
}

static void describe_card(Ui *ui, Box box, HeroView view, int place)
{
    const Hero *hero = view.hero;
    Widget *card = ui_choice(ui, WIDGET_SLOT, box, SHOW_SHEET, place, false);
    card->inspect_action = SHOW_SHEET;
    card->key = '1' + place;
    card->name = hero->name;
    card->tooltip = "Open the hero sheet";
    Box rest = box_inset(box, PANEL_SPACING, PANEL_GAP - 2);
    ui_label(ui, box_cut_top(&rest, CARD_LINE_HEIGHT + 4, 0), STYLE(TITLE_20, PLAIN, CENTRE), "%s",
             hero->name)
        ->may_cut = true;
    Sheet sheet;
    if (panel_sheet(ui, rest, view, &sheet)) {
        ui_label(ui, box_cut_top(&rest, CARD_LINE_HEIGHT, PANEL_SPACING),
                 STYLE(TEXT_14, PARTY, CENTRE), "%s", sheet.profile.title)
            ->may_cut = true;
        ui_add(ui, WIDGET_RULE, box_inset(box_cut_top(&rest, 1, PANEL_SPACING), PANEL_SPACING, 0));
        describe_card_line(ui, &rest, "HP", sheet.entries[ENTRY_HP].value);
        describe_card_line(ui, &rest, "AC", sheet.entries[ENTRY_AC].value);
        describe_card_line(ui, &rest, "THAC0", sheet.entries[ENTRY_WC].value);
        describe_card_line(ui, &rest, "Damage",
                           ui_format(ui, "%d / %d", sheet.dam_small, sheet.dam_large));
    }
}

/* Every other hero stands a little further back, so that neighbours can overlap. */
static void describe_rank(Ui *ui, Box stage, Box cards, const Party *party, bool is_back)
{
    const int depth = stage.h / (is_back ? BACK_DEPTH_DIVISOR : FRONT_DEPTH_DIVISOR);
    for (int place = is_back; place < party->count; place += 2) {
        const Box card = box_column(cards, place, party->count, PANEL_SPACING);
        const Box stand = {card.x - FIGURE_OVERLAP, stage.y, card.w + 2 * FIGURE_OVERLAP,
                           stage.h - depth};
        panel_figure(ui, box_keep_inside(stand, stage), &party->heroes[place]);
    }
}

static void describe_party(const Game *game, Ui *ui, Box rest, const Party *party)
{
    Box heading = box_inset(box_cut_top(&rest, TITLE_HEIGHT, PANEL_SPACING), 2, 0);
    ui_label(ui, box_cut_right(&heading, LIST_WIDTH, 0), STYLE(TEXT_14, MUTED, RIGHT),
             "%s levels  ·  %s", party->rules.levels->name,
             words_death_rule(party->rules.death_rule))
        ->may_cut = true;
    ui_label(ui, heading, STYLE(TITLE_24, GOLD, LEFT), "%s", party->name)->may_cut = true;
    panel_absent_mods(ui, &rest, party);

    const Box all_cards = box_cut_bottom(&rest, CARD_HEIGHT, PANEL_GAP - 2);
    const Box cards = box_centred(all_cards, all_cards.w * party->count / PARTY_MAX, CARD_HEIGHT);
    ui_add(ui, WIDGET_STAGE, rest);
    describe_rank(ui, rest, cards, party, true);
    describe_rank(ui, rest, cards, party, false);
    for (int place = 0; place < party->count; place++) {
        describe_card(ui, box_column(cards, place, party->count, PANEL_SPACING),
                      (HeroView){game_catalogue(game), party->rules, &party->heroes[place]}, place);
    }
}

static void describe_buttons(const Catalogue *catalogue, const SavedParty *entry, Ui *ui, Box strip)
{
    const char *unreadable = entry->is_sound ? NULL : "This party cannot be read";
    ui_explained(ui_button(ui, box_cut_left(&strip, LIST_WIDTH, PANEL_GAP), "New party", 'n', NEW),
                 "Roll up to six heroes.")
        ->icon = "dice";
    ui_explained(ui_button(ui, box_cut_left(&strip, BUTTON_WIDTH, PANEL_GAP),
                           entry->path == NULL ? "Edit a copy" : "Edit", 'e', EDIT),
                 "Change its heroes, their order or its rules.")
        ->disabled = unreadable;
    ui_explained(ui_button(ui, box_cut_left(&strip, BUTTON_WIDTH, PANEL_GAP), "Delete", KEY_DELETE,
                           ASK_TO_DELETE),
                 "Delete this party, after asking.")
        ->disabled = entry->path == NULL ? "The ready-made party is always here" : NULL;
    if (entry->is_sound && entry->path != NULL &&
        party_perk_choices(catalogue, &entry->party) > 0) {
        ui_explained(ui_button(ui, box_cut_left(&strip, PERKS_WIDTH, PANEL_GAP), "Choose perks",
                               'p', CHOOSE_PERKS),
                     "Some of its heroes have perks to choose.")
            ->icon = "star";
    }
    Widget *fight =
        ui_gold_button(ui, box_cut_right(&strip, BATTLE_WIDTH, 0), "To battle", KEY_ENTER, FIGHT);
    fight->tooltip = "A quick battle, which leaves the party as it is.";
    fight->icon = "attack";
    fight->disabled = unreadable;
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const Parties *parties = state;
    const SavedParty *entry = entry_at(parties, parties->selected);
    Box corner;
    Box page = ui_page(ui, "Parties", &corner);
    const Box buttons = box_cut_bottom(&page, BUTTON_HEIGHT, PANEL_GAP);
    describe_list(parties, game, ui, box_cut_left(&page, LIST_WIDTH, PANEL_GAP));
    const Box inside = panel_open(ui, WIDGET_PANEL, page);
    if (entry->is_sound) {
        describe_party(game, ui, inside, &entry->party);
    } else {
        panel_fault(ui, inside, "This party cannot be read", &entry->party, &entry->error);
    }
    describe_buttons(game_catalogue(game), entry, ui, buttons);
    ui_button(ui, box_cut_right(&corner, BACK_WIDTH, 0), "Back", KEY_ESCAPE, CLOSE);
}

/* A party that has just been made is selected; otherwise the same one stays so. */
static void refresh(void *state, Game *game)
{
    Parties *parties = state;
    PartyList fresh;
    Error error;
    if (!party_list_read(game_catalogue(game), game_host(game)->save_folder, &fresh, &error)) {
        screen_notice(game, "%s", error.message);
    }
    int found = party_list_find(&fresh, entry_at(parties, parties->selected)->path);
    for (int i = 0; parties->saved.entries != NULL && i < fresh.count; i++) {
        if (party_list_find(&parties->saved, fresh.entries[i].path) == NONE) {
            found = i;
        }
    }
    party_list_free(&parties->saved);
    parties->saved = fresh;
    parties->selected = found != NONE ? found + 1 : int_min(parties->selected, fresh.count);
    screen_focus(game, SELECT, parties->selected);
}

static void start_party(const Parties *parties, Game *game, Party party)
{
    party_list_name_anew(&parties->saved, &party);
    creation_open(game, &party, NULL);
}

static void ask_to_delete(const SavedParty *entry, Game *game)
{
    char name[NAME_SIZE];
    text_printable(name, sizeof name, entry_name(entry));
    char text[ERROR_SIZE];
    text_format(text, sizeof text, "%s will be gone for good.", name);
    dialog_confirm(game, (Question){"Delete this party?", text, "Delete", DELETE, 0});
}

static void keep_formation(void *context, Game *game, const Battle *battle, Side side)
{
    Parties *parties = context;
    saved_party_keep_formation(parties->selected == READY_ROW
                                   ? &parties->ready
                                   : &parties->saved.entries[parties->selected - 1],
                               game, battle, side);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Parties *parties = state;
    const SavedParty *entry = entry_at(parties, parties->selected);
    Error error;
    switch (activation->action) {
    case SELECT:
        parties->selected = activation->argument;
        break;
    case NEW:
        start_party(parties, game, (Party){.rules = party_default_rules(game_catalogue(game))});
        break;
    case EDIT:
        if (entry->path == NULL) {
            start_party(parties, game, entry->party);
        } else {
            creation_open(game, &entry->party, entry->path);
        }
        break;
    case CHOOSE_PERKS:
        creation_open_at_perks(game, &entry->party, entry->path);
        break;
    case ASK_TO_DELETE:
        ask_to_delete(entry, game);
        break;
    case DELETE:
        if (!party_file_delete(entry->path, &error)) {
            dialog_failure(game, "The party was not deleted", error.message, NULL);
        }
        break;
    case FIGHT:
        quick_battle_open_with(game, &entry->party,
                               (Patron){.context = parties, .keep_formation = keep_formation});
        break;
    case SHOW_SHEET:
        sheet_screen_open(game, &entry->party, activation->argument, NULL);
        break;
    default:
        screen_close(game);
        break;
    }
}

static void release(void *state)
{
    party_list_free(&((Parties *)state)->saved);
}

static const ScreenType PARTIES = {
    .name = "parties",
    .music = MUSIC_CAMP,
    .state_size = sizeof(Parties),
    .describe = describe,
    .act = act,
    .resume = refresh,
    .release = release,
};

void party_list_open(Game *game)
{
    Parties *parties = screen_push(game, &PARTIES);
    if (parties != NULL) {
        SavedParty *ready = &parties->ready;
        ready->is_sound = party_ready(game_catalogue(game), &ready->party, &ready->error);
        refresh(parties, game);
    }
}
