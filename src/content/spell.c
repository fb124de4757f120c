#include "content/spell.h"

#include "content/description.h"

enum {
    MINOR_LEVEL_MAX = 3
};

static const char *const schools[] = {"none", "mage", "cleric"};
static const char *const shapes[] = {"self",  "one",  "several", "fallen", "point", "burst",
                                     "block", "bolt", "line",    "cone",   "fan"};

const Vocabulary school_words = VOCABULARY(schools);
const Vocabulary shape_words = VOCABULARY(shapes);

static const Column columns[] = {
    {COLUMN("id", Spell, id, column_id)},
    {COLUMN("name", Spell, name, column_text), .is_required = true},
    {COLUMN("icon", Spell, icon, column_id)},
    {COLUMN_WORD("school", Spell, school, school_words)},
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
    {COLUMN_WORDS("only", Spell, only, flag_words)},
    {COLUMN_INT("dice_max", Spell, dice_max, 0, 100)},
    {COLUMN("spares_engaged", Spell, spares_engaged, column_bool)},
    {COLUMN_WORDS("tags", Spell, tags, tag_words)},
    {COLUMN_WORD("save", Spell, save, save_words)},
    {COLUMN("save_halves", Spell, save_halves, column_bool)},
    {COLUMN("rolls_twice", Spell, rolls_twice, column_bool)},
    {COLUMN("lingers", Spell, lingers, column_formula)},
    {COLUMN("each_round", Spell, each_round, column_bool)},
    {COLUMN("withheld", Spell, is_withheld, column_bool)},
    {COLUMN("twin", Spell, twin.id, column_id)},
    {COLUMN("weapon", Spell, weapon, column_id)},
    {COLUMN("effects", Spell, effects, column_effects), .is_required = true},
    {COLUMN("text", Spell, text, column_text)},
};

static bool settle(void *row, const void *before, Error *error)
{
    (void)before;
    const Spell *spell = row;
    if (formula_is_set(spell->lingers) && spell->shape != SHAPE_BLOCK) {
        return error_set(error, "only a spell with the shape \"block\" can linger");
    }
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        const bool is_deed = effect->kind >= EFFECT_DAMAGE && effect->kind <= EFFECT_REVIVE;
        if (effect->moment > MOMENT_SAVED || !(is_deed || effect->kind == EFFECT_SAVES)) {
            return error_set(error, "effect %d belongs in an affect, which the spell can grant",
                             i + 1);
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
        [SHAPE_FAN] = {", a wide cone ", " long"},
    };
    static const char *const saves[] = {"", "poison", "petrification", "wands", "breath", "spell"};
    buffer[0] = '\0';
    if (spell->is_touch || !formula_is_set(spell->range)) {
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
}
