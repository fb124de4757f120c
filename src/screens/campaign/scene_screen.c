#include "screens/campaign/scene_screen.h"

#include "campaign/vigour.h"
#include "game/dialog.h"
#include "game/sound.h"
#include "screens/campaign/growth.h"
#include "screens/campaign/journal_screen.h"
#include "screens/campaign/scene_view.h"
#include "screens/campaign/tale.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/scenery.h"

enum {
    MARGIN = 20,
    COLUMN_WIDTH = 540,
    BUTTON_WIDTH = 220,
    JOURNAL_WIDTH = 124,
    HEADING_HEIGHT = 76,
    PLATE_HEIGHT = 40,
    HP_BAR_HEIGHT = 6,
    FIGURE_OVERLAP_DIVISOR = 6,
    STEP_FORWARD = 22,
};

static const Campaign *campaign_on_show(const SceneScreen *screen)
{
    return screen->ticks_left > 0 ? &screen->before : &screen->journey->file.campaign;
}

static void describe_heading(const SceneScreen *screen, Ui *ui, Box room)
{
    const char *caption = campaign_on_show(screen)->row->name;
    const int width = int_max(ui_text_width(ui, TYPE_TITLE_32, screen->scene->name),
                              ui_text_width(ui, TYPE_CAPITALS_12, caption));
    const Box plate = {room.x, room.y, int_min(room.w, width + 2 * MARGIN + 2), HEADING_HEIGHT};
    ui_add(ui, WIDGET_PANEL, plate);
    Box rest = box_inset(plate, MARGIN, PANEL_SPACING + 2);
    ui_label(ui, box_cut_top(&rest, PANEL_CAPTION_HEIGHT, 0), STYLE(CAPITALS_12, MUTED, LEFT), "%s",
             caption)
        ->may_cut = true;
    ui_label(ui, rest, STYLE(TITLE_32, PLAIN, LEFT), "%s", screen->scene->name)->may_cut = true;
}

/* Whoever would try the selected choice steps forward. */
static void describe_party(const SceneScreen *screen, Ui *ui, Box room)
{
    const Campaign *campaign = campaign_on_show(screen);
    const int trier = screen->selected != NONE ? screen->offers.list[screen->selected].hero : NONE;
    const int count = campaign->party.count;
    const Box rank = box_centred(room, room.w * count / PARTY_MAX, room.h);
    for (int hero = 0; hero < count; hero++) {
        const Hero *member = &campaign->party.heroes[hero];
        Box column = box_column(rank, count - 1 - hero, count, 0);
        const Box plate = box_inset(box_cut_bottom(&column, PLATE_HEIGHT, 2), 2, 0);
        const bool stands = campaign_stands(campaign, hero);
        if (stands) {
            box_cut_bottom(&column, hero == trier ? 0 : STEP_FORWARD, 0);
            const Box stand = box_inset(column, -column.w / FIGURE_OVERLAP_DIVISOR, 0);
            panel_figure(ui, box_keep_inside(stand, ui_bounds(ui)), member)->is_marked =
                hero == trier;
        }
        Widget *note = ui_add(ui, WIDGET_NOTE, plate);
        note->style.tone = hero == trier ? TONE_PARTY : TONE_FAINT;
        note->tooltip = words_vigour(ui, campaign, hero);
        note->argument = hero;
        note->skips_focus = true;
        Box rest = box_inset(plate, PANEL_SPACING + 2, PANEL_SPACING);
        const Reserve hp = vigour_reserves(campaign, hero).hp;
        ui_bar(ui, box_cut_bottom(&rest, HP_BAR_HEIGHT, 2), TONE_GOOD, stands ? hp.now : 0,
               hp.most);
        ui_label(ui, rest, (TextStyle){TYPE_BOLD_14, stands ? TONE_PLAIN : TONE_BAD, ALIGN_CENTRE},
                 "%s", member->name)
            ->may_cut = true;
    }
}

static void describe_button(const SceneScreen *screen, Ui *ui, Box box)
{
    const bool is_choice = !screen->is_decided && screen->offers.open_count > 0;
    Widget *gold = ui_gold_button(ui, box, is_choice ? "Choose" : "Go on", KEY_ENTER,
                                  screen->is_decided ? SCENE_GO_ON : SCENE_CHOOSE);
    gold->is_default = true;
    gold->tooltip =
        is_choice ? "Take the selected choice. It cannot be taken back." : "Go on with the story.";
    if (is_choice && screen->selected == NONE) {
        gold->disabled = "Pick one of the choices first";
    } else if (is_choice && !screen->offers.list[screen->selected].is_open) {
        gold->disabled =
            words_capitalised(ui, screen->offers.list[screen->selected].why_not.message);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const SceneScreen *screen = state;
    scenery_stage(ui, ui_bounds(ui), screen->backdrop);
    Box room = box_inset(ui_bounds(ui), MARGIN, MARGIN);
    Box column = box_cut_right(&room, COLUMN_WIDTH, MARGIN);
    describe_heading(screen, ui, room);
    describe_party(screen, ui, room);

    Box corner = box_cut_top(&column, PANEL_BUTTON_HEIGHT, PANEL_GAP);
    Box foot = box_cut_bottom(&column, MAIN_BUTTON_HEIGHT, PANEL_SPACING);
    if (screen->is_decided) {
        scene_outcome_describe(screen, ui, column);
        ui_shortcut(ui, KEY_ESCAPE, NULL, SCENE_GO_ON, 0);
    } else {
        scene_offers_describe(screen, ui, column);
        ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, PANEL_SPACING), "Map", KEY_ESCAPE,
                  SCENE_CLOSE)
            ->tooltip = "The scene will wait.";
    }
    describe_button(screen, ui, box_cut_right(&foot, BUTTON_WIDTH, 0));
    journal_button(ui, box_cut_right(&corner, JOURNAL_WIDTH, PANEL_GAP), SCENE_JOURNAL);
    panel_purse(ui, &corner, campaign_on_show(screen));
}

