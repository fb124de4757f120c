#include "render/chart.h"

#include "render/shapes.h"

#include <math.h>
#include <string.h>

enum {
    STRETCH = 21, /* points to a shape, after the one that it shares with the last */
};

_Static_assert((CHART_POINTS - 1) % STRETCH == 0 && (CHANCE_POINTS - 1) % STRETCH == 0,
               "the stretches end with the chart");

static const float HEADROOM = 4;
static const float LINE_WIDTH = 2;
static const float DOT_RADIUS = 3.5F;
static const float AREA_OPACITY = 0.16F;
static const float LEAD_OPACITY = 0.42F;
static const float RULE_OPACITY = 0.5F;
static const float VEIL_OPACITY = 0.55F;

static PointF place_of(BoxF box, const Chart *chart, const ChartLine *line, int point)
{
    const float height = (box.h - HEADROOM) * (float)line->values[point] / (float)chart->top;
    return (PointF){box.x + box.w * (float)point / (CHART_POINTS - 1), box.y + box.h - height};
}

static void paint_chart_line(const Painter *painter, BoxF box, const Chart *chart,
                             const ChartLine *line)
{
    const Colour colour = tone_colour(line->tone, BACKING_DARK);
    for (int first = 0; first + 1 < CHART_POINTS; first += STRETCH) {
        PointF points[STRETCH + 3];
        for (int i = 0; i <= STRETCH; i++) {
            points[i] = place_of(box, chart, line, first + i);
        }
        points[STRETCH + 1] = (PointF){points[STRETCH].x, box.y + box.h};
        points[STRETCH + 2] = (PointF){points[0].x, box.y + box.h};
        paint_polygon(painter, points, COUNT_OF(points), colour_fade(colour, AREA_OPACITY));
        paint_polyline(painter, points, STRETCH + 1, (Stroke){colour, LINE_WIDTH, 0});
    }
}

void paint_chart(const Painter *painter, BoxF box, const Chart *chart, float share)
{
    const BoxF frame = boxf_inset(box, -LINE_WIDTH);
    paint_box(painter, frame, COLOUR_WELL);
    for (int i = CHART_LINES - 1; i >= 0; i--) {
        paint_chart_line(painter, box, chart, &chart->lines[i]);
    }
    const float x = box.x + box.w * share;
    paint_box(painter, (BoxF){x, frame.y, frame.x + frame.w - x, frame.h},
              colour_fade(COLOUR_WELL, VEIL_OPACITY));
    paint_box(painter, (BoxF){x - LINE_WIDTH / 2, frame.y, LINE_WIDTH, frame.h}, COLOUR_GOLD);
    for (int i = CHART_LINES - 1; i >= 0; i--) {
        const ChartLine *line = &chart->lines[i];
        const float y = place_of(box, chart, line, (int)(share * (CHART_POINTS - 1))).y;
        paint_ellipse(painter, boxf_inset((BoxF){x, y, 0, 0}, -DOT_RADIUS),
                      tone_colour(line->tone, BACKING_DARK));
    }
}

static PointF place_of_chance(BoxF box, const ChanceChart *chart, int point)
{
    return (PointF){box.x + box.w * (float)point / (CHANCE_POINTS - 1),
                    box.y + box.h * (1 - chart->chances[point])};
}

/* Between an even chance and the line, where that is above it or else below. */
static void paint_lead(const Painter *painter, const PointF *line, int count, float even,
                       bool is_above, Tone tone)
{
    PointF points[STRETCH + 3];
    bool is_seen = false;
    for (int i = 0; i < count; i++) {
        points[i] = (PointF){line[i].x, is_above ? fminf(line[i].y, even) : fmaxf(line[i].y, even)};
        is_seen |= fabsf(points[i].y - even) > 0;
    }
    points[count] = (PointF){line[count - 1].x, even};
    points[count + 1] = (PointF){line[0].x, even};
    if (is_seen) {
        paint_polygon(painter, points, count + 2,
                      colour_mix(COLOUR_WELL, tone_colour(tone, BACKING_DARK), LEAD_OPACITY));
    }
}

void paint_chances(const Painter *painter, BoxF box, const ChanceChart *chart, float share)
{
    const BoxF frame = boxf_inset(box, -LINE_WIDTH);
    const float even = box.y + box.h / 2;
    const Colour rule = colour_fade(COLOUR_FAINT, RULE_OPACITY);
    paint_box(painter, frame, COLOUR_WELL);
    for (int first = 0; first + 1 < chart->known; first += STRETCH) {
        /* Each reaches into the next, so that no seam shows. */
        const int count = int_min(STRETCH + 1, chart->known - first);
        PointF line[STRETCH + 1];
        for (int i = 0; i < count; i++) {
            line[i] = place_of_chance(box, chart, first + i);
        }
        PointF edge[STRETCH + 1];
        memcpy(edge, line, (size_t)count * sizeof *line);
        edge[count - 1].x += 1;
        paint_lead(painter, edge, count, even, true, chart->above);
        paint_lead(painter, edge, count, even, false, chart->below);
        paint_polyline(painter, line, count, (Stroke){COLOUR_CREAM, LINE_WIDTH, 0});
    }
    for (int point = 0; point < CHANCE_POINTS; point++) {
        if (chart->is_ruled[point]) {
            paint_box(painter, (BoxF){place_of_chance(box, chart, point).x, frame.y, 1, frame.h},
                      rule);
        }
    }
    paint_box(painter, (BoxF){frame.x, even, frame.w, 1}, rule);
    const float x = box.x + box.w * share;
    paint_box(painter, (BoxF){x - LINE_WIDTH / 2, frame.y, LINE_WIDTH, frame.h}, COLOUR_GOLD);
}
