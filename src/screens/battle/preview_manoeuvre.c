/* Aims a move as an attack is aimed: it picks the square to make it from, and the walk there. */
#include "screens/battle/preview.h"

#include "rules/manoeuvre.h"

#include <string.h>

typedef struct {
    int count;
    Square at[SIDES_MAX];
    int64_t worth; /* of the first */
} Stands;

static bool is_around(const Previewer *previewer, const Casting *casting)
{
    const Shape shape = casting_shape(&previewer->battle, casting);
    return shape == SHAPE_AROUND || shape == SHAPE_SELF;
}

/* One that takes no aim must at least catch the foe that is pointed at. */
static bool will_do(const Previewer *previewer, const Casting *casting, CreatureId mark)
{
    const Battle *battle = &previewer->battle;
    if (is_around(previewer, casting) && mark != NONE) {
        const int range =
            battle_range(battle, body_moved(previewer_creature(previewer)->body, casting->from),
                         battle->creatures[mark].body);
        if (range == NONE || range > casting_range(battle, casting)) {
            return false;
        }
    }
    return casting_check_aim(battle, casting) == ALLOWED;
}

/* Those whose way meets the fewest hazards first, and of those the cheapest. */
static Stands list_stands(const Previewer *previewer, Casting casting, CreatureId mark)
{
    const Reach *reach = &previewer->reach;
    Stands stands = {0};
    for (int i = 0; i < reach->shortest.count; i++) {
        casting.from = reach->shortest.squares[i];
        const bool has_room =
            stands.count < SIDES_MAX ||
            reach_rank(reach, casting.from) < reach_rank(reach, stands.at[SIDES_MAX - 1]);
        if (has_room && will_do(previewer, &casting, mark)) {
            stands.count = previewer_rank_stand(previewer, casting.from, stands.at, stands.count);
        }
    }
    return stands;
}

static int hazards_to(const Previewer *previewer, Square at)
{
    const Way *way = ways_best(&previewer->reach.ways, at);
    return way != NULL ? way->hazards : INT16_MAX;
}

/* Of those that are as safe to get to as any, the one where it would do the most goes first. One
 * who can do it from afar does not walk to better the odds. */
static Stands weigh_stands(const Previewer *previewer, Casting casting, CreatureId mark)
{
    Stands stands = list_stands(previewer, casting, mark);
    const bool is_close =
        is_around(previewer, &casting) || casting_range(&previewer->battle, &casting) <= 1;
    Casting castings[SIDES_MAX];
    int count = 0;
    while (count < stands.count &&
           (count == 0 || (is_close && hazards_to(previewer, stands.at[count]) ==
                                           hazards_to(previewer, stands.at[0])))) {
        castings[count] = casting;
        castings[count].from = stands.at[count];
        count++;
    }
    int64_t worths[SIDES_MAX];
    aims_weigh_moves(&previewer->battle, castings, count, worths);
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = worths[i] > worths[best] ? i : best;
    }
    if (count > 0) {
        memmove(&stands.at[1], &stands.at[0], (size_t)best * sizeof(Square));
        stands.at[0] = castings[best].from;
        stands.worth = worths[best];
    }
    return stands;
}

static Casting aimed_at(const Previewer *previewer, CreatureId target)
{
    Casting casting = previewer_casting(previewer);
    casting_aim_at(&previewer->battle, &casting, target);
    casting.aim.target_count = casting_target_limit(&previewer->battle, &casting) > 0;
    return casting;
}

static bool is_meant(const Previewer *previewer, const Casting *casting, CreatureId target)
{
    const Creature *creature = &previewer->battle.creatures[target];
    const bool is_ally = creature->side == previewer_creature(previewer)->side;
    return is_ally == (battle_spell(&previewer->battle, casting->spell)->whom == WHOM_ALLIES) &&
           (creature_stands(creature) || casting->aim.target_count > 0);
}

bool previewer_can_move_on(const Previewer *previewer, CreatureId target)
{
    if (creature_is_absent(&previewer->battle.creatures[target])) {
        return false;
    }
    Casting casting = aimed_at(previewer, target);
    const Flood *flood = &previewer->reach.shortest;
    for (int i = 0; i < flood->count && is_meant(previewer, &casting, target); i++) {
        casting.from = flood->squares[i];
        if (will_do(previewer, &casting, target)) {
            return true;
        }
    }
    return false;
}

