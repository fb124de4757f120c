#include "rules/area.h"

#include "rules/summons.h"

#include "rules/manoeuvre.h"

enum {
    BURST_RADIUS_MAX = 7,
    LINE_LENGTH_MAX = 40,
    /* A first rebound this near the caster costs as many squares of a bolt's length. */
    NEAR_REBOUND = 4,
};

typedef struct {
    const Battle *battle;
    const Casting *casting;
    const Spell *spell;
    Area *area;
    int pass_start; /* victims before this may be struck again */
} Sweep;

/* A straight line from `origin` through `mark`, and on without end both ways. */
typedef struct {
    Square origin;
    Square mark;
} Ray;

static bool takes(const Sweep *sweep, CreatureId who)
{
    if (sweep->casting->caster == NONE) {
        return true;
    }
    const Creature *creature = &sweep->battle->creatures[who];
    const bool is_ally = creature->side == sweep->battle->creatures[sweep->casting->caster].side;
    if (sweep->spell->whom == (is_ally ? WHOM_ENEMIES : WHOM_ALLIES) ||
        (spell_strikes(sweep->spell) &&
         manoeuvre_check_strike(sweep->battle, sweep->casting, who) != ALLOWED)) {
        return false;
    }
    return who != sweep->casting->caster || sweep->spell->shape <= SHAPE_BOLT ||
           (sweep->spell->shape == SHAPE_AROUND && sweep->spell->whom == WHOM_ALLIES);
}

/* Adds it to a list, unless it is there already at `start` or later. */
static void list_once(CreatureId *list, int *count, int start, CreatureId who)
{
    for (int i = start; i < *count; i++) {
        if (list[i] == who) {
            return;
        }
    }
    list[(*count)++] = who;
}

static Body source_body(const Sweep *sweep)
{
    const Casting *casting = sweep->casting;
    return casting->caster == NONE
               ? body_of_square(casting->from)
               : body_moved(sweep->battle->creatures[casting->caster].body, casting->from);
}

/* The caster is where the casting puts it, which may not be where it now stands. */
static CreatureId occupant(const Sweep *sweep, Square square)
{
    const CreatureId caster = sweep->casting->caster;
    if (caster != NONE && creature_stands(&sweep->battle->creatures[caster]) &&
        body_contains(source_body(sweep), square)) {
        return caster;
    }
    const CreatureId who = battle_occupant(sweep->battle, square);
    return (CreatureId)(who == caster ? NONE : who);
}

static void cover(Sweep *sweep, Square square)
{
    Area *area = sweep->area;
    if (area->square_count == AREA_SQUARES_MAX) {
        return;
    }
    area->squares[area->square_count++] = square;
    const CreatureId who = occupant(sweep, square);
    if (who == NONE || !takes(sweep, who)) {
        return;
    }
    if (sweep->spell->spares_engaged &&
        creature_is_engaged(sweep->battle, who, sweep->battle->creatures[who].body.at)) {
        list_once(area->spared, &area->spared_count, 0, who);
    } else {
        list_once(area->victims, &area->victim_count, sweep->pass_start, who);
    }
}

static void cover_if_exposed(Sweep *sweep, Square square)
{
    if (map_contains(&sweep->battle->setup->map, square) &&
        battle_has_line(sweep->battle, sweep->casting->aim.at, square)) {
        cover(sweep, square);
    }
}

static void sweep_burst(Sweep *sweep, int radius)
{
    const Square centre = sweep->casting->aim.at;
    for (int ring = 0; ring <= radius; ring++) {
        const Body bounds = body_grown(body_of_square(centre), ring);
        FOR_EACH_SQUARE (square, bounds) {
            if (square_distance(square, centre) == ring) {
                cover_if_exposed(sweep, square);
            }
        }
    }
}

