#include "content/mod_changes.h"

#include "content/map_marks.h"
#include "content/mod_folder.h"
#include "content/table.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A longer value is not spelled out. */
    VALUE_LENGTH_MAX = 12
};

typedef struct {
    const Schema *schema;
    const char *name;
    const char *icon;
} TableKind;

typedef struct {
    const void *rows;
    int count;
} RowRange;

typedef struct {
    char detail[CELL_TEXT_SIZE];
    char columns[CELL_TEXT_SIZE];
} Difference;

/* `difference` is NULL for what is new. Returns the entry, or NULL if memory ran out. */
static ModChange *add(ModChanges *changes, ModChange change, const char *id, const char *name,
                      const Difference *difference)
{
    /* The room doubles each time that the count reaches a power of two. */
    const size_t count = (size_t)changes->count;
    ModChange *list = (count & (count - 1)) != 0
                          ? changes->list
                          : realloc(changes->list, (2 * count + 1) * sizeof *list);
    if (list == NULL) {
        return NULL;
    }
    text_printable(change.id, sizeof change.id, id);
    text_printable(change.name, sizeof change.name, name);
    change.is_new = difference == NULL;
    if (difference != NULL) {
        text_printable(change.detail, sizeof change.detail, difference->detail);
        change.columns = strdup(difference->columns);
    }
    changes->list = list;
    list[changes->count] = change;
    return &list[changes->count++];
}

static bool is_brief(const char *value)
{
    return value[0] != '\0' && strlen(value) <= VALUE_LENGTH_MAX;
}

static void note(Difference *difference, const char *heading, const char *before, const char *after)
{
    text_join(difference->columns, sizeof difference->columns, ",", heading);
    text_join(difference->detail, sizeof difference->detail, ", ", heading);
    if (is_brief(before) && is_brief(after)) {
        text_append(difference->detail, sizeof difference->detail, " %s to %s", before, after);
    }
}

static void compare_cell(Difference *difference, const Column *column, const char *heading,
                         const char *old, const char *row)
{
    if (memcmp(old + column->offset, row + column->offset, column->size) == 0) {
        return;
    }
    char before[TABLE_CELL_MAX + 1];
    char after[TABLE_CELL_MAX + 1];
    column_format(column, old, before, sizeof before);
    column_format(column, row, after, sizeof after);
    if (strcmp(before, after) != 0) {
        note(difference, heading, before, after);
    }
}

static bool grids_differ(const Map *old, const Map *map)
{
    bool differ = old->width != map->width || old->height != map->height;
    for (int i = 0; i < map->width * map->height && !differ; i++) {
        differ = strcmp(old->terrains[old->tiles[i]].id, map->terrains[map->tiles[i]].id) != 0;
    }
    return differ;
}

/* `old` is NULL if the row is new. */
static void compare_row(ModChanges *changes, TableKind kind, const void *old, const void *row)
{
    const Schema *schema = kind.schema;
    Difference difference;
    difference.detail[0] = difference.columns[0] = '\0';
    for (int i = 0; i < schema->column_count && old != NULL; i++) {
        compare_cell(&difference, &schema->columns[i], schema->columns[i].name, old, row);
    }
    if (old != NULL && schema == &map_schema && grids_differ(old, row)) {
        note(&difference, "grid", "", "");
    }
    if (old != NULL && difference.columns[0] == '\0') {
        return;
    }
    const Column *name = schema_column(schema, "name");
    ModChange *change = add(
        changes, (ModChange){.table = kind.name, .noun = schema->noun, .icon = kind.icon}, row,
        (const char *)row + (name != NULL ? name->offset : 0), old != NULL ? &difference : NULL);
    if (change != NULL && schema == &monster_schema) {
        change->figure = monster_figure(row);
    }
}

static TableKind kind_of_item(const Item *item)
{
    if (item->kind <= ITEM_AMMUNITION) {
        return (TableKind){&weapon_schema, "weapons", "attack"};
    }
    return item->kind <= ITEM_SHIELD ? (TableKind){&armour_schema, "armour", "armour"}
                                     : (TableKind){&magic_item_schema, "items", "item"};
}

static void compare(ModChanges *changes, TableKind kind, RowRange old, RowRange now)
{
    const Schema *schema = kind.schema;
    Lookup names = row_names_of(schema, old.rows, old.count);
    for (int i = 0; i < now.count; i++) {
        const void *row = (const char *)now.rows + (size_t)i * schema->row_size;
        const int index = row_names_index(&names, schema, old.rows, old.count, row);
        compare_row(
            changes, schema == &magic_item_schema ? kind_of_item(row) : kind,
            index != NONE ? (const char *)old.rows + (size_t)index * schema->row_size : NULL, row);
    }
    lookup_free(&names);
}

