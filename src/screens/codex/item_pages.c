/* Weapons, armour and magic items: three sections of the one list of items. */
#include "screens/codex/writing.h"
#include "screens/common/panels.h"
#include "view/icons.h"

static const char *const KINDS[] = {
    [ITEM_MELEE] = "Hand weapon",
    [ITEM_MELEE_OR_THROWN] = "Hand or thrown",
    [ITEM_THROWN] = "Thrown",
    [ITEM_LAUNCHER] = "Launcher",
    [ITEM_AMMUNITION] = "Ammunition",
    [ITEM_ARMOUR] = "Armour",
    [ITEM_BRACERS] = "Bracers",
    [ITEM_SHIELD] = "Shield",
    [ITEM_RING] = "Ring",
    [ITEM_WORN] = "Worn",
    [ITEM_TRINKET] = "Trinket",
    [ITEM_POTION] = "Potion",
    [ITEM_WAND] = "Wand",
    [ITEM_SCROLL] = "Scroll",
};

static int row_count(const Catalogue *catalogue)
{
    return catalogue->item_count;
}

static bool is_weapon(const Catalogue *catalogue, int row)
{
    return link_to_item(catalogue, row).section == SECTION_WEAPONS;
}

static bool is_armour(const Catalogue *catalogue, int row)
{
    return link_to_item(catalogue, row).section == SECTION_ARMOUR;
}

static bool is_magic_item(const Catalogue *catalogue, int row)
{
    return link_to_item(catalogue, row).section == SECTION_ITEMS;
}

/* What shows on a hero is shown on one. */
static Figure model_for(const Item *item)
{
    Figure figure = {.art = "human", .is_doll = true, .has_shield = item->kind == ITEM_SHIELD};
    if (item->kind == ITEM_ARMOUR) {
        text_copy(figure.armour, sizeof figure.armour, item->art);
    } else if (item_is_weapon(item) && item->art[0] != '\0') {
        text_copy(figure.weapon, sizeof figure.weapon, item->art);
    } else if (!figure.has_shield) {
        return (Figure){0};
    }
    return figure;
}

static const Item *begin_summary(const Catalogue *catalogue, int row, Summary *summary)
{
    const Item *item = &catalogue->items[row];
    summary->name = item->name;
    summary->icon = icon_of_item(item);
    summary->figure = model_for(item);
    text_copy(summary->kind, sizeof summary->kind, KINDS[item->kind]);
    return item;
}

static void summarise_weapon(const Catalogue *catalogue, int row, Summary *summary)
{
    const Item *item = begin_summary(catalogue, row, summary);
    if (item_is_weapon(item)) {
        summary_dice(summary, dice_plus(item->small_dice, item->plus));
        summary_dice(summary, dice_plus(item->large_dice, item->plus));
    } else {
        summary_amount(summary, 0);
        summary_amount(summary, 0);
    }
    summary_amount(summary, item->plus);
    summary_amount(summary, item->hands);
    summary_amount(summary, item->range > 1 ? item->range : 0);
    summary_amount(summary, item->cost);
}

static void summarise_armour(const Catalogue *catalogue, int row, Summary *summary)
{
    const Item *item = begin_summary(catalogue, row, summary);
    summary_number(summary, (item->kind == ITEM_SHIELD ? -item->ac_bonus : item->ac) - item->plus);
    summary_amount(summary, item->arm);
    summary_amount(summary, item_move_limit(item));
    summary_amount(summary, item->cost);
}

static void summarise_magic_item(const Catalogue *catalogue, int row, Summary *summary)
{
    const Item *item = begin_summary(catalogue, row, summary);
    summary_cell(summary, 0, "%s", KINDS[item->kind]);
    summary_amount(summary, item->spell.index != NONE ? item->charges : 0);
    summary_amount(summary, item->cost);
}

static bool is_launcher_for(const Catalogue *catalogue, int row, int ammunition)
{
    return item_shoots(&catalogue->items[row], &catalogue->items[ammunition]);
}

static bool is_ammunition_for(const Catalogue *catalogue, int row, int launcher)
{
    return item_shoots(&catalogue->items[launcher], &catalogue->items[row]);
}

static void write_handling(Article *article, const Item *item)
{
    Term text = {""};
    text_append(text.text, sizeof text.text, "Deals %s damage%s.",
                term_set(&tag_words, item->tags & TAGS_ATTACK_TYPES ? item->tags & TAGS_ATTACK_TYPES
                                                                    : TAG_PHYSICAL)
                    .text,
                (item->tags & TAG_PIERCE) != 0 ? ", and pierces" : "");
    if (item->range > 1) {
        text_append(text.text, sizeof text.text, " %s %d a round.",
                    item->kind == ITEM_LAUNCHER ? "Shoots" : "Throws", item->rate);
    }
    article_text(article, "%s%s%s%s%s%s", text.text,
                 item->uses_strength ? " Strength helps it to hit and to wound." : "",
                 item->uses_dexterity ? " Dexterity helps it to hit." : "",
                 item->can_backstab ? " It can backstab." : "",
                 item->suits_elves ? " Elves hit more often with it." : "",
                 item->is_conjured ? " It lasts only as long as the spell that makes it." : "");
}

static void write_protection(Article *article, const Item *item)
{
    if (item->kind == ITEM_ARMOUR || item->kind == ITEM_BRACERS) {
        article_text(article,
                     "Sets its wearer's AC to %s. Of armour and bracers, the better counts.",
                     term_number(item->ac - item->plus).text);
    } else if (item->ac_bonus + item->plus != 0) {
        article_text(article, "Improves AC by %d%s%s.", item->ac_bonus + item->plus,
                     item->kind == ITEM_SHIELD ? " from the front, while a hand is free" : "",
                     item->kind == ITEM_RING ? ", but not over magic armour" : "");
    }
    if (item->arm > 0) {
        article_text(article,
                     "Takes %d%% off the physical damage that a hero suffers. Each point of Arm "
                     "also fails 1%% of its mage spells.",
                     item->arm);
    }
    if (item->save_bonus != 0) {
        article_text(article, "%+d on every save.", item->save_bonus);
    }
}

