/* The forecast of an attack with the chosen weapon, and of the others beside it. */
#include "screens/battle/plan_card.h"

#include "rules/hindrance.h"
#include "screens/battle/danger_notes.h"
#include "screens/common/phrases.h"
#include "view/icons.h"

enum {
    WIDTH = 400,
    FIGURES_HEIGHT = 58,
    CHANCE_WIDTH = 92,
    BIG_LINE = 36,
    BAR_ROW = 24,
    BAR_WIDTH = 176,
    BAR_HEIGHT = 14,
    NAME_WIDTH = 146,
    DAMAGE_WIDTH = 76,
    FIGURE_COLUMNS = 3,
    NOTES_SIZE = 2048 + HINDRANCES_MAX * DESCRIPTION_SIZE,
};

static const char *dice_line(Ui *ui, const Previewer *previewer, const Strike *strike)
{
    const int routine = strike_main_routine(strike);
    const Blows *blows = &strike->routines[routine];
    const WeaponSet *set = &previewer_creature(previewer)->profile->sets[strike->attack.set];
    const char *dice = ui_format(ui, SPAN_BOLD "%s" SPAN_END, dice_text(blows->dice).text);
    if (blows->dice_multiplier > 1) {
        return ui_format(ui, "%s, the dice counting %d times", dice, blows->dice_multiplier);
    }
    if (routine > 0 || !weapon_minds_size(set)) {
        return ui_format(ui, "%s" SPAN_MUTED " at any size", dice);
    }
    Dice other = strike->is_large_set ? set->small_dice : set->large_dice;
    other.bonus = (int16_t)(other.bonus - int_min(set->small_dice.bonus, set->large_dice.bonus));
    return ui_format(ui, "%s" SPAN_MUTED " %s dice (%s against %s)", dice,
                     strike->is_large_set ? "large" : "small", dice_text(other).text,
                     strike->is_large_set ? "small" : "large");
}

static void describe_figures(Ui *ui, const Previewer *previewer, const AttackForecast *forecast,
                             Box box)
{
    const Strike *strike = &forecast->strike;
    const int routine = strike_main_routine(strike);
    Box chance = box_cut_left(&box, CHANCE_WIDTH, CARD_GAP);
    card_label(ui, box_cut_top(&chance, BIG_LINE, 0), STYLE(NUMBER_32, PLAIN, CENTRE),
               ui_format(ui, "%d%%", forecast->hit_percent));
    card_label(ui, chance, STYLE(CAPITALS_12, MUTED, CENTRE), "To hit");
    ui_add(ui, WIDGET_RULE, box_cut_left(&box, 1, 2 * CARD_GAP))->is_ghost = true;

    Box top = box_cut_top(&box, BIG_LINE, 0);
    if (strike->is_helpless || strike->is_slaying) {
        card_label(ui, top, STYLE(NUMBER_24, BAD, LEFT), "Fells at a blow");
        card_label(ui, box, STYLE(TEXT_14, MUTED, LEFT),
                   strike->is_helpless ? "It is helpless" : "This weapon is its bane");
        return;
    }
    const Phrase damage = phrase_damage(forecast->blows[routine]);
    const int count = strike->routines[routine].count;
    card_label(ui, box_cut_left(&top, ui_text_width(ui, TYPE_NUMBER_32, damage.text), 2 * CARD_GAP),
               STYLE(NUMBER_32, BAD, LEFT), damage.text);
    box_cut_top(&top, 2 * CARD_GAP, 0);
    card_label(ui, top, STYLE(TEXT_14, MUTED, LEFT),
               count > 1 ? ui_format(ui, "a hit, " SPAN_BOLD "%d attacks", count) : "damage");
    card_label(ui, box, STYLE(TEXT_14, PLAIN, LEFT), dice_line(ui, previewer, strike));
}

static void describe_health(Ui *ui, const Creature *target, const AttackForecast *forecast, Box row)
{
    const Box box = box_centred(box_cut_left(&row, BAR_WIDTH, CARD_GAP), BAR_WIDTH, BAR_HEIGHT);
    Widget *bar = ui_bar(ui, box, side_tone(target->side), target->hp, target->profile->max_hp);
    bar->is_ghost = true;
    bar->at_risk = int_min(target->hp, forecast->most);
    bar->forfeit =
        int_min(bar->at_risk, forecast->blows[strike_main_routine(&forecast->strike)].min);
    card_label(ui, row, STYLE(TEXT_14, PLAIN, RIGHT),
               ui_format(ui, "%d hp · " SPAN_BOLD "%s" SPAN_END " to fell", target->hp,
                         phrase_chance(forecast->fell_chance).text));
}

