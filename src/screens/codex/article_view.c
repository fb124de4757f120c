/* The right of the Codex: an entry's picture and chief figures, over its article. */
#include "screens/codex/reader.h"
#include "screens/common/panels.h"

#include <string.h>

enum {
    HEAD_HEIGHT = 140,
    SHORT_HEAD_HEIGHT = 76,
    TITLE_HEIGHT = 36,
    KIND_HEIGHT = 22,
    TILE_HEIGHT = 52,
    TILE_GAP = 4,
    TILE_WIDTH_MAX = 110,
    LAB_WIDTH = 140,
    LAB_HEIGHT = 28,

    HEADING_HEIGHT = 30,
    LINK_HEIGHT = 34,
    LINK_WIDTH_MIN = 230,
    GLOSS_NAME_HEIGHT = 20,
    FIGURE_HEIGHT = 42,
    FIGURES_PER_LINE = 6,
    TABLE_ROW_HEIGHT = 22,
    TABLE_COLUMNS_MAX = 12,
    LINE_GAP = 4,
    BAR_ROOM = 16,

    /* The list scrolls the article by steps that are shorter than its rows, so that a page down
     * never passes over a line that was not shown. */
    SCROLL_STEP = 30,
    SCROLL_ROW = 44,
    LIST_ID = 2,
};

static void describe_picture(Ui *ui, Box box, Link link, const Summary *summary)
{
    if (summary->figure.art[0] == '\0') {
        ui_add(ui, WIDGET_WELL, box);
        ui_icon(ui, box_inset(box, box.w / 6, box.w / 6), summary->icon);
        return;
    }
    ui_add(ui, WIDGET_STAGE, box);
    Widget *figure = ui_figure(ui, box_inset(box, PANEL_SPACING, PANEL_SPACING), &summary->figure);
    figure->is_marked = true;
    figure->is_foe = link.section == SECTION_MONSTERS;
}

/* Tiles share the width in proportion to what they hold. */
static void describe_tiles(Ui *ui, Box box, const IndexColumn *columns, const Summary *summary)
{
    int count = 0;
    int total = 0;
    for (int i = 0; i < summary->cell_count; i++) {
        count += !columns[i].is_words;
        total += columns[i].is_words ? 0 : columns[i].width;
    }
    const int room = int_min(box.w - (count - 1) * TILE_GAP, count * TILE_WIDTH_MAX);
    for (int i = 0; i < summary->cell_count; i++) {
        if (!columns[i].is_words) {
            Box tile = box_cut_left(&box, room * columns[i].width / int_max(total, 1), TILE_GAP);
            ui_add(ui, WIDGET_WELL, tile)->tooltip = columns[i].help;
            tile = box_inset(tile, 1, TILE_GAP);
            ui_label(ui, box_cut_top(&tile, tile.h / 3 + 2, 0), STYLE(CAPITALS_12, MUTED, CENTRE),
                     "%s", columns[i].heading);
            const Cell *cell = &summary->cells[i];
            const bool fits = ui_text_width(ui, TYPE_NUMBER_20, cell->text) <= tile.w - 2;
            ui_label(ui, tile,
                     (TextStyle){fits ? TYPE_NUMBER_20 : TYPE_BOLD_14, cell->tone, ALIGN_CENTRE},
                     "%s", cell->text)
                ->may_cut = true;
        }
    }
}

static bool has_tiles(const IndexColumn *columns)
{
    for (const IndexColumn *column = columns; column->heading != NULL; column++) {
        if (!column->is_words) {
            return true;
        }
    }
    return false;
}

