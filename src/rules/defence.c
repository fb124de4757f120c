#include "rules/defence.h"

/* Magic resistance is as listed against this level, and changes by a step for each level away. */
enum {
    RESISTANCE_LEVEL = 11,
    RESISTANCE_STEP = 5
};

#define DEFENCE_KINDS (mask_of_kind(EFFECT_DAMAGE) - mask_of_kind(EFFECT_IMMUNE))

void defences_of(Defences *defences, const Battle *battle, CreatureId who)
{
    defences->profile = battle->creatures[who].profile;
    defences->arm = (int)creature_weapon(&battle->creatures[who])->arm;
    defences->modifiers.count = 0;
    if (modifiers_possible(battle, who, DEFENCE_KINDS)) {
        modifiers_gather(&defences->modifiers, battle, who, DEFENCE_KINDS);
    }
}

const Modifier *defences_find(const Defences *defences, EffectKind kind, Tags tags)
{
    for (int i = 0; i < defences->modifiers.count; i++) {
        const Modifier *modifier = &defences->modifiers.list[i];
        if (modifier->effect->kind == kind && modifier->effect->chance == 0 &&
            effect_matches(modifier->effect, tags)) {
            return modifier;
        }
    }
    return NULL;
}

/* Takes the next attack type out of `*types`, and returns the harm's tags as that type alone. */
static Tags take_type(Tags tags, Tags *types)
{
    const Tags type = *types & (~*types + 1);
    *types &= ~type;
    return (tags & ~(Tags)TAGS_ATTACK_TYPES) | type;
}

static bool stops_type(const Defences *defences, Tags tags, int *affect)
{
    const Modifier *found = defences_find(defences, EFFECT_IMMUNE, tags);
    found = found != NULL ? found : defences_find(defences, EFFECT_ABSORB, tags);
    *affect = found != NULL ? found->affect : NONE;
    return found != NULL || (defences->profile->immunities & tags) != 0;
}

bool defences_stop(const Defences *defences, Tags tags, int *affect)
{
    Tags types = tags & TAGS_ATTACK_TYPES;
    do {
        if (!stops_type(defences, take_type(tags, &types), affect)) {
            return false;
        }
    } while (types != 0);
    return true;
}

static int after_arm(int damage, int arm)
{
    return int_max((damage * (100 - arm) + 50) / 100, int_min(damage, 1));
}

static int reduce_type(const Defences *defences, Tags tags, int damage, int dice_count)
{
    int affect = NONE;
    if (stops_type(defences, tags, &affect)) {
        return 0;
    }
    const Modifier *dampen = defences_find(defences, EFFECT_DAMPEN, tags);
    if (dampen != NULL) {
        damage = int_max(damage - dampen->amount * dice_count, int_min(damage, dice_count));
    }
    if ((defences->profile->vulnerabilities & tags) ||
        defences_find(defences, EFFECT_DOUBLE, tags) != NULL) {
        damage *= 2;
    }
    const bool is_halved = (defences->profile->protections & tags) ||
                           defences_find(defences, EFFECT_HALVE, tags) != NULL;
    /* Of Arm and protection, the better counts. */
    damage = int_min(is_halved ? damage / 2 : damage,
                     tags & TAG_PHYSICAL ? after_arm(damage, defences->arm) : damage);
    const Modifier *cap = defences_find(defences, EFFECT_CAP, tags);
    return cap != NULL ? int_min(damage, cap->amount) : damage;
}

/* A quick test: when false, none of them changes such damage, whichever of its types is taken. */
static bool could_reduce(const Modifiers *modifiers, Tags tags)
{
    for (int i = 0; i < modifiers->count; i++) {
        const Effect *effect = modifiers->list[i].effect;
        if (effect->kind != EFFECT_MAGIC_RESISTANCE && effect->chance == 0 &&
            (effect->to == 0 || (effect->to & tags) != 0) && (effect->with & ~tags) == 0) {
            return true;
        }
    }
    return false;
}

int defences_reduce(const Defences *defences, Tags tags, int damage, int dice_count)
{
    const Profile *profile = defences->profile;
    if (defences->arm == 0 &&
        !((profile->immunities | profile->protections | profile->vulnerabilities) & tags) &&
        !could_reduce(&defences->modifiers, tags)) {
        return defences->modifiers.count == 0 ? damage : int_clamp(damage, 0, DAMAGE_MAX);
    }
    int worst = 0;
    Tags types = tags & TAGS_ATTACK_TYPES;
    do {
        worst = int_max(worst, reduce_type(defences, take_type(tags, &types), damage, dice_count));
    } while (types != 0);
    /* Unlike a protection, this takes its half even when another type did the most. */
    worst /= defences_find(defences, EFFECT_SHRUG, tags) != NULL ? 2 : 1;
    return int_min(worst, DAMAGE_MAX);
}

int defences_blame(const Defences *defences, Tags tags)
{
    for (int i = 0; i < defences->modifiers.count; i++) {
        const Effect *effect = defences->modifiers.list[i].effect;
        const bool lessens = effect->kind == EFFECT_MAGIC_RESISTANCE
                                 ? (tags & TAG_MAGIC) != 0
                                 : effect->kind != EFFECT_DOUBLE;
        if (lessens && effect_matches(effect, tags)) {
            return defences->modifiers.list[i].affect;
        }
    }
    return NONE;
}

int defence_chance(const Modifier *defence, Tags tags, int level)
{
    const Effect *effect = defence->effect;
    if (effect->kind == EFFECT_MAGIC_RESISTANCE && (tags & TAG_MAGIC)) {
        return int_clamp(defence->amount + RESISTANCE_STEP * (RESISTANCE_LEVEL - level), 0, 100);
    }
    return effect->kind == EFFECT_IMMUNE && effect_matches(effect, tags) ? effect->chance : 0;
}

double defences_pass_chance(const Defences *defences, Tags tags, int level)
{
    double chance = 1;
    for (int i = 0; i < defences->modifiers.count; i++) {
        chance *= (100 - defence_chance(&defences->modifiers.list[i], tags, level)) / 100.0;
    }
    return chance;
}

int defences_pass_percent(const Defences *defences, Tags tags, int level)
{
    int percent = 100;
    for (int i = 0; i < defences->modifiers.count; i++) {
        percent = percent * (100 - defence_chance(&defences->modifiers.list[i], tags, level)) / 100;
    }
    return percent;
}

int image_chance(int images)
{
    return (100 * images + (images + 1) / 2) / (images + 1);
}

int creature_images(const Battle *battle, CreatureId who)
{
    const Condition *images = battle_condition_with(battle, who, STATE_MIRRORED);
    return images == NULL ? 0 : images->charges;
}

SavingThrow save_plan(const Battle *battle, CreatureId who, SaveKind kind, Tags tags,
                      const FlagSet *against)
{
    const Profile *profile = battle->creatures[who].profile;
    const int bonus = profile->save_bonus + modifiers_sum(battle, who, EFFECT_SAVES, tags, against);
    return (SavingThrow){kind, bonus, profile->saves[kind]};
}
