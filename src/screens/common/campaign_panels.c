#include "screens/common/campaign_panels.h"

#include "campaign/vigour.h"
#include "screens/common/phrases.h"
#include "view/icons.h"

#include <stdlib.h>

enum {
    POINT_ICON_SIZE = 24,
    PURSE_PADDING = 12,
    BAR_HEIGHT = 7,
    BAR_FIGURE_WIDTH = 26,
    RESERVE_HEIGHT = 14,
    PLATE_HEIGHT = 46,
    RANK_OVERLAP_DIVISOR = 8,
};

const char *icon_of_find(Find find)
{
    if (find.book != NULL) {
        return find.book->icon;
    }
    return find.is_unidentified ? icon_of_unidentified(find.gear.item)
                                : icon_of_item(find.gear.item);
}

static void describe_holding(Ui *ui, Box *strip, const char *text, const char *tooltip)
{
    const int width = ui_text_width(ui, TYPE_BOLD_16, text) + 2 * PURSE_PADDING;
    const Box box = box_inset(box_cut_right(strip, width, PANEL_SPACING), 0, 3);
    Widget *well = ui_add(ui, WIDGET_WELL, box);
    well->tooltip = tooltip;
    well->skips_focus = true;
    ui_label(ui, box, STYLE(BOLD_16, PLAIN, CENTRE), "%s", text);
}

void panel_purse(Ui *ui, Box *strip, const Campaign *campaign)
{
    const char *gold = words_amount(ui, abs(campaign->gold));
    describe_holding(ui, strip, words_count(ui, campaign->rations, "ration"),
                     "A hero whose food runs out eats one unprompted.");
    describe_holding(
        ui, strip,
        ui_format(ui, campaign->gold < 0 ? SPAN_BAD "%s owed" : SPAN_GOLD "%s gold", gold),
        "Rest, rations, the temple, the sage, recruits and plain arms can be had on credit. A debt "
        "is paid out of the next gold that the party gets.");
}

int panel_point_height(const Ui *ui, int width, const char *text)
{
    return int_max(POINT_ICON_SIZE,
                   ui_text_height(ui, TYPE_TEXT_14, text, width - POINT_ICON_SIZE - PANEL_SPACING));
}

void panel_point(Ui *ui, Box *rest, const char *icon, const char *text)
{
    Box box = box_cut_top(rest, panel_point_height(ui, rest->w, text), PANEL_SPACING);
    Box column = box_cut_left(&box, POINT_ICON_SIZE, PANEL_SPACING);
    ui_icon(ui, box_cut_top(&column, POINT_ICON_SIZE, 0), icon);
    box = box_centred(box, box.w, ui_text_height(ui, TYPE_TEXT_14, text, box.w));
    ui_paragraph(ui, &box, 0, STYLE(TEXT_14, PLAIN, LEFT), text);
}

Box panel_row(Ui *ui, Box box, const char *name, int action, int row, bool is_selected)
{
    Widget *widget = ui_choice(ui, WIDGET_ROW, box, ACTION_NONE, row, is_selected);
    widget->focus_action = action;
    widget->is_default = is_selected;
    widget->name = name;
    return box_inset(box, PANEL_SPACING + 2, 0);
}

void panel_portrait(Ui *ui, Box box, const Figure *figure, const char *name, const char *detail)
{
    box = box_inset(box, 2, PANEL_SPACING + 1);
    const Box face = box_cut_left(&box, box.h, PANEL_GAP);
    if (figure != NULL) {
        ui_portrait(ui, face, figure, false);
    } else {
        ui_icon(ui, box_inset(face, PANEL_SPACING, PANEL_SPACING), "warning");
    }
    ui_label(ui, box_row(box, 0, 2, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s", name)->may_cut = true;
    ui_label(ui, box_row(box, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s", detail)->may_cut = true;
}

void panel_line_up(Ui *ui, Box box, const Party *party, const Campaign *campaign)
{
    const Box rank = box_centred(box, box.w * party->count / PARTY_MAX, box.h);
    for (int place = 0; place < party->count; place++) {
        const Hero *hero = &party->heroes[place];
        Box column = box_column(rank, place, party->count, 0);
        const Box plate = box_inset(box_cut_bottom(&column, PLATE_HEIGHT, 2), 2, 0);
        ui_add(ui, WIDGET_WELL, plate);
        const Box text = box_inset(plate, 2, 3);
        ui_label(ui, box_row(text, 0, 2, 0), STYLE(TITLE_16, PLAIN, CENTRE), "%s", hero->name)
            ->may_cut = true;
        const bool stands = campaign == NULL || campaign_stands(campaign, place);
        ui_label(ui, box_row(text, 1, 2, 0), STYLE(TEXT_12, MUTED, CENTRE), "%s",
                 stands ? ui_format(ui, "%s %d", hero->hero_class->name,
                                    hero_level(party->rules.levels, hero))
                        : SPAN_BAD "Needs the temple")
            ->may_cut = true;
        const Box stand = box_inset(column, -column.w / RANK_OVERLAP_DIVISOR, 0);
        if (stands) {
            panel_figure(ui, box_keep_inside(stand, box), hero);
        }
    }
}

static void describe_reserve(Ui *ui, Box *rest, Tone tone, Reserve reserve)
{
    if (reserve.most > 0) {
        Box line = box_cut_top(rest, RESERVE_HEIGHT, 0);
        ui_label(ui, box_cut_right(&line, BAR_FIGURE_WIDTH, 2),
                 (TextStyle){TYPE_BOLD_12, tone, ALIGN_RIGHT}, "%s", words_number(ui, reserve.now))
            ->may_cut = true;
        ui_bar(ui, box_centred(line, line.w, BAR_HEIGHT), tone, reserve.now, reserve.most);
    }
}

void panel_vigour(Ui *ui, Box box, const Campaign *campaign, int hero)
{
    if (!campaign_stands(campaign, hero)) {
        ui_label(ui, box_cut_top(&box, TEXT_LINE_HEIGHT, 0), STYLE(BOLD_12, BAD, LEFT), "%s",
                 status_name(campaign->vigours[hero].status));
        return;
    }
    const Reserves reserves = vigour_reserves(campaign, hero);
    describe_reserve(ui, &box, campaign->vigours[hero].food > 0 ? TONE_GOOD : TONE_BAD,
                     reserves.hp);
    describe_reserve(ui, &box, TONE_PARTY, reserves.mana);
    describe_reserve(ui, &box, TONE_GOLD, reserves.grace);
}

void panel_foes_button(Ui *ui, Box box, bool is_master, int action)
{
    Widget *button = ui_button(ui, box, is_master ? "Foes: Master" : "Foes: Tactical", 'm', action);
    button->name = "Who leads the foes";
    button->tooltip = "Changes who leads the foes. The battles are made for the tactical computer; "
                      "the master is stronger. The prizes stay the same.";
}
