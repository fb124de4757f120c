/* Every spell that can be learnt, cast at level 7, against its published figures. */
#include "rules/area.h"
#include "support/trial.h"

/* A spell with no outcome here needs more staging, and has a test in PROOFS. */
static const struct {
    const char *id, *class_and_level;
    int time, range, priority;
    const char *outcome;
} SPELLS[] = {
    {"bless", "C1", 10, 6, 1, "blessed 6"},
    {"curse", "C1", 10, 6, 3, "cursed 6"},
    {"cure-light-wounds", "C1", 5, 1, 1, "healed 1d8"},
    {"protection-from-evil", "C1", 4, 1, 1, "warded-against-evil 21"},
    {"resist-cold", "C1", 10, 1, 0, "resists-cold 70"},
    {"hold-person", "C2", 5, 6, 6, "spell -2: held 11 / nothing"},
    {"resist-fire", "C2", 5, 1, 1, "resists-fire 70"},
    {"silence", "C2", 5, 12, 4, "shrouded-in-silence 14"},
    {"spiritual-hammer", "C2", 5, 0, 1, "spiritual-hammer 7"},
    {"bestow-curse", "C3", 6, 1, 5, "spell: accursed 70 / nothing"},
    {"cause-blindness", "C3", 10, 1, 3, "spell: blind / nothing"},
    {"cause-disease", "C3", 100, 1, 4, "spell: infected 10-60 / nothing"},
    {"cure-blindness", "C3", 10, 1, 0, NULL},
    {"cure-disease", "C3", 100, 1, 0, NULL},
    {"dispel-magic", "C3", 4, 6, 3, NULL},
    {"prayer", "C3", 6, 0, 5, "praying 7"},
    {"remove-curse", "C3", 6, 1, 0, NULL},
    {"cure-serious-wounds", "C4", 7, 1, 1, "healed 2d8+1"},
    {"neutralize-poison", "C4", 7, 1, 0, NULL},
    {"poison", "C4", 7, 1, 6, "poison: poisoned / nothing"},
    {"sticks-to-snakes", "C4", 7, 3, 4, "beset-by-snakes 14 (7)"},
    {"cure-critical-wounds", "C5", 8, 1, 2, "healed 3d8+3"},
    {"flame-strike", "C5", 8, 6, 6, "spell: 6d8 fire / 6d8 fire halved"},
    {"raise-dead", "C5", 10, 1, 1, NULL},
    {"slay-living", "C5", 10, 3, 7, "spell: dead / 2d8+1 drain"},
    {"call-the-pack", "C3", 6, 4, 5, NULL}, /* our own, as is conjure-beasts */
    {"burning-hands", "M1", 1, 1, 2, "7 fire"},
    {"charm-person", "M1", 1, 12, 4, "spell: charmed / nothing"},
    {"magic-missile", "M1", 1, 34, 4, "4d4+4 force"},
    {"shield", "M1", 1, 0, 2, "shielded 35"},
    {"shocking-grasp", "M1", 1, 1, 2, "1d8+7 lightning"},
    {"sleep", "M1", 1, 31, 2, "asleep 35"},
    {"detect-invisibility", "M2", 2, 0, 1, "sees-invisible 35"},
    {"invisibility", "M2", 2, 1, 2, "invisible"},
    {"mirror-image", "M2", 2, 0, 3, "mirror-images 14 (1-4)"},
    {"ray-of-enfeeblement", "M2", 2, 8, 2, "spell: enfeebled 7 / nothing"},
    {"stinking-cloud", "M2", 2, 3, 5, "poison: nauseated 2-5 / coughing 1"},
    {"blink", "M3", 1, 0, 2, "phases-out 7"},
    {"fireball", "M3", 3, 17, 7, "spell: 7d6 fire / 7d6 fire halved"},
    {"haste", "M3", 3, 6, 3, "hasted 10"},
    {"lightning-bolt", "M3", 3, 11, 6, "spell: 7d6 lightning / 7d6 lightning halved"},
    {"protection-from-normal-missiles", "M3", 3, 1, 3, "missile-ward 70"},
    {"slow", "M3", 3, 16, 4, "slowed 10"},
    {"confusion", "M4", 4, 12, 7, "spell: confused 9 / nothing"},
    {"conjure-beasts", "M4", 3, 6, 6, NULL},
    {"dimension-door", "M4", 1, 21, 0, NULL},
    {"fear", "M4", 4, 6, 6, "spell: frightened 7 / nothing"},
    {"fire-shield", "M4", 4, 0, 8, "hot-fire-shield 9"},
    {"cold-fire-shield", "M4", 4, 0, 8, "cold-fire-shield 9"},
    {"fumble", "M4", 4, 7, 4, "spell: fumbling 7 / slowed 7"},
    {"ice-storm", "M4", 4, 7, 7, "3d10 cold"},
    {"minor-globe", "M4", 4, 0, 5, "minor-globe 7"},
    {"cloudkill", "M5", 5, 2, 5, NULL},
    {"cone-of-cold", "M5", 5, 6, 6, "spell: 7d4+7 cold / 7d4+7 cold halved"},
    {"feeblemind", "M5", 5, 16, 6, "spell -2: feebleminded / nothing"},
    {"hold-monsters", "M5", 5, 7, 7, "spell -3: held 7 / nothing"},
};

