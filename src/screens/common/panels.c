#include "screens/common/panels.h"

#include "base/file.h"
#include "party/muster.h"
#include "view/looks.h"

#include <stdlib.h>

enum {
    CHANGES_HEIGHT_MAX = 80,
    TITLE_HEIGHT = 28,
    NAME_HEIGHT = 34,
    NOTE_ICON_SIZE = 22,
    TILE_CAPTION_HEIGHT = 17,
    TILE_VALUE_HEIGHT = 28,
    TILE_DETAIL_HEIGHT = 17,
    DETAILED_TILE_HEIGHT = 72,
    PREVIEW_COLUMNS = 3,
    STAGE_MARGIN = 10,
    BLANK_WIDTH = 440,
    BLANK_ICON_SIZE = 88,
};

Box panel_open(Ui *ui, WidgetKind kind, Box box)
{
    ui_add(ui, kind, box);
    return box_inset(box, PANEL_PADDING, PANEL_PADDING - 2);
}

static void describe_heading(Ui *ui, Box strip, TextStyle style, const char *title,
                             const char *aside)
{
    if (aside != NULL) {
        const int width = int_min(ui_text_width(ui, TYPE_TEXT_14, aside), strip.w * 2 / 3);
        const Box box = box_cut_right(&strip, width, PANEL_SPACING);
        ui_label(ui, box, STYLE(TEXT_14, MUTED, RIGHT), "%s", aside)->may_cut = true;
    }
    ui_label(ui, strip, style, "%s", title)->may_cut = true;
}

void panel_title(Ui *ui, Box *rest, const char *title, const char *aside)
{
    describe_heading(ui, box_inset(box_cut_top(rest, TITLE_HEIGHT, 2), 2, 0),
                     STYLE(TITLE_20, PLAIN, LEFT), title, aside);
}

void panel_caption(Ui *ui, Box *rest, const char *caption)
{
    ui_label(ui, box_inset(box_cut_top(rest, PANEL_CAPTION_HEIGHT, 0), 2, 0),
             STYLE(CAPITALS_12, MUTED, LEFT), "%s", caption);
}

void panel_note(Ui *ui, Box box, const char *icon, const char *text)
{
    if (icon != NULL) {
        const Box place = box_cut_left(&box, NOTE_ICON_SIZE, PANEL_SPACING);
        ui_icon(ui, box_centred(place, NOTE_ICON_SIZE, NOTE_ICON_SIZE), icon);
    }
    const int height = int_min(box.h, ui_text_height(ui, TYPE_TEXT_12, text, box.w));
    Box rest = box_centred(box, box.w, height);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_12, MUTED, LEFT), text);
}

void panel_blank(Ui *ui, Box box, const char *icon, const char *title, const char *text)
{
    const int width = int_min(box.w, BLANK_WIDTH);
    const int height =
        BLANK_ICON_SIZE + PANEL_GAP + NAME_HEIGHT + ui_text_height(ui, TYPE_TEXT_16, text, width);
    Box rest = box_centred(box, width, height);
    ui_icon(ui,
            box_centred(box_cut_top(&rest, BLANK_ICON_SIZE, PANEL_GAP), BLANK_ICON_SIZE,
                        BLANK_ICON_SIZE),
            icon);
    ui_label(ui, box_cut_top(&rest, NAME_HEIGHT, 0), STYLE(TITLE_24, PLAIN, CENTRE), "%s", title);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_16, MUTED, CENTRE), text);
}

static bool lacks_mods(const Party *party)
{
    return party->absent_mods[0] != '\0';
}

void panel_fault(Ui *ui, Box rest, const char *title, const Party *party, const Error *error)
{
    rest = box_inset(rest, 2 * PANEL_GAP, PANEL_GAP);
    panel_title(ui, &rest, lacks_mods(party) ? party->name : title, NULL);
    char reason[ERROR_SIZE];
    text_printable(reason, sizeof reason, error->message);
    if (lacks_mods(party)) {
        ui_paragraph(ui, &rest, PANEL_GAP, STYLE(TEXT_16, WARNING, LEFT),
                     ui_format(ui, "It needs %s, not now in use. See Mods, in Settings.",
                               party->absent_mods));
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, MUTED, LEFT), reason);
        return;
    }
    ui_paragraph(ui, &rest, PANEL_GAP, STYLE(TEXT_16, WARNING, LEFT), reason);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_16, MUTED, LEFT), "Nothing has been changed.");
}

const char *words_unread_name(const Party *party, const char *path)
{
    return lacks_mods(party) ? party->name : file_name(path);
}

const char *words_unread_state(const Party *party)
{
    return lacks_mods(party) ? "Needs a mod" : "Cannot be read";
}

void panel_absent_mods(Ui *ui, Box *rest, const Party *party)
{
    if (lacks_mods(party)) {
        ui_paragraph(ui, rest, PANEL_SPACING, STYLE(BOLD_14, WARNING, LEFT),
                     ui_format(ui, "Saved with %s, not now in use. See Mods, in Settings.",
                               party->absent_mods));
    }
    if (party->changes[0] != '\0') {
        const int height =
            int_min(ui_text_height(ui, TYPE_TEXT_14, party->changes, rest->w), CHANGES_HEIGHT_MAX);
        ui_scrolling_text(ui, box_cut_top(rest, height, PANEL_SPACING), 0,
                          STYLE(TEXT_14, WARNING, LEFT), party->changes);
    }
}

