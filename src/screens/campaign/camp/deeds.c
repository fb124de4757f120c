#include "screens/campaign/camp/camp.h"

#include "campaign/armoury.h"
#include "campaign/company.h"
#include "campaign/steward.h"
#include "campaign/study.h"
#include "campaign/vigour.h"

static bool report(Error *outcome, const char *format, ...) PRINTF_LIKE(2, 3);

static bool report(Error *outcome, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(outcome->message, sizeof outcome->message, format, arguments);
    va_end(arguments);
    return true;
}

static bool restore_all(Campaign *campaign, Error *outcome)
{
    const int gold = campaign->gold;
    Ledger ledger = {0};
    if (!campaign_is_in_camp(campaign, outcome)) {
        return false;
    }
    steward_restore(campaign, &ledger);
    return ledger.text[0] == '\0' ? error_set(outcome, "everyone is rested and fed")
                                  : report(outcome, "The party is restored, for %s",
                                           gold_text(gold - campaign->gold).text);
}

static bool share_out(Campaign *campaign, Error *outcome)
{
    Ledger ledger = {0};
    armoury_share_out(campaign, &ledger);
    return ledger.text[0] == '\0'
               ? error_set(outcome, "nothing in the stash is better than what the heroes have")
               : report(outcome, "The stash is shared out");
}

static bool do_fireside_deed(Campaign *campaign, int deed, int argument, Error *outcome)
{
    switch (deed) {
    case DEED_RESTORE_ALL:
        return restore_all(campaign, outcome);
    case DEED_REST:
        return vigour_rest(campaign, outcome) && report(outcome, "The party has rested");
    case DEED_TEMPLE:
        return vigour_restore(campaign, argument, outcome) &&
               report(outcome, "%s is restored", campaign->party.heroes[argument].name);
    default:
        return shop_buy_rations(campaign, argument, outcome) && report(outcome, "Bought rations");
    }
}

static bool do_stash_deed(const Camp *camp, Campaign *campaign, int deed, Niche niche,
                          Error *outcome)
{
    const int place = camp_chosen_in_stash(camp);
    const Find find = campaign->stash[place];
    const FindName name = find_name(campaign, find);
    switch (deed) {
    case DEED_GIVE:
        return stash_give(campaign, place, camp->hero, niche, outcome) &&
               report(outcome, "%s takes %s", camp_hero(camp)->name, name.text);
    case DEED_IDENTIFY:
        return stash_identify(campaign, place, outcome) &&
               report(outcome, "It is %s", find_name(campaign, campaign->stash[place]).text);
    default:
        return shop_sell(campaign, place, outcome) &&
               report(outcome, "Sold %s for %s", name.text,
                      gold_text(shop_offer(campaign, find)).text);
    }
}

static bool buy(const Camp *camp, Campaign *campaign, Niche niche, Error *outcome)
{
    Find ware;
    if (!camp_chosen_ware(camp, &ware)) {
        return error_set(outcome, "the shelf is bare");
    }
    const bool is_bought = niche == NONE ? shop_buy(campaign, ware, outcome)
                                         : shop_buy_for(campaign, ware, camp->hero, niche, outcome);
    return is_bought && report(outcome, "Bought %s for %s", find_name(campaign, ware).text,
                               niche == NONE ? "the stash" : camp_hero(camp)->name);
}

static bool do_spell_deed(const Camp *camp, Campaign *campaign, int deed, int argument,
                          Error *outcome)
{
    const bool is_chosen = deed == DEED_CHOOSE;
    const Spell *spell =
        is_chosen ? &campaign->catalogue->book.spells[argument] : campaign->stash[argument].book;
    bool is_learnt = true;
    const bool is_done = is_chosen
                             ? study_choose(campaign, camp->hero, spell, outcome)
                             : study_read(campaign, argument, camp->hero, &is_learnt, outcome);
    return is_done &&
           report(outcome,
                  is_learnt ? "%s learns %s" : "%s fails to learn %s, and the book is spent",
                  camp_hero(camp)->name, spell->name);
}