static void describe_head(const Reader *reader, Ui *ui, Box *rest)
{
    const Link link = reader->at.link;
    const IndexColumn *columns = section_type(link.section)->columns;
    const Summary summary = section_summary(reader->catalogue, link);
    Box box = box_cut_top(rest, has_tiles(columns) ? HEAD_HEIGHT : SHORT_HEAD_HEIGHT, PANEL_GAP);
    describe_picture(ui, box_cut_left(&box, box.h, PANEL_GAP), link, &summary);
    box_cut_top(&box, PANEL_SPACING, 0);
    const char *title = words_capitalised(ui, summary.name);
    const bool fits = ui_text_width(ui, TYPE_TITLE_32, title) <= box.w;
    ui_label(ui, box_cut_top(&box, TITLE_HEIGHT, 2),
             (TextStyle){fits ? TYPE_TITLE_32 : TYPE_TITLE_20, TONE_GOLD, ALIGN_LEFT}, "%s", title)
        ->may_cut = true;
    Box kind = box_cut_top(&box, LAB_HEIGHT, 0);
    if (link.section == SECTION_MONSTERS) {
        Widget *lab = ui_button(ui, box_cut_right(&kind, LAB_WIDTH, PANEL_SPACING), "Damage lab",
                                'd', CODEX_LAB);
        lab->style.type = TYPE_BOLD_14;
        lab->tooltip = "See exactly what any weapon does to it.";
    }
    ui_label(ui, kind, STYLE(TEXT_16, MUTED, LEFT), "%s", summary.kind)->may_cut = true;
    if (has_tiles(columns)) {
        describe_tiles(ui, box_cut_bottom(&box, TILE_HEIGHT, 0), columns, &summary);
    }
}

/* Pieces that stand side by side, or one alone. */
typedef struct {
    int first;
    int count;
    int places; /* how many equal parts the width is cut into */
    int height;
} ArticleLine;

static int run_length(const Article *article, int first)
{
    int end = first + 1;
    while (end < article->count && article->pieces[end].kind == article->pieces[first].kind) {
        end++;
    }
    return end - first;
}

static int gloss_text_width(int width)
{
    return width - LINK_HEIGHT - 3 * PANEL_SPACING;
}

static ArticleLine line_at(const Article *article, const Ui *ui, int first, int width)
{
    const Piece *piece = &article->pieces[first];
    ArticleLine line = {first, 1, 1, TABLE_ROW_HEIGHT};
    switch (piece->kind) {
    case PIECE_HEADING:
        line.height = HEADING_HEIGHT;
        break;
    case PIECE_TEXT:
        line.height = ui_text_height(ui, TYPE_TEXT_16, article_words(article, piece->text), width) +
                      2 * LINE_GAP;
        break;
    case PIECE_FIGURE: {
        const int left = run_length(article, first);
        const int lines = (left + FIGURES_PER_LINE - 1) / FIGURES_PER_LINE;
        line.count = line.places = (left + lines - 1) / lines;
        line.height = FIGURE_HEIGHT + LINE_GAP;
        break;
    }
    case PIECE_LINK:
        line.places = int_max(1, width / LINK_WIDTH_MIN);
        line.count = int_min(line.places, run_length(article, first));
        line.height = LINK_HEIGHT + LINE_GAP;
        break;
    case PIECE_GLOSS:
        line.height = GLOSS_NAME_HEIGHT + 3 * LINE_GAP +
                      ui_text_height(ui, TYPE_TEXT_14, article_words(article, piece->note),
                                     gloss_text_width(width));
        break;
    default:
        break;
    }
    return line;
}

static void describe_link(const Article *article, Ui *ui, Box box, int index)
{
    const Piece *piece = &article->pieces[index];
    const Summary summary = section_summary(article->catalogue, piece->link);
    const char *name = words_capitalised(ui, summary.name);
    Widget *slot = ui_choice(ui, WIDGET_SLOT, box, CODEX_FOLLOW, index, false);
    slot->name = ui_format(ui, "See %s", name);
    slot->tooltip = ui_format(ui, SPAN_GOLD "%s" SPAN_END "\n%s", name, summary.kind);

    box = box_inset(box, LINE_GAP, 0);
    Box emblem = box_centred(box_cut_left(&box, LINK_HEIGHT, 2), LINK_HEIGHT, LINK_HEIGHT - 2);
    index_view_emblem(ui, &emblem, piece->link, &summary);
    Box line = box;
    if (piece->kind == PIECE_GLOSS) {
        box_cut_top(&box, LINE_GAP, 0);
        line = box_cut_top(&box, GLOSS_NAME_HEIGHT, 0);
        box.w = gloss_text_width(slot->box.w);
        ui_paragraph(ui, &box, 0, STYLE(TEXT_14, PLAIN, LEFT), article_words(article, piece->note));
    }
    const char *aside = article_words(article, piece->text);
    const int aside_width = int_min(ui_text_width(ui, TYPE_TEXT_12, aside), line.w / 2);
    box_cut_right(&line, LINE_GAP, 0);
    ui_label(ui, box_cut_right(&line, aside_width, 2), STYLE(TEXT_12, MUTED, RIGHT), "%s", aside)
        ->may_cut = true;
    ui_label(ui, line, STYLE(BOLD_14, PARTY, LEFT), "%s", name)->may_cut = true;
}

