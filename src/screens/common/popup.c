#include "screens/common/popup.h"

enum {
    PADDING = 20,
    CLOSE_WIDTH = 116,
};

Box popup_describe(Ui *ui, int w, int h, const char *title, Box *corner)
{
    const Box box = box_centred(ui_bounds(ui), w, h);
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PADDING, PADDING);
    Box heading = box_cut_top(&rest, POPUP_BUTTON_HEIGHT, POPUP_GAP);
    ui_button(ui, box_cut_right(&heading, CLOSE_WIDTH, POPUP_GAP), "Close", KEY_ESCAPE,
              POPUP_CLOSE);
    if (corner != NULL) {
        *corner = box_cut_right(&heading, heading.w / 2, POPUP_GAP);
    }
    ui_label(ui, heading, STYLE(TITLE_24, GOLD, LEFT), "%s", title)->may_cut = true;
    return rest;
}