static void describe_columns(Ui *ui, Box box, TextStyle style, const char *const *texts, int count)
{
    for (int i = 0; i < count; i++) {
        ui_label(ui, box_column(box, i, count, 0), style, "%s", texts[i]);
    }
}

void panel_headings(Ui *ui, Box box, const char *const *headings, int count)
{
    describe_columns(ui, box, STYLE(CAPITALS_12, MUTED, CENTRE), headings, count);
}

void panel_cells(Ui *ui, Box box, Tone tone, const char *const *cells, int count)
{
    describe_columns(ui, box, (TextStyle){TYPE_TEXT_14, tone, ALIGN_CENTRE}, cells, count);
}

Widget *panel_tile(Ui *ui, Box box, const char *caption, const char *value, const char *detail)
{
    Widget *tile = ui_add(ui, WIDGET_WELL, box);
    tile->name = caption;
    const int height =
        TILE_CAPTION_HEIGHT + TILE_VALUE_HEIGHT + (detail != NULL ? TILE_DETAIL_HEIGHT : 0);
    Box rest = box_centred(box, box.w - 4, height);
    ui_label(ui, box_cut_top(&rest, TILE_CAPTION_HEIGHT, 0), STYLE(CAPITALS_12, MUTED, CENTRE),
             "%s", caption);
    TextStyle style = STYLE(NUMBER_24, PLAIN, CENTRE);
    if (ui_text_width(ui, style.type, value) > rest.w - PANEL_SPACING) {
        style.type = TYPE_BOLD_16;
    }
    ui_label(ui, box_cut_top(&rest, TILE_VALUE_HEIGHT, 0), style, "%s", value);
    if (detail != NULL) {
        ui_label(ui, rest, STYLE(TEXT_12, MUTED, CENTRE), "%s", detail)->may_cut = true;
    }
    return tile;
}

const char *panel_explain(Ui *ui, const SheetEntry *entry)
{
    return ui_format(ui, SPAN_GOLD "%s %s" SPAN_END "\n%s\n" SPAN_MUTED "%s", entry->label,
                     entry->value, entry->sum, entry->meaning);
}

static const char *entry_detail(Ui *ui, const Sheet *sheet, Entry entry)
{
    switch (entry) {
    case ENTRY_HP:
        return "hit points";
    case ENTRY_MANA:
        return sheet->profile.max_mana > 0 ? "mana" : "no spells";
    case ENTRY_GRACE:
        return sheet->profile.max_grace > 0 ? "for prayers" : "no prayers";
    case ENTRY_WC:
        return ui_format(ui, "%s", sheet->profile.sets[0].name);
    case ENTRY_DAM:
        return "small / large";
    case ENTRY_AC:
        return ui_format(ui, "%d from behind", sheet->profile.rear_ac);
    case ENTRY_ARM:
        return "% absorbed";
    case ENTRY_SPEED:
        return "move (attacks)";
    default:
        return "carried";
    }
}

Widget *panel_entry(Ui *ui, Box box, const Sheet *sheet, Entry entry)
{
    const SheetEntry *shown = &sheet->entries[entry];
    const char *value = entry == ENTRY_DAM
                            ? ui_format(ui, "%d / %d", sheet->dam_small, sheet->dam_large)
                            : shown->value;
    const char *detail = box.h >= DETAILED_TILE_HEIGHT ? entry_detail(ui, sheet, entry) : NULL;
    Widget *tile = panel_tile(ui, box, shown->label, value, detail);
    tile->tooltip = panel_explain(ui, shown);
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
    describe_heading(ui, box_inset(box_cut_bottom(&rest, NAME_HEIGHT, PANEL_SPACING), 2, 0),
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

const char *words_number(Ui *ui, int number)
{
    return ui_format(ui, "%s%d", number < 0 ? "−" : "", abs(number));
}

const char *words_signed(Ui *ui, int number)
{
    if (number == 0) {
        return "·";
    }
    return number < 0 ? words_number(ui, number) : ui_format(ui, "+%d", number);
}

const char *words_capitalised(Ui *ui, const char *text)
{
    const Recased word = text_recase_initial(text, CASE_CAPITAL);
    return ui_format(ui, "%s%s", word.initial, word.rest);
}

const char *words_of_set(Ui *ui, const Vocabulary *vocabulary, uint32_t set)
{
    char words[DESCRIPTION_SIZE] = "";
    for (int i = 0; i < vocabulary->count; i++) {
        if (set & 1U << (unsigned)i) {
            text_join(words, sizeof words, ", ", vocabulary->words[i]);
        }
    }
    return ui_format(ui, "%s", set == 0 ? "none" : words);
}

const char *words_death_rule(DeathRule rule)
{
    return rule == DEATH_BLEEDING ? "Bleeding to −10" : "Death below 0";
}

void words_of_skills(const Catalogue *catalogue, Skills skills, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const char *brief = catalogue->heroes.skills[skill].brief;
        if (skills_have(skills, skill) && brief[0] != '\0') {
            text_join(buffer, size, ", ", brief);
        }
    }
}

Tone tone_of_sign(int number)
{
    if (number == 0) {
        return TONE_FAINT;
    }
    return number > 0 ? TONE_GOOD : TONE_BAD;
}
