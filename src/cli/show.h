/* The tables that `show` can print. Each says how one of its rows looks in each form. */
#ifndef CLI_SHOW_H
#define CLI_SHOW_H

#include "cli/commands.h"

typedef struct {
    const char *name;
    const Schema *schema;
    const char *headings; /* as for grid_head */

    /* The array that its rows are in, and which of that array's rows they are (NULL for all). */
    const void *(*rows)(const Catalogue *catalogue, int *count);
    bool (*includes)(const void *row);

    void (*add_cells)(const Call *call, const void *row, Grid *grid);
    json_t *(*to_json)(const Call *call, const void *row); /* all but the id and the name */

    /* Optional: what follows the row's columns when it is shown alone. */
    void (*describe)(const Call *call, const void *row);
} Exhibit;

extern const Exhibit monster_exhibit;
extern const Exhibit class_exhibit;
extern const Exhibit weapon_exhibit;
extern const Exhibit armour_exhibit;
extern const Exhibit item_exhibit;
extern const Exhibit spell_exhibit;
extern const Exhibit affect_exhibit;
extern const Exhibit perk_exhibit;
extern const Exhibit map_exhibit;
extern const Exhibit encounter_exhibit;
extern const Exhibit trigger_exhibit;
extern const Exhibit campaign_exhibit;
extern const Exhibit scene_exhibit;
extern const Exhibit choice_exhibit;

/* Returned by value, so that `show_cell(...).text` can be an argument. */
typedef struct {
    char text[CELL_TEXT_SIZE];
} CellText;

/* A row's cell as a mod would write it, and the entries of one that is a list. */
CellText show_cell(const Schema *schema, const void *row, const char *heading);
json_t *show_entries(const Schema *schema, const void *row, const char *heading);

/* Prints an affect's name and what it does. */
void show_affect(const Call *call, const Affect *affect);

/* The same for a spell, and how it is aimed. `potency` may be NULL, for any level. */
void show_spell(const Call *call, const Spell *spell, const Potency *potency);

#endif
