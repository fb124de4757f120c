#include "game/stack.h"
#include "rules/deployment.h"
#include "screens/battle/encounter_battle.h"
#include "screens/replays/theatre.h"
#include "support/battle_driver.h"
#include "support/heroes.h"
#include "support/recording.h"
#include "support/test.h"
#include "view/framing.h"

enum {
    PATIENCE = 200000, /* ticks */
    TILE_MOST = 64,
};

static const Point WINDOWS[] = {{1280, 720}, {1920, 1080}, {2560, 1080}, {1024, 768}};

static const Ui *ui_of(const Game *game)
{
    return &stack_top(game)->ui;
}

/* Notes that follow the cursor, and hints, are ghosts. */
static bool is_clear(const Game *game, Box box)
{
    const Ui *ui = ui_of(game);
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        const bool covers = widget_is_surface(widget) || widget_is_pressable(widget) ||
                            widget->kind == WIDGET_KEY_CAP;
        if (covers && !widget->is_ghost && widget->action != SPECTATOR_FIELD &&
            box_overlaps(widget->box, box)) {
            return false;
        }
    }
    return box_encloses(ui->bounds, box);
}

static void assert_all_clear(const Game *game, const View *view)
{
    for (int who = 0; who < view->battle.creature_count; who++) {
        const Creature *creature = &view->battle.creatures[who];
        if (creature_stands(creature) &&
            !is_clear(game, camera_figure_box(&view->camera, creature->body))) {
            fail_msg("%s: %s is hidden in round %d", view->battle.setup->map.name,
                     creature->profile->name, view->battle.round);
        }
    }
}

/* The frame holds the zone already, so that it need not change when the speech ends. */
static bool speaks_before_deployment(const View *view)
{
    return view_is_speaking(view) && view->battle.round == 0 &&
           deployment_first_hero(&view->battle, SIDE_FIRST) != NONE;
}

static void assert_opens_well(const Game *game)
{
    const View *view = &driver_battle_screen(game)->view;
    const Battle *battle = &view->battle;
    const Map *map = &battle->setup->map;
    assert_all_clear(game, view);
    Body all = battle->creatures[0].body;
    for (int who = 1; who < battle->creature_count; who++) {
        all = body_union(all, battle->creatures[who].body);
    }
    const Body squares = {square_at(0, 0), map->width, map->height};
    FOR_EACH_SQUARE (square, squares) {
        const bool is_zone = deployment_zone_has(map, SIDE_FIRST, square);
        if ((battle_is_deploying(battle) && is_zone) ||
            (battle->setup->terms.goal == GOAL_ESCAPE && zone_contains(map->exit, square))) {
            assert_true(is_clear(game, camera_box_of(&view->camera, body_of_square(square))));
            all = body_union(all, body_of_square(square));
        } else if (is_zone && speaks_before_deployment(view)) {
            all = body_union(all, body_of_square(square));
        }
    }
    Camera closer = view->camera;
    closer.tile += 2;
    const Box box = camera_figure_box(&closer, all);
    const int rounding = 3;
    if (closer.tile <= TILE_MOST && box.w + rounding <= closer.clear.w &&
        box.h + rounding <= closer.clear.h) {
        fail_msg("%s opens at %d, but fits at %d", map->name, view->camera.tile, closer.tile);
    }
}

static void assert_opens_well_in_any_window(Game *game)
{
    assert_opens_well(game);
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        driver_resize(game, WINDOWS[i].x, WINDOWS[i].y);
        assert_opens_well(game);
    }
    driver_resize(game, LAYOUT_WIDTH, LAYOUT_HEIGHT);
}

/* As it opens, then after each speech that comes before deployment, and then in the theatre. */
static void check_opening(Game *game)
{
    BattleScreen *screen = driver_battle_screen(game);
    /* This holds up an ambush, which would begin at once. */
    screen->has_shown_results = deployment_first_hero(&screen->view.battle, SIDE_FIRST) == NONE;
    driver_ticks(game, 2);
    assert_opens_well_in_any_window(game);
    while (speaks_before_deployment(&screen->view)) {
        view_end_speech(&screen->view);
        for (int tick = 0;
             !view_is_speaking(&screen->view) && !battle_is_deploying(&screen->view.battle);
             tick++) {
            assert_true(tick < PATIENCE && screen->view.battle.round == 0);
            game_tick(game);
        }
        assert_opens_well_in_any_window(game);
    }
    theatre_show(game, replay_copy(screen->view.replay, 0), true, NULL);
    driver_ticks(game, 1);
    assert_all_clear(game, &((const Theatre *)screen_top_state(game))->view);
    screen_close(game);
    driver_ticks(game, 1);
    screen_close(game);
    driver_ticks(game, 1);
}

