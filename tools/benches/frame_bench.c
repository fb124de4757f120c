/* Times the game's own screens, drawn in software at 1920x1080 in a window that nobody sees. A
 * frame is one tick and its picture. Usage: frame_bench frames|stalls EMPTY-FOLDER */
#include "app/window.h"
#include "base/platform.h"
#include "game/arena/arena_screen.h"
#include "game/combat/bout.h"
#include "game/preferences.h"
#include "game/skirmish/skirmish.h"
#include "measure.h"
#include "render/render.h"

#include <math.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    SEED = 1,
    BATTLE_FRAMES = 30 * TICKS_PER_SECOND,
    STALL_FRAMES = 5 * TICKS_PER_SECOND,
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
                                    .seed = SEED});
    require(rig->game != NULL && game_catalogue(rig->game) != NULL, FAULTY_DATA);
    preferences_set_tempo(rig->game, tempo);
    cache_clear(painter->cache);
    const Viewport viewport = render_fit(painter, rig->game);
    game_queue(rig->game,
               &(Input){.kind = INPUT_RESIZE, .point = {viewport.width, viewport.height}});
    run_frame(rig);
}

static void open_battle(Rig *rig, const char *map, const char *const sides[static SIDE_COUNT])
{
    const Matchup matchup = require_matchup(game_catalogue(rig->game), map, sides[0], sides[1]);
    battle_screen_open(
        rig->game, &matchup, SEED,
        (ReplayFacts){.sides = {{.player = PLAYER_TACTICAL}, {.player = PLAYER_TACTICAL}}});
    require(text_same(screen_top_type(rig->game)->name, "battle"),
            &(Error){"the battle did not open"});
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
        const Bout *bout = screen_top_state(rig->game);
        Error error;
        const Spell *fireball = rulebook_spell(&bout->view.battle.setup->book, "fireball", &error);
        require(fireball != NULL, &error);
        opening = fmax(opening, run_frame(rig));
        for (int frame = 0; frame < BATTLE_FRAMES && !bout->has_shown_results; frame++) {
            const double took = run_frame(rig);
            all.values[all.count++] = took;
            wholes.values[wholes.count++] = took + run_ahead(rig);
            if (shows_spell(&bout->view, fireball->icon)) {
                fiery.values[fiery.count++] = took;
                crowds.values[crowds.count++] = standing_in_sight(&bout->view);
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
}

/* At the pace of the real loop, so that work in the background has its usual share of the cores. */
static void time_stall(Rig *rig, const char *what)
{
    const double opening = run_frame(rig);
    double longest = 0;
    double costliest = 0;
    for (int frame = 0; frame < STALL_FRAMES; frame++) {
        const double start = milliseconds(CLOCK_MONOTONIC);
        const double drawing = run_frame(rig);
        costliest = fmax(costliest, drawing + run_ahead(rig));
        const double took = milliseconds(CLOCK_MONOTONIC) - start;
        longest = fmax(longest, took);
        SDL_Delay((Uint32)fmax(0, 1000.0 / TICKS_PER_SECOND - took));
    }
    report(what, longest, "ms", "%.1f in CPU time; the screen's first frame %.0f", costliest,
           opening);
}

static void time_stalls(Rig *rig)
{
    restart(rig, TEMPO_INSTANT);
    open_battle(rig, "open", (const char *const[]){ARMY_OF_90, ARMY_OF_90});
    time_stall(rig, "The computer plays 180 creatures, instantly");
    restart(rig, TEMPO_USUAL);
    arena_open(rig->game);
    time_stall(rig, "The Arena runs its round robin");
    restart(rig, TEMPO_USUAL);
    skirmish_open(rig->game);
    time_stall(rig, "Skirmish works out the odds");
}

int main(int argc, char *argv[])
{
    if (argc != 3 || !(text_same(argv[1], "frames") || text_same(argv[1], "stalls"))) {
        fputs("Usage: frame_bench frames|stalls EMPTY-FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    Rig rig = {.folder = argv[2]};
    platform_root(rig.root, sizeof rig.root);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Error error;
    require(window_open(&rig.window, rig.root, &error), &error);
    SDL_SetWindowSize(rig.window.handle, WIDTH, HEIGHT);
    require(window_begin_frame(&rig.window, &error), &error);
    (text_same(argv[1], "frames") ? time_frames : time_stalls)(&rig);
    game_destroy(rig.game);
    window_close(&rig.window);
    return EXIT_SUCCESS;
}
