/* The choice that was taken, its roll, and what came of it. */
#include "screens/campaign/scene_view.h"

#include "base/hash.h"
#include "campaign/stash.h"
#include "party/muster.h"
#include "screens/campaign/growth.h"
#include "screens/campaign/telling.h"
#include "screens/common/campaign_panels.h"

#include <stdlib.h>

enum {
    ROLL_FACES = 100,
    TUMBLE_TICKS = 4, /* for which each number shows */
    CHOICE_HEIGHT = 22,
    ROLL_HEIGHT = 76,
    ROLL_WIDTH = 104,
    GAUGE_HEIGHT = 12,
    NEEDLE_WIDTH = 4,
    NEEDLE_HEIGHT = 24,
    GAIN_HEIGHT = 32,
    GAINS_SHOWN = 7,
    GAINS_MAX = 3 + 2 * PARTY_MAX + REWARD_FINDS_MAX,
};

typedef struct {
    int count;
    struct {
        const char *icon;
        const char *text;
        const char *tooltip;
    } list[GAINS_MAX];
} Gains;

static void add_gain(Gains *gains, const char *icon, const char *text)
{
    gains->list[gains->count].icon = icon;
    gains->list[gains->count++].text = text;
}

static void add_finds(Gains *gains, Ui *ui, const Campaign *campaign, const Reward *reward)
{
    for (int i = 0, copies = 1; i < reward->find_count; i++, copies++) {
        const Find find = reward->finds[i];
        if (i + 1 == reward->find_count || reward->finds[i + 1].gear.item != find.gear.item) {
            add_gain(gains, icon_of_find(find),
                     ui_format(ui, SPAN_BOLD "%s%s" SPAN_END ", in the stash",
                               find_name(campaign, find).text,
                               copies > 1 ? ui_format(ui, " × %d", copies) : ""));
            copies = 0;
        }
    }
    if (reward->overflow_gold > 0) {
        add_gain(
            gains, "warning",
            ui_format(ui, "The stash is full: sold for %s", gold_text(reward->overflow_gold).text));
    }
}

static void gather_gains(Gains *gains, Ui *ui, const Campaign *campaign, const SceneResult *result)
{
    const Reward *reward = &result->reward;
    if (reward->gold != 0) {
        add_gain(gains, "coins",
                 ui_format(ui, reward->gold < 0 ? "Paid " SPAN_BAD "%s" : "Gained " SPAN_GOLD "%s",
                           gold_text(abs(reward->gold)).text));
    }
    if (reward->award > 0) {
        add_gain(gains, "star",
                 ui_format(ui, SPAN_GOLD "%s score" SPAN_END " for each hero",
                           words_amount(ui, reward->award)));
    }
    add_finds(gains, ui, campaign, reward);
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const char *name = campaign->party.heroes[hero].name;
        if (result->wounds[hero] > 0) {
            add_gain(gains, "heart",
                     ui_format(ui, "%s loses " SPAN_BAD "%d hp", name, result->wounds[hero]));
        }
        const int level = campaign_reckoning(campaign, hero).level;
        if (reward->award > 0 && level > reward->levels_before[hero]) {
            const Growth growth = growth_since(ui, campaign, hero, reward->levels_before[hero]);
            gains->list[gains->count].tooltip = growth.full;
            add_gain(gains, "laurel",
                     ui_format(ui, "%s is " SPAN_GOOD "level %d" SPAN_END ": %s", name, level,
                               growth.brief));
        }
    }
}

static void describe_gains(const Gains *gains, Ui *ui, Box box)
{
    const ListSpec spec = {.id = 1, .row_count = gains->count, .row_height = GAIN_HEIGHT};
    const ListView list = ui_list(ui, panel_open(ui, WIDGET_PANEL, box), spec);
    for (int row = list.first; row < list.end; row++) {
        Box line = box_inset(list_row_box(&list, row), 2, 2);
        ui_icon(ui, box_cut_left(&line, line.h, PANEL_GAP), gains->list[row].icon);
        Widget *label =
            ui_label(ui, line, STYLE(TEXT_16, PLAIN, LEFT), "%s", gains->list[row].text);
        label->may_cut = true;
        label->tooltip = gains->list[row].tooltip;
        label->argument = row;
    }
}

