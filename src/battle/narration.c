#include "battle/goal.h"
#include "battle/narration_words.h"
#include "battle/setback.h"

#include <string.h>

static const Creature *subject(const Teller *teller)
{
    return &teller->battle->creatures[teller->event->who];
}

static void tell_simply(const Teller *teller, LineRank rank, PartRole role, const char *words)
{
    tell_subject(teller, rank);
    tell(teller, role, "%s", words);
}

/* "Brannoc", "Troll 1's side". */
static void tell_side(const Teller *teller, Side side)
{
    CreatureId leader = NONE;
    int count = 0;
    for (int who = teller->battle->creature_count - 1; who >= 0; who--) {
        if (battle_home_side(teller->battle, (CreatureId)who) == side &&
            !battle_is_summoned(teller->battle, (CreatureId)who)) {
            leader = (CreatureId)who;
            count++;
        }
    }
    tell(teller, side == SIDE_FIRST ? PART_FIRST_SIDE : PART_SECOND_SIDE, "%s%s",
         setup_name(teller->battle->setup, leader).text, count > 1 ? "'s side" : "");
}

static void tell_round(const Teller *teller)
{
    teller->line->rank = LINE_HEADING;
    tell(teller, PART_PLAIN, "Round %d", teller->event->round_began.round);
}

static void tell_surprise(const Teller *teller)
{
    tell_side(teller, teller->event->surprised.side);
    tell(teller, PART_PLAIN, " is ");
    tell(teller, PART_BAD, "taken by surprise");
}

static void tell_turn_end(const Teller *teller)
{
    if (teller->event->turn_ended.why == TURN_GUARDING) {
        tell_simply(teller, LINE_DEED, PART_PLAIN, "stands guard");
    }
}

static void tell_delay(const Teller *teller)
{
    tell_simply(teller, LINE_DEED, PART_PLAIN, "waits for the others");
}

/* A walk gets one line, at its first step. */
static void tell_step(const Teller *teller)
{
    if (!subject(teller)->has_moved) {
        const bool flees = subject(teller)->is_broken || creature_is(subject(teller), STATE_AFRAID);
        tell_simply(teller, LINE_DEED, PART_PLAIN, flees ? "runs away" : "moves");
    }
}

static void tell_teleport(const Teller *teller)
{
    tell_simply(teller, LINE_RESULT, PART_PLAIN, "vanishes and appears elsewhere");
}

static void tell_switch(const Teller *teller)
{
    tell_subject(teller, LINE_DEED);
    tell(teller, PART_PLAIN, "switches to %s",
         subject(teller)->profile->sets[teller->event->switched.set].name);
}

static void tell_engagement(const Teller *teller)
{
    static const char *const verbs[] = {
        [OCCASION_TURN] = "attacks",
        [OCCASION_GUARD] = "strikes from guard at",
        [OCCASION_FREE] = "gets a free attack on",
        [OCCASION_CRUSH] = "crushes",
        [OCCASION_TOUCH] = "reaches for",
    };
    const Occasion occasion = teller->event->engaged.occasion;
    const WeaponSet *weapon = creature_weapon(subject(teller));
    if (!teller->is_full && (occasion == OCCASION_TURN || occasion == OCCASION_TOUCH)) {
        return;
    }
    tell_subject(teller, LINE_DEED);
    tell(teller, PART_PLAIN, "%s ", verbs[occasion]);
    tell_name(teller, teller->event->engaged.target);
    if (teller->is_full && occasion < OCCASION_CRUSH && !weapon->is_natural) {
        tell(teller, PART_PLAIN, " with %s", weapon->name);
    }
}

static void tell_status(const Teller *teller)
{
    static const char *const fates[STATUS_COUNT] = {
        [STATUS_STANDING] = "stands up again",  [STATUS_UNCONSCIOUS] = "falls unconscious",
        [STATUS_DYING] = "falls, and is dying", [STATUS_DEAD] = "dies",
        [STATUS_POISONED] = "dies of poison",   [STATUS_STONE] = "turns to stone",
        [STATUS_DESTROYED] = "is destroyed",    [STATUS_FLED] = "flees the field",
        [STATUS_SURRENDERED] = "surrenders",
    };
    const Status status = teller->event->status.status;
    if (status == STATUS_UNCONSCIOUS && subject(teller)->status == STATUS_DYING) {
        tell_simply(teller, LINE_RESULT, PART_GOOD, "stops bleeding");
    } else if (status == STATUS_FLED &&
               goal_is_exit(teller->battle, teller->event->who, subject(teller)->body.at)) {
        tell_simply(teller, LINE_DEED, PART_GOOD, "escapes");
    } else if (status != subject(teller)->status) {
        tell_simply(teller, status >= STATUS_FLED ? LINE_DEED : LINE_RESULT,
                    status == STATUS_STANDING ? PART_GOOD : PART_BAD, fates[status]);
    }
}

