#include "rules/hindrance.h"

#include <string.h>

/* One routine's best blow, and what stands against it. */
typedef struct {
    Hindrances *found;
    const Battle *battle;
    const Strike *strike;
    const Blows *blows;
    int dealt;
    Defences defences;
} Inquiry;

static void add(Hindrances *found, bool is_defence, const char *name, const char *text)
{
    for (int i = 0; i < found->count; i++) {
        if (strcmp(found->list[i].name, name) == 0) {
            return;
        }
    }
    if (found->count < HINDRANCES_MAX) {
        Hindrance *hindrance = &found->list[found->count++];
        hindrance->is_defence = is_defence;
        text_copy(hindrance->name, sizeof hindrance->name, name);
        text_copy(hindrance->text, sizeof hindrance->text, text);
    }
}

static void add_affect(const Inquiry *inquiry, bool is_defence, int index)
{
    const Affect *affect = battle_affect(inquiry->battle, index);
    char text[DESCRIPTION_SIZE];
    affect_describe(affect, NULL, text, sizeof text);
    add(inquiry->found, is_defence, affect->name, text);
}

/* What the blow does on average with those tags, against those defences. */
static double damage_with(const Inquiry *inquiry, const Defences *defences, Tags tags)
{
    return defences_reduce(defences, tags, inquiry->dealt, inquiry->blows->dice.count) *
           defences_pass_chance(defences, tags, ITEM_CASTER_LEVEL);
}

/* A blow of several attack types does the most that any does, so a defence need lessen only one. */
static bool lessens_any_type(const Inquiry *inquiry, const Defences *defences)
{
    const Tags tags = inquiry->blows->tags;
    for (Tags type = 1; type & TAGS_ATTACK_TYPES; type <<= 1U) {
        const Tags alone = (tags & ~(Tags)TAGS_ATTACK_TYPES) | type;
        if ((tags & type) && damage_with(inquiry, defences, alone) < inquiry->dealt) {
            return true;
        }
    }
    return damage_with(inquiry, defences, tags) < inquiry->dealt;
}

static void list_defences(const Inquiry *inquiry)
{
    static const Profile UNDEFENDED;
    const Defences *all = &inquiry->defences;
    for (int i = 0; i < all->modifiers.count; i++) {
        const Defences one = {&UNDEFENDED, 0, {1, {all->modifiers.list[i]}}};
        if (lessens_any_type(inquiry, &one)) {
            add_affect(inquiry, true, all->modifiers.list[i].affect);
        }
    }
    if (lessens_any_type(inquiry, &(Defences){.profile = all->profile})) {
        const bool is_immune = (all->profile->immunities & inquiry->blows->tags) != 0;
        add(inquiry->found, true, is_immune ? "Immune by birth" : "Protected by birth",
            is_immune ? "Its kind takes no harm of this sort."
                      : "Its kind takes half from harm of this sort.");
    }
    if (lessens_any_type(inquiry, &(Defences){.profile = &UNDEFENDED, .arm = all->arm})) {
        char text[DESCRIPTION_SIZE];
        text_format(text, sizeof text, "Its armour takes %d%% off physical damage.", all->arm);
        add(inquiry->found, true, "Arm", text);
    }
}

static void list_ammunition(const Inquiry *inquiry)
{
    const Attack attack = inquiry->strike->attack;
    const WeaponSet *set = &inquiry->battle->creatures[attack.attacker].profile->sets[attack.set];
    const Tags tags = inquiry->blows->tags;
    const Tags enchanted = tags & ~(Tags)(TAG_PLAIN | TAG_WEAK);
    if (inquiry->strike->is_ranged && set->launcher_plus > set->plus &&
        damage_with(inquiry, &inquiry->defences, enchanted) >
            damage_with(inquiry, &inquiry->defences, tags)) {
        char text[DESCRIPTION_SIZE];
        text_format(text, sizeof text,
                    "The launcher's +%d does not count against this defence: only the plus of "
                    "what it shoots does.",
                    set->launcher_plus);
        add(inquiry->found, false, set->plus > 0 ? "Weak ammunition" : "Plain ammunition", text);
    }
}

static void list_attackers_faults(const Inquiry *inquiry, int routine)
{
    const Battle *battle = inquiry->battle;
    const Strike *strike = inquiry->strike;
    const CreatureId who = strike->attack.attacker;
    const Condition *weakness = battle_condition_with(battle, who, STATE_WEAKENED);
    if (weakness != NULL) {
        add_affect(inquiry, false, weakness->affect);
    }
    Modifiers bonuses;
    modifiers_gather(&bonuses, battle, who, mask_of_kind(EFFECT_DAMAGE_BONUS));
    const FlagSet *flags = &battle->creatures[strike->attack.target].profile->flags;
    for (int i = 0; i < bonuses.count && routine == 0; i++) {
        if (bonuses.list[i].amount < 0 && effect_applies_to(bonuses.list[i].effect, flags)) {
            add_affect(inquiry, false, bonuses.list[i].affect);
        }
    }
    const Dice dice = inquiry->blows->dice;
    if (strike_dealt(strike, routine, dice_min(dice), 0) == 0) {
        char text[DESCRIPTION_SIZE];
        text_format(text, sizeof text,
                    "With its penalties the roll is %s, which can come to nothing.",
                    dice_text(dice).text);
        add(inquiry->found, false, "Feeble blow", text);
    }
}

static void list_routine(Hindrances *found, const Battle *battle, const Strike *strike, int routine)
{
    const Blows *blows = &strike->routines[routine];
    Inquiry inquiry = {.found = found, .battle = battle, .strike = strike, .blows = blows};
    inquiry.dealt = strike_dealt(strike, routine, dice_max(blows->dice), 0);
    defences_of(&inquiry.defences, battle, strike->attack.target);
    /* Only a dodge saves the target from a weapon that slays it. */
    const bool is_lessened =
        strike->is_slaying
            ? defences_pass_chance(&inquiry.defences, blows->tags, ITEM_CASTER_LEVEL) < 1
            : damage_with(&inquiry, &inquiry.defences, blows->tags) < inquiry.dealt;
    if (is_lessened) {
        list_defences(&inquiry);
        list_ammunition(&inquiry);
    }
    const Condition *images = battle_condition_with(battle, strike->attack.target, STATE_MIRRORED);
    if (images != NULL) {
        add_affect(&inquiry, true, images->affect);
    }
    if (!strike->is_slaying) {
        list_attackers_faults(&inquiry, routine);
    }
}

void hindrances_of(Hindrances *found, const Battle *battle, const Strike *strike)
{
    found->count = 0;
    const bool has_second = strike->routines[1].count > 0;
    if (!strike->is_helpless && (strike->routines[0].count > 0 || !has_second)) {
        list_routine(found, battle, strike, 0);
    }
    if (!strike->is_helpless && has_second) {
        list_routine(found, battle, strike, 1);
    }
}
