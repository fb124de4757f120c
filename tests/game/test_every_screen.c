/* A tour of every screen in windows of three sizes, with names as long and wide as they can be. */
#include "game/stack.h"
#include "game/ui/focus.h"
#include "game/ui/tooltip.h"
#include "render/fonts.h"
#include "store/party_file.h"
#include "support/battle_driver.h"
#include "support/heroes.h"

enum {
    REPORT_SIZE = 8192,
    STEPS_BACK_MAX = 8,
};

static const char LONGEST[] = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";
_Static_assert(sizeof LONGEST - 1 == NAME_CHARACTERS_MAX, "no name is longer");

/* `press` is a widget's name, or else a key's. Esc is pressed as often as it takes. */
typedef struct {
    const char *press;
    const char *screen;
} Step;

/* clang-format off */
static const Step TOUR[] = {
    {"F1", "keys"}, {"Esc", "title"}, {"Settings", "settings"}, {"Esc", "title"},

    {"Codex", "codex"}, {"Esc", "title"},
    {"Arena", "arena"}, {"Damage lab", "lab"}, {"Esc", "arena"}, {"Esc", "title"},
    {"Skirmish", "skirmish"}, {"1", "monster picker"}, {"Esc", "skirmish"}, {"M", "skirmish"},
    {"Esc", "skirmish"}, {"Esc", "title"},

    {"Parties", "parties"}, {LONGEST, "parties"}, {"1", "hero sheet"}, {"Esc", "parties"},
    {"Del", "dialog"},
    {"Esc", "parties"}, {"E", "creation"}, {"1", "creation"}, {"2", "creation"}, {"3", "creation"},
    {"4", "creation"}, {"5", "creation"}, {"6", "creation"}, {"Esc", "parties"},

    {"To battle", "battle"}, {"Skill", "skills"}, {"Esc", "battle"}, {"Item", "abilities"},
    {"Esc", "battle"}, {"Fight", "battle"}, {"Tab", "battle"}, {"Inspect", "inspector"},
    {"Esc", "battle"}, {"Menu", "battle menu"}, {"Auto-play everyone", "results"},
    {"2", "results"}, {"Watch the replay", "theatre"}, {"End", "theatre"}, {"1", "theatre"},
    {"Log", "log"}, {"Esc", "theatre"}, {"Take over", "take over"}, {"Esc", "theatre"},
    {"Esc", "results"}, {"Done", "parties"}, {"Esc", "title"},
    {"Replays", "replays"}, {"Esc", "title"},

    {"Campaign", "new campaign"}, {LONGEST, "new campaign"},
    {"Set out", "tale"}, {"Enter", "campaign map"},
    {"Camp", "camp"}, {"2", "camp"}, {"3", "camp"}, {"4", "camp"}, {"5", "camp"},
    {"Done", "campaign map"}, {"To battle", "briefing"}, {"Scout", "scouting"},
    {"Esc", "briefing"}, {"Fight", "battle"}, {"Auto", "spoils"}, {"Esc", "campaign map"},
    {"Leave", "title"}, {"Campaign", "campaigns"},
};
/* clang-format on */

static void save_party_of_long_names(const char *folder)
{
    Party party = test_ready_party();
    text_copy(party.name, sizeof party.name, LONGEST);
    for (int i = 0; i < party.count; i++) {
        text_format(party.heroes[i].name, sizeof party.heroes[i].name, "%s%d", LONGEST + 1, i);
    }
    char path[PATH_SIZE];
    assert_true(party_file_create(scratch_path(folder).text, &party, path, sizeof path, NULL));
}

