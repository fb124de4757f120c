#include "content/spell.h"

#include "content/description.h"

enum {
    MINOR_LEVEL_MAX = 3
};

static const char *const schools[] = {"none", "mage", "cleric"};
static const char *const shapes[] = {"self",  "one",  "several", "fallen", "point", "burst",
                                     "block", "bolt", "line",    "cone",   "fan",   "around"};
static const char *const grips[] = {"no", "any", "melee", "missile", "shield"};

static const Vocabulary grip_words = VOCABULARY(grips);
const Vocabulary school_words = VOCABULARY(schools);
const Vocabulary shape_words = VOCABULARY(shapes);

static const Column columns[] = {
    {COLUMN("id", Spell, id, column_id)},
    {COLUMN("name", Spell, name, column_text), .is_required = true},
    {COLUMN("icon", Spell, icon, column_id)},
    {COLUMN_WORD("school", Spell, school, school_words)},
    {COLUMN_WORD("move", Spell, grip, grip_words)},
    {COLUMN_INT("level", Spell, level, 0, 9)},
    {COLUMN_INT("cost", Spell, cost, 0, 120)},
    {COLUMN_INT("time", Spell, time, 0, 120)},
    {COLUMN_INT("priority", Spell, priority, 0, 9)},
    {COLUMN("range", Spell, range, column_formula)},
    {COLUMN("touch", Spell, is_touch, column_bool)},
    {COLUMN_WORD("shape", Spell, shape, shape_words), .is_required = true},
    {COLUMN("size", Spell, size, column_formula)},
    {COLUMN_INT("size_outdoors", Spell, size_outdoors, 0, 7)},
    {COLUMN_WORD("whom", Spell, whom, whom_words)},
    {COLUMN("most", Spell, most, column_formula)},
    {COLUMN("points", Spell, points, column_formula)},
    {COLUMN("only", Spell, only, column_flags)},
    {COLUMN_INT("dice_max", Spell, dice_max, 0, 100)},
    {COLUMN("spares_engaged", Spell, spares_engaged, column_bool)},
    {COLUMN_WORDS("tags", Spell, tags, tag_words)},
    {COLUMN_WORD("save", Spell, save, save_words)},
    {COLUMN("save_halves", Spell, save_halves, column_bool)},
    {COLUMN("rolls_twice", Spell, rolls_twice, column_bool)},
    {COLUMN("lingers", Spell, lingers, column_formula)},
    {COLUMN("each_round", Spell, each_round, column_bool)},
    {COLUMN("withheld", Spell, is_withheld, column_bool)},
    {COLUMN("rare", Spell, is_rare, column_bool)},
    {COLUMN("twin", Spell, twin.id, column_id)},
    {COLUMN("weapon", Spell, weapon, column_id)},
    {COLUMN("effects", Spell, effects, column_effects), .is_required = true},
    {COLUMN("text", Spell, text, column_text)},
};

static const char *fault_of_aimed(const Spell *spell, const Effect *effect)
{
    if (effect->moment != MOMENT_ALWAYS && effect->kind != EFFECT_SWAP) {
        return "comes before any save, and so takes no moment";
    }
    if (effect->kind != EFFECT_STRIKE) {
        return spell->shape == SHAPE_ONE ? NULL : "needs the shape \"one\"";
    }
    const bool has_victims =
        spell->shape != SHAPE_SELF && spell->shape != SHAPE_FALLEN && spell->shape != SHAPE_POINT;
    if (!has_victims || spell->shape == SHAPE_BOLT || formula_is_set(spell->lingers)) {
        return "cannot strike oneself or the fallen, nor rebound or linger";
    }
    return spell->is_touch ? "makes its own attack rolls, so the spell cannot be a touch" : NULL;
}

/* NULL if the spell can have that effect. */
static const char *fault_of(const Spell *spell, const Effect *effect)
{
    const EffectKind kind = effect->kind;
    const bool is_deed = kind >= EFFECT_DAMAGE && kind <= EFFECT_REVIVE;
    const bool shapes_roll = (effect_shapes_blows(kind) && spell_strikes(spell)) ||
                             (kind == EFFECT_TO_HIT && spell->is_touch) || kind == EFFECT_SAVES;
    if (effect->moment >= MOMENT_START || !(is_deed || shapes_roll)) {
        return "belongs in an affect, which the spell can grant";
    }
    if (effect->when != 0) {
        return "has when=, which only the effects of an affect can have";
    }
    if (effect->moment == MOMENT_AFTER && kind != EFFECT_GRANT) {
        return "can only be a grant, as it comes \"after:\"";
    }
    if (effect->moment == MOMENT_BLOCKED && !effects_have(&spell->effects, EFFECT_PUSH)) {
        return "waits for a push to be blocked, and the spell has none";
    }
    if (effect->moment == MOMENT_BLOCKED && kind != EFFECT_GRANT && kind != EFFECT_DAMAGE) {
        return "can only be a grant or damage, as it follows a blocked push";
    }
    if (kind == EFFECT_SUMMON && effect->moment != MOMENT_ALWAYS) {
        return "calls its creatures whatever the saves, and so takes no moment";
    }
    return effect_needs_aim(kind) ? fault_of_aimed(spell, effect) : NULL;
}

