#include "campaign/road_search.h"

#include "base/hash.h"
#include "campaign/road_chart.h"
#include "campaign/walk_over.h"

#include <stdlib.h>
#include <string.h>

enum {
    WANTED_WORTH = 100000,
    DETOUR_COST = 10,
    PER_CENT = 100,
};

/* How one way stands: between stops, in a battle, or about to choose in a scene. */
typedef struct {
    FactBits bits;
    int16_t stop;  /* that it is visiting, or NONE */
    int16_t scene; /* or NONE */
    int worth;
    int trail; /* its last Footstep, or NONE */
    bool may_end;
    bool must_end;
} Walker;

typedef struct {
    RouteStep step;
    int before;
} Footstep;

/* From one of a layer's walkers to another. */
typedef struct {
    int from;
    int to; /* NONE if the visit ends */
    bool is_for_all;
} Passing;

#define LIST_OF(Item)                                                                              \
    struct {                                                                                       \
        Item *list;                                                                                \
        int count;                                                                                 \
    }

/* The walkers whose road has come to one stop. */
typedef struct {
    LIST_OF(Walker) walkers;
    Lookup places;
} Layer;

typedef struct {
    const RoadSearch *asked;
    RoadChart chart;
    int place; /* the stop of `here` */
    int at;    /* the walker that is being moved */
    Layer here;
    Layer next;
    LIST_OF(Passing) passings;
    LIST_OF(Footstep) footsteps;
    int steps;
    bool is_short_of_memory;
} Search;

/* The room doubles each time that the count reaches a power of two. */
static bool make_room(Search *search, void *list, int count, size_t size)
{
    void *items = NULL;
    memcpy((void *)&items, list, sizeof items);
    if ((count & (count - 1)) == 0) {
        items = realloc(items, (2 * (size_t)count + 1) * size);
    }
    if (items == NULL) {
        search->is_short_of_memory = true;
        return false;
    }
    memcpy(list, (const void *)&items, sizeof items);
    return true;
}

#define APPEND(search, to, item)                                                                   \
    (make_room(search, (void *)&(to).list, (to).count, sizeof *(to).list)                          \
         ? ((to).list[(to).count] = (item), (to).count++)                                          \
         : NONE)

static void note(uint8_t *findings, ptrdiff_t index, int finding)
{
    if (findings != NULL) {
        findings[index] |= (uint8_t)finding;
    }
}

/* Returns its place there. Of two that stand alike the better is kept, if it has yet to move. */
static int join(Search *search, Layer *layer, Walker walker)
{
    uint64_t hash =
        hash_number(hash_number(HASH_START, (uint16_t)walker.stop), (uint16_t)walker.scene);
    for (int i = 0; i < FACT_BIT_WORDS; i++) {
        hash = hash_number(hash, walker.bits.words[i]);
    }
    search->steps++;
    int place = lookup_get(&layer->places, hash);
    if (place == NONE) {
        search->is_short_of_memory |= !lookup_reserve(&layer->places, 1);
        place = search->is_short_of_memory ? NONE : APPEND(search, layer->walkers, walker);
        if (place != NONE) {
            lookup_put(&layer->places, hash, place);
        }
    } else if ((layer == &search->next || place > search->at) &&
               walker.worth > layer->walkers.list[place].worth) {
        layer->walkers.list[place] = walker;
    }
    return place;
}

static Walker stepped(Search *search, Walker walker, RouteStep step)
{
    if (search->asked->route != NULL) {
        step.stop = &search->asked->row->stops[walker.stop];
        walker.trail = APPEND(search, search->footsteps, ((Footstep){step, walker.trail}));
    }
    return walker;
}

static void go_on(Search *search, Walker walker)
{
    const FactBits ended = bits_shared(walker.bits, search->chart.ended);
    walker.bits = bits_any(ended) && !search->asked->may_put_off
                      ? ended
                      : bits_shared(walker.bits, search->chart.stops[search->place + 1].live);
    join(search, &search->next, walker);
}