static void every_spell_does_as_published(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(SPELLS); i++) {
        const char *id = SPELLS[i].id;
        trial_stage(dummy_casting(id), scene_dummy(), int_clamp(SPELLS[i].range, 2, 4));
        const Casting casting = casting_of(scene_battle(), ACTOR, 0);
        const Spell *spell = battle_spell(scene_battle(), casting.spell);
        char class_and_level[ID_SIZE];
        text_format(class_and_level, ID_SIZE, "%c%d", "-MC"[spell->school], spell -> level);
        assert_row(id, class_and_level, SPELLS[i].class_and_level);
        assert_figure(id, spell->time, SPELLS[i].time);
        assert_figure(id, spell->priority, SPELLS[i].priority);
        assert_figure(id, casting_range(scene_battle(), &casting), SPELLS[i].range);
        if (SPELLS[i].range == 1) {
            trial_stage(dummy_casting(id), scene_dummy(), 1);
        }
        if (SPELLS[i].outcome != NULL) {
            assert_row(id, trial_outcome(BY_CASTING, id).text, SPELLS[i].outcome);
        }
    }
}

static void only_touch_spells_need_an_attack_roll(void **state)
{
    (void)state;
    const char *const touches[] = {"bestow-curse", "cause-blindness", "cause-disease"};
    for (int i = 0; i < COUNT_OF(touches); i++) {
        trial_stage(dummy_casting(touches[i]), scene_dummy(), 1);
        assert_rate(trial_count(BY_CASTING, touches[i], EVENT_SAVE_ROLLED, VICTIM), TRIAL_SEEDS,
                    55);
    }
    trial_stage(dummy_casting("shocking-grasp"), scene_dummy(), 1);
    assert_rate(trial_count(BY_CASTING, "shocking-grasp", EVENT_HURT, VICTIM), TRIAL_SEEDS, 55);
    trial_stage(dummy_casting("poison"), scene_dummy(), 1);
    assert_int_equal(trial_count(BY_CASTING, "poison", EVENT_ATTACKED, ACTOR), 0);
}

