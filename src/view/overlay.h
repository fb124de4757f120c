/* What a screen has drawn over the field to show the order being given. Zeroed, it is nothing. */
#ifndef VIEW_OVERLAY_H
#define VIEW_OVERLAY_H

#include "rules/command.h"
#include "view/camera.h"

/* The bits of a square. */
enum {
    SQUARE_IN_REACH = 1 << 0,
    SQUARE_RISKY = 1 << 1,    /* within reach, but by no safe path */
    SQUARE_IN_RANGE = 1 << 2, /* a spell may be aimed here */
    SQUARE_COVERED = 1 << 3,
    SQUARE_IN_ZONE = 1 << 4, /* a hero may be placed here, or an ally would appear */
    SQUARE_USED = 1 << 5,    /* the door, lever or chest of the order */
    SQUARE_KINDLED = 1 << 6, /* the spell would set it alight */
    SQUARE_USABLE = 1 << 7,  /* a door, lever or chest that could be picked */
};

typedef struct {
    bool is_candidate; /* could be picked */
    bool is_target;
    bool is_friendly_fire;
    int16_t at_risk; /* hit points */
    char caption[8];
    bool is_shifted; /* it would be pushed to `lands`, or trade places */
    bool lands_badly;
    Square lands;
    bool is_coming; /* it would be summoned, to `comes_to` */
    bool may_not_come;
    Square comes_to;
} CreatureMark;

typedef struct {
    uint8_t squares[MAP_SQUARES_MAX];
    CreatureMark creatures[CREATURES_MAX];

    /* The active creature's anchors, starting with its own. */
    int path_length;
    Square path[STEPS_MAX + 1];
    bool is_hazard[STEPS_MAX + 1];

    bool has_shot; /* a line of fire from the end of the path */
    Spot shot_at;

    bool has_set; /* the weapon set that it is about to take up */
    int set;
} Overlay;

#endif
