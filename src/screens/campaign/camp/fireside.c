/* The first page of the camp: the party round its fire, rest, rations and the temple. */
#include "screens/campaign/camp/camp.h"

#include "campaign/road.h"
#include "campaign/study.h"
#include "campaign/vigour.h"
#include "screens/common/tableau.h"

enum {
    FRAME = 7,
    ICON_SIZE = 34,
    LINE_BUTTON_WIDTH = 108,
    LINE_HEIGHT = 44,
};

/* A heading and a line about it, and a button on the right. */
static Widget *describe_service(Ui *ui, Box *rest, const char *icon, const char *heading,
                                const char *detail, const char *verb, Key key)
{
    const Box well = box_cut_top(rest, LINE_HEIGHT + 2 * PANEL_SPACING, PANEL_SPACING);
    ui_add(ui, WIDGET_WELL, well);
    Box line = box_inset(well, PANEL_SPACING, PANEL_SPACING);
    ui_icon(ui, box_centred(box_cut_left(&line, ICON_SIZE, PANEL_SPACING), ICON_SIZE, ICON_SIZE),
            icon);
    const Box button = box_inset(box_cut_right(&line, LINE_BUTTON_WIDTH, PANEL_SPACING), 0, 3);
    ui_label(ui, box_row(line, 0, 2, 0), STYLE(TITLE_16, PLAIN, LEFT), "%s", heading)->may_cut =
        true;
    ui_label(ui, box_row(line, 1, 2, 0), STYLE(TEXT_12, MUTED, LEFT), "%s", detail)->may_cut = true;
    return ui_button(ui, button, verb, key, ACTION_NONE);
}

static void describe_rest(const Camp *camp, Ui *ui, Box *rest)
{
    const Campaign *campaign = camp_campaign(camp);
    const RestPlan plan = vigour_plan_rest(campaign);
    const char *heading =
        plan.hours > 0 ? ui_format(ui, "Rest %s", words_count(ui, plan.hours, "hour")) : "Rest";
    const char *detail = ui_format(ui, "%s, %s%s", gold_text(plan.gold).text,
                                   plan.rations > campaign->rations ? SPAN_BAD : "",
                                   words_count(ui, plan.rations, "ration"));
    Widget *button = describe_service(ui, rest, "sleep", heading,
                                      plan.hours > 0 ? detail : "Nobody needs it", "Rest", 'r');
    camp_offer(camp, ui, button, DEED_REST, 0)->tooltip =
        "Brings back hit points, mana and grace. Meditation halves a hero’s time, and so its cost "
        "and food. A hero with no food does not heal.";
}

static void describe_rations(const Camp *camp, Ui *ui, Box *rest)
{
    const Campaign *campaign = camp_campaign(camp);
    const int count = campaign->party.count;
    Widget *button = describe_service(
        ui, rest, "rations", "Rations",
        ui_format(ui, "%s for %d", gold_text(count * shop_ration_price(campaign)).text, count),
        "Buy", 'b');
    camp_offer(camp, ui, button, DEED_RATIONS, count)->tooltip =
        ui_format(ui, "A ration is %d food. A battle uses %d, and an hour of rest %d.",
                  campaign_rules(campaign)->ration_food, campaign_rules(campaign)->battle_food,
                  campaign_rules(campaign)->rest_food);
}

/* The chosen hero if it needs the temple, or else the first who does; NONE if nobody does. */
static int next_for_temple(const Camp *camp)
{
    const Campaign *campaign = camp_campaign(camp);
    for (int step = 0; step < campaign->party.count; step++) {
        const int hero = (camp->hero + step) % campaign->party.count;
        if (!campaign_stands(campaign, hero)) {
            return hero;
        }
    }
    return NONE;
}

static void describe_temple(const Camp *camp, Ui *ui, Box *rest)
{
    const Campaign *campaign = camp_campaign(camp);
    const int hero = next_for_temple(camp);
    const char *detail =
        hero == NONE ? "Nobody needs it"
                     : ui_format(ui, "%s for %s", gold_text(vigour_temple_fee(campaign, hero)).text,
                                 campaign->party.heroes[hero].name);
    Widget *button = describe_service(ui, rest, "holy-rise", "Temple", detail, "Restore", 't');
    camp_offer(camp, ui, button, DEED_TEMPLE, hero == NONE ? camp->hero : hero)->tooltip =
        "Undoes death, poison, stone or worse, on credit if need be.";
}

