#include "screens/campaign/realm_screen.h"

#include "game/dialog.h"
#include "party/muster.h"
#include "screens/campaign/briefing.h"
#include "screens/campaign/camp/camp_screen.h"
#include "screens/campaign/realm_map.h"
#include "screens/campaign/tale.h"
#include "screens/common/campaign_panels.h"

enum {
    SIDE_WIDTH = 330,
    STAGE_HEIGHT_MAX = 200,
    FACE_SIZE = 44,
    MEMBER_HEIGHT = 46,
    PARTY_COLUMNS = 2,
    PARTY_ROWS = PARTY_MAX / PARTY_COLUMNS,
    POINTS_HEIGHT = 92,
    STORY_WIDTH = 110,
    UNSAVED_HEIGHT = 40,
};

enum {
    SELECT = 1,
    FIGHT,
    RESUME,
    CAMP,
    ASK_TO_FALL_BACK,
    FALL_BACK,
    STORY,
    SAVE,
    LEAVE,
    CLOSE,
};

typedef struct {
    Journey journey;
    const Encounter *selected;
    const Encounter *suggested; /* when this changes, it becomes the selected one */
} Realm;

static const char *words_standing(const Campaign *campaign, const Encounter *encounter)
{
    if (encounter == campaign_next_required(campaign)) {
        return "Next";
    }
    if (campaign_has_won(campaign, encounter)) {
        return "Won";
    }
    return encounter->is_optional ? "Optional" : "Ahead";
}

static void describe_battle(const Realm *realm, Ui *ui, Box rest)
{
    const Campaign *campaign = &realm->journey.file.campaign;
    const Encounter *encounter = realm->selected;
    panel_title(ui, &rest, encounter->name, words_standing(campaign, encounter));
    const Box stage =
        box_cut_top(&rest, int_min(STAGE_HEIGHT_MAX, rest.h - POINTS_HEIGHT), PANEL_SPACING + 2);
    ui_add(ui, WIDGET_STAGE, stage);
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

static void describe_buttons(const Realm *realm, Ui *ui, Box *rest)
{
    const Campaign *campaign = &realm->journey.file.campaign;
    const Box main = box_cut_bottom(rest, MAIN_BUTTON_HEIGHT, PANEL_SPACING);
    if (campaign->sortie.encounter != NULL) {
        ui_explained(ui_gold_button(ui, main, "Back to the battle", KEY_ENTER, RESUME),
                     "Carry on from the turn where it was left.")
            ->icon = "attack";
        return;
    }
    const Box second = box_cut_bottom(rest, MAIN_BUTTON_HEIGHT - PANEL_SPACING, PANEL_SPACING);
    if (campaign->road == NULL) {
        ui_explained(ui_button(ui, second, "Camp", 'c', CAMP),
                     "Rest, shop, learn spells and change gear.")
            ->icon = "fire";
    } else {
        ui_button(ui, box_column(second, 0, 2, PANEL_SPACING), "Halt", 'c', CAMP)->tooltip =
            "Share out gear and choose spells. There is no rest, shop or temple here.";
        ui_button(ui, box_column(second, 1, 2, PANEL_SPACING), "Fall back", 'f', ASK_TO_FALL_BACK)
            ->tooltip = "Go back to camp, and fight this run again from its first battle.";
    }
    Widget *fight = ui_gold_button(ui, main, "To battle", KEY_ENTER, FIGHT);
    fight->tooltip = "Read the briefing for the chosen battle.";
    fight->icon = "attack";
    Error error;
    if (!campaign_can_fight(campaign, realm->selected, &error)) {
        fight->disabled = words_capitalised(ui, error.message);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Realm *realm = state;
    const Campaign *campaign = &realm->journey.file.campaign;
    Box corner;
    Box page = ui_page(ui, words_progress(ui, campaign), &corner);
    Box side = box_cut_right(&page, SIDE_WIDTH, PANEL_GAP);
    const Box mark =
        realm->journey.is_unsaved ? box_cut_top(&side, UNSAVED_HEIGHT, PANEL_SPACING) : (Box){0};
    realm_map_describe(ui, page, campaign, realm->selected, SELECT);

    if (realm->journey.is_unsaved) {
        ui_explained(ui_button(ui, mark, SPAN_WARNING "Unsaved", 'u', SAVE),
                     "The campaign could not be saved. Try again.")
            ->icon = "warning";
    }

    Box rest = panel_open(ui, WIDGET_PANEL, side);
    describe_buttons(realm, ui, &rest);
    describe_party(campaign, ui, box_cut_bottom(&rest, PARTY_ROWS * MEMBER_HEIGHT, PANEL_SPACING));
    ui_add(ui, WIDGET_RULE, box_cut_bottom(&rest, 1, 2));
    describe_battle(realm, ui, rest);

    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, PANEL_SPACING), "Leave", KEY_ESCAPE,
              LEAVE)
        ->tooltip = realm->journey.is_unsaved ? SPAN_WARNING "The campaign could not be saved."
                                              : "The campaign is saved after every change.";
    ui_button(ui, box_cut_right(&corner, STORY_WIDTH, PANEL_GAP), "Story", 's', STORY)->tooltip =
        "Read the story again.";
    panel_purse(ui, &corner, campaign);
}

/* Once the story is over: a battle that was passed by, or else the last. */
static const Encounter *encore(const Campaign *campaign)
{
    const Encounter *encounter = campaign->catalogue->encounters;
    const Encounter *last = encounter + campaign->catalogue->encounter_count - 1;
    while (encounter < last && campaign_has_won(campaign, encounter)) {
        encounter++;
    }
    return encounter;
}

static void suggest(void *state, Game *game)
{
    Realm *realm = state;
    const Campaign *campaign = &realm->journey.file.campaign;
    const Catalogue *catalogue = campaign->catalogue;
    const Encounter *next = campaign->sortie.encounter != NULL ? campaign->sortie.encounter
                                                               : campaign_next_required(campaign);
    if (next == NULL) {
        next = encore(campaign);
    }
    const bool is_spent = realm->selected != NULL && campaign_has_won(campaign, realm->selected);
    if (next != realm->suggested || is_spent) {
        realm->selected = realm->suggested = next;
    }
    screen_focus(game, SELECT, (int)(realm->selected - catalogue->encounters));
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
        realm->selected = &campaign->catalogue->encounters[activation->argument];
        break;
    case FIGHT:
        briefing_open(game, journey, realm->selected);
        break;
    case RESUME:
        journey_resume(journey, game);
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
        journey_save(journey, game);
        break;
    case STORY:
        tale_open(game, campaign, campaign_chapter(campaign),
                  campaign_frontier(campaign) == NULL ? TALE_CLOSING : TALE_OPENING);
        break;
    case SAVE:
        journey->is_unsaved = false; /* so that a failure is told again */
        journey_save(journey, game);
        break;
    case LEAVE:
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
        tale_open(game, campaign, campaign_chapter(campaign), TALE_OPENING);
        journey_save(journey, game);
    } else if (campaign->sortie.encounter != NULL) {
        journey_resume(journey, game);
    }
    if (campaign->party.changes[0] != '\0') {
        dialog_message(game, "The mods have changed", campaign->party.changes);
    }
}
