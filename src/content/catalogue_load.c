/* Fills a catalogue from the folders, links its rows, and frees it. */
#include "content/catalogue.h"

#include "content/campaign_load.h"
#include "content/flags_link.h"
#include "content/hero_load.h"
#include "content/link.h"
#include "content/map_marks.h"
#include "content/mod_files.h"
#include "content/mod_folder.h"
#include "content/table_text.h"
#include "content/terrain_load.h"

#include <stdlib.h>
#include <string.h>

/* The tables whose rows name other rows, kept until those names have been checked. */
typedef struct {
    Rows affects;
    Rows spells;
    Rows items;
    Rows monsters;
    Rows traps;
    Rows lineups;
} Loaded;

/* A mod's map replaces one with the same id. */
static void load_map(Catalogue *catalogue, const char *path, Faults *faults)
{
    Map *maps = catalogue->maps;
    Map *map = &maps[catalogue->map_count];
    Error error;
    char *text = table_text_read(path, faults);
    if (text != NULL &&
        map_parse(text, path, catalogue->terrains, catalogue->terrain_count, map, faults)) {
        if (!map_link_traps(map, catalogue->trap_kinds, catalogue->trap_kind_count, &error)) {
            faults_error(faults, (Place){.path = path}, "%s", error.message);
        }
        const int old = row_names_index(&catalogue->map_names, &map_schema, maps,
                                        catalogue->map_count, map->id);
        const Place rival = catalogue_place(catalogue, &map_schema, map->id, NULL);
        if (place_is_in(rival, path, (size_t)(file_name(path) - path) - 1)) {
            faults_warn(faults, rival, "it is not used, as %s gives the same id", file_name(path));
        }
        origins_add_file(&catalogue->origins, &map_schema, map->id, path);
        if (old == NONE) {
            catalogue->map_count++;
        } else {
            maps[old] = *map;
        }
        row_names_enter(&catalogue->map_names, &map_schema, maps,
                        old == NONE ? catalogue->map_count - 1 : old);
    }
    free(text);
}

static bool make_room_for_maps(Catalogue *catalogue, int more)
{
    Map *maps = realloc(catalogue->maps, (size_t)(catalogue->map_count + more + 1) * sizeof *maps);
    catalogue->maps = maps != NULL ? maps : catalogue->maps;
    return maps != NULL && row_names_reserve(&catalogue->map_names, more);
}

static void load_maps(Catalogue *catalogue, const char *data_folder, Faults *faults)
{
    char path[PATH_SIZE];
    mod_folder_part(data_folder, "maps", path);
    const size_t length = strlen(path);
    NameList files;
    Error error;
    if (!platform_list(path, ".txt", &files, &error)) {
        faults_error(faults, (Place){0}, "%s", error.message);
    } else if (files.count == 0 && catalogue->map_count == 0) {
        faults_error(faults, (Place){.path = path}, "the maps are missing");
    } else if (files.count > TABLE_ROWS_MAX || catalogue->map_count + files.count > ALL_ROWS_MAX) {
        faults_error(faults, (Place){.path = path},
                     "there may be at most %d maps in a mod, and %d in all", TABLE_ROWS_MAX,
                     ALL_ROWS_MAX);
        name_list_free(&files);
    } else if (!make_room_for_maps(catalogue, files.count)) {
        faults_error(faults, (Place){.path = path}, "out of memory");
        name_list_free(&files);
    }
    for (int i = 0; i < files.count; i++) {
        text_format(path + length, sizeof path - length, "/%s", files.names[i]);
        load_map(catalogue, path, faults);
    }
    name_list_free(&files);
}

static Lookup take_names(Rows *rows)
{
    const Lookup names = rows->names;
    rows->names = (Lookup){0};
    return names;
}

/* Moves those that are a campaign's own to the end, and returns how many others there are. */
static int set_own_monsters_apart(Rows *rows)
{
    Monster *monsters = rows->data;
    int listed = 0;
    bool has_moved = false;
    for (int i = 0; i < rows->count; i++) {
        if (monsters[i].campaign.id[0] != '\0') {
            continue;
        }
        if (i > listed) {
            const Monster monster = monsters[i];
            const Origin origin = rows->origins[i];
            const size_t own = (size_t)(i - listed);
            memmove(&monsters[listed + 1], &monsters[listed], own * sizeof monster);
            memmove(&rows->origins[listed + 1], &rows->origins[listed], own * sizeof origin);
            monsters[listed] = monster;
            rows->origins[listed] = origin;
            has_moved = true;
        }
        listed++;
    }
    if (has_moved) {
        lookup_free(&rows->names);
        rows->names = row_names_of(&monster_schema, monsters, rows->count);
    }
    return listed;
}

