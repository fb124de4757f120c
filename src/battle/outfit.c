#include "battle/outfit.h"

#include <string.h>

static WeaponSet empty_hands(const Wielder *wielder, const char *name, int hands)
{
    const bool has_shield = wielder->has_shield && hands < 2;
    WeaponSet set = {
        .has_shield = has_shield,
        .ac = outfit_limited(has_shield ? wielder->shielded_ac : wielder->ac),
        .arm = (int8_t)(has_shield ? wielder->shielded_arm : wielder->arm),
        .rate = (int8_t)wielder->rate,
        .range = 1,
        .affect = reference_to(""),
        .ammunition_affect = reference_to(""),
    };
    text_copy(set.name, sizeof set.name, name);
    return set;
}

WeaponSet outfit_natural_set(const Wielder *wielder, const char *name, Dice dice, Tags tags)
{
    WeaponSet set = empty_hands(wielder, name, 1);
    set.is_natural = set.is_melee = set.uses_strength = set.can_backstab = true;
    set.thac0 = outfit_limited(wielder->thac0 - wielder->strength_hit);
    set.small_dice = set.large_dice = dice_plus(dice, wielder->strength_damage);
    set.tags = tags;
    return set;
}

WeaponSet outfit_weapon_set(const Wielder *wielder, const Item *weapon, const Item *ammunition,
                            int missiles)
{
    const int plus = weapon->plus + (ammunition != NULL ? ammunition->plus : 0);
    const int to_hit = plus + (weapon->uses_strength ? wielder->strength_hit : 0) +
                       (weapon->uses_dexterity ? wielder->missile_hit : 0) +
                       (weapon->suits_elves && wielder->is_elf);
    const int damage = plus + (weapon->uses_strength ? wielder->strength_damage : 0);

    WeaponSet set = empty_hands(wielder, weapon->name, weapon->hands);
    text_copy(set.item_id, sizeof set.item_id, weapon->id);
    text_copy(set.art, sizeof set.art, weapon->art);
    set.thac0 = outfit_limited(wielder->thac0 - to_hit);
    set.small_dice = dice_plus(weapon->small_dice, damage);
    set.large_dice = dice_plus(weapon->large_dice, damage);
    set.plus = (ammunition != NULL ? ammunition : weapon)->plus;
    set.is_launcher = ammunition != NULL;
    set.launcher_plus = (int8_t)(set.is_launcher ? weapon->plus : 0);
    set.is_two_handed = weapon->hands > 1;
    set.tags = weapon->tags;
    set.is_melee = weapon->kind <= ITEM_MELEE_OR_THROWN;
    set.uses_strength = weapon->uses_strength;
    set.can_backstab = weapon->can_backstab;
    set.is_conjured = weapon->is_conjured;
    set.affect = weapon->affect;
    if (ammunition != NULL) {
        text_copy(set.ammunition_id, sizeof set.ammunition_id, ammunition->id);
        set.ammunition_affect = ammunition->affect;
    }
    if (weapon->kind != ITEM_MELEE) {
        const bool is_endless = weapon->is_conjured || (weapon->kind == ITEM_LAUNCHER &&
                                                        weapon->ammunition == AMMUNITION_NONE);
        set.rate = (int8_t)(2 * weapon->rate);
        set.range = weapon->range;
        set.missiles = outfit_limited(is_endless ? UNLIMITED : missiles);
    }
    return set;
}

static bool past_limit(const Profile *profile, int limit, const char *things, Error *error)
{
    return error_set(error, "%s is past the limit of %d %s", profile->name, limit, things);
}

bool outfit_add_set(Profile *profile, WeaponSet set, Error *error)
{
    if (profile->set_count == WEAPON_SETS_MAX) {
        return past_limit(profile, WEAPON_SETS_MAX, "weapon sets", error);
    }
    profile->sets[profile->set_count++] = set;
    return true;
}

static bool add_ability(Profile *profile, Ability ability, Error *error)
{
    if (profile->ability_count == ABILITIES_MAX) {
        return past_limit(profile, ABILITIES_MAX, "spells and items", error);
    }
    profile->abilities[profile->ability_count++] = ability;
    return true;
}

