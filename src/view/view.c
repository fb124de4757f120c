#include "view/view.h"

#include "game/game.h"
#include "view/director.h"
#include "view/framing.h"
#include "view/haste.h"

#include <math.h>
#include <string.h>

enum {
    HURRIED_TICK_MS = 120,
    EVENTS_RETOLD = 2 * CREATURES_MAX, /* fills the small log, even after a round's initiative */
    LIVELY_TICKS = 4 * TICKS_PER_SECOND,
    SETTLING_TICKS = TICKS_PER_SECOND,
};

static const float SEEK_MARGIN = 2;
static const float CURSOR_MARGIN = 1;
static const float CAMERA_LAG = 1.5F; /* squares */

static const int TICK_MS[TEMPO_COUNT] = {10, 17, 40, HURRIED_TICK_MS};

/* A figure that faces north or south stays turned as it was. */
static void turn_figure(View *view, CreatureId who)
{
    const int across = square_step(square_at(0, 0), view->battle.creatures[who].facing).x;
    if (across != 0) {
        view->animation.actors[who].faces_left = across < 0;
    }
}

static bool names_actor(const Event *event)
{
    return event->kind == EVENT_TURN_BEGAN || event->kind == EVENT_CHOSEN;
}

static void apply(View *view, const Event *event)
{
    battle_apply(&view->battle, event);
    if (event->who != NONE) {
        turn_figure(view, event->who);
    }
}

static void apply_next(View *view)
{
    const Event *event = &view->replay->events[view->shown];
    const Speech speech = speech_of_event(view->replay, &view->battle, view->shown);
    if (speech.trigger != NULL) {
        view->speech = speech;
    }
    chronicle_note(&view->chronicle, NARRATE_BRIEF, &view->battle, event, view->shown++);
    apply(view, event);
    if (names_actor(event)) {
        view->actor = event->who;
    }
}

/* Leaves the log empty. */
static void cut_to(View *view, int position)
{
    chronicle_free(&view->chronicle);
    view->speech = (Speech){0};
    replay_seek(view->replay, position, &view->battle);
    view->shown = position;
    view->actor = NONE;
    for (int at = position - 1; at >= 0 && view->actor == NONE; at--) {
        if (names_actor(&view->replay->events[at])) {
            view->actor = view->replay->events[at].who;
        }
    }
    for (int who = 0; who < view->battle.creature_count; who++) {
        turn_figure(view, (CreatureId)who);
    }
}

/* A trigger's marks stay from when its moment comes until its deeds begin. */
static void read_omens(View *view)
{
    TriggerSet under_way = 0;
    const int end = int_min(view->shown + 1, view->replay->event_count);
    for (int at = view->shown - view_is_speaking(view); at < end; at++) {
        const Event *event = &view->replay->events[at];
        under_way |= event->kind == EVENT_FIRED ? trigger_bit(event->fired.trigger) : 0;
    }
    omens_read(&view->omens, &view->battle, under_way);
}

static void seek(View *view, int shown, int heard_from)
{
    if (shown < view->shown || shown > view->shown + EVENTS_RETOLD ||
        view->pacing.furthest > view->shown) {
        cut_to(view, int_max(shown - EVENTS_RETOLD, 0));
    }
    while (view->shown < shown) {
        apply_next(view);
    }
    if (view->speech.opens_at <= heard_from) {
        view->speech = (Speech){0};
    }
    read_omens(view);
    animation_settle(&view->animation, view->clock);
    memset(&view->pacing, 0, sizeof view->pacing);
    view->idle_ticks = 0;
    framing_follow(view);
    if (view->actor != NONE) {
        camera_show(&view->camera, view->battle.creatures[view->actor].body, SEEK_MARGIN);
    }
}

void view_seek(View *view, int shown)
{
    seek(view, shown, view->replay->event_count);
}

void view_seek_aloud(View *view, int shown)
{
    seek(view, shown, replay_previous(view->replay, MARK_ACTION, shown));
}

void view_open(View *view, const Replay *replay, Box screen)
{
    memset(view, 0, sizeof *view);
    view->replay = replay;
    view->tempo = TEMPO_USUAL;
    camera_open(&view->camera, &replay->setup->map, screen);
    cut_to(view, 0);
    view_seek(view, 0);
    framing_cut(view);
}

void view_release(View *view)
{
    chronicle_free(&view->chronicle);
}

