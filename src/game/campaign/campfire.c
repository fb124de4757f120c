#include "game/campaign/campfire.h"

#include "game/parties/panels.h"

enum {
    /* The size of camp.svg. */
    PICTURE_WIDTH = 1280,
    PICTURE_HEIGHT = 720,
    FIGURE_SIZE = 176,
};

/* In camp.svg's units, from the back to the front. Those on the right face the fire. */
static const struct {
    int hero;
    Point foot;
    bool faces_left;
} PLACES[PARTY_MAX] = {
    {4, {520, 492}, false}, {5, {765, 492}, true},  {2, {370, 548}, false},
    {3, {915, 548}, true},  {0, {490, 650}, false}, {1, {795, 650}, true},
};

void campfire_describe(Ui *ui, Box scene, const Campaign *campaign)
{
    ui_picture(ui, scene, "camp");
    const int height = int_max(scene.h, scene.w * PICTURE_HEIGHT / PICTURE_WIDTH);
    const Box picture = box_centred(scene, height * PICTURE_WIDTH / PICTURE_HEIGHT, height);
    const int size = FIGURE_SIZE * height / PICTURE_HEIGHT;
    for (int i = 0; i < PARTY_MAX; i++) {
        const int hero = PLACES[i].hero;
        const Box place = {picture.x + PLACES[i].foot.x * height / PICTURE_HEIGHT - size / 2,
                           picture.y + PLACES[i].foot.y * height / PICTURE_HEIGHT - size, size,
                           size};
        if (hero < campaign->party.count && campaign_stands(campaign, hero)) {
            Widget *figure =
                panel_figure(ui, box_keep_inside(place, scene), &campaign->party.heroes[hero]);
            figure->is_marked = false;
            figure->is_foe = PLACES[i].faces_left;
        }
    }
}
