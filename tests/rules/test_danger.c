/* The danger that is shown holds all that a foe then does, and nothing that it could not do. */
#include "ai/ai.h"
#include "rules/area.h"
#include "rules/danger.h"
#include "rules/exposure.h"
#include "rules/impact.h"
#include "rules/summons.h"
#include "sim/encounter_setup.h"
#include "support/heroes.h"
#include "support/scene.h"
#include "support/test.h"

#include <limits.h>

enum {
    ROUNDS_WATCHED = 4,
    PERILS = DANGER_STRIKE | DANGER_SHOT | DANGER_MAGIC,
};

static Danger danger;
static Exposure exposure;

static void chart(const Battle *battle, CreatureId who)
{
    danger_clear(&danger);
    danger_add(&danger, battle, who);
    assert_true(danger_chart(&danger, &(int){INT_MAX}));
}

static int bits_at(int x, int y)
{
    return danger.squares[map_index(&danger.foresight.battle.setup->map, square_at(x, y))];
}

static int bits_under(Body body)
{
    int bits = 0;
    FOR_EACH_SQUARE (square, body) {
        bits |= bits_at(square.x, square.y);
    }
    return bits;
}

static int bits_anywhere(void)
{
    const Map *map = &danger.foresight.battle.setup->map;
    return bits_under((Body){square_at(0, 0), map->width, map->height});
}

/* The last square of the row that has the bit, or NONE. */
static int farthest(CreatureId who, int bit)
{
    chart(scene_battle(), who);
    int x = scene_battle()->setup->map.width - 1;
    while (x >= 0 && !(bits_at(x, scene_creature(who)->body.at.y) & bit)) {
        x--;
    }
    return x;
}

static const Threat *threat_of(const Threats *threats, CreatureId who)
{
    for (int i = 0; i < threats->count; i++) {
        if (threats->list[i].who == who) {
            return &threats->list[i];
        }
    }
    return NULL;
}

static void expose(const Battle *battle, CreatureId who, Square at)
{
    exposure_of(&exposure, battle, (Stance){who, at, battle->creatures[who].set, false});
}

/* The battle as it was last shown: when the turn before ended, or after a command felled somebody.
 */
static struct {
    Battle shown;
    Command command;
    bool is_stale;
    bool has_felled;
    CreatureId charted;
    int counts[PERIL_MAGIC + 1];
    int steps;
} watch;

static void assert_foreseen(const Battle *battle, CreatureId who, Body body, int bits)
{
    if (watch.charted != who) {
        chart(&watch.shown, who);
        watch.charted = who;
    }
    if (!(bits_under(body) & bits)) {
        fail_msg("%s, round %d: %s got at %d,%d with %d", battle->setup->map.id, battle->round,
                 battle->creatures[who].profile->id, body.at.x, body.at.y, bits);
    }
}

static void assert_harm_foreseen(const Battle *battle, CreatureId who, CreatureId victim,
                                 Peril peril)
{
    if (watch.shown.creatures[victim].side != watch.shown.creatures[who].side) {
        assert_foreseen(battle, who, battle->creatures[victim].body, 1 << peril);
        watch.counts[peril]++;
    }
}

static void check_attack(const Battle *battle, const Event *event)
{
    const CreatureId victim = event->engaged.target;
    const Body body = battle->creatures[victim].body;
    const bool is_near = battle_adjacent(battle, battle->creatures[event->who].body, body);
    assert_harm_foreseen(battle, event->who, victim, is_near ? PERIL_STRIKE : PERIL_SHOT);
    if (watch.shown.round == battle->round && watch.shown.creatures[victim].initiative == 0 &&
        watch.shown.creatures[victim].side != battle->creatures[event->who].side) {
        expose(&watch.shown, victim, body.at);
        assert_non_null(threat_of(&exposure.this_round, event->who));
    }
}

