#include "screens/campaign/realm_screen.h"

#include "campaign/journal.h"
#include "campaign/road.h"
#include "campaign/story.h"
#include "game/dialog.h"
#include "party/muster.h"
#include "screens/campaign/briefing.h"
#include "screens/campaign/camp/camp_screen.h"
#include "screens/campaign/epitaph.h"
#include "screens/campaign/journal_screen.h"
#include "screens/campaign/new_campaign.h"
#include "screens/campaign/realm_map.h"
#include "screens/campaign/scene_screen.h"
#include "screens/campaign/tale.h"
#include "screens/campaign/telling.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/perk_order.h"
#include "screens/common/scenery.h"

enum {
    SIDE_WIDTH = 330,
    STAGE_HEIGHT_MAX = 200,
    FACE_SIZE = 44,
    MEMBER_HEIGHT = 46,
    PARTY_COLUMNS = 2,
    PARTY_ROWS = PARTY_MAX / PARTY_COLUMNS,
    POINTS_HEIGHT = 92,
    STORY_WIDTH = 100,
    JOURNAL_WIDTH = 116,
    ONE_LIFE_HEIGHT = 28,
    UNSAVED_HEIGHT = 40,
};

enum {
    SELECT = 1,
    VISIT,
    RESUME,
    CAMP,
    ASK_TO_FALL_BACK,
    FALL_BACK,
    STORY,
    JOURNAL,
    SAVE,
    CLOSE,
};

typedef struct {
    Journey journey;
    RoadChart chart;
    const Stop *selected;
    const Stop *suggested; /* when this changes, it becomes the selected one */
} Realm;

static int index_of(const Realm *realm, const Stop *stop)
{
    return (int)(stop - realm->journey.file.campaign.row->stops);
}

static const char *words_standing(const Campaign *campaign, const Stop *stop)
{
    if (campaign_is_lost(campaign) && road_state(campaign, stop) != STOP_DONE) {
        return NULL;
    }
    if (stop == road_next(campaign)) {
        return "Next";
    }
    if (road_state(campaign, stop) == STOP_DONE) {
        return stop->battle != NULL ? "Won" : "Played";
    }
    return stop->is_optional ? "Optional" : "Ahead";
}

static void describe_battle(const Campaign *campaign, const Encounter *encounter, Ui *ui, Box stage,
                            Box rest)
{
    const Figure chief = monster_figure(realm_map_chief_foe(campaign->catalogue, encounter));
    Widget *figure = ui_figure(ui, box_inset(stage, PANEL_GAP, PANEL_SPACING), &chief);
    figure->is_foe = figure->is_marked = true;

    const int level = party_level(&campaign->party);
    panel_point(ui, &rest, "attack", words_goal(ui, campaign->catalogue, encounter));
    panel_point(
        ui, &rest, level < encounter->level ? "warning" : "star",
        ui_format(ui, "Made for level %d. The party is level %d.", encounter->level, level));
    if (campaign->road != NULL) {
        panel_point(ui, &rest, "warning", SPAN_WARNING "There is no camp before this battle.");
    } else if (encounter == campaign_next_required(campaign) &&
               campaign_sequel(campaign, encounter) != NULL) {
        panel_point(ui, &rest, "warning", SPAN_WARNING "There is no camp after this battle.");
    }
}

static void describe_scene(const Realm *realm, Ui *ui, Box stage, Box rest)
{
    const Campaign *campaign = &realm->journey.file.campaign;
    const SceneRow *scene = realm->selected->scene;
    const Waymark *mark = &realm->chart.marks[index_of(realm, realm->selected)];
    const Saying saying = telling_of_scene(campaign, scene);
    if (saying.name[0] != '\0') {
        const int size = stage.h * 2 / 3;
        ui_portrait(ui, box_centred(stage, size, size), &saying.figure, false);
    }
    if (mark->kind == WAYMARK_OPEN) {
        panel_point(ui, &rest, waymark_icon(mark),
                    mark->is_fork             ? "The road forks here."
                    : scene->choice_count > 1 ? "There is a choice to be made."
                                              : "The story goes on.");
        return;
    }
    for (int i = campaign->journal_count - 1; i >= 0; i--) {
        const JournalEntry *entry = &campaign->journal[i];
        const ChoiceRow *choice = journal_choice(campaign->catalogue, entry);
        if (choice != NULL && !entry->is_assumed &&
            journal_scene(campaign->catalogue, entry) == scene) {
            Widget *label = ui_label(ui, rest, STYLE(TEXT_14, PLAIN, LEFT),
                                     SPAN_GOLD "You chose: " SPAN_END "%s", choice->text);
            label->wraps = label->may_cut = true;
            return;
        }
    }
}

