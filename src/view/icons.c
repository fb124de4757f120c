#include "view/icons.h"

#include <string.h>

IconParts icon_parts(const char *icon)
{
    static const char JOINT[] = "-with-";
    const char *joint = strstr(icon, JOINT);
    IconParts parts;
    text_format(parts.emblem, sizeof parts.emblem, "%.*s",
                joint != NULL ? (int)(joint - icon) : ID_SIZE, icon);
    text_copy(parts.badge, sizeof parts.badge, joint != NULL ? joint + strlen(JOINT) : "");
    return parts;
}

bool icon_is_of_family(const char *icon, const char *family)
{
    const size_t length = strcspn(icon, "-");
    return length == strlen(family) && strncmp(icon, family, length) == 0;
}

/* A sword or a bow, for a type that is not drawn. */
static const char *icon_of_weapon(const char *art, bool is_melee)
{
    static const char *const DRAWN[] = {
        "axe",          "club",    "crossbow",        "dagger",      "dart",    "flail",
        "flask",        "halberd", "hammer",          "hand-axe",    "javelin", "mace",
        "morning-star", "pick",    "scimitar",        "short-sword", "sling",   "spear",
        "staff",        "trident", "two-handed-sword"};
    for (int i = 0; i < COUNT_OF(DRAWN); i++) {
        if (strcmp(art, DRAWN[i]) == 0) {
            return DRAWN[i];
        }
    }
    return is_melee ? "attack" : "shoot";
}

static const char *icon_of_armour(const char *art)
{
    if (strcmp(art, "leather") == 0) {
        return "armour-leather";
    }
    return strcmp(art, "mail") == 0 ? "armour-mail" : "armour";
}

static const char *icon_of_type(const Item *item)
{
    if (item_is_weapon(item)) {
        return icon_of_weapon(item->art, item->kind <= ITEM_MELEE_OR_THROWN);
    }
    return item->kind == ITEM_ARMOUR ? icon_of_armour(item->art) : item->art;
}

const char *icon_of_item(const Item *item)
{
    return item->has_own_icon ? item->id : icon_of_type(item);
}

const char *icon_of_unidentified(const Item *item)
{
    static const char *const BY_KIND[] = {
        [ITEM_RING] = "ring",     [ITEM_WORN] = "item", [ITEM_TRINKET] = "item",
        [ITEM_POTION] = "potion", [ITEM_WAND] = "wand", [ITEM_SCROLL] = "scroll"};
    return BY_KIND[item->kind] != NULL ? BY_KIND[item->kind] : icon_of_type(item);
}

/* Several blows a round are claws. A single one is a bite, unless the creature has hands: it
 * stands two squares tall, or carries a weapon. */
const char *icon_of_natural(const Profile *wielder, const WeaponSet *set)
{
    const int one_blow = 2; /* a rate is in halves */
    if ((wielder->flags.own & FLAG_PLANT) != 0) {
        return "bough";
    }
    if ((wielder->flags.own & FLAG_MONSTER) == 0 || wielder->is_hero) {
        return "fist";
    }
    if (set->rate > one_blow || wielder->second_attacks > 1) {
        return "claw";
    }
    const bool has_hands =
        wielder->figure.footprint == FOOTPRINT_1X2 || !wielder->sets[0].is_natural;
    return has_hands ? "fist" : "fang";
}

/* A replay of release 0.1.0 has names and no ids. */
static const Item *item_of(const Catalogue *catalogue, const char *id, const char *name)
{
    const char *key = id[0] != '\0' ? id : name;
    return catalogue != NULL && key[0] != '\0' ? catalogue_item(catalogue, key, NULL) : NULL;
}

const char *icon_of_set(const Catalogue *catalogue, const Profile *wielder, const WeaponSet *set)
{
    if (!set->is_natural || set->art[0] != '\0') {
        const Item *weapon = item_of(catalogue, set->item_id, set->name);
        return weapon != NULL ? icon_of_item(weapon) : icon_of_weapon(set->art, set->is_melee);
    }
    for (Skill skill = 0; catalogue != NULL && skill < SKILL_COUNT; skill++) {
        const SkillRow *row = &catalogue->heroes.skills[skill];
        if (row->attack[0] != '\0' && strcmp(row->attack, set->name) == 0) {
            return row->icon;
        }
    }
    return icon_of_natural(wielder, set);
}

const char *icon_of_ability(const Catalogue *catalogue, const Ability *ability, const Spell *spell)
{
    const Item *item = item_of(catalogue, ability->item_id, ability->item);
    return item != NULL ? icon_of_item(item) : spell->icon;
}
