/* What one mod does, and what is wrong with it. */
#ifndef AUDIT_MOD_REVIEW_H
#define AUDIT_MOD_REVIEW_H

#include "content/mod_changes.h"
#include "game/found_mods.h"

enum {
    REVIEW_FAULTS_SIZE = 16 * 1024
};

/* Starts zeroed, and owns its changes. */
typedef struct {
    char blurb[ERROR_SIZE];
    char faults[REVIEW_FAULTS_SIZE]; /* a line each */
    int error_count;
    int warning_count;
    ModChanges changes;
} ModReview;

/* Reads the mod afresh, on top of those in use before it, and replaces the review. */
void mod_review(ModReview *review, const Game *game, const FoundMod *mod);

#endif