static Showing showing_of(const View *view)
{
    return (Showing){view->replay, &view->battle, view->shown, view->clock};
}

static Cue cue_for(View *view, int position, Camera *camera)
{
    const Event *events = view->replay->events;
    return (Cue){&view->animation,  camera, &view->battle,
                 &events[position], events, &events[view->replay->event_count],
                 view->clock};
}

static void stage(View *view, int position, Camera *camera)
{
    const Cue cue = cue_for(view, position, camera);
    pacing_begin(&view->pacing, showing_of(view), position, director_stage(&cue));
    view->idle_ticks = 0;
}

static bool is_camera_behind(const View *view)
{
    return spot_distance(view->camera.centre, view->camera.goal) > CAMERA_LAG;
}

/* Nothing new but walking begins while the camera is far from the deed. Squares that change
 * together, and creatures that come together, are not parted. */
static bool awaits_camera(const View *view)
{
    const Event *event = &view->replay->events[view->shown];
    const bool is_mid_change =
        view->shown > 0 && (event->kind == EVENT_GROUND_CHANGED || event->kind == EVENT_ARRIVED) &&
        event[-1].kind == event->kind;
    return is_camera_behind(view) && event->kind != EVENT_STEPPED && !is_mid_change &&
           !pacing_is_pressed(&view->pacing, showing_of(view));
}

/* Nothing is played past a speech. */
static int before_speech(const View *view, int limit)
{
    return view->speech.trigger != NULL ? int_min(limit, view->speech.opens_at) : limit;
}

static void play_in_order(View *view, int limit)
{
    while (view->shown < before_speech(view, limit)) {
        if (pacing_has_walked(&view->pacing, view->replay, view->shown)) {
            view->shown++;
        } else if (!awaits_camera(view) && pacing_is_due(&view->pacing, showing_of(view))) {
            stage(view, view->shown, &view->camera);
            apply_next(view);
        } else {
            break;
        }
    }
}

/* The camera stays with whoever's turn it is. */
static void take_steps(View *view, int limit)
{
    Camera unused = view->camera;
    int step;
    while ((step = pacing_next_step(&view->pacing, showing_of(view), limit)) != NONE) {
        stage(view, step, &unused);
        apply(view, &view->replay->events[step]);
    }
}

/* One that is out of sight waits until its turn has brought the camera. */
static void wind_up_blow(View *view, int limit)
{
    const int blow = pacing_next_blow(&view->pacing, showing_of(view), limit);
    if (blow == NONE || is_camera_behind(view)) {
        return;
    }
    const Cue cue = cue_for(view, blow, &view->camera);
    const Body target = view->battle.creatures[cue.event->attacked.target].body;
    if (blow == view->shown || camera_sees(&view->camera, target)) {
        pacing_wind_up(&view->pacing, showing_of(view), blow);
        director_wind_up(&cue);
    }
}

/* Those who went ahead of their turns slide back to where they stood. */
static void recall_walkers(View *view)
{
    for (int who = 0; who < view->battle.creature_count; who++) {
        if (view->pacing.walked[who] > view->shown) {
            const Spot from = spot_of_body(view->battle.creatures[who].body);
            view->animation.actors[who].motion = (Motion){MOTION_WALK, view->clock, from};
        }
    }
    animation_extend(&view->animation, view->clock + WALK_MS);
    replay_seek(view->replay, view->shown, &view->battle);
    memset(&view->pacing, 0, sizeof view->pacing);
}

bool view_has_reached(const View *view, int limit)
{
    return view->shown >= limit && !view_is_speaking(view) && view->clock >= view->pacing.over_at;
}

static int tick_length(const View *view, int limit)
{
    if (view->is_hurried) {
        return HURRIED_TICK_MS;
    }
    return view->tempo == TEMPO_USUAL
               ? haste_tick_length(view, limit, TICK_MS[TEMPO_USUAL], TICK_MS[TEMPO_FAST])
               : TICK_MS[view->tempo];
}

static void play_at_once(View *view, int limit)
{
    const int stop = before_speech(view, speech_next(view->replay, view->shown, limit));
    if (view->shown < stop) {
        seek(view, stop, view->shown);
    }
}

