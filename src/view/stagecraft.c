#include "view/stagecraft.h"

enum {
    THROW_PER_SQUARE = 50,
    FLIGHT_MOST = 420,
};

const Creature *cue_subject(const Cue *cue)
{
    return &cue->before->creatures[cue->event->who];
}

Body cue_body(const Cue *cue, CreatureId who)
{
    return cue->before->creatures[who].body;
}

void cue_motion(const Cue *cue, CreatureId who, MotionKind kind, int delay, Spot other)
{
    cue->animation->actors[who].motion = (Motion){kind, cue->now + delay, other};
    animation_extend(cue->animation, cue->now + delay + AFTERMATH);
}

static Floater floater_over(const Cue *cue, CreatureId who, Tone tone, int delay)
{
    const Body body = cue_body(cue, who);
    return (Floater){
        .tone = tone, .at = {spot_of_body(body).x, body.at.y}, .began = cue->now + delay};
}

void cue_say_over(const Cue *cue, CreatureId who, Tone tone, int delay, const char *words)
{
    Floater floater = floater_over(cue, who, tone, delay);
    text_copy(floater.text, sizeof floater.text, words);
    animation_add_floater(cue->animation, floater);
}

int cue_say_aloud(const Cue *cue, Tone tone, const char *words, Sound sound)
{
    if (words == NULL) {
        return 0;
    }
    camera_show(cue->camera, cue_subject(cue)->body, ACTION_MARGIN);
    Floater floater = floater_over(cue, cue->event->who, tone, 0);
    floater.sound = sound;
    text_copy(floater.text, sizeof floater.text, words);
    animation_add_floater(cue->animation, floater);
    return WORD_PAUSE;
}

int cue_say(const Cue *cue, Tone tone, const char *words)
{
    return cue_say_aloud(cue, tone, words, SOUND_NONE);
}

void cue_say_number(const Cue *cue, Tone tone, const char *sign, int number)
{
    Floater floater = floater_over(cue, cue->event->who, tone, 0);
    floater.is_number = true;
    text_format(floater.text, sizeof floater.text, "%s%d", sign, number);
    animation_add_floater(cue->animation, floater);
}

void cue_flare(const Cue *cue, Flare flare)
{
    flare.began += cue->now;
    animation_add_flare(cue->animation, flare);
}

float body_breadth(Body body)
{
    return (float)(body.width + body.height) / 2;
}

int flight_time(Spot from, Spot to)
{
    return int_min(FLIGHT_MOST, (int)(spot_distance(from, to) * THROW_PER_SQUARE));
}

bool event_is_outcome(const Event *event)
{
    return event->kind == EVENT_HURT || event->kind == EVENT_HEALED ||
           event->kind == EVENT_STATUS || event->kind == EVENT_SAVE_ROLLED ||
           event->kind == EVENT_WARDED || event->kind == EVENT_CONDITION_BEGAN;
}
