#include "view/pacing.h"

#include "view/camera.h"

enum {
    BEAT_MS = 130,   /* between two deeds that have nothing to do with each other */
    STAGGER_MS = 65, /* between two who set off */
};

/* How an event shares the stage with those round it. */
typedef enum {
    BILLING_ASIDE,  /* it waits for nobody, and nobody for it */
    BILLING_STEP,   /* it holds up only its creature and its squares */
    BILLING_SHARED, /* it holds up its creatures, and the rest for a beat */
    BILLING_LEAD,   /* the next event waits for its end, though later steps need not */
    BILLING_SOLO,   /* nothing else happens meanwhile */
} Billing;

/* What is spoken for by events that are still to be shown. */
typedef struct {
    bool creatures[CREATURES_MAX];
    bool squares[MAP_SQUARES_MAX];
    Body bodies[CREATURES_MAX]; /* where those events leave them */
} Claims;

static const Claims NO_CLAIMS;

/* Whether what befalls it must not be missed. */
static bool is_followed(Showing showing, CreatureId who)
{
    const Side home = battle_home_side(showing.battle, who);
    return showing.battle->creatures[who].profile->is_hero ||
           showing.replay->facts.sides[home].player == PLAYER_PERSON;
}

static Billing billing_of_turn_end(Showing showing, const Event *event)
{
    const TurnEnd why = event->turn_ended.why;
    if (why == TURN_DONE || why == TURN_GUARDING) {
        return BILLING_ASIDE;
    }
    return is_followed(showing, event->who) ? BILLING_SOLO : BILLING_SHARED;
}

static Billing billing_of(const Pacing *pacing, Showing showing, const Event *event)
{
    switch (event->kind) {
    case EVENT_STEPPED:
        return BILLING_STEP;
    case EVENT_INITIATIVE:
    case EVENT_DELAYED:
    case EVENT_SWITCHED:
    case EVENT_ROUND_ENDED:
        return BILLING_ASIDE;
    case EVENT_TURN_BEGAN:
        return showing.battle->creatures[event->who].side == pacing->side ? BILLING_ASIDE
                                                                          : BILLING_SOLO;
    case EVENT_TURN_ENDED:
        return billing_of_turn_end(showing, event);
    case EVENT_ATTACKED:
        return event->attacked.result == BLOW_HIT || event->attacked.result == BLOW_HELPLESS
                   ? BILLING_LEAD
                   : BILLING_SHARED;
    case EVENT_STATUS:
        return is_followed(showing, event->who) ? BILLING_SOLO : BILLING_SHARED;
    case EVENT_ROUND_BEGAN:
    case EVENT_SURPRISED:
    case EVENT_TELEPORTED:
    case EVENT_JUMPED:
    case EVENT_PLACED:
    case EVENT_SPELL_BEGAN:
    case EVENT_SPELL_LOST:
    case EVENT_SPELL_CAST:
    case EVENT_TRAP:
    case EVENT_BATTLE_ENDED:
        return BILLING_SOLO;
    default:
        return BILLING_SHARED;
    }
}

/* Whom the event is done to, besides its own creature; or NONE. */
static CreatureId target_of(const Event *event)
{
    switch (event->kind) {
    case EVENT_ENGAGED:
        return event->engaged.target;
    case EVENT_ATTACKED:
        return event->attacked.target;
    case EVENT_BANDAGED:
        return event->bandaged.target;
    case EVENT_SKILL_ROLLED:
        return event->skill_rolled.target;
    default:
        return NONE;
    }
}

static bool is_free(const Pacing *pacing, Showing showing, CreatureId who)
{
    return who == NONE || showing.now >= pacing->creature_free_at[who];
}

static bool sets_off(Showing showing, int position)
{
    const Event *step = &showing.replay->events[position];
    return position == 0 || step[-1].kind != EVENT_STEPPED || step[-1].who != step->who;
}

/* It needs the squares that it enters. A diagonal step also needs one of the corners that it cuts,
 * or it would cross another's. */
static bool may_step(const Pacing *pacing, Showing showing, const Claims *claims, int position)
{
    const Event *step = &showing.replay->events[position];
    if (claims->creatures[step->who] || !is_free(pacing, showing, step->who) ||
        (sets_off(showing, position) && showing.now < pacing->set_off_at)) {
        return false;
    }
    const Body from = showing.battle->creatures[step->who].body;
    const Body to = body_moved(from, step->stepped.to);
    const Body swept = body_union(from, to);
    int taken_corners = 0;
    FOR_EACH_SQUARE (square, swept) {
        const int index = map_index(&showing.battle->setup->map, square);
        if (!body_contains(from, square) &&
            (claims->squares[index] || showing.now < pacing->square_free_at[index])) {
            if (body_contains(to, square)) {
                return false;
            }
            taken_corners++;
        }
    }
    return taken_corners < 2;
}

