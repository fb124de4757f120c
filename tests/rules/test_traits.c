/* The 52 affects of the published monster table, each under its published code. */
#include "support/trial.h"

/* What a level 7 spell does to a dummy with the affect. */
static const struct {
    const char *code, *spell, *outcome;
} WARDS[] = {
    {"resist_cold", "cone-of-cold", "spell +3: 7d4+7 cold halved / 7d4+7 cold quartered"},
    {"resist_cold", "flame-strike", "spell: 6d8 fire / 6d8 fire halved"},
    {"resist_fire", "flame-strike", "spell +3: 6d8 fire halved / 6d8 fire quartered"},
    {"resist_fire", "searing-heat", "warded"},
    {"minor_globe_of_invulnerability", "magic-missile", "warded"},
    {"minor_globe_of_invulnerability", "lightning-bolt", "warded"},
    {"minor_globe_of_invulnerability", "ice-storm", "3d10 cold"},
    {"affect_51", "magic-missile", "4d4+4 force"},
    {"affect_52", "ice-storm", "3d10 cold halved"},
    {"affect_52", "burning-hands", "7 fire halved"},
    {"affect_54", "lightning-bolt", "warded healed 1d8"},
    {"affect_6c", "sleep", "warded"},
    {"affect_6c", "charm-person", "warded"},
    {"affect_6d", "hold-person", "warded"},
    {"affect_6d", "paralysing-bite", "warded"},
    {"affect_6d", "paralysing-touch", "warded"},
    {"affect_6d", "paralysing-gaze", "warded"},
    {"affect_6e", "ice-storm", "warded"},
    {"affect_70", "fireball", "warded"},
    {"affect_70", "fire-breath", "warded"},
    {"affect_70", "searing-heat", "warded"},
    {"affect_7d", "charm-person", "warded"},
    {"affect_7d", "sleep", "warded"},
    {"affect_7d", "hold-person", "warded"},
    {"affect_7d", "deadly-poison", "warded"},
    {"affect_7d", "stinking-cloud", "warded"},
    {"affect_7d", "fear", "spell: frightened 7 / nothing"},
    {"affect_81", "slay-living", "warded"},
    {"affect_81", "chilling-touch", "warded"},
    {"affect_81", "acid-breath", "breath: 30 acid / 30 acid halved"},
    {"affect_81", "deadly-poison", "poison: poisoned / nothing"},
    {"affect_81", "petrifying-gaze", "petrify: stone / nothing"},
    {"affect_85", "fear", "warded"},
    {"affect_85", "ray-of-enfeeblement", "warded"},
    {"affect_85", "feeblemind", "warded"},
    {"affect_85", "lightning-bolt", "warded"},
    {"affect_87", "lightning-bolt", "warded"},
};

/* The chance in a hundred that a dummy with the affect ignores a spell of that level. */
static const struct {
    const char *code, *spell;
    int level, percent;
} RESISTANCES[] = {
    {"affect_69", "magic-missile", 11, 50}, {"affect_69", "magic-missile", 5, 80},
    {"affect_69", "magic-missile", 15, 30}, {"affect_69", "acid-bite", 5, 0},
    {"affect_6a", "magic-missile", 11, 15}, {"affect_6a", "magic-missile", 14, 0},
    {"affect_6b", "sleep", 7, 90},          {"affect_6b", "charm-person", 7, 90},
    {"affect_6b", "hold-person", 7, 0},
};

/* What a weapon's hits do to a dummy with the affect. */
static const struct {
    const char *code, *weapon, *ammunition;
    int gap, least, most;
} HIDES[] = {
    {"prot_from_normal_missiles", "long-bow", "arrow", 3, 0, 0},
    {"prot_from_normal_missiles", "long-bow-3", "arrow", 3, 0, 0},
    {"prot_from_normal_missiles", "hand-axe", NULL, 3, 0, 0},
    {"prot_from_normal_missiles", "hand-axe", NULL, 1, 1, 6},
    {"prot_from_normal_missiles", "long-bow", "arrow-1", 3, 2, 7},
    {"affect_3c", "long-sword", NULL, 1, 0, 0},
    {"affect_3c", "long-sword-1", NULL, 1, 1, 4},
    {"affect_3c", "mace-2", NULL, 1, 2, 4},
    {"affect_3c", "mace-3", NULL, 1, 5, 10},
    {"affect_51", "long-sword", NULL, 1, 0, 4},
    {"affect_51", "long-sword-5", NULL, 1, 3, 6},
    {"affect_52", "flame-tongue", NULL, 1, 1, 4},
    {"affect_55", "dagger", NULL, 1, 1, 1},
    {"affect_55", "long-bow", "arrow", 3, 1, 1},
    {"affect_55", "battle-axe", NULL, 1, 1, 8},
    {"affect_70", "flame-tongue", NULL, 1, 2, 9},
    {"affect_77", "long-sword", NULL, 1, 0, 0},
    {"affect_77", "long-sword-1", NULL, 1, 2, 9},
    {"affect_81", "long-sword-1", NULL, 1, 2, 9},
};