static void describe_reminders(const Campaign *campaign, Ui *ui, Box rest)
{
    int owed = 0;
    for (int hero = 0; hero < campaign->party.count; hero++) {
        owed += study_choices(campaign, hero).count > 0;
    }
    const Stop *next = road_next(campaign);
    if (next != NULL && campaign->road == NULL) {
        panel_point(ui, &rest, "map",
                    ui_format(ui, "Next on the road: " SPAN_GOLD "%s" SPAN_END ".", next->name));
    }
    if (campaign->road != NULL) {
        panel_point(ui, &rest, "warning",
                    ui_format(ui, SPAN_WARNING "No rest, shop or temple until %s is won.",
                              campaign->road->name));
    }
    const int perks = party_perk_choices(campaign->catalogue, &campaign->party);
    const char *perks_page = "under " SPAN_GOLD "Perks" SPAN_END;
    if (owed > 0) {
        panel_point(ui, &rest, "star",
                    ui_format(ui,
                              "A new spell can be chosen, under " SPAN_GOLD "Spells" SPAN_END "%s.",
                              perks > 0 ? ui_format(ui, ", and %s, %s",
                                                    words_count(ui, perks, "perk"), perks_page)
                                        : ""));
    } else if (perks > 0) {
        panel_point(
            ui, &rest, "star",
            ui_format(ui, "%s can be chosen, %s.", words_count(ui, perks, "perk"), perks_page));
    }
    if (campaign->stash_count > 0) {
        panel_point(ui, &rest, "item",
                    ui_format(ui, "%s in the stash, under " SPAN_GOLD "Gear" SPAN_END ".",
                              words_count(ui, campaign->stash_count, "thing")));
    }
}

static void describe_buttons(const Camp *camp, Ui *ui, Box *rest)
{
    Campaign restored = *camp_campaign(camp);
    Error outcome;
    const bool is_needed = camp_do(camp, &restored, DEED_RESTORE_ALL, 0, &outcome);
    const char *label =
        ui_format(ui, "Restore all: %s", gold_text(camp_campaign(camp)->gold - restored.gold).text);
    Widget *gold = ui_gold_button(ui, box_cut_bottom(rest, MAIN_BUTTON_HEIGHT, PANEL_SPACING),
                                  is_needed ? label : "Move on", KEY_ENTER,
                                  is_needed ? DEED_RESTORE_ALL : CAMP_CLOSE);
    gold->tooltip =
        is_needed ? "Pay for all the rest and temple care that the party needs." : "Break camp.";
    gold->is_default = true;
    gold->icon = is_needed ? "heal" : "move";

    Widget *steward = ui_button(ui, box_cut_bottom(rest, CAMP_BUTTON_HEIGHT + 4, PANEL_SPACING),
                                "Leave it to the steward", 'a', CAMP_STEWARD);
    steward->icon = "auto";
    steward->tooltip = "Restores the party, identifies, chooses and studies spells, shares out the "
                       "stash, sells outgrown arms, and spends the gold on upgrades.";
}

static void describe(const Camp *camp, Ui *ui, Box box)
{
    const Campaign *campaign = camp_campaign(camp);
    const Box side = box_cut_right(&box, CAMP_DETAIL_WIDTH, PANEL_GAP);
    ui_add(ui, WIDGET_PANEL, box);
    tableau_campfire(ui, box_inset(box, FRAME, FRAME), campaign, campaign_chapter(campaign));
    Box rest = panel_open(ui, WIDGET_PANEL, side);
    panel_title(ui, &rest, "By the fire", campaign_chapter(campaign)->region);
    describe_rest(camp, ui, &rest);
    describe_rations(camp, ui, &rest);
    describe_temple(camp, ui, &rest);
    box_cut_top(&rest, PANEL_SPACING, 0);
    describe_buttons(camp, ui, &rest);
    describe_reminders(campaign, ui, rest);
}

const CampPage fireside_page = {
    .name = "Fire", .purpose = "Rest, rations and the temple.", .describe = describe};
