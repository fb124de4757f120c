/* The note beside the cursor for a skill being aimed, or a hero being placed. */
#include "screens/battle/card.h"

#include "screens/battle/skill_wording.h"
#include "screens/battle/wording.h"

enum {
    NOTE_SIZE = 1024
};

bool order_card_describe(Ui *ui, const View *view, const Planner *planner)
{
    const Plan *plan = &planner->plan;
    const Square at = spot_square(view->cursor.spot);
    char text[NOTE_SIZE];
    if (plan->refusal != ALLOWED) {
        if (plan->order.kind != COMMAND_SKILL) {
            return false;
        }
        card_note(ui, view, body_of_square(at), TONE_BAD, refusal_text(plan->refusal));
        return true;
    }
    if (plan->order.kind == COMMAND_SKILL) {
        feat_describe(&planner->battle, planner_feat(planner, at), text, sizeof text);
        card_append_risks(planner, text, sizeof text);
    } else if (plan->order.kind == COMMAND_CHOOSE) {
        text_format(text, sizeof text, "Choose %s",
                    phrase_name(&planner->battle, plan->target).text);
    } else {
        text_format(text, sizeof text, "Place %s here",
                    phrase_name(&planner->battle, planner->who).text);
    }
    card_note(ui, view, body_of_square(at), plan->risk_count > 0 ? TONE_WARNING : TONE_PLAIN, text);
    return true;
}