/* What the monster with the affect does to a dummy, at most that far away. */
static const struct {
    const char *code, *monster, *spell;
    Prompt prompt;
    int gap;
    const char *outcome;
} POWERS[] = {
    {"affect_39", "shambling-mound", "engulf", BY_ATTACKING, 1, "engulfed (2-8)"},
    {"affect_40", "wyvern", "deadly-poison", BY_ATTACKING, 1, "poison: poisoned / nothing"},
    {"affect_43", "thri-kreen", "paralysing-bite", BY_ATTACKING, 1,
     "poison: paralysed 2-16 / nothing"},
    {"affect_46", "phase-spider", "virulent-poison", BY_ATTACKING, 1,
     "poison -2: poisoned / nothing"},
    {"affect_4f", "tyranthraxus", "burning-touch", BY_ATTACKING, 1, "2d10 fire"},
    {"affect_50", "anhkheg", "acid-bite", BY_ATTACKING, 1, "1d4 acid"},
    {"affect_53", "hooded-medusa", "petrifying-gaze", BY_WAITING, 12, "petrify: stone / nothing"},
    {"spit_acid", "giant-slug", "acid-spit", BY_WAITING, 6, "breath: 60 acid / 60 acid halved"},
    {"affect_57", "beholder", "disintegrating-ray", BY_WAITING, 2, "breath: destroyed / nothing"},
    {"affect_57", "beholder", "petrifying-ray", BY_WAITING, 3, "petrify: stone / nothing"},
    {"affect_57", "beholder", "death-ray", BY_WAITING, 4, "poison: dead / nothing"},
    {"affect_57", "beholder", "wounding-ray", BY_WAITING, 5, "2d8+1"},
    {"affect_57", "beholder", "fear", BY_WAITING, 6, "spell: frightened 6 / nothing"},
    {"affect_57", "beholder", "slow", BY_WAITING, 15, "slowed 9"},
    {"affect_57", "beholder", "sleep", BY_WAITING, 27, "asleep 30"},
    {"breath_acid", "black-dragon", "acid-breath", BY_CASTING, 6,
     "breath: 48 acid / 48 acid halved"},
    {"affect_60", "owl-bear", "hug", BY_ATTACKING, 1, "hugged"},
    {"affect_79", "anhkheg", "acid-squirt", BY_WAITING, 3, "breath: 8d4 acid / 8d4 acid halved"},
    {"affect_7a", "dracolich", "paralysing-touch", BY_ATTACKING, 1, "poison: paralysed / nothing"},
    {"affect_7b", "dracolich", "chilling-touch", BY_ATTACKING, 1, "2d8 cold"},
    {"affect_7e", "dracolich", "paralysing-gaze", BY_WAITING, 4, "petrify: paralysed 60 / nothing"},
    {"affect_80", "dracolich", "fire-breath", BY_CASTING, 6, "breath: 66 fire / 66 fire halved"},
    {"cast_breath_fire", "hell-hound", "fiery-breath", BY_WAITING, 1,
     "breath: 7 fire / 7 fire halved"},
    {"cast_throw_lightening", "tyranthraxus", "hurled-lightning", BY_CASTING, 10,
     "spell: 16d6 lightning / 16d6 lightning halved"},
};

static void wards_stop_or_lessen_spells(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(WARDS); i++) {
        Profile caster = dummy_casting(WARDS[i].spell);
        caster.max_hp = 30;
        give_affect(&caster, "immune-to-magic");
        trial_stage(caster, dummy_with(WARDS[i].code), 1);
        assert_row(WARDS[i].code, trial_outcome(BY_CASTING, WARDS[i].spell).text, WARDS[i].outcome);
    }
}

static void resistances_work_as_often_as_published(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(RESISTANCES); i++) {
        Profile caster = scene_dummy();
        give_spell(&caster, RESISTANCES[i].spell, RESISTANCES[i].level);
        trial_stage(caster, dummy_with(RESISTANCES[i].code), RESISTANCES[i].percent > 0 ? 3 : 1);
        assert_rate(trial_count(BY_CASTING, RESISTANCES[i].spell, EVENT_WARDED, VICTIM),
                    TRIAL_SEEDS, RESISTANCES[i].percent);
    }
}

