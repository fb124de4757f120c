#include "review/reasoner.h"

#include "battle/goal.h"
#include "rules/exposure.h"
#include "rules/feat.h"
#include "rules/use.h"

#include <math.h>

enum {
    NEAR_GAP = 4,
    FEW_SIDES = 4,
};

/* A square is called safer only if it spares this share of the harm, and a hit point. */
static const double SAFER_SHARE = 0.25;

/* What could befall a creature on a square before it acts again. */
typedef struct {
    int foes;
    double harm;
} Risk;

static Risk risk_of(const Battle *battle, Stance stance)
{
    Exposure exposure;
    exposure_of(&exposure, battle, stance);
    bool is_counted[CREATURES_MAX] = {false};
    Risk risk = {.harm = exposure_mean(&exposure)};
    const Threats *rounds[] = {&exposure.this_round, &exposure.next_round};
    for (int round = 0; round < COUNT_OF(rounds); round++) {
        for (int i = 0; i < rounds[round]->count; i++) {
            const CreatureId foe = rounds[round]->list[i].who;
            risk.foes += !is_counted[foe];
            is_counted[foe] = true;
        }
    }
    return risk;
}

static Risk risk_at(const Reasoner *reasoner, Square at)
{
    const Upshot *upshot = &reasoner->upshot;
    const int set = upshot->then.creatures[upshot->who].set;
    return risk_of(reasoner->battle, (Stance){upshot->who, at, set, upshot->has_attack});
}

static Square start_of(const Reasoner *reasoner)
{
    return reasoner->upshot.trail.anchors[0];
}

static bool is_safer(Risk there, Risk here)
{
    return here.harm - there.harm >= fmax(1, SAFER_SHARE * here.harm);
}

/* How far the creature would be from what its side is making for: the exit, or the nearest foe that
 * it can see. NONE if there is no such thing. */
static int gap_to_goal(const Reasoner *reasoner, Square at, bool *is_exit)
{
    const Battle *battle = reasoner->battle;
    const CreatureId who = reasoner->upshot.who;
    const Creature *self = &battle->creatures[who];
    const Body body = body_moved(self->body, at);
    const Zone exit = battle->setup->map.exit;
    *is_exit = goal_is_exit(battle, who, exit.at);
    if (*is_exit) {
        return body_gap(body, (Body){exit.at, exit.width, exit.height});
    }
    int least = NONE;
    for (const Creature *foe = battle->creatures; foe < battle->creatures + battle->creature_count;
         foe++) {
        const int gap = body_gap(body, foe->body);
        if (foe->side != self->side && creature_stands(foe) && (least == NONE || gap < least)) {
            least = gap;
        }
    }
    return least;
}

/* Among foes who are near already, a square more or less is no reason. */
static void tell_advance(Reasoner *reasoner)
{
    bool is_exit;
    const int before = gap_to_goal(reasoner, start_of(reasoner), &is_exit);
    const int after = gap_to_goal(reasoner, reasoner->upshot.end, &is_exit);
    if (after < before && (is_exit || before > NEAR_GAP)) {
        TELL(reasoner, "closes on %s from %d square%s to %d; ",
             is_exit ? "the way out" : "the nearest foe", before, before == 1 ? "" : "s", after);
    }
}

/* Why a caster casts nothing. */
static void tell_hindrance(Reasoner *reasoner)
{
    const Battle *battle = reasoner->battle;
    const CreatureId who = reasoner->upshot.who;
    for (int i = 0; i < battle->creatures[who].profile->ability_count; i++) {
        if (ability_check(battle, who, i) == REFUSED_HURT) {
            TELL(reasoner, "a wound rules out spells this round; ");
            return;
        }
    }
}

/* The squares round the end of the course that neither a wall nor a friend fills. */
static int open_sides(const Reasoner *reasoner)
{
    const Battle *battle = reasoner->battle;
    const CreatureId who = reasoner->upshot.who;
    const Body body = body_moved(battle->creatures[who].body, reasoner->upshot.end);
    int count = 0;
    FOR_EACH_SQUARE (square, body_grown(body, 1)) {
        const CreatureId other = battle_occupant(battle, square);
        count += !body_contains(body, square) &&
                 ground_is_passable(battle_ground(battle), square) &&
                 (other == NONE || other == who ||
                  battle->creatures[other].side != battle->creatures[who].side);
    }
    return count;
}

