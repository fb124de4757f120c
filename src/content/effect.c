#include "content/effect.h"

#include <string.h>

/* clang-format off */
static const char *const moments[MOMENT_COUNT] = {
    "always", "saved", "blocked", "after", "start", "gained", "turn", "hit", "struck", "missed", "slew",
    "hurt",
    "felled", "round_end", "expiry",
};

static const char *const kinds[EFFECT_KIND_COUNT] = {
    "to_hit", "to_be_hit", "damage_bonus", "multiply_dice", "strength_hit", "strength_damage",
    "adds", "imbue", "ac", "ac_at_worst", "saves", "morale",
    "spell_damage", "spell_healing", "spell_saves", "spell_delay", "aura", "offer",
    "immune", "magic_resistance", "absorb", "halve", "double", "dampen", "cap", "shrug",
    "damage", "heal", "grant", "lose", "kill", "cure", "dispel", "push", "strike", "rush", "swap",
    "teleport", "summon", "revive", "rise",
    "cast", "ray", "backlash", "crush", "count_down", "fight_off", "waste", "shake_off",
};
/* clang-format on */

static const char *const whoms[] = {"anyone", "allies", "enemies", "caster"};

static const Vocabulary moment_words = VOCABULARY(moments);
static const Vocabulary kind_words = VOCABULARY(kinds);
const Vocabulary whom_words = VOCABULARY(whoms);

static const Column moment_column = {COLUMN_WORD("moment", Effect, moment, moment_words)};
static const Column kind_column = {COLUMN_WORD("kind", Effect, kind, kind_words)};
static const Column amount_column = {COLUMN("amount", Effect, amount, column_formula)};

static const Column keys[] = {
    {COLUMN("affect", Effect, affect.id, column_id)},
    {COLUMN("spell", Effect, spell.id, column_id)},
    {COLUMN("monster", Effect, monster, column_id)},
    {COLUMN("charges", Effect, charges, column_formula)},
    {COLUMN_WORDS("to", Effect, to, tag_words)},
    {COLUMN_WORDS("with", Effect, with, tag_words)},
    {COLUMN_WORDS("unless", Effect, unless, tag_words)},
    {COLUMN("versus", Effect, versus, column_flags)},
    {COLUMN_WORDS("when", Effect, when, circumstance_words)},
    {COLUMN_WORD("whom", Effect, whom, whom_words)},
    {COLUMN_WORD("status", Effect, status, status_words)},
    {COLUMN_INT("chance", Effect, chance, 1, 100)},
    {COLUMN_INT("routine", Effect, routine, 1, 2)},
    {COLUMN_INT("roll", Effect, roll, 1, 20)},
    {COLUMN_INT("count", Effect, count, 1, 100)},
    {COLUMN_INT("dice", Effect, dice, 1, 100)},
    {COLUMN_INT("squares", Effect, squares, 1, 4)},
    {COLUMN_INT("range", Effect, range, 1, 100)},
    {COLUMN_INT("rounds", Effect, rounds, 1, 100)},
    {COLUMN("ends_turn", Effect, ends_turn, column_bool)},
};

static const Schema key_schema = {SCHEMA("effect", Effect, keys)};

/* `seen` has a bit for each key that has been read, and one after those for the amount. */
static bool parse_argument(char *argument, Effect *effect, uint32_t *seen, Error *error)
{
    const Column *column = &amount_column;
    char *value = strchr(argument, '=');
    if (value != NULL) {
        *value++ = '\0';
        column = schema_column(&key_schema, argument);
        if (column == NULL) {
            return error_set(error, "an effect has no key \"%s\"", argument);
        }
        if (*value == '\0') {
            return error_set(error, "%s= needs its value, with no space before it", column->name);
        }
    }
    const uint32_t bit = 1U << (unsigned)(value != NULL ? column - keys : COUNT_OF(keys));
    if (*seen & bit) {
        return value != NULL
                   ? error_set(error, "%s= is given twice", column->name)
                   : error_set(error,
                               "\"%s\" is a second amount; write a formula or a list with "
                               "no spaces",
                               argument);
    }
    *seen |= bit;
    return column_parse(column, value != NULL ? value : argument, effect, error);
}

static bool settle_summon(Effect *effect, Error *error)
{
    if (effect->monster[0] == '\0') {
        return error_set(error, "summon needs monster=");
    }
    if (effect->count > 0 && effect->moment != MOMENT_HIT) {
        return error_set(error, "summon takes no count=; write how many come as \"summon %d\"",
                         effect->count);
    }
    if (effect->affect.id[0] == '\0') {
        effect->affect = reference_to("summoned");
    }
    return true;
}

static bool check_effect(const Effect *effect, Error *error)
{
    const EffectKind kind = effect->kind;
    const bool needs_affect =
        kind == EFFECT_GRANT || kind == EFFECT_LOSE || kind == EFFECT_AURA || kind == EFFECT_WASTE;
    const bool needs_spell =
        kind == EFFECT_CAST || kind == EFFECT_RAY || kind == EFFECT_OFFER || kind == EFFECT_IMBUE;
    if (needs_affect && effect->affect.id[0] == '\0') {
        return error_set(error, "%s needs affect=", kinds[kind]);
    }
    if (needs_spell && effect->spell.id[0] == '\0') {
        return error_set(error, "%s needs spell=", kinds[kind]);
    }
    if (kind != EFFECT_SUMMON && effect->monster[0] != '\0') {
        return error_set(error, "only summon takes monster=");
    }
    if (kind == EFFECT_KILL && effect->status == STATUS_STANDING) {
        return error_set(error, "kill needs status=, such as dead or stone");
    }
    if ((effect->when & WHEN_OF_BLOWS) && !effect_meets_blows(effect)) {
        return error_set(error,
                         "%s is no part of an attack here, so when= can only be bloodied, guarding "
                         "or first_round",
                         kinds[kind]);
    }
    if (effect->when != 0 && (kind == EFFECT_AURA || kind == EFFECT_OFFER || kind == EFFECT_RAY ||
                              kind == EFFECT_CRUSH)) {
        return error_set(error, "%s takes no when=", kinds[kind]);
    }
    if (kind < EFFECT_DAMAGE && effect->moment != MOMENT_ALWAYS) {
        return error_set(error, "%s holds always, and takes no moment", kinds[kind]);
    }
    return true;
}

