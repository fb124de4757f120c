/* What the triggers have in store. What comes with the next round is bold, and what waits to be set
 * off is faint until it is pointed at. */
#include "render/field/omens.h"

#include "render/field/region.h"

#include <math.h>

enum {
    COLOUR_ZONE = 0xfff0b0,
    ICON_SIZE = 46, /* in the art's units, as are the next two */
    FACE_SIZE = 44,
    BADGE_SIZE = 26,
    ICON_LEAST = 16,
};

static const float FAINT = 0.6F;
static const float FOOTPRINT_TINT = 0.22F;
static const float SHADOW_OPACITY = 0.4F;

static const struct {
    uint8_t bit;
    RegionStyle style;
} LAYERS[] = {
    {OMEN_ZONE, {COLOUR_ZONE, .tint = 0.14F, .line = 2, .inset = 2, .is_dashed = true}},
    {OMEN_MAYBE_GROUND, {COLOUR_WARNING, .line = 1, .inset = 4, .is_dashed = true}},
    {OMEN_MAYBE_STRUCK, {COLOUR_FOE, .line = 1, .inset = 6, .is_dashed = true}},
    {OMEN_GROUND, {COLOUR_WARNING, .tint = 0.24F, .line = 3, .inset = 1, .is_dashed = true}},
    {OMEN_STRUCK, {COLOUR_FOE, .tint = 0.24F, .line = 3, .inset = 1, .is_dashed = true}},
    {OMEN_LEVER, {COLOUR_ZONE, .tint = 0.2F, .line = 3}},
};

static bool is_bold(const Lens *lens, int trigger)
{
    return ((lens->view->omens.due | view_pointed_omens(lens->view)) & trigger_bit(trigger)) != 0;
}

static BoxF icon_box(const Lens *lens, PointF centre, float size)
{
    size = roundf(fmaxf(size * lens->unit, ICON_LEAST));
    return boxf_around(centre, size, size);
}

static void paint_emblem(const Lens *lens, Zone zone, const char *icon, bool is_bold)
{
    const BoxF box = lens_box(lens, (Body){zone.at, zone.width, zone.height});
    paint_icon(lens->painter, icon_box(lens, boxf_centre(box), ICON_SIZE), icon,
               colour_fade(COLOUR_WHITE, is_bold ? 1 : FAINT));
}

/* A thread from a zone or a lever to each place that it works on. */
static void paint_thread(const Lens *lens, const When *when, Body to)
{
    if (when->kind == WHEN_ENTER || when->kind == WHEN_USE) {
        const Body from = {when->zone.at, when->zone.width, when->zone.height};
        paint_line(lens->painter, lens_point(lens, spot_of_body(from)),
                   lens_point(lens, spot_of_body(to)), (Stroke){COLOUR_ZONE, 2, 5});
    }
}

static void paint_deeds(const Lens *lens, int trigger)
{
    const Trigger *row = battle_trigger(lens->battle, trigger);
    const bool is_pointed = (view_pointed_omens(lens->view) & trigger_bit(trigger)) != 0;
    for (const TriggerDeed *deed = row->deeds.list; deed < row->deeds.list + row->deeds.count;
         deed++) {
        if (deed->kind != DO_CAST && deed->kind != DO_GROUND) {
            continue;
        }
        if (is_pointed) {
            paint_thread(lens, &row->when,
                         (Body){deed->zone.at, deed->zone.width, deed->zone.height});
        }
        paint_emblem(lens, deed->zone,
                     deed->kind == DO_CAST ? battle_spell(lens->battle, deed->row.index)->icon
                                           : "tremor",
                     is_bold(lens, trigger));
    }
    if (row->when.kind == WHEN_ENTER && !trigger_has_fired(lens->battle, trigger)) {
        paint_emblem(lens, row->when.zone, omen_icon(lens->battle->setup, trigger), is_pointed);
    }
}

/* A shadow on its footprint; and its face, once it is sure to come. */
static void paint_arrival(const Lens *lens, const OmenArrival *arrival)
{
    const Creature *creature = &lens->battle->creatures[arrival->who];
    const bool is_foe = creature->side == SIDE_SECOND;
    const Colour colour = is_foe ? COLOUR_FOE : COLOUR_PARTY;
    const Figure figure = profile_figure(creature->profile, 0);
    const BoxF whole = lens_box(lens, arrival->body);
    const BoxF box = boxf_inset(whole, 2);
    if (view_pointed_omens(lens->view) & trigger_bit(arrival->trigger)) {
        paint_thread(lens, &battle_trigger(lens->battle, arrival->trigger)->when, arrival->body);
    }
    if (!is_bold(lens, arrival->trigger)) {
        paint_frame(lens->painter, box, 4, (Stroke){colour_fade(colour, FAINT), 1.5F, 4});
        const Finish finish = {.is_mirrored = is_foe, .is_silhouette = true};
        paint_sprite(lens->painter, art_figure(lens->painter, &figure, lens->tile_pixels, finish),
                     (PointF){boxf_centre(whole).x, whole.y + whole.h},
                     (Pose){.tint = colour_fade(COLOUR_INK, SHADOW_OPACITY)});
        return;
    }
    paint_plate(lens->painter, box, 4, colour_fade(colour, FOOTPRINT_TINT));
    paint_frame(lens->painter, box, 4, (Stroke){COLOUR_INK, 3, 0});
    paint_frame(lens->painter, box, 4, (Stroke){colour, 2, 4});
    paint_portrait(lens->painter, icon_box(lens, boxf_centre(box), FACE_SIZE), &figure, is_foe,
                   colour, COLOUR_WHITE);
    const float reach = BADGE_SIZE * lens->unit / 3;
    paint_icon(lens->painter,
               icon_box(lens, (PointF){box.x + box.w - reach, box.y + reach}, BADGE_SIZE), "horn",
               COLOUR_WHITE);
}

void paint_omens(const Lens *lens)
{
    const Omens *omens = &lens->view->omens;
    if (omens->shown == 0) {
        return;
    }
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        paint_region(lens, (Region){omens->squares, LAYERS[i].bit, 0}, &LAYERS[i].style);
    }
    for (int trigger = 0; trigger < lens->battle->setup->trigger_count; trigger++) {
        if (omens->shown & trigger_bit(trigger)) {
            paint_deeds(lens, trigger);
        }
    }
    for (int i = 0; i < omens->arrival_count; i++) {
        if (body_gap(omens->arrivals[i].body, lens->seen) <= 1) {
            paint_arrival(lens, &omens->arrivals[i]);
        }
    }
}
