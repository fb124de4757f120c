/* The creatures: their footprints, bases and figures. Lengths are in the art's units. */
#include "render/field/standee.h"

#include "render/archer.h"
#include "render/svg.h"
#include "rules/attack.h"

#include <math.h>

enum {
    BRACKET = 10,
    GHOST_RING_HEIGHT = 19,
    GHOST_RING_INSET = 7,
    MARKUP_SIZE = 1536,
    COLOUR_FALLEN_TINT = 0xc4bcd0,
};

static const double BREATH_SECONDS = 1.6;
static const float BREATH_STRETCH = 0.025F;
static const float GHOST_FADE = 0.5F;
static const float DOUBTFUL_FADE = 0.75F;
static const float ACTIVE_TINT = 0.45F;
static const float FOOTPRINT_TINT = 0.1F;

static BoxF footprint_box(const Lens *lens, const Creature *creature, Spot centre)
{
    return boxf_around(lens_point(lens, centre), (float)creature->body.width * lens->tile,
                       (float)creature->body.height * lens->tile);
}

bool standee_of(const Lens *lens, CreatureId who, Standee *standee)
{
    const Creature *creature = &lens->battle->creatures[who];
    if (body_gap(creature->body, lens->seen) > 2) {
        return false;
    }
    const Posture posture = animation_posture(&lens->view->animation, lens->battle, who, lens->now);
    /* One that was summoned is seen until it has faded. */
    if (creature_is_absent(creature) &&
        (!battle_is_summoned(lens->battle, who) || posture.fade >= 1)) {
        return false;
    }
    const BoxF box = footprint_box(lens, creature, posture.centre);
    const float grandeur = leader_grandeur(lens->battle, who);
    *standee = (Standee){
        .who = who,
        .creature = creature,
        .posture = posture,
        .box = box,
        .foot = lens_offset(lens, bottom_of(box), posture.shift.x * ART_TILE,
                            posture.shift.y * ART_TILE - FIGURE_RISE),
        .plights = creature_plights(lens->battle, creature),
        .grandeur = grandeur,
        .stature = leader_stature(creature, grandeur),
    };
    return true;
}

void paint_brackets(const Lens *lens, BoxF box, Colour colour)
{
    const float arm = BRACKET * lens->unit;
    const float width = 2;
    for (int corner = 0; corner < 4; corner++) {
        const float x = corner % 2 == 0 ? 0 : 1;
        const float y = corner < 2 ? 0 : 1;
        paint_box(lens->painter,
                  (BoxF){box.x + x * (box.w - arm), box.y + y * (box.h - width), arm, width},
                  colour);
        paint_box(lens->painter,
                  (BoxF){box.x + x * (box.w - width), box.y + y * (box.h - arm), width, arm},
                  colour);
    }
}

static void add_smooth_base(char markup[static MARKUP_SIZE], int middle)
{
    text_append(markup, MARKUP_SIZE,
                "<g stroke=\"#1e1626\" stroke-width=\"1.4\">"
                "<ellipse cx=\"%d\" cy=\"15.5\" rx=\"%d\" ry=\"9\" fill=\"#2a6fa8\"/>"
                "<ellipse cx=\"%d\" cy=\"13\" rx=\"%d\" ry=\"9\" fill=\"#8fe4ff\"/></g>"
                "<ellipse cx=\"%d\" cy=\"13\" rx=\"%d\" ry=\"5.5\" fill=\"#3d8fd0\"/>",
                middle, middle - 4, middle, middle - 4, middle, middle - 10);
}

static void add_spiked_base(char markup[static MARKUP_SIZE], int middle)
{
    const int points = 20 + middle / 8 * 2;
    text_append(markup, MARKUP_SIZE, "<polygon points=\"");
    for (int i = 0; i < points; i++) {
        const double angle = 2 * M_PI * i / points;
        const int dent = i % 2;
        text_append(markup, MARKUP_SIZE, "%.1f,%.1f ",
                    middle + (middle - 1 - 7 * dent) * cos(angle),
                    13.5 + (12.5 - 4.5 * dent) * sin(angle));
    }
    text_append(markup, MARKUP_SIZE,
                "\" fill=\"#c93a1c\" stroke=\"#1e1626\" stroke-width=\"1.4\" "
                "stroke-linejoin=\"round\"/>"
                "<ellipse cx=\"%d\" cy=\"13\" rx=\"%d\" ry=\"5.5\" fill=\"#7c1f1a\"/>",
                middle, middle - 12);
}

