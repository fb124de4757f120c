#include "support/wild_cells.h"

#include "content/catalogue.h"

#include <string.h>

#define PICK(wild, array) ((array)[random_below(&(wild)->random, COUNT_OF(array))])

/* clang-format off */
static const char *const DICE[] = {
    "0d0", "1d1", "1d2", "2d6+1", "3d8", "60d100", "60d100+9999", "1d8+9999", "1d4-9999", "9999",
    "1d4-3", "60d1",
};
static const char *const FORMULAS[] = {
    "0", "1", "1", "2", "2", "3", "5", "6", "12", "-1", "-4", "100", "127", "128", "300", "9999",
    "-9999", "L", "H", "M", "4+L", "100L", "-100L", "100M", "1d4", "2d6", "Ld6", "Hd4+H", "Md100",
    "1d6x10", "60d100+9999x100", "1d2-9999x100", "0d6",
};
static const char *const SCRAPS[] = {
    "Ogre", "none", " ", "\"", ",", ";", "\\", "%s%n", "=1+1", "{1}", "{9.x}", "#", "3 ", "(2)", "\t",
    "\n", "\x01", "\x7F", "\xC2\x85", "\xC2\xA0", "\xC3\x97", "\xD0\xA2\xD1\x80", "\xE9\xBE\x8D",
    "\xF0\x9F\x90\x89", "\xE2\x80\xA8", "\xE2\x80\x8F", "\xEF\xBB\xBF", "\",\"hash\":\"",
};

/* The table that a column's ids are of. */
static const char *const LINKS[][2] = {
    {"affect", "affects"}, {"affects", "affects"}, {"spell", "spells"}, {"spells", "spells"},
    {"inborn_spells", "spells"}, {"twin", "spells"}, {"weapon", "weapons"}, {"armour", "armour"},
    {"gear", "gear"}, {"kit", "gear"}, {"loot", "gear"}, {"unidentified", "gear"}, {"item", "gear"},
    {"class", "classes"}, {"calling", "callings"}, {"leaders", "monsters"}, {"foes", "monsters"},
    {"guests", "monsters"}, {"classes", "classes"}, {"callings", "callings"},
};
/* clang-format on */

static bool chance(Wild *wild, int per_cent)
{
    return random_percent(&wild->random, per_cent);
}

static int extreme(Wild *wild, int min, int max)
{
    const int way = random_below(&wild->random, 3);
    if (way < 2) {
        return way == 0 ? min : max;
    }
    return (int)(min + (int64_t)(random_bits(&wild->random) % (uint64_t)((int64_t)max - min + 1)));
}

static uint32_t some_bits(Wild *wild, const Vocabulary *vocabulary)
{
    static const int densities[] = {5, 5, 15, 15, 50, 100};
    const int density = PICK(wild, densities);
    uint32_t set = 0;
    for (int bit = 0; bit < vocabulary->count; bit++) {
        set |= chance(wild, density) ? 1U << (unsigned)bit : 0;
    }
    return set;
}

void wild_added_id(const WildTable *table, int number, char id[static ID_SIZE])
{
    text_format(id, ID_SIZE, "wild-%s-%d", table->name, number);
    while (number == 0 && text_append(id, ID_SIZE, "g")) {
    }
}

void wild_id(Wild *wild, const char *table_name, char id[static ID_SIZE])
{
    static const char *const gear[] = {"weapons", "weapons", "armour", "items", "items"};
    static const char *const hand_weapons[] = {"long-sword", "dart", "long-bow", "spear"};
    const bool is_gear = strcmp(table_name, "gear") == 0;
    const bool is_weapon = strcmp(table_name, "weapons") == 0;
    const char *name = is_gear ? PICK(wild, gear) : table_name;
    const WildTable *table = wild->tables;
    while (strcmp(table->name, name) != 0) {
        table++;
    }
    if (table->added > 0 && chance(wild, 70)) {
        wild_added_id(table, random_below(&wild->random, table->added - is_weapon), id);
    } else if (is_weapon) {
        text_copy(id, ID_SIZE, PICK(wild, hand_weapons));
    } else {
        text_copy(id, ID_SIZE, wild_row(table, random_below(&wild->random, table->count)));
    }
}