static bool parse_effect(char *text, Effect *effect, Error *error)
{
    char *rest = text;
    if (strchr(text, ':') != NULL &&
        !column_parse(&moment_column, text_split(&rest, ":"), effect, error)) {
        return false;
    }
    rest = text_trim(rest);
    if (!column_parse(&kind_column, text_split(&rest, " "), effect, error)) {
        return false;
    }
    uint32_t seen = 0;
    for (char *argument; (argument = text_split(&rest, " ")) != NULL;) {
        if (argument[0] != '\0' && !parse_argument(argument, effect, &seen, error)) {
            return false;
        }
    }
    return check_effect(effect, error) &&
           (effect->kind != EFFECT_SUMMON || settle_summon(effect, error));
}

static bool parse_effects(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    Effects *effects = memset(value, 0, sizeof *effects);
    CellList list;
    if (!cell_list_open(&list, text, ";", error)) {
        return false;
    }
    for (char *part; (part = cell_list_next(&list)) != NULL;) {
        if (effects->count == EFFECTS_MAX) {
            return error_set(error, "the row is past the limit of %d effects", EFFECTS_MAX);
        }
        Effect *effect = &effects->list[effects->count++];
        if (!parse_effect(part, effect, error)) {
            return error_prefix(error, "effect %d", effects->count);
        }
        effects->mask |= mask_of_kind(effect->kind) | mask_of_moment(effect->moment);
    }
    return true;
}

static void append_effect(const Effect *effect, char *buffer, size_t size)
{
    char text[CELL_TEXT_SIZE];
    if (effect->moment != MOMENT_ALWAYS) {
        text_append(buffer, size, "%s: ", moments[effect->moment]);
    }
    text_append(buffer, size, "%s", kinds[effect->kind]);
    if (formula_is_set(effect->amount)) {
        column_format(&amount_column, effect, text, sizeof text);
        text_append(buffer, size, " %s", text);
    }
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!column_is_blank(&keys[i], effect)) {
            column_format(&keys[i], effect, text, sizeof text);
            text_append(buffer, size, " %s=%s", keys[i].name, text);
        }
    }
}

static void format_effects(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Effects *effects = value;
    buffer[0] = '\0';
    for (int i = 0; i < effects->count; i++) {
        text_append(buffer, size, "%s", i > 0 ? "; " : "");
        append_effect(&effects->list[i], buffer, size);
    }
}

const ColumnType column_effects = {parse_effects, format_effects};

int effect_summoned(const Effect *summon, int total)
{
    return formula_is_set(summon->amount)
               ? int_clamp(formula_scaled(summon->amount, total), 0, SUMMONED_MAX)
               : 1;
}

int effect_least_summoned(const Effect *summon, Potency potency)
{
    const Dice dice = formula_dice(summon->amount, potency);
    return effect_summoned(summon, (dice.sides > 0 ? dice.count : 0) + dice.bonus);
}

int effect_most_summoned(const Effect *summon, Potency potency)
{
    const Dice dice = formula_dice(summon->amount, potency);
    return effect_summoned(summon, dice.count * dice.sides + dice.bonus);
}

const Effect *effects_find(const Effects *effects, EffectKind kind)
{
    for (int i = 0; i < effects->count && (effects->mask & mask_of_kind(kind)); i++) {
        if (effects->list[i].kind == kind) {
            return &effects->list[i];
        }
    }
    return NULL;
}

/* `blank` is what stood between the braces. One that names nothing comes out as "?". */
static void fill_blank(const Effects *effects, const char *blank, const Potency *potency,
                       char *buffer, size_t size)
{
    text_copy(buffer, size, "?");
    const int index = blank[0] - '1';
    if (index < 0 || index >= effects->count) {
        return;
    }
    const Effect *effect = &effects->list[index];
    const Column *key = blank[1] == '.' ? schema_column(&key_schema, blank + 2) : &amount_column;
    if (key != NULL && key->type == &column_formula) {
        formula_describe(key == &amount_column ? effect->amount : effect->charges, potency, buffer,
                         size);
    } else if (key != NULL) {
        column_format(key, effect, buffer, size);
    }
}

void effects_describe(const Effects *effects, const char *text, const Potency *potency,
                      char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (const char *open; (open = strchr(text, '{')) != NULL && strchr(open, '}') != NULL;) {
        const char *close = strchr(open, '}');
        char blank[ID_SIZE];
        char filled[NAME_SIZE];
        text_format(blank, sizeof blank, "%.*s", (int)(close - open - 1), open + 1);
        fill_blank(effects, blank, potency, filled, sizeof filled);
        text_append(buffer, size, "%.*s%s", (int)(open - text), text, filled);
        text = close + 1;
    }
    text_append(buffer, size, "%s", text);
}
