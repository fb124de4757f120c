#include "screens/campaign/camp/camp.h"

ListView camp_list(const Camp *camp, Ui *ui, Box box, int row_count)
{
    return ui_list(ui, box,
                   (ListSpec){.id = camp->page * (SHELF_COUNT + 1) + (int)camp->shelf,
                              .row_count = row_count,
                              .row_height = CAMP_ROW_HEIGHT,
                              .shown_row = camp->row});
}

bool camp_chosen_ware(const Camp *camp, Find *find)
{
    Wares wares;
    shop_list(camp_campaign(camp), camp->shelf, &wares);
    const bool has_any = wares.count > 0;
    *find = has_any ? wares.list[camp->row] : (Find){0};
    wares_free(&wares);
    return has_any;
}
