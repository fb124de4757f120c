/* The note that teaches a control on each of a person's first turns. */
#include "game/combat/bout.h"

#include "game/bindings.h"

enum {
    WIDTH = 330,
    CAPTION = 20,
    DROP = 44,
};

void bout_count_turn(Bout *bout)
{
    const Battle *battle = bout_battle(bout);
    const Planner *last = &bout->planner;
    bout->turns_given +=
        battle->round > 0 && (battle->active != last->who || battle->round != last->battle.round);
}

void bout_count_past_turns(Bout *bout)
{
    const Replay *replay = bout->view.replay;
    Battle battle;
    replay_seek(replay, 0, &battle);
    CreatureId who = NONE;
    int round = 0;
    for (int i = 0, at = 0; i < replay->command_count; i++) {
        if (battle.round > 0 && bout_is_commanded(bout, battle.active) &&
            !battle_needs_computer(&battle)) {
            bout->turns_given += battle.active != who || battle.round != round;
            who = battle.active;
            round = battle.round;
        }
        for (; at < replay->commands[i].end; at++) {
            battle_apply(&battle, &replay->events[at]);
        }
    }
    /* A turn that is half over will be counted when the person is asked to go on with it. */
    bout->turns_given -= who != NONE && battle.active == who && battle.round == round;
}

static bool hides_cursor(const View *view, Box box)
{
    const Body square = body_of_square(spot_square(view->cursor.spot));
    return view->cursor.kind != CURSOR_HIDDEN &&
           box_overlaps(box, camera_box_of(&view->camera, square));
}

void bout_describe_hint(const Bout *bout, const Settings *settings, Ui *ui, Box corner)
{
    const Hints *hints = bout->patron.hints;
    if (hints == NULL || bout->turns_given == 0 || bout->turns_given > hints->count ||
        bout->is_all_automatic) {
        return;
    }
    char text[HINT_SIZE * sizeof(KeyName)];
    bindings_name_keys(settings, hints->lines[bout->turns_given - 1], text, sizeof text);
    const int height = ui_text_height(ui, TYPE_TEXT_14, text, WIDTH - 2 * PANEL_PADDING);
    Box box = {ui_bounds(ui).w - corner.x - corner.w, corner.y + corner.h + DROP, WIDTH,
               CAPTION + height + 2 * PANEL_GAP};
    if (hides_cursor(&bout->view, box)) {
        box.x = corner.x + corner.w - WIDTH;
    }
    Widget *note = ui_add(ui, WIDGET_NOTE, box);
    note->style.tone = TONE_PARTY;
    note->is_ghost = true;
    Box rest = box_inset(box, PANEL_PADDING, PANEL_GAP);
    ui_label(ui, box_cut_top(&rest, CAPTION, 0), STYLE(CAPITALS_12, PARTY, LEFT), "Hint %d of %d",
             bout->turns_given, hints->count);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, PLAIN, LEFT), text);
}
