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

static void audit_chapters(const Catalogue *catalogue, const CampaignRow *row, Faults *faults)
{
    const Stop *stop = row->stops;
    for (int i = 0; i < row->chapter_count; i++) {
        const Chapter *chapter = &row->chapters[i];
        if (i > 0 && chapter[-1].number == chapter->number) {
            faults_error(
                faults,
                place_of_clash(catalogue, &chapter_schema, chapter[-1].id, chapter->id, "number"),
                "%s and %s are both chapter %d", chapter[-1].id, chapter->id, chapter->number);
        }
        bool is_passed_through = false;
        for (; stop < row->stops + row->stop_count && stop->chapter == chapter; stop++) {
            is_passed_through = is_passed_through || !stop->is_optional;
        }
        if (!is_passed_through) {
            faults_warn(
                faults, catalogue_place(catalogue, &chapter_schema, chapter->id, NULL),
                "the chapter %s has no required battle or scene, so the story never stops in it",
                chapter->id);
        }
    }
}

static Place place_of_stops(const Catalogue *catalogue, const Stop *first, const Stop *second,
                            const char *column)
{
    const Place place = audit_place_of_stop(catalogue, second, column);
    return catalogue_is_own(catalogue, place) ? audit_place_of_stop(catalogue, first, column)
                                              : place;
}

/* Two stops that both have `needs` may be the roads of a fork, and an ending shuts out the rest. */
static bool may_be_forked(const Stop *a, const Stop *b)
{
    return (a->needs->count > 0 && b->needs->count > 0) ||
           (a->scene != NULL && a->scene->is_ending && a->order != b->order);
}

static bool has_own_place(const Stop *stop)
{
    return stop->battle != NULL || stop->scene->place.x != NONE;
}

static void audit_neighbours(const Catalogue *catalogue, const CampaignRow *row, const Stop *stop,
                             Faults *faults)
{
    if (stop > row->stops && stop[-1].chapter == stop->chapter && stop[-1].order == stop->order &&
        !may_be_forked(stop - 1, stop)) {
        faults_warn(faults, place_of_stops(catalogue, stop - 1, stop, "order"),
                    "%s and %s both have the order %d in their chapter, so %s", stop[-1].id,
                    stop->id, stop->order,
                    (stop[-1].scene == NULL) == (stop->scene == NULL) ? "their ids decide it"
                                                                      : "the scene comes first");
    }
    for (const Stop *other = row->stops; other < stop && has_own_place(stop); other++) {
        if (other->place.x == stop->place.x && other->place.y == stop->place.y &&
            has_own_place(other) && !may_be_forked(other, stop)) {
            faults_warn(faults, place_of_stops(catalogue, other, stop, "place"),
                        "%s and %s are both at %d %d, so one marker hides the other", other->id,
                        stop->id, stop->place.x, stop->place.y);
            break;
        }
    }
}

static void audit_stops(const Catalogue *catalogue, const CampaignRow *row, Faults *faults)
{
    bool has_required = false;
    for (const Stop *stop = row->stops; stop < row->stops + row->stop_count; stop++) {
        audit_neighbours(catalogue, row, stop, faults);
        if (stop->battle != NULL && stop->battle->bars_camp &&
            (stop->is_optional || !has_required)) {
            faults_warn(faults, audit_place_of_stop(catalogue, stop, "no_camp"),
                        "it does nothing, as %s is %s", stop->id,
                        stop->is_optional ? "optional" : "the first required battle");
        }
        has_required = has_required || !stop->is_optional;
    }
    if (!has_required) {
        faults_error(faults, (Place){0},
                     "every battle is optional, so %s would be over as it began", row->name);
    }
}

static bool is_within_limits(const Catalogue *catalogue, const CampaignRow *row, Faults *faults)
{
    const Place place = catalogue_place(catalogue, &campaign_row_schema, row->id, NULL);
    Campaign campaign;
    Error error;
    if (!campaign_clear(&campaign, catalogue, row, &error)) {
        return faults_error(faults, row->stop_count == 0 ? place : (Place){0}, "%s", error.message);
    }
    return row->chapter_count <= CAMPAIGN_ENCOUNTERS_MAX ||
           faults_error(faults, (Place){0}, "a campaign has at most %d chapters, and %s has %d",
                        CAMPAIGN_ENCOUNTERS_MAX, row->name, row->chapter_count);
}

bool audit_road(const Catalogue *catalogue, Faults *faults)
{
    for (const CampaignRow *row = catalogue->campaigns;
         row < catalogue->campaigns + catalogue->campaign_count; row++) {
        if (!is_within_limits(catalogue, row, faults)) {
            return false;
        }
        audit_chapters(catalogue, row, faults);
        audit_stops(catalogue, row, faults);
        audit_ways(catalogue, row, faults);
    }
    return true;
}
