#include "game/sound.h"

#include "game/stack.h"

void sound_play(Game *game, Sound sound)
{
    sound_cue(game, (SoundCue){.sound = sound});
}

void sound_cue(Game *game, SoundCue cue)
{
    SoundQueue *queue = &game->sounds;
    for (int i = 0; i < queue->count; i++) {
        if (queue->cues[i].sound == cue.sound) {
            return;
        }
    }
    if (cue.sound != SOUND_NONE) {
        queue->cues[queue->count++] = cue;
    }
}

SoundQueue sound_take_cues(Game *game)
{
    const SoundQueue taken = game->sounds;
    game->sounds.count = 0;
    return taken;
}
