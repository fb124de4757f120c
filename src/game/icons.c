#include "game/icons.h"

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

const char *icon_of_weapon(const char *art, bool is_melee)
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
    if (!is_melee) {
        return "shoot";
    }
    return art[0] == '\0' ? "fist" : "attack";
}

static const char *icon_of_armour(const char *art)
{
    if (strcmp(art, "leather") == 0) {
        return "armour-leather";
    }
    return strcmp(art, "mail") == 0 ? "armour-mail" : "armour";
}

const char *icon_of_item(const Item *item)
{
    if (item_is_weapon(item)) {
        return icon_of_weapon(item->art, item->kind <= ITEM_MELEE_OR_THROWN);
    }
    return item->kind == ITEM_ARMOUR ? icon_of_armour(item->art) : item->art;
}

const char *icon_of_unidentified(const Item *item)
{
    static const char *const BY_KIND[] = {
        [ITEM_RING] = "ring",     [ITEM_WORN] = "item", [ITEM_TRINKET] = "item",
        [ITEM_POTION] = "potion", [ITEM_WAND] = "wand", [ITEM_SCROLL] = "scroll"};
    return BY_KIND[item->kind] != NULL ? BY_KIND[item->kind] : icon_of_item(item);
}
