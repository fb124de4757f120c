#include "screens/campaign/camp/appraisal.h"

#include "campaign/armoury.h"
#include "campaign/stacks.h"
#include "campaign/study.h"
#include "content/explanation.h"
#include "party/gear.h"
#include "party/spellbook.h"
#include "screens/campaign/camp/comparison.h"

enum {
    PRICE_WIDTH = 70,
    SUMMARY_WIDTH = 230,
    ICON_SIZE = 22,
    EMBLEM_SIZE = 64,
    SHARE_WIDTH = 190,
};

static const char *words_find(Ui *ui, const Campaign *campaign, Find find)
{
    return find.book != NULL || find.is_unidentified
               ? ui_format(ui, "%s", find_name(campaign, find).text)
               : words_gear(ui, find.gear);
}

const char *words_school(Ui *ui, const Spell *spell)
{
    const bool is_prayer = spell->school == SCHOOL_CLERIC;
    return ui_format(ui, "Level %d %s, %d %s", spell->level, is_prayer ? "prayer" : "spell",
                     spell->cost, is_prayer ? "grace" : "mana");
}

static const char *words_summary(Ui *ui, const Catalogue *catalogue, Find find)
{
    if (find.book != NULL || find.is_unidentified) {
        return find.book != NULL ? words_school(ui, find.book) : "To be identified";
    }
    const Item item = gear_item(find.gear);
    if (item_is_weapon(&item)) {
        const char *reach = item.kind >= ITEM_THROWN ? ui_format(ui, ", range %d", item.range)
                                                     : (item.hands > 1 ? ", two hands" : "");
        return ui_format(ui, "%s / %s large%s",
                         dice_text(dice_plus(item.small_dice, item.plus)).text,
                         dice_text(dice_plus(item.large_dice, item.plus)).text, reach);
    }
    if (item.kind == ITEM_ARMOUR || item.kind == ITEM_BRACERS) {
        return ui_format(ui, "AC %d, Arm %d", item.ac - item.plus, item.arm);
    }
    if (item.ac_bonus > 0) {
        return ui_format(ui, "AC better by %d", item.ac_bonus + item.plus);
    }
    char change[DESCRIPTION_SIZE];
    if (item_describe_stat(&item, change, sizeof change)) {
        return ui_format(ui, "%s", change);
    }
    if (item.spell.index != NONE) {
        return catalogue->book.spells[item.spell.index].name;
    }
    return item.affect.index != NONE ? catalogue->book.affects[item.affect.index].name : "";
}

/* A ware has no copies. */
static void describe_row(const Camp *camp, Ui *ui, Box box, Find find, int copies)
{
    const bool is_ware = copies == 0;
    const Campaign *campaign = camp_campaign(camp);
    const int price = is_ware ? shop_price(campaign, find) : shop_offer(campaign, find);
    const bool is_too_dear =
        is_ware && price > campaign->gold && !shop_gives_credit(campaign, find);
    ui_label(ui, box_cut_right(&box, PRICE_WIDTH, 0),
             (TextStyle){TYPE_BOLD_14, is_too_dear ? TONE_BAD : TONE_PLAIN, ALIGN_RIGHT}, "%s",
             find.is_unidentified ? "?" : words_amount(ui, price));
    ui_label(ui, box_cut_right(&box, int_min(SUMMARY_WIDTH, box.w * 2 / 5), PANEL_SPACING),
             STYLE(TEXT_12, MUTED, LEFT), "%s", words_summary(ui, campaign->catalogue, find))
        ->may_cut = true;
    const bool suits = camp_suits(campaign, camp->hero, find);
    ui_icon(ui, box_centred(box_cut_left(&box, ICON_SIZE, PANEL_SPACING), ICON_SIZE, ICON_SIZE),
            icon_of_find(find))
        ->is_dim = !suits;
    ui_label(ui, box, (TextStyle){TYPE_BOLD_14, suits ? TONE_PLAIN : TONE_MUTED, ALIGN_LEFT},
             "%s%s%s", copies > 1 ? ui_format(ui, "%d × ", copies) : "",
             words_find(ui, campaign, find),
             armoury_would_help(campaign, camp->hero, find) ? SPAN_GOOD "  ▲" : "")
        ->may_cut = true;
}

