#include "screens/common/markers.h"

#include "screens/common/hud.h"
#include "screens/common/omen_words.h"
#include "screens/common/phrases.h"
#include "screens/common/spectator.h"
#include "view/framing.h"

#include <stdlib.h>
#include <string.h>

enum {
    COUNT_BADGE = 18,
    COUNT_DIGIT = 7,
    MARKERS_MAX = 48,
    SLIDES = 7, /* places tried along the edge, on either side in turn */
    MERGE_REACH = 3 * MARKER_PLACE / 2,
    NAMES_MAX = 6,
    BUTTON_WIDTH = 150,
    BUTTON_HEIGHT = 32,
    TIP_SIZE = 1024,
};

typedef struct {
    Point wanted; /* the nearest point of the edge, which it may have had to leave */
    Box place;
    CreatureId members[NAMES_MAX]; /* it shows the first, and goes there */
    int count;                     /* 0 if it is of an omen */
} Marker;

typedef struct {
    const View *view;
    Box button; /* empty if there is none */
    Marker markers[MARKERS_MAX];
    int count;
} Edge;

static Point middle_of(const Camera *camera, const Creature *creature)
{
    return camera_point_of(camera, spot_of_body(creature->body));
}

/* Whether the middle of one of its squares is. */
static bool is_in_the_clear(const Camera *camera, const Creature *creature)
{
    FOR_EACH_SQUARE (square, creature->body) {
        if (box_has(camera->clear, camera_point_of(camera, spot_of_square(square)))) {
            return true;
        }
    }
    return false;
}

/* One whom the camera is already on its way to needs no marker. */
static bool is_unseen(const View *view, CreatureId who)
{
    const Creature *creature = &view->battle.creatures[who];
    Camera arrived = view->camera;
    camera_cut(&arrived);
    return framing_includes(creature) && !is_in_the_clear(&view->camera, creature) &&
           !is_in_the_clear(&arrived, creature);
}

static Box place_at(const Edge *edge, Point point)
{
    const Box place = box_centred((Box){point.x, point.y, 0, 0}, MARKER_PLACE, MARKER_PLACE);
    return box_keep_inside(place, edge->view->camera.clear);
}

static bool is_free(const Edge *edge, Box place)
{
    for (int i = 0; i < edge->count; i++) {
        if (box_overlaps(place, edge->markers[i].place)) {
            return false;
        }
    }
    return !box_overlaps(place, edge->button);
}

static bool hides_anyone(const View *view, Box place)
{
    const Box face = box_centred(place, MARKER_FACE, MARKER_FACE);
    for (int who = 0; who < view->battle.creature_count; who++) {
        const Creature *creature = &view->battle.creatures[who];
        if (framing_includes(creature) &&
            box_overlaps(face, camera_box_of(&view->camera, creature->body))) {
            return true;
        }
    }
    return false;
}

/* The nearest free place along its edge, and one that hides nobody if there is such, even
 * a row further in. */
static bool find_place(const Edge *edge, Point wanted, bool runs_down, Box *found)
{
    bool is_found = false;
    const Point middle = box_centre(edge->view->camera.clear);
    const bool is_past_middle = runs_down ? wanted.x > middle.x : wanted.y > middle.y;
    for (int i = 0; i < 2 * SLIDES; i++) {
        const int slide = (i / 2 + 1) / 2 * (i / 2 % 2 == 0 ? MARKER_PLACE : -MARKER_PLACE);
        const int inward = i % 2 * (is_past_middle ? -MARKER_PLACE : MARKER_PLACE);
        const Box place = place_at(edge, runs_down ? (Point){wanted.x + inward, wanted.y + slide}
                                                   : (Point){wanted.x + slide, wanted.y + inward});
        if (!is_free(edge, place)) {
            continue;
        }
        if (!hides_anyone(edge->view, place)) {
            *found = place;
            return true;
        }
        *found = is_found ? *found : place;
        is_found = true;
    }
    return is_found;
}

