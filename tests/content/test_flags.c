/* Flags that a mod declares, and the faults of a `summon`. */
#include "content/explanation.h"
#include "rules/attack.h"
#include "support/mods.h"
#include "support/scene.h"
#include "support/summoners.h"
#include "support/test.h"

static const char FLAGS[] = "id,name\nundead,Restless dead\nflier,\n";

static const char *flags_of(const Catalogue *catalogue, const char *monster)
{
    static char text[CELL_TEXT_SIZE];
    column_flags.format(NULL, &catalogue_monster(catalogue, monster, NULL)->flags, text,
                        sizeof text);
    return text;
}

/* The first fault of a mod with FLAGS and that file. */
static void assert_fault(const char *file, const char *contents, const char *words)
{
    static int made;
    char folder[NAME_SIZE];
    char path[PATH_SIZE];
    text_format(folder, sizeof folder, "faulty-%d", made++);
    text_format(path, sizeof path, "%s/flags.csv", folder);
    scratch_file(path, FLAGS);
    text_format(path, sizeof path, "%s/%s", folder, file);
    scratch_file(path, contents);
    Faults faults = {0};
    assert_null(open_mod(folder, &faults));
    assert_contains(faults.kept[0].message, words);
    faults_free(&faults);
}

TEST(a_flag_reads_the_same_however_it_is_written)
{
    Catalogue *catalogue = test_mod("spellings", "flags.csv", FLAGS, "monsters.csv",
                                    "id,flags\n"
                                    "ogre,\"monster,flier,undead\"\n"
                                    "troll,\" UNDEAD; Flier + Monster; restless dead\"\n",
                                    NULL);
    assert_string_equal(flags_of(catalogue, "ogre"), "monster,flier,undead");
    assert_string_equal(flags_of(catalogue, "troll"), "monster,flier,undead");
    assert_string_equal(
        flags_named(catalogue, &catalogue_monster(catalogue, "ogre", NULL)->flags).text,
        "monster, Flier, Restless dead");
    catalogue_free(catalogue);
}

TEST(one_mod_uses_what_another_declares_in_either_order)
{
    scratch_file("declares/flags.csv", FLAGS);
    scratch_file("uses/monsters.csv", "id,flags\nogre,undead\n");
    scratch_file("also/flags.csv", "id\nundead\n");
    const TestPath mods[] = {scratch_path("declares"), scratch_path("uses"), scratch_path("also")};
    for (int first = 0; first < COUNT_OF(mods); first++) {
        const char *paths[] = {mods[first].text, mods[(first + 1) % 3].text,
                               mods[(first + 2) % 3].text};
        Faults faults = {0};
        Catalogue *catalogue = catalogue_open((Folders){paths, COUNT_OF(paths)}, &faults);
        assert_non_null(catalogue);
        assert_string_equal(flags_of(catalogue, "ogre"), "undead");
        assert_string_equal(catalogue_flag(catalogue, "undead")->name, "Restless dead");
        catalogue_free(catalogue);
        faults_free(&faults);
    }
}

TEST(a_flag_that_is_not_declared_is_a_fault_wherever_it_is)
{
    static const char *const files[][2] = {
        {"monsters.csv", "id,flags\nogre,undaed\n"},
        {"spells.csv", "id,only\nsleep,undaed\n"},
        {"spells.csv", "id,effects\nsleep,damage 1 versus=undaed\n"},
        {"affects.csv", "id,effects\nblessed,to_hit 1 versus=undaed\n"},
        {"terrain.csv", "id,eased_by\nwall,undaed\n"},
        {"classes.csv", "id,flags\nwraith,undaed\n"},
        {"callings.csv", "id,flags\nfighter,undaed\n"},
        {"skills.csv", "id,flags\njumping,undaed\n"},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_fault(files[i][0], files[i][1], "\"undaed\" is not a flag; the nearest is undead");
    }
    static const char *const junk[] = {"banana", "-undead", "-evil", "!evil", "evil?", "evil good"};
    for (int i = 0; i < COUNT_OF(junk); i++) {
        char table[NAME_SIZE];
        text_format(table, sizeof table, "id,flags\nogre,%s\n", junk[i]);
        assert_fault("monsters.csv", table, "is not a flag");
    }
    assert_fault("flags.csv", "id\nPure Mage\n", "has the flag \"pure-mage\" already");
}

