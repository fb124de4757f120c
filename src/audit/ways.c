/* Reports what a search of a campaign's road finds. */
#include "audit/audit.h"

#include "campaign/road_search.h"

#include <stdlib.h>

typedef struct {
    RoadSearch search;
    Facts ever_set;
    Faults *faults;
} Findings;

Place audit_place_of_stop(const Catalogue *catalogue, const Stop *stop, const char *column)
{
    return catalogue_place(catalogue, stop->battle != NULL ? &encounter_schema : &scene_row_schema,
                           stop->id, column);
}

/* A fact that is never set has been reported already. */
static void report_unreached(const Findings *findings, const char *id, const FactList *needs,
                             Place place, const char *reason)
{
    for (int i = 0; i < needs->count; i++) {
        if (!needs->list[i].is_denied && !facts_have(&findings->ever_set, needs->list[i].word)) {
            return;
        }
    }
    faults_error(findings->faults, place, "%s can never be reached: %s", id, reason);
}

static void report_scene(const Findings *findings, const SceneRow *scene, int found)
{
    const Catalogue *catalogue = findings->search.catalogue;
    const Place place = catalogue_place(catalogue, &scene_row_schema, scene->id, NULL);
    if (found & FOUND_SHUT) {
        faults_error(findings->faults, place,
                     "%s can be a dead end: on some road it has no choice that is open to every "
                     "party, with its `needs` met, no `requires` and no price",
                     scene->id);
    }
    if (found & FOUND_ENDLESS) {
        faults_error(findings->faults, place,
                     "the road can come to no end: `next` leads round and round through %s, with "
                     "no way out that is open to every party",
                     scene->id);
    } else if (found & FOUND_LOOP) {
        faults_warn(findings->faults, place,
                    "`next` can lead round through %s any number of times; have the way back set a "
                    "fact, and need \"not\" that",
                    scene->id);
    }
    for (const ChoiceRow *choice = scene->choices; choice < scene->choices + scene->choice_count;
         choice++) {
        if (findings->search.choices[choice - catalogue->choices] == 0) {
            report_unreached(findings, choice->id, &choice->needs,
                             catalogue_place(catalogue, &choice_row_schema, choice->id, "needs"),
                             "its `needs` hold on no road to its scene");
        }
    }
}

static void report(const Findings *findings)
{
    const RoadSearch *search = &findings->search;
    const Catalogue *catalogue = search->catalogue;
    for (int i = 0; i < search->row->stop_count; i++) {
        const Stop *stop = &search->row->stops[i];
        if (search->stops[i] == 0 &&
            (stop->scene == NULL || search->scenes[stop->scene - catalogue->scenes] == 0)) {
            const bool has_needs = stop->needs->count > 0;
            report_unreached(findings, stop->id, stop->needs,
                             audit_place_of_stop(catalogue, stop, has_needs ? "needs" : NULL),
                             has_needs ? "its `needs` hold on no road that comes to it"
                                       : "every road has ended before it");
        }
    }
    for (int i = 0; i < catalogue->scene_count; i++) {
        const SceneRow *scene = &catalogue->scenes[i];
        if (search->scenes[i] != 0) {
            report_scene(findings, scene, search->scenes[i]);
        } else if (scene->stop == NONE && scene->campaign == search->row - catalogue->campaigns) {
            report_unreached(findings, scene->id, &scene->needs,
                             catalogue_place(catalogue, &scene_row_schema, scene->id, NULL),
                             "no road takes a `next` to it while its `needs` hold");
        }
    }
}

/* Putting optional stops off multiplies the ways, so it is tried only for what is otherwise at
 * fault, and then only as far as the limits allow. */
static bool search_and_report(Findings *findings, Error *error)
{
    Faults *faults = findings->faults;
    Faults trial = {0};
    if (!road_search(&findings->search, error)) {
        return false;
    }
    findings->faults = &trial;
    report(findings);
    if (trial.error_count > 0) {
        findings->search.may_put_off = true;
        road_search(&findings->search, NULL);
    }
    faults_free(&trial);
    findings->faults = faults;
    report(findings);
    return true;
}

void audit_ways(const Catalogue *catalogue, const CampaignRow *row, Faults *faults)
{
    Findings findings = {{catalogue, row, .stops = calloc((size_t)row->stop_count + 1, 1),
                          .scenes = calloc((size_t)catalogue->scene_count + 1, 1),
                          .choices = calloc((size_t)catalogue->choice_count + 1, 1)},
                         .faults = faults};
    const RoadSearch *search = &findings.search;
    catalogue_gather_facts(catalogue, NULL, &findings.ever_set, &(Place){0});
    Error error = {"out of memory"};
    if (search->stops == NULL || search->scenes == NULL || search->choices == NULL ||
        !search_and_report(&findings, &error)) {
        faults_error(faults, catalogue_place(catalogue, &campaign_row_schema, row->id, NULL), "%s",
                     error.message);
    }
    free(search->stops);
    free(search->scenes);
    free(search->choices);
}