static void check_spell(const Battle *battle, const Event *event)
{
    const Spell *spell = battle_spell(battle, event->spell_cast.spell);
    if (event->spell_cast.is_rider || spell->whom == WHOM_ALLIES || spell_only_summons(spell)) {
        return;
    }
    const int ability = event->spell_cast.ability;
    Casting casting = ability != NONE ? casting_of(battle, event->who, ability)
                                      : (Casting){event->who, battle->creatures[event->who].body.at,
                                                  event->spell_cast.spell, NONE,
                                                  .potency.level = ITEM_CASTER_LEVEL};
    casting.aim =
        ability != NONE
            ? watch.command.aim
            : (Aim){event->spell_cast.at, 1, {battle_occupant(battle, event->spell_cast.at)}};
    Area area;
    area_of(battle, &casting, &area);
    for (int i = 0; i < area.victim_count; i++) {
        if (spell_suits(spell, battle->creatures[area.victims[i]].profile)) {
            assert_harm_foreseen(battle, event->who, area.victims[i],
                                 means_peril(battle, &(Means){PERIL_MAGIC, .casting = casting}));
        }
    }
}

static void hear(void *context, const Battle *before, const Event *event)
{
    (void)context;
    if (watch.is_stale) {
        battle_copy(&watch.shown, before);
        watch.charted = NONE;
    }
    const bool is_actors = event->who == before->active && event->who != NONE;
    watch.is_stale = event->kind == EVENT_TURN_ENDED || event->kind == EVENT_DELAYED ||
                     event->kind == EVENT_SPELL_BEGAN || event->kind == EVENT_READIED;
    if (event->kind == EVENT_STATUS) {
        watch.has_felled = true;
    } else if (is_actors && (event->kind == EVENT_STEPPED || event->kind == EVENT_JUMPED)) {
        const Square to = event->kind == EVENT_STEPPED ? event->stepped.to : event->jumped.to;
        const bool is_charge = watch.command.kind == COMMAND_CAST;
        assert_foreseen(before, event->who, body_of_square(to),
                        DANGER_MOVE | (is_charge ? DANGER_STRIKE : 0));
        watch.steps++;
    } else if (is_actors && event->kind == EVENT_ENGAGED &&
               (event->engaged.occasion == OCCASION_TURN ||
                event->engaged.occasion == OCCASION_CRUSH)) {
        check_attack(before, event);
    } else if (is_actors && event->kind == EVENT_SPELL_CAST) {
        check_spell(before, event);
    }
}

static void watch_battle(const Setup *setup, int seed)
{
    static Referee referee;
    referee_start(&referee, setup, (uint64_t)seed, (Listener){hear, NULL});
    watch.is_stale = true;
    while (!battle_is_over(&referee.battle) && referee.battle.round <= ROUNDS_WATCHED) {
        watch.is_stale |= watch.has_felled;
        watch.has_felled = false;
        watch.command = ai_decide((AiKind)(seed % AI_FIGHTER_COUNT), &referee);
        assert_int_equal(referee_submit(&referee, &watch.command), ALLOWED);
    }
}

static void assert_much_was_seen(void)
{
    for (Peril peril = PERIL_STRIKE; peril <= PERIL_MAGIC; peril++) {
        assert_true(watch.counts[peril] > 30);
    }
    assert_true(watch.steps > 1000);
    memset(&watch, 0, sizeof watch);
}

TEST(in_our_encounters_nobody_is_harmed_outside_the_danger)
{
    const Catalogue *catalogue = test_catalogue();
    const Party party = test_ready_party();
    for (int seed = 0; seed < AI_FIGHTER_COUNT * catalogue->encounter_count; seed++) {
        Error error;
        Setup *setup = encounter_setup(&catalogue->encounters[seed / AI_FIGHTER_COUNT], catalogue,
                                       &party, DIFFICULTY_NORMAL, &error);
        assert_non_null(setup);
        watch_battle(setup, seed);
        setup_free(setup);
    }
    assert_much_was_seen();
}

/* Every other monster is given a spell, so that all of those are tried. */
static void muster_at_random(int seed, int count)
{
    const Catalogue *catalogue = test_catalogue();
    Random random = random_stream((uint64_t)seed, PURPOSE_COSMETIC, 0);
    scene_map(catalogue->maps[random_below(&random, catalogue->map_count)].id);
    scene_setup()->terms = (Terms){.has_morale = true, .morale = 60, .surprise = SURPRISE_ROLLED};
    for (int i = 0; i < count; i++) {
        Profile profile =
            scene_monster(catalogue->monsters[random_below(&random, catalogue->monster_count)].id);
        const int spell = random_below(&random, catalogue->book.spell_count);
        if (random_percent(&random, 50)) {
            give_spell(&profile, catalogue->book.spells[spell].id, random_die(&random, 12));
        }
        scene_put(profile, (Side)(i % SIDE_COUNT), 0, 0);
    }
}