static bool do_company_deed(const Camp *camp, Campaign *campaign, int deed, int argument,
                            Error *outcome)
{
    const Party *party = &campaign->party;
    const Hero hero = *camp_hero(camp);
    switch (deed) {
    case DEED_RECRUIT:
        return company_recruit(campaign, &campaign->catalogue->heroes.classes[camp->row],
                               outcome) &&
               report(outcome, "%s joins the party", party->heroes[party->count - 1].name);
    case DEED_DISMISS:
        return company_dismiss(campaign, camp->hero, outcome) &&
               report(outcome, "%s has left", hero.name);
    default:
        return company_swap(campaign, camp->hero, camp->hero + argument, outcome) &&
               report(outcome, "%s moves %s", hero.name, argument < 0 ? "forward" : "back");
    }
}

bool camp_do(const Camp *camp, Campaign *campaign, int deed, int argument, Error *outcome)
{
    switch (deed) {
    case DEED_TAKE:
        return stash_take(campaign, camp->hero, argument, outcome) &&
               report(outcome, "%s is in the stash",
                      find_name(campaign, campaign->stash[campaign->stash_count - 1]).text);
    case DEED_SHARE_OUT:
        return share_out(campaign, outcome);
    case DEED_GIVE:
    case DEED_IDENTIFY:
    case DEED_SELL:
        return do_stash_deed(camp, campaign, deed, argument, outcome);
    case DEED_BUY:
        return buy(camp, campaign, argument, outcome);
    case DEED_BUY_AND_STUDY:
        return buy(camp, campaign, NONE, outcome) &&
               do_spell_deed(camp, campaign, DEED_STUDY, campaign->stash_count - 1, outcome);
    case DEED_STUDY:
    case DEED_CHOOSE:
        return do_spell_deed(camp, campaign, deed, argument, outcome);
    case DEED_PERKS:
        return perk_order_do_in(camp->perk_order, campaign, camp->hero, outcome);
    case DEED_RECRUIT:
    case DEED_DISMISS:
    case DEED_MOVE:
        return do_company_deed(camp, campaign, deed, argument, outcome);
    default:
        return do_fireside_deed(campaign, deed, argument, outcome);
    }
}

Widget *camp_offer(const Camp *camp, Ui *ui, Widget *widget, int deed, int argument)
{
    Campaign trial = *camp_campaign(camp);
    Error outcome;
    widget->action = deed;
    widget->argument = argument;
    if (!camp_do(camp, &trial, deed, argument, &outcome)) {
        widget->disabled = words_capitalised(ui, outcome.message);
    }
    return widget;
}

Widget *camp_button(const Camp *camp, Ui *ui, Box *rest, const char *label, Key key, int deed,
                    int argument)
{
    static const char *const MEANINGS[DEED_MOVE + 1] = {
        [DEED_TAKE] = "Take it from the hero, and put it in the stash.",
        [DEED_GIVE] = "Whatever it replaces goes to the stash.",
        [DEED_IDENTIFY] = "Find out what it is.",
        [DEED_SELL] = "Trade it for gold.",
        [DEED_BUY] = "It is paid for from the party’s gold.",
        [DEED_BUY_AND_STUDY] = "Buy the book, and have this hero study it at once.",
        [DEED_STUDY] = "Have this hero study the book’s spell.",
        [DEED_CHOOSE] = "Make this the hero’s new spell.",
        [DEED_RECRUIT] = "Add this hero to the party.",
        [DEED_DISMISS] = "Send this hero away, after asking.",
        [DEED_MOVE] = "Unless you place them, the sturdy stand in front; this settles ties.",
    };
    const Box box = box_cut_bottom(rest, CAMP_BUTTON_HEIGHT, PANEL_SPACING);
    Widget *button = key == KEY_ENTER ? ui_gold_button(ui, box, label, key, deed)
                                      : ui_button(ui, box, label, key, deed);
    button->may_cut = true;
    button->tooltip = MEANINGS[deed];
    return camp_offer(camp, ui, button, deed, argument);
}