static void some_spells_work_only_on_some_creatures(void **state)
{
    (void)state;
    const char *const rows[][3] = {
        {"hold-person", "lizard-man", "warded"},
        {"charm-person", "bugbear", "warded"},
        {"hold-monsters", "troll", "spell -3: held 7 / nothing"},
        {"sticks-to-snakes", "knight", "warded"},
        {"sticks-to-snakes", "ogre", "beset-by-snakes 14 (7)"},
        {"sleep", "fighter", "warded"},
        {"sleep", "ogre", "asleep 35"},
        {"sleep", "displacer-beast", "warded"},
        {"feeblemind", "cultist", "spell +1: feebleminded / nothing"},
        {"feeblemind", "mage", "spell -4: feebleminded / nothing"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(dummy_casting(rows[i][0]), scene_monster(rows[i][1]), 3);
        assert_row(rows[i][1], trial_outcome(BY_CASTING, rows[i][0]).text, rows[i][2]);
    }
}

/* Fills the 3x3 block whose middle is 5 squares east of the actor; the victim has the middle. */
static void stage_crowd(const char *spell, Profile profile)
{
    trial_stage(dummy_casting(spell), profile, 5);
    const Body block = body_grown(scene_creature(VICTIM)->body, 1);
    FOR_EACH_SQUARE (square, block) {
        if (battle_occupant(scene_battle(), square) == NONE) {
            scene_put(profile, SIDE_SECOND, square.x, square.y);
        }
    }
    scene_start(0);
}

static void a_hold_is_easier_to_resist_when_it_is_shared(void **state)
{
    (void)state;
    const struct {
        const char *spell;
        int most, bonuses[AIM_TARGETS_MAX];
    } holds[] = {{"hold-person", 3, {-2, -1, 0}}, {"hold-monsters", 4, {-3, -1, 0, 0}}};
    for (int i = 0; i < COUNT_OF(holds); i++) {
        stage_crowd(holds[i].spell, scene_dummy());
        for (int count = 1; count <= AIM_TARGETS_MAX; count++) {
            scene_start(0);
            const Aim aim = {.target_count = count, .targets = {1, 2, 3, 5}};
            const bool is_cast = scene_cast_aimed(ACTOR, holds[i].spell, aim) == ALLOWED;
            assert_int_equal(is_cast, count <= holds[i].most);
            assert_int_equal(scene_count(EVENT_SAVE_ROLLED, ANYONE), is_cast * count);
            assert_true(!is_cast || scene_event(EVENT_SAVE_ROLLED, VICTIM, 0)->save_rolled.bonus ==
                                        holds[i].bonuses[count - 1]);
        }
    }
}

static Span victims_taken(const char *spell, int hit_dice, EventKind kind)
{
    Profile monster = scene_dummy();
    monster.flags.own = FLAG_MONSTER;
    monster.level = (int8_t)hit_dice;
    stage_crowd(spell, monster);
    Span taken = {0};
    FOR_SEEDS (2000) {
        scene_cast(ACTOR, spell, VICTIM);
        int count = 0;
        for (int who = VICTIM; who < scene_battle()->creature_count; who++) {
            count += scene_count(kind, (CreatureId)who) > 0;
        }
        assert_true(count == 0 || scene_count(kind, VICTIM) > 0);
        span_add(&taken, count);
    }
    return taken;
}

static void dice_or_level_limit_the_victims_from_the_centre_out(void **state)
{
    (void)state;
    assert_span(victims_taken("sleep", 1, EVENT_CONDITION_BEGAN), 4, 9);
    assert_span(victims_taken("sleep", 2, EVENT_CONDITION_BEGAN), 2, 8);
    assert_span(victims_taken("sleep", 3, EVENT_CONDITION_BEGAN), 1, 4);
    assert_span(victims_taken("sleep", 4, EVENT_CONDITION_BEGAN), 0, 2);
    assert_span(victims_taken("sleep", 5, EVENT_CONDITION_BEGAN), 0, 1);
    assert_span(victims_taken("slow", 1, EVENT_CONDITION_BEGAN), 7, 7);
    assert_span(victims_taken("confusion", 1, EVENT_SAVE_ROLLED), 2, 9);
}

static void areas_take_the_side_that_they_are_meant_for(void **state)
{
    (void)state;
    const struct {
        const char *spell, *affect;
        bool takes_caster, takes_engaged_friend, takes_foe;
    } rows[] = {{"bless", "blessed", true, false, false},
                {"haste", "hasted", true, true, false},
                {"curse", "cursed", false, false, true},
                {"slow", "slowed", false, false, true}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(dummy_casting(rows[i].spell), scene_dummy(), 2);
        const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 1, TRIAL_Y);
        scene_start(0);
        scene_cast(ACTOR, rows[i].spell, friend);
        assert_figure(rows[i].spell, scene_has(ACTOR, rows[i].affect), rows[i].takes_caster);
        assert_figure(rows[i].spell, scene_has(friend, rows[i].affect),
                      rows[i].takes_engaged_friend);
        assert_figure(rows[i].spell, scene_has(VICTIM, rows[i].affect), rows[i].takes_foe);
    }
}

static void a_cure_lifts_its_own_ailment_and_no_other(void **state)
{
    const char *const ailments[][2] = {{"cure-blindness", "blind"},
                                       {"cure-disease", "infected"},
                                       {"cure-disease", "diseased"},
                                       {"cure-disease", "sapped"},
                                       {"remove-curse", "accursed"}};
    trial_stage(dummy_casting(*state), scene_dummy(), 3);
    for (int i = 0; i < COUNT_OF(ailments); i++) {
        scene_afflict(ACTOR, ailments[i][1]);
    }
    scene_cast(ACTOR, *state, ACTOR);
    for (int i = 0; i < COUNT_OF(ailments); i++) {
        assert_int_equal(scene_has(ACTOR, ailments[i][1]), strcmp(ailments[i][0], *state) != 0);
    }
}

