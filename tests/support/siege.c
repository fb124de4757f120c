#include "support/siege.h"

enum {
    PATIENCE = 100000 /* ticks */
};

static const char MAP[] = "name: The Gatehouse\nfirst: 3, 5, east\nsecond: 20, 10, west\n"
                          "######################\n"
                          "#....................#\n"
                          "#....................#\n"
                          "#......I......I......#\n"
                          "#....................#\n"
                          "#....................#\n"
                          "#....................#\n"
                          "#......I......I......#\n"
                          "#....................#\n"
                          "#....................#\n"
                          "#....................#\n"
                          "######################\n";

/* The one foe cannot walk, so that the party has all the time that it needs. */
static const char MONSTERS[] = "id,like,name,move\nsentry,bar-patron,Sentry,0\n";

static const char ENCOUNTERS[] =
    "id,like,name,order,place,map,foes,hints,bonus,bonus_text,bonus_gold\n"
    "siege,the-wet-dog,The Siege,1,\"5, 5\",gatehouse,sentry,none,fact bell,Ring the "
    "bell,250\n";

static const char TRIGGERS[] = SIEGE_TRIGGER_HEADS
    "greeting,siege,start,,Maud,\"Mind the floor. It was paid for.\",\n"
    "trolls,siege,round 2,\"arrive 2 troll at 18 2, 2 thief at 19 6\",troll,We smell you.,"
    "Drums in the deep\n"
    "fire,siege,round 2,cast fireball at 11 8,,,\n"
    "fall,siege,round 3,ground rubble at 9 1 11 2,wizard,The roof!,The roof groans\n"
    "help,siege,enter 8 4 9 5,join 2 centaur at 3 9,,,\n"
    "bell,siege,enter 12 3 12 4,set bell,,,\n";

Game *driver_start_siege(const char *save_folder, const char *triggers)
{
    return driver_start_modded(save_folder,
                               (const char *[]){"maps/gatehouse.txt", MAP, "monsters.csv", MONSTERS,
                                                "encounters.csv", ENCOUNTERS, "triggers.csv",
                                                triggers != NULL ? triggers : TRIGGERS, NULL});
}

static void pass(Game *game, int ticks)
{
    assert_true(ticks < PATIENCE);
    if (driver_battle_screen(game)->is_waiting) {
        driver_key(game, KEY_SPACE);
    } else {
        game_tick(game);
    }
}

void driver_pass_to_round(Game *game, int round)
{
    const BattleScreen *screen = driver_battle_screen(game);
    for (int ticks = 0; !screen->is_waiting || screen->view.battle.round < round; ticks++) {
        pass(game, ticks);
    }
    driver_await(game);
}

void driver_pass_to_speech(Game *game)
{
    const View *view = &driver_battle_screen(game)->view;
    for (int ticks = 0; !view_is_speaking(view) || !speech_can_be_dismissed(&view->speech);
         ticks++) {
        pass(game, ticks);
    }
}
