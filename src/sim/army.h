/* One side of a battle that is yet to be set up: a party, monsters, or both. An Army is a plain
 * value that starts zeroed and borrows rows of the catalogue. */
#ifndef SIM_ARMY_H
#define SIM_ARMY_H

#include "party/party.h"

typedef struct {
    const Monster *monster;
    int count;
} Troop;

typedef struct {
    Party party; /* has no heroes if there is none */
    int troop_count;
    Troop troops[CREATURES_MAX]; /* front rank first */
} Army;

/* All that a battle is set up from. */
typedef struct {
    Army armies[SIDE_COUNT];
    const Map *map;
    Terms terms;
    /* If there is one, it stands for the second army, the map, and all terms but `has_morale`. */
    const Encounter *encounter;
    Difficulty difficulty;
} Matchup;

int army_size(const Army *army);

/* Fails, changing nothing, past the limit of creatures. */
bool army_add(Army *army, const Monster *monster, int count, Error *error);

/* Adds the monsters of a linked Stock. */
bool army_add_stock(Army *army, const Catalogue *catalogue, const Stock *stock, Error *error);

/* Adds the monsters of a list such as "3 troll, 2 4:35, beholder". Each name that others share is
 * noted in `notes`, which may be NULL, as monster_note_namesakes does. */
bool army_parse(Army *army, const Catalogue *catalogue, const char *list, Faults *notes,
                Error *error);

/* "The Azure Company", "3 × Troll, Beholder". */
void army_name(const Army *army, char *buffer, size_t size);

/* The same for scripts, with the monsters' names as published. */
void army_published_name(const Army *army, char *buffer, size_t size);

/* The same army is surprised after the sides have changed ends. */
Surprise surprise_swapped(Surprise surprise);

/* Sets the line-up's map and foes, and fills the empty places of the first army's party. */
bool matchup_take_lineup(Matchup *matchup, const Catalogue *catalogue, const Lineup *lineup,
                         Error *error);

/* A deployed Setup for the caller to free, or NULL. When `is_swapped`, the second army is the
 * battle's first side, and starts at that end of the map. An encounter is never swapped. */
Setup *matchup_setup(const Matchup *matchup, const Catalogue *catalogue, bool is_swapped,
                     Error *error);

#endif
