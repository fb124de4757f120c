#include "content/hero_load.h"

#include "base/file.h"
#include "content/flags_link.h"
#include "content/link.h"
#include "content/mod_folder.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Catalogue *catalogue;
    HeroTables *tables;
    Folders folders;
    Faults *faults;
    Lookup calling_names;
} Loader;

/* A line of hero-rules.tsv. Its value is read as the HeroRules member that its id names. */
typedef struct {
    char id[ID_SIZE];
    char value[DESCRIPTION_SIZE];
    char meaning[DESCRIPTION_SIZE];
} RuleLine;

static const Column rule_line_columns[] = {
    {COLUMN("id", RuleLine, id, column_id)},
    {COLUMN("value", RuleLine, value, column_cell), .is_required = true},
    {COLUMN("meaning", RuleLine, meaning, column_text)},
};
static const Schema rule_line_schema = {SCHEMA("hero rule", RuleLine, rule_line_columns)};

static Targets callings(const Loader *loader)
{
    return (Targets){&calling_schema, loader->tables->callings, loader->tables->calling_count,
                     &loader->calling_names};
}

/* A table with no rows has been reported already, so names in it are not reported again. */
static void link_required(const Loader *loader, Targets targets, Reference *reference, Place place)
{
    Error error;
    error_set(&error, "there is no %s called \"%s\"", targets.schema->noun, reference->id);
    reference->index =
        (int16_t)row_names_find(targets.names, targets.schema, targets.rows, targets.count,
                                reference->id, faults_suggestion(loader->faults, &error));
    if (reference->index == NONE && targets.count > 0 && !link_is_told(reference, loader->faults)) {
        faults_error(loader->faults, place, "%s", error.message);
    }
}

static void link_optional(const Loader *loader, Targets targets, Reference *reference, Place place)
{
    reference->index = NONE;
    if (reference->id[0] != '\0') {
        link_required(loader, targets, reference, place);
    }
}

static void link_stock(const Loader *loader, Targets targets, Stock *stock, Place place)
{
    stock_settle(stock, targets, place, loader->faults);
    for (int i = 0; i < stock->count; i++) {
        link_required(loader, targets, &stock->entries[i].row, place);
    }
}

static Rows load(const Loader *loader, const Schema *schema, const char *name, int least)
{
    const Rows rows = rows_load_needed(schema, name, least, loader->folders, loader->faults);
    flags_link(loader->catalogue, schema, &rows, loader->faults);
    return rows;
}

static void discard(Rows *rows)
{
    rows_free_origins(rows);
    free(rows->data);
}

static void load_rules(const Loader *loader)
{
    Rows rows = load(loader, &rule_line_schema, "hero-rules", hero_rules_schema.column_count);
    const RuleLine *lines = rows.data;
    for (int i = 0; i < rows.count; i++) {
        const Column *column = schema_column(&hero_rules_schema, lines[i].id);
        Error error;
        if (column == NULL) {
            faults_error(loader->faults, rows_place(&rows, i, "id"),
                         "there is no hero rule called \"%s\"", lines[i].id);
        } else if (!column_parse(column, lines[i].value, &loader->tables->rules, &error)) {
            faults_error(loader->faults, rows_place(&rows, i, "value"), "%s", error.message);
        }
    }
    discard(&rows);
}

static void load_bonuses(const Loader *loader)
{
    Rows rows = load(loader, &hero_bonus_schema, "hero-stats", STAT_MAX);
    const HeroBonus *bonuses = rows.data;
    for (int i = 0; i < rows.count; i++) {
        int64_t value = 0;
        if (text_to_int(bonuses[i].id, &value) && value >= STAT_MIN && value <= STAT_MAX) {
            loader->tables->bonuses[value] = bonuses[i];
        } else {
            faults_error(loader->faults, rows_place(&rows, i, "id"),
                         "a stat's value is from %d to %d", STAT_MIN, STAT_MAX);
        }
    }
    discard(&rows);
}

static void load_callings(Loader *loader)
{
    Rows rows = load(loader, &calling_schema, "callings", 1);
    Calling *all = loader->tables->callings = rows.data;
    loader->tables->calling_count = rows.count;
    loader->calling_names = row_names_of(&calling_schema, all, rows.count);
    for (int i = 0; i < rows.count; i++) {
        link_stock(loader, affect_targets(loader->catalogue), &all[i].affects,
                   rows_place(&rows, i, "affects"));
    }
    rows_free_origins(&rows);
}

