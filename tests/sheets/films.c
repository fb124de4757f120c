/* Strips of frames of what moves, cut from the game's own screen at its own size. */
#include "sheets/subjects.h"
#include "support/siege.h"

enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
    SPELL_FRAMES = 6,
    SPELL_TICKS = 7, /* between frames */
    BLOW_TICKS = 2,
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

/* Stops the game. */
static void show_flare(Album *album, Game *game, const char *look, const char *caption)
{
    const Flare stream = driver_await_stream(game, look);
    for (int i = 0; i < SPELL_FRAMES; i++) {
        driver_ticks(game, stream.kind == FLARE_BLOW ? BLOW_TICKS : SPELL_TICKS);
        const Point middle = camera_point_of(&driver_battle_screen(game)->view.camera,
                                             spot_between(stream.from, stream.to, 0.45F));
        show_frame(album, game,
                   (Box){middle.x - SPELL_WIDTH / 2, middle.y - SPELL_HEIGHT / 2, SPELL_WIDTH,
                         SPELL_HEIGHT},
                   i == 0 ? caption : "");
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
        const Spell *spell = rulebook_spell(&catalogue->book, POWERS[i][2], NULL);
        show_flare(album, driver_battle("films", POWERS[i][0], POWERS[i][1]), spell->icon,
                   spell->name);
    }
    static const char *const SPELLS[] = {"cone-of-cold", "burning-hands"};
    for (int i = 0; i < COUNT_OF(SPELLS); i++) {
        const Spell *spell = rulebook_spell(&catalogue->book, SPELLS[i], NULL);
        show_flare(album, driver_caster_battle("films", spell, "4 otyugh"), spell->icon,
                   spell->name);
    }
    show_flare(album, driver_battle("films", "3 worg", "3 knight"), "fang", "Bite");
    show_flare(album, driver_battle("films", "2 troll", "3 knight"), "claw", "Claws");
}

void show_triggers(Album *album, const Catalogue *catalogue)
{
    (void)catalogue;
    const Box whole = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    Game *game = driver_start_siege("siege", NULL);
    driver_open_encounter(game, "siege");
    driver_pass_to_speech(game);
    show_frame(album, game, whole, "Speech");
    driver_pass_to_round(game, 1);
    show_frame(album, game, whole, "A round ahead");

    preferences_set_tempo(game, TEMPO_USUAL);
    const View *view = &driver_battle_screen(game)->view;
    const Body site = view->omens.arrivals[0].body;
    while (view->battle.round < 2) {
        if (driver_battle_screen(game)->is_waiting) {
            driver_key(game, KEY_SPACE);
        }
        game_tick(game);
    }
    for (int i = 0; i < 2 * SPELL_FRAMES; i++) {
        driver_ticks(game, SPELL_TICKS);
        const Box part = box_centred(camera_box_of(&view->camera, site), SPELL_WIDTH, SPELL_HEIGHT);
        show_frame(album, game, box_keep_inside(part, whole), i == 0 ? "An arrival" : "");
    }
    driver_pass_to_round(game, 2);
    show_frame(album, game, whole, "Ground about to change");
    driver_stop(game);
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
