/* The Codex and `show` give the whole explanation of every spell, affect and magical item. */
#include "support/console.h"

#include "content/explanation.h"
#include "screens/codex/writing.h"
#include "support/content.h"
#include "support/test.h"

static void assert_in_codex(Link link, const char *words)
{
    static Article article;
    section_write(test_catalogue(), link, &article);
    for (const Piece *piece = article.pieces; piece < article.pieces + article.count; piece++) {
        if (strcmp(article_words(&article, piece->text), words) == 0 ||
            strcmp(article_words(&article, piece->note), words) == 0) {
            return;
        }
    }
    fail_msg("the Codex lacks: %s", words);
}

static void assert_listed(const json_t *list, int row, Section section, Explanation words)
{
    const json_t *text = json_object_get(json_array_get(list, (size_t)row), "text");
    assert_string_equal(json_string_value(text), words.text);
    assert_in_codex((Link){section, row}, words.text);
}

TEST(spells_and_affects_are_explained_alike_everywhere)
{
    const Rulebook *book = &test_catalogue()->book;
    const json_t *list = run_json("show", "spells");
    for (int i = 0; i < book->spell_count; i++) {
        assert_listed(list, i, SECTION_SPELLS,
                      explain_spell(test_catalogue(), book, &book->spells[i], NULL));
    }
    list = run_json("show", "affects");
    for (int i = 0; i < book->affect_count; i++) {
        assert_listed(list, i, SECTION_AFFECTS,
                      explain_affect(test_catalogue(), book, &book->affects[i], NULL));
    }
}

TEST(an_items_magic_is_explained_at_the_items_own_level)
{
    const Catalogue *catalogue = test_catalogue();
    const Rulebook *book = &catalogue->book;
    const Potency potency = {.level = ITEM_CASTER_LEVEL};
    for (int i = 0; i < catalogue->item_count; i++) {
        const Item *item = &catalogue->items[i];
        if (item->spell.index != NONE) {
            assert_in_codex(
                link_to_item(catalogue, i),
                explain_spell(catalogue, book, &book->spells[item->spell.index], &potency).text);
        }
        if (item->affect.index != NONE) {
            assert_in_codex(
                link_to_item(catalogue, i),
                explain_affect(test_catalogue(), book, &book->affects[item->affect.index], NULL)
                    .text);
        }
    }
    assert_contains(run_cli("show", "items", "wand-of-fireballs")->out, "Fire damage: 6d6.");
    assert_contains(run_cli("show", "items", "potion-of-giant-strength")->out, "+4 to hit");
}
