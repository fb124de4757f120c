#include "screens/common/goal_strip.h"

#include "screens/common/bonus_words.h"

enum {
    HEIGHT = 28,
    MARGIN = 10,
    RISE = 4, /* into the gap under the top panels */
    GAP = 6,
    PADDING = 8,
    ICON = 22,
};

typedef struct {
    const char *name;
    const char *icon;
    const char *text;
    Tone tone;
} Note;

int goal_strip_depth(const Setup *setup)
{
    return setup_has_bonus(setup) ? HEIGHT : 0;
}

static int natural_width(const Ui *ui, const Note *note)
{
    return 2 * PADDING + ICON + GAP + ui_text_width(ui, TYPE_TEXT_14, note->text);
}

/* Its tooltip has all of its text, however much is cut. */
static Widget *describe_note(Ui *ui, Box box, const Note *note)
{
    Widget *plate = ui_add(ui, WIDGET_NOTE, box);
    plate->style.tone = note->tone;
    plate->name = note->name;
    plate->tooltip = note->text;
    Box rest = box_inset(box, PADDING, (HEIGHT - ICON) / 2);
    ui_icon(ui, box_cut_left(&rest, ICON, GAP), note->icon)->is_dim = note->tone == TONE_FAINT;
    ui_label(ui, rest, STYLE(TEXT_14, PLAIN, LEFT), "%s", note->text)->may_cut = true;
    return plate;
}

void goal_strip_describe(const View *view, Ui *ui)
{
    const Battle *battle = &view->battle;
    const int left = int_max(view->camera.indent, MARGIN);
    Box rest = {left, CAMERA_TOP_MARGIN - RISE, ui_bounds(ui).w - left - MARGIN, HEIGHT};
    if (setup_has_bonus(battle->setup)) {
        const Note bonus = {"Bonus goal", BONUS_ICON, bonus_words_report(ui, battle),
                            bonus_tone(battle)};
        describe_note(ui, box_cut_left(&rest, int_min(natural_width(ui, &bonus), rest.w), GAP),
                      &bonus);
    }
}