static void load_skills(const Loader *loader)
{
    Rows rows = load(loader, &skill_schema, "skills", SKILL_COUNT);
    for (int i = 0; i < rows.count; i++) {
        SkillRow row = ((const SkillRow *)rows.data)[i];
        const int skill = vocabulary_find(&skill_words, row.id);
        link_optional(loader, callings(loader), &row.calling, rows_place(&rows, i, "calling"));
        link_optional(loader, affect_targets(loader->catalogue), &row.affect,
                      rows_place(&rows, i, "affect"));
        if (skill == NONE) {
            faults_error(loader->faults, rows_place(&rows, i, "id"),
                         "there is no skill called \"%s\", and a table cannot add one", row.id);
        } else {
            loader->tables->skills[skill] = row;
        }
    }
    origins_take(&loader->catalogue->origins, &skill_schema, &rows);
    free(rows.data);
}

static void load_classes(const Loader *loader)
{
    Rows rows = load(loader, &hero_class_schema, "classes", 1);
    loader->tables->classes = rows.data;
    loader->tables->class_count = rows.count;
    for (int i = 0; i < rows.count; i++) {
        HeroClass *row = &loader->tables->classes[i];
        link_required(loader, callings(loader), &row->calling, rows_place(&rows, i, "calling"));
        link_stock(loader, affect_targets(loader->catalogue), &row->affects,
                   rows_place(&rows, i, "affects"));
        link_stock(loader, item_targets(loader->catalogue), &row->kit, rows_place(&rows, i, "kit"));
        link_stock(loader, spell_targets(loader->catalogue), &row->spells,
                   rows_place(&rows, i, "spells"));
        link_stock(loader, spell_targets(loader->catalogue), &row->inborn_spells,
                   rows_place(&rows, i, "inborn_spells"));
    }
    flags_check_classes(loader->tables, &rows, loader->faults);
    origins_take(&loader->catalogue->origins, &hero_class_schema, &rows);
}

static Targets classes(const Loader *loader)
{
    static const Lookup no_names;
    return (Targets){&hero_class_schema, loader->tables->classes, loader->tables->class_count,
                     &no_names};
}

/* Each perk is walked through once, and marked with the one from which the walk began. */
static void refuse_perk_rings(const Loader *loader, const Rows *rows)
{
    const HeroTables *tables = loader->tables;
    int *walks = calloc((size_t)rows->count + 1, sizeof *walks);
    if (walks == NULL) {
        faults_error(loader->faults, (Place){0}, "out of memory");
        return;
    }
    for (int first = rows->count - 1; first >= 0; first--) {
        int perk = first;
        for (; perk != NONE && walks[perk] == 0; perk = tables->perks[perk].after.index) {
            walks[perk] = first + 1;
        }
        if (perk != NONE && walks[perk] == first + 1) {
            faults_error(loader->faults, rows_place(rows, perk, "after"),
                         "%s comes after itself, by way of %s, so nobody could take it",
                         tables->perks[perk].id, tables->perks[perk].after.id);
        }
    }
    free(walks);
}

/* One with no icon has that of its move or its affect. */
static void give_perk_icon(const Rulebook *book, Perk *perk)
{
    const char *icon = "";
    if (perk->spell.index != NONE) {
        icon = book->spells[perk->spell.index].icon;
    } else if (perk->affect.index != NONE) {
        icon = book->affects[perk->affect.index].icon;
    }
    if (perk->icon[0] == '\0') {
        text_copy(perk->icon, sizeof perk->icon, icon[0] != '\0' ? icon : "star");
    }
}

static void load_perks(const Loader *loader)
{
    Catalogue *catalogue = loader->catalogue;
    HeroTables *tables = loader->tables;
    Rows rows = load(loader, &perk_schema, "perks", 0);
    tables->perks = rows.data;
    tables->perk_count = rows.count;
    tables->perk_names = row_names_of(&perk_schema, rows.data, rows.count);
    const Targets perks = {&perk_schema, rows.data, rows.count, &tables->perk_names};
    for (int i = 0; i < rows.count; i++) {
        Perk *row = &tables->perks[i];
        link_stock(loader, callings(loader), &row->callings, rows_place(&rows, i, "callings"));
        link_stock(loader, classes(loader), &row->classes, rows_place(&rows, i, "classes"));
        link_optional(loader, perks, &row->after, rows_place(&rows, i, "after"));
        link_optional(loader, affect_targets(catalogue), &row->affect,
                      rows_place(&rows, i, "affect"));
        link_optional(loader, spell_targets(catalogue), &row->spell, rows_place(&rows, i, "spell"));
        give_perk_icon(&catalogue->book, row);
    }
    refuse_perk_rings(loader, &rows);
    origins_take(&catalogue->origins, &perk_schema, &rows);
}

