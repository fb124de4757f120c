#include "screens/replays/review_panel.h"

#include "screens/common/own_side.h"
#include "screens/common/phrases.h"
#include "screens/common/words.h"
#include "screens/replays/chance_bar.h"
#include "screens/replays/commentary_words.h"
#include "screens/replays/theatre_actions.h"

#include <math.h>

enum {
    GAP = 6,
    LINE = 20,
    BUTTON = 32,
    CLOSE_WIDTH = 96,
    WORK_WIDTH = 140,
    STEP_WIDTH = 62,
    BAR_HEIGHT = 10,
    PROGRESS_STEPS = 1000,
    ROW = 44,
    MARK = 22,
    LOSS_WIDTH = 40,
    MOMENT_HEIGHT_LEAST = 152,
    MOMENT_PADDING = 10,
    GOLD_HEIGHT = 40,
};

/* A battle was in doubt if the side that began behind ever had more of a chance than this. */
static const double DOUBT_LEAST = 0.1;

static void describe_caveat(Ui *ui, Box *rest, const char *name, const char *text, const char *why)
{
    Widget *note = ui_paragraph(ui, rest, GAP, STYLE(TEXT_12, WARNING, LEFT), text);
    note->name = name;
    note->tooltip = why;
}

static void describe_caveats(const Commentary *commentary, Ui *ui, Box *rest)
{
    if (!commentary->is_current) {
        char why[ERROR_SIZE];
        text_printable(why, sizeof why, commentary->difference.message);
        describe_caveat(ui, rest, "Other rules",
                        "It was fought under other rules or tables, so it is reviewed from its own "
                        "rows, by today’s rules.",
                        ui_format(ui, "%s.", words_capitalised(ui, why)));
    }
    if (!battle_is_over(&commentary->replay->last)) {
        describe_caveat(ui, rest, "Unfinished", "It is unfinished, and reviewed as far as it goes.",
                        NULL);
    }
}

static void describe_work(const Commentary *commentary, Ui *ui, Box *rest)
{
    const bool is_working = commentary->state == COMMENTARY_WORKING;
    const double progress = commentary->findings != NULL ? commentary->findings->progress : 0;
    Box row = box_cut_top(rest, BUTTON, GAP);
    ui_button(ui, box_cut_right(&row, is_working ? CLOSE_WIDTH : WORK_WIDTH, PANEL_GAP),
              is_working ? "Stop" : "Begin again", 'x', THEATRE_REVIEW_WORK)
        ->tooltip = is_working ? "Stops the review, and keeps the chart so far."
                               : "Reviews the battle from the start.";
    ui_bar(ui, box_cut_bottom(&row, BAR_HEIGHT, 0), is_working ? TONE_GOLD : TONE_FAINT,
           (int)(progress * PROGRESS_STEPS), PROGRESS_STEPS);
    ui_label(ui, row, STYLE(BOLD_14, PLAIN, LEFT), "%s %d%%",
             is_working ? "Reviewing:" : "Stopped at", (int)(100 * progress));
    const char *text = is_working ? "First the chart, then what each choice and the dice did to "
                                    "it, and last the worst choices."
                                  : "The choices have not all been judged.";
    if (commentary->state == COMMENTARY_FAILED) {
        text = ui_format(ui, SPAN_BAD "The review failed: %s.", commentary->trouble.message);
    }
    ui_paragraph(ui, rest, GAP, STYLE(TEXT_14, MUTED, LEFT), text);
}

static void describe_verdict(const Commentary *commentary, Ui *ui, Box *rest, Side side)
{
    const ReplayFacts *facts = &commentary->replay->facts;
    const Findings *findings = commentary->findings;
    ui_label(ui, box_cut_top(rest, LINE, 0), (TextStyle){TYPE_BOLD_14, side_tone(side), ALIGN_LEFT},
             "%s", facts->sides[side].name)
        ->may_cut = true;
    const bool is_readers = is_personal(facts) && side == commentary->side;
    Widget *verdict =
        ui_paragraph(ui, rest, GAP, STYLE(TEXT_14, PLAIN, LEFT),
                     ui_format(ui, "%s", findings_verdict(findings, side, is_readers).text));
    const int margin = (int)ceil(100 * findings->margins[side]);
    verdict->name = side == SIDE_FIRST ? "First side’s totals" : "Second side’s totals";
    verdict->argument = (int)side;
    verdict->tooltip = ui_format(
        ui,
        "Points of the chance to win, added up over the battle. Choices are measured against what "
        "the tactical computer would have done%s",
        margin == 0 ? ", and no difference was found."
                    : ui_format(ui, ", give or take %s.", words_count(ui, margin, "point")));
}

