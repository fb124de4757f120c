#include "screens/common/goal_strip.h"

#include "screens/common/bonus_words.h"
#include "screens/common/omen_words.h"
#include "screens/common/spectator.h"

enum {
    HEIGHT = 28,
    MARGIN = 10,
    RISE = 4, /* into the gap under the top panels */
    GAP = 6,
    PADDING = 8,
    ICON = 22,
    NOTE_WIDTH_LEAST = 250,
    MORE_WIDTH = 100,
};

typedef struct {
    const char *name;
    const char *icon;
    const char *text;
    Tone tone;
    int trigger; /* or NONE */
} Note;

int goal_strip_depth(const Setup *setup)
{
    bool is_used = setup_has_bonus(setup);
    for (int i = 0; i < setup->trigger_count && !is_used; i++) {
        is_used = trigger_is_foretold(setup, i);
    }
    return is_used ? HEIGHT : 0;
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
    ui_icon(ui, box_cut_left(&rest, ICON, GAP), note->icon);
    ui_label(ui, rest, STYLE(TEXT_14, PLAIN, LEFT), "%s", note->text)->may_cut = true;
    return plate;
}

/* The bonus goal, then what the next round brings, then what waits to be set off. */
static int gather_notes(const View *view, Ui *ui, Note notes[static 1 + TRIGGERS_MAX])
{
    const Battle *battle = &view->battle;
    int count = 0;
    if (setup_has_bonus(battle->setup)) {
        notes[count++] = (Note){"Bonus goal", BONUS_ICON, bonus_words_report(ui, battle),
                                bonus_tone(battle), NONE};
    }
    const TriggerSet coming = view->omens.shown & triggers_foretold(battle);
    const TriggerSet groups[] = {coming & view->omens.due, coming & ~view->omens.due};
    for (int group = 0; group < COUNT_OF(groups); group++) {
        for (int i = 0; i < battle->setup->trigger_count; i++) {
            if (groups[group] & trigger_bit(i)) {
                notes[count++] = (Note){"Warning", omen_icon(battle->setup, i), NULL,
                                        omen_tone(battle_trigger(battle, i)), i};
            }
        }
    }
    return count;
}

/* The most that any may have. The short leave what they do not need to the long. */
static int widest_note(const Ui *ui, const Note *notes, int count, int room)
{
    int widest = room / int_max(count, 1);
    for (int pass = 0; pass < count; pass++) {
        int spare = room;
        int long_count = 0;
        for (int i = 0; i < count; i++) {
            const int width = natural_width(ui, &notes[i]);
            spare -= width <= widest ? width : 0;
            long_count += width > widest;
        }
        widest = long_count > 0 ? spare / long_count : widest;
    }
    return widest;
}

/* One note for all that have no room for their own. Each press finds the next of them. */
static void describe_rest(const View *view, Ui *ui, Box box, const Note *notes, int count)
{
    const Square cursor = spot_square(view->cursor.spot);
    const TriggerSet pointed = omens_at(&view->omens, &view->battle.setup->map, cursor);
    TriggerSet rest = 0;
    int next = 0;
    for (int i = 0; i < count; i++) {
        rest |= trigger_bit(notes[i].trigger);
        next = pointed & trigger_bit(notes[i].trigger) ? (i + 1) % count : next;
    }
    Widget *plate = describe_note(
        ui, box,
        &(Note){"More warnings", "warning", ui_format(ui, "%d more", count), TONE_WARNING, NONE});
    plate->tooltip = omen_words_full(ui, &view->battle, rest);
    plate->action = SPECTATOR_FIND_OMEN;
    plate->argument = notes[next].trigger;
}

void goal_strip_describe(const View *view, Ui *ui)
{
    const int left = int_max(view->camera.indent, MARGIN);
    Box rest = {left, CAMERA_TOP_MARGIN - RISE, ui_bounds(ui).w - left - MARGIN, HEIGHT};
    Note notes[1 + TRIGGERS_MAX];
    const int count = gather_notes(view, ui, notes);
    const int reserved = count * NOTE_WIDTH_LEAST > rest.w ? MORE_WIDTH : 0;
    const int shown = int_min(count, (rest.w - reserved) / NOTE_WIDTH_LEAST);
    for (Note *note = notes; note < notes + shown; note++) {
        if (note->trigger != NONE) {
            note->text = omen_words_brief(ui, &view->battle, note->trigger);
        }
    }
    const int widest = widest_note(ui, notes, shown, rest.w - shown * GAP - reserved);
    for (const Note *note = notes; note < notes + shown; note++) {
        Widget *plate = describe_note(
            ui, box_cut_left(&rest, int_min(natural_width(ui, note), widest), GAP), note);
        if (note->trigger != NONE) {
            plate->tooltip = omen_words_full(ui, &view->battle, trigger_bit(note->trigger));
            plate->action = SPECTATOR_FIND_OMEN;
            plate->argument = note->trigger;
        }
    }
    if (shown < count) {
        describe_rest(view, ui, box_cut_left(&rest, MORE_WIDTH, 0), notes + shown, count - shown);
    }
}
