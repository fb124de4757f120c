/* A hero's figure, and the tiles of its sheet. */
#include "screens/common/panels.h"

#include "party/muster.h"
#include "view/looks.h"

enum {
    DETAILED_TILE_HEIGHT = 72,
    TALL_TILE_HEIGHT = 94,
    ASIDE_HEIGHT = 21,
    PREVIEW_COLUMNS = 3,
    STAGE_MARGIN = 10,
};

const char *panel_explain(Ui *ui, const SheetEntry *entry)
{
    return ui_format(ui, SPAN_GOLD "%s %s" SPAN_END "\n%s\n" SPAN_MUTED "%s", entry->label,
                     entry->value, entry->sum, entry->meaning);
}

/* What each of Crossfire's labels means, in the words that the rest of the game uses. */
static const char *const PLAIN_WORDS[ENTRY_COUNT] = {
    [ENTRY_HP] = "hit points",       [ENTRY_MANA] = "mana",
    [ENTRY_GRACE] = "prayer points", [ENTRY_WC] = "THAC0, to hit",
    [ENTRY_DAM] = "most damage",     [ENTRY_AC] = "armour class",
    [ENTRY_ARM] = "% absorbed",      [ENTRY_SPEED] = "move (attacks)",
    [ENTRY_FOOD] = "food carried",
};

static const char *entry_aside(Ui *ui, const Sheet *sheet, Entry entry)
{
    switch (entry) {
    case ENTRY_MANA:
        return sheet->profile.max_mana > 0 ? "" : "no spells";
    case ENTRY_GRACE:
        return sheet->profile.max_grace > 0 ? "" : "no prayers";
    case ENTRY_WC:
        return ui_format(ui, "%s", sheet->profile.sets[0].name);
    case ENTRY_DAM:
        return "small / large";
    case ENTRY_AC:
        return ui_format(ui, "%d from behind", sheet->profile.rear_ac);
    default:
        return "";
    }
}

Widget *panel_entry(Ui *ui, Box box, const Sheet *sheet, Entry entry)
{
    const SheetEntry *shown = &sheet->entries[entry];
    const char *value = entry == ENTRY_DAM
                            ? ui_format(ui, "%d / %d", sheet->dam_small, sheet->dam_large)
                            : shown->value;
    const char *detail = box.h >= DETAILED_TILE_HEIGHT ? PLAIN_WORDS[entry] : NULL;
    Widget *tile = panel_tile(ui, box, shown->label, value, detail);
    tile->tooltip = panel_explain(ui, shown);
    if (box.h >= TALL_TILE_HEIGHT) {
        const Box aside = box_inset(box_cut_bottom(&box, ASIDE_HEIGHT, 0), 2, 0);
        ui_label(ui, aside, STYLE(TEXT_12, FAINT, CENTRE), "%s", entry_aside(ui, sheet, entry))
            ->may_cut = true;
    }
    return tile;
}

Widget *panel_figure(Ui *ui, Box box, const Hero *hero)
{
    const Figure figure = muster_figure(hero);
    Widget *widget = ui_figure(ui, box, &figure);
    widget->is_marked = true;
    return widget;
}

void panel_stage(Ui *ui, Box box, const Hero *hero)
{
    ui_add(ui, WIDGET_STAGE, box);
    panel_figure(ui, box_inset(box, STAGE_MARGIN, int_max(STAGE_MARGIN / 2, box.h / 24)), hero);
}

const char *panel_rank(Ui *ui, HeroView view)
{
    return ui_format(ui, "%s, level %d", view.hero->hero_class->name,
                     hero_level(view.rules.levels, view.hero));
}

bool panel_sheet(Ui *ui, Box box, HeroView view, Sheet *sheet)
{
    Error error;
    if (sheet_make(sheet, view.catalogue, view.rules, view.hero, &error)) {
        return true;
    }
    panel_note(ui, box, "warning", error.message);
    return false;
}

void panel_preview(Ui *ui, Box box, HeroView view)
{
    static const Entry entries[] = {ENTRY_HP,  ENTRY_AC, ENTRY_ARM,
                                    ENTRY_DAM, ENTRY_WC, ENTRY_SPEED};
    const int rows = COUNT_OF(entries) / PREVIEW_COLUMNS;
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    const Box tiles = box_cut_bottom(&rest, rows * (DETAILED_TILE_HEIGHT + PANEL_SPACING), 2);
    panel_heading(ui, box_inset(box_cut_bottom(&rest, PANEL_NAME_HEIGHT, PANEL_SPACING), 2, 0),
                  STYLE(TITLE_24, PLAIN, LEFT), view.hero->name, panel_rank(ui, view));
    panel_stage(ui, rest, view.hero);
    Sheet sheet;
    if (!panel_sheet(ui, tiles, view, &sheet)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(entries); i++) {
        const Box row = box_row(tiles, i / PREVIEW_COLUMNS, rows, PANEL_SPACING);
        panel_entry(ui, box_column(row, i % PREVIEW_COLUMNS, PREVIEW_COLUMNS, PANEL_SPACING),
                    &sheet, entries[i]);
    }
}
