/* The seven stats with their dice: rerolling, swapping and setting by hand. */
#include "screens/parties/steps.h"

#include "party/recruit.h"

enum {
    NAME_WIDTH = 44,
    DICE_WIDTH = 112,
    STEPPER_HEIGHT = 30,
    HINT_HEIGHT = 36,
    ROW_GAP = 5,
    COLUMN_COUNT = 3,
    TICKS_PER_FACE = 3,
    SETTLE_TICKS_PER_STAT = 4,
};

static int tumble_left(const Draft *draft, Stat stat)
{
    return draft->tumble_ticks - (STAT_COUNT - 1 - (int)stat) * SETTLE_TICKS_PER_STAT;
}

/* The dice come to rest a row at a time. Until then their faces are only for show. */
static void describe_dice(const Draft *draft, Ui *ui, Box box, Stat stat)
{
    const StatRoll *roll = &draft_hero(draft)->roll.stats[stat];
    if (roll->dice[0] == 0) {
        ui_label(ui, box, STYLE(TEXT_12, MUTED, CENTRE), "set by hand");
        return;
    }
    const int ticks_left = tumble_left(draft, stat);
    const bool tumbles = ticks_left > 0;
    Random faces =
        random_stream((uint64_t)(draft->tumble_ticks / TICKS_PER_FACE), PURPOSE_COSMETIC, stat);
    for (int i = 0; i < ROLL_DICE; i++) {
        const int face = tumbles ? random_die(&faces, ROLL_DIE_SIDES) : roll->dice[i];
        Widget *die = ui_die(ui, box_column(box, i, ROLL_DICE, 0), face);
        die->is_dim = !tumbles && i == ROLL_DICE - 1;
        die->limit = int_max(0, ticks_left);
    }
}

static void describe_stepper(const Draft *draft, Ui *ui, Box box, Stat stat, int change)
{
    const bool raises = change > 0;
    Widget *button =
        ui_button(ui, box, raises ? "+" : "−", KEY_NONE, raises ? ROLL_RAISE : ROLL_LOWER);
    button->name = ui_format(ui, "%s %s", raises ? "Raise" : "Lower", stat_name(stat));
    button->argument = (int)stat;
    button->style.type = TYPE_BOLD_16;
    Hero hero = *draft_hero(draft);
    Error error;
    const Roll changed = roll_with(hero.roll, stat, hero.roll.stats[stat].value + change);
    if (!recruit_set_roll(&hero, changed, &error)) {
        button->disabled = ui_format(ui, "Not allowed: %s", error.message);
    }
}

