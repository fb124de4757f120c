#include "party/muster.h"

#include "battle/setup.h"
#include "party/gear.h"
#include "party/spellbook.h"

enum {
    AVERAGE_STAT = 10,
    CERTAIN = 100,
    BACKSTAB_MAX = 10,
};

Gear muster_first_weapon(const Hero *hero)
{
    return hero->gear[hero->gear[SLOT_WEAPON].item != NULL ? SLOT_WEAPON : SLOT_SECOND_WEAPON];
}

Figure muster_figure(const Hero *hero)
{
    const Item *weapon = muster_first_weapon(hero).item;
    const Item *armour = hero->gear[SLOT_ARMOUR].item;
    Figure figure = {
        .is_doll = true,
        .look = hero->look,
        .has_shield = hero->gear[SLOT_SHIELD].item != NULL && (weapon == NULL || weapon->hands < 2),
    };
    text_copy(figure.art, sizeof figure.art, hero->hero_class->art);
    text_copy(figure.armour, sizeof figure.armour, armour == NULL ? "" : armour->art);
    text_copy(figure.weapon, sizeof figure.weapon, weapon == NULL ? "" : weapon->art);
    return figure;
}

/* That they fit in one set was checked as the tables were read. */
static FlagSet flags_of(Reckoning reckoning)
{
    const Hero *hero = reckoning.hero;
    const Skills skills = hero_skills(hero);
    FlagSet flags = hero->hero_class->flags;
    flags_add(&flags, &hero_calling(reckoning.catalogue, hero)->flags, NULL);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skills_have(skills, skill)) {
            flags_add(&flags, &reckoning.catalogue->heroes.skills[skill].flags, NULL);
        }
    }
    flags.own |= FLAG_STEADFAST | (hero->gear[SLOT_ARMOUR].item == NULL ? FLAG_UNARMOURED : 0U);
    return flags;
}

static void set_saves(Reckoning reckoning, Profile *profile)
{
    const Hero *hero = reckoning.hero;
    for (SaveKind kind = SAVE_POISON; kind < SAVE_KIND_COUNT; kind++) {
        profile->saves[kind] = (int8_t)reckon_save(reckoning, kind).total;
    }
    for (int i = 0; i < hero->pack_count; i++) {
        profile->save_bonus = outfit_limited(profile->save_bonus + hero->pack[i].item->save_bonus);
    }
}

/* Bare hands come first for a hero with no hand weapon, and otherwise last. */
static bool add_sets(Reckoning reckoning, Profile *profile, Error *error)
{
    const Hero *hero = reckoning.hero;
    const bool is_armed = muster_first_weapon(hero).item != NULL;
    const WeaponSet unarmed = reckon_armament(reckoning, (Gear){0}).set;
    bool is_sound = is_armed || outfit_add_set(profile, unarmed, error);
    for (Slot slot = SLOT_WEAPON; is_sound && slot <= SLOT_MISSILE; slot++) {
        is_sound = hero->gear[slot].item == NULL ||
                   outfit_add_set(profile, reckon_armament(reckoning, hero->gear[slot]).set, error);
    }
    return is_sound && (!is_armed || outfit_add_set(profile, unarmed, error));
}

static bool add_affects(const Catalogue *catalogue, const Stock *affects, Profile *profile,
                        Error *error)
{
    bool is_sound = true;
    for (int i = 0; is_sound && i < affects->count; i++) {
        const Affect *affect = &catalogue->book.affects[affects->entries[i].row.index];
        is_sound = outfit_add_affect(profile, catalogue, affect, error);
    }
    return is_sound;
}

static bool add_spell(Reckoning reckoning, const Wielder *wielder, const Spell *spell,
                      Profile *profile, Error *error)
{
    const bool is_prayer = spell->school == SCHOOL_CLERIC;
    return outfit_add_spell(profile, reckoning.catalogue, wielder, spell,
                            is_prayer ? ABILITY_GRACE : ABILITY_MANA, reckoning.level, UNLIMITED,
                            error);
}

