#include "screens/skirmish/skirmish.h"

#include "screens/battle/battle_screen.h"
#include "screens/common/live_odds.h"
#include "screens/common/saved_formation.h"
#include "screens/skirmish/map_list.h"
#include "screens/skirmish/side_panel.h"

enum {
    MARGIN = 16,
    SIDE_WIDTH = 330,
    TERMS_HEIGHT = 224,
    ROW = 38,
    CAPTION_WIDTH = 90,
    BUTTON_WIDTH = 130,
    LIST_BUTTON_WIDTH = 92,
    SWAP_WIDTH = 180,
    ODDS_WIDTH = 380,
    SEED_DIGITS = 20,
    SURPRISE_COUNT = SURPRISE_SECOND + 1,
};

enum {
    STEP_MAP = SIDE_ACTIONS_END,
    SET_MAP,
    LIST_MAPS, /* or stop listing them */
    SWAP_SIDES,
    SET_SURPRISE,
    EDIT_SEED,
    FIGHT,
    LEAVE,
};

typedef struct {
    PartyList saved;
    SideChoice sides[SIDE_COUNT];
    int map;
    bool lists_maps;
    Surprise surprise;
    char seed[NAME_SIZE]; /* empty for new dice each time */

    /* The opening state, to be looked at; NULL, with the reason, if there can be no battle. */
    Replay *opening;
    Error fault;
    View preview;
    LiveOdds odds;
} Skirmish;

typedef struct {
    Box sides[SIDE_COUNT];
    Box preview;
    Box terms;
} SkirmishLayout;

static SkirmishLayout layout_within(Box bounds)
{
    SkirmishLayout layout;
    Box rest = ui_page_room(bounds);
    layout.sides[SIDE_FIRST] = box_cut_left(&rest, SIDE_WIDTH, PANEL_GAP);
    layout.sides[SIDE_SECOND] = box_cut_right(&rest, SIDE_WIDTH, PANEL_GAP);
    layout.terms = box_cut_bottom(&rest, TERMS_HEIGHT, PANEL_GAP);
    layout.preview = box_inset(rest, PANEL_GAP, PANEL_GAP);
    return layout;
}

/* The screen in which a camera would keep just the preview clear. */
static Box preview_screen(const Game *game)
{
    Box box = layout_within(game_bounds(game)).preview;
    box.y -= CAMERA_TOP_MARGIN;
    box.h += CAMERA_TOP_MARGIN + CAMERA_BOTTOM_MARGIN;
    return box;
}

static Matchup matchup_of(const Skirmish *skirmish, const Catalogue *catalogue)
{
    Matchup matchup = {
        .armies = {skirmish->sides[SIDE_FIRST].army, skirmish->sides[SIDE_SECOND].army},
        .map = &catalogue->maps[skirmish->map],
        .terms = USUAL_TERMS,
    };
    matchup.terms.surprise = skirmish->surprise;
    matchup.terms.has_deployment = true;
    return matchup;
}

static void drop_preview(Skirmish *skirmish)
{
    view_release(&skirmish->preview);
    replay_free(skirmish->opening);
    skirmish->opening = NULL;
}

static void refresh_odds(Skirmish *skirmish, Game *game)
{
    const Matchup matchup = matchup_of(skirmish, game_catalogue(game));
    const AiKind players[SIDE_COUNT] = {player_ai(skirmish->sides[SIDE_FIRST].player),
                                        player_ai(skirmish->sides[SIDE_SECOND].player)};
    live_odds_start(&skirmish->odds, game,
                    matchup_setup(&matchup, game_catalogue(game), false, NULL), players);
}

static void refresh_preview(Skirmish *skirmish, Game *game)
{
    refresh_odds(skirmish, game);
    drop_preview(skirmish);
    const Matchup matchup = matchup_of(skirmish, game_catalogue(game));
    error_set(&skirmish->fault, "out of memory");
    Setup *setup = matchup_setup(&matchup, game_catalogue(game), false, &skirmish->fault);
    skirmish->opening = setup != NULL ? replay_new(setup, 0, &(ReplayFacts){0}) : NULL;
    if (skirmish->opening != NULL) {
        view_open(&skirmish->preview, skirmish->opening, preview_screen(game));
    }
}

static const char *reason_not_to_fight(const Skirmish *skirmish, Ui *ui)
{
    uint64_t seed = 0;
    if (skirmish->opening == NULL) {
        return ui_format(ui, "Not yet: %s.", skirmish->fault.message);
    }
    const bool is_sound = skirmish->seed[0] == '\0' || text_to_unsigned(skirmish->seed, &seed);
    return is_sound ? NULL : "The seed must be a whole number, or left empty.";
}

