#include "audit/audit.h"

void audit_needs(const FactList *needs, const Facts *ever_set, Place place, Faults *faults)
{
    for (const FactClause *need = needs->list; need < needs->list + needs->count; need++) {
        if (facts_have(ever_set, need->word)) {
            continue;
        }
        if (need->is_denied) {
            faults_warn(faults, place, "the fact \"%s\" is never set, so \"not\" always holds",
                        need->word);
        } else {
            faults_error(faults, place, "the fact \"%s\" is needed, but is never set", need->word);
        }
    }
}

static void audit_unchecked(const Catalogue *catalogue, const ChoiceRow *row, Faults *faults)
{
    static const char *const headings[] = {"difficulty", "failure", "failure_text"};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        if (!column_is_blank(schema_column(&choice_row_schema, headings[i]), row)) {
            faults_warn(faults,
                        catalogue_place(catalogue, &choice_row_schema, row->id, headings[i]),
                        "it does nothing, as a choice with no `check` always succeeds");
        }
    }
}

static void audit_scene(const Catalogue *catalogue, const SceneRow *row, Faults *faults)
{
    const Place place = catalogue_place(catalogue, &scene_row_schema, row->id, "chapter");
    if (row->campaign == NONE) {
        faults_error(
            faults, place,
            "%s can never be reached: it has no chapter, and no `next` on any road leads to it",
            row->id);
    } else if (row->stop == NONE && row->is_optional) {
        faults_warn(faults, (Place){place.path, place.line, "optional"},
                    "it does nothing, as %s has no chapter", row->id);
    }
}

void audit_scenes(const Catalogue *catalogue, Faults *faults)
{
    Facts ever_set = {0};
    catalogue_gather_facts(catalogue, NULL, &ever_set, &(Place){0});
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *row = &catalogue->encounters[i];
        audit_needs(&row->needs, &ever_set,
                    catalogue_place(catalogue, &encounter_schema, row->id, "needs"), faults);
    }
    for (int i = 0; i < catalogue->scene_count; i++) {
        const SceneRow *row = &catalogue->scenes[i];
        audit_needs(&row->needs, &ever_set,
                    catalogue_place(catalogue, &scene_row_schema, row->id, "needs"), faults);
        audit_scene(catalogue, row, faults);
    }
    for (int i = 0; i < catalogue->choice_count; i++) {
        const ChoiceRow *row = &catalogue->choices[i];
        audit_needs(&row->needs, &ever_set,
                    catalogue_place(catalogue, &choice_row_schema, row->id, "needs"), faults);
        if (row->check.kind == CHECK_NONE) {
            audit_unchecked(catalogue, row, faults);
        }
    }
}
