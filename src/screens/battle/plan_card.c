#include "screens/battle/plan_card.h"

#include "screens/battle/danger_notes.h"
#include "screens/common/ground_words.h"

enum {
    NOTE_SIZE = 2048
};

static void describe_move(Ui *ui, const View *view, const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    const Creature *mover = previewer_creature(previewer);
    const Body there = body_moved(mover->body, preview->destination);
    const Terrain *terrain =
        ground_terrain(battle_ground(&previewer->battle), spot_square(view->cursor.spot));
    char text[NOTE_SIZE];
    text_format(text, sizeof text, "Move " SPAN_BOLD "%s" SPAN_END " of %s",
                phrase_halves(preview->cost).text, phrase_halves(mover->move_left).text);
    if (terrain_is_notable(terrain)) {
        text_append(text, sizeof text, SPAN_MUTED " · %s" SPAN_END, terrain->name);
    }
    if (terrain_is_usable(terrain)) {
        text_append(text, sizeof text, "\n" SPAN_MUTED "To %s it instead, pick Use first." SPAN_END,
                    terrain_verb(terrain));
    }
    const bool is_risky = card_append_risks(previewer, text, sizeof text);
    danger_note(&view->foreboding, &previewer->battle, text, sizeof text);
    card_note(ui, view, there, is_risky ? TONE_WARNING : TONE_PLAIN, text);
}

static void describe_staying(Ui *ui, const View *view, const Previewer *previewer)
{
    char text[NOTE_SIZE];
    text_format(text, sizeof text, "If %s stays here",
                phrase_name(&previewer->battle, previewer->who).text);
    ground_tell_fate(&previewer->battle, previewer->who, previewer_creature(previewer)->body.at,
                     text, sizeof text);
    danger_note(&view->foreboding, &previewer->battle, text, sizeof text);
    card_note(ui, view, previewer_creature(previewer)->body, TONE_PLAIN, text);
}

bool card_describe_plan(Ui *ui, const View *view, const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    const Body pointed = body_of_square(spot_square(view->cursor.spot));
    if (preview->kind == PREVIEW_ORDER) {
        return order_card_describe(ui, view, previewer);
    }
    if (preview->kind == PREVIEW_ATTACK) {
        attack_card_describe(ui, view, previewer);
    } else if (preview->kind == PREVIEW_USE) {
        use_card_describe(ui, view, previewer);
    } else if (preview->kind == PREVIEW_CAST && preview->refusal == ALLOWED) {
        spell_card_describe(ui, view, previewer);
    } else if (preview->kind == PREVIEW_CAST) {
        card_note(ui, view, pointed, TONE_BAD, refusal_text(preview->refusal));
    } else if (preview->kind == PREVIEW_MOVE && preview->refusal == ALLOWED) {
        describe_move(ui, view, previewer);
    } else if (view->foreboding.about.kind == FOREBODING_SQUARE) {
        describe_staying(ui, view, previewer);
    } else {
        return false;
    }
    return true;
}
