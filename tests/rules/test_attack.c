/* Hitting, range, facing, the number of attacks, and damage. */
#include "support/test.h"
#include "support/trial.h"

static Strike strike_by(CreatureId who)
{
    return strike_plan(scene_battle(), attack_now(scene_battle(), who, VICTIM));
}

TEST(a_blow_needs_thac0_less_ac_but_one_misses_and_twenty_hits)
{
    const int ac_and_needed[][2] = {{10, 10}, {3, 17}, {-9, 20}, {25, 2}};
    for (int i = 0; i < COUNT_OF(ac_and_needed); i++) {
        Profile victim = scene_dummy();
        victim.sets[0].ac = (int8_t)ac_and_needed[i][0];
        trial_stage(scene_dummy(), victim, 1);
        FOR_SEEDS (200) {
            scene_attack(ACTOR, VICTIM);
            const bool hits =
                scene_event(EVENT_ATTACKED, ACTOR, 0)->attacked.roll >= ac_and_needed[i][1];
            assert_between(scene_lost(VICTIM), hits, 4 * hits);
        }
    }
}

TEST(range_is_in_thirds)
{
    const struct {
        const char *weapon;
        int gap, bonus;
    } rows[] = {{"long-bow", 7, 0},   {"long-bow", 8, -2},  {"long-bow", 14, -2},
                {"long-bow", 15, -5}, {"long-bow", 21, -5}, {"hand-axe", 1, 0},
                {"hand-axe", 2, -2},  {"hand-axe", 3, -5}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(scene_armed(rows[i].weapon, NULL), scene_dummy(), rows[i].gap);
        assert_figure(rows[i].weapon, trial_strike().range_bonus, rows[i].bonus);
        assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
    }
    trial_stage(scene_armed("long-bow", "arrow"), scene_dummy(), 22);
    assert_int_equal(scene_attack(ACTOR, VICTIM), REFUSED_OUT_OF_RANGE);
    trial_stage(scene_monster("black-dragon"), scene_dummy(), 2);
    assert_int_equal(scene_attack(ACTOR, VICTIM), REFUSED_OUT_OF_RANGE);
}

TEST(an_adjacent_foe_stops_shots_but_not_a_thrown_axe)
{
    const char *const weapons[] = {"hand-axe", "spear", "long-bow", "sling", "dart", "javelin"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        trial_stage(scene_armed(weapons[i], NULL), scene_dummy(), 3);
        scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X - 1, TRIAL_Y - 1);
        scene_start(0);
        assert_figure(weapons[i], scene_attack(ACTOR, VICTIM), i < 2 ? ALLOWED : REFUSED_ENGAGED);
    }
}

TEST(walls_stop_a_shot_and_creatures_do_not)
{
    const char *const maps[] = {"....... .......", "....#.. ......."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        scene_rows(maps[i]);
        scene_put(scene_armed("sling", NULL), SIDE_FIRST, 0, 0);
        scene_put(scene_dummy(), SIDE_SECOND, 6, 0);
        const CreatureId bystander = scene_put(scene_dummy(), SIDE_SECOND, 3, 0);
        FOR_SEEDS (20) {
            assert_int_equal(scene_attack(ACTOR, VICTIM), i == 0 ? ALLOWED : REFUSED_NO_LINE);
            assert_int_equal(scene_lost(bystander), 0);
        }
    }
}

TEST(each_shot_spends_a_missile_at_the_weapons_own_rate)
{
    trial_stage(scene_armed("dart", NULL), scene_dummy(), 2);
    const int thrown[] = {3, 6, 9, 10};
    for (int i = 0; i < COUNT_OF(thrown); i++) {
        scene_turn(ACTOR);
        assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
        assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), thrown[i]);
    }
    assert_int_equal(scene_do(ACTOR, COMMAND_SWITCH, 0), REFUSED_NO_MISSILES);
    trial_stage(scene_monster("manticore"), scene_dummy(), 5);
    scene_attack(ACTOR, VICTIM);
    assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 6);
    assert_int_equal(scene_creature(ACTOR)->missiles[0], 18);
}

