/* The tactical player spends nothing for nothing: no item in an easy battle, no spell on one who
 * has it or is about to, and no Sleep that can take nobody. */
#include "support/autoplay.h"
#include "support/heroes.h"
#include "support/test.h"

#include "campaign/rehearsal.h"
#include "rules/spell_forecast.h"
#include "sim/series.h"

#include <string.h>

static CreatureId put_hero(Profile profile, const char *item, int x, int y)
{
    profile.is_hero = true;
    profile.max_hp = 60;
    profile.sets[0].small_dice = profile.sets[0].large_dice = (Dice){2, 8, 0};
    if (item != NULL) {
        give_item(&profile, item);
    }
    return scene_put(profile, SIDE_FIRST, x, y);
}

static bool spends(CreatureId who)
{
    scene_forget();
    autoplay_turn(AI_TACTICAL, who);
    return scene_count(EVENT_SPENT, who) > 0;
}

TEST(a_hero_spends_only_in_a_hard_battle)
{
    const char *const items[] = {"potion-of-giant-strength", "potion-of-speed",
                                 "wand-of-magic-missiles", "scroll-of-mirror-image"};
    for (int i = 0; i < 2 * COUNT_OF(items); i++) {
        const bool is_hard = i % 2 == 1;
        scene_field();
        const CreatureId hero = put_hero(scene_dummy(), items[i / 2], 5, 10);
        scene_put_monster(is_hard ? "ettin" : "monkey", SIDE_SECOND, 25, 10);
        scene_start(0);
        assert_int_equal(spends(hero), is_hard);
    }
}

TEST(a_monster_spends_freely)
{
    scene_field();
    Profile ettin = scene_monster("ettin");
    give_item(&ettin, "potion-of-speed");
    const CreatureId own = scene_put(ettin, SIDE_FIRST, 2, 10);
    scene_put_monster("monkey", SIDE_SECOND, 35, 10);
    scene_start(0);
    assert_true(spends(own));
}

TEST(magical_arrows_are_kept_for_a_hard_battle)
{
    for (int i = 0; i < 4; i++) {
        const bool is_hard = i % 2 == 1;
        const bool is_magical = i >= 2;
        scene_field();
        const CreatureId hero =
            put_hero(scene_armed("long-bow", is_magical ? "arrow-1" : "arrow"), NULL, 5, 10);
        scene_put_monster(is_hard ? "ettin" : "monkey", SIDE_SECOND, 22, 10);
        scene_start(0);
        autoplay_turn(AI_TACTICAL, hero);
        assert_int_equal(scene_count(EVENT_ATTACKED, hero) > 0, is_hard || !is_magical);
    }
}

TEST(in_an_easy_battle_a_potion_is_drunk_only_to_save_a_hero)
{
    for (int hp = 2; hp <= 25; hp += 23) {
        scene_field();
        const CreatureId hero = put_hero(scene_dummy(), "potion-of-healing", 5, 10);
        for (int y = 0; y < 5; y++) {
            put_hero(scene_dummy(), NULL, 2, y);
        }
        scene_put_monster("centaur", SIDE_SECOND, 22, 10);
        scene_start(0);
        scene_set_hp(hero, hp);
        assert_int_equal(spends(hero), hp == 2);
    }
}

TEST(a_wand_is_used_on_a_weak_foe_that_no_weapon_can_wound)
{
    scene_field();
    const CreatureId hero = put_hero(scene_dummy(), "wand-of-magic-missiles", 5, 10);
    Profile foe = scene_dummy();
    foe.max_hp = 20;
    give_affect(&foe, "needs-magic-weapons");
    scene_put(foe, SIDE_SECOND, 10, 10);
    scene_start(0);
    assert_true(spends(hero));
}

TEST(nothing_is_used_that_a_friend_is_already_casting)
{
    const struct {
        const char *begun, *item, *spell;
        int hp;
    } rows[] = {{"haste", "potion-of-speed", NULL, DUMMY_HP},
                {"haste", NULL, "haste", DUMMY_HP},
                {"bless", NULL, "bless", DUMMY_HP},
                {"cure-critical-wounds", "potion-of-healing", NULL, 5}};
    for (int i = 0; i < 2 * COUNT_OF(rows); i++) {
        const bool has_begun = i % 2 == 1;
        scene_field();
        Profile own = scene_dummy();
        Profile friend = scene_dummy();
        give_spell(&friend, rows[i / 2].begun, 7);
        if (rows[i / 2].item != NULL) {
            give_item(&own, rows[i / 2].item);
        } else {
            give_spell(&own, rows[i / 2].spell, 7);
        }
        const CreatureId who = scene_put(own, SIDE_FIRST, 5, 10);
        const CreatureId caster = scene_put(friend, SIDE_FIRST, 4, 10);
        scene_put_monster("ettin", SIDE_SECOND, 35, 10);
        scene_start(0);
        scene_set_hp(who, rows[i / 2].hp);
        if (has_begun) {
            assert_int_equal(scene_do(caster, COMMAND_BEGIN_SPELL, 0), ALLOWED);
        }
        scene_turn(who);
        const CommandKind kind = ai_decide(AI_TACTICAL, scene_referee()).kind;
        assert_int_equal(kind == COMMAND_CAST || kind == COMMAND_BEGIN_SPELL, !has_begun);
    }
}