static void hides_stop_or_lessen_weapons(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(HIDES); i++) {
        const Span damage = trial_damage(scene_armed(HIDES[i].weapon, HIDES[i].ammunition),
                                         dummy_with(HIDES[i].code), HIDES[i].gap);
        assert_figure(HIDES[i].code, damage.least, HIDES[i].least);
        assert_figure(HIDES[i].code, damage.most, HIDES[i].most);
    }
}

static void powers_do_as_published_and_reach_no_further(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(POWERS); i++) {
        const Profile monster = scene_monster(POWERS[i].monster);
        trial_stage(monster, scene_dummy(), POWERS[i].gap);
        assert_row(POWERS[i].spell, trial_outcome(POWERS[i].prompt, POWERS[i].spell).text,
                   POWERS[i].outcome);
        trial_stage(monster, scene_dummy(), POWERS[i].gap + 1);
        if (POWERS[i].prompt == BY_WAITING) {
            assert_row(POWERS[i].spell, trial_outcome(BY_WAITING, POWERS[i].spell).text, "nothing");
        } else if (POWERS[i].prompt == BY_CASTING) {
            assert_int_equal(scene_cast(ACTOR, POWERS[i].spell, VICTIM), REFUSED_OUT_OF_RANGE);
        }
    }
}

static int save_bonus(CreatureId who, Flags against)
{
    return save_plan(scene_battle(), who, SAVE_SPELL, 0, &(FlagSet){.own = against}).bonus;
}

static void only_the_good_are_warded_off(void **state)
{
    trial_stage(scene_monster("knight"), dummy_with(*state), 1);
    assert_int_equal(trial_strike().bonus, -2);
    assert_int_equal(save_bonus(VICTIM, FLAG_GOOD), 2);
    trial_stage(scene_monster("troll"), dummy_with(*state), 1);
    assert_int_equal(trial_strike().bonus, 0);
    assert_int_equal(save_bonus(VICTIM, FLAG_EVIL), 0);
}

static void the_aura_wards_all_who_are_adjacent_against_evil(void **state)
{
    trial_stage(scene_monster("fighter"), dummy_with(*state), 1);
    const CreatureId apart = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + 3, TRIAL_Y);
    scene_start(0);
    assert_int_equal(trial_strike().bonus, -2);
    assert_int_equal(save_bonus(ACTOR, FLAG_EVIL), 2);
    assert_int_equal(save_bonus(apart, FLAG_EVIL), 0);
    assert_int_equal(save_bonus(VICTIM, FLAG_GOOD), 0);
}

static void the_invisible_are_seen_with_no_penalty(void **state)
{
    trial_stage(dummy_with(*state), dummy_with("invisible"), 1);
    assert_int_equal(trial_strike().bonus, 0);
    assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
}

static void it_is_invisible_until_it_attacks(void **state)
{
    trial_stage(scene_dummy(), dummy_with(*state), 1);
    scene_open(0);
    assert_int_equal(scene_attack(ACTOR, VICTIM), REFUSED_UNSEEN);
    assert_int_equal(trial_strike().bonus, -4);
    assert_int_equal(scene_attack(VICTIM, ACTOR), ALLOWED);
    assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
}

static void a_blinker_is_out_of_reach_once_it_has_acted(void **state)
{
    Profile mage = dummy_casting("magic-missile");
    give_spell(&mage, "ice-storm", TRIAL_LEVEL);
    give_affect(&mage, "sees-invisible");
    trial_stage(mage, dummy_with(*state), 1);
    assert_int_equal(attack_check_target(scene_battle(), ACTOR, VICTIM), ALLOWED);
    scene_do(VICTIM, COMMAND_END_TURN, 0);
    assert_int_equal(scene_attack(ACTOR, VICTIM), REFUSED_PHASED);
    assert_int_equal(scene_cast(ACTOR, "magic-missile", VICTIM), REFUSED_PHASED);
    assert_int_equal(scene_cast(ACTOR, "ice-storm", VICTIM), ALLOWED);
    assert_between(scene_lost(VICTIM), 3, 30);
}

static void haste_doubles_movement_and_attacks(void **state)
{
    trial_stage(dummy_with(*state), scene_dummy(), 1);
    scene_open(0);
    assert_int_equal(scene_creature(ACTOR)->move_left, 48);
    assert_int_equal(trial_strike().routines[0].count, 2);
}