/* The launcher again, as a further set that shoots the magic ammunition. */
static bool add_quiver(Reckoning reckoning, const Wielder *wielder, Gear ammunition,
                       Profile *profile, Error *error)
{
    const Item launcher = gear_item(reckoning.hero->gear[SLOT_MISSILE]);
    WeaponSet set =
        outfit_weapon_set(wielder, &launcher, ammunition.item, gear_charges(ammunition));
    reckon_quicken(reckoning, &set);
    text_copy(set.name, sizeof set.name, ammunition.item->name);
    return outfit_add_set(profile, set, error);
}

static bool add_pack_item(Reckoning reckoning, const Wielder *wielder, int place, Profile *profile,
                          Error *error)
{
    const Gear gear = reckoning.hero->pack[place];
    if (gear.item->kind == ITEM_AMMUNITION) {
        return place != gear_quiver(reckoning.hero) ||
               add_quiver(reckoning, wielder, gear, profile, error);
    }
    Item remains = *gear.item;
    remains.charges = outfit_limited(gear_charges(gear));
    return outfit_add_item(profile, reckoning.catalogue, wielder, &remains, 1, error);
}

static bool add_magic(Reckoning reckoning, const Wielder *wielder, Profile *profile, Error *error)
{
    const Hero *hero = reckoning.hero;
    const Stock *inborn = &hero->hero_class->inborn_spells;
    const Spellbook book = spellbook_of(reckoning);
    bool is_sound = true;
    for (int i = 0; is_sound && i < inborn->count; i++) {
        const Spell *spell = &reckoning.catalogue->book.spells[inborn->entries[i].row.index];
        is_sound = add_spell(reckoning, wielder, spell, profile, error);
    }
    for (int i = 0; is_sound && i < book.count; i++) {
        is_sound = add_spell(reckoning, wielder, book.spells[i], profile, error);
    }
    for (int i = 0; is_sound && i < hero->pack_count; i++) {
        is_sound = add_pack_item(reckoning, wielder, i, profile, error);
    }
    return is_sound;
}

static bool add_perks(Reckoning reckoning, const Wielder *wielder, Profile *profile, Error *error)
{
    const Catalogue *catalogue = reckoning.catalogue;
    bool is_sound = true;
    for (int i = 0; is_sound && i < reckoning.hero->perk_count; i++) {
        const Perk *perk = reckoning.hero->perks[i];
        text_join(profile->perks, sizeof profile->perks, " ", perk->id);
        if (perk_is_move(perk)) {
            is_sound = outfit_add_spell(
                profile, catalogue, wielder, &catalogue->book.spells[perk->spell.index],
                ABILITY_MOVE, reckoning.level, perk->uses > 0 ? perk->uses : UNLIMITED, error);
        } else if (perk->affect.index != NONE) {
            is_sound = outfit_add_affect(profile, catalogue,
                                         &catalogue->book.affects[perk->affect.index], error);
        }
    }
    return is_sound;
}

