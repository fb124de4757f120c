#include "campaign/road_chart.h"

#include <stdlib.h>
#include <string.h>

enum {
    BIT_NEVER = FACTS_MAX, /* stands for any fact that nothing sets */
    BIT_ENDED,
    BIT_FINISHED,
    BIT_FIRST_SPARE,
    BIT_COUNT = FACT_BIT_WORDS * BITS_A_WORD,
};

typedef struct {
    RoadChart *chart;
    const Catalogue *catalogue;
    const CampaignRow *row;
    Facts facts; /* each has the bit of its place */
    int spare;
    bool *is_seen; /* by scene */
    int *queue;
} Charting;

static FactBits bit_at(int place)
{
    FactBits bits = {0};
    bits.words[place / BITS_A_WORD] = 1ULL << (unsigned)(place % BITS_A_WORD);
    return bits;
}

static FactBits bit_of(const Charting *charting, const char *word)
{
    int place = 0;
    while (place < charting->facts.count && strcmp(charting->facts.words[place], word) != 0) {
        place++;
    }
    return bit_at(place < charting->facts.count ? place : BIT_NEVER);
}

/* Empty once they have run out. */
static FactBits spare_bit(Charting *charting)
{
    return charting->spare < BIT_COUNT ? bit_at(charting->spare++) : (FactBits){0};
}

static FactBits bits_of(const Charting *charting, const FactList *list, bool are_denied)
{
    FactBits bits = {0};
    for (int i = 0; i < list->count; i++) {
        if (list->list[i].is_denied == are_denied) {
            bits = bits_with(bits, bit_of(charting, list->list[i].word));
        }
    }
    return bits;
}

static ChartRow row_of(const Charting *charting, const FactList *needs, const FactList *sets)
{
    return (ChartRow){bits_of(charting, needs, false), bits_of(charting, needs, true),
                      bits_of(charting, sets, false)};
}

static FactBits needs_of(const ChartRow *row)
{
    return bits_with(row->held, row->lacked);
}

/* Charts the triggers that set facts in a win, and returns what they need. */
static FactBits chart_battle(const Charting *charting, const Encounter *battle)
{
    FactBits needs = {0};
    for (int i = battle->first_trigger; i < battle->first_trigger + battle->trigger_count; i++) {
        const Trigger *trigger = &charting->catalogue->triggers[i];
        ChartRow *row = &charting->chart->triggers[i];
        *row = row_of(charting, &trigger->needs, &(FactList){0});
        for (int deed = 0; deed < trigger->deeds.count && !trigger_does(trigger, DO_LOSE); deed++) {
            if (trigger->deeds.list[deed].kind == DO_SET) {
                row->sets =
                    bits_with(row->sets, bit_of(charting, trigger->deeds.list[deed].row.id));
                needs = bits_with(needs, needs_of(row));
            }
        }
    }
    return needs;
}

static void enqueue(const Charting *charting, int scene, int *count)
{
    if (scene != NONE && !charting->is_seen[scene]) {
        charting->is_seen[scene] = true;
        charting->queue[(*count)++] = scene;
    }
}

/* Charts it and those that it leads to, but for any that are done, and returns what they need. */
static FactBits chart_scenes(const Charting *charting, const SceneRow *first)
{
    const Catalogue *catalogue = charting->catalogue;
    RoadChart *chart = charting->chart;
    FactBits needs = {0};
    int count = 0;
    enqueue(charting, (int)(first - catalogue->scenes), &count);
    for (int at = 0; at < count; at++) {
        const SceneRow *scene = &catalogue->scenes[charting->queue[at]];
        ChartRow *row = &chart->scenes[charting->queue[at]];
        *row = row_of(charting, &scene->needs, &scene->sets);
        row->sets = scene->is_ending ? bits_with(row->sets, chart->ended) : row->sets;
        needs = bits_with(needs, needs_of(row));
        for (const ChoiceRow *choice = scene->choices;
             choice < scene->choices + scene->choice_count; choice++) {
            ChartChoice *charted = &chart->choices[choice - catalogue->choices];
            charted->row = row_of(charting, &choice->needs, &choice->success.sets);
            charted->failure = bits_of(charting, &choice->failure.sets, false);
            needs = bits_with(needs, needs_of(&charted->row));
            enqueue(charting, choice->success.next.index, &count);
            enqueue(charting, choice->failure.next.index, &count);
        }
    }
    return needs;
}

