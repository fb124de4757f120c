/* The note that teaches a control on each of a person's first turns. */
#include "screens/battle/battle_state.h"

#include "game/bindings.h"
#include "screens/common/markers.h"

#include <limits.h>

enum {
    WIDTH = 330,
    CAPTION = 20,
    MARGIN = 10,
    PLACES_DOWN = 9,
    PLACES_ACROSS = 8,

    /* How bad it is to touch each, where to hide a note's worth of foes counts 1. */
    FRIEND_WEIGHT = 2,
    ACTOR_WEIGHT = 8,
    CURSOR_WEIGHT = 32,
};

void battle_screen_count_turn(BattleScreen *screen)
{
    const Battle *battle = battle_screen_battle(screen);
    const Previewer *last = &screen->previewer;
    screen->turns_given +=
        battle->round > 0 && (battle->active != last->who || battle->round != last->battle.round);
}

void battle_screen_count_past_turns(BattleScreen *screen)
{
    const Replay *replay = screen->view.replay;
    Battle battle;
    replay_seek(replay, 0, &battle);
    CreatureId who = NONE;
    int round = 0;
    for (int i = 0, at = 0; i < replay->command_count; i++) {
        if (battle.round > 0 && battle_screen_is_commanded(screen, battle.active) &&
            !battle_needs_computer(&battle)) {
            screen->turns_given += battle.active != who || battle.round != round;
            who = battle.active;
            round = battle.round;
        }
        for (; at < replay->commands[i].end; at++) {
            battle_apply(&battle, &replay->events[at]);
        }
    }
    /* A turn that is half over will be counted when the person is asked to go on with it. */
    screen->turns_given -= who != NONE && battle.active == who && battle.round == round;
}

/* It goes by where the camera is heading and where the creatures were at the last order, so that
 * the note does not hop about while either moves. */
static int hiding_cost(const BattleScreen *screen, Box place)
{
    const View *view = &screen->view;
    const Previewer *previewer = &screen->previewer;
    Camera camera = view->camera;
    camera_cut(&camera);
    const Body pointed = body_of_square(spot_square(view->cursor.spot));
    const bool hides_cursor =
        view->cursor.kind != CURSOR_HIDDEN && box_overlaps(place, camera_box_of(&camera, pointed));
    const int area = place.w * place.h;
    int cost = hides_cursor ? CURSOR_WEIGHT * area : 0;
    for (int who = 0; who < previewer->battle.creature_count; who++) {
        const Creature *creature = &previewer->battle.creatures[who];
        const int hidden = box_shared_area(place, camera_figure_box(&camera, creature->body));
        if (creature->side != previewer_creature(previewer)->side) {
            cost += creature_stands(creature) ? hidden : 0;
        } else if (hidden > 0 && (creature_stands(creature) || creature_lies_on_field(creature))) {
            cost += (who == previewer->who ? ACTOR_WEIGHT : FRIEND_WEIGHT) * area;
        }
    }
    return cost;
}

/* Of the places that hide least, the nearest to the left or right edge, and then the highest. */
static Box find_place(const BattleScreen *screen, int height)
{
    const Camera *camera = &screen->view.camera;
    const int margin = camera->lead == LEAD_FIGHT ? MARGIN : MARKER_PLACE;
    const Box room = box_inset(camera->clear, margin, margin);
    Box best = {room.x, room.y, WIDTH, height};
    int least = INT_MAX;
    for (int i = 0; i < PLACES_ACROSS * PLACES_DOWN && least > 0; i++) {
        const int inward = i / (2 * PLACES_DOWN);
        const int column = i % 2 == 0 ? inward : PLACES_ACROSS - 1 - inward;
        const int row = i / 2 % PLACES_DOWN;
        const Box place = {room.x + column * (room.w - WIDTH) / (PLACES_ACROSS - 1),
                           room.y + row * (room.h - height) / (PLACES_DOWN - 1), WIDTH, height};
        const int cost = hiding_cost(screen, place);
        if (cost < least) {
            best = place;
            least = cost;
        }
    }
    return best;
}

void battle_screen_describe_hint(const BattleScreen *screen, const Settings *settings, Ui *ui)
{
    const Hints *hints = screen->patron.hints;
    if (hints == NULL || screen->turns_given == 0 || screen->turns_given > hints->count ||
        screen->is_all_automatic || view_is_speaking(&screen->view) ||
        screen->advice_state == ADVICE_SHOWN || screen->view.actor != screen->previewer.who) {
        return;
    }
    char text[HINT_SIZE * sizeof(KeyName)];
    bindings_name_keys(settings, hints->lines[screen->turns_given - 1], text, sizeof text);
    const int height = ui_text_height(ui, TYPE_TEXT_14, text, WIDTH - 2 * PANEL_PADDING);
    const Box box = find_place(screen, CAPTION + height + 2 * PANEL_GAP);
    Widget *note = ui_add(ui, WIDGET_NOTE, box);
    note->style.tone = TONE_PARTY;
    note->is_ghost = true;
    Box rest = box_inset(box, PANEL_PADDING, PANEL_GAP);
    ui_label(ui, box_cut_top(&rest, CAPTION, 0), STYLE(CAPITALS_12, PARTY, LEFT), "Hint %d of %d",
             screen->turns_given, hints->count);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, PLAIN, LEFT), text);
}
