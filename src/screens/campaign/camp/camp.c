#include "screens/campaign/camp/camp.h"

#include "campaign/stacks.h"
#include "campaign/study.h"
#include "party/gear.h"

ListView camp_list(const Camp *camp, Ui *ui, Box box, int row_count)
{
    return ui_list(ui, box,
                   (ListSpec){.id = camp->page * (SHELF_COUNT + 1) + (int)camp->shelf,
                              .row_count = row_count,
                              .row_height = CAMP_ROW_HEIGHT,
                              .shown_row = camp->row});
}

bool camp_suits(const Campaign *campaign, int hero, Find find)
{
    if (find.book != NULL) {
        return study_can_read(campaign, hero, find.book, NULL);
    }
    return find.is_unidentified || gear_allows(&campaign->party.heroes[hero], find.gear.item, NULL);
}

int camp_wares(const Camp *camp, Wares *wares)
{
    shop_list(camp_campaign(camp), camp->shelf, wares);
    const int stocked = wares->count;
    wares->count = 0;
    for (int i = 0; i < stocked; i++) {
        if (camp->shows_all_wares || camp_suits(camp_campaign(camp), camp->hero, wares->list[i])) {
            wares->list[wares->count++] = wares->list[i];
        }
    }
    return stocked - wares->count;
}

int camp_chosen_in_stash(const Camp *camp)
{
    Stacks stacks;
    stacks_of(camp_campaign(camp), &stacks);
    return stacks.tops[camp->row];
}

bool camp_chosen_ware(const Camp *camp, Find *find)
{
    Wares wares;
    camp_wares(camp, &wares);
    const bool has_any = wares.count > 0;
    *find = has_any ? wares.list[camp->row] : (Find){0};
    wares_free(&wares);
    return has_any;
}
