/* Sharing out: what the chosen hero carries, beside the stash. */
#include "screens/campaign/camp/appraisal.h"

#include "party/gear.h"
#include "view/icons.h"

enum {
    SLOT_HEIGHT = 44,
    ICON_SIZE = 28,
    PACK_LIST_ID = -1,
};

static void offer_to_stow(Ui *ui, Widget *widget, Gear gear)
{
    widget->name = ui_format(ui, "Put down %s", gear_item(gear).name);
    widget->tooltip = "Put it in the stash, to give away or sell.";
}

static void describe_slot(const Camp *camp, Ui *ui, Box box, Slot slot)
{
    static const char *const ICONS[SLOT_COUNT] = {"attack", "switch", "shoot", "armour", "shield"};
    const Gear gear = camp_hero(camp)->gear[slot];
    if (gear.item != NULL) {
        offer_to_stow(ui, ui_choice(ui, WIDGET_SLOT, box, DEED_TAKE, (int)slot, false), gear);
    } else {
        ui_add(ui, WIDGET_WELL, box);
    }
    box = box_inset(box, PANEL_SPACING + 2, 4);
    ui_icon(ui, box_centred(box_cut_left(&box, ICON_SIZE, PANEL_SPACING + 2), ICON_SIZE, ICON_SIZE),
            gear.item != NULL ? icon_of_item(gear.item) : ICONS[slot])
        ->is_dim = gear.item == NULL;
    ui_label(ui, box_row(box, 0, 2, 0), STYLE(CAPITALS_12, MUTED, LEFT), "%s",
             slot_words.words[slot]);
    ui_label(ui, box_row(box, 1, 2, 0),
             (TextStyle){TYPE_BOLD_14, gear.item != NULL ? TONE_PLAIN : TONE_FAINT, ALIGN_LEFT},
             "%s", gear.item != NULL ? words_gear(ui, gear) : "Nothing")
        ->may_cut = true;
}

static void describe_pack(const Camp *camp, Ui *ui, Box rest)
{
    const Hero *hero = camp_hero(camp);
    panel_caption(ui, &rest, ui_format(ui, "Pack: %d of %d", hero->pack_count, PACK_MAX));
    const ListView list = ui_list(ui, rest,
                                  (ListSpec){.id = PACK_LIST_ID,
                                             .row_count = hero->pack_count,
                                             .row_height = CAMP_ROW_HEIGHT + 2});
    for (int row = list.first; row < list.end; row++) {
        const Gear gear = hero->pack[row];
        Box line = box_inset(list_row_box(&list, row), 0, 1);
        offer_to_stow(ui, ui_choice(ui, WIDGET_SLOT, line, DEED_TAKE, NICHE_PACK + row, false),
                      gear);
        line = box_inset(line, PANEL_GAP - 1, 3);
        ui_icon(ui, box_cut_left(&line, line.h, PANEL_GAP - 1), icon_of_item(gear.item));
        ui_label(ui, line, STYLE(TEXT_14, PLAIN, LEFT), "%s", words_gear(ui, gear))->may_cut = true;
    }
}

static void describe(const Camp *camp, Ui *ui, Box box)
{
    const Reckoning reckoning = campaign_reckoning(camp_campaign(camp), camp->hero);
    const int load = gear_load(reckoning.catalogue, reckoning.hero);
    const int carry = reckon_bonus(reckoning, STAT_STR)->carry;
    Box rest = panel_open(ui, WIDGET_PANEL, box_cut_left(&box, CAMP_SIDE_WIDTH, PANEL_GAP));
    panel_title(ui, &rest, reckoning.hero->name,
                ui_format(ui, "%s%d of %d kg", load > carry ? SPAN_BAD : "", load, carry));
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        describe_slot(camp, ui, box_cut_top(&rest, SLOT_HEIGHT, 3), slot);
    }
    describe_pack(camp, ui, rest);
    appraisal_describe_stash(camp, ui, box, false);
}

const CampPage gear_page = {.name = "Gear",
                            .purpose = "Move things between the heroes and the stash.",
                            .describe = describe,
                            .row_count = appraisal_stack_count,
                            .chosen_find = appraisal_chosen_in_stash};
