/* Times the game's own screens, drawn in software at 1920x1080 in a window that nobody sees. A
 * frame is one tick and its picture. Usage: frame_bench frames|ground|stalls|pictures EMPTY-FOLDER
 */
#include "app/window.h"
#include "base/platform.h"
#include "game/preferences.h"
#include "long_fight.h"
#include "measure.h"
#include "render/raster.h"
#include "render/render.h"
#include "screens/arena/arena_screen.h"
#include "screens/battle/battle_state.h"
#include "screens/codex/codex.h"
#include "screens/replays/theatre.h"
#include "screens/skirmish/skirmish.h"
#include "screens/title.h"

#include <SDL_image.h>
#include <math.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    SEED = 1,
    BATTLE_FRAMES = 30 * TICKS_PER_SECOND,
    STALL_FRAMES = 5 * TICKS_PER_SECOND,
    ADVICE_FRAMES = 3 * TICKS_PER_SECOND,
    CIRCLES = 50000,
    PNG_SIDE = 4096,
    SAMPLES_MAX = 4 * BATTLE_FRAMES,
};

static const char *const MAPS[] = {"open", "heron-ford", "pillared-hall"};
/* Some are off the screen and fireballs kill others, which leaves at least 64 standing in sight. */
static const char *const ARMIES_OF_48[SIDE_COUNT] = {
    "16 knight, 12 zhentrim-fghtr, 4 centaur, 4 ettin, 12 cynthia",
    "12 bugbear, 16 margoyle, 4 troll, 4 worg, 12 cynthia"};

typedef struct {
    Window window;
    char root[PATH_SIZE];
    const char *folder;
    Game *game;
} Rig;

typedef struct {
    double values[SAMPLES_MAX];
    int count;
} Samples;

static double percentile(Samples *samples, int percent)
{
    return percentile_of(samples->values, samples->count, percent);
}

/* Returns the thread's CPU time. */
static double run_frame(Rig *rig)
{
    const double start = milliseconds(CLOCK_THREAD_CPUTIME_ID);
    Error error;
    require(window_begin_frame(&rig->window, &error), &error);
    game_tick(rig->game);
    render_frame(&rig->window.painter, rig->game);
    window_present(&rig->window);
    return milliseconds(CLOCK_THREAD_CPUTIME_ID) - start;
}

static double run_ahead(const Rig *rig)
{
    const double start = milliseconds(CLOCK_THREAD_CPUTIME_ID);
    render_ahead(&rig->window.painter, rig->game, rig->window.spare_ms);
    return milliseconds(CLOCK_THREAD_CPUTIME_ID) - start;
}

/* A new game on its title screen, with nothing else in the cache. */
static void restart(Rig *rig, Tempo tempo)
{
    Painter *painter = &rig->window.painter;
    game_destroy(rig->game);
    rig->game = game_create(&(Host){.ruler = fonts_ruler(painter->fonts),
                                    .root = rig->root,
                                    .save_folder = rig->folder,
                                    .date = platform_date,
                                    .thread_count = platform_core_count(),
                                    .open_first = title_open,
                                    .open_file = theatre_open,
                                    .seed = SEED});
    require(rig->game != NULL && game_catalogue(rig->game) != NULL, FAULTY_DATA);
    preferences_set_tempo(rig->game, tempo);
    cache_clear(painter->cache);
    const Viewport viewport = render_fit(painter, rig->game);
    game_queue(rig->game,
               &(Input){.kind = INPUT_RESIZE, .point = {viewport.width, viewport.height}});
    run_frame(rig);
}

static void open_matchup(Rig *rig, const Matchup *matchup)
{
    battle_screen_open(
        rig->game, matchup, SEED,
        (ReplayFacts){.sides = {{.player = PLAYER_TACTICAL}, {.player = PLAYER_TACTICAL}}});
    require(text_same(screen_top_type(rig->game)->name, "battle"),
            &(Error){"the battle did not open"});
}

static void open_battle(Rig *rig, const char *map, const char *const sides[static SIDE_COUNT])
{
    const Matchup matchup = require_matchup(game_catalogue(rig->game), map, sides[0], sides[1]);
    open_matchup(rig, &matchup);
}

