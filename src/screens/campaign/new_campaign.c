#include "screens/campaign/new_campaign.h"

#include "game/dialog.h"
#include "party/muster.h"
#include "screens/campaign/realm_screen.h"
#include "screens/common/campaign_panels.h"
#include "screens/parties/creation.h"
#include "store/party_file.h"

enum {
    LIST_WIDTH = 400,
    ROW_HEIGHT = 58,
    BUTTON_WIDTH = 220,
    CHOICE_HEIGHT = 74,
    READY_ROW = 0,
};

enum {
    SELECT = 1,
    SET_DIFFICULTY,
    CHANGE_FOES,
    NEW_PARTY,
    SET_OUT,
    CLOSE,
};

/* The ready-made party is the first row, and the saved ones that can be read follow it. */
typedef struct {
    Party ready;
    PartyList saved;
    int row_count;
    int selected;
    Difficulty difficulty;
    bool has_master_foes;
} NewCampaign;

static const Party *party_at(const NewCampaign *screen, int row)
{
    return row == READY_ROW ? &screen->ready : &screen->saved.entries[row - 1].party;
}

static void describe_parties(const NewCampaign *screen, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    panel_title(ui, &rest, "Who goes?", NULL);
    const ListSpec spec = {
        .row_count = screen->row_count, .row_height = ROW_HEIGHT, .shown_row = screen->selected};
    const ListView list = ui_list(ui, rest, spec);
    for (int row = list.first; row < list.end; row++) {
        const Party *party = party_at(screen, row);
        const Box inside = panel_row(ui, list_row_box(&list, row), party->name, SELECT, row,
                                     row == screen->selected);
        const Figure leader = party->count > 0 ? muster_figure(&party->heroes[0]) : (Figure){0};
        panel_portrait(ui, inside, &leader, party->name,
                       ui_format(ui, "%s%d %s, level %d", row == READY_ROW ? "Ready-made  ·  " : "",
                                 party->count, party->count == 1 ? "hero" : "heroes",
                                 party_level(party)));
    }
}

static void describe_difficulties(const NewCampaign *screen, Ui *ui, Box box)
{
    static const struct {
        Difficulty difficulty;
        const char *meaning;
    } CHOICES[DIFFICULTY_COUNT] = {
        {DIFFICULTY_EASY, "Fewer foes. For the story."},
        {DIFFICULTY_NORMAL, "Each battle as it was designed."},
        {DIFFICULTY_HARD, "More foes, with the same figures."},
    };
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const Difficulty difficulty = CHOICES[i].difficulty;
        const Box place = box_column(box, i, DIFFICULTY_COUNT, PANEL_SPACING);
        Widget *slot = ui_choice(ui, WIDGET_SLOT, place, SET_DIFFICULTY, (int)difficulty,
                                 difficulty == screen->difficulty);
        slot->name = words_difficulty(ui, difficulty);
        slot->key = '1' + i;
        Box text = box_inset(place, PANEL_GAP, PANEL_GAP);
        ui_label(ui, box_cut_bottom(&text, TEXT_LINE_HEIGHT, 0), STYLE(TEXT_14, MUTED, LEFT), "%s",
                 CHOICES[i].meaning);
        const Box cap = box_cut_right(&text, TEXT_LINE_HEIGHT, 0);
        ui_add(ui, WIDGET_KEY_CAP, box_centred(cap, cap.w, cap.w))->key = slot->key;
        ui_label(ui, text,
                 (TextStyle){TYPE_TITLE_20, slot->is_selected ? TONE_GOLD : TONE_PLAIN, ALIGN_LEFT},
                 "%s", slot->name);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const NewCampaign *screen = state;
    const Party *party = party_at(screen, screen->selected);
    Box corner;
    Box page = ui_page(ui, "New campaign", &corner);
    Box buttons = box_cut_bottom(&page, MAIN_BUTTON_HEIGHT, PANEL_GAP);
    describe_parties(screen, ui, box_cut_left(&page, LIST_WIDTH, PANEL_GAP));

    Box rest = panel_open(ui, WIDGET_PANEL, page);
    panel_title(ui, &rest, party->name,
                party->count < PARTY_MAX ? "The battles are made for six. Recruit more in camp."
                                         : words_death_rule(party->rules.death_rule));
    const Box choices = box_cut_bottom(&rest, CHOICE_HEIGHT, PANEL_GAP);
    ui_add(ui, WIDGET_STAGE, rest);
    panel_line_up(ui, box_inset(rest, PANEL_GAP, PANEL_SPACING), party, NULL);
    describe_difficulties(screen, ui, choices);

    ui_explained(
        ui_button(ui, box_cut_left(&buttons, LIST_WIDTH, PANEL_GAP), "New party", 'n', NEW_PARTY),
        "Roll heroes of your own for this campaign.")
        ->icon = "dice";
    panel_foes_button(ui, box_cut_left(&buttons, BUTTON_WIDTH, 0), screen->has_master_foes,
                      CHANGE_FOES);
    ui_gold_button(ui, box_cut_right(&buttons, BUTTON_WIDTH, 0), "Set out", KEY_ENTER, SET_OUT)
        ->tooltip = "Begin the campaign with the chosen party.";
    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, 0), "Back", KEY_ESCAPE, CLOSE);
}