static void a_revival_brings_back_those_whom_it_names(void **state)
{
    const bool raises_dead = strcmp(*state, "raise-dead") == 0;
    trial_stage(dummy_casting(*state), scene_dummy(), 5);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 1, TRIAL_Y);
    for (Status status = STATUS_STANDING; status < STATUS_COUNT; status++) {
        scene_start(0);
        scene_apply((Event){EVENT_STATUS, friend, .status = {status, -10}});
        const bool revives = status == STATUS_POISONED || (raises_dead && status == STATUS_DEAD);
        assert_int_equal(scene_cast(ACTOR, *state, friend) == ALLOWED, revives);
        assert_int_equal(scene_creature(friend)->status, revives ? STATUS_UNCONSCIOUS : status);
        assert_int_equal(scene_creature(friend)->hp, revives ? 1 : -10);
    }
}

static void dispelling_goes_by_level_and_spares_the_inborn(void **state)
{
    const int percent_at_level[][2] = {{6, 50}, {10, 70}, {1, 40}, {16, 100}};
    for (int i = 0; i < COUNT_OF(percent_at_level); i++) {
        Profile priest = scene_dummy();
        give_spell(&priest, *state, percent_at_level[i][0]);
        trial_stage(priest, dummy_with("hasted"), 3);
        const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 4, TRIAL_Y + 1);
        int ended = 0;
        FOR_SEEDS (1000) {
            scene_afflict(VICTIM, "blessed");
            scene_afflict(friend, "cursed");
            scene_cast(ACTOR, *state, VICTIM);
            ended += scene_count(EVENT_CONDITION_ENDED, ANYONE);
            assert_true(scene_has(VICTIM, "hasted"));
        }
        assert_rate(ended, 2000, percent_at_level[i][1]);
    }
}

static void a_summoning_brings_two_for_its_time(void **state)
{
    const bool is_prayer = strcmp(*state, "call-the-pack") == 0;
    trial_stage(dummy_casting(*state), scene_dummy(), 9);
    assert_int_equal(scene_cast_aimed(ACTOR, *state, (Aim){.at = {TRIAL_X + 3, TRIAL_Y}}), ALLOWED);
    assert_int_equal(scene_count(EVENT_SUMMONED, ANYONE), 2);
    const CreatureId comer = scene_event(EVENT_SUMMONED, ANYONE, 1)->who;
    assert_string_equal(scene_creature(comer)->profile->id,
                        is_prayer ? "fighting-dog" : "displacer-beast");
    scene_pass_rounds(8);
    assert_int_equal(scene_count(EVENT_TURN_BEGAN, comer), is_prayer ? 4 : 6);
}

static void the_door_leads_to_an_empty_square_and_provokes_nothing(void **state)
{
    trial_stage(dummy_casting(*state), scene_dummy(), 1);
    assert_int_equal(scene_cast_aimed(ACTOR, *state, (Aim){.at = {11, 10}}), REFUSED_BLOCKED);
    assert_int_equal(scene_cast_aimed(ACTOR, *state, (Aim){.at = {32, 10}}), REFUSED_OUT_OF_RANGE);
    assert_int_equal(scene_cast_aimed(ACTOR, *state, (Aim){.at = {31, 10}}), ALLOWED);
    assert_int_equal(battle_occupant(scene_battle(), square_at(31, 10)), ACTOR);
    assert_int_equal(scene_count(EVENT_ATTACKED, ANYONE), 0);
}

static void cloudkill_goes_by_hit_dice(void **state)
{
    const int percent_by_dice[][2] = {{4, 100}, {5, 70}, {6, 50}, {7, 0}};
    for (int i = 0; i < COUNT_OF(percent_by_dice); i++) {
        Profile victim = scene_dummy();
        victim.level = (int8_t)percent_by_dice[i][0];
        trial_stage(dummy_casting(*state), victim, 2);
        assert_rate(trial_count(BY_CASTING, *state, EVENT_STATUS, VICTIM), TRIAL_SEEDS,
                    percent_by_dice[i][1]);
    }
}

