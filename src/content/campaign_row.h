/* A campaign as data, and the stops of its road. docs/makers/campaigns.md explains the table. */
#ifndef CONTENT_CAMPAIGN_ROW_H
#define CONTENT_CAMPAIGN_ROW_H

#include "content/scene.h"

/* A battle or a scene on the road. It borrows from its row. */
typedef struct {
    const Encounter *battle; /* one of these two is NULL */
    const SceneRow *scene;
    const char *id;
    const char *name;
    const Chapter *chapter;
    const FactList *needs;
    const FactList *sets;
    RealmPoint place;
    int16_t order;
    bool is_optional;
} Stop;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    const char *blurb;
    int16_t order;         /* the lowest is offered first */
    int32_t score;         /* of each hero at the start */
    int32_t gold;          /* at the start; NONE leaves a party what it has */
    char picture[ID_SIZE]; /* its map; empty for a plain one */
    char ending[ID_SIZE];  /* the picture behind its last page; may be empty */
    const char *old_road;  /* the ids of its required battles, as saves of version 1 knew them */

    /* Its parts of the catalogue's arrays, each in the order of the road. */
    const Chapter *chapters;
    const Encounter *encounters;
    const Stop *stops;
    int chapter_count;
    int encounter_count;
    int stop_count;
} CampaignRow;

extern const Schema campaign_row_schema;

#endif