static bool shows_spell(const View *view, const char *icon)
{
    const Animation *animation = &view->animation;
    for (int i = 0; i < int_min(animation->flare_count, FLARES_MAX); i++) {
        const Flare *flare = &animation->flares[i];
        if (flare->kind != FLARE_GATHER && text_same(flare->look, icon) &&
            view->clock >= flare->began && view->clock < flare->began + flare->lasts) {
            return true;
        }
    }
    return false;
}

static int standing_in_sight(const View *view)
{
    int count = 0;
    for (int who = 0; who < view->battle.creature_count; who++) {
        const Creature *creature = &view->battle.creatures[who];
        const Point centre = box_centre(camera_box_of(&view->camera, creature->body));
        count += creature_stands(creature) && centre.x >= 0 && centre.x < LAYOUT_WIDTH &&
                 centre.y >= 0 && centre.y < LAYOUT_HEIGHT;
    }
    return count;
}

static void report_frames(const char *what, Samples *samples)
{
    require(samples->count > 0, &(Error){"no fireball was cast"});
    report(what, percentile(samples, 99), "ms", "target under 6; median %.2f, worst %.1f, of %d",
           percentile(samples, 50), percentile(samples, 100), samples->count);
}

/* What the tip of a path costs, each time that the cursor comes to another square. */
static double time_exposure(const Battle *battle)
{
    static Exposure exposure;
    const Creature *creature = &battle->creatures[battle->active];
    const double start = milliseconds(CLOCK_THREAD_CPUTIME_ID);
    exposure_of(&exposure, battle,
                (Stance){battle->active, creature->body.at, creature->set, false});
    return milliseconds(CLOCK_THREAD_CPUTIME_ID) - start;
}

static void time_danger(Rig *rig)
{
    static Samples frames;
    static Samples tips;
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        restart(rig, TEMPO_FAST);
        open_battle(rig, MAPS[i], ARMIES_OF_48);
        BattleScreen *screen = screen_top_state(rig->game);
        screen->view.warnings.shows_all = true;
        run_frame(rig);
        for (int frame = 0; frame < BATTLE_FRAMES && !screen->has_shown_results; frame++) {
            frames.values[frames.count++] = run_frame(rig);
            run_ahead(rig);
            if (frame % TICKS_PER_SECOND == 0 && screen->view.battle.active != NONE) {
                tips.values[tips.count++] = time_exposure(&screen->view.battle);
            }
        }
    }
    report_frames("99% with the danger of all foes shown, within", &frames);
    report("Who could reach a square, for its tip", percentile(&tips, 50), "ms",
           "the median; worst %.1f", percentile(&tips, 100));
}

static void time_frames(Rig *rig)
{
    static Samples all;
    static Samples fiery;
    static Samples crowds;
    static Samples wholes;
    double opening = 0;
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        restart(rig, TEMPO_FAST);
        open_battle(rig, MAPS[i], ARMIES_OF_48);
        const BattleScreen *screen = screen_top_state(rig->game);
        Error error;
        const Spell *fireball =
            rulebook_spell(&screen->view.battle.setup->book, "fireball", &error);
        require(fireball != NULL, &error);
        opening = fmax(opening, run_frame(rig));
        for (int frame = 0; frame < BATTLE_FRAMES && !screen->has_shown_results; frame++) {
            const double took = run_frame(rig);
            all.values[all.count++] = took;
            wholes.values[wholes.count++] = took + run_ahead(rig);
            if (shows_spell(&screen->view, fireball->icon)) {
                fiery.values[fiery.count++] = took;
                crowds.values[crowds.count++] = standing_in_sight(&screen->view);
            }
        }
    }
    report_frames("99% of frames with a fireball, within", &fiery);
    report_frames("99% of all frames, within", &all);
    report("The same, with art made ahead after each", percentile(&wholes, 99), "ms",
           "a tick is 16.7; worst %.1f", percentile(&wholes, 100));
    report("In sight and standing under a fireball", percentile(&crowds, 50), "creatures",
           "the median; at most %.0f", percentile(&crowds, 100));
    report("A battle's first frame", opening, "ms", "it rasterises the art");
    time_danger(rig);
}

