/* The finished hero's sheet. */
#include "screens/parties/steps.h"

#include "screens/parties/sheet_view.h"

static void describe(const Draft *draft, Ui *ui, Box box)
{
    sheet_view_describe(ui, box, draft_view(draft, draft_hero(draft)), NULL);
}

static void randomise(Draft *draft, Game *game)
{
    Hero hero;
    Error error;
    const bool is_sound =
        draft_make_hero(draft, &hero, &error) && draft_pick_class(draft, &hero, &error);
    draft_adopt(draft, game, is_sound, &hero, &error);
}

const StepType review_step = {.name = "Review",
                              .describe = describe,
                              .randomise = randomise,
                              .randomise_help = "A wholly new hero in this place."};
