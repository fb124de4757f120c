#include "screens/replays/replay_list_view.h"

#include "screens/replays/theatre.h"

enum {
    GAP = 12,
    SMALL_GAP = 6,
    PADDING = 14,
    BACK_WIDTH = 112,
    CONTINUE_WIDTH = 128,
    FILTER_WIDTH = 190,
    SIDEBAR_WIDTH = 360,
    HEADING_HEIGHT = 32,
    ROW_HEIGHT = 56,
    LINE_HEIGHT = 22,
    PORTRAIT_SIZE = 44,
    MARK_SIZE = 24,
    DATE_WIDTH = 96,
    OUTCOME_WIDTH = 200,
    STAGE_HEIGHT = 166,
    BUTTON_HEIGHT = 40,
    GOLD_BUTTON_HEIGHT = 56,
    EMPTY_WIDTH = 520,
    EMPTY_HEIGHT = 200,
    EMPTY_ICON_SIZE = 96,
    DAY_LENGTH = sizeof "2026-01-31" - 1,
    MINUTE_LENGTH = sizeof "18:05" - 1,
};

typedef struct {
    Box leaders;
    Box title;
    Box mark;
    Box date;
    Box outcome;
} RowLayout;

/* A headline in its tone, and a few words more. */
typedef struct {
    const char *headline;
    Tone tone;
    const char *detail;
} Headline;

static const char *printable(Ui *ui, const char *text)
{
    char clean[ERROR_SIZE];
    text_printable(clean, sizeof clean, text);
    return ui_format(ui, "%s", clean);
}

static const char *entry_title(Ui *ui, const ReplayEntry *entry)
{
    return printable(ui, entry->is_readable ? replay_title(&entry->facts).text : entry->name);
}

static const char *player_name(Player player)
{
    static const char *const names[] = {[PLAYER_PERSON] = "a person",
                                        [PLAYER_TACTICAL] = "the tactical computer",
                                        [PLAYER_CLASSIC] = "the classic computer",
                                        [PLAYER_IDLE] = "the idle computer",
                                        [PLAYER_MASTER] = "the master computer"};
    return names[player];
}

/* Victory and defeat are a person's. Between two people, or two computers, somebody just wins. */
static Headline summarise(Ui *ui, const ReplayEntry *entry)
{
    const ReplayOutcome *outcome = &entry->outcome;
    if (!entry->is_readable) {
        return (Headline){"Cannot be read", TONE_BAD, ""};
    }
    if (outcome->ending == ENDING_NONE) {
        return (Headline){"Unfinished", TONE_WARNING, "Plays as far as it goes"};
    }
    const char *detail =
        ui_format(ui, "%s round %d", outcome->ending == ENDING_RETREAT ? "Retreat in" : "In",
                  outcome->rounds);
    if (outcome->winner == NONE) {
        return (Headline){"Draw", TONE_PLAIN, detail};
    }
    const ReplaySide *winner = &entry->facts.sides[outcome->winner];
    const ReplaySide *loser = &entry->facts.sides[side_other((Side)outcome->winner)];
    if ((winner->player == PLAYER_PERSON) == (loser->player == PLAYER_PERSON)) {
        return (Headline){ui_format(ui, "Won by %s", winner->name), TONE_PLAIN, detail};
    }
    return winner->player == PLAYER_PERSON ? (Headline){"Victory", TONE_GOOD, detail}
                                           : (Headline){"Defeat", TONE_BAD, detail};
}

static RowLayout columns_of(Box row)
{
    RowLayout columns;
    Box rest = box_inset(row, GAP, 0);
    columns.leaders = box_cut_left(&rest, SIDE_COUNT * PORTRAIT_SIZE + SMALL_GAP, GAP);
    columns.outcome = box_cut_right(&rest, OUTCOME_WIDTH, GAP);
    columns.date = box_cut_right(&rest, DATE_WIDTH, GAP);
    columns.mark = box_centred(box_cut_right(&rest, MARK_SIZE, GAP), MARK_SIZE, MARK_SIZE);
    columns.title = rest;
    return columns;
}

