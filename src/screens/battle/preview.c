#include "screens/battle/preview.h"

#include "rules/deployment.h"

#include <limits.h>
#include <string.h>

enum {
    GAP_LIMIT = 2 * MAP_SIDE_MAX, /* more than that between any two bodies */
};

/* Of the places in which a big body would cover the spot, the one most nearly centred on it.
 * Ties go to the last, which has its anchor there: the keyboard's cursor carries the anchor. */
static bool find_anchor(const Previewer *previewer, const Flood *flood, Spot spot, Square *anchor)
{
    const Body body = previewer_creature(previewer)->body;
    const Square square = spot_square(spot);
    const Body anchors =
        body_moved(body, square_at(square.x - body.width + 1, square.y - body.height + 1));
    bool is_found = false;
    FOR_EACH_SQUARE (at, anchors) {
        const bool is_nearer =
            !is_found || spot_distance(spot_of_body(body_moved(body, at)), spot) <=
                             spot_distance(spot_of_body(body_moved(body, *anchor)), spot);
        if (flood_cost(flood, at) != NONE && is_nearer) {
            *anchor = at;
            is_found = true;
        }
    }
    return is_found;
}

static void preview_move(Previewer *previewer, Spot spot)
{
    Preview *preview = &previewer->preview;
    Square anchor = preview->destination;
    preview->kind = PREVIEW_MOVE;
    if (find_anchor(previewer, &previewer->reach.shortest, spot, &anchor)) {
        preview_walk(previewer, anchor);
        preview->kind = preview->move.step_count > 0 ? PREVIEW_MOVE : PREVIEW_NOTHING;
        preview->refusal = preview->kind == PREVIEW_MOVE
                               ? command_check(&previewer->battle, &preview->move)
                               : ALLOWED;
    } else if (find_anchor(previewer, &previewer->far, spot, &anchor)) {
        const Command too_far = flood_path(&previewer->far, anchor);
        preview->refusal = command_check(&previewer->battle, &too_far);
        preview->refusal = preview->refusal == ALLOWED ? REFUSED_TOO_FAR : preview->refusal;
    } else {
        preview->refusal = creature_is(previewer_creature(previewer), STATE_ROOTED)
                               ? REFUSED_ROOTED
                               : REFUSED_BLOCKED;
    }
}

void previewer_aim(Previewer *previewer, const Cursor *cursor)
{
    Preview *preview = &previewer->preview;
    memset(preview, 0, offsetof(Preview, victims));
    preview->target = NONE;
    preview->destination = previewer_creature(previewer)->body.at;
    const Square square = spot_square(cursor->spot);
    const CreatureId occupant = battle_occupant(&previewer->battle, square);
    const bool is_idle = previewer->intent.is_browsing && previewer->intent.ability == NONE;
    if (is_idle || cursor->kind == CURSOR_HIDDEN ||
        !map_contains(&previewer->battle.setup->map, square)) {
        return;
    }
    if (previewer->intent.ability != NONE) {
        preview_cast(previewer, cursor);
    } else if (previewer->intent.skill != NONE) {
        preview_skill(previewer, square);
    } else if (battle_is_deploying(&previewer->battle)) {
        preview_deployment(previewer, square);
    } else if (previewer->intent.is_using ||
               (square_is_usable(&previewer->battle, square) &&
                !ground_is_passable(battle_ground(&previewer->battle), square))) {
        preview_use(previewer, cursor);
    } else if (occupant == NONE || occupant == previewer->who) {
        preview_move(previewer, cursor->spot);
    } else if (previewer->battle.creatures[occupant].side != previewer_creature(previewer)->side) {
        preview_attack(previewer, occupant, cursor);
    }
}

bool previewer_can_target(const Previewer *previewer, CreatureId target)
{
    const Battle *battle = &previewer->battle;
    if (previewer->intent.skill != NONE) {
        const Square at = battle->creatures[target].body.at;
        return battle_occupant(battle, at) == target &&
               feat_check(battle, previewer_feat(previewer, at)) == ALLOWED;
    }
    if (previewer->intent.ability == NONE) {
        return (battle_is_deploying(battle)
                    ? deployment_check_hero(battle, target)
                    : attack_check_target(battle, previewer->who, target)) == ALLOWED;
    }
    if (previewer_aims_move(previewer)) {
        return previewer_can_move_on(previewer, target);
    }
    Casting casting = previewer_casting(previewer);
    const Creature *creature = &battle->creatures[target];
    const bool is_ally = creature->side == previewer_creature(previewer)->side;
    if (is_ally != (battle_spell(battle, casting.spell)->whom == WHOM_ALLIES)) {
        return false;
    }
    casting.aim.at = body_nearest(creature->body, previewer_creature(previewer)->body.at);
    return casting_target_limit(battle, &casting) > 0
               ? casting_check_target(battle, &casting, target) == ALLOWED
               : creature_stands(creature) && casting_check_aim(battle, &casting) == ALLOWED;
}

static int target_rank(const Previewer *previewer, CreatureId target)
{
    const int gap =
        body_gap(previewer_creature(previewer)->body, previewer->battle.creatures[target].body);
    const bool is_attack = previewer->intent.ability == NONE && previewer->intent.skill == NONE &&
                           !battle_is_deploying(&previewer->battle);
    const bool must_wait = is_attack && !previewer_can_strike_now(previewer, target);
    return (gap + (must_wait ? GAP_LIMIT : 0)) * CREATURES_MAX + target;
}

CreatureId previewer_next_target(const Previewer *previewer, CreatureId after, int direction)
{
    const int lap = 2 * GAP_LIMIT * CREATURES_MAX;
    const int start = after != NONE && previewer_can_target(previewer, after)
                          ? target_rank(previewer, after)
                          : NONE;
    CreatureId next = NONE;
    int least = INT_MAX;
    for (int i = 0; i < previewer->battle.creature_count; i++) {
        const CreatureId who = (CreatureId)i;
        if (!previewer_can_target(previewer, who)) {
            continue;
        }
        const int ahead = ((target_rank(previewer, who) - start) * direction + lap - 1) % lap;
        if (ahead < least) {
            next = who;
            least = ahead;
        }
    }
    return next;
}
