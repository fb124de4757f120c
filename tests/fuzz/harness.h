/* What the fuzz targets share. Each gives its input to a reader as a file, and goes on to use
 * whatever is accepted. Besides the sanitizers' faults, any broken promise ends the program. */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "sim/army.h"
#include "store/replay_recorder.h"
#include "support/check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Prints the promise that was broken and the error, which may be NULL, and aborts. */
_Noreturn void fuzz_fail(const char *promise, const Error *error);

static inline void fuzz_require(bool is_kept, const char *promise, const Error *error)
{
    if (!is_kept) {
        fuzz_fail(promise, error);
    }
}

/* Writes a scratch file, in a folder that exists. */
TestPath fuzz_file(const char *name, const void *bytes, size_t size);

/* The game's own data, loaded once. */
const Catalogue *fuzz_catalogue(void);

/* Has both computer players fight on for a while, and then frees the recorder, which may be NULL.
 * Each command must be accepted, and the replay must come back from a file as it was. */
void fuzz_fight_on(Recorder *recorder);

/* The same from the start. It takes the Setup, which may be NULL. */
void fuzz_fight(Setup *setup);

/* Makes each hero's sheet, and fights a troll with the party. */
void fuzz_use_party(const Catalogue *catalogue, const Party *party);

#endif