static void describe_two_lines(Ui *ui, Box box, TextStyle style, const char *first,
                               const char *second)
{
    Box rest = box_centred(box, box.w, second[0] == '\0' ? LINE_HEIGHT : 2 * LINE_HEIGHT);
    ui_label(ui, box_cut_top(&rest, LINE_HEIGHT, 0), style, "%s", first)->may_cut = true;
    if (second[0] != '\0') {
        ui_label(ui, rest, STYLE(TEXT_14, MUTED, LEFT), "%s", second)->may_cut = true;
    }
}

/* An untitled replay is called by its sides, one on each line. */
static void describe_battle(Ui *ui, const ReplayEntry *entry, const RowLayout *columns)
{
    const ReplayFacts *facts = &entry->facts;
    const char *first = facts->sides[SIDE_FIRST].name;
    const char *second = facts->sides[SIDE_SECOND].name;
    const bool has_title = facts->title[0] != '\0';
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        const Box place = box_column(columns->leaders, (int)side, SIDE_COUNT, SMALL_GAP);
        ui_portrait(ui, box_centred(place, PORTRAIT_SIZE, PORTRAIT_SIZE), &entry->leaders[side],
                    side == SIDE_SECOND);
    }
    describe_two_lines(
        ui, columns->title, STYLE(BOLD_16, PLAIN, LEFT), has_title ? facts->title : first,
        ui_format(ui, "%s%sagainst %s", has_title ? first : "", has_title ? " " : "", second));
    if (facts->is_favourite) {
        ui_icon(ui, columns->mark, "star");
    }
    const bool has_time = utf8_length(facts->date) > DAY_LENGTH + MINUTE_LENGTH;
    describe_two_lines(ui, columns->date, STYLE(TEXT_14, PLAIN, LEFT),
                       ui_format(ui, "%.*s", DAY_LENGTH, facts->date),
                       has_time ? ui_format(ui, "%.*s", MINUTE_LENGTH, facts->date + DAY_LENGTH + 1)
                                : "");
}

static void describe_row(const ReplayList *list, Ui *ui, Box box, int index)
{
    const ReplayEntry *entry = &list->replays.entries[index];
    Widget *row = ui_choice(ui, WIDGET_ROW, box, REPLAYS_PRESS_ROW, index, index == list->selected);
    row->name = entry_title(ui, entry);
    row->focus_action = REPLAYS_SELECT;
    row->is_default = index == list->selected;

    const RowLayout columns = columns_of(box);
    if (entry->is_readable) {
        describe_battle(ui, entry, &columns);
    } else {
        ui_icon(ui, box_centred(columns.leaders, PORTRAIT_SIZE - GAP, PORTRAIT_SIZE - GAP),
                "warning");
        describe_two_lines(ui, columns.title, STYLE(BOLD_16, MUTED, LEFT), entry_title(ui, entry),
                           "");
    }
    const Headline summary = summarise(ui, entry);
    describe_two_lines(ui, columns.outcome, (TextStyle){TYPE_BOLD_14, summary.tone, ALIGN_LEFT},
                       summary.headline, summary.detail);
}

static void describe_table(const ReplayList *list, Ui *ui, Box box)
{
    const int count = list->replays.count;
    ui_add(ui, WIDGET_PARCHMENT, box);
    Box rest = box_inset(box, PADDING, PADDING - SMALL_GAP);
    Box heading = box_cut_top(&rest, HEADING_HEIGHT, 0);
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, SMALL_GAP));
    const ListView view = ui_list(
        ui, rest,
        (ListSpec){.row_count = count, .row_height = ROW_HEIGHT, .shown_row = list->selected});
    for (int i = view.first; i < view.end; i++) {
        describe_row(list, ui, list_row_box(&view, i), i);
    }
    heading.w = view.rows.w;
    const RowLayout columns = columns_of(heading);
    ui_label(ui, columns.leaders, STYLE(TITLE_20, PLAIN, LEFT), "Battles");
    ui_label(ui, columns.title, STYLE(CAPITALS_12, MUTED, LEFT), "%d %s%s", count,
             list->shows_only_favourites ? "favourite" : "replay", count == 1 ? "" : "s");
    ui_label(ui, columns.date, STYLE(CAPITALS_12, MUTED, LEFT), "Fought");
    ui_label(ui, columns.outcome, STYLE(CAPITALS_12, MUTED, LEFT), "Outcome");
}

