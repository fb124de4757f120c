#include "screens/parties/creation.h"

#include "game/dialog.h"
#include "game/preferences.h"
#include "game/sound.h"
#include "party/purse.h"
#include "party/recruit.h"
#include "screens/battle/quick_battle.h"
#include "screens/common/hero_strip.h"
#include "screens/parties/steps.h"
#include "store/party_file.h"

enum {
    BADGE_SIZE = 26,
    LINK_WIDTH = 10,
    LINKED_WIDTH = 1500, /* of a screen with room for lines between the steps */
    BACK_WIDTH = 100,
    RANDOM_WIDTH = 110,
    UNDO_WIDTH = 92,
    NEXT_WIDTH = 186,
    NEXT_HEIGHT = 60,
};

static const StepType *const STEPS[STEP_COUNT] = {
    [STEP_CLASS] = &class_step,   [STEP_LOOK] = &look_step,   [STEP_GEAR] = &gear_step,
    [STEP_SPELLS] = &spells_step, [STEP_PERKS] = &perks_step, [STEP_REVIEW] = &review_step,
    [STEP_PARTY] = &party_step,
};

static void describe_step_link(const Draft *draft, Ui *ui, Box *rest, DraftStep step)
{
    const Tone passed = step < draft->step ? TONE_PARTY : TONE_MUTED;
    const Tone tone = step == draft->step ? TONE_GOLD : passed;
    const char *name = STEPS[step]->name;
    const Box disc = box_centred(box_cut_left(rest, BADGE_SIZE, 0), BADGE_SIZE, BADGE_SIZE);
    Widget *badge = ui_badge(ui, disc, tone, ui_format(ui, "%d", step + 1));
    badge->is_selected = step <= draft->step;
    badge->name = name;
    badge->key = '1' + (int)step;

    const int width = ui_text_width(ui, TYPE_TITLE_16, name) + 2 * PANEL_SPACING;
    Widget *label = ui_label(ui, box_cut_left(rest, width, 0),
                             (TextStyle){TYPE_TITLE_16, tone, ALIGN_CENTRE}, "%s", name);
    label->skips_focus = true;
    label->action = badge->action = DRAFT_GO_TO_STEP;
    label->argument = badge->argument = (int)step;
    if (step < STEP_COUNT - 1 && ui_bounds(ui).w >= LINKED_WIDTH) {
        const Box link = box_centred(box_cut_left(rest, LINK_WIDTH, PANEL_SPACING), LINK_WIDTH, 2);
        ui_add(ui, WIDGET_RULE, link)->style.tone = step < draft->step ? TONE_PARTY : TONE_FAINT;
    }
}

static bool back_leaves(const Draft *draft)
{
    return draft->step == STEP_CLASS || draft->step == STEP_PARTY ||
           (draft->step == STEP_PERKS && draft->is_for_perks);
}

static void describe_heading(const Draft *draft, Ui *ui, Box corner)
{
    const Box back = box_cut_right(&corner, BACK_WIDTH, PANEL_SPACING);
    const Box random = box_cut_right(&corner, RANDOM_WIDTH, PANEL_SPACING);
    const Box undo = box_cut_right(&corner, UNDO_WIDTH, 0);
    box_cut_left(&corner, PANEL_GAP + (ui_bounds(ui).w - LAYOUT_WIDTH) / 2, 0);
    for (DraftStep step = 0; step < STEP_COUNT; step++) {
        describe_step_link(draft, ui, &corner, step);
    }
    ui_explained(ui_button(ui, undo, "Undo", 'z', DRAFT_UNDO), "Take back the last change.")
        ->disabled = draft->history_count == 0 ? "Nothing to undo" : NULL;
    ui_button(ui, random, "Random", 'q', DRAFT_RANDOMISE)->tooltip =
        STEPS[draft->step]->randomise_help;
    ui_button(ui, back, draft->step != STEP_CLASS && back_leaves(draft) ? "Done" : "Back",
              KEY_ESCAPE, DRAFT_BACK);
}

/* The next step in a direction, 1 or -1, that has anything for this hero. */
static DraftStep step_beside(const Draft *draft, int direction)
{
    int step = (int)draft->step + direction;
    while (step > 0 && step < COUNT_OF(STEPS) - 1 && STEPS[step]->has_choices != NULL &&
           !STEPS[step]->has_choices(draft)) {
        step += direction;
    }
    return (DraftStep)step;
}

static bool next_adds_hero(const Draft *draft)
{
    return draft->step == STEP_REVIEW && draft->hero == draft->party.count - 1 &&
           draft->party.count < PARTY_MAX;
}

