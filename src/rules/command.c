#include "rules/command.h"

#include "rules/ability.h"
#include "rules/attack.h"
#include "rules/deployment.h"
#include "rules/feat.h"
#include "rules/movement.h"
#include "rules/use.h"

static const char *const kinds[COMMAND_KIND_COUNT] = {
    "open",     "move",   "attack",  "switch", "guard", "delay", "bandage", "begin_spell", "cast",
    "end_turn", "escape", "retreat", "choose", "place", "ready", "skill",   "use",
};

const Vocabulary command_words = VOCABULARY(kinds);

const char *refusal_text(Refusal refusal)
{
    static const char *const texts[REFUSAL_COUNT] = {
        [ALLOWED] = "",
        [REFUSED_NOT_NOW] = "That cannot be done at this point in the battle.",
        [REFUSED_MALFORMED] = "That order names nothing that exists.",
        [REFUSED_CASTING] = "A spell is under way: aim it, or give it up.",
        [REFUSED_FLEEING] = "It is running away, and will not stop for that.",
        [REFUSED_ROOTED] = "Held fast, and cannot move.",
        [REFUSED_BLOCKED] = "Something is in the way.",
        [REFUSED_TOO_FAR] = "That is too far to move this turn.",
        [REFUSED_TARGET_DOWN] = "That one is already down.",
        [REFUSED_TARGET_STANDS] = "That is only for the fallen.",
        [REFUSED_FRIEND] = "That one is on your side.",
        [REFUSED_UNSEEN] = "An invisible creature cannot be targeted.",
        [REFUSED_PHASED] = "It has phased out until the round ends.",
        [REFUSED_NO_LINE] = "There is no clear line to it.",
        [REFUSED_OUT_OF_RANGE] = "That is out of range.",
        [REFUSED_ENGAGED] = "Nobody can shoot with a foe adjacent.",
        [REFUSED_NO_MISSILES] = "No missiles are left.",
        [REFUSED_NO_ATTACKS] = "No attacks are left this round.",
        [REFUSED_ATTACKED] = "This turn has gone on attacks.",
        [REFUSED_SWITCHED] = "Weapons can be switched only once a turn.",
        [REFUSED_NO_WEAPON] = "That weapon is not at hand.",
        [REFUSED_NOT_MELEE] = "Guarding needs a melee weapon, or bare hands.",
        [REFUSED_NOBODY_DYING] = "Nobody is bleeding.",
        [REFUSED_NO_USES] = "That is used up.",
        [REFUSED_NO_MANA] = "Mana cannot be overdrawn that far.",
        [REFUSED_NO_GRACE] = "Grace cannot be overdrawn that far.",
        [REFUSED_IN_DEBT] = "While overdrawn, only spells of levels 1 and 2 can be cast.",
        [REFUSED_SILENCED] = "No spells or items while silenced or coughing.",
        [REFUSED_WITLESS] = "The feebleminded cannot cast spells.",
        [REFUSED_HURT] = "No spells after being hurt this round.",
        [REFUSED_MOVED] = "That must be used before moving.",
        [REFUSED_NEEDS_TIME] = "A slow spell is begun first and aimed later; a quick one at once.",
        [REFUSED_OWN_SQUARE] = "Aim it away from the caster.",
        [REFUSED_NOT_AT_EDGE] = "The field can be left only from its edge.",
        [REFUSED_NOT_AN_EXIT] = "The only way out is the exit: walk on to it.",
        [REFUSED_NOT_A_HERO] = "Only the party's own heroes can be placed.",
        [REFUSED_OUTSIDE_ZONE] = "That is outside the start zone.",
        [REFUSED_NOT_A_PREPARATION] = "Only what helps the party can be used before the battle.",
        [REFUSED_PREPARED] = "Each hero has time for one preparation.",
        [REFUSED_NO_SKILL] = "That takes a skill that this one lacks.",
        [REFUSED_WATCHED] = "Not with a foe adjacent.",
        [REFUSED_HIDDEN] = "Already in hiding.",
        [REFUSED_JUMPED] = "There is only one leap in a turn.",
        [REFUSED_NO_FOE] = "That needs a foe within its reach.",
        [REFUSED_NO_TRAP] = "That needs a found trap on an adjacent square.",
        [REFUSED_TRIED] = "There is only one try at each foe.",
        [REFUSED_NOTHING_TO_STEAL] = "That one carries nothing.",
        [REFUSED_DEAF] = "Leaders, heroes and those immune to charm will not listen.",
        [REFUSED_NO_LISTENER] = "No foe who might listen is near enough.",
        [REFUSED_TOO_BIG] = "Only a one-square foe can be recruited.",
        [REFUSED_RESOLUTE] = "It must be pacified, or below half its hit points.",
        [REFUSED_NOTHING_TO_REGAIN] = "There is nothing to regain.",
        [REFUSED_TAUNTED] = "Taunted, and can pick no foe but the one who did it.",
        [REFUSED_NEEDS_MELEE] = "That needs a melee weapon, or bare hands.",
        [REFUSED_NEEDS_MISSILE] = "That needs something to shoot or throw, and room to do it.",
        [REFUSED_NEEDS_SHIELD] = "That needs a shield on the arm.",
        [REFUSED_NO_RUN] = "That needs a straight run over open ground.",
        [REFUSED_NO_SWAP] = "Only two of one shape, and neither held fast, can trade places.",
        [REFUSED_NOT_A_FRIEND] = "That is for a friend at one's side.",
        [REFUSED_NOTHING_TO_USE] = "There is nothing there to use.",
        [REFUSED_NOT_BESIDE] = "That can be used only from beside it.",
        [REFUSED_BODY_IN_THE_WAY] = "Nothing shuts on a body.",
        [REFUSED_STUCK] = "It will not budge yet.",
        [REFUSED_NO_MOVEMENT] = "That takes a square of movement, and none is left.",
        [REFUSED_MUTE] = "Not while silenced or coughing.",
    };
    return texts[refusal];
}

