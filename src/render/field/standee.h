/* One creature as it is drawn in this frame: what the painters of figures, plights, leaders and
 * marks share. Lengths are in the art's units. */
#ifndef RENDER_FIELD_STANDEE_H
#define RENDER_FIELD_STANDEE_H

#include "render/field/lens.h"
#include "view/plight.h"

enum {
    BASE_HEIGHT = 28,
    BASE_RISE = 12, /* of its middle, above the bottom of the footprint */
    FIGURE_RISE = 8,
};

typedef struct {
    const Creature *creature;
    CreatureId who;
    Plights plights;
    Posture posture;
    BoxF box;       /* its footprint */
    PointF foot;    /* of its figure */
    float grandeur; /* 0 for all but a leader, and 1 for the greatest */
    float stature;  /* of its figure; 1 is life size */
} Standee;

/* False if it is too far out of sight to show. */
bool standee_of(const Lens *lens, CreatureId who, Standee *standee);

static inline PointF bottom_of(BoxF box)
{
    return (PointF){box.x + box.w / 2, box.y + box.h};
}

void paint_brackets(const Lens *lens, BoxF box, Colour colour);

/* A creature, faint, where it would stand. */
void paint_ghost(const Lens *lens, CreatureId who, Square at, bool is_mirrored, bool is_doubtful);

/* plights.c. The wash is laid over the figure's silhouette, and is 0 for none. */
Pose plight_pose(const Lens *lens, const Standee *standee, Pose pose, Colour *wash);
void paint_plight_bonds(const Lens *lens, const Standee *standee);
void paint_plight_signs(const Lens *lens, const Standee *standee);

/* leaders.c */
float leader_grandeur(const Battle *battle, CreatureId who);
float leader_stature(const Creature *creature, float grandeur);
void paint_leader_dais(const Lens *lens, const Standee *standee);
void paint_leader_aura(const Lens *lens, const Standee *standee);
void paint_leader_gilding(const Lens *lens, const Standee *standee, Sprite silhouette, Pose pose);
void paint_leader_entrance(const Lens *lens, const Standee *standee);

#endif
