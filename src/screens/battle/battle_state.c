#include "screens/battle/battle_state.h"

#include "screens/battle/danger_notes.h"

#include <string.h>

Player battle_screen_player(const BattleScreen *screen, CreatureId who)
{
    return screen->view.replay->facts.sides[battle_screen_battle(screen)->creatures[who].side]
        .player;
}

bool battle_screen_is_commanded(const BattleScreen *screen, CreatureId who)
{
    return battle_screen_player(screen, who) == PLAYER_PERSON && !screen->is_all_automatic &&
           !screen->is_automatic[who];
}

bool battle_screen_is_on_auto(const BattleScreen *screen)
{
    return screen->is_all_automatic ||
           memchr(screen->is_automatic, true, sizeof screen->is_automatic) != NULL;
}

const char *battle_screen_retreat_refusal(const BattleScreen *screen)
{
    int persons = 0;
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        persons += screen->view.replay->facts.sides[side].player == PLAYER_PERSON;
    }
    if (persons == 0) {
        return "The computer is playing both sides.";
    }
    return persons == 1 || screen->is_waiting ? NULL : "Wait for one of your own turns.";
}

void battle_screen_preview(BattleScreen *screen)
{
    if (screen->doubt != NULL || screen->advice_state != ADVICE_UNASKED) {
        return;
    }
    previewer_aim(&screen->previewer, &screen->view.cursor);
    previewer_mark(&screen->previewer, &screen->view.overlay);
    preview_danger(&screen->previewer, &screen->view);
}

void battle_screen_stand_down(BattleScreen *screen)
{
    screen->is_waiting = false;
    screen->doubt = NULL;
    battle_screen_dismiss_advice(screen);
    battle_screen_close_bar(screen);
    if (screen->view.cursor.kind == CURSOR_KEYBOARD) {
        screen->view.cursor.kind = CURSOR_HIDDEN;
    }
    memset(&screen->view.overlay, 0, sizeof screen->view.overlay);
    preview_danger(NULL, &screen->view);
}
