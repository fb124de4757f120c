/* The widgets of the perk chooser. */
#include "screens/common/perk_chooser.h"

#include "base/hash.h"
#include "campaign/training.h"
#include "content/perk_words.h"
#include "party/perks.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/perk_board.h"
#include "screens/common/perk_figures.h"

enum {
    PAGE_WIDTH = 350,
    GUTTER_WIDTH = 82,
    CARD_WIDTH_MIN = 180,
    ROW_HEIGHT_MIN = 52,
    CARD_GAP = 5,
    CARD_ICON_SIZE = 34,
    LINE_HEIGHT = 18,
    MARK_SIZE = 16,
    EMBLEM_SIZE = 56,
    SEARCH_WIDTH = 170,
    SUGGEST_WIDTH = 122,
    SUGGEST_ALL_WIDTH = 166,
    TEXT_HEIGHT_MIN = 100,
    BOARD_LIST = 90,
    TEXT_LIST,
};

/* All that is worked out once for a description. */
typedef struct {
    const PerkChooser *chooser;
    Trainee trainee;
    Reckoning reckoning;
    Ui *ui;
    const Perk *chosen;
    const Perk *suggested;
    PerkOrder order;
} Showing;

static int perk_row(const Showing *showing, const Perk *perk)
{
    return (int)(perk - showing->trainee.catalogue->heroes.perks);
}

static const char *words_kind(Ui *ui, const Perk *perk)
{
    return perk_is_move(perk)
               ? ui_format(ui, SPAN_FOE "Move" SPAN_END "  %s", words_perk_uses(ui, perk))
               : "Lasting";
}

/* What a card says of it at a glance. */
static const char *words_use(Ui *ui, const Perk *perk)
{
    static const char *const USES[] = {
        [SUITS_ANYONE] = "For anyone",     [SUITS_MELEE] = "Hand to hand",
        [SUITS_SHIELD] = "With a shield",  [SUITS_TWO_HANDS] = "With both hands",
        [SUITS_UNARMOURED] = "Unarmoured", [SUITS_MISSILES] = "For archers",
        [SUITS_SPELLS] = "Spells",         [SUITS_PRAYERS] = "Prayers",
        [SUITS_MAGIC] = "For casters"};
    if (perk_is_move(perk)) {
        return words_kind(ui, perk);
    }
    return perk_is_own(perk) ? SPAN_GOLD "Its class’s own" : USES[perk->suits];
}

/* "Level 10", "After Shove" */
static const char *words_wait(const Showing *showing, const Perk *perk)
{
    Ui *ui = showing->ui;
    const Catalogue *catalogue = showing->trainee.catalogue;
    const Perk *before = perks_before(catalogue, perk);
    const int level = perk_board_level(catalogue, perk);
    const char *move = perk_is_move(perk) ? SPAN_FOE "Move" SPAN_END "  " : "";
    if (before == NULL || perks_has(showing->reckoning.hero, before)) {
        return ui_format(ui, "%sLevel %d", move, level);
    }
    return level > showing->reckoning.level
               ? ui_format(ui, "%sLevel %d, after %s", move, level, before->name)
               : ui_format(ui, "%sAfter %s", move, before->name);
}

static const char *words_under(const Showing *showing, const PerkPlace *place, bool is_leaving)
{
    if (is_leaving) {
        return SPAN_WARNING "Would be given up";
    }
    if (place->group == GROUP_BARRED) {
        return "For other heroes";
    }
    return place->group == GROUP_TO_COME ? words_wait(showing, place->perk)
                                         : words_use(showing->ui, place->perk);
}