static bool add_conjured_set(Profile *profile, const Catalogue *catalogue, const Wielder *wielder,
                             const Spell *spell, Error *error)
{
    if (spell->weapon[0] == '\0') {
        return true;
    }
    const Item *weapon = catalogue_item(catalogue, spell->weapon, error);
    for (int i = 0; weapon != NULL && i < profile->set_count; i++) {
        if (strcmp(profile->sets[i].item_id, weapon->id) == 0) {
            return true;
        }
    }
    return weapon != NULL &&
           outfit_add_set(profile, outfit_weapon_set(wielder, weapon, NULL, 1), error);
}

static bool add_castable(Profile *profile, const Catalogue *catalogue, const Wielder *wielder,
                         const Spell *spell, Ability ability, Error *error)
{
    for (int i = 0; i < profile->ability_count; i++) {
        const Ability *known = &profile->abilities[i];
        if (known->kind == ability.kind && strcmp(known->spell.id, spell->id) == 0 &&
            strcmp(known->item_id, ability.item_id) == 0) {
            int8_t *uses = &profile->abilities[known->pool].uses;
            *uses = outfit_limited(*uses == UNLIMITED ? *uses : *uses + ability.uses);
            return true;
        }
    }
    ability.spell = reference_to(spell->id);
    ability.pool = (int8_t)profile->ability_count;
    Ability twin = ability;
    twin.spell = spell->twin;
    return add_ability(profile, ability, error) &&
           (twin.spell.id[0] == '\0' || add_ability(profile, twin, error)) &&
           add_conjured_set(profile, catalogue, wielder, spell, error);
}

bool outfit_add_spell(Profile *profile, const Catalogue *catalogue, const Wielder *wielder,
                      const Spell *spell, AbilityKind kind, int level, int uses, Error *error)
{
    const Ability ability = {.kind = kind,
                             .level = (int8_t)int_min(level, CASTER_LEVEL_MAX),
                             .uses = outfit_limited(uses)};
    return add_castable(profile, catalogue, wielder, spell, ability, error);
}

bool outfit_add_affect(Profile *profile, const Catalogue *catalogue, const Affect *affect,
                       Error *error)
{
    for (int i = 0; i < profile->affect_count; i++) {
        if (strcmp(profile->affects[i].id, affect->id) == 0) {
            return true;
        }
    }
    if (profile->affect_count == PROFILE_AFFECTS_MAX) {
        return past_limit(profile, PROFILE_AFFECTS_MAX, "affects", error);
    }
    profile->affects[profile->affect_count++] = reference_to(affect->id);
    for (int i = 0; i < affect->effects.count; i++) {
        const Effect *effect = &affect->effects.list[i];
        if (effect->kind != EFFECT_OFFER) {
            continue;
        }
        const Spell *spell = &catalogue->book.spells[effect->spell.index];
        const bool is_move = spell->grip != GRIP_NONE;
        const Ability power = {
            .spell = reference_to(spell->id),
            .kind = is_move ? ABILITY_MOVE : ABILITY_POWER,
            .level = (int8_t)(is_move ? int_clamp(profile->level, 1, CASTER_LEVEL_MAX)
                                      : ITEM_CASTER_LEVEL),
            .uses = (int8_t)(effect->count > 0 ? effect->count : UNLIMITED),
            .pool = (int8_t)profile->ability_count,
            .last_round = effect->rounds,
        };
        if (!add_ability(profile, power, error)) {
            return false;
        }
    }
    return true;
}

bool outfit_add_item(Profile *profile, const Catalogue *catalogue, const Wielder *wielder,
                     const Item *item, int copies, Error *error)
{
    const Rulebook *book = &catalogue->book;
    if (item->affect.index != NONE &&
        !outfit_add_affect(profile, catalogue, &book->affects[item->affect.index], error)) {
        return false;
    }
    if (item->spell.index == NONE) {
        return true;
    }
    Ability ability = {
        .kind = item->kind == ITEM_POTION ? ABILITY_POTION : ABILITY_ITEM,
        .level = ITEM_CASTER_LEVEL,
        .uses = outfit_limited(item->charges * copies),
    };
    text_copy(ability.item, sizeof ability.item, item->name);
    text_copy(ability.item_id, sizeof ability.item_id, item->id);
    return add_castable(profile, catalogue, wielder, &book->spells[item->spell.index], ability,
                        error);
}