bool pacing_has_walked(const Pacing *pacing, Showing showing, int position)
{
    const Event *event = &showing.replay->events[position];
    return event->kind == EVENT_STEPPED && position < pacing->walked[event->who];
}

bool pacing_is_due(const Pacing *pacing, Showing showing)
{
    const Event *event = &showing.replay->events[showing.shown];
    switch (billing_of(pacing, showing, event)) {
    case BILLING_ASIDE:
        return showing.now >= pacing->next_at;
    case BILLING_STEP:
        return showing.now >= pacing->next_at &&
               may_step(pacing, showing, &NO_CLAIMS, showing.shown);
    case BILLING_SOLO:
        return showing.now >= pacing->over_at;
    default:
        return showing.now >= pacing->next_at && is_free(pacing, showing, event->who) &&
               is_free(pacing, showing, target_of(event));
    }
}

static void claim(Claims *claims, const Map *map, CreatureId who)
{
    if (who != NONE) {
        claims->creatures[who] = true;
        FOR_EACH_SQUARE (square, claims->bodies[who]) {
            claims->squares[map_index(map, square)] = true;
        }
    }
}

int pacing_step_ahead(const Pacing *pacing, Showing showing, int limit)
{
    const Battle *battle = showing.battle;
    const Map *map = &battle->setup->map;
    Claims claims = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        claims.bodies[who] = battle->creatures[who].body;
    }
    for (int at = showing.shown; at < int_min(limit, showing.shown + PACING_HORIZON); at++) {
        const Event *event = &showing.replay->events[at];
        const Billing billing = billing_of(pacing, showing, event);
        if (billing == BILLING_SOLO) {
            break;
        }
        if (billing == BILLING_ASIDE || pacing_has_walked(pacing, showing, at)) {
            continue;
        }
        if (billing == BILLING_STEP && may_step(pacing, showing, &claims, at) &&
            battle_has_room(battle, event->who, event->stepped.to)) {
            return at;
        }
        claim(&claims, map, event->who);
        claim(&claims, map, target_of(event));
        if (billing == BILLING_STEP) {
            claims.bodies[event->who].at = event->stepped.to;
            claim(&claims, map, event->who);
        }
    }
    return NONE;
}

static void hold_squares(Pacing *pacing, const Map *map, Body body, int until)
{
    FOR_EACH_SQUARE (square, body) {
        int *free_at = &pacing->square_free_at[map_index(map, square)];
        *free_at = int_max(*free_at, until);
    }
}

static void hold(Pacing *pacing, const Battle *battle, CreatureId who, int until)
{
    if (who != NONE) {
        pacing->creature_free_at[who] = int_max(pacing->creature_free_at[who], until);
        hold_squares(pacing, &battle->setup->map, battle->creatures[who].body, until);
    }
}

void pacing_begin(Pacing *pacing, Showing showing, int position, int length)
{
    const Battle *battle = showing.battle;
    const Event *event = &showing.replay->events[position];
    const Billing billing = billing_of(pacing, showing, event);
    const int now = showing.now;
    if (billing == BILLING_ASIDE) {
        return;
    }
    hold(pacing, battle, event->who, now + length);
    hold(pacing, battle, target_of(event), now + length);
    pacing->over_at = int_max(pacing->over_at, now + length);
    if (billing == BILLING_STEP) {
        hold_squares(pacing, &battle->setup->map,
                     body_moved(battle->creatures[event->who].body, event->stepped.to),
                     now + length);
        pacing->walked[event->who] = position + 1;
        pacing->furthest = int_max(pacing->furthest, position + 1);
        pacing->set_off_at = sets_off(showing, position) ? now + STAGGER_MS : pacing->set_off_at;
        return;
    }
    pacing->next_at = now + (billing == BILLING_SHARED ? int_min(length, BEAT_MS) : length);
    if (billing == BILLING_SOLO) {
        pacing->set_off_at = pacing->next_at;
    }
    if (event->kind == EVENT_TURN_BEGAN) {
        pacing->side = battle->creatures[event->who].side;
    }
}