TEST(every_encounter_opens_clear_of_the_panels)
{
    Game *game = driver_start("encounters");
    const Catalogue *catalogue = game_catalogue(game);
    for (int i = 0; i < catalogue->encounter_count; i++) {
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            assert_true(encounter_battle_open(game, catalogue->encounters[i].id, difficulty, NULL));
            check_opening(game);
        }
    }
    driver_stop(game);
}

TEST(every_quick_battle_opens_clear_of_the_panels)
{
    Game *game = driver_start("quick");
    const Catalogue *catalogue = game_catalogue(game);
    for (int i = 0; i < catalogue->lineup_count; i++) {
        Matchup matchup = {.terms = USUAL_TERMS};
        matchup.terms.has_deployment = true;
        assert_true(party_ready(catalogue, &matchup.armies[SIDE_FIRST].party, NULL));
        assert_true(matchup_take_lineup(&matchup, catalogue, &catalogue->lineups[i], NULL));
        battle_screen_open(game, &matchup, 1,
                           (ReplayFacts){.sides[SIDE_SECOND].player = PLAYER_TACTICAL});
        check_opening(game);
    }
    driver_stop(game);
}

TEST(no_hint_covers_a_creature)
{
    Game *game = driver_start("hints");
    preferences_set_tempo(game, TEMPO_INSTANT);
    const Catalogue *catalogue = game_catalogue(game);
    int seen = 0;
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Hints *hints = &catalogue->encounters[i].hints;
        if (hints->count == 0) {
            continue;
        }
        assert_true(
            encounter_battle_open(game, catalogue->encounters[i].id, DIFFICULTY_NORMAL, NULL));
        BattleScreen *screen = driver_battle_screen(game);
        screen->patron.hints = hints;
        for (driver_await(game);
             screen_top_state(game) == screen && screen->turns_given <= hints->count;
             driver_await(game)) {
            const Widget *label = driver_find(game, ui_format(&stack_top(game)->ui, "Hint %d of %d",
                                                              screen->turns_given, hints->count));
            for (int who = 0; label != NULL && who < screen->view.battle.creature_count; who++) {
                const Creature *creature = &screen->view.battle.creatures[who];
                const Box box = camera_figure_box(&screen->view.camera, creature->body);
                assert_false(creature_stands(creature) && box_overlaps(label[-1].box, box));
            }
            seen += label != NULL;
            driver_key(game, KEY_SPACE);
        }
        screen_close(game);
        driver_ticks(game, 1);
    }
    assert_true(seen > 0);
    driver_stop(game);
}

static bool is_still(const Camera *camera)
{
    return spot_distance(camera->previous, camera->goal) == 0;
}

/* Everyone is in view whenever the camera is at rest. */
static void watch_to_the_end(Game *game, const View *view)
{
    int zooms = 0;
    int glides = 0;
    for (int tick = 0; tick < PATIENCE && !battle_is_over(&view->battle); tick++) {
        const Camera before = view->camera;
        const int round = view->battle.round;
        game_tick(game);
        assert_true(view->camera.tile <= before.tile || view->battle.round != round);
        zooms += view->camera.tile != before.tile;
        glides +=
            view->camera.tile == before.tile && spot_distance(view->camera.goal, before.goal) > 0;
        if (is_still(&view->camera) && view->camera.lead == LEAD_FIGHT) {
            assert_all_clear(game, view);
        }
    }
    assert_true(battle_is_over(&view->battle));
    assert_in_range(zooms + glides, 0, 2 * view->battle.round);
}

TEST(a_battle_stays_in_view_and_the_camera_is_calm)
{
    static const char *const BATTLES[] = {"the-wet-dog", "ropewalk"};
    for (int i = 0; i < COUNT_OF(BATTLES); i++) {
        Game *game = driver_start("calm");
        preferences_set_tempo(game, TEMPO_FAST);
        assert_true(encounter_battle_open(game, BATTLES[i], DIFFICULTY_NORMAL, NULL));
        driver_await(game);
        driver_key(game, 'a');
        watch_to_the_end(game, &driver_battle_screen(game)->view);
        assert_int_equal(driver_battle_screen(game)->view.camera.lead, LEAD_FIGHT);
        driver_stop(game);
    }
}

