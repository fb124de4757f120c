#include "screens/campaign/tale.h"

#include "campaign/road.h"
#include "campaign/story.h"
#include "screens/campaign/camp/camp_screen.h"
#include "screens/campaign/journal_screen.h"
#include "screens/campaign/telling.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/tableau.h"

enum {
    PAGE_WIDTH = 860,
    MARGIN = 28,
    PADDING = 26,
    TITLE_HEIGHT = 48,
    TEXT_HEIGHT_MAX = 250,
    TILE_HEIGHT = 62,
    TILE_COUNT = 4,
    BUTTON_WIDTH = 220,
    RECORD_WIDTH = 150,
};

enum {
    TURN = 1,
    TURN_BACK,
    JOURNAL,
    ONWARD,
};

typedef struct {
    const Campaign *campaign;
    const Chapter *chapter;
    TalePart part;
} Tale;

static bool is_ending(const Tale *tale)
{
    return tale->part == TALE_CLOSING && campaign_is_finished(tale->campaign) &&
           tale->chapter == campaign_chapter(tale->campaign);
}

/* The next one that way through which the party's road has led, or NULL. */
static const Chapter *chapter_beside(const Tale *tale, int direction)
{
    const Campaign *campaign = tale->campaign;
    const CampaignRow *row = campaign->row;
    const Chapter *latest = campaign_chapter(campaign);
    for (int i = 0; i < row->stop_count; i++) {
        const Stop *stop = &row->stops[direction > 0 ? i : row->stop_count - 1 - i];
        if ((stop->chapter - tale->chapter) * direction > 0 && stop->chapter <= latest &&
            (stop->chapter == latest || road_state(campaign, stop) == STOP_DONE)) {
            return stop->chapter;
        }
    }
    return NULL;
}

/* Turning back from the last page does not stop its music. */
static void follow_with_music(const Tale *tale, Game *game)
{
    if (is_ending(tale)) {
        music_play(game, MUSIC_ENDING);
    }
}

static bool is_first_page(const Tale *tale)
{
    return tale->part == TALE_OPENING && chapter_beside(tale, -1) == NULL;
}

/* As far as the party has come. */
static bool is_last_page(const Tale *tale)
{
    return chapter_beside(tale, 1) == NULL &&
           (tale->part == TALE_CLOSING || !campaign_is_finished(tale->campaign));
}

static void describe_record(const Campaign *campaign, Ui *ui, Box box)
{
    const char *const figures[TILE_COUNT][2] = {
        {"Battles won", words_amount(ui, campaign_wins(campaign))},
        {"Fought", words_amount(ui, campaign->battles_fought)},
        {"Level", words_amount(ui, party_level(&campaign->party))},
        {campaign->is_one_life ? "One Life" : "Difficulty",
         words_difficulty(ui, campaign->difficulty)},
    };
    for (int i = 0; i < TILE_COUNT; i++) {
        panel_tile(ui, box_row(box, i, TILE_COUNT, PANEL_SPACING), figures[i][0], figures[i][1],
                   NULL);
    }
}

static const char *caption_of(const Tale *tale, Ui *ui)
{
    if (is_ending(tale)) {
        return "The end";
    }
    return ui_format(ui, tale->part == TALE_OPENING ? "Chapter %d" : "The end of chapter %d",
                     tale->chapter->number);
}

static Saying saying_of(const Tale *tale)
{
    if (!is_ending(tale)) {
        const Chapter *chapter = tale->chapter;
        return (Saying){.name = "",
                        .words = tale->part == TALE_OPENING ? chapter->opening : chapter->closing};
    }
    const StoryEnding ending = story_ending(tale->campaign);
    return ending.scene != NULL ? telling_of_scene(tale->campaign, ending.scene)
                                : (Saying){.name = "", .words = ending.text};
}

