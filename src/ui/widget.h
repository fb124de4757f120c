/* One thing on a screen. A screen makes its widgets afresh whenever it is described, with the
 * functions in ui.h, and may then set any member of the Widget that they return. Strings set in
 * that way must outlast the description: use a literal, the screen's own state, or ui_format. */
#ifndef UI_WIDGET_H
#define UI_WIDGET_H

#include "content/figure.h"
#include "ui/input.h"
#include "ui/theme.h"

typedef enum {
    /* Surfaces. They hide what is beneath from the pointer, unless `is_ghost`. */
    WIDGET_BACKDROP,  /* The quiet wall behind a whole screen. */
    WIDGET_PANEL,     /* Dark, with a brass line: for controls. */
    WIDGET_PARCHMENT, /* For things to study. */
    WIDGET_WELL,      /* Sunk into a panel. */
    WIDGET_NOTE,      /* Small and dark, edged in its tone: a tooltip or a warning. */
    WIDGET_STAGE,     /* A lit wall and floor to stand a figure on. */

    /* Surfaces that can be chosen. They draw `label` on the left; other widgets may go on top. */
    WIDGET_ROW,  /* Of a table: blue when selected, and striped when `argument` is odd. */
    WIDGET_SLOT, /* A well, edged in gold when selected and in dashes when `is_marked`. */
    WIDGET_CARD, /* A panel, edged in gold when selected; an empty place when `is_marked`. */

    /* Controls. Buttons show `label`, `icon` and the cap of `key`, whichever they have. */
    WIDGET_BUTTON,
    WIDGET_GOLD_BUTTON, /* One on a screen. */
    WIDGET_TILE,        /* An icon over a caption, with the key on its corner. */
    WIDGET_SWATCH,      /* A disc of `colour`. */
    WIDGET_SLIDER,
    WIDGET_TEXT_BOX,
    WIDGET_LIST,
    WIDGET_CANVAS,
    WIDGET_SHORTCUT, /* Not drawn: a key, or a line of the key list. */

    /* Things to look at. */
    WIDGET_LABEL,
    WIDGET_RULE,  /* A line: the box, filled with brass or with its tone. */
    WIDGET_BADGE, /* `label` or a tick (`is_marked`) on a disc or pill: solid when selected. */
    WIDGET_KEY_CAP,
    WIDGET_DIE, /* Shows `value`, tumbling for `limit` more ticks; `is_dim` if it is dropped. */
    WIDGET_BAR,
    WIDGET_PICTURE,
    WIDGET_FIGURE,   /* On a base when `is_marked`; a silhouette when `is_dim`. */
    WIDGET_PORTRAIT, /* Round, or spiked when `is_foe`; edged in gold when selected. */
    WIDGET_KIND_COUNT
} WidgetKind;

/* A screen numbers its own actions from 1. */
enum {
    ACTION_NONE = 0
};

/* What a canvas's `subject` points to. */
typedef enum {
    CANVAS_BATTLEFIELD, /* A View. */
    CANVAS_MOSAIC,      /* A Mosaic, with the cell `value` marked. */
    CANVAS_CHART,       /* A Chart, marked at `value` of `limit` along it. */
    CANVAS_CHANCES,     /* A ChanceChart, marked in the same way. */
} CanvasKind;

/* A square grid of colours, row by row. */
typedef struct {
    const Colour *cells;
    int side;
} Mosaic;

enum {
    POINTER_REACH = 14,
    CHART_LINES = 2,
    CHART_POINTS = 190,
    CHANCE_POINTS = 379,
};

typedef struct {
    Tone tone;
    int values[CHART_POINTS];
} ChartLine;

/* Lines on one scale, from 0 up to `top`, which is at least 1. */
typedef struct {
    ChartLine lines[CHART_LINES];
    int top;
} Chart;

/* A chance, from 0 to 1, at evenly spaced points. */
typedef struct {
    float chances[CHANCE_POINTS];
    bool is_ruled[CHANCE_POINTS]; /* an upright line stands there */
    int known;                    /* so many points are drawn */
    Tone above;                   /* the area over an even chance */
    Tone below;
} ChanceChart;