static bool settle(void *row, const void *before, Error *error)
{
    (void)before;
    const Spell *spell = row;
    if (formula_is_set(spell->lingers) && spell->shape != SHAPE_BLOCK) {
        return error_set(error, "only a spell with the shape \"block\" can linger");
    }
    if (spell->grip != GRIP_NONE && spell->school != SCHOOL_NONE) {
        return error_set(error, "a move is no magic, and so has no school");
    }
    for (int i = 0; i < spell->effects.count; i++) {
        const char *fault = fault_of(spell, &spell->effects.list[i]);
        if (fault != NULL) {
            return error_set(error, "effect %d %s", i + 1, fault);
        }
    }
    return true;
}

static void imply(void *row, const void *before, Given given)
{
    (void)before;
    Spell *spell = row;
    description_follow_effects(spell->text, &spell->effects, given);
}

const Schema spell_schema = {SCHEMA("spell", Spell, columns), .imply = imply, .settle = settle};

Tags spell_tags(const Spell *spell)
{
    if (spell->school == SCHOOL_NONE) {
        return spell->tags;
    }
    return spell->tags | TAG_MAGIC | (spell->level <= MINOR_LEVEL_MAX ? TAG_MINOR : 0U);
}

static void append_formula(const char *before, Formula formula, const char *after,
                           const Potency *potency, char *buffer, size_t size)
{
    if (formula_is_set(formula)) {
        char number[NAME_SIZE];
        formula_describe(formula, potency, number, sizeof number);
        text_append(buffer, size, "%s%s%s", before, number, after);
    }
}

void spell_describe_aim(const Spell *spell, const Potency *potency, char *buffer, size_t size)
{
    static const char *const extents[][2] = {
        [SHAPE_SEVERAL] = {", up to ", " targets"}, [SHAPE_BURST] = {", radius ", ""},
        [SHAPE_BLOCK] = {", ", " squares a side"},  [SHAPE_BOLT] = {", and ", " beyond"},
        [SHAPE_LINE] = {", a line ", " long"},      [SHAPE_CONE] = {", a narrow cone ", " long"},
        [SHAPE_FAN] = {", a wide cone ", " long"},  [SHAPE_AROUND] = {", all within ", ""},
    };
    static const char *const needs[] = {[GRIP_MELEE] = "a melee weapon or bare hands",
                                        [GRIP_MISSILE] = "something to shoot or throw",
                                        [GRIP_SHIELD] = "a shield"};
    static const char *const saves[] = {"", "poison", "petrification", "wands", "breath", "spell"};
    buffer[0] = '\0';
    if (spell_strikes(spell) && !formula_is_set(spell->range) && spell->shape != SHAPE_AROUND) {
        text_copy(buffer, size, spell->grip == GRIP_MISSILE ? "The weapon's range" : "Range 1");
    } else if (spell->is_touch || !formula_is_set(spell->range)) {
        text_copy(buffer, size, spell->is_touch ? "Touch" : "Self");
    } else {
        append_formula("Range ", spell->range, "", potency, buffer, size);
    }
    const char *const *extent = extents[spell->shape];
    if (extent[0] != NULL) {
        append_formula(extent[0], spell->size, extent[1], potency, buffer, size);
    }
    if (spell->size_outdoors > 0) {
        text_append(buffer, size, " (%d outdoors)", spell->size_outdoors);
    }
    append_formula(", at most ", spell->most, " creatures", potency, buffer, size);
    append_formula(", with ", spell->points, " points to spend on victims by their Hit Dice",
                   potency, buffer, size);
    append_formula(", for ", spell->lingers, " rounds", potency, buffer, size);
    text_append(buffer, size, ".");
    if (spell->save != SAVE_NONE) {
        text_append(buffer, size, " Save against %s%s.", saves[spell->save],
                    spell->save_halves ? " for half" : "");
    }
    if (needs[spell->grip] != NULL) {
        text_append(buffer, size, " Needs %s.", needs[spell->grip]);
    }
}