/* After a stop that was put off, the road is where it was. */
static void end_visit(Search *search, Walker walker)
{
    const bool was_put_off = walker.stop != search->place;
    walker.stop = walker.scene = NONE;
    if (was_put_off) {
        walker.bits = bits_shared(walker.bits, search->chart.stops[search->place].live);
        join(search, &search->here, walker);
    } else {
        go_on(search, walker);
    }
}

static FactBits sure_facts(const Search *search, const Encounter *battle, FactBits bits)
{
    for (int i = 0; i < battle->trigger_count; i++) {
        const ChartRow *row = &search->chart.triggers[battle->first_trigger + i];
        if (bits_any(bits_without(row->sets, bits)) && bits_meet(&bits, row) &&
            trigger_is_sure(battle,
                            &search->asked->catalogue->triggers[battle->first_trigger + i])) {
            bits = bits_with(bits, row->sets);
            i = NONE; /* an earlier one may have been waiting for it */
        }
    }
    return bits;
}

/* Any trigger that sets a fact which matters may fire, or the battle be won as it stands. */
static void fight(Search *search, Walker walker)
{
    const Encounter *battle = search->asked->row->stops[walker.stop].battle;
    const FactBits live = search->chart.stops[search->place].live;
    for (int i = battle->first_trigger; i < battle->first_trigger + battle->trigger_count; i++) {
        const ChartRow *row = &search->chart.triggers[i];
        const FactBits news = bits_shared(bits_without(row->sets, walker.bits), live);
        if (bits_any(news) && bits_meet(&walker.bits, row)) {
            Walker fired = stepped(search, walker,
                                   (RouteStep){.trigger = &search->asked->catalogue->triggers[i]});
            fired.bits = bits_with(fired.bits, news);
            fired.worth--;
            join(search, &search->here, fired);
        }
    }
    walker.bits = bits_with(sure_facts(search, battle, walker.bits),
                            search->chart.stops[walker.stop].row.sets);
    end_visit(search, walker);
}

static bool is_for_all(const ChoiceRow *choice)
{
    return choice == NULL || (choice->requisites.count == 0 && choice_price(choice) == 0);
}

/* `choice` is NULL for going on with none. */
static void take(Search *search, Walker walker, const ChoiceRow *choice, bool has_failed)
{
    const Catalogue *catalogue = search->asked->catalogue;
    const RoadChart *chart = &search->chart;
    int next = NONE;
    walker.bits = bits_with(walker.bits, chart->scenes[walker.scene].sets);
    if (choice != NULL) {
        const ChartChoice *charted = &chart->choices[choice - catalogue->choices];
        walker.bits = bits_with(walker.bits, has_failed ? charted->failure : charted->row.sets);
        walker.worth -= (choice->check.kind != CHECK_NONE) + has_failed + !is_for_all(choice);
        next = (has_failed ? &choice->failure : &choice->success)->next.index;
    }
    walker = stepped(search, walker,
                     (RouteStep){.scene = &catalogue->scenes[walker.scene],
                                 .choice = choice,
                                 .has_failed = has_failed});
    Passing passing = {search->at, NONE, is_for_all(choice)};
    if (next != NONE && bits_meet(&walker.bits, &chart->scenes[next])) {
        walker.scene = (int16_t)next;
        walker.bits = bits_shared(walker.bits, chart->stops[search->place].live);
        passing.to = join(search, &search->here, walker);
    } else {
        end_visit(search, walker);
    }
    APPEND(search, search->passings, passing);
}

