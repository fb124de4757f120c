#include "support/wild_mod.h"

#include "content/map_marks.h"
#include "party/hero.h"
#include "support/check.h"
#include "support/content.h"
#include "support/wild_cells.h"
#include "support/wild_story.h"
#include "support/wild_triggers.h"

enum {
    MAP_WIDTH = 16,
    MAP_HEIGHT = 11,
    MAP_MARGIN = 5, /* columns of plain ground at each end, for the sides to start on */
    MAP_TRAPS = 6,
};

/* Of the terrains that are added. */
static const char GLYPHS[] = "123";

static FILE *open_file(const char *folder, const char *name, const char *suffix)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s%s", folder, name, suffix);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    return file;
}

static void write_cell(FILE *file, const char *cell)
{
    fputs(",\"", file);
    for (; *cell != '\0'; cell++) {
        fprintf(file, *cell == '"' ? "\"%c" : "%c", *cell);
    }
    fputc('"', file);
}

/* Puts the cell in the row, unless the column or the row's other cells cannot bear it. */
static bool try_cell(const Schema *schema, const Column *column, const char *cell, void *row)
{
    void *tried = test_malloc(schema->row_size);
    memcpy(tried, row, schema->row_size);
    const bool fits = cell[0] != '\0' && column_parse(column, cell, tried, NULL) &&
                      (schema->settle == NULL || schema->settle(tried, row, NULL));
    if (fits) {
        memcpy(row, tried, schema->row_size);
    }
    test_free(tried);
    return fits;
}

/* The cells that tie the added rows to one another, and to the map. */
static bool is_needed(Wild *wild, const WildTable *table, const Column *column, int number,
                      char *cell)
{
    if (strcmp(column->name, "glyph") == 0) {
        return text_format(cell, CELL_TEXT_SIZE, "%c", GLYPHS[number]);
    }
    if (table->schema == &encounter_schema && strcmp(column->name, "map") == 0) {
        return text_copy(cell, CELL_TEXT_SIZE, WILD_MAP);
    }
    if (table->schema == &weapon_schema && strcmp(column->name, "kind") == 0) {
        const int kind = number == table->added - 1 ? ITEM_AMMUNITION
                                                    : random_below(&wild->random, ITEM_AMMUNITION);
        return text_copy(cell, CELL_TEXT_SIZE, item_kind_words.words[kind]);
    }
    return false;
}

/* The ready-made party must stay possible, or `check` would refuse nearly every mod. */
static bool spoils_party(const WildTable *table, const Column *column, const char *cell)
{
    const bool is_stat = vocabulary_find(&stat_words, column->name) != NONE;
    if (table->schema == &ready_hero_schema) {
        return is_stat || (column->type == &column_text && !name_check(cell, NULL));
    }
    return table->schema == &hero_class_schema && is_stat && cell[0] == '-';
}

static int chance_of_change(const WildTable *table, const Column *column, int usual)
{
    if (table->schema == &encounter_schema) {
        return strcmp(column->name, "foes") == 0 || strcmp(column->name, "leaders") == 0 ? 100 : 50;
    }
    const bool is_link = column->type == &column_stock || column->type == &column_effects ||
                         strcmp(column->name, "class") == 0;
    return is_link && (table->added > 0 || column->type == &column_id) ? 70 : usual;
}

/* It is the added row of that number, or else a change to the model. */
static void write_row(Wild *wild, const WildTable *table, int model, int number, int usual,
                      FILE *file)
{
    const Schema *schema = table->schema;
    void *row = test_malloc(schema->row_size);
    memcpy(row, wild_row(table, model), schema->row_size);
    char id[ID_SIZE];
    wild_added_id(table, number, id);
    fputs(number == NONE ? row : id, file);
    write_cell(file, number == NONE ? "" : row);
    for (int i = 1; i < schema->column_count; i++) {
        const Column *column = &schema->columns[i];
        char cell[CELL_TEXT_SIZE] = "";
        if (!is_needed(wild, table, column, number, cell) &&
            random_percent(&wild->random, chance_of_change(table, column, usual))) {
            wild_cell(wild, table, column, cell);
        }
        const bool fits = !spoils_party(table, column, cell) && try_cell(schema, column, cell, row);
        write_cell(file, fits ? cell : "");
    }
    fputc('\n', file);
    test_free(row);
}

/* A table that gains no rows has its own changed instead. */
static void write_table(Wild *wild, const WildTable *table, const char *folder)
{
    static const int chances[] = {0, 4, 10, 25, 50};
    const int usual = chances[random_below(&wild->random, COUNT_OF(chances))];
    FILE *file = open_file(folder, table->name, ".csv");
    fputs("id,like", file);
    for (int i = 1; i < table->schema->column_count; i++) {
        fprintf(file, ",%s", table->schema->columns[i].name);
    }
    fputc('\n', file);
    for (int number = 0; number < table->added; number++) {
        const int model = random_below(&wild->random, table->count);
        write_row(wild, table, model, number, 10 + usual, file);
    }
    for (int model = 0; table->added == 0 && model < table->count; model++) {
        write_row(wild, table, model, NONE, usual, file);
    }
    fclose(file);
}

