#include "support/autoplay.h"
#include "support/test.h"

TEST(its_targets_are_random_however_weak_one_is)
{
    scene_field();
    const CreatureId own = scene_put_monster("royal-guard", SIDE_FIRST, 10, 10);
    const CreatureId weak = scene_put(scene_dummy(), SIDE_SECOND, 11, 10);
    scene_put(scene_dummy(), SIDE_SECOND, 11, 11);
    int at_weak = 0;
    FOR_SEEDS (400) {
        scene_set_hp(weak, 1);
        autoplay_turn(AI_CLASSIC, own);
        at_weak += autoplay_target(own) == weak;
    }
    assert_between(at_weak, 165, 235);
}

TEST(it_shoots_until_a_foe_is_adjacent)
{
    for (int distance = 1; distance <= 6; distance += 5) {
        scene_field();
        const CreatureId own = scene_put_monster("red-plume", SIDE_FIRST, 10, 10);
        scene_put(scene_dummy(), SIDE_SECOND, 10 + distance, 10);
        scene_start(0);
        autoplay_turn(AI_CLASSIC, own);
        assert_int_equal(scene_event(EVENT_ATTACKED, own, 0)->attacked.is_ranged, distance > 1);
    }
}

TEST(it_rates_weapons_as_the_original_does)
{
    const struct {
        const char *monster;
        const char *weapon;
    } rows[] = {
        {"1:89", "Light Crossbow"},
        {"4:32", "Light Crossbow +1"},
        {"dragonbait", "Light Crossbow"},
        {"minotaur", "Battle Axe +1"},
        {"4:34", "Mace +1"},
        {"5:49", "Drow Long Sword +3"},
        {"bugbear", "Spear"},
        {"cynthia", "Quarter Staff +1"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scene_field();
        Profile monster = scene_monster(rows[i].monster);
        monster.ability_count = 0;
        const CreatureId own = scene_put(monster, SIDE_FIRST, 2, 10);
        scene_put(scene_dummy(), SIDE_SECOND, 38, 10);
        scene_start(0);
        autoplay_turn(AI_CLASSIC, own);
        assert_string_equal(creature_weapon(scene_creature(own))->name, rows[i].weapon);
        assert_true(scene_count(EVENT_STEPPED, own) > 0);
    }
}

/* Its command on finishing a spell that it has begun. */
static Command finish_spell(CreatureId own)
{
    scene_apply((Event){EVENT_SPELL_BEGAN, own, .spell_began = {0, 1}});
    scene_turn(own);
    return ai_decide(AI_CLASSIC, scene_referee());
}

TEST(it_draws_whom_to_hold_with_replacement_and_stops_at_the_held)
{
    scene_field();
    Profile cleric = scene_dummy();
    give_spell(&cleric, "hold-person", 5);
    const CreatureId own = scene_put(cleric, SIDE_FIRST, 10, 10);
    const CreatureId held = scene_put(scene_dummy(), SIDE_SECOND, 13, 10);
    scene_put(scene_dummy(), SIDE_SECOND, 13, 11);
    scene_put(scene_dummy(), SIDE_SECOND, 13, 12);
    int at_all_three = 0;
    FOR_SEEDS (900) {
        at_all_three += finish_spell(own).aim.target_count == 3;
    }
    assert_between(at_all_three, 160, 240);
    int given_up = 0;
    FOR_SEEDS (900) {
        scene_afflict(held, "held");
        const Command command = finish_spell(own);
        given_up += command.kind == COMMAND_END_TURN;
        for (int i = 0; i < command.aim.target_count; i++) {
            assert_int_not_equal(command.aim.targets[i], held);
        }
    }
    assert_between(given_up, 250, 350);
}

TEST(it_aims_an_area_at_a_big_foes_top_left_square)
{
    scene_field();
    Profile mage = scene_dummy();
    give_spell(&mage, "fireball", 5);
    const CreatureId own = scene_put(mage, SIDE_FIRST, 20, 16);
    scene_put_monster("black-dragon", SIDE_SECOND, 12, 10);
    scene_start(0);
    assert_true(square_equal(finish_spell(own).aim.at, square_at(12, 10)));
}

TEST(when_blocked_it_mostly_keeps_turning_one_way)
{
    /* Friends stand ahead and to both sides, so only a turn of over 90 degrees finds room. */
    scene_field();
    const CreatureId own = scene_put(scene_dummy(), SIDE_FIRST, 10, 10);
    const Square friends[] = {{10, 9}, {11, 9}, {11, 10}, {11, 11}, {10, 11}};
    for (int i = 0; i < COUNT_OF(friends); i++) {
        scene_put(scene_dummy(), SIDE_FIRST, friends[i].x, friends[i].y);
    }
    scene_put(scene_dummy(), SIDE_SECOND, 30, 10);
    int firsts[DIRECTION_COUNT] = {0};
    FOR_SEEDS (400) {
        scene_turn(own);
        const Command command = ai_decide(AI_CLASSIC, scene_referee());
        firsts[command.steps[0]] += command.kind == COMMAND_MOVE;
    }
    assert_between(firsts[NORTH_WEST], 150, 250);
    assert_between(firsts[SOUTH_WEST], 140, 230);
}

TEST(it_never_spends_the_last_of_its_move)
{
    scene_field();
    const CreatureId own = scene_put(scene_dummy(), SIDE_FIRST, 2, 10);
    scene_put(scene_dummy(), SIDE_SECOND, 30, 10);
    FOR_SEEDS (20) {
        autoplay_turn(AI_CLASSIC, own);
        assert_in_range(
            scene_event(EVENT_STEPPED, own, scene_count(EVENT_STEPPED, own) - 1)->stepped.move_left,
            1, 2);
    }
}

TEST(an_unarmoured_mage_never_advances)
{
    scene_field();
    Profile mage = scene_monster("dracandros");
    mage.ability_count = 0;
    const CreatureId own = scene_put(mage, SIDE_FIRST, 10, 10);
    scene_put(scene_dummy(), SIDE_SECOND, 14, 10);
    scene_start(0);
    autoplay_turn(AI_CLASSIC, own);
    assert_int_equal(scene_count(EVENT_STEPPED, own), 0);
}

TEST(it_casts_at_the_immune_and_at_point_blank)
{
    scene_field();
    Profile mage = scene_dummy();
    give_spell(&mage, "fireball", 5);
    const CreatureId own = scene_put(mage, SIDE_FIRST, 10, 10);
    scene_put_monster("salamander", SIDE_SECOND, 12, 10);
    int burnt = 0;
    FOR_SEEDS (20) {
        autoplay_turn(AI_CLASSIC, own);
        burnt += scene_count(EVENT_SAVE_ROLLED, own);
    }
    assert_true(burnt >= 15);
}

TEST(a_dragon_holds_its_acid_only_for_an_ally_in_the_line)
{
    for (int ally_row = 10; ally_row <= 15; ally_row += 5) {
        scene_field();
        const CreatureId dragon = scene_put_monster("black-dragon", SIDE_FIRST, 8, 10);
        scene_put(scene_dummy(), SIDE_FIRST, 12, ally_row);
        scene_put(scene_dummy(), SIDE_SECOND, 14, 10);
        scene_start(0);
        autoplay_turn(AI_CLASSIC, dragon);
        assert_int_equal(scene_count(EVENT_SPELL_CAST, dragon), ally_row != 10);
    }
}

TEST(the_frightened_leave_the_field_under_either_player)
{
    for (AiKind kind = AI_TACTICAL; kind <= AI_CLASSIC; kind++) {
        scene_field();
        const CreatureId own = scene_put_monster("worg", SIDE_FIRST, 10, 10);
        scene_put(scene_dummy(), SIDE_SECOND, 20, 10);
        scene_start(0);
        scene_afflict(own, "frightened");
        autoplay_turn(kind, own);
        assert_int_equal(scene_creature(own)->status, STATUS_FLED);
    }
}

TEST(the_berserk_attack_whoever_is_nearest)
{
    scene_field();
    const CreatureId own = scene_put_monster("royal-guard", SIDE_FIRST, 10, 10);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, 7, 10);
    scene_put(scene_dummy(), SIDE_SECOND, 15, 10);
    scene_start(0);
    scene_afflict(own, "berserk");
    autoplay_turn(AI_CLASSIC, own);
    assert_int_equal(autoplay_target(own), friend);
}

TEST(a_begun_spell_that_cannot_be_cast_is_given_up_under_either_player)
{
    for (AiKind kind = AI_TACTICAL; kind <= AI_CLASSIC; kind++) {
        scene_field();
        Profile mage = scene_dummy();
        give_spell(&mage, "fireball", 5);
        give_affect(&mage, "silenced");
        const CreatureId own = scene_put(mage, SIDE_FIRST, 10, 10);
        scene_put(scene_dummy(), SIDE_SECOND, 18, 10);
        scene_start(0);
        const int16_t fireball = (int16_t)scene_ability(own, "fireball");
        scene_apply((Event){EVENT_SPELL_BEGAN, own, .spell_began = {fireball, 1}});
        autoplay_turn(kind, own);
        assert_int_equal(scene_event(EVENT_SPELL_LOST, own, 0)->spell_lost.why, LOSS_CANCELLED);
        assert_int_equal(scene_count(EVENT_SPELL_CAST, own), 0);
    }
}