static void choose(Search *search, Walker walker)
{
    const RoadSearch *asked = search->asked;
    const SceneRow *scene = &asked->catalogue->scenes[walker.scene];
    bool is_open_to_all = false;
    for (const ChoiceRow *choice = scene->choices; choice < scene->choices + scene->choice_count;
         choice++) {
        const ptrdiff_t index = choice - asked->catalogue->choices;
        const bool has_check = choice->check.kind != CHECK_NONE;
        if (!bits_meet(&walker.bits, &search->chart.choices[index].row)) {
            continue;
        }
        note(asked->choices, index, FOUND_REACHED);
        is_open_to_all = is_open_to_all || is_for_all(choice);
        if (!has_check || choice->difficulty < PER_CENT) {
            take(search, walker, choice, false);
        }
        if (has_check && choice->difficulty > -PER_CENT) {
            take(search, walker, choice, true);
        }
    }
    if (!is_open_to_all) {
        take(search, walker, NULL, false);
    }
    note(asked->scenes, walker.scene,
         FOUND_REACHED | (is_open_to_all || scene->choice_count == 0 ? 0 : FOUND_SHUT));
}

static bool has_frontier(const Search *search, const FactBits *bits)
{
    const CampaignRow *row = search->asked->row;
    for (int i = search->place; i < row->stop_count; i++) {
        if (!row->stops[i].is_optional && bits_meet(bits, &search->chart.stops[i].row)) {
            return true;
        }
    }
    return false;
}

static void visit(Search *search, Walker walker, int index)
{
    const RoadSearch *asked = search->asked;
    const Stop *stop = &asked->row->stops[index];
    note(asked->stops, index, FOUND_REACHED);
    walker.stop = (int16_t)index;
    walker.worth += asked->is_wanted != NULL && asked->is_wanted[index] ? WANTED_WORTH : 0;
    if (stop->is_optional) {
        if (!has_frontier(search, &walker.bits)) {
            walker.bits = bits_with(walker.bits, search->chart.finished);
        }
        walker.worth -= DETOUR_COST;
        walker = stepped(search, walker, (RouteStep){0});
    }
    if (stop->battle != NULL) {
        fight(search, walker);
    } else {
        walker.scene = (int16_t)(stop->scene - asked->catalogue->scenes);
        join(search, &search->here, walker);
    }
}

static void take_up_put_off(Search *search, Walker walker)
{
    for (int i = 0; i < search->place; i++) {
        const ChartStop *stop = &search->chart.stops[i];
        if (search->asked->row->stops[i].is_optional &&
            bits_any(bits_shared(walker.bits, stop->waiting)) &&
            bits_meet(&walker.bits, &stop->row)) {
            Walker back = walker;
            back.bits = bits_without(back.bits, stop->waiting);
            visit(search, back, i);
        }
    }
}

static void come_to_stop(Search *search, Walker walker)
{
    const RoadSearch *asked = search->asked;
    const ChartStop *stop = &search->chart.stops[search->place];
    if (asked->may_put_off) {
        take_up_put_off(search, walker);
    }
    if (search->place == asked->row->stop_count) {
        return;
    }
    const bool is_open = !bits_any(bits_shared(walker.bits, search->chart.ended)) &&
                         bits_meet(&walker.bits, &stop->row);
    if (is_open) {
        visit(search, walker, search->place);
        walker.bits = bits_with(walker.bits, stop->waiting);
    }
    if (!is_open || asked->row->stops[search->place].is_optional) {
        go_on(search, walker);
    }
}

/* One walker's passings are together. Returns whether anything more is known to end. */
static bool spread_ends(Search *search)
{
    Walker *walkers = search->here.walkers.list;
    bool has_spread = false;
    for (int i = search->passings.count - 1; i >= 0;) {
        Walker *from = &walkers[search->passings.list[i].from];
        bool may_end = false;
        bool must_end = true;
        for (; i >= 0 && &walkers[search->passings.list[i].from] == from; i--) {
            const Passing *passing = &search->passings.list[i];
            may_end |= passing->is_for_all && (passing->to == NONE || walkers[passing->to].may_end);
            must_end &= passing->to == NONE || walkers[passing->to].must_end;
        }
        has_spread |= may_end != from->may_end || must_end != from->must_end;
        from->may_end = may_end;
        from->must_end = must_end;
    }
    return has_spread;
}