/* The frames in which the ground changes, as two sides fight through doors beside a brush fire. */
static void time_ground(Rig *rig)
{
    static char text[] = "first: 2, 2, east\nsecond: 21, 2, west\n\n"
                         "......#....#....#.......\n"
                         "......+....#....+.......\n"
                         "......+....+....+.......\n"
                         "......#....#....#.......\n"
                         "########################\n"
                         "************************\n"
                         "****;;;*********&*******\n"
                         "***********ff***********\n"
                         "******&*********;;;*****\n"
                         "************************\n";
    static Map map;
    static Samples doors;
    static Samples fires;
    static Samples rest;
    restart(rig, TEMPO_USUAL);
    const Catalogue *catalogue = game_catalogue(rig->game);
    require(map_parse(text, "doors.txt", catalogue->terrains, catalogue->terrain_count, &map,
                      &(Faults){0}),
            FAULTY_DATA);
    Matchup matchup = require_matchup(catalogue, MAPS[0], "4 knight", "4 knight");
    matchup.map = &map;
    open_matchup(rig, &matchup);
    const BattleScreen *screen = screen_top_state(rig->game);
    const Animation *animation = &screen->view.animation;
    run_frame(rig);
    for (int frame = 0; frame < BATTLE_FRAMES && !screen->has_shown_results; frame++) {
        const int tile = screen->view.camera.tile;
        const double took = run_frame(rig);
        run_ahead(rig);
        const Upheaval *last =
            &animation->upheavals[int_max(0, animation->upheaval_count - 1) % UPHEAVALS_MAX];
        const bool is_changing =
            animation->upheaval_count > 0 && screen->view.clock < last->began + UPHEAVAL_MS;
        Samples *samples = !is_changing                                 ? &rest
                           : terrain_is_usable(&map.terrains[last->to]) ? &doors
                                                                        : &fires;
        if (screen->view.camera.tile == tile) {
            samples->values[samples->count++] = took;
        }
    }
    require(doors.count > 0 && fires.count > 0, &(Error){"the ground did not change"});
    report_frames("99% of frames as a door swings, within", &doors);
    report_frames("99% of frames as a fire spreads, within", &fires);
    report_frames("99% of the other frames beside it, within", &rest);
}

/* A person who is waited for asks for advice, and now and then does without it. */
static void play_person(const Rig *rig, int frame)
{
    const BattleScreen *screen = screen_top_state(rig->game);
    if (!text_same(screen_top_type(rig->game)->name, "battle") || !screen->is_waiting) {
        return;
    }
    if (screen->advice_state == ADVICE_UNASKED) {
        game_queue(rig->game, &(Input){.kind = INPUT_KEY, .key = 't'});
    } else if (frame % ADVICE_FRAMES == ADVICE_FRAMES - 1 || frame == TICKS_PER_SECOND) {
        game_queue(rig->game, &(Input){.kind = INPUT_KEY, .key = KEY_ESCAPE});
    }
}

/* At the pace of the real loop, so that work in the background has its usual share of the cores. */
static void time_stall(Rig *rig, const char *what)
{
    const double opening = run_frame(rig);
    double longest = 0;
    double costliest = 0;
    for (int frame = 0; frame < STALL_FRAMES; frame++) {
        const double start = milliseconds(CLOCK_MONOTONIC);
        play_person(rig, frame);
        const double drawing = run_frame(rig);
        costliest = fmax(costliest, drawing + run_ahead(rig));
        const double took = milliseconds(CLOCK_MONOTONIC) - start;
        longest = fmax(longest, took);
        SDL_Delay((Uint32)fmax(0, 1000.0 / TICKS_PER_SECOND - took));
    }
    report(what, longest, "ms", "%.1f in CPU time; the screen's first frame %.0f", costliest,
           opening);
}

static void time_thinking(Rig *rig, const char *what, Player player,
                          const char *const sides[static SIDE_COUNT])
{
    restart(rig, TEMPO_USUAL);
    const Matchup matchup = require_matchup(game_catalogue(rig->game), "open", sides[0], sides[1]);
    battle_screen_open(rig->game, &matchup, SEED,
                       (ReplayFacts){.sides = {{.player = player}, {.player = player}}});
    time_stall(rig, what);
}