/* Each of these is handed the spell that it proves. */
static const struct CMUnitTest PROOFS[] = {
    cmocka_unit_test_prestate(a_cure_lifts_its_own_ailment_and_no_other, "cure-blindness"),
    cmocka_unit_test_prestate(a_cure_lifts_its_own_ailment_and_no_other, "cure-disease"),
    cmocka_unit_test_prestate(a_cure_lifts_its_own_ailment_and_no_other, "remove-curse"),
    cmocka_unit_test_prestate(a_revival_brings_back_those_whom_it_names, "neutralize-poison"),
    cmocka_unit_test_prestate(a_revival_brings_back_those_whom_it_names, "raise-dead"),
    cmocka_unit_test_prestate(dispelling_goes_by_level_and_spares_the_inborn, "dispel-magic"),
    cmocka_unit_test_prestate(the_door_leads_to_an_empty_square_and_provokes_nothing,
                              "dimension-door"),
    cmocka_unit_test_prestate(a_summoning_brings_two_for_its_time, "call-the-pack"),
    cmocka_unit_test_prestate(a_summoning_brings_two_for_its_time, "conjure-beasts"),
    cmocka_unit_test_prestate(cloudkill_goes_by_hit_dice, "cloudkill"),
};

/* The powers of the first adventure, which no hero learns. */
static const struct {
    const char *id, *outcome;
} POWERS[] = {
    {"long-thunder", "spell: 4d6 lightning / 4d6 lightning halved"},
    {"chalk-fall", "breath: 3d6 physical / 3d6 physical halved"},
};

static void each_power_does_as_its_row_says(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(POWERS); i++) {
        trial_stage(dummy_casting(POWERS[i].id), scene_dummy(), 1);
        assert_row(POWERS[i].id, trial_outcome(BY_CASTING, POWERS[i].id).text, POWERS[i].outcome);
    }
}

static bool is_cast_by(const Effects *effects, int spell)
{
    bool is_cast = false;
    for (int i = 0; i < effects->count; i++) {
        is_cast |= effects->list[i].spell.id[0] != '\0' && effects->list[i].spell.index == spell;
    }
    return is_cast;
}

/* A power is tested with its item, its trap or its published affect, and none of those lacks one.
 */
static bool has_a_source(int spell)
{
    const Catalogue *catalogue = test_catalogue();
    bool has_source = catalogue->book.spells[spell].grip != GRIP_NONE; /* see test_moves.c */
    for (int i = 0; i < catalogue->item_count; i++) {
        has_source |= catalogue->items[i].spell.index == spell;
    }
    for (int i = 0; i < catalogue->terrain_count; i++) {
        has_source |= catalogue->terrains[i].spell.index == spell; /* see test_fire.c */
    }
    for (int i = 0; i < catalogue->heroes.perk_count; i++) { /* tested with the perk */
        const int affect = catalogue->heroes.perks[i].affect.index;
        has_source |= affect != NONE && is_cast_by(&catalogue->book.affects[affect].effects, spell);
    }
    for (int i = 0; i < catalogue->trap_kind_count; i++) {
        has_source |= catalogue->trap_kinds[i].spell.index == spell;
    }
    for (int i = 0; i < catalogue->book.affect_count; i++) {
        const Affect *affect = &catalogue->book.affects[i];
        has_source |= affect->code[0] != '\0' && is_cast_by(&affect->effects, spell);
    }
    return has_source;
}

static void no_spell_lacks_a_test(void **state)
{
    (void)state;
    const Rulebook *book = &test_catalogue()->book;
    for (int i = 0; i < book->spell_count; i++) {
        const char *id = book->spells[i].id;
        assert_figure(id, TABLE_HAS(SPELLS, id, id), book->spells[i].school != SCHOOL_NONE);
        assert_figure(id, TABLE_HAS(SPELLS, id, id) || TABLE_HAS(POWERS, id, id) || has_a_source(i),
                      true);
    }
    for (int i = 0; i < COUNT_OF(SPELLS); i++) {
        const char *id = SPELLS[i].id;
        assert_figure(id, TABLE_HAS(PROOFS, initial_state, id), SPELLS[i].outcome == NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tables[] = {
        cmocka_unit_test(every_spell_does_as_published),
        cmocka_unit_test(only_touch_spells_need_an_attack_roll),
        cmocka_unit_test(some_spells_work_only_on_some_creatures),
        cmocka_unit_test(a_hold_is_easier_to_resist_when_it_is_shared),
        cmocka_unit_test(dice_or_level_limit_the_victims_from_the_centre_out),
        cmocka_unit_test(areas_take_the_side_that_they_are_meant_for),
        cmocka_unit_test(each_power_does_as_its_row_says),
        cmocka_unit_test(no_spell_lacks_a_test),
    };
    return cmocka_run_group_tests(tables, NULL, NULL) + cmocka_run_group_tests(PROOFS, NULL, NULL);
}
