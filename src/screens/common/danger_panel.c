#include "screens/common/danger_panel.h"

#include "screens/common/card.h"
#include "screens/common/phrases.h"
#include "screens/common/spectator.h"

enum {
    BUTTON_HEIGHT = 30,
    BUTTON_RISE = 20,
    LOG_TAB_ROOM = 98,
    NEXT_TAB_WIDTH = 102,
    LEGEND_DROP = 6,
    LINE = 17,
    PADDING = 4,
    GAP = 4,
    ENTRY_GAP = 8,
};

static const struct {
    uint8_t bit;
    const char *icon;
    const char *name;
} ENTRIES[] = {
    {DANGER_MOVE, "danger-move", "Moves"},
    {DANGER_STRIKE, "danger-strike", "Strikes"},
    {DANGER_SHOT, "danger-shot", "Shoots"},
    {DANGER_MAGIC, "danger-magic", "Spell or power"},
};

static const char *legend_title(const View *view, Ui *ui, const DangerChart *chart)
{
    const Warnings *warnings = &view->warnings;
    const char *nothing = chart->is_whole && chart->bits == 0 ? ": no danger" : "";
    if (!warnings->has_subject) {
        return ui_format(ui, SPAN_BOLD "All foes" SPAN_END ", on their next turns%s", nothing);
    }
    const bool is_soon = creature_will_act(&view->battle.creatures[warnings->subject]);
    return ui_format(ui, "%s, %s%s", phrase_name(&view->battle, warnings->subject).text,
                     is_soon ? "this round" : "next round", nothing);
}

static int entry_width(const Ui *ui, int entry)
{
    return LINE + GAP + ui_text_width(ui, TYPE_TEXT_12, ENTRIES[entry].name);
}

void danger_panel_describe_legend(const View *view, Ui *ui, Box box)
{
    const DangerChart *chart = warnings_chart(&view->warnings);
    if (chart == NULL) {
        return;
    }
    ui_add(ui, WIDGET_NOTE, box)->is_ghost = true;
    Box rest = box_inset(box, 2 * GAP, PADDING);
    card_label(ui, box_cut_top(&rest, LINE, 0), STYLE(TEXT_12, PLAIN, LEFT),
               legend_title(view, ui, chart));
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        if (chart->bits & ENTRIES[i].bit) {
            Box entry = box_cut_left(&rest, entry_width(ui, i), ENTRY_GAP);
            ui_icon(ui, box_cut_left(&entry, LINE, GAP), ENTRIES[i].icon)->is_ghost = true;
            card_label(ui, entry, STYLE(TEXT_12, PLAIN, LEFT), ENTRIES[i].name);
        }
    }
}

void danger_panel_describe_button(const View *view, Ui *ui, Box box, int action)
{
    Widget *button = ui_button(ui, box, "Danger", 'd', action);
    button->is_selected = view->warnings.shows_all;
    button->tooltip = "Shows where all the foes could move, strike, shoot and cast on their next "
                      "turns, if nobody else moved. Point at a foe to see its own.";
}

void danger_panel_describe(const View *view, Ui *ui, Box log, int action)
{
    danger_panel_describe_legend(
        view, ui, (Box){log.x + GAP, log.y + LEGEND_DROP, log.w - 2 * GAP, DANGER_LEGEND_HEIGHT});
    danger_panel_describe_button(view, ui,
                                 (Box){log.x + log.w - LOG_TAB_ROOM - DANGER_BUTTON_WIDTH,
                                       log.y - BUTTON_RISE, DANGER_BUTTON_WIDTH, BUTTON_HEIGHT},
                                 action);
}

Box danger_panel_next_tab(Box log)
{
    return (Box){log.x + log.w - LOG_TAB_ROOM - DANGER_BUTTON_WIDTH - NEXT_TAB_WIDTH - GAP,
                 log.y - BUTTON_RISE, NEXT_TAB_WIDTH, BUTTON_HEIGHT};
}

/* The side that a person plays; of two people, the one whose turn it is or last was. */
static Side watching_side(const View *view)
{
    const Side side =
        view->actor != NONE ? view->battle.creatures[view->actor].side : view->warnings.side;
    if (view->replay->facts.sides[side].player == PLAYER_PERSON) {
        return side;
    }
    return view->replay->facts.sides[side_other(side)].player == PLAYER_PERSON ? side_other(side)
                                                                               : SIDE_FIRST;
}

static CreatureId hovered_face(const View *view, const Game *game)
{
    const Widget *hovered = screen_hovered(game);
    const bool is_face = hovered != NULL && hovered->action == SPECTATOR_FIND &&
                         hovered->argument < view->battle.creature_count;
    return (CreatureId)(is_face ? hovered->argument : NONE);
}

bool danger_panel_tick(View *view, const Game *game, int limit)
{
    view->warnings.side = watching_side(view);
    return warnings_tick(&view->warnings,
                         (Sighting){&view->battle, view->shown, view_has_reached(view, limit),
                                    view_pointed_creature(view), hovered_face(view, game)});
}
