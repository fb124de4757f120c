#include "screens/settings/mods_view.h"

#include "game/preferences.h"
#include "screens/common/panels.h"

enum {
    LIST_WIDTH = 400,
    ROW_HEIGHT = 58,
    CHANGE_HEIGHT = 50,
    CHANGE_COLUMNS = 2,
    BADGE_SIZE = 28,
    BUTTON_HEIGHT = 52,
    BUTTON_WIDTH = 150,
    WIDE_BUTTON_WIDTH = 190,
    TITLE_HEIGHT = 36,
    LINE_HEIGHT = 22,
    BLURB_HEIGHT_MAX = 66,
    WARNINGS_HEIGHT = 110,
};

enum {
    LIST_MODS,
    LIST_CHANGES,
    LIST_FAULTS,
    LIST_BLURB,
};

static bool is_from_command_line(const FoundMod *mod)
{
    return mod->state != MOD_OFF && mod->place == NONE;
}

static const char *state_words_of(const FoundMod *mod)
{
    static const char *const words[] = {[MOD_OFF] = "Off",
                                        [MOD_IN_USE] = "On",
                                        [MOD_FAULTY] = "Left out: it has errors",
                                        [MOD_MISSING] = "Left out: its folder is gone"};
    return mod->state == MOD_IN_USE && is_from_command_line(mod) ? "On, from the command line"
                                                                 : words[mod->state];
}

static void describe_lines(Ui *ui, Box box, TextStyle style, const char *name, const char *detail)
{
    ui_label(ui, box_row(box, 0, 2, 0), style, "%s", name)->may_cut = true;
    ui_label(ui, box_row(box, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s", detail)->may_cut = true;
}

static void describe_row(const ModsPage *page, Ui *ui, Box box, int row)
{
    const FoundMod *mod = &page->found.mods[row];
    Widget *widget = ui_choice(ui, WIDGET_ROW, box, ACTION_NONE, row, row == page->selected);
    widget->focus_action = MODS_SELECT;
    widget->is_default = widget->is_selected;
    widget->name = mod->name;
    box = box_inset(box, PANEL_GAP, PANEL_SPACING + 1);
    const Box mark = box_centred(box_cut_left(&box, BADGE_SIZE, PANEL_GAP), BADGE_SIZE, BADGE_SIZE);
    if (mod->state == MOD_IN_USE) {
        ui_badge(ui, mark, TONE_GOOD, ui_format(ui, "%d", row + 1))->is_selected = true;
    } else if (mod->state == MOD_OFF) {
        ui_badge(ui, mark, TONE_MUTED, "");
    } else {
        ui_icon(ui, mark, "warning");
    }
    describe_lines(ui, box, STYLE(TITLE_20, PLAIN, LEFT), mod->name, state_words_of(mod));
}

static void describe_found(const ModsPage *page, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    panel_note(
        ui, box_inset(box_cut_bottom(&rest, 2 * LINE_HEIGHT, 0), PANEL_SPACING, 0), NULL,
        page->found.is_cut_short
            ? ui_format(ui,
                        SPAN_WARNING "The list is past its limit of %d mods. Move some out of the "
                                     "mods folder to see the rest.",
                        FOUND_MODS_MAX)
            : "Mods are read from the top down. Where two change the same thing, the later one "
              "wins.");
    const ListSpec spec = {.id = LIST_MODS,
                           .row_count = page->found.count,
                           .row_height = ROW_HEIGHT,
                           .shown_row = page->selected};
    const ListView list = ui_list(ui, rest, spec);
    for (int row = list.first; row < list.end; row++) {
        describe_row(page, ui, list_row_box(&list, row), row);
    }
}

/* A mod's pictures can be drawn only while it is in use. */
static void describe_change(Ui *ui, Box box, const ModChange *change, bool is_in_use)
{
    box = box_inset(box, 0, PANEL_SPACING - 2);
    const Box picture = box_cut_left(&box, box.h, PANEL_GAP);
    if (is_in_use && change->figure.art[0] != '\0') {
        ui_portrait(ui, picture, &change->figure, true);
    } else {
        ui_icon(ui, box_inset(picture, PANEL_SPACING, PANEL_SPACING), change->icon);
    }
    describe_lines(ui, box, STYLE(BOLD_16, PLAIN, LEFT), change->name,
                   change->is_new ? ui_format(ui, SPAN_GOOD "New" SPAN_END " %s", change->noun)
                                  : ui_format(ui, SPAN_GOLD "Changed" SPAN_END " %s: %s",
                                              change->noun, change->detail));
}

static void describe_changes(const ModChanges *changes, Ui *ui, Box rest, bool is_in_use)
{
    panel_caption(ui, &rest, "What it does");
    if (changes->count == 0) {
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_16, MUTED, LEFT),
                     "It adds nothing and changes nothing yet. "
                     "Open its folder, add a row to monsters.csv in a spreadsheet, and press "
                     "Reload.");
        return;
    }
    const ListSpec spec = {.id = LIST_CHANGES,
                           .row_count = (changes->count + CHANGE_COLUMNS - 1) / CHANGE_COLUMNS,
                           .row_height = CHANGE_HEIGHT};
    const ListView list = ui_list(ui, rest, spec);
    for (int i = list.first * CHANGE_COLUMNS; i < list.end * CHANGE_COLUMNS && i < changes->count;
         i++) {
        const Box row = list_row_box(&list, i / CHANGE_COLUMNS);
        describe_change(ui, box_column(row, i % CHANGE_COLUMNS, CHANGE_COLUMNS, PANEL_GAP),
                        &changes->list[i], is_in_use);
    }
}

