#include "screens/campaign/campaign_shelf.h"

#include "screens/campaign/telling.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/scenery.h"

enum {
    LIST_WIDTH = 400,
    ROW_HEIGHT = 76,
    THUMBNAIL_WIDTH = 88,
    TILE_HEIGHT = 66,
    TILE_COUNT = 4,
    BLURB_HEIGHT_MAX = 140,
    MAP_SHARE = 55, /* per cent of the width */
};

/* "1 to 5": those for which its battles are made. */
static const char *words_levels(Ui *ui, const CampaignRow *campaign)
{
    int least = INT16_MAX;
    int most = 0;
    for (int i = 0; i < campaign->encounter_count; i++) {
        least = int_min(least, campaign->encounters[i].level);
        most = int_max(most, campaign->encounters[i].level);
    }
    return most == 0       ? "Any"
           : least == most ? words_amount(ui, most)
                           : ui_format(ui, "%d to %d", least, most);
}

static void describe_row(Ui *ui, Box rest, const Catalogue *catalogue, const CampaignRow *campaign)
{
    rest = box_inset(rest, 0, PANEL_SPACING + 1);
    scenery_map(ui, box_cut_left(&rest, THUMBNAIL_WIDTH, PANEL_GAP), catalogue, campaign);
    rest = box_inset(rest, 0, PANEL_SPACING);
    ui_label(ui, box_row(rest, 0, 2, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s", campaign->name)
        ->may_cut = true;
    ui_label(ui, box_row(rest, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "Level %s  ·  %s",
             words_levels(ui, campaign), words_count(ui, campaign->chapter_count, "chapter"))
        ->may_cut = true;
}

static void describe_list(Ui *ui, Box box, const Catalogue *catalogue, const CampaignRow *selected,
                          int action)
{
    ListSpec spec = {.id = 1, .row_height = ROW_HEIGHT};
    const CampaignRow *first = catalogue_offered_campaign(catalogue, NULL);
    for (const CampaignRow *row = first; row != NULL;
         row = catalogue_offered_campaign(catalogue, row)) {
        spec.shown_row = row == selected ? spec.row_count : spec.shown_row;
        spec.row_count++;
    }
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    panel_title(ui, &rest, "Which story?", NULL);
    const ListView list = ui_list(ui, rest, spec);
    const CampaignRow *row = first;
    for (int place = 0; row != NULL && place < list.end;
         place++, row = catalogue_offered_campaign(catalogue, row)) {
        if (place >= list.first) {
            describe_row(ui,
                         panel_row(ui, list_row_box(&list, place), row->name, action,
                                   (int)(row - catalogue->campaigns), row == selected),
                         catalogue, row);
        }
    }
}

void campaign_shelf_describe(Ui *ui, Box page, const Catalogue *catalogue,
                             const CampaignRow *selected, int action)
{
    const Box list = box_cut_left(&page, LIST_WIDTH, PANEL_GAP);
    Box rest = panel_open(ui, WIDGET_PANEL, page);
    ui_label(ui, box_cut_top(&rest, PANEL_NAME_HEIGHT + PANEL_SPACING, 0),
             STYLE(TITLE_32, PLAIN, LEFT), "%s", selected->name)
        ->may_cut = true;
    telling_paragraph(ui, &rest, BLURB_HEIGHT_MAX, selected->blurb);
    const Box tiles = box_cut_bottom(&rest, TILE_HEIGHT, PANEL_GAP);
    const char *const figures[TILE_COUNT][2] = {
        {"Levels", words_levels(ui, selected)},
        {"Chapters", words_amount(ui, selected->chapter_count)},
        {"Battles, on all roads", words_amount(ui, selected->encounter_count)},
        {"Scenes", words_amount(ui, selected->stop_count - selected->encounter_count)},
    };
    for (int i = 0; i < TILE_COUNT; i++) {
        panel_tile(ui, box_column(tiles, i, TILE_COUNT, PANEL_SPACING), figures[i][0],
                   figures[i][1], NULL);
    }
    scenery_stage(ui, rest, selected->chapter_count > 0 ? selected->chapters->backdrop : "");
    const Box room = box_inset(rest, PANEL_GAP * 2, PANEL_GAP * 2);
    scenery_framed_map(ui, box_centred(room, room.w * MAP_SHARE / 100, room.h), catalogue,
                       selected);
    describe_list(ui, list, catalogue, selected, action);
}
