/* Picks the square from which each weapon set would strike a target. */
#include "screens/battle/preview.h"

#include "rules/exposure.h"

#include <math.h>
#include <string.h>

/* Pointing within this share of the way from a body's middle to its edge asks for no side. */
static const float MIDDLE = 0.45F;

static bool is_allowed_from(const Previewer *previewer, Attack attack, Square from, bool must_touch)
{
    const Battle *battle = &previewer->battle;
    attack.from = from;
    const Body body = body_moved(previewer_creature(previewer)->body, from);
    return (!must_touch || battle_adjacent(battle, body, battle->creatures[attack.target].body)) &&
           attack_check(battle, attack) == ALLOWED;
}

/* The flood's cheapest anchor from which the attack is allowed. False if it has none. */
static bool find_stand(const Previewer *previewer, const Flood *flood, Attack attack, Square *stand)
{
    for (int i = 0; i < flood->count; i++) {
        if (is_allowed_from(previewer, attack, flood->squares[i], false)) {
            *stand = flood->squares[i];
            return true;
        }
    }
    return false;
}

int previewer_rank_stand(const Previewer *previewer, Square at, Square stands[static SIDES_MAX],
                         int count)
{
    const int rank = reach_rank(&previewer->reach, at);
    int place = count;
    while (place > 0 && rank < reach_rank(&previewer->reach, stands[place - 1])) {
        place--;
    }
    if (place < SIDES_MAX) {
        count = int_min(count + 1, SIDES_MAX);
        memmove(&stands[place + 1], &stands[place], (size_t)(count - 1 - place) * sizeof at);
        stands[place] = at;
    }
    return count;
}

/* The best anchors within reach from which the attack is allowed: first those whose way meets the
 * fewest hazards, and of those the cheapest. Returns how many. */
static int list_stands_in_reach(const Previewer *previewer, Attack attack, bool must_touch,
                                Square stands[static SIDES_MAX])
{
    const Reach *reach = &previewer->reach;
    int count = 0;
    for (int i = 0; i < reach->shortest.count; i++) {
        const Square at = reach->shortest.squares[i];
        const bool has_room =
            count < SIDES_MAX || reach_rank(reach, at) < reach_rank(reach, stands[count - 1]);
        if (has_room && is_allowed_from(previewer, attack, at, must_touch)) {
            count = previewer_rank_stand(previewer, at, stands, count);
        }
    }
    return count;
}

/* What speaks against a side, the weightiest first. */
typedef enum {
    DRAWBACK_HAZARDS,
    DRAWBACK_WEAKNESS,
    DRAWBACK_EXPOSURE,
    DRAWBACK_COST,
    DRAWBACK_COUNT,
} Drawback;

typedef struct {
    Square at;
    long drawbacks[DRAWBACK_COUNT];
} Approach;

/* Whether `a` is the better, by the drawbacks before `end`. */
static bool is_better(const Approach *a, const Approach *b, Drawback end)
{
    for (Drawback i = 0; i < end; i++) {
        if (a->drawbacks[i] != b->drawbacks[i]) {
            return a->drawbacks[i] < b->drawbacks[i];
        }
    }
    return false;
}

static void sort_approaches(Approach *approaches, int count)
{
    for (int i = 1; i < count; i++) {
        const Approach next = approaches[i];
        int place = i;
        for (; place > 0 && is_better(&next, &approaches[place - 1], DRAWBACK_COUNT); place--) {
            approaches[place] = approaches[place - 1];
        }
        approaches[place] = next;
    }
}

/* Exposure, in whole hit points, is worked out only to settle a tie for the best. */
static Sides weigh_sides(const Previewer *previewer, Attack attack, bool minds_exposure)
{
    Sides sides = {.target = attack.target, .set = attack.set};
    sides.count = list_stands_in_reach(previewer, attack, true, sides.stands);
    Approach approaches[SIDES_MAX];
    for (int i = 0; i < sides.count; i++) {
        attack.from = sides.stands[i];
        const Way *way = ways_best(&previewer->reach.ways, attack.from);
        const double mean = forecast_attack(&previewer->battle, attack).mean;
        approaches[i] = (Approach){attack.from,
                                   {[DRAWBACK_HAZARDS] = way != NULL ? way->hazards : INT16_MAX,
                                    [DRAWBACK_WEAKNESS] = -lround(mean * 100),
                                    [DRAWBACK_COST] = reach_cost(&previewer->reach, attack.from)}};
    }
    sort_approaches(approaches, sides.count);
    int tied = 0;
    while (minds_exposure && tied < sides.count &&
           !is_better(&approaches[0], &approaches[tied], DRAWBACK_EXPOSURE)) {
        tied++;
    }
    for (int i = 0; tied > 1 && i < tied; i++) {
        Exposure exposure;
        exposure_of(&exposure, &previewer->battle,
                    (Stance){previewer->who, approaches[i].at, attack.set, true});
        approaches[i].drawbacks[DRAWBACK_EXPOSURE] = lround(exposure_mean(&exposure));
    }
    sort_approaches(approaches, tied);
    for (int i = 0; i < sides.count; i++) {
        sides.stands[i] = approaches[i].at;
    }
    return sides;
}