static void some_formula(Wild *wild, Formula *formula)
{
    column_formula.parse(NULL, PICK(wild, FORMULAS), formula, NULL);
}

static int8_t some_key(Wild *wild, int max)
{
    return (int8_t)(chance(wild, 12) ? extreme(wild, 1, max) : 0);
}

static FlagSet some_flags(Wild *wild)
{
    FlagSet set = {.own = chance(wild, 70) ? some_bits(wild, &flag_words) : 0};
    while (chance(wild, 40)) {
        char id[ID_SIZE];
        text_format(id, sizeof id, "wild-flag-%d", random_below(&wild->random, WILD_FLAGS));
        flags_add_declared(&set, id, NULL);
    }
    return set;
}

static void some_conditions(Wild *wild, Effect *effect)
{
    effect->to = chance(wild, 15) ? some_bits(wild, &tag_words) : 0;
    effect->with = chance(wild, 5) ? some_bits(wild, &tag_words) : 0;
    effect->unless = chance(wild, 5) ? some_bits(wild, &tag_words) : 0;
    effect->versus = chance(wild, 8) ? some_flags(wild) : (FlagSet){0};
    effect->whom = (Whom)(chance(wild, 25) ? random_below(&wild->random, whom_words.count) : 0);
    effect->chance = some_key(wild, 100);
    effect->routine = some_key(wild, 2);
    effect->roll = some_key(wild, 20);
    effect->count = some_key(wild, 100);
    effect->dice = some_key(wild, 100);
    effect->squares = some_key(wild, 4);
    effect->range = some_key(wild, 100);
    effect->rounds = some_key(wild, 100);
    effect->ends_turn = chance(wild, 15);
}

static void some_effect(Wild *wild, bool is_spells, Effect *effect)
{
    const int first = is_spells || chance(wild, 40) ? EFFECT_DAMAGE : 0;
    const int last = is_spells ? EFFECT_REVIVE : EFFECT_KIND_COUNT - 1;
    effect->kind = (EffectKind)(first + random_below(&wild->random, last - first + 1));
    if (effect_needs_aim(effect->kind) && !is_spells) {
        effect->kind = EFFECT_PUSH;
    }
    if (is_spells) {
        const int last_moment = effect->kind == EFFECT_GRANT ? MOMENT_AFTER : MOMENT_SAVED;
        effect->moment =
            chance(wild, 20) ? (Moment)random_die(&wild->random, last_moment) : MOMENT_ALWAYS;
    } else if (effect->kind >= EFFECT_DAMAGE) {
        effect->moment =
            (Moment)(MOMENT_START + random_below(&wild->random, MOMENT_COUNT - MOMENT_START));
    }
    some_formula(wild, &effect->amount);
    if (chance(wild, 25)) {
        some_formula(wild, &effect->charges);
    }
    if (effect->kind == EFFECT_KILL || chance(wild, 10)) {
        effect->status = (Status)random_die(&wild->random, STATUS_COUNT - 1);
    }
    some_conditions(wild, effect);
    const EffectKind kind = effect->kind;
    if (!is_spells && kind != EFFECT_AURA && kind != EFFECT_OFFER && kind != EFFECT_RAY &&
        kind != EFFECT_CRUSH && chance(wild, 20)) {
        effect->when = some_bits(wild, &circumstance_words) &
                       (effect_meets_blows(effect) ? UINT32_MAX : ~(Circumstances)WHEN_OF_BLOWS);
    }
    wild_id(wild, "affects", effect->affect.id);
    wild_id(wild, "spells", effect->spell.id);
    if (effect->kind == EFFECT_SUMMON) {
        wild_id(wild, "monsters", effect->monster);
        effect->affect = reference_to("");
        effect->count = 0;
        effect->moment = is_spells ? MOMENT_ALWAYS : effect->moment;
    }
}