static void describe_stage(Ui *ui, Box box, const ReplayEntry *entry)
{
    ui_add(ui, WIDGET_STAGE, box);
    if (!entry->is_readable) {
        ui_icon(ui, box_centred(box, EMPTY_ICON_SIZE, EMPTY_ICON_SIZE), "warning");
        return;
    }
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        const Box place = box_column(box_inset(box, SMALL_GAP, GAP), (int)side, SIDE_COUNT, 0);
        Widget *figure = ui_figure(ui, place, &entry->leaders[side]);
        figure->is_marked = true;
        figure->is_foe = side == SIDE_SECOND;
    }
}

static const char *entry_story(Ui *ui, const ReplayEntry *entry)
{
    if (!entry->is_readable) {
        return ui_format(ui, "This file cannot be played: %s. It has been left as it is.",
                         printable(ui, entry->fault.message));
    }
    const ReplaySide *sides = entry->facts.sides;
    const char *note = "";
    if (entry->outcome.ending == ENDING_NONE) {
        note = replay_entry_can_continue(entry)
                   ? "\nThe battle was left before its end. Watch it so far, or continue it."
                   : "\nThe file stops before the battle's end. It plays as far as it is whole.";
    }
    return ui_format(ui,
                     SPAN_PARTY "%s" SPAN_END ", played by %s, against " SPAN_FOE "%s" SPAN_END
                                ", played by %s.%s",
                     sides[SIDE_FIRST].name, player_name(sides[SIDE_FIRST].player),
                     sides[SIDE_SECOND].name, player_name(sides[SIDE_SECOND].player), note);
}

static void describe_buttons(Ui *ui, Box *rest, const ReplayEntry *entry)
{
    const char *refusal = entry->is_readable ? NULL : "This file cannot be read";
    Box foot = box_cut_bottom(rest, GOLD_BUTTON_HEIGHT, GAP);
    if (replay_entry_can_continue(entry)) {
        const Box box = box_cut_left(&foot, CONTINUE_WIDTH, SMALL_GAP);
        ui_button(ui, box, "Continue", 'c', REPLAYS_CONTINUE)->tooltip =
            "Fight on from the turn where it was left.";
    }
    Widget *watch = ui_gold_button(ui, foot, "Watch", KEY_ENTER, REPLAYS_WATCH);
    watch->tooltip = "See the battle again, and stop at any moment.";
    watch->icon = "play";
    watch->disabled = refusal;
    Widget *review = ui_button(ui, box_cut_bottom(rest, BUTTON_HEIGHT, SMALL_GAP),
                               "Review the battle", 'v', REPLAYS_REVIEW);
    review->tooltip = REVIEW_TOOLTIP;
    review->disabled = refusal;

    const struct {
        const char *label;
        Key key;
        int action;
        const char *tooltip;
        const char *refusal;
    } buttons[] = {
        {"Export", 'e', REPLAYS_EXPORT, "Makes a copy with a readable name, to send to a friend.",
         refusal},
        {"Show in folder", 's', REPLAYS_SHOW_FOLDER, "Opens the folder of replays.", NULL},
        {"Rename", 'r', REPLAYS_ASK_NAME, "Gives the battle a title of your own.", refusal},
        {"Delete", KEY_DELETE, REPLAYS_ASK_DELETE, "Removes the file, after asking.", NULL},
    };
    Box grid = box_cut_bottom(rest, 3 * BUTTON_HEIGHT + 2 * SMALL_GAP, GAP);
    Widget *favour =
        ui_button(ui, box_cut_top(&grid, BUTTON_HEIGHT, SMALL_GAP),
                  entry->facts.is_favourite ? "Remove from favourites" : "Add to favourites", 'f',
                  REPLAYS_FAVOUR);
    favour->tooltip = "Favourites can be listed by themselves.";
    favour->icon = "star";
    favour->disabled = refusal;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const Box box = box_column(box_row(grid, i / 2, 2, SMALL_GAP), i % 2, 2, SMALL_GAP);
        Widget *button = ui_button(ui, box, buttons[i].label, buttons[i].key, buttons[i].action);
        button->tooltip = buttons[i].tooltip;
        button->disabled = buttons[i].refusal;
    }
}

