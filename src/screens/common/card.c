#include "screens/common/card.h"

#include "view/framing.h"

#include <limits.h>

enum {
    CLEARANCE = 14,
    EDGE_GAP = 8,
    NOTE_PADDING_X = 10,
    NOTE_PADDING_Y = 5,
    NOTE_WIDTH_MAX = 420,
    RINGS = 8,
    RING_STEP = 64,
    USUAL_TILE = 64,
    GRID_PLACES = 12, /* across, and down */

    /* How bad it is to cover each, where any other creature or square of the path counts 1. */
    SUBJECT_WEIGHT = 20,
    ACTOR_WEIGHT = 12,
    NEIGHBOUR_WEIGHT = 5, /* a friend of the actor's, or anyone beside one */
    DISTANCE_WEIGHT = 30, /* the area that may be covered to come a unit nearer */
};

/* As if at the usual size, since a small figure matters as much as a large one. */
static int hidden_area(const View *view, Box place, Body body)
{
    const int tile = camera_tile(&view->camera);
    return box_shared_area(place, camera_box_of(&view->camera, body)) * USUAL_TILE / tile *
           USUAL_TILE / tile;
}

static int weight_of(const Battle *battle, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    if (who == battle->active || !creature_stands(creature)) {
        return who == battle->active ? ACTOR_WEIGHT : 0;
    }
    CreatureId foes[NEIGHBOURS_MAX];
    const bool is_friend =
        battle->active != NONE && creature->side == battle->creatures[battle->active].side;
    return is_friend || battle_adjacent_foes(battle, who, creature->body.at, foes) > 0
               ? NEIGHBOUR_WEIGHT
               : 1;
}

static Body squares_under(const View *view, Box place)
{
    const Spot low = camera_spot_at(&view->camera, (Point){place.x, place.y});
    const Spot high = camera_spot_at(&view->camera, (Point){place.x + place.w, place.y + place.h});
    return body_union(body_of_square(spot_square(low)), body_of_square(spot_square(high)));
}

static int hidden_sketch(const View *view, const Sketch *sketch, Box place)
{
    const Body under = squares_under(view, place);
    if (!sketch->is_drawn || body_gap(under, sketch->bounds) > 0) {
        return 0;
    }
    int area = 0;
    FOR_EACH_SQUARE (square, under) {
        if (body_contains(sketch->bounds, square) && sketch_covers(sketch, &view->battle, square)) {
            area += hidden_area(view, place, body_of_square(square));
        }
    }
    return area;
}

int card_hidden_sketches(const View *view, Box place)
{
    int hidden = 0;
    for (SketchKind kind = 0; kind < SKETCH_KIND_COUNT; kind++) {
        hidden += hidden_sketch(view, &view->sketches[kind], place);
    }
    return hidden;
}

/* The squares on which something is about to happen, or would if it were set off. */
static int hidden_omens(const View *view, Box place)
{
    const Omens *omens = &view->omens;
    const TriggerSet bold = omens->due | view_pointed_omens(view);
    if (bold == 0) {
        return 0;
    }
    const Body under = squares_under(view, place);
    int area = 0;
    FOR_EACH_SQUARE (square, under) {
        if (omens_at(omens, &view->battle.setup->map, square) & bold) {
            area += hidden_area(view, place, body_of_square(square));
        }
    }
    return area;
}

static int hiding_cost(const View *view, Box place)
{
    const Battle *battle = &view->battle;
    int cost = NEIGHBOUR_WEIGHT * hidden_omens(view, place);
    for (int who = 0; who < battle->creature_count; who++) {
        const int area = hidden_area(view, place, battle->creatures[who].body);
        cost += area > 0 ? area * weight_of(battle, (CreatureId)who) : 0;
    }
    const Overlay *overlay = &view->overlay;
    for (int i = 1; i < overlay->path_length; i++) {
        const Body there = body_moved(battle->creatures[battle->active].body, overlay->path[i]);
        cost +=
            (i + 1 == overlay->path_length ? ACTOR_WEIGHT : 1) * hidden_area(view, place, there);
    }
    return cost;
}

static int hidden_figures(const View *view, Box place)
{
    int area = 0;
    for (int who = 0; who < view->battle.creature_count; who++) {
        const Creature *creature = &view->battle.creatures[who];
        if (framing_includes(creature)) {
            area += box_shared_area(place, camera_figure_box(&view->camera, creature->body));
        }
    }
    return area;
}

/* How much a card there would cover of what matters more than its being near. */
typedef int Hiding(const View *view, Box place);

/* The best place so far: that which hides least, and of those the cheapest. */
typedef struct {
    const Ui *ui;
    const View *view;
    Hiding *hiding;
    Body subject;
    Box level; /* over the subject */
    Box best;
    int hidden;
    int cost;
} Placing;

