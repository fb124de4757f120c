#include "content/mod_changes.h"

#include "content/mod_folder.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A longer value is not spelled out. */
    VALUE_LENGTH_MAX = 12
};

typedef struct {
    const void *rows;
    int count;
} Span;

static void add(ModChanges *changes, const ModChange *change, const char *name)
{
    ModChange *list = realloc(changes->list, ((size_t)changes->count + 1) * sizeof *list);
    if (list != NULL) {
        changes->list = list;
        list[changes->count] = *change;
        text_printable(list[changes->count++].name, NAME_SIZE, name);
    }
}

static bool is_brief(const char *value)
{
    return value[0] != '\0' && strlen(value) <= VALUE_LENGTH_MAX;
}

static void describe_difference(const Schema *schema, const void *old, const void *row,
                                ModChange *change)
{
    char detail[sizeof change->detail] = "";
    for (int i = 0; i < schema->field_count; i++) {
        char before[FIELD_TEXT_SIZE];
        char after[FIELD_TEXT_SIZE];
        field_format(&schema->fields[i], old, before, sizeof before);
        field_format(&schema->fields[i], row, after, sizeof after);
        if (strcmp(before, after) != 0) {
            text_join(detail, sizeof detail, ", ", schema->fields[i].name);
            if (is_brief(before) && is_brief(after)) {
                text_append(detail, sizeof detail, " %s to %s", before, after);
            }
        }
    }
    if (schema == &map_schema && memcmp(((const Map *)old)->tiles, ((const Map *)row)->tiles,
                                        sizeof((Map *)0)->tiles) != 0) {
        text_join(detail, sizeof detail, ", ", "grid");
    }
    text_printable(change->detail, sizeof change->detail, detail);
}

static void compare_row(ModChanges *changes, const Schema *schema, const char *icon, Span old,
                        const char *row)
{
    const int index = rows_index(schema, old.rows, old.count, row);
    ModChange change = {.noun = schema->noun, .icon = icon, .is_new = index == NONE};
    if (!change.is_new) {
        describe_difference(schema, (const char *)old.rows + (size_t)index * schema->row_size, row,
                            &change);
    }
    if (schema == &monster_schema) {
        change.figure = monster_figure((const Monster *)row);
    }
    if (change.is_new || change.detail[0] != '\0') {
        add(changes, &change, row + schema_field(schema, "name")->offset);
    }
}

static void compare(ModChanges *changes, const Schema *schema, const char *icon, Span old, Span now)
{
    for (int i = 0; i < now.count; i++) {
        compare_row(changes, schema, icon, old,
                    (const char *)now.rows + (size_t)i * schema->row_size);
    }
}

static void compare_items(ModChanges *changes, const Catalogue *without, const Catalogue *with)
{
    const Span old = {without->items, without->item_count};
    for (const Item *item = with->items; item < with->items + with->item_count; item++) {
        if (item->kind <= ITEM_AMMUNITION) {
            compare_row(changes, &weapon_schema, "attack", old, item->id);
        } else if (item->kind <= ITEM_SHIELD) {
            compare_row(changes, &armour_schema, "armour", old, item->id);
        } else {
            compare_row(changes, &magic_item_schema, "item", old, item->id);
        }
    }
}

ModChanges mod_changes_find(const Catalogue *without, const Catalogue *with)
{
#define SPANS(rows, count) (Span){without->rows, without->count}, (Span){with->rows, with->count}
    ModChanges changes = {0};
    compare(&changes, &monster_schema, "skull", SPANS(monsters, monster_count));
    compare(&changes, &hero_class_schema, "shield", SPANS(heroes.classes, heroes.class_count));
    compare_items(&changes, without, with);
    compare(&changes, &spell_schema, "cast", SPANS(book.spells, book.spell_count));
    compare(&changes, &affect_schema, "ward", SPANS(book.affects, book.affect_count));
    compare(&changes, &map_schema, "map", SPANS(maps, map_count));
    compare(&changes, &encounter_schema, "flame", SPANS(encounters, encounter_count));
#undef SPANS
    if (with->heroes.level_table_count > without->heroes.level_table_count) {
        add(&changes, &(ModChange){.noun = "experience table", .icon = "crown", .is_new = true},
            MOD_LEVELS_FILE);
    }
    for (int i = without->mods.picture_count; i < with->mods.picture_count; i++) {
        add(&changes, &(ModChange){.noun = "picture", .icon = "mirror", .is_new = true},
            file_name(with->mods.pictures[i].path));
    }
    return changes;
}

void mod_changes_free(ModChanges *changes)
{
    free(changes->list);
    *changes = (ModChanges){0};
}
