/* Weapons and armour, each shown with the figures that it would give this hero, and its price. */
#include "screens/parties/steps.h"

#include "party/gear.h"
#include "party/purse.h"
#include "party/recruit.h"
#include "view/icons.h"

enum {
    SLOTS_WIDTH = 290,
    PREVIEW_WIDTH = 320,
    FIGURES_WIDTH = 336,
    PRICE_WIDTH = 48,
    HEADING_HEIGHT = 28,
    ROW_HEIGHT = 26,
    FOOTER_HEIGHT = 40,
    GAUGE_HEIGHT = 38,
    BAR_HEIGHT = 10,
    ICON_SIZE = 34,
    ROW_ICON_SIZE = 22,
    LOCK_SIZE = 16,
    SLOT_LINES = 3,
    FIRST_LIST_ID = 10,
};

enum {
    CHOOSE_SLOT = FIRST_STEP_ACTION,
    CHOOSE_ITEM, /* with the row of the list */
    SUGGEST,
};

static Reckoning reckoning_for(const Draft *draft, const Hero *hero)
{
    return reckoning_of(draft->catalogue, hero, hero_level(draft->party.rules.levels, hero));
}

static bool is_offered(const Draft *draft, Slot slot, const Item *item)
{
    return gear_fits(slot, item) && gear_is_starting(draft->catalogue, item);
}

/* The common items come first, and then the rest. `*cursor` starts at 0. NULL past the end. */
static const Item *next_item(const Draft *draft, Slot slot, int *cursor)
{
    const int count = draft->catalogue->item_count;
    while (*cursor < 2 * count) {
        const int i = (*cursor)++;
        const Item *item = &draft->catalogue->items[i % count];
        if (item->is_common == (i < count) && is_offered(draft, slot, item)) {
            return item;
        }
    }
    return NULL;
}

/* Row 0 is nothing. */
static const Item *item_in_row(const Draft *draft, Slot slot, int row)
{
    const Item *item = NULL;
    for (int cursor = 0; row > 0; row--) {
        item = next_item(draft, slot, &cursor);
    }
    return item;
}

/* Why nothing at all can go in the slot; NULL if something can. */
static const char *slot_refusal(const Draft *draft, Ui *ui, Slot slot)
{
    Error error = {"nothing is on offer"};
    const Item *item = NULL;
    for (int cursor = 0; (item = next_item(draft, slot, &cursor)) != NULL;) {
        if (gear_allows(draft_hero(draft), item, &error)) {
            return NULL;
        }
    }
    return words_capitalised(ui, error.message);
}

static const char *slot_summary(const Draft *draft, Ui *ui, Slot slot)
{
    const Hero *hero = draft_hero(draft);
    const Gear gear = hero->gear[slot];
    if (gear.item == NULL) {
        return slot_refusal(draft, ui, slot) != NULL ? "Barred to this class" : "";
    }
    if (slot == SLOT_ARMOUR) {
        return ui_format(ui, "AC %d, Arm %d", gear.item->ac - gear_item(gear).plus, gear.item->arm);
    }
    if (slot == SLOT_SHIELD) {
        return "With one-handed weapons";
    }
    const WeaponSet set = reckon_armament(reckoning_for(draft, hero), gear).set;
    return ui_format(ui, "%s small, %s large", dice_text(set.small_dice).text,
                     dice_text(set.large_dice).text);
}

static void describe_slot(const Draft *draft, Ui *ui, Box box, Slot slot)
{
    static const char *const icons[SLOT_COUNT] = {"attack", "switch", "shoot", "armour", "shield"};
    const Gear gear = draft_hero(draft)->gear[slot];
    Widget *widget = ui_choice(ui, WIDGET_SLOT, box, CHOOSE_SLOT, (int)slot, slot == draft->slot);
    widget->name = ui_format(ui, "Choose %s", slot_words.words[slot]);
    Box rest = box_inset(box, PANEL_GAP, 0);
    const Box icon = box_centred(box_cut_left(&rest, ICON_SIZE, PANEL_GAP), ICON_SIZE, ICON_SIZE);
    const bool is_barred = slot_refusal(draft, ui, slot) != NULL;
    const char *emblem = gear.item != NULL ? icon_of_item(gear.item) : icons[slot];
    ui_icon(ui, icon, is_barred ? "lock" : emblem)->is_dim = gear.item == NULL;

    rest = box_centred(rest, rest.w, SLOT_LINES * (PANEL_CAPTION_HEIGHT - 3));
    ui_label(ui, box_row(rest, 0, SLOT_LINES, 0), STYLE(CAPITALS_12, MUTED, LEFT), "%s",
             slot_words.words[slot]);
    ui_label(ui, box_row(rest, 1, SLOT_LINES, 0),
             (TextStyle){TYPE_BOLD_16, gear.item != NULL ? TONE_PLAIN : TONE_FAINT, ALIGN_LEFT},
             "%s", gear.item != NULL ? gear_item(gear).name : "Nothing")
        ->may_cut = true;
    ui_label(ui, box_row(rest, 2, SLOT_LINES, 0), STYLE(TEXT_12, MUTED, LEFT), "%s",
             slot_summary(draft, ui, slot));
}

