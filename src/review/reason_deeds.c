#include "review/reasoner.h"

#include "battle/goal.h"
#include "rules/exposure.h"
#include "rules/movement.h"
#include "rules/summons.h"

#include <math.h>
#include <string.h>

enum {
    BOON_LENGTH_MAX = 64
};

/* Below this chance of felling, the damage says more. */
static const double FELL_WORTH_TELLING = 0.25;
static const double SURE = 0.99999;

const char *reason_how_often(double chance)
{
    static const char *const TENTHS[] = {
        "only now and then",  "one time in ten",   "two times in ten",  "three times in ten",
        "four times in ten",  "half the time",     "six times in ten",  "seven times in ten",
        "eight times in ten", "nine times in ten", "almost every time",
    };
    return chance > SURE ? "for certain" : TENTHS[int_clamp((int)lround(chance * 10), 0, 10)];
}

/* Of several who could attack the creature where it stands. */
static bool is_worst_threat(const Reasoner *reasoner, CreatureId foe)
{
    const Creature *self = &reasoner->battle->creatures[reasoner->upshot.who];
    Exposure exposure;
    exposure_of(&exposure, reasoner->battle,
                (Stance){reasoner->upshot.who, self->body.at, self->set, false});
    const Threats *threats =
        exposure.this_round.count > 0 ? &exposure.this_round : &exposure.next_round;
    return threats->count > 1 && threats->list[0].who == foe &&
           threats->list[0].weight > threats->list[1].weight;
}

static bool is_any_foe_near(const Reasoner *reasoner)
{
    const Battle *battle = reasoner->battle;
    const Creature *self = &battle->creatures[reasoner->upshot.who];
    bool is_near = false;
    for (const Creature *foe = battle->creatures; foe < battle->creatures + battle->creature_count;
         foe++) {
        is_near |= foe->side != self->side && creature_stands(foe) &&
                   body_gap(self->body, foe->body) <= creature_move_left(self) / STRAIGHT_COST + 1;
    }
    return is_near;
}

/* What makes that foe worth the trouble, if anything does. */
static void tell_victim(Reasoner *reasoner, CreatureId victim, bool is_felled, bool is_wounded)
{
    const Battle *battle = reasoner->battle;
    const Creature *creature = &battle->creatures[victim];
    if (goal_is_quarry(battle->setup, victim)) {
        TELL(reasoner, "; that foe is a leader");
    } else if (creature->casting != NONE && is_wounded) {
        const int spell = creature->profile->abilities[creature->casting].spell.index;
        TELL(reasoner, "; a wound may break its %s", battle_spell(battle, spell)->name);
    } else if (is_felled && creature_will_act(creature) &&
               reasoner->upshot.deed.kind != COMMAND_BEGIN_SPELL) {
        TELL(reasoner, ", before it acts");
    } else if (is_worst_threat(reasoner, victim)) {
        TELL(reasoner, "; that foe is your worst threat");
    } else if (reasoner->upshot.has_attack && !is_any_foe_near(reasoner)) {
        TELL(reasoner, "; no foe is near enough for a blow");
    }
}

static void tell_harm(Reasoner *reasoner, CreatureId victim, double mean, double fell_chance)
{
    const bool is_felled = fell_chance >= FELL_WORTH_TELLING;
    const int hp = reasoner->battle->creatures[victim].hp;
    if (is_felled) {
        TELL(reasoner, "fells %s %s", reasoner_name(reasoner, victim).text,
             reason_how_often(fell_chance));
    } else if (mean < 1) {
        TELL(reasoner, "does %s a little harm", reasoner_name(reasoner, victim).text);
    } else {
        TELL(reasoner, "should take about %ld of %s’s %d hit points", lround(fmin(mean, hp)),
             reasoner_name(reasoner, victim).text, hp);
    }
    tell_victim(reasoner, victim, is_felled, true);
}

