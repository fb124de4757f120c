/* The left of the Codex: a section's filters, and its entries as a table that can be sorted. */
#include "screens/codex/reader.h"
#include "screens/common/panels.h"

enum {
    FILTERS_HEIGHT = 34,
    FACET_WIDTH_MAX = 190,
    CLEAR_WIDTH = 70,
    HEADING_HEIGHT = 28,
    ROW_HEIGHT = 30,
    BAR_ROOM = 16,
    LIST_ID = 1,
};

void index_view_emblem(Ui *ui, Box *rest, Link link, const Summary *summary)
{
    const Box box = box_inset(box_cut_left(rest, rest->h, PANEL_SPACING), 1, 1);
    if (summary->icon != NULL) {
        ui_icon(ui, box_inset(box, 2, 2), summary->icon);
    } else {
        ui_portrait(ui, box, &summary->figure, link.section == SECTION_MONSTERS);
    }
}

static void describe_filters(const Reader *reader, Ui *ui, Box box)
{
    const Facet *facets = section_type(reader->at.link.section)->facets;
    const Sieve *sieve = &reader->at.sieves[reader->at.link.section];
    int count = 0;
    bool is_narrowed = reader->at.search[0] != '\0';
    for (; facets[count].name != NULL; count++) {
        is_narrowed = is_narrowed || sieve->choices[count] > 0;
    }
    const Box clear = box_cut_right(&box, CLEAR_WIDTH, 0);
    const int width = int_min(FACET_WIDTH_MAX, box.w / int_max(count, 1)) - PANEL_SPACING;
    for (int i = 0; i < count; i++) {
        const int choice = sieve->choices[i];
        Widget *button = ui_choice(ui, WIDGET_BUTTON, box_cut_left(&box, width, PANEL_SPACING),
                                   CODEX_OPEN_FACET, i, choice > 0);
        button->name = ui_format(ui, "Filter by %s", facets[i].name);
        button->label = choice > 0 ? facets[i].option(reader->catalogue, choice - 1)
                                   : ui_format(ui, "%s: any", facets[i].name);
        button->style.type = TYPE_BOLD_14;
        button->may_cut = choice > 0;
        button->tooltip = facets[i].question;
    }
    Widget *button = ui_button(ui, clear, "Clear", KEY_NONE, CODEX_CLEAR);
    button->style.type = TYPE_BOLD_14;
    button->tooltip = "Drop the search and the filters.";
    button->disabled = is_narrowed ? NULL : "There is no search or filter to drop.";
}

static int columns_width(const IndexColumn *columns)
{
    int width = 0;
    for (const IndexColumn *column = columns; column->heading != NULL; column++) {
        width += column->width;
    }
    return width;
}

static Box cut_cell(Box *rest, const IndexColumn *column)
{
    Box box = box_cut_left(rest, column->width, 0);
    box_cut_left(&box, column->is_words ? PANEL_SPACING : 0, 0);
    return box;
}

static void describe_heading(const Sieve *sieve, Ui *ui, Box box, const IndexColumn *column,
                             int sort)
{
    const bool is_sorted = sieve->sort == sort;
    const TextStyle style = {sort == SORT_NAME ? TYPE_TITLE_20 : TYPE_BOLD_12,
                             is_sorted || sort == SORT_NAME ? TONE_PLAIN : TONE_MUTED,
                             column->is_words ? ALIGN_LEFT : ALIGN_CENTRE};
    Widget *heading = ui_label(ui, box, style, "%s", column->heading);
    heading->name = ui_format(ui, "Sort by %s", column->heading);
    heading->tooltip = ui_format(ui, "%s\n" SPAN_MUTED "Click to sort by it.", column->help);
    heading->action = CODEX_SORT;
    heading->argument = sort;
    if (is_sorted) {
        const int y = sieve->is_reversed ? box.y + 1 : box.y + box.h - 3;
        ui_add(ui, WIDGET_RULE, (Box){box.x, y, box.w - 2, 3})->style.tone = TONE_GOLD;
    }
}

static void describe_headings(const Reader *reader, Ui *ui, Box box)
{
    const SectionType *type = section_type(reader->at.link.section);
    const Sieve *sieve = &reader->at.sieves[reader->at.link.section];
    Box cells = box_cut_right(&box, columns_width(type->columns), 0);
    const IndexColumn name = {type->noun, "Its name.", .is_words = true};
    describe_heading(sieve, ui, box_inset(box, PANEL_SPACING, 0), &name, SORT_NAME);
    for (int i = 0; type->columns[i].heading != NULL; i++) {
        describe_heading(sieve, ui, cut_cell(&cells, &type->columns[i]), &type->columns[i],
                         SORT_FIRST_COLUMN + i);
    }
}

static void describe_row(const Reader *reader, Ui *ui, Box box, int place)
{
    const Section section = reader->at.link.section;
    const Link link = {section, reader->listings[section].hits[place].row};
    const IndexColumn *columns = section_type(section)->columns;
    const Summary summary = section_summary(reader->catalogue, link);
    Widget *row =
        ui_choice(ui, WIDGET_ROW, box, CODEX_CHOOSE, place, link_equals(link, reader->at.link));
    row->name = words_capitalised(ui, summary.name);
    row->focus_action = CODEX_CHOOSE;
    row->is_default = row->is_selected;

    Box cells = box_cut_right(&box, columns_width(columns), 0);
    box_cut_left(&box, 2, 0);
    index_view_emblem(ui, &box, link, &summary);
    ui_label(ui, box, STYLE(BOLD_14, PLAIN, LEFT), "%s", row->name)->may_cut = true;
    for (int i = 0; i < summary.cell_count; i++) {
        const bool is_words = columns[i].is_words;
        const TextStyle style = {is_words ? TYPE_TEXT_12 : TYPE_TEXT_14, summary.cells[i].tone,
                                 is_words ? ALIGN_LEFT : ALIGN_CENTRE};
        ui_label(ui, cut_cell(&cells, &columns[i]), style, "%s", summary.cells[i].text)->may_cut =
            true;
    }
}

void index_view_describe(const Reader *reader, Ui *ui, Box box)
{
    const SectionType *type = section_type(reader->at.link.section);
    const Listing *listing = &reader->listings[reader->at.link.section];
    if (type->facets[0].name != NULL || listing->count == 0) {
        describe_filters(reader, ui, box_cut_top(&box, FILTERS_HEIGHT, PANEL_SPACING));
    }
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    Box headings = box_cut_top(&rest, HEADING_HEIGHT, 0);
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, 2));
    const int in_view = rest.h / ROW_HEIGHT;
    box_cut_right(&headings, listing->count > in_view ? BAR_ROOM : 0, 0);
    describe_headings(reader, ui, headings);
    if (listing->count == 0) {
        ui_label(ui, rest, STYLE(TEXT_16, MUTED, CENTRE), "Nothing here matches.");
        return;
    }
    const ListSpec spec = {.id = LIST_ID,
                           .row_count = listing->count,
                           .row_height = rest.h / in_view,
                           .shown_row = listing_place(listing, reader->at.link.row),
                           .edition = reader->listing_edition};
    const ListView list = ui_list(ui, rest, spec);
    for (int place = list.first; place < list.end; place++) {
        describe_row(reader, ui, list_row_box(&list, place), place);
    }
}
