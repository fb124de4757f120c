#include "view/soundtrack.h"

#include "view/icons.h"

#include <string.h>

/* The breadth, in squares, from which a creature sounds big. */
static const float HEAVY = 1.5F;

static const struct {
    const char *icon;
    Sound sound;
} SPELL_SOUNDS[] = {
    {"force", SOUND_FORCE},         {"fire", SOUND_FIRE},      {"cold", SOUND_COLD},
    {"lightning", SOUND_LIGHTNING}, {"acid", SOUND_ACID},      {"poison", SOUND_POISON},
    {"holy", SOUND_HOLY},           {"curse", SOUND_CURSE},    {"heal", SOUND_HEAL},
    {"regenerate", SOUND_HEAL},     {"ward", SOUND_WARD},      {"mind", SOUND_MIND},
    {"sleep", SOUND_SLEEP},         {"hold", SOUND_HOLD},      {"fear", SOUND_FEAR},
    {"cloud", SOUND_CLOUD},         {"stone", SOUND_STONE},    {"death", SOUND_DEATH},
    {"gaze", SOUND_MIND},           {"haste", SOUND_HASTE},    {"slow", SOUND_SLOW},
    {"blink", SOUND_BLINK},         {"invisible", SOUND_VEIL}, {"silence", SOUND_VEIL},
    {"blind", SOUND_VEIL},          {"grab", SOUND_GRAB},      {"snakes", SOUND_SNAKES},
    {"arrows", SOUND_STAB},         {"attack", SOUND_SLASH},   {"dispel", SOUND_DISPEL},
    {"burning", SOUND_FIRE},        {"spikes", SOUND_STAB},    {"summon", SOUND_BLINK},
};

Sound soundtrack_for_icon(const char *icon)
{
    for (int i = 0; i < COUNT_OF(SPELL_SOUNDS); i++) {
        if (icon_is_of_family(icon, SPELL_SOUNDS[i].icon)) {
            return SPELL_SOUNDS[i].sound;
        }
    }
    return SOUND_NONE;
}

static Sound sound_of_spell(const Flare *flare)
{
    const Sound own = soundtrack_for_icon(flare->look);
    return own == SOUND_NONE ? SOUND_FORCE : own;
}

static Sound sound_of_flare(const Flare *flare)
{
    static const Sound BLOWS[] = {
        [BLOW_STYLE_SLASH] = SOUND_SLASH, [BLOW_STYLE_CHOP] = SOUND_CHOP,
        [BLOW_STYLE_STAB] = SOUND_STAB,   [BLOW_STYLE_CRUSH] = SOUND_CRUSH,
        [BLOW_STYLE_CLAW] = SOUND_CLAW,   [BLOW_STYLE_BITE] = SOUND_CLAW,
    };
    switch (flare->kind) {
    case FLARE_MISSILE:
        return strstr(flare->look, "bow") != NULL ? SOUND_BOW : SOUND_THROW;
    case FLARE_BLOW:
        return BLOWS[blow_style(flare->look)];
    case FLARE_WHIRL:
        return SOUND_WHIRL;
    case FLARE_SCUFF:
        return SOUND_SCRAPE;
    case FLARE_DUST:
        return SOUND_FALL;
    case FLARE_BOLT:
        return SOUND_BOLT;
    case FLARE_RAY:
        return sound_of_spell(flare) == SOUND_LIGHTNING ? SOUND_LIGHTNING : SOUND_RAY;
    case FLARE_GAZE:
        return SOUND_GAZE;
    case FLARE_GATHER:
        return SOUND_GATHER;
    case FLARE_BLAST:
        return sound_of_spell(flare) == SOUND_FIRE ? SOUND_BLAST : sound_of_spell(flare);
    case FLARE_JET:
    case FLARE_STRIKE:
        return sound_of_spell(flare);
    case FLARE_SQUARE:
    case FLARE_CRY:
        break;
    }
    return SOUND_NONE;
}

typedef struct {
    const View *view;
    Game *game;
    int since;
} Ear;

static void hear(const Ear *ear, int began, Sound sound, Spot at, bool is_heavy)
{
    const View *view = ear->view;
    if (began > ear->since && began <= view->clock) {
        const float across = (at.x - view->camera.centre.x) * (float)camera_tile(&view->camera);
        sound_cue(ear->game, (SoundCue){sound, 2 * across / (float)view->camera.clear.w, is_heavy});
    }
}

static void hear_flare(const Ear *ear, const Flare *flare)
{
    const bool is_bodily = flare->kind == FLARE_BLOW || flare->kind == FLARE_DUST;
    hear(ear, flare->began, sound_of_flare(flare), flare->to, is_bodily && flare->size >= HEAVY);
    if (flare->kind == FLARE_JET) {
        hear(ear, flare->began, SOUND_BREATH, flare->from, false);
    }
}

static void hear_motion(const Ear *ear, Motion motion, Body body)
{
    static const Sound MOTIONS[MOTION_LEAP + 1] = {[MOTION_WALK] = SOUND_STEP,
                                                   [MOTION_LUNGE] = SOUND_SWING,
                                                   [MOTION_DODGE] = SOUND_MISS,
                                                   [MOTION_LEAP] = SOUND_THROW};
    hear(ear, motion.began, MOTIONS[motion.kind], spot_of_body(body), body.width * body.height > 1);
}

void soundtrack_play(const View *view, Game *game, int since)
{
    if (view->is_hurried || view->clock == since) {
        return;
    }
    const Ear ear = {view, game, since};
    const Animation *animation = &view->animation;
    hear(&ear, animation->round_began, SOUND_ROUND, view->camera.centre, false);
    for (int who = 0; who < view->battle.creature_count; who++) {
        hear_motion(&ear, animation->actors[who].motion, view->battle.creatures[who].body);
    }
    for (int i = 0; i < int_min(animation->flare_count, FLARES_MAX); i++) {
        hear_flare(&ear, &animation->flares[i]);
    }
    for (int i = 0; i < int_min(animation->upheaval_count, UPHEAVALS_MAX); i++) {
        const Upheaval *upheaval = &animation->upheavals[i];
        hear(&ear, upheaval->began, upheaval->sound, spot_of_square(upheaval->at), false);
    }
    for (int i = 0; i < int_min(animation->floater_count, FLOATERS_MAX); i++) {
        const Floater *floater = &animation->floaters[i];
        hear(&ear, floater->began, floater->sound, floater->at, false);
    }
}
