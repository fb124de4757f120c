#include "support/bench.h"

#include "base/hash.h"

enum {
    ROW_HEIGHT = 30
};

static void describe_buttons(Ui *ui)
{
    static const char *const LABELS[] = {"North west", "North east", "South west", "Locked"};
    static const Key KEYS[] = {'n', KEY_NONE, KEY_ENTER, 'l'};
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        const Box box = box_row(box_column((Box){20, 20, 400, 100}, i % 2, 2, 10), i / 2, 2, 10);
        Widget *button = ui_button(ui, box, LABELS[i], KEYS[i], BENCH_PRESS);
        button->argument = i;
        button->inspect_action = i == BENCH_NORTH_WEST ? BENCH_INSPECT : ACTION_NONE;
        button->tooltip = i == BENCH_NORTH_EAST ? "Towards the sunrise" : NULL;
        button->disabled = i == BENCH_LOCKED ? "It needs a key" : NULL;
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Bench *bench = state;
    describe_buttons(ui);
    ui_text_box(ui, (Box){20, 140, 400, 40}, bench->name, BENCH_NAME_MAX, BENCH_NAME)->name =
        "Name";
    ui_slider(ui, (Box){20, 200, 400, 24}, bench->slider, BENCH_SLIDER_LIMIT, BENCH_SLIDE)->name =
        "Slider";

    const ListView view = ui_list(ui, (Box){20, 240, 400, BENCH_ROWS_IN_VIEW * ROW_HEIGHT},
                                  (ListSpec){.row_count = bench->row_count,
                                             .row_height = ROW_HEIGHT,
                                             .shown_row = bench->highlighted,
                                             .follows_end = bench->follows_end});
    for (int i = view.first; i < view.end; i++) {
        Widget *row = ui_choice(ui, WIDGET_ROW, list_row_box(&view, i), BENCH_ROW, i,
                                i == bench->highlighted);
        row->label = ui_format(ui, "Row %d", i);
        row->focus_action = BENCH_HIGHLIGHT;
    }

    Widget *canvas = ui_canvas(ui, (Box){600, 20, 600, 600}, NULL, BENCH_CANVAS);
    canvas->name = "Canvas";
    canvas->is_default = false;
    ui_add(ui, WIDGET_PANEL, (Box){600, 520, 600, 100})->name = "Panel";
    ui_key_help(ui, "Wheel", "Zoom the canvas");
    if (bench->describe_more != NULL) {
        bench->describe_more(ui);
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    Bench *bench = state;
    bench->last = *activation;
    bench->activation_count++;
    const int parts[] = {activation->action, activation->argument, (int)game_ticks(game)};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        bench->history = hash_number(bench->history, (uint64_t)parts[i]);
    }
    if (activation->action == BENCH_NAME) {
        text_copy(bench->name, sizeof bench->name, activation->text);
    } else if (activation->action == BENCH_SLIDE) {
        bench->slider = activation->value;
    } else if (activation->action == BENCH_HIGHLIGHT) {
        bench->highlighted = activation->argument;
    }
}

static bool tick(void *state, Game *game)
{
    (void)game;
    ((Bench *)state)->ticks++;
    return false;
}

static const ScreenType BENCH = {
    .name = "bench",
    .state_size = sizeof(Bench),
    .describe = describe,
    .act = act,
    .tick = tick,
};

Bench *bench_start(void)
{
    Game *game = driver_start("bench");
    Bench *bench = screen_push(game, &BENCH);
    assert_non_null(bench);
    bench->game = game;
    bench->row_count = BENCH_ROWS;
    return bench;
}

int bench_set_up(void **state)
{
    *state = bench_start();
    return 0;
}

int bench_tear_down(void **state)
{
    driver_stop(((Bench *)*state)->game);
    return 0;
}
