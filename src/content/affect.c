#include "content/affect.h"

static const Field fields[] = {
    {FIELD("id", Affect, id, field_id)},
    {FIELD("name", Affect, name, field_text), .is_required = true},
    {FIELD("code", Affect, code, field_text)},
    {FIELD("icon", Affect, icon, field_id)},
    {FIELD("harmful", Affect, is_harmful, field_bool)},
    {FIELD_WORDS("tags", Affect, tags, tag_words)},
    {FIELD_WORDS("states", Affect, states, state_words)},
    {FIELD("effects", Affect, effects, field_effects)},
    {FIELD("text", Affect, text, field_text)},
};

static bool settle(void *row, const void *before, Error *error)
{
    (void)before;
    const Effects *effects = &((const Affect *)row)->effects;
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->list[i];
        if (effect->kind >= EFFECT_DAMAGE && effect->moment <= MOMENT_SAVED) {
            return error_set(error, "effect %d needs a moment, such as \"turn:\" or \"hit:\"",
                             i + 1);
        }
    }
    return true;
}

const Schema affect_schema = {SCHEMA("affect", Affect, fields), .settle = settle};

void affect_describe(const Affect *affect, const Potency *potency, char *buffer, size_t size)
{
    effects_describe(&affect->effects, affect->text, potency, buffer, size);
}