static void some_effects(Wild *wild, bool is_spells, char *cell)
{
    Effects effects = {.count = random_die(&wild->random, chance(wild, 20) ? EFFECTS_MAX : 3)};
    for (int i = 0; i < effects.count; i++) {
        some_effect(wild, is_spells, &effects.list[i]);
    }
    column_effects.format(NULL, &effects, cell, CELL_TEXT_SIZE);
}

static void some_text(Wild *wild, size_t size, char *cell)
{
    const int scraps = chance(wild, 30) ? (int)size : random_die(&wild->random, 4);
    text_copy(cell, size, "W");
    for (int i = 0; i < scraps; i++) {
        text_append(cell, size, "%s", PICK(wild, SCRAPS));
    }
}

static void some_ladder(Wild *wild, const Column *column, char *cell)
{
    text_format(cell, CELL_TEXT_SIZE, "%d", extreme(wild, column->min, column->max));
    if (chance(wild, 40)) {
        const int from = random_die(&wild->random, 20);
        text_append(cell, CELL_TEXT_SIZE, ", %d at %d", extreme(wild, column->min, column->max),
                    from);
    }
}

static void some_links(Wild *wild, const Column *column, const char *table_name, char *cell)
{
    static const int copies[] = {1, 1, 1, 2, 3, 120};
    const int count = column->type == &column_id ? 1 : random_die(&wild->random, 4);
    for (int i = 0; i < count; i++) {
        char id[ID_SIZE];
        wild_id(wild, table_name, id);
        text_join(cell, CELL_TEXT_SIZE, ", ", id);
        if (column->type == &column_stock) {
            text_append(cell, CELL_TEXT_SIZE, " (%d)", PICK(wild, copies));
        }
    }
}

static void some_words(Wild *wild, const Column *column, char *cell)
{
    const uint32_t set = some_bits(wild, column->vocabulary);
    column_words.format(column, &set, cell, CELL_TEXT_SIZE);
    if (set == 0) {
        text_copy(cell, CELL_TEXT_SIZE, "none");
    }
}

/* False if the column is of none of these types. */
static bool some_value(Wild *wild, const Column *column, char *cell)
{
    const ColumnType *type = column->type;
    if (type == &column_int) {
        text_format(cell, CELL_TEXT_SIZE, "%d", extreme(wild, column->min, column->max));
    } else if (type == &column_bool) {
        text_copy(cell, CELL_TEXT_SIZE, chance(wild, 50) ? "yes" : "no");
    } else if (type == &column_word) {
        text_copy(
            cell, CELL_TEXT_SIZE,
            column->vocabulary->words[random_below(&wild->random, column->vocabulary->count)]);
    } else if (type == &column_words) {
        some_words(wild, column, cell);
    } else if (type == &column_flags) {
        const FlagSet set = some_flags(wild);
        column_flags.format(column, &set, cell, CELL_TEXT_SIZE);
    } else if (type == &column_dice) {
        text_copy(cell, CELL_TEXT_SIZE, PICK(wild, DICE));
    } else if (type == &column_formula) {
        text_copy(cell, CELL_TEXT_SIZE, PICK(wild, FORMULAS));
    } else if (type == &column_ladder) {
        some_ladder(wild, column, cell);
    } else if (type == &column_text) {
        some_text(wild, column->size, cell);
    }
    return cell[0] != '\0';
}

void wild_cell(Wild *wild, const WildTable *table, const Column *column,
               char cell[static CELL_TEXT_SIZE])
{
    static const char *const kept[] = {"id", "key", "glyph", "map", "chapter", "order", "optional"};
    cell[0] = '\0';
    if (vocabulary_find(&(Vocabulary)VOCABULARY(kept), column->name) != NONE ||
        some_value(wild, column, cell)) {
        return;
    }
    if (column->type == &column_effects) {
        some_effects(wild, table->schema == &spell_schema, cell);
        return;
    }
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        if (strcmp(LINKS[i][0], column->name) == 0) {
            some_links(wild, column, LINKS[i][1], cell);
            return;
        }
    }
    column_format(column, wild_row(table, random_below(&wild->random, table->count)), cell,
                  CELL_TEXT_SIZE);
}