/* Each row of that table is a member of one struct. */
static void compare_hero_rules(ModChanges *changes, const HeroRules *old, const HeroRules *rules)
{
    for (int i = 0; i < hero_rules_schema.column_count; i++) {
        const Column *column = &hero_rules_schema.columns[i];
        Difference difference = {0};
        compare_cell(&difference, column, "value", (const char *)old, (const char *)rules);
        if (difference.columns[0] != '\0') {
            add(changes, (ModChange){.table = "hero-rules", .noun = "hero rule", .icon = "crown"},
                column->name, column->name, &difference);
        }
    }
}

static void compare_tables(ModChanges *changes, const Catalogue *without, const Catalogue *with)
{
#define SPANS(rows, count)                                                                         \
    {without->rows, without->count},                                                               \
    {                                                                                              \
        with->rows, with->count                                                                    \
    }
#define ARRAYS(rows, count)                                                                        \
    {without->rows, count},                                                                        \
    {                                                                                              \
        with->rows, count                                                                          \
    }
    const struct {
        TableKind kind;
        RowRange old;
        RowRange now;
    } tables[] = {
        {{&monster_schema, "monsters", "skull"}, SPANS(monsters, monster_count)},
        {{&hero_class_schema, "classes", "shield"}, SPANS(heroes.classes, heroes.class_count)},
        {{&magic_item_schema, "items", "item"}, SPANS(items, item_count)},
        {{&spell_schema, "spells", "cast"}, SPANS(book.spells, book.spell_count)},
        {{&affect_schema, "affects", "ward"}, SPANS(book.affects, book.affect_count)},
        {{&declared_flag_schema, "flags", "skull"}, SPANS(flags, flag_count)},
        {{&map_schema, "maps", "map"}, SPANS(maps, map_count)},
        {{&encounter_schema, "encounters", "flame"}, SPANS(encounters, encounter_count)},
        {{&trigger_schema, "triggers", "horn"}, SPANS(triggers, trigger_count)},
        {{&chapter_schema, "chapters", "flame"}, SPANS(chapters, chapter_count)},
        {{&campaign_row_schema, "campaigns", "map"}, SPANS(campaigns, campaign_count)},
        {{&scene_row_schema, "scenes", "oratory"}, SPANS(scenes, scene_count)},
        {{&choice_row_schema, "choices", "oratory"}, SPANS(choices, choice_count)},
        {{&lineup_schema, "lineups", "attack"}, SPANS(lineups, lineup_count)},
        {{&terrain_schema, "terrain", "map"}, SPANS(terrains, terrain_count)},
        {{&trap_kind_schema, "traps", "warning"}, SPANS(trap_kinds, trap_kind_count)},
        {{&stat_bonus_schema, "monster-stats", "skull"}, SPANS(stat_bonuses, stat_bonus_count)},
        {{&calling_schema, "callings", "shield"}, SPANS(heroes.callings, heroes.calling_count)},
        {{&perk_schema, "perks", "star"}, SPANS(heroes.perks, heroes.perk_count)},
        {{&supply_schema, "supplies", "item"}, SPANS(heroes.supplies, heroes.supply_count)},
        {{&hero_name_schema, "names", "shield"}, SPANS(heroes.names, heroes.name_count)},
        {{&ready_hero_schema, "ready-party", "shield"}, SPANS(heroes.ready, heroes.ready_count)},
        {{&skill_schema, "skills", "star"}, ARRAYS(heroes.skills, SKILL_COUNT)},
        {{&hero_bonus_schema, "hero-stats", "star"}, ARRAYS(heroes.bonuses + 1, STAT_MAX)},
    };
#undef ARRAYS
#undef SPANS
    for (int i = 0; i < COUNT_OF(tables); i++) {
        compare(changes, tables[i].kind, tables[i].old, tables[i].now);
    }
}

ModChanges mod_changes_find(const Catalogue *without, const Catalogue *with)
{
    ModChanges changes = {0};
    compare_tables(&changes, without, with);
    compare_hero_rules(&changes, &without->heroes.rules, &with->heroes.rules);
    for (int i = without->heroes.level_table_count; i < with->heroes.level_table_count; i++) {
        add(&changes, (ModChange){.table = "levels", .noun = "experience table", .icon = "crown"},
            with->heroes.level_tables[i].id, MOD_LEVELS_FILE, NULL);
    }
    const Difference redrawn = {"it replaces another", "picture"};
    for (int i = without->mods.picture_count; i < with->mods.picture_count; i++) {
        const ModPicture *picture = &with->mods.pictures[i];
        add(&changes, (ModChange){.table = "art", .noun = "picture", .icon = "mirror"},
            picture->name, file_name(picture->path),
            catalogue_has_picture(without, picture->name) ? &redrawn : NULL);
    }
    return changes;
}

void mod_changes_free(ModChanges *changes)
{
    for (int i = 0; i < changes->count; i++) {
        free(changes->list[i].columns);
    }
    free(changes->list);
    *changes = (ModChanges){0};
}