/* Blames the last scene to be reached, as those before it may only lead into the loop. */
static void find_loop(Search *search)
{
    while (search->steps <= ROAD_SEARCH_STEPS_MAX && spread_ends(search)) {
        search->steps += search->passings.count / DETOUR_COST;
    }
    const Walker *worst = NULL;
    for (int i = 0; i < search->here.walkers.count; i++) {
        const Walker *walker = &search->here.walkers.list[i];
        if (walker->scene != NONE && !walker->must_end &&
            (worst == NULL || worst->may_end || !walker->may_end)) {
            worst = walker;
        }
    }
    if (worst != NULL) {
        note(search->asked->scenes, worst->scene, worst->may_end ? FOUND_LOOP : FOUND_ENDLESS);
    }
}

static bool is_within_limits(const Search *search, Error *error)
{
    const CampaignRow *row = search->asked->row;
    if (search->is_short_of_memory) {
        return error_set(error, "out of memory");
    }
    return (search->steps <= ROAD_SEARCH_STEPS_MAX &&
            search->here.walkers.count <= ROAD_SEARCH_WIDTH_MAX &&
            search->next.walkers.count <= ROAD_SEARCH_WIDTH_MAX) ||
           error_set(error,
                     "by %s the road is past the limit of %d states of its facts at one stop, or "
                     "of %d steps in all; let fewer facts be needed from there on",
                     row->stops[int_min(search->place, row->stop_count - 1)].id,
                     ROAD_SEARCH_WIDTH_MAX, ROAD_SEARCH_STEPS_MAX);
}

static bool move_layer(Search *search, Error *error)
{
    search->passings.count = 0;
    for (search->at = 0; search->at < search->here.walkers.count; search->at++) {
        const Walker walker = search->here.walkers.list[search->at];
        if (walker.stop == NONE) {
            come_to_stop(search, walker);
        } else if (walker.scene == NONE) {
            fight(search, walker);
        } else {
            choose(search, walker);
        }
        if (!is_within_limits(search, error)) {
            return false;
        }
    }
    find_loop(search);
    return is_within_limits(search, error);
}

static void free_layer(Layer *layer)
{
    free(layer->walkers.list);
    lookup_free(&layer->places);
    *layer = (Layer){0};
}

static bool trace_route(const Search *search, Route *route, Error *error)
{
    const Walker *best = NULL;
    for (int i = 0; i < search->here.walkers.count; i++) {
        const Walker *walker = &search->here.walkers.list[i];
        best =
            walker->stop == NONE && (best == NULL || walker->worth > best->worth) ? walker : best;
    }
    if (best == NULL) {
        return error_set(error, "no road of %s comes to an end", search->asked->row->name);
    }
    int count = 0;
    for (int at = best->trail; at != NONE; at = search->footsteps.list[at].before) {
        count++;
    }
    *route = (Route){calloc((size_t)count + 1, sizeof *route->steps), count};
    for (int at = best->trail; route->steps != NULL && at != NONE;
         at = search->footsteps.list[at].before) {
        route->steps[--count] = search->footsteps.list[at].step;
    }
    return route->steps != NULL || error_set(error, "out of memory");
}

bool road_search(const RoadSearch *search, Error *error)
{
    Search state = {.asked = search};
    bool sound =
        road_chart_make(&state.chart, search->catalogue, search->row, search->may_put_off) ||
        error_set(error, "out of memory");
    join(&state, &state.next, (Walker){.stop = NONE, .scene = NONE, .trail = NONE});
    for (; sound && state.place <= search->row->stop_count; state.place++) {
        free_layer(&state.here);
        state.here = state.next;
        state.next = (Layer){0};
        sound = move_layer(&state, error);
    }
    sound = sound && (search->route == NULL || trace_route(&state, search->route, error));
    free_layer(&state.here);
    free_layer(&state.next);
    free(state.passings.list);
    free(state.footsteps.list);
    road_chart_free(&state.chart);
    return sound;
}
