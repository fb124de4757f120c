#include "screens/campaign/spoils_screen.h"

#include "campaign/road.h"
#include "campaign/stash.h"
#include "game/sound.h"
#include "screens/campaign/briefing.h"
#include "screens/campaign/camp/camp_screen.h"
#include "screens/campaign/growth.h"
#include "screens/campaign/standout.h"
#include "screens/campaign/tale.h"
#include "screens/campaign/telling.h"
#include "screens/common/bonus_words.h"
#include "screens/common/campaign_panels.h"
#include "screens/replays/theatre.h"
#include "sim/tally.h"

enum {
    STORY_WIDTH = 440,
    STORY_HEIGHT_MAX = 180,
    BUTTON_WIDTH = 220,
    TILE_HEIGHT = 74,
    FIND_HEIGHT = 42,
    FIGURE_WIDTH = 76,
    NAME_WIDTH = 290,
    VIGOUR_WIDTH = 110,
    BADGE_WIDTH = 76,
    VIGOUR_HEIGHT = 42,
    HERO_HEIGHT_MAX = 132,
    SCORE_BAR_HEIGHT = 8,
    SCORE_BAR_STEPS = 1000,
    FANFARE_TICKS = 110, /* for which the battle's ending is still sounding */
};

enum {
    GO_ON = 1,
    CAMP,
    AGAIN,
    WATCH,
    REVIEW,
};

typedef struct {
    Journey *journey;
    Reward reward;
    const char *verdict;
    int rounds;
    BonusText bonus_loss; /* why the bonus goal was lost; empty if it was not */
    Tally tallies[PARTY_MAX];
    bool has_standout;
    Standout standout;
    char replay[PATH_SIZE];
    int ticks; /* since it opened, up to FANFARE_TICKS */
} Aftermath;

/* Things of one name that were found together. */
typedef struct {
    Find find;
    int copies;
} Heap;

static const Chapter *chapter_of(const Aftermath *aftermath)
{
    return road_stop_of(&aftermath->journey->file.campaign, aftermath->reward.encounter)->chapter;
}

static int heap_up(const Aftermath *aftermath, Heap heaps[static REWARD_FINDS_MAX])
{
    int count = 0;
    for (int i = 0; i < aftermath->reward.find_count; i++) {
        const Find find = aftermath->reward.finds[i];
        Heap *last = count > 0 ? &heaps[count - 1] : NULL;
        if (last != NULL && last->find.gear.item == find.gear.item &&
            last->find.book == find.book && last->find.is_unidentified == find.is_unidentified) {
            last->copies++;
        } else {
            heaps[count++] = (Heap){find, 1};
        }
    }
    return count;
}

static void describe_finds(const Aftermath *aftermath, Ui *ui, Box *rest)
{
    Heap heaps[REWARD_FINDS_MAX];
    const int count = heap_up(aftermath, heaps);
    panel_caption(ui, rest, "Found");
    const Box box = box_cut_top(rest, int_min(rest->h, count * FIND_HEIGHT), 0);
    const ListView list =
        ui_list(ui, box, (ListSpec){.row_count = count, .row_height = FIND_HEIGHT});
    for (int row = list.first; row < list.end; row++) {
        const Find find = heaps[row].find;
        Box line = box_inset(list_row_box(&list, row), 0, 2);
        ui_icon(ui, box_cut_left(&line, line.h, PANEL_SPACING), icon_of_find(find));
        ui_label(ui, line, STYLE(BOLD_14, PLAIN, LEFT), "%s%s%s",
                 find_name(&aftermath->journey->file.campaign, find).text,
                 heaps[row].copies > 1 ? ui_format(ui, " × %d", heaps[row].copies) : "",
                 find.is_unidentified ? SPAN_MUTED "  to be identified" : "")
            ->may_cut = true;
    }
}

static void describe_bonus(const Aftermath *aftermath, Ui *ui, Box *rest)
{
    const Campaign *campaign = &aftermath->journey->file.campaign;
    const Encounter *encounter = aftermath->reward.encounter;
    const bool is_paid = campaign_has_bonus(campaign, encounter);
    const char *lead = aftermath->reward.earns_bonus ? SPAN_GOOD "Bonus met:"
                       : is_paid                     ? SPAN_GOOD "Bonus earned before:"
                                                     : ui_format(ui, SPAN_BAD "Bonus lost%s%s:",
                                             aftermath->bonus_loss.text[0] != '\0' ? ", as " : "",
                                                                 aftermath->bonus_loss.text);
    panel_point(ui, rest, BONUS_ICON,
                ui_format(ui, "%s" SPAN_END " %s%s", lead,
                          bonus_words_offer(ui, campaign->catalogue, encounter,
                                            aftermath->reward.earns_bonus),
                          is_paid || campaign->is_one_life ? "" : " A rematch can still earn it."));
}

