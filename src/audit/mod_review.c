#include "audit/mod_review.h"

#include "audit/audit.h"
#include "content/mod_folder.h"
#include "game/loading.h"

#include <stdlib.h>
#include <string.h>

static bool has_fault(const Faults *faults, const Fault *fault)
{
    int index = faults->kept_count;
    while (--index >= 0 && strcmp(faults->kept[index].message, fault->message) != 0) {
    }
    return index >= 0;
}

/* What the earlier mods give without this one is not its fault. */
static void keep_own(Faults *faults, const Faults *earlier)
{
    int own = 0;
    for (int i = 0; i < faults->kept_count; i++) {
        const Fault *fault = &faults->kept[i];
        if (has_fault(earlier, fault)) {
            *(fault->is_warning ? &faults->warning_count : &faults->error_count) -= 1;
        } else {
            faults->kept[own++] = *fault;
        }
    }
    faults->kept_count = own;
}

void mod_review(ModReview *review, const Game *game, const FoundMod *mod)
{
    mod_changes_free(&review->changes);
    mod_folder_blurb(mod->path, review->blurb, sizeof review->blurb);
    Faults earlier = {.wants_remarks = true};
    Faults faults = {.wants_remarks = true};
    ModOrder *order = loading_order(game);
    if (order != NULL) {
        Catalogue *without = loading_try(game, order, mod->name, NULL, &earlier);
        Catalogue *with = loading_try(game, order, mod->name, mod->path, &faults);
        if (without != NULL && with != NULL) {
            review->changes = mod_changes_find(without, with);
            audit_catalogue(with, &faults);
        }
        if (without != NULL && faults.kept_count > 0) {
            audit_catalogue(without, &earlier);
            keep_own(&faults, &earlier);
        }
        catalogue_free(without);
        catalogue_free(with);
    }
    review->error_count = faults.error_count;
    review->warning_count = faults.warning_count;
    loading_list_faults(game, &faults, review->faults, sizeof review->faults);
    faults_free(&earlier);
    faults_free(&faults);
    free(order);
}
