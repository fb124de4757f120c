/* Every class against every stat, for this hero's roll. */
#include "screens/parties/steps.h"

#include <string.h>

enum {
    NAME_WIDTH = 108,
    FIGURE_WIDTH = 34,
    HEADING_HEIGHT = 28,
    ROW_HEIGHT_MIN = 24,
    ROW_HEIGHT_MAX = 36,
    FOOTER_HEIGHT = 38,
    TOGGLE_WIDTH = 116,
    LOCK_SIZE = 16,
    LIST_ID = 1,
};

/* The columns that can be sorted by. */
enum {
    COLUMN_NAME,
    COLUMN_FIRST_STAT,
    COLUMN_NET = COLUMN_FIRST_STAT + STAT_COUNT,
    COLUMN_COUNT,
};

static int figure_in(const HeroClass *hero_class, int column)
{
    return column == COLUMN_NET ? hero_class_net(hero_class)
                                : hero_class->modifiers[column - COLUMN_FIRST_STAT];
}

/* Names rise and figures fall. Ties keep the order of the data. */
static bool comes_before(const ClassStudy *study, const HeroClass *a, const HeroClass *b)
{
    const int column = study->sort_column;
    const int order = column == COLUMN_NAME ? strcmp(a->name, b->name)
                                            : figure_in(b, column) - figure_in(a, column);
    return order == 0 ? a < b : (order < 0) != study->is_reversed;
}

int class_table_row(const Draft *draft, const HeroClass *hero_class)
{
    const HeroTables *tables = &draft->catalogue->heroes;
    int row = 0;
    for (int i = 0; i < tables->class_count; i++) {
        row += comes_before(&draft->study, &tables->classes[i], hero_class);
    }
    return row;
}

const HeroClass *class_table_class(const Draft *draft, int row)
{
    const HeroClass *hero_class = draft->catalogue->heroes.classes;
    while (class_table_row(draft, hero_class) != row) {
        hero_class++;
    }
    return hero_class;
}

static Box cut_column(Box *rest, int column)
{
    return box_cut_left(rest, column == COLUMN_NAME ? NAME_WIDTH : FIGURE_WIDTH,
                        column == COLUMN_NET ? PANEL_SPACING : 0);
}

static void describe_heading(const Draft *draft, Ui *ui, Box box, int column)
{
    const char *name = "Class";
    if (column == COLUMN_NET) {
        name = draft->study.shows_results ? "Total" : "Net";
    } else if (column != COLUMN_NAME) {
        name = stat_name((Stat)(column - COLUMN_FIRST_STAT));
    }
    const bool is_sorted = column == draft->study.sort_column;
    const TextStyle style =
        column == COLUMN_NAME
            ? STYLE(TITLE_20, PLAIN, LEFT)
            : (TextStyle){TYPE_BOLD_12, is_sorted ? TONE_PLAIN : TONE_MUTED, ALIGN_CENTRE};
    const Box place = column == COLUMN_NAME ? box_inset(box, PANEL_SPACING, 0) : box;
    Widget *heading = ui_label(ui, place, style, "%s", name);
    heading->name = heading->tooltip = ui_format(ui, "Sort by %s", name);
    heading->action = CLASS_SORT;
    heading->argument = column;
    if (is_sorted && column != COLUMN_NAME) {
        const int y = draft->study.is_reversed ? box.y + 2 : box.y + box.h - 4;
        ui_add(ui, WIDGET_RULE, (Box){box.x + 4, y, box.w - 8, 3})->style.tone = TONE_GOLD;
    }
}

static void describe_figure(const Draft *draft, Ui *ui, Box box, const HeroClass *hero_class,
                            int column, bool is_locked)
{
    const Roll *roll = &draft_hero(draft)->roll;
    const int modifier = figure_in(hero_class, column);
    const int result =
        modifier +
        (column == COLUMN_NET ? roll_total(roll) : roll->stats[column - COLUMN_FIRST_STAT].value);
    const bool shows_results = draft->study.shows_results;
    const char *text = shows_results ? words_number(ui, result) : words_signed(ui, modifier);
    if (!shows_results && column == COLUMN_NET && modifier == 0) {
        text = "0";
    }
    if (result < STAT_MIN) {
        Widget *badge = ui_badge(ui, box_inset(box, 1, 2), TONE_BAD, text);
        badge->is_selected = true;
        return;
    }
    TextStyle style = {modifier > 0 ? TYPE_BOLD_14 : TYPE_TEXT_14, tone_of_sign(modifier),
                       ALIGN_CENTRE};
    if (is_locked || (shows_results && modifier == 0)) {
        style.tone = TONE_MUTED;
    }
    ui_label(ui, box, style, "%s", text);
}