static const char *words_gold_sources(Ui *ui, const Reward *reward)
{
    if (reward->bonus_gold > 0) {
        return ui_format(ui, "%s of it the bonus", words_amount(ui, reward->bonus_gold));
    }
    return reward->stolen_gold > 0
               ? ui_format(ui, "%s of it stolen", words_amount(ui, reward->stolen_gold))
               : "for the party";
}

static void describe_prize(const Aftermath *aftermath, Ui *ui, Box *rest)
{
    const Reward *reward = &aftermath->reward;
    telling_paragraph(ui, rest, STORY_HEIGHT_MAX,
                      reward->is_first_win
                          ? reward->encounter->after
                          : "The field is yours again. Its prize was taken long ago.");
    const Box tiles = box_cut_top(rest, TILE_HEIGHT, PANEL_GAP);
    panel_tile(ui, box_column(tiles, 0, 2, PANEL_SPACING), "Score each",
               words_amount(ui, (int64_t)reward->award + reward->foes_score),
               ui_format(ui, "%s of it for foes", words_amount(ui, reward->foes_score)));
    panel_tile(ui, box_column(tiles, 1, 2, PANEL_SPACING), "Gold",
               words_amount(ui, reward_gold(reward)), words_gold_sources(ui, reward));
    if (reward->encounter->bonus.kind != BONUS_NONE) {
        describe_bonus(aftermath, ui, rest);
    }
    if (reward->rations_eaten > 0) {
        panel_point(
            ui, rest, "heart",
            ui_format(ui, "The party ate %s.", words_count(ui, reward->rations_eaten, "ration")));
    }
    if (reward->overflow_gold > 0) {
        panel_point(ui, rest, "warning", "The stash is full, so some of the loot was sold.");
    }
    if (reward->find_count > 0) {
        describe_finds(aftermath, ui, rest);
    }
}

static void describe_setback(const Aftermath *aftermath, Ui *ui, Box *rest)
{
    ui_paragraph(ui, rest, PANEL_GAP, STYLE(TEXT_16, PLAIN, LEFT),
                 "Nothing is lost. The party is just as it was when it set out, and can try again "
                 "with new dice, or change its gear first.");
    ui_add(ui, WIDGET_RULE, box_cut_top(rest, 1, PANEL_GAP));
    panel_point(ui, rest, "gaze", aftermath->reward.encounter->problem);
    panel_point(ui, rest, "star",
                aftermath->journey->file.campaign.road != NULL
                    ? "If the party is too worn to go on, it can fall back to camp from the map."
                    : "Optional battles, and those already won, still give score.");
    if (aftermath->journey->file.campaign.difficulty != DIFFICULTY_EASY) {
        panel_point(ui, rest, "cog", "The difficulty can be changed in the briefing.");
    }
}

/* The hero's name, and under it its rank or what a new level has brought. */
static void describe_name(const Aftermath *aftermath, Ui *ui, Box *rest, int hero)
{
    const Campaign *campaign = &aftermath->journey->file.campaign;
    const Reckoning now = campaign_reckoning(campaign, hero);
    const int level_before = aftermath->reward.levels_before[hero];
    Box top = box_cut_top(rest, TEXT_LINE_HEIGHT + 4, 0);
    const Box line = box_cut_top(rest, TEXT_LINE_HEIGHT, 0);
    if (now.level == level_before) {
        ui_label(ui, line, STYLE(TEXT_14, MUTED, LEFT), "%s, level %d", now.hero->hero_class->name,
                 now.level)
            ->may_cut = true;
    } else {
        const Growth growth = growth_since(ui, campaign, hero, level_before);
        Widget *badge = ui_badge(ui, box_inset(box_cut_right(&top, BADGE_WIDTH, 0), 0, 1),
                                 TONE_GOLD, ui_format(ui, "Level %d", now.level));
        badge->is_selected = true;
        badge->tooltip = growth.full;
        const bool is_long = ui_text_width(ui, TYPE_TEXT_14, growth.brief) > line.w;
        Widget *gains =
            ui_label(ui, line, (TextStyle){.type = is_long ? TYPE_TEXT_12 : TYPE_TEXT_14}, "%s",
                     growth.brief);
        gains->tooltip = growth.full;
        gains->may_cut = gains->skips_focus = true;
    }
    ui_label(ui, top, STYLE(TITLE_20, PLAIN, LEFT), "%s", now.hero->name)->may_cut = true;
}

