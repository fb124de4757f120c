#include "battle/outfit.h"

#include <string.h>

/* A monster's row and the catalogue that its references lead into. */
typedef struct {
    const Catalogue *catalogue;
    const Monster *monster;
} Source;

static const Item *gear_item(Source source, int entry)
{
    return &source.catalogue->items[source.monster->gear.entries[entry].row.index];
}

static WeaponSet armed_set(Source source, const Wielder *wielder, const Item *weapon)
{
    const Stock *gear = &source.monster->gear;
    for (int i = 0; i < gear->count; i++) {
        const Item *item = gear_item(source, i);
        if (item_shoots(weapon, item)) {
            return outfit_weapon_set(wielder, weapon, item, gear->entries[i].copies);
        }
        if (item == weapon && weapon->kind != ITEM_LAUNCHER) {
            return outfit_weapon_set(wielder, weapon, NULL, gear->entries[i].copies);
        }
    }
    return outfit_weapon_set(wielder, weapon, NULL, weapon->kind == ITEM_LAUNCHER ? 0 : 1);
}

static WeaponSet natural_set(Source source, const Wielder *wielder, Dice dice)
{
    const char *name = source.monster->flags.own & FLAG_MONSTER ? "Natural weapons" : "Fists";
    return outfit_natural_set(wielder, name, dice, TAG_PHYSICAL);
}

/* Some people do as much without their weapon as a blade would, which no fist does. */
static WeaponSet fallback_set(Source source, const Wielder *wielder)
{
    const Dice dice = source.monster->unarmed;
    const bool outdoes_fists =
        dice_max(dice) > dice_max(source.catalogue->heroes.rules.fist_damage);
    WeaponSet set = natural_set(source, wielder, dice);
    if (outdoes_fists && !(source.monster->flags.own & FLAG_MONSTER)) {
        text_copy(set.name, sizeof set.name, "Improvised weapon");
        text_copy(set.art, sizeof set.art, "club");
    }
    return set;
}

static WeaponSet readied_set(Source source, const Wielder *wielder)
{
    const Monster *monster = source.monster;
    return monster->weapon.index == NONE
               ? natural_set(source, wielder, monster->damage)
               : armed_set(source, wielder, &source.catalogue->items[monster->weapon.index]);
}

/* The published figures are for the readied weapon. Taking that weapon's share out of them gives
 * the figures from which the other sets are built. */
static Wielder wielder_of(Source source)
{
    const Monster *monster = source.monster;
    const StatBonus strength = catalogue_stat_bonus(source.catalogue, monster->strength);
    Wielder wielder = {
        .strength_hit = monster->strength_counts ? strength.strength_to_hit : 0,
        .strength_damage = monster->strength_counts ? strength.strength_damage : 0,
        .missile_hit =
            catalogue_stat_bonus(source.catalogue, monster->dexterity * STRENGTH_SCALE).reaction,
        .rate = 2 * monster->attacks,
        .is_elf = (monster->flags.own & FLAG_ELF) != 0,
    };
    for (int i = 0; i < monster->gear.count; i++) {
        const Item *item = gear_item(source, i);
        if (item->kind == ITEM_SHIELD) {
            wielder.has_shield = true;
            wielder.shielded_ac = -item->ac_bonus - item->plus;
        }
    }
    const WeaponSet from_zero = readied_set(source, &wielder);
    wielder.thac0 = monster->thac0 - from_zero.thac0;
    wielder.ac = monster->ac - from_zero.ac;
    wielder.shielded_ac += wielder.ac;
    return wielder;
}

/* The published damage is final. Only while it is the weapon's own dice does the weapon's large
 * set go with it; a row that gives other dice has them against any target. */
static WeaponSet with_published_damage(WeaponSet set, Dice damage)
{
    const bool is_weapons_own =
        set.small_dice.count == damage.count && set.small_dice.sides == damage.sides;
    set.large_dice =
        is_weapons_own ? dice_plus(set.large_dice, damage.bonus - set.small_dice.bonus) : damage;
    set.small_dice = damage;
    return set;
}

static bool add_sets(Profile *profile, Source source, const Wielder *wielder, Error *error)
{
    const Monster *monster = source.monster;
    const WeaponSet readied = with_published_damage(readied_set(source, wielder), monster->damage);
    bool sound = outfit_add_set(profile, readied, error);
    for (int i = 0; sound && i < monster->gear.count; i++) {
        const Item *item = gear_item(source, i);
        if (item_is_weapon(item) && monster->gear.entries[i].row.index != monster->weapon.index) {
            sound = outfit_add_set(profile, armed_set(source, wielder, item), error);
        }
    }
    return sound && (monster->weapon.index == NONE ||
                     outfit_add_set(profile, fallback_set(source, wielder), error));
}

static int caster_level(const Monster *monster, const Spell *spell)
{
    const int level =
        spell->school == SCHOOL_CLERIC ? monster->cleric_level : monster->magic_user_level;
    return level > 0 ? level : ITEM_CASTER_LEVEL;
}

static bool add_magic(Profile *profile, Source source, const Wielder *wielder, Error *error)
{
    const Catalogue *catalogue = source.catalogue;
    const Monster *monster = source.monster;
    bool sound = true;
    for (int i = 0; sound && i < monster->spells.count; i++) {
        const Spell *spell = &catalogue->book.spells[monster->spells.entries[i].row.index];
        sound = outfit_add_spell(profile, catalogue, wielder, spell, ABILITY_MEMORISED,
                                 caster_level(monster, spell), monster->spells.entries[i].copies,
                                 error);
    }
    for (int i = 0; sound && i < monster->affects.count; i++) {
        const Affect *affect = &catalogue->book.affects[monster->affects.entries[i].row.index];
        sound = outfit_add_affect(profile, catalogue, affect, error);
    }
    for (int i = 0; sound && i < monster->gear.count; i++) {
        const Item *item = gear_item(source, i);
        sound = item->kind <= ITEM_AMMUNITION ||
                outfit_add_item(profile, catalogue, wielder, item, monster->gear.entries[i].copies,
                                error);
    }
    return sound;
}

bool outfit_monster(Profile *profile, const Catalogue *catalogue, const Monster *monster,
                    Error *error)
{
    const Source source = {catalogue, monster};
    const Wielder wielder = wielder_of(source);
    *profile = (Profile){
        .figure = monster_figure(monster),
        .is_large = monster->is_large,
        .flags = monster->flags,
        .max_hp = monster->hp,
        .level = monster->hit_dice,
        .rear_ac = monster->rear_ac,
        .move = monster->move,
        .initiative_bonus = (int8_t)wielder.missile_hit,
        .morale = monster->morale,
        .intelligence = monster->intelligence,
        .save_bonus = monster->save_bonus,
        .backstab = monster->backstab,
        .strength_hit = (int8_t)wielder.strength_hit,
        .strength_damage = (int8_t)wielder.strength_damage,
        .second_attacks = monster->second_attacks,
        .second_damage = monster->second_damage,
        .score = monster->score,
        .death_rule = DEATH_AT_ZERO,
    };
    profile->flags.own |= monster->armour.index == NONE ? FLAG_UNARMOURED : 0U;
    text_copy(profile->id, sizeof profile->id, monster->id);
    text_copy(profile->name, sizeof profile->name, monster_name(monster));
    memcpy(profile->saves, monster->saves, sizeof profile->saves);
    return add_sets(profile, source, &wielder, error) &&
           add_magic(profile, source, &wielder, error);
}
