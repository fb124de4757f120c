/* The creatures: their footprints, bases and figures, and over those their bars and marks. Lengths
 * are in the art's units. */
#include "render/field/lens.h"

#include "render/lettering.h"
#include "render/svg.h"
#include "rules/attack.h"

#include <math.h>

enum {
    BASE_HEIGHT = 28,
    BASE_RISE = 12, /* of its middle, above the bottom of the footprint */
    FIGURE_RISE = 8,
    BRACKET = 10,
    CAPTION_RISE = 18,
    BAR_HEIGHT = 7,
    BAR_INSET = 10,
    BAR_SEGMENTS = 4,
    BADGE = 19,
    BADGES_MAX = 3,
    ARROW_VIEW = 20,
    MARKUP_SIZE = 1536,
    COLOUR_EMPTY_BAR = 0x4a405e,
    COLOUR_FALLEN_TINT = 0xc4bcd0,
    COLOUR_FRIENDLY_FIRE = 0xff5a5a,
};

static const double BREATH_SECONDS = 1.6;
static const float BREATH_STRETCH = 0.025F;
static const float GHOST_FADE = 0.5F;
static const float FOOTPRINT_TINT = 0.16F;

static bool is_seen(const Lens *lens, const Creature *creature)
{
    return body_gap(creature->body, lens->seen) <= 2;
}

static Posture posture_of(const Lens *lens, CreatureId who)
{
    return animation_posture(&lens->view->animation, lens->battle, who, lens->now);
}

static BoxF footprint_box(const Lens *lens, const Creature *creature, Spot centre)
{
    return boxf_around(lens_point(lens, centre), (float)creature->body.width * lens->tile,
                       (float)creature->body.height * lens->tile);
}

static PointF bottom_of(BoxF box)
{
    return (PointF){box.x + box.w / 2, box.y + box.h};
}

static void paint_brackets(const Lens *lens, BoxF box, Colour colour)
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

static void paint_base(const Lens *lens, CreatureId who)
{
    const Creature *creature = &lens->battle->creatures[who];
    const Posture posture = posture_of(lens, who);
    const BoxF box = footprint_box(lens, creature, posture.centre);
    const bool is_foe = creature->side == SIDE_SECOND;
    const float opacity = 1 - posture.fallen;
    if (is_foe || creature->profile->figure.footprint != FOOTPRINT_1X1) {
        const Colour colour = is_foe ? COLOUR_FOE : COLOUR_PARTY;
        paint_box(lens->painter, boxf_inset(box, 2), colour_fade(colour, FOOTPRINT_TINT * opacity));
        paint_brackets(lens, boxf_inset(box, 2), colour_fade(colour, opacity));
    }
    const PointF centre = lens_offset(lens, bottom_of(box), 0, -BASE_RISE);
    const BoxF base = boxf_around(centre, box.w, BASE_HEIGHT * lens->unit);
    if (who == lens->battle->active) {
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
    return profile_figure(creature->profile, is_choosing ? overlay->set : creature->set);
}

static float breath(const Lens *lens, CreatureId who)
{
    const double phase = 2 * M_PI * lens->painter->seconds / BREATH_SECONDS + who * who;
    return BREATH_STRETCH * view_liveliness(lens->view) * (float)(1 + sin(phase)) / 2;
}

static void paint_figure(const Lens *lens, CreatureId who)
{
    const Creature *creature = &lens->battle->creatures[who];
    const Posture posture = posture_of(lens, who);
    const bool stands = creature_stands(creature);
    const bool is_lit = who == lens->battle->active || lens->view->overlay.creatures[who].is_target;
    const Figure figure = figure_of(lens, who);
    Finish finish = {.rim = is_lit ? RIM_CREAM : RIM_INK,
                     .is_mirrored = lens->view->animation.actors[who].faces_left};
    if (stands && (creature_is(creature, STATE_INVISIBLE) || creature_is_phased(creature))) {
        finish.rim = RIM_OUTLINE;
    }
    const bool is_still = !stands || creature_is(creature, STATE_HELPLESS);
    Pose pose = {posture.lean, is_still ? 0 : breath(lens, who), posture.fade,
                 colour_mix(COLOUR_WHITE, COLOUR_FALLEN_TINT, posture.fallen)};
    const Spot centre = {posture.centre.x + posture.shift.x, posture.centre.y + posture.shift.y};
    const PointF foot =
        lens_offset(lens, bottom_of(footprint_box(lens, creature, centre)), 0, -FIGURE_RISE);
    const Sprite sprite = art_figure(lens->painter, &figure, lens->tile_pixels, finish);
    if (stands && creature_is(creature, STATE_MIRRORED)) {
        const Pose image = {.fade = GHOST_FADE, .tint = COLOUR_PARTY_BASE};
        paint_sprite(lens->painter, sprite, lens_offset(lens, foot, -BRACKET, -2), image);
        paint_sprite(lens->painter, sprite, lens_offset(lens, foot, BRACKET, -2), image);
    }
    paint_sprite(lens->painter, sprite, foot, pose);
    if (posture.flash > 0) {
        finish.is_silhouette = true;
        pose.tint = COLOUR_CREAM;
        pose.fade = 1 - posture.flash;
        paint_sprite(lens->painter, art_figure(lens->painter, &figure, lens->tile_pixels, finish),
                     foot, pose);
    }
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
        const Creature *creature = &battle->creatures[who];
        if (!creature_stands(creature) || !is_seen(lens, creature)) {
            continue;
        }
        const Figure figure = figure_of(lens, (CreatureId)who);
        for (int i = 0; i < COUNT_OF(FINISHES); i++) {
            art_figure_in_time(lens->painter, &figure, lens->tile_pixels, FINISHES[i]);
        }
    }
}

