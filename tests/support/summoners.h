/* A mod of creatures that summon in every way, for tests. */
#ifndef SUPPORT_SUMMONERS_H
#define SUPPORT_SUMMONERS_H

/* Its files, as test_mod takes them. */
#define SUMMONER_FILES                                                                             \
    "flags.csv", SUMMONER_FLAGS, "monsters.csv", SUMMONER_MONSTERS, "spells.csv", SUMMONER_SPELLS, \
        "affects.csv", SUMMONER_AFFECTS, "items.csv", SUMMONER_ITEMS

enum {
    SUMMONER_COUNT = 7 /* they are the catalogue's last monsters */
};

extern const char SUMMONER_FLAGS[];
extern const char SUMMONER_MONSTERS[];
extern const char SUMMONER_SPELLS[];
extern const char SUMMONER_AFFECTS[];
extern const char SUMMONER_ITEMS[];

#endif