TEST(nor_among_random_monsters)
{
    for (int seed = 0; seed < 80; seed++) {
        muster_at_random(seed, 8);
        assert_true(setup_deploy(scene_setup(), NULL));
        watch_battle(scene_setup(), seed);
    }
    assert_much_was_seen();
}

/* A dummy is stood on square after square, and the rules are asked what could be done to it. */
TEST(every_marked_square_is_one_where_harm_could_be_done)
{
    int counts[2] = {0};
    for (int seed = 0; seed < 40; seed++) {
        muster_at_random(seed, 1);
        const CreatureId dummy = scene_put(scene_dummy(), SIDE_SECOND, 0, 0);
        assert_true(setup_deploy(scene_setup(), NULL));
        scene_start(0);
        scene_turn(0);
        const Map *map = &scene_setup()->map;
        for (int i = seed % 7; i < map->width * map->height; i += 7) {
            const Square at = square_at(i % map->width, i / map->width);
            if (!battle_has_room(scene_battle(), dummy, at)) {
                continue;
            }
            scene_apply((Event){EVENT_TELEPORTED, dummy, .teleported = {at}});
            chart(scene_battle(), 0);
            expose(scene_battle(), dummy, at);
            const Threat *threat = threat_of(&exposure.this_round, 0);
            assert_int_equal(threat != NULL, (bits_at(at.x, at.y) & PERILS) != 0);
            assert_true(threat == NULL || (bits_at(at.x, at.y) & 1 << threat->peril));
            counts[threat != NULL]++;
        }
    }
    assert_true(counts[false] > 300 && counts[true] > 300);
}

static Profile with_move(Profile profile, int move)
{
    profile.move = (int8_t)move;
    return profile;
}

/* The foe is at the west end of a row, and its turn is over. */
static CreatureId stage(Profile profile)
{
    scene_field();
    const CreatureId foe = scene_put(profile, SIDE_SECOND, 0, 5);
    scene_put(scene_dummy(), SIDE_FIRST, 30, 20);
    scene_start(0);
    scene_initiative(foe, 0);
    return foe;
}

TEST(a_blow_reaches_one_square_past_the_move_of_any_footprint)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        Profile profile = with_move(scene_dummy(), 6);
        profile.figure.footprint = footprint;
        const CreatureId foe = stage(profile);
        assert_int_equal(farthest(foe, DANGER_MOVE), 5 + footprint_width(footprint));
        assert_int_equal(farthest(foe, DANGER_STRIKE), 6 + footprint_width(footprint));
        assert_int_equal(bits_anywhere(), DANGER_MOVE | DANGER_STRIKE);
    }
}

