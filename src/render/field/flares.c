/* Spells where they land. */
#include "render/field/motes.h"

enum {
    SQUARE_MOTES = 3,
    STRIKE_MOTES = 8,
    GATHER_MOTES = 7,
    BLAST_MOTES_PER_SQUARE = 8,
    BLAST_RINGS = 3,
    BLAST_BILLOWS = 6, /* more in each ring than in the one within it */
    GLOW_SIZE = 110,
    EMBLEM_SIZE = 40,
    SMOKE = 0x4a3c48,
};

/* Where a mote is within a circle of radius 1, given its own angle and distance from the middle. */
static PointF drifted(Drift drift, float angle, float distance, float progress)
{
    const PointF home = {cosf(angle) * distance, sinf(angle) * distance};
    const float eased = ease_out(progress);
    switch (drift) {
    case DRIFT_RISE:
        return (PointF){home.x, home.y * 0.7F + 0.4F - progress * 1.2F};
    case DRIFT_FALL:
        return (PointF){home.x + (1 - eased) * 0.4F, home.y * 0.7F - (1 - eased) * 2};
    case DRIFT_BURST:
        return (PointF){home.x * eased * 1.5F, home.y * eased * 1.5F};
    case DRIFT_CLOSE:
        return (PointF){cosf(angle) * (1.5F - eased), sinf(angle) * (1.5F - eased)};
    case DRIFT_ORBIT:
        return (PointF){cosf(angle + progress * TURN), sinf(angle + progress * TURN) * 0.6F};
    default:
        return (PointF){home.x + progress * 2 - 1, home.y};
    }
}

static void paint_swarm(const Lens *lens, const Flare *flare, Drift drift, int count,
                        float progress)
{
    const SpellLook *look = spell_look(flare->look);
    const PointF centre = lens_point(lens, flare->to);
    const float radius = ART_TILE / 2.0F * fmaxf(1, flare->size);
    Random random = scatter_for(flare->to, flare->began);
    for (int i = 0; i < count; i++) {
        const float angle = ((float)i + random_share(&random)) * TURN / (float)count;
        const float distance = 0.4F + 0.6F * random_share(&random);
        const float size = MOTE_SIZE * (0.5F + 0.45F * random_share(&random));
        const PointF at =
            drifted(drift, angle, distance, lens->view->animation.is_calm ? 1 : progress);
        paint_mote(lens, look->mote, lens_offset(lens, centre, at.x * radius, at.y * radius),
                   size * swell(progress), i % 2 == 0 ? look->colour : look->core);
    }
}

static void paint_halo(const Lens *lens, const Flare *flare, float progress)
{
    paint_glow(lens->painter,
               lens_around(lens, lens_point(lens, flare->to), GLOW_SIZE * fmaxf(1, flare->size)),
               colour_fade(spell_look(flare->look)->colour, swell(progress) * 0.6F));
}

static void paint_gathering(const Lens *lens, const Flare *flare, float progress)
{
    paint_halo(lens, flare, progress);
    paint_swarm(lens, flare, DRIFT_CLOSE, GATHER_MOTES, progress);
}

/* The tint shows exactly which squares were caught. */
static void paint_square(const Lens *lens, const Flare *flare, float progress)
{
    const SpellLook *look = spell_look(flare->look);
    paint_box(lens->painter, lens_box(lens, body_of_square(spot_square(flare->to))),
              colour_fade(look->colour, swell(progress) * 0.4F));
    if (spot_distance(flare->from, flare->to) > 0) {
        paint_ray(lens, flare, progress);
    }
    paint_swarm(lens, flare, look->drift, SQUARE_MOTES, progress);
}

/* The halo and the emblem are gone by halfway, so that the victim shows as the outcome is told. */
static void paint_strike(const Lens *lens, const Flare *flare, float progress)
{
    const PointF centre = lens_point(lens, flare->to);
    const float spread = lens->view->animation.is_calm ? 0.5F : progress;
    const float flash = fminf(1, progress * 2);
    paint_halo(lens, flare, flash);
    paint_ring(
        lens->painter, stepped_box(lens, centre, MOTE_SIZE + GLOW_SIZE * sqrtf(spread)),
        (Stroke){colour_fade(spell_look(flare->look)->core, 1 - progress), 3 * lens->unit, 0});
    paint_swarm(lens, flare, spell_look(flare->look)->drift, STRIKE_MOTES, progress);
    paint_icon(lens->painter,
               lens_around(lens, lens_offset(lens, centre, 0, -MOTE_SIZE * spread), EMBLEM_SIZE),
               flare->look, colour_fade(COLOUR_WHITE, swell(flash)));
}

