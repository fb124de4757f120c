/* Measures the computer players: `ai_report [FIGHTS [SECTION [SEED]]]`.
 * docs/contributors/balance.md has the current figures. */
#include "rules/spell_forecast.h"
#include "sim/series.h"

#include <stdio.h>
#include <string.h>

enum {
    USUAL_FIGHTS = 1000,
    PARTY_LEVEL = 7,
};

static const char READY_PARTY[] = "party:ready";

/* The first six are the benchmark; the rest show whether it carries over. */
enum {
    BENCHMARK_ARMIES = 6
};
static const char *const ARMIES[] = {
    "6 3:20",
    "4 1:16, 2 3:21, 2 3:19",
    "4 5:49, 2 5:50, 2 5:51",
    "3 troll, 4 2:1, 2 2:3",
    "2 wyvern, 3 manticore, 3 4:35",
    READY_PARTY,
    "8 royal-guard",
    "4 4:32, 2 4:33, 2 4:34",
    "2 ettin, 3 worg, 3 bugbear, 2 centaur",
    "black-dragon, 2 owl-bear, 2 anhkheg, 2 salamander",
    "2 high-priest, 3 thri-kreen, 2 hell-hound, 2 margoyle",
    "dracandros, 2 efreeti, 2 shambling-mound, 3 minotaur",
};

/* Area spells that can do harm, as the tactical player casts them. */
typedef struct {
    int cast;
    int reckless; /* hurt the caster, or more friends than foes */
    int futile;   /* spells of any shape at a lone target that is immune */
} SpellCount;

typedef struct {
    const Catalogue *catalogue;
    int fights;
    uint64_t seed;
    SpellCount spells;
} Report;

