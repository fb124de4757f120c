#include "screens/parties/sheet_view.h"

enum {
    PORTRAIT_WIDTH = 264,
    FIGURES_WIDTH = 392,
    NAME_HEIGHT = 32,
    LINE_HEIGHT = 22,
    BAR_HEIGHT = 14,
    SCORE_HEIGHT = 76,
    SMALL_TILE_HEIGHT = 56,
    ENTRY_COLUMNS = 3,
    BAR_STEPS = 1000,
};

static void describe_score(Ui *ui, Box box, const Hero *hero, const Sheet *sheet)
{
    const SheetEntry *entry = &sheet->entries[ENTRY_SCORE];
    Widget *well = ui_add(ui, WIDGET_WELL, box);
    well->name = entry->label;
    well->tooltip = panel_explain(ui, entry);
    Box rest = box_inset(box, PANEL_GAP, PANEL_SPACING);
    const Box heading = box_cut_top(&rest, LINE_HEIGHT, 2);
    ui_label(ui, heading, STYLE(CAPITALS_12, MUTED, LEFT), "%s", entry->label);
    ui_label(ui, heading, STYLE(BOLD_16, PLAIN, RIGHT), "%s", entry->value);

    const bool is_last = sheet->next_score == 0;
    const double span = (double)(sheet->next_score - sheet->level_score);
    const double share = is_last ? 1 : (double)(hero->score - sheet->level_score) / span;
    ui_bar(ui, box_cut_top(&rest, BAR_HEIGHT, 2), TONE_GOLD,
           share > 0 ? (int)(share * BAR_STEPS) : 0, BAR_STEPS);
    char distance[ID_SIZE];
    text_thousands(distance, sizeof distance, sheet->next_score - hero->score);
    ui_label(ui, rest, STYLE(TEXT_12, MUTED, CENTRE), "%s",
             is_last ? "The highest level"
                     : ui_format(ui, "%s more to level %d", distance, sheet->level + 1));
}

static void describe_portrait(Ui *ui, Box box, HeroView view, const Sheet *sheet)
{
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    describe_score(ui, box_cut_bottom(&rest, SCORE_HEIGHT, PANEL_GAP), view.hero, sheet);
    const Box rank = box_cut_bottom(&rest, LINE_HEIGHT, 0);
    const Box name = box_cut_bottom(&rest, NAME_HEIGHT, PANEL_SPACING);
    panel_stage(ui, rest, view.hero);
    ui_label(ui, name, STYLE(TITLE_24, PLAIN, CENTRE), "%s", view.hero->name)->may_cut = true;
    ui_label(ui, rank, STYLE(TEXT_16, MUTED, CENTRE), "%s", panel_rank(ui, view))->may_cut = true;
}

static void describe_row(Ui *ui, Box box, const Sheet *sheet, Entry first, Entry end)
{
    for (Entry entry = first; entry < end; entry++) {
        panel_entry(ui, box_column(box, (int)(entry - first), (int)(end - first), PANEL_SPACING),
                    sheet, entry);
    }
}

static void describe_figures(Ui *ui, Box box, const Sheet *sheet)
{
    static const Entry entries[] = {ENTRY_HP,    ENTRY_MANA, ENTRY_GRACE, ENTRY_WC,  ENTRY_DAM,
                                    ENTRY_SPEED, ENTRY_AC,   ENTRY_ARM,   ENTRY_FOOD};
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, "Figures", "Point at one for its sum");
    const Box stats = box_cut_top(&rest, SMALL_TILE_HEIGHT, PANEL_GAP);
    describe_row(ui, stats, sheet, ENTRY_FIRST_STAT, ENTRY_FIRST_SAVE);
    Box saves = box_cut_bottom(&rest, PANEL_CAPTION_HEIGHT + SMALL_TILE_HEIGHT, PANEL_SPACING);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        const Box row =
            box_row(rest, i / ENTRY_COLUMNS, COUNT_OF(entries) / ENTRY_COLUMNS, PANEL_SPACING);
        panel_entry(ui, box_column(row, i % ENTRY_COLUMNS, ENTRY_COLUMNS, PANEL_SPACING), sheet,
                    entries[i]);
    }
    panel_caption(ui, &saves, "Saving throws");
    describe_row(ui, saves, sheet, ENTRY_FIRST_SAVE, ENTRY_COUNT);
}

void sheet_view_describe(Ui *ui, Box box, HeroView view, const Remainder *left)
{
    Sheet sheet;
    if (!panel_sheet(ui, box, view, &sheet)) {
        return;
    }
    if (left != NULL) {
        sheet_show_remainder(&sheet, *left);
    }
    describe_portrait(ui, box_cut_left(&box, PORTRAIT_WIDTH, PANEL_GAP), view, &sheet);
    describe_figures(ui, box_cut_left(&box, FIGURES_WIDTH, PANEL_GAP), &sheet);
    sheet_view_describe_lists(ui, box, view, &sheet);
}