/* Returns what is needed there, but for what scenes that are already charted need. */
static FactBits chart_stop(const Charting *charting, int index)
{
    const Stop *stop = &charting->row->stops[index];
    ChartRow *row = &charting->chart->stops[index].row;
    *row = row_of(charting, stop->needs, stop->sets);
    if (!stop->is_optional) {
        row->lacked = bits_with(row->lacked, charting->chart->finished);
    }
    return bits_with(needs_of(row), stop->battle != NULL ? chart_battle(charting, stop->battle)
                                                         : chart_scenes(charting, stop->scene));
}

/* A scene of the road that a choice has led to is not played again in its turn. */
static void chart_short_cut(Charting *charting, int next)
{
    const SceneRow *scene = next != NONE ? &charting->catalogue->scenes[next] : NULL;
    if (scene == NULL || scene->stop == NONE || charting->is_seen[next] ||
        &charting->catalogue->campaigns[scene->campaign] != charting->row) {
        return;
    }
    charting->is_seen[next] = true;
    RoadChart *chart = charting->chart;
    const FactBits played = spare_bit(charting);
    const int index = (int)(&charting->catalogue->stops[scene->stop] - charting->row->stops);
    chart->scenes[next].sets = bits_with(chart->scenes[next].sets, played);
    chart->stops[index].row.lacked = bits_with(chart->stops[index].row.lacked, played);
    for (int i = 0; i <= index; i++) {
        chart->stops[i].live = bits_with(chart->stops[i].live, played);
    }
}

static void chart_road(Charting *charting, bool may_put_off)
{
    const Catalogue *catalogue = charting->catalogue;
    const CampaignRow *row = charting->row;
    RoadChart *chart = charting->chart;
    FactBits live = bits_with(chart->ended, chart->finished);
    for (int i = 0; may_put_off && i < row->stop_count; i++) {
        const Stop *stop = &row->stops[i];
        if (stop->is_optional &&
            (stop->scene != NULL || stop->sets->count > 0 || stop->battle->trigger_count > 0)) {
            chart->stops[i].waiting = spare_bit(charting);
            live = bits_with(bits_with(live, chart->stops[i].waiting), chart_stop(charting, i));
        }
    }
    chart->stops[row->stop_count].live = live;
    for (int i = row->stop_count - 1; i >= 0; i--) {
        live = bits_with(live, chart_stop(charting, i));
        chart->stops[i].live = live;
    }
    memset(charting->is_seen, 0, (size_t)catalogue->scene_count * sizeof(bool));
    for (int i = 0; i < catalogue->choice_count; i++) {
        chart_short_cut(charting, catalogue->choices[i].success.next.index);
        chart_short_cut(charting, catalogue->choices[i].failure.next.index);
    }
}

bool road_chart_make(RoadChart *chart, const Catalogue *catalogue, const CampaignRow *row,
                     bool may_put_off)
{
    const size_t scenes = (size_t)catalogue->scene_count + 1;
    *chart = (RoadChart){calloc((size_t)row->stop_count + 1, sizeof *chart->stops),
                         calloc(scenes, sizeof *chart->scenes),
                         calloc((size_t)catalogue->choice_count + 1, sizeof *chart->choices),
                         calloc((size_t)catalogue->trigger_count + 1, sizeof *chart->triggers),
                         bit_at(BIT_ENDED),
                         bit_at(BIT_FINISHED)};
    Charting charting = {chart,
                         catalogue,
                         row,
                         .spare = BIT_FIRST_SPARE,
                         .is_seen = calloc(scenes, sizeof(bool)),
                         .queue = calloc(scenes, sizeof(int))};
    const bool has_memory = chart->stops != NULL && chart->scenes != NULL &&
                            chart->choices != NULL && chart->triggers != NULL &&
                            charting.is_seen != NULL && charting.queue != NULL;
    if (has_memory) {
        catalogue_gather_facts(catalogue, NULL, &charting.facts, &(Place){0});
        chart_road(&charting, may_put_off);
    }
    free(charting.is_seen);
    free(charting.queue);
    return has_memory;
}

void road_chart_free(RoadChart *chart)
{
    free(chart->stops);
    free(chart->scenes);
    free(chart->choices);
    free(chart->triggers);
    *chart = (RoadChart){0};
}
