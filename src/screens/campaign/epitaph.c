#include "screens/campaign/epitaph.h"

#include "game/screen.h"
#include "screens/campaign/annals.h"
#include "screens/campaign/journal_screen.h"
#include "screens/campaign/journey.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/phrases.h"
#include "screens/common/scenery.h"
#include "screens/replays/theatre.h"
#include "store/replay_index.h"

enum {
    LIST_WIDTH = 440,
    BUTTON_WIDTH = 220,
    PLATE_HEIGHT = 46,
    EXPLOIT_HEIGHT = 96,
};

enum {
    SELECT = 1,
    JOURNAL,
    WATCH,
    LEAVE,
    CLOSE,
};

typedef struct {
    Annals annals;
    int selected;
    char replay[PATH_SIZE]; /* empty if it is gone */
} Epitaph;

static const char *words_story(Ui *ui, const Campaign *campaign)
{
    int choices = 0;
    for (int i = 0; i < campaign->journal_count; i++) {
        choices += campaign->journal[i].choice[0] != '\0' && !campaign->journal[i].is_assumed;
    }
    const Chapter *chapter = campaign_chapter(campaign);
    return ui_format(ui,
                     "They set out on " SPAN_BOLD "%s" SPAN_END " with one life between them. They "
                     "won %s, made %s, and came to level %d and to chapter %d, %s. Their road "
                     "ended at " SPAN_BOLD "%s" SPAN_END ".",
                     campaign->row->name, words_count(ui, campaign_wins(campaign), "battle"),
                     words_count(ui, choices, "choice"), party_level(&campaign->party),
                     chapter->number, chapter->name, campaign->downfall.name);
}

/* The fallen are shadows. */
static void describe_heroes(const Campaign *campaign, Ui *ui, Box stage)
{
    scenery_stage(ui, stage, campaign_chapter(campaign)->backdrop);
    const Box room = box_inset(stage, PANEL_SPACING, PANEL_SPACING);
    const int count = campaign->party.count;
    const Box rank = box_centred(room, room.w * count / PARTY_MAX, room.h);
    for (int hero = 0; hero < count; hero++) {
        const Status status = campaign->downfall.heroes[hero];
        Box column = box_column(rank, hero, count, 4);
        const Box plate = box_cut_bottom(&column, PLATE_HEIGHT, 2);
        panel_figure(ui, column, &campaign->party.heroes[hero])->is_dim = status != STATUS_STANDING;
        ui_add(ui, WIDGET_WELL, plate);
        const Box text = box_inset(plate, 2, 3);
        ui_label(ui, box_row(text, 0, 2, 0), STYLE(TITLE_16, PLAIN, CENTRE), "%s",
                 campaign->party.heroes[hero].name)
            ->may_cut = true;
        ui_label(ui, box_row(text, 1, 2, 0), STYLE(TEXT_12, MUTED, CENTRE), "%s%s",
                 status == STATUS_STANDING ? "" : SPAN_BAD,
                 status == STATUS_STANDING ? "Lived" : status_name(status))
            ->may_cut = true;
    }
}

static void describe_exploits(const Campaign *campaign, Ui *ui, Box box)
{
    static const char *const CAPTIONS[EXPLOIT_COUNT] = {
        [EXPLOIT_FELLED] = "Most foes felled",
        [EXPLOIT_DEALT] = "Most damage dealt",
        [EXPLOIT_HEALED] = "Most healing",
    };
    for (int kind = 0; kind < EXPLOIT_COUNT; kind++) {
        const Exploit *exploit = &campaign->exploits[kind];
        panel_tile(ui, box_column(box, kind, EXPLOIT_COUNT, PANEL_SPACING), CAPTIONS[kind],
                   words_amount(ui, exploit->amount),
                   exploit->amount > 0 ? ui_format(ui, SPAN_PARTY "%s" SPAN_END ", at %s",
                                                   exploit->hero, exploit->battle)
                                       : "by nobody");
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Epitaph *epitaph = state;
    const Campaign *campaign = epitaph->annals.campaign;
    Box corner;
    Box page = ui_page(ui, "The end of the road", &corner);
    Box buttons = box_cut_bottom(&page, MAIN_BUTTON_HEIGHT, PANEL_GAP);
    Box list = panel_open(ui, WIDGET_PARCHMENT, box_cut_right(&page, LIST_WIDTH, PANEL_GAP));
    panel_title(ui, &list, "The way they came", NULL);
    annals_describe(&epitaph->annals, ui, list, epitaph->selected, SELECT);

    Box rest = panel_open(ui, WIDGET_PANEL, page);
    panel_title(ui, &rest, campaign->party.name,
                ui_format(ui, "One Life  ·  %s  ·  %s", words_difficulty(ui, campaign->difficulty),
                          words_downfall(ui, &campaign->downfall)));
    ui_paragraph(ui, &rest, PANEL_GAP, STYLE(TEXT_16, PLAIN, LEFT), words_story(ui, campaign));
    describe_exploits(campaign, ui, box_cut_bottom(&rest, EXPLOIT_HEIGHT, PANEL_SPACING));
    describe_heroes(campaign, ui, rest);

    Widget *watch = ui_button(ui, box_cut_left(&buttons, BUTTON_WIDTH, PANEL_SPACING),
                              "Watch the last battle", 'r', WATCH);
    watch->tooltip = "See it again, and stop at any moment.";
    watch->disabled = epitaph->replay[0] == '\0' ? "Its replay is no longer there" : NULL;
    journal_button(ui, box_cut_left(&buttons, BUTTON_WIDTH, 0), JOURNAL);
    ui_explained(ui_gold_button(ui, box_cut_right(&buttons, BUTTON_WIDTH, 0), "Close the book",
                                KEY_ENTER, LEAVE),
                 "The list of campaigns keeps this page.")
        ->is_default = true;
    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, 0), "Map", KEY_ESCAPE, CLOSE);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Epitaph *epitaph = state;
    switch (activation->action) {
    case SELECT:
        epitaph->selected = activation->argument;
        break;
    case JOURNAL:
        journal_screen_open_at(game, epitaph->annals.campaign, epitaph->selected);
        break;
    case LEAVE:
        screen_answer(game, (Activation){.action = JOURNEY_LEAVE});
        break;
    case WATCH:
        theatre_open(game, epitaph->replay);
        break;
    default:
        screen_close(game);
        break;
    }
}

static const ScreenType EPITAPH = {
    .name = "epitaph", .state_size = sizeof(Epitaph), .describe = describe, .act = act};

void epitaph_open(Game *game, const Campaign *campaign)
{
    Epitaph *epitaph = screen_push(game, &EPITAPH);
    if (epitaph == NULL) {
        return;
    }
    annals_gather(&epitaph->annals, campaign);
    epitaph->selected = epitaph->annals.count - 1;
    if (!replay_locate(game_host(game)->save_folder, campaign->downfall.record, epitaph->replay)) {
        epitaph->replay[0] = '\0';
    }
}
