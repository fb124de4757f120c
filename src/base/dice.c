#include "base/dice.h"

#include "base/text.h"

#include <string.h>

static void skip_spaces(const char **text)
{
    *text += strspn(*text, " ");
}

/* Numbers too long to matter stop growing, and then fail the range check. */
static bool read_number(const char **text, int *number)
{
    skip_spaces(text);
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; (*text)++) {
        *number = int_min(*number * 10 + (**text - '0'), 1000000);
    }
    const bool found = *text != start;
    skip_spaces(text);
    return found;
}

bool dice_parse(const char *text, Dice *dice, Error *error)
{
    const char *rest = text;
    int count = 0;
    int sides = 0;
    int bonus = 0;
    bool sound = read_number(&rest, &count);
    const bool is_bare_number = sound && *rest != 'd' && *rest != 'D';
    if (*rest == 'd' || *rest == 'D') {
        rest++;
        count = sound ? count : 1;
        sound = read_number(&rest, &sides) && (sides > 0 || count == 0);
    } else if (sound) {
        bonus = count;
        count = 0;
    } else {
        sound = *rest != '\0';
    }
    if (sound && !is_bare_number && (*rest == '+' || *rest == '-')) {
        const int sign = *rest++ == '-' ? -1 : 1;
        sound = read_number(&rest, &bonus);
        bonus *= sign;
    }
    if (!sound || *rest != '\0') {
        return error_set(error, "\"%s\" is not dice; write them like 1d8 or 2d4+1", text);
    }
    if (count > DICE_COUNT_MAX || sides > DICE_SIDES_MAX || bonus > DICE_BONUS_MAX ||
        bonus < -DICE_BONUS_MAX) {
        return error_set(error, "\"%s\" is past the limit of %dd%d+%d", text, DICE_COUNT_MAX,
                         DICE_SIDES_MAX, DICE_BONUS_MAX);
    }
    *dice = (Dice){(int16_t)count, (int16_t)sides, (int16_t)bonus};
    return true;
}

DiceText dice_text(Dice dice)
{
    DiceText result;
    if (dice.count == 0 && dice.bonus != 0) {
        text_format(result.text, sizeof result.text, "%d", dice.bonus);
    } else if (dice.bonus == 0) {
        text_format(result.text, sizeof result.text, "%dd%d", dice.count, dice.sides);
    } else {
        text_format(result.text, sizeof result.text, "%dd%d%+d", dice.count, dice.sides,
                    dice.bonus);
    }
    return result;
}

int dice_odds(Dice dice, double odds[static DICE_TOTALS_MAX])
{
    int totals = 1;
    odds[0] = 1;
    for (int die = 0; die < dice.count; die++) {
        /* From the top down, each new total reads only totals that are not yet overwritten. */
        for (int total = totals + dice.sides - 2; total >= 0; total--) {
            double sum = 0;
            for (int old = int_max(0, total - dice.sides + 1); old <= total && old < totals;
                 old++) {
                sum += odds[old];
            }
            odds[total] = sum / dice.sides;
        }
        totals += dice.sides - 1;
    }
    return totals;
}