static int split_cells(const char *text, char buffer[static DESCRIPTION_SIZE],
                       const char *cells[static TABLE_COLUMNS_MAX])
{
    text_copy(buffer, DESCRIPTION_SIZE, text);
    int count = 0;
    for (char *cell = text_split(&buffer, "\t"); cell != NULL && count < TABLE_COLUMNS_MAX;
         cell = text_split(&buffer, "\t")) {
        cells[count++] = cell;
    }
    return count;
}

/* A column's share of the width goes by the longer of its head and its last cell. */
static void table_weights(const Article *article, int index, int weights[static TABLE_COLUMNS_MAX])
{
    int head = index;
    while (article->pieces[head].kind != PIECE_TABLE_HEAD) {
        head--;
    }
    const int ends[] = {head,
                        head + 1 < article->count ? head + run_length(article, head + 1) : head};
    for (int end = 0; end < COUNT_OF(ends); end++) {
        char buffer[DESCRIPTION_SIZE];
        const char *cells[TABLE_COLUMNS_MAX];
        const int count =
            split_cells(article_words(article, article->pieces[ends[end]].text), buffer, cells);
        for (int i = 0; i < count; i++) {
            weights[i] = int_max(weights[i], utf8_length(cells[i]) + 2);
        }
    }
}

static void describe_table_row(const Article *article, Ui *ui, Box box, int index)
{
    const bool is_head = article->pieces[index].kind == PIECE_TABLE_HEAD;
    int weights[TABLE_COLUMNS_MAX] = {0};
    table_weights(article, index, weights);
    char buffer[DESCRIPTION_SIZE];
    const char *cells[TABLE_COLUMNS_MAX];
    const int count =
        split_cells(article_words(article, article->pieces[index].text), buffer, cells);
    int total = 1;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    if (!is_head) {
        ui_add(ui, WIDGET_ROW, box)->argument = index;
    }
    const int width = box.w;
    for (int i = 0; i < count; i++) {
        ui_label(ui, box_cut_left(&box, width * weights[i] / total, 0),
                 is_head ? STYLE(BOLD_12, MUTED, CENTRE) : STYLE(TEXT_14, PLAIN, CENTRE), "%s",
                 cells[i])
            ->may_cut = !is_head;
    }
}

static void describe_piece(const Article *article, Ui *ui, Box box, int index)
{
    const Piece *piece = &article->pieces[index];
    const char *text = article_words(article, piece->text);
    if (piece->kind >= PIECE_TABLE_HEAD) {
        describe_table_row(article, ui, box, index);
        return;
    }
    box.h -= LINE_GAP;
    if (piece_is_link(piece)) {
        describe_link(article, ui, box, index);
    } else if (piece->kind == PIECE_TEXT) {
        ui_paragraph(ui, &box, 0, STYLE(TEXT_16, PLAIN, LEFT), text);
    } else if (piece->kind == PIECE_HEADING) {
        box_cut_top(&box, PANEL_SPACING, 0);
        const Box words = box_cut_left(&box, ui_text_width(ui, TYPE_CAPITALS_12, text), PANEL_GAP);
        ui_label(ui, words, STYLE(CAPITALS_12, GOLD, LEFT), "%s", text);
        ui_add(ui, WIDGET_RULE, box_centred(box, box.w, 1))->style.tone = TONE_FAINT;
    } else {
        ui_label(ui, box_row(box, 0, 2, 0), STYLE(TEXT_12, MUTED, CENTRE), "%s",
                 words_capitalised(ui, article_words(article, piece->note)));
        ui_label(ui, box_row(box, 1, 2, 0),
                 (TextStyle){TYPE_BOLD_16, strcmp(text, "0") == 0 ? TONE_FAINT : TONE_PLAIN,
                             ALIGN_CENTRE},
                 "%s", text)
            ->may_cut = true;
    }
}

