/* Strips of frames of what moves, cut from the game's own screen at its own size. */
#include "sheets/subjects.h"
#include "support/battle_driver.h"

enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
    SPELL_FRAMES = 6,
    SPELL_TICKS = 7, /* between frames */
    SPELL_WIDTH = 520,
    SPELL_HEIGHT = 270,
    DICE_FRAMES = 10,
    DICE_TICKS = 4,
};

static void show_frame(Album *album, Game *game, Box part, const char *caption)
{
    Easel easel = easel_open(game, SCREEN_WIDTH, SCREEN_HEIGHT);
    render_frame(&easel.painter, game);
    const BoxF cell = album_cell(album, part.w, part.h, caption);
    painter_flush(&album->easel.painter);
    SDL_SetSurfaceBlendMode(easel.surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(easel.surface, &(SDL_Rect){part.x, part.y, part.w, part.h},
                    album->easel.surface, &(SDL_Rect){(int)cell.x, (int)cell.y, 0, 0});
    easel_close(&easel);
}

static void show_power(Album *album, const char *user, const char *victims, const Spell *spell)
{
    Game *game = driver_battle("films", user, victims);
    const Flare stream = driver_await_stream(game, spell->icon);
    for (int i = 0; i < SPELL_FRAMES; i++) {
        driver_ticks(game, SPELL_TICKS);
        const Point middle = camera_point_of(&driver_bout(game)->view.camera,
                                             spot_between(stream.from, stream.to, 0.45F));
        show_frame(album, game,
                   (Box){middle.x - SPELL_WIDTH / 2, middle.y - SPELL_HEIGHT / 2, SPELL_WIDTH,
                         SPELL_HEIGHT},
                   i == 0 ? spell->name : "");
    }
    driver_stop(game);
}

void show_powers(Album *album, const Catalogue *catalogue)
{
    static const char *const POWERS[][3] = {
        {"3 hooded-medusa", "3 knight", "petrifying-gaze"},
        {"dracolich", "8 knight", "paralysing-gaze"},
        {"dracolich", "8 knight", "fire-breath"},
        {"black-dragon", "4 knight", "acid-breath"},
        {"3 hell-hound", "4 knight", "fiery-breath"},
        {"3 giant-slug", "4 knight", "acid-spit"},
        {"beholder", "4 knight", "petrifying-ray"},
        {"tyranthraxus", "4 knight", "hurled-lightning"},
    };
    for (int i = 0; i < COUNT_OF(POWERS); i++) {
        show_power(album, POWERS[i][0], POWERS[i][1],
                   rulebook_spell(&catalogue->book, POWERS[i][2], NULL));
    }
}

void show_dice(Album *album, const Catalogue *catalogue)
{
    (void)catalogue;
    Game *game = driver_start("films");
    driver_click(game, "Parties");
    driver_click(game, "New party");
    driver_click(game, "Reroll");
    driver_hover_at(game, (Point){0, 0});
    Box rows = driver_find(game, "Str roll")->box;
    const Box last = driver_find(game, "Cha roll")->box;
    rows.h = last.y + last.h - rows.y;
    for (int i = 0; i < DICE_FRAMES; i++) {
        show_frame(album, game, rows, "");
        driver_ticks(game, DICE_TICKS);
    }
    driver_stop(game);
}
