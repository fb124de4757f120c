#include "render/field/field.h"

#include "render/field/chunk.h"
#include "render/field/danger.h"
#include "render/field/omens.h"
#include "render/lettering.h"

#include <math.h>

enum {
    RISE_MS = 700,
    FADE_MS = 250,
    BANNER_DROP = 40,
};

static const float RISE = 20; /* art units */

static Lens lens_for(const Painter *painter, BoxF box, const View *view, const Camera *camera)
{
    const Spot origin = camera_origin(camera, painter->between_ticks);
    const float tile = (float)camera_tile(camera);
    Lens lens = {
        .painter = painter,
        .view = view,
        .battle = &view->battle,
        .origin = {(float)painter_pixels(painter, origin.x) / painter->scale,
                   (float)painter_pixels(painter, origin.y) / painter->scale},
        .tile = tile,
        .unit = tile / ART_TILE,
        .tile_pixels = painter_pixels(painter, tile),
        .now = (float)view->clock + painter->between_ticks * (float)view->tick_length,
    };
    const Spot low = {(box.x - lens.origin.x) / tile, (box.y - lens.origin.y) / tile};
    const Spot high = {low.x + (box.w + 1) / tile, low.y + (box.h + 1) / tile};
    lens.seen = body_union(body_of_square(spot_square(low)), body_of_square(spot_square(high)));
    return lens;
}

static float opacity_at(float age)
{
    return age < 0 ? 0 : time_share(FLOAT_MS - age, FADE_MS);
}

static void paint_floaters(const Lens *lens)
{
    const Animation *animation = &lens->view->animation;
    for (int i = 0; i < int_min(animation->floater_count, FLOATERS_MAX); i++) {
        const Floater *floater = &animation->floaters[i];
        const float age = lens->now - (float)floater->began;
        const float left = animation->is_calm ? 0 : 1 - time_share(age, RISE_MS);
        if (opacity_at(age) > 0) {
            const PointF at = lens_point(lens, floater->at);
            paint_outlined_text(
                lens->painter, lens_offset(lens, at, 0, RISE * (left * left - 0.5F)),
                floater->is_number ? TYPE_NUMBER_32 : TYPE_BOLD_16,
                colour_fade(tone_colour(floater->tone, BACKING_DARK), opacity_at(age)),
                floater->text);
        }
    }
}

static void paint_round_banner(const Lens *lens)
{
    const float opacity = opacity_at(lens->now - (float)lens->view->animation.round_began);
    if (opacity > 0) {
        const BoxF clear = boxf_from(lens->view->camera.clear);
        char text[ID_SIZE];
        text_format(text, sizeof text, "Round %d", lens->battle->round);
        paint_outlined_text(lens->painter, (PointF){boxf_centre(clear).x, clear.y + BANNER_DROP},
                            TYPE_TITLE_32, colour_fade(COLOUR_GOLD, opacity), text);
    }
}

/* In the size of a portrait that is showing. Creatures of a kind come together. */
static void rehearse_portraits(const Painter *painter, BoxF box, const Battle *battle)
{
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (who == 0 || creature->profile != creature[-1].profile ||
            creature->side != creature[-1].side) {
            const Figure figure = profile_figure(creature->profile, creature->set);
            paint_portrait(painter, box, &figure, creature->side == SIDE_SECOND, COLOUR_WHITE,
                           COLOUR_WHITE);
        }
    }
}

void rehearse_battlefield(const Painter *painter, const Ui *ui, const Widget *canvas)
{
    const View *view = canvas->subject;
    const Camera *camera = view->framing.warning_ticks > 0 ? &view->framing.coming : &view->camera;
    const Lens lens = lens_for(painter, boxf_from(canvas->box), view, camera);
    Lens wider = lens;
    wider.seen = (Body){square_at(lens.seen.at.x - CHUNK_SIDE, lens.seen.at.y - CHUNK_SIDE),
                        (int16_t)(lens.seen.width + 2 * CHUNK_SIDE),
                        (int16_t)(lens.seen.height + 2 * CHUNK_SIDE)};
    /* The ground is first, since a moving camera needs a whole row of its blocks at once. */
    paint_terrain(camera == &view->camera ? &wider : &lens, battle_ground(lens.battle));
    rehearse_figures(&lens);
    int size = 0;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        if (widget->kind == WIDGET_PORTRAIT && widget->box.w != size) {
            size = widget->box.w;
            rehearse_portraits(painter, boxf_from(widget->box), lens.battle);
        }
    }
}

void paint_battlefield(const Painter *painter, BoxF box, const View *view)
{
    const Lens lens = lens_for(painter, box, view, &view->camera);
    painter_clip(painter, &box);
    painter_anchor(painter, lens.origin);
    paint_terrain(&lens, battle_ground(lens.battle));
    paint_fixtures(&lens, battle_ground(lens.battle));
    paint_clouds(&lens);
    paint_landmarks(&lens);
    paint_danger(&lens);
    paint_marked_squares(&lens);
    paint_omens(&lens);
    paint_perils(&lens);
    paint_held_doors(&lens);
    paint_sketch_floors(&lens);
    paint_creatures(&lens);
    paint_cloud_wisps(&lens);
    paint_cursor(&lens);
    paint_path(&lens);
    paint_sketches(&lens);
    paint_landings(&lens);
    paint_flares(&lens);
    paint_alarms(&lens);
    paint_creature_marks(&lens);
    paint_floaters(&lens);
    paint_round_banner(&lens);
    painter_clip(painter, NULL);
}
