/* The pieces as they are decoded, and the jukebox that plays them. */
#include "audio/jukebox.h"
#include "base/file.h"
#include "base/text.h"
#include "store/settings_file.h"
#include "support/test.h"

#include <math.h>
#include <zlib.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
    BLOCK_FRAMES = SAMPLE_RATE / 20,
    FADE_BLOCKS = JUKEBOX_FADE_FRAMES / BLOCK_FRAMES,
    BYTES_MAX = 6000000,
};

static TestPath asset(const char *folder, Music music, const char *suffix)
{
    TestPath path;
    text_format(path.text, sizeof path.text, AZUREFIRE_CHECKOUT "/assets/%s/%s.%s", folder,
                music_name(music), suffix);
    return path;
}

static double decibels(const Frame *frames, int count)
{
    double energy = 0;
    for (const Frame *frame = frames; frame < frames + count; frame++) {
        energy += frame->left * frame->left + frame->right * frame->right;
    }
    return 10 * log10(energy / (2 * count) + 1e-20);
}

/* The sharpest bend of the wave at any of those frames, each of which must have two neighbours. */
static float sharpest(const Frame *frames, int count)
{
    float most = 0;
    for (const Frame *at = frames; at < frames + count; at++) {
        most = fmaxf(most, fabsf(at[-1].left - 2 * at->left + at[1].left));
        most = fmaxf(most, fabsf(at[-1].right - 2 * at->right + at[1].right));
    }
    return most;
}

TEST(each_piece_is_rendered_from_its_score_as_it_stands)
{
    int64_t bytes = 0;
    for (Music music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++) {
        size_t length = 0;
        char *score = file_read(asset("scores", music, "abc").text, MEBIBYTE, &length, NULL);
        assert_non_null(score);
        char stamp[NAME_SIZE];
        text_format(stamp, sizeof stamp, "SCORE=%08lx", crc32(0, (Bytef *)score, (uInt)length));
        free(score);
        OggVorbis_File file;
        assert_int_equal(ov_fopen(asset("music", music, "ogg").text, &file), 0);
        assert_string_equal(ov_comment(&file, 0)->user_comments[0], stamp);
        bytes += ov_raw_total(&file, -1);
        ov_clear(&file);
    }
    assert_true(bytes < BYTES_MAX);
}

static int frames_of(Music music)
{
    OggVorbis_File file;
    assert_int_equal(ov_fopen(asset("music", music, "ogg").text, &file), 0);
    const int count = (int)ov_pcm_total(&file, -1);
    ov_clear(&file);
    return count;
}

static double loudest_block(Sound sound)
{
    static Mixer mixer;
    mixer_set_volume(&mixer, VOLUME_FULL);
    mixer_play(&mixer, (SoundCue){.sound = sound});
    double loudest = -INFINITY;
    while (mixer.voice_count > 0) {
        Frame frames[BLOCK_FRAMES];
        mixer_fill(&mixer, frames, BLOCK_FRAMES);
        loudest = fmax(loudest, decibels(frames, BLOCK_FRAMES));
    }
    return loudest;
}

TEST(each_piece_is_long_level_and_unclipped_and_loops_with_no_click_or_gap)
{
    const double blow = loudest_block(SOUND_SLASH);
    for (Music music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++) {
        const int length = frames_of(music);
        assert_true(length >= 60 * SAMPLE_RATE);
        Frame *frames = malloc((size_t)(length + BLOCK_FRAMES + 1) * sizeof *frames);
        Jukebox *jukebox = jukebox_create();
        assert_true(jukebox_fill(jukebox, (MusicRequest){AZUREFIRE_CHECKOUT, music, VOLUME_FULL},
                                 frames, length + BLOCK_FRAMES + 1));
        jukebox_destroy(jukebox);

        bool is_low = true;
        for (const Frame *frame = frames; frame < frames + length; frame++) {
            is_low = is_low && fabsf(frame->left) < 0.55F && fabsf(frame->right) < 0.55F;
        }
        assert_true(is_low);
        const double level = decibels(frames, length);
        assert_between(level, -28.5, -26);
        assert_true(level < blow - 8);

        const Frame *seam = frames + length;
        const float nearby = fmaxf(sharpest(seam - BLOCK_FRAMES, BLOCK_FRAMES - 1),
                                   sharpest(seam + 1, BLOCK_FRAMES - 1));
        assert_between(sharpest(seam - 1, 2) / nearby, 0, 1.05);
        assert_between(decibels(seam - BLOCK_FRAMES, BLOCK_FRAMES), level - 20, level + 6);
        assert_between(decibels(seam, BLOCK_FRAMES), level - 20, level + 6);
        free(frames);
    }
}

