/* What the painters of blows and spells share. A spell's icon picks its look: two colours, a kind
 * of mote, and the way in which the motes move. Lengths are in the art's units. A flare's
 * `progress` runs from 0 to 1. */
#ifndef RENDER_FIELD_MOTES_H
#define RENDER_FIELD_MOTES_H

#include "render/field/lens.h"

#include <math.h>

enum {
    MOTE_SIZE = 30,
    SIZE_STEP = 4, /* sizes are rounded to this, so that few pictures are made */
};

static const float TURN = 2 * (float)M_PI;

typedef enum {
    DRIFT_RISE,
    DRIFT_FALL,
    DRIFT_BURST,
    DRIFT_CLOSE,
    DRIFT_ORBIT,
    DRIFT_SWEEP,
} Drift;

typedef struct {
    const char *icon;
    Colour colour;
    Colour core;
    const char *mote;
    Drift drift;
    bool billows; /* over an area */
} SpellLook;

/* An unknown icon gets the look of force. */
const SpellLook *spell_look(const char *icon);

/* Rises quickly from 0 to 1, and falls slowly back. */
float swell(float progress);

/* Starts fast, and slows to a stop at 1. */
float ease_out(float progress);

/* The same scatter at every frame, for the same square and salt. */
Random scatter_for(Spot spot, int salt);
float random_share(Random *random);

BoxF stepped_box(const Lens *lens, PointF centre, float size);
void paint_mote(const Lens *lens, const char *mote, PointF at, float size, Colour colour);

/* A lump of flame, smoke or dust. */
void paint_billow(const Lens *lens, PointF at, float size, Colour colour);

/* SVG elements on a square of 64, drawn pointing right and then turned clockwise. */
void paint_turned(const Lens *lens, const char *elements, PointF at, float size, float radians,
                  Colour tint);

float flare_heading(const Flare *flare);

/* blows.c */
void paint_missile(const Lens *lens, const Flare *flare, float progress);
void paint_blow(const Lens *lens, const Flare *flare, float progress);
void paint_dust(const Lens *lens, const Flare *flare, float progress);

/* moves.c */
void paint_whirl(const Lens *lens, const Flare *flare, float progress);
void paint_cry(const Lens *lens, const Flare *flare, float progress);

/* streams.c */
void paint_bolt(const Lens *lens, const Flare *flare, float progress);
void paint_ray(const Lens *lens, const Flare *flare, float progress);
void paint_gaze(const Lens *lens, const Flare *flare, float progress);

/* The bright cores go on after all the jets, so that those of a cone make one flame. */
void paint_jet(const Lens *lens, const Flare *flare, float progress);
void paint_jet_core(const Lens *lens, const Flare *flare, float progress);

#endif