static bool holds_a_door(const Reasoner *reasoner)
{
    const Upshot *upshot = &reasoner->upshot;
    Square squares[NEIGHBOURS_MAX];
    const int count = use_squares_beside(&upshot->then, upshot->who, upshot->end, squares);
    bool holds = false;
    for (int i = 0; i < count; i++) {
        holds |= square_is_shut_door(battle_ground(&upshot->then), squares[i]);
    }
    return holds;
}

static void tell_place(Reasoner *reasoner)
{
    const Upshot *upshot = &reasoner->upshot;
    const bool has_moved = !square_equal(start_of(reasoner), upshot->end);
    const char *square = has_moved ? "that square" : "this square";
    const Risk here = risk_at(reasoner, start_of(reasoner));
    const Risk there = risk_at(reasoner, upshot->end);
    const int sides = open_sides(reasoner);
    tell_hindrance(reasoner);
    tell_advance(reasoner);
    if (there.foes == 0) {
        TELL(reasoner, "no foe can attack %s before your next turn", square);
    } else if (is_safer(there, here)) {
        TELL(reasoner, "cuts the damage to expect from about %ld to %ld", lround(here.harm),
             lround(there.harm));
    } else if (sides <= FEW_SIDES && sides < there.foes) {
        TELL(reasoner, "walls and friends leave foes room on %s%d side%s of %s",
             sides > 0 ? "only " : "", sides, sides == 1 ? "" : "s", square);
    } else if (there.foes < here.foes) {
        TELL(reasoner, "only %d %s can attack that square, against %d here", there.foes,
             foe_or_foes(there.foes), here.foes);
    } else {
        TELL(reasoner, "%d %s can attack %s", there.foes, foe_or_foes(there.foes), square);
        if (lround(there.harm) > 0) {
            TELL(reasoner, ", for about %ld damage", lround(there.harm));
        }
    }
    if (upshot->deed.kind != COMMAND_GUARD) {
        return;
    }
    CreatureId beside[NEIGHBOURS_MAX];
    const int engaged = battle_adjacent_foes(reasoner->battle, upshot->who, upshot->end, beside);
    if (holds_a_door(reasoner)) {
        TELL(reasoner, "; the door must be forced");
    } else if (sides > engaged && (engaged == 0 || there.foes > engaged)) {
        TELL(reasoner, "; the first to come alongside walks into your guard");
    }
}

/* For a deed that is done from somewhere else. */
static void tell_shelter(Reasoner *reasoner)
{
    if (square_equal(start_of(reasoner), reasoner->upshot.end)) {
        return;
    }
    const Risk here = risk_at(reasoner, start_of(reasoner));
    const Risk there = risk_at(reasoner, reasoner->upshot.end);
    if (there.foes == 0 && here.foes > 0) {
        TELL(reasoner, "; no foe can attack that square");
    } else if (is_safer(there, here)) {
        TELL(reasoner, "; that square spares you about %ld damage", lround(here.harm - there.harm));
    }
}

static void tell_delay(Reasoner *reasoner)
{
    const Battle *battle = reasoner->battle;
    const Creature *self = &battle->creatures[battle->active];
    int foes = 0;
    int friends = 0;
    for (const Creature *other = battle->creatures;
         other < battle->creatures + battle->creature_count; other++) {
        if (other != self && creature_stands(other) && creature_will_act(other)) {
            *(other->side == self->side ? &friends : &foes) += 1;
        }
    }
    if (foes > 0) {
        TELL(reasoner, "keeps the turn in hand while %d %s yet to act", foes,
             foes == 1 ? "foe has" : "foes have");
    } else if (friends > 0) {
        TELL(reasoner, "costs nothing, as only friends have yet to act this round");
    } else {
        TELL(reasoner, "costs nothing, as nobody else has yet to act this round");
    }
}

