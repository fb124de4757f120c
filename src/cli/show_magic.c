/* Spells and affects, for `show`. */
#include "cli/show.h"

#include "content/explanation.h"

typedef struct {
    char aim[2 * DESCRIPTION_SIZE];
    Explanation does;
} Wording;

static Wording spell_wording(const Call *call, const Spell *spell, const Potency *potency)
{
    Wording wording = {.does =
                           explain_spell(call->catalogue, &call->catalogue->book, spell, potency)};
    spell_describe_aim(spell, potency, wording.aim, sizeof wording.aim);
    return wording;
}

static Explanation affect_wording(const Call *call, const Affect *affect)
{
    return explain_affect(call->catalogue, &call->catalogue->book, affect, NULL);
}

static const void *spell_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->book.spell_count;
    return catalogue->book.spells;
}

static void spell_cells(const Call *call, const void *row, Grid *grid)
{
    const Spell *spell = row;
    const char *kind = spell->grip != GRIP_NONE ? "move" : "power";
    grid_add(grid, "%s", spell->school == SCHOOL_NONE ? kind : school_words.words[spell->school]);
    grid_add_unless_zero(grid, "", spell->level, "");
    grid_add_unless_zero(grid, "", spell->cost, "");
    grid_add(grid, "%s", spell_wording(call, spell, NULL).aim);
}

static json_t *spell_json(const Call *call, const void *row)
{
    const Spell *spell = row;
    const Wording wording = spell_wording(call, spell, NULL);
    return json_pack("{s:s, s:i, s:i, s:s, s:s, s:s}", "school", school_words.words[spell->school],
                     "level", spell->level, "cost", spell->cost, "shape",
                     shape_words.words[spell->shape], "aim", wording.aim, "text",
                     wording.does.text);
}

void show_spell(const Call *call, const Spell *spell, const Potency *potency)
{
    const Wording wording = spell_wording(call, spell, potency);
    console_say(call->console, "\n%s\n", spell->name);
    console_wrap(call->console, 2, wording.does.text);
    console_wrap(call->console, 2, wording.aim);
}

static void describe_spell(const Call *call, const void *row)
{
    show_spell(call, row, NULL);
}

const Exhibit spell_exhibit = {
    .name = "spells",
    .schema = &spell_schema,
    .headings = "School|>Level|>Cost|Aim",
    .rows = spell_rows,
    .add_cells = spell_cells,
    .to_json = spell_json,
    .describe = describe_spell,
};

static const void *affect_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->book.affect_count;
    return catalogue->book.affects;
}

static void affect_cells(const Call *call, const void *row, Grid *grid)
{
    grid_add(grid, "%s", affect_wording(call, row).text);
}

static json_t *affect_json(const Call *call, const void *row)
{
    const Affect *affect = row;
    return json_pack("{s:s?, s:b, s:s}", "code", affect->code[0] == '\0' ? NULL : affect->code,
                     "harmful", affect->is_harmful, "text", affect_wording(call, affect).text);
}

void show_affect(const Call *call, const Affect *affect)
{
    console_say(call->console, "\n%s\n", affect->name);
    console_wrap(call->console, 2, affect_wording(call, affect).text);
}

static void describe_affect(const Call *call, const void *row)
{
    show_affect(call, row);
}

const Exhibit affect_exhibit = {
    .name = "affects",
    .schema = &affect_schema,
    .headings = "What it does",
    .rows = affect_rows,
    .add_cells = affect_cells,
    .to_json = affect_json,
    .describe = describe_affect,
};
