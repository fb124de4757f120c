/* The card for using a door, a lever or a chest: what would come of it, and what it costs. */
#include "screens/battle/plan_card.h"

#include "screens/battle/danger_notes.h"
#include "screens/common/ground_words.h"
#include "view/fixtures.h"

enum {
    WIDTH = 452,
    TEXT_SIZE = 2048,
};

static void tell_outcome(const Previewer *previewer, char text[static TEXT_SIZE])
{
    const UseForecast *use = &previewer->preview.use;
    if (use->holder != NONE) {
        text_join(text, TEXT_SIZE, "\n", phrase_name(&previewer->battle, use->holder).text);
        text_append(text, TEXT_SIZE,
                    " holds it: " SPAN_BOLD "%d%%" SPAN_END " to force it. " SPAN_BAD
                    "Failing ends the turn." SPAN_END,
                    use->chance);
    } else if (use->before->cost == 0 && use->after->cost > 0) {
        text_join(text, TEXT_SIZE, "\n", "It clears the way, for foes too.");
    } else if (use->before->cost > 0 && use->after->cost == 0) {
        text_join(text, TEXT_SIZE, "\n", "It blocks the way.");
        text_append(text, TEXT_SIZE, "%s",
                    terrain_is_usable(use->after) ? " Guard beside it to hold it." : "");
    } else if (!terrain_is_usable(use->after)) {
        text_join(text, TEXT_SIZE, "\n", "This can be done only once.");
    }
}

static void tell_cost(const Previewer *previewer, char text[static TEXT_SIZE])
{
    const Preview *preview = &previewer->preview;
    const Phrase left = phrase_halves(previewer_creature(previewer)->move_left);
    if (!preview->is_in_reach) {
        text_append(text, TEXT_SIZE,
                    SPAN_WARNING "Out of reach this turn." SPAN_END " Move %s of %s towards it.",
                    phrase_halves(preview->cost).text, left.text);
        return;
    }
    text_append(text, TEXT_SIZE, "Move " SPAN_BOLD "%s" SPAN_END " of %s",
                phrase_halves(preview->cost + USE_COST).text, left.text);
    if (preview->cost > 0) {
        text_append(text, TEXT_SIZE, SPAN_MUTED " · %s to walk, %s to use" SPAN_END,
                    phrase_halves(preview->cost).text, phrase_halves(USE_COST).text);
    }
}

void use_card_describe(Ui *ui, const View *view, const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    const UseForecast *use = &preview->use;
    char text[TEXT_SIZE] = "";
    if (preview->refusal != ALLOWED) {
        text_format(text, sizeof text, SPAN_BAD "%s" SPAN_END, refusal_text(preview->refusal));
        ground_tell_square(&previewer->battle, use->squares[0], text, sizeof text);
    } else {
        tell_cost(previewer, text);
        tell_outcome(previewer, text);
        card_append_risks(previewer, text, sizeof text);
        danger_note(&view->foreboding, &previewer->battle, text, sizeof text);
    }
    Body subject = body_of_square(use->squares[0]);
    for (int i = 1; i < use->count; i++) {
        subject = body_union(subject, body_of_square(use->squares[i]));
    }
    const int height = ui_text_height(ui, TYPE_TEXT_14, text, WIDTH - 2 * CARD_PADDING);
    const Box place =
        card_place(ui, view, WIDTH, 2 * CARD_PADDING + CARD_HEADING + height - CARD_GAP, subject);
    Box rest = card_open(
        ui, place, use->holder != NONE ? "door-held" : fixture_icon(use->before),
        ui_format(ui, "%s: %s", use->holder != NONE ? "Force" : phrase_verb(use->before).text,
                  use->before->name),
        use->holder == NONE && preview->refusal == ALLOWED ? "The turn goes on" : "");
    card_label(ui, box_cut_top(&rest, height, 0), STYLE(TEXT_14, PLAIN, LEFT), text)->wraps = true;
}
