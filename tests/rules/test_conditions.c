/* What the conditions that spells leave behind do to their bearers. */
#include "rules/ability.h"
#include "support/test.h"
#include "support/trial.h"

static int save_bonus(CreatureId who)
{
    return save_plan(scene_battle(), who, SAVE_WAND, 0, &(FlagSet){.own = FLAG_EVIL}).bonus;
}

TEST(conditions_change_rolls_and_armour)
{
    const struct {
        const char *affect;
        int to_hit, saves, morale, ac, rear_ac;
    } rows[] = {
        {"blessed", 1, 0, 5, 5, 7},    {"cursed", -1, 0, -5, 5, 7},
        {"accursed", -4, -4, 0, 5, 7}, {"blind", -4, -4, 0, 9, 11},
        {"praying", 1, 1, 0, 5, 7},    {"shielded", 0, 1, 0, 3, 7},
        {"coughing", 0, 0, 0, 9, 9},   {"warded-against-evil", 0, 2, 0, 5, 7},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const char *id = rows[i].affect;
        Profile bearer = dummy_with(id);
        bearer.sets[0].ac = 5;
        bearer.rear_ac = 7;
        trial_stage(bearer, scene_dummy(), 1);
        assert_figure(id, trial_strike().bonus, rows[i].to_hit);
        assert_figure(id, save_bonus(ACTOR), rows[i].saves);
        assert_figure(id, modifiers_sum(scene_battle(), ACTOR, EFFECT_MORALE, 0, NULL),
                      rows[i].morale);
        assert_figure(id, creature_ac(scene_battle(), ACTOR, false), rows[i].ac);
        assert_figure(id, creature_ac(scene_battle(), ACTOR, true), rows[i].rear_ac);
    }
}

TEST(prayer_hinders_foes_within_six_squares)
{
    for (int gap = 6; gap <= 7; gap++) {
        trial_stage(scene_dummy(), dummy_with("praying"), gap);
        assert_int_equal(trial_strike().bonus, gap == 6 ? -1 : 0);
        assert_int_equal(save_bonus(ACTOR), gap == 6 ? -1 : 0);
    }
}

TEST(a_shield_stops_magic_missiles)
{
    trial_stage(dummy_casting("magic-missile"), dummy_with("shielded"), 3);
    assert_string_equal(trial_outcome(BY_CASTING, "magic-missile").text, "warded");
}

TEST(some_conditions_take_turns_and_some_all_defence)
{
    const char *const affects[] = {"fumbling", "dazed",     "held",  "paralysed",
                                   "asleep",   "nauseated", "wasted"};
    for (int i = 0; i < COUNT_OF(affects); i++) {
        trial_stage(scene_dummy(), dummy_with(affects[i]), 1);
        scene_do(ACTOR, COMMAND_END_TURN, 0);
        assert_int_equal(scene_event(EVENT_TURN_ENDED, VICTIM, 0)->turn_ended.why, TURN_LOST);
        assert_figure(affects[i], trial_strike().is_helpless, i >= 2);
    }
}

TEST(spells_do_not_wake_a_sleeper)
{
    trial_stage(dummy_casting("burning-hands"), scene_dummy(), 1);
    scene_afflict(VICTIM, "asleep");
    scene_cast(ACTOR, "burning-hands", VICTIM);
    assert_int_equal(scene_lost(VICTIM), 7);
    assert_true(scene_has(VICTIM, "asleep"));
}

TEST(silence_forbids_items_too_and_feeblemind_only_spells)
{
    Profile mage = dummy_casting("shield");
    give_item(&mage, "potion-of-healing");
    const struct {
        const char *affect;
        CreatureId bearer;
        int gap;
        Refusal spell, item;
    } rows[] = {{"coughing", ACTOR, 1, REFUSED_SILENCED, REFUSED_SILENCED},
                {"shrouded-in-silence", ACTOR, 1, REFUSED_SILENCED, REFUSED_SILENCED},
                {"shrouded-in-silence", VICTIM, 1, REFUSED_SILENCED, REFUSED_SILENCED},
                {"shrouded-in-silence", VICTIM, 2, ALLOWED, ALLOWED},
                {"feebleminded", ACTOR, 1, REFUSED_WITLESS, ALLOWED}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(mage, scene_dummy(), rows[i].gap);
        scene_afflict(rows[i].bearer, rows[i].affect);
        assert_int_equal(ability_check(scene_battle(), ACTOR, 0), rows[i].spell);
        assert_int_equal(ability_check(scene_battle(), ACTOR, 1), rows[i].item);
    }
}

