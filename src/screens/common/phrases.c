#include "screens/common/phrases.h"

#include "battle/setback.h"

#include <math.h>
#include <string.h>

static Phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);

static Phrase phrase(const char *format, ...)
{
    Phrase made;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

Phrase phrase_name(const Battle *battle, CreatureId who)
{
    return phrase("%s%s" SPAN_END,
                  battle->creatures[who].side == SIDE_FIRST ? SPAN_PARTY : SPAN_FOE,
                  setup_name(battle->setup, who).text);
}

Phrase phrase_chance(double chance)
{
    const double rounding_error = 1e-9;
    const int percent = (int)lround(chance * 100);
    if (percent == 0 && chance > rounding_error) {
        return phrase("<1%%");
    }
    return percent == 100 && chance < 1 - rounding_error ? phrase(">99%%")
                                                         : phrase("%d%%", percent);
}

Phrase phrase_damage(DamageRange range)
{
    return range.min == range.max ? phrase("%d", range.min)
                                  : phrase("%d to %d", range.min, range.max);
}

Phrase phrase_halves(int halves)
{
    return halves == 1 ? phrase("½") : phrase("%d%s", halves / 2, halves % 2 == 1 ? "½" : "");
}

const char *status_name(Status status)
{
    static const char *const NAMES[STATUS_ABSENT + 1] = {
        "Standing",        "Unconscious", "Dying", "Dead",        "Killed by poison",
        "Turned to stone", "Destroyed",   "Fled",  "Surrendered", "Not on the field",
    };
    return status == STATUS_ABSENT ? "Not yet here" : NAMES[status];
}

Phrase phrase_cost(const Battle *battle, CreatureId who, int ability)
{
    const Creature *creature = &battle->creatures[who];
    const Ability *row = &creature->profile->abilities[ability];
    if (row->kind == ABILITY_MANA || row->kind == ABILITY_GRACE) {
        return phrase("%d %s", battle_spell(battle, row->spell.index)->cost,
                      row->kind == ABILITY_MANA ? "mana" : "grace");
    }
    const int uses = ability_uses(creature, ability);
    return uses == UNLIMITED ? phrase("At will") : phrase("%d left", uses);
}

Phrase phrase_setback(const Battle *battle, CreatureId who, Setback setback)
{
    const SetbackWords words = setback_words(battle, who, setback);
    const Recased loss = text_recase_initial(words.loss, CASE_CAPITAL);
    return phrase(SPAN_WARNING "%s%s" SPAN_END "%s.", loss.initial, loss.rest, words.cause);
}

bool weapon_minds_size(const WeaponSet *set)
{
    return memcmp(&set->small_dice, &set->large_dice, sizeof(Dice)) != 0;
}

bool victim_is_friendly_fire(const VictimForecast *victim, const Spell *spell)
{
    return victim->is_ally && victim->prospect == PROSPECT_OPEN && spell->whom != WHOM_ALLIES;
}