TEST(nothing_is_cast_that_a_condition_makes_needless)
{
    const char *const rows[][3] = {{"speed", "hasted", "ettin"},
                                   {"giant-strength", "storm-giant-strength", "ettin"},
                                   {"resist-fire", "immune-to-fire", "hell-hound"},
                                   {"protection-from-evil", "aura-against-evil", "ettin"},
                                   {"fire-shield", "cold-fire-shield", "ettin"}};
    for (int i = 0; i < 2 * COUNT_OF(rows); i++) {
        const bool is_held = i % 2 == 1;
        scene_field();
        Profile own = scene_monster("ogre");
        give_spell(&own, rows[i / 2][0], 7);
        if (is_held) {
            give_affect(&own, rows[i / 2][1]);
        }
        const CreatureId who = scene_put(own, SIDE_FIRST, 2, 10);
        scene_put_monster(rows[i / 2][2], SIDE_SECOND, 35, 10);
        scene_start(0);
        assert_int_equal(spends(who), !is_held);
    }
}

/* What the heroes did in some whole battles. */
typedef struct {
    int items;
    int sleeps;
    int long_shots; /* Sleeps that were more likely than not to take no new foe */
} Spending;

static void note_cast(const Battle *battle, const Command *command, Spending *spending)
{
    const Profile *caster = battle->creatures[battle->active].profile;
    const AbilityKind kind = caster->abilities[command->index].kind;
    spending->items += caster->is_hero && (kind == ABILITY_ITEM || kind == ABILITY_POTION);
    Casting casting = casting_of(battle, battle->active, command->index);
    casting.aim = command->aim;
    if (strcmp(battle_spell(battle, casting.spell)->id, "sleep") != 0) {
        return;
    }
    Area area;
    area_of(battle, &casting, &area);
    VictimForecast victims[CREATURES_MAX];
    const int count = forecast_spell(battle, &casting, &area, victims);
    bool is_likely = false;
    for (int i = 0; i < count; i++) {
        is_likely |= !victims[i].is_ally && victims[i].full_chance > 0.5;
    }
    spending->sleeps++;
    spending->long_shots += !is_likely;
}

/* Frees the Setup. */
static Spending spending_in(Setup *setup, int fights)
{
    static Referee referee;
    Spending spending = {0};
    for (int seed = 0; seed < fights; seed++) {
        referee_start(&referee, setup, (uint64_t)seed, (Listener){0});
        while (!battle_is_over(&referee.battle)) {
            const Command command = ai_decide(AI_TACTICAL, &referee);
            if (command.kind == COMMAND_CAST) {
                note_cast(&referee.battle, &command, &spending);
            }
            assert_int_equal(referee_submit(&referee, &command), ALLOWED);
        }
    }
    setup_free(setup);
    return spending;
}

TEST(a_great_party_keeps_its_potions_from_a_monkey_but_not_from_dragons)
{
    const Catalogue *catalogue = test_catalogue();
    for (int is_hard = false; is_hard <= true; is_hard++) {
        Matchup matchup = {.map = catalogue_map(catalogue, "open", NULL), .terms = USUAL_TERMS};
        matchup.armies[SIDE_FIRST].party = test_ready_party();
        assert_true(party_set_level(catalogue, &matchup.armies[SIDE_FIRST].party, 14, NULL));
        /* With its perks it would make short work of the dragons too. */
        for (int i = 0; i < matchup.armies[SIDE_FIRST].party.count; i++) {
            matchup.armies[SIDE_FIRST].party.heroes[i].perk_count = 0;
        }
        assert_true(army_parse(&matchup.armies[SIDE_SECOND], catalogue,
                               is_hard ? "6 black-dragon" : "monkey", NULL, NULL));
        assert_int_equal(spending_in(matchup_setup(&matchup, catalogue, false, NULL), 5).items > 0,
                         is_hard);
    }
}

TEST(sleep_is_cast_where_it_is_likely_to_take_somebody)
{
    const Catalogue *catalogue = test_catalogue();
    const Encounter *wood = catalogue_encounter(catalogue, "grey-wood", NULL);
    Matchup matchup = {
        .map = &catalogue->maps[wood->map.index], .terms = USUAL_TERMS, .encounter = wood};
    matchup.armies[SIDE_FIRST].party = test_ready_party();
    assert_true(rehearsal_outfit(catalogue, wood, &matchup.armies[SIDE_FIRST].party, NULL));
    /* With her perks the elf would rather shoot. */
    for (int i = 0; i < matchup.armies[SIDE_FIRST].party.count; i++) {
        matchup.armies[SIDE_FIRST].party.heroes[i].perk_count = 0;
    }
    Setup *setup = matchup_setup(&matchup, catalogue, false, NULL);
    /* The mages have better spells for this battle, which would leave nothing to count. */
    for (Profile *profile = setup->profiles; profile < setup->profiles + setup->profile_count;
         profile++) {
        for (Ability *ability = profile->abilities;
             ability < profile->abilities + profile->ability_count; ability++) {
            if (ability->kind == ABILITY_MANA &&
                strcmp(setup->book.spells[ability->spell.index].id, "sleep") != 0) {
                ability->uses = 0;
            }
        }
    }
    const Spending spending = spending_in(setup, 20);
    assert_true(spending.sleeps >= 20);
    assert_between(10 * spending.long_shots, 0, spending.sleeps - 1);
}
