/* Widgets that are only looked at: badges, dice, bars, pictures and figures. */
#include "render/widgets.h"

#include "base/text.h"
#include "render/art.h"
#include "render/shapes.h"

#include <math.h>

enum {
    DIE_FACES = 6,
    DIE_SPIN = 12, /* degrees a tick, for the slowest */
    DIE_SPIN_STEP = 3,
    QUARTER_TURN = 90,
    DIE_BOUNCE = 7,
    DIE_VIEW = 32,
    DIE_MARKUP_SIZE = 1024,
    PIP_FIRST = 9,
    PIP_SPACING = 7,
    TICK_VIEW = 24,
    BAR_SEGMENTS = 4,
    HATCH_SPACING = 7,
    COLOUR_BASE = 0x2a6fa8,
    COLOUR_SHADOW_FIGURE = 0x4d4266,
    COLOUR_DIM_TINT = 0x7c7490,
    COLOUR_EMPTY_BAR = 0x4a405e,
};

static const float DIM_OPACITY = 0.35F;

void paint_rule(const Painter *painter, const WidgetView *view)
{
    const Widget *rule = view->widget;
    const float brass_opacity = 0.7F;
    paint_box(painter, view->box,
              rule->style.tone == TONE_PLAIN ? colour_fade(COLOUR_BRASS, brass_opacity)
                                             : tone_colour(rule->style.tone, rule->backing));
}

void paint_badge(const Painter *painter, const WidgetView *view)
{
    const Widget *badge = view->widget;
    const bool is_solid = badge->is_selected || badge->is_marked;
    const Backing backing = badge->backing == BACKING_PARCHMENT ? BACKING_PARCHMENT : BACKING_DARK;
    const Colour colour = tone_colour(badge->style.tone, backing);
    const Colour hollow = backing == BACKING_DARK ? COLOUR_WELL : COLOUR_PARCHMENT;
    const float radius = badge->box.w == badge->box.h ? view->box.h : view->box.h / 4;
    paint_rounded(painter, view->box, radius, view->is_hovered ? COLOUR_CREAM : colour);
    paint_rounded(painter, boxf_inset(view->box, 2), radius - 2, is_solid ? colour : hollow);

    const Colour ink = is_solid ? hollow : colour;
    if (badge->is_marked) {
        paint_markup(painter, boxf_around(boxf_centre(view->box), view->box.h, view->box.h),
                     TICK_VIEW, TICK_VIEW,
                     "<path d=\"M7 12.5L10.5 16L17 8.5\" fill=\"none\" stroke=\"#fff\" "
                     "stroke-width=\"2.6\" stroke-linecap=\"round\" stroke-linejoin=\"round\"/>",
                     ink);
    } else if (badge->label != NULL) {
        const TextStyle style = {badge->style.type, TONE_PLAIN, ALIGN_CENTRE};
        paint_text(painter, view->box, (Lettering){.style = style, .colour = ink}, badge->label);
    }
}

/* Each die lies at a slight angle of its own, as if just thrown. A six has red pips. */
void paint_die(const Painter *painter, const WidgetView *view)
{
    static const char *const PIPS[DIE_FACES] = {"4", "26", "246", "0268", "02468", "023568"};
    static const int TILTS[] = {-5, 3, 0, 6, -3, 4, -6};
    const Widget *die = view->widget;
    const int face = int_clamp(die->value, 1, DIE_FACES);
    /* Each die spins its own way and at its own pace, and bounces less as it comes to rest. */
    const int pace = DIE_SPIN + DIE_SPIN_STEP * (int)(die->id % 5);
    const int spin = (die->id % 2 == 0 ? pace : -pace) * die->limit % QUARTER_TURN;
    const float bounce = fabsf(sinf((float)die->limit * (0.34F + (float)(die->id % 5) / 30))) *
                         fminf((float)die->limit / 2, DIE_BOUNCE);
    char markup[DIE_MARKUP_SIZE];
    text_format(
        markup, sizeof markup,
        "<g transform=\"translate(16 16) scale(%s) rotate(%d) translate(-16 -16)\">"
        "<rect x=\"2\" y=\"2.5\" width=\"28\" height=\"28\" rx=\"6\" fill=\"#c4b48e\" "
        "stroke=\"#1e1626\" stroke-width=\"1.4\"/>"
        "<rect x=\"2.7\" y=\"3.2\" width=\"26.6\" height=\"24.6\" rx=\"5\" fill=\"#f6ecd0\"/>",
        spin != 0 ? ".88" : "1",
        die->limit > 0 ? spin : TILTS[(die->id + (uint64_t)face) % (uint64_t)COUNT_OF(TILTS)]);
    for (const char *pip = PIPS[face - 1]; *pip != '\0'; pip++) {
        const int place = *pip - '0';
        text_append(markup, sizeof markup, "<circle cx=\"%d\" cy=\"%.1f\" r=\"2.5\" fill=\"%s\"/>",
                    PIP_FIRST + PIP_SPACING * (place % 3), PIP_FIRST + 6.5 * floor(place / 3.0),
                    face == DIE_FACES ? "#d0433a" : "#1e1626");
    }
    text_append(markup, sizeof markup, "</g>");
    const float side = fminf(view->box.w, view->box.h);
    paint_markup(painter, boxf_moved(boxf_around(boxf_centre(view->box), side, side), 0, -bounce),
                 DIE_VIEW, DIE_VIEW, markup,
                 colour_fade(COLOUR_WHITE, die->is_dim ? DIM_OPACITY : 1));
}

