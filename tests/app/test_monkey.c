/* app_monkey [INPUTS [SEED]] works the game at random through SDL's events: clicks, drags, keys,
 * text and resizes, with a frame drawn now and then and a restart once in a while. It fails on a
 * crash, and on any fault that the walk over a screen finds. */
#include "base/random.h"
#include "game/stack.h"
#include "support/driver.h"
#include "support/easel.h"
#include "support/hand.h"
#include "ui/editor.h"

#include <stdio.h>

enum {
    USUAL_INPUTS = 600,
    INPUTS_A_FRAME = 200,
    INPUTS_A_REPORT = 1000,
    INPUTS_A_WALK = 5,
    INPUTS_A_RESTART = 250,
    LONGEST_WAIT = 40, /* ticks */
    BEYOND_THE_EDGE = 20,
    SCREEN_KINDS_MAX = 64,
    REPORT_SIZE = 8192,
};

static const SDL_Point WINDOWS[] = {{1280, 720},  {1024, 600}, {1366, 768},  {1025, 1023},
                                    {1920, 1080}, {2560, 600}, {3840, 2160}, {640, 400}};

static const char *const TEXTS[] = {"a",
                                    "7",
                                    "Troll",
                                    "Éowyn",
                                    "Жар-птица",
                                    "龍",
                                    "שלום",
                                    " ",
                                    "%s%n",
                                    "../x",
                                    "\x01\xff\n",
                                    "-1",
                                    "99999999999999999999",
                                    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};

typedef struct {
    long inputs;
    uint64_t seed;
    Random random;
    Hand hand;
    int fault_count;
    int kind_count;
    struct {
        const char *name;
        long inputs;
        bool is_faulty;
    } kinds[SCREEN_KINDS_MAX];
} Monkey;

static int below(Monkey *monkey, int count)
{
    return random_below(&monkey->random, count);
}

static SDL_Point anywhere(Monkey *monkey)
{
    const int x = below(monkey, monkey->hand.window.x + 2 * BEYOND_THE_EDGE);
    const int y = below(monkey, monkey->hand.window.y + 2 * BEYOND_THE_EDGE);
    return (SDL_Point){x - BEYOND_THE_EDGE, y - BEYOND_THE_EDGE};
}

/* Each action is about as likely as another, however many rows a list gives it, and leaving is
 * less so. NULL if none fits. */
static const Widget *any_widget(Monkey *monkey, bool (*fits)(const Widget *))
{
    const Ui *ui = &stack_top(monkey->hand.game)->ui;
    const uint64_t salt = random_bits(&monkey->random);
    const bool may_leave = below(monkey, 3) == 0;
    const Widget *chosen = NULL;
    uint64_t best = 0;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        const uint64_t rank = (hash_number(salt, (uint64_t)widget->action) << 32U) +
                              (uint64_t)below(monkey, INT16_MAX);
        if (fits(widget) && rank >= best && (may_leave || widget->key != KEY_ESCAPE)) {
            chosen = widget;
            best = rank;
        }
    }
    return chosen;
}

static SDL_Point on_a_widget(Monkey *monkey)
{
    const Widget *widget = any_widget(monkey, widget_is_pressable);
    if (widget == NULL) {
        return anywhere(monkey);
    }
    const int x = widget->box.x + below(monkey, widget->box.w);
    return hand_pixel(&monkey->hand, (Point){x, widget->box.y + below(monkey, widget->box.h)});
}

static Uint8 any_button(Monkey *monkey)
{
    return (Uint8)(SDL_BUTTON_LEFT + below(monkey, SDL_BUTTON_X1));
}

static void click_a_widget(Monkey *monkey)
{
    hand_click(&monkey->hand, on_a_widget(monkey), SDL_BUTTON_LEFT);
}

static void click_anyhow(Monkey *monkey)
{
    const SDL_Point at = below(monkey, 2) == 0 ? on_a_widget(monkey) : anywhere(monkey);
    hand_click(&monkey->hand, at, any_button(monkey));
}

/* The button may stay down through whatever comes next. */
static void drag(Monkey *monkey)
{
    const Uint8 button = below(monkey, 2) == 0 ? SDL_BUTTON_LEFT : any_button(monkey);
    hand_button(&monkey->hand, on_a_widget(monkey), button, true);
    const SDL_Point to = anywhere(monkey);
    hand_move(&monkey->hand, to);
    if (below(monkey, 4) > 0) {
        hand_button(&monkey->hand, to, button, false);
    }
}

static void scroll(Monkey *monkey)
{
    hand_move(&monkey->hand, on_a_widget(monkey));
    hand_wheel(&monkey->hand, below(monkey, 21) - 10);
}

static bool has_key(const Widget *widget)
{
    return widget->key != KEY_NONE;
}

static void press_a_hot_key(Monkey *monkey)
{
    const Widget *widget = any_widget(monkey, has_key);
    hand_key(&monkey->hand, widget != NULL ? widget->key : KEY_ENTER, false);
}

static void press_any_key(Monkey *monkey)
{
    Key key = below(monkey, 3) == 0 ? KEY_SPACE + below(monkey, '~' - KEY_SPACE)
                                    : KEY_ENTER + below(monkey, KEY_PAD_9 - KEY_ENTER + 1);
    key |= below(monkey, 8) == 0 ? KEY_SHIFT : 0;
    key |= below(monkey, 8) == 0 ? KEY_CTRL : 0;
    hand_key(&monkey->hand, key, below(monkey, 8) == 0);
}