static const char *brief_skills(const Draft *draft, Ui *ui, Skills skills)
{
    char text[DESCRIPTION_SIZE];
    words_of_skills(draft->catalogue, skills, text, sizeof text);
    return words_capitalised(ui, text);
}

static void describe_row(const Draft *draft, Ui *ui, Box box, const HeroClass *hero_class, int row)
{
    const Hero *hero = draft_hero(draft);
    Error error;
    const bool is_locked = !roll_suits(&hero->roll, hero_class, &error);
    Widget *widget =
        ui_choice(ui, WIDGET_ROW, box, CLASS_CHOOSE, row, hero_class == hero->hero_class);
    widget->name = hero_class->name;
    widget->focus_action = CLASS_STUDY;
    widget->is_dim = is_locked;
    widget->tooltip = is_locked ? ui_format(ui, "%s.", error.message) : NULL;

    Box name = box_inset(cut_column(&box, COLUMN_NAME), PANEL_SPACING, 0);
    if (is_locked) {
        const Box lock = {name.x + name.w - PANEL_SPACING - 2, name.y, LOCK_SIZE, name.h};
        ui_icon(ui, box_centred(lock, LOCK_SIZE, LOCK_SIZE), "lock");
    }
    ui_label(ui, name, (TextStyle){TYPE_BOLD_14, is_locked ? TONE_MUTED : TONE_PLAIN, ALIGN_LEFT},
             "%s", hero_class->name)
        ->may_cut = true;
    for (int column = COLUMN_FIRST_STAT; column < COLUMN_COUNT; column++) {
        describe_figure(draft, ui, cut_column(&box, column), hero_class, column, is_locked);
    }
    ui_label(ui, box, STYLE(TEXT_12, MUTED, LEFT), "%s",
             brief_skills(draft, ui, hero_class->skills))
        ->may_cut = true;
}

static void describe_footer(const Draft *draft, Ui *ui, Box box, const HeroClass *studied)
{
    const Box toggle = box_inset(box_cut_right(&box, TOGGLE_WIDTH, PANEL_GAP), 0, 3);
    Widget *button = ui_button(ui, toggle, "Results", 't', CLASS_TOGGLE_RESULTS);
    button->is_selected = draft->study.shows_results;
    button->tooltip = "Show the stats that this roll would have in each class.";

    const Hero *hero = draft_hero(draft);
    Error error;
    if (!roll_suits(&hero->roll, studied, &error)) {
        panel_note(ui, box, "warning",
                   ui_format(ui, SPAN_BAD "%s." SPAN_END " Swap or arrange.", error.message));
    } else if (studied != hero->hero_class) {
        panel_note(ui, box, "star",
                   ui_format(ui,
                             SPAN_BOLD "%s" SPAN_END " is open to this roll. Click it, or press "
                                       "Enter on it, to choose it.",
                             studied->name));
    } else {
        panel_note(ui, box_inset(box, PANEL_SPACING, 0), NULL,
                   "Every class also has use magic items, find traps and remove traps.");
    }
}

void class_table_describe(const Draft *draft, Ui *ui, Box box, const HeroClass *studied)
{
    const HeroTables *tables = &draft->catalogue->heroes;
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    Box heading = box_cut_top(&rest, HEADING_HEIGHT, 0);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        describe_heading(draft, ui, cut_column(&heading, column), column);
    }
    ui_label(ui, heading, STYLE(BOLD_12, MUTED, LEFT), "Skills");
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, 2));
    const Box footer = box_cut_bottom(&rest, FOOTER_HEIGHT, 0);

    const ListSpec spec = {
        .id = LIST_ID,
        .row_count = tables->class_count,
        .row_height = int_clamp(rest.h / tables->class_count, ROW_HEIGHT_MIN, ROW_HEIGHT_MAX),
        .shown_row = class_table_row(draft, studied),
    };
    const ListView list = ui_list(ui, rest, spec);
    for (int row = list.first; row < list.end; row++) {
        describe_row(draft, ui, list_row_box(&list, row), class_table_class(draft, row), row);
    }
    describe_footer(draft, ui, footer, studied);
}