static void describe_gauge(Ui *ui, Box box, const char *caption, const char *text, Tone tone,
                           int value, int limit)
{
    box = box_inset(box, 2, 0);
    const Box line = box_cut_top(&box, PANEL_CAPTION_HEIGHT, 0);
    ui_label(ui, line, STYLE(CAPITALS_12, MUTED, LEFT), "%s", caption);
    ui_label(ui, line, (TextStyle){TYPE_BOLD_12, tone, ALIGN_RIGHT}, "%s", text);
    ui_bar(ui, box_cut_top(&box, BAR_HEIGHT, 0), tone, int_clamp(value, 0, limit), limit);
}

static void describe_purse(const Draft *draft, Ui *ui, Box box)
{
    const int left = purse_left(draft->catalogue, &draft->party);
    const int total = purse_total(draft->catalogue, &draft->party);
    const Haggler haggler = haggler_of(&draft->party, 0);
    Widget *area = ui_add(ui, WIDGET_ROW, box);
    area->name = "Purse";
    area->tooltip = ui_format(
        ui,
        "The party shares one purse, and each hero adds %d gold. What is left goes with it into a "
        "campaign.\n" SPAN_GOLD "%s" SPAN_END " haggles with Cha %d%s, and pays %d for goods "
        "listed at 100.",
        draft->catalogue->heroes.rules.starting_gold_each, draft->party.heroes[haggler.hero].name,
        haggler.charisma, haggler.bargains ? " (with bargaining)" : "",
        haggler_price(draft->catalogue, haggler, 100));
    describe_gauge(ui, box, "Purse",
                   left < 0 ? ui_format(ui, "%d gold in debt", -left)
                            : ui_format(ui, "%d of %d gold left", left, total),
                   left < 0 ? TONE_BAD : TONE_GOLD, left, total);
}

static void describe_load(const Draft *draft, Ui *ui, Box box)
{
    const Hero *hero = draft_hero(draft);
    const int load = gear_load(draft->catalogue, hero);
    const int carry = reckon_bonus(reckoning_for(draft, hero), STAT_STR)->carry;
    describe_gauge(ui, box, "Load",
                   ui_format(ui, "%d of %d kg%s", load, carry, load > carry ? ", and slowed" : ""),
                   load > carry ? TONE_BAD : TONE_PARTY, load, carry);
}

static void describe_slots(const Draft *draft, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, "Gear", NULL);
    const Box button = box_cut_bottom(&rest, PANEL_BUTTON_HEIGHT, 2);
    const Box purse = box_cut_bottom(&rest, GAUGE_HEIGHT, 0);
    describe_load(draft, ui, box_cut_bottom(&rest, GAUGE_HEIGHT, 2));
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        describe_slot(draft, ui, box_row(rest, (int)slot, SLOT_COUNT, PANEL_SPACING), slot);
    }
    describe_purse(draft, ui, purse);
    ui_button(ui, button, "Suggested kit", 's', SUGGEST)->tooltip =
        "Take the gear that suits this class.";
}

static const char *weight_of(const Draft *draft, Ui *ui, const Item *item)
{
    const double coins = item == NULL ? 0 : item->weight;
    return ui_format(ui, "%.3g", coins / draft->catalogue->heroes.rules.coins_per_kilogram);
}

