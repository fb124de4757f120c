/* The tactical player's reading of the field: how dangerous each creature is, and so what it is
 * worth to hurt, stop or help it. All in integers, so that every machine decides alike. */
#ifndef AI_TACTICAL_SURVEY_H
#define AI_TACTICAL_SURVEY_H

#include "ai/mind.h"
#include "rules/fire.h"

/* Hundredths of a hit point a round. Felling a creature is worth its whole threat. */
typedef int64_t Worth;

enum {
    HUNDRED = 100,
    /* A creature is taken to fight on for this long, so losing one turn costs this part of it. */
    HORIZON_ROUNDS = 3,
    /* Only the nearest foes are weighed, which bounds a turn's cost in a crowd. */
    FOES_WEIGHED_MAX = 12,
    PATIENCE_ROUNDS = 3,
    TYPICAL_AC = 3, /* that a threat is reckoned against */
};

typedef struct {
    int32_t melee;
    int32_t weapon; /* the better of melee and missiles */
    int32_t magic;
    int32_t total;
} Threat;

enum {
    FRONT_STRIDE = 8,
    FRONT_LANES = (FOES_WEIGHED_MAX + FRONT_STRIDE - 1) / FRONT_STRIDE * FRONT_STRIDE,
};

/* The foes, member by member, so that the processor can take a stride of them at once. Their bounds
 * are those of the deciding creature's anchors that would overlap them. */
typedef struct {
    int16_t left[FRONT_LANES];
    int16_t right[FRONT_LANES];
    int16_t top[FRONT_LANES];
    int16_t bottom[FRONT_LANES];
    int16_t reach[FRONT_LANES];
    int32_t melee[FRONT_LANES]; /* 0 for the helpless, and in a lane with nobody */
} Front;

typedef struct {
    Mind *mind;
    bool is_impatient; /* nothing has happened for a while: it will take risks to force a fight */
    bool is_thrifty;   /* see thrift.h */
    bool has_guards;   /* among the foes */
    int foe_count;
    CreatureId foes[FOES_WEIGHED_MAX]; /* nearest first */
    Tags foe_tags;                     /* all that the foes can bring to bear */
    Front front;
    Threat threats[CREATURES_MAX];

    /* See footing.h. The last two are set only if the first is. */
    bool minds_footing;
    Worth ground_costs[MAP_TERRAINS_MAX]; /* of one strike on the deciding creature */
    Blaze spreading;
} Survey;

void survey_take(Survey *survey, Mind *mind);

static inline Worth percent_of(Worth worth, int percent)
{
    return worth * percent / HUNDRED;
}

/* What it is worth to the creature's enemies that it loses `damage` hundredths of a hit point on
 * average, and falls with that chance in a hundred. */
Worth survey_harm(const Survey *survey, CreatureId who, Worth damage, int fell_percent);

/* What it is worth that the creature is hurt at all now, and so casts nothing this round. */
Worth survey_interruption(const Survey *survey, CreatureId who);

/* What it is worth to stop a dying friend's bleeding now. */
Worth survey_rescue(const Survey *survey, CreatureId who);

/* What the attack is worth to the attacker. */
Worth survey_attack(const Survey *survey, Attack attack);

/* The same for one that is worked out. `leaves` is the chance in a hundred that it hits its target
 * and leaves it standing. */
Worth survey_strike(const Survey *survey, const Strike *strike, int *leaves);

/* The part of that which does not hang on the target's hit points or threat. */
typedef struct {
    Worth damage; /* on average, in hundredths */
    int most;
    int hit; /* per cent, for one blow and for any of them */
    int any_hit;
    bool is_deadly; /* a hit fells it */
    bool is_ranged;
    Tags tags;
} Prognosis;

Prognosis strike_prognosis(const Battle *battle, const Strike *strike);
Worth survey_prognosis(const Survey *survey, const Prognosis *prognosis, const Attack *attack,
                       int *leaves);

/* What it costs the deciding creature to end its turn with its anchor there. */
Worth survey_exposure(const Survey *survey, Square at);

/* The part of that which is certain, anywhere beside that foe. */
Worth survey_exposure_beside(const Survey *survey, CreatureId foe);

/* What one foe's reaction to its move would cost it. */
Worth survey_blow_risk(const Survey *survey, CreatureId attacker, Occasion occasion);

/* What the free attacks, guards, clouds and harmful ground along a path would cost it. */
Worth survey_path_risk(const Survey *survey, const Command *path);

#endif