static bool monster_carries(const Catalogue *catalogue, int row, int item)
{
    const Monster *monster = &catalogue->monsters[row];
    return monster->weapon.index == item || monster->armour.index == item ||
           stock_has(&monster->gear, item);
}

static bool class_starts_with(const Catalogue *catalogue, int row, int item)
{
    return stock_has(&catalogue->heroes.classes[row].kit, item);
}

static void write_sources(Article *article, int item)
{
    const Catalogue *catalogue = article->catalogue;
    article_heading(article, "In the campaign");
    for (int i = 0; i < catalogue->chapter_count; i++) {
        if (stock_has(&catalogue->chapters[i].shop, item)) {
            article_text(article, "Sold from chapter %d of %s on.", catalogue->chapters[i].number,
                         catalogue->campaigns[catalogue->chapters[i].campaign.index].name);
        }
    }
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        if (stock_has(&encounter->loot, item) || stock_has(&encounter->unidentified, item)) {
            write_encounter(article, encounter);
        }
    }
}

static void write(Article *article, int row)
{
    const Item *item = &article->catalogue->items[row];
    article_text(article, "%s", item->text);
    if (item_is_weapon(item)) {
        write_handling(article, item);
    } else if (item->kind != ITEM_AMMUNITION) {
        write_protection(article, item);
    }
    Term change;
    if (item_describe_stat(item, change.text, sizeof change.text)) {
        article_text(article, "For a hero who carries it: %s.", change.text);
    }
    article_text(article, "Weighs %g kg.",
                 (double)item->weight / article->catalogue->heroes.rules.coins_per_kilogram);
    if (item->bundle > 1 && item->cost > 0) {
        article_text(article, "Its price is for a bundle of %d.", item->bundle);
    }
    article_heading(article, "Its magic");
    write_affect(article, item->affect.index);
    write_spell(article, item->spell.index, &(Potency){.level = ITEM_CASTER_LEVEL});
    if (item->affect.index != NONE) {
        article_heading(article, "Has a bonus against");
        write_links(article, SECTION_MONSTERS, affect_favours_against, item->affect.index);
    }
    article_heading(article, "Shoots");
    write_links(article, SECTION_WEAPONS, is_ammunition_for, row);
    article_heading(article, "Shot from");
    write_links(article, SECTION_WEAPONS, is_launcher_for, row);
    article_heading(article, "In the suggested kit of");
    write_links(article, SECTION_CLASSES, class_starts_with, row);
    write_sources(article, row);
    article_heading(article, "Carried by");
    write_links(article, SECTION_MONSTERS, monster_carries, row);
}

static const char *kind_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    return option < COUNT_OF(KINDS) ? KINDS[option] : NULL;
}

static bool has_kind(const Catalogue *catalogue, int row, int option)
{
    return (int)catalogue->items[row].kind == option;
}

static const char *magic_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    static const char *const names[] = {"Plain", "Magical"};
    return option < COUNT_OF(names) ? names[option] : NULL;
}

static bool has_magic(const Catalogue *catalogue, int row, int option)
{
    const Item *item = &catalogue->items[row];
    const bool is_magical =
        item->plus != 0 || item->affect.index != NONE || item->kind == ITEM_BRACERS;
    return is_magical == (option == 1);
}

/* clang-format off */
#define COST_COLUMN {"Gold", "The list price, before the merchant's mark-up.", .width = 66}
#define KIND_FACET {"Kind", "What kind of thing is it?", kind_option, has_kind}
#define MAGIC_FACET {"Magic", "Is it magical?", magic_option, has_magic}
/* clang-format on */

const SectionType weapon_section = {
    .name = "Weapons",
    .noun = "Weapon",
    .icon = "attack",
    .columns =
        {
            {"Small", "Damage to a target that is not large, with its plus.", .width = 70},
            {"Large", "Damage to a large target, with its plus.", .width = 70},
            {"Plus", "Magic, added to the roll to hit and to damage.", .width = 50},
            {"Hands", "With two, no shield can be used.", .width = 56},
            {"Range", "In squares. The last two thirds of it are harder to hit at.", .width = 56},
            COST_COLUMN,
        },
    .facets = {KIND_FACET, MAGIC_FACET},
    .row_count = row_count,
    .holds = is_weapon,
    .summarise = summarise_weapon,
    .write = write,
};

const SectionType armour_section = {
    .name = "Armour",
    .noun = "Armour",
    .icon = "armour",
    .columns =
        {
            {"AC", "Its wearer's armour class, or what a shield takes off that.", .width = 66,
             .lowest_first = true},
            {"Arm", "Per cent taken off physical damage to a hero.", .width = 66},
            {"Move", "The most squares that its wearer moves.", .width = 66},
            COST_COLUMN,
        },
    .facets = {KIND_FACET, MAGIC_FACET},
    .row_count = row_count,
    .holds = is_armour,
    .summarise = summarise_armour,
    .write = write,
};

const SectionType item_section = {
    .name = "Items",
    .noun = "Magic item",
    .icon = "potion",
    .columns =
        {
            {"Kind", "What kind of thing it is.", .width = 90, .is_words = true},
            {"Charges", "How many times it can be used.", .width = 80},
            COST_COLUMN,
        },
    .facets = {KIND_FACET},
    .row_count = row_count,
    .holds = is_magic_item,
    .summarise = summarise_magic_item,
    .write = write,
};
