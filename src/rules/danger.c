#include "rules/danger.h"

#include "rules/area.h"
#include "rules/manoeuvre.h"

#include <string.h>

enum {
    OPENING_EFFORT = 400, /* a copy of the battle, and a flood */
    GLANCES_A_UNIT = 16,
};

/* One means, from one stand. */
typedef struct {
    Danger *danger;
    const Battle *battle;
    const Map *map;
    const Means *means;
    Body body;
    uint8_t bit;
    int effort; /* spent */
} Charting;

void danger_clear(Danger *danger)
{
    memset(danger->squares, 0, sizeof danger->squares);
}

void danger_add(Danger *danger, const Battle *battle, CreatureId who)
{
    menace_of_next_turn(&danger->menace, &danger->foresight, battle, who);
    danger->means = NONE;
    danger->stand = 0;
}

/* What is on the map of a body with that margin. */
static Body surroundings(Charting *charting, Body body, int margin)
{
    const Body whole = {square_at(0, 0), charting->map->width, charting->map->height};
    const Body grown = body_grown(body, int_clamp(margin, 0, MAP_SIDE_MAX));
    const Square low = body_nearest(whole, grown.at);
    const Square high =
        body_nearest(whole, square_at(grown.at.x + grown.width - 1, grown.at.y + grown.height - 1));
    const Body within = {low, (int16_t)(high.x - low.x + 1), (int16_t)(high.y - low.y + 1)};
    charting->effort += 1 + within.width * within.height / GLANCES_A_UNIT;
    return within;
}

static bool is_unmarked(const Charting *charting, Square square)
{
    return !(charting->danger->squares[map_index(charting->map, square)] & charting->bit) &&
           ground_is_passable(battle_ground(charting->battle), square);
}

static bool has_unmarked(Charting *charting, Body body, int margin)
{
    const Body within = surroundings(charting, body, margin);
    FOR_EACH_SQUARE (square, within) {
        if (is_unmarked(charting, square)) {
            return true;
        }
    }
    return false;
}

static void mark(const Charting *charting, Square square)
{
    charting->danger->squares[map_index(charting->map, square)] |= charting->bit;
}

static bool is_in_range(Charting *charting, Square square, int least)
{
    const Body there = body_of_square(square);
    const int gap = body_gap(charting->body, there);
    if (gap == 0 || gap > charting->means->range) {
        return false;
    }
    charting->effort += charting->body.width * charting->body.height;
    const int range = battle_range(charting->battle, there, charting->body);
    return range >= least && range <= charting->means->range;
}

/* A charge reaches only where there is a run for it. */
static bool has_way(Charting *charting, Square square)
{
    Casting casting = charting->means->casting;
    if (charting->means->peril != PERIL_MAGIC ||
        !effects_have(&battle_spell(charting->battle, casting.spell)->effects, EFFECT_RUSH)) {
        return true;
    }
    casting.from = charting->body.at;
    charting->effort += charting->means->range;
    Command run;
    return manoeuvre_run_at(charting->battle, &casting, body_of_square(square), &run);
}

static void chart_targets(Charting *charting)
{
    const Means *means = charting->means;
    const CreatureId who = charting->danger->menace.who;
    const bool is_shot = means_peril(charting->battle, means) == PERIL_SHOT;
    const int set = means->peril == PERIL_MAGIC ? means->casting.set : means->set;
    if (is_shot && !charting->battle->creatures[who].profile->sets[set].is_melee &&
        creature_is_engaged(charting->battle, who, charting->body.at)) {
        return;
    }
    const Body within = surroundings(charting, charting->body, means->range);
    FOR_EACH_SQUARE (square, within) {
        if (is_unmarked(charting, square) && is_in_range(charting, square, is_shot ? 2 : 1) &&
            has_way(charting, square)) {
            mark(charting, square);
        }
    }
}

/* A burst or a block is the same from wherever it is cast, so each aim is tried only once. */
static void chart_areas(Charting *charting)
{
    const Battle *battle = charting->battle;
    Casting casting = charting->means->casting;
    casting.from = charting->body.at;
    const Shape shape = casting_shape(battle, &casting);
    const int spread = area_size(battle, &casting) + 1;
    const int range = charting->means->range;
    if (!has_unmarked(charting, charting->body, spread + (shape > SHAPE_BOLT ? 1 : range))) {
        return;
    }
    const Body within = surroundings(charting, charting->body, range);
    FOR_EACH_SQUARE (aim, within) {
        bool *is_aimed_at = &charting->danger->is_aimed_at[map_index(charting->map, aim)];
        if (*is_aimed_at || body_gap(charting->body, body_of_square(aim)) > range) {
            continue;
        }
        if (shape <= SHAPE_BOLT && !has_unmarked(charting, body_of_square(aim), spread)) {
            *is_aimed_at = true;
            continue;
        }
        casting.aim.at = aim;
        charting->effort++;
        if (casting_check_aim(battle, &casting) == ALLOWED) {
            Area area;
            area_of(battle, &casting, &area);
            for (int i = 0; i < area.square_count; i++) {
                mark(charting, area.squares[i]);
            }
            charting->effort += area.square_count;
            *is_aimed_at = shape < SHAPE_BOLT;
        }
    }
}

static void mark_stands(Danger *danger)
{
    const Battle *battle = &danger->foresight.battle;
    const Menace *menace = &danger->menace;
    for (int i = 0; i < menace->stand_count && menace->stand_count > 1; i++) {
        const Body body = body_moved(battle->creatures[menace->who].body, menace->stands[i]);
        FOR_EACH_SQUARE (square, body) {
            danger->squares[map_index(&battle->setup->map, square)] |= DANGER_MOVE;
        }
    }
}

bool danger_chart(Danger *danger, int *effort)
{
    const Battle *battle = &danger->foresight.battle;
    const Menace *menace = &danger->menace;
    const Map *map = &battle->setup->map;
    if (danger->means == NONE) {
        mark_stands(danger);
        danger->means = 0;
        *effort -= OPENING_EFFORT;
    }
    while (*effort > 0 && danger->means < menace->means_count) {
        const Means *means = &menace->means[danger->means];
        if (danger->stand == 0) {
            menace_set_doors(menace, &danger->foresight, !means->is_early);
            memset(danger->is_aimed_at, false, (size_t)map->width * (size_t)map->height);
        }
        const Body body =
            body_moved(battle->creatures[menace->who].body, menace->stands[danger->stand]);
        Charting charting = {
            danger, battle, map, means, body, (uint8_t)(1U << means_peril(battle, means)), 0};
        if (menace_allows(menace, means, danger->stand)) {
            (means_has_area(battle, means) ? chart_areas : chart_targets)(&charting);
        }
        *effort -= charting.effort;
        danger->stand = (danger->stand + 1) % means->stand_count;
        danger->means += danger->stand == 0;
    }
    return danger->means == menace->means_count;
}
