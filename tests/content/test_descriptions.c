/* What a player reads of a spell or an affect takes its numbers from the row that the rules use. */
#include "content/explanation.h"
#include "support/heroes.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    IN_GENERAL = 0
};

static Outcome spell_text(const char *id, int level)
{
    const Spell *spell = rulebook_spell(&test_catalogue()->book, id, NULL);
    const Potency *potency = level == IN_GENERAL ? NULL : &(Potency){level, 48, 10};
    Outcome outcome;
    char aim[DESCRIPTION_SIZE];
    effects_describe(&spell->effects, spell->text, potency, outcome.text, sizeof outcome.text);
    spell_describe_aim(spell, potency, aim, sizeof aim);
    text_append(outcome.text, sizeof outcome.text, " %s", aim);
    return outcome;
}

TEST(a_spell_is_described_at_a_level_and_in_general)
{
    static const struct {
        const char *spell;
        int level;
        const char *words;
    } rows[] = {
        {"fireball", 7, "7d6. Range 17, radius 3 (2 outdoors). Save against spell for half."},
        {"fireball", 15, "10d6. Range 25"},
        {"fireball", IN_GENERAL, "1d6 a level. Range 10 + 1 a level"},
        {"magic-missile", 7, "4d4+4. Range 34."},
        {"magic-missile", IN_GENERAL, "1d4+1 every two levels"},
        {"cone-of-cold", 7, "7d4+7. Range 6, a narrow cone 4 long."},
        {"cause-disease", 7, "after 1d6 × 10 rounds. Touch. Save against spell."},
        {"mirror-image", 7,
         "1d4 images of the caster draw off blows and spells. Rounds: 14. Self."},
        {"hold-person", 7, "Rounds: 11. Range 6, up to 3 targets."},
        {"slow", 7, "Range 16, radius 2, at most 7 creatures."},
        {"stinking-cloud", 7, "Range 3, 2 squares a side, for 7 rounds. Save against poison."},
        {"acid-breath", 7, "Damage: 48. Range 6, a line 6 long. Save against breath for half."},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_contains(spell_text(rows[i].spell, rows[i].level).text, rows[i].words);
    }
}

TEST(an_affects_words_follow_its_figures)
{
    Affect affect = *rulebook_affect(&test_catalogue()->book, "dodges-missiles", NULL);
    char text[2 * DESCRIPTION_SIZE];
    affect_describe(&affect, NULL, text, sizeof text);
    assert_contains(text, "Dodges 60% of");
    affect.effects.list[0].chance = 35;
    affect_describe(&affect, NULL, text, sizeof text);
    assert_contains(text, "Dodges 35% of");
    text_copy(affect.text, sizeof affect.text, "{1}, {2}, {1.colour} and {");
    affect_describe(&affect, NULL, text, sizeof text);
    assert_string_equal(text, "0, ?, ? and {");
}

TEST(every_blank_in_the_tables_is_filled)
{
    const Rulebook *book = &test_catalogue()->book;
    for (int i = 0; i < book->spell_count; i++) {
        const char *id = book->spells[i].id;
        assert_figure(id, strpbrk(spell_text(id, IN_GENERAL).text, "?{}") == NULL, true);
    }
    for (int i = 0; i < book->affect_count; i++) {
        char text[2 * DESCRIPTION_SIZE];
        affect_describe(&book->affects[i], NULL, text, sizeof text);
        assert_figure(book->affects[i].id, text[0] != '\0' && strpbrk(text, "?{}") == NULL, true);
    }
}

static void assert_column(const Schema *schema, const void *row, const char *column,
                          const char *expected)
{
    char text[CELL_TEXT_SIZE];
    column_format(schema_column(schema, column), row, text, sizeof text);
    assert_row(column, text, expected);
}

TEST(columns_are_written_as_a_mod_would_write_them)
{
    assert_column(&monster_schema, catalogue_monster(test_catalogue(), "minotaur", NULL), "str",
                  "18(91)");
    assert_column(&magic_item_schema, test_item("gauntlets-of-dexterity"), "stat_bonus",
                  "4, 2 at 7, 1 at 14");
}

