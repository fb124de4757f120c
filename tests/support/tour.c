#include "support/tour.h"

#include "render/fonts.h"
#include "store/party_file.h"
#include "support/battle_driver.h"
#include "support/heroes.h"
#include "support/review_driver.h"

enum {
    STEPS_BACK_MAX = 8
};

static const char THE_PARTY[] = "the party's name";
static const char LONGEST[] = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";
_Static_assert(sizeof LONGEST - 1 == NAME_CHARACTERS_MAX, "no name is longer");

/* `press` is a key's name, a widget's or THE_PARTY. Esc is pressed as often as it takes. */
typedef struct {
    const char *press;
    const char *screen;
} Step;

/* clang-format off */
static const Step TOUR[] = {
    {"F1", "keys"}, {"Esc", "title"}, {"Settings", "settings"}, {"Choose mods", "mods"},
    {"Esc", "title"},

    {"Codex", "codex"}, {"Filter by Affect", "codex filter"}, {"Esc", "codex"}, {"P", "codex"},
    {"Esc", "title"},
    {"Arena", "arena"}, {"Damage lab", "lab"}, {"2", "lab"}, {"3", "lab"},
    {"Esc", "arena"}, {"Esc", "title"},
    {"Skirmish", "skirmish"}, {"1", "monster picker"}, {"Esc", "skirmish"}, {"M", "skirmish"},
    {"Esc", "skirmish"}, {"Esc", "title"},

    {"Parties", "parties"}, {THE_PARTY, "parties"}, {"1", "hero sheet"}, {"Esc", "parties"},
    {"Del", "dialog"},
    {"Esc", "parties"}, {"E", "creation"}, {"1", "creation"}, {"2", "creation"}, {"3", "creation"},
    {"4", "creation"}, {"[", "creation"}, {"5", "creation"}, {"Give it up", "creation"},
    {"6", "creation"}, {"7", "creation"}, {"Esc", "parties"},
    {"Choose perks", "creation"}, {"Esc", "parties"},

    {"To battle", "battle"}, {"Skill", "battle"}, {"Esc", "battle"}, {"Item", "battle"},
    {"Esc", "battle"}, {"Fight", "battle"}, {"Advice", "battle"}, {"Dismiss", "battle"},
    {"Tab", "battle"}, {"Inspect", "inspector"},
    {"Esc", "battle"}, {"Menu", "battle menu"}, {"Auto-play everyone", "results"},
    {"2", "results"}, {"Watch the replay", "theatre"}, {"End", "theatre"}, {"1", "theatre"},
    {"Log", "log"}, {"Esc", "theatre"}, {"Take over", "take over"}, {"Esc", "theatre"},
    {"Review the battle", "theatre"}, {"N", "theatre"},
    {"Esc", "results"}, {"Done", "parties"}, {"Esc", "title"},
    {"Replays", "replays"}, {"Esc", "title"},

    {"Campaign", "new campaign"}, {"Azurefire", "new campaign"},
    {"Choose a party", "new campaign"}, {THE_PARTY, "new campaign"},
    {"Set out", "tale"}, {"Enter", "camp"}, {"Esc", "campaign map"},
    {"Camp", "camp"}, {"2", "camp"}, {"3", "camp"}, {"4", "camp"}, {"5", "camp"},
    {"6", "camp"}, {"Suggest for all", "camp"},
    {"Done", "campaign map"}, {"To battle", "briefing"}, {"Scout", "scouting"},
    {"Esc", "briefing"}, {"Fight", "battle"}, {"Auto", "spoils"}, {"Esc", "campaign map"},
    {"Journal", "journal"}, {"Esc", "campaign map"},
    {"Leave", "title"}, {"Campaign", "campaigns"},

    {"New campaign", "new campaign"}, {"Choose a party", "new campaign"},
    {THE_PARTY, "new campaign"}, {"One Life", "new campaign"}, {"Set out", "tale"},
    {"Enter", "campaign map"}, {"Go there", "scene"}, {"2", "scene"}, {"Choose", "scene"},
    {"Esc", "campaign map"}, {"To battle", "briefing"}, {"Fight", "battle"}, {"Space", "battle"},
    {"Menu", "battle menu"}, {"Retreat", "dialog"}, {"Enter", "epitaph"}, {"Journal", "journal"},
    {"Esc", "campaign map"}, {"Leave", "campaigns"},
};
/* clang-format on */

static void save_party(const char *folder, const char *name, bool has_long_names)
{
    Party party = test_ready_party();
    text_copy(party.name, sizeof party.name, name);
    for (int i = 0; has_long_names && i < party.count; i++) {
        text_format(party.heroes[i].name, sizeof party.heroes[i].name, "%s%d", name + 1, i);
    }
    char path[PATH_SIZE];
    assert_true(party_file_create(scratch_path(folder).text, &party, path, sizeof path, NULL));
}

static bool is_on(const Game *game, const char *screen)
{
    return strcmp(screen_top_type(game)->name, screen) == 0;
}

static void take(Game *game, Step step, const char *party)
{
    step.press = step.press == THE_PARTY ? party : step.press;
    const Key key = key_from_name(step.press);
    if (key != KEY_NONE) {
        driver_key(game, key);
    } else {
        driver_click(game, step.press);
    }
    if (is_on(game, "theatre")) {
        driver_await_review(game);
    }
    driver_await(game);
    for (int i = 0; key == KEY_ESCAPE && i < STEPS_BACK_MAX && !is_on(game, step.screen); i++) {
        driver_key(game, key);
    }
    if (!is_on(game, step.screen)) {
        fail_msg("%s led to %s, not %s", step.press, screen_top_type(game)->name, step.screen);
    }
}

void tour_take(Tour tour, TourVisit *visit, void *context)
{
    const char *party = tour.has_long_names ? LONGEST : "The Lamplighters";
    save_party(tour.save_folder, party, tour.has_long_names);
    Game *game = driver_start(tour.save_folder);
    preferences_set_tempo(game, TEMPO_INSTANT);
    /* Text is measured at the window's own scale, since its width is not quite in proportion. */
    fonts_set_scale(game_host(game)->ruler.context, viewport_for(tour.width, tour.height).scale);
    driver_resize(game, tour.width, tour.height);
    visit(game, "starting", context);
    for (int i = 0; i < COUNT_OF(TOUR); i++) {
        take(game, TOUR[i], party);
        visit(game, TOUR[i].press, context);
    }
    driver_stop(game);
}
