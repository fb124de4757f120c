/* The panels that screens share: plain ones, those of saved files, and those of heroes. */
#ifndef SCREENS_COMMON_PANELS_H
#define SCREENS_COMMON_PANELS_H

#include "party/sheet.h"
#include "screens/common/words.h"
#include "ui/ui.h"

enum {
    PANEL_GAP = 12,
    PANEL_PADDING = 14,
    PANEL_BUTTON_HEIGHT = 38,
    PANEL_CAPTION_HEIGHT = 22,
    PANEL_NAME_HEIGHT = 34,
    PANEL_SPACING = 6,
};

/* A hero to be shown. It borrows both pointers. */
typedef struct {
    const Catalogue *catalogue;
    PartyRules rules;
    const Hero *hero;
} HeroView;

/* Adds a panel or a parchment, and returns its inside. */
Box panel_open(Ui *ui, WidgetKind kind, Box box);

/* A title, with `aside` at the right of the strip unless that is NULL. */
void panel_heading(Ui *ui, Box strip, TextStyle style, const char *title, const char *aside);

/* Each takes a strip off the top of `*rest`. `aside` may be NULL. */
void panel_title(Ui *ui, Box *rest, const char *title, const char *aside);
void panel_caption(Ui *ui, Box *rest, const char *caption);

/* Wrapped small text, centred from top to bottom, after an icon if there is one. */
void panel_note(Ui *ui, Box box, const char *icon, const char *text);

/* Says, in the middle of a box that would hold a list, why it is empty. */
void panel_blank(Ui *ui, Box box, const char *icon, const char *title, const char *text);

/* Why a saved file cannot be read, or which mods it may be waiting for. `party` is as much of its
 * party as was read. */
void panel_fault(Ui *ui, Box rest, const char *title, const Party *party, const Error *error);

/* The name and the second line of such a file in a list. */
const char *words_unread_name(const Party *party, const char *path);
const char *words_unread_state(const Party *party);

/* Names the mods that the party was saved with and now lacks, and what was done to fit it to those
 * in use, off the top of `*rest`. */
void panel_absent_mods(Ui *ui, Box *rest, const Party *party);

/* Equal columns of capitals, or of figures. */
void panel_headings(Ui *ui, Box box, const char *const *headings, int count);
void panel_cells(Ui *ui, Box box, Tone tone, const char *const *cells, int count);

/* A caption over a large figure, and `detail` under it unless that is NULL. */
Widget *panel_tile(Ui *ui, Box box, const char *caption, const char *value, const char *detail);

/* A tile for an entry of the sheet, with its sum as the tooltip. A tall one has a detail. */
Widget *panel_entry(Ui *ui, Box box, const Sheet *sheet, Entry entry);
const char *panel_explain(Ui *ui, const SheetEntry *entry);

Widget *panel_figure(Ui *ui, Box box, const Hero *hero);
void panel_stage(Ui *ui, Box box, const Hero *hero);

/* "Warrior, level 5" */
const char *panel_rank(Ui *ui, HeroView view);

/* Makes the hero's sheet. If it cannot, it says why in the box and returns false. */
bool panel_sheet(Ui *ui, Box box, HeroView view, Sheet *sheet);

/* The hero on a stage, over its name and chief figures. */
void panel_preview(Ui *ui, Box box, HeroView view);

/* Green above zero, and red below. */
Tone tone_of_sign(int number);

#endif
