#include "party/spellbook.h"
#include "support/heroes.h"
#include "support/test.h"

static const Spell *spell_called(const char *id)
{
    return rulebook_spell(&test_catalogue()->book, id, NULL);
}

static Reckoning reckoning_for(const Hero *hero)
{
    const LevelTable *levels = party_default_rules(test_catalogue()).levels;
    return reckoning_of(test_catalogue(), hero, hero_level(levels, hero));
}

static void toggle(Hero *hero, const char *spell)
{
    Spellbook book;
    assert_true(spellbook_toggle(reckoning_for(hero), spell_called(spell), &book, NULL));
    hero->spells = book;
}

static bool knows(const Hero *hero, const char *spell)
{
    const Spellbook book = spellbook_of(reckoning_for(hero));
    return spellbook_has(&book, spell_called(spell));
}

TEST(a_spell_is_refused_with_the_reason)
{
    static const char *const rows[][3] = {
        {"warrior", "sleep", "lacks the spellcasting skill"},
        {"elf", "bless", "lacks the praying skill"},
        {"wizard", "magic-missile", "already knows Magic Missile"},
        {"quetzalcoatl", "burning-hands", "already knows Burning Hands"},
        {"wizard", "fireball", "must reach level 5 to learn Fireball"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Hero hero = test_hero(rows[i][0], 4);
        Error error;
        assert_false(spellbook_can_learn(reckoning_for(&hero), spell_called(rows[i][1]), &error));
        assert_contains(error.message, rows[i][2]);
    }
}

TEST(a_choice_with_no_room_takes_the_place_of_the_oldest)
{
    Hero wizard = test_hero("wizard", 3);
    const Spellbook before = spellbook_of(reckoning_for(&wizard));
    assert_false(knows(&wizard, "shocking-grasp"));
    toggle(&wizard, "shocking-grasp");
    assert_true(knows(&wizard, "shocking-grasp"));
    assert_false(knows(&wizard, before.spells[0]->id));
    assert_int_equal(wizard.spells.count, before.count);
    toggle(&wizard, "shocking-grasp");
    assert_false(knows(&wizard, "shocking-grasp"));
    assert_int_equal(wizard.spells.count, before.count - 1);
    Spellbook book;
    assert_false(spellbook_toggle(reckoning_for(&wizard), spell_called("fireball"), &book, NULL));
}

TEST(choices_outlast_a_new_spell_level)
{
    Hero wizard = test_hero("wizard", 4);
    toggle(&wizard, "shocking-grasp");
    wizard.score = test_hero("wizard", 5).score;
    assert_false(knows(&wizard, "fireball"));
    wizard.spells = spellbook_refitted(reckoning_for(&wizard));
    assert_true(knows(&wizard, "shocking-grasp") && knows(&wizard, "fireball"));
}

TEST(a_random_book_fills_every_place_and_no_more)
{
    const Hero hero = test_hero("quetzalcoatl", 7);
    const Rulebook *rules = &test_catalogue()->book;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(seed, PURPOSE_CREATION, 0);
        const Spellbook book = spellbook_random(reckoning_for(&hero), &random);
        assert_false(spellbook_has(&book, spell_called("burning-hands")));
        for (const Spell *spell = rules->spells; spell < rules->spells + rules->spell_count;
             spell++) {
            assert_int_equal(spellbook_count_alike(&book, spell),
                             spellbook_places(reckoning_for(&hero), spell));
        }
    }
}

/* Unless there is no other spell of that school and level to learn. */
static void assert_no_place_is_empty(Reckoning reckoning)
{
    const Rulebook *rules = &test_catalogue()->book;
    const Spellbook book = spellbook_of(reckoning);
    for (const Spell *spell = rules->spells; spell < rules->spells + rules->spell_count; spell++) {
        const int spare = spellbook_places(reckoning, spell) - spellbook_count_alike(&book, spell);
        assert_true(spare == 0 || (spare > 0 && !spellbook_can_learn(reckoning, spell, NULL)));
        assert_false(spellbook_is_inborn(reckoning, spell) && spellbook_has(&book, spell));
    }
}

TEST(the_suggestion_leaves_no_place_empty_in_any_class_at_any_level)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    for (int i = 0; i < tables->class_count; i++) {
        Hero hero = test_hero(tables->classes[i].id, 1);
        for (int8_t roll = 6; roll <= 18; roll += 4) {
            hero.roll.stats[STAT_INT].value = hero.roll.stats[STAT_WIS].value = roll;
            for (int level = 1; level <= 30; level++) {
                assert_no_place_is_empty(reckoning_of(test_catalogue(), &hero, level));
            }
        }
    }
}

TEST(a_rare_spell_can_be_chosen_but_is_never_suggested_or_drawn)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    Random random = random_stream(1, PURPOSE_CREATION, 0);
    for (int i = 0; i < tables->class_count; i++) {
        const Hero hero = test_hero(tables->classes[i].id, 30);
        const Spellbook books[] = {spellbook_suggested(reckoning_for(&hero)),
                                   spellbook_random(reckoning_for(&hero), &random)};
        for (int j = 0; j < COUNT_OF(books); j++) {
            assert_false(spellbook_has(&books[j], spell_called("call-the-pack")));
            assert_false(spellbook_has(&books[j], spell_called("conjure-beasts")));
        }
    }
    Hero priest = test_hero("priest", 9);
    toggle(&priest, "call-the-pack");
    assert_true(knows(&priest, "call-the-pack"));
}