static void sweep_around(Sweep *sweep, int radius)
{
    const Battle *battle = sweep->battle;
    const Body body = source_body(sweep);
    for (int ring = sweep->spell->whom != WHOM_ALLIES; ring <= radius; ring++) {
        const Body bounds = body_grown(body, ring);
        FOR_EACH_SQUARE (square, bounds) {
            const Body there = body_of_square(square);
            if (body_gap(body, there) == ring && map_contains(&battle->setup->map, square) &&
                battle_range(battle, body, there) == ring) {
                cover(sweep, square);
            }
        }
    }
}

Body area_block(Square aim, int side)
{
    const int16_t size = (int16_t)int_clamp(side, 1, CLOUD_SIDE_MAX);
    const int back = (size - 1) / 2;
    return (Body){square_at(aim.x - back, aim.y - back), size, size};
}

static void sweep_block(Sweep *sweep, int side)
{
    const Body block = area_block(sweep->casting->aim.at, side);
    FOR_EACH_SQUARE (square, block) {
        cover_if_exposed(sweep, square);
    }
}

static int ray_steps_to_mark(Ray ray)
{
    return int_max(1, int_max(abs(ray.mark.x - ray.origin.x), abs(ray.mark.y - ray.origin.y)));
}

static int rounded_quotient(int dividend, int divisor)
{
    return int_sign(dividend) * ((2 * abs(dividend) + divisor) / (2 * divisor));
}

static Square ray_square(Ray ray, int step)
{
    const int steps = ray_steps_to_mark(ray);
    return square_at(ray.origin.x + rounded_quotient(step * (ray.mark.x - ray.origin.x), steps),
                     ray.origin.y + rounded_quotient(step * (ray.mark.y - ray.origin.y), steps));
}

/* From the caster's nearest square that has a line to the aim. */
static Ray aimed_ray(const Sweep *sweep)
{
    const Casting *casting = sweep->casting;
    const Body body = source_body(sweep);
    Ray ray = {body.at, casting->aim.at};
    int least = INT16_MAX;
    FOR_EACH_SQUARE (square, body) {
        const int distance = square_distance(square, ray.mark);
        if (distance < least && battle_has_line(sweep->battle, square, ray.mark)) {
            least = distance;
            ray.origin = square;
        }
    }
    return ray;
}

static bool is_covered(const Area *area, Square square)
{
    for (int i = 0; i < area->square_count; i++) {
        if (square_equal(area->squares[i], square)) {
            return true;
        }
    }
    return false;
}

/* A line is one ray; a cone adds one to the square beside its far end, and a fan one on each side.
 * They are swept abreast, so that the squares come out in the order reached. */
static void sweep_rays(Sweep *sweep, int length, int ray_count)
{
    Ray middle = aimed_ray(sweep);
    /* A trap or an affect can aim it at the caster's own square, and then it goes straight ahead.
     */
    if (square_equal(middle.origin, middle.mark)) {
        middle.mark =
            square_step(middle.origin, sweep->battle->creatures[sweep->casting->caster].facing);
    }
    int steps = 1;
    while (square_distance(middle.origin, ray_square(middle, steps + 1)) <= length) {
        steps++;
    }
    const Square end = ray_square(middle, steps);
    const Direction ahead = direction_between(middle.origin, end);
    const Ray rays[] = {middle,
                        {middle.origin, square_step(end, direction_turn(ahead, 2))},
                        {middle.origin, square_step(end, direction_turn(ahead, -2))}};
    bool is_stopped[COUNT_OF(rays)] = {false};
    Square tips[COUNT_OF(rays)] = {middle.origin, middle.origin, middle.origin};
    for (int step = 1; step <= steps + 1; step++) {
        for (int i = 0; i < ray_count; i++) {
            const Square square = ray_square(rays[i], step);
            is_stopped[i] = is_stopped[i] || step > (i == 0 ? steps : ray_steps_to_mark(rays[i])) ||
                            !battle_has_line(sweep->battle, tips[i], square);
            tips[i] = square;
            if (!is_stopped[i] && !is_covered(sweep->area, square)) {
                cover(sweep, square);
            }
        }
    }
}