TEST(conditions_change_the_reach)
{
    static const struct {
        const char *affect;
        int move, strike;
    } CASES[] = {
        {"hasted", 12, 13},     {"slowed", 3, 4},         {"hugged", NONE, 1},
        {"asleep", NONE, NONE}, {"pacified", NONE, NONE}, {"frightened", 6, NONE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const CreatureId foe = stage(with_move(scene_dummy(), 6));
        scene_afflict(foe, CASES[i].affect);
        assert_int_equal(farthest(foe, DANGER_MOVE), CASES[i].move);
        assert_int_equal(farthest(foe, DANGER_STRIKE), CASES[i].strike);
    }
}

TEST(a_sleeper_who_wakes_with_the_round_is_a_danger)
{
    const CreatureId foe = stage(with_move(scene_dummy(), 6));
    scene_initiative(foe, 3);
    scene_apply((Event){EVENT_CONDITION_BEGAN, foe,
                        .condition_began = {.affect = (int16_t)scene_affect("asleep"), .ends = 1}});
    assert_int_equal(farthest(foe, DANGER_STRIKE), 7);
}

TEST(one_who_has_delayed_has_only_the_rest_of_its_move)
{
    const CreatureId foe = stage(with_move(scene_dummy(), 6));
    assert_int_equal(scene_move(foe, "2222"), ALLOWED);
    assert_int_equal(scene_do(foe, COMMAND_DELAY, 0), ALLOWED);
    assert_int_equal(farthest(foe, DANGER_STRIKE), 3);
}

TEST(a_bow_counts_before_it_is_in_hand)
{
    Profile archer = with_move(scene_armed("short-bow", "arrow"), 3);
    const WeaponSet bow = archer.sets[0];
    archer.sets[0] = scene_dummy().sets[0];
    archer.sets[1] = bow;
    archer.set_count = 2;
    const CreatureId foe = stage(archer);
    assert_int_equal(farthest(foe, DANGER_SHOT), 3 + bow.range);
    assert_int_equal(farthest(foe, DANGER_STRIKE), 4);
    scene_apply((Event){EVENT_DISARMED, foe, .disarmed = {.set = 1}});
    assert_int_equal(farthest(foe, DANGER_SHOT), NONE);
}

TEST(a_spell_follows_a_move_and_a_breath_does_not)
{
    Profile profile = with_move(scene_dummy(), 4);
    give_spell(&profile, "acid-breath", 1);
    assert_int_equal(farthest(stage(profile), DANGER_MAGIC), 4 + 6);
    profile.abilities[0].kind = ABILITY_POWER;
    assert_int_equal(farthest(stage(profile), DANGER_MAGIC), 6);

    profile = with_move(scene_dummy(), 4);
    give_affect(&profile, "paralysing-gaze");
    assert_int_equal(farthest(stage(profile), DANGER_MAGIC), 4);
}

TEST(a_leap_clears_one_who_bars_the_way)
{
    for (int leaps = false; leaps <= true; leaps++) {
        scene_rows("########## .......... ##########");
        Profile profile = with_move(scene_dummy(), 5);
        profile.talents[0] = (Talent){.skill = SKILL_JUMPING, .range = 2};
        profile.talent_count = leaps;
        const CreatureId foe = scene_put(profile, SIDE_SECOND, 0, 1);
        scene_put(scene_dummy(), SIDE_FIRST, 2, 1);
        scene_start(0);
        scene_initiative(foe, 0);
        assert_int_equal(farthest(foe, DANGER_STRIKE), leaps ? 6 : 2);
    }
}

TEST(a_hidden_trap_changes_nothing)
{
    static uint8_t squares[2][MAP_SQUARES_MAX];
    for (int is_trapped = false; is_trapped <= true; is_trapped++) {
        scene_rows("########## .......... ##########");
        if (is_trapped) {
            scene_trap("pit", 2, 1);
        }
        const CreatureId hero = scene_put(test_profile("warrior", 5), SIDE_FIRST, 0, 1);
        const CreatureId foe = scene_put(scene_dummy(), SIDE_SECOND, 9, 1);
        scene_start(0);
        scene_initiative(hero, 0);
        chart(scene_battle(), hero);
        memcpy(squares[is_trapped], danger.squares, MAP_SQUARES_MAX);
        expose(scene_battle(), foe, square_at(9, 1));
        assert_int_equal(exposure.next_round.count, 1);
    }
    assert_memory_equal(squares[false], squares[true], MAP_SQUARES_MAX);
}

TEST(exposure_minds_the_order_of_turns)
{
    scene_field();
    const CreatureId hero = scene_put(scene_dummy(), SIDE_FIRST, 0, 5);
    const CreatureId waiting = scene_put(with_move(scene_dummy(), 6), SIDE_SECOND, 10, 5);
    const CreatureId done = scene_put(with_move(scene_dummy(), 6), SIDE_SECOND, 10, 6);
    scene_start(0);
    scene_initiative(waiting, 3);
    scene_initiative(done, 0);
    scene_turn(hero);

    /* A punch hits on 11 faces, for 2.5. */
    expose(scene_battle(), hero, square_at(4, 5));
    assert_int_equal(exposure.this_round.count, 1);
    assert_int_equal(exposure.this_round.list[0].who, waiting);
    assert_float_equal(exposure.this_round.mean, 0.55 * 2.5, 1e-6);
    assert_int_equal(exposure.next_round.count, 2);
    assert_float_equal(threat_of(&exposure.next_round, done)->lead, 0.5, 1e-6);
    assert_float_equal(exposure_mean(&exposure), 2 * 0.55 * 2.5, 1e-6);

    expose(scene_battle(), hero, square_at(2, 5));
    assert_int_equal(exposure.this_round.count, 0);
    assert_int_equal(exposure.next_round.count, 1);
    assert_true(threat_of(&exposure.next_round, waiting)->needs_both_turns);
}

TEST(a_hero_who_leaves_a_doorway_no_longer_bars_it)
{
    scene_rows("########## .......... ##########");
    const CreatureId hero = scene_put(scene_dummy(), SIDE_FIRST, 5, 1);
    const CreatureId foe = scene_put(scene_dummy(), SIDE_SECOND, 9, 1);
    scene_start(0);
    scene_initiative(foe, 3);
    expose(scene_battle(), hero, square_at(0, 1));
    assert_non_null(threat_of(&exposure.this_round, foe));
}

TEST(a_slow_spell_is_open_to_those_who_act_in_its_wait)
{
    scene_field();
    Profile priest = scene_dummy();
    give_spell(&priest, "bless", 5);
    const CreatureId caster = scene_put(priest, SIDE_FIRST, 0, 5);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, 0, 6);
    const CreatureId near = scene_put(scene_dummy(), SIDE_SECOND, 5, 5);
    const CreatureId far = scene_put(scene_dummy(), SIDE_SECOND, 30, 5);
    const CreatureId late = scene_put(scene_dummy(), SIDE_SECOND, 5, 6);
    scene_start(0);
    scene_turn(caster);
    scene_initiative(friend, SCENE_INITIATIVE - 1);
    scene_initiative(far, SCENE_INITIATIVE - 2);
    scene_initiative(near, SCENE_INITIATIVE - 2);
    scene_initiative(late, SCENE_INITIATIVE - 4);
    static Interlude interlude;
    interlude_of(&interlude, scene_battle(), caster, 0);
    assert_int_equal(interlude.breakers.count, 1);
    assert_int_equal(interlude.breakers.list[0].who, near);

    assert_int_equal(scene_do(caster, COMMAND_BEGIN_SPELL, 0), ALLOWED);
    assert_int_equal(interlude.count, 3);
    for (int i = 0; i < interlude.count; i++) {
        assert_int_equal(scene_battle()->active, interlude.order[i]);
        assert_int_equal(scene_submit((Command){.kind = COMMAND_END_TURN}), ALLOWED);
    }
    assert_int_equal(scene_battle()->active, caster);
}

