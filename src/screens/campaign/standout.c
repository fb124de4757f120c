#include "screens/campaign/standout.h"

#include "screens/common/campaign_panels.h"
#include "screens/common/scenery.h"

enum {
    PLATE_WIDTH = 180,
    CAPTION_HEIGHT = 18,
    NAME_HEIGHT = 28,
    DEED_HEIGHT = 19,
    FIGURE_HEIGHT_MAX = 260,
};

bool standout_find(const Replay *replay, const Tally tallies[static CREATURES_MAX], Side side,
                   Standout *standout)
{
    Battle opening;
    replay_seek(replay, 0, &opening);
    int most = 0;
    for (int who = 0; who < opening.creature_count; who++) {
        const Creature *creature = &opening.creatures[who];
        const int merit = tallies[who].dealt + tallies[who].healed;
        if (creature->side == side && merit > most) {
            most = merit;
            *standout = (Standout){.name = setup_name(replay->setup, (CreatureId)who),
                                   .figure = profile_figure(creature->profile, creature->set),
                                   .tally = tallies[who],
                                   .is_foe = side == SIDE_SECOND};
        }
    }
    return most > 0;
}

static void describe_plate(const Standout *standout, Ui *ui, Box room)
{
    const struct {
        const char *verb;
        int amount;
    } deeds[] = {{"Felled", standout->tally.felled},
                 {"Dealt", standout->tally.dealt},
                 {"Healed", standout->tally.healed}};
    int height = 2 * PANEL_SPACING + CAPTION_HEIGHT + NAME_HEIGHT;
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        height += deeds[i].amount > 0 ? DEED_HEIGHT : 0;
    }
    const Box plate = box_centred(room, room.w, height);
    ui_add(ui, WIDGET_WELL, plate);
    Box rest = box_inset(plate, PANEL_GAP, PANEL_SPACING);
    ui_label(ui, box_cut_top(&rest, CAPTION_HEIGHT, 0),
             standout->is_foe ? STYLE(CAPITALS_12, FOE, LEFT) : STYLE(CAPITALS_12, GOLD, LEFT),
             "%s", standout->is_foe ? "Deadliest foe" : "Best of the day");
    ui_label(ui, box_cut_top(&rest, NAME_HEIGHT, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s",
             standout->name.text)
        ->may_cut = true;
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        if (deeds[i].amount > 0) {
            ui_label(ui, box_cut_top(&rest, DEED_HEIGHT, 0), STYLE(TEXT_14, PLAIN, LEFT),
                     "%s " SPAN_BOLD "%s" SPAN_END, deeds[i].verb,
                     words_amount(ui, deeds[i].amount));
        }
    }
}

void standout_describe(const Standout *standout, Ui *ui, Box box, const char *backdrop)
{
    scenery_stage(ui, box, backdrop);
    Box room = box_inset(box, PANEL_GAP, PANEL_SPACING);
    Box rest = box_cut_bottom(&room, int_min(room.h, FIGURE_HEIGHT_MAX), 0);
    describe_plate(standout, ui, box_cut_right(&rest, PLATE_WIDTH, PANEL_SPACING));
    Widget *figure = ui_figure(ui, rest, &standout->figure);
    figure->is_marked = true;
    figure->is_foe = standout->is_foe;
}
