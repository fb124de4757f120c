#include "screens/campaign/campaign_list.h"

#include "game/dialog.h"
#include "party/muster.h"
#include "screens/campaign/new_campaign.h"
#include "screens/campaign/realm_screen.h"
#include "screens/campaign/tale.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/scenery.h"

enum {
    LIST_WIDTH = 400,
    ROW_HEIGHT = 58,
    BUTTON_WIDTH = 220,
    TILE_HEIGHT = 66,
    TILE_COUNT = 5,
};

enum {
    SELECT = 1,
    NEW,
    ASK_TO_DELETE,
    DELETE,
    CARRY_ON,
    ONWARD,
    CLOSE,
};

typedef struct {
    CampaignList saved;
    int selected;
} Campaigns;

static const char *name_of(const SavedCampaign *entry)
{
    const Party *party = &entry->file.campaign.party;
    return entry->is_sound ? party->name : words_unread_name(party, entry->file.path);
}

/* "The Salt Road  ·  chapter 2  ·  One Life" */
static const char *words_summary(Ui *ui, const Campaign *campaign)
{
    const char *state = campaign_is_lost(campaign) ? SPAN_BAD "lost" SPAN_END
                        : campaign_is_finished(campaign)
                            ? SPAN_GOOD "finished" SPAN_END
                            : ui_format(ui, "chapter %d", campaign_chapter(campaign)->number);
    return ui_format(ui, "%s  ·  %s%s", campaign->row->name, state,
                     campaign->is_one_life ? "  ·  " SPAN_BAD "One Life" : "");
}

static void describe_list(const Campaigns *campaigns, Ui *ui, Box box)
{
    const ListSpec spec = {.row_count = campaigns->saved.count,
                           .row_height = ROW_HEIGHT,
                           .shown_row = campaigns->selected};
    const ListView list = ui_list(ui, panel_open(ui, WIDGET_PARCHMENT, box), spec);
    for (int row = list.first; row < list.end; row++) {
        const SavedCampaign *entry = &campaigns->saved.entries[row];
        const Box inside = panel_row(ui, list_row_box(&list, row), name_of(entry), SELECT, row,
                                     row == campaigns->selected);
        if (entry->is_sound) {
            const Campaign *campaign = &entry->file.campaign;
            const Figure leader = muster_figure(&campaign->party.heroes[0]);
            panel_portrait(ui, inside, &leader, name_of(entry), words_summary(ui, campaign));
        } else {
            panel_portrait(ui, inside, NULL, name_of(entry),
                           words_unread_state(&entry->file.campaign.party));
        }
    }
}

static void describe_campaign(Ui *ui, Box rest, const CampaignFile *file)
{
    const Campaign *campaign = &file->campaign;
    panel_title(ui, &rest,
                ui_format(ui, "%s  ·  %s", campaign->row->name, words_progress(ui, campaign)),
                ui_format(ui, "Saved %s", file->date));
    if (campaign->is_one_life) {
        panel_point(ui, &rest, "skull",
                    campaign_is_lost(campaign)
                        ? ui_format(ui, SPAN_BAD "One Life." SPAN_END " It ended at %s.",
                                    campaign->downfall.name)
                        : SPAN_BAD "One Life." SPAN_END " " ONE_LIFE_MEANING);
    }
    panel_absent_mods(ui, &rest, &campaign->party);
    const Box tiles = box_cut_bottom(&rest, TILE_HEIGHT, PANEL_GAP);
    const char *const figures[TILE_COUNT][2] = {
        {"Level", words_amount(ui, party_level(&campaign->party))},
        {"Battles won", words_amount(ui, campaign_wins(campaign))},
        {"Gold", words_amount(ui, campaign->gold)},
        {"Rations", words_amount(ui, campaign->rations)},
        {"Difficulty", ui_format(ui, "%s%s", words_difficulty(ui, campaign->difficulty),
                                 campaign->has_master_foes ? ", with master foes" : "")},
    };
    scenery_stage(ui, rest, campaign_chapter(campaign)->backdrop);
    panel_line_up(ui, box_inset(rest, PANEL_GAP, PANEL_SPACING), &campaign->party, campaign);
    for (int i = 0; i < TILE_COUNT; i++) {
        panel_tile(ui, box_column(tiles, i, TILE_COUNT, PANEL_SPACING), figures[i][0],
                   figures[i][1], NULL);
    }
}