static void describe_row(const Commentary *commentary, Ui *ui, Box box, int index)
{
    const Highlight *highlight = &commentary->highlights[index];
    const Mistake *mistake = highlight->mistake;
    box.h -= 2;
    Widget *row = ui_choice(ui, WIDGET_SLOT, box, THEATRE_PICK, highlight->swing,
                            highlight->swing == commentary->here.swing);
    row->name = mistake != NULL
                    ? ui_format(ui, "Choice %d", index + 1)
                    : ui_format(ui, "Turning point %d", index + 1 - commentary->mistake_count);
    Box rest = box_inset(box, PANEL_GAP, 2);
    highlight_describe_mark(commentary, ui,
                            box_centred(box_cut_left(&rest, MARK, PANEL_GAP), MARK, MARK), index);
    if (mistake != NULL) {
        ui_label(ui, box_cut_right(&rest, LOSS_WIDTH, 0), STYLE(BOLD_16, BAD, RIGHT), "%s",
                 words_number(ui, -points_of(mistake->loss)));
    }
    ui_label(ui, box_cut_top(&rest, LINE, 0), STYLE(TEXT_14, PLAIN, LEFT), "%s",
             commentary_heading(commentary, ui, highlight->swing))
        ->may_cut = true;
    ui_label(ui, rest, STYLE(TEXT_12, MUTED, LEFT), "%s",
             mistake != NULL ? words_capitalised(ui, mistake->played_words.text)
                             : ui_format(ui, "Turning point: %s",
                                         commentary_change(commentary, ui, highlight->swing)))
        ->may_cut = true;
}

static void describe_steps(Ui *ui, Box *strip)
{
    const Box on = box_cut_right(strip, STEP_WIDTH, GAP / 2);
    Widget *back =
        ui_button(ui, box_cut_right(strip, STEP_WIDTH, GAP), NULL, 'b', THEATRE_LIST_BACK);
    back->icon = "previous";
    back->name = back->tooltip = "Back in the list";
    Widget *next = ui_button(ui, on, NULL, 'n', THEATRE_LIST_ON);
    next->icon = "next";
    next->name = next->tooltip = "On in the list";
}

static bool was_in_doubt(const Findings *findings)
{
    const bool first_leads = findings->swings[0].chance > 0.5;
    for (int i = 0; i < findings->swing_count; i++) {
        if (fabs(findings->swings[i].chance - first_leads) > DOUBT_LEAST) {
            return true;
        }
    }
    return false;
}

/* What to say when the list has no choice of the reader's, or NULL. */
static const char *clean_sheet(const Commentary *commentary, Ui *ui)
{
    const Findings *findings = commentary->findings;
    const bool is_readers = is_personal(&commentary->replay->facts);
    if (commentary->mistake_count > 0 &&
        (!is_readers ||
         findings->swings[commentary->highlights[0].swing].side == commentary->side)) {
        return NULL;
    }
    return ui_format(ui, SPAN_GOOD "%s" SPAN_END " %s", is_readers ? "None of yours." : "None.",
                     was_in_doubt(findings)
                         ? "No other choice would clearly have done better."
                         : "The outcome was never in doubt, so no one choice mattered much.");
}

static void describe_list(const Commentary *commentary, Ui *ui, Box box)
{
    const bool is_whole = commentary->state == COMMENTARY_WHOLE;
    if (!is_whole && commentary->highlight_count == 0) {
        if (commentary->here.swing > 0) {
            ui_paragraph(ui, &box, 0, STYLE(TEXT_14, MUTED, LEFT),
                         commentary_meaning(commentary, ui));
        }
        return;
    }
    ui_add(ui, WIDGET_RULE, box_cut_top(&box, 1, GAP));
    Box strip = box_cut_top(&box, BUTTON, GAP / 2);
    if (commentary->highlight_count > 0) {
        describe_steps(ui, &strip);
    }
    ui_label(ui, strip, STYLE(TITLE_16, PLAIN, LEFT), "The worst choices");
    const char *praise = is_whole ? clean_sheet(commentary, ui) : NULL;
    if (praise != NULL) {
        ui_paragraph(ui, &box, GAP, STYLE(TEXT_14, PLAIN, LEFT), praise);
    }
    if (commentary->highlight_count > 0) {
        const int seen = commentary_highlight_of(commentary, commentary->picked);
        const ListView list = ui_list(ui, box,
                                      (ListSpec){.row_count = commentary->highlight_count,
                                                 .row_height = ROW,
                                                 .shown_row = int_max(seen, 0)});
        for (int i = list.first; i < list.end; i++) {
            describe_row(commentary, ui, list_row_box(&list, i), i);
        }
    }
}

/* The icon is of its marks on the field. It takes at most `room` of the height. */
static void describe_course(Ui *ui, Box *rest, int room, const char *icon, const char *text)
{
    const int height = ui_text_height(ui, TYPE_TEXT_14, text, rest->w - MARK - GAP);
    Box box = box_cut_top(rest, int_min(height, room), GAP / 2);
    Box column = box_cut_left(&box, MARK, GAP);
    ui_icon(ui, box_cut_top(&column, MARK, 0), icon);
    Widget *label = ui_label(ui, box, STYLE(TEXT_14, PLAIN, LEFT), "%s", text);
    label->wraps = label->may_cut = true;
    label->tooltip = height > room ? text : NULL;
}