static void describe_card(const Showing *showing, Box box, const PerkPlace *place)
{
    static const Tone TONES[GROUP_COUNT] = {TONE_PARTY, TONE_PLAIN, TONE_PLAIN, TONE_MUTED,
                                            TONE_FAINT};
    Ui *ui = showing->ui;
    const Perk *perk = place->perk;
    const bool is_leaving = showing->order.kind == ORDER_CHANGE && showing->order.leaving == perk;
    Widget *card = ui_choice(ui, WIDGET_SLOT, box, PERKS_PRESS, perk_row(showing, perk),
                             perk == showing->chosen);
    card->name = perk->name;
    card->focus_action = PERKS_LOOK;
    card->inspect_action = PERKS_LOOK_UP;
    card->is_marked = is_leaving;

    Box rest = box_inset(box, PANEL_SPACING, 0);
    const Box icon = box_centred(box_cut_left(&rest, CARD_ICON_SIZE, PANEL_SPACING), CARD_ICON_SIZE,
                                 CARD_ICON_SIZE);
    ui_icon(ui, icon, perk->icon)->is_dim = place->group >= GROUP_TO_COME;
    rest = box_centred(rest, rest.w, 2 * LINE_HEIGHT);
    Box under = box_row(rest, 1, 2, 0);
    if (place->group == GROUP_TAKEN || perk == showing->suggested) {
        const Box mark = box_centred(box_cut_right(&under, MARK_SIZE, 0), MARK_SIZE, MARK_SIZE);
        if (place->group == GROUP_TAKEN) {
            ui_badge(ui, mark, TONE_PARTY, "")->is_marked = true;
        } else {
            ui_icon(ui, mark, "star");
        }
    }
    ui_label(ui, box_row(rest, 0, 2, 0), (TextStyle){TYPE_BOLD_14, TONES[place->group], ALIGN_LEFT},
             "%s", perk->name)
        ->may_cut = true;
    ui_label(ui, under, STYLE(TEXT_12, MUTED, LEFT), "%s", words_under(showing, place, is_leaving))
        ->may_cut = true;
}

/* The last of them stands for all that are left. */
static void describe_waiting(const Showing *showing, Box box, const PerkPlace *place, bool is_last)
{
    Ui *ui = showing->ui;
    const int left = perks_waiting(showing->reckoning) - (place->rank - PERKS_MAX);
    ui_choice(ui, WIDGET_CARD, box, ACTION_NONE, place->rank, false)->is_marked = true;
    ui_label(ui, box, STYLE(BOLD_14, GOLD, CENTRE), "%s",
             is_last && left > 1 ? ui_format(ui, "%d to choose", left) : "To choose");
}

static void describe_gutter(Ui *ui, Box box, PerkGroup group)
{
    static const struct {
        const char *name;
        const char *kind;
        Tone tone;
    } GROUPS[GROUP_COUNT] = {
        [GROUP_TAKEN] = {"Taken", "", TONE_PARTY},
        [GROUP_OPEN_MOVES] = {"Open now", SPAN_FOE "Moves", TONE_GOLD},
        [GROUP_OPEN_LASTING] = {"Open now", "Lasting", TONE_GOLD},
        [GROUP_TO_COME] = {"To come", "", TONE_MUTED},
        [GROUP_BARRED] = {"Not open", "", TONE_MUTED},
    };
    box = box_centred(box, box.w, 2 * LINE_HEIGHT);
    ui_label(ui, box_row(box, 0, 2, 0),
             (TextStyle){TYPE_CAPITALS_12, GROUPS[group].tone, ALIGN_LEFT}, "%s",
             GROUPS[group].name);
    ui_label(ui, box_row(box, 1, 2, 0), STYLE(TEXT_12, MUTED, LEFT), "%s", GROUPS[group].kind);
}

static void describe_places(const Showing *showing, Box box, const PerkBoard *board, int columns)
{
    Ui *ui = showing->ui;
    const PerkPlace *chosen = perk_board_find(board, showing->chosen);
    const uint64_t edition = hash_text((uint64_t)showing->trainee.hero, showing->chooser->search);
    const ListView list = ui_list(ui, box,
                                  (ListSpec){.id = BOARD_LIST,
                                             .row_count = board->row_count,
                                             .row_height = box.h / (box.h / ROW_HEIGHT_MIN),
                                             .shown_row = chosen != NULL ? chosen->row : 0,
                                             .edition = (int)(edition % INT32_MAX)});
    for (int i = 0; i < board->count; i++) {
        const PerkPlace *place = &board->places[i];
        if (place->row < list.first || place->row >= list.end) {
            continue;
        }
        Box row = list_row_box(&list, place->row);
        const Box rule = box_cut_top(&row, 1, CARD_GAP / 2 + 1);
        row.h -= CARD_GAP / 2 + 1;
        const Box gutter = box_cut_left(&row, GUTTER_WIDTH, 0);
        const bool starts_group = i == 0 || place[-1].group != place->group;
        if (starts_group) {
            ui_add(ui, WIDGET_RULE, rule)->style.tone = TONE_FAINT;
        }
        if (starts_group || (place->row == list.first && place->column == 0)) {
            describe_gutter(ui, gutter, place->group);
        }
        const Box card = box_column(row, place->column, columns, CARD_GAP);
        if (place->perk != NULL) {
            describe_card(showing, card, place);
        } else {
            describe_waiting(showing, card, place, i + 1 == board->count || place[1].perk != NULL);
        }
    }
}