CreatureId battle_first_dying(const Battle *battle, Side side)
{
    for (int who = 0; who < battle->creature_count; who++) {
        if (battle->creatures[who].status == STATUS_DYING && battle->creatures[who].side == side) {
            return (CreatureId)who;
        }
    }
    return NONE;
}

static Refusal check_switch(const Creature *creature, int set)
{
    if (set < 0 || set >= creature->profile->set_count || set == creature->set) {
        return REFUSED_MALFORMED;
    }
    if (!weapon_set_is_at_hand(creature, set)) {
        return creature->profile->sets[set].is_melee ? REFUSED_NO_WEAPON : REFUSED_NO_MISSILES;
    }
    return creature->has_switched ? REFUSED_SWITCHED : ALLOWED;
}

static Refusal check_cast(const Battle *battle, const Command *command)
{
    const CreatureId who = battle->active;
    const Creature *caster = &battle->creatures[who];
    if (command->index < 0 || command->index >= caster->profile->ability_count) {
        return REFUSED_MALFORMED;
    }
    const Refusal refusal = ability_check(battle, who, command->index);
    if (refusal != ALLOWED) {
        return refusal;
    }
    const bool must_begin =
        caster->casting == NONE && ability_delay(battle, who, command->index) > 0;
    if (must_begin != (command->kind == COMMAND_BEGIN_SPELL)) {
        return REFUSED_NEEDS_TIME;
    }
    Casting casting = casting_of(battle, who, command->index);
    casting.aim = command->aim;
    return must_begin ? ALLOWED : casting_check_aim(battle, &casting);
}

static Refusal check_escape(const Battle *battle, const Creature *creature)
{
    if (creature_is(creature, STATE_ROOTED | STATE_BOUND)) {
        return REFUSED_ROOTED;
    }
    if (battle->setup->terms.goal == GOAL_ESCAPE && creature->side == SIDE_FIRST &&
        !creature_is_fleeing(creature)) {
        return REFUSED_NOT_AN_EXIT;
    }
    return body_touches_edge(&battle->setup->map, creature->body) ? ALLOWED : REFUSED_NOT_AT_EDGE;
}

