#include "ui/widget.h"

bool widget_is_surface(const Widget *widget)
{
    return widget->kind <= WIDGET_CARD;
}

bool widget_is_button(const Widget *widget)
{
    return widget->kind >= WIDGET_BUTTON && widget->kind <= WIDGET_TILE;
}

bool widget_is_pressable(const Widget *widget)
{
    return widget->kind != WIDGET_SHORTCUT &&
           (widget->action != ACTION_NONE || widget->inspect_action != ACTION_NONE ||
            widget->focus_action != ACTION_NONE || widget->disabled != NULL);
}

bool widget_is_focusable(const Widget *widget)
{
    if (widget->skips_focus || widget->is_ghost || widget->kind == WIDGET_SHORTCUT) {
        return false;
    }
    return widget_is_pressable(widget) || widget->tooltip != NULL || widget->kind == WIDGET_LIST;
}

const char *widget_name(const Widget *widget)
{
    if (widget->name != NULL) {
        return widget->name;
    }
    return widget->label != NULL ? widget->label : "";
}