static Game *open_theatre(const char *name, const char *first, const char *second, int commands)
{
    Game *game = driver_start("theatre");
    preferences_set_tempo(game, TEMPO_FAST);
    theatre_open(game, test_replay_file(name, first, second, commands).text);
    driver_ticks(game, 1);
    return game;
}

static void rest(Game *game)
{
    driver_ticks(game, 2 * TICKS_PER_SECOND);
}

TEST(the_theatre_keeps_it_in_view_playing_stepping_and_seeking)
{
    Game *game = open_theatre("small.azr", "party", "2 troll, mage, wyvern", TO_THE_END);
    const View *view = &((const Theatre *)screen_top_state(game))->view;
    assert_all_clear(game, view);
    watch_to_the_end(game, view);
    for (const char *key = "11232645156"; *key != '\0'; key++) {
        driver_key(game, (Key)*key);
        rest(game);
        assert_all_clear(game, view);
    }
    driver_key(game, KEY_HOME);
    rest(game);
    assert_all_clear(game, view);
    driver_stop(game);
}

TEST(it_closes_in_as_the_fight_gathers)
{
    Game *game = driver_start("gathering");
    Matchup matchup = test_matchup("troll", "ettin", "open");
    static Map wide;
    wide = *matchup.map;
    wide.starts[SIDE_FIRST].at = square_at(5, 10);
    wide.starts[SIDE_SECOND].at = square_at(40, 10);
    matchup.map = &wide;
    const ReplaySide computer = {.player = PLAYER_TACTICAL};
    battle_screen_open(game, &matchup, 1, (ReplayFacts){.sides = {computer, computer}});
    driver_ticks(game, 1);
    const View *view = &driver_battle_screen(game)->view;
    const int opening = view->camera.tile;
    watch_to_the_end(game, view);
    assert_true(view->camera.tile > opening);
    driver_stop(game);
}

static int count_marked(const Game *game)
{
    const Ui *ui = ui_of(game);
    int count = 0;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        if (widget->kind == WIDGET_PORTRAIT && widget->action == SPECTATOR_FIND_UNSEEN) {
            count += widget[1].kind == WIDGET_BADGE ? (int)strtol(widget[1].label, NULL, 10) : 1;
        }
    }
    return count;
}

static bool is_in_view(const View *view, CreatureId who)
{
    bool sees = false;
    FOR_EACH_SQUARE (square, view->battle.creatures[who].body) {
        sees |= box_has(view->camera.clear, camera_point_of(&view->camera, spot_of_square(square)));
    }
    return sees;
}

static int count_unseen(const View *view)
{
    int count = 0;
    for (int who = 0; who < view->battle.creature_count; who++) {
        count +=
            framing_includes(&view->battle.creatures[who]) && !is_in_view(view, (CreatureId)who);
    }
    return count;
}

TEST(a_fight_too_large_shows_the_actor_and_marks_the_rest)
{
    Game *game = open_theatre("large.azr", "70 wyvern", "70 wyvern", 60);
    const Theatre *theatre = screen_top_state(game);
    const View *view = &theatre->view;
    driver_key(game, KEY_SPACE);
    while (view->actor == NONE) {
        driver_key(game, '5');
        rest(game);
    }
    for (int turn = 0; turn < 12; turn++) {
        driver_key(game, '5');
        rest(game);
        assert_int_equal(view->camera.lead, LEAD_DEEDS);
        assert_int_equal(view->camera.tile, TILE_LEAST);
        assert_true(is_in_view(view, view->actor));
        assert_true(count_unseen(view) > 0);
        assert_int_equal(count_marked(game), count_unseen(view));
    }
    assert_screen_sound(game);
    driver_stop(game);
}

static Game *open_ropewalk(void)
{
    Game *game = driver_start("ropewalk");
    preferences_set_tempo(game, TEMPO_INSTANT);
    assert_true(encounter_battle_open(game, "ropewalk", DIFFICULTY_NORMAL, NULL));
    driver_await(game);
    return game;
}

