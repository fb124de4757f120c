#include "view/pacing.h"

#include "view/director.h"

#include <string.h>

/* Milliseconds. */
enum {
    STAGGER = 65,     /* between two who set off */
    BEAT = 130,       /* after a miss or a word, before the next */
    HIT_BEAT = 200,   /* after a hit, before the next blow lands */
    SWING_BEAT = 230, /* between two swings of one creature's */
};

/* How an event shares the stage with those round it. */
typedef enum {
    BILLING_ASIDE,  /* it waits for nobody, and nobody for it */
    BILLING_STEP,   /* it holds up only its creature and its squares */
    BILLING_BLOW,   /* it lands when its wind-up said */
    BILLING_SHARED, /* it holds up its creatures, and the rest for a beat */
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
    case EVENT_DELAYED:
    case EVENT_SWITCHED:
    case EVENT_SPENT:
    case EVENT_ROUND_ENDED:
        return BILLING_ASIDE;
    case EVENT_TURN_BEGAN:
        return showing.battle->creatures[event->who].side == pacing->side ? BILLING_ASIDE
                                                                          : BILLING_SOLO;
    case EVENT_TURN_ENDED:
        return billing_of_turn_end(showing, event);
    case EVENT_ATTACKED:
        return BILLING_BLOW;
    case EVENT_STATUS:
        return is_followed(showing, event->who) ? BILLING_SOLO : BILLING_SHARED;
    case EVENT_ROUND_BEGAN:
    case EVENT_SURPRISED:
    case EVENT_TELEPORTED:
    case EVENT_JUMPED:
    case EVENT_PUSHED:
    case EVENT_SWAPPED:
    case EVENT_INTERCEPTED:
    case EVENT_PLACED:
    case EVENT_SPELL_BEGAN:
    case EVENT_SPELL_LOST:
    case EVENT_SPELL_CAST:
    case EVENT_TRAP:
    case EVENT_FIRED:
    case EVENT_DISLODGED:
    case EVENT_ARRIVED:
    case EVENT_USED:
    case EVENT_BURST:
    case EVENT_GROUND_CHANGED:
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
        showing.now < pacing->recovers_at[step->who] ||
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

bool pacing_has_walked(const Pacing *pacing, const Replay *replay, int position)
{
    const Event *event = &replay->events[position];
    return event->kind == EVENT_STEPPED && position < pacing->walked[event->who];
}

bool pacing_is_pressed(const Pacing *pacing, Showing showing)
{
    return pacing->aloft_count > 0 && showing.now >= pacing->aloft[0].lands_at;
}

bool pacing_is_due(const Pacing *pacing, Showing showing)
{
    const Event *event = &showing.replay->events[showing.shown];
    if (pacing_is_pressed(pacing, showing)) {
        return true;
    }
    switch (billing_of(pacing, showing, event)) {
    case BILLING_ASIDE:
        return showing.now >= pacing->next_at || pacing->aloft_count > 0;
    case BILLING_STEP:
        return showing.now >= pacing->next_at &&
               may_step(pacing, showing, &NO_CLAIMS, showing.shown);
    case BILLING_BLOW:
        return false;
    case BILLING_SOLO:
        return showing.now >= pacing->over_at;
    default:
        return pacing->aloft_count > 0 ||
               (showing.now >= pacing->next_at && is_free(pacing, showing, event->who) &&
                is_free(pacing, showing, target_of(event)));
    }
}

static int horizon(Showing showing, int limit)
{
    return int_min(limit, showing.shown + PACING_HORIZON);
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

int pacing_next_step(const Pacing *pacing, Showing showing, int limit)
{
    const Battle *battle = showing.battle;
    const Map *map = &battle->setup->map;
    Claims claims = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        claims.bodies[who] = battle->creatures[who].body;
    }
    for (int at = showing.shown; at < horizon(showing, limit); at++) {
        const Event *event = &showing.replay->events[at];
        const Billing billing = billing_of(pacing, showing, event);
        if (billing == BILLING_SOLO) {
            break;
        }
        if (billing == BILLING_ASIDE || pacing_has_walked(pacing, showing.replay, at)) {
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

static bool may_wind_up(const Pacing *pacing, Showing showing, const Event *blow)
{
    const int lands_at = showing.now + director_wind_up_time(showing.battle, blow);
    return showing.now >= pacing->solo_until && showing.now >= pacing->recovers_at[blow->who] &&
           lands_at >= pacing->creature_free_at[blow->attacked.target] &&
           lands_at >= pacing->landing_at;
}

/* Blows are wound up in their order, and only once everyone before them has finished walking. So
 * nothing can keep one from landing on time. */
int pacing_next_blow(const Pacing *pacing, Showing showing, int limit)
{
    const int count = pacing->aloft_count;
    const int last_aloft = count > 0 ? pacing->aloft[count - 1].position : NONE;
    bool is_unready[CREATURES_MAX] = {0};
    for (int at = showing.shown; at < horizon(showing, limit) && count < BLOWS_ALOFT_MAX; at++) {
        const Event *event = &showing.replay->events[at];
        const Billing billing = billing_of(pacing, showing, event);
        if (billing == BILLING_BLOW && at > last_aloft) {
            return !is_unready[event->who] && may_wind_up(pacing, showing, event) ? at : NONE;
        }
        const bool is_news =
            billing == BILLING_SHARED && event->kind != EVENT_FACED && event->kind != EVENT_ENGAGED;
        if (billing == BILLING_SOLO || (is_news && count == 0) ||
            (billing == BILLING_STEP && !pacing_has_walked(pacing, showing.replay, at))) {
            break;
        }
        if (billing == BILLING_BLOW) {
            is_unready[event->attacked.target] = true;
        } else if ((is_news || event->kind == EVENT_SWITCHED) && event->who != NONE) {
            is_unready[event->who] = true;
        }
    }
    return NONE;
}

void pacing_wind_up(Pacing *pacing, Showing showing, int position)
{
    const Event *blow = &showing.replay->events[position];
    const int lands_at = showing.now + director_wind_up_time(showing.battle, blow);
    pacing->aloft[pacing->aloft_count++] = (Aloft){position, lands_at};
    pacing->furthest = int_max(pacing->furthest, position + 1);
    pacing->landing_at = lands_at + (blow->attacked.result == BLOW_MISSED ? BEAT : HIT_BEAT);
    pacing->recovers_at[blow->who] = showing.now + SWING_BEAT;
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

static void begin_step(Pacing *pacing, Showing showing, int position, int until)
{
    const Event *step = &showing.replay->events[position];
    const Body to = body_moved(showing.battle->creatures[step->who].body, step->stepped.to);
    hold_squares(pacing, &showing.battle->setup->map, to, until);
    pacing->recovers_at[step->who] = until;
    pacing->walked[step->who] = position + 1;
    pacing->furthest = int_max(pacing->furthest, position + 1);
    if (sets_off(showing, position)) {
        pacing->set_off_at = showing.now + STAGGER;
    }
}

void pacing_begin(Pacing *pacing, Showing showing, int position, int length)
{
    const Event *event = &showing.replay->events[position];
    const Billing billing = billing_of(pacing, showing, event);
    const int until = showing.now + length;
    if (billing == BILLING_ASIDE) {
        return;
    }
    hold(pacing, showing.battle, event->who, until);
    hold(pacing, showing.battle, target_of(event), until);
    pacing->over_at = int_max(pacing->over_at, until);
    if (billing == BILLING_STEP) {
        begin_step(pacing, showing, position, until);
    } else if (billing == BILLING_BLOW) {
        pacing->aloft_count--;
        memmove(pacing->aloft, pacing->aloft + 1, (size_t)pacing->aloft_count * sizeof(Aloft));
        pacing->next_at = showing.now;
        pacing->creature_free_at[event->attacked.target] = until; /* a wound follows at once */
    } else if (billing == BILLING_SOLO) {
        pacing->next_at = pacing->set_off_at = pacing->solo_until = until;
    } else {
        pacing->next_at = int_max(pacing->next_at, int_min(until, showing.now + BEAT));
    }
    if (event->kind == EVENT_TURN_BEGAN) {
        pacing->side = showing.battle->creatures[event->who].side;
    }
}
