/* The shop: its shelves, with each ware compared with what the chosen hero has. */
#include "screens/campaign/camp/appraisal.h"

enum {
    SHELVES_WIDTH = 230,
    FILTER_WIDTH = 200,
    TENTHS = 10,
};

/* The last is the party's own stash. */
static const struct {
    const char *name;
    const char *icon;
    Key key;
} SHELVES[SHELF_COUNT + 1] = {
    {"Weapons", "attack", 'p'}, {"More weapons", "switch", 'o'}, {"Armour", "armour", 'a'},
    {"Magic", "wand", 'm'},     {"Books", "scroll", 'b'},        {"Sell", "item", 's'},
};

static const char *words_haggler(Ui *ui, const Campaign *campaign)
{
    const Haggler haggler = shop_haggler(campaign);
    const HeroBonus *bonus = &campaign->catalogue->heroes.bonuses[haggler.charisma];
    return ui_format(ui,
                     SPAN_BOLD "%s" SPAN_END " haggles, with Cha %d%s. The shop asks %d%% of the "
                               "list price, and pays %d%%.",
                     haggler.hero == NONE ? "Nobody" : campaign->party.heroes[haggler.hero].name,
                     haggler.charisma, haggler.bargains ? " after bargaining" : "",
                     bonus->buy / TENTHS, bonus->sell / TENTHS);
}

static void describe_shelves(const Camp *camp, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    for (int shelf = 0; shelf <= SHELF_COUNT; shelf++) {
        Widget *button =
            ui_choice(ui, WIDGET_BUTTON, box_cut_top(&rest, CAMP_BUTTON_HEIGHT + 4, PANEL_SPACING),
                      CAMP_SHELF, shelf, shelf == (int)camp->shelf);
        button->tooltip = shelf == SHELF_COUNT ? "Sell things from the stash."
                                               : "See what this shelf has for sale.";
        button->label = SHELVES[shelf].name;
        button->icon = SHELVES[shelf].icon;
        button->key = SHELVES[shelf].key;
    }
    rest = box_inset(rest, 2, PANEL_SPACING);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, MUTED, LEFT), words_haggler(ui, camp_campaign(camp)));
}

static void describe_ware(const Camp *camp, Ui *ui, Box rest, Find ware)
{
    const Campaign *campaign = camp_campaign(camp);
    if (ware.book != NULL) {
        camp_button(camp, ui, &rest, "Buy and study it", KEY_ENTER, DEED_BUY_AND_STUDY, 0);
        camp_button(camp, ui, &rest, "Buy it for later", 'l', DEED_BUY, NONE);
    } else {
        appraisal_offer_niches(camp, ui, &rest, ware.gear.item, DEED_BUY);
    }
    const int price = shop_price(campaign, ware);
    const bool is_on_credit = price > campaign->gold && shop_gives_credit(campaign, ware);
    ui_label(ui, box_cut_bottom(&rest, CAMP_ROW_HEIGHT, 0), STYLE(NUMBER_20, GOLD, RIGHT), "%s%s",
             gold_text(price).text, is_on_credit ? ", on credit" : "");
    appraisal_describe(camp, ui, rest, ware);
}

static void describe_filter(const Camp *camp, Ui *ui, Box foot, int hidden)
{
    const bool shows_all = camp->shows_all_wares;
    Widget *button = ui_button(ui, box_cut_right(&foot, FILTER_WIDTH, PANEL_GAP), "Show everything",
                               'e', CAMP_FILTER);
    button->argument = !shows_all;
    button->is_selected = shows_all;
    button->tooltip = shows_all ? "Go back to what the chosen hero can use."
                                : "Also list what the chosen hero cannot use.";
    const char *name = camp_hero(camp)->name;
    ui_label(ui, foot, STYLE(TEXT_14, MUTED, LEFT), "%s",
             shows_all    ? ui_format(ui, "What %s cannot use is dimmed.", name)
             : hidden > 0 ? ui_format(ui, "What %s can use. Hidden: %d.", name, hidden)
                          : ui_format(ui, "%s can use all of these.", name))
        ->may_cut = true;
}

static void describe(const Camp *camp, Ui *ui, Box box)
{
    describe_shelves(camp, ui, box_cut_left(&box, SHELVES_WIDTH, PANEL_GAP));
    if (camp->shelf == SHELF_COUNT) {
        appraisal_describe_stash(camp, ui, box, true);
        return;
    }
    Wares wares;
    const int hidden = camp_wares(camp, &wares);
    const Box side = box_cut_right(&box, CAMP_DETAIL_WIDTH, PANEL_GAP);
    Box list = panel_open(ui, WIDGET_PARCHMENT, box);
    describe_filter(camp, ui, box_cut_bottom(&list, CAMP_BUTTON_HEIGHT, PANEL_SPACING), hidden);
    const char *blank = hidden > 0 ? ui_format(ui, "%s has no use for anything on this shelf.",
                                               camp_hero(camp)->name)
                                   : "This shelf is bare.";
    appraisal_list(camp, ui, list,
                   (Listing){SHELVES[camp->shelf].name, blank, wares.count, wares.list, NULL});
    const Box inside = panel_open(ui, WIDGET_PANEL, side);
    if (wares.count > 0) {
        describe_ware(camp, ui, inside, wares.list[camp->row]);
    }
    wares_free(&wares);
}

static int row_count(const Camp *camp)
{
    if (camp->shelf == SHELF_COUNT) {
        return appraisal_stack_count(camp);
    }
    Wares wares;
    camp_wares(camp, &wares);
    const int count = wares.count;
    wares_free(&wares);
    return count;
}

static bool chosen_find(const Camp *camp, Find *find)
{
    return camp->shelf == SHELF_COUNT ? appraisal_chosen_in_stash(camp, find)
                                      : camp_chosen_ware(camp, find);
}

const CampPage shop_page = {.name = "Shop",
                            .purpose = "Buy and sell.",
                            .needs_camp = true,
                            .describe = describe,
                            .row_count = row_count,
                            .chosen_find = chosen_find};
