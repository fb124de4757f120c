#include "screens/arena/lab_card.h"

#include "screens/common/panels.h"
#include "screens/common/phrases.h"

#include <math.h>

enum {
    TILE_HEIGHT = 82,
    AXIS_HEIGHT = 20,
    BARS_MAX = 44,
    BAR_WIDTH_MAX = 44,
    LABEL_WIDTH = 30
};

static void describe_tiles(Ui *ui, Box box, const TrialResult *result)
{
    const DamageRange range = result->histogram.range;
    const Strike *strike = &result->strike;
    const int count = 3;
    panel_tile(ui, box_column(box, 0, count, PANEL_SPACING), "Damage",
               ui_format(ui, "%d to %d", range.min, range.max),
               ui_format(ui, "%.2f on average", range.mean));
    panel_tile(ui, box_column(box, 1, count, PANEL_SPACING), "To hit",
               ui_format(ui, "%d%%", 100 * strike_faces(strike) / D20),
               ui_format(ui, "THAC0 %s, AC %s", words_number(ui, strike->thac0),
                         words_number(ui, strike->ac)));
    panel_tile(ui, box_column(box, 2, count, PANEL_SPACING), "A round",
               ui_format(ui, "%.1f", damage_lab_per_round(result)),
               ui_format(ui, "%g a round, misses counted", result->set.rate / 2.0));
}

/* What the wielder and the weapon's magic add to both sets of dice. */
static int added_damage(const TrialResult *result)
{
    const WeaponSet *set = &result->set;
    return result->weapon != NULL ? set->small_dice.bonus - result->weapon->small_dice.bonus
                                  : int_min(set->small_dice.bonus, set->large_dice.bonus);
}

/* Without what is listed among the bonuses. */
static const char *bare_dice(Ui *ui, const TrialResult *result, bool is_large)
{
    const Dice dice = is_large ? result->set.large_dice : result->set.small_dice;
    return ui_format(ui, "%s", dice_text(dice_plus(dice, -added_damage(result))).text);
}

static const char *why_this_set(Ui *ui, const Monster *target, const TrialResult *result)
{
    const WeaponSet *set = &result->set;
    if (set->is_natural || !weapon_minds_size(set)) {
        return ui_format(ui, "%s " SPAN_BOLD "%s" SPAN_END " to a foe of any size.",
                         set->is_natural ? "Bare hands do" : "It does",
                         bare_dice(ui, result, false));
    }
    const char *size = target->is_large ? "large" : "small";
    return ui_format(
        ui,
        "%s is " SPAN_BOLD "%s" SPAN_END "%s, so the %s set applies: " SPAN_BOLD "%s" SPAN_END
        ", where a %s foe takes %s.",
        monster_name(target), size,
        target->is_large && target->footprint == FOOTPRINT_1X1 ? ", though it fills one square"
                                                               : "",
        size, bare_dice(ui, result, target->is_large), target->is_large ? "small" : "large",
        bare_dice(ui, result, !target->is_large));
}

static const char *bonuses(Ui *ui, const Monster *target, const TrialResult *result)
{
    const Blows *blows = &result->strike.routines[0];
    const Dice own = target->is_large ? result->set.large_dice : result->set.small_dice;
    const struct {
        const char *name;
        int amount;
    } parts[] = {
        {"Strength", result->strength_damage},
        {result->weapon != NULL   ? "the weapon's plus"
         : result->set.is_natural ? "skill"
                                  : "the weapon",
         added_damage(result) - result->strength_damage},
        {"a bonus against this foe", blows->dice.bonus - own.bonus},
    };
    char list[DESCRIPTION_SIZE] = "";
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].amount != 0) {
            text_join(list, sizeof list, ", ",
                      ui_format(ui, SPAN_BOLD "%s" SPAN_END " from %s",
                                words_signed(ui, parts[i].amount), parts[i].name));
        }
    }
    if (blows->dice_multiplier > 1) {
        text_join(
            list, sizeof list, ", ",
            ui_format(ui, "the dice count " SPAN_BOLD "%d times" SPAN_END, blows->dice_multiplier));
    }
    return list[0] == '\0' ? "No bonus to damage applies." : ui_format(ui, "Bonuses: %s.", list);
}

