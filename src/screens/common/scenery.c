#include "screens/common/scenery.h"

#include "campaign/story.h"

enum {
    /* The shape of a campaign's map. */
    MAP_WIDTH = 900,
    MAP_HEIGHT = 630,
    MAP_FRAME = 8,
};

static const char PLAIN_CAMP[] = "camp";
static const char PLAIN_MAP[] = "plain-map";

static const char *among_backdrops(Ui *ui, const char *name)
{
    return ui_format(ui, "backdrops/%s", name);
}

static bool mods_bring(const Catalogue *catalogue, const char *picture)
{
    return mods_picture(&catalogue->mods, picture) != NULL;
}

void scenery_stage(Ui *ui, Box box, const char *backdrop)
{
    ui_add(ui, WIDGET_STAGE, box)->picture =
        backdrop[0] != '\0' ? among_backdrops(ui, backdrop) : NULL;
}

/* A mod that has drawn a place need not draw it again by night. */
void scenery_camp(Ui *ui, Box box, const Catalogue *catalogue, const char *backdrop)
{
    if (backdrop[0] == '\0') {
        ui_picture(ui, box, PLAIN_CAMP);
        return;
    }
    const char *by_day = among_backdrops(ui, backdrop);
    ui_picture(ui, box, ui_format(ui, "%s-camp", by_day))->stand_in =
        mods_bring(catalogue, by_day) ? by_day : PLAIN_CAMP;
}

/* The game's own are in assets/art itself, where a mod's picture would be taken for a monster. */
static const char *whole_picture(Ui *ui, const Catalogue *catalogue, const char *name)
{
    const char *own = among_backdrops(ui, name);
    return mods_bring(catalogue, own) ? own : name;
}

static Box map_within(Box box)
{
    const int width = int_min(box.w, box.h * MAP_WIDTH / MAP_HEIGHT);
    return box_centred(box, width, width * MAP_HEIGHT / MAP_WIDTH);
}

Box scenery_map(Ui *ui, Box box, const Catalogue *catalogue, const CampaignRow *campaign)
{
    const Box map = map_within(box);
    const char *name = campaign->picture[0] != '\0' ? campaign->picture : PLAIN_MAP;
    ui_picture(ui, map, whole_picture(ui, catalogue, name))->stand_in = PLAIN_MAP;
    return map;
}

void scenery_framed_map(Ui *ui, Box box, const Catalogue *catalogue, const CampaignRow *campaign)
{
    const Box map = map_within(box_inset(box, MAP_FRAME, MAP_FRAME));
    ui_add(ui, WIDGET_PARCHMENT, box_inset(map, -MAP_FRAME, -MAP_FRAME));
    scenery_map(ui, map, catalogue, campaign);
}

/* The campaign's own picture is for those who come to its last chapter, and to no other place. */
void scenery_ending(Ui *ui, Box box, const Campaign *campaign)
{
    const CampaignRow *row = campaign->row;
    const StoryEnding ending = story_ending(campaign);
    if (ending.scene != NULL && ending.scene->backdrop[0] != '\0') {
        scenery_stage(ui, box, ending.scene->backdrop);
    } else if (row->ending[0] == '\0' || ending.chapter != &row->chapters[row->chapter_count - 1]) {
        scenery_stage(ui, box, ending.chapter->backdrop);
    } else {
        ui_picture(ui, box, whole_picture(ui, campaign->catalogue, row->ending))->stand_in =
            among_backdrops(ui, row->ending);
    }
}