/* The game waits for the review's threads. */
static double time_leaving(const Rig *rig)
{
    const double start = milliseconds(CLOCK_MONOTONIC);
    screen_close(rig->game);
    game_tick(rig->game);
    return milliseconds(CLOCK_MONOTONIC) - start;
}

/* Frees the recorder. */
static void time_review(Rig *rig, const char *what, Recorder *recorder, const Error *error)
{
    require(recorder != NULL, error);
    theatre_review(rig->game, recorder_replay(recorder));
    time_stall(rig, what);
    const double later = time_leaving(rig);
    theatre_review(rig->game, recorder_replay(recorder));
    run_frame(rig);
    report("Leaving that review", later, "ms", "%.1f if it has only just begun", time_leaving(rig));
    recorder_free(recorder);
}

static void time_reviews(Rig *rig)
{
    Error error;
    restart(rig, TEMPO_USUAL);
    const Matchup matchup = require_matchup(game_catalogue(rig->game), "open", "6 3:20", "12 1:16");
    Setup *setup = matchup_setup(&matchup, game_catalogue(rig->game), false, &error);
    require(setup != NULL, &error);
    Recorder *recorder = recorder_start(setup, SEED, &(ReplayFacts){0}, &error);
    require(recorder != NULL && recorder_play_out(recorder, (AiKind[]){AI_CLASSIC, AI_TACTICAL}),
            &(Error){"the battle was not fought"});
    time_review(rig, "A review of 6 against 12", recorder, &error);
    restart(rig, TEMPO_USUAL);
    time_review(rig, "A review of 100,000 events",
                fight_of_trolls(game_catalogue(rig->game), CREATURES_MAX / SIDE_COUNT,
                                LONG_FIGHT_EVENTS, &error),
                &error);
}

static void time_stalls(Rig *rig)
{
    static const char *const SIDES_OF_8[] = {"6 knight, 2 cynthia", "6 bugbear, 2 troll"};
    static const char *const SIDES_OF_90[] = {ARMY_OF_90, ARMY_OF_90};
    restart(rig, TEMPO_INSTANT);
    open_battle(rig, "open", SIDES_OF_90);
    time_stall(rig, "The computer plays 180 creatures, instantly");
    time_thinking(rig, "The master plays 8 against 8", PLAYER_MASTER, SIDES_OF_8);
    time_thinking(rig, "The master plays 180 creatures", PLAYER_MASTER, SIDES_OF_90);
    time_thinking(rig, "Advice is asked and dropped, 8 against 8", PLAYER_PERSON, SIDES_OF_8);
    restart(rig, TEMPO_USUAL);
    arena_open(rig->game);
    time_stall(rig, "The Arena runs its round robin");
    restart(rig, TEMPO_USUAL);
    skirmish_open(rig->game);
    time_stall(rig, "Skirmish works out the odds");
    time_reviews(rig);
}

/* The path of a picture in a mod, which from here on is the only one chosen. */
static void choose_mod(const Rig *rig, const char *mod, const char *picture,
                       char path[static PATH_SIZE])
{
    Error error;
    Settings settings = settings_default();
    text_copy(settings.mods[settings.mod_count++], NAME_SIZE, mod);
    text_format(path, PATH_SIZE, "%s/mods/%s/art", rig->folder, mod);
    require(platform_make_folder(path, &error) &&
                settings_file_write(rig->folder, &settings, &error),
            &error);
    text_append(path, PATH_SIZE, "/%s", picture);
}

static void write_svg(const Rig *rig, const char *mod, const char *picture, const char *markup,
                      int circles)
{
    char path[PATH_SIZE];
    choose_mod(rig, mod, picture, path);
    FILE *file = fopen(path, "w");
    require(file != NULL, &(Error){"cannot write a picture"});
    fprintf(file, "<svg width='1280' height='720'>%s", markup);
    for (int i = 0; i < circles; i++) {
        fprintf(file, "<circle cx='%d' cy='%d' r='9' fill='#%03x'/>", i * 37 % 1280, i * 11 % 720,
                i % 0x1000);
    }
    fputs("</svg>", file);
    fclose(file);
}