/* Marks where Tab and the arrows lead from a widget, trying them on a copy of the Ui. */
static void explore(const Ui *ui, Ui *trial, const Widget *from, bool reached[static WIDGETS_MAX])
{
    static const Point ARROWS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    if (reached[from - ui->widgets]) {
        return;
    }
    reached[from - ui->widgets] = true;
    const int arrows = from->kind == WIDGET_CANVAS ? 0 : from->kind == WIDGET_SLIDER ? 2 : 4;
    for (int key = 0; key <= arrows; key++) {
        trial->focus = from->id;
        if (key < arrows) {
            focus_step(trial, ARROWS[key]);
        } else {
            focus_cycle(trial, 1);
        }
        explore(ui, trial, ui_find(ui, trial->focus), reached);
    }
}

/* The way out of a screen and a dialog's answers say all that there is to say. */
static bool needs_tooltip(const Screen *screen, const Widget *widget)
{
    const bool is_control = widget->kind >= WIDGET_BUTTON && widget->kind <= WIDGET_FIELD;
    return is_control && widget->key != KEY_ESCAPE && strcmp(screen->type->name, "dialog") != 0;
}

static void list_keyboard_faults(const Screen *screen, char report[static REPORT_SIZE])
{
    const Ui *ui = &screen->ui;
    bool reached[WIDGETS_MAX] = {0};
    Ui *trial = malloc(sizeof *trial);
    *trial = *ui;
    explore(ui, trial, focus_widget(ui), reached);
    free(trial);
    for (int i = 0; i < ui->own_count; i++) {
        const Widget *widget = &ui->widgets[i];
        if (widget_is_focusable(widget) && !reached[i]) {
            text_append(report, REPORT_SIZE, "the focus never comes to \"%s\"\n",
                        widget_name(widget));
        }
        if (needs_tooltip(screen, widget) && !tooltip_is_offered(widget)) {
            text_append(report, REPORT_SIZE, "\"%s\" has no tooltip\n", widget_name(widget));
        }
    }
}

static bool is_on(const Game *game, const char *screen)
{
    return strcmp(screen_top_type(game)->name, screen) == 0;
}

static void take(Game *game, Step step)
{
    const Key key = key_from_name(step.press);
    if (key != KEY_NONE) {
        driver_key(game, key);
    } else {
        driver_click(game, step.press);
    }
    driver_await(game);
    for (int i = 0; key == KEY_ESCAPE && i < STEPS_BACK_MAX && !is_on(game, step.screen); i++) {
        driver_key(game, key);
    }
    if (!is_on(game, step.screen)) {
        fail_msg("%s led to %s, not %s", step.press, screen_top_type(game)->name, step.screen);
    }
}

/* Text is measured at the window's own scale, since its width is not quite in proportion. */
static void tour(int width, int height, const char *folder)
{
    save_party_of_long_names(folder);
    Game *game = driver_start(folder);
    preferences_set_tempo(game, TEMPO_INSTANT);
    fonts_set_scale(game_host(game)->ruler.context, viewport_for(width, height).scale);
    driver_resize(game, width, height);
    int faulty = 0;
    for (int i = 0; i < COUNT_OF(TOUR); i++) {
        take(game, TOUR[i]);
        char report[REPORT_SIZE];
        walk_faults(game, report, sizeof report);
        list_keyboard_faults(stack_top(game), report);
        if (report[0] != '\0') {
            print_error("The %s screen, after %s:\n%s", TOUR[i].screen, TOUR[i].press, report);
            faulty++;
        }
    }
    driver_stop(game);
    assert_int_equal(faulty, 0);
}

static void every_screen_is_sound_at_1024_by_600(void **state)
{
    (void)state;
    tour(1024, 600, "least");
}

static void every_screen_is_sound_at_1600_by_1200(void **state)
{
    (void)state;
    tour(1600, 1200, "tall");
}

static void every_screen_is_sound_at_3840_by_2160(void **state)
{
    (void)state;
    tour(3840, 2160, "most");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_is_sound_at_1024_by_600),
        cmocka_unit_test(every_screen_is_sound_at_1600_by_1200),
        cmocka_unit_test(every_screen_is_sound_at_3840_by_2160),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
