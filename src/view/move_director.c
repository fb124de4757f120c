/* The director's part for moves and pushes. A move gathers no light: it is a shout, a swing or a
 * blow, and its blows are shown as any others are. */
#include "view/stagecraft.h"

enum {
    WHIRL_MS = 420,
    CRY_MS = 640,
    CRASH_MS = 300,
    SCUFF_MS = 360,
    CRY_REACH_MAX = 7, /* squares */
};

int stage_move(const Cue *cue)
{
    const Spell *spell = battle_spell(cue->before, cue->event->spell_cast.spell);
    const Creature *user = cue_subject(cue);
    const Spot spot = spot_of_body(user->body);
    const bool is_around = spell->shape == SHAPE_AROUND;
    const bool is_cry = is_around && !spell_strikes(spell);
    const int pause =
        cue_say_aloud(cue, TONE_WARNING, spell->name, is_cry ? SOUND_SHOUT : SOUND_EFFORT);
    if (!is_around) {
        return pause;
    }
    const int reach = int_clamp(formula_value(spell->size, user->profile->level), 1, CRY_REACH_MAX);
    cue_flare(cue,
              (Flare){is_cry ? FLARE_CRY : FLARE_WHIRL, "", spot, spot, 0,
                      is_cry ? CRY_MS : WHIRL_MS, body_breadth(user->body) / 2 + (float)reach});
    return is_cry ? CRY_MS - WORD_PAUSE / 2 : pause;
}

int stage_push(const Cue *cue)
{
    const Event *event = cue->event;
    const Body body = cue_subject(cue)->body;
    const Spot spot = spot_of_body(body);
    const Spot ahead = spot_of_body(body_moved(body, square_step(body.at, event->pushed.way)));
    if (event->pushed.is_blocked) {
        const Spot behind = spot_between(ahead, spot, 2);
        cue_motion(cue, event->who, MOTION_RECOIL, 0, behind);
        cue_flare(cue, (Flare){FLARE_BLOW, "club", spot, spot_between(spot, ahead, 0.5F), 0,
                               CRASH_MS, body_breadth(body)});
        return CRASH_MS;
    }
    cue_motion(cue, event->who, MOTION_SLIDE, 0, spot);
    cue_flare(cue, (Flare){FLARE_SCUFF, "", spot, spot, 0, SCUFF_MS, body_breadth(body)});
    camera_show(cue->camera, body_moved(body, event->pushed.to), ACTION_MARGIN);
    return SLIDE_MS;
}

int stage_swap(const Cue *cue)
{
    const CreatureId other = cue->event->swapped.target;
    cue_motion(cue, cue->event->who, MOTION_LEAP, 0, spot_of_body(cue_subject(cue)->body));
    cue_motion(cue, other, MOTION_SLIDE, (LEAP_MS - SLIDE_MS) / 2,
               spot_of_body(cue_body(cue, other)));
    return LEAP_MS;
}

int stage_interception(const Cue *cue)
{
    cue_motion(cue, cue->event->who, MOTION_LUNGE, 0,
               spot_of_body(cue_body(cue, cue->event->intercepted.target)));
    return cue_say_aloud(cue, TONE_GOOD, "Steps in!", SOUND_DEFLECT);
}
