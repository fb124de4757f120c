/* A course drawn on the field as a thought, not as an order: its path, whom and what it touches,
 * and where it ends. Zeroed, it is nothing. */
#ifndef VIEW_SKETCH_H
#define VIEW_SKETCH_H

#include "review/upshot.h"
#include "view/camera.h"

/* Each has its own look, and the later is drawn over the earlier. */
typedef enum {
    SKETCH_PLAYED,
    SKETCH_ADVISED,
    SKETCH_KIND_COUNT,
} SketchKind;

typedef struct {
    bool is_drawn;
    CreatureId who;
    Trail trail;
    uint8_t squares[MAP_SQUARES_MAX]; /* 1 where the deed falls */
    bool is_touched[CREATURES_MAX];
    bool is_aimed; /* at `mark`, from the end of the trail */
    Body mark;
    char icon[ID_SIZE]; /* of the deed, shown at the mark or else at the end; may be empty */
    Body bounds;        /* of all that is drawn */
} Sketch;

/* From the battle in which the course is given, which the View should be showing. */
void sketch_course(Sketch *sketch, const Battle *battle, const Course *course);

/* Only a ring round one creature, and an icon. */
void sketch_creature(Sketch *sketch, const Battle *battle, CreatureId who, const char *icon);

/* Whether any of it is drawn on the square. */
bool sketch_covers(const Sketch *sketch, const Battle *battle, Square square);

#endif
