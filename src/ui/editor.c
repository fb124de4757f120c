#include "ui/editor.h"

#include "base/grapheme.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

const Widget *editor_text_box(const Ui *ui)
{
    const Widget *widget = ui_find(ui, ui->focus);
    const bool is_text_box =
        widget != NULL && widget->kind == WIDGET_TEXT_BOX && widget_is_focusable(widget);
    return is_text_box && widget->disabled == NULL ? widget : NULL;
}

void editor_begin(Ui *ui, const Widget *widget)
{
    ui->editing.caret = SIZE_MAX;
    ui->editing.is_all_selected = widget->kind == WIDGET_TEXT_BOX;
    ui->editing.composition[0] = '\0';
}

/* The screen may have changed the text under the caret, so it is moved to a grapheme's edge. */
static size_t caret_in(const Ui *ui, const Widget *text_box)
{
    size_t caret = 0;
    while (caret < ui->editing.caret && text_box->label[caret] != '\0') {
        caret = grapheme_after(text_box->label, caret);
    }
    return caret;
}

static void move_caret(Ui *ui, size_t caret)
{
    ui->editing.caret = caret;
    ui->editing.is_all_selected = false;
}

static void replace(Ui *ui, const Widget *text_box, size_t from, size_t to, const char *text)
{
    if (ui->editing.is_all_selected) {
        from = 0;
        to = strlen(text_box->label);
    }
    char *edited = ui->editing.edited;
    text_format(edited, EDITOR_TEXT_SIZE, "%.*s", (int)from, text_box->label);
    int room = text_box->limit - utf8_length(edited) - utf8_length(text_box->label + to);
    while (*text != '\0' && room > 0) {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        if (utf8_is_printable(character) && character != UTF8_REPLACEMENT) {
            text_append(edited, EDITOR_TEXT_SIZE, "%.*s", (int)(text - start), start);
            room--;
        }
    }
    move_caret(ui, strlen(edited));
    text_append(edited, EDITOR_TEXT_SIZE, "%s", text_box->label + to);
    ui_press(ui, text_box, (Activation){.by_keyboard = true, .text = edited});
}

void editor_insert(Ui *ui, const Widget *text_box, const char *text)
{
    ui->editing.composition[0] = '\0';
    replace(ui, text_box, caret_in(ui, text_box), caret_in(ui, text_box), text);
}

bool editor_key(Ui *ui, const Widget *text_box, Key key)
{
    if (ui->editing.composition[0] != '\0') {
        return true; /* The input method is using the keys. */
    }
    if (text_box->is_finder && (key == KEY_LEFT || key == KEY_RIGHT)) {
        return false;
    }
    const char *text = text_box->label;
    const size_t caret = caret_in(ui, text_box);
    switch (key & ~KEY_SHIFT) {
    case KEY_LEFT:
        move_caret(ui, ui->editing.is_all_selected ? 0 : grapheme_before(text, caret));
        return true;
    case KEY_RIGHT:
        move_caret(ui, grapheme_after(text, caret));
        return true;
    case KEY_HOME:
        move_caret(ui, 0);
        return true;
    case KEY_END:
        move_caret(ui, strlen(text));
        return true;
    case KEY_BACKSPACE:
        replace(ui, text_box, grapheme_before(text, caret), caret, "");
        return true;
    case KEY_DELETE:
        replace(ui, text_box, caret, grapheme_after(text, caret), "");
        return true;
    case KEY_CTRL | 'a':
        editor_begin(ui, text_box);
        return true;
    default:
        return key_is_printable(key); /* It arrives again as text. */
    }
}

static float width_of(const Ui *ui, const Widget *text_box, const char *text, size_t length)
{
    return ui->ruler->width(ui->ruler->context, type_font(text_box->style.type), text, length);
}

void editor_click(Ui *ui, const Widget *text_box, int x)
{
    const char *text = text_box->label;
    const float along = (float)x - editor_layout(ui, text_box).text_x;
    size_t caret = 0;
    while (text[caret] != '\0' &&
           width_of(ui, text_box, text, caret) +
                   width_of(ui, text_box, text, grapheme_after(text, caret)) <
               2 * along) {
        caret = grapheme_after(text, caret);
    }
    move_caret(ui, caret);
}

EditorLayout editor_layout(const Ui *ui, const Widget *text_box)
{
    const Box inside = box_inset(text_box->box, EDITOR_PADDING, 0);
    const char *composition = ui->editing.composition;
    EditorLayout layout = {.caret = caret_in(ui, text_box)};
    layout.composition_width = width_of(ui, text_box, composition, strlen(composition));
    const float before = width_of(ui, text_box, text_box->label, layout.caret);
    layout.text_x = (float)inside.x - fmaxf(0, before + layout.composition_width - (float)inside.w);
    layout.caret_x = layout.text_x + before;
    return layout;
}