/* What is added to the die besides, so that the tile's THAC0 and AC account for its chance. */
static const char *hit_bonuses(Ui *ui, const TrialResult *result)
{
    const Strike *strike = &result->strike;
    char text[DESCRIPTION_SIZE] = "";
    if (strike->range_bonus != 0) {
        text_append(text, sizeof text,
                    " It is " SPAN_BOLD "%s" SPAN_END " to hit at %d squares, its shortest range.",
                    words_signed(ui, strike->range_bonus), result->range);
    }
    if (strike->bonus != 0) {
        text_append(text, sizeof text, " It is " SPAN_BOLD "%s" SPAN_END " to hit this foe.",
                    words_signed(ui, strike->bonus));
    }
    return ui_format(ui, "%s", text);
}

static const char *hindrances(Ui *ui, const TrialResult *result)
{
    const char *text =
        result->strike.is_slaying ? SPAN_GOOD "A hit destroys it outright." SPAN_END : "";
    for (int i = 0; i < result->hindrances.count; i++) {
        const Hindrance *hindrance = &result->hindrances.list[i];
        text = ui_format(ui, "%s%s" SPAN_BAD "%s." SPAN_END " %s", text,
                         text[0] == '\0' ? "" : "\n", hindrance->name, hindrance->text);
    }
    return text[0] == '\0' ? "It has no defence against this." : text;
}

static double bar_chance(const Histogram *histogram, int first, int span)
{
    double chance = 0;
    for (int damage = first; damage < first + span && damage < HISTOGRAM_SIZE; damage++) {
        chance += histogram->chances[damage];
    }
    return chance;
}

/* A bar for each amount of damage, or for each few when there are too many. */
static void describe_histogram(Ui *ui, Box box, const Histogram *histogram)
{
    const int low = int_min(histogram->range.min, HISTOGRAM_SIZE - 1);
    const int amounts = int_min(histogram->range.max, HISTOGRAM_SIZE - 1) - low + 1;
    const int span = (amounts + BARS_MAX - 1) / BARS_MAX;
    const int count = (amounts + span - 1) / span;
    double highest = 0;
    for (int i = 0; i < count; i++) {
        highest = fmax(highest, bar_chance(histogram, low + i * span, span));
    }
    ui_label(ui, box_cut_top(&box, AXIS_HEIGHT, PANEL_SPACING), STYLE(CAPITALS_12, MUTED, LEFT),
             "The chance of each amount; the tallest is %.1f%%", 100 * highest);
    const Box axis = box_cut_bottom(&box, AXIS_HEIGHT, 0);
    ui_add(ui, WIDGET_RULE, box_cut_bottom(&box, 2, 0));
    const int width = int_min((box.w - LABEL_WIDTH) / count, BAR_WIDTH_MAX);
    const int labelled_every = (LABEL_WIDTH + width - 1) / width;
    for (int i = 0; i < count; i++) {
        const int x = box.x + (box.w - width * count) / 2 + i * width;
        const int height = (int)ceil(box.h * bar_chance(histogram, low + i * span, span) / highest);
        if (height > 0) {
            ui_add(ui, WIDGET_RULE, (Box){x + 1, box.y + box.h - height, width - 2, height})
                ->style.tone = TONE_PARTY;
        }
        if (i % labelled_every == 0) {
            ui_label(ui, (Box){x + (width - LABEL_WIDTH) / 2, axis.y, LABEL_WIDTH, axis.h},
                     STYLE(TEXT_12, MUTED, CENTRE), "%d", low + i * span);
        }
    }
}

void lab_card_describe(Ui *ui, Box box, const Monster *target, const TrialResult *result)
{
    ui_label(ui, box_cut_top(&box, PANEL_BUTTON_HEIGHT, PANEL_SPACING),
             STYLE(TITLE_24, PLAIN, LEFT), "%s against " SPAN_FOE "%s" SPAN_END,
             result->ammunition != NULL && result->ammunition->plus != 0 ? result->ammunition->name
                                                                         : result->set.name,
             monster_name(target))
        ->may_cut = true;
    describe_tiles(ui, box_cut_top(&box, TILE_HEIGHT, PANEL_GAP), result);
    const TextStyle style = STYLE(TEXT_16, PLAIN, LEFT);
    ui_paragraph(ui, &box, PANEL_SPACING, style, why_this_set(ui, target, result));
    ui_paragraph(ui, &box, PANEL_SPACING, style,
                 ui_format(ui, "%s%s", bonuses(ui, target, result), hit_bonuses(ui, result)));
    ui_paragraph(ui, &box, 2 * PANEL_GAP, style, hindrances(ui, result));
    describe_histogram(ui, box, &result->histogram);
}