void appraisal_list(const Camp *camp, Ui *ui, Box rest, Listing listing)
{
    panel_title(ui, &rest, listing.title, listing.copies == NULL ? "Price" : "Each sells for");
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, 2));
    if (listing.count == 0) {
        panel_blank(ui, rest, "chest", "Nothing here", listing.blank);
        return;
    }
    const ListView list = camp_list(camp, ui, rest, listing.count);
    for (int row = list.first; row < list.end; row++) {
        const char *name = words_find(ui, camp_campaign(camp), listing.finds[row]);
        describe_row(camp, ui,
                     panel_row(ui, list_row_box(&list, row), name, CAMP_ROW, row, row == camp->row),
                     listing.finds[row], listing.copies != NULL ? listing.copies[row] : 0);
    }
}

/* A large icon and a name, with a line under the name. */
static void appraisal_heading(Ui *ui, Box *rest, const char *icon, const char *name,
                              const char *detail)
{
    Box box = box_cut_top(rest, EMBLEM_SIZE, PANEL_GAP);
    const Box emblem = box_cut_left(&box, EMBLEM_SIZE, PANEL_GAP);
    ui_add(ui, WIDGET_WELL, emblem);
    ui_icon(ui, box_inset(emblem, PANEL_SPACING, PANEL_SPACING), icon);
    box = box_inset(box, 0, PANEL_SPACING);
    ui_label(ui, box_row(box, 0, 2, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s", name)->may_cut = true;
    ui_label(ui, box_row(box, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s", detail)->may_cut = true;
}

void appraisal_describe_spell(const Camp *camp, Ui *ui, Box *rest, const Spell *spell,
                              const Potency *potency)
{
    char text[2 * DESCRIPTION_SIZE];
    const Catalogue *catalogue = camp_campaign(camp)->catalogue;
    ui_paragraph(ui, rest, PANEL_SPACING, STYLE(TEXT_14, PLAIN, LEFT),
                 explain_spell(catalogue, &catalogue->book, spell, potency).text);
    spell_describe_aim(spell, potency, text, sizeof text);
    ui_paragraph(ui, rest, PANEL_SPACING, STYLE(TEXT_14, MUTED, LEFT), ui_format(ui, "%s", text));
}

static void describe_book(const Camp *camp, Ui *ui, Box rest, const Spell *spell)
{
    const Campaign *campaign = camp_campaign(camp);
    appraisal_describe_spell(camp, ui, &rest, spell, NULL);
    Error error;
    if (study_can_read(campaign, camp->hero, spell, &error)) {
        panel_point(ui, &rest, "dice",
                    ui_format(ui,
                              "%s has a " SPAN_GOLD "%d%%" SPAN_END
                              " chance to learn it, by %s. The book is used up either way.",
                              camp_hero(camp)->name,
                              spellbook_chance(campaign_reckoning(campaign, camp->hero), spell),
                              spell->school == SCHOOL_CLERIC ? "Wis" : "Int"));
    } else {
        panel_point(ui, &rest, "lock", ui_format(ui, "%s.", error.message));
    }
}

void appraisal_describe(const Camp *camp, Ui *ui, Box rest, Find find)
{
    const Campaign *campaign = camp_campaign(camp);
    const Rulebook *book = &campaign->catalogue->book;
    if (find.book != NULL || find.is_unidentified || gear_charges_each(find.gear.item) > 0) {
        appraisal_heading(ui, &rest, icon_of_find(find), words_find(ui, campaign, find),
                          words_summary(ui, campaign->catalogue, find));
    } else {
        panel_title(ui, &rest, find_name(campaign, find).text, NULL);
    }
    if (find.book != NULL) {
        describe_book(camp, ui, rest, find.book);
        return;
    }
    if (find.is_unidentified) {
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, PLAIN, LEFT),
                     "Nobody can use or sell it until it is identified. The sage in camp does that "
                     "for a fee. A hero with smithery knows arms and armour for nothing, and a "
                     "bowyer knows bows and missiles.");
        return;
    }
    const Item *item = find.gear.item;
    if (item->text[0] != '\0') {
        ui_paragraph(ui, &rest, 2, STYLE(TEXT_12, MUTED, LEFT), item->text);
    }
    if (item->spell.index != NONE) {
        appraisal_describe_spell(camp, ui, &rest, &book->spells[item->spell.index],
                                 &(Potency){.level = ITEM_CASTER_LEVEL});
    }
    if (item->affect.index != NONE) {
        ui_paragraph(
            ui, &rest, 2, STYLE(TEXT_12, PARTY, LEFT),
            explain_affect(campaign->catalogue, book, &book->affects[item->affect.index], NULL)
                .text);
    }
    if (item->kind == ITEM_AMMUNITION) {
        panel_point(ui, &rest, "shoot",
                    item->ammunition == AMMUNITION_QUARREL
                        ? "A hero with a crossbow has it as a further weapon."
                        : "A hero with a bow has it as a further weapon.");
    }
    comparison_describe(ui, rest, campaign_reckoning(campaign, camp->hero), find.gear);
}

void appraisal_offer_niches(const Camp *camp, Ui *ui, Box *rest, const Item *item, int deed)
{
    const char *label =
        ui_format(ui, "%s %s", deed == DEED_BUY ? "Buy for" : "Give to", camp_hero(camp)->name);
    camp_button(camp, ui, rest, label, KEY_ENTER, deed, niche_for(item));
    if (gear_fits(SLOT_SECOND_WEAPON, item)) {
        camp_button(camp, ui, rest, "As the second weapon", 'w', deed, SLOT_SECOND_WEAPON);
    }
}

static void offer_uses(const Camp *camp, Ui *ui, Box *rest, Find find, bool is_for_selling)
{
    const Campaign *campaign = camp_campaign(camp);
    if (find.is_unidentified) {
        camp_button(
            camp, ui, rest,
            ui_format(ui, "Identify: %s", gold_text(stash_identify_fee(campaign, find)).text),
            KEY_ENTER, DEED_IDENTIFY, 0);
        return;
    }
    if (!is_for_selling && find.book != NULL) {
        camp_button(camp, ui, rest, "Study it", KEY_ENTER, DEED_STUDY, camp_chosen_in_stash(camp));
    } else if (!is_for_selling) {
        appraisal_offer_niches(camp, ui, rest, find.gear.item, DEED_GIVE);
    }
    camp_button(camp, ui, rest,
                ui_format(ui, "Sell: %s", gold_text(shop_offer(campaign, find)).text),
                is_for_selling ? KEY_ENTER : 's', DEED_SELL, 0);
}

void appraisal_describe_stash(const Camp *camp, Ui *ui, Box box, bool is_for_selling)
{
    const Campaign *campaign = camp_campaign(camp);
    const Box side = box_cut_right(&box, CAMP_DETAIL_WIDTH, PANEL_GAP);
    Box list = panel_open(ui, WIDGET_PARCHMENT, box);
    if (!is_for_selling && campaign->stash_count > 0) {
        Box foot = box_cut_bottom(&list, CAMP_BUTTON_HEIGHT, PANEL_SPACING);
        Widget *share =
            ui_button(ui, box_cut_right(&foot, SHARE_WIDTH, 0), "Share it out", 'a', ACTION_NONE);
        share->icon = "auto";
        camp_offer(camp, ui, share, DEED_SHARE_OUT, 0)->tooltip =
            "Gives each thing to the hero whom it helps most. Nothing is sold.";
    }
    Stacks stacks;
    stacks_of(campaign, &stacks);
    appraisal_list(camp, ui, list,
                   (Listing){"Stash", "Loot, and whatever a hero puts down, is kept here.",
                             stacks.count, stacks.finds, stacks.copies});
    if (campaign->stash_count == 0) {
        panel_preview(ui, side, camp_view(camp, camp_hero(camp)));
        return;
    }
    Box rest = panel_open(ui, WIDGET_PANEL, side);
    offer_uses(camp, ui, &rest, stacks.finds[camp->row], is_for_selling);
    appraisal_describe(camp, ui, rest, stacks.finds[camp->row]);
}

bool appraisal_chosen_in_stash(const Camp *camp, Find *find)
{
    *find = camp_campaign(camp)->stash[camp_chosen_in_stash(camp)];
    return camp_campaign(camp)->stash_count > 0;
}

int appraisal_stack_count(const Camp *camp)
{
    Stacks stacks;
    stacks_of(camp_campaign(camp), &stacks);
    return stacks.count;
}