static void describe_stop(const Realm *realm, Ui *ui, Box rest)
{
    const Campaign *campaign = &realm->journey.file.campaign;
    const Stop *stop = realm->selected;
    panel_title(ui, &rest, stop->name, words_standing(campaign, stop));
    const Box stage =
        box_cut_top(&rest, int_min(STAGE_HEIGHT_MAX, rest.h - POINTS_HEIGHT), PANEL_SPACING + 2);
    if (stop->battle != NULL) {
        scenery_stage(ui, stage, stop->chapter->backdrop);
        describe_battle(campaign, stop->battle, ui, stage, rest);
    } else {
        scenery_stage(ui, stage, story_backdrop(campaign, stop->scene));
        describe_scene(realm, ui, stage, rest);
    }
}

static void describe_party(const Campaign *campaign, Ui *ui, Box box)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const Box row = box_row(box, hero / PARTY_COLUMNS, PARTY_ROWS, 0);
        Box place = box_column(row, hero % PARTY_COLUMNS, PARTY_COLUMNS, PANEL_SPACING);
        const Figure figure = muster_figure(&campaign->party.heroes[hero]);
        Widget *face =
            ui_portrait(ui, box_inset(box_cut_left(&place, FACE_SIZE, 2), 1, 2), &figure, false);
        face->is_dim = !campaign_stands(campaign, hero);
        face->tooltip = words_vigour(ui, campaign, hero);
        face->skips_focus = true;
        panel_vigour(ui, box_inset(place, 0, 2), campaign, hero);
    }
}

static void describe_camp_buttons(const Campaign *campaign, Ui *ui, Box box)
{
    if (campaign->road == NULL) {
        const bool is_owed = party_perk_choices(campaign->catalogue, &campaign->party) > 0;
        ui_explained(ui_button(ui, box, "Camp", 'c', CAMP),
                     is_owed ? "Rest, shop and change gear. There are perks to choose."
                             : "Rest, shop, learn spells and change gear.")
            ->icon = is_owed ? "star" : "fire";
        return;
    }
    ui_button(ui, box_column(box, 0, 2, PANEL_SPACING), "Halt", 'c', CAMP)->tooltip =
        "Share out gear and choose spells. There is no rest, shop or temple here.";
    ui_explained(
        ui_button(ui, box_column(box, 1, 2, PANEL_SPACING), "Fall back", 'f', ASK_TO_FALL_BACK),
        "Go back to camp, and fight this run again from its first battle.")
        ->disabled = campaign->is_one_life ? "With One Life no battle is fought twice" : NULL;
}

/* Returns whether there is only one thing that the party can do. */
static bool describe_only_button(const Campaign *campaign, Ui *ui, Box box)
{
    if (campaign_is_lost(campaign)) {
        ui_explained(ui_gold_button(ui, box, "Read its story", KEY_ENTER, RESUME),
                     "How far the party came, and how it ended.")
            ->icon = "scroll";
    } else if (campaign->sortie.encounter != NULL) {
        ui_explained(ui_gold_button(ui, box, "Back to the battle", KEY_ENTER, RESUME),
                     "Carry on from the turn where it was left.")
            ->icon = "attack";
    } else if (campaign->visit.scene != NULL) {
        ui_explained(ui_gold_button(ui, box, "Back to the scene", KEY_ENTER, RESUME),
                     "It must be played out before the party does anything else.")
            ->icon = "scroll";
    } else {
        return false;
    }
    return true;
}

