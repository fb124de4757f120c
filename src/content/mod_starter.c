#include "content/mod_starter.h"

#include "base/csv.h"
#include "content/catalogue.h"
#include "content/mod_folder.h"

#include <string.h>

enum {
    SAMPLE_CELLS_MAX = 9,
    TABLE_TEXT_SIZE = 4096,
};

typedef struct {
    const char *name;
    const Schema *schema;
    const char *sample[SAMPLE_CELLS_MAX][2]; /* a column and its cell */
} StarterTable;

/* clang-format off */
static const StarterTable TABLES[] = {
    {"monsters", &monster_schema,
     {{"id", "cave-ogre"}, {"like", "ogre"}, {"name", "Cave Ogre"}, {"hp", "40"}, {"ac", "3"},
      {"thac0", "14"}, {"damage", "2d6+1"}}},
    {"classes", &hero_class_schema,
     {{"id", "duellist"}, {"like", "warrior"}, {"name", "Duellist"}, {"str", "0"}, {"dex", "3"},
      {"text", "Quick, and proud of it."}}},
    {"weapons", &weapon_schema,
     {{"id", "falchion"}, {"like", "long-sword"}, {"name", "Falchion"}, {"small", "1d6+1"},
      {"large", "2d4"}}},
    {"armour", &armour_schema,
     {{"id", "brigandine"}, {"like", "chain-mail"}, {"name", "Brigandine"}, {"ac", "6"},
      {"weight", "250"}}},
    {"items", &magic_item_schema,
     {{"id", "wand-of-sleep"}, {"name", "Wand of Sleep"}, {"kind", "wand"}, {"art", "wand"},
      {"spell", "sleep"}, {"charges", "5"}}},
    {"spells", &spell_schema,
     {{"id", "snowball"}, {"like", "fireball"}, {"name", "Snowball"}, {"icon", "cold"},
      {"tags", "cold"}, {"effects", "damage Ld4"}, {"text", "Cold damage: {1}."}}},
    {"affects", &affect_schema,
     {{"id", "thick-hide"}, {"name", "Thick hide"}, {"icon", "armour"},
      {"effects", "halve to=missile"}, {"text", "Takes half damage from missiles."}}},
    {"encounters", &encounter_schema,
     {{"id", "ogres-at-the-ford"}, {"name", "Ogres at the Ford"}, {"chapter", "the-salt-road"},
      {"order", "15"}, {"level", "6"}, {"optional", "yes"}, {"place", "380, 920"},
      {"map", "millers-ford"}, {"foes", "4 ogre, troll"}}},
};
/* clang-format on */

static const char README[] =
    "A new mod. This paragraph describes it in Settings.\n"
    "\n"
    "Open a table in a spreadsheet, add rows, and save it as \"CSV UTF-8\". A row with one of the\n"
    "game's ids changes only the columns that it fills. A new id with `like` starts as a copy of\n"
    "that row. A row whose id begins with # is ignored: take the # off a sample to try it. So is\n"
    "a column whose heading begins with #, which can hold your notes.\n"
    "\n"
    "Maps go in maps/, as ID.txt. A monster's picture goes in art/, as ID.svg or ID.png.\n"
    "`azurefire check FOLDER` reports every fault. docs/makers/modding.md tells the rest.\n";

static const char *sample_cell(const StarterTable *table, const char *column)
{
    for (int i = 0; i < SAMPLE_CELLS_MAX && table->sample[i][0] != NULL; i++) {
        if (strcmp(table->sample[i][0], column) == 0) {
            return table->sample[i][1];
        }
    }
    return "";
}

static void add_column(const StarterTable *table, const char *column, char *header, char *sample)
{
    const char *cell = sample_cell(table, column);
    text_append(header, TABLE_TEXT_SIZE, ",%s", column);
    text_append(sample, TABLE_TEXT_SIZE, ",%s", strchr(cell, ',') == NULL ? cell : "");
    if (strchr(cell, ',') != NULL) {
        csv_append_text(sample, TABLE_TEXT_SIZE, cell);
    }
}

/* `key` comes last, as few rows want one. */
static bool write_table(const StarterTable *table, const char *folder, Error *error)
{
    char text[TABLE_TEXT_SIZE] = CSV_UTF8_MARK "id";
    char sample[TABLE_TEXT_SIZE];
    text_format(sample, sizeof sample, "#%s", sample_cell(table, "id"));
    add_column(table, "like", text, sample);
    const Column *key = schema_column(table->schema, "key");
    for (int i = 1; i < table->schema->column_count; i++) {
        if (&table->schema->columns[i] != key) {
            add_column(table, table->schema->columns[i].name, text, sample);
        }
    }
    if (key != NULL) {
        add_column(table, key->name, text, sample);
    }
    text_append(text, sizeof text, "\n%s\n", sample);
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s.csv", folder, table->name);
    return file_replace(path, text, strlen(text), error);
}

static bool has_no_tables(const char *folder, Error *error)
{
    NameList files;
    bool has_none = platform_list(folder, "", &files, error);
    for (int i = 0; i < files.count && has_none; i++) {
        for (int table = 0; table < COUNT_OF(TABLES) && has_none; table++) {
            has_none = !rows_file_is(files.names[i], TABLES[table].name) ||
                       error_set(error, "%s/%s is there already; nothing was written", folder,
                                 files.names[i]);
        }
    }
    name_list_free(&files);
    return has_none;
}

static bool make_part(const char *folder, const char *part, Error *error)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", folder, part);
    return platform_make_folder(path, error);
}

bool mod_starter_write(const char *folder, Error *error)
{
    if (folder[0] == '\0') {
        return error_set(error, "the mod's folder needs a name");
    }
    bool is_written = platform_make_folder(folder, error) && has_no_tables(folder, error) &&
                      make_part(folder, "maps", error) && make_part(folder, "art", error);
    for (int i = 0; i < COUNT_OF(TABLES) && is_written; i++) {
        is_written = write_table(&TABLES[i], folder, error);
    }
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/" MOD_README, folder);
    return is_written &&
           (platform_exists(path) || file_replace(path, README, strlen(README), error));
}
