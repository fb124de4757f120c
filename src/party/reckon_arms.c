/* Wc, Dam and attacks a round. */
#include "party/reckon.h"

#include "party/gear.h"

/* What is in the hands. */
typedef struct {
    bool is_unarmed;
    Item weapon; /* when unarmed, only its name, dice and tags mean anything */
    const Calling *calling;
    int skill_damage;
    int counts_as_plus;
} Hands;

Wielder reckon_wielder(Reckoning reckoning)
{
    const Hero *hero = reckoning.hero;
    const Calling *calling = hero_calling(reckoning.catalogue, hero);
    const bool has_shield = hero->gear[SLOT_SHIELD].item != NULL;
    return (Wielder){
        .thac0 = ladder_at(&calling->wc, reckoning.level),
        .strength_hit = reckon_bonus(reckoning, STAT_STR)->to_hit,
        .strength_damage = reckon_bonus(reckoning, STAT_STR)->damage,
        .missile_hit = reckon_bonus(reckoning, STAT_DEX)->ac,
        .rate = ladder_at(&calling->rate, reckoning.level),
        .is_elf = (hero->hero_class->flags.own & FLAG_ELF) != 0,
        .ac = reckon_ac(reckoning, false).total,
        .arm = reckon_arm(reckoning, false).total,
        .has_shield = has_shield,
        .shielded_ac = reckon_ac(reckoning, has_shield).total,
        .shielded_arm = reckon_arm(reckoning, has_shield).total,
    };
}

static const SkillRow *unarmed_skill(Reckoning reckoning)
{
    const Skills skills = hero_skills(reckoning.hero);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const SkillRow *row = &reckoning.catalogue->heroes.skills[skill];
        if (skills_have(skills, skill) && row->attack[0] != '\0') {
            return row;
        }
    }
    return NULL;
}

static Hands empty_hands(Reckoning reckoning)
{
    const HeroTables *tables = &reckoning.catalogue->heroes;
    Hands hands = {
        .is_unarmed = true,
        .weapon = {.name = "Fists", .small_dice = tables->rules.fist_damage, .tags = TAG_PHYSICAL},
        .calling = hero_calling(reckoning.catalogue, reckoning.hero),
    };
    const SkillRow *skill = unarmed_skill(reckoning);
    if (skill != NULL) {
        text_copy(hands.weapon.name, sizeof hands.weapon.name, skill->attack);
        hands.weapon.small_dice = skill->damage;
        hands.weapon.tags |= skill->tags;
        hands.skill_damage = ladder_at(&skill->damage_bonus, reckoning.level);
        hands.counts_as_plus = ladder_at(&skill->plus, reckoning.level);
        if (skill->calling.index != NONE) {
            hands.calling = &tables->callings[skill->calling.index];
        }
    }
    hands.weapon.large_dice = hands.weapon.small_dice;
    return hands;
}

static Hands armed_hands(Reckoning reckoning, Gear weapon)
{
    return (Hands){.weapon = gear_item(weapon),
                   .calling = hero_calling(reckoning.catalogue, reckoning.hero),
                   .counts_as_plus = weapon.plus};
}

static WeaponSet set_for(Reckoning reckoning, const Hands *hands, const Wielder *wielder)
{
    const Item *weapon = &hands->weapon;
    if (hands->is_unarmed) {
        return outfit_natural_set(wielder, weapon->name,
                                  dice_plus(weapon->small_dice, hands->skill_damage), weapon->tags);
    }
    return outfit_weapon_set(wielder, weapon, gear_ammunition(reckoning.catalogue, weapon),
                             gear_missiles(reckoning.catalogue, weapon));
}

static void take_step(Armament *armament, WeaponSet set, const char *reason)
{
    armament->set = set;
    sum_reach(&armament->wc, set.thac0, "%s", reason);
    sum_reach(&armament->small_damage, dice_max(set.small_dice), "%s", reason);
    sum_reach(&armament->large_damage, dice_max(set.large_dice), "%s", reason);
}

/* Which bonuses a weapon gets is outfit's to say. Granting them one at a time, and noting what each
 * changes, explains the set without repeating those rules. */
static Armament with_each_bonus(Reckoning reckoning, const Hands *hands)
{
    const Item *weapon = &hands->weapon;
    const Wielder full = reckon_wielder(reckoning);
    Wielder wielder = full;
    wielder.thac0 = ladder_at(&hands->calling->wc, reckoning.level);
    wielder.rate = ladder_at(&hands->calling->rate, reckoning.level);
    wielder.strength_hit = wielder.strength_damage = wielder.missile_hit = 0;
    wielder.is_elf = false;

    const Sum nothing = reckon_nothing(reckoning);
    Armament armament = {.wc = nothing, .small_damage = nothing, .large_damage = nothing};
    sum_add(&armament.wc, wielder.thac0, "%s, level %d", hands->calling->name, reckoning.level);
    sum_add(&armament.small_damage, dice_max(weapon->small_dice), "%s",
            dice_text(weapon->small_dice).text);
    sum_add(&armament.large_damage, dice_max(weapon->large_dice), "%s",
            dice_text(weapon->large_dice).text);
    take_step(&armament, set_for(reckoning, hands, &wielder),
              hands->is_unarmed ? "skill" : "magic");

    char reason[ID_SIZE];
    wielder.strength_hit = full.strength_hit;
    wielder.strength_damage = full.strength_damage;
    text_format(reason, sizeof reason, "Str %d", hero_stat(reckoning.hero, STAT_STR));
    take_step(&armament, set_for(reckoning, hands, &wielder), reason);

    wielder.missile_hit = full.missile_hit;
    text_format(reason, sizeof reason, "Dex %d", hero_stat(reckoning.hero, STAT_DEX));
    take_step(&armament, set_for(reckoning, hands, &wielder), reason);

    wielder.is_elf = full.is_elf;
    take_step(&armament, set_for(reckoning, hands, &wielder), "elven weapon");
    return armament;
}

static void weigh(Reckoning reckoning, const Item *weapon, Armament *armament)
{
    const HeroRules *rules = &reckoning.catalogue->heroes.rules;
    const int carry = reckon_bonus(reckoning, STAT_STR)->carry * rules->coins_per_kilogram;
    if (carry < weapon->weight * rules->heavy_weapon_ratio && armament->set.rate > 1) {
        armament->heft = -1;
    } else if (carry >= weapon->weight * rules->light_weapon_ratio) {
        armament->heft = 1;
    }
    armament->set.rate = (int8_t)(armament->set.rate + armament->heft);
}

Armament reckon_armament(Reckoning reckoning, Gear weapon)
{
    const Hands hands = weapon.item ? armed_hands(reckoning, weapon) : empty_hands(reckoning);
    Armament armament = with_each_bonus(reckoning, &hands);
    WeaponSet *set = &armament.set;
    if (hands.counts_as_plus > set->plus) {
        set->plus = (int8_t)hands.counts_as_plus;
    }
    if (weapon.item != NULL && weapon.item->kind == ITEM_MELEE) {
        weigh(reckoning, weapon.item, &armament);
    }
    reckon_quicken(reckoning, set);
    /* Inborn fire or cold goes into every blow, unless the weapon has an element of its own. */
    if (set->is_melee && (set->tags & TAGS_ATTACK_TYPES) == TAG_PHYSICAL) {
        set->tags = (set->tags & ~(Tags)TAG_PHYSICAL) | reckoning.hero->hero_class->attack_types;
    }
    return armament;
}
