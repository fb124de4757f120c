/* A leader's presence: it is taller than life and edged with gold, on a dais, before a blaze that
 * grows with its level. It shows itself while the first round is announced, which makes nobody
 * wait. */
#include "battle/goal.h"
#include "render/field/motes.h"
#include "render/field/standee.h"
#include "render/lettering.h"

enum {
    GREATEST_LEVEL = 15,
    DAIS_VIEW = 80,
    DAIS_HEIGHT = 40,
    DAIS_SPREAD = 22,
    BLAZE_VIEW = 64,
    EMBERS = 6,
    EMBER_SIZE = 12,
    EMBER_DRIFT = 5,
    WAVES = 2,
    WAVE_STEP = 24,
    WAVE_REACH = 170,
    NAME_DROP = 20,
    COLOUR_BLAZE = 0xff6a1c,
};

static const float LEVEL_SHARE = 0.7F; /* of grandeur; the rest is for being the battle's goal */
static const float GRANDEUR_LEAST = 0.1F;
static const float BLAZE_LEAST = 0.6F;
static const float GILDING = 2;
static const float GILDING_LEAST = 1.5F; /* logical units */
static const float GROWTH_LEAST = 0.16F;
static const float GROWTH_MORE = 0.2F;

static const char DAIS[] =
    "<g stroke=\"#1e1626\" stroke-width=\"1.4\" stroke-linejoin=\"round\">"
    "<path fill=\"#f0b840\" d=\"M1 20L9 16L5 9L18 10L20 3L32 7L40 1L48 7L60 3L62 10L75 9L71 16L79 "
    "20L71 24L75 31L62 30L60 37L48 33L40 39L32 33L20 37L18 30L5 31L9 24Z\"/>"
    "<ellipse cx=\"40\" cy=\"20\" rx=\"29\" ry=\"11\" fill=\"#4a1c38\"/></g>";

static const char BLAZE[] =
    "<path fill=\"#fff\" opacity=\".5\" d=\"M16 62Q1 54 2 34Q5 40 8 41Q2 27 9 13Q11 21 16 24Q14 12 "
    "22 4Q23 11 27 14Q27 6 33 0Q35 8 39 13Q42 10 43 4Q51 13 48 24Q53 21 55 13Q62 27 56 41Q59 40 62 "
    "34Q63 54 48 62Z\"/>"
    "<path fill=\"#fff\" opacity=\".55\" d=\"M20 62Q9 56 8 46L14 49Q9 38 12 28Q15 34 20 35Q18 25 "
    "22 "
    "17L28 24L33 12L38 23L43 17Q46 26 44 35Q49 34 52 28Q55 38 50 49L56 46Q55 56 44 62Z\"/>";

static const char EMBER[] = "<path fill=\"#fff\" d=\"M12 1Q13 11 23 12Q13 13 12 23Q11 13 1 12Q11 "
                            "11 12 1Z\"/>";

float leader_grandeur(const Battle *battle, CreatureId who)
{
    if (!battle->setup->entrants[who].is_leader) {
        return 0;
    }
    const float level = time_share(battle->creatures[who].profile->level, GREATEST_LEVEL);
    return fmaxf(GRANDEUR_LEAST,
                 LEVEL_SHARE * level + (goal_is_quarry(battle->setup, who) ? 1 - LEVEL_SHARE : 0));
}

/* One that is large already grows less, or it would hide its neighbours. */
float leader_stature(const Creature *creature, float grandeur)
{
    const float breadth = (float)(creature->body.width + creature->body.height) / 2;
    const float growth = (GROWTH_LEAST + GROWTH_MORE * grandeur) / breadth;
    return grandeur > 0 ? 1 + growth : 1;
}

static Colour aura_colour(const Standee *standee)
{
    return standee->creature->side == SIDE_SECOND ? COLOUR_BLAZE : COLOUR_PARTY;
}

static PointF dais_centre(const Lens *lens, const Standee *standee)
{
    return lens_offset(lens, bottom_of(standee->box), 0, -BASE_RISE);
}

