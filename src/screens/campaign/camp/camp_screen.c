#include "screens/campaign/camp/camp_screen.h"

#include "campaign/stacks.h"
#include "campaign/steward.h"
#include "campaign/study.h"
#include "campaign/vigour.h"
#include "game/dialog.h"
#include "game/sound.h"
#include "screens/campaign/camp/camp.h"
#include "screens/codex/codex.h"
#include "screens/parties/sheet_screen.h"

#include <string.h>

enum {
    TAB_PADDING = 50,
    UNDO_WIDTH = 100,
    STRIP_HEIGHT = 100,
};

static const CampPage *const PAGES[] = {&fireside_page, &gear_page,    &shop_page,
                                        &spell_page,    &company_page, &perk_page};

static int page_number(const CampPage *page)
{
    int number = 0;
    while (PAGES[number] != page) {
        number++;
    }
    return number;
}

static void describe_tabs(const Camp *camp, Ui *ui, Box strip)
{
    Error error;
    const bool is_in_camp = campaign_is_in_camp(camp_campaign(camp), &error);
    for (int page = 0; page < COUNT_OF(PAGES); page++) {
        const int width = ui_text_width(ui, TYPE_BOLD_16, PAGES[page]->name) + TAB_PADDING;
        Widget *tab = ui_choice(ui, WIDGET_BUTTON, box_cut_left(&strip, width, 4), CAMP_PAGE, page,
                                page == camp->page);
        tab->tooltip = PAGES[page]->purpose;
        tab->label = PAGES[page]->name;
        tab->key = '1' + page;
        tab->disabled =
            is_in_camp || !PAGES[page]->needs_camp ? NULL : words_capitalised(ui, error.message);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Camp *camp = state;
    const Campaign *campaign = camp_campaign(camp);
    Box corner;
    Box page = ui_page(ui, campaign->road == NULL ? "Camp" : "Halt", &corner);
    const Box strip = box_cut_bottom(&page, STRIP_HEIGHT, PANEL_GAP - 2);
    const Box leave = box_cut_right(&corner, BACK_BUTTON_WIDTH, PANEL_SPACING);
    const Box undo = box_cut_right(&corner, UNDO_WIDTH, PANEL_GAP);
    panel_purse(ui, &corner, campaign);
    describe_tabs(camp, ui, corner);
    const CampPage *shown = PAGES[camp->page];
    shown->describe(camp, ui, page);
    Find offered;
    const bool is_offered = shown->chosen_find != NULL && shown->chosen_find(camp, &offered);
    camp_describe_strip(camp, ui, strip, is_offered ? &offered : NULL);

    Widget *button = ui_button(ui, undo, "Undo", 'z', CAMP_UNDO);
    button->tooltip = "Takes back the last thing done here, with its gold.";
    button->disabled = camp->past_count > 0
                           ? NULL
                           : "There is nothing to undo. Studying and identifying are final.";
    ui_button(ui, leave, "Done", KEY_ESCAPE, CAMP_CLOSE);
}

/* After a change the chosen hero or row may be gone. */
static void keep_choices_valid(Camp *camp)
{
    const CampPage *page = PAGES[camp->page];
    camp->hero = int_clamp(camp->hero, 0, camp_campaign(camp)->party.count - 1);
    camp->row =
        page->row_count == NULL ? 0 : int_max(0, int_min(camp->row, page->row_count(camp) - 1));
}

static void remember(Camp *camp, const Campaign *before)
{
    if (camp->past_count == CAMP_UNDO_MAX) {
        camp->past_count--;
        memmove(camp->past, camp->past + 1, (size_t)camp->past_count * sizeof *camp->past);
    }
    camp->past[camp->past_count++] = *before;
}

static void undo(Camp *camp, Game *game)
{
    camp->journey->file.campaign = camp->past[--camp->past_count];
    screen_notice(game, "Undone");
    journey_save(camp->journey, game);
}

/* Nothing before a deed that told the player a secret can be undone. */
static void do_deed(Camp *camp, Game *game, int deed, int argument)
{
    Campaign after = *camp_campaign(camp);
    Error outcome;
    const bool is_done = camp_do(camp, &after, deed, argument, &outcome);
    screen_notice(game, "%s", outcome.message);
    if (!is_done) {
        return;
    }
    sound_play(game, after.gold != camp_campaign(camp)->gold ? SOUND_COINS : SOUND_NONE);
    if (deed == DEED_STUDY || deed == DEED_BUY_AND_STUDY || deed == DEED_IDENTIFY) {
        camp->past_count = 0;
    } else {
        remember(camp, camp_campaign(camp));
    }
    if (deed == DEED_TAKE || deed == DEED_IDENTIFY) {
        camp->row = stack_holding(&after, deed == DEED_TAKE ? after.stash_count - 1
                                                            : camp_chosen_in_stash(camp));
    }
    camp->journey->file.campaign = after;
    camp->hero += deed == DEED_MOVE ? argument : 0;
    journey_save(camp->journey, game);
}

static void call_steward(Camp *camp, Game *game)
{
    Campaign *campaign = &camp->journey->file.campaign;
    Ledger ledger = {0};
    steward_tend(campaign, &ledger);
    const Campaign tended = *campaign;
    const size_t tended_length = strlen(ledger.text);
    camp->past_count = tended_length > 0 ? 0 : camp->past_count;
    steward_equip(campaign, &ledger);
    if (strlen(ledger.text) > tended_length) {
        remember(camp, &tended);
        ledger_add(&ledger, SPAN_MUTED "Undo takes back what was done with gear.");
    }
    if (ledger.text[0] == '\0') {
        screen_notice(game, "The steward finds nothing to do");
        return;
    }
    dialog_message(game, "The steward’s ledger", ledger.text);
    journey_save(camp->journey, game);
}

static void open_sheet(const Campaign *campaign, Game *game, int shown)
{
    Remainder remainders[PARTY_MAX];
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const Reserves reserves = vigour_reserves(campaign, hero);
        remainders[hero] = (Remainder){reserves.hp.now, reserves.mana.now, reserves.grace.now,
                                       campaign->vigours[hero].food};
    }
    sheet_screen_open(game, &campaign->party, shown, remainders);
}