TEST(a_caster_may_walk_out_of_a_silence)
{
    for (int move = 0; move <= 2; move += 2) {
        scene_field();
        Profile mage = with_move(scene_dummy(), move);
        give_spell(&mage, "charm-person", 1);
        const CreatureId foe = scene_put(mage, SIDE_SECOND, 1, 5);
        const CreatureId hero = scene_put(scene_dummy(), SIDE_FIRST, 0, 5);
        scene_start(0);
        scene_initiative(foe, 0);
        scene_afflict(hero, "shrouded-in-silence");
        assert_int_equal(farthest(foe, DANGER_MAGIC), move > 0 ? 1 + move + 12 : NONE);
    }
}

TEST(a_foe_is_named_for_its_worst_and_counted_for_its_most_damage)
{
    Profile mage = scene_dummy();
    give_spell(&mage, "charm-person", 1);
    stage(mage);
    scene_initiative(0, 3);
    expose(scene_battle(), 1, square_at(5, 5));
    const Threat *threat = &exposure.this_round.list[0];
    assert_string_equal(battle_spell(scene_battle(), threat->spell)->id, "charm-person");
    assert_float_equal(threat->chance, 0.5, 1e-6);
    assert_float_equal(exposure.this_round.mean, 0.55 * 2.5, 1e-6);
}

TEST(no_more_strike_than_fit_round_it)
{
    scene_rows("########## .......... .......... ##########");
    const CreatureId hero = scene_put(scene_dummy(), SIDE_FIRST, 0, 1);
    for (int i = 0; i < 5; i++) {
        scene_put(scene_dummy(), SIDE_SECOND, 3 + i, 1);
    }
    scene_start(0);
    expose(scene_battle(), hero, square_at(0, 1));
    assert_int_equal(exposure.this_round.count, 5);
    assert_float_equal(exposure.this_round.mean, 3 * 0.55 * 2.5, 1e-6);
}