static Explanation explained(const char *id)
{
    const Rulebook *book = &test_catalogue()->book;
    return explain_spell(test_catalogue(), book, rulebook_spell(book, id, NULL), NULL);
}

TEST(a_spell_tells_the_figures_of_what_it_leads_to)
{
    assert_contains(explained("bless").text, "6 rounds. Blessed: +1 to hit, and +5 morale.");
    assert_contains(explained("curse").text, "6 rounds. Cursed: -1 to hit, and -5 morale.");
    assert_contains(explained("prayer").text, "Favoured: +1 to hit and on saves. Disfavoured: -1");
    assert_contains(explained("confusion").text, "Frightened (10 rounds): ");
    assert_contains(explained("spiritual-hammer").text, "Damage: 1d4+1, or 1d4 against the large");
    assert_contains(spell_text("sleep", IN_GENERAL).text, "4d4 points");
}

static void assert_tells(const char *id, const char *text, Formula formula)
{
    char figure[NAME_SIZE];
    formula_describe(formula, NULL, figure, sizeof figure);
    if (formula_is_set(formula) && strstr(text, figure) == NULL) {
        fail_msg("%s does not give %s: %s", id, figure, text);
    }
}

/* Every figure of the effects, and of the rows that they lead to. */
static void assert_gives_figures(const char *id, const char *text, const Effects *effects,
                                 int depth)
{
    const Rulebook *book = &test_catalogue()->book;
    for (const Effect *effect = effects->list; effect < effects->list + effects->count; effect++) {
        const int8_t keys[] = {
            effect->chance, effect->roll, effect->dice, effect->rounds,
            /* "Adjacent" and "a lone target" need no number. */
            (int8_t)(effect->range > 1 ? effect->range : 0),
            (int8_t)(effect->kind != EFFECT_SAVES && effect->count > 1 ? effect->count : 0)};
        assert_tells(id, text, effect->amount);
        assert_tells(id, text, effect->charges);
        for (int i = 0; i < COUNT_OF(keys); i++) {
            assert_tells(id, text, (Formula){.fixed = keys[i]});
        }
        if (depth > 0 && effect->affect.index != NONE && effect->kind != EFFECT_LOSE) {
            assert_gives_figures(id, text, &book->affects[effect->affect.index].effects, depth - 1);
        }
        if (depth > 0 && effect->spell.index != NONE) {
            assert_gives_figures(id, text, &book->spells[effect->spell.index].effects, depth - 1);
        }
    }
}

/* An item's magic is one of these rows, and is told in the same words. */
TEST(every_spell_and_affect_gives_all_its_figures)
{
    const int depth = 4;
    const Rulebook *book = &test_catalogue()->book;
    for (const Spell *row = book->spells; row < book->spells + book->spell_count; row++) {
        assert_gives_figures(row->id, explained(row->id).text, &row->effects, depth);
        const Formula aims[] = {row->size, row->most, row->points, row->lingers};
        for (int i = 0; i < COUNT_OF(aims); i++) {
            assert_tells(row->id, spell_text(row->id, IN_GENERAL).text, aims[i]);
        }
    }
    for (const Affect *row = book->affects; row < book->affects + book->affect_count; row++) {
        assert_gives_figures(row->id, explain_affect(test_catalogue(), book, row, NULL).text,
                             &row->effects, depth);
    }
}

TEST(rows_that_lead_in_a_circle_are_each_told_once)
{
    Affect rows[] = {{.name = "Ebb", .text = "Out."}, {.name = "Flow", .text = "In."}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        rows[i].effects = (Effects){
            .count = 1, .list = {{.kind = EFFECT_GRANT, .affect = {"other", (int16_t)(1 - i)}}}};
    }
    const Rulebook book = {.affects = rows, .affect_count = COUNT_OF(rows)};
    assert_string_equal(explain_affect(test_catalogue(), &book, &rows[0], NULL).text,
                        "Out. Flow: In.");
}
