/* What is said of a saved party or campaign that cannot be read, or that lacks its mods. */
#include "screens/common/panels.h"

#include "base/file.h"

enum {
    CHANGES_HEIGHT_MAX = 80,
};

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
