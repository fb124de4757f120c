#include "content/effect.h"

#include <string.h>

/* clang-format off */
static const char *const moments[MOMENT_COUNT] = {
    "always", "saved", "start", "gained", "turn", "hit", "struck", "hurt", "felled", "round_end",
    "expiry",
};

static const char *const kinds[EFFECT_KIND_COUNT] = {
    "to_hit", "to_be_hit", "damage_bonus", "multiply_dice", "strength_hit", "strength_damage",
    "adds", "imbue", "ac", "ac_at_worst", "saves", "morale", "aura", "offer",
    "immune", "magic_resistance", "absorb", "halve", "double", "dampen", "cap", "shrug",
    "damage", "heal", "grant", "lose", "kill", "cure", "dispel", "teleport", "revive", "rise",
    "cast", "ray", "backlash", "crush", "count_down", "fight_off", "waste", "shake_off",
};
/* clang-format on */

static const char *const whoms[] = {"anyone", "allies", "enemies", "caster"};

static const Vocabulary moment_words = VOCABULARY(moments);
static const Vocabulary kind_words = VOCABULARY(kinds);
const Vocabulary whom_words = VOCABULARY(whoms);

static const Field moment_field = {FIELD_WORD("moment", Effect, moment, moment_words)};
static const Field kind_field = {FIELD_WORD("kind", Effect, kind, kind_words)};
static const Field amount_field = {FIELD("amount", Effect, amount, field_formula)};

static const Field keys[] = {
    {FIELD("affect", Effect, affect.id, field_id)},
    {FIELD("spell", Effect, spell.id, field_id)},
    {FIELD("charges", Effect, charges, field_formula)},
    {FIELD_WORDS("to", Effect, to, tag_words)},
    {FIELD_WORDS("with", Effect, with, tag_words)},
    {FIELD_WORDS("unless", Effect, unless, tag_words)},
    {FIELD_WORDS("versus", Effect, versus, flag_words)},
    {FIELD_WORD("whom", Effect, whom, whom_words)},
    {FIELD_WORD("status", Effect, status, status_words)},
    {FIELD_INT("chance", Effect, chance, 1, 100)},
    {FIELD_INT("routine", Effect, routine, 1, 2)},
    {FIELD_INT("roll", Effect, roll, 1, 20)},
    {FIELD_INT("count", Effect, count, 1, 100)},
    {FIELD_INT("dice", Effect, dice, 1, 100)},
    {FIELD_INT("range", Effect, range, 1, 100)},
    {FIELD_INT("rounds", Effect, rounds, 1, 100)},
    {FIELD("ends_turn", Effect, ends_turn, field_bool)},
};

static const Schema key_schema = {SCHEMA("effect", Effect, keys)};

/* `seen` has a bit for each key that has been read, and one after those for the amount. */
static bool parse_argument(char *argument, Effect *effect, uint32_t *seen, Error *error)
{
    const Field *field = &amount_field;
    char *value = strchr(argument, '=');
    if (value != NULL) {
        *value++ = '\0';
        field = schema_field(&key_schema, argument);
        if (field == NULL) {
            return error_set(error, "an effect has no key \"%s\"", argument);
        }
        if (*value == '\0') {
            return error_set(error, "%s= needs its value, with no space before it", field->name);
        }
    }
    const uint32_t bit = 1U << (unsigned)(value != NULL ? field - keys : COUNT_OF(keys));
    if (*seen & bit) {
        return value != NULL
                   ? error_set(error, "%s= is given twice", field->name)
                   : error_set(error,
                               "\"%s\" is a second amount; write a formula or a list with "
                               "no spaces",
                               argument);
    }
    *seen |= bit;
    return field_parse(field, value != NULL ? value : argument, effect, error);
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
    if (kind == EFFECT_KILL && effect->status == STATUS_STANDING) {
        return error_set(error, "kill needs status=, such as dead or stone");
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
        !field_parse(&moment_field, text_split(&rest, ":"), effect, error)) {
        return false;
    }
    rest = text_trim(rest);
    if (!field_parse(&kind_field, text_split(&rest, " "), effect, error)) {
        return false;
    }
    uint32_t seen = 0;
    for (char *argument; (argument = text_split(&rest, " ")) != NULL;) {
        if (argument[0] != '\0' && !parse_argument(argument, effect, &seen, error)) {
            return false;
        }
    }
    return check_effect(effect, error);
}

static bool parse_effects(const Field *field, const char *text, void *value, Error *error)
{
    (void)field;
    Effects *effects = memset(value, 0, sizeof *effects);
    FieldList list;
    if (!field_list_open(&list, text, ";", error)) {
        return false;
    }
    for (char *part; (part = field_list_next(&list)) != NULL;) {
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
    char text[FIELD_TEXT_SIZE];
    if (effect->moment != MOMENT_ALWAYS) {
        text_append(buffer, size, "%s: ", moments[effect->moment]);
    }
    text_append(buffer, size, "%s", kinds[effect->kind]);
    if (formula_is_set(effect->amount)) {
        field_format(&amount_field, effect, text, sizeof text);
        text_append(buffer, size, " %s", text);
    }
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!field_is_blank(&keys[i], effect)) {
            field_format(&keys[i], effect, text, sizeof text);
            text_append(buffer, size, " %s=%s", keys[i].name, text);
        }
    }
}

static void format_effects(const Field *field, const void *value, char *buffer, size_t size)
{
    (void)field;
    const Effects *effects = value;
    buffer[0] = '\0';
    for (int i = 0; i < effects->count; i++) {
        text_append(buffer, size, "%s", i > 0 ? "; " : "");
        append_effect(&effects->list[i], buffer, size);
    }
}

const FieldType field_effects = {parse_effects, format_effects};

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
    const Field *key = blank[1] == '.' ? schema_field(&key_schema, blank + 2) : &amount_field;
    if (key != NULL && key->type == &field_formula) {
        formula_describe(key == &amount_field ? effect->amount : effect->charges, potency, buffer,
                         size);
    } else if (key != NULL) {
        field_format(key, effect, buffer, size);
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