TEST(a_bow_has_dexterity_and_elven_bonuses_and_no_shield)
{
    const WeaponSet bow = scene_monster("fire-knife").sets[1];
    assert_string_equal(bow.name, "Short Bow");
    assert_int_equal(bow.thac0, 19 - 3);
    assert_int_equal(bow.ac, 1 + 1);
    assert_int_equal(scene_monster("dk-elf-fighter").sets[1].thac0, 16 - 1);
    const WeaponSet crossbow = scene_monster("4:32").sets[1];
    assert_int_equal(crossbow.thac0, 14 - 2);
    assert_string_equal(dice_text(crossbow.small_dice).text, "1d4+2");
}

TEST(weapons_are_switched_once_a_turn_for_free)
{
    trial_stage(scene_armed("long-bow", "arrow"), scene_dummy(), 1);
    assert_int_equal(scene_do(ACTOR, COMMAND_SWITCH, 1), ALLOWED);
    assert_int_equal(scene_do(ACTOR, COMMAND_SWITCH, 0), REFUSED_SWITCHED);
    assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
}

TEST(only_a_later_attacker_gets_behind)
{
    trial_stage(scene_dummy(), scene_dummy(), 1);
    const CreatureId behind = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 2, TRIAL_Y);
    const CreatureId aslant = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 2, TRIAL_Y + 1);
    scene_start(0);
    scene_initiative(VICTIM, 0);
    assert_int_equal(strike_by(behind).ac, 10);
    scene_attack(behind, VICTIM);
    assert_int_equal(scene_creature(VICTIM)->facing, EAST);
    assert_int_equal(strike_by(ACTOR).ac, 12);
    assert_int_equal(strike_by(aslant).ac, 10);
    scene_attack(ACTOR, VICTIM);
    assert_int_equal(scene_creature(VICTIM)->facing, EAST);
    scene_turn(VICTIM);
    assert_int_equal(strike_by(ACTOR).ac, 10);
}

static Strike second_strike(Profile thief, Profile victim)
{
    trial_stage(thief, victim, 1);
    const CreatureId decoy = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 2, TRIAL_Y);
    scene_start(0);
    scene_initiative(VICTIM, 0);
    scene_attack(decoy, VICTIM);
    return strike_by(ACTOR);
}

TEST(a_thief_backstabs_small_foes_with_the_right_weapon)
{
    const Strike stab = second_strike(scene_monster("thief"), scene_dummy());
    assert_int_equal(stab.ac, 12);
    assert_int_equal(stab.bonus, 4);
    assert_int_equal(strike_dealt(&stab, 0, 4, 0), 12);
    assert_int_equal(second_strike(scene_monster("thief"), scene_monster("bugbear")).multiplier, 3);
    assert_int_equal(second_strike(scene_monster("thief"), scene_monster("ogre")).angle,
                     ANGLE_REAR);
    Profile thief = scene_armed("mace", NULL);
    thief.backstab = 2;
    assert_int_equal(second_strike(thief, scene_dummy()).angle, ANGLE_REAR);
    thief = scene_armed("long-sword-5", NULL);
    thief.backstab = 2;
    const Strike magic = second_strike(thief, scene_dummy());
    assert_int_equal(strike_dealt(&magic, 0, 8 + 5, 0), 26);
}

TEST(three_halves_is_one_attack_and_then_two)
{
    Profile fighter = scene_dummy();
    fighter.sets[0].rate = 3;
    trial_stage(fighter, scene_dummy(), 1);
    for (int round = 1; round <= 4; round++) {
        assert_int_equal(trial_strike().routines[0].count, round % 2 == 1 ? 1 : 2);
        scene_pass_rounds(1);
    }
}

TEST(a_troll_bites_first_and_then_claws_twice)
{
    trial_stage(scene_monster("troll"), scene_dummy(), 1);
    assert_string_equal(dice_text(trial_strike().routines[0].dice).text, "1d4+4");
    assert_string_equal(dice_text(trial_strike().routines[1].dice).text, "2d6");
    scene_attack(ACTOR, VICTIM);
    assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(scene_event(EVENT_ATTACKED, ACTOR, i)->attacked.routine, i == 0);
    }
    assert_int_equal(scene_creature(ACTOR)->initiative, 0);
}