static int apart(Point a, Point b)
{
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

static Marker *nearest_of_side(Edge *edge, Side side, Point wanted)
{
    Marker *nearest = NULL;
    for (Marker *marker = edge->markers; marker < edge->markers + edge->count; marker++) {
        if (edge->view->battle.creatures[marker->members[0]].side == side &&
            (nearest == NULL || apart(marker->wanted, wanted) < apart(nearest->wanted, wanted))) {
            nearest = marker;
        }
    }
    return nearest;
}

static bool runs_down_to(Point target, Point wanted)
{
    return abs(target.x - wanted.x) > abs(target.y - wanted.y);
}

static void mark(Edge *edge, CreatureId who)
{
    const Creature *creature = &edge->view->battle.creatures[who];
    const Point middle = middle_of(&edge->view->camera, creature);
    const Point wanted = box_centre(place_at(edge, middle));
    const bool runs_down = runs_down_to(middle, wanted);
    Marker *marker = nearest_of_side(edge, creature->side, wanted);
    Box place;
    if ((marker == NULL || apart(marker->wanted, wanted) > MERGE_REACH) &&
        edge->count < MARKERS_MAX && find_place(edge, wanted, runs_down, &place)) {
        marker = &edge->markers[edge->count++];
        *marker = (Marker){.wanted = wanted, .place = place};
    }
    if (marker != NULL && marker->count++ < NAMES_MAX) {
        marker->members[marker->count - 1] = who;
    }
}

static const char *marker_tip(const Battle *battle, Ui *ui, const Marker *marker)
{
    char text[TIP_SIZE] = "";
    for (int i = 0; i < int_min(marker->count, NAMES_MAX); i++) {
        const Creature *creature = &battle->creatures[marker->members[i]];
        text_append(text, sizeof text, "%s  %d / %d hp\n",
                    phrase_name(battle, marker->members[i]).text, creature->hp,
                    creature->profile->max_hp);
    }
    if (marker->count > NAMES_MAX) {
        text_append(text, sizeof text, "and %d more\n", marker->count - NAMES_MAX);
    }
    return ui_format(ui, "%s" SPAN_MUTED "Out of view. Click to look there.", text);
}

static void describe_marker(const View *view, Ui *ui, const Marker *marker)
{
    const CreatureId who = marker->members[0];
    const Creature *creature = &view->battle.creatures[who];
    const Box box = box_centred(marker->place, MARKER_FACE, MARKER_FACE);
    const Point from = box_centre(box);
    const Point to = middle_of(&view->camera, creature);
    Widget *face = hud_portrait(ui, box, &view->battle, who);
    face->name = ui_format(ui, "Out of view: %s", setup_name(view->battle.setup, who).text);
    face->action = SPECTATOR_FIND_UNSEEN;
    face->inspect_action = SPECTATOR_INSPECT;
    face->argument = who;
    face->is_selected = who == view->battle.active;
    face->is_dim = !creature_stands(creature);
    face->pointing = (Point){to.x - from.x, to.y - from.y};
    face->tooltip = marker_tip(&view->battle, ui, marker);
    if (marker->count > 1) {
        /* On the corner that is furthest from the pointer. */
        const char *count = ui_format(ui, "%d", marker->count);
        const int width = COUNT_BADGE + COUNT_DIGIT * ((int)strlen(count) - 1);
        const Point corner = {from.x + (to.x > from.x ? -MARKER_FACE : MARKER_FACE) * 2 / 5,
                              from.y + (to.y > from.y ? -MARKER_FACE : MARKER_FACE) * 2 / 5};
        Widget *badge =
            ui_badge(ui, box_centred((Box){corner.x, corner.y, 0, 0}, width, COUNT_BADGE),
                     side_tone(creature->side), count);
        badge->style.type = TYPE_BOLD_12;
        badge->is_selected = badge->is_ghost = true;
    }
}

static bool sees_omen(const View *view, const Camera *camera, int trigger)
{
    const Body site = view->omens.sites[trigger];
    FOR_EACH_SQUARE (square, site) {
        if ((omens_at(&view->omens, &view->battle.setup->map, square) & trigger_bit(trigger)) &&
            box_has(camera->clear, camera_point_of(camera, spot_of_square(square)))) {
            return true;
        }
    }
    return false;
}

/* It takes a place that the creatures' markers have left. */
static void describe_omen(Edge *edge, Ui *ui, int trigger)
{
    const View *view = edge->view;
    Camera arrived = view->camera;
    camera_cut(&arrived);
    if (!omen_has_site(&view->omens, trigger) || edge->count == MARKERS_MAX ||
        sees_omen(view, &view->camera, trigger) || sees_omen(view, &arrived, trigger)) {
        return;
    }
    const Square square = omen_square(&view->omens, &view->battle.setup->map, trigger);
    const Point to = camera_point_of(&view->camera, spot_of_square(square));
    const Point wanted = box_centre(place_at(edge, to));
    Box place;
    if (!find_place(edge, wanted, runs_down_to(to, wanted), &place)) {
        return;
    }
    edge->markers[edge->count++] = (Marker){.wanted = wanted, .place = place};
    const Point from = box_centre(place);
    Widget *pin = ui_add(ui, WIDGET_PORTRAIT, box_centred(place, MARKER_FACE, MARKER_FACE));
    pin->icon = omen_icon(view->battle.setup, trigger);
    pin->name = "Out of view: what is coming";
    pin->action = SPECTATOR_FIND_UNSEEN_OMEN;
    pin->argument = trigger;
    pin->is_selected = (view->omens.due & trigger_bit(trigger)) != 0;
    pin->is_dim = pin->skips_focus = true;
    pin->pointing = (Point){to.x - from.x, to.y - from.y};
    pin->tooltip = ui_format(ui, "%s\n" SPAN_MUTED "Out of view. Click to look there.",
                             omen_words_full(ui, &view->battle, trigger_bit(trigger)));
}

/* The button is there only while the player has the camera. Returns its box. */
static Box describe_whole_fight(const View *view, Ui *ui)
{
    if (!camera_is_players(&view->camera)) {
        ui_shortcut(ui, '0', "Show the whole fight", SPECTATOR_WHOLE_FIGHT, 0);
        return (Box){0};
    }
    Box rest = box_inset(view->camera.clear, PANEL_GAP + 2, 2);
    Box row = box_cut_bottom(&rest, BUTTON_HEIGHT, 0);
    const Box box = box_cut_right(&row, BUTTON_WIDTH, 0);
    Widget *button = ui_button(ui, box, "Whole fight", '0', SPECTATOR_WHOLE_FIGHT);
    button->name = "Show the whole fight";
    button->tooltip =
        "You have moved the camera. This shows the whole fight, and keeps it in view.";
    return box;
}

/* It goes on from the one at the cursor, so that pressing again comes to each in turn. */
static void describe_next_unseen(const View *view, Ui *ui)
{
    const int count = view->battle.creature_count;
    const int pointed = view_pointed_creature(view);
    int next = NONE;
    for (int i = 1; i <= count && next == NONE; i++) {
        const CreatureId who = (CreatureId)((pointed + i) % count);
        next = is_unseen(view, who) ? who : NONE;
    }
    ui_shortcut(ui, 'm', "Find one who is out of view", SPECTATOR_FIND_UNSEEN, next)->disabled =
        next == NONE ? "Everyone is in view." : NULL;
}

void markers_describe(const View *view, Ui *ui)
{
    Edge edge = {.view = view, .button = describe_whole_fight(view, ui)};
    describe_next_unseen(view, ui);
    const CreatureId active = view->battle.active;
    if (active != NONE && is_unseen(view, active)) {
        mark(&edge, active);
    }
    for (int who = 0; who < view->battle.creature_count; who++) {
        if (who != active && is_unseen(view, (CreatureId)who)) {
            mark(&edge, (CreatureId)who);
        }
    }
    for (int i = 0; i < edge.count; i++) {
        describe_marker(view, ui, &edge.markers[i]);
    }
    for (int trigger = 0; trigger < view->battle.setup->trigger_count; trigger++) {
        describe_omen(&edge, ui, trigger);
    }
}