/* A party that has just been made is selected. */
static void take_party_difficulty(NewCampaign *screen)
{
    screen->difficulty = party_at(screen, screen->selected)->rules.difficulty;
}

static void refresh(void *state, Game *game)
{
    NewCampaign *screen = state;
    PartyList fresh;
    party_list_read(game_catalogue(game), game_host(game)->save_folder, &fresh, NULL);
    screen->row_count = 1;
    for (int i = 0; i < fresh.count && fresh.entries[i].is_sound; i++) {
        const bool is_new = screen->saved.entries != NULL &&
                            party_list_find(&screen->saved, fresh.entries[i].path) == NONE;
        screen->selected = is_new ? screen->row_count : screen->selected;
        screen->row_count++;
    }
    party_list_free(&screen->saved);
    screen->saved = fresh;
    screen->selected = int_min(screen->selected, screen->row_count - 1);
    take_party_difficulty(screen);
    screen_focus(game, SELECT, screen->selected);
}

static void set_out(const NewCampaign *screen, Game *game)
{
    CampaignFile file = {0};
    Error error;
    if (!campaign_begin(&file.campaign, game_catalogue(game), party_at(screen, screen->selected),
                        (Outset){.difficulty = screen->difficulty, .seed = game_fresh_seed(game)},
                        &error)) {
        dialog_failure(game, "The campaign cannot begin", error.message, NULL);
        return;
    }
    file.campaign.has_master_foes = screen->has_master_foes;
    screen_close(game);
    realm_screen_open(game, &file);
}

static void act(void *state, Game *game, const Activation *activation)
{
    NewCampaign *screen = state;
    Party party = {.rules = party_default_rules(game_catalogue(game))};
    switch (activation->action) {
    case SELECT:
        if (screen->selected != activation->argument) {
            screen->selected = activation->argument;
            take_party_difficulty(screen);
        }
        break;
    case SET_DIFFICULTY:
        screen->difficulty = (Difficulty)activation->argument;
        screen_focus(game, SELECT, screen->selected);
        break;
    case CHANGE_FOES:
        screen->has_master_foes = !screen->has_master_foes;
        screen_focus(game, SELECT, screen->selected);
        break;
    case NEW_PARTY:
        party_list_name_anew(&screen->saved, &party);
        creation_open_for_campaign(game, &party);
        break;
    case SET_OUT:
        set_out(screen, game);
        break;
    default:
        screen_close(game);
        break;
    }
}

static void release(void *state)
{
    party_list_free(&((NewCampaign *)state)->saved);
}

static const ScreenType NEW_CAMPAIGN = {
    .name = "new campaign",
    .state_size = sizeof(NewCampaign),
    .describe = describe,
    .act = act,
    .resume = refresh,
    .release = release,
};

void new_campaign_open(Game *game)
{
    NewCampaign *screen = screen_push(game, &NEW_CAMPAIGN);
    if (screen != NULL) {
        party_ready(game_catalogue(game), &screen->ready, NULL);
        refresh(screen, game);
    }
}