/* The active creature, faint, where its path ends. */
static void paint_ghost(const Lens *lens)
{
    const Overlay *overlay = &lens->view->overlay;
    const CreatureId who = lens->battle->active;
    if (overlay->path_length < 2 || who == NONE) {
        return;
    }
    const Body from = lens->battle->creatures[who].body;
    const BoxF box = lens_box(lens, body_moved(from, overlay->path[overlay->path_length - 1]));
    const PointF centre = lens_offset(lens, bottom_of(box), 0, -BASE_RISE);
    paint_ring(lens->painter,
               boxf_around(centre, box.w - BAR_HEIGHT * lens->unit, BADGE * lens->unit),
               (Stroke){COLOUR_CREAM, 2, 4});
    const Figure figure = figure_of(lens, who);
    const Finish finish = {.rim = RIM_INK, .is_mirrored = box.x < lens_box(lens, from).x};
    paint_sprite(lens->painter, art_figure(lens->painter, &figure, lens->tile_pixels, finish),
                 lens_offset(lens, bottom_of(box), 0, -FIGURE_RISE), (Pose){.fade = GHOST_FADE});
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
    CreatureId order[CREATURES_MAX];
    int count = 0;
    for (int i = 0; i < battle->creature_count; i++) {
        const Creature *creature = &battle->creatures[i];
        if (is_seen(lens, creature) && posture_of(lens, (CreatureId)i).fade < 1) {
            int place = count++;
            for (; place > 0 && depth_of(&battle->creatures[order[place - 1]]) > depth_of(creature);
                 place--) {
                order[place] = order[place - 1];
            }
            order[place] = (CreatureId)i;
        }
    }
    for (int i = 0; i < count; i++) {
        paint_base(lens, order[i]);
    }
    for (int i = 0; i < count; i++) {
        paint_figure(lens, order[i]);
    }
    paint_ghost(lens);
}

static void paint_hp_bar(const Lens *lens, CreatureId who, BoxF box, float trailing_hp)
{
    const Creature *creature = &lens->battle->creatures[who];
    const float width = box.w * (1 - 2.0F * BAR_INSET / ART_TILE);
    const BoxF frame = boxf_around(bottom_of(box), width, fmaxf(5, BAR_HEIGHT * lens->unit));
    const BoxF bar = boxf_inset(frame, 1.25F);
    const float full = creature->profile->max_hp;
    const int safe = creature->hp - lens->view->overlay.creatures[who].at_risk;
    paint_rounded(lens->painter, frame, 2, COLOUR_INK);
    paint_box(lens->painter, bar, COLOUR_EMPTY_BAR);
    paint_box(lens->painter, (BoxF){bar.x, bar.y, bar.w * time_share(trailing_hp, full), bar.h},
              COLOUR_CREAM);
    paint_box(lens->painter, (BoxF){bar.x, bar.y, bar.w * time_share((float)safe, full), bar.h},
              creature->side == SIDE_SECOND ? COLOUR_FOE : COLOUR_PARTY);
    for (int i = 1; i < BAR_SEGMENTS; i++) {
        paint_box(lens->painter, (BoxF){bar.x + bar.w * (float)i / BAR_SEGMENTS, bar.y, 1, bar.h},
                  colour_fade(COLOUR_INK, GHOST_FADE));
    }
}