Body view_speech_subject(const View *view)
{
    const Speech *speech = &view->speech;
    const int trigger = (int)(speech->trigger - view->battle.setup->triggers);
    if (speech->who != NONE && framing_includes(&view->battle.creatures[speech->who])) {
        return view->battle.creatures[speech->who].body;
    }
    return omen_has_site(&view->omens, trigger) ? view->omens.sites[trigger]
                                                : body_of_square(spot_square(view->camera.goal));
}

void view_end_speech(View *view)
{
    view->speech = (Speech){0};
    read_omens(view);
}

/* Reading takes as long at any speed, and is no part of a wait that must be made up for. */
static void tick_speech(View *view)
{
    if (view->speech.ticks == 0) {
        camera_show(&view->camera, view_speech_subject(view), SEEK_MARGIN);
    }
    view->is_hurried = false;
    view->pacing.ticks_waited = 0;
    if (!view->holds_speech || !speech_can_be_dismissed(&view->speech)) {
        view->speech.ticks++;
    }
    if (view->speech.ticks >= speech_ticks(&view->speech)) {
        view_end_speech(view);
    }
}

bool view_tick(View *view, int limit, Box screen)
{
    const bool was_moving =
        !view_has_reached(view, limit) || view->clock < view->animation.still_at;
    view->tick_length = tick_length(view, limit);
    view->clock += was_moving ? view->tick_length : 0;
    const int shown = view->shown;
    if (view->tempo == TEMPO_INSTANT) {
        play_at_once(view, limit);
    }
    if (view->pacing.furthest > int_max(limit, view->shown)) {
        recall_walkers(view);
    }
    play_in_order(view, view->tempo == TEMPO_INSTANT ? view->shown : limit);
    take_steps(view, before_speech(view, limit));
    wind_up_blow(view, before_speech(view, limit));
    if (view->shown != shown) {
        read_omens(view);
    }
    const bool is_framing = framing_tick(view, screen, view->shown != shown);
    if (view_is_speaking(view)) {
        tick_speech(view);
    }

    /* The camera keeps up with what is played faster. */
    const float haste =
        was_moving ? fmaxf(1, (float)view->tick_length / (float)TICK_MS[TEMPO_USUAL]) : 1;
    const bool is_gliding = camera_glide(&view->camera, haste);
    if (view->animation.is_calm) {
        camera_cut(&view->camera);
    }
    if (view->cursor.kind == CURSOR_POINTER) {
        view->cursor.spot = camera_spot_at(&view->camera, view->cursor.point);
    }
    view->idle_ticks = int_min(view->idle_ticks + 1, LIVELY_TICKS + SETTLING_TICKS);
    return was_moving || is_gliding || is_framing || view_liveliness(view) > 0;
}

float view_liveliness(const View *view)
{
    if (view->animation.is_calm) {
        return 0;
    }
    return 1 - time_share((float)(view->idle_ticks - LIVELY_TICKS), SETTLING_TICKS);
}

void view_point_at(View *view, Square square)
{
    const Map *map = &view->replay->setup->map;
    square = body_nearest((Body){square_at(0, 0), map->width, map->height}, square);
    view->cursor = (Cursor){.kind = CURSOR_KEYBOARD, .spot = spot_of_square(square)};
    camera_reveal(&view->camera, body_of_square(square), CURSOR_MARGIN);
}

/* Whoever stands on the square, or else lies there; NONE if nobody does. */
static CreatureId view_creature_at(const View *view, Square square)
{
    CreatureId found = battle_occupant(&view->battle, square);
    for (int who = 0; who < view->battle.creature_count && found == NONE; who++) {
        const Creature *creature = &view->battle.creatures[who];
        if (body_contains(creature->body, square) && creature_lies_on_field(creature)) {
            found = (CreatureId)who;
        }
    }
    return found;
}

CreatureId view_pointed_creature(const View *view)
{
    if (view->cursor.kind == CURSOR_HIDDEN) {
        return NONE;
    }
    if (view->cursor.is_pinned) {
        return view->cursor.who;
    }
    return view_creature_at(view, spot_square(view->cursor.spot));
}

TriggerSet view_pointed_omens(const View *view)
{
    const TriggerSet at_cursor =
        view->cursor.kind == CURSOR_HIDDEN
            ? 0
            : omens_at(&view->omens, &view->battle.setup->map, spot_square(view->cursor.spot));
    return at_cursor | (view->pointed_omen & view->omens.shown);
}