static void describe_buttons(const Realm *realm, Ui *ui, Box *rest)
{
    const int height = MAIN_BUTTON_HEIGHT - PANEL_SPACING;
    const Campaign *campaign = &realm->journey.file.campaign;
    const Box main = box_cut_bottom(rest, MAIN_BUTTON_HEIGHT, PANEL_SPACING);
    if (describe_only_button(campaign, ui, main)) {
        return;
    }
    describe_camp_buttons(campaign, ui, box_cut_bottom(rest, height, PANEL_SPACING));
    if (campaign_is_finished(campaign)) {
        onward_button(ui, box_cut_bottom(rest, height, PANEL_SPACING), JOURNEY_ONWARD);
    }
    const Stop *stop = realm->selected;
    const bool is_battle = stop->battle != NULL;
    Widget *visit =
        ui_gold_button(ui, main, is_battle ? "To battle" : "Go there", KEY_ENTER, VISIT);
    visit->tooltip = is_battle ? "Read the briefing for the chosen battle."
                               : "See what is there. Nothing happens until you choose.";
    visit->icon = is_battle ? "attack" : waymark_icon(&realm->chart.marks[index_of(realm, stop)]);
    Error error;
    if (!(is_battle ? campaign_can_fight(campaign, stop->battle, &error)
                    : story_can_play(campaign, stop->scene, &error))) {
        visit->disabled = words_capitalised(ui, error.message);
    }
}

static void describe_corner(const Realm *realm, Ui *ui, Box corner)
{
    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, PANEL_SPACING), "Leave", KEY_ESCAPE,
              JOURNEY_LEAVE)
        ->tooltip = realm->journey.is_unsaved ? SPAN_WARNING "The campaign could not be saved."
                                              : "The campaign is saved after every change.";
    journal_button(ui, box_cut_right(&corner, JOURNAL_WIDTH, PANEL_SPACING), JOURNAL);
    ui_button(ui, box_cut_right(&corner, STORY_WIDTH, PANEL_GAP), "Story", 's', STORY)->tooltip =
        "Read the story again.";
    panel_purse(ui, &corner, &realm->journey.file.campaign);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Realm *realm = state;
    const Campaign *campaign = &realm->journey.file.campaign;
    Box corner;
    Box page = ui_page(ui, words_progress(ui, campaign), &corner);
    Box side = box_cut_right(&page, SIDE_WIDTH, PANEL_GAP);
    const RealmMap map = {campaign, &realm->chart, road_next(campaign),
                          index_of(realm, realm->selected), SELECT};
    realm_map_describe(&map, ui, page);

    if (realm->journey.is_unsaved) {
        ui_explained(ui_button(ui, box_cut_top(&side, UNSAVED_HEIGHT, PANEL_SPACING),
                               SPAN_WARNING "Unsaved", 'u', SAVE),
                     "The campaign could not be saved. Try again.")
            ->icon = "warning";
    }
    if (campaign->is_one_life) {
        ui_badge(ui, box_cut_top(&side, ONE_LIFE_HEIGHT, PANEL_SPACING), TONE_BAD, "One Life")
            ->tooltip = ONE_LIFE_MEANING;
    }

    Box rest = panel_open(ui, WIDGET_PANEL, side);
    describe_buttons(realm, ui, &rest);
    if (!campaign_is_lost(campaign)) {
        describe_party(campaign, ui,
                       box_cut_bottom(&rest, PARTY_ROWS * MEMBER_HEIGHT, PANEL_SPACING));
    }
    ui_add(ui, WIDGET_RULE, box_cut_bottom(&rest, 1, 2));
    describe_stop(realm, ui, rest);
    describe_corner(realm, ui, corner);
}

/* Once the story is over: a stop that was passed by, or else the last battle, or else any. */
static const Stop *encore(const Realm *realm)
{
    const CampaignRow *row = realm->journey.file.campaign.row;
    const Stop *last = NULL;
    for (int i = 0; i < row->stop_count; i++) {
        const Stop *stop = &row->stops[i];
        if (realm->chart.marks[i].kind == WAYMARK_OPEN) {
            return stop;
        }
        if (realm->chart.marks[i].kind == WAYMARK_DONE && (stop->battle != NULL || last == NULL)) {
            last = stop;
        }
    }
    return last != NULL ? last : row->stops;
}

