#include "screens/campaign/telling.h"

#include "campaign/story.h"
#include "party/muster.h"
#include "screens/common/panels.h"
#include "view/looks.h"

enum {
    TELLING_LIST = 90 /* above those of any screen that holds it */
};

Saying telling_of_scene(const Campaign *campaign, const SceneRow *scene)
{
    const int hero = story_speaker(campaign, scene);
    return (Saying){.name = story_speaker_name(campaign, scene),
                    .figure = hero != NONE ? muster_figure(&campaign->party.heroes[hero])
                                           : speaker_figure(&scene->speaker),
                    .words = scene->text};
}

void telling_describe(Ui *ui, Box box, const Saying *saying)
{
    if (saying_height(ui, saying, box.w) <= box.h) {
        saying_describe(ui, box, saying);
        return;
    }
    ui_scrolling_text(ui, saying_describe_speaker(ui, box, saying), TELLING_LIST,
                      STYLE(TEXT_16, PLAIN, LEFT), saying->words);
    ui_key_help(ui, "Page Up, Page Down", "Read on, where the text is long");
}

void telling_paragraph(Ui *ui, Box *rest, int height_max, const char *text)
{
    const Saying saying = {.name = "", .words = text};
    const int height = int_min(height_max, saying_height(ui, &saying, rest->w));
    telling_describe(ui, box_cut_top(rest, height, PANEL_GAP), &saying);
}
