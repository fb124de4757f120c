#include "fuzz/excerpt.h"

#include "base/file.h"
#include "base/hash.h"
#include "content/table_text.h"
#include "fuzz/harness.h"

#include <unistd.h>

enum {
    ROWS_MAX = 4096,
    BUCKETS = 1024,
    TABLES_MAX = 64,
};

/* Ids are shared between tables, so that a thief's calling would bring in the class and the monster
 * too. A row therefore brings in only parts, and rows of a lower rank than its own. */
typedef enum {
    RANK_PART,
    RANK_WHOLE,
    RANK_PARTY,
} Rank;

typedef struct {
    const char *file;
    int rows; /* that are always there */
    Rank rank;
} Cut;

/* The other tables must be whole. */
static const Cut CUTS[] = {
    {"affects.tsv", 1, RANK_PART},      {"spells.tsv", 1, RANK_PART},
    {"weapons.tsv", 1, RANK_PART},      {"armour.tsv", 1, RANK_PART},
    {"items.tsv", 1, RANK_PART},        {"monsters.tsv", 1, RANK_WHOLE},
    {"classes.tsv", 1, RANK_WHOLE},     {"names.tsv", 1, RANK_WHOLE},
    {"chapters.tsv", 1, RANK_WHOLE},    {"supplies.tsv", 1, RANK_WHOLE},
    {"traps.tsv", 1, RANK_WHOLE},       {"callings.tsv", 1, RANK_PART},
    {"ready-party.tsv", 2, RANK_PARTY}, {"perks.tsv", 1, RANK_PARTY},
};

typedef struct Row {
    const char *line;
    uint64_t id;
    Rank rank;
    bool is_always_kept;
    bool is_kept;
    struct Row *next_in_bucket;
} Row;

/* Its header counts as a row that is always kept. */
typedef struct {
    char name[NAME_SIZE]; /* as a scratch file */
    char *text;
    int first_row;
    int end_row;
} Source;

static struct {
    Source tables[TABLES_MAX];
    int table_count;
    Row rows[ROWS_MAX];
    int row_count;
    Row *buckets[BUCKETS];
    const Row *unfollowed[ROWS_MAX]; /* kept, but not yet searched for names */
    int unfollowed_count;
} data;

static bool is_of_id(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
}

/* Hashes the word that the text begins with, and moves past it. */
static uint64_t take_word(const char **text, const char *end)
{
    uint64_t hash = HASH_START;
    for (; *text < end && is_of_id(**text); ++*text) {
        hash = hash_number(hash, (unsigned char)**text);
    }
    return hash;
}

static void keep_named(const char *text, size_t size, Rank rank)
{
    for (const char *end = text + size; text < end; text += text < end) {
        const uint64_t word = take_word(&text, end);
        for (Row *row = data.buckets[word % BUCKETS]; row != NULL; row = row->next_in_bucket) {
            if (row->id == word && !row->is_kept && (row->rank == RANK_PART || row->rank < rank)) {
                row->is_kept = true;
                data.unfollowed[data.unfollowed_count++] = row;
            }
        }
    }
}

/* A cell that ends with a full stop is prose, and names nothing. */
static void keep_what_the_kept_name(void)
{
    while (data.unfollowed_count > 0) {
        const Row *row = data.unfollowed[--data.unfollowed_count];
        const char *cell = row->line;
        for (cell += strcspn(cell, "\t"); *cell++ != '\0'; cell += strcspn(cell, "\t")) {
            const size_t length = strcspn(cell, "\t");
            keep_named(cell, length > 0 && cell[length - 1] == '.' ? 0 : length, row->rank);
        }
    }
}

static Cut cut_of(const char *file)
{
    for (int i = 0; i < COUNT_OF(CUTS); i++) {
        if (strcmp(CUTS[i].file, file) == 0) {
            return CUTS[i];
        }
    }
    return (Cut){file, ROWS_MAX, RANK_WHOLE};
}