static void add_note(char notes[static NOTES_SIZE], bool applies, const char *note)
{
    if (applies) {
        text_join(notes, NOTES_SIZE, "\n", note);
    }
}

static void list_strike_notes(Ui *ui, const Battle *battle, const AttackForecast *forecast,
                              char notes[static NOTES_SIZE])
{
    const Strike *strike = &forecast->strike;
    add_note(notes, strike->angle == ANGLE_REAR, SPAN_GOOD "From behind" SPAN_END);
    add_note(
        notes, strike->angle == ANGLE_BACKSTAB,
        ui_format(ui, SPAN_GOOD "Backstab:" SPAN_END " %d times the damage", strike->multiplier));
    add_note(notes, strike->range_bonus != 0,
             ui_format(ui, "%+d to hit at this range", strike->range_bonus));
    add_note(notes, strike->is_displaced, "It is displaced: the first blow will miss");
    add_note(notes, strike_main_routine(strike) == 0 && strike->routines[1].count > 0,
             ui_format(ui, "And a second attack: %d of %s damage", strike->routines[1].count,
                       phrase_damage(forecast->blows[1]).text));
    if (strike->imbuement.spell != NONE && !strike->is_helpless) {
        add_note(notes, true,
                 ui_format(ui, "With %s of %s in each hit", dice_text(strike->imbuement.dice).text,
                           battle_spell(battle, strike->imbuement.spell)->name));
    }
    Hindrances hindrances;
    hindrances_of(&hindrances, battle, strike);
    for (int i = 0; i < hindrances.count; i++) {
        add_note(notes, true,
                 ui_format(ui, SPAN_BAD "%s:" SPAN_END " %s", hindrances.list[i].name,
                           hindrances.list[i].text));
    }
}

static void list_notes(Ui *ui, const Previewer *previewer, char notes[static NOTES_SIZE])
{
    const Preview *preview = &previewer->preview;
    const AttackOption *option = &preview->options[previewer->intent.set];
    if (option->refusal == ALLOWED) {
        const CreatureId taker = option->forecast.strike.attack.target;
        add_note(notes, taker != preview->target,
                 ui_format(ui, SPAN_BAD "Covered:" SPAN_END " %s steps in, and takes the blows",
                           phrase_name(&previewer->battle, taker).text));
        list_strike_notes(ui, &previewer->battle, &option->forecast, notes);
    }
    add_note(notes, preview->refusal != ALLOWED,
             ui_format(ui, SPAN_BAD "%s" SPAN_END, refusal_text(preview->refusal)));
    add_note(notes, preview->refusal == ALLOWED && !option->is_in_reach,
             SPAN_BAD "Out of reach this turn:" SPAN_END " this only closes in");
    card_append_risks(previewer, notes, NOTES_SIZE);
}

static void describe_row(Ui *ui, Box row, TextStyle style, const char *const cells[static 5])
{
    card_label(ui, box_cut_left(&row, NAME_WIDTH, 0), style, cells[0]);
    style.align = ALIGN_RIGHT;
    if (cells[2] == NULL) {
        card_label(ui, row, STYLE(TEXT_12, MUTED, RIGHT), cells[1]);
        return;
    }
    const int width = (row.w - DAMAGE_WIDTH) / FIGURE_COLUMNS;
    for (int i = 1; i <= FIGURE_COLUMNS + 1; i++) {
        card_label(ui, box_cut_left(&row, i == 2 ? DAMAGE_WIDTH : width, 0), style, cells[i]);
    }
}