TEST(a_condition_lasts_its_rounds_and_recasting_replaces_it)
{
    trial_stage(dummy_casting("curse"), scene_dummy(), 3);
    scene_cast(ACTOR, "curse", VICTIM);
    scene_pass_rounds(2);
    scene_turn(ACTOR);
    scene_initiative(VICTIM, 1);
    scene_cast(ACTOR, "curse", VICTIM);
    assert_int_equal(scene_creature(VICTIM)->condition_count, 1);
    scene_pass_rounds(5);
    assert_true(scene_has(VICTIM, "cursed"));
    scene_pass_rounds(1);
    assert_false(scene_has(VICTIM, "cursed"));
}

TEST(slow_halves_movement_and_attacks_from_the_next_round)
{
    trial_stage(dummy_casting("slow"), scene_dummy(), 1);
    scene_cast(ACTOR, "slow", VICTIM);
    const int move_and_attacks[][2] = {{24, 1}, {12, 1}, {12, 0}, {12, 1}};
    for (int i = 0; i < COUNT_OF(move_and_attacks); i++) {
        assert_int_equal(scene_creature(VICTIM)->move_left, move_and_attacks[i][0]);
        assert_int_equal(attacks_allowed(scene_battle(), VICTIM, 0, 0), move_and_attacks[i][1]);
        scene_pass_rounds(1);
    }
}

TEST(haste_and_slow_only_cancel_each_other)
{
    trial_stage(dummy_casting("slow"), scene_dummy(), 3);
    scene_afflict(VICTIM, "hasted");
    scene_cast(ACTOR, "slow", VICTIM);
    assert_int_equal(scene_creature(VICTIM)->condition_count, 0);

    Profile hasted_by_nature = dummy_casting("haste");
    give_affect(&hasted_by_nature, "hasted");
    trial_stage(hasted_by_nature, scene_dummy(), 3);
    scene_afflict(ACTOR, "slowed");
    scene_cast(ACTOR, "haste", ACTOR);
    assert_false(scene_has(ACTOR, "slowed"));
    assert_true(scene_has(ACTOR, "hasted"));
}

TEST(the_charmed_change_sides_and_the_frightened_only_run)
{
    trial_stage(scene_dummy(), scene_dummy(), 1);
    trial_add_witnesses();
    scene_afflict(VICTIM, "charmed");
    assert_int_equal(scene_attack(VICTIM, ACTOR), REFUSED_FRIEND);
    assert_true(battle_needs_computer(scene_battle()));
    scene_start(0);
    scene_afflict(VICTIM, "frightened");
    assert_int_equal(scene_attack(VICTIM, ACTOR), REFUSED_FLEEING);
    assert_true(battle_needs_computer(scene_battle()));
    assert_int_equal(scene_move(VICTIM, "6"), ALLOWED);
}

TEST(confusion_follows_its_table)
{
    enum {
        TRIES = 2000
    };
    trial_stage(scene_dummy(), scene_dummy(), 1);
    int still = 0;
    int frightened = 0;
    int dazed = 0;
    int berserk = 0;
    FOR_SEEDS (TRIES) {
        scene_afflict(ACTOR, "confused");
        trial_open_turn();
        still += scene_has(ACTOR, "confused");
        frightened += scene_has(ACTOR, "frightened");
        dazed += scene_has(ACTOR, "dazed");
        berserk += creature_is(scene_creature(ACTOR), STATE_BERSERK);
    }
    assert_rate(still, TRIES, 60);
    assert_rate(frightened, still, 10);
    assert_rate(dazed, still, 50);
    assert_rate(berserk, still, 20);
}