static void describe_weapon(const Draft *draft, Ui *ui, Box box, const Item *item, Tone tone)
{
    const Armament armament =
        reckon_armament(reckoning_for(draft, draft_hero(draft)), (Gear){.item = item});
    const WeaponSet *set = &armament.set;
    const char *rate_span = "";
    if (armament.heft != 0 && tone == TONE_PLAIN) {
        rate_span = armament.heft > 0 ? SPAN_GOOD : SPAN_BAD;
    }
    const int hands = item == NULL ? 1 : item->hands;
    const char *const cells[] = {
        ui_format(ui, "%s", dice_text(set->small_dice).text),
        ui_format(ui, "%s", dice_text(set->large_dice).text),
        ui_format(ui, "%d", set->thac0),
        ui_format(ui, "%s%s", rate_span, sheet_rate(set->rate).text),
        ui_format(ui, "%d", draft->slot == SLOT_MISSILE ? set->range : hands),
        weight_of(draft, ui, item),
    };
    panel_cells(ui, box, tone, cells, COUNT_OF(cells));
}

static void describe_armour(const Draft *draft, Ui *ui, Box box, const Item *item, Tone tone)
{
    Hero hero = *draft_hero(draft);
    hero.gear[draft->slot] = (Gear){.item = item};
    const Reckoning reckoning = reckoning_for(draft, &hero);
    const Wielder wielder = reckon_wielder(reckoning);
    const bool casts = skills_have(hero_skills(&hero), SKILL_SPELLCASTING);
    const char *const cells[] = {
        ui_format(ui, "%d", wielder.shielded_ac),
        ui_format(ui, "%d", wielder.shielded_arm),
        ui_format(ui, "%d", reckon_speed(reckoning).total),
        casts ? ui_format(ui, "%d%%", wielder.shielded_arm) : "·",
        weight_of(draft, ui, item),
    };
    panel_cells(ui, box, tone, cells, COUNT_OF(cells));
}

static void describe_item(const Draft *draft, Ui *ui, Box box, int row)
{
    const Hero *hero = draft_hero(draft);
    const Item *item = item_in_row(draft, draft->slot, row);
    Widget *widget =
        ui_choice(ui, WIDGET_ROW, box, CHOOSE_ITEM, row, item == hero->gear[draft->slot].item);
    widget->name = item == NULL ? "Nothing" : item->name;
    widget->tooltip = item != NULL && item->text[0] != '\0' ? item->text : NULL;
    Error error;
    if ((item != NULL && !gear_allows(hero, item, &error)) ||
        !purse_can_buy(draft->catalogue, &draft->party, draft->hero, draft->slot, item, &error)) {
        widget->disabled = words_capitalised(ui, error.message);
    }
    const Tone tone = widget->disabled != NULL ? TONE_MUTED : TONE_PLAIN;
    const Box price = box_cut_right(&box, PRICE_WIDTH, 0);
    if (item != NULL) {
        ui_label(ui, price, STYLE(BOLD_14, GOLD, CENTRE), "%d",
                 purse_price(draft->catalogue, &draft->party, item));
    }
    const Box figures = box_cut_right(&box, FIGURES_WIDTH, 0);
    if (draft->slot >= SLOT_ARMOUR) {
        describe_armour(draft, ui, figures, item, tone);
    } else if (item != NULL || draft->slot == SLOT_WEAPON) {
        describe_weapon(draft, ui, figures, item, tone);
    }
    box = box_inset(box, PANEL_SPACING + 2, 0);
    if (widget->disabled != NULL) {
        ui_icon(ui, box_centred(box_cut_right(&box, LOCK_SIZE, 0), LOCK_SIZE, LOCK_SIZE), "lock");
    }
    const Box emblem =
        box_centred(box_cut_left(&box, ROW_ICON_SIZE, PANEL_SPACING), ROW_ICON_SIZE, ROW_ICON_SIZE);
    if (item != NULL) {
        ui_icon(ui, emblem, icon_of_item(item))->is_dim = widget->disabled != NULL;
    }
    ui_label(ui, box, (TextStyle){TYPE_BOLD_14, tone, ALIGN_LEFT}, "%s", widget->name)->may_cut =
        true;
}