static void describe_sidebar(const ReplayList *list, Ui *ui, Box box)
{
    const ReplayEntry *entry = &list->replays.entries[list->selected];
    const Headline summary = summarise(ui, entry);
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PADDING, PADDING);
    describe_stage(ui, box_cut_top(&rest, STAGE_HEIGHT, SMALL_GAP), entry);
    const bool has_title = entry->facts.title[0] != '\0';
    ui_label(ui, box_cut_top(&rest, HEADING_HEIGHT, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s",
             has_title ? entry->facts.title : summary.headline)
        ->may_cut = true;
    describe_buttons(ui, &rest, entry);
    Widget *file = ui_label(ui, box_cut_bottom(&rest, LINE_HEIGHT, 0), STYLE(TEXT_12, MUTED, LEFT),
                            "%s", printable(ui, entry->name));
    file->may_cut = true;
    file->tooltip = ui_format(ui, "Anyone with Azurefire can watch this file. It is in %s",
                              printable(ui, list->folder));
    ui_scrolling_text(ui, rest, 1, STYLE(TEXT_14, PLAIN, LEFT), entry_story(ui, entry));
}

static void describe_nothing(const ReplayList *list, Ui *ui, Box box)
{
    const char *headline = list->shows_only_favourites ? "No favourites yet" : "No battles yet";
    const char *text = list->shows_only_favourites
                           ? "Choose a battle in the full list, and add it to your favourites."
                           : "Every battle that you fight is kept here. To watch a friend's, drop "
                             "its .azr file on this window.";
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_centred(box, EMPTY_WIDTH, EMPTY_HEIGHT);
    ui_icon(ui,
            box_centred(box_cut_top(&rest, EMPTY_ICON_SIZE, GAP), EMPTY_ICON_SIZE, EMPTY_ICON_SIZE),
            list->is_unlistable ? "warning" : "scroll");
    ui_label(ui, box_cut_top(&rest, HEADING_HEIGHT, SMALL_GAP), STYLE(TITLE_24, GOLD, CENTRE), "%s",
             list->is_unlistable ? "The replays cannot be listed" : headline);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_16, MUTED, CENTRE),
                 list->is_unlistable ? printable(ui, list->fault.message) : text);
}

void replay_list_describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const ReplayList *list = state;
    Box corner;
    Box page = ui_page(ui, "Replays", &corner);
    if (list->selected == NONE) {
        describe_nothing(list, ui, page);
    } else {
        const Box sidebar = box_cut_right(&page, SIDEBAR_WIDTH, GAP);
        describe_table(list, ui, page);
        describe_sidebar(list, ui, sidebar);
    }
    const Box back = box_cut_right(&corner, BACK_WIDTH, GAP);
    if (list->selected != NONE || list->shows_only_favourites) {
        ui_button(ui, box_cut_right(&corner, FILTER_WIDTH, 0),
                  list->shows_only_favourites ? "Show all" : "Only favourites", 'o', REPLAYS_FILTER)
            ->tooltip = "Choose which replays are listed.";
    }
    ui_button(ui, back, "Back", KEY_ESCAPE, REPLAYS_BACK);
}
