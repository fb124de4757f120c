/* Every class is put through the same probes, and must be able to do exactly what its row of
 * Crossfire's table allows. What each skill and trait then does is in test_skills.c and
 * test_heroes.c, and for those used in camp, in campaign/test_camp.c. */
#include "party/gear.h"
#include "rules/feat.h"
#include "rules/impact.h"
#include "rules/movement.h"
#include "support/heroes.h"
#include "support/signs.h"
#include "support/test.h"
#include "support/trial.h"

#define FIGHTER "sword, bow, wand, mail, "
#define CASTER "sword, wand, mail, spells, prayers, "
#define TRAPS "find-traps, remove-traps"

/* The Human is left out, since one of its skills is drawn at random. */
static const char *const SIGNS[][2] = {
    {"barbarian", FIGHTER "climbs, woodland, " TRAPS ", person, good, wary, giant slayer"},
    {"cleric", FIGHTER "prayers, praying, oratory, " TRAPS ", person, good"},
    {"dwarf", FIGHTER TRAPS ", person, good, hardy, troll dodger"},
    {"elf",
     FIGHTER "spells, woodland, " TRAPS ", person, good, wary, giant slayer, archer, sleepless"},
    {"fireborn", "bow, wand, spells, prayers, Flame touch, praying, " TRAPS ", good"},
    {"mage", FIGHTER "spells, prayers, praying, " TRAPS ", person, good"},
    {"monk", "bow, wand, mail, Karate, meditation, " TRAPS ", person, good"},
    {"ninja", FIGHTER "jumping, hide, " TRAPS ", person, good"},
    {"priest", CASTER "praying, " TRAPS ", person, good"},
    {"quetzalcoatl", "sword, bow, wand, spells, Claws, " TRAPS ", good"},
    {"swashbuckler", FIGHTER "stealing, singing, " TRAPS ", person, good"},
    {"thief", FIGHTER "stealing, " TRAPS ", person, good"},
    {"viking", FIGHTER TRAPS ", person, good"},
    {"warrior", FIGHTER "oratory, " TRAPS ", person, good"},
    {"wizard", CASTER "praying, " TRAPS ", person, good"},
    {"wraith", CASTER "praying, " TRAPS ", good"},
};

enum {
    LEVEL = 5,
    AMBUSHES = 600
};

static bool casts(const Profile *profile, AbilityKind kind)
{
    bool is_found = false;
    for (int i = 0; i < profile->ability_count; i++) {
        is_found |= profile->abilities[i].kind == kind &&
                    strcmp(profile->abilities[i].spell.id, "burning-hands") != 0;
    }
    return is_found;
}

static void probe_means(const Hero *hero, const Profile *profile)
{
    signs_note(gear_allows(hero, test_item("long-sword"), NULL), "sword");
    signs_note(gear_allows(hero, test_item("long-bow"), NULL), "bow");
    signs_note(gear_allows(hero, test_item("wand-of-fireballs"), NULL), "wand");
    signs_note(gear_allows(hero, test_item("chain-mail"), NULL), "mail");
    signs_note(casts(profile, ABILITY_MANA), "spells");
    signs_note(casts(profile, ABILITY_GRACE), "prayers");
    signs_note(strcmp(profile->sets[0].name, "Fists") != 0, profile->sets[0].name);
}

static void probe_actions(const Profile *profile)
{
    scene_rows("^.*..");
    scene_put(*profile, SIDE_FIRST, 1, 0);
    scene_put(scene_dummy(), SIDE_SECOND, 4, 0);
    scene_start(0);
    signs_note(step_cost(scene_battle(), ACTOR, square_at(1, 0), WEST) == STRAIGHT_COST, "climbs");
    signs_note(step_cost(scene_battle(), ACTOR, square_at(1, 0), EAST) == STRAIGHT_COST,
               "woodland");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        signs_note(skill_check(scene_battle(), ACTOR, skill) == ALLOWED, skill_words.words[skill]);
    }
}

/* Surprised one time in six, where most are two. */
static bool is_wary(void)
{
    scene_setup()->terms.surprise = SURPRISE_ROLLED;
    int surprises = 0;
    for (uint64_t seed = 0; seed < AMBUSHES; seed++) {
        scene_open(seed);
        surprises += scene_count(EVENT_SURPRISED, ANYONE) > 0 &&
                     scene_event(EVENT_SURPRISED, ANYONE, 0)->surprised.side == SIDE_FIRST;
    }
    return surprises < AMBUSHES / 4;
}

static void probe_nature(const Hero *hero, const Profile *profile)
{
    signs_note(spell_suits(rulebook_spell(&test_catalogue()->book, "hold-person", NULL), profile),
               "person");
    trial_stage(*profile, dummy_with("warded-against-good"), 1);
    signs_note(trial_strike().bonus < 0, "good");
    signs_note(is_wary(), "wary");
    const Ladder *usual_save = &hero_calling(test_catalogue(), hero)->saves[SAVE_SPELL];
    trial_stage(*profile, scene_monster("troll"), 1);
    signs_note(save_plan(scene_battle(), ACTOR, SAVE_SPELL, 0, NULL).needed <
                   ladder_at(usual_save, LEVEL),
               "hardy");
    signs_note(strike_plan(scene_battle(), attack_now(scene_battle(), VICTIM, ACTOR)).bonus < 0,
               "troll dodger");
    signs_note(trial_strike().routines[0].dice.bonus > profile->sets[0].large_dice.bonus,
               "giant slayer");
}

static int missile_thac0(Hero hero, const char *weapon)
{
    return gear_equip(&hero, SLOT_MISSILE, test_item(weapon), NULL)
               ? test_sheet(&hero).profile.sets[1].thac0
               : 0;
}

static void probe_elvishness(const Hero *hero, const Profile *profile)
{
    signs_note(missile_thac0(*hero, "long-bow") < missile_thac0(*hero, "sling"), "archer");
    trial_stage(*profile, scene_dummy(), 1);
    Defences defences;
    defences_of(&defences, scene_battle(), ACTOR);
    signs_note(defences_pass_percent(&defences, TAG_SLEEP, LEVEL) < 100, "sleepless");
}

TEST(every_class_shows_its_own_signs)
{
    assert_int_equal(COUNT_OF(SIGNS) + 1, test_catalogue()->heroes.class_count);
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        const Hero hero = test_hero(SIGNS[i][0], LEVEL);
        const Profile profile = test_sheet(&hero).profile;
        signs_clear();
        probe_means(&hero, &profile);
        probe_actions(&profile);
        probe_nature(&hero, &profile);
        probe_elvishness(&hero, &profile);
        assert_row(SIGNS[i][0], signs_seen(), SIGNS[i][1]);
    }
}

TEST(a_human_has_a_fighters_skills_whatever_it_draws)
{
    Hero human = test_hero("human", LEVEL);
    for (human.seed = 0; human.seed < 20; human.seed++) {
        const Profile profile = test_sheet(&human).profile;
        signs_clear();
        probe_means(&human, &profile);
        probe_actions(&profile);
        assert_contains(signs_seen(), FIGHTER);
        assert_contains(signs_seen(), TRAPS);
    }
}
