/* The director's part for those who come on to the field. Those who come together are one beat. */
#include "view/stagecraft.h"

/* Milliseconds. */
enum {
    CAMERA_LEAD = 350, /* for it to get there */
    FILE_GAP = 90,     /* between two who come together */
    FILE_LENGTH_MAX = 8,
    ARRIVAL_PAUSE = 350,
    ARRIVAL_DUST = 480,
};

static const float RUN_UP = 1.5F; /* squares */

static int place_in_file(const Cue *cue)
{
    int place = 0;
    while (cue->event - place > cue->first && cue->event[-place - 1].kind == EVENT_ARRIVED) {
        place++;
    }
    return place;
}

static Body arriving_body(const Cue *cue, const Event *arrival)
{
    return body_moved(cue_body(cue, arrival->who), arrival->arrived.at);
}

/* Brings the whole file into view, and returns how long they wait for that. */
static int show_file(const Cue *cue)
{
    Body all = arriving_body(cue, cue->event);
    for (const Event *next = cue->event; next < cue->end && next->kind == EVENT_ARRIVED; next++) {
        all = body_union(all, arriving_body(cue, next));
    }
    camera_show(cue->camera, all, ACTION_MARGIN);
    return spot_distance(cue->camera->centre, cue->camera->goal) > RUN_UP ? CAMERA_LEAD : 0;
}

static void herald(const Cue *cue, Body body, int delay)
{
    const bool is_friend = battle_home_side(cue->before, cue->event->who) == SIDE_FIRST;
    Floater floater = {.tone = is_friend ? TONE_PARTY : TONE_FOE,
                       .at = {spot_of_body(body).x, body.at.y},
                       .began = cue->now + delay,
                       .sound = is_friend ? SOUND_HELP_COMES : SOUND_FOES_COME};
    text_copy(floater.text, sizeof floater.text, is_friend ? "Help arrives!" : "More foes!");
    animation_add_floater(cue->animation, floater);
}

int stage_arrival(const Cue *cue)
{
    const Event *event = cue->event;
    const Body body = arriving_body(cue, event);
    const Spot spot = spot_of_body(body);
    const int place = place_in_file(cue);
    const int delay = show_file(cue) + FILE_GAP * int_min(place, FILE_LENGTH_MAX);
    if (cue->before->setup->entrants[event->who].is_summoned) {
        cue_motion(cue, event->who, MOTION_APPEAR, 0, spot);
        return 0; /* the call that it answers is shown next */
    }
    const Square way = square_step(square_at(0, 0), event->arrived.facing);
    cue_motion(cue, event->who, MOTION_ENTER, delay,
               (Spot){spot.x - RUN_UP * (float)way.x, spot.y - RUN_UP * (float)way.y});
    cue_flare(cue, (Flare){FLARE_DUST, "", spot, spot, delay + ENTER_MS, ARRIVAL_DUST,
                           body_breadth(body)});
    if (place == 0) {
        herald(cue, body, delay);
    }
    const bool goes_on = event + 1 < cue->end && event[1].kind == EVENT_ARRIVED;
    return goes_on ? 0 : delay + ENTER_MS + ARRIVAL_PAUSE;
}
