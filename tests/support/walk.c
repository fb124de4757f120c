/* The walk over a screen's widgets that driver.h declares. */
#include "support/driver.h"

#include "base/text.h"
#include "game/stack.h"
#include "render/fonts.h"
#include "ui/button.h"
#include "ui/keyboard.h"

enum {
    REPORT_SIZE = 8192
};

typedef struct {
    const Ui *ui;
    char *report;
    size_t size;
    int count;
} Walk;

static void complain(Walk *walk, const Widget *widget, const char *fault, const Widget *other)
{
    char name[NAME_SIZE];
    prose_plain(name, sizeof name, widget_name(widget));
    text_append(walk->report, walk->size, "\"%s\" (%d,%d %dx%d) %s", name, widget->box.x,
                widget->box.y, widget->box.w, widget->box.h, fault);
    if (other != NULL) {
        prose_plain(name, sizeof name, widget_name(other));
        text_append(walk->report, walk->size, " \"%s\" (%d,%d)", name, other->box.x, other->box.y);
    }
    text_append(walk->report, walk->size, "\n");
    walk->count++;
}

/* The part of a label's box that its letters cover. */
static Box inked_box(const Ui *ui, const Widget *label)
{
    const TypeStyle type = label->style.type;
    Box box = label->box;
    if (label->wraps) {
        box.h = int_min(box.h, ui_text_height(ui, type, label->label, box.w));
        return box;
    }
    const int width = int_min(box.w, ui_text_width(ui, type, label->label));
    box.x += (box.w - width) * (int)label->style.align / ALIGN_RIGHT;
    box.w = width;
    return box_centred(box, width, type_font(type).size);
}

/* A control may sit wholly on a row, card or canvas. A later surface hides what it covers, and so
 * starts afresh. */
static bool clashes(const Ui *ui, const Widget *lower, const Widget *upper)
{
    if (lower->kind == WIDGET_LABEL && upper->kind == WIDGET_LABEL) {
        return box_overlaps(inked_box(ui, lower), inked_box(ui, upper));
    }
    const bool is_beneath = widget_is_surface(lower) && box_encloses(lower->box, upper->box);
    return widget_is_pressable(lower) && widget_is_pressable(upper) &&
           lower->kind != WIDGET_CANVAS && !is_beneath && box_overlaps(lower->box, upper->box);
}

static void check_overlaps(Walk *walk, const Widget *widget)
{
    for (const Widget *lower = widget - 1; lower >= walk->ui->widgets; lower--) {
        if (!lower->is_ghost && clashes(walk->ui, lower, widget)) {
            complain(walk, widget, "overlaps", lower);
        }
        if (widget_is_surface(lower) && box_encloses(lower->box, widget->box)) {
            return;
        }
    }
}

static bool pointer_reaches(const Ui *ui, const Widget *widget)
{
    const int parts = 5;
    for (int i = 0; i < parts * parts; i++) {
        const Box part = box_row(box_column(widget->box, i % parts, parts, 0), i / parts, parts, 0);
        if (ui_widget_at(ui, box_centre(part), widget_is_pressable) == widget) {
            return true;
        }
    }
    return false;
}

/* Tab, with the arrows inside a list, visits every widget that can be focused. */
static bool keyboard_reaches(const Widget *widget)
{
    return widget_is_focusable(widget) || widget->key != KEY_NONE || widget->skips_focus;
}

static void check_widget(Walk *walk, const Widget *widget, bool has_true_fonts)
{
    const Ui *ui = walk->ui;
    const Widget *owner = keyboard_owner(ui, widget->key);
    if (widget->key != KEY_NONE && widget->kind != WIDGET_KEY_CAP && widget->disabled == NULL &&
        (owner->action != widget->action || owner->argument != widget->argument)) {
        complain(walk, widget, "has the same key as", owner);
    }
    if (widget->kind == WIDGET_SHORTCUT) {
        return;
    }
    if (!box_encloses(ui->bounds, widget->box) || widget->box.w < 0 || widget->box.h < 0) {
        complain(walk, widget, "is off the screen", NULL);
    }
    if (has_true_fonts && !widget->may_cut && label_is_cut(ui, widget)) {
        complain(walk, widget, "is cut short", NULL);
    }
    if (widget_is_pressable(widget) && !pointer_reaches(ui, widget)) {
        complain(walk, widget, "cannot be clicked", NULL);
    }
    if (widget_is_pressable(widget) && !keyboard_reaches(widget)) {
        complain(walk, widget, "cannot be reached by keyboard", NULL);
    }
    if (!widget->is_ghost) {
        check_overlaps(walk, widget);
    }
}

int walk_faults(Game *game, char *report, size_t size)
{
    stack_settle(game);
    Walk walk = {&stack_top(game)->ui, report, size, 0};
    text_copy(report, size, walk.ui->has_overflowed ? "there are too many widgets\n" : "");
    const bool has_true_fonts = fonts_are_preferred(game_host(game)->ruler.context);
    for (int i = 0; i < walk.ui->own_count; i++) {
        check_widget(&walk, &walk.ui->widgets[i], has_true_fonts);
    }
    return walk.count + walk.ui->has_overflowed;
}

/* The size is set with no tick, so that the walk does not move the game on. */
void walk_check(Game *game, const char *file, int line)
{
    static const Point WINDOWS[] = {{1280, 720}, {1024, 600}, {1024, 768}, {3440, 1440}};
    const Box bounds = game->bounds;
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        const Viewport viewport = viewport_for(WINDOWS[i].x, WINDOWS[i].y);
        game->bounds = (Box){0, 0, viewport.width, viewport.height};
        char report[REPORT_SIZE];
        if (walk_faults(game, report, sizeof report) > 0) {
            print_error("The %s screen at %dx%d:\n%s", screen_top_type(game)->name, WINDOWS[i].x,
                        WINDOWS[i].y, report);
            _fail(file, line);
        }
    }
    game->bounds = bounds;
    stack_settle(game);
}