/* Not paint_markup, since writing the spikes out on every frame costs more than drawing them. */
static Sprite base_sprite(const Painter *painter, const Creature *creature, BoxF box)
{
    const bool is_foe = creature->side == SIDE_SECOND;
    const int width = creature->body.width * ART_TILE;
    const SDL_Point size = {painter_pixels(painter, box.w), painter_pixels(painter, box.h)};
    uint64_t key = hash_number(hash_text(HASH_START, "base"), is_foe);
    key = hash_number(hash_number(key, (uint64_t)size.x), (uint64_t)size.y);
    Sprite sprite;
    if (cache_find(painter->cache, key, &sprite)) {
        return sprite;
    }
    char markup[MARKUP_SIZE] = "";
    (is_foe ? add_spiked_base : add_smooth_base)(markup, width / 2);
    return cache_add(painter->cache, key,
                     svg_draw(markup, (float)width, BASE_HEIGHT, size.x, size.y), 0);
}

static void paint_base(const Lens *lens, const Standee *standee)
{
    const Creature *creature = standee->creature;
    const BoxF box = standee->box;
    const bool is_foe = creature->side == SIDE_SECOND;
    const float opacity = 1 - standee->posture.fallen;
    if (is_foe || creature->profile->figure.footprint != FOOTPRINT_1X1) {
        const Colour colour = is_foe ? COLOUR_FOE : COLOUR_PARTY;
        paint_box(lens->painter, boxf_inset(box, 2), colour_fade(colour, FOOTPRINT_TINT * opacity));
        paint_brackets(lens, boxf_inset(box, 2), colour_fade(colour, opacity));
    }
    const PointF centre = lens_offset(lens, bottom_of(box), 0, -BASE_RISE);
    const BoxF base = boxf_around(centre, box.w, BASE_HEIGHT * lens->unit);
    if (standee->grandeur > 0) {
        paint_leader_aura(lens, standee);
        paint_leader_dais(lens, standee);
    }
    if (standee->who == lens->battle->active) {
        paint_box(lens->painter, box, colour_fade(COLOUR_WARNING, ACTIVE_TINT));
        paint_frame(lens->painter, boxf_inset(box, -2), 4, (Stroke){COLOUR_INK, 4, 0});
        paint_frame(lens->painter, boxf_inset(box, -1), 3, (Stroke){COLOUR_CREAM, 2, 0});
        paint_ellipse(lens->painter, boxf_inset(base, -lens->unit), COLOUR_INK);
        paint_ellipse(lens->painter, base, COLOUR_GOLD);
    }
    const Painter *painter = lens->painter;
    painter_copy(painter, base_sprite(painter, creature, base), painter_pixels(painter, base.x),
                 painter_pixels(painter, base.y), colour_fade(COLOUR_WHITE, opacity));
}

static Figure figure_of(const Lens *lens, CreatureId who)
{
    const Creature *creature = &lens->battle->creatures[who];
    const Overlay *overlay = &lens->view->overlay;
    const bool is_choosing = who == lens->battle->active && overlay->has_set;
    return archer_figure(lens->painter->mods, creature->profile,
                         is_choosing ? overlay->set : creature->set);
}

static int tile_pixels_of(const Lens *lens, const Standee *standee)
{
    return (int)lroundf((float)lens->tile_pixels * standee->stature);
}

static float breath(const Lens *lens, CreatureId who)
{
    const double phase = 2 * M_PI * lens->painter->seconds / BREATH_SECONDS + who * who;
    return BREATH_STRETCH * view_liveliness(lens->view) * (float)(1 + sin(phase)) / 2;
}

static void paint_figure(const Lens *lens, const Standee *standee)
{
    const CreatureId who = standee->who;
    const Creature *creature = standee->creature;
    const Posture *posture = &standee->posture;
    const PointF foot = standee->foot;
    const bool stands = creature_stands(creature);
    const bool is_lit = who == lens->battle->active || lens->view->overlay.creatures[who].is_target;
    const Figure figure = figure_of(lens, who);
    const int pixels = tile_pixels_of(lens, standee);
    Finish finish = {.rim = is_lit ? RIM_CREAM : RIM_INK,
                     .is_mirrored = lens->view->animation.actors[who].faces_left};
    if (stands && (creature_is(creature, STATE_INVISIBLE) || creature_is_phased(creature))) {
        finish.rim = RIM_OUTLINE;
    }
    const bool is_still = !stands || creature_is(creature, STATE_HELPLESS);
    Pose pose = {posture->lean, is_still ? 0 : breath(lens, who), posture->fade,
                 colour_mix(COLOUR_WHITE, COLOUR_FALLEN_TINT, posture->fallen)};
    Colour wash = 0;
    pose = plight_pose(lens, standee, pose, &wash);
    if (standee->grandeur > 0 && finish.rim != RIM_OUTLINE) {
        const Finish shape = {RIM_INK, finish.is_mirrored, true};
        paint_leader_gilding(lens, standee, art_figure(lens->painter, &figure, pixels, shape),
                             pose);
    }
    const Sprite sprite = art_figure(lens->painter, &figure, pixels, finish);
    if (stands && creature_is(creature, STATE_MIRRORED)) {
        const Pose image = {.fade = GHOST_FADE, .tint = COLOUR_PARTY_BASE};
        paint_sprite(lens->painter, sprite, lens_offset(lens, foot, -BRACKET, -2), image);
        paint_sprite(lens->painter, sprite, lens_offset(lens, foot, BRACKET, -2), image);
    }
    paint_sprite(lens->painter, sprite, foot, pose);
    finish.is_silhouette = true;
    if (wash != 0) {
        /* With no rim, so that the outline stays ink. */
        const Finish inside = {finish.rim == RIM_OUTLINE ? RIM_OUTLINE : RIM_NONE,
                               finish.is_mirrored, true};
        pose.tint = wash;
        paint_sprite(lens->painter, art_figure(lens->painter, &figure, pixels, inside), foot, pose);
    }
    if (posture->flash > 0) {
        pose.tint = COLOUR_CREAM;
        pose.fade = 1 - posture->flash;
        paint_sprite(lens->painter, art_figure(lens->painter, &figure, pixels, finish), foot, pose);
    }
    paint_plight_bonds(lens, standee);
}

