/* From the title, through making a party and fighting a battle, to its replay: in the real window,
 * once by the mouse alone and once by the keyboard alone. */
#include "support/desktop.h"

#include "store/party_file.h"
#include "store/replay_verify.h"
#include "support/content.h"

enum {
    TABS_MAX = 200,
    TURNS_MAX = 60,
    DRAGS_MAX = 10,
    ORDERS_WANTED = 2, /* of moves, and of attacks */
};

/* The two ways to play. */
typedef struct {
    void (*press)(Desktop *desktop, const char *name);
    void (*go_for_a_foe)(Desktop *desktop);
    void (*make_instant)(Desktop *desktop);
} Manner;

static const json_t *must_find(const Desktop *desktop, const char *name)
{
    const json_t *widget = desktop_find(desktop, name);
    if (widget == NULL) {
        fail_msg("the %s screen has no \"%s\"", probed_text(desktop->seen, "screen"), name);
    }
    return widget;
}

static Point centre_of(const json_t *object)
{
    return box_centre(probed_box(object, "box"));
}

static const json_t *field_of(const Desktop *desktop)
{
    return json_object_get(desktop->seen, "field");
}

/* The battle screen has a gold button only while it waits for a person. */
static bool awaits_orders(const Desktop *desktop, const char *unused)
{
    (void)unused;
    return !desktop_is_on(desktop, "battle") || (desktop_find_flagged(desktop, "gold") != NULL &&
                                                 probed_flag(field_of(desktop), "still"));
}

static void await_orders(Desktop *desktop)
{
    desktop_await(desktop, awaits_orders, "a turn");
    assert_true(desktop_is_on(desktop, "battle"));
}

static void click(Desktop *desktop, const char *name)
{
    desktop_click(desktop, centre_of(must_find(desktop, name)));
}

static Point nearest_foe(const Desktop *desktop)
{
    const json_t *creatures = json_object_get(field_of(desktop), "creatures");
    const Point from =
        centre_of(json_array_get(creatures, (size_t)probed_number(field_of(desktop), "actor")));
    Point nearest = from;
    int least = INT32_MAX;
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *creature = json_array_get(creatures, i);
        const Point at = centre_of(creature);
        const int distance = abs(at.x - from.x) + abs(at.y - from.y);
        if (probed_number(creature, "side") == SIDE_SECOND && probed_flag(creature, "stands") &&
            distance < least) {
            least = distance;
            nearest = at;
        }
    }
    return nearest;
}

static void click_a_foe(Desktop *desktop)
{
    const Box clear = probed_box(field_of(desktop), "clear");
    const Point middle = box_centre(clear);
    for (int drags = 0; !box_has(clear, nearest_foe(desktop)); drags++) {
        assert_true(drags < DRAGS_MAX);
        const Point foe = nearest_foe(desktop);
        desktop_drag(desktop, middle,
                     (Point){middle.x + int_sign(middle.x - foe.x) * clear.h / 3,
                             middle.y + int_sign(middle.y - foe.y) * clear.h / 3});
        await_orders(desktop);
    }
    desktop_click(desktop, nearest_foe(desktop));
}

static void click_instant(Desktop *desktop)
{
    click(desktop, "Menu");
    click(desktop, "Instant");
    click(desktop, "Close");
}

static const Manner MOUSE = {click, click_a_foe, click_instant};

static bool has_focus(const Desktop *desktop, const char *name)
{
    const json_t *focused = desktop_find_flagged(desktop, "focused");
    return box_has(probed_box(focused, "box"), centre_of(must_find(desktop, name)));
}

static void key_press(Desktop *desktop, const char *name)
{
    const char *cap = probed_text(must_find(desktop, name), "key");
    if (cap[0] != '\0') {
        desktop_key(desktop, cap);
        return;
    }
    for (int tabs = 0; tabs == 0 || !has_focus(desktop, name); tabs++) {
        assert_true(tabs < TABS_MAX);
        desktop_key(desktop, "F6");
    }
    desktop_key(desktop, "Enter");
}

static void key_to_row(Desktop *desktop, const char *name)
{
    for (int steps = 0; !has_focus(desktop, name); steps++) {
        assert_true(steps < TABS_MAX);
        const int y = centre_of(desktop_find_flagged(desktop, "focused")).y;
        desktop_key(desktop, y < centre_of(must_find(desktop, name)).y ? "Down" : "Up");
    }
    desktop_key(desktop, "Enter");
}

static void key_a_foe(Desktop *desktop)
{
    desktop_key(desktop, "Tab");
    desktop_key(desktop, "Enter");
}

static void key_instant(Desktop *desktop)
{
    key_press(desktop, "Menu");
    key_press(desktop, "Instant");
    desktop_key(desktop, "Esc");
}

static const Manner KEYBOARD = {key_press, key_a_foe, key_instant};

static TestPath only_replay(const Desktop *desktop)
{
    char folder[PATH_SIZE];
    replay_folder(desktop->player_folder, folder);
    ReplayIndex replays;
    assert_true(replay_index_read(folder, &replays, NULL));
    assert_int_equal(replays.count, 1);
    TestPath path;
    text_format(path.text, sizeof path.text, "%s/%s", folder, replays.entries[0].name);
    replay_index_free(&replays);
    return path;
}

/* By the file that the game is writing. */
static int orders_given(const Desktop *desktop, CommandKind kind)
{
    Replay *replay = replay_load(only_replay(desktop).text, NULL, NULL);
    assert_non_null(replay);
    int count = 0;
    for (int i = 0; i < replay->command_count; i++) {
        Battle before;
        replay_seek(replay, replay_position_after(replay, i), &before);
        count += replay->commands[i].command.kind == kind &&
                 before.creatures[before.active].side == SIDE_FIRST &&
                 !battle_needs_computer(&before);
    }
    replay_free(replay);
    return count;
}