static const char *words_status(const Showing *showing)
{
    const int waiting = perks_waiting(showing->reckoning);
    const int next = perks_next_level(showing->reckoning);
    if (waiting > 0) {
        return ui_format(showing->ui, SPAN_GOLD "%d to choose", waiting);
    }
    return next > 0 ? ui_format(showing->ui, "The next comes at level %d", next) : "All are chosen";
}

static Widget *offer(const Showing *showing, Widget *button, PerkOrder order, const char *tooltip)
{
    Error outcome;
    button->tooltip = tooltip;
    if (!perk_chooser_allows(order, showing->trainee, &outcome)) {
        button->disabled = words_capitalised(showing->ui, outcome.message);
    }
    return button;
}

static void describe_heading(const Showing *showing, Box strip)
{
    Ui *ui = showing->ui;
    const Box all = box_cut_right(&strip, SUGGEST_ALL_WIDTH, PANEL_SPACING);
    const Box one = box_cut_right(&strip, SUGGEST_WIDTH, PANEL_SPACING);
    Widget *search = ui_text_box(ui, box_cut_right(&strip, SEARCH_WIDTH, PANEL_GAP),
                                 showing->chooser->search, NAME_CHARACTERS_MAX, PERKS_SEARCH);
    search->name = "Find a perk";
    search->hint = "Find a perk (F)";
    search->key = 'f';
    search->tooltip = "By its name or by what it does, among those of every class.";
    offer(showing, ui_button(ui, one, "Suggest", 's', PERKS_SUGGEST),
          (PerkOrder){.kind = ORDER_SUGGEST},
          perks_waiting(showing->reckoning) > 0
              ? "Make this hero’s waiting choices, by its class, stats and gear."
              : "Put the suggested perks in place of those that this hero has.");
    offer(showing, ui_button(ui, all, "Suggest for all", 'a', PERKS_SUGGEST_FOR_ALL),
          (PerkOrder){.kind = ORDER_SUGGEST_FOR_ALL},
          "Make every waiting choice in the party. Perks already taken stay.");
    const int width = ui_text_width(ui, TYPE_TITLE_24, "Perks");
    ui_label(ui, box_cut_left(&strip, width, PANEL_GAP), STYLE(TITLE_24, GOLD, LEFT), "Perks");
    ui_label(ui, strip, STYLE(TEXT_14, MUTED, LEFT), "%s", words_status(showing));
}

static void describe_board(const Showing *showing, Box box)
{
    Ui *ui = showing->ui;
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    describe_heading(showing, box_cut_top(&rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING + 2));
    const char *search = showing->chooser->search;
    const int columns = (rest.w - GUTTER_WIDTH - PANEL_GAP) / CARD_WIDTH_MIN;
    PerkBoard board = perk_board_make(showing->reckoning, search, columns);
    if (showing->chosen != NULL) {
        describe_places(showing, rest, &board, columns);
    } else {
        panel_blank(ui, rest, "star", "No perks",
                    search[0] != '\0' ? "None has those words in its name or its text."
                                      : "None is open to this hero.");
    }
    perk_board_free(&board);
}

static const char *main_label(const Showing *showing)
{
    const Trainee trainee = showing->trainee;
    if (showing->order.kind == ORDER_TAKE) {
        return "Take it";
    }
    if (trainee.campaign == NULL) {
        return showing->order.kind == ORDER_CHANGE ? "Take it instead" : "Give it up";
    }
    return ui_format(showing->ui, "%s: %s",
                     showing->order.kind == ORDER_CHANGE ? "Take it instead" : "Change it",
                     gold_text(training_fee(trainee.campaign, trainee.hero)).text);
}