static void describe_headings(const Draft *draft, Ui *ui, Box box)
{
    static const char *const armour[] = {"AC", "Arm", "Move", "Miscast", "kg"};
    const char *const weapons[] = {
        "Small", "Large", "THAC0", "Attacks", draft->slot == SLOT_MISSILE ? "Range" : "Hands",
        "kg"};
    const bool is_armour = draft->slot >= SLOT_ARMOUR;
    ui_label(ui, box_cut_right(&box, PRICE_WIDTH, 0), STYLE(CAPITALS_12, MUTED, CENTRE), "Gold");
    panel_headings(ui, box_cut_right(&box, FIGURES_WIDTH, 0), is_armour ? armour : weapons,
                   is_armour ? COUNT_OF(armour) : COUNT_OF(weapons));
    box = box_inset(box, PANEL_SPACING, 0);
    panel_title(ui, &box, words_capitalised(ui, slot_words.words[draft->slot]), NULL);
}

static void describe_advice(const Draft *draft, Ui *ui, Box box)
{
    const char *refusal = slot_refusal(draft, ui, draft->slot);
    if (refusal != NULL) {
        panel_note(ui, box, "warning", ui_format(ui, SPAN_BAD "%s.", refusal));
    } else if (draft->slot >= SLOT_ARMOUR) {
        panel_note(ui, box, NULL,
                   "The figures are this hero's, with the rest of its gear. A lower AC is better. "
                   "Arm absorbs physical damage, and makes mage spells fail.");
    } else {
        panel_note(ui, box, NULL,
                   "These figures are this hero's. Changing weapons is free once a turn. A weapon "
                   "that is light for the hero's Str attacks faster, and a heavy one slower.");
    }
}

static void describe_items(const Draft *draft, Ui *ui, Box box)
{
    ListSpec spec = {
        .id = FIRST_LIST_ID + (int)draft->slot, .row_count = 1, .row_height = ROW_HEIGHT};
    int cursor = 0;
    for (const Item *item; (item = next_item(draft, draft->slot, &cursor)) != NULL;) {
        if (item == draft_hero(draft)->gear[draft->slot].item) {
            spec.shown_row = spec.row_count;
        }
        spec.row_count++;
    }
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    Box heading = box_cut_top(&rest, HEADING_HEIGHT, 0);
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, 2));
    describe_advice(draft, ui,
                    box_inset(box_cut_bottom(&rest, FOOTER_HEIGHT, 0), PANEL_SPACING, 0));
    spec.row_height = int_clamp(rest.h / spec.row_count, ROW_HEIGHT, FOOTER_HEIGHT - PANEL_SPACING);
    const ListView list = ui_list(ui, rest, spec);
    heading.w = list.rows.w;
    describe_headings(draft, ui, heading);
    for (int row = list.first; row < list.end; row++) {
        describe_item(draft, ui, list_row_box(&list, row), row);
    }
}

/* The figure holds whichever weapon is being chosen. */
static void describe(const Draft *draft, Ui *ui, Box box)
{
    const int spare = int_max(0, ui_bounds(ui).w - LAYOUT_WIDTH);
    const Box preview = box_cut_right(&box, PREVIEW_WIDTH + spare / 2, PANEL_GAP);
    describe_slots(draft, ui, box_cut_left(&box, SLOTS_WIDTH, PANEL_GAP));
    describe_items(draft, ui, box);
    Hero shown = *draft_hero(draft);
    if (draft->slot < SLOT_ARMOUR && shown.gear[draft->slot].item != NULL) {
        shown.gear[SLOT_WEAPON] = shown.gear[draft->slot];
        shown.gear[draft->slot] = draft_hero(draft)->gear[SLOT_WEAPON];
    }
    panel_preview(ui, preview, draft_view(draft, &shown));
}

static void act(Draft *draft, Game *game, const Activation *activation)
{
    if (activation->action == CHOOSE_SLOT) {
        draft->slot = (Slot)activation->argument;
        return;
    }
    Hero *hero = draft_change_hero(draft);
    if (activation->action == SUGGEST) {
        gear_suggest(draft->catalogue, hero);
        draft_economise(draft, game, draft->hero);
    } else {
        gear_equip(hero, draft->slot, item_in_row(draft, draft->slot, activation->argument), NULL);
    }
    recruit_repack(draft->catalogue, draft->party.rules, hero);
}

static void randomise(Draft *draft, Game *game)
{
    recruit_random_gear(draft->catalogue, draft->party.rules, draft_change_hero(draft),
                        &draft->random);
    draft_economise(draft, game, draft->hero);
}

const StepType gear_step = {.name = "Gear",
                            .describe = describe,
                            .act = act,
                            .randomise = randomise,
                            .randomise_help = "Any common gear that the hero can use."};