TEST(the_players_camera_is_kept_until_they_give_it_back)
{
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        Game *game = open_ropewalk();
        const View *view = &driver_battle_screen(game)->view;
        for (int i = 0; i < ZOOM_COUNT; i++) {
            driver_key(game, '+');
        }
        const int tile = view->camera.tile;
        for (int turn = 0; turn < 12; turn++) {
            driver_key(game, KEY_SPACE);
            driver_await(game);
            assert_int_equal(view->camera.tile, tile);
            assert_true(is_in_view(view, view->actor));
            assert_int_equal(count_marked(game), count_unseen(view));
            assert_screen_sound(game);
        }
        if (by_mouse) {
            driver_click(game, "Show the whole fight");
        } else {
            driver_key(game, '0');
        }
        assert_all_clear(game, view);
        assert_int_equal(count_marked(game), 0);
        driver_stop(game);
    }
}

TEST(a_panned_camera_stays_while_the_fight_goes_on)
{
    Game *game = open_theatre("panned.azr", "party", "2 troll, mage, wyvern", TO_THE_END);
    const View *view = &((const Theatre *)screen_top_state(game))->view;
    driver_drag(game, (Point){1000, 300}, (Point){300, 200});
    const Point corner = camera_point_of(&view->camera, (Spot){0, 0});
    driver_ticks(game, 10 * TICKS_PER_SECOND);
    driver_key(game, KEY_END);
    rest(game);
    const Point now = camera_point_of(&view->camera, (Spot){0, 0});
    assert_memory_equal(&now, &corner, sizeof now);
    driver_stop(game);
}

static const Widget *first_marker(const Game *game)
{
    const Widget *widget = ui_of(game)->widgets;
    while (widget->kind != WIDGET_PORTRAIT) {
        widget++;
    }
    assert_int_equal(widget->action, SPECTATOR_FIND_UNSEEN);
    return widget;
}

TEST(a_marker_points_the_way_and_goes_there)
{
    Game *game = open_ropewalk();
    const View *view = &driver_battle_screen(game)->view;
    for (int i = 0; i < ZOOM_COUNT; i++) {
        driver_key(game, '+');
    }
    const int commands = view->replay->command_count;
    for (int way = 0; way < 2; way++) {
        const Widget marker = *first_marker(game);
        const CreatureId who = (CreatureId)marker.argument;
        const Point from = box_centre(marker.box);
        assert_int_equal(marker.is_foe, view->battle.creatures[who].side == SIDE_SECOND);
        assert_contains(marker.tooltip, view->battle.creatures[who].profile->name);
        assert_true(box_has(camera_box_of(&view->camera, view->battle.creatures[who].body),
                            (Point){from.x + marker.pointing.x, from.y + marker.pointing.y}));
        if (way == 0) {
            driver_click_at(game, from, MOUSE_LEFT);
        } else {
            char name[PATH_SIZE];
            text_copy(name, sizeof name, marker.name);
            driver_focus(game, name);
            driver_key(game, KEY_ENTER);
        }
        driver_await(game);
        assert_true(is_in_view(view, who));
    }
    bool was_seen[CREATURES_MAX] = {0};
    for (int press = 0; press < view->battle.creature_count; press++) {
        driver_key(game, 'm');
        driver_await(game);
        for (int who = 0; who < view->battle.creature_count; who++) {
            was_seen[who] |= is_in_view(view, (CreatureId)who);
        }
    }
    assert_null(memchr(was_seen, false, (size_t)view->battle.creature_count));
    assert_int_equal(view->replay->command_count, commands);
    driver_stop(game);
}

TEST(the_field_never_moves_under_a_pointer_that_is_giving_an_order)
{
    for (int zooms = 0; zooms <= 4; zooms += 4) {
        Game *game = open_ropewalk();
        preferences_set_tempo(game, TEMPO_FAST);
        BattleScreen *screen = driver_battle_screen(game);
        Camera *camera = &screen->view.camera;
        for (int i = 0; i < zooms; i++) {
            driver_key(game, '+');
        }
        for (int turn = 0; turn < 10; turn++) {
            driver_key(game, KEY_SPACE);
            while (!screen->is_waiting) {
                driver_hover_at(game, box_centre(camera->clear));
            }
            const Point corner = camera_point_of(camera, (Spot){0, 0});
            for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
                camera->raised = tick % 2 == 0 ? 75 : 0;
                game_tick(game);
                const Point now = camera_point_of(camera, (Spot){0, 0});
                assert_memory_equal(&now, &corner, sizeof now);
            }
        }
        driver_stop(game);
    }
}