static void write_hero_rules(Wild *wild, const char *folder)
{
    HeroRules rules = test_catalogue()->heroes.rules;
    const WildTable table = {"hero-rules", &hero_rules_schema, &rules, 1, 0};
    const int usual = random_below(&wild->random, 30);
    FILE *file = open_file(folder, table.name, ".csv");
    fputs("id,value\n", file);
    for (int i = 0; i < hero_rules_schema.column_count; i++) {
        const Column *column = &hero_rules_schema.columns[i];
        char cell[CELL_TEXT_SIZE];
        wild_cell(wild, &table, column, cell);
        if (random_percent(&wild->random, usual)) {
            fputs(column->name, file);
            write_cell(file, cell);
            fputc('\n', file);
        }
    }
    fclose(file);
}

static void write_flags(const char *folder)
{
    FILE *file = open_file(folder, "flags", ".csv");
    fputs("id,name\n", file);
    for (int i = 0; i < WILD_FLAGS; i++) {
        fprintf(file, "wild-flag-%d,%s\n", i, i % 2 == 0 ? "" : "{1} %s ÿ");
    }
    fclose(file);
}

static void write_triggers(Wild *wild, const char *folder)
{
    FILE *file = open_file(folder, "triggers", ".csv");
    wild_triggers_begin(file);
    for (int i = 0; i < WILD_ENCOUNTERS; i++) {
        wild_triggers_write(file, &wild->random, test_catalogue()->encounters[i].id);
    }
    fclose(file);
}

static void write_map(Wild *wild, const char *folder)
{
    static const char ground[] = "............123#~^";
    FILE *file = open_file(folder, "maps/" WILD_MAP, ".txt");
    fprintf(file,
            "outdoors: %s\nfirst: 3, 5, east\nsecond: 12, 5, west\nexit: 15, 0, 15, 3\ntraps: ",
            random_percent(&wild->random, 50) ? "yes" : "no");
    for (int i = 0; i < MAP_TRAPS; i++) {
        char id[ID_SIZE];
        wild_id(wild, "traps", id);
        fprintf(file, "%s%d, %d, %s", i > 0 ? "; " : "", MAP_MARGIN + i, 4 + i % 3, id);
    }
    fputs("\n\n", file);
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            const bool is_plain =
                x < MAP_MARGIN || x >= MAP_WIDTH - MAP_MARGIN || (y >= 4 && y <= 6);
            fputc(is_plain ? '.' : ground[random_below(&wild->random, sizeof ground - 1)], file);
        }
        fputc('\n', file);
    }
    fclose(file);
}

/* The catalogue keeps weapons, armour and other items in one array, in that order. */
static WildTable item_table(const char *name, const Schema *schema, ItemKind first, ItemKind last)
{
    const Catalogue *stock = test_catalogue();
    WildTable table = {name, schema, NULL, 0, 4};
    for (int i = stock->item_count - 1; i >= 0; i--) {
        if (stock->items[i].kind >= first && stock->items[i].kind <= last) {
            table.rows = &stock->items[i];
            table.count++;
        }
    }
    return table;
}

void wild_mod_write(const char *folder, uint64_t seed)
{
    const Catalogue *stock = test_catalogue();
    const HeroTables *heroes = &stock->heroes;
    Wild wild = {
        random_stream(seed, PURPOSE_CREATION, 0),
        {
            {"affects", &affect_schema, stock->book.affects, stock->book.affect_count, 6},
            {"spells", &spell_schema, stock->book.spells, stock->book.spell_count, 6},
            item_table("weapons", &weapon_schema, ITEM_MELEE, ITEM_AMMUNITION),
            item_table("armour", &armour_schema, ITEM_ARMOUR, ITEM_SHIELD),
            item_table("items", &magic_item_schema, ITEM_RING, ITEM_SCROLL),
            {"monsters", &monster_schema, stock->monsters, stock->monster_count, WILD_MONSTERS},
            {"monster-stats", &stat_bonus_schema, stock->stat_bonuses, stock->stat_bonus_count, 0},
            {"terrain", &terrain_schema, stock->terrains, stock->terrain_count, sizeof GLYPHS - 1},
            {"traps", &trap_kind_schema, stock->trap_kinds, stock->trap_kind_count, 3},
            {"classes", &hero_class_schema, heroes->classes, heroes->class_count, 3},
            {"callings", &calling_schema, heroes->callings, heroes->calling_count, 0},
            {"skills", &skill_schema, heroes->skills, SKILL_COUNT, 0},
            {"hero-stats", &hero_bonus_schema, &heroes->bonuses[1], STAT_MAX, 0},
            {"perks", &perk_schema, heroes->perks, heroes->perk_count, 4},
            {"supplies", &supply_schema, heroes->supplies, heroes->supply_count, 3},
            {"ready-party", &ready_hero_schema, heroes->ready, heroes->ready_count, 0},
            {"encounters", &encounter_schema, stock->encounters, WILD_ENCOUNTERS, 0},
        },
    };
    char maps[PATH_SIZE];
    text_format(maps, sizeof maps, "%s/maps", folder);
    assert_true(platform_make_folder(maps, NULL));
    for (const WildTable *table = wild.tables; table->name != NULL; table++) {
        write_table(&wild, table, folder);
    }
    write_hero_rules(&wild, folder);
    write_flags(folder);
    write_map(&wild, folder);
    write_triggers(&wild, folder);
    wild_story_write(folder, seed);
}