/* One of the largest size for every monster. */
static void write_pngs(const Rig *rig)
{
    char path[PATH_SIZE];
    const Catalogue *catalogue = game_catalogue(rig->game);
    SDL_Surface *surface = raster_create(PNG_SIDE, PNG_SIDE);
    for (int y = 0; y < PNG_SIDE; y++) {
        SDL_FillRect(surface, &(SDL_Rect){y / 2, y, PNG_SIDE - y, 1},
                     PIXEL_OPAQUE | (Uint32)y * 4001);
    }
    choose_mod(rig, "large", "../large.bytes", path);
    require(IMG_SavePNG(surface, path) == 0, &(Error){"cannot write a picture"});
    SDL_FreeSurface(surface);
    Error error;
    size_t length = 0;
    char *bytes = file_read(path, PICTURE_BYTES_MAX, &length, &error);
    require(bytes != NULL && remove(path) == 0, &error);
    for (int i = 0; i < catalogue->monster_count; i++) {
        choose_mod(rig, "large", catalogue->monsters[i].id, path);
        text_append(path, sizeof path, ".png");
        require(file_replace(path, bytes, length, &error), &error);
    }
    free(bytes);
}

/* From the screen's first frame until the loop could sleep for all that pictures care. */
static void time_pictures_on(Rig *rig, const char *what, void (*open)(Game *game))
{
    restart(rig, TEMPO_USUAL);
    cache_clear(rig->window.painter.cache);
    if (open != NULL) {
        open(rig->game);
    }
    const Allowance *allowance = &rig->window.allowance;
    const double began = milliseconds(CLOCK_MONOTONIC);
    double longest = 0;
    double costliest = 0;
    do {
        const double start = milliseconds(CLOCK_MONOTONIC);
        costliest = fmax(costliest, run_frame(rig));
        const double took = milliseconds(CLOCK_MONOTONIC) - start;
        longest = fmax(longest, took);
        SDL_Delay((Uint32)fmax(0, 1000.0 / TICKS_PER_SECOND - took));
    } while (allowance->fell_short || allowance->is_waiting);
    report(what, longest, "ms", "%.0f in CPU time; %d pictures taken; done in %.1f s; peak %.0f MB",
           costliest, game_catalogue(rig->game)->mods.picture_count,
           (milliseconds(CLOCK_MONOTONIC) - began) / 1000, peak_megabytes());
}

static void time_pictures(Rig *rig)
{
    time_pictures_on(rig, "The title, with no mod", NULL);
    time_pictures_on(rig, "The Codex, with no mod", codex_open);
    write_svg(rig, "circles", "title.svg", "", CIRCLES / 5);
    time_pictures_on(rig, "A title of 10,000 circles", NULL);
    write_svg(rig, "circles", "title.svg", "", CIRCLES);
    time_pictures_on(rig, "A title of 50,000 circles", NULL);
    write_pngs(rig);
    time_pictures_on(rig, "The Codex, with 81 PNGs of 4096 x 4096", codex_open);
    write_svg(rig, "dashes", "title.svg",
              "<path d='M0 0L1280 720' stroke='red' stroke-dasharray='0.00001'/>", 0);
    time_pictures_on(rig, "A title with endless dashes", NULL);
}

int main(int argc, char *argv[])
{
    void (*section)(Rig * rig) = argc != 3                        ? NULL
                                 : text_same(argv[1], "frames")   ? time_frames
                                 : text_same(argv[1], "ground")   ? time_ground
                                 : text_same(argv[1], "stalls")   ? time_stalls
                                 : text_same(argv[1], "pictures") ? time_pictures
                                                                  : NULL;
    if (section == NULL) {
        fputs("Usage: frame_bench frames|ground|stalls|pictures EMPTY-FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    Rig rig = {.folder = argv[2]};
    platform_root(rig.root, sizeof rig.root);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Error error;
    require(window_open(&rig.window, rig.root, &error), &error);
    SDL_SetWindowSize(rig.window.handle, WIDTH, HEIGHT);
    require(window_begin_frame(&rig.window, &error), &error);
    section(&rig);
    game_destroy(rig.game);
    window_close(&rig.window);
    return EXIT_SUCCESS;
}
