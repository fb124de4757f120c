/* contact_sheets FOLDER [SUBJECT...] draws the art and the screens into an existing folder. */
#include "base/text.h"
#include "game/stack.h"
#include "sheets/subjects.h"
#include "support/process.h"
#include "support/tour.h"

enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
    SETTLING_TICKS = 2 * TICKS_PER_SECOND,
    EXIT_USAGE = 2,
};

static const struct {
    const char *name;
    Subject *show; /* NULL for the screens, which are a file each */
} SUBJECTS[] = {
    {"monsters", show_monsters}, {"large-monsters", show_monsters_large},
    {"heroes", show_heroes},     {"large-heroes", show_heroes_large},
    {"terrain", show_terrain},   {"maps", show_maps},
    {"magic", show_magic},       {"perks", show_perks},
    {"icons", show_icons},       {"pictures", show_pictures},
    {"powers", show_powers},     {"dice", show_dice},
    {"melee", show_melee},       {"archers", show_archers},
    {"faces", show_faces},       {"triggers", show_triggers},
    {"ground", show_ground},     {"sketches", show_sketches},
    {"screens", NULL},
};

typedef struct {
    const char *folder;
    int count;
} Screenshots;

/* The arena is blank until its workers have something to rank. */
static void await_first_fights(Game *game)
{
    for (int polls = 0; driver_sees(game, "The first fights are being fought");) {
        poll_rest(&polls);
        driver_ticks(game, 1);
    }
}

static void take_screenshot(Game *game, const char *press, void *context)
{
    (void)press;
    Screenshots *shots = context;
    char id[ID_SIZE];
    char name[NAME_SIZE];
    text_to_id(id, sizeof id, screen_top_type(game)->name);
    text_format(name, sizeof name, "screens-%02d-%s", ++shots->count, id);
    driver_hover_at(game, (Point){0, 0});
    driver_ticks(game, SETTLING_TICKS);
    await_first_fights(game);
    /* The waits take no fixed time, and flames and breathing figures move by this clock. */
    game->ticks = SETTLING_TICKS;
    Easel easel = easel_open(game, SCREEN_WIDTH, SCREEN_HEIGHT);
    render_frame(&easel.painter, game);
    save_picture(easel.surface, SCREEN_HEIGHT, shots->folder, name);
    easel_close(&easel);
}

static void draw(int subject, const char *folder)
{
    if (SUBJECTS[subject].show == NULL) {
        tour_take((Tour){SCREEN_WIDTH, SCREEN_HEIGHT, "tour", .has_long_names = false},
                  take_screenshot, &(Screenshots){.folder = folder});
        return;
    }
    Game *game = driver_start("sheets");
    Album album = album_open(game, folder, SUBJECTS[subject].name);
    SUBJECTS[subject].show(&album, game_catalogue(game));
    album_close(&album);
    driver_stop(game);
}

static int refuse(void)
{
    fputs("Usage: tools/sheets [SUBJECT...], where the subjects are:", stderr);
    for (int i = 0; i < COUNT_OF(SUBJECTS); i++) {
        fprintf(stderr, " %s", SUBJECTS[i].name);
    }
    fputs("\n", stderr);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    bool is_wanted[COUNT_OF(SUBJECTS)] = {0};
    int understood = 0;
    for (int word = 2; word < argc; word++) {
        for (int i = 0; i < COUNT_OF(SUBJECTS); i++) {
            const bool is_named = strcmp(argv[word], SUBJECTS[i].name) == 0;
            is_wanted[i] |= is_named;
            understood += is_named;
        }
    }
    if (understood != argc - 2) {
        return refuse();
    }
    for (int i = 0; i < COUNT_OF(SUBJECTS); i++) {
        if (is_wanted[i] || understood == 0) {
            draw(i, argv[1]);
        }
    }
    return EXIT_SUCCESS;
}