static void describe_progress(const Campaign *campaign, Ui *ui, Box box, int hero)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    const LevelRow *row = hero_level_row(campaign->party.rules.levels, reckoning.hero, NULL);
    if (row == NULL || reckoning.level >= row->level_count) {
        return;
    }
    const int64_t start = row->scores[reckoning.level - 1];
    const int64_t next = row->scores[reckoning.level];
    const double share = (double)(reckoning.hero->score - start) / (double)(next - start);
    Widget *bar = ui_bar(ui, box_centred(box, box.w, SCORE_BAR_HEIGHT), TONE_GOLD,
                         (int)(share * SCORE_BAR_STEPS), SCORE_BAR_STEPS);
    bar->tooltip = ui_format(ui, "%s more score for level %d",
                             words_amount(ui, next - reckoning.hero->score), reckoning.level + 1);
    bar->skips_focus = true;
}

static void describe_hero(const Aftermath *aftermath, Ui *ui, Box box, int hero)
{
    const Campaign *campaign = &aftermath->journey->file.campaign;
    const Hero *member = &campaign->party.heroes[hero];
    const Tally *tally = &aftermath->tallies[hero];
    ui_add(ui, WIDGET_WELL, box);
    box = box_inset(box, PANEL_SPACING, 3);
    panel_figure(ui, box_cut_left(&box, FIGURE_WIDTH, PANEL_SPACING), member)->is_dim =
        !campaign_stands(campaign, hero);
    Box name = box_centred(box_cut_left(&box, NAME_WIDTH, 2 * PANEL_GAP), NAME_WIDTH,
                           3 * TEXT_LINE_HEIGHT);
    describe_name(aftermath, ui, &name, hero);
    describe_progress(campaign, ui, name, hero);
    panel_vigour(
        ui, box_centred(box_cut_left(&box, VIGOUR_WIDTH, PANEL_GAP), VIGOUR_WIDTH, VIGOUR_HEIGHT),
        campaign, hero);

    static const char *const HEADINGS[] = {"Felled", "Dealt", "Taken", "Healed"};
    const char *const cells[] = {words_amount(ui, tally->felled), words_amount(ui, tally->dealt),
                                 words_amount(ui, tally->taken), words_amount(ui, tally->healed)};
    const Box figures = box_centred(box, box.w, 2 * TEXT_LINE_HEIGHT);
    panel_headings(ui, box_row(figures, 0, 2, 0), HEADINGS, COUNT_OF(HEADINGS));
    panel_cells(ui, box_row(figures, 1, 2, 0), TONE_PLAIN, cells, COUNT_OF(cells));
}

static void describe_buttons(const Aftermath *aftermath, Ui *ui, Box strip)
{
    const Reward *reward = &aftermath->reward;
    const bool is_on_road = aftermath->journey->file.campaign.road != NULL;
    Widget *watch = ui_button(ui, box_cut_left(&strip, BUTTON_WIDTH, PANEL_GAP), "Watch the replay",
                              'r', WATCH);
    watch->tooltip = "See the battle again, and stop at any moment.";
    watch->disabled = aftermath->replay[0] == '\0' ? "The battle could not be saved" : NULL;
    Widget *review = ui_button(ui, box_cut_left(&strip, BUTTON_WIDTH, 0), "Review", 'v', REVIEW);
    review->tooltip = REVIEW_TOOLTIP;
    review->disabled = watch->disabled;
    const Box main = box_cut_right(&strip, BUTTON_WIDTH, PANEL_GAP);
    const Box second = box_cut_right(&strip, BUTTON_WIDTH, PANEL_GAP);
    if (reward->ends_chapter) {
        ui_explained(ui_gold_button(ui, main, "Go on", KEY_ENTER, GO_ON),
                     "Read how the chapter ends.")
            ->is_default = true;
        ui_shortcut(ui, KEY_ESCAPE, NULL, GO_ON, 0);
        return;
    }
    const char *camp = is_on_road ? "Halt" : "Make camp";
    if (reward->is_won) {
        ui_button(ui, second, "Map", KEY_ESCAPE, GO_ON);
        ui_explained(ui_gold_button(ui, main, camp, KEY_ENTER, CAMP),
                     "See to the party before the next battle.")
            ->is_default = true;
        return;
    }
    ui_button(ui, box_cut_right(&strip, BUTTON_WIDTH, 0), "Briefing", KEY_ESCAPE, GO_ON)->tooltip =
        "The odds, the foes and the difficulty, and the way to the map.";
    ui_button(ui, second, camp, 'c', CAMP)->tooltip = "See to the party before trying again.";
    ui_explained(ui_gold_button(ui, main, "Try again", KEY_ENTER, AGAIN),
                 "Go back to the same battle.")
        ->is_default = true;
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Aftermath *aftermath = state;
    const Reward *reward = &aftermath->reward;
    Box corner;
    Box page = ui_page(ui, aftermath->verdict, &corner);
    panel_purse(ui, &corner, &aftermath->journey->file.campaign);
    const Box buttons = box_cut_bottom(&page, MAIN_BUTTON_HEIGHT, PANEL_GAP);

    Box story =
        box_inset(panel_open(ui, WIDGET_PARCHMENT, box_cut_left(&page, STORY_WIDTH, PANEL_GAP)),
                  PANEL_GAP - 2, PANEL_SPACING);
    panel_title(ui, &story, reward->encounter->name, words_count(ui, aftermath->rounds, "round"));
    if (reward->is_won) {
        describe_prize(aftermath, ui, &story);
    } else {
        describe_setback(aftermath, ui, &story);
    }
    box_cut_top(&story, PANEL_SPACING, 0);
    if (aftermath->has_standout && story.h >= STANDOUT_HEIGHT_MIN) {
        standout_describe(&aftermath->standout, ui, story, chapter_of(aftermath)->backdrop);
    }
    Box heroes = panel_open(ui, WIDGET_PANEL, page);
    heroes.h = int_min(heroes.h, PARTY_MAX * HERO_HEIGHT_MAX);
    for (int hero = 0; hero < aftermath->journey->file.campaign.party.count; hero++) {
        describe_hero(aftermath, ui, box_row(heroes, hero, PARTY_MAX, 4), hero);
    }
    describe_buttons(aftermath, ui, buttons);
}

