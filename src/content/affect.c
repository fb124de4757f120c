#include "content/affect.h"

#include "content/description.h"

static const Column columns[] = {
    {COLUMN("id", Affect, id, column_id)},
    {COLUMN("name", Affect, name, column_text), .is_required = true},
    {COLUMN("code", Affect, code, column_text)},
    {COLUMN("icon", Affect, icon, column_id)},
    {COLUMN("harmful", Affect, is_harmful, column_bool)},
    {COLUMN_WORDS("tags", Affect, tags, tag_words)},
    {COLUMN_WORDS("states", Affect, states, state_words)},
    {COLUMN("effects", Affect, effects, column_effects)},
    {COLUMN("text", Affect, text, column_text)},
};

static bool settle(void *row, const void *before, Error *error)
{
    (void)before;
    const Effects *effects = &((const Affect *)row)->effects;
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->list[i];
        if (effect_needs_aim(effect->kind)) {
            return error_set(error, "effect %d belongs in a spell, which the affect can offer",
                             i + 1);
        }
        if (effect->kind >= EFFECT_DAMAGE && effect->moment < MOMENT_START) {
            return error_set(error, "effect %d needs a moment, such as \"turn:\" or \"hit:\"",
                             i + 1);
        }
    }
    return true;
}

static void imply(void *row, const void *before, Given given)
{
    (void)before;
    Affect *affect = row;
    description_follow_effects(affect->text, &affect->effects, given);
}

const Schema affect_schema = {SCHEMA("affect", Affect, columns), .imply = imply, .settle = settle};

void affect_describe(const Affect *affect, const Potency *potency, char *buffer, size_t size)
{
    effects_describe(&affect->effects, affect->text, potency, buffer, size);
}
