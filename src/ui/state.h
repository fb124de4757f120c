/* The inside of a Ui: one screen's widgets, and what is remembered between descriptions. It is for
 * the game's core, the renderer and the tests; screens use ui.h. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "ui/prose.h"
#include "ui/sounds.h"
#include "ui/ui.h"

enum {
    WIDGETS_MAX = 4096, /* the map of the longest campaign takes about 3,000 */
    UI_TEXT_SIZE = 256 * 1024,
    UI_FIGURES_MAX = 128,
    UI_LISTS_MAX = 16,
    UI_TRIGGERS_MAX = 4,
    EDITOR_TEXT_SIZE = 1024,
    TOOLTIP_DELAY_TICKS = 20,
};

typedef struct {
    ListSpec spec;
    int first;
    int in_view;
} Scroll;

/* A mouse button that is down. */
typedef struct {
    uint64_t widget; /* 0 when none is. */
    MouseButton button;
    Point from;
    bool is_drag;
} Hold;

/* Of the text box that has the focus. */
typedef struct {
    size_t caret;
    bool is_all_selected;
    char composition[EDITOR_TEXT_SIZE];
    char edited[EDITOR_TEXT_SIZE];
} Editing;

/* Where the focus is to go once the screen has been described again. */
typedef struct {
    enum {
        WISH_NONE,
        WISH_ACTION,
        WISH_POINT
    } kind;
    int action;
    int argument;
    Point point;
} FocusWish;

/* Starts zeroed, but for `ruler`. Widgets are remembered by id, since they are made afresh. */
struct Ui {
    const Ruler *ruler;
    Box bounds;

    Widget widgets[WIDGETS_MAX];
    int count;
    int own_count;  /* The screen's widgets come first, and then any tooltip and notice. */
    Widget dropped; /* Handed out past the limit, so that callers need not check. */
    bool has_overflowed;
    char text[UI_TEXT_SIZE];
    size_t text_used;
    Figure figures[UI_FIGURES_MAX];
    int figure_count;

    uint64_t focus;
    bool shows_focus;
    FocusWish wish;
    Editing editing;

    Point pointer;
    bool has_pointer;
    uint64_t hover;
    Hold hold;

    uint64_t explained; /* Whose tooltip is showing, or about to. */
    int explained_ticks;

    Scroll scrolls[UI_LISTS_MAX];
    int scroll_count;

    /* What the last input came to, for the game to collect. */
    Activation activations[UI_TRIGGERS_MAX];
    int activation_count;
    const char *refusal;
    Sound sound;
};

/* A description goes between these two. */
void ui_begin(Ui *ui, Box bounds);
void ui_finish(Ui *ui);

/* NULL if no widget has that id now. */
const Widget *ui_find(const Ui *ui, uint64_t id);

/* The topmost widget at a point that passes a test and is not hidden by a surface, or NULL. */
const Widget *ui_widget_at(const Ui *ui, Point point, bool (*test)(const Widget *widget));

/* Queues an activation from a widget, unless its action is ACTION_NONE. */
void ui_send(Ui *ui, const Widget *widget, Activation activation);

/* Sends the widget's own action, or refuses it if the widget is disabled. */
void ui_press(Ui *ui, const Widget *widget, Activation activation);

#endif