static void describe_option(Ui *ui, const Previewer *previewer, int set, Box row)
{
    const AttackOption *option = &previewer->preview.options[set];
    const AttackForecast *forecast = &option->forecast;
    const char *cells[5] = {previewer_creature(previewer)->profile->sets[set].name,
                            option->refusal == ALLOWED ? "Out of reach this turn"
                                                       : refusal_text(option->refusal)};
    if (option->refusal == ALLOWED && option->is_in_reach) {
        cells[1] = ui_format(ui, "%d%%", forecast->hit_percent);
        cells[2] = ui_format(
            ui, "%s", phrase_damage(forecast->blows[strike_main_routine(&forecast->strike)]).text);
        cells[3] = ui_format(ui, "%.1f", forecast->mean);
        cells[4] = ui_format(ui, "%s", phrase_chance(forecast->fell_chance).text);
    }
    describe_row(ui, row,
                 set == previewer->intent.set ? STYLE(BOLD_14, PARTY, LEFT)
                                              : STYLE(TEXT_14, PLAIN, LEFT),
                 cells);
}

/* 0 if there is only one weapon, or each would only repeat the refusal above it. */
static int count_compared_sets(const Previewer *previewer)
{
    const Creature *attacker = previewer_creature(previewer);
    const Refusal chosen = previewer->preview.options[previewer->intent.set].refusal;
    bool has_news = chosen == ALLOWED;
    int count = 0;
    for (int set = 0; set < attacker->profile->set_count; set++) {
        if (weapon_set_is_at_hand(attacker, set)) {
            has_news |= previewer->preview.options[set].refusal != chosen;
            count++;
        }
    }
    return has_news && count > 1 ? count : 0;
}

static void describe_comparison(Ui *ui, const Previewer *previewer, Box rest)
{
    static const char *const HEADS[] = {"Weapon", "Hit", "Damage", "Mean", "Fell"};
    const Creature *attacker = previewer_creature(previewer);
    card_rule(ui, &rest);
    describe_row(ui, box_cut_top(&rest, CARD_LINE, 0), STYLE(CAPITALS_12, MUTED, LEFT), HEADS);
    for (int set = 0; set < attacker->profile->set_count; set++) {
        if (weapon_set_is_at_hand(attacker, set)) {
            describe_option(ui, previewer, set, box_cut_top(&rest, CARD_LINE, 0));
        }
    }
}

void attack_card_describe(Ui *ui, const View *view, const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    const Creature *attacker = previewer_creature(previewer);
    const Creature *target = &previewer->battle.creatures[preview->target];
    const WeaponSet *set = &attacker->profile->sets[previewer->intent.set];
    const AttackOption *option = &preview->options[previewer->intent.set];
    const bool has_forecast = option->refusal == ALLOWED;
    const int compared = count_compared_sets(previewer);

    char notes[NOTES_SIZE] = "";
    list_notes(ui, previewer, notes);
    danger_note_briefly(&view->foreboding, notes, sizeof notes);
    const int notes_height =
        notes[0] != '\0' ? ui_text_height(ui, TYPE_TEXT_14, notes, WIDTH - 2 * CARD_PADDING) : 0;
    const int height = 2 * CARD_PADDING + CARD_HEADING + CARD_LINE + CARD_GAP + notes_height +
                       (has_forecast ? FIGURES_HEIGHT + CARD_GAP + BAR_ROW : 0) +
                       (compared > 0 ? 2 * CARD_GAP + (compared + 1) * CARD_LINE : 0);

    Box rest =
        card_open(ui, card_place(ui, view, WIDTH, height, target->body),
                  icon_of_set(previewer->catalogue, attacker->profile, set), set->name,
                  has_forecast ? ui_format(ui, "Armour class %d", option->forecast.strike.ac) : "");
    card_label(ui, box_inset(box_cut_top(&rest, CARD_LINE, 0), CARD_HEADING + 4, 0),
               STYLE(TEXT_14, PLAIN, LEFT),
               ui_format(ui, "against %s (%s)",
                         phrase_name(&previewer->battle, preview->target).text,
                         target->profile->is_large ? "large" : "small"));
    card_rule(ui, &rest);
    if (has_forecast) {
        describe_figures(ui, previewer, &option->forecast,
                         box_cut_top(&rest, FIGURES_HEIGHT, CARD_GAP));
        describe_health(ui, &previewer->battle.creatures[option->forecast.strike.attack.target],
                        &option->forecast, box_cut_top(&rest, BAR_ROW, 0));
    }
    if (notes_height > 0) {
        card_label(ui, box_cut_top(&rest, notes_height, 0), STYLE(TEXT_14, PLAIN, LEFT), notes)
            ->wraps = true;
    }
    if (compared > 0) {
        describe_comparison(ui, previewer, rest);
    }
}
