/* A tour of every screen in windows of three sizes, with names as long and wide as they can be. */
#include "game/stack.h"
#include "support/test.h"
#include "support/tour.h"
#include "ui/focus.h"
#include "ui/tooltip.h"

enum {
    REPORT_SIZE = 8192
};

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
    const bool is_control = widget->kind >= WIDGET_BUTTON && widget->kind <= WIDGET_TEXT_BOX;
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

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; at != NULL && (at = strstr(at, word)) != NULL; at++) {
        if ((at == text || at[-1] == ' ') && strchr(" .,;:", at[strlen(word)]) != NULL) {
            return true;
        }
    }
    return false;
}

/* Crossfire's labels stand only on the sheet's own tiles, each over its plain meaning. */
static void list_obscure_words(const Ui *ui, char report[static REPORT_SIZE])
{
    static const char *const WORDS[] = {"Wc", "Ac", "Sp", "Dam", "Fghtr", "Dk", "Sm", "Lg"};
    for (const Widget *widget = ui->widgets + 1; widget < ui->widgets + ui->own_count; widget++) {
        const bool is_on_tile = widget[-1].kind == WIDGET_WELL && widget[-1].tooltip != NULL;
        for (int i = 0; i < COUNT_OF(WORDS) && !is_on_tile; i++) {
            if (has_word(widget->label, WORDS[i])) {
                text_append(report, REPORT_SIZE, "\"%s\" says %s\n", widget->label, WORDS[i]);
            }
        }
    }
}

static void count_if_faulty(Game *game, const char *press, void *context)
{
    int *faulty = context;
    char report[REPORT_SIZE];
    walk_faults(game, report, sizeof report);
    list_keyboard_faults(stack_top(game), report);
    list_obscure_words(&stack_top(game)->ui, report);
    if (report[0] != '\0') {
        print_error("The %s screen, after %s:\n%s", screen_top_type(game)->name, press, report);
        (*faulty)++;
    }
}

static void tour(int width, int height, const char *folder)
{
    int faulty = 0;
    tour_take((Tour){width, height, folder, .has_long_names = true}, count_if_faulty, &faulty);
    assert_int_equal(faulty, 0);
}

TEST(every_screen_is_sound_at_1024_by_600)
{
    tour(1024, 600, "least");
}

TEST(every_screen_is_sound_at_1600_by_1200)
{
    tour(1600, 1200, "tall");
}

TEST(every_screen_is_sound_at_3840_by_2160)
{
    tour(3840, 2160, "most");
}
