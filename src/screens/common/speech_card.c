#include "screens/common/speech_card.h"

#include "screens/common/card.h"
#include "screens/common/spectator.h"

enum {
    FACE = 88,
    FACE_GAP = 14,
    NAME_LINE = 28,
    PADDING = 16,
    FOOT = 16,
    TIMER_WIDTH = 60,
    TIMER_HEIGHT = 6,
    WIDTH_LEAST = 420,
    WIDTH_STEP = 100,
    WIDTH_READABLE = 820,
    HEIGHT_WANTED = 120, /* of what is said; it grows wider rather than higher */
};

static bool has_face(const Saying *saying)
{
    return saying->name[0] != '\0';
}

int saying_height(const Ui *ui, const Saying *saying, int width)
{
    if (!has_face(saying)) {
        return ui_text_height(ui, TYPE_TEXT_16, saying->words, width);
    }
    return int_max(
        FACE, NAME_LINE + ui_text_height(ui, TYPE_TEXT_16, saying->words, width - FACE - FACE_GAP));
}

Box saying_describe_speaker(Ui *ui, Box box, const Saying *saying)
{
    if (has_face(saying)) {
        Box column = box_cut_left(&box, FACE, FACE_GAP);
        Widget *face =
            ui_portrait(ui, box_cut_top(&column, FACE, 0), &saying->figure, saying->is_foe);
        face->name = ui_format(ui, "Face of %s", saying->name);
        face->is_ghost = true;
        card_label(ui, box_cut_top(&box, NAME_LINE, 0), STYLE(TITLE_20, PLAIN, LEFT), saying->name);
    }
    return box;
}

void saying_describe(Ui *ui, Box box, const Saying *saying)
{
    box = saying_describe_speaker(ui, box, saying);
    ui_paragraph(ui, &box, 0, STYLE(TEXT_16, PLAIN, LEFT), saying->words)->is_ghost = true;
}

static void describe_foot(const View *view, Ui *ui, Box foot)
{
    const int ticks = speech_ticks(&view->speech);
    const Box timer = box_cut_right(&foot, TIMER_WIDTH, CARD_GAP);
    ui_bar(ui, box_centred(timer, timer.w, TIMER_HEIGHT), TONE_GOLD, ticks - view->speech.ticks,
           ticks)
        ->is_ghost = true;
    card_label(ui, foot, STYLE(TEXT_12, MUTED, RIGHT), "Click or Enter to go on");
}

/* Lines grow longer than is easy to read only to leave half of the field in sight. */
static int card_width(const Ui *ui, const Saying *saying, Box room)
{
    int width = WIDTH_LEAST;
    while (width + WIDTH_STEP + 2 * PADDING <= room.w &&
           saying_height(ui, saying, width - 2 * PADDING) >
               (width < WIDTH_READABLE ? HEIGHT_WANTED : room.h / 2)) {
        width += WIDTH_STEP;
    }
    return width;
}

void speech_card_describe(const View *view, Ui *ui)
{
    const Speech *speech = &view->speech;
    if (!view_is_speaking(view)) {
        return;
    }
    const Saying saying = {speech->name.text, speech_figure(speech, &view->battle),
                           speech->who != NONE &&
                               view->battle.creatures[speech->who].side == SIDE_SECOND,
                           speech->trigger->say};
    const int width = card_width(ui, &saying, view->camera.clear);
    const int height =
        saying_height(ui, &saying, width - 2 * PADDING) + PADDING + FOOT + PADDING / 2;
    const Box box = card_place_aside(ui, view, width, height, view_speech_subject(view));
    Widget *card = ui_add(ui, WIDGET_PARCHMENT, box);
    card->name = "Go on";
    card->action = SPECTATOR_GO_ON;
    card->key = KEY_ENTER;
    card->skips_focus = true;
    Box rest = box_inset(box, PADDING, PADDING / 2);
    box_cut_top(&rest, PADDING / 2, 0);
    describe_foot(view, ui, box_cut_bottom(&rest, FOOT, 0));
    saying_describe(ui, rest, &saying);
}