/* Anything that comes before the first turn is passed with its gold button. */
static void play_a_turn(Desktop *desktop, const Manner *manner)
{
    const int actor = probed_number(field_of(desktop), "actor");
    if (desktop_find(desktop, "End turn") != NULL) {
        manner->go_for_a_foe(desktop);
        await_orders(desktop);
    }
    if (probed_number(field_of(desktop), "actor") == actor) {
        manner->press(desktop, probed_text(desktop_find_flagged(desktop, "gold"), "name"));
        await_orders(desktop);
    }
}

static void fight(Desktop *desktop, const Manner *manner)
{
    manner->press(desktop, "To battle");
    await_orders(desktop);
    manner->make_instant(desktop);
    await_orders(desktop);
    for (int turns = 0; orders_given(desktop, COMMAND_MOVE) < ORDERS_WANTED ||
                        orders_given(desktop, COMMAND_ATTACK) < ORDERS_WANTED;
         turns++) {
        assert_true(turns < TURNS_MAX);
        play_a_turn(desktop, manner);
    }
    manner->press(desktop, "Auto");
    desktop_await(desktop, desktop_is_on, "results");
}

static bool has_played(const Desktop *desktop, const char *unused)
{
    (void)unused;
    return desktop_is_on(desktop, "theatre") && probed_number(field_of(desktop), "position") > 0;
}

/* Returns the hero that was made. */
static Hero fight_watch_and_quit(Desktop *desktop, const Manner *manner)
{
    manner->press(desktop, "Party");
    fight(desktop, manner);
    manner->press(desktop, "Watch the replay");
    manner->press(desktop, "Play");
    desktop_await(desktop, has_played, "the replay to play");
    assert_int_equal(desktop_quit(desktop), 0);

    Verdict verdict;
    Party party;
    Error error;
    if (!replay_verify(only_replay(desktop).text, test_catalogue(), &verdict, &error) ||
        !party_file_find(test_catalogue(), desktop->player_folder, "Party 1", &party, &error)) {
        fail_msg("%s", error.message);
    }
    assert_true(verdict.is_complete && verdict.is_resimulated);
    assert_int_equal(verdict.facts.sides[SIDE_FIRST].player, PLAYER_PERSON);
    assert_int_equal(party.count, 1);
    return party.heroes[0];
}

static void the_mouse_alone_plays_from_the_title_to_a_replay(void **state)
{
    Desktop *desktop = *state;
    desktop_start(desktop, "mouse");
    click(desktop, "Parties");
    desktop_resize(desktop, 1024, 600);
    click(desktop, "New party");
    click(desktop, "Viking");
    click(desktop, "Arrange for this class");
    const Hero hero = fight_watch_and_quit(desktop, &MOUSE);
    assert_string_equal(hero.hero_class->id, "viking");
}

static void the_keyboard_alone_plays_from_the_title_to_a_replay(void **state)
{
    Desktop *desktop = *state;
    desktop_start(desktop, "Štěpán x");
    desktop_resize(desktop, 1024, 640);
    key_press(desktop, "Parties");
    key_press(desktop, "New party");
    key_to_row(desktop, "Warrior");
    key_press(desktop, "Look");
    key_press(desktop, "Hero's name");
    desktop_type(desktop, "Éowyn");
    desktop_key(desktop, "Enter");
    const Hero hero = fight_watch_and_quit(desktop, &KEYBOARD);
    assert_string_equal(hero.name, "Éowyn");
    assert_string_equal(hero.hero_class->id, "warrior");
}

static bool shows(const Desktop *desktop, const char *label)
{
    return desktop_find(desktop, label) != NULL;
}

static void a_damaged_replay_is_explained_in_the_window_or_else_fails_at_once(void **state)
{
    Desktop *desktop = *state;
    const TestPath path = scratch_file("damaged.azr", "{}");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const char *const unseen[] = {AZUREFIRE_PROGRAM, "replay", "--desktop", path.text, NULL};
    assert_int_equal(process_wait(process_start(unseen, NULL)), 1);

    desktop_open_replay(desktop, "damaged", path.text);
    desktop_await(desktop, shows, "The replay cannot be played");
    assert_int_equal(desktop_quit(desktop), 1);
}

static void the_window_opens_at_the_size_that_it_was_left(void **state)
{
    Desktop *desktop = *state;
    desktop_start(desktop, "placed");
    desktop_resize(desktop, 1100, 650);
    assert_int_equal(desktop_quit(desktop), 0);
    desktop_stop(desktop);
    desktop_start(desktop, "placed");
    assert_int_equal(probed_number(desktop->seen, "width"), 1100);
    assert_int_equal(probed_number(desktop->seen, "height"), 650);
}

static int stop(void **state)
{
    desktop_stop(*state);
    return 0;
}

int main(void)
{
    Desktop desktop = {0};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate_setup_teardown(the_mouse_alone_plays_from_the_title_to_a_replay,
                                                 NULL, stop, &desktop),
        cmocka_unit_test_prestate_setup_teardown(
            the_keyboard_alone_plays_from_the_title_to_a_replay, NULL, stop, &desktop),
        cmocka_unit_test_prestate_setup_teardown(
            a_damaged_replay_is_explained_in_the_window_or_else_fails_at_once, NULL, stop,
            &desktop),
        cmocka_unit_test_prestate_setup_teardown(the_window_opens_at_the_size_that_it_was_left,
                                                 NULL, stop, &desktop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
