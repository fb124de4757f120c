#include "view/framing.h"

#include "rules/deployment.h"

enum {
    /* Squares left round a fight that is under way, so that the next step needs no new frame. */
    ELBOW_ROOM = 1,
    /* Closing in must make the figures larger by a fifth. */
    GAIN_DIVISOR = 5,
    /* A seek may be one of many, as the bar is dragged. */
    SETTLED_TICKS = 30,
    /* In which to paint the ground at its next size a little at a time. */
    WARNING_TICKS = 40,
};

static const float ACTOR_MARGIN = 2;

bool framing_includes(const Creature *creature)
{
    return creature_stands(creature) || creature_lies_on_field(creature);
}

static void take_in(Body *all, Body body)
{
    *all = all->width > 0 ? body_union(*all, body) : body;
}

static Body whole_map(const Map *map)
{
    return (Body){square_at(0, 0), map->width, map->height};
}

static bool fits(const Camera *camera, Body subject)
{
    return camera_fitting_tile(camera, subject) >= TILE_LEAST;
}

/* Takes in more only if it all still fits. */
static Body widened(const Camera *camera, Body subject, Body more)
{
    const Body both = body_union(subject, more);
    return fits(camera, both) ? both : subject;
}

static Body with_zone(const View *view, Body subject, Side side)
{
    const Map *map = &view->battle.setup->map;
    if (view->battle.round > 0 || deployment_first_hero(&view->battle, side) == NONE) {
        return subject;
    }
    const Body squares = whole_map(map);
    Body zone = subject;
    FOR_EACH_SQUARE (square, squares) {
        if (deployment_zone_has(map, side, square)) {
            take_in(&zone, body_of_square(square));
        }
    }
    return widened(&view->camera, subject, zone);
}

static const Square *destination(const Event *event)
{
    switch (event->kind) {
    case EVENT_STEPPED:
        return &event->stepped.to;
    case EVENT_TELEPORTED:
        return &event->teleported.to;
    case EVENT_PUSHED:
        return &event->pushed.to;
    case EVENT_JUMPED:
        return &event->jumped.to;
    default:
        return NULL;
    }
}

/* The moves that are known of this round: framing for them now saves doing so at every step. */
static Body with_coming_moves(const View *view, Body subject)
{
    Body all = subject;
    for (int at = view->shown; at < view->replay->event_count; at++) {
        const Event *event = &view->replay->events[at];
        if (event->kind == EVENT_ROUND_BEGAN) {
            break;
        }
        if (destination(event) != NULL) {
            take_in(&all, body_moved(view->battle.creatures[event->who].body, *destination(event)));
        }
    }
    return widened(&view->camera, subject, all);
}

static Body with_omens(const View *view, Body subject)
{
    for (int trigger = 0; trigger < view->battle.setup->trigger_count; trigger++) {
        if ((view->omens.due & trigger_bit(trigger)) && omen_has_site(&view->omens, trigger)) {
            subject = widened(&view->camera, subject, view->omens.sites[trigger]);
        }
    }
    return subject;
}

/* Every creature, and as far as there is room the ground that the battle is about. */
static Body present_fight(const View *view)
{
    const Battle *battle = &view->battle;
    const Map *map = &battle->setup->map;
    Body all = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        if (framing_includes(&battle->creatures[who])) {
            take_in(&all, battle->creatures[who].body);
        }
    }
    all = all.width > 0 ? all : battle->creatures[0].body;
    all = with_zone(view, with_zone(view, all, SIDE_FIRST), SIDE_SECOND);
    if (battle->setup->terms.goal == GOAL_ESCAPE) {
        all = widened(&view->camera, all, (Body){map->exit.at, map->exit.width, map->exit.height});
    }
    return with_omens(view, all);
}

static Body whole_fight(const View *view)
{
    return with_coming_moves(view, present_fight(view));
}

static int roomy_tile(const View *view, Body fight)
{
    const Body map = whole_map(&view->battle.setup->map);
    const Square low = square_at(fight.at.x - ELBOW_ROOM, fight.at.y - ELBOW_ROOM);
    const Square high = square_at(fight.at.x + fight.width - 1 + ELBOW_ROOM,
                                  fight.at.y + fight.height - 1 + ELBOW_ROOM);
    return camera_fitting_tile(&view->camera, body_union(body_of_square(body_nearest(map, low)),
                                                         body_of_square(body_nearest(map, high))));
}

static void show_actor(View *view)
{
    if (view->actor != NONE) {
        camera_show(&view->camera, view->battle.creatures[view->actor].body, ACTOR_MARGIN);
    }
}