static void describe_ways_on(const SavedCampaign *entry, Ui *ui, Box strip)
{
    const Campaign *campaign = &entry->file.campaign;
    const bool is_lost = entry->is_sound && campaign_is_lost(campaign);
    Widget *gold = ui_gold_button(ui, box_cut_right(&strip, BUTTON_WIDTH, PANEL_GAP),
                                  is_lost ? "Read its story" : "Carry on", KEY_ENTER, CARRY_ON);
    gold->tooltip = is_lost ? "How far the party came, and how it ended."
                            : "Take up this campaign where it was left.";
    gold->disabled = entry->is_sound ? NULL : "This campaign cannot be read";
    if (entry->is_sound && !is_lost && campaign_is_finished(campaign)) {
        onward_button(ui, box_cut_right(&strip, BUTTON_WIDTH, 0), ONWARD);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Campaigns *campaigns = state;
    Box corner;
    Box page = ui_page(ui, "Campaign", &corner);
    Box buttons = box_cut_bottom(&page, MAIN_BUTTON_HEIGHT, PANEL_GAP);
    describe_list(campaigns, ui, box_cut_left(&page, LIST_WIDTH, PANEL_GAP));
    ui_explained(
        ui_button(ui, box_cut_left(&buttons, LIST_WIDTH, PANEL_GAP), "New campaign", 'n', NEW),
        "Choose a story to begin. Saved campaigns are kept.")
        ->icon = "flame";
    const Box inside = panel_open(ui, WIDGET_PANEL, page);
    if (campaigns->saved.count > 0) {
        const SavedCampaign *entry = &campaigns->saved.entries[campaigns->selected];
        if (entry->is_sound) {
            describe_campaign(ui, inside, &entry->file);
        } else {
            panel_fault(ui, inside, "This campaign cannot be read", &entry->file.campaign.party,
                        &entry->error);
        }
        ui_button(ui, box_cut_left(&buttons, BUTTON_WIDTH, 0), "Delete", KEY_DELETE, ASK_TO_DELETE)
            ->tooltip = "Delete this saved campaign, after asking.";
        describe_ways_on(entry, ui, buttons);
    }
    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, 0), "Back", KEY_ESCAPE, CLOSE);
}

/* The one last played comes first, and is selected. */
static void refresh(void *state, Game *game)
{
    Campaigns *campaigns = state;
    campaign_list_free(&campaigns->saved);
    Error error;
    if (!campaign_list_read(game_catalogue(game), game_host(game)->save_folder, &campaigns->saved,
                            &error)) {
        screen_notice(game, "%s", error.message);
    }
    campaigns->selected = int_max(0, int_min(campaigns->selected, campaigns->saved.count - 1));
    screen_focus(game, SELECT, campaigns->selected);
}

static void ask_to_delete(const SavedCampaign *entry, Game *game)
{
    char name[NAME_SIZE];
    text_printable(name, sizeof name, name_of(entry));
    char text[ERROR_SIZE];
    text_format(text, sizeof text,
                "The campaign of %s will be gone for good. Its replays, and the party that it "
                "began with, are kept.",
                name);
    dialog_confirm(game, (Question){"Delete this campaign?", text, "Delete", DELETE, 0});
}

static void act(void *state, Game *game, const Activation *activation)
{
    Campaigns *campaigns = state;
    const SavedCampaign *entry = &campaigns->saved.entries[campaigns->selected];
    Error error;
    switch (activation->action) {
    case SELECT:
        campaigns->selected = activation->argument;
        break;
    case NEW:
        campaigns->selected = 0;
        new_campaign_open(game);
        break;
    case ASK_TO_DELETE:
        ask_to_delete(entry, game);
        break;
    case DELETE:
        if (!campaign_file_delete(entry->file.path, &error)) {
            dialog_failure(game, "The campaign was not deleted", error.message, NULL);
        }
        break;
    case ONWARD:
        campaigns->selected = 0;
        new_campaign_open_after(game, &entry->file.campaign);
        break;
    case CARRY_ON:
        campaigns->selected = 0;
        realm_screen_open(game, &entry->file);
        break;
    default:
        screen_close(game);
        break;
    }
}

static void release(void *state)
{
    campaign_list_free(&((Campaigns *)state)->saved);
}

static const ScreenType CAMPAIGNS = {
    .name = "campaigns",
    .state_size = sizeof(Campaigns),
    .describe = describe,
    .act = act,
    .resume = refresh,
    .release = release,
};

void campaign_list_open(Game *game)
{
    Campaigns *campaigns = screen_push(game, &CAMPAIGNS);
    if (campaigns == NULL) {
        return;
    }
    refresh(campaigns, game);
    if (campaigns->saved.count == 0) {
        screen_close(game);
        new_campaign_open(game);
    }
}