void reason_tell_attack(Reasoner *reasoner)
{
    const AttackForecast *attack = &reasoner->upshot.attack;
    const CreatureId victim = attack->strike.attack.target;
    if (attack->strike.is_helpless && attack->fell_chance > SURE) {
        TELL(reasoner, "one blow fells %s, who is helpless", reasoner_name(reasoner, victim).text);
        return;
    }
    if (attack->strike.multiplier > 1) {
        TELL(reasoner, "the backstab ");
    } else if (attack->fell_chance < FELL_WORTH_TELLING) {
        TELL(reasoner, "hits %s, and ", reason_how_often(attack->hit_percent / 100.0));
    }
    tell_harm(reasoner, victim, attack->mean, attack->fell_chance);
}

/* Those of one side whom a casting catches, and of them those to whom it may do anything. */
typedef struct {
    int caught;
    int count;
    const VictimForecast *last;
    double damage;
    double felled;
    double taken; /* by its whole effect */
} Haul;

static Haul haul_of(const Reasoner *reasoner, bool is_ally)
{
    const Upshot *upshot = &reasoner->upshot;
    Haul haul = {0};
    for (const VictimForecast *victim = upshot->victims;
         victim < upshot->victims + upshot->victim_count; victim++) {
        haul.caught += victim->is_ally == is_ally;
        if (victim->is_ally == is_ally && victim->prospect == PROSPECT_OPEN) {
            const int hp = reasoner->battle->creatures[victim->who].hp;
            haul = (Haul){haul.caught,
                          haul.count + 1,
                          victim,
                          haul.damage + fmin(victim->damage.mean, hp),
                          haul.felled + victim->fell_chance,
                          haul.taken + victim->full_chance};
        }
    }
    return haul;
}

/* The first condition that it gives, or NULL. */
static const Affect *gift_of(const Battle *battle, const Spell *spell)
{
    const Effect *grant = effects_find(&spell->effects, EFFECT_GRANT);
    return grant != NULL && grant->affect.index != NONE ? battle_affect(battle, grant->affect.index)
                                                        : NULL;
}

/* The first sentence of what it does, unless that is too long for the line. */
static void tell_boon(Reasoner *reasoner, const Affect *boon)
{
    char text[DESCRIPTION_SIZE];
    affect_describe(boon, &reasoner->upshot.casting.potency, text, sizeof text);
    text[strcspn(text, ".")] = '\0';
    if (text[0] == '\0' || strlen(text) > BOON_LENGTH_MAX) {
        TELL(reasoner, " (%s)", boon->name);
    } else {
        const Recased words = text_recase_initial(text, CASE_SMALL);
        TELL(reasoner, " (%s: %s%s)", boon->name, words.initial, words.rest);
    }
}

static void tell_one_foe(Reasoner *reasoner, const Spell *spell, const VictimForecast *victim)
{
    const Affect *gift = gift_of(reasoner->battle, spell);
    Pitfall pitfalls[PITFALLS_MAX];
    if (victim->damage.mean > 0 || victim->fell_chance >= FELL_WORTH_TELLING) {
        tell_harm(reasoner, victim->who, victim->damage.mean, victim->fell_chance);
    } else {
        TELL(reasoner, "works on %s %s", reasoner_name(reasoner, victim->who).text,
             reason_how_often(victim->full_chance));
        if (gift != NULL) {
            TELL(reasoner, " (%s)", gift->name);
        }
        tell_victim(reasoner, victim->who, true, false);
    }
    if (victim->is_pushed &&
        push_pitfalls(&reasoner->upshot.then, victim->who, &victim->course, pitfalls) > 0) {
        TELL(reasoner, ", with a push into harm");
    }
}