static void describe_page(const Tale *tale, Ui *ui, Box screen)
{
    const Saying saying = saying_of(tale);
    const int text_height =
        int_min(TEXT_HEIGHT_MAX, saying_height(ui, &saying, PAGE_WIDTH - 2 * PADDING));
    const int height =
        2 * PADDING + PANEL_CAPTION_HEIGHT + TITLE_HEIGHT + PANEL_GAP + 1 + text_height;
    const Box page = box_centred(box_cut_top(&screen, height, 0), PAGE_WIDTH, height);
    ui_add(ui, WIDGET_PARCHMENT, page);

    Box rest = box_inset(page, PADDING, PADDING);
    ui_label(ui, box_cut_top(&rest, PANEL_CAPTION_HEIGHT, 0), STYLE(CAPITALS_12, MUTED, CENTRE),
             "%s", caption_of(tale, ui));
    ui_label(ui, box_cut_top(&rest, TITLE_HEIGHT, 0), STYLE(TITLE_32, PLAIN, CENTRE), "%s",
             is_ending(tale) ? story_ending(tale->campaign).name : tale->chapter->name)
        ->may_cut = true;
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, PANEL_GAP));
    telling_describe(ui, rest, &saying);
}

static void describe_buttons(const Tale *tale, Ui *ui, Box column)
{
    ui_explained(ui_gold_button(ui, box_cut_bottom(&column, MAIN_BUTTON_HEIGHT, PANEL_SPACING),
                                is_ending(tale) ? "To the map" : "Go on", KEY_ENTER, TURN),
                 "Turn the page.")
        ->is_default = true;
    if (!is_first_page(tale)) {
        ui_button(ui, box_cut_bottom(&column, PANEL_BUTTON_HEIGHT, PANEL_SPACING), "Turn back", 'b',
                  TURN_BACK)
            ->tooltip = "Read the page before.";
    }
    if (is_ending(tale)) {
        journal_button(ui, box_cut_bottom(&column, PANEL_BUTTON_HEIGHT, PANEL_SPACING), JOURNAL);
        onward_button(ui, box_cut_bottom(&column, MAIN_BUTTON_HEIGHT, 0), ONWARD);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Tale *tale = state;
    Box screen = box_inset(ui_bounds(ui), MARGIN, MARGIN);
    if (is_ending(tale)) {
        tableau_homecoming(ui, ui_bounds(ui), tale->campaign);
        describe_record(tale->campaign, ui,
                        (Box){screen.x, screen.y, RECORD_WIDTH, TILE_COUNT * TILE_HEIGHT});
    } else {
        tableau_campfire(ui, ui_bounds(ui), tale->campaign, tale->chapter);
    }
    describe_page(tale, ui, screen);
    describe_buttons(tale, ui, box_cut_right(&screen, BUTTON_WIDTH, 0));
}

static void turn(Tale *tale, Game *game, int direction)
{
    const bool is_opening = tale->part == TALE_OPENING;
    if (is_opening == (direction < 0)) {
        tale->chapter = chapter_beside(tale, direction);
    }
    tale->part = is_opening ? TALE_CLOSING : TALE_OPENING;
    follow_with_music(tale, game);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Tale *tale = state;
    if (activation->action == JOURNAL) {
        journal_screen_open(game, tale->campaign);
    } else if (activation->action == ONWARD) {
        screen_answer(game, (Activation){.action = JOURNEY_ONWARD});
    } else if (activation->action == TURN && is_last_page(tale)) {
        screen_close(game);
    } else {
        turn(tale, game, activation->action == TURN ? 1 : -1);
    }
}

static const ScreenType TALE = {
    .name = "tale", .state_size = sizeof(Tale), .describe = describe, .act = act};

void tale_open(Game *game, const Campaign *campaign, const Chapter *chapter, TalePart part)
{
    Tale *tale = screen_push(game, &TALE);
    if (tale != NULL) {
        *tale = (Tale){campaign, chapter, part};
        follow_with_music(tale, game);
    }
}

/* The tale is told over the camp, which is there when it closes. */
void tale_open_after(Game *game, Journey *journey, const Chapter *chapter)
{
    const Campaign *campaign = &journey->file.campaign;
    const bool is_finished = campaign_is_finished(campaign);
    if (!is_finished) {
        camp_screen_open(game, journey);
    }
    tale_open(game, campaign, is_finished ? campaign_chapter(campaign) : chapter, TALE_CLOSING);
}

void onward_button(Ui *ui, Box box, int action)
{
    ui_explained(ui_button(ui, box, "Next campaign", 'g', action),
                 "Take this party on to another campaign, with its gear. This one stays saved.")
        ->icon = "signpost";
}
