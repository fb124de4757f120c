#include "content/formula.h"

#include <stdlib.h>
#include <string.h>

enum {
    FACTOR_MAX = 100
};

static const char *const letters[] = {"", "L", "H", "M"};

static int variable_value(Variable variable, Potency potency)
{
    const int values[] = {0, potency.level, (potency.level + 1) / 2, potency.max_hp};
    return values[variable];
}

Dice formula_dice(Formula formula, Potency potency)
{
    int count = formula.count;
    int growth = variable_value(formula.variable, potency);
    if (formula.count_variable != VARIABLE_NONE) {
        count = int_min(variable_value(formula.count_variable, potency),
                        potency.dice_max > 0 ? potency.dice_max : DICE_COUNT_MAX);
        /* In "Ld4+L" the bonus is one for each die, so the cap holds for it too. */
        growth = formula.variable == formula.count_variable ? count : growth;
    }
    const int bonus = formula.fixed + formula.factor * growth;
    return (Dice){(int16_t)count, formula.sides,
                  (int16_t)int_clamp(bonus, -DICE_BONUS_MAX, DICE_BONUS_MAX)};
}

int formula_scaled(Formula formula, int total)
{
    return int_clamp(total * int_max(formula.scale, 1), -DICE_BONUS_MAX, DICE_BONUS_MAX);
}

int formula_roll(Formula formula, Potency potency, Random *random)
{
    return formula_scaled(formula, dice_roll(formula_dice(formula, potency), random));
}

int formula_value(Formula formula, int level)
{
    if (formula.sides == 0 && formula.factor == 0 && formula.scale == 0) {
        return formula.fixed;
    }
    const Dice dice = formula_dice(formula, (Potency){.level = level});
    return int_clamp(dice_mean_doubled(dice) * int_max(formula.scale, 1) / 2, -DICE_BONUS_MAX,
                     DICE_BONUS_MAX);
}

/* Leaves `number` alone when there are no digits. */
static bool read_digits(const char **text, int *number)
{
    const size_t length = strspn(*text, "0123456789");
    if (length > 0) {
        *number = length > 5 ? DICE_BONUS_MAX + 1 : (int)strtol(*text, NULL, 10);
    }
    *text += length;
    return length > 0;
}

static Variable read_variable(const char **text)
{
    for (Variable variable = VARIABLE_LEVEL; variable <= VARIABLE_MAX_HP; variable++) {
        if (**text == letters[variable][0] || **text == letters[variable][0] - 'A' + 'a') {
            (*text)++;
            return variable;
        }
    }
    return VARIABLE_NONE;
}

static void skip_spaces(const char **text)
{
    *text += strspn(*text, " ");
}

/* A formula has at most one term of each sort: dice, a number, and a multiple of a variable.
 * Nothing is taken from 0, since "0-4" is meant as a range. */
static bool read_term(const char **text, Formula *formula)
{
    const int sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    skip_spaces(text);
    int number = 1;
    const bool has_number = read_digits(text, &number);
    const Variable variable = read_variable(text);
    if (**text == 'd' || **text == 'D') {
        (*text)++;
        int sides = 0;
        read_digits(text, &sides);
        const bool sound = formula->sides == 0 && sign > 0 && sides > 0 &&
                           sides <= DICE_SIDES_MAX && number <= DICE_COUNT_MAX &&
                           !(has_number && variable != VARIABLE_NONE);
        formula->count = (int16_t)(variable == VARIABLE_NONE ? number : 0);
        formula->count_variable = variable;
        formula->sides = (int16_t)sides;
        return sound;
    }
    int16_t *slot = variable == VARIABLE_NONE ? &formula->fixed : &formula->factor;
    const bool sound = *slot == 0 && (has_number || variable != VARIABLE_NONE) &&
                       (number != 0 || (*text)[strspn(*text, " ")] != '-') &&
                       number <= (variable == VARIABLE_NONE ? DICE_BONUS_MAX : FACTOR_MAX);
    *slot = (int16_t)(sign * number);
    formula->variable = variable == VARIABLE_NONE ? formula->variable : variable;
    return sound;
}

static bool parse_formula(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    Formula *formula = memset(value, 0, sizeof *formula);
    char digits[ID_SIZE];
    const char *rest = whole_number_as_digits(text, digits, sizeof digits);
    bool sound = true;
    do {
        sound = read_term(&rest, formula);
        skip_spaces(&rest);
    } while (sound && (*rest == '+' || *rest == '-'));
    const size_t sign =
        strncmp(rest, "×", strlen("×")) == 0 ? strlen("×") : strspn(rest, "xX") == 1;
    if (sound && sign > 0) {
        rest += sign;
        skip_spaces(&rest);
        int scale = 0;
        sound = read_digits(&rest, &scale) && scale >= 1 && scale <= FACTOR_MAX;
        formula->scale = (int16_t)scale;
    }
    return (sound && *rest == '\0') ||
           error_set(error, "\"%s\" is not a formula; write one like 6, 4+L, 2d8+1 or Ld6", text);
}

static void format_formula(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Formula *formula = value;
    buffer[0] = '\0';
    if (formula->count_variable != VARIABLE_NONE) {
        text_format(buffer, size, "%sd%d", letters[formula->count_variable], formula->sides);
    } else if (formula->sides > 0) {
        text_format(buffer, size, "%dd%d", formula->count, formula->sides);
    }
    if (formula->fixed != 0 || !formula_is_set(*formula)) {
        text_append(buffer, size, buffer[0] == '\0' ? "%d" : "%+d", formula->fixed);
    }
    if (formula->factor != 0) {
        text_append(buffer, size, buffer[0] == '\0' ? "%d%s" : "%+d%s", formula->factor,
                    letters[formula->variable]);
    }
    if (formula->scale > 0) {
        text_append(buffer, size, "x%d", formula->scale);
    }
}

const ColumnType column_formula = {parse_formula, format_formula};

static void describe_in_general(Formula formula, char *buffer, size_t size)
{
    static const char *const growth[] = {"", " a level", " every two levels",
                                         " × its full hit points"};
    const bool dice_grow = formula.count_variable != VARIABLE_NONE;
    if (dice_grow && formula.variable == formula.count_variable) {
        const Dice each = {1, formula.sides, formula.factor};
        text_format(buffer, size, "%s%s", dice_text(each).text, growth[formula.variable]);
        return;
    }
    const Dice fixed = {(int16_t)(dice_grow ? 1 : formula.count), formula.sides, formula.fixed};
    buffer[0] = '\0';
    if (fixed.sides != 0 || fixed.bonus != 0) {
        text_format(buffer, size, "%s%s", dice_text(fixed).text, growth[formula.count_variable]);
    }
    if (formula.factor != 0) {
        text_append(buffer, size, "%s%d%s", buffer[0] == '\0' ? "" : " + ", formula.factor,
                    growth[formula.variable]);
    }
}

void formula_describe(Formula formula, const Potency *potency, char *buffer, size_t size)
{
    if (!formula_is_set(formula)) {
        text_copy(buffer, size, "0");
    } else if (potency == NULL) {
        describe_in_general(formula, buffer, size);
    } else {
        text_copy(buffer, size, dice_text(formula_dice(formula, *potency)).text);
    }
    if (formula.scale > 1) {
        text_append(buffer, size, " × %d", formula.scale);
    }
}
