#include "screens/campaign/new_campaign.h"

#include "game/dialog.h"
#include "party/muster.h"
#include "screens/campaign/campaign_shelf.h"
#include "screens/campaign/realm_screen.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/perk_order.h"
#include "screens/common/scenery.h"
#include "screens/parties/creation.h"
#include "store/party_file.h"

enum {
    LIST_WIDTH = 400,
    ROW_HEIGHT = 58,
    BUTTON_WIDTH = 220,
    CHOICE_HEIGHT = 74,
    ONE_LIFE_HEIGHT = 44,
    TICK_SIZE = 24,
    READY_ROW = 0,
};

enum {
    SELECT = 1,
    SELECT_CAMPAIGN,
    SHOW_PARTIES,
    SHOW_CAMPAIGNS,
    TOGGLE_ONE_LIFE,
    SET_DIFFICULTY,
    CHANGE_FOES,
    NEW_PARTY,
    SET_OUT,
    CLOSE,
};

/* The first row is the party of a finished campaign, or else the ready-made one. The saved ones
 * that can be read follow it. */
typedef struct {
    const CampaignRow *row;
    bool shows_parties;
    bool began_with_parties;
    bool has_veterans;
    Campaign finished;
    Party ready;
    PartyList saved;
    int row_count;
    int selected;
    Difficulty difficulty;
    bool has_master_foes;
    bool is_one_life;

    Campaign trial; /* as the selected party would set out */
    bool can_begin;
    Error why_not;
} NewCampaign;

static const Party *party_at(const NewCampaign *screen, int row)
{
    if (row != READY_ROW) {
        return &screen->saved.entries[row - 1].party;
    }
    return screen->has_veterans ? &screen->finished.party : &screen->ready;
}

static bool takes_veterans(const NewCampaign *screen)
{
    return screen->has_veterans && screen->selected == READY_ROW;
}

static bool begin(const NewCampaign *screen, const Game *game, uint64_t seed, Campaign *campaign,
                  Error *error)
{
    const Outset outset = {.row = screen->row,
                           .difficulty = screen->difficulty,
                           .seed = seed,
                           .is_one_life = screen->is_one_life};
    return takes_veterans(screen)
               ? campaign_go_on(campaign, &screen->finished, outset, error)
               : campaign_begin(campaign, game_catalogue(game), party_at(screen, screen->selected),
                                outset, error);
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
                       ui_format(ui, "%s%d %s, level %d",
                                 row != READY_ROW       ? ""
                                 : screen->has_veterans ? "Going on  ·  "
                                                        : "Ready-made  ·  ",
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

static void describe_one_life(const NewCampaign *screen, Ui *ui, Box box)
{
    Widget *slot = ui_choice(ui, WIDGET_SLOT, box, TOGGLE_ONE_LIFE, 0, screen->is_one_life);
    slot->name = "One Life";
    slot->key = 'o';
    Box rest = box_inset(box, PANEL_GAP, 0);
    const Box tick = box_centred(box_cut_left(&rest, TICK_SIZE, PANEL_GAP), TICK_SIZE, TICK_SIZE);
    ui_badge(ui, tick, screen->is_one_life ? TONE_GOLD : TONE_MUTED, NULL)->is_marked =
        screen->is_one_life;
    const Box cap = box_cut_right(&rest, TEXT_LINE_HEIGHT, 0);
    ui_add(ui, WIDGET_KEY_CAP, box_centred(cap, cap.w, cap.w))->key = slot->key;
    ui_label(ui, box_cut_left(&rest, ui_text_width(ui, TYPE_TITLE_20, slot->name) + 1, PANEL_GAP),
             (TextStyle){TYPE_TITLE_20, screen->is_one_life ? TONE_GOLD : TONE_PLAIN, ALIGN_LEFT},
             "%s", slot->name);
    ui_label(ui, rest, STYLE(TEXT_14, MUTED, LEFT), ONE_LIFE_MEANING);
}

static const char *words_entry(const NewCampaign *screen, Ui *ui)
{
    const Campaign *trial = &screen->trial;
    const int before = party_level(party_at(screen, screen->selected));
    const int level = party_level(&trial->party);
    const int perks = party_perk_choices(trial->catalogue, &trial->party);
    return ui_format(ui,
                     "A copy sets out, at this campaign’s starting score of %s: " SPAN_GOLD
                     "level %d" SPAN_END "%s, with %s. The party itself is not changed.%s",
                     words_amount(ui, screen->row->score), level,
                     level != before ? ui_format(ui, " in place of %d", before) : "",
                     gold_text(trial->gold).text,
                     perks > 0 ? ui_format(ui, " You will be offered " SPAN_GOLD "%s" SPAN_END ".",
                                           words_count(ui, perks, "perk"))
                               : "");
}

static void describe_outset(const NewCampaign *screen, Ui *ui, Box page, Box buttons)
{
    const Party *party =
        screen->can_begin ? &screen->trial.party : party_at(screen, screen->selected);
    describe_parties(screen, ui, box_cut_left(&page, LIST_WIDTH, PANEL_GAP));
    Box rest = panel_open(ui, WIDGET_PANEL, page);
    panel_title(ui, &rest, party->name,
                party->count < PARTY_MAX ? "The battles are made for six. Recruit more in camp."
                                         : words_death_rule(party->rules.death_rule));
    panel_point(ui, &rest, screen->can_begin ? "star" : "warning",
                screen->can_begin ? words_entry(screen, ui)
                                  : words_capitalised(ui, screen->why_not.message));
    const Box one_life = box_cut_bottom(&rest, ONE_LIFE_HEIGHT, PANEL_SPACING);
    const Box choices = box_cut_bottom(&rest, CHOICE_HEIGHT, PANEL_GAP);
    scenery_stage(ui, rest, screen->can_begin ? campaign_chapter(&screen->trial)->backdrop : "");
    panel_line_up(ui, box_inset(rest, PANEL_GAP, PANEL_SPACING), party, NULL);
    describe_difficulties(screen, ui, choices);
    describe_one_life(screen, ui, one_life);

    ui_explained(
        ui_button(ui, box_cut_left(&buttons, LIST_WIDTH, PANEL_GAP), "New party", 'n', NEW_PARTY),
        "Roll heroes of your own for this campaign.")
        ->icon = "dice";
    panel_foes_button(ui, box_cut_left(&buttons, BUTTON_WIDTH, 0), screen->has_master_foes,
                      CHANGE_FOES);
    ui_gold_button(ui, box_cut_right(&buttons, BUTTON_WIDTH, 0), "Set out", KEY_ENTER, SET_OUT)
        ->tooltip = "Begin the campaign with the chosen party.";
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const NewCampaign *screen = state;
    Box corner;
    Box page = ui_page(ui, screen->shows_parties ? screen->row->name : "New campaign", &corner);
    Box buttons = box_cut_bottom(&page, MAIN_BUTTON_HEIGHT, PANEL_GAP);
    if (screen->shows_parties) {
        describe_outset(screen, ui, page, buttons);
    } else {
        campaign_shelf_describe(ui, page, game_catalogue(game), screen->row, SELECT_CAMPAIGN);
        ui_gold_button(ui, box_cut_right(&buttons, BUTTON_WIDTH, 0), "Choose a party", KEY_ENTER,
                       SHOW_PARTIES)
            ->tooltip = "Go on to say who goes, and how hard it is to be.";
    }
    const bool has_step_back = screen->shows_parties && !screen->began_with_parties;
    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, PANEL_SPACING), "Back", KEY_ESCAPE,
              has_step_back ? SHOW_CAMPAIGNS : CLOSE);
    if (screen->shows_parties && !has_step_back) {
        ui_button(ui, box_cut_right(&corner, BUTTON_WIDTH, 0), "Another campaign", 'c',
                  SHOW_CAMPAIGNS)
            ->tooltip = "Look over all the campaigns that can be begun.";
    }
}