/* The green part of the gauge succeeds, and the needle is the roll. */
static void describe_roll(const SceneScreen *screen, Ui *ui, Box rest, const ChoiceRow *choice)
{
    const Campaign *campaign = &screen->journey->file.campaign;
    const JournalEntry *entry = &screen->result.entry;
    const bool is_rolling = screen->ticks_left > 0;
    const uint64_t tumble = hash_number(HASH_START, (uint64_t)(screen->ticks_left / TUMBLE_TICKS));
    const int roll = is_rolling ? 1 + (int)(tumble % ROLL_FACES) : entry->roll;
    const Tone tone = is_rolling ? TONE_MUTED : entry->has_failed ? TONE_BAD : TONE_GOOD;
    if (screen->result.hero != NONE) {
        const Figure figure = muster_figure(&campaign->party.heroes[screen->result.hero]);
        ui_portrait(ui, box_cut_left(&rest, rest.h, PANEL_GAP), &figure, false);
    }
    Box die = box_cut_right(&rest, ROLL_WIDTH, PANEL_GAP);
    ui_add(ui, WIDGET_WELL, die);
    die = box_inset(die, 0, PANEL_SPACING);
    ui_label(ui, box_cut_bottom(&die, TEXT_LINE_HEIGHT, 0),
             (TextStyle){TYPE_BOLD_16, tone, ALIGN_CENTRE}, "%s",
             is_rolling          ? "d100"
             : entry->has_failed ? "Failure"
                                 : "Success");
    ui_label(ui, die, (TextStyle){TYPE_NUMBER_32, tone, ALIGN_CENTRE}, "%d", roll);

    ui_label(ui, box_row(rest, 0, 3, 0), STYLE(TEXT_16, PLAIN, LEFT),
             SPAN_PARTY "%s" SPAN_END " tries %s",
             entry->hero[0] != '\0' ? entry->hero : "The party",
             story_check_name(campaign->catalogue, choice->check))
        ->may_cut = true;
    const Box gauge = box_centred(box_row(rest, 1, 3, 0), rest.w, GAUGE_HEIGHT);
    ui_bar(ui, gauge, TONE_GOOD, entry->chance, ROLL_FACES);
    const Box at = {gauge.x + gauge.w * (2 * roll - 1) / (2 * ROLL_FACES), gauge.y, 0, gauge.h};
    ui_add(ui, WIDGET_RULE, box_centred(at, NEEDLE_WIDTH, NEEDLE_HEIGHT))->style.tone = TONE_GOLD;
    ui_label(ui, box_row(rest, 2, 3, 0), STYLE(TEXT_14, MUTED, LEFT), "Needs %d or less, of 100",
             entry->chance);
}

static void describe_deed(const SceneScreen *screen, Ui *ui, Box box)
{
    const ChoiceRow *choice = screen->offers.list[screen->selected].choice;
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, SCENE_MARGIN, PANEL_PADDING);
    ui_label(ui, box_cut_top(&rest, CHOICE_HEIGHT, PANEL_SPACING), STYLE(BOLD_16, GOLD, LEFT), "%s",
             choice->text)
        ->may_cut = true;
    if (screen->result.entry.roll > 0) {
        describe_roll(screen, ui, rest, choice);
    }
}

/* Everything has its place from the first, so that the roll does not move when the rest appears. */
void scene_outcome_describe(const SceneScreen *screen, Ui *ui, Box column)
{
    Gains gains = {0};
    gather_gains(&gains, ui, &screen->journey->file.campaign, &screen->result);
    const Saying saying = {.name = "", .words = screen->result.text};
    const int deed_height = 2 * PANEL_PADDING + CHOICE_HEIGHT +
                            (screen->result.entry.roll > 0 ? PANEL_SPACING + ROLL_HEIGHT : 0);
    Box list = {0};
    Box page = {0};
    if (gains.count > 0) {
        list = box_cut_bottom(&column,
                              int_min(gains.count, GAINS_SHOWN) * GAIN_HEIGHT + 2 * PANEL_PADDING,
                              PANEL_SPACING);
    }
    if (saying.words[0] != '\0') {
        const int height =
            saying_height(ui, &saying, column.w - 2 * SCENE_MARGIN) + 2 * SCENE_MARGIN;
        page = box_cut_bottom(&column, int_min(height, column.h - deed_height - PANEL_SPACING),
                              PANEL_SPACING);
    }
    describe_deed(screen, ui, box_cut_bottom(&column, deed_height, 0));
    if (screen->ticks_left == 0 && page.h > 0) {
        ui_add(ui, WIDGET_PARCHMENT, page);
        telling_describe(ui, box_inset(page, SCENE_MARGIN, SCENE_MARGIN), &saying);
    }
    if (screen->ticks_left == 0 && list.h > 0) {
        describe_gains(&gains, ui, list);
    }
}