static void describe_moment(const Commentary *commentary, Ui *ui, Box box, const Mistake *mistake)
{
    const Remark *here = &commentary->here;
    ui_add(ui, WIDGET_WELL, box);
    Box rest = box_inset(box, MOMENT_PADDING, GAP);
    if (here->swing == NONE ||
        (here->swing == 0 && commentary_highlight_of(commentary, 0) == NONE)) {
        ui_label(ui, box_cut_top(&rest, LINE + GAP, 0), STYLE(TITLE_16, PLAIN, LEFT),
                 "Luck, or skill?");
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, MUTED, LEFT), commentary_meaning(commentary, ui));
        return;
    }
    Box heading = box_cut_top(&rest, LINE + GAP, 0);
    if (mistake != NULL) {
        const char *loss =
            ui_format(ui, "Lost %s", words_count(ui, points_of(mistake->loss), "point"));
        ui_label(ui, box_cut_right(&heading, ui_text_width(ui, TYPE_BOLD_14, loss), GAP),
                 STYLE(BOLD_14, BAD, RIGHT), "%s", loss)
            ->tooltip = "The better choice would have left its side’s chance so much higher, "
                        "before any dice were rolled.";
    }
    ui_label(ui, heading, STYLE(BOLD_14, PLAIN, LEFT), "%s",
             commentary_heading(commentary, ui, here->swing))
        ->may_cut = true;
    const int room = rest.h / 2;
    if (here->course.count > 0) {
        describe_course(ui, &rest, room, "course-played",
                        ui_format(ui, SPAN_BOLD "Played:" SPAN_END " %s", here->words.text));
    }
    if (mistake != NULL) {
        describe_course(
            ui, &rest, rest.h, "course-better",
            ui_format(ui, SPAN_GOOD "Better:" SPAN_END " %s", mistake->better_words.text));
    }
    const char *account = mistake != NULL ? commentary_comparison(commentary, ui, mistake)
                                          : commentary_account(commentary, ui, here->swing, "\n");
    const int height = ui_text_height(ui, TYPE_TEXT_14, account, rest.w);
    if (height <= rest.h) {
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, MUTED, LEFT), account);
    }
}

static void describe_main_button(const Commentary *commentary, Ui *ui, Box box, int index)
{
    if (index != NONE) {
        Widget *again = ui_gold_button(ui, box, "Try again from here", 't', THEATRE_TRY_AGAIN);
        again->argument = commentary->highlights[index].swing;
        const Side side = commentary_side_to_lead(commentary, again->argument);
        again->tooltip = ui_format(ui,
                                   "Lead " SPAN_BOLD "%s" SPAN_END " from just before this choice, "
                                   "with new dice. The replay stays as it is, and so does any "
                                   "campaign.",
                                   commentary->replay->facts.sides[side].name);
        return;
    }
    Widget *show = ui_gold_button(
        ui, box, commentary->mistake_count > 0 ? "Show the worst choice" : "Show a turning point",
        'w', THEATRE_LIST_TOP);
    show->argument = commentary->highlights[0].swing;
    show->tooltip = "Goes to the first moment in the list, and draws it on the field.";
}

void review_panel_describe(const Commentary *commentary, Ui *ui, Box box)
{
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PANEL_PADDING, PANEL_PADDING - 2);
    Box heading = box_cut_top(&rest, BUTTON, GAP / 2);
    Widget *close =
        ui_button(ui, box_cut_right(&heading, CLOSE_WIDTH, GAP), "Close", 'v', THEATRE_REVIEW);
    close->name = "Close the review";
    close->tooltip = "Back to the replay alone.";
    ui_label(ui, heading, STYLE(TITLE_20, GOLD, LEFT), "Review");
    describe_caveats(commentary, ui, &rest);
    if (commentary->state == COMMENTARY_WHOLE) {
        describe_verdict(commentary, ui, &rest, commentary->side);
        describe_verdict(commentary, ui, &rest, side_other(commentary->side));
    } else {
        describe_work(commentary, ui, &rest);
    }

    const int index = commentary_highlight_of(commentary, commentary->here.swing);
    const bool has_button = commentary->highlight_count > 0;
    const Box button = has_button ? box_cut_bottom(&rest, GOLD_HEIGHT, GAP) : (Box){0};
    const Box moment = box_cut_bottom(&rest, int_max(MOMENT_HEIGHT_LEAST, rest.h / 3), GAP);
    describe_list(commentary, ui, rest);
    describe_moment(commentary, ui, moment,
                    index != NONE ? commentary->highlights[index].mistake : NULL);
    if (has_button) {
        describe_main_button(commentary, ui, button, index);
    }
}
