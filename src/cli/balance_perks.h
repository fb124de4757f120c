/* The table of `balance perks`. */
#ifndef CLI_BALANCE_PERKS_H
#define CLI_BALANCE_PERKS_H

#include "campaign/balance.h"
#include "cli/commands.h"

/* Adds a row to both forms for each perk that --perks names, or else for every one. `only` is as
 * for perk_trials_run, and leaves out the perks that are not open to it. */
bool balance_report_perks(const Call *call, const Sampling *sampling, const HeroClass *only,
                          Grid *grid, json_t *rows, Error *error);

#endif
