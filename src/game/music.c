#include "game/music.h"

#include "game/stack.h"

const char *music_name(Music music)
{
    static const char *const NAMES[MUSIC_COUNT] = {
        [MUSIC_NONE] = "",
        [MUSIC_TITLE] = "title",
        [MUSIC_ROAD] = "road",
        [MUSIC_CAMP] = "camp",
        [MUSIC_BATTLE_MARCH] = "battle-1",
        [MUSIC_BATTLE_STEALTH] = "battle-2",
        [MUSIC_BATTLE_BEASTS] = "battle-3",
        [MUSIC_BOSS] = "boss",
        [MUSIC_ENDING] = "ending",
    };
    return NAMES[music];
}

void music_play(Game *game, Music music)
{
    stack_top(game)->music = music;
}

Music music_wanted(const Game *game)
{
    return stack_top(game)->music;
}

Music music_for_battle(const Replay *replay)
{
    const Setup *setup = replay->setup;
    int foes = 0;
    int large_foes = 0;
    for (int who = 0; who < setup->entrant_count; who++) {
        const Entrant *entrant = &setup->entrants[who];
        if (entrant->side != SIDE_SECOND || (entrant->is_absent && !entrant->is_leader)) {
            continue;
        }
        if (entrant->is_leader) {
            return MUSIC_BOSS;
        }
        foes++;
        large_foes += setup->profiles[entrant->profile].is_large;
    }
    if (2 * large_foes > foes) {
        return MUSIC_BATTLE_BEASTS;
    }
    /* The seed that it began with, since taking over changes the Replay's own. */
    const uint64_t seed = replay->command_count > 0 ? replay->commands[0].seed : replay->seed;
    return seed % 2 == 0 ? MUSIC_BATTLE_MARCH : MUSIC_BATTLE_STEALTH;
}