static void require(bool holds, const Error *error)
{
    if (!holds) {
        fprintf(stderr, "ai_report: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void raise_army(const Report *report, const char *list, Army *army)
{
    Error error;
    require(strcmp(list, READY_PARTY) == 0
                ? party_ready(report->catalogue, &army->party, &error) &&
                      party_set_level(report->catalogue, &army->party, PARTY_LEVEL, &error)
                : army_parse(army, report->catalogue, list, NULL, &error),
            &error);
}

static void count_spell(SpellCount *count, const Battle *battle, const Command *command)
{
    Casting casting = casting_of(battle, battle->active, command->index);
    casting.aim = command->aim;
    const Spell *spell = battle_spell(battle, casting.spell);
    if (spell->whom == WHOM_ALLIES) {
        return;
    }
    Area area;
    area_of(battle, &casting, &area);
    int hurt[2] = {0, 0}; /* foes, friends */
    bool hurts_caster = false;
    VictimForecast victims[CREATURES_MAX];
    const int caught = forecast_spell(battle, &casting, &area, victims);
    for (int i = 0; i < caught; i++) {
        const bool is_open = victims[i].prospect == PROSPECT_OPEN;
        hurt[victims[i].is_ally] += is_open;
        hurts_caster |= victims[i].who == casting.caster && is_open;
    }
    count->futile += caught == 1 && hurt[0] + hurt[1] == 0;
    if (spell_is_area(spell) && effects_find(&spell->effects, EFFECT_DISPEL) == NULL) {
        count->cast++;
        count->reckless += hurts_caster || hurt[1] > hurt[0];
    }
}

static void play(Report *report, Referee *referee, const AiKind players[static SIDE_COUNT])
{
    const Battle *battle = &referee->battle;
    Course course = {0};
    while (!battle_is_over(battle)) {
        const AiKind player =
            players[battle->active == NONE ? SIDE_FIRST : battle->creatures[battle->active].side];
        const Command command = player == AI_MASTER ? ai_decide_checked(player, referee, &course)
                                                    : ai_decide(player, referee);
        if (player == AI_TACTICAL && command.kind == COMMAND_CAST) {
            count_spell(&report->spells, battle, &command);
        }
        Error error;
        const Refusal refusal = referee_submit(referee, &command);
        error_set(&error, "a %s command was refused: %s", command_words.words[command.kind],
                  refusal_text(refusal));
        require(refusal == ALLOWED, &error);
    }
}

/* An army against its own copy, with the players changing ends. */
static SeriesResult mirror(Report *report, const char *list, const Map *map, AiKind first,
                           AiKind second)
{
    static Matchup matchup;
    static Referee referee;
    matchup = (Matchup){.map = map, .terms = USUAL_TERMS};
    raise_army(report, list, &matchup.armies[SIDE_FIRST]);
    matchup.armies[SIDE_SECOND] = matchup.armies[SIDE_FIRST];
    Error error;
    Setup *setup = matchup_setup(&matchup, report->catalogue, false, &error);
    require(setup != NULL, &error);
    SeriesResult result = {0};
    for (int fight = 0; fight < report->fights; fight++) {
        const bool is_swapped = fight % 2 == 1;
        referee_start(&referee, setup, series_fight_seed(report->seed, fight), (Listener){0});
        play(report, &referee,
             (AiKind[]){is_swapped ? second : first, is_swapped ? first : second});
        series_count(&result, &referee.battle, is_swapped);
    }
    setup_free(setup);
    return result;
}

static double share(int count, int total)
{
    return total == 0 ? 0 : 100.0 * count / total;
}

typedef struct {
    const char *name;
    const char *heading;
    AiKind player;
    AiKind opponent;
    int map_count;
} Section;

/* The master is slow, so it is measured only when it is asked for. */
static const Section SECTIONS[] = {
    {"wins", "Per cent won by tactical against classic", AI_TACTICAL, AI_CLASSIC, 5},
    {"draws", "Per cent drawn by two tactical sides", AI_TACTICAL, AI_TACTICAL, 5},
    {"master", "Per cent won by master against tactical", AI_MASTER, AI_TACTICAL, 2},
};

static void report_table(Report *report, const Section *section)
{
    static const char *const maps[] = {"open", "broken-court", "millers-ford", "pillared-hall",
                                       "deep-cavern"};
    printf("%-54s", section->heading);
    for (int m = 0; m < section->map_count; m++) {
        printf("%14s", maps[m]);
    }
    double sums[COUNT_OF(maps)] = {0};
    for (int a = 0; a < COUNT_OF(ARMIES); a++) {
        printf("\n%-54s", ARMIES[a]);
        for (int m = 0; m < section->map_count; m++) {
            Error error;
            const Map *map = catalogue_map(report->catalogue, maps[m], &error);
            require(map != NULL, &error);
            const SeriesResult result =
                mirror(report, ARMIES[a], map, section->player, section->opponent);
            const double percent =
                share(section->opponent != section->player ? result.wins[0] : result.draws,
                      result.fights);
            sums[m] += percent;
            printf("%14.1f", percent);
            fflush(stdout);
        }
        if ((a + 1) % BENCHMARK_ARMIES == 0) {
            printf("\n%-54s", "  mean of these six");
            for (int m = 0; m < section->map_count; m++) {
                printf("%14.1f", sums[m] / BENCHMARK_ARMIES);
                sums[m] = 0;
            }
        }
    }
    printf("\n\n");
}

int main(int argc, char **argv)
{
    int64_t fights = USUAL_FIGHTS;
    const char *section = argc > 2 ? argv[2] : "all";
    int64_t seed = 1;
    if ((argc > 1 &&
         (!text_to_int(argv[1], &fights) || fights < 1 || fights > SERIES_FIGHTS_MAX)) ||
        (argc > 3 && !text_to_int(argv[3], &seed))) {
        fprintf(stderr, "usage: ai_report [FIGHTS [all|wins|draws|master [SEED]]]\n");
        return 2;
    }
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){0}, &faults);
    require(catalogue != NULL, &(Error){"the data has faults; run azurefire check"});
    Report report = {.catalogue = catalogue, .fights = (int)fights, .seed = (uint64_t)seed};
    for (const Section *each = SECTIONS; each < SECTIONS + COUNT_OF(SECTIONS); each++) {
        if (strcmp(section, each->name) == 0 ||
            (strcmp(section, "all") == 0 && each->player != AI_MASTER)) {
            report_table(&report, each);
        }
    }
    printf(
        "Of %d harmful area spells by tactical, %.2f%% hurt the caster or more friends than foes.\n"
        "Spells at a lone immune target: %d.\n",
        report.spells.cast, share(report.spells.reckless, report.spells.cast),
        report.spells.futile);
    catalogue_free(catalogue);
    faults_free(&faults);
    return EXIT_SUCCESS;
}