static void load_all_maps(Catalogue *catalogue, Folders folders, Faults *faults)
{
    load_maps(catalogue, folders.paths[0], faults);
    NameList names = {0};
    char path[PATH_SIZE];
    for (int next = 0; rows_next_campaign_folder(folders.paths[0], &names, &next, path);) {
        load_maps(catalogue, path, faults);
    }
    name_list_free(&names);
    for (int i = 1; i < folders.count; i++) {
        load_maps(catalogue, folders.paths[i], faults);
    }
}

static void load_tables(Catalogue *catalogue, Folders folders, Loaded *loaded, Faults *faults)
{
    flags_load(catalogue, folders, faults);
    rows_load(&affect_schema, "affects", folders, &loaded->affects, faults);
    rows_load(&spell_schema, "spells", folders, &loaded->spells, faults);
    flags_link(catalogue, &affect_schema, &loaded->affects, faults);
    flags_link(catalogue, &spell_schema, &loaded->spells, faults);
    catalogue->book = (Rulebook){loaded->spells.data,         loaded->affects.data,
                                 loaded->spells.count,        loaded->affects.count,
                                 take_names(&loaded->spells), take_names(&loaded->affects)};

    rows_load(&weapon_schema, "weapons", folders, &loaded->items, faults);
    rows_load(&armour_schema, "armour", folders, &loaded->items, faults);
    rows_load(&magic_item_schema, "items", folders, &loaded->items, faults);
    catalogue->items = loaded->items.data;
    catalogue->item_count = loaded->items.count;
    catalogue->item_names = take_names(&loaded->items);

    loaded->monsters = rows_load_needed(&monster_schema, "monsters", 1, folders, faults);
    catalogue->listed_monster_count = set_own_monsters_apart(&loaded->monsters);
    flags_link(catalogue, &monster_schema, &loaded->monsters, faults);
    catalogue->monsters = loaded->monsters.data;
    catalogue->monster_count = loaded->monsters.count;
    catalogue->monster_names = take_names(&loaded->monsters);

    rows_load(&trap_kind_schema, "traps", folders, &loaded->traps, faults);
    catalogue->trap_kinds = loaded->traps.data;
    catalogue->trap_kind_count = loaded->traps.count;

    rows_load(&lineup_schema, "lineups", folders, &loaded->lineups, faults);
    catalogue->lineups = loaded->lineups.data;
    catalogue->lineup_count = loaded->lineups.count;

    Rows rows = {0};
    rows_load(&stat_bonus_schema, "monster-stats", folders, &rows, faults);
    origins_take(&catalogue->origins, &stat_bonus_schema, &rows);
    catalogue->stat_bonuses = rows.data;
    catalogue->stat_bonus_count = rows.count;

    if (terrain_load(catalogue, folders, faults)) {
        load_all_maps(catalogue, folders, faults);
    }
}

/* The rulebook knows no monsters, so the one that a `summon` names is linked here. */
static void link_summons(Catalogue *catalogue, Effects *effects, Place place, Faults *faults)
{
    for (int i = 0; i < effects->count && catalogue->monster_count > 0; i++) {
        Effect *effect = &effects->list[i];
        if (effect->kind != EFFECT_SUMMON || effect->monster[0] == '\0') {
            continue;
        }
        Reference monster = reference_to(effect->monster);
        link_one(catalogue, link_monster, &monster, place, faults);
        if (monster.index != NONE) {
            text_copy(effect->monster, ID_SIZE, catalogue->monsters[monster.index].id);
        }
        const Affect *bond = rulebook_affect(&catalogue->book, effect->affect.id, NULL);
        if (bond != NULL && !(bond->states & STATE_SUMMONED)) {
            faults_error(faults, place,
                         "effect %d: the affect \"%s\" needs the state summoned, to keep the "
                         "creatures on the field",
                         i + 1, bond->id);
        }
    }
}