/* Returns the level of the last block. */
static double play(Jukebox *jukebox, Music music, int volume, int blocks)
{
    Frame frames[BLOCK_FRAMES] = {0};
    for (int i = 0; i < blocks; i++) {
        jukebox_fill(jukebox, (MusicRequest){AZUREFIRE_CHECKOUT, music, volume}, frames,
                     BLOCK_FRAMES);
    }
    return decibels(frames, BLOCK_FRAMES);
}

/* The level of that block of a piece that is played by itself. */
static double alone(Music music, int blocks)
{
    Jukebox *jukebox = jukebox_create();
    const double level = play(jukebox, music, VOLUME_FULL, blocks);
    jukebox_destroy(jukebox);
    return level;
}

TEST(one_piece_fades_into_the_next_and_goes_on_when_it_is_wanted_again)
{
    Jukebox *jukebox = jukebox_create();
    play(jukebox, MUSIC_ROAD, VOLUME_FULL, FADE_BLOCKS);
    assert_float_equal(play(jukebox, MUSIC_CAMP, VOLUME_FULL, 1),
                       alone(MUSIC_ROAD, FADE_BLOCKS + 1), 0.5);
    assert_float_equal(play(jukebox, MUSIC_CAMP, VOLUME_FULL, FADE_BLOCKS),
                       alone(MUSIC_CAMP, FADE_BLOCKS + 1), 0.001);
    assert_float_equal(play(jukebox, MUSIC_ROAD, VOLUME_FULL, FADE_BLOCKS + 1),
                       alone(MUSIC_ROAD, 3 * FADE_BLOCKS + 1), 0.001);

    play(jukebox, MUSIC_ROAD, 0, FADE_BLOCKS);
    Frame frame;
    assert_false(
        jukebox_fill(jukebox, (MusicRequest){AZUREFIRE_CHECKOUT, MUSIC_ROAD, 0}, &frame, 1));
    play(jukebox, MUSIC_NONE, VOLUME_FULL, JUKEBOX_MEMORY_FRAMES / BLOCK_FRAMES);
    assert_float_equal(play(jukebox, MUSIC_ROAD, VOLUME_FULL, FADE_BLOCKS),
                       alone(MUSIC_ROAD, FADE_BLOCKS), 0.001);
    jukebox_destroy(jukebox);
}

TEST(a_missing_or_damaged_piece_is_silence)
{
    scratch_file("damaged/assets/music/title.ogg", "OggS, and then nothing of the kind");
    const TestPath root = scratch_path("damaged");
    Jukebox *jukebox = jukebox_create();
    for (Music music = MUSIC_TITLE; music <= MUSIC_ROAD; music++) {
        Frame frame = {1, 1};
        assert_false(
            jukebox_fill(jukebox, (MusicRequest){root.text, music, VOLUME_FULL}, &frame, 1));
        assert_true(frame.left == 0 && frame.right == 0);
    }
    jukebox_destroy(jukebox);
}

TEST(sounds_over_music_stay_under_the_ceiling)
{
    static Mixer mixer;
    mixer_set_volume(&mixer, VOLUME_FULL);
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        mixer_play(&mixer, (SoundCue){.sound = sound});
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        Frame frame = {0.55F, -0.55F};
        mixer_fill_over(&mixer, &frame, 1);
        assert_true(fabsf(frame.left) < 1 && fabsf(frame.right) < 1);
    }
}