static Refusal check_deed(const Battle *battle, const Command *command)
{
    const CreatureId who = battle->active;
    const Creature *creature = &battle->creatures[who];
    const Refusal if_fresh =
        creature->attacks_made[0] + creature->attacks_made[1] > 0 ? REFUSED_ATTACKED : ALLOWED;
    switch (command->kind) {
    case COMMAND_MOVE:
        return move_check(battle, who, command);
    case COMMAND_ATTACK:
        return command->index < 0 || command->index >= battle->creature_count
                   ? REFUSED_MALFORMED
                   : attack_check(battle, attack_now(battle, who, (CreatureId)command->index));
    case COMMAND_SWITCH:
        return check_switch(creature, command->index);
    case COMMAND_GUARD:
        return creature_weapon(creature)->is_melee ? if_fresh : REFUSED_NOT_MELEE;
    case COMMAND_DELAY:
        return ALLOWED;
    case COMMAND_BANDAGE:
        return battle_first_dying(battle, creature->side) == NONE ? REFUSED_NOBODY_DYING : if_fresh;
    case COMMAND_BEGIN_SPELL:
    case COMMAND_CAST:
        return check_cast(battle, command);
    case COMMAND_ESCAPE:
        return check_escape(battle, creature);
    case COMMAND_SKILL:
        return command->index < 0 || command->index >= SKILL_COUNT
                   ? REFUSED_MALFORMED
                   : feat_check(battle,
                                feat_of(battle, who, (Skill)command->index, command->aim.at));
    case COMMAND_USE:
        return use_check(battle, use_now(battle, who, command->aim.at));
    case COMMAND_CHOOSE:
    case COMMAND_PLACE:
    case COMMAND_READY:
        return REFUSED_NOT_NOW;
    default:
        return REFUSED_MALFORMED;
    }
}

static Refusal check_in_deployment(const Battle *battle, const Command *command)
{
    switch (command->kind) {
    case COMMAND_CHOOSE:
        return deployment_check_hero(battle, command->index);
    case COMMAND_PLACE:
        return deployment_check_place(battle, command->aim.at);
    case COMMAND_SWITCH:
    case COMMAND_CAST:
    case COMMAND_SKILL:
        return check_deed(battle, command);
    case COMMAND_READY:
    case COMMAND_RETREAT:
        return ALLOWED;
    default:
        return REFUSED_NOT_NOW;
    }
}

/* Breath and the like come of instinct, so fear does not stop them. */
static bool suits_a_runaway(const Creature *creature, const Command *command)
{
    const Profile *profile = creature->profile;
    if (command->kind == COMMAND_CAST) {
        return command->index >= 0 && command->index < profile->ability_count &&
               profile->abilities[command->index].kind == ABILITY_POWER;
    }
    return command->kind == COMMAND_MOVE || command->kind == COMMAND_ESCAPE ||
           command->kind == COMMAND_USE;
}

Refusal command_check(const Battle *battle, const Command *command)
{
    const CommandKind kind = command->kind;
    const bool is_opened = battle->round > 0 || battle_is_deploying(battle);
    if (battle_is_over(battle) || (kind == COMMAND_OPEN) == is_opened) {
        return REFUSED_NOT_NOW;
    }
    if (kind == COMMAND_OPEN || battle->active == NONE) {
        return kind == COMMAND_OPEN ? ALLOWED : REFUSED_NOT_NOW;
    }
    if (battle_is_deploying(battle)) {
        return check_in_deployment(battle, command);
    }
    if (kind == COMMAND_END_TURN || kind == COMMAND_RETREAT) {
        return ALLOWED;
    }
    const Creature *creature = &battle->creatures[battle->active];
    if (creature->casting != NONE && kind != COMMAND_CAST) {
        return REFUSED_CASTING;
    }
    if (creature_is_fleeing(creature) && !suits_a_runaway(creature, command)) {
        return REFUSED_FLEEING;
    }
    return check_deed(battle, command);
}
