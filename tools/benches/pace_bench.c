/* Counts the ticks for which a player waits between two turns, on the game's own battle screen at
 * Normal speed. Usage: pace_bench EMPTY-FOLDER [SEED] */
#include "base/platform.h"
#include "game/preferences.h"
#include "measure.h"
#include "screens/battle/battle_state.h"
#include "screens/battle/encounter_battle.h"
#include "screens/title.h"

enum {
    USUAL_SEED = 1,
    WAITS_MAX = 1 << 16,
    LETTER_WIDTH = 7,
};

static const struct {
    const char *id;
    int battles;
    bool has_target;
} ENCOUNTERS[] = {
    {"the-wet-dog", 40, true}, {"ropewalk", 40, true},     {"fallen-market", 10, false},
    {"watchfire", 10, false},  {"cold-hearth", 10, false},
};

typedef struct {
    double seconds[WAITS_MAX];
    int count;
} Waits;

/* Nothing is drawn, so any width will do. */
static float text_width(void *context, Font font, const char *text, size_t length)
{
    (void)context, (void)font, (void)text;
    return (float)(length * LETTER_WIDTH);
}

/* `tactical` gives each order as soon as one can be given. */
static void fight(Game *game, const char *encounter, Waits *waits)
{
    Error error;
    require(encounter_battle_open(game, encounter, DIFFICULTY_NORMAL, &error), &error);
    BattleScreen *screen = screen_top_state(game);
    const ReplayMarks *turns = &screen->view.replay->marks[MARK_TURN];
    int turn = 0;
    int64_t ordered_at = game_ticks(game);
    while (screen_top_state(game) == screen) {
        if (screen->is_waiting) {
            if (turns->count > turn && waits->count < WAITS_MAX) {
                waits->seconds[waits->count++] =
                    (double)(game_ticks(game) - ordered_at) / TICKS_PER_SECOND;
            }
            turn = turns->count;
            ordered_at = game_ticks(game);
            screen->orders[screen->order_count++] =
                ai_decide_checked(AI_TACTICAL, recorder_referee(screen->recorder), NULL);
            battle_screen_stand_down(screen);
        }
        game_tick(game);
    }
    require(screen->has_shown_results, &(Error){"a battle was interrupted"});
    screen_close_all(game);
}

static void report_waits(const char *encounter, int battles, bool has_target, Waits *waits)
{
    char what[2 * NAME_SIZE];
    text_format(what, sizeof what, "%s, the median", encounter);
    report(what, percentile_of(waits->seconds, waits->count, 50), "s",
           "%sof %d waits in %d battles", has_target ? "target under 3; " : "", waits->count,
           battles);
    text_format(what, sizeof what, "%s, the longest", encounter);
    report(what, percentile_of(waits->seconds, waits->count, 100), "s", "%s95%% are within %.1f",
           has_target ? "target under 10; " : "", percentile_of(waits->seconds, waits->count, 95));
}

int main(int argc, char *argv[])
{
    if (argc < 2 || argc > 3) {
        fputs("Usage: pace_bench EMPTY-FOLDER [SEED]\n", stderr);
        return EXIT_FAILURE;
    }
    char root[PATH_SIZE];
    platform_root(root, sizeof root);
    Game *game = game_create(&(Host){.ruler = {.width = text_width},
                                     .root = root,
                                     .save_folder = argv[1],
                                     .date = platform_date,
                                     .open_first = title_open,
                                     .seed = argc > 2 ? strtoull(argv[2], NULL, 10) : USUAL_SEED});
    require(game != NULL && game_catalogue(game) != NULL, FAULTY_DATA);
    for (int i = 0; i < COUNT_OF(ENCOUNTERS); i++) {
        static Waits waits;
        waits.count = 0;
        for (int battle = 0; battle < ENCOUNTERS[i].battles; battle++) {
            fight(game, ENCOUNTERS[i].id, &waits);
        }
        report_waits(ENCOUNTERS[i].id, ENCOUNTERS[i].battles, ENCOUNTERS[i].has_target, &waits);
    }
    game_destroy(game);
    return EXIT_SUCCESS;
}