static void add_row(const char *line, Rank rank, bool is_always_kept)
{
    fuzz_require(data.row_count < ROWS_MAX, "the rows fit", NULL);
    Row *row = &data.rows[data.row_count++];
    *row = (Row){
        .line = line, .rank = rank, .is_always_kept = is_always_kept, .is_kept = is_always_kept};
    row->id = take_word(&line, strchr(line, '\0'));
    row->next_in_bucket = data.buckets[row->id % BUCKETS];
    data.buckets[row->id % BUCKETS] = row;
    if (is_always_kept) {
        data.unfollowed[data.unfollowed_count++] = row;
    }
}

static void add_table(const char *path, const char *file)
{
    fuzz_require(data.table_count < TABLES_MAX, "the tables fit", NULL);
    Source *table = &data.tables[data.table_count++];
    *table = (Source){.text = file_read(path, TABLE_BYTES_MAX, &(size_t){0}, NULL),
                      .first_row = data.row_count};
    fuzz_require(table->text != NULL, "the data can be read", NULL);
    text_format(table->name, sizeof table->name, "data/%s", file);
    const Cut cut = cut_of(file);
    char *rest = table->text;
    for (const char *line; (line = text_split(&rest, "\n")) != NULL;) {
        if (line[0] != '#' && line[0] != '\0') {
            add_row(line, cut.rank, data.row_count - table->first_row <= cut.rows);
        }
    }
    table->end_row = data.row_count;
}

static void add_file(const char *folder, const char *file)
{
    char path[PATH_SIZE];
    char name[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", folder, file);
    text_format(name, sizeof name, "data/%s", file);
    if (strcmp(file, "encounters.tsv") == 0 || strcmp(file, "lineups.tsv") == 0 ||
        strcmp(file, "triggers.tsv") == 0 || strcmp(file, "scenes.tsv") == 0 ||
        strcmp(file, "choices.tsv") == 0) {
        scratch_file(name, "id\tname\n"); /* Their maps and chapters are left out. */
    } else if (strstr(file, ".tsv") != NULL) {
        add_table(path, file);
    } else if (!platform_is_folder(path)) {
        fuzz_require(symlink(path, scratch_path(name).text) == 0, "data can be linked to", NULL);
    }
}

static void read_data(void)
{
    char folder[PATH_SIZE];
    platform_root(folder, sizeof folder);
    text_append(folder, sizeof folder, "/data");
    platform_make_folder(scratch_path("data/maps").text, NULL);
    add_file(folder, "maps/duelling-floor.txt");
    NameList files;
    platform_list(folder, "", &files, NULL);
    for (int i = 0; i < files.count; i++) {
        add_file(folder, files.names[i]);
    }
    name_list_free(&files);
    keep_what_the_kept_name();
    for (Row *row = data.rows; row < data.rows + data.row_count; row++) {
        row->is_always_kept = row->is_kept;
    }
}

static void write_table(const Source *table)
{
    FILE *file = fopen(scratch_path(table->name).text, "wb");
    fuzz_require(file != NULL, "the scratch folder can be written", NULL);
    for (int i = table->first_row; i < table->end_row; i++) {
        if (data.rows[i].is_kept) {
            fputs(data.rows[i].line, file);
            fputc('\n', file);
        }
    }
    fuzz_require(fclose(file) == 0, "the scratch folder can be written", NULL);
}

static void write_for(const uint8_t *input, size_t size)
{
    for (Row *row = data.rows; row < data.rows + data.row_count; row++) {
        row->is_kept = row->is_always_kept;
    }
    keep_named((const char *)input, size, RANK_PARTY);
    keep_what_the_kept_name();
    for (int i = 0; i < data.table_count; i++) {
        write_table(&data.tables[i]);
    }
}

/* If it did not load by itself, every input would be refused and nothing would be tested. */
static void check_loads(const char *folder)
{
    write_for((const uint8_t *)"", 0);
    Faults faults = {0};
    Catalogue *catalogue = catalogue_load((Folders){&folder, 1}, &faults);
    fuzz_require(catalogue != NULL, "the excerpt is sound", NULL);
    catalogue_free(catalogue);
    faults_free(&faults);
}

TestPath excerpt_write(const uint8_t *input, size_t size)
{
    const TestPath folder = scratch_path("data");
    if (data.table_count == 0) {
        read_data();
        check_loads(folder.text);
    }
    write_for(input, size);
    return folder;
}