/* This is how a target is struck, and how a widget is pressed with no pointer. */
static void tab_and_enter(Monkey *monkey)
{
    for (int tabs = below(monkey, 3); tabs >= 0; tabs--) {
        hand_key(&monkey->hand, KEY_TAB, false);
    }
    hand_key(&monkey->hand, KEY_ENTER, false);
}

static void type(Monkey *monkey)
{
    const char *text = TEXTS[below(monkey, COUNT_OF(TEXTS))];
    hand_type(&monkey->hand, text, below(monkey, 4) > 0);
}

static void resize(Monkey *monkey)
{
    hand_resize(&monkey->hand, WINDOWS[below(monkey, COUNT_OF(WINDOWS))]);
}

static void do_anything(Monkey *monkey)
{
    static const struct {
        void (*act)(Monkey *monkey);
        int percent;
    } DEEDS[] = {
        {click_a_widget, 30}, {press_a_hot_key, 22},
        {press_any_key, 17},  {tab_and_enter, 10},
        {click_anyhow, 8},    {drag, 5},
        {scroll, 4},          {type, 2},
        {resize, 2},
    };
    if (editor_text_box(&stack_top(monkey->hand.game)->ui) != NULL && below(monkey, 3) == 0) {
        type(monkey);
        return;
    }
    int deed = 0;
    for (int roll = below(monkey, 100); roll >= DEEDS[deed].percent; deed++) {
        roll -= DEEDS[deed].percent;
    }
    DEEDS[deed].act(monkey);
}

static void let_time_pass(Monkey *monkey)
{
    Game *game = monkey->hand.game;
    const int ticks = below(monkey, 4) == 0 ? below(monkey, LONGEST_WAIT) : 1;
    for (int i = 0; i < ticks && game_is_moving(game); i++) {
        game_tick(game);
    }
    /* The window's loop does this, since the UI scale may have changed. */
    const SDL_Point window = monkey->hand.window;
    if (preferences_viewport(game, window.x, window.y).width != game_bounds(game).w) {
        hand_resize(&monkey->hand, window);
    }
}

/* A screen's faults are told once. */
static void look_at_the_screen(Monkey *monkey, long input)
{
    Game *game = monkey->hand.game;
    const char *name = screen_top_type(game)->name;
    int kind = 0;
    while (kind < monkey->kind_count && monkey->kinds[kind].name != name) {
        kind++;
    }
    assert_true(kind < SCREEN_KINDS_MAX);
    monkey->kind_count = int_max(monkey->kind_count, kind + 1);
    monkey->kinds[kind].name = name;
    monkey->kinds[kind].inputs++;

    char report[REPORT_SIZE];
    if (input % INPUTS_A_WALK == 0 && !monkey->kinds[kind].is_faulty &&
        walk_faults(game, report, sizeof report) > 0) {
        print_error("After input %ld, on the %s screen:\n%s", input, name, report);
        monkey->kinds[kind].is_faulty = true;
        monkey->fault_count++;
    }
    if (below(monkey, INPUTS_A_FRAME) == 0) {
        Easel easel = easel_open(game, monkey->hand.window.x, monkey->hand.window.y);
        render_frame(&easel.painter, game);
        easel_close(&easel);
    }
}

static void start(Monkey *monkey)
{
    monkey->hand.game = driver_start("monkey");
    hand_resize(&monkey->hand, monkey->hand.window);
    game_tick(monkey->hand.game);
}

static void nothing_that_a_monkey_does_breaks_the_game(void **state)
{
    Monkey *monkey = *state;
    monkey->random = random_stream(monkey->seed, PURPOSE_COSMETIC, 0);
    monkey->hand.window = WINDOWS[0];
    start(monkey);
    for (long input = 1; input <= monkey->inputs; input++) {
        do_anything(monkey);
        let_time_pass(monkey);
        look_at_the_screen(monkey, input);
        if (input % INPUTS_A_REPORT == 0) {
            print_message("%ld inputs, %d screens seen\n", input, monkey->kind_count);
        }
        if (game_has_quit(monkey->hand.game) || below(monkey, INPUTS_A_RESTART) == 0) {
            driver_stop(monkey->hand.game);
            start(monkey);
        }
    }
    driver_stop(monkey->hand.game);
    for (int kind = 0; kind < monkey->kind_count; kind++) {
        print_message("%8ld  %s\n", monkey->kinds[kind].inputs, monkey->kinds[kind].name);
    }
    assert_int_equal(monkey->fault_count, 0);
    assert_true(monkey->kind_count > 1);
}

static bool read_number(const char *text, long *number)
{
    char *end = NULL;
    *number = strtol(text, &end, 10);
    return end != text && *end == '\0' && *number > 0;
}

int main(int argc, char *argv[])
{
    long inputs = USUAL_INPUTS;
    long seed = 1;
    if (argc > 3 || (argc > 1 && !read_number(argv[1], &inputs)) ||
        (argc > 2 && !read_number(argv[2], &seed))) {
        fprintf(stderr, "usage: app_monkey [INPUTS [SEED]], both whole numbers above 0\n");
        return 2;
    }
    Monkey monkey = {.inputs = inputs, .seed = (uint64_t)seed};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(nothing_that_a_monkey_does_breaks_the_game, &monkey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
