#include "screens/common/tableau.h"

#include "screens/common/panels.h"
#include "screens/common/scenery.h"

enum {
    /* The size of the pictures, in whose units the places are given. */
    PICTURE_WIDTH = 1280,
    PICTURE_HEIGHT = 720,
    FIGURE_SIZE = 176,
};

typedef struct {
    struct {
        int hero;
        Point foot;
        bool faces_left;
    } places[PARTY_MAX]; /* from the back to the front */
} Tableau;

static void describe(const Tableau *tableau, Ui *ui, Box subject, const Campaign *campaign)
{
    const int height = int_max(subject.h, subject.w * PICTURE_HEIGHT / PICTURE_WIDTH);
    const Box picture = box_centred(subject, height * PICTURE_WIDTH / PICTURE_HEIGHT, height);
    const int size = FIGURE_SIZE * height / PICTURE_HEIGHT;
    for (int i = 0; i < PARTY_MAX; i++) {
        const int hero = tableau->places[i].hero;
        const Point foot = tableau->places[i].foot;
        const Box place = {picture.x + foot.x * height / PICTURE_HEIGHT - size / 2,
                           picture.y + foot.y * height / PICTURE_HEIGHT - size, size, size};
        if (hero < campaign->party.count && campaign_stands(campaign, hero)) {
            Widget *figure =
                panel_figure(ui, box_keep_inside(place, subject), &campaign->party.heroes[hero]);
            figure->is_marked = false;
            figure->is_foe = tableau->places[i].faces_left;
        }
    }
}

void tableau_campfire(Ui *ui, Box subject, const Campaign *campaign, const Chapter *chapter)
{
    static const Tableau CAMPFIRE = {
        .places = {{4, {545, 486}, false},
                   {5, {740, 486}, true},
                   {2, {295, 570}, false},
                   {3, {990, 570}, true},
                   {0, {440, 660}, false},
                   {1, {840, 660}, true}},
    };
    scenery_camp(ui, subject, campaign->catalogue, chapter->backdrop);
    describe(&CAMPFIRE, ui, subject, campaign);
}

void tableau_homecoming(Ui *ui, Box subject, const Campaign *campaign)
{
    static const Tableau HOMECOMING = {
        .places = {{0, {880, 640}, false},
                   {1, {765, 660}, false},
                   {2, {650, 672}, false},
                   {3, {535, 680}, false},
                   {4, {420, 688}, false},
                   {5, {305, 696}, false}},
    };
    scenery_ending(ui, subject, campaign);
    describe(&HOMECOMING, ui, subject, campaign);
}