static void describe_stat(const Draft *draft, Ui *ui, Box box, const HeroClass *studied, Stat stat)
{
    const int value = draft_hero(draft)->roll.stats[stat].value;
    const int modifier = studied->modifiers[stat];
    Widget *slot = ui_choice(ui, WIDGET_SLOT, box, draft->sets_by_hand ? ACTION_NONE : ROLL_PICK,
                             (int)stat, draft->picked_stat == (int)stat);
    slot->name = ui_format(ui, "%s roll", stat_name(stat));
    slot->is_marked = value + modifier < STAT_MIN;
    char meaning[DESCRIPTION_SIZE];
    sheet_explain_stat(draft->catalogue, stat, value + modifier, meaning, sizeof meaning);
    slot->tooltip =
        draft->sets_by_hand || draft->picked_stat != NONE ? NULL : ui_format(ui, "%s", meaning);

    Box rest = box_inset(box, PANEL_SPACING, 0);
    ui_label(ui, box_cut_left(&rest, NAME_WIDTH, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s",
             stat_name(stat));
    const Box dice = box_cut_left(&rest, DICE_WIDTH, 0);
    if (draft->sets_by_hand) {
        const Box steppers = box_centred(dice, DICE_WIDTH - 2 * PANEL_GAP, STEPPER_HEIGHT);
        describe_stepper(draft, ui, box_column(steppers, 0, 2, PANEL_SPACING), stat, -1);
        describe_stepper(draft, ui, box_column(steppers, 1, 2, PANEL_SPACING), stat, 1);
    } else {
        describe_dice(draft, ui, dice, stat);
    }
    if (tumble_left(draft, stat) > 0) {
        return;
    }
    ui_label(ui, box_column(rest, 0, COLUMN_COUNT, 0), STYLE(BOLD_16, PLAIN, CENTRE), "%d", value);
    ui_label(ui, box_column(rest, 1, COLUMN_COUNT, 0),
             (TextStyle){TYPE_BOLD_16, tone_of_sign(modifier), ALIGN_CENTRE}, "%s",
             words_signed(ui, modifier));
    ui_label(ui, box_column(rest, 2, COLUMN_COUNT, 0),
             (TextStyle){TYPE_NUMBER_24, slot->is_marked ? TONE_BAD : TONE_PLAIN, ALIGN_CENTRE},
             "%s", words_number(ui, value + modifier));
}

static const char *hint(const Draft *draft, Ui *ui)
{
    const Roll *roll = &draft_hero(draft)->roll;
    const int custom_total = draft->catalogue->heroes.rules.custom_total;
    if (draft->picked_stat != NONE) {
        return ui_format(ui, "Swap " SPAN_GOLD "%s %d" SPAN_END " with which?",
                         stat_name((Stat)draft->picked_stat),
                         roll->stats[draft->picked_stat].value);
    }
    if (roll_is_by_hand(roll) && roll_total(roll) > custom_total) {
        return ui_format(ui, "Over %d, so the party is " SPAN_WARNING "Custom", custom_total);
    }
    return draft->sets_by_hand ? ui_format(ui, "Past %d the party is marked Custom", custom_total)
                               : "Pick two stats to swap them";
}

void roll_panel_describe(const Draft *draft, Ui *ui, Box box, const HeroClass *studied)
{
    static const char *const headings[] = {"Roll", "Class", "Stat"};
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, "Abilities",
                ui_format(ui, "Rolls total " SPAN_BOLD "%d", roll_total(&draft_hero(draft)->roll)));
    Box heading = box_inset(box_cut_top(&rest, PANEL_CAPTION_HEIGHT, 0), PANEL_SPACING, 0);
    ui_label(ui, box_cut_left(&heading, NAME_WIDTH + DICE_WIDTH, 0),
             STYLE(CAPITALS_12, MUTED, LEFT), "Best 3 dice of 4");
    panel_headings(ui, heading, headings, COLUMN_COUNT);

    const Box buttons = box_cut_bottom(&rest, PANEL_BUTTON_HEIGHT, 0);
    ui_label(ui, box_cut_bottom(&rest, HINT_HEIGHT, 0), STYLE(TEXT_14, MUTED, CENTRE), "%s",
             hint(draft, ui));
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        describe_stat(draft, ui, box_row(rest, (int)stat, STAT_COUNT, ROW_GAP), studied, stat);
    }
    ui_button(ui, box_column(buttons, 0, 2, PANEL_SPACING), "Reroll", 'r', ROLL_AGAIN)->tooltip =
        "Throw the dice again for every stat.";
    ui_explained(
        ui_button(ui, box_column(buttons, 1, 2, PANEL_SPACING), "By hand", 'h', ROLL_TOGGLE_HAND),
        "Raise and lower each stat yourself.")
        ->is_selected = draft->sets_by_hand;
}

static void set_roll(Draft *draft, Game *game, Roll roll)
{
    Hero hero = *draft_hero(draft);
    Error error;
    draft_adopt(draft, game, recruit_set_roll(&hero, roll, &error), &hero, &error);
}

static void reroll(Draft *draft, Game *game)
{
    Hero hero = *draft_hero(draft);
    Error error;
    draft_adopt(draft, game, recruit_reroll(&hero, &draft->random, &error), &hero, &error);
    draft->sets_by_hand = false;
    draft->tumble_ticks = DRAFT_TUMBLE_TICKS;
}

void roll_panel_act(Draft *draft, Game *game, const Activation *activation)
{
    const Roll roll = draft_hero(draft)->roll;
    const Stat stat = (Stat)activation->argument;
    const int picked = draft->picked_stat;
    draft->picked_stat = NONE;
    switch (activation->action) {
    case ROLL_PICK:
        if (picked == NONE) {
            draft->picked_stat = (int)stat;
        } else if (picked != (int)stat) {
            set_roll(draft, game, roll_swapped(roll, (Stat)picked, stat));
        }
        break;
    case ROLL_AGAIN:
        reroll(draft, game);
        break;
    case ROLL_TOGGLE_HAND:
        draft->sets_by_hand = !draft->sets_by_hand;
        break;
    default: {
        const int change = activation->action == ROLL_RAISE ? 1 : -1;
        set_roll(draft, game, roll_with(roll, stat, roll.stats[stat].value + change));
        break;
    }
    }
}