static BoxF bar_part(BoxF bar, int limit, int from, int to)
{
    const float unit = bar.w / (float)int_max(1, limit);
    const float start = unit * (float)int_clamp(from, 0, limit);
    return (BoxF){bar.x + start, bar.y, unit * (float)int_clamp(to, 0, limit) - start, bar.h};
}

static void paint_hatching(const Painter *painter, BoxF box, Colour colour)
{
    if (box.w < 1) {
        return;
    }
    painter_clip(painter, &box);
    for (int along = -(int)box.h; along < (int)box.w; along += HATCH_SPACING) {
        const float x = box.x + (float)along;
        paint_line(painter, (PointF){x, box.y + box.h}, (PointF){x + box.h, box.y},
                   (Stroke){colour, 2, 0});
    }
    painter_clip(painter, NULL);
}

void paint_bar(const Painter *painter, const WidgetView *view)
{
    const Widget *bar = view->widget;
    const float shine = 0.35F;
    const bool is_thin = view->box.h < 2 * BAR_SEGMENTS;
    const BoxF inside = boxf_inset(view->box, is_thin ? 1 : 2);
    const Colour colour = tone_colour(bar->style.tone, BACKING_DARK);
    paint_rounded(painter, view->box, 3, COLOUR_INK);
    paint_box(painter, inside, COLOUR_EMPTY_BAR);

    const int safe = bar->value - bar->at_risk;
    BoxF full = bar_part(inside, bar->limit, 0, safe);
    full.w = safe > 0 ? fmaxf(full.w, 1) : 0;
    paint_box(painter, full, colour);
    paint_box(painter, (BoxF){full.x, full.y, full.w, full.h / 3},
              colour_mix(colour, COLOUR_LIGHT, shine));
    paint_box(painter, bar_part(inside, bar->limit, safe, bar->value), COLOUR_CREAM);
    paint_hatching(painter, bar_part(inside, bar->limit, safe, bar->value - bar->forfeit), colour);

    for (int i = 1; !is_thin && bar->at_risk == 0 && i < BAR_SEGMENTS; i++) {
        const float x = inside.x + inside.w * (float)i / BAR_SEGMENTS;
        paint_box(painter, (BoxF){x, inside.y, 1, inside.h}, colour_fade(COLOUR_INK, 1 - shine));
    }
}

void paint_picture(const Painter *painter, const WidgetView *view)
{
    const Widget *widget = view->widget;
    if (widget->icon != NULL) {
        paint_icon(painter, view->box, widget->icon,
                   colour_fade(COLOUR_WHITE, widget->is_dim ? DIM_OPACITY : 1));
    } else if (widget->picture != NULL && !paint_cover(painter, view->box, widget->picture) &&
               widget->stand_in != NULL) {
        paint_cover(painter, view->box, widget->stand_in);
    }
}

/* A foe's base is spiked here as on the field, so that it differs in shape as well as colour. */
static void paint_spikes(const Painter *painter, BoxF top)
{
    static const char SPIKES[] =
        "<path fill=\"#8f2a1c\" stroke=\"#1e1626\" stroke-width=\"1.3\" "
        "stroke-linejoin=\"round\" d=\"M1 19L13 15L8 8L25 9L28 2L44 6L60 1L76 6L92 2L95 9L112 8"
        "L107 15L119 19L107 22L112 30L94 28L91 36L75 31L60 38L45 31L29 36L26 28L8 30L13 22Z\"/>";
    const float view_w = 120;
    const float view_h = 39;
    const BoxF box = boxf_around(boxf_centre(top), top.w * 1.18F, top.h * 1.3F);
    paint_markup(painter, boxf_moved(box, 0, top.h / 16), view_w, view_h, SPIKES, COLOUR_WHITE);
}