static void link_tables(Catalogue *catalogue, const Loaded *loaded, Faults *faults)
{
    Error error;
    for (int i = 0; i < loaded->affects.count; i++) {
        error_set(&error, "it names a spell or an affect that there is not");
        if (!rulebook_link_affect_row(&catalogue->book, NULL, i,
                                      faults_suggestion(faults, &error))) {
            faults_error(faults, rows_place(&loaded->affects, i, "effects"), "%s", error.message);
        }
        link_summons(catalogue, &catalogue->book.affects[i].effects,
                     rows_place(&loaded->affects, i, "effects"), faults);
    }
    for (int i = 0; i < loaded->spells.count; i++) {
        error_set(&error, "it names a spell or an affect that there is not");
        if (!rulebook_link_spell_row(&catalogue->book, NULL, i,
                                     faults_suggestion(faults, &error))) {
            faults_error(faults, rows_place(&loaded->spells, i, NULL), "%s", error.message);
        }
        link_summons(catalogue, &catalogue->book.spells[i].effects,
                     rows_place(&loaded->spells, i, "effects"), faults);
        Reference weapon = reference_to(catalogue->book.spells[i].weapon);
        link_one(catalogue, link_weapon, &weapon, rows_place(&loaded->spells, i, "weapon"), faults);
    }
    for (int i = 0; i < loaded->items.count; i++) {
        Item *item = &catalogue->items[i];
        const Rows *rows = &loaded->items;
        link_one(catalogue, link_affect, &item->affect, rows_place(rows, i, "affect"), faults);
        link_one(catalogue, link_spell, &item->spell, rows_place(rows, i, "spell"), faults);
    }
    for (int i = 0; i < loaded->traps.count; i++) {
        link_one(catalogue, link_spell, &catalogue->trap_kinds[i].spell,
                 rows_place(&loaded->traps, i, "spell"), faults);
    }
    for (int i = 0; i < loaded->monsters.count; i++) {
        Monster *row = &catalogue->monsters[i];
        const Rows *rows = &loaded->monsters;
        link_one(catalogue, link_weapon, &row->weapon, rows_place(rows, i, "weapon"), faults);
        link_one(catalogue, link_item, &row->armour, rows_place(rows, i, "armour"), faults);
        link_items(catalogue, &row->gear, rows_place(rows, i, "gear"), faults);
        link_spells(catalogue, &row->spells, rows_place(rows, i, "spells"), faults);
        link_affects(catalogue, &row->affects, rows_place(rows, i, "affects"), faults);
    }
}

static void link_monsters_campaigns(Catalogue *catalogue, const Rows *rows, Faults *faults)
{
    for (int i = catalogue->listed_monster_count; i < rows->count; i++) {
        link_one(catalogue, link_campaign, &catalogue->monsters[i].campaign,
                 rows_place(rows, i, "campaign"), faults);
    }
}

static void link_lineups(Catalogue *catalogue, const Rows *rows, Faults *faults)
{
    for (int i = 0; i < rows->count; i++) {
        Lineup *row = &catalogue->lineups[i];
        link_one(catalogue, link_map, &row->map, rows_place(rows, i, "map"), faults);
        link_monsters(catalogue, &row->foes, rows_place(rows, i, "foes"), faults);
        link_one(catalogue, link_monster, &row->hireling, rows_place(rows, i, "hireling"), faults);
    }
}

/* A row that has a picture of its own does not borrow that of the row it is `like`. */
static void load_pictures(Catalogue *catalogue, Folders folders, const Rows *items, Faults *faults)
{
    Mods *mods = &catalogue->mods;
    for (int i = 1; i < folders.count; i++) {
        mods_add(mods, folders.paths[i], faults);
    }
    for (int i = 0; i < catalogue->monster_count; i++) {
        Monster *row = &catalogue->monsters[i];
        mods_prefer_picture(mods, "monsters", row->id, row->art);
    }
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        HeroClass *row = &catalogue->heroes.classes[i];
        mods_prefer_picture(mods, "doll/classes", row->id, row->art);
    }
    for (int i = 0; i < catalogue->item_count; i++) {
        Item *row = &catalogue->items[i];
        char icon[NAME_SIZE];
        text_format(icon, sizeof icon, "icons/%s", row->id);
        row->has_own_icon =
            (row->has_own_icon && items->origins[i].is_shipped) || mods_picture(mods, icon) != NULL;
        const char *worn = row->kind == ITEM_ARMOUR ? "doll/armour" : "icons";
        mods_prefer_picture(mods, item_is_weapon(row) ? "doll/weapons" : worn, row->id, row->art);
    }
}