static void tell_foes(Reasoner *reasoner, const Spell *spell, Haul foes, Haul friends)
{
    if (foes.caught == 1 && friends.caught == 0) {
        tell_one_foe(reasoner, spell, foes.last);
        return;
    }
    TELL(reasoner, "catches %d %s", foes.caught, foe_or_foes(foes.caught));
    if (friends.caught > 0) {
        TELL(reasoner, " and %d friend%s%s", friends.caught, friends.caught == 1 ? "" : "s",
             friends.count == 0 ? " whom it cannot harm" : "");
    } else if (spell_is_area(spell)) {
        TELL(reasoner, " and no friend");
    }
    const char *whom = friends.caught > 0 ? " of the foes" : "";
    if (lround(foes.felled) > 0) {
        TELL(reasoner, ", and should fell about %ld%s", lround(foes.felled), whom);
    } else if (lround(foes.damage) > 0) {
        TELL(reasoner, ", and should take about %ld hit points from the %s", lround(foes.damage),
             foe_or_foes(foes.caught));
    } else if (lround(foes.taken) > 0) {
        TELL(reasoner, ", and should work on about %ld%s", lround(foes.taken), whom);
    }
}

static void tell_friends(Reasoner *reasoner, const Spell *spell, Haul friends)
{
    const CreatureId who = friends.last->who;
    const Creature *friend = &reasoner->battle->creatures[who];
    const Affect *gift = gift_of(reasoner->battle, spell);
    const bool heals = effects_have(&spell->effects, EFFECT_HEAL);
    if (friends.count > 1) {
        TELL(reasoner, "%s %d of the side at once", heals ? "heals" : "helps", friends.count);
    } else if (!creature_stands(friend)) {
        TELL(reasoner, "helps %s, who has fallen", reasoner_name(reasoner, who).text);
    } else if (heals && friend->hp < friend->profile->max_hp) {
        TELL(reasoner, "heals %s, who is down to %d of %d hit points",
             reasoner_name(reasoner, who).text, friend->hp, friend->profile->max_hp);
        return;
    } else {
        TELL(reasoner, "helps %s", reasoner_name(reasoner, who).text);
    }
    if (gift != NULL) {
        tell_boon(reasoner, gift);
    }
}

static void tell_effect(Reasoner *reasoner)
{
    const Upshot *upshot = &reasoner->upshot;
    const Spell *spell = battle_spell(reasoner->battle, upshot->casting.spell);
    const Haul foes = haul_of(reasoner, false);
    const Haul friends = haul_of(reasoner, true);
    SummonsForecast summons;
    forecast_summons(&upshot->then, &upshot->casting, &summons);
    if (summons.count > 0) {
        TELL(reasoner, "brings %s%d more to the side",
             summons.comers[summons.count - 1].is_certain ? "" : "up to ", summons.count);
    } else if (effects_have(&spell->effects, EFFECT_TELEPORT)) {
        TELL(reasoner, "crosses %d squares with no step taken",
             square_distance(upshot->casting.from, upshot->casting.aim.at));
    } else if (foes.count > 0 && spell->whom != WHOM_ALLIES) {
        tell_foes(reasoner, spell, foes, friends);
    } else if (friends.count > 0) {
        tell_friends(reasoner, spell, friends);
    } else {
        TELL(reasoner, "touches nobody %s",
             formula_is_set(spell->lingers) ? "yet, but stays on the field" : "else");
    }
}

static void tell_interlude(Reasoner *reasoner)
{
    const Upshot *upshot = &reasoner->upshot;
    Interlude interlude;
    interlude_of(&interlude, &upshot->then, upshot->who, upshot->deed.index);
    const int breakers = interlude.breakers.count;
    if (breakers == 0) {
        TELL(reasoner, "no foe can break the spell first");
    } else {
        TELL(reasoner, "%d %s could break the spell first", breakers, foe_or_foes(breakers));
    }
}

void reason_tell_casting(Reasoner *reasoner)
{
    const bool is_slow = reasoner->upshot.deed.kind == COMMAND_BEGIN_SPELL;
    if (reasoner->upshot.has_casting) {
        const bool is_aimed =
            casting_shape(&reasoner->upshot.then, &reasoner->upshot.casting) != SHAPE_SELF;
        TELL(reasoner, "%s", is_slow && is_aimed ? "if nobody moves, it " : "");
        tell_effect(reasoner);
        TELL(reasoner, "%s", is_slow ? "; " : "");
    }
    if (is_slow) {
        tell_interlude(reasoner);
    }
}