static void paint_base(const Painter *painter, BoxF top, bool is_foe)
{
    const float edge = fmaxf(1, top.h / 20);
    const Colour colour = is_foe ? COLOUR_FOE_BASE : COLOUR_BASE;
    const BoxF side = boxf_moved(top, 0, top.h / 8);
    if (is_foe) {
        paint_spikes(painter, top);
    }
    paint_ellipse(painter, side, COLOUR_INK);
    paint_ellipse(painter, boxf_inset(side, edge), colour_mix(colour, COLOUR_INK, DIM_OPACITY));
    paint_ellipse(painter, top, COLOUR_INK);
    paint_ellipse(painter, boxf_inset(top, edge), colour);
    paint_ring(painter, boxf_inset(top, 2 * edge),
               (Stroke){is_foe ? COLOUR_FOE : COLOUR_PARTY, edge, 0});
}

void paint_standing_figure(const Painter *painter, const WidgetView *view)
{
    /* As shares of a tile. */
    const float base_height = 0.22F;
    const float base_lift = 0.06F;
    const float base_width = 0.84F;

    const float shadow = 0.35F;
    const Widget *widget = view->widget;
    const Footprint footprint = widget->figure->footprint;
    const float across = (float)footprint_width(footprint);
    const float lift = widget->is_marked ? base_lift : 0;
    const float tile =
        fminf(view->box.w / across, view->box.h / ((float)footprint_height(footprint) + lift));
    const PointF foot = {boxf_centre(view->box).x, view->box.y + view->box.h - tile * lift};
    const PointF centre = {foot.x, foot.y - tile * base_lift};
    const BoxF base = boxf_around(centre, tile * across * base_width, tile * base_height);
    if (widget->is_marked && !widget->is_dim) {
        paint_base(painter, base, widget->is_foe);
    } else if (!widget->is_dim) {
        paint_ellipse(painter, boxf_inset(base, base.h / 5), colour_fade(COLOUR_INK, shadow));
    }
    const Finish finish = {widget->is_selected ? RIM_CREAM : RIM_INK, widget->is_foe,
                           widget->is_dim};
    const Sprite sprite = (widget->may_wait ? art_figure_in_time : art_figure)(
        painter, widget->figure, painter_pixels(painter, tile), finish);
    paint_sprite(painter, sprite, foot, (Pose){.tint = widget->is_dim ? COLOUR_SHADOW_FIGURE : 0});
}

/* A pin round the face. It turns by whole steps, so that there are few to rasterise. */
static void paint_pointer(const Painter *painter, BoxF face, Point way, Colour colour)
{
    const int steps = 24;
    const float view = 64;
    const long step = lround(atan2(way.y, way.x) / (2 * M_PI) * steps);
    char markup[DIE_MARKUP_SIZE];
    text_format(markup, sizeof markup,
                "<path transform=\"rotate(%ld 32 32)\" d=\"M63 32L49.5 17A23 23 0 1 0 49.5 47Z\" "
                "fill=\"#fff\" stroke=\"#1e1626\" stroke-width=\"2\" stroke-linejoin=\"round\"/>"
                "<circle cx=\"32\" cy=\"32\" r=\"20\" fill=\"#1e1626\"/>",
                step * 360 / steps);
    paint_markup(painter, boxf_inset(face, -POINTER_REACH), view, view, markup, colour);
}

void paint_framed_figure(const Painter *painter, const WidgetView *view)
{
    const Widget *widget = view->widget;
    Colour edge = widget->is_foe ? COLOUR_FOE : COLOUR_PARTY;
    edge = widget->is_dim ? COLOUR_FAINT : edge;
    edge = widget->is_marked || view->is_hovered ? COLOUR_CREAM : edge;
    edge = widget->is_selected ? COLOUR_GOLD : edge;
    if (widget->pointing.x != 0 || widget->pointing.y != 0) {
        paint_pointer(painter, view->box, widget->pointing, edge);
    }
    if (widget->figure == NULL) {
        paint_icon(painter, boxf_inset(view->box, view->box.w / 8), widget->icon, COLOUR_WHITE);
        return;
    }
    paint_portrait(painter, view->box, widget->figure, widget->is_foe, edge,
                   widget->is_dim ? COLOUR_DIM_TINT : COLOUR_WHITE);
}