TEST(snakes_take_turns_until_all_are_killed)
{
    trial_stage(dummy_casting("sticks-to-snakes"), scene_monster("hippogriff"), 3);
    scene_cast(ACTOR, "sticks-to-snakes", VICTIM);
    scene_pass_rounds(5 - scene_battle()->round);
    /* Seven snakes, and three attacks a round. */
    for (int turn = 0; turn < 4; turn++) {
        assert_int_equal(scene_event(EVENT_TURN_ENDED, VICTIM, turn)->turn_ended.why,
                         turn < 3 ? TURN_LOST : TURN_DONE);
    }
    assert_int_equal(scene_lost(VICTIM), 0);
}

TEST(a_fire_shield_repays_adjacent_blows_twice_over)
{
    const char *const shields[] = {"hot-fire-shield", "cold-fire-shield"};
    for (int i = 0; i < COUNT_OF(shields); i++) {
        for (int gap = 1; gap <= 2; gap++) {
            trial_stage(scene_armed("hand-axe", NULL), dummy_with(shields[i]), gap);
            FOR_SEEDS (20) {
                scene_attack(ACTOR, VICTIM);
                assert_int_equal(scene_lost(ACTOR), gap == 1 ? 2 * scene_lost(VICTIM) : 0);
            }
        }
    }
}

TEST(a_fire_shield_is_resisted_at_its_own_level)
{
    Profile mage = dummy_with("hot-fire-shield");
    mage.level = 11;
    trial_stage(dummy_with("magic-resistance-50"), mage, 1);
    assert_rate(trial_count(BY_ATTACKING, NULL, EVENT_WARDED, ACTOR),
                trial_count(BY_ATTACKING, NULL, EVENT_HURT, VICTIM), 50);
}

TEST(a_fire_shield_guards_against_one_element_and_invites_the_other)
{
    const char *const rows[][3] = {
        {"hot-fire-shield", "flame-strike", "spell: 6d8 fire doubled / 6d8 fire halved"},
        {"hot-fire-shield", "cone-of-cold", "spell +2: 7d4+7 cold / 7d4+7 cold halved"},
        {"cold-fire-shield", "flame-strike", "spell +2: 6d8 fire / 6d8 fire halved"},
        {"cold-fire-shield", "ice-storm", "3d10 cold doubled"},
        {"cold-fire-shield", "searing-heat", "warded"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(dummy_casting(rows[i][1]), dummy_with(rows[i][0]), 1);
        assert_row(rows[i][0], trial_outcome(BY_CASTING, rows[i][1]).text, rows[i][2]);
    }
}

TEST(images_draw_off_blows_and_spells)
{
    trial_stage(dummy_casting("magic-missile"), scene_dummy(), 1);
    for (int16_t images = 1; images <= 4; images++) {
        int aimed = 0;
        int drawn = 0;
        FOR_SEEDS (1000) {
            scene_afflict(VICTIM, "mirror-images");
            scene_apply((Event){EVENT_CHARGES, VICTIM,
                                .charges = {(int16_t)scene_affect("mirror-images"), images}});
            if (images % 2 == 0) {
                scene_cast(ACTOR, "magic-missile", VICTIM);
            } else {
                scene_attack(ACTOR, VICTIM);
            }
            const int lost = images - creature_images(scene_battle(), VICTIM);
            aimed += lost + scene_count(EVENT_HURT, VICTIM);
            drawn += lost;
        }
        assert_rate(drawn, aimed, 100.0 * images / (images + 1));
    }
}

TEST(enfeeblement_takes_a_quarter_off)
{
    Profile ogre = dummy_with("enfeebled");
    ogre.sets[0].small_dice = (Dice){1, 9, 3};
    assert_span(trial_damage(ogre, scene_dummy(), 1), 3, 9);
}

TEST(the_hammer_is_readied_comes_back_and_goes_with_its_spell)
{
    trial_stage(dummy_casting("spiritual-hammer"), scene_dummy(), 3);
    assert_int_equal(scene_do(ACTOR, COMMAND_SWITCH, 1), REFUSED_NO_WEAPON);
    scene_cast(ACTOR, "spiritual-hammer", ACTOR);
    assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
    assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
    assert_int_equal(trial_strike().thac0, 19);
    assert_string_equal(dice_text(trial_strike().routines[0].dice).text, "1d4+2");
    scene_pass_rounds(TRIAL_LEVEL);
    assert_string_equal(creature_weapon(scene_creature(ACTOR))->name, "Fists");
}

TEST(disease_sets_in_late_and_wastes_slowly)
{
    trial_stage(scene_dummy(), scene_dummy(), 3);
    scene_set_hp(VICTIM, 3);
    scene_apply((Event){EVENT_CONDITION_BEGAN, VICTIM,
                        .condition_began = {(int16_t)scene_affect("infected"), .ends = 2}});
    const int rounds_and_hp[][2] = {{11, 3}, {1, 2}, {9, 2}, {1, 1}};
    for (int i = 0; i < COUNT_OF(rounds_and_hp); i++) {
        scene_pass_rounds(rounds_and_hp[i][0]);
        assert_int_equal(scene_creature(VICTIM)->hp, rounds_and_hp[i][1]);
        assert_int_equal(trial_strike().is_helpless, rounds_and_hp[i][1] == 1);
    }
}

TEST(disease_saps_strength_after_sixty_rounds)
{
    trial_stage(scene_dummy(), scene_dummy(), 1);
    scene_afflict(ACTOR, "diseased");
    scene_pass_rounds(60);
    assert_int_equal(trial_strike().routines[0].dice.bonus, 0);
    scene_pass_rounds(1);
    assert_int_equal(trial_strike().routines[0].dice.bonus, -1);
}

TEST(invisibility_ends_with_a_spell)
{
    trial_stage(dummy_casting("shield"), scene_dummy(), 1);
    scene_afflict(ACTOR, "invisible");
    scene_move(ACTOR, "4");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 0);
    assert_true(scene_has(ACTOR, "invisible"));
    scene_cast(ACTOR, "shield", ACTOR);
    assert_false(scene_has(ACTOR, "invisible"));
}

