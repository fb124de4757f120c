#include "cli/balance_perks.h"

#include "campaign/perk_trial.h"

#include <stdlib.h>

static json_t *wins_json(PairedWins wins)
{
    return json_pack("{s:i, s:i, s:i, s:f, s:f}", "fights", wins.fights, "wins_without", wins.wins,
                     "wins_with", wins.wins + wins.gained - wins.lost, "worth", paired_gain(wins),
                     "margin", paired_margin(wins));
}

static json_t *row_json(const char *id, PairedWins wins, PairedWins sequel)
{
    json_t *row = json_pack("{s:s}", "id", id);
    json_object_update_new(row, wins_json(wins));
    json_object_set_new(row, "sequel", sequel.fights > 0 ? wins_json(sequel) : json_null());
    return row;
}

static json_t *trial_json(const PerkTrial *trial)
{
    const PerkBearer *bearer = &trial->bearer;
    json_t *battles = json_array();
    for (int i = 0; i < trial->battle_count; i++) {
        const TrialBattle *battle = &trial->battles[i];
        json_t *row = row_json(battle->lineup->id, battle->wins, battle->sequel);
        json_object_set_new(row, "might", json_integer(battle->might));
        json_array_append_new(battles, row);
    }
    json_t *row = row_json(bearer->perk->id, perk_trial_total(trial), perk_trial_sequel(trial));
    json_object_update_new(row, json_pack("{s:s, s:i, s:b, s:o}", "class", bearer->hero_class->id,
                                          "level", bearer->level, "tells", perk_trial_tells(trial),
                                          "battles", battles));
    return row;
}

static void add_worth(Grid *grid, PairedWins wins)
{
    if (wins.fights > 0) {
        grid_add(grid, "%+.1f ± %.1f", paired_gain(wins), paired_margin(wins));
    } else {
        grid_add(grid, "%s", "");
    }
}

static void add_trial(Grid *grid, const PerkTrial *trial)
{
    const PairedWins total = perk_trial_total(trial);
    grid_add(grid, "%s", trial->bearer.perk->id);
    grid_add(grid, "%s %d", trial->bearer.hero_class->name, trial->bearer.level);
    grid_add(grid, "%d", total.fights);
    grid_add(grid, "%.1f%%", 100.0 * total.wins / total.fights);
    add_worth(grid, total);
    grid_add(grid, "%s", trial->battles[perk_trial_best(trial)].lineup->id);
    add_worth(grid, perk_trial_sequel(trial));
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
        trials[i].bearer.perk = named.count > 0 ? named.list[i] : &tables->perks[i];
    }
    bool sound = perk_trials_run(sampling, only, trials, count, error);
    grid_head(grid, "Perk|Hero|>Fights|>Without|>Worth|Best in|>Sequel|Beyond noise");
    for (int i = 0; sound && i < count; i++) {
        if (trials[i].battle_count > 0) {
            add_trial(grid, &trials[i]);
            json_array_append_new(rows, trial_json(&trials[i]));
        } else if (named.count > 0) {
            sound = error_set(error, "%s cannot be tried: no such hero can take it by level %d",
                              trials[i].bearer.perk->name, PARTY_LEVEL_MAX);
        }
    }
    free(trials);
    return sound;
}