static void try_out(NewCampaign *screen, Game *game)
{
    screen->can_begin = begin(screen, game, 0, &screen->trial, &screen->why_not);
    if (screen->shows_parties) {
        screen_focus(game, SELECT, screen->selected);
    } else {
        screen_focus(game, SELECT_CAMPAIGN, (int)(screen->row - game_catalogue(game)->campaigns));
    }
}

/* A party that has just been made is selected. */
static void take_party_difficulty(NewCampaign *screen)
{
    screen->difficulty = takes_veterans(screen)
                             ? screen->finished.difficulty
                             : party_at(screen, screen->selected)->rules.difficulty;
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
    try_out(screen, game);
}

static void set_out(const NewCampaign *screen, Game *game)
{
    CampaignFile file = {0};
    Error error;
    if (!begin(screen, game, game_fresh_seed(game), &file.campaign, &error)) {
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
            try_out(screen, game);
        }
        break;
    case SELECT_CAMPAIGN:
        screen->row = &game_catalogue(game)->campaigns[activation->argument];
        break;
    case SHOW_PARTIES:
    case SHOW_CAMPAIGNS:
        screen->shows_parties = activation->action == SHOW_PARTIES;
        screen->began_with_parties = false;
        try_out(screen, game);
        break;
    case TOGGLE_ONE_LIFE:
        screen->is_one_life = !screen->is_one_life;
        screen_focus(game, SELECT, screen->selected);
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

static void open_at(Game *game, const CampaignRow *row, const Campaign *finished)
{
    NewCampaign *screen = screen_push(game, &NEW_CAMPAIGN);
    if (screen == NULL) {
        return;
    }
    const Catalogue *catalogue = game_catalogue(game);
    screen->shows_parties = screen->began_with_parties = row != NULL;
    screen->row = row != NULL ? row : catalogue_offered_campaign(catalogue, NULL);
    party_ready(catalogue, &screen->ready, NULL);
    if (finished != NULL) {
        screen->has_veterans = true;
        screen->finished = *finished;
        screen->has_master_foes = finished->has_master_foes;
        screen->is_one_life = finished->is_one_life;
    }
    refresh(screen, game);
}

void new_campaign_open(Game *game)
{
    open_at(game, NULL, NULL);
}

void new_campaign_open_first(Game *game)
{
    open_at(game, catalogue_offered_campaign(game_catalogue(game), NULL), NULL);
}

void new_campaign_open_after(Game *game, const Campaign *finished)
{
    open_at(game, catalogue_offered_campaign(game_catalogue(game), finished->row), finished);
}
