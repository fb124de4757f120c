#include "cli/balance_perks.h"

#include "campaign/perk_trial.h"

#include <stdlib.h>

static json_t *wins_json(const char *id, PairedWins wins)
{
    return json_pack("{s:s, s:i, s:i, s:i, s:f, s:f}", "id", id, "fights", wins.fights,
                     "wins_without", wins.wins, "wins_with", wins.wins + wins.gained - wins.lost,
                     "worth", paired_gain(wins), "margin", paired_margin(wins));
}

static json_t *trial_json(const PerkTrial *trial)
{
    json_t *battles = json_array();
    for (int i = 0; i < trial->battle_count; i++) {
        json_t *battle = wins_json(trial->battles[i].lineup->id, trial->battles[i].wins);
        json_object_set_new(battle, "might", json_integer(trial->battles[i].might));
        json_array_append_new(battles, battle);
    }
    json_t *row = wins_json(trial->perk->id, perk_trial_total(trial));
    json_object_update_new(row, json_pack("{s:s, s:i, s:b, s:o}", "class", trial->hero_class->id,
                                          "level", trial->level, "tells", perk_trial_tells(trial),
                                          "battles", battles));
    return row;
}

static void add_worth(Grid *grid, PairedWins wins)
{
    grid_add(grid, "%+.1f ± %.1f", paired_gain(wins), paired_margin(wins));
}

static void add_trial(Grid *grid, const PerkTrial *trial)
{
    const PairedWins total = perk_trial_total(trial);
    const double without = 100.0 * total.wins / total.fights;
    const int best = perk_trial_best(trial);
    grid_add(grid, "%s", trial->perk->id);
    grid_add(grid, "%s %d", trial->hero_class->name, trial->level);
    grid_add(grid, "%.1f%%", without);
    grid_add(grid, "%.1f%%", without + paired_gain(total));
    add_worth(grid, total);
    grid_add(grid, "%s", trial->battles[best].lineup->id);
    add_worth(grid, trial->battles[best].wins);
    grid_add(grid, "%s", perk_trial_tells(trial) ? "yes" : "no");
}

bool balance_report_perks(const Call *call, const Sampling *sampling, const HeroClass *only,
                          Grid *grid, json_t *rows, Error *error)
{
    const HeroTables *tables = &call->catalogue->heroes;
    PerkList named;
    if (!call_read_perks(call, &named, error)) {
        return false;
    }
    const int count = named.count > 0 ? named.count : tables->perk_count;
    PerkTrial *trials = calloc((size_t)count + 1, sizeof *trials);
    if (trials == NULL) {
        return error_set(error, "out of memory");
    }
    for (int i = 0; i < count; i++) {
        trials[i].perk = named.count > 0 ? named.list[i] : &tables->perks[i];
    }
    bool sound = perk_trials_run(sampling, only, trials, count, error);
    grid_head(grid, "Perk|Hero|>Without|>With|>Worth|Best in|>Worth there|Beyond noise");
    for (int i = 0; sound && i < count; i++) {
        if (trials[i].battle_count > 0) {
            add_trial(grid, &trials[i]);
            json_array_append_new(rows, trial_json(&trials[i]));
        } else if (named.count > 0) {
            sound = error_set(error, "%s cannot be tried: no such hero can take it by level %d",
                              trials[i].perk->name, PARTY_LEVEL_MAX);
        }
    }
    free(trials);
    return sound;
}
