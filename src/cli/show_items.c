/* Weapons, armour and magic items, for `show`. */
#include "cli/show.h"

static const void *item_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->item_count;
    return catalogue->items;
}

static const char *kind_word(const Item *item)
{
    return item_kind_words.words[item->kind];
}

/* The name of its affect or its spell; NULL if it has neither. */
static const char *magic_name(const Call *call, const Item *item)
{
    const Rulebook *book = &call->catalogue->book;
    if (item->affect.index != NONE) {
        return book->affects[item->affect.index].name;
    }
    return item->spell.index == NONE ? NULL : book->spells[item->spell.index].name;
}

static void describe_item(const Call *call, const void *row)
{
    const Item *item = row;
    if (item->text[0] != '\0') {
        console_say(call->console, "\n");
        console_wrap(call->console, 0, item->text);
    }
    if (item->affect.index != NONE) {
        show_affect(call, &call->catalogue->book.affects[item->affect.index]);
    }
    if (item->spell.index != NONE) {
        show_spell(call, &call->catalogue->book.spells[item->spell.index],
                   &(Potency){.level = ITEM_CASTER_LEVEL});
    }
}

static bool is_weapon(const void *row)
{
    return ((const Item *)row)->kind <= ITEM_AMMUNITION;
}

static void weapon_cells(const Call *call, const void *row, Grid *grid)
{
    (void)call;
    const Item *item = row;
    const bool has_dice = item_is_weapon(item);
    grid_add(grid, "%s", kind_word(item));
    grid_add(grid, "%s", has_dice ? dice_text(item->small_dice).text : "");
    grid_add(grid, "%s", has_dice ? dice_text(item->large_dice).text : "");
    grid_add_unless_zero(grid, "+", item->plus, "");
    grid_add_unless_zero(grid, "", item->hands, "");
    grid_add_unless_zero(grid, "", item->range > 1 ? item->range : 0, "");
    grid_add_unless_zero(grid, "", item->cost, "");
}

static json_t *weapon_json(const Call *call, const void *row)
{
    const Item *item = row;
    return json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:i, s:i, s:s?, s:o}", "kind", kind_word(item),
                     "small", dice_text(item->small_dice).text, "large",
                     dice_text(item->large_dice).text, "plus", item->plus, "hands", item->hands,
                     "range", item->range, "weight", item->weight, "cost", item->cost, "magic",
                     magic_name(call, item), "text", console_json_text(item->text));
}

const Exhibit weapon_exhibit = {
    .name = "weapons",
    .schema = &weapon_schema,
    .headings = "Kind|Small|Large|>Plus|>Hands|>Range|>Cost",
    .rows = item_rows,
    .includes = is_weapon,
    .add_cells = weapon_cells,
    .to_json = weapon_json,
    .describe = describe_item,
};

static bool is_armour(const void *row)
{
    const Item *item = row;
    return item->kind >= ITEM_ARMOUR && item->kind <= ITEM_SHIELD;
}

static void armour_cells(const Call *call, const void *row, Grid *grid)
{
    (void)call;
    const Item *item = row;
    grid_add(grid, "%s", kind_word(item));
    if (item->kind == ITEM_SHIELD) {
        grid_add(grid, "%d better", item->ac_bonus + item->plus);
    } else {
        grid_add(grid, "%d", item->ac - item->plus);
    }
    grid_add_unless_zero(grid, "", item->arm, "%");
    grid_add_unless_zero(grid, "", item_move_limit(item), "");
    grid_add_unless_zero(grid, "", item->cost, "");
}

static json_t *armour_json(const Call *call, const void *row)
{
    (void)call;
    const Item *item = row;
    return json_pack("{s:s, s:o, s:i, s:i, s:i, s:i, s:i, s:i}", "kind", kind_word(item), "ac",
                     item->kind == ITEM_SHIELD ? json_null() : json_integer(item->ac), "ac_bonus",
                     item->ac_bonus, "plus", item->plus, "arm", item->arm, "move",
                     item_move_limit(item), "weight", item->weight, "cost", item->cost);
}

const Exhibit armour_exhibit = {
    .name = "armour",
    .schema = &armour_schema,
    .headings = "Kind|>AC|>Arm|>Move|>Cost",
    .rows = item_rows,
    .includes = is_armour,
    .add_cells = armour_cells,
    .to_json = armour_json,
};

static bool is_magic_item(const void *row)
{
    return !is_weapon(row) && !is_armour(row);
}

static int charges_of(const Item *item)
{
    return item->spell.index == NONE ? 0 : item->charges;
}

static void item_cells(const Call *call, const void *row, Grid *grid)
{
    const Item *item = row;
    const char *magic = magic_name(call, item);
    char change[DESCRIPTION_SIZE];
    item_describe_stat(item, change, sizeof change);
    grid_add(grid, "%s", kind_word(item));
    grid_add_unless_zero(grid, "+", item->ac_bonus, "");
    grid_add_unless_zero(grid, "+", item->save_bonus, "");
    grid_add_unless_zero(grid, "", charges_of(item), "");
    grid_add_unless_zero(grid, "", item->cost, "");
    grid_add(grid, "%s", magic == NULL ? change : magic);
}

static json_t *item_json(const Call *call, const void *row)
{
    const Item *item = row;
    return json_pack("{s:s, s:i, s:i, s:i, s:i, s:s?}", "kind", kind_word(item), "ac_bonus",
                     item->ac_bonus, "save_bonus", item->save_bonus, "charges", charges_of(item),
                     "cost", item->cost, "magic", magic_name(call, item));
}

const Exhibit item_exhibit = {
    .name = "items",
    .schema = &magic_item_schema,
    .headings = "Kind|>AC|>Saves|>Uses|>Cost|Magic",
    .rows = item_rows,
    .includes = is_magic_item,
    .add_cells = item_cells,
    .to_json = item_json,
    .describe = describe_item,
};