/* Of the other sets only the forecast is shown, which exposure does not change. */
static Sides sides_for(Previewer *previewer, Attack attack)
{
    if (attack.set != previewer->intent.set) {
        return weigh_sides(previewer, attack, false);
    }
    if (previewer->sides.target != attack.target || previewer->sides.set != attack.set) {
        previewer->sides = weigh_sides(previewer, attack, true);
    }
    return previewer->sides;
}

bool previewer_can_strike_now(const Previewer *previewer, CreatureId target)
{
    Attack attack = attack_now(&previewer->battle, previewer->who, target);
    attack.set = previewer->intent.set;
    Square stand;
    return find_stand(previewer, &previewer->reach.shortest, attack, &stand);
}

Square previewer_pointed_stand(const Previewer *previewer, Body target, const Cursor *cursor,
                               const Square *stands, int count)
{
    const Spot middle = spot_of_body(target);
    const Spot aside = {(cursor->spot.x - middle.x) * 2 / (float)target.width,
                        (cursor->spot.y - middle.y) * 2 / (float)target.height};
    const float reach = fmaxf(fabsf(aside.x), fabsf(aside.y));
    if (cursor->kind != CURSOR_POINTER || reach < MIDDLE || previewer->intent.side_turns > 0) {
        return stands[previewer->intent.side_turns % count];
    }
    /* The pointer's direction, carried out to the ring of places round the target. */
    const Body body = previewer_creature(previewer)->body;
    const Spot wanted = {middle.x + aside.x / reach * (float)(target.width + body.width) / 2,
                         middle.y + aside.y / reach * (float)(target.height + body.height) / 2};
    Square best = stands[0];
    for (int i = 1; i < count; i++) {
        if (spot_distance(spot_of_body(body_moved(body, stands[i])), wanted) <
            spot_distance(spot_of_body(body_moved(body, best)), wanted)) {
            best = stands[i];
        }
    }
    return best;
}

/* Why there is nowhere to strike from. For one who could walk up and swing, it is not the range. */
static Refusal explain_no_stand(const Previewer *previewer, Attack attack, bool swings)
{
    const Battle *battle = &previewer->battle;
    const Refusal refusal = attack_check(battle, attack);
    const bool is_distant = refusal == REFUSED_OUT_OF_RANGE || refusal == REFUSED_NO_LINE;
    const bool could_close = swings && !creature_is(previewer_creature(previewer), STATE_ROOTED) &&
                             attacks_left(battle, previewer->who, attack.set, 0) > 0;
    return is_distant && could_close ? REFUSED_BLOCKED : refusal;
}

static AttackOption option_for(Previewer *previewer, Attack attack, const Cursor *cursor)
{
    const Battle *battle = &previewer->battle;
    const WeaponSet *set = &previewer_creature(previewer)->profile->sets[attack.set];
    const bool swings = set->is_melee && !(previewer->intent.throws && set->range > 1);
    AttackOption option = {.refusal = previewer_check_set(previewer, attack.set),
                           .is_in_reach = true};
    if (option.refusal != ALLOWED) {
        return option;
    }
    Square stands[SIDES_MAX];
    const Sides sides = swings ? sides_for(previewer, attack) : (Sides){0};
    if (sides.count > 0) {
        attack.from = previewer_pointed_stand(previewer, battle->creatures[attack.target].body,
                                              cursor, sides.stands, sides.count);
    } else if (list_stands_in_reach(previewer, attack, false, stands) > 0) {
        attack.from = stands[0];
    } else if (find_stand(previewer, &previewer->far, attack, &attack.from)) {
        option.is_in_reach = false;
    } else {
        option.refusal = explain_no_stand(previewer, attack, swings);
    }
    if (option.refusal == ALLOWED) {
        option.forecast = forecast_attack(battle, attack);
    }
    return option;
}

Square previewer_farthest_towards(const Previewer *previewer, Square goal)
{
    const Command way = flood_path(&previewer->far, goal);
    Square at = previewer_creature(previewer)->body.at;
    for (int i = 0; i < way.step_count; i++) {
        const Square next = square_step(at, (Direction)way.steps[i]);
        if (!reach_includes(&previewer->reach, next)) {
            break;
        }
        at = next;
    }
    return at;
}

void preview_attack(Previewer *previewer, CreatureId target, const Cursor *cursor)
{
    Preview *preview = &previewer->preview;
    preview->kind = PREVIEW_ATTACK;
    preview->target = target;
    Attack attack = attack_now(&previewer->battle, previewer->who, target);
    for (attack.set = 0; attack.set < previewer_creature(previewer)->profile->set_count;
         attack.set++) {
        preview->options[attack.set] = option_for(previewer, attack, cursor);
    }
    const AttackOption *chosen = &preview->options[previewer->intent.set];
    preview->refusal = chosen->refusal;
    if (preview->refusal != ALLOWED) {
        return;
    }
    const Square from = chosen->forecast.strike.attack.from;
    preview_walk(previewer,
                 chosen->is_in_reach ? from : previewer_farthest_towards(previewer, from));
    if (!chosen->is_in_reach && preview->move.step_count == 0) {
        preview->refusal = REFUSED_TOO_FAR;
    }
}
