#include "screens/arena/lab_card.h"

#include "content/explanation.h"
#include "screens/common/panels.h"
#include "screens/common/phrases.h"

#include <math.h>

enum {
    TILE_HEIGHT = 82,
    AXIS_HEIGHT = 20,
    BARS_MAX = 44,
    SPELL_TEXT_HEIGHT = 170,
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
               ui_format(ui, "%g a round, misses counted",
                         damage_lab_rate(result) + result->second_attacks));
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

static const char *why_this_set(Ui *ui, const Profile *target, const TrialResult *result)
{
    const WeaponSet *set = &result->set;
    if (set->rate == 0) {
        return ui_format(ui, "It does " SPAN_BOLD "%s" SPAN_END " to a foe of any size.",
                         dice_text(result->strike.routines[1].dice).text);
    }
    if (set->is_natural || !weapon_minds_size(set)) {
        return ui_format(ui, "%s " SPAN_BOLD "%s" SPAN_END " to a foe of any size.",
                         set->is_natural && !target->is_hero ? "Bare hands do" : "It does",
                         bare_dice(ui, result, false));
    }
    const char *size = target->is_large ? "large" : "small";
    return ui_format(ui,
                     "%s is " SPAN_BOLD "%s" SPAN_END "%s, so the %s set applies: " SPAN_BOLD
                     "%s" SPAN_END ", where a %s foe takes %s.",
                     target->name, size,
                     target->is_large && target->figure.footprint == FOOTPRINT_1X1
                         ? ", though it fills one square"
                         : "",
                     size, bare_dice(ui, result, target->is_large),
                     target->is_large ? "small" : "large",
                     bare_dice(ui, result, !target->is_large));
}

static const char *bonuses(Ui *ui, const Profile *target, const TrialResult *result)
{
    const Blows *blows = &result->strike.routines[0];
    const Dice own = target->is_large ? result->set.large_dice : result->set.small_dice;
    const struct {
        const char *name;
        int amount;
    } parts[] = {
        {"Strength", result->strength_damage},
        {result->weapon != NULL   ? "the weapon's plus"
         : result->set.is_natural ? (target->is_hero ? "its might" : "skill")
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

static const char *second_attack(Ui *ui, const TrialResult *result)
{
    return result->second_attacks == 0
               ? ""
               : ui_format(
                     ui, " Its second attack, %d a round, does " SPAN_BOLD "%d to %d" SPAN_END ".",
                     result->second_attacks, result->second.min, result->second.max);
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

static void describe_title(Ui *ui, Box *rest, const char *name, const Profile *target)
{
    ui_label(ui, box_cut_top(rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING),
             STYLE(TITLE_24, PLAIN, LEFT), "%s against %s%s" SPAN_END, name,
             target->is_hero ? SPAN_PARTY : SPAN_FOE, target->name)
        ->may_cut = true;
}

void lab_card_describe(Ui *ui, Box box, const Profile *target, const TrialResult *result)
{
    const Item *ammunition = result->ammunition;
    describe_title(
        ui, &box, ammunition != NULL && ammunition->plus != 0 ? ammunition->name : result->set.name,
        target);
    describe_tiles(ui, box_cut_top(&box, TILE_HEIGHT, PANEL_GAP), result);
    const TextStyle style = STYLE(TEXT_16, PLAIN, LEFT);
    ui_paragraph(ui, &box, PANEL_SPACING, style, why_this_set(ui, target, result));
    ui_paragraph(ui, &box, PANEL_SPACING, style,
                 ui_format(ui, "%s%s%s", result->set.rate > 0 ? bonuses(ui, target, result) : "",
                           hit_bonuses(ui, result), second_attack(ui, result)));
    ui_paragraph(ui, &box, 2 * PANEL_GAP, style, hindrances(ui, result));
    describe_histogram(ui, box, &result->histogram);
}

static void describe_spell_tiles(Ui *ui, Box box, const Profile *target,
                                 const VictimForecast *forecast)
{
    const DamageRange range = forecast->damage;
    const int count = 3;
    panel_tile(ui, box_column(box, 0, count, PANEL_SPACING), "Damage",
               range.max > 0 ? ui_format(ui, "%d to %d", range.min, range.max) : "None",
               ui_format(ui, "%.2f a casting, on average", range.mean));
    panel_tile(ui, box_column(box, 1, count, PANEL_SPACING), "Works in full",
               ui_format(ui, "%.0f%%", 100 * forecast->full_chance),
               forecast->save_percent > 0
                   ? ui_format(ui, "It saves %d%% of the time", forecast->save_percent)
                   : "No save counts");
    panel_tile(ui, box_column(box, 2, count, PANEL_SPACING), "Fells it",
               ui_format(ui, "%.0f%%", 100 * forecast->fell_chance),
               ui_format(ui, "from its full %d hp", target->max_hp));
}

void lab_card_describe_spell(Ui *ui, Box box, const Catalogue *catalogue, const Profile *target,
                             const SpellResult *result)
{
    describe_title(ui, &box, result->spell->name, target);
    describe_spell_tiles(ui, box_cut_top(&box, TILE_HEIGHT, PANEL_GAP), target, &result->forecast);
    const bool does_damage = result->forecast.damage.max > 0;
    const Explanation obstacles = spell_lab_obstacles(result);
    ui_scrolling_text(
        ui, does_damage ? box_cut_top(&box, SPELL_TEXT_HEIGHT, PANEL_GAP) : box, 0,
        STYLE(TEXT_16, PLAIN, LEFT),
        ui_format(ui, "%s\n%s%s",
                  explain_spell(catalogue, &catalogue->book, result->spell, &result->potency).text,
                  obstacles.text[0] != '\0' ? SPAN_BAD : "",
                  obstacles.text[0] != '\0' ? obstacles.text
                                            : "It has no defence against this but any save."));
    if (does_damage) {
        describe_histogram(ui, box, &result->histogram);
    }
}