static void paint_arrowhead(const Lens *lens, PointF centre, float size, Direction direction,
                            Colour colour)
{
    char markup[MARKUP_SIZE];
    text_format(markup, sizeof markup,
                "<path transform=\"rotate(%d 10 10)\" d=\"M10 3L17 14H3Z\" fill=\"#fff\" "
                "stroke=\"#1e1626\" stroke-width=\"2\" stroke-linejoin=\"round\"/>",
                (int)direction * 360 / DIRECTION_COUNT);
    paint_markup(lens->painter, lens_around(lens, centre, size), ARROW_VIEW, ARROW_VIEW, markup,
                 colour);
}

/* On the rim of the base, like the needle of a compass. */
static void paint_facing(const Lens *lens, const Creature *creature, BoxF box)
{
    const float size = 12;
    const Square step = square_step(square_at(0, 0), creature->facing);
    const float reach = direction_is_diagonal(creature->facing) ? 0.75F : 1;
    PointF at =
        lens_offset(lens, bottom_of(box), 0, -BASE_RISE + reach * (float)step.y * BAR_HEIGHT);
    at.x += reach * (float)step.x * (box.w / 2 - 3 * lens->unit);
    paint_arrowhead(lens, at, size, creature->facing, COLOUR_CREAM);
}

static int list_badges(const Battle *battle, const Creature *creature,
                       const char *icons[static BADGES_MAX])
{
    int count = 0;
    if (creature->status == STATUS_DYING) {
        icons[count++] = "bandage";
    } else if (creature->casting != NONE) {
        icons[count++] = "cast";
    } else if (creature->is_guarding) {
        icons[count++] = "guard";
    } else if (creature->is_broken) {
        icons[count++] = "retreat";
    } else if (creature->status >= STATUS_DEAD) {
        icons[count++] = "skull";
    }
    for (int i = 0; i < creature->condition_count && count < BADGES_MAX; i++) {
        const Affect *affect = battle_affect(battle, creature->conditions[i].affect);
        const bool matters =
            creature_stands(creature) || effects_find(&affect->effects, EFFECT_RISE);
        if (!creature->conditions[i].is_innate && matters) {
            icons[count++] = affect->icon;
        }
    }
    return count;
}

static void paint_badges(const Lens *lens, const Creature *creature, BoxF box)
{
    const char *icons[BADGES_MAX];
    const int count = list_badges(lens->battle, creature, icons);
    for (int i = 0; i < count; i++) {
        const PointF centre = lens_offset(lens, (PointF){box.x, box.y}, BAR_HEIGHT,
                                          (float)(BAR_HEIGHT + i * (BADGE - 2)));
        paint_ellipse(lens->painter, lens_around(lens, centre, BADGE + 5), COLOUR_INK);
        paint_ellipse(lens->painter, lens_around(lens, centre, BADGE + 2), COLOUR_FAINT);
        paint_icon(lens->painter, lens_around(lens, centre, BADGE), icons[i], COLOUR_WHITE);
    }
}

static void paint_marks(const Lens *lens, CreatureId who)
{
    const Creature *creature = &lens->battle->creatures[who];
    const CreatureMark *mark = &lens->view->overlay.creatures[who];
    const Posture posture = posture_of(lens, who);
    const BoxF box = footprint_box(lens, creature, posture.centre);
    const PointF top = {box.x + box.w / 2, box.y};
    if (mark->is_candidate || mark->is_friendly_fire) {
        paint_brackets(lens, box, mark->is_friendly_fire ? COLOUR_FRIENDLY_FIRE : COLOUR_WARNING);
    }
    if (posture.fallen < 1) {
        paint_facing(lens, creature, box);
        paint_hp_bar(lens, who, box, posture.hp);
    }
    paint_badges(lens, creature, box);
    if (mark->caption[0] != '\0') {
        /* Within its own squares, where no neighbour's bar can cross it. */
        const PointF place = lens_offset(lens, (PointF){top.x, box.y + box.h}, 0, -CAPTION_RISE);
        paint_outlined_text(lens->painter, place, TYPE_NUMBER_20,
                            mark->is_friendly_fire ? COLOUR_FRIENDLY_FIRE : COLOUR_CREAM,
                            mark->caption);
    } else if (who == lens->battle->active) {
        paint_arrowhead(lens, lens_offset(lens, top, 0, -BRACKET), ARROW_VIEW + 4, SOUTH,
                        COLOUR_GOLD);
    }
}

void paint_creature_marks(const Lens *lens)
{
    for (int who = 0; who < lens->battle->creature_count; who++) {
        const Creature *creature = &lens->battle->creatures[who];
        const bool is_there = creature_stands(creature) || creature_lies_on_field(creature) ||
                              posture_of(lens, (CreatureId)who).fallen < 1;
        if (is_there && is_seen(lens, creature)) {
            paint_marks(lens, (CreatureId)who);
        }
    }
}