static void describe_faults(const ModReview *review, Ui *ui, Box rest)
{
    const bool has_errors = review->error_count > 0;
    const int count = has_errors ? review->error_count : review->warning_count;
    panel_caption(
        ui, &rest,
        ui_format(ui, "%d %s%s", count, has_errors ? "error" : "warning", count == 1 ? "" : "s"));
    ui_scrolling_text(ui, rest, LIST_FAULTS, STYLE(TEXT_16, WARNING, LEFT), review->faults);
}

static void describe_review(const FoundMod *mod, const ModReview *review, Ui *ui, Box rest)
{
    ui_label(ui, box_cut_top(&rest, TITLE_HEIGHT, 0), STYLE(TITLE_24, GOLD, LEFT), "%s", mod->name)
        ->may_cut = true;
    char path[PATH_SIZE];
    text_printable(path, sizeof path, mod->path);
    ui_label(ui, box_cut_top(&rest, LINE_HEIGHT, PANEL_SPACING), STYLE(TEXT_12, MUTED, LEFT), "%s",
             path)
        ->may_cut = true;
    if (review->blurb[0] != '\0') {
        ui_scrolling_text(ui, box_cut_top(&rest, BLURB_HEIGHT_MAX, PANEL_SPACING), LIST_BLURB,
                          STYLE(TEXT_16, PLAIN, LEFT), review->blurb);
    }
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, PANEL_GAP));
    if (review->error_count > 0) {
        describe_faults(review, ui, rest);
        return;
    }
    if (review->warning_count > 0) {
        describe_faults(review, ui, box_cut_bottom(&rest, WARNINGS_HEIGHT, PANEL_GAP));
    }
    describe_changes(&review->changes, ui, rest, mod->state == MOD_IN_USE);
}

static void describe_move(const FoundMod *mod, const Settings *settings, Ui *ui, Box box, int step)
{
    Widget *button =
        ui_button(ui, box, step < 0 ? "Earlier" : "Later", step < 0 ? 'e' : 'l', MODS_MOVE);
    button->argument = step;
    if (mod->place == NONE) {
        button->disabled = "Only a mod that was turned on here can be moved";
    } else if (mod->place + step < 0 || mod->place + step >= settings->mod_count) {
        button->disabled = step < 0 ? "It is the first already" : "It is the last already";
    }
}

static const char *why_not_switch(const ModsPage *page, const Settings *settings)
{
    const FoundMod *mod = &page->found.mods[page->selected];
    if (mod->state != MOD_OFF) {
        return is_from_command_line(mod) ? "It was given with --mod, for this run only" : NULL;
    }
    if (page->review.error_count > 0) {
        return "Mend its errors, and press Reload";
    }
    return settings->mod_count == MODS_MAX ? "No more mods can be on at once" : NULL;
}

static void describe_buttons(const ModsPage *page, const Settings *settings, Ui *ui, Box strip)
{
    const FoundMod *mod = &page->found.mods[page->selected];
    ui_explained(ui_button(ui, box_cut_left(&strip, WIDE_BUTTON_WIDTH, PANEL_GAP),
                           "Open its folder", 'o', MODS_SHOW_MOD),
                 "Show its files in the file manager.")
        ->disabled = mod->state == MOD_MISSING ? "Its folder is gone" : NULL;
    describe_move(mod, settings, ui, box_cut_left(&strip, BUTTON_WIDTH, PANEL_GAP), -1);
    describe_move(mod, settings, ui, box_cut_left(&strip, BUTTON_WIDTH, PANEL_GAP), 1);
    ui_explained(
        ui_gold_button(ui, box_cut_right(&strip, WIDE_BUTTON_WIDTH, 0),
                       mod->state == MOD_OFF ? "Turn on" : "Turn off", KEY_ENTER, MODS_SWITCH),
        mod->state == MOD_OFF ? "Play with this mod." : "Play without it. Its files are kept.")
        ->disabled = why_not_switch(page, settings);
}

void mods_view_describe(const void *state, const Game *game, Ui *ui)
{
    const ModsPage *page = state;
    Box corner;
    Box rest = ui_page(ui, "Mods", &corner);
    Box buttons = box_cut_bottom(&rest, BUTTON_HEIGHT, PANEL_GAP);
    describe_found(page, ui, box_cut_left(&rest, LIST_WIDTH, PANEL_GAP));
    const Box left = box_cut_left(&buttons, LIST_WIDTH, PANEL_GAP);
    ui_button(ui, box_column(left, 0, 2, PANEL_GAP), "New mod", 'n', MODS_ASK_NAME)->tooltip =
        "Writes tables with every column, ready for a spreadsheet";
    ui_button(ui, box_column(left, 1, 2, PANEL_GAP), "Mods folder", 'f', MODS_SHOW_FOLDER)
        ->tooltip = "A mod's folder that is put there appears in this list";
    Box inside = box_inset(panel_open(ui, WIDGET_PANEL, rest), PANEL_GAP, PANEL_SPACING);
    if (page->found.count > 0) {
        describe_review(&page->found.mods[page->selected], &page->review, ui, inside);
        describe_buttons(page, game_settings(game), ui, buttons);
    } else {
        ui_paragraph(ui, &inside, 0, STYLE(TEXT_16, MUTED, LEFT),
                     "There are no mods yet. Make one, or put one in the mods folder.");
    }
    const Box back = box_cut_right(&corner, BUTTON_WIDTH, PANEL_GAP);
    ui_button(ui, box_cut_right(&corner, BUTTON_WIDTH, 0), "Reload", KEY_F5, MODS_RELOAD)->tooltip =
        "Reads every table, map and picture again";
    ui_button(ui, back, "Back", KEY_ESCAPE, MODS_CLOSE);
}