static void monsters_of_four_hit_dice_need_no_magic(void **state)
{
    assert_span(trial_damage(scene_monster("crocodile"), dummy_with(*state), 1), 1, 8);
    assert_span(trial_damage(scene_monster("fighting-dog"), dummy_with(*state), 1), 0, 0);
    assert_span(trial_damage(scene_monster("knight"), dummy_with(*state), 1), 0, 0);
}

static void heat_adds_a_die_to_the_blow(void **state)
{
    assert_span(trial_damage(dummy_with(*state), scene_dummy(), 1), 2, 10);
}

static void three_missiles_in_five_are_dodged(void **state)
{
    Profile slinger = scene_armed("sling", NULL);
    slinger.sets[0].thac0 = 0;
    trial_stage(slinger, dummy_with(*state), 3);
    assert_rate(trial_count(BY_ATTACKING, NULL, EVENT_WARDED, VICTIM), TRIAL_SEEDS, 0.95 * 60);
    trial_stage(scene_dummy(), dummy_with(*state), 1);
    assert_int_equal(trial_count(BY_ATTACKING, NULL, EVENT_WARDED, VICTIM), 0);
}

static void fire_does_one_less_a_die(void **state)
{
    trial_stage(dummy_casting("flame-strike"), dummy_with(*state), 1);
    FOR_SEEDS (100) {
        scene_cast(ACTOR, "flame-strike", VICTIM);
        const int dampened = int_max(scene_event(EVENT_HURT, VICTIM, 0)->hurt.rolled - 6, 6);
        const bool saved = scene_event(EVENT_SAVE_ROLLED, VICTIM, 0)->save_rolled.saved;
        assert_int_equal(scene_lost(VICTIM), saved ? dampened / 2 : dampened);
    }
}

static void an_extra_save_stops_a_cold_spell_that_allows_one(void **state)
{
    trial_stage(dummy_casting("cone-of-cold"), dummy_with(*state), 1);
    assert_rate(trial_count(BY_CASTING, "cone-of-cold", EVENT_HURT, VICTIM), TRIAL_SEEDS, 50);
}

static void a_mirror_turns_the_gaze_back(void **state)
{
    (void)state;
    trial_stage(scene_monster("hooded-medusa"), dummy_carrying("mirror"), 3);
    assert_int_equal(trial_count(BY_WAITING, NULL, EVENT_SAVE_ROLLED, VICTIM), 0);
    assert_rate(trial_count(BY_WAITING, NULL, EVENT_STATUS, ACTOR), TRIAL_SEEDS, 55);
    trial_stage(scene_monster("dracolich"), dummy_carrying("mirror"), 3);
    assert_int_equal(trial_count(BY_WAITING, NULL, EVENT_SAVE_ROLLED, VICTIM), TRIAL_SEEDS);
}

static void only_a_blessed_quarrel_destroys_it(void **state)
{
    trial_stage(scene_armed("light-crossbow", "blessed-quarrel"), dummy_with(*state), 3);
    FOR_SEEDS (50) {
        scene_attack(ACTOR, VICTIM);
        const bool hit = scene_event(EVENT_ATTACKED, ACTOR, 0)->attacked.result == BLOW_HIT;
        assert_int_equal(scene_creature(VICTIM)->status, hit ? STATUS_DESTROYED : STATUS_STANDING);
    }
    assert_span(trial_damage(scene_armed("light-crossbow", "quarrel-1"), dummy_with(*state), 3), 2,
                5);
}

static void healing_starts_in_the_third_round_and_stops_at_full(void **state)
{
    trial_stage(dummy_casting("burning-hands"), dummy_with(*state), 1);
    scene_cast(ACTOR, "burning-hands", VICTIM);
    const int lost_after_round[] = {7, 7, 4, 1, 0, 0};
    for (int i = 0; i < COUNT_OF(lost_after_round); i++) {
        scene_pass_rounds(1);
        assert_int_equal(scene_lost(VICTIM), lost_after_round[i]);
    }
}

/* The rounds for which a troll felled by that spell stays down; 0 if it does for good. */
static Span rounds_down(const char *spell)
{
    trial_stage(dummy_casting(spell), scene_monster("troll"), 1);
    trial_add_witnesses();
    Span rounds = {0};
    FOR_SEEDS (2000) {
        scene_set_hp(VICTIM, 1);
        scene_cast(ACTOR, spell, VICTIM);
        const Condition *rising =
            creature_condition(scene_creature(VICTIM), scene_affect("rising"));
        span_add(&rounds, rising == NULL ? 0 : rising->ends);
    }
    return rounds;
}