static const char *next_label(const Draft *draft, Ui *ui)
{
    if (draft->step == STEP_PARTY) {
        return draft->is_for_campaign ? "Ready" : "To battle";
    }
    return next_adds_hero(draft) ? "Next hero"
                                 : ui_format(ui, "Next: %s", STEPS[step_beside(draft, 1)]->name);
}

static void describe_foot(const Draft *draft, Ui *ui, Box strip)
{
    Box corner = box_cut_right(&strip, NEXT_WIDTH, PANEL_GAP);
    const StripActions actions = {draft->step == STEP_PARTY ? NONE : draft->hero, DRAFT_CHOOSE_HERO,
                                  DRAFT_ADD_HERO};
    hero_strip_describe(ui, strip, draft->catalogue, &draft->party, actions);
    Widget *next = ui_gold_button(ui, box_cut_bottom(&corner, NEXT_HEIGHT, 0),
                                  next_label(draft, ui), KEY_ENTER, DRAFT_NEXT);
    next->tooltip = "Any step can be changed later.";
    next->is_default = true;
    ui_shortcut(ui, 'n', next->label, DRAFT_NEXT, 0);

    const char *status = draft->path[0] != '\0' ? "  ·  saved" : "";
    if (draft->is_unsaved) {
        status = draft->ticks_to_save > 0 ? status : "  ·  " SPAN_WARNING "not saved";
    }
    ui_label(ui, corner, STYLE(TEXT_14, MUTED, CENTRE), "%d of %d heroes%s", draft->party.count,
             PARTY_MAX, status);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Draft *draft = state;
    Box corner;
    Box page = ui_page(ui, "Gather your party", &corner);
    describe_heading(draft, ui, corner);
    const Box strip = box_cut_bottom(&page, HERO_STRIP_HEIGHT, PANEL_GAP);
    STEPS[draft->step]->describe(draft, ui, page);
    describe_foot(draft, ui, strip);
}

static void add_hero(Draft *draft, Game *game)
{
    Hero hero;
    Error error;
    if (!draft_make_hero(draft, &hero, &error)) {
        screen_notice(game, "No hero could be made: %s", error.message);
        return;
    }
    Party *party = draft_change_party(draft);
    party->heroes[party->count++] = hero;
    draft_show(draft, party->count - 1, STEP_CLASS);
    purse_economise(draft->catalogue, party, draft->hero);
    recruit_repack(draft->catalogue, party->rules, &party->heroes[draft->hero]);
    draft->slot = SLOT_WEAPON;
    draft->circle = 0;
    draft->sets_by_hand = false;
    draft->tumble_ticks = DRAFT_TUMBLE_TICKS;
    screen_focus(game, CLASS_CHOOSE, class_table_row(draft, hero.hero_class));
}

/* Taking a step further shows that a new party is wanted, even if nothing in it was changed. */
static void go_to(Draft *draft, int hero, DraftStep step)
{
    draft->is_for_perks &= step == STEP_PERKS;
    draft_show(draft, hero, step);
    if (draft->path[0] == '\0') {
        draft_note_change(draft);
    }
}

static void turn_to(Draft *draft, Game *game, int hero, DraftStep step)
{
    go_to(draft, hero, step);
    if (STEPS[step]->focus != NULL) {
        STEPS[step]->focus(draft, game);
    }
}

static bool save(Draft *draft, Game *game, Error *error)
{
    const bool had_news = draft->is_unsaved;
    const bool is_saved = draft_save(draft, error);
    if (had_news && draft->stamp.is_copy) {
        screen_notice(game, "This party's file was changed elsewhere, so yours is saved as a copy");
    }
    return is_saved;
}

static void save_or_warn(Draft *draft, Game *game)
{
    Error error;
    if (!save(draft, game, &error)) {
        screen_notice(game, "The party is not saved: %s", error.message);
    }
}

static void leave(Draft *draft, Game *game)
{
    Error error;
    if (save(draft, game, &error)) {
        screen_close(game);
    } else {
        dialog_confirm(game, (Question){"The party could not be saved", error.message,
                                        "Leave without saving", DRAFT_DISCARD, 0});
    }
}

static void keep_formation(void *context, Game *game, const Battle *battle, Side side)
{
    Draft *draft = context;
    party_note_formation(&draft->party, battle, side);
    draft->is_unsaved = true;
    save_or_warn(draft, game);
}

static void go_on(Draft *draft, Game *game)
{
    if (draft->step == STEP_PARTY && draft->is_for_campaign) {
        leave(draft, game);
    } else if (draft->step == STEP_PARTY) {
        save_or_warn(draft, game);
        quick_battle_open_with(game, &draft->party,
                               (Patron){.context = draft, .keep_formation = keep_formation});
    } else if (next_adds_hero(draft)) {
        add_hero(draft, game);
    } else {
        go_to(draft, draft->hero, step_beside(draft, 1));
        screen_focus(game, DRAFT_NEXT, 0);
    }
}