static void act(void *state, Game *game, const Activation *activation)
{
    const Aftermath *aftermath = state;
    const Encounter *encounter = aftermath->reward.encounter;
    if (activation->action == WATCH) {
        theatre_open(game, aftermath->replay);
        return;
    }
    if (activation->action == REVIEW) {
        theatre_review_file(game, aftermath->replay);
        return;
    }
    screen_close(game);
    if (activation->action == AGAIN) {
        journey_fight(aftermath->journey, game, encounter);
        return;
    }
    if (!aftermath->reward.is_won) {
        briefing_open(game, aftermath->journey, encounter);
    }
    if (activation->action == CAMP) {
        camp_screen_open(game, aftermath->journey);
    } else if (aftermath->reward.ends_chapter) {
        tale_open_after(game, aftermath->journey, chapter_of(aftermath));
    }
}

static Sound sound_of_reward(const Aftermath *aftermath)
{
    const Reward *reward = &aftermath->reward;
    if (reward->is_won && reward_brings_a_level(reward, &aftermath->journey->file.campaign)) {
        return SOUND_LEVEL_UP;
    }
    return reward->gold + reward->bonus_gold > 0 ? SOUND_COINS : SOUND_NONE;
}

static bool tick(void *state, Game *game)
{
    Aftermath *aftermath = state;
    if (aftermath->ticks < FANFARE_TICKS && ++aftermath->ticks == FANFARE_TICKS) {
        sound_play(game, sound_of_reward(aftermath));
    }
    return aftermath->ticks < FANFARE_TICKS;
}

static const ScreenType SPOILS = {
    .name = "spoils",
    .state_size = sizeof(Aftermath),
    .describe = describe,
    .act = act,
    .tick = tick,
};

static const char *verdict_of(const Battle *battle)
{
    if (battle->winner == SIDE_FIRST) {
        return battle->ending == ENDING_ESCAPED ? "Escaped" : "Victory";
    }
    switch (battle->ending) {
    case ENDING_RETREAT:
        return "Retreat";
    case ENDING_FAILED:
        return "Failure";
    case ENDING_OUT_OF_TIME:
        return "Out of time";
    default:
        return battle->winner == NONE ? "A draw" : "Defeat";
    }
}

void spoils_screen_open(Game *game, Journey *journey, const Reward *reward,
                        const Recorder *recorder, const Tally tallies[static CREATURES_MAX])
{
    Aftermath *aftermath = screen_push(game, &SPOILS);
    if (aftermath == NULL) {
        return;
    }
    const Replay *replay = recorder_replay(recorder);
    *aftermath = (Aftermath){.journey = journey,
                             .reward = *reward,
                             .verdict = verdict_of(&replay->last),
                             .rounds = replay->last.round};
    if (setup_has_bonus(replay->setup)) {
        aftermath->bonus_loss = bonus_reason(&replay->last);
    }
    text_copy(aftermath->replay, sizeof aftermath->replay, recorder_path(recorder));
    aftermath->has_standout = standout_find(
        replay, tallies, reward->is_won ? SIDE_FIRST : SIDE_SECOND, &aftermath->standout);
    for (int who = 0; who < reward->fighters.count; who++) {
        aftermath->tallies[reward->fighters.heroes[who]] = tallies[who];
    }
}