static void a_troll_rises_unless_fire_or_acid_felled_it(void **state)
{
    (void)state;
    assert_span(rounds_down("burning-hands"), 0, 0);
    assert_span(rounds_down("acid-bite"), 0, 0);
    assert_span(rounds_down("magic-missile"), 3, 18);
    scene_start(1);
    scene_set_hp(VICTIM, 1);
    scene_cast(ACTOR, "magic-missile", VICTIM);
    const int rounds = scene_event(EVENT_CONDITION_BEGAN, VICTIM, 0)->condition_began.ends;
    scene_move(ACTOR, "6");
    scene_pass_rounds(rounds + 1);
    assert_int_equal(scene_creature(VICTIM)->status, STATUS_DEAD);
    scene_move(ACTOR, "4");
    scene_pass_rounds(1);
    assert_int_equal(scene_creature(VICTIM)->status, STATUS_STANDING);
    assert_int_equal(scene_creature(VICTIM)->hp, 36);
}

/* Each of these is handed the code of the affect that it proves. */
static const struct CMUnitTest PROOFS[] = {
    cmocka_unit_test_prestate(only_the_good_are_warded_off, "protection_from_good"),
    cmocka_unit_test_prestate(the_aura_wards_all_who_are_adjacent_against_evil,
                              "prot_from_evil_10_radius"),
    cmocka_unit_test_prestate(the_invisible_are_seen_with_no_penalty, "detect_invisibility"),
    cmocka_unit_test_prestate(it_is_invisible_until_it_attacks, "affect_8a"),
    cmocka_unit_test_prestate(a_blinker_is_out_of_reach_once_it_has_acted, "blink"),
    cmocka_unit_test_prestate(haste_doubles_movement_and_attacks, "haste"),
    cmocka_unit_test_prestate(monsters_of_four_hit_dice_need_no_magic, "affect_77"),
    cmocka_unit_test_prestate(heat_adds_a_die_to_the_blow, "affect_67"),
    cmocka_unit_test_prestate(three_missiles_in_five_are_dodged, "affect_68"),
    cmocka_unit_test_prestate(fire_does_one_less_a_die, "affect_71"),
    cmocka_unit_test_prestate(an_extra_save_stops_a_cold_spell_that_allows_one, "affect_52"),
    cmocka_unit_test_prestate(a_mirror_turns_the_gaze_back, "affect_7f"),
    cmocka_unit_test_prestate(only_a_blessed_quarrel_destroys_it, "affect_82"),
    cmocka_unit_test_prestate(healing_starts_in_the_third_round_and_stops_at_full, "affect_65"),
    cmocka_unit_test_prestate(a_troll_rises_unless_fire_or_acid_felled_it, "affect_64"),
};

static void assert_powers_are_tested(const Effects *effects)
{
    for (int i = 0; i < effects->count; i++) {
        const char *spell = effects->list[i].spell.id;
        const bool is_cast = spell[0] != '\0' && effects->list[i].kind != EFFECT_IMBUE;
        assert_figure(spell, !is_cast || TABLE_HAS(POWERS, spell, spell), true);
    }
}

static void no_published_affect_lacks_a_test(void **state)
{
    (void)state;
    const Rulebook *book = &test_catalogue()->book;
    int published = 0;
    for (int i = 0; i < book->affect_count; i++) {
        const char *code = book->affects[i].code;
        if (code[0] != '\0') {
            published++;
            assert_figure(code,
                          TABLE_HAS(WARDS, code, code) || TABLE_HAS(RESISTANCES, code, code) ||
                              TABLE_HAS(HIDES, code, code) || TABLE_HAS(POWERS, code, code) ||
                              TABLE_HAS(PROOFS, initial_state, code),
                          true);
            assert_powers_are_tested(&book->affects[i].effects);
        }
    }
    assert_int_equal(published, 52);
}

int main(void)
{
    const struct CMUnitTest tables[] = {
        cmocka_unit_test(wards_stop_or_lessen_spells),
        cmocka_unit_test(resistances_work_as_often_as_published),
        cmocka_unit_test(hides_stop_or_lessen_weapons),
        cmocka_unit_test(powers_do_as_published_and_reach_no_further),
        cmocka_unit_test(no_published_affect_lacks_a_test),
    };
    return cmocka_run_group_tests(tables, NULL, NULL) + cmocka_run_group_tests(PROOFS, NULL, NULL);
}