static void tell_use(Reasoner *reasoner)
{
    const Upshot *upshot = &reasoner->upshot;
    const UseForecast use =
        use_forecast(&upshot->then, use_now(&upshot->then, upshot->who, upshot->deed.aim.at));
    if (use.holder != NONE) {
        TELL(reasoner, "forces it against %s %s", reasoner_name(reasoner, use.holder).text,
             reason_how_often(use.chance / 100.0));
    } else {
        TELL(reasoner, "it costs only a step to %s it, and the turn goes on",
             terrain_verb(use.before));
    }
}

static void tell_skill(Reasoner *reasoner)
{
    const Upshot *upshot = &reasoner->upshot;
    const Feat feat =
        feat_of(&upshot->then, upshot->who, (Skill)upshot->deed.index, upshot->deed.aim.at);
    if (feat.skill == SKILL_JUMPING || feat_check(&upshot->then, feat) != ALLOWED) {
        tell_place(reasoner);
    } else {
        TELL(reasoner, "works %s",
             reason_how_often(feat_forecast(&upshot->then, feat).chance / 100.0));
        tell_shelter(reasoner);
    }
}

static void tell_course(Reasoner *reasoner)
{
    const Battle *battle = reasoner->battle;
    const Upshot *upshot = &reasoner->upshot;
    const CommandKind kind = upshot->deed.kind;
    const CreatureId dying = battle_first_dying(battle, battle->creatures[upshot->who].side);
    if (upshot->has_attack) {
        reason_tell_attack(reasoner);
        tell_shelter(reasoner);
    } else if (upshot->has_casting || kind == COMMAND_BEGIN_SPELL) {
        reason_tell_casting(reasoner);
        tell_shelter(reasoner);
    } else if (kind == COMMAND_DELAY) {
        tell_delay(reasoner);
    } else if (kind == COMMAND_BANDAGE && dying != NONE) {
        TELL(reasoner, "stops %s from bleeding to death", reasoner_name(reasoner, dying).text);
    } else if (kind == COMMAND_USE && square_is_usable(&upshot->then, upshot->deed.aim.at)) {
        tell_use(reasoner);
    } else if (kind == COMMAND_SKILL) {
        tell_skill(reasoner);
    } else if (kind == COMMAND_ESCAPE) {
        TELL(reasoner, "%s",
             goal_is_exit(battle, upshot->who, upshot->end) ? "that is the way out"
                                                            : "off the field is out of harm’s way");
    } else if (battle->creatures[upshot->who].casting != NONE) {
        TELL(reasoner, "the spell has no good aim left");
    } else {
        tell_place(reasoner);
    }
}

static Reason finished(Reason reason)
{
    const Recased words = text_recase_initial(reason.text, CASE_CAPITAL);
    Reason sentence = {.exposed = NONE};
    text_format(sentence.text, sizeof sentence.text, "%s%s.", words.initial, words.rest);
    return sentence;
}

Reason reason_for_course(const Battle *battle, const Course *course)
{
    Reasoner reasoner = {.battle = battle, .reason.exposed = NONE};
    upshot_of(&reasoner.upshot, battle, course);
    tell_course(&reasoner);
    return finished(reasoner.reason);
}

Reason reason_for_places(const Battle *battle)
{
    Reason reason = {"No foe can attack any of you before your first turns.", NONE};
    double worst = -1;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature->side != battle->creatures[battle->active].side ||
            !creature_stands(creature)) {
            continue;
        }
        const Risk risk =
            risk_of(battle, (Stance){(CreatureId)who, creature->body.at, creature->set, false});
        if (risk.foes > 0 && risk.harm / int_max(creature->hp, 1) > worst) {
            worst = risk.harm / int_max(creature->hp, 1);
            reason.exposed = (CreatureId)who;
            text_format(reason.text, sizeof reason.text,
                        "The most exposed is %s: %d %s may get in first, for about %ld of %d hit "
                        "points.",
                        setup_name(battle->setup, reason.exposed).text, risk.foes,
                        foe_or_foes(risk.foes), lround(fmin(risk.harm, creature->hp)),
                        creature->hp);
        }
    }
    return reason;
}