static void tell_bandaging(const Teller *teller)
{
    tell_simply(teller, LINE_DEED, PART_PLAIN, "bandages ");
    tell_name(teller, teller->event->bandaged.target);
}

static bool first_word_ends_with(const char *name, const char *ending)
{
    const size_t length = strcspn(name, " ");
    return length > strlen(ending) &&
           strncmp(name + length - strlen(ending), ending, strlen(ending)) == 0;
}

/* Whether the affect's name can follow "is": "Held" and "Warded against evil" can, and "Mirror
 * images" cannot. Every affliction is named so. */
static bool names_a_state(const Affect *affect)
{
    const bool is_one_word = strchr(affect->name, ' ') == NULL;
    return affect->is_harmful || first_word_ends_with(affect->name, "ed") ||
           (is_one_word && (first_word_ends_with(affect->name, "ing") ||
                            first_word_ends_with(affect->name, "ble") ||
                            first_word_ends_with(affect->name, "den")));
}

static void tell_affect(const Teller *teller, int index, bool is_gained)
{
    const Affect *affect = battle_affect(teller->battle, index);
    const PartRole role = affect->is_harmful == is_gained ? PART_BAD : PART_GOOD;
    if (names_a_state(affect)) {
        const Recased state = text_recase_initial(affect->name, CASE_SMALL);
        tell_simply(teller, LINE_RESULT, PART_PLAIN, is_gained ? "is " : "is no longer ");
        tell(teller, role, "%s%s", state.initial, state.rest);
    } else {
        tell_simply(teller, LINE_RESULT, PART_PLAIN, is_gained ? "gains: " : "loses: ");
        tell(teller, role, "%s", affect->name);
    }
}

static void tell_new_condition(const Teller *teller)
{
    const Event *event = teller->event;
    const bool is_bond =
        battle_affect(teller->battle, event->condition_began.affect)->states & STATE_SUMMONED;
    if (is_bond && !teller->is_full) {
        return;
    }
    tell_affect(teller, event->condition_began.affect, true);
    if (teller->is_full && event->condition_began.ends > 0) {
        tell(teller, PART_PLAIN, ", to the end of round %d", event->condition_began.ends);
    }
}

static void tell_lost_condition(const Teller *teller)
{
    if (creature_stands(subject(teller))) {
        tell_affect(teller, teller->event->condition_ended.affect, false);
    }
}

static void tell_cost(const Teller *teller)
{
    const Event *event = teller->event;
    const int mana = subject(teller)->mana - event->spent.mana;
    const int grace = subject(teller)->grace - event->spent.grace;
    if (mana > 0 || grace > 0) {
        tell_simply(teller, LINE_DEED, PART_PLAIN, "spends ");
        tell(teller, PART_NUMBER, "%d", mana > 0 ? mana : grace);
        tell(teller, PART_PLAIN, " %s, leaving %d", mana > 0 ? "mana" : "grace",
             mana > 0 ? event->spent.mana : event->spent.grace);
    }
}

static void tell_spell_start(const Teller *teller)
{
    const Ability *ability =
        &subject(teller)->profile->abilities[teller->event->spell_began.ability];
    tell_subject(teller, LINE_DEED);
    tell(teller, PART_PLAIN, "begins to cast %s",
         battle_spell(teller->battle, ability->spell.index)->name);
}

static void tell_spell(const Teller *teller)
{
    const Event *event = teller->event;
    if (event->who == NONE) {
        tell_field_spell(teller);
        return;
    }
    const Spell *spell = battle_spell(teller->battle, event->spell_cast.spell);
    const Ability *ability = event->spell_cast.ability == NONE
                                 ? NULL
                                 : &subject(teller)->profile->abilities[event->spell_cast.ability];
    tell_subject(teller, event->spell_cast.is_rider ? LINE_RESULT : LINE_DEED);
    if (ability != NULL && ability->kind == ABILITY_POTION) {
        tell(teller, PART_PLAIN, "drinks %s", ability->item);
        return;
    }
    if (event->spell_cast.is_rider) {
        tell(teller, PART_PLAIN, "follows up with %s", spell->name);
    } else if (ability != NULL && ability->kind == ABILITY_ITEM) {
        tell(teller, PART_PLAIN, "uses %s", ability->item);
    } else {
        tell(teller, PART_PLAIN, "%s %s", spell->school == SCHOOL_NONE ? "uses" : "casts",
             spell->name);
    }
    const CreatureId target = battle_occupant(teller->battle, event->spell_cast.at);
    if (spell->shape == SHAPE_ONE && target != NONE && target != event->who) {
        tell(teller, PART_PLAIN, " on ");
        tell_name(teller, target);
    }
}