static void load_supplies(const Loader *loader)
{
    Rows rows = load(loader, &supply_schema, "supplies", 0);
    Supply *all = loader->tables->supplies = rows.data;
    loader->tables->supply_count = rows.count;
    for (int i = 0; i < rows.count; i++) {
        link_required(loader, item_targets(loader->catalogue), &all[i].item,
                      rows_place(&rows, i, "item"));
    }
    origins_take(&loader->catalogue->origins, &supply_schema, &rows);
}

static void load_names(const Loader *loader)
{
    Rows rows = load(loader, &hero_name_schema, "names", 1);
    loader->tables->names = rows.data;
    loader->tables->name_count = rows.count;
    rows_free_origins(&rows);
}

static void load_ready_party(const Loader *loader)
{
    HeroTables *tables = loader->tables;
    Rows rows = load(loader, &ready_hero_schema, "ready-party", 1);
    tables->ready = rows.data;
    tables->ready_count = rows.count;
    for (int i = 0; i < rows.count; i++) {
        link_required(loader, classes(loader), &tables->ready[i].hero_class,
                      rows_place(&rows, i, "class"));
    }
    if (rows.count > PARTY_MAX) {
        faults_error(loader->faults, rows_place(&rows, PARTY_MAX, "id"),
                     "a party has at most %d heroes", PARTY_MAX);
    }
    rows_free_origins(&rows);
}

/* Like any other table of a mod, an experience table need only have the rows that it changes. */
static void complete_levels(const Loader *loader, LevelTable *table, const char *path)
{
    const HeroTables *tables = loader->tables;
    for (int i = 0; i < tables->calling_count; i++) {
        const char *calling = tables->callings[i].id;
        if (levels_row(table, calling) != NULL) {
            continue;
        }
        const LevelRow *row = levels_row(&tables->level_tables[0], calling);
        if (row == NULL) {
            faults_warn(loader->faults, (Place){.path = path},
                        "there is no row for the calling \"%s\"", calling);
        } else if (!levels_add_row(table, row)) {
            faults_error(loader->faults, (Place){.path = path}, "out of memory");
        }
    }
}

static bool add_levels(const Loader *loader, const char *folder, const char *file, const char *name)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", folder, file);
    LevelTable *table = &loader->tables->level_tables[loader->tables->level_table_count];
    if (!levels_read(path, table, loader->faults)) {
        return false;
    }
    loader->tables->level_table_count++;
    text_copy(table->name, sizeof table->name, name);
    text_to_id(table->id, sizeof table->id, name);
    complete_levels(loader, table, path);
    return true;
}

/* A mod's table is called after its folder, so that a saved party can say which one it needs. */
static void add_mod_levels(const Loader *loader, const char *folder)
{
    char mod[NAME_SIZE];
    mod_name(folder, mod);
    char name[NAME_SIZE];
    text_format(name, sizeof name, "Mod %s", mod);
    NameList files;
    platform_list(folder, ".2da", &files, NULL);
    for (int i = 0; i < files.count; i++) {
        if (text_same(files.names[i], MOD_LEVELS_FILE) &&
            add_levels(loader, folder, files.names[i], name)) {
            loader->tables->default_level_table = loader->tables->level_table_count - 1;
            break;
        }
    }
    name_list_free(&files);
}

static void load_level_tables(const Loader *loader)
{
    const Folders folders = loader->folders;
    loader->tables->level_tables = calloc((size_t)folders.count + 1, sizeof(LevelTable));
    if (loader->tables->level_tables == NULL) {
        faults_error(loader->faults, (Place){0}, "out of memory");
        return;
    }
    add_levels(loader, folders.paths[0], MOD_LEVELS_FILE, "Icewind Dale");
    add_levels(loader, folders.paths[0], "crossfire.2da", "Crossfire");
    for (int i = 1; i < folders.count; i++) {
        add_mod_levels(loader, folders.paths[i]);
    }
}

void hero_tables_load(Catalogue *catalogue, Folders folders, Faults *faults)
{
    Loader loader = {catalogue, &catalogue->heroes, folders, faults, {0}};
    load_rules(&loader);
    load_bonuses(&loader);
    load_callings(&loader);
    load_skills(&loader);
    load_classes(&loader);
    load_perks(&loader);
    load_supplies(&loader);
    load_names(&loader);
    load_ready_party(&loader);
    load_level_tables(&loader);
    lookup_free(&loader.calling_names);
}

void hero_tables_free(HeroTables *tables)
{
    for (int i = 0; i < tables->level_table_count; i++) {
        levels_free(&tables->level_tables[i]);
    }
    free(tables->level_tables);
    free(tables->classes);
    free(tables->callings);
    lookup_free(&tables->perk_names);
    free(tables->perks);
    free(tables->supplies);
    free(tables->names);
    free(tables->ready);
}