static void sweep_bolt(Sweep *sweep, int length)
{
    const Map *map = &sweep->battle->setup->map;
    const Ray ray = aimed_ray(sweep);
    int step = ray_steps_to_mark(ray);
    int heading = 1;
    bool has_rebounded = false;
    Square at = ray.mark;
    /* Length is spent like movement, with half a square over for the distance rule's rounding. */
    for (int points = STRAIGHT_COST * length + 1; points >= 0;) {
        cover(sweep, at);
        const Square next = ray_square(ray, step + heading);
        points -= next.x != at.x && next.y != at.y ? DIAGONAL_COST : STRAIGHT_COST;
        if (battle_has_line(sweep->battle, at, next)) {
            step += heading;
            at = next;
            continue;
        }
        if (map->is_outdoors || !map_contains(map, next)) {
            return;
        }
        if (!has_rebounded && square_distance(ray.origin, next) <= NEAR_REBOUND) {
            points -= STRAIGHT_COST * NEAR_REBOUND;
        }
        has_rebounded = true;
        heading = -heading;
        sweep->pass_start = sweep->area->victim_count;
    }
}

int area_size_limit(Shape shape)
{
    if (shape == SHAPE_SEVERAL || shape == SHAPE_BLOCK) {
        return shape == SHAPE_SEVERAL ? AIM_TARGETS_MAX : CLOUD_SIDE_MAX;
    }
    return shape == SHAPE_BURST || shape == SHAPE_AROUND ? BURST_RADIUS_MAX : LINE_LENGTH_MAX;
}

int area_size(const Battle *battle, const Casting *casting)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const int size = battle->setup->map.is_outdoors && spell->size_outdoors > 0
                         ? spell->size_outdoors
                         : formula_value(spell->size, casting->potency.level);
    return int_clamp(size, 0, area_size_limit(spell->shape));
}

/* With no caster to centre on, it centres on its aim. */
static Shape shape_swept(const Battle *battle, const Casting *casting)
{
    const Shape shape = casting_shape(battle, casting);
    if (casting->caster != NONE) {
        return shape;
    }
    return shape == SHAPE_SELF ? SHAPE_ONE : shape == SHAPE_AROUND ? SHAPE_BURST : shape;
}

void area_of(const Battle *battle, const Casting *casting, Area *area)
{
    Sweep sweep = {battle, casting, battle_spell(battle, casting->spell), area, 0};
    const Shape shape = shape_swept(battle, casting);
    area->square_count = area->victim_count = area->spared_count = 0;
    if (spell_only_summons(sweep.spell)) {
        return;
    }
    switch (shape) {
    case SHAPE_POINT:
        area->squares[area->square_count++] = casting->aim.at;
        area->victims[area->victim_count++] = casting->caster;
        break;
    case SHAPE_SELF:
        area->victims[area->victim_count++] = casting->caster;
        break;
    case SHAPE_ONE:
    case SHAPE_SEVERAL:
    case SHAPE_FALLEN:
        for (int i = 0; i < casting->aim.target_count; i++) {
            area->victims[area->victim_count++] = casting->aim.targets[i];
        }
        break;
    case SHAPE_BURST:
        sweep_burst(&sweep, area_size(battle, casting));
        break;
    case SHAPE_AROUND:
        sweep_around(&sweep, area_size(battle, casting));
        break;
    case SHAPE_BLOCK:
        sweep_block(&sweep, area_size(battle, casting));
        break;
    case SHAPE_BOLT:
        sweep_bolt(&sweep, area_size(battle, casting));
        break;
    case SHAPE_LINE:
    case SHAPE_CONE:
    case SHAPE_FAN:
        sweep_rays(&sweep, area_size(battle, casting), 1 + (int)shape - SHAPE_LINE);
        break;
    }
}