static bool folders_exist(Folders folders, Faults *faults)
{
    bool exist = true;
    for (int i = 0; i < folders.count; i++) {
        if (!platform_is_folder(folders.paths[i])) {
            exist = faults_error(faults, (Place){.path = folders.paths[i]},
                                 "there is no such %s folder", i == 0 ? "data" : "mod");
        }
    }
    return exist;
}

Catalogue *catalogue_load(Folders folders, Faults *faults)
{
    const int errors_before = faults->error_count;
    if (!folders_exist(folders, faults)) {
        return NULL;
    }
    Catalogue *catalogue = calloc(1, sizeof *catalogue);
    if (catalogue == NULL) {
        faults_error(faults, (Place){0}, "out of memory");
        return NULL;
    }
    text_copy(catalogue->data_folder, sizeof catalogue->data_folder, folders.paths[0]);
    text_format(catalogue->art_folder, sizeof catalogue->art_folder, "%s/../assets/art",
                folders.paths[0]);
    for (int i = 1; i < folders.count; i++) {
        mod_files_check(folders.paths[i], folders.paths[0], faults);
    }
    Loaded loaded = {0};
    load_tables(catalogue, folders, &loaded, faults);
    hero_tables_load(catalogue, folders, faults);
    load_pictures(catalogue, folders, &loaded.items, faults);
    /* Without one of these tables, every name in the others would be a fault of its own. */
    if (loaded.affects.count > 0 && loaded.spells.count > 0 && loaded.items.count > 0) {
        link_tables(catalogue, &loaded, faults);
        campaigns_load(catalogue, folders, faults);
        link_monsters_campaigns(catalogue, &loaded.monsters, faults);
    } else if (faults->error_count == errors_before) {
        faults_error(faults, (Place){.path = folders.paths[0]},
                     "the affects, spells or weapons table has no rows");
    }
    if (catalogue->map_count > 0 && catalogue->monster_count > 0) {
        link_lineups(catalogue, &loaded.lineups, faults);
    }
    origins_take(&catalogue->origins, &lineup_schema, &loaded.lineups);
    origins_take(&catalogue->origins, &affect_schema, &loaded.affects);
    origins_take(&catalogue->origins, &spell_schema, &loaded.spells);
    origins_take(&catalogue->origins, &magic_item_schema, &loaded.items);
    origins_take(&catalogue->origins, &monster_schema, &loaded.monsters);
    rows_free_origins(&loaded.traps);
    if (faults->error_count > errors_before) {
        catalogue_free(catalogue);
        return NULL;
    }
    return catalogue;
}

Catalogue *catalogue_open(Folders mods, Faults *faults)
{
    const char **paths = calloc((size_t)mods.count + 1, sizeof *paths);
    if (paths == NULL) {
        faults_error(faults, (Place){0}, "out of memory");
        return NULL;
    }
    char data[PATH_SIZE];
    platform_root(data, sizeof data);
    text_append(data, sizeof data, "/data");
    paths[0] = data;
    for (int i = 0; i < mods.count; i++) {
        paths[i + 1] = mods.paths[i];
    }
    Catalogue *catalogue = catalogue_load((Folders){paths, mods.count + 1}, faults);
    free(paths);
    return catalogue;
}

void catalogue_free(Catalogue *catalogue)
{
    if (catalogue == NULL) {
        return;
    }
    rulebook_free(&catalogue->book);
    hero_tables_free(&catalogue->heroes);
    mods_free(&catalogue->mods);
    origins_free(&catalogue->origins);
    lookup_free(&catalogue->item_names);
    lookup_free(&catalogue->monster_names);
    lookup_free(&catalogue->map_names);
    lookup_free(&catalogue->campaign_names);
    lookup_free(&catalogue->chapter_names);
    lookup_free(&catalogue->scene_names);
    story_texts_free(&catalogue->texts);
    lookup_free(&catalogue->flag_names);
    free(catalogue->flags);
    free(catalogue->items);
    free(catalogue->monsters);
    free(catalogue->stat_bonuses);
    free(catalogue->terrains);
    free(catalogue->trap_kinds);
    free(catalogue->maps);
    free(catalogue->lineups);
    free(catalogue->campaigns);
    free(catalogue->stops);
    free(catalogue->scenes);
    free(catalogue->choices);
    free(catalogue->chapters);
    free(catalogue->encounters);
    free(catalogue->triggers);
    free(catalogue);
}