static void add_aim(Aims *aims, int64_t worths[static AIMS_MAX], Aim aim, int64_t worth)
{
    for (int i = 0; i < aims->count; i++) {
        if (aim.target_count == 0 && square_equal(aims->list[i].at, aim.at)) {
            return;
        }
    }
    int place = aims->count++;
    for (; place > 0 && worth > worths[place - 1]; place--) {
        aims->list[place] = aims->list[place - 1];
        worths[place] = worths[place - 1];
    }
    aims->list[place] = aim;
    worths[place] = worth;
}

void previewer_rank_move(Previewer *previewer)
{
    Aims *aims = &previewer->aims;
    int64_t worths[AIMS_MAX];
    aims->count = 0;
    for (int i = 0; i < previewer->battle.creature_count; i++) {
        const CreatureId who = (CreatureId)i;
        if (previewer_can_move_on(previewer, who)) {
            Casting casting = aimed_at(previewer, who);
            const Stands stands = weigh_stands(previewer, casting, who);
            casting.aim.at = is_around(previewer, &casting) ? stands.at[0] : casting.aim.at;
            /* Where it makes no odds, the shortest walk is best. */
            add_aim(aims, worths, casting.aim,
                    stands.worth * 2 * STEPS_MAX - reach_cost(&previewer->reach, stands.at[0]));
        }
    }
}

/* The run of a charge is shown as the end of the walk, with all that it meets. */
static void walk_and_run(Previewer *previewer)
{
    Preview *preview = &previewer->preview;
    const Casting *casting = &preview->casting;
    preview_walk(previewer, casting->from);
    Command run;
    if (preview->target != NONE &&
        manoeuvre_run(&previewer->battle, casting, preview->target, &run)) {
        preview->run_steps = int_min(run.step_count, STEPS_MAX - preview->move.step_count);
        memcpy(&preview->move.steps[preview->move.step_count], run.steps,
               (size_t)preview->run_steps);
        preview->move.step_count += preview->run_steps;
        preview->destination = casting_stand(&previewer->battle, casting, preview->target);
        preview_risks(previewer);
    }
}

/* What stands in the way at the target's side, if it could get there; else that it cannot. */
static Refusal explain_no_stand(const Previewer *previewer, Casting casting)
{
    Refusal refusal = casting_check_aim(&previewer->battle, &casting);
    const Flood *flood = &previewer->reach.shortest;
    for (int i = 0;
         i < flood->count && (refusal == REFUSED_OUT_OF_RANGE || refusal == REFUSED_NO_LINE); i++) {
        casting.from = flood->squares[i];
        refusal = casting_check_aim(&previewer->battle, &casting);
    }
    return refusal == ALLOWED || refusal == REFUSED_NO_LINE ? REFUSED_OUT_OF_RANGE : refusal;
}

Refusal preview_stand_for_move(Previewer *previewer, const Cursor *cursor)
{
    const Battle *battle = &previewer->battle;
    Preview *preview = &previewer->preview;
    Casting *casting = &preview->casting;
    CreatureId mark = preview->target;
    if (is_around(previewer, casting)) {
        mark = battle_occupant(battle, casting->aim.at);
    }
    if (is_around(previewer, casting) && (mark == NONE || mark == previewer->who)) {
        if (mark == NONE && !reach_includes(&previewer->reach, casting->aim.at)) {
            return REFUSED_TOO_FAR;
        }
        casting->from = mark == NONE ? casting->aim.at : casting->from;
    } else {
        const Stands stands = weigh_stands(previewer, *casting, mark);
        if (stands.count == 0) {
            return explain_no_stand(previewer, *casting);
        }
        casting->from = mark != NONE && casting_range(battle, casting) <= 1
                            ? previewer_pointed_stand(previewer, battle->creatures[mark].body,
                                                      cursor, stands.at, stands.count)
                            : stands.at[previewer->intent.side_turns % stands.count];
    }
    walk_and_run(previewer);
    return casting_check_aim(battle, casting);
}
