/* Loads a table's rows from the game's data and then from each mod, and finds them by name.
 *
 * Every row type begins with `char id[ID_SIZE]`. A later line with a known id changes only the
 * columns that it fills; a new id with `like` starts as a copy of that row. */
#ifndef CONTENT_ROWS_H
#define CONTENT_ROWS_H

#include "base/platform.h"
#include "content/faults.h"
#include "content/row_names.h"
#include "content/row_search.h"
#include "content/story_text.h"

enum {
    /* With those of every mod, so that a Reference can hold any row's index. */
    ALL_ROWS_MAX = INT16_MAX
};

/* Each folder in this one of the game's data holds more tables and maps, those of one campaign. */
#define CAMPAIGNS_FOLDER "campaigns"

/* The game's data folder, then the mods in order. Only the first must hold every table. */
typedef struct {
    const char *const *paths;
    int count;
} Folders;

/* The line that last changed a row, for faults that are found after loading. */
typedef struct {
    char *path;
    int line;
    int model;       /* the row that it began as a copy of, or NONE */
    bool is_shipped; /* the game's own data has a row of this id */
} Origin;

/* Starts zeroed. Whoever loaded it frees `data` and calls rows_free_origins. */
typedef struct {
    void *data;
    Origin *origins;
    Lookup names;     /* freed with the origins */
    StoryTexts texts; /* that the rows point at; likewise freed, unless they are taken */
    int count;
} Rows;

/* Adds the rows of `name`.tsv or `name`.csv to `rows`. Returns false if it met an error. */
bool rows_load(const Schema *schema, const char *name, Folders folders, Rows *rows, Faults *faults);

/* The same, for a table that the game cannot do without. Fewer rows than `least` are an error,
 * unless its file was at fault already. */
Rows rows_load_needed(const Schema *schema, const char *name, int least, Folders folders,
                      Faults *faults);

/* The paths of the folders in CAMPAIGNS_FOLDER, one after another, until it returns false. `names`
 * starts zeroed and `*next` at 0; the caller frees `names`. */
bool rows_next_campaign_folder(const char *data, NameList *names, int *next,
                               char path[static PATH_SIZE]);

/* Whether the file is `name`.tsv or `name`.csv, in any letter case. */
bool rows_file_is(const char *file, const char *name);

void rows_free_origins(Rows *rows);
Place rows_place(const Rows *rows, int index, const char *heading);

#endif
