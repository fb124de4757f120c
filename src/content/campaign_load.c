#include "content/campaign_load.h"

#include "content/encounter_load.h"
#include "content/link.h"
#include "content/scene_load.h"
#include "content/trigger_load.h"

#include <stdlib.h>
#include <string.h>

static void load_campaign_rows(Catalogue *catalogue, Folders folders, Faults *faults)
{
    Rows rows = rows_load_needed(&campaign_row_schema, "campaigns", 1, folders, faults);
    catalogue->campaigns = rows.data;
    catalogue->campaign_count = rows.count;
    catalogue->campaign_names = row_names_of(&campaign_row_schema, rows.data, rows.count);
    for (int i = 0; i < rows.count; i++) {
        CampaignRow *row = &catalogue->campaigns[i];
        row->score = row->score != NONE ? row->score : catalogue->heroes.rules.starting_score;
    }
    link_keep_rows(catalogue, &campaign_row_schema, &rows);
}

/* At the same order, a scene comes before a battle. */
static int compare_stops(const void *first, const void *second)
{
    const Stop *a = first;
    const Stop *b = second;
    if (a->chapter != b->chapter) {
        return a->chapter < b->chapter ? -1 : 1;
    }
    const int kind = (a->battle != NULL) - (b->battle != NULL);
    if (a->order != b->order || kind != 0) {
        return a->order != b->order ? a->order - b->order : kind;
    }
    return strcmp(a->id, b->id);
}

#define STOP_OF(row)                                                                               \
    .id = (row)->id, .name = (row)->name, .chapter = &catalogue->chapters[(row)->chapter.index],   \
    .needs = &(row)->needs, .sets = &(row)->sets, .place = (row)->place, .order = (row)->order,    \
    .is_optional = (row)->is_optional

static void list_stops(Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *row = &catalogue->encounters[i];
        catalogue->stops[catalogue->stop_count++] = (Stop){.battle = row, STOP_OF(row)};
    }
    for (int i = 0; i < catalogue->scene_count; i++) {
        const SceneRow *row = &catalogue->scenes[i];
        if (row->chapter.index != NONE) {
            catalogue->stops[catalogue->stop_count++] = (Stop){.scene = row, STOP_OF(row)};
        }
    }
    qsort(catalogue->stops, (size_t)catalogue->stop_count, sizeof(Stop), compare_stops);
}

static CampaignRow *owner_of(Catalogue *catalogue, const Chapter *chapter)
{
    return &catalogue->campaigns[chapter->campaign.index];
}

/* A scene with no place lies halfway between the stops on either side of it. */
static RealmPoint place_between(const CampaignRow *row, const Stop *stop)
{
    const Stop *after = stop;
    while (after < row->stops + row->stop_count && after->place.x == NONE) {
        after++;
    }
    const RealmPoint from = stop > row->stops ? stop[-1].place : stop->chapter->place;
    const RealmPoint to =
        after < row->stops + row->stop_count ? after->place : stop->chapter->place;
    return (RealmPoint){(int16_t)((from.x + to.x) / 2), (int16_t)((from.y + to.y) / 2)};
}

/* Backwards, so that each campaign is left pointing at the first of its rows. */
static void share_out(Catalogue *catalogue)
{
    for (int i = catalogue->chapter_count - 1; i >= 0; i--) {
        CampaignRow *row = owner_of(catalogue, &catalogue->chapters[i]);
        row->chapters = &catalogue->chapters[i];
        row->chapter_count++;
    }
    for (int i = catalogue->stop_count - 1; i >= 0; i--) {
        const Stop *stop = &catalogue->stops[i];
        CampaignRow *row = owner_of(catalogue, stop->chapter);
        row->stops = stop;
        row->stop_count++;
        if (stop->battle != NULL) {
            row->encounters = stop->battle;
            row->encounter_count++;
            catalogue->encounters[stop->battle - catalogue->encounters].stop = i;
        } else {
            catalogue->scenes[stop->scene - catalogue->scenes].stop = i;
        }
    }
    for (Stop *stop = catalogue->stops; stop < catalogue->stops + catalogue->stop_count; stop++) {
        if (stop->place.x == NONE) {
            stop->place = place_between(owner_of(catalogue, stop->chapter), stop);
        }
    }
}

/* A campaign has room for so many facts, and so never loses one. */
static void count_facts(const Catalogue *catalogue, Faults *faults)
{
    Facts facts = {0};
    Place place;
    if (!catalogue_gather_facts(catalogue, NULL, &facts, &place)) {
        faults_error(faults, place, "with this, the tables are past the limit of %d facts",
                     FACTS_MAX);
    }
}

void campaigns_load(Catalogue *catalogue, Folders folders, Faults *faults)
{
    const int errors_before = faults->error_count;
    load_campaign_rows(catalogue, folders, faults);
    if (catalogue->campaign_count == 0 || !encounters_load(catalogue, folders, faults)) {
        return;
    }
    triggers_load(catalogue, folders, faults);
    scenes_load(catalogue, folders, faults);
    count_facts(catalogue, faults);
    if (faults->error_count > errors_before) {
        return;
    }
    const int most = catalogue->encounter_count + catalogue->scene_count;
    catalogue->stops = calloc((size_t)most + 1, sizeof *catalogue->stops);
    if (catalogue->stops == NULL) {
        faults_error(faults, (Place){0}, "out of memory");
        return;
    }
    list_stops(catalogue);
    share_out(catalogue);
}