/* Rings of billows roll outwards. The outer ones cool first, from the core's colour to smoke. */
static void paint_billows(const Lens *lens, const Flare *flare, float progress)
{
    const SpellLook *look = spell_look(flare->look);
    const float reach = flare->size * ART_TILE * ease_out(time_share(progress, 0.45F));
    Random random = scatter_for(flare->to, flare->began);
    for (int ring = BLAST_RINGS; ring > 0; ring--) {
        const float out = (float)ring / BLAST_RINGS;
        const float cooled = progress * 1.6F + out * 0.9F - 0.5F;
        const Colour flame = colour_mix(look->core, look->colour, time_share(cooled, 0.7F));
        const Colour colour = colour_fade(colour_mix(flame, SMOKE, time_share(cooled - 0.9F, 0.6F)),
                                          time_share(0.9F - progress, 0.4F));
        const int count = ring * BLAST_BILLOWS;
        for (int i = 0; i < count; i++) {
            const float angle = ((float)i + random_share(&random) / 2) * TURN / (float)count;
            const float distance = reach * (out - 0.15F - 0.1F * random_share(&random));
            const float size = MOTE_SIZE + reach * (0.3F + 0.12F * random_share(&random));
            paint_billow(lens,
                         lens_offset(lens, lens_point(lens, flare->to), cosf(angle) * distance,
                                     sinf(angle) * distance - progress * MOTE_SIZE / 2),
                         fminf(size, GLOW_SIZE), colour);
        }
    }
}

/* A wave of motes runs to the edge of the area. Fire and fumes also billow. */
static void paint_blast(const Lens *lens, const Flare *flare, float progress)
{
    const SpellLook *look = spell_look(flare->look);
    if (look->billows) {
        paint_billows(lens, flare, progress);
    }
    const float reach = (flare->size + 0.5F) * ART_TILE * ease_out(progress);
    const int count = (int)((flare->size + 1) * BLAST_MOTES_PER_SQUARE);
    for (int i = 0; i < count; i++) {
        const float angle = (float)i * TURN / (float)count;
        paint_mote(lens, look->mote,
                   lens_offset(lens, lens_point(lens, flare->to), cosf(angle) * reach,
                               sinf(angle) * reach),
                   MOTE_SIZE * swell(progress), i % 2 == 0 ? look->colour : look->core);
    }
}

void paint_flares(const Lens *lens)
{
    /* From the bottom up. Reduced motion leaves out those that only rush about. */
    static const struct {
        void (*paint)(const Lens *lens, const Flare *flare, float progress);
        FlareKind kind;
        bool is_restless;
    } LAYERS[] = {
        {paint_dust, FLARE_SCUFF, true},     {paint_cry, FLARE_CRY, true},
        {paint_whirl, FLARE_WHIRL, true},    {paint_dust, FLARE_DUST, true},
        {paint_square, FLARE_SQUARE, false}, {paint_gathering, FLARE_GATHER, false},
        {paint_blast, FLARE_BLAST, true},    {paint_jet, FLARE_JET, true},
        {paint_jet_core, FLARE_JET, true},   {paint_ray, FLARE_RAY, false},
        {paint_gaze, FLARE_GAZE, false},     {paint_bolt, FLARE_BOLT, false},
        {paint_strike, FLARE_STRIKE, false}, {paint_missile, FLARE_MISSILE, false},
        {paint_blow, FLARE_BLOW, false},
    };
    const Animation *animation = &lens->view->animation;
    for (int layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        if (LAYERS[layer].is_restless && animation->is_calm) {
            continue;
        }
        for (int i = 0; i < int_min(animation->flare_count, FLARES_MAX); i++) {
            const Flare *flare = &animation->flares[i];
            const float age = lens->now - (float)flare->began;
            if (flare->kind == LAYERS[layer].kind && age >= 0 && age < (float)flare->lasts) {
                LAYERS[layer].paint(lens, flare, age / (float)flare->lasts);
            }
        }
    }
}