TEST(a_mods_affect_can_burn_its_bearer_and_set_its_blows_alight)
{
    trial_stage(dummy_with("blessed"), scene_monster("troll"), 1);
    trial_add_witnesses();
    Affect *affect = &scene_setup()->book.affects[scene_affect("blessed")];
    assert_true(column_parse(schema_column(&affect_schema, "effects"),
                             "adds with=fire; round_end: damage 3", affect, NULL));
    scene_start(0);
    scene_afflict(VICTIM, "held");
    scene_attack(ACTOR, VICTIM);
    assert_false(creature_stands(scene_creature(VICTIM)) || scene_has(VICTIM, "rising"));
    scene_pass_rounds(2);
    assert_int_equal(scene_lost(ACTOR), 6);
}

static const Condition *haste_of(CreatureId who)
{
    return creature_condition(scene_creature(who), scene_affect("hasted"));
}

TEST(of_the_same_condition_twice_the_later_end_stands)
{
    enum {
        SPELL_ENDS = 3 + TRIAL_LEVEL
    };
    trial_stage(dummy_casting("haste"), scene_dummy(), 9);
    const struct {
        int16_t old, ends, level;
    } rows[] = {{SPELL_ENDS - 1, SPELL_ENDS, TRIAL_LEVEL}, {20, 20, 2}, {0, 0, 2}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scene_start(0);
        scene_apply((Event){EVENT_CONDITION_BEGAN, ACTOR,
                            .condition_began = {.affect = (int16_t)scene_affect("hasted"),
                                                .level = 2,
                                                .ends = rows[i].old}});
        assert_int_equal(scene_cast(ACTOR, "haste", ACTOR), ALLOWED);
        assert_int_equal(haste_of(ACTOR)->ends, rows[i].ends);
        assert_int_equal(haste_of(ACTOR)->level, rows[i].level);
    }
}

TEST(a_second_mirror_image_never_leaves_fewer_images)
{
    trial_stage(dummy_casting("mirror-image"), scene_dummy(), 9);
    FOR_SEEDS (40) {
        scene_cast(ACTOR, "mirror-image", ACTOR);
        const int images = creature_images(scene_battle(), ACTOR);
        scene_turn(ACTOR);
        assert_int_equal(scene_cast(ACTOR, "mirror-image", ACTOR), ALLOWED);
        assert_between(creature_images(scene_battle(), ACTOR), images, 4);
    }
}