/* Returns why the main button is refused, or NULL. */
static const char *describe_buttons(const Showing *showing, Box *rest)
{
    static const char *const MEANINGS[] = {
        [ORDER_TAKE] = "Spend a waiting choice on this perk.",
        [ORDER_GIVE_UP] = "Make room for another perk.",
        [ORDER_CHANGE] = "Take this perk, and give up the one that is marked."};
    Ui *ui = showing->ui;
    const PerkOrder order = showing->order;
    const Box box = box_cut_bottom(rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING);
    Widget *button = showing->trainee.campaign != NULL
                         ? ui_gold_button(ui, box, main_label(showing), KEY_ENTER, PERKS_DO)
                         : ui_button(ui, box, main_label(showing), 't', PERKS_DO);
    const char *refusal = offer(showing, button, order, MEANINGS[order.kind])->disabled;
    if (button->key != 't') {
        ui_shortcut(ui, 't', NULL, PERKS_DO, 0);
    }
    if (order.kind == ORDER_CHANGE) {
        Widget *other = ui_button(ui, box_cut_bottom(rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING),
                                  ui_format(ui, "In place of %s", order.leaving->name), 'x',
                                  PERKS_NEXT_LEAVING);
        other->name = "In place of";
        other->icon = "switch";
        other->may_cut = true;
        other->tooltip = "Changes which perk would be given up.";
    }
    return refusal;
}

static void describe_page(const Showing *showing, Box rest)
{
    Ui *ui = showing->ui;
    const Perk *perk = showing->chosen;
    const Catalogue *catalogue = showing->trainee.catalogue;
    Box head = box_cut_top(&rest, EMBLEM_SIZE, PANEL_SPACING);
    ui_icon(ui, box_cut_left(&head, EMBLEM_SIZE, PANEL_GAP), perk->icon);
    head = box_inset(head, 0, PANEL_SPACING / 2);
    ui_label(ui, box_cut_bottom(&head, LINE_HEIGHT + 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s%s",
             words_kind(ui, perk), perk == showing->suggested ? "  ·  Suggested" : "")
        ->may_cut = true;
    ui_label(ui, head, STYLE(TITLE_20, PLAIN, LEFT), "%s", perk->name)->may_cut = true;
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, PANEL_SPACING));

    const char *refusal = describe_buttons(showing, &rest);
    if (perks_open_to(catalogue, showing->reckoning.hero, perk)) {
        perk_figures_describe(ui, &rest, rest.h - TEXT_HEIGHT_MIN, showing->reckoning, perk,
                              showing->order.kind == ORDER_CHANGE ? showing->order.leaving : NULL);
    }
    const int level = int_max(showing->reckoning.level, perk_board_level(catalogue, perk));
    ui_scrolling_text(
        ui, rest, TEXT_LIST, STYLE(TEXT_14, PLAIN, LEFT),
        ui_format(ui, "%s%s\n" SPAN_MUTED "%s",
                  refusal != NULL ? ui_format(ui, SPAN_BAD "%s." SPAN_END "\n", refusal) : "",
                  explain_perk(catalogue, perk, level).text,
                  explain_perk_needs(catalogue, perk).text));
}

void perk_chooser_describe(const PerkChooser *chooser, Trainee trainee, Ui *ui, Box box)
{
    Showing showing = {.chooser = chooser,
                       .trainee = trainee,
                       .reckoning = trainee_reckoning(trainee),
                       .ui = ui,
                       .chosen = perk_chooser_chosen(chooser, trainee)};
    showing.suggested = perks_suggestion(showing.reckoning);
    if (showing.chosen != NULL) {
        showing.order = perk_chooser_order(chooser, trainee, showing.chosen);
    }
    const int spare = int_max(0, ui_bounds(ui).w - LAYOUT_WIDTH);
    const Box page = box_cut_right(&box, PAGE_WIDTH + spare / 4, PANEL_GAP);
    describe_board(&showing, box);
    const Box inside = panel_open(ui, WIDGET_PARCHMENT, page);
    if (showing.chosen != NULL) {
        describe_page(&showing, inside);
    }
    ui_key_help(ui, "I, right-click", "Look a perk up in the Codex");
}
