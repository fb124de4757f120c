/* Asks the master what it would do, and shows that in place of the order at the cursor. */
#include "screens/battle/battle_state.h"

#include "screens/battle/danger_notes.h"
#include "screens/common/card.h"
#include "screens/common/words.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum {
    ADVICE_KEY = 't',
    PADDING = 12,
    HEADING = 26,
    GAP = 4,
    BUTTON_HEIGHT = 32,
    /* With fewer, a chance is good only to five points, and to ten. */
    PLAYOUTS_FOR_UNITS = 400,
    PLAYOUTS_FOR_FIVES = 60,
};

static const float REVEAL_MARGIN = 1;

void battle_screen_dismiss_advice(BattleScreen *screen)
{
    if (screen->advice_state != ADVICE_UNASKED) {
        screen->advice_state = ADVICE_UNASKED;
        pondering_drop(&screen->pondering);
        memset(&screen->view.sketches[SKETCH_ADVISED], 0, sizeof(Sketch));
    }
}

bool battle_screen_await_advice(BattleScreen *screen)
{
    if (screen->advice_state != ADVICE_AWAITED) {
        return false;
    }
    const Battle *battle = battle_screen_battle(screen);
    const Advice *advice = pondering_ask(&screen->pondering, TOPIC_ADVICE, battle);
    if (advice != NULL) {
        Sketch *sketch = &screen->view.sketches[SKETCH_ADVISED];
        screen->advice = *advice;
        screen->advice_state = ADVICE_SHOWN;
        if (!battle_is_deploying(battle)) {
            sketch_course(sketch, battle, &advice->course);
        } else if (advice->reason.exposed != NONE) {
            sketch_creature(sketch, battle, advice->reason.exposed, "warning");
        }
        if (sketch->is_drawn) {
            camera_reveal(&screen->view.camera, sketch->bounds, REVEAL_MARGIN);
        }
    }
    return true;
}

/* What was being aimed is put down, unless it is a spell under way. */
static void ask(BattleScreen *screen, Game *game)
{
    Previewer *previewer = &screen->previewer;
    screen->doubt = NULL;
    if (previewer_creature(previewer)->casting == NONE) {
        battle_screen_take_up(screen, NONE);
    }
    screen->advice_state = ADVICE_AWAITED;
    memset(&screen->view.overlay, 0, sizeof screen->view.overlay);
    preview_danger(NULL, &screen->view);
    screen_focus(game, SPECTATOR_FIELD, 0);
}

/* Deployment is nobody's turn, so a course cannot be kept to in it. */
static void follow(BattleScreen *screen)
{
    if (battle_is_deploying(battle_screen_battle(screen))) {
        screen->orders[screen->order_count++] = *course_deed(&screen->advice.course);
    } else {
        screen->followed = screen->advice.course;
    }
    battle_screen_stand_down(screen);
}

/* Whether it only looks about. */
static bool leaves_advice(const Activation *activation)
{
    if (activation->action == SPECTATOR_FIELD) {
        return activation->gesture != GESTURE_PRESS && activation->gesture != GESTURE_ARROW;
    }
    return activation->action < SPECTATOR_ACTION_END && activation->action != SPECTATOR_PICK;
}

/* The field shows no order meanwhile, so a click on it gives none, and whatever would do what it
 * shows takes the advice. */
bool battle_screen_heed_advice(BattleScreen *screen, Game *game, const Activation *activation)
{
    const int action = activation->action;
    if (screen->advice_state == ADVICE_UNASKED) {
        if (action == BATTLE_ADVISE) {
            ask(screen, game);
        }
        return action == BATTLE_ADVISE;
    }
    const bool is_press = action == SPECTATOR_FIELD && activation->gesture == GESTURE_PRESS;
    if (action == BATTLE_ADVISE || action == BATTLE_RELEASE ||
        (is_press && activation->by_keyboard)) {
        if (screen->advice_state == ADVICE_SHOWN) {
            follow(screen);
        }
        return true;
    }
    if (leaves_advice(activation)) {
        return true;
    }
    battle_screen_dismiss_advice(screen);
    battle_screen_preview(screen);
    if (action == BATTLE_DISMISS) {
        screen_focus(game, SPECTATOR_FIELD, 0);
    }
    return action == BATTLE_DISMISS || is_press;
}

void battle_screen_describe_advice_tab(const BattleScreen *screen, Ui *ui, Box box)
{
    const bool is_shown = screen->advice_state == ADVICE_SHOWN;
    Widget *tab = ui_button(ui, box, "Advice", is_shown ? KEY_NONE : ADVICE_KEY,
                            is_shown ? BATTLE_DISMISS : BATTLE_ADVISE);
    tab->argument = 1;
    tab->is_selected = screen->advice_state != ADVICE_UNASKED;
    tab->disabled = screen->is_waiting ? NULL : "Wait for one of your own turns.";
    tab->tooltip = is_shown ? "Put the advice away." : "Show what the master would do, and why.";
}