static void sound_outcome(const SceneScreen *screen, Game *game)
{
    const Reward *reward = &screen->result.reward;
    if (reward_brings_a_level(reward, &screen->journey->file.campaign)) {
        sound_play(game, SOUND_LEVEL_UP);
    } else if (screen->result.entry.has_failed) {
        sound_play(game, SOUND_MISS);
    } else if (reward->gold != 0) {
        sound_play(game, SOUND_COINS);
    }
}

static void go_on(const SceneScreen *screen, Game *game)
{
    screen_close(game);
    if (screen->result.next != NULL) {
        scene_screen_open(game, screen->journey, screen->result.next);
    } else if (screen->result.reward.ends_chapter ||
               campaign_is_finished(&screen->journey->file.campaign)) {
        const Stop *stop = screen->before.visit.stop != NULL
                               ? screen->before.visit.stop
                               : &screen->before.catalogue->stops[screen->scene->stop];
        tale_open_after(game, screen->journey, stop->chapter);
    }
}

static bool has_news(const SceneResult *result)
{
    const Reward *reward = &result->reward;
    bool is_hurt = false;
    for (int hero = 0; hero < PARTY_MAX; hero++) {
        is_hurt = is_hurt || result->wounds[hero] > 0;
    }
    return is_hurt || result->text[0] != '\0' || result->entry.roll > 0 || reward->gold != 0 ||
           reward->award != 0 || reward->find_count > 0 || reward->overflow_gold > 0;
}

/* It is saved before the roll is shown, so that stopping the game neither loses nor repeats it. */
static void choose(SceneScreen *screen, Game *game)
{
    Campaign *campaign = &screen->journey->file.campaign;
    const ChoiceRow *choice =
        screen->offers.open_count > 0 ? screen->offers.list[screen->selected].choice : NULL;
    screen->before = *campaign;
    Error error;
    if (!story_choose(campaign, screen->scene, choice, &screen->result, &error)) {
        dialog_failure(game, "That cannot be chosen", error.message, NULL);
        return;
    }
    if (choice == NULL || !has_news(&screen->result)) {
        go_on(screen, game);
    } else {
        screen->is_decided = true;
        screen->ticks_left = screen->result.entry.roll > 0 ? SCENE_ROLL_TICKS : 0;
        if (screen->ticks_left > 0) {
            sound_play(game, SOUND_DICE);
        } else {
            sound_outcome(screen, game);
        }
    }
    journey_save(screen->journey, game);
}

static void step(SceneScreen *screen, int direction)
{
    const int count = screen->offers.count;
    const int from = screen->selected != NONE ? screen->selected : direction > 0 ? count - 1 : 0;
    screen->selected = (from + direction + count) % count;
}

static void act(void *state, Game *game, const Activation *activation)
{
    SceneScreen *screen = state;
    switch (activation->action) {
    case SCENE_SELECT:
        screen->selected = activation->argument;
        screen_focus(game, SCENE_CHOOSE, 0);
        break;
    case SCENE_STEP:
        step(screen, activation->argument);
        screen_focus(game, SCENE_CHOOSE, 0);
        break;
    case SCENE_CHOOSE:
        choose(screen, game);
        break;
    case SCENE_GO_ON:
        if (screen->ticks_left > 1) {
            screen->ticks_left = 1;
        } else {
            go_on(screen, game);
        }
        break;
    case SCENE_JOURNAL:
        screen->ticks_left = 0;
        journal_screen_open(game, &screen->journey->file.campaign);
        break;
    default:
        screen_close(game);
        break;
    }
}

static bool tick(void *state, Game *game)
{
    SceneScreen *screen = state;
    if (screen->ticks_left > 0 && --screen->ticks_left == 0) {
        sound_outcome(screen, game);
    }
    return screen->ticks_left > 0;
}

static const ScreenType SCENE = {
    .name = "scene",
    .state_size = sizeof(SceneScreen),
    .describe = describe,
    .act = act,
    .tick = tick,
};

void scene_screen_open(Game *game, Journey *journey, const SceneRow *scene)
{
    SceneScreen *screen = screen_push(game, &SCENE);
    if (screen == NULL) {
        return;
    }
    const Campaign *campaign = &journey->file.campaign;
    screen->journey = journey;
    screen->scene = scene;
    screen->backdrop = story_backdrop(campaign, scene);
    story_offers(campaign, scene, &screen->offers);
    screen->selected = screen->offers.count == 1 ? 0 : NONE;
    /* Its words are those of the last page, and need not be read twice. */
    if (scene->is_ending && screen->offers.count == 0) {
        choose(screen, game);
    }
}
