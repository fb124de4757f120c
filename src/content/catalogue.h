/* Everything in data/ and in the mods, read once and never changed. */
#ifndef CONTENT_CATALOGUE_H
#define CONTENT_CATALOGUE_H

#include "base/platform.h"
#include "content/campaign_row.h"
#include "content/hero_tables.h"
#include "content/item.h"
#include "content/lineup.h"
#include "content/map.h"
#include "content/mods.h"
#include "content/monster.h"
#include "content/origins.h"
#include "content/rulebook.h"

/* References within its rows are linked to these arrays. */
typedef struct {
    Rulebook book;
    HeroTables heroes;
    Mods mods;
    Item *items;
    Monster *monsters; /* those that are a campaign's own come last */
    StatBonus *stat_bonuses;
    Terrain *terrains;
    TrapKind *trap_kinds;
    Map *maps;
    Lineup *lineups;
    DeclaredFlag *flags;
    CampaignRow *campaigns; /* in the order of the table; the first is the one that a blank means */
    Chapter *chapters;      /* these three by campaign, in the order of its road */
    Encounter *encounters;
    Stop *stops;
    SceneRow *scenes;
    ChoiceRow *choices; /* by scene */
    Trigger *triggers;  /* by encounter */
    int item_count;
    int monster_count;
    int listed_monster_count; /* without those that are a campaign's own */
    int stat_bonus_count;
    int terrain_count;
    int trap_kind_count;
    int map_count;
    int lineup_count;
    int flag_count;
    int campaign_count;
    int chapter_count;
    int encounter_count;
    int stop_count;
    int scene_count;
    int choice_count;
    int trigger_count;
    StoryTexts texts;
    Origins origins;
    char data_folder[PATH_SIZE]; /* the game's own */
    char art_folder[PATH_SIZE];
    Lookup item_names;
    Lookup monster_names;
    Lookup map_names;
    Lookup flag_names;
    Lookup campaign_names;
    Lookup chapter_names;
    Lookup scene_names;
} Catalogue;

/* Returns NULL if `faults` gained an error; warnings do not stop it. */
Catalogue *catalogue_load(Folders folders, Faults *faults);

/* The same for the game's own data folder, followed by `mods`. */
Catalogue *catalogue_open(Folders mods, Faults *faults);

void catalogue_free(Catalogue *catalogue);

/* Each takes an id or a display name in any case, and a monster also its key. On failure they
 * return NULL, with suggestions in the error. */
const Monster *catalogue_monster(const Catalogue *catalogue, const char *name, Error *error);
const Item *catalogue_item(const Catalogue *catalogue, const char *name, Error *error);
const Map *catalogue_map(const Catalogue *catalogue, const char *name, Error *error);
const Encounter *catalogue_encounter(const Catalogue *catalogue, const char *name, Error *error);
const CampaignRow *catalogue_campaign(const Catalogue *catalogue, const char *name, Error *error);
const SceneRow *catalogue_scene(const Catalogue *catalogue, const char *name, Error *error);
const ChoiceRow *catalogue_choice(const Catalogue *catalogue, const char *name, Error *error);

/* The campaigns as they are offered to a player: the first if `after` is NULL, and NULL after the
 * last. */
const CampaignRow *catalogue_offered_campaign(const Catalogue *catalogue, const CampaignRow *after);

static inline const CampaignRow *catalogue_campaign_of(const Catalogue *catalogue,
                                                       const Encounter *encounter)
{
    return &catalogue->campaigns[catalogue->chapters[encounter->chapter.index].campaign.index];
}

/* Adds every fact that the tables can set, but by the triggers of `but_for`, which may be NULL.
 * Fails, with the cell to blame, if there is no room for one. */
bool catalogue_gather_facts(const Catalogue *catalogue, const Encounter *but_for, Facts *facts,
                            Place *blame);

/* By id or name; NULL if none is declared so. */
const DeclaredFlag *catalogue_flag(const Catalogue *catalogue, const char *name);

typedef struct {
    char text[CELL_TEXT_SIZE];
} FlagNames;

/* For a player: "evil, Undead". One that the catalogue lacks, as a replay's may be, goes by its id.
 */
FlagNames flags_named(const Catalogue *catalogue, const FlagSet *set);

/* Whether that monster can be in the encounter, from the start or by a trigger. */
bool catalogue_encounter_has(const Catalogue *catalogue, const Encounter *encounter, int monster);

/* Where a row was last written. All items go by magic_item_schema, and `column` may be NULL. */
Place catalogue_place(const Catalogue *catalogue, const Schema *schema, const char *id,
                      const char *column);

/* Whether the place is in a file of the folder itself, whose own path is `length` bytes. */
bool place_is_in(Place place, const char *folder, size_t length);

/* Whether the place is in one of the game's own tables. */
bool catalogue_is_own(const Catalogue *catalogue, Place place);

/* Whether the game itself has a picture such as "monsters/troll"; whether it or a mod has. */
bool catalogue_ships_picture(const Catalogue *catalogue, const char *name);
bool catalogue_has_picture(const Catalogue *catalogue, const char *name);

/* The bonuses of a score on the monsters' scale. Pass Dexterity times STRENGTH_SCALE. */
StatBonus catalogue_stat_bonus(const Catalogue *catalogue, int score);

#endif
