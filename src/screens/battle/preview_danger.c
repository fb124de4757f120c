/* Which danger goes with the order at the cursor. */
#include "screens/battle/danger_notes.h"

/* Where the order would leave the creature. False if it has no such square to tell of. */
static bool find_square(const Previewer *previewer, const View *view, Square *at)
{
    const Preview *preview = &previewer->preview;
    *at = preview->destination;
    if (preview->refusal != ALLOWED) {
        return false;
    }
    switch (preview->kind) {
    case PREVIEW_MOVE:
    case PREVIEW_USE:
    case PREVIEW_ATTACK:
        return true;
    case PREVIEW_ORDER:
        *at = preview->order.aim.at;
        return preview->order.kind == COMMAND_PLACE ||
               (preview->order.kind == COMMAND_SKILL && preview->order.index == SKILL_JUMPING);
    default:
        return previewer->intent.ability == NONE && previewer->intent.skill == NONE &&
               view_pointed_creature(view) == previewer->who;
    }
}

static Venture venture_of(const Previewer *previewer, const View *view)
{
    const Preview *preview = &previewer->preview;
    const Intent *intent = &previewer->intent;
    Venture venture = {
        .moment = view->shown,
        .stance = {previewer->who, previewer_creature(previewer)->body.at, intent->set,
                   preview->kind == PREVIEW_ATTACK && preview->options[intent->set].is_in_reach},
        .ability = intent->ability,
    };
    if (intent->ability != NONE) {
        venture.kind = previewer_must_begin(previewer) ? FOREBODING_SPELL : FOREBODING_NONE;
    } else if (find_square(previewer, view, &venture.stance.at)) {
        venture.kind = FOREBODING_SQUARE;
        venture.has_use = preview->kind == PREVIEW_USE && preview->is_in_reach;
        venture.used = preview->order.aim.at;
    }
    return venture;
}

void preview_danger(const Previewer *previewer, View *view)
{
    const bool is_awaited = previewer != NULL;
    foreboding_update(&view->foreboding, &view->battle,
                      is_awaited ? venture_of(previewer, view) : (Venture){0});
    view->warnings.is_aiming =
        is_awaited && (previewer->intent.ability != NONE || previewer->intent.skill != NONE);
}