TEST(attacks_left_over_from_a_fall_can_be_taken_elsewhere)
{
    trial_stage(scene_monster("troll"), scene_dummy(), 1);
    const CreatureId next = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + 3, TRIAL_Y);
    int carried = 0;
    FOR_SEEDS (20) {
        scene_set_hp(VICTIM, 1);
        scene_attack(ACTOR, VICTIM);
        if (scene_count(EVENT_ATTACKED, ACTOR) < 3) {
            assert_int_equal(scene_battle()->active, ACTOR);
            assert_int_equal(scene_move(ACTOR, "66"), ALLOWED);
            assert_int_equal(scene_attack(ACTOR, next), ALLOWED);
            assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 3);
            carried++;
        }
    }
    assert_true(carried > 0);
}

TEST(damage_is_never_negative_and_claws_have_one_set_of_dice)
{
    Profile weakling = scene_dummy();
    weakling.sets[0].small_dice.bonus = -3;
    assert_span(trial_damage(weakling, scene_dummy(), 1), 0, 1);
    assert_span(trial_damage(scene_monster("ogre"), scene_monster("troll"), 1), 1, 10);
    assert_span(trial_damage(scene_armed("sling", NULL), scene_monster("bugbear"), 3), 2, 7);
}

TEST(rangers_and_dwarves_have_their_old_enemies)
{
    const struct {
        const char *monster;
        int ranger_damage, dwarf_to_hit, to_hit_dwarf;
    } rows[] = {{"bugbear", 5, 1, 0}, {"ettin", 5, 0, 0},         {"ogre", 5, 1, 0},
                {"troll", 5, 1, -4},  {"tyranthraxus", 5, 1, -4}, {"minotaur", 0, 0, 0}};
    Profile dwarf = dummy_with("dwarven-grudge");
    give_affect(&dwarf, "giant-slayer");
    dwarf.level = 5;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const char *id = rows[i].monster;
        trial_stage(dwarf, scene_monster(id), 1);
        assert_figure(id, trial_strike().routines[0].dice.bonus, rows[i].ranger_damage);
        assert_figure(id, trial_strike().bonus, rows[i].dwarf_to_hit);
        trial_stage(scene_monster(id), dwarf, 1);
        assert_figure(id, trial_strike().bonus, rows[i].to_hit_dwarf);
    }
}

TEST(any_blow_drops_the_helpless_to_minus_five_and_takes_the_turn)
{
    Profile victim = dummy_with("resists-weak-weapons");
    victim.death_rule = DEATH_BLEEDING;
    trial_stage(scene_armed("long-bow", "arrow"), victim, 21);
    trial_add_witnesses();
    FOR_SEEDS (20) {
        scene_afflict(VICTIM, "held");
        scene_attack(ACTOR, VICTIM);
        assert_int_equal(scene_creature(VICTIM)->hp, -5);
        assert_int_equal(scene_creature(VICTIM)->status, STATUS_DYING);
        assert_int_equal(scene_creature(ACTOR)->initiative, 0);
    }
}

TEST(a_class_is_immune_protected_or_vulnerable_and_arm_takes_its_share)
{
    const Profile hero = {
        .immunities = TAG_FIRE, .protections = TAG_LIGHTNING, .vulnerabilities = TAG_COLD};
    const Defences defences = {.profile = &hero, .arm = 35};
    assert_int_equal(defences_reduce(&defences, TAG_FIRE, 10, 1), 0);
    assert_int_equal(defences_reduce(&defences, TAG_LIGHTNING, 10, 1), 5);
    assert_int_equal(defences_reduce(&defences, TAG_COLD, 10, 1), 20);
    assert_int_equal(defences_reduce(&defences, TAG_PHYSICAL, 10, 1), 7);
    assert_int_equal(defences_reduce(&defences, TAG_PHYSICAL, 1, 1), 1);
    assert_int_equal(defences_reduce(&defences, TAG_PHYSICAL | TAG_FIRE, 10, 1), 7);
}