static void try_place(Placing *placing, Box place)
{
    const View *view = placing->view;
    const int hidden = placing->hiding(view, place);
    if (hidden > placing->hidden) {
        return;
    }
    const int cost =
        SUBJECT_WEIGHT * hidden_area(view, place, placing->subject) +
        ui_shared_area(placing->ui, WIDGET_NOTE, place) + hiding_cost(view, place) +
        DISTANCE_WEIGHT * (abs(place.x - placing->level.x) + abs(place.y - placing->level.y));
    if (hidden < placing->hidden || cost < placing->cost) {
        placing->best = place;
        placing->hidden = hidden;
        placing->cost = cost;
    }
}

/* Tries each side and corner of the subject, close by and then further off; and, if all of those
 * hide something, everywhere. */
static Box find_place(const Ui *ui, const View *view, int w, int h, Body subject, Hiding *hiding)
{
    const Box near = camera_box_of(&view->camera, subject);
    const Box room = box_inset(view->camera.clear, EDGE_GAP, 0);
    const Box level = box_centred(near, w, h);
    Placing placing = {ui, view, hiding, subject, level, level, INT_MAX, INT_MAX};
    for (int ring = 0; ring < RINGS; ring++) {
        const int gap = CLEARANCE + ring * RING_STEP;
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            const Square way = square_step(square_at(0, 0), direction);
            const Box tried = {level.x + way.x * ((near.w + w) / 2 + gap),
                               level.y + way.y * ((near.h + h) / 2 + gap), w, h};
            try_place(&placing, box_keep_inside(tried, room));
        }
    }
    const int places = placing.hidden > 0 ? GRID_PLACES * GRID_PLACES : 0;
    for (int i = 0; i < places; i++) {
        const Box tried = {room.x + i % GRID_PLACES * (room.w - w) / (GRID_PLACES - 1),
                           room.y + i / GRID_PLACES * (room.h - h) / (GRID_PLACES - 1), w, h};
        try_place(&placing, box_keep_inside(tried, room));
    }
    return placing.best;
}

Box card_place(const Ui *ui, const View *view, int w, int h, Body subject)
{
    return find_place(ui, view, w, h, subject, card_hidden_sketches);
}

static int hidden_scene(const View *view, Box place)
{
    return card_hidden_sketches(view, place) + hidden_figures(view, place);
}

Box card_place_aside(const Ui *ui, const View *view, int w, int h, Body subject)
{
    return find_place(ui, view, w, h, subject, hidden_scene);
}

static Widget *ghost(Widget *widget)
{
    widget->is_ghost = true;
    return widget;
}

Widget *card_label(Ui *ui, Box box, TextStyle style, const char *text)
{
    Widget *label = ghost(ui_label(ui, box, style, "%s", text));
    label->may_cut = true;
    return label;
}

void card_rule(Ui *ui, Box *rest)
{
    box_cut_top(rest, CARD_GAP, 0);
    ghost(ui_add(ui, WIDGET_RULE, box_cut_top(rest, 1, CARD_GAP - 1)));
}

Box card_open(Ui *ui, Box box, const char *icon, const char *title, const char *aside)
{
    ghost(ui_add(ui, WIDGET_PARCHMENT, box));
    Box rest = box_inset(box, CARD_PADDING, CARD_PADDING - CARD_GAP);
    Box heading = box_cut_top(&rest, CARD_HEADING, 0);
    ghost(ui_icon(ui, box_cut_left(&heading, CARD_HEADING - 2, CARD_GAP), icon));
    card_label(ui, box_cut_right(&heading, ui_text_width(ui, TYPE_TEXT_12, aside), CARD_GAP),
               STYLE(TEXT_12, MUTED, RIGHT), aside);
    card_label(ui, heading, STYLE(TITLE_20, PLAIN, LEFT), title);
    return rest;
}

void card_note(Ui *ui, const View *view, Body subject, Tone tone, const char *text)
{
    const int width = int_min(ui_text_width(ui, TYPE_TEXT_14, text), NOTE_WIDTH_MAX);
    const int height = ui_text_height(ui, TYPE_TEXT_14, text, width);
    const Box box =
        card_place(ui, view, width + 2 * NOTE_PADDING_X, height + 2 * NOTE_PADDING_Y, subject);
    ghost(ui_add(ui, WIDGET_NOTE, box))->style.tone = tone;
    card_label(ui, box_inset(box, NOTE_PADDING_X, NOTE_PADDING_Y), STYLE(TEXT_14, PLAIN, LEFT),
               text)
        ->wraps = true;
}