static void tell_new_cloud(const Teller *teller)
{
    teller->line->rank = LINE_RESULT;
    tell(teller, PART_PLAIN, "%s hangs in the air to the end of round %d",
         battle_spell(teller->battle, teller->event->cloud_began.spell)->name,
         teller->event->cloud_began.ends);
}

static void tell_lost_cloud(const Teller *teller)
{
    const Cloud *cloud = &teller->battle->clouds[teller->event->cloud_ended.cloud];
    tell(teller, PART_PLAIN, "%s clears", battle_spell(teller->battle, cloud->spell)->name);
}

static void tell_morale(const Teller *teller)
{
    const bool is_broken = teller->event->morale.is_broken;
    if (is_broken != subject(teller)->is_broken) {
        tell_simply(teller, LINE_DEED, is_broken ? PART_BAD : PART_GOOD,
                    is_broken ? "loses heart" : "takes heart again");
    }
}

static void tell_readiness(const Teller *teller)
{
    tell_side(teller, subject(teller)->side);
    tell(teller, PART_PLAIN, " is ready");
}

static void tell_starvation(const Teller *teller)
{
    tell_simply(teller, LINE_DEED, PART_BAD, "is starving");
}

static void tell_ending(const Teller *teller)
{
    const Ending ending = teller->event->battle_ended.ending;
    const int winner = teller->event->battle_ended.winner;
    teller->line->rank = LINE_HEADING;
    if (winner == NONE) {
        tell(teller, PART_PLAIN, "A draw: %s",
             ending == ENDING_STALEMATE ? "neither side can finish the other"
                                        : "nobody is left standing");
        return;
    }
    static const char *const losses[ENDING_COUNT] = {
        [ENDING_RETREAT] = "retreats",
        [ENDING_PACIFIED] = "will fight no more",
        [ENDING_LEADER_FELL] = "has lost its leader",
        [ENDING_OUT_OF_TIME] = "has run out of time",
        [ENDING_OVERRUN] = "has too few left to hold the field",
        [ENDING_FAILED] = "has failed in its task",
    };
    static const char *const feats[ENDING_COUNT] = {
        [ENDING_SURVIVED] = " has held out, and",
        [ENDING_ESCAPED] = " has got away, and",
        [ENDING_ACCOMPLISHED] = " has done what it came for, and",
    };
    if (losses[ending] != NULL) {
        tell_side(teller, side_other((Side)winner));
        tell(teller, PART_PLAIN, " %s, and ", losses[ending]);
    }
    tell_side(teller, (Side)winner);
    tell(teller, PART_PLAIN, "%s wins", feats[ending] == NULL ? "" : feats[ending]);
}

/* A line of its own, or a second sentence after a wound or a roll for initiative. */
static void tell_setback(const Teller *teller)
{
    const Event *event = teller->event;
    const Setback setback = setback_of_event(teller->battle, event);
    if (setback.kind == SETBACK_NONE) {
        return;
    }
    const SetbackWords words = setback_words(teller->battle, event->who, setback);
    const bool is_deed = setback.kind == SETBACK_STOPPED || setback.kind == SETBACK_CUT_OFF ||
                         setback.kind == SETBACK_FAILED || setback.kind == SETBACK_GIVEN_UP;
    tell(teller, PART_PLAIN, "%s", teller->line->part_count > 0 ? ". " : "");
    tell_simply(teller, is_deed ? LINE_DEED : LINE_RESULT, PART_BAD, words.loss);
    tell(teller, PART_PLAIN, "%s", words.cause);
    if (setback.kind == SETBACK_FAILED) {
        tell_percentile(teller, event->spell_lost.roll, event->spell_lost.chance);
    }
}