static void go_back(Draft *draft, Game *game)
{
    if (draft->picked_stat != NONE) {
        draft->picked_stat = NONE;
    } else if (!back_leaves(draft)) {
        draft_show(draft, draft->hero, step_beside(draft, -1));
    } else {
        leave(draft, game);
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    Draft *draft = state;
    switch (activation->action) {
    case DRAFT_GO_TO_STEP:
        turn_to(draft, game, draft->hero, (DraftStep)activation->argument);
        break;
    case DRAFT_CHOOSE_HERO:
        turn_to(draft, game, activation->argument,
                draft->step == STEP_PARTY ? STEP_CLASS : draft->step);
        break;
    case DRAFT_NEXT:
        go_on(draft, game);
        break;
    case DRAFT_BACK:
        go_back(draft, game);
        break;
    case DRAFT_DISCARD:
        draft->is_unsaved = false;
        screen_close(game);
        break;
    case DRAFT_UNDO:
        draft_undo(draft);
        break;
    case DRAFT_RANDOMISE:
        draft_show(draft, draft->hero, draft->step);
        STEPS[draft->step]->randomise(draft, game);
        break;
    case DRAFT_ADD_HERO:
        add_hero(draft, game);
        break;
    default:
        STEPS[draft->step]->act(draft, game, activation);
        break;
    }
}

static bool tick(void *state, Game *game)
{
    Draft *draft = state;
    const bool is_moving = draft->tumble_ticks > 0 || draft->ticks_to_save > 0;
    if (draft->tumble_ticks == DRAFT_TUMBLE_TICKS) {
        sound_play(game, SOUND_DICE);
    }
    draft->tumble_ticks =
        game_settings(game)->reduces_motion ? 0 : int_max(0, draft->tumble_ticks - 1);
    if (draft->ticks_to_save > 0 && --draft->ticks_to_save == 0) {
        save_or_warn(draft, game);
    }
    return is_moving;
}

/* A click or a key stops the dice. */
static bool intercept(void *state, Game *game, const Input *input)
{
    (void)game;
    Draft *draft = state;
    if (input->kind == INPUT_POINTER_DOWN || input->kind == INPUT_KEY) {
        draft->tumble_ticks = 0;
    }
    return false;
}

static const char *save_at_last(void *state)
{
    return draft_save(state, NULL) ? NULL
                                   : "The party cannot be saved. Its changes since it was last "
                                     "saved would be lost.";
}

/* The game may end between a change and its save, when there is nobody left to tell. */
static void release(void *state)
{
    draft_save(state, NULL);
}

static const ScreenType CREATION = {
    .name = "creation",
    .state_size = sizeof(Draft),
    .describe = describe,
    .act = act,
    .tick = tick,
    .intercept = intercept,
    .save = save_at_last,
    .release = release,
};

void creation_open(Game *game, const Party *party, const char *path)
{
    Draft *draft = screen_push(game, &CREATION);
    if (draft == NULL) {
        return;
    }
    draft->catalogue = game_catalogue(game);
    draft->player_folder = game_host(game)->save_folder;
    draft->random = random_stream(game_fresh_seed(game), PURPOSE_STATS, 0);
    draft->party = *party;
    text_copy(draft->path, sizeof draft->path, path == NULL ? "" : path);
    if (path != NULL) {
        draft->stamp = party_file_take(draft->catalogue, path, &draft->party);
    }
    draft_show(draft, 0, STEP_PARTY);
    if (party->count == 0) {
        add_hero(draft, game);
        draft->history_count = draft->ticks_to_save = 0;
        draft->is_unsaved = false;
    }
    if (draft->party.count == 0) {
        screen_close(game);
    }
}

void creation_open_at_perks(Game *game, const Party *party, const char *path)
{
    creation_open(game, party, path);
    if (screen_top_type(game) != &CREATION) {
        return;
    }
    Draft *draft = screen_top_state(game);
    Trainee trainee = {draft->catalogue, &draft->party, NULL, 0};
    while (trainee.hero < draft->party.count - 1 && trainee_choices(trainee) == 0) {
        trainee.hero++;
    }
    draft_show(draft, trainee.hero, STEP_PERKS);
    draft->is_for_perks = true;
    perks_step.focus(draft, game);
}

void creation_open_for_campaign(Game *game, const Party *party)
{
    creation_open(game, party, NULL);
    if (screen_top_type(game) == &CREATION) {
        ((Draft *)screen_top_state(game))->is_for_campaign = true;
    }
}