void paint_leader_dais(const Lens *lens, const Standee *standee)
{
    const BoxF dais =
        boxf_around(dais_centre(lens, standee), standee->box.w + DAIS_SPREAD * lens->unit,
                    (DAIS_HEIGHT + 4) * lens->unit);
    paint_markup(lens->painter, dais, DAIS_VIEW, DAIS_HEIGHT, DAIS,
                 colour_fade(COLOUR_WHITE, 1 - standee->posture.fallen));
}

static void paint_embers(const Lens *lens, const Standee *standee, BoxF aura, float opacity)
{
    Random random = random_stream(0, PURPOSE_COSMETIC, (uint64_t)standee->who);
    for (int i = 0; i < (int)(EMBERS * standee->grandeur) + 2; i++) {
        const float out = 0.36F + 0.14F * random_share(&random);
        const PointF at = {boxf_centre(aura).x + aura.w * (i % 2 == 0 ? out : -out),
                           aura.y + aura.h * 0.7F * random_share(&random)};
        const float drift =
            EMBER_DRIFT * view_liveliness(lens->view) * (float)sin(2 * lens->painter->seconds + i);
        paint_mote(lens, EMBER, lens_offset(lens, at, 0, drift), EMBER_SIZE,
                   colour_fade(COLOUR_WARNING, opacity));
    }
}

void paint_leader_aura(const Lens *lens, const Standee *standee)
{
    const float opacity = 1 - standee->posture.fallen;
    const float power = fmaxf(GRANDEUR_LEAST, standee->grandeur * standee->grandeur);
    const float w = standee->box.w * standee->stature + lens->tile * 1.1F * power;
    const float h = standee->box.h * standee->stature + lens->tile * 0.5F * power;
    const PointF foot = dais_centre(lens, standee);
    const BoxF aura = {foot.x - w / 2, foot.y - h, w, h};
    paint_glow(lens->painter, boxf_inset(aura, -lens->tile * 0.4F),
               colour_fade(aura_colour(standee), opacity * (0.45F + 0.3F * standee->grandeur)));
    paint_markup(lens->painter, aura, BLAZE_VIEW, BLAZE_VIEW, BLAZE,
                 colour_fade(colour_mix(aura_colour(standee), COLOUR_GOLD, 0.3F),
                             opacity * fmaxf(BLAZE_LEAST, standee->grandeur)));
    paint_embers(lens, standee, aura, opacity);
}

void paint_leader_gilding(const Lens *lens, const Standee *standee, Sprite silhouette, Pose pose)
{
    const float width = fmaxf(GILDING_LEAST, GILDING * lens->unit);
    pose.tint = colour_fade(COLOUR_WARNING, 1 - standee->posture.fallen);
    for (int side = 0; side < DIRECTION_COUNT; side += 2) {
        const Square step = square_step(square_at(0, 0), (Direction)side);
        const PointF foot = {standee->foot.x + (float)step.x * width,
                             standee->foot.y + (float)step.y * width};
        paint_sprite(lens->painter, silhouette, foot, pose);
    }
}

void paint_leader_entrance(const Lens *lens, const Standee *standee)
{
    const Animation *animation = &lens->view->animation;
    const float progress = (lens->now - (float)animation->round_began) / FLOAT_MS;
    if (standee->grandeur == 0 || lens->battle->round != 1 || progress < 0 || progress >= 1) {
        return;
    }
    for (int wave = 0; wave < WAVES && !animation->is_calm; wave++) {
        const float spread = time_share(progress - 0.2F * (float)wave, 0.7F);
        const float reach = roundf(WAVE_REACH * ease_out(spread) / WAVE_STEP) * WAVE_STEP;
        const float width = standee->box.w + reach * lens->unit;
        paint_ring(lens->painter, boxf_around(dais_centre(lens, standee), width, width / 2),
                   (Stroke){colour_fade(COLOUR_GOLD, swell(spread)), 4 * lens->unit, 0});
    }
    const PointF below = bottom_of(standee->box);
    paint_outlined_text(lens->painter, (PointF){below.x, below.y + NAME_DROP}, TYPE_TITLE_20,
                        colour_fade(COLOUR_GOLD, fminf(1, 2 * swell(progress))),
                        standee->creature->profile->name);
}
