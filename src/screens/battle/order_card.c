/* The note beside the cursor for a skill being aimed, or a hero being placed. */
#include "screens/battle/plan_card.h"

#include "screens/battle/danger_notes.h"
#include "screens/battle/skill_wording.h"
#include "screens/common/phrases.h"

enum {
    NOTE_SIZE = 2048
};

bool order_card_describe(Ui *ui, const View *view, const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    const Square at = spot_square(view->cursor.spot);
    char text[NOTE_SIZE];
    if (preview->refusal != ALLOWED) {
        if (preview->order.kind != COMMAND_SKILL) {
            return false;
        }
        card_note(ui, view, body_of_square(at), TONE_BAD, refusal_text(preview->refusal));
        return true;
    }
    if (preview->order.kind == COMMAND_SKILL) {
        feat_describe(&previewer->battle, previewer_feat(previewer, at), text, sizeof text);
        card_append_risks(previewer, text, sizeof text);
    } else if (preview->order.kind == COMMAND_CHOOSE) {
        text_format(text, sizeof text, "Choose %s",
                    phrase_name(&previewer->battle, preview->target).text);
    } else {
        text_format(text, sizeof text, "Place %s here",
                    phrase_name(&previewer->battle, previewer->who).text);
    }
    danger_note(&view->foreboding, &previewer->battle, text, sizeof text);
    card_note(ui, view, body_of_square(at), preview->risk_count > 0 ? TONE_WARNING : TONE_PLAIN,
              text);
    return true;
}
