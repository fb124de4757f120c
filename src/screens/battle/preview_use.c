/* Picks the square from which a door, a lever or a chest would be used. */
#include "screens/battle/preview.h"

/* The use from that anchor, of whichever square of a wide gate allows it. */
static Refusal check_from(const Previewer *previewer, const UseForecast *thing, Square from,
                          Use *use)
{
    Refusal refusal = REFUSED_NOT_BESIDE;
    const Body body = body_moved(previewer_creature(previewer)->body, from);
    for (int i = 0; i < thing->count && refusal == REFUSED_NOT_BESIDE; i++) {
        *use = (Use){previewer->who, from, thing->squares[i]};
        if (body_is_near(body, body_of_square(use->at))) {
            refusal = use_check(&previewer->battle, *use);
        }
    }
    return refusal;
}

static UseForecast thing_at(const Previewer *previewer, Square at)
{
    return use_forecast(&previewer->battle, use_now(&previewer->battle, previewer->who, at));
}

/* The anchors from which it can be used this turn, the best way first. Returns how many. */
static int list_stands(const Previewer *previewer, const UseForecast *thing,
                       Square stands[static SIDES_MAX])
{
    const Reach *reach = &previewer->reach;
    int count = 0;
    for (int i = 0; i < reach->shortest.count; i++) {
        const Square at = reach->shortest.squares[i];
        Use use;
        if (check_from(previewer, thing, at, &use) == ALLOWED &&
            reach_cost(reach, at) + USE_COST <= previewer_creature(previewer)->move_left) {
            count = previewer_rank_stand(previewer, at, stands, count);
        }
    }
    return count;
}

/* Goes as near as the turn allows. If nowhere would do, gives the most telling reason. */
static Refusal close_in(Previewer *previewer, const UseForecast *thing)
{
    Refusal telling =
        creature_is(previewer_creature(previewer), STATE_ROOTED) ? REFUSED_ROOTED : REFUSED_BLOCKED;
    for (int i = 0; i < previewer->far.count; i++) {
        Use use;
        const Refusal refusal = check_from(previewer, thing, previewer->far.squares[i], &use);
        if (refusal == ALLOWED) {
            preview_walk(previewer, previewer_farthest_towards(previewer, use.from));
            return previewer->preview.move.step_count > 0 ? ALLOWED : REFUSED_TOO_FAR;
        }
        telling = refusal == REFUSED_NOT_BESIDE ? telling : refusal;
    }
    return telling;
}

void preview_use(Previewer *previewer, const Cursor *cursor)
{
    Preview *preview = &previewer->preview;
    const Square at = spot_square(cursor->spot);
    if (!square_is_usable(&previewer->battle, at)) {
        preview->refusal = REFUSED_NOTHING_TO_USE;
        return;
    }
    preview->kind = PREVIEW_USE;
    preview->use = thing_at(previewer, at);
    Square stands[SIDES_MAX];
    const int count = list_stands(previewer, &preview->use, stands);
    preview->is_in_reach = count > 0;
    if (count == 0) {
        preview->refusal = close_in(previewer, &preview->use);
        return;
    }
    /* The side matters only to one who is in the doorway, and must step out of it first. */
    const bool is_in_doorway = body_contains(previewer_creature(previewer)->body, at);
    const Square from = is_in_doorway ? previewer_pointed_stand(previewer, body_of_square(at),
                                                                cursor, stands, count)
                                      : stands[previewer->intent.side_turns % count];
    Use use;
    check_from(previewer, &preview->use, from, &use);
    preview->order = use_command(use.at);
    preview_walk(previewer, from);
}

static bool is_listed(const Usables *usables, const UseForecast *thing)
{
    for (int i = 0; i < usables->count; i++) {
        for (int part = 0; part < thing->count; part++) {
            if (square_equal(usables->squares[i], thing->squares[part])) {
                return true;
            }
        }
    }
    return false;
}

static void add_usables(const Previewer *previewer, Square from, Usables *usables)
{
    Square beside[NEIGHBOURS_MAX];
    const int count = use_squares_beside(&previewer->battle, previewer->who, from, beside);
    for (int i = 0; i < count && usables->count < USABLES_MAX; i++) {
        const UseForecast thing = thing_at(previewer, beside[i]);
        if (!is_listed(usables, &thing)) {
            usables->squares[usables->count++] = beside[i];
        }
    }
}

void previewer_list_usables(Previewer *previewer)
{
    const Reach *reach = &previewer->reach;
    const Creature *user = previewer_creature(previewer);
    previewer->usables.count = 0;
    for (int i = 0; i < reach->shortest.count && !battle_is_deploying(&previewer->battle); i++) {
        const Square from = reach->shortest.squares[i];
        if (i == 0 || reach_cost(reach, from) + USE_COST <= user->move_left) {
            add_usables(previewer, from, &previewer->usables);
        }
    }
}

Square previewer_next_usable(const Previewer *previewer, Square after, int direction)
{
    const Usables *usables = &previewer->usables;
    for (int i = 0; i < usables->count; i++) {
        if (square_equal(usables->squares[i], after)) {
            return usables->squares[(i + direction + usables->count) % usables->count];
        }
    }
    return usables->squares[0];
}

static void mark_thing(const Previewer *previewer, const UseForecast *thing, uint8_t bit,
                       Overlay *overlay)
{
    for (int i = 0; i < thing->count; i++) {
        overlay->squares[map_index(&previewer->battle.setup->map, thing->squares[i])] |= bit;
    }
}

void preview_mark_usables(const Previewer *previewer, Overlay *overlay)
{
    for (int i = 0; i < previewer->usables.count && previewer->intent.is_using; i++) {
        const UseForecast thing = thing_at(previewer, previewer->usables.squares[i]);
        mark_thing(previewer, &thing, SQUARE_USABLE, overlay);
    }
    if (previewer->preview.kind == PREVIEW_USE) {
        mark_thing(previewer, &previewer->preview.use, SQUARE_USED, overlay);
    }
}
