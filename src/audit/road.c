#include "audit/audit.h"

#include "campaign/campaign.h"

/* Of two rows that clash, the fault is put on the one that a mod wrote. */
static Place place_of_clash(const Catalogue *catalogue, const Schema *schema, const char *first,
                            const char *second, const char *column)
{
    const Place place = catalogue_place(catalogue, schema, second, column);
    return catalogue_is_own(catalogue, place) ? catalogue_place(catalogue, schema, first, column)
                                              : place;
}

static void audit_chapters(const Catalogue *catalogue, Faults *faults)
{
    const Encounter *battle = catalogue->encounters;
    const Encounter *end = battle + catalogue->encounter_count;
    for (int i = 0; i < catalogue->chapter_count; i++) {
        const Chapter *chapter = &catalogue->chapters[i];
        if (i > 0 && chapter[-1].number == chapter->number &&
            chapter[-1].campaign.index == chapter->campaign.index) {
            faults_error(
                faults,
                place_of_clash(catalogue, &chapter_schema, chapter[-1].id, chapter->id, "number"),
                "%s and %s are both chapter %d", chapter[-1].id, chapter->id, chapter->number);
        }
        bool is_passed_through = false;
        for (; battle < end && battle->chapter.index == i; battle++) {
            is_passed_through = is_passed_through || !battle->is_optional;
        }
        if (!is_passed_through) {
            faults_warn(faults, catalogue_place(catalogue, &chapter_schema, chapter->id, NULL),
                        "the chapter %s has no required battle, so the story never stops in it",
                        chapter->id);
        }
    }
}

static void audit_neighbours(const Catalogue *catalogue, const Encounter *battle, Faults *faults)
{
    if (battle > catalogue->encounters && battle[-1].chapter.index == battle->chapter.index &&
        battle[-1].order == battle->order) {
        faults_warn(
            faults,
            place_of_clash(catalogue, &encounter_schema, battle[-1].id, battle->id, "order"),
            "%s and %s both have the order %d in their chapter, so their ids decide it",
            battle[-1].id, battle->id, battle->order);
    }
    for (const Encounter *other = catalogue_campaign_of(catalogue, battle)->encounters;
         other < battle; other++) {
        if (other->place.x == battle->place.x && other->place.y == battle->place.y) {
            faults_warn(
                faults,
                place_of_clash(catalogue, &encounter_schema, other->id, battle->id, "place"),
                "%s and %s are both at %d %d, so one marker hides the other", other->id, battle->id,
                battle->place.x, battle->place.y);
            break;
        }
    }
}

bool audit_road(const Catalogue *catalogue, Faults *faults)
{
    Campaign campaign;
    Error error;
    if (!campaign_clear(&campaign, catalogue, NULL, &error)) {
        return faults_error(faults, (Place){0}, "%s", error.message);
    }
    if (catalogue->chapter_count > CAMPAIGN_ENCOUNTERS_MAX) {
        return faults_error(faults, (Place){0},
                            "a campaign has at most %d chapters, and the data has %d",
                            CAMPAIGN_ENCOUNTERS_MAX, catalogue->chapter_count);
    }
    audit_chapters(catalogue, faults);
    bool has_required = false;
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *battle = &catalogue->encounters[i];
        audit_neighbours(catalogue, battle, faults);
        if (battle->bars_camp && (battle->is_optional || !has_required)) {
            faults_warn(faults,
                        catalogue_place(catalogue, &encounter_schema, battle->id, "no_camp"),
                        "it does nothing, as %s is %s", battle->id,
                        battle->is_optional ? "optional" : "the first required battle");
        }
        has_required = has_required || !battle->is_optional;
    }
    if (!has_required) {
        faults_error(faults, (Place){0},
                     "every battle is optional, so a campaign would be over as it began");
    }
    return true;
}
