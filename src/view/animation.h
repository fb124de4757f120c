/* All that is moving on the field. Each thing is kept as the time at which it began, so it can be
 * sampled at any instant. Times are milliseconds at the usual speed, on the View's clock. */
#ifndef VIEW_ANIMATION_H
#define VIEW_ANIMATION_H

#include "battle/battle.h"
#include "game/sound.h"
#include "ui/theme.h"
#include "view/camera.h"

enum {
    FLOATERS_MAX = 64,
    FLARES_MAX = 320,
    UPHEAVALS_MAX = 256,

    WALK_MS = 119, /* a whole number of ticks, so that a walk does not halt */
    LEAP_MS = 380,
    SLIDE_MS = 136,
    ENTER_MS = 420,
    IMPACT_MS = 160, /* into a lunge or a shot */
    CAST_MS = 380,
    FALL_MS = 320,
    FLOAT_MS = 1000,
    UPHEAVAL_MS = 400,
    JET_TRAVEL_MS = 300, /* for the first of a stream to arrive */
};

typedef enum {
    MOTION_NONE,
    MOTION_WALK,  /* from `other` */
    MOTION_LUNGE, /* the next three are towards `other` */
    MOTION_SHOOT,
    MOTION_CAST,
    MOTION_RECOIL, /* these two are away from it */
    MOTION_DODGE,
    MOTION_APPEAR,
    MOTION_ENTER, /* from `other`, out of nothing */
    MOTION_SLIDE, /* from `other` */
    MOTION_LEAP,  /* from `other` */
} MotionKind;

typedef struct {
    MotionKind kind;
    int began;
    Spot other;
} Motion;

typedef struct {
    Motion motion;
    int fell; /* when it last left the fight */
    int wounded;
    int hp_before; /* that wound */
    bool faces_left;
    bool left_upright; /* it was on its feet when it last departed */
} Actor;

/* A number or a few words that rise from a creature. */
typedef struct {
    char text[ID_SIZE];
    Tone tone;
    bool is_number;
    Spot at;
    int began;
    Sound sound; /* as it appears */
} Floater;

/* Those that travel go from `from` to `to`; the rest are at `to`. */
typedef enum {
    FLARE_MISSILE, /* `look` is the weapon's art, in this and the next */
    FLARE_BLOW,    /* the mark of a hit that came from `from` */
    FLARE_WHIRL,   /* a weapon swung all round; `size` is the radius, in this and the next */
    FLARE_CRY,
    FLARE_SCUFF, /* of feet that are pushed along */
    FLARE_DUST,  /* where a body lands; from the next on, `look` is a spell's icon */
    FLARE_BOLT,  /* a spell that flies */
    FLARE_RAY,   /* one that joins caster and victim at once */
    FLARE_GAZE,
    FLARE_JET,    /* a stream: a breath, a spit or one line of a cone */
    FLARE_GATHER, /* round the caster */
    FLARE_SQUARE, /* one square of an area */
    FLARE_STRIKE, /* on a creature */
    FLARE_BLAST,  /* from the heart of an area */
} FlareKind;

typedef struct {
    FlareKind kind;
    const char *look; /* in the Setup, or a literal */
    Spot from;
    Spot to;
    int began;
    int lasts;
    float size; /* in squares: a blast's radius, or the width of the creature that it is on */
} Flare;

typedef enum {
    BLOW_STYLE_SLASH,
    BLOW_STYLE_CHOP,
    BLOW_STYLE_STAB,
    BLOW_STYLE_CRUSH,
    BLOW_STYLE_CLAW,
    BLOW_STYLE_BITE,
} BlowStyle;

/* A square's change from one of the map's terrains to another. */
typedef struct {
    Square at;
    uint8_t from;
    uint8_t to;
    int began;
    Sound sound;
} Upheaval;

/* The newest floater, flare or upheaval takes the place of the oldest. */
typedef struct {
    Actor actors[CREATURES_MAX];
    Floater floaters[FLOATERS_MAX];
    Flare flares[FLARES_MAX];
    Upheaval upheavals[UPHEAVALS_MAX];
    int floater_count; /* ever added */
    int flare_count;
    int upheaval_count;
    int round_began;
    int still_at; /* when all of this has run its course */
    bool is_calm; /* reduced motion: figures only walk, lie down and fade */
} Animation;

/* How a creature is drawn at one instant. Distances are in squares. */
typedef struct {
    Spot centre; /* of its footprint, where its base goes */
    Spot shift;  /* of the figure from its base */
    float lean;  /* degrees clockwise */
    float flash; /* this and the next two are from 0 to 1 */
    float fade;
    float fallen;
    float hp; /* trails behind a wound */
} Posture;

/* Stops everything, as if it had all happened long before `now`. Figures keep their facing. */
void animation_settle(Animation *animation, int now);

/* Notes that something is moving until then. */
void animation_extend(Animation *animation, int until);

/* It is put below any other that is still in the way. */
void animation_add_floater(Animation *animation, Floater floater);
void animation_add_flare(Animation *animation, Flare flare);
void animation_add_upheaval(Animation *animation, Upheaval upheaval);

/* The change that the square is in the midst of, or NULL. With reduced motion there is none. */
const Upheaval *animation_upheaval(const Animation *animation, Square square, float now);

Posture animation_posture(const Animation *animation, const Battle *battle, CreatureId who,
                          float now);

/* Whether a creature that is down is still drawn: heroes are, and whatever will rise again. */
bool creature_lies_on_field(const Creature *creature);

/* How a weapon with that art strikes. No art at all is a beast's claws. */
BlowStyle blow_style(const char *art);

/* How much of a stretch of time has passed, from 0 to 1. */
float time_share(float elapsed, float length);

#endif
