/* A Scorecard, as `fight` prints it: each figure is the mean of that many fights. */
#ifndef CLI_WHO_DID_WHAT_H
#define CLI_WHO_DID_WHAT_H

#include "cli/console.h"
#include "sim/scorecard.h"

/* Gives the object `creatures` and `damage`, and returns it. */
json_t *who_did_what_json(json_t *object, const Scorecard *card, int fights);

CliStatus who_did_what_print(const Scorecard *card, int fights, const Console *console);

#endif