static const struct {
    void (*tell)(const Teller *teller);
    NarrationForm least_form;
} tellings[EVENT_KIND_COUNT] = {
    [EVENT_ROUND_BEGAN] = {tell_round, NARRATE_BRIEF},
    [EVENT_SURPRISED] = {tell_surprise, NARRATE_BRIEF},
    [EVENT_INITIATIVE] = {tell_initiative, NARRATE_FULL},
    [EVENT_TURN_ENDED] = {tell_turn_end, NARRATE_BRIEF},
    [EVENT_DELAYED] = {tell_delay, NARRATE_BRIEF},
    [EVENT_STEPPED] = {tell_step, NARRATE_FULL},
    [EVENT_TELEPORTED] = {tell_teleport, NARRATE_BRIEF},
    [EVENT_SWITCHED] = {tell_switch, NARRATE_BRIEF},
    [EVENT_ENGAGED] = {tell_engagement, NARRATE_BRIEF},
    [EVENT_ATTACKED] = {tell_attack, NARRATE_BRIEF},
    [EVENT_HURT] = {tell_hurt, NARRATE_BRIEF},
    [EVENT_HEALED] = {tell_healing, NARRATE_BRIEF},
    [EVENT_STATUS] = {tell_status, NARRATE_BRIEF},
    [EVENT_BANDAGED] = {tell_bandaging, NARRATE_BRIEF},
    [EVENT_SAVE_ROLLED] = {tell_save, NARRATE_BRIEF},
    [EVENT_WARDED] = {tell_ward, NARRATE_BRIEF},
    [EVENT_CONDITION_BEGAN] = {tell_new_condition, NARRATE_BRIEF},
    [EVENT_CONDITION_ENDED] = {tell_lost_condition, NARRATE_BRIEF},
    [EVENT_SPENT] = {tell_cost, NARRATE_FULL},
    [EVENT_SPELL_BEGAN] = {tell_spell_start, NARRATE_BRIEF},
    [EVENT_SPELL_CAST] = {tell_spell, NARRATE_BRIEF},
    [EVENT_CLOUD_BEGAN] = {tell_new_cloud, NARRATE_FULL},
    [EVENT_CLOUD_ENDED] = {tell_lost_cloud, NARRATE_BRIEF},
    [EVENT_MORALE] = {tell_morale, NARRATE_BRIEF},
    [EVENT_BATTLE_ENDED] = {tell_ending, NARRATE_BRIEF},
    [EVENT_READIED] = {tell_readiness, NARRATE_FULL},
    [EVENT_STARVED] = {tell_starvation, NARRATE_BRIEF},
    [EVENT_TRAP] = {tell_trap, NARRATE_BRIEF},
    [EVENT_SKILL_USED] = {tell_skill, NARRATE_BRIEF},
    [EVENT_SKILL_ROLLED] = {tell_skill_roll, NARRATE_BRIEF},
    [EVENT_ROBBED] = {tell_robbery, NARRATE_BRIEF},
    [EVENT_DISARMED] = {tell_robbery, NARRATE_BRIEF},
    [EVENT_PUSHED] = {tell_push, NARRATE_BRIEF},
    [EVENT_SWAPPED] = {tell_swap, NARRATE_BRIEF},
    [EVENT_INTERCEPTED] = {tell_interception, NARRATE_BRIEF},
    [EVENT_USED] = {tell_use, NARRATE_BRIEF},
    [EVENT_KINDLED] = {tell_kindling, NARRATE_BRIEF},
    [EVENT_BURST] = {tell_burst, NARRATE_BRIEF},
    [EVENT_GROUND_STRUCK] = {tell_ground_strike, NARRATE_BRIEF},
    [EVENT_RESTORED] = {tell_restoration, NARRATE_BRIEF},
    [EVENT_SUMMONED] = {tell_summoning, NARRATE_BRIEF},
    [EVENT_UNANSWERED] = {tell_no_answer, NARRATE_BRIEF},
    [EVENT_DEPARTED] = {tell_departure, NARRATE_BRIEF},
    [EVENT_ARRIVED] = {tell_arrival, NARRATE_BRIEF},
    [EVENT_FIRED] = {tell_speech, NARRATE_BRIEF},
    [EVENT_DISLODGED] = {tell_dislodging, NARRATE_BRIEF},
};

bool narrate_event(const Battle *before, const Event *event, NarrationForm form, Narration *line)
{
    const Teller teller = {before, event, form == NARRATE_FULL, line};
    line->text[0] = '\0';
    line->rank = LINE_DEED;
    line->part_count = 0;
    if (tellings[event->kind].tell != NULL && form >= tellings[event->kind].least_form) {
        tellings[event->kind].tell(&teller);
    }
    tell_setback(&teller);
    if (line->part_count > 0 && event->kind != EVENT_ROUND_BEGAN && event->kind != EVENT_FIRED) {
        tell(&teller, PART_PLAIN, ".");
    }
    return line->part_count > 0;
}