static Box captioned_row(Ui *ui, Box *rest, const char *caption)
{
    Box row = box_cut_top(rest, ROW, PANEL_GAP);
    ui_label(ui, box_cut_left(&row, CAPTION_WIDTH, 0), STYLE(CAPITALS_12, MUTED, LEFT), "%s",
             caption);
    return row;
}

static void describe_terms(const Skirmish *skirmish, const Game *game, Ui *ui, Box box)
{
    static const char *const SURPRISES[SURPRISE_COUNT][2] = {
        {"None", "Both sides are ready."},
        {"Rolled", "The dice say whether either side is surprised."},
        {"First side", "The first side is ambushed, and most of it loses the first round."},
        {"Second side", "The second side is ambushed, and most of it loses the first round."},
    };
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PANEL_PADDING, PANEL_PADDING);
    Box map = captioned_row(ui, &rest, "Map");
    const Box all = box_cut_right(&map, LIST_BUTTON_WIDTH, PANEL_GAP);
    describe_stepper(ui, map, "map", game_catalogue(game)->maps[skirmish->map].name, STEP_MAP);
    Widget *list = ui_button(ui, all, "All", 'm', LIST_MAPS);
    list->tooltip = "List every map.";
    list->name = "All maps";
    list->is_selected = skirmish->lists_maps;
    const Box surprises = captioned_row(ui, &rest, "Surprise");
    for (int i = 0; i < SURPRISE_COUNT; i++) {
        Widget *button = ui_choice(ui, WIDGET_BUTTON, box_column(surprises, i, SURPRISE_COUNT, 2),
                                   SET_SURPRISE, i, i == (int)skirmish->surprise);
        button->label = SURPRISES[i][0];
        button->tooltip = SURPRISES[i][1];
    }
    Widget *seed =
        ui_text_box(ui, captioned_row(ui, &rest, "Seed"), skirmish->seed, SEED_DIGITS, EDIT_SEED);
    seed->tooltip = "The same seed and the same orders give the same dice.";
    seed->name = "Seed";
    seed->hint = "New dice each time";

    Widget *fight = ui_gold_button(ui, rest, "Fight", 'f', FIGHT);
    fight->tooltip = "Begin the battle. A saved party keeps nothing of it but its formation.";
    fight->icon = "attack";
    fight->style.type = TYPE_TITLE_20;
    fight->is_default = true;
    fight->disabled = reason_not_to_fight(skirmish, ui);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const Skirmish *skirmish = state;
    const SkirmishLayout layout = layout_within(ui_bounds(ui));
    Box corner;
    ui_page(ui, "Skirmish", &corner);
    side_panel_describe(&skirmish->sides[SIDE_FIRST], game_catalogue(game), ui,
                        layout.sides[SIDE_FIRST]);
    ui_add(ui, WIDGET_PANEL, box_inset(layout.preview, -PANEL_GAP, -PANEL_GAP));
    if (skirmish->opening != NULL) {
        ui_canvas(ui, layout.preview, &skirmish->preview, SPECTATOR_FIELD)->name = "Field";
    } else {
        Box rest = box_centred(layout.preview, layout.preview.w - 2 * MARGIN, 2 * ROW);
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_16, WARNING, CENTRE),
                     reason_not_to_fight(skirmish, ui));
    }
    describe_terms(skirmish, game, ui, layout.terms);
    if (skirmish->lists_maps) {
        map_list_describe(ui, layout.sides[SIDE_SECOND], game_catalogue(game),
                          (MapListActions){skirmish->map, SET_MAP, LIST_MAPS});
    } else {
        side_panel_describe(&skirmish->sides[SIDE_SECOND], game_catalogue(game), ui,
                            layout.sides[SIDE_SECOND]);
    }
    const Box back = box_cut_right(&corner, BUTTON_WIDTH, PANEL_GAP);
    ui_button(ui, box_cut_right(&corner, SWAP_WIDTH, 0), "Change ends", 'x', SWAP_SIDES)->tooltip =
        "Each side, with its player, takes the other's place.";
    ui_button(ui, back, "Back", skirmish->lists_maps ? KEY_NONE : KEY_ESCAPE, LEAVE)->tooltip =
        "Leave for the title.";
    const Box odds = {layout.terms.x, corner.y, layout.terms.w, corner.h};
    live_odds_describe(&skirmish->odds, ui, box_centred(odds, ODDS_WIDTH, LIVE_ODDS_HEIGHT),
                       "The first side");
}

static void keep_formation(void *context, Game *game, const Battle *battle, Side side)
{
    Skirmish *skirmish = context;
    SideChoice *choice = &skirmish->sides[side];
    party_note_formation(&choice->army.party, battle, side);
    if (choice->party_choice >= PARTY_CHOICE_SAVED) {
        saved_party_keep_formation(
            &skirmish->saved.entries[choice->party_choice - PARTY_CHOICE_SAVED], game, battle,
            side);
    }
}

