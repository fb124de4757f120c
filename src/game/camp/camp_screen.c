#include "game/camp/camp_screen.h"

#include "campaign/steward.h"
#include "campaign/study.h"
#include "game/camp/camp.h"
#include "game/dialog.h"
#include "game/parties/sheet_view.h"
#include "game/sound.h"

enum {
    TAB_WIDTH = 122,
    STRIP_HEIGHT = 100,
    CARD_GAP = 8,
    FIGURE_WIDTH = 68,
    RANK_HEIGHT = 16,
    BADGE_SIZE = 20,
};

static const CampPage *const PAGES[] = {&fireside_page, &gear_page, &shop_page, &spell_page,
                                        &company_page};

ListView camp_list(const Camp *camp, Ui *ui, Box box, int row_count)
{
    return ui_list(ui, box,
                   (ListSpec){.id = camp->page * (SHELF_COUNT + 1) + (int)camp->shelf,
                              .row_count = row_count,
                              .row_height = CAMP_ROW_HEIGHT,
                              .shown_row = camp->row});
}

static void describe_card(const Camp *camp, Ui *ui, Box box, int hero)
{
    const Campaign *campaign = camp_campaign(camp);
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    const bool is_owed = study_choices(campaign, hero).count > 0;
    Widget *card = ui_choice(ui, WIDGET_CARD, box, CAMP_HERO, hero, hero == camp->hero);
    card->name = reckoning.hero->name;
    card->inspect_action = CAMP_SHEET;
    card->tooltip = ui_format(ui, "%s%s\n" SPAN_MUTED "Right-click or I for the hero sheet.",
                              words_vigour(ui, campaign, hero),
                              is_owed ? "\n" SPAN_GOLD "Has a new spell to choose." SPAN_END : "");
    Box rest = box_inset(box, CARD_GAP + 2, CARD_GAP);
    const Box figure = box_inset(box_cut_left(&rest, FIGURE_WIDTH, 2), 0, 4);
    panel_figure(ui, figure, reckoning.hero)->is_dim = !campaign_stands(campaign, hero);
    if (is_owed) {
        ui_icon(ui, (Box){figure.x, figure.y - 2, BADGE_SIZE, BADGE_SIZE}, "star");
    }
    ui_label(ui, box_cut_top(&rest, TEXT_LINE_HEIGHT, 0), STYLE(TITLE_16, PLAIN, LEFT), "%s",
             card->name)
        ->may_cut = true;
    ui_label(ui, box_cut_top(&rest, RANK_HEIGHT, 2), STYLE(TEXT_12, MUTED, LEFT), "%s %d",
             reckoning.hero->hero_class->name, reckoning.level)
        ->may_cut = true;
    trappings_vigour(ui, rest, campaign, hero);
}

static void describe_strip(const Camp *camp, Ui *ui, Box box)
{
    const int count = camp_campaign(camp)->party.count;
    for (int hero = 0; hero < count; hero++) {
        describe_card(camp, ui, box_column(box, hero, PARTY_MAX, CARD_GAP), hero);
    }
    ui_shortcut(ui, '[', "Previous hero", CAMP_HERO, (camp->hero + count - 1) % count);
    ui_shortcut(ui, ']', "Next hero", CAMP_HERO, (camp->hero + 1) % count);
    ui_shortcut(ui, 'h', "Hero sheet", CAMP_SHEET, camp->hero);
}

static void describe_tabs(const Camp *camp, Ui *ui, Box strip)
{
    Error error;
    const bool is_in_camp = campaign_is_in_camp(camp_campaign(camp), &error);
    for (int page = 0; page < COUNT_OF(PAGES); page++) {
        Widget *tab = ui_choice(ui, WIDGET_BUTTON, box_cut_left(&strip, TAB_WIDTH, 4), CAMP_PAGE,
                                page, page == camp->page);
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
    const Box leave = box_cut_right(&corner, BACK_BUTTON_WIDTH, PANEL_GAP);
    trappings_purse(ui, &corner, campaign);
    describe_tabs(camp, ui, corner);
    PAGES[camp->page]->describe(camp, ui, page);
    describe_strip(camp, ui, strip);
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
    camp->journey->file.campaign = after;
    camp->hero += deed == DEED_MOVE ? argument : 0;
    camp->row = deed == DEED_TAKE ? after.stash_count - 1 : camp->row;
    journey_save(camp->journey, game);
}

static void call_steward(Camp *camp, Game *game)
{
    Ledger ledger = {0};
    steward_run(&camp->journey->file.campaign, &ledger);
    if (ledger.text[0] == '\0') {
        screen_notice(game, "The steward finds nothing to do");
        return;
    }
    dialog_message(game, "The steward’s ledger", ledger.text);
    journey_save(camp->journey, game);
}

static void ask_to_dismiss(const Camp *camp, Game *game)
{
    char text[ERROR_SIZE];
    text_format(text, sizeof text, "%s will leave for good. The gear stays, in the stash.",
                camp_hero(camp)->name);
    dialog_confirm(game, (Question){"Dismiss this hero?", text, "Dismiss", DEED_DISMISS, 0});
}

/* For the spell page: most if it has a spell to choose, and least if it casts none. */
static int interest_in_spells(const Campaign *campaign, int hero)
{
    return (study_choices(campaign, hero).count > 0) +
           (campaign->party.heroes[hero].spells.count > 0);
}

static void turn_to_page(Camp *camp, int page)
{
    const Campaign *campaign = camp_campaign(camp);
    camp->page = page;
    camp->row = 0;
    for (int hero = 0; PAGES[page] == &spell_page && hero < campaign->party.count; hero++) {
        if (interest_in_spells(campaign, hero) > interest_in_spells(campaign, camp->hero)) {
            camp->hero = hero;
        }
    }
}

/* Unless a row was chosen, the focus goes back to the list, so that Enter is the gold button. */
static void act(void *state, Game *game, const Trigger *trigger)
{
    Camp *camp = state;
    switch (trigger->action) {
    case CAMP_ROW:
        camp->row = trigger->argument;
        return;
    case CAMP_CLOSE:
        screen_close(game);
        return;
    case CAMP_SHEET:
        sheet_view_open(game, &camp_campaign(camp)->party, trigger->argument);
        return;
    case CAMP_ASK_TO_DISMISS:
        ask_to_dismiss(camp, game);
        return;
    case CAMP_STEWARD:
        call_steward(camp, game);
        return;
    case CAMP_PAGE:
        turn_to_page(camp, trigger->argument);
        break;
    case CAMP_HERO:
        camp->hero = trigger->argument;
        break;
    case CAMP_SHELF:
        camp->shelf = (Shelf)trigger->argument;
        camp->row = 0;
        break;
    default:
        do_deed(camp, game, trigger->action, trigger->argument);
        break;
    }
    keep_choices_valid(camp);
    screen_focus(game, PAGES[camp->page]->row_count != NULL ? CAMP_ROW : DEED_RESTORE_ALL,
                 camp->row);
}

static const ScreenType CAMP = {
    .name = "camp", .state_size = sizeof(Camp), .describe = describe, .act = act};

void camp_screen_open(Game *game, Journey *journey)
{
    Camp *camp = screen_push(game, &CAMP);
    if (camp != NULL) {
        camp->journey = journey;
    }
}