/* No finer than its playouts can tell, and they prove nothing certain. */
static const char *chance_words(Ui *ui, const Advice *advice)
{
    const long step = advice->playouts >= PLAYOUTS_FOR_UNITS   ? 1
                      : advice->playouts >= PLAYOUTS_FOR_FIVES ? 5
                                                               : 10;
    const long percent = step * lround(100 * advice->chance / (double)step);
    if (percent == 0 || percent == 100) {
        return ui_format(ui, percent == 0 ? "under %ld%%" : "over %ld%%", labs(percent - step));
    }
    return ui_format(ui, "%s%ld%%", step > 1 ? "about " : "", percent);
}

static const char *reason_words(Ui *ui, const Advice *advice)
{
    const long points = labs(lround(100 * advice->gain));
    const char *margin =
        points == 0
            ? "It is a close call; the other way is"
            : ui_format(ui, "That is about %ld point%s %s than", points, points == 1 ? "" : "s",
                        advice->gain > 0 ? "better" : "worse, on a second look,");
    return advice->is_unusual ? ui_format(ui, "%s\n" SPAN_MUTED "%s to %s." SPAN_END,
                                          advice->reason.text, margin, advice->usual_words.text)
                              : advice->reason.text;
}

static Body subject_of(const BattleScreen *screen)
{
    const Sketch *sketch = &screen->view.sketches[SKETCH_ADVISED];
    return screen->view.battle.creatures[sketch->is_drawn ? sketch->who : screen->previewer.who]
        .body;
}

/* A wider card is lower, and so may fit above or below a sketch that crosses the screen. */
static Box find_place(const BattleScreen *screen, const Ui *ui, const char *course,
                      const char *reason)
{
    static const int WIDTHS[] = {340, 480, 680};
    Box best = {0};
    int least = INT_MAX;
    for (int i = 0; i < COUNT_OF(WIDTHS) && least > 0; i++) {
        const int room = WIDTHS[i] - 2 * PADDING;
        const int height = HEADING + ui_text_height(ui, TYPE_BOLD_16, course, room) +
                           ui_text_height(ui, TYPE_TEXT_14, reason, room) + 2 * GAP +
                           BUTTON_HEIGHT + 2 * PADDING;
        const Box place = card_place(ui, &screen->view, WIDTHS[i], height, subject_of(screen));
        const int hidden = card_hidden_sketches(&screen->view, place);
        if (hidden < least) {
            best = place;
            least = hidden;
        }
    }
    return best;
}

static void describe_card(const BattleScreen *screen, Ui *ui)
{
    const Advice *advice = &screen->advice;
    const char *course = words_capitalised(ui, advice->words.text);
    const char *reason = reason_words(ui, advice);
    const Box box = find_place(screen, ui, course, reason);
    Widget *note = ui_add(ui, WIDGET_NOTE, box);
    note->style.tone = TONE_GOOD;
    note->name = "Advice card";
    Box rest = box_inset(box, PADDING, PADDING - GAP / 2);
    Box heading = box_cut_top(&rest, HEADING, 0);
    const char *chance = ui_format(ui, SPAN_BOLD "%s" SPAN_END " to win", chance_words(ui, advice));
    Widget *odds = ui_label(ui, box_cut_right(&heading, ui_text_width(ui, TYPE_TEXT_16, chance), 0),
                            STYLE(TEXT_16, PLAIN, RIGHT), "%s", chance);
    odds->name = "Chance to win";
    odds->tooltip = ui_format(ui,
                              "From %d playouts in which this is done, and the tactical computer "
                              "then plays both sides. A draw counts as half.",
                              advice->playouts);
    ui_label(ui, heading, STYLE(CAPITALS_12, GOOD, LEFT), "The master would");
    ui_paragraph(ui, &rest, GAP, STYLE(BOLD_16, PLAIN, LEFT), course);
    ui_paragraph(ui, &rest, 2 * GAP, STYLE(TEXT_14, PLAIN, LEFT), reason);
    ui_button(ui, box_column(rest, 0, 2, PANEL_GAP), "Do it", ADVICE_KEY, BATTLE_ADVISE)->tooltip =
        "Give these orders.";
    ui_button(ui, box_column(rest, 1, 2, PANEL_GAP), "Dismiss", KEY_ESCAPE, BATTLE_DISMISS);
    ui_key_help(ui, "Enter", "Take the advice");
}

void battle_screen_describe_advice(const BattleScreen *screen, Ui *ui)
{
    if (screen->advice_state == ADVICE_SHOWN) {
        describe_card(screen, ui);
    } else if (screen->advice_state == ADVICE_AWAITED) {
        card_note(ui, &screen->view, subject_of(screen), TONE_GOOD, "The master is thinking…");
        ui_shortcut(ui, KEY_ESCAPE, "Do without advice", BATTLE_DISMISS, 0);
    }
}