void rehearse_figures(const Lens *lens)
{
    static const Finish FINISHES[] = {
        {.rim = RIM_CREAM},
        {.rim = RIM_CREAM, .is_mirrored = true},
        {.rim = RIM_INK},
        {.rim = RIM_INK, .is_mirrored = true},
        {.rim = RIM_INK, .is_silhouette = true},
        {.rim = RIM_INK, .is_mirrored = true, .is_silhouette = true},
    };
    const Battle *battle = lens->battle;
    for (int who = 0; who < battle->creature_count; who++) {
        Standee standee;
        if (!standee_of(lens, (CreatureId)who, &standee) || !creature_stands(standee.creature)) {
            continue;
        }
        const Figure figure = figure_of(lens, (CreatureId)who);
        for (int i = 0; i < COUNT_OF(FINISHES); i++) {
            art_figure_in_time(lens->painter, &figure, tile_pixels_of(lens, &standee), FINISHES[i]);
        }
    }
}

void paint_ghost(const Lens *lens, CreatureId who, Square at, bool is_mirrored, bool is_doubtful)
{
    const float fade = is_doubtful ? DOUBTFUL_FADE : GHOST_FADE;
    const BoxF box = lens_box(lens, body_moved(lens->battle->creatures[who].body, at));
    const PointF centre = lens_offset(lens, bottom_of(box), 0, -BASE_RISE);
    paint_ring(
        lens->painter,
        boxf_around(centre, box.w - GHOST_RING_INSET * lens->unit, GHOST_RING_HEIGHT * lens->unit),
        (Stroke){COLOUR_CREAM, 2, 4});
    const Figure figure = figure_of(lens, who);
    const Finish finish = {.rim = RIM_INK, .is_mirrored = is_mirrored};
    paint_sprite(lens->painter, art_figure(lens->painter, &figure, lens->tile_pixels, finish),
                 lens_offset(lens, bottom_of(box), 0, -FIGURE_RISE), (Pose){.fade = fade});
}

/* The active creature at the end of its path, and those whom it would summon. */
static void paint_ghosts(const Lens *lens)
{
    const Overlay *overlay = &lens->view->overlay;
    const CreatureId active = lens->battle->active;
    if (active == NONE) {
        return;
    }
    const Square from = lens->battle->creatures[active].body.at;
    if (overlay->path_length > 1) {
        const Square to = overlay->path[overlay->path_length - 1];
        paint_ghost(lens, active, to, to.x < from.x, false);
    }
    for (int who = 0; who < lens->battle->creature_count; who++) {
        const CreatureMark *mark = &overlay->creatures[who];
        if (mark->is_coming) {
            paint_ghost(lens, (CreatureId)who, mark->comes_to, mark->comes_to.x < from.x,
                        mark->may_not_come);
        }
    }
}

/* The fallen lie under everyone. The rest are drawn from north to south, so that the near hide the
 * far. */
static int depth_of(const Creature *creature)
{
    return creature_stands(creature) ? creature->body.at.y + creature->body.height : 0;
}

void paint_creatures(const Lens *lens)
{
    const Battle *battle = lens->battle;
    Standee standees[CREATURES_MAX];
    const Standee *order[CREATURES_MAX];
    int count = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        Standee *standee = &standees[who];
        if (standee_of(lens, (CreatureId)who, standee) && standee->posture.fade < 1) {
            int place = count++;
            for (; place > 0 && depth_of(order[place - 1]->creature) > depth_of(standee->creature);
                 place--) {
                order[place] = order[place - 1];
            }
            order[place] = standee;
        }
    }
    for (int i = 0; i < count; i++) {
        paint_base(lens, order[i]);
    }
    for (int i = 0; i < count; i++) {
        paint_figure(lens, order[i]);
    }
    paint_ghosts(lens);
}