static void fight(Skirmish *skirmish, Game *game)
{
    uint64_t seed = 0;
    if (!text_to_unsigned(skirmish->seed, &seed)) {
        seed = game_fresh_seed(game);
    }
    const Matchup matchup = matchup_of(skirmish, game_catalogue(game));
    const ReplayFacts facts = {.sides = {{.player = skirmish->sides[SIDE_FIRST].player},
                                         {.player = skirmish->sides[SIDE_SECOND].player}}};
    battle_screen_open_with(game, &matchup, seed, facts,
                            (Patron){.context = skirmish, .keep_formation = keep_formation});
}

static void set_map(Skirmish *skirmish, Game *game, int map)
{
    if (map != skirmish->map) {
        skirmish->map = map;
        refresh_preview(skirmish, game);
    }
}

/* Whoever was to be ambushed still is. */
static void swap_sides(Skirmish *skirmish)
{
    const SideChoice first = skirmish->sides[SIDE_FIRST];
    skirmish->sides[SIDE_FIRST] = skirmish->sides[SIDE_SECOND];
    skirmish->sides[SIDE_SECOND] = first;
    skirmish->sides[SIDE_FIRST].side = SIDE_FIRST;
    skirmish->sides[SIDE_SECOND].side = SIDE_SECOND;
    skirmish->surprise = surprise_swapped(skirmish->surprise);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Skirmish *skirmish = state;
    const int map_count = game_catalogue(game)->map_count;
    switch (activation->action) {
    case SPECTATOR_FIELD:
        spectator_act(&skirmish->preview, game, activation);
        break;
    case STEP_MAP:
        set_map(skirmish, game, (skirmish->map + activation->argument + map_count) % map_count);
        break;
    case SET_MAP:
        set_map(skirmish, game, activation->argument);
        break;
    case LIST_MAPS:
        skirmish->lists_maps = !skirmish->lists_maps;
        screen_focus(game, skirmish->lists_maps ? SET_MAP : FIGHT,
                     skirmish->lists_maps ? skirmish->map : 0);
        break;
    case SWAP_SIDES:
        swap_sides(skirmish);
        refresh_preview(skirmish, game);
        break;
    case SET_SURPRISE:
        skirmish->surprise = (Surprise)activation->argument;
        refresh_odds(skirmish, game);
        break;
    case EDIT_SEED:
        text_copy(skirmish->seed, sizeof skirmish->seed, activation->text);
        break;
    case FIGHT:
        live_odds_release(&skirmish->odds);
        fight(skirmish, game);
        break;
    case LEAVE:
        screen_close(game);
        break;
    default:
        side_panel_act(
            &skirmish->sides[(activation->action - SIDE_ACTIONS_START) / SIDE_ACTION_COUNT], game,
            &skirmish->saved, activation);
        refresh_preview(skirmish, game);
    }
}

static bool tick(void *state, Game *game)
{
    Skirmish *skirmish = state;
    const bool is_counting = live_odds_tick(&skirmish->odds);
    return (skirmish->opening != NULL && view_tick(&skirmish->preview, 0, preview_screen(game))) ||
           is_counting;
}

static void resume(void *state, Game *game)
{
    refresh_preview(state, game);
}

static void release(void *state)
{
    Skirmish *skirmish = state;
    drop_preview(skirmish);
    live_odds_release(&skirmish->odds);
    party_list_free(&skirmish->saved);
}

static const ScreenType SKIRMISH = {
    .name = "skirmish",
    .state_size = sizeof(Skirmish),
    .describe = describe,
    .act = act,
    .tick = tick,
    .resume = resume,
    .release = release,
};

/* It starts as the first Quick Battle, so that there is something to change. */
static bool suggest(Skirmish *skirmish, const Catalogue *catalogue, Error *error)
{
    skirmish->sides[SIDE_SECOND] = (SideChoice){.side = SIDE_SECOND, .player = PLAYER_TACTICAL};
    if (catalogue->lineup_count > 0) {
        skirmish->map = catalogue->lineups[0].map.index;
    }
    return side_choose_party(&skirmish->sides[SIDE_FIRST], catalogue, &skirmish->saved,
                             PARTY_CHOICE_READY, 0, error) &&
           (catalogue->lineup_count == 0 ||
            army_add_stock(&skirmish->sides[SIDE_SECOND].army, catalogue,
                           &catalogue->lineups[0].foes, error));
}

void skirmish_open(Game *game)
{
    Skirmish *skirmish = screen_push(game, &SKIRMISH);
    if (skirmish == NULL) {
        return;
    }
    const Catalogue *catalogue = game_catalogue(game);
    Error error;
    const bool is_listed =
        party_list_read(catalogue, game_host(game)->save_folder, &skirmish->saved, &error);
    if (!suggest(skirmish, catalogue, &error) || !is_listed) {
        screen_notice(game, "%s", error.message);
    }
    refresh_preview(skirmish, game);
}