TEST(flags_past_the_limit_of_a_cell_or_a_hero_are_a_fault)
{
    char table[CELL_TEXT_SIZE] = "id\n";
    char halves[2][CELL_TEXT_SIZE / 4] = {"", ""};
    for (int i = 0; i < 26; i++) {
        text_append(table, sizeof table, "kind-no-%c\n", 'a' + i);
        text_append(halves[i % 2], sizeof *halves, "kind-no-%c;", 'a' + i);
    }
    char text[CELL_TEXT_SIZE];
    text_format(text, sizeof text, "id,flags\nogre,\"%s%s\"\n", halves[0], halves[1]);
    assert_fault("monsters.csv", text, "past the limit of 255 bytes");

    scratch_file("crowded/flags.csv", table);
    text_format(text, sizeof text, "id,flags\nwraith,\"%s\"\n", halves[0]);
    scratch_file("crowded/classes.csv", text);
    text_format(text, sizeof text, "id,flags\nfighter,\"%s\"\n", halves[1]);
    scratch_file("crowded/callings.csv", text);
    Faults faults = {0};
    assert_null(open_mod("crowded", &faults));
    assert_contains(faults.kept[0].message, "class, calling and skills together");
    faults_free(&faults);
}

TEST(the_rules_tell_those_with_a_flag_from_those_without)
{
    Catalogue *catalogue = test_mod(
        "rules", "flags.csv", FLAGS, "monsters.csv",
        "id,like,name,flags\nghoul,monkey,Ghoul,undead\nbat,monkey,Bat,flier\n", "spells.csv",
        "id,name,range,shape,only,effects\nrest,Rest,9,one,undead,damage 1\n", "affects.csv",
        "id,name,effects\nslayer,Slayer,to_hit 3 versus=undead\n", "terrain.csv",
        "id,like,name,glyph,cost,eased_by\ngraves,cave-floor,Graves,g,3,undead\n", NULL);
    scene_use(catalogue);
    Profile slayer = scene_dummy();
    give_affect(&slayer, "slayer");
    give_spell(&slayer, "rest", 1);
    scene_rows("..g.. ..... ..g..");
    const CreatureId hero = scene_put(slayer, SIDE_FIRST, 0, 1);
    const CreatureId ghoul = scene_put_monster("ghoul", SIDE_SECOND, 3, 0);
    const CreatureId bat = scene_put_monster("bat", SIDE_SECOND, 3, 2);
    scene_start(0);
    const Battle *battle = scene_battle();
    assert_int_equal(strike_plan(battle, attack_now(battle, hero, ghoul)).bonus,
                     strike_plan(battle, attack_now(battle, hero, bat)).bonus + 3);
    assert_int_equal(scene_move(ghoul, "4"), ALLOWED);
    assert_int_equal(scene_move(bat, "4"), ALLOWED);
    assert_true(scene_creature(ghoul)->move_left > scene_creature(bat)->move_left);
    assert_int_equal(scene_cast(hero, "rest", ghoul), ALLOWED);
    assert_int_equal(scene_cast(hero, "rest", bat), ALLOWED);
    assert_true(scene_lost(ghoul) == 1 && scene_lost(bat) == 0);

    const Rulebook *book = &catalogue->book;
    assert_string_equal(
        explain_spell(catalogue, book, rulebook_spell(book, "rest", NULL), NULL).text,
        "Works only on: Restless dead.");
    assert_string_equal(
        explain_affect(catalogue, book, rulebook_affect(book, "slayer", NULL), NULL).text,
        "Against: Restless dead.");
    scene_use(NULL);
    catalogue_free(catalogue);
}

TEST(a_faulty_summon_names_its_fault)
{
    static const char *const cases[][2] = {
        {"summon 2", "summon needs monster="},
        {"summon monster=ogr", "ogre"},
        {"summon monster=ogre count=3", "write how many come as \"summon 3\""},
        {"summon monster=ogre affect=blessed", "needs the state summoned"},
        {"saved: summon monster=ogre", "takes no moment"},
        {"damage 1 monster=ogre", "only summon takes monster="},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[CELL_TEXT_SIZE];
        text_format(text, sizeof text, "id,effects\nsleep,%s\n", cases[i][0]);
        assert_fault("spells.csv", text, cases[i][1]);
    }
}

TEST(an_explanation_says_who_is_summoned)
{
    Catalogue *catalogue = test_mod("summoners", SUMMONER_FILES, NULL);
    const Rulebook *book = &catalogue->book;
    assert_contains(
        explain_spell(catalogue, book, rulebook_spell(book, "raise-bones", NULL), NULL).text,
        "Summons: 2 × Bones, for 3 rounds.");
    assert_contains(explain_spell(catalogue, book, rulebook_spell(book, "hex", NULL), NULL).text,
                    "Summons: 2 × Fighting Dog.");
    catalogue_free(catalogue);
}

TEST(every_weapon_has_a_line_which_a_copy_does_not_take)
{
    Catalogue *catalogue = test_mod(
        "copy", "weapons.csv", "id,like,name,text\ncopy,mace,Copy,\nown,mace,Own,Mine.\n", NULL);
    for (const Item *item = catalogue->items; item < catalogue->items + catalogue->item_count;
         item++) {
        assert_int_equal(item->text[0] != '\0',
                         item->kind <= ITEM_AMMUNITION && strcmp(item->id, "copy") != 0);
    }
    catalogue_free(catalogue);
}