static void ask_to_dismiss(const Camp *camp, Game *game)
{
    char text[ERROR_SIZE];
    text_format(text, sizeof text, "%s will leave for good. The gear stays, in the stash.",
                camp_hero(camp)->name);
    dialog_confirm(game, (Question){"Dismiss this hero?", text, "Dismiss", DEED_DISMISS, 0});
}

/* Most if the hero has a spell to choose, and least if it cannot study. */
static int interest_in_spells(const Campaign *campaign, int hero)
{
    return (study_choices(campaign, hero).count > 0) +
           (campaign->party.heroes[hero].spells.count > 0 && campaign_stands(campaign, hero));
}

/* Where only a caster, or a hero with a perk to choose, has anything to do, one is chosen. */
static void turn_to(Camp *camp, int page, Shelf shelf)
{
    const Campaign *campaign = camp_campaign(camp);
    camp->page = page;
    camp->shelf = shelf;
    camp->row = 0;
    const bool is_for_casters =
        PAGES[page] == &spell_page || (PAGES[page] == &shop_page && shelf == SHELF_BOOKS);
    for (int hero = 0; is_for_casters && hero < campaign->party.count; hero++) {
        if (interest_in_spells(campaign, hero) > interest_in_spells(campaign, camp->hero)) {
            camp->hero = hero;
        }
    }
    camp->perks = (PerkChooser){0};
    for (int hero = 0; PAGES[page] == &perk_page && hero < campaign->party.count; hero++) {
        if (trainee_choices(camp_trainee(camp, camp->hero)) == 0 &&
            trainee_choices(camp_trainee(camp, hero)) > 0) {
            camp->hero = hero;
        }
    }
}

