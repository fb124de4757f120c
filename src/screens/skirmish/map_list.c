#include "screens/skirmish/map_list.h"

#include "screens/common/panels.h"

enum {
    ROW_HEIGHT = 30,
    SIZE_WIDTH = 56,
    ICON_SIZE = 20,
    LIST_ID = 2, /* after those of the sides */
};

static void describe_map(Ui *ui, Box box, const Map *map, int index, MapListActions actions)
{
    Widget *row = ui_choice(ui, WIDGET_ROW, box, actions.choose, index, index == actions.chosen);
    row->name = map->name;
    row->focus_action = actions.choose;
    box = box_inset(box, PANEL_SPACING, 0);
    ui_label(ui, box_cut_right(&box, SIZE_WIDTH, 0), STYLE(TEXT_12, MUTED, RIGHT), "%d × %d",
             map->width, map->height);
    const Box mark = box_cut_right(&box, ICON_SIZE, 0);
    if (map->traps.count > 0) {
        ui_icon(ui, box_centred(mark, ICON_SIZE, ICON_SIZE), "trap");
    }
    ui_label(ui, box, STYLE(BOLD_14, PLAIN, LEFT), "%s", map->name)->may_cut = true;
}

void map_list_describe(Ui *ui, Box box, const Catalogue *catalogue, MapListActions actions)
{
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    panel_title(ui, &rest, "Maps", "Jaws mean hidden traps");
    const Box done = box_cut_bottom(&rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING);
    const ListView list = ui_list(ui, rest,
                                  (ListSpec){.id = LIST_ID,
                                             .row_count = catalogue->map_count,
                                             .row_height = ROW_HEIGHT,
                                             .shown_row = actions.chosen});
    for (int i = list.first; i < list.end; i++) {
        describe_map(ui, list_row_box(&list, i), &catalogue->maps[i], i, actions);
    }
    ui_button(ui, done, "Done", KEY_ESCAPE, actions.close);
}