static void suggest(void *state, Game *game)
{
    Realm *realm = state;
    const Campaign *campaign = &realm->journey.file.campaign;
    road_chart_draw(&realm->chart, campaign);
    const Stop *next = campaign->sortie.encounter != NULL
                           ? road_stop_of(campaign, campaign->sortie.encounter)
                       : campaign->visit.stop != NULL ? campaign->visit.stop
                                                      : road_next(campaign);
    if (next == NULL) {
        next = encore(realm);
    }
    if (next != realm->suggested || road_state(campaign, realm->selected) != STOP_OPEN) {
        realm->selected = realm->suggested = next;
    }
    screen_focus(game, SELECT, index_of(realm, realm->selected));
}

static void take_up(Journey *journey, Game *game)
{
    const Campaign *campaign = &journey->file.campaign;
    if (campaign_is_lost(campaign)) {
        epitaph_open(game, campaign);
    } else if (campaign->sortie.encounter != NULL) {
        journey_resume(journey, game);
    } else if (campaign->visit.scene != NULL) {
        scene_screen_open(game, journey, campaign->visit.scene);
    }
}

static const char *save(void *state)
{
    return journey_catch_up(&((Realm *)state)->journey)
               ? NULL
               : "The campaign still cannot be saved. All that has happened since its last save "
                 "would be lost.";
}

static void leave(Realm *realm, Game *game)
{
    const char *loss = save(realm);
    if (loss == NULL) {
        screen_close(game);
    } else {
        dialog_confirm(game, (Question){"Leave without saving?", loss, "Leave anyway", CLOSE, 0});
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    Realm *realm = state;
    Journey *journey = &realm->journey;
    Campaign *campaign = &journey->file.campaign;
    switch (activation->action) {
    case SELECT:
        realm->selected = &campaign->row->stops[activation->argument];
        break;
    case VISIT:
        if (realm->selected->battle != NULL) {
            briefing_open(game, journey, realm->selected->battle);
        } else {
            scene_screen_open(game, journey, realm->selected->scene);
        }
        break;
    case JOURNAL:
        journal_screen_open(game, campaign);
        break;
    case JOURNEY_ONWARD:
        if (save(realm) == NULL) {
            screen_close(game);
        }
        new_campaign_open_after(game, campaign);
        break;
    case RESUME:
        take_up(journey, game);
        break;
    case CAMP:
        camp_screen_open(game, journey);
        break;
    case ASK_TO_FALL_BACK:
        dialog_confirm(game, (Question){"Fall back to camp?",
                                        "The party keeps what it has won, but must fight its way "
                                        "here again, for no further prize.",
                                        "Fall back", FALL_BACK, 0});
        break;
    case FALL_BACK:
        campaign_fall_back(campaign, NULL);
        suggest(realm, game);
        journey_save(journey, game);
        break;
    case STORY:
        tale_open(game, campaign, campaign_chapter(campaign),
                  campaign_is_finished(campaign) ? TALE_CLOSING : TALE_OPENING);
        break;
    case SAVE:
        journey->is_unsaved = false; /* so that a failure is told again */
        journey_save(journey, game);
        break;
    case JOURNEY_LEAVE:
        leave(realm, game);
        break;
    default:
        screen_close(game);
        break;
    }
}

static void release(void *state)
{
    journey_catch_up(&((Realm *)state)->journey);
}

static const ScreenType REALM = {
    .name = "campaign map",
    .music = MUSIC_ROAD,
    .state_size = sizeof(Realm),
    .describe = describe,
    .act = act,
    .resume = suggest,
    .save = save,
    .release = release,
};

void realm_screen_open(Game *game, const CampaignFile *file)
{
    Realm *realm = screen_push(game, &REALM);
    if (realm == NULL) {
        return;
    }
    Journey *journey = &realm->journey;
    journey->file = *file;
    const Campaign *campaign = &journey->file.campaign;
    suggest(realm, game);
    if (campaign->party.absent_mods[0] != '\0') {
        screen_notice(game, "Saved with %s, not now in use", campaign->party.absent_mods);
    }
    if (file->path[0] == '\0') {
        camp_screen_offer_perks(game, journey);
        tale_open(game, campaign, campaign_chapter(campaign), TALE_OPENING);
        journey_save(journey, game);
    } else {
        take_up(journey, game);
    }
    if (campaign->party.changes[0] != '\0') {
        dialog_message(game, "The mods have changed", campaign->party.changes);
    }
}