/* The chosen ware stays chosen, if it is still shown. */
static void look_through(Camp *camp, int hero, bool shows_all_wares)
{
    Find chosen;
    const bool has_ware = PAGES[camp->page] == &shop_page && camp->shelf != SHELF_COUNT &&
                          camp_chosen_ware(camp, &chosen);
    camp->hero = hero;
    camp->shows_all_wares = shows_all_wares;
    camp->perks = (PerkChooser){0};
    if (has_ware) {
        Wares wares;
        camp_wares(camp, &wares);
        camp->row = 0;
        for (int row = 0; row < wares.count; row++) {
            camp->row = find_equal(wares.list[row], chosen) ? row : camp->row;
        }
        wares_free(&wares);
    }
}

static void focus_on_page(const Camp *camp, Game *game)
{
    const CampPage *page = PAGES[camp->page];
    if (page == &perk_page) {
        perk_chooser_focus(&camp->perks, camp_trainee(camp, camp->hero), game);
    } else if (page->row_count == NULL) {
        screen_focus(game, DEED_RESTORE_ALL, 0);
    } else if (page->row_count(camp) > 0) {
        screen_focus(game, CAMP_ROW, camp->row);
    } else {
        screen_focus(game, CAMP_HERO, camp->hero);
    }
}

/* Unless a row was chosen, the focus goes back to the list, so that Enter is the gold button. */
static void act(void *state, Game *game, const Activation *activation)
{
    Camp *camp = state;
    switch (activation->action) {
    case CAMP_ROW:
        camp->row = activation->argument;
        return;
    case CAMP_CLOSE:
        screen_close(game);
        return;
    case CAMP_SHEET:
        open_sheet(camp_campaign(camp), game, activation->argument);
        return;
    case PERKS_LOOK_UP:
        codex_open_perk(game, activation->argument);
        return;
    case CAMP_ASK_TO_DISMISS:
        ask_to_dismiss(camp, game);
        return;
    case CAMP_STEWARD:
        call_steward(camp, game);
        return;
    case CAMP_UNDO:
        undo(camp, game);
        break;
    case CAMP_PAGE:
        turn_to(camp, activation->argument, camp->shelf);
        break;
    case CAMP_VACANCY:
        turn_to(camp, page_number(&company_page), camp->shelf);
        break;
    case CAMP_HERO:
        look_through(camp, activation->argument, camp->shows_all_wares);
        break;
    case CAMP_FILTER:
        look_through(camp, camp->hero, activation->argument != 0);
        break;
    case CAMP_SHELF:
        turn_to(camp, camp->page, (Shelf)activation->argument);
        break;
    default:
        if (activation->action < PERKS_FIRST_ACTION) {
            do_deed(camp, game, activation->action, activation->argument);
        } else if (perk_chooser_act(&camp->perks, camp_trainee(camp, camp->hero), game, activation,
                                    &camp->perk_order)) {
            do_deed(camp, game, DEED_PERKS, 0);
        } else {
            return;
        }
        break;
    }
    keep_choices_valid(camp);
    focus_on_page(camp, game);
}

static const ScreenType CAMP = {.name = "camp",
                                .music = MUSIC_CAMP,
                                .state_size = sizeof(Camp),
                                .describe = describe,
                                .act = act};

void camp_screen_open(Game *game, Journey *journey)
{
    Camp *camp = screen_push(game, &CAMP);
    if (camp != NULL) {
        camp->journey = journey;
    }
}

void camp_screen_offer_perks(Game *game, Journey *journey)
{
    const Campaign *campaign = &journey->file.campaign;
    Camp *camp = party_perk_choices(campaign->catalogue, &campaign->party) > 0
                     ? screen_push(game, &CAMP)
                     : NULL;
    if (camp == NULL) {
        return;
    }
    camp->journey = journey;
    camp->page = page_number(&perk_page);
    while (camp->hero + 1 < campaign->party.count &&
           trainee_choices(camp_trainee(camp, camp->hero)) == 0) {
        camp->hero++;
    }
}
