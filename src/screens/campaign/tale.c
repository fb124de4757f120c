#include "screens/campaign/tale.h"

#include "game/screen.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/tableau.h"

enum {
    PAGE_WIDTH = 860,
    MARGIN = 28,
    PADDING = 26,
    TITLE_HEIGHT = 48,
    TILE_HEIGHT = 62,
    TILE_COUNT = 4,
    BUTTON_WIDTH = 220,
    RECORD_WIDTH = 150,
};

enum {
    TURN = 1,
    TURN_BACK,
};

typedef struct {
    const Campaign *campaign;
    const Chapter *chapter;
    TalePart part;
} Tale;

static bool is_ending(const Tale *tale)
{
    const Catalogue *catalogue = tale->campaign->catalogue;
    return tale->part == TALE_CLOSING &&
           tale->chapter == &catalogue->chapters[catalogue->chapter_count - 1];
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
    return tale->part == TALE_OPENING && tale->chapter == tale->campaign->catalogue->chapters;
}

/* As far as the party has come. */
static bool is_last_page(const Tale *tale)
{
    const bool is_finished = campaign_frontier(tale->campaign) == NULL;
    return tale->chapter >= campaign_chapter(tale->campaign) &&
           (tale->part == TALE_CLOSING || !is_finished);
}

static void describe_record(const Campaign *campaign, Ui *ui, Box box)
{
    const char *const figures[TILE_COUNT][2] = {
        {"Battles won",
         ui_format(ui, "%d of %d", campaign_wins(campaign), campaign->catalogue->encounter_count)},
        {"Fought", words_amount(ui, campaign->battles_fought)},
        {"Level", words_amount(ui, party_level(&campaign->party))},
        {"Difficulty", words_difficulty(ui, campaign->difficulty)},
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

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Tale *tale = state;
    const char *text = tale->part == TALE_OPENING ? tale->chapter->opening : tale->chapter->closing;
    const int text_height = ui_text_height(ui, TYPE_TEXT_16, text, PAGE_WIDTH - 2 * PADDING);
    const int height =
        2 * PADDING + PANEL_CAPTION_HEIGHT + TITLE_HEIGHT + PANEL_GAP + 1 + text_height;
    if (is_ending(tale)) {
        tableau_homecoming(ui, ui_bounds(ui), tale->campaign);
    } else {
        tableau_campfire(ui, ui_bounds(ui), tale->campaign);
    }
    Box screen = box_inset(ui_bounds(ui), MARGIN, MARGIN);
    const Box page = box_centred(box_cut_top(&screen, height, 0), PAGE_WIDTH, height);
    ui_add(ui, WIDGET_PARCHMENT, page);

    Box rest = box_inset(page, PADDING, PADDING);
    ui_label(ui, box_cut_top(&rest, PANEL_CAPTION_HEIGHT, 0), STYLE(CAPITALS_12, MUTED, CENTRE),
             "%s", caption_of(tale, ui));
    ui_label(ui, box_cut_top(&rest, TITLE_HEIGHT, 0), STYLE(TITLE_32, PLAIN, CENTRE), "%s",
             tale->chapter->name)
        ->may_cut = true;
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, PANEL_GAP));
    ui_paragraph(ui, &rest, PANEL_GAP, STYLE(TEXT_16, PLAIN, LEFT), text);
    Box right = box_cut_right(&screen, BUTTON_WIDTH, 0);
    if (is_ending(tale)) {
        describe_record(tale->campaign, ui,
                        (Box){screen.x, page.y, RECORD_WIDTH, TILE_COUNT * TILE_HEIGHT});
    }
    ui_explained(ui_gold_button(ui, box_cut_bottom(&right, MAIN_BUTTON_HEIGHT, PANEL_SPACING),
                                is_ending(tale) ? "To the map" : "Go on", KEY_ENTER, TURN),
                 "Turn the page.")
        ->is_default = true;
    if (!is_first_page(tale)) {
        ui_button(ui, box_cut_bottom(&right, PANEL_BUTTON_HEIGHT, 0), "Turn back", 'b', TURN_BACK)
            ->tooltip = "Read the page before.";
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    Tale *tale = state;
    const bool is_opening = tale->part == TALE_OPENING;
    if (activation->action == TURN_BACK) {
        tale->chapter -= is_opening;
    } else if (is_last_page(tale)) {
        screen_close(game);
        return;
    } else {
        tale->chapter += !is_opening;
    }
    tale->part = is_opening ? TALE_CLOSING : TALE_OPENING;
    follow_with_music(tale, game);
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