void framing_cut(View *view)
{
    Camera *camera = &view->camera;
    const Body fight = whole_fight(view);
    camera->lead = fits(camera, fight) ? LEAD_FIGHT : LEAD_DEEDS;
    camera_frame(camera, fight, camera_fitting_tile(camera, fight));
    show_actor(view);
    camera_cut(camera);
    view->framing.round = view->battle.round;
}

static void follow(View *view, bool may_wait)
{
    Camera *camera = &view->camera;
    if (camera_is_players(camera)) {
        return;
    }
    const Body fight = whole_fight(view);
    const int tile = int_max(TILE_LEAST, camera_fitting_tile(camera, fight));
    camera->lead = fits(camera, fight) ? LEAD_FIGHT : LEAD_DEEDS;
    Framing *framing = &view->framing;
    if (tile < camera->tile && may_wait) {
        if (framing->warning_ticks == 0 || framing->coming.tile > tile) {
            framing->warning_ticks = WARNING_TICKS;
            framing->coming = *camera;
            camera_frame(&framing->coming, fight, roomy_tile(view, fight));
        }
    } else if (tile < camera->tile) {
        const bool is_ready = framing->warning_ticks > 0 && framing->coming.tile <= tile;
        camera_frame(camera, fight, is_ready ? framing->coming.tile : roomy_tile(view, fight));
        framing->drew_back = view->battle.round;
        show_actor(view);
    } else if (camera->lead == LEAD_FIGHT && !camera_sees(camera, fight)) {
        camera_centre(camera, fight);
    }
}

/* It draws back for moves before they are shown, and so there is mostly time to make the pictures.
 */
static bool has_time(const View *view)
{
    return view->tempo != TEMPO_INSTANT && view->shown < view->replay->event_count &&
           camera_sees(&view->camera, present_fight(view));
}

void framing_follow(View *view)
{
    follow(view, view->tempo == TEMPO_INSTANT || has_time(view));
}

static void stop_waiting(View *view)
{
    if (view->framing.warning_ticks > 0) {
        follow(view, false);
        view->framing.warning_ticks = 0;
    }
}

/* A fight that has only just spread may well do so again. */
static void close_in(View *view)
{
    Camera *camera = &view->camera;
    const Body fight = whole_fight(view);
    const int tile = roomy_tile(view, fight);
    const bool has_just_spread =
        view->framing.drew_back > 0 && view->framing.drew_back == view->battle.round - 1;
    if (!has_just_spread && tile >= camera->tile + camera->tile / GAIN_DIVISOR) {
        camera_frame(camera, fight, tile);
    }
}

static void note_round(View *view)
{
    if (view->framing.round != view->battle.round && view->camera.lead == LEAD_FIGHT) {
        close_in(view);
    }
    view->framing.round = view->battle.round;
}

void framing_await_orders(View *view, bool is_new_turn)
{
    stop_waiting(view);
    note_round(view);
    if (is_new_turn) {
        camera_reveal(&view->camera, view->battle.creatures[view->battle.active].body,
                      ACTOR_MARGIN);
    }
    if (view->cursor.kind == CURSOR_POINTER) {
        camera_cut(&view->camera);
    }
}

bool framing_tick(View *view, Box screen, bool has_played)
{
    Camera *camera = &view->camera;
    Framing *framing = &view->framing;
    const int height = camera->clear.h;
    const bool is_resized = camera_fit(camera, screen);
    if ((is_resized || !framing->has_ticked) && !camera_is_players(camera)) {
        framing_cut(view);
    } else if (has_played) {
        framing_follow(view);
    } else if (camera->clear.h < height && camera->lead == LEAD_FIGHT &&
               view->cursor.kind != CURSOR_POINTER) {
        camera_uncover(camera, whole_fight(view));
    }
    framing->has_ticked = true;
    if (framing->warning_ticks == 1 ||
        (framing->warning_ticks > 0 && !has_played && !has_time(view))) {
        stop_waiting(view);
    }
    framing->warning_ticks = int_max(0, framing->warning_ticks - 1);
    if (has_played && view->replay->events[view->shown - 1].kind == EVENT_TURN_BEGAN) {
        show_actor(view);
    }

    /* At the instant speed rounds flash by, and each new size paints the whole ground afresh. */
    if ((has_played && view->tempo != TEMPO_INSTANT) || view->idle_ticks >= SETTLED_TICKS) {
        note_round(view);
    }
    return framing->round != view->battle.round || framing->warning_ticks > 0;
}
