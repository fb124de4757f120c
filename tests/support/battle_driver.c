#include "support/battle_driver.h"

#include "screens/battle/battle_screen.h"
#include "support/heroes.h"
#include "support/process.h"
#include "support/recording.h"

enum {
    SEED = 7,
    PATIENCE = 100000, /* ticks */
    TURNS_MAX = 100,
};

BattleScreen *driver_battle_screen(const Game *game)
{
    assert_screen(game, "battle");
    return screen_top_state(game);
}

Game *driver_open_battle(const char *save_folder, Matchup matchup)
{
    Game *game = driver_start(save_folder);
    matchup.terms.has_morale = false;
    battle_screen_open(game, &matchup, SEED, (ReplayFacts){0});
    preferences_set_tempo(game, TEMPO_INSTANT);
    driver_await(game);
    return game;
}

Game *driver_battle(const char *save_folder, const char *first, const char *second)
{
    return driver_open_battle(save_folder, test_matchup(first, second, "open"));
}

Game *driver_caster_battle(const char *save_folder, const Spell *spell, const char *second)
{
    const int level = 12;
    Matchup matchup = test_matchup("party", second, "open");
    Party *party = &matchup.armies[SIDE_FIRST].party;
    party->count = 1;
    party->heroes[0] = test_hero("wizard", level);
    party->heroes[0].spells = (Spellbook){.is_own = true, .count = 1, .spells = {spell}};
    return driver_open_battle(save_folder, matchup);
}

void driver_await(Game *game)
{
    for (int i = 0, polls = 0; i < PATIENCE; i++) {
        game_tick(game);
        if (strcmp(screen_top_type(game)->name, "battle") != 0) {
            return;
        }
        const BattleScreen *screen = driver_battle_screen(game);
        const Camera *camera = &screen->view.camera;
        if (screen->is_waiting && screen->advice_state != ADVICE_AWAITED &&
            spot_distance(camera->previous, camera->goal) == 0) {
            return;
        }
        while (errand_is_running(screen->pondering.errand)) {
            poll_rest(&polls);
        }
    }
    fail_msg("the battle never came to rest");
}

Flare driver_await_stream(Game *game, const char *look)
{
    preferences_set_tempo(game, TEMPO_USUAL);
    driver_key(game, 'a');
    for (int tick = 0; tick < PATIENCE; tick++) {
        game_tick(game);
        const View *view = &driver_battle_screen(game)->view;
        for (int i = int_min(view->animation.flare_count, FLARES_MAX) - 1; i >= 0; i--) {
            const Flare *flare = &view->animation.flares[i];
            if (flare->kind <= FLARE_JET && flare->kind != FLARE_DUST && flare->look != NULL &&
                flare->began <= view->clock && strcmp(flare->look, look) == 0) {
                return *flare;
            }
        }
    }
    fail_msg("nobody used %s", look);
    return (Flare){0};
}

void driver_pass_to(Game *game, CreatureId who)
{
    for (int i = 0;
         i < TURNS_MAX && battle_screen_battle(driver_battle_screen(game))->active != who; i++) {
        driver_key(game, KEY_SPACE);
        driver_await(game);
    }
    assert_int_equal(battle_screen_battle(driver_battle_screen(game))->active, who);
}

CreatureId driver_creature(const Game *game, const char *name)
{
    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    for (int who = 0; who < battle->creature_count; who++) {
        if (strcmp(battle->creatures[who].profile->name, name) == 0) {
            return (CreatureId)who;
        }
    }
    fail_msg("nobody is called %s", name);
    return NONE;
}

Point driver_reveal(Game *game, Spot spot)
{
    const Camera *camera = &driver_battle_screen(game)->view.camera;
    const Point point = camera_point_of(camera, spot);
    const Point middle = box_centre(camera->clear);
    if (!box_has(camera->clear, point)) {
        driver_drag(game, middle, (Point){2 * middle.x - point.x, 2 * middle.y - point.y});
    }
    return camera_point_of(camera, spot);
}

void driver_click_square(Game *game, Square square)
{
    driver_click_at(game, driver_reveal(game, spot_of_square(square)), MOUSE_LEFT);
    driver_await(game);
}

int driver_count(const Game *game, EventKind kind)
{
    const Replay *replay = driver_battle_screen(game)->view.replay;
    int count = 0;
    for (int i = 0; i < replay->event_count; i++) {
        count += replay->events[i].kind == kind;
    }
    return count;
}