static void describe_line(const Article *article, Ui *ui, Box box, ArticleLine line)
{
    for (int i = 0; i < line.count; i++) {
        describe_piece(article, ui, box_column(box, i, line.places, LINE_GAP), line.first + i);
    }
}

typedef struct {
    ArticleLine lines[PIECES_MAX];
    int count;
    int height;
} Lines;

static void lay_out(const Article *article, const Ui *ui, int width, Lines *lines)
{
    lines->count = lines->height = 0;
    for (int piece = 0; piece < article->count; lines->count++) {
        const ArticleLine line = line_at(article, ui, piece, width);
        lines->lines[lines->count] = line;
        lines->height += line.height;
        piece += line.count;
    }
}

/* The head of a table stays in view over its rows. NONE if the line is not one of those. */
static int table_head_over(const Article *article, const Lines *lines, int line)
{
    int head = line;
    while (head > 0 && article->pieces[lines->lines[head].first].kind == PIECE_TABLE_ROW) {
        head--;
    }
    return head < line ? head : NONE;
}

/* A heading needs room for the line under it too. */
static bool line_fits(const Article *article, const Lines *lines, int index, int room)
{
    const ArticleLine *line = &lines->lines[index];
    const bool leads =
        article->pieces[line->first].kind == PIECE_HEADING && index + 1 < lines->count;
    return line->height + (leads ? line[1].height : 0) <= room;
}

static void describe_body(const Reader *reader, Ui *ui, Box box)
{
    const Article *article = &reader->article;
    Lines lines;
    lay_out(article, ui, box.w - BAR_ROOM, &lines);
    const int overflow = lines.height > box.h ? lines.height - box.h + TABLE_ROW_HEIGHT : 0;
    const int steps = (overflow + SCROLL_STEP - 1) / SCROLL_STEP;
    const ListView list = ui_list(ui, box,
                                  (ListSpec){.id = LIST_ID,
                                             .row_count = box.h / SCROLL_ROW + steps,
                                             .row_height = SCROLL_ROW,
                                             .edition = reader->article_edition});
    int first = 0;
    for (int passed = 0; first < lines.count - 1 && passed < list.first * SCROLL_STEP; first++) {
        passed += lines.lines[first].height;
    }
    box.w -= BAR_ROOM;
    const int head = first < lines.count ? table_head_over(article, &lines, first) : NONE;
    if (head != NONE) {
        describe_line(article, ui, box_cut_top(&box, TABLE_ROW_HEIGHT, 0), lines.lines[head]);
    }
    for (int i = first; i < lines.count && line_fits(article, &lines, i, box.h); i++) {
        describe_line(article, ui, box_cut_top(&box, lines.lines[i].height, 0), lines.lines[i]);
    }
}

void article_view_describe(const Reader *reader, Ui *ui, Box box)
{
    Box rest = box_inset(panel_open(ui, WIDGET_PANEL, box), LINE_GAP, LINE_GAP);
    if (reader->at.link.row == NONE) {
        ui_icon(ui, box_centred(rest, HEAD_HEIGHT, HEAD_HEIGHT), "find-traps")->is_dim = true;
        return;
    }
    describe_head(reader, ui, &rest);
    if (reader->article.is_cut_short) {
        panel_note(ui, box_cut_bottom(&rest, KIND_HEIGHT, 0), "warning",
                   "There is more than this page can hold.");
    }
    describe_body(reader, ui, rest);
}