static bool has_ability(const Profile *profile, AbilityKind kind)
{
    for (int i = 0; i < profile->ability_count; i++) {
        if (profile->abilities[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* Every hero has mana and grace, but a battle is told only of those that it can spend. */
static void set_pools(Reckoning reckoning, const Wielder *wielder, Profile *profile)
{
    const HeroRules *rules = &reckoning.catalogue->heroes.rules;
    if (has_ability(profile, ABILITY_MANA)) {
        profile->max_mana = (int16_t)reckon_mana(reckoning).total;
        profile->spell_failure = (int8_t)wielder->shielded_arm;
    }
    if (has_ability(profile, ABILITY_GRACE)) {
        const int lack = rules->sure_prayer_wisdom - hero_stat(reckoning.hero, STAT_WIS);
        profile->max_grace = (int16_t)reckon_grace(reckoning).total;
        profile->prayer_failure = (int8_t)int_clamp(lack * rules->prayer_failure, 0, CERTAIN);
    }
}

static void set_talents(Reckoning reckoning, Profile *profile)
{
    const Skills skills = hero_skills(reckoning.hero);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (!skill_is_action(skill) || !skills_have(skills, skill)) {
            continue;
        }
        const SkillRow *row = &reckoning.catalogue->heroes.skills[skill];
        const int gift = row->per_stat * (hero_stat(reckoning.hero, row->stat) - AVERAGE_STAT);
        profile->talents[profile->talent_count++] = (Talent){
            .skill = skill,
            .chance = (int16_t)(row->chance + gift + row->per_level * reckoning.level),
            .per_level = row->per_level,
            .range = row->range,
            .amount = (int8_t)ladder_at(&row->amount, reckoning.level),
            .uses = row->uses,
            .affect = row->affect,
        };
    }
}

/* One who is no thief starts from a plain blow. */
static int8_t backstab_of(Reckoning reckoning)
{
    const Calling *calling = hero_calling(reckoning.catalogue, reckoning.hero);
    const int own = ladder_at(&calling->backstab, reckoning.level);
    const int boon = reckon_boon(reckoning, BOON_BACKSTAB);
    return (int8_t)(boon > 0 ? int_min(int_max(own, 1) + boon, BACKSTAB_MAX) : own);
}

static int8_t dice_max_of(Reckoning reckoning)
{
    const int cap = reckoning.catalogue->heroes.rules.spell_dice_max;
    const int raised = int_min(cap + reckon_boon(reckoning, BOON_SPELL_DICE), DICE_COUNT_MAX);
    return (int8_t)(cap > 0 ? raised : 0);
}

bool muster_hero(Reckoning reckoning, DeathRule death_rule, Profile *profile, Error *error)
{
    const Catalogue *catalogue = reckoning.catalogue;
    const Hero *hero = reckoning.hero;
    const HeroClass *hero_class = hero->hero_class;
    const Calling *calling = hero_calling(catalogue, hero);
    const Wielder wielder = reckon_wielder(reckoning);
    *profile = (Profile){
        .is_hero = true,
        .figure = muster_figure(hero),
        .flags = flags_of(reckoning),
        .max_hp = (int16_t)reckon_hp(reckoning).total,
        .level = (int8_t)reckoning.level,
        .rear_ac = outfit_limited(reckon_rear_ac(reckoning)),
        .move = (int8_t)reckon_speed(reckoning).total,
        .initiative_bonus = outfit_limited(reckon_bonus(reckoning, STAT_DEX)->ac +
                                           reckon_boon(reckoning, BOON_INITIATIVE)),
        .morale = FULL_MORALE,
        .intelligence = (int8_t)hero_stat(hero, STAT_INT),
        .backstab = backstab_of(reckoning),
        .strength_hit = (int8_t)wielder.strength_hit,
        .strength_damage = (int8_t)wielder.strength_damage,
        .death_rule = death_rule,
        .immunities = hero_class->immunities,
        .protections = hero_class->protections,
        .vulnerabilities = hero_class->vulnerabilities,
        .dice_max = dice_max_of(reckoning),
    };
    text_copy(profile->id, sizeof profile->id, hero_class->id);
    text_copy(profile->name, sizeof profile->name, hero->name);
    text_format(profile->title, sizeof profile->title, "%s %d", hero_class->name, reckoning.level);
    set_talents(reckoning, profile);
    set_saves(reckoning, profile);
    if (!add_sets(reckoning, profile, error) || !add_magic(reckoning, &wielder, profile, error) ||
        !add_affects(catalogue, &hero_class->affects, profile, error) ||
        !add_affects(catalogue, &calling->affects, profile, error) ||
        !add_perks(reckoning, &wielder, profile, error)) {
        return false;
    }
    set_pools(reckoning, &wielder, profile);
    return true;
}
