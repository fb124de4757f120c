/* What a person did, with no trace of the library that reported it. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "ui/box.h"

/* A key that types something is its lower-case ASCII character: 'r', '1', '+', '['. */
typedef int Key;

enum {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_ENTER = 0x100,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1, /* F(n) is KEY_F1 + n - 1. */
    KEY_F2 = KEY_F1 + 1,
    KEY_F5 = KEY_F1 + 4,
    KEY_F6 = KEY_F1 + 5,
    KEY_F11 = KEY_F1 + 10,
    KEY_F12 = KEY_F1 + 11,
    KEY_PAD_1, /* Keypad digit n is KEY_PAD_1 + n - 1. */
    KEY_PAD_9 = KEY_PAD_1 + 8,

    /* Added to a key with `|`. */
    KEY_SHIFT = 0x1000,
    KEY_CTRL = 0x2000,
};

typedef struct {
    char text[24];
} KeyName;

/* As on a key cap: "R", "Esc", "Shift+Tab". */
KeyName key_name(Key key);

/* The key that has this name, in any case; KEY_NONE if none has. */
Key key_from_name(const char *name);

/* Whether the key would type into a text box. */
bool key_is_printable(Key key);

typedef enum {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT
} MouseButton;

typedef enum {
    INPUT_KEY,          /* `key`, `is_repeat` */
    INPUT_TEXT,         /* `text`, typed or pasted */
    INPUT_COMPOSITION,  /* `text` that an input method has not yet committed */
    INPUT_POINTER_MOVE, /* `point` */
    INPUT_POINTER_DOWN, /* `point`, `button` */
    INPUT_POINTER_UP,   /* `point`, `button` */
    INPUT_POINTER_LEAVE,
    INPUT_WHEEL,     /* `notches`, positive away from the person */
    INPUT_RESIZE,    /* `point` is the new size in logical units */
    INPUT_FILE_DROP, /* `text` is the path */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    bool is_repeat;
    Point point;
    MouseButton button;
    int notches;
    const char *text; /* Borrowed. */
} Input;

#endif