typedef struct {
    WidgetKind kind;
    Box box;
    const char *label;
    const char *name; /* For the key list and tests, when the label is absent or says too little. */

    /* Any kind of widget may have these. Each action is sent with `argument`. */
    int action;         /* Click, Enter or the hot-key. */
    int inspect_action; /* Right click or I; sent even when disabled. */
    int focus_action;   /* The keyboard's focus arrived, or a click; sent even when disabled. */
    int argument;
    Key key;
    const char *tooltip;  /* Shown on hover and on focus; a widget that has one can be focused. */
    Box tooltip_avoids;   /* What it is about, if that is elsewhere on the screen. */
    const char *disabled; /* NULL, or the reason why the action is refused. */

    bool is_selected;
    bool is_marked;
    bool is_dim;
    bool is_foe;
    bool is_default;      /* Has the focus whenever nothing else has. */
    bool is_ghost;        /* Floats over other widgets, and the pointer passes through it. */
    bool skips_focus;     /* The keyboard has another way to the same thing. */
    bool follows_pointer; /* The pointer's coming sends `focus_action`, unless it is selected. */
    bool is_finder;       /* A text box that leaves the arrows to hot-keys, and keeps the focus. */
    bool repeats;         /* Holding its key down acts again and again. */
    bool is_rebound;      /* The player has moved it from its usual key to `key`. */
    bool wraps;           /* A label of many lines, from the top of its box. */
    bool may_cut;         /* Text of any length, such as a name: an ellipsis is no fault. */
    bool may_wait;        /* A figure that changes unbidden: better a frame late than a stall. */

    TextStyle style;
    Colour colour;
    const char *icon;     /* A file in assets/art/icons, without ".svg". */
    const char *picture;  /* A file in assets/art, without ".svg". */
    const char *stand_in; /* Drawn in its place if there is no such picture. */
    const char *hint;     /* Shown by an empty text box; the keys of a line in the key list. */
    const Figure *figure;
    Point pointing; /* A portrait is set in a pin that points so, POINTER_REACH beyond its box. */
    const void *subject; /* What a canvas's painter reads. */
    CanvasKind canvas_kind;

    /* A bar is full to `value` of `limit`. The top `at_risk` of that is hatched, and the top
     * `forfeit` of those is pale: what a blow may take, and what it must. */
    int value;
    int limit;
    int at_risk;
    int forfeit;

    /* Worked out by the Ui. */
    uint64_t id;
    Backing backing;
    const char *unshown; /* Words that it has no room for, with which its tooltip begins. */
} Widget;

/* What was done to a widget. Only a canvas hears anything but GESTURE_PRESS. */
typedef enum {
    GESTURE_PRESS,   /* A left click at `point`, or Enter. */
    GESTURE_INSPECT, /* A right click at `point`, or I. */
    GESTURE_HOVER,   /* The pointer is at `point`. */
    GESTURE_LEAVE,   /* The pointer is no longer on the canvas. */
    GESTURE_DRAG,    /* Any button, by `delta`. A drag does not end in a click. */
    GESTURE_WHEEL,   /* `value` notches at `point`. */
    GESTURE_ARROW,   /* `delta` is one step. */
} Gesture;

typedef struct {
    int action;
    int argument;
    Gesture gesture;
    bool by_keyboard; /* If so, `point` means nothing. */
    Point point;      /* On the screen, not within the widget. */
    Box box;          /* The widget's. */
    Point delta;
    int value;        /* A slider's new value. */
    const char *text; /* A text box's new text, to be copied. */
} Activation;

bool widget_is_surface(const Widget *widget);
bool widget_is_button(const Widget *widget);

/* Whether a click on it does, or is refused, anything. */
bool widget_is_pressable(const Widget *widget);
bool widget_is_focusable(const Widget *widget);

/* Its name, or else its label; never NULL. */
const char *widget_name(const Widget *widget);

#endif
