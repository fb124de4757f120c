/* Whatever is ordered, and whoever fights, a battle stays whole and comes to an end. */
#include "ai/ai.h"
#include "rules/manoeuvre.h"
#include "support/grounds.h"
#include "support/mods.h"
#include "support/moves.h"
#include "support/summoners.h"
#include "support/test.h"

enum {
    COMMANDS_MAX = 20000
};

/* The battle as its log alone gives it. */
static Battle replayed;
static int pushes;

static void assert_each_square_is_owned_once(const Battle *battle)
{
    const Map *map = &battle->setup->map;
    int owned = 0;
    int standing[SIDE_COUNT] = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature_stands(creature)) {
            assert_true(creature->hp > 0);
            standing[creature->side]++;
            FOR_EACH_SQUARE (square, creature->body) {
                assert_true(ground_is_passable(battle_ground(battle), square));
                assert_int_equal(battle_occupant(battle, square), who);
                owned++;
            }
        }
    }
    for (int i = 0; i < map->width * map->height; i++) {
        owned -= battle->occupants[i] != 0;
    }
    assert_int_equal(owned, 0);
    assert_memory_equal(standing, battle->standing, sizeof standing);
}

/* The scene has put each event through event_check already. */
static Refusal submit_and_audit(Command command)
{
    const uint32_t commands = scene_referee()->command_count;
    scene_forget();
    const Refusal refusal = scene_submit(command);
    int count = 0;
    const Event *events = scene_log(&count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind == EVENT_ENGAGED) {
            assert_int_not_equal(battle_range(&replayed, replayed.creatures[events[i].who].body,
                                              replayed.creatures[events[i].engaged.target].body),
                                 NONE);
        }
        pushes += events[i].kind == EVENT_PUSHED;
        battle_apply(&replayed, &events[i]);
    }
    assert_true(battle_equal(&replayed, scene_battle()));
    assert_int_equal(count > 0, refusal == ALLOWED);
    assert_int_equal(scene_referee()->command_count, commands + (refusal == ALLOWED));
    assert_true(battle_is_over(&replayed) || creature_stands(&replayed.creatures[replayed.active]));
    assert_each_square_is_owned_once(&replayed);
    return refusal;
}

/* Mostly near to what could be done, and now and then far outside every limit. */
static Command random_command(const Battle *battle, Random *random)
{
    const Creature *active = &battle->creatures[battle->active];
    Command command = {.kind = (CommandKind)random_below(random, COMMAND_KIND_COUNT + 1)};
    if (command.kind == COMMAND_RETREAT || random_percent(random, 30)) {
        command.kind = random_percent(random, 50) ? COMMAND_CAST : COMMAND_MOVE;
    }
    const bool is_wild = random_percent(random, 10);
    const int reach = is_wild ? 300 : command.kind == COMMAND_USE ? 1 : 5;
    command.index = random_below(random, is_wild ? reach : battle->creature_count) - is_wild * 9;
    command.aim.at.x = (int16_t)(active->body.at.x + random_below(random, 2 * reach + 1) - reach);
    command.aim.at.y = (int16_t)(active->body.at.y + random_below(random, 2 * reach + 1) - reach);
    command.aim.target_count = is_wild ? random_below(random, 9) - 2 : 1;
    for (int i = 0; i < AIM_TARGETS_MAX; i++) {
        command.aim.targets[i] = (CreatureId)(random_below(random, battle->creature_count + 2) - 1);
    }
    command.step_count = is_wild ? random_below(random, reach) - 9 : random_die(random, 4);
    for (int i = 0; i < STEPS_MAX; i++) {
        command.steps[i] = (uint8_t)random_below(random, DIRECTION_COUNT + is_wild);
    }
    return command;
}

/* Each monster is also given a spell and a move, so that the heroes' are tried too. */
static void muster_at_random(const Map *map, Random *random)
{
    const Catalogue *catalogue = test_catalogue();
    scene_map(map->id);
    scene_setup()->terms = (Terms){.has_morale = true, .morale = 60, .surprise = SURPRISE_ROLLED};
    for (int i = 0; i < 8; i++) {
        Profile profile =
            scene_monster(catalogue->monsters[random_below(random, catalogue->monster_count)].id);
        const Spell *spell =
            &catalogue->book.spells[random_below(random, catalogue->book.spell_count)];
        give_spell(&profile, spell->id, random_die(random, 12));
        give_move(&profile, random_move(random)->id, UNLIMITED);
        give_move(&profile, i % 4 < 2 ? "charge" : "great-sweep", 2);
        profile.death_rule = (DeathRule)random_below(random, DEATH_BELOW_ZERO + 1);
        scene_put(profile, (Side)(i % SIDE_COUNT), 0, 0);
    }
    assert_true(setup_deploy(scene_setup(), NULL));
}

typedef struct {
    int allowed;
    int refused;
    int summoned;
    int uses;
    int forcings;
    int bursts;
} Counts;

static void count_events(Counts *counts)
{
    counts->summoned += scene_count(EVENT_SUMMONED, ANYONE);
    counts->bursts += scene_count(EVENT_BURST, ANYONE);
    if (scene_count(EVENT_USED, ANYONE) > 0) {
        counts->uses++;
        counts->forcings += scene_event(EVENT_USED, ANYONE, 0)->used.holder != NONE;
    }
}

static void fight_at_random(uint64_t seed, Random *random, Counts *counts)
{
    scene_start(0);
    referee_start(scene_referee(), scene_setup(), seed, scene_referee()->listener);
    battle_open(&replayed, scene_setup());
    assert_int_equal(submit_and_audit((Command){.kind = COMMAND_OPEN}), ALLOWED);
    while (!battle_is_over(&replayed)) {
        const bool is_allowed = submit_and_audit(random_command(&replayed, random)) == ALLOWED;
        counts->allowed += is_allowed;
        counts->refused += !is_allowed;
        count_events(counts);
        if (!battle_is_over(&replayed) && random_percent(random, 60)) {
            const AiKind kind = random_percent(random, 50) ? AI_TACTICAL : AI_CLASSIC;
            assert_int_equal(submit_and_audit(ai_decide(kind, scene_referee())), ALLOWED);
            count_events(counts);
        }
        assert_true(scene_referee()->command_count < COMMANDS_MAX);
    }
    assert_int_equal(submit_and_audit((Command){.kind = COMMAND_END_TURN}), REFUSED_NOT_NOW);
}

TEST(random_battles_stay_sound_on_every_map)
{
    const Catalogue *catalogue = test_catalogue();
    Counts counts = {0};
    for (int seed = 0; seed < int_max(120, catalogue->map_count); seed++) {
        Random random = random_stream((uint64_t)seed, PURPOSE_COSMETIC, 0);
        muster_at_random(&catalogue->maps[seed % catalogue->map_count], &random);
        fight_at_random((uint64_t)seed, &random, &counts);
    }
    assert_true(counts.refused > 1000 && counts.allowed > 1000 && pushes > 50);
}

TEST(random_battles_of_summoners_stay_sound)
{
    Catalogue *catalogue = test_mod("summoners", SUMMONER_FILES, NULL);
    const Monster *summoners =
        &catalogue->monsters[catalogue->listed_monster_count - SUMMONER_COUNT];
    scene_use(catalogue);
    Counts counts = {0};
    for (int seed = 0; seed < catalogue->map_count; seed++) {
        Random random = random_stream((uint64_t)seed, PURPOSE_COSMETIC, 0);
        scene_map(catalogue->maps[seed].id);
        scene_setup()->terms = USUAL_TERMS;
        for (int i = 0; i < 6; i++) {
            const Monster *monster =
                i < 4 ? &summoners[random_below(&random, SUMMONER_COUNT)]
                      : &catalogue->monsters[random_below(&random, catalogue->monster_count)];
            scene_put(scene_monster(monster->id), (Side)(i % SIDE_COUNT), 0, 0);
        }
        assert_true(setup_deploy(scene_setup(), NULL));
        fight_at_random((uint64_t)seed, &random, &counts);
    }
    assert_true(counts.summoned > 200);
    scene_use(NULL);
    catalogue_free(catalogue);
}

TEST(random_battles_among_doors_chasms_and_fires_stay_sound)
{
    Catalogue *catalogue = test_mod("keep", GROUNDS_KEEP_FILE, NULL);
    scene_use(catalogue);
    Counts counts = {0};
    for (int seed = 0; seed < 80; seed++) {
        Random random = random_stream((uint64_t)seed, PURPOSE_COSMETIC, 0);
        muster_at_random(catalogue_map(catalogue, "keep", NULL), &random);
        fight_at_random((uint64_t)seed, &random, &counts);
    }
    assert_true(counts.uses > 80 && counts.forcings > 0 && counts.bursts > 5);
    scene_use(NULL);
    catalogue_free(catalogue);
}

static void play_out(AiKind kind, const char *first, const char *second)
{
    while (!battle_is_over(scene_battle())) {
        scene_forget();
        if (scene_submit(ai_decide(kind, scene_referee())) != ALLOWED ||
            scene_referee()->command_count > COMMANDS_MAX) {
            fail_msg("%s is stuck with %s against %s", ai_words.words[kind], first, second);
        }
    }
    assert_each_square_is_owned_once(scene_battle());
}

TEST(every_pair_of_monsters_fights_to_an_end_under_either_player)
{
    const Catalogue *catalogue = test_catalogue();
    for (int a = 0; a < catalogue->monster_count; a++) {
        const Profile first = scene_monster(catalogue->monsters[a].id);
        for (int b = a; b < catalogue->monster_count; b++) {
            trial_stage(first, scene_monster(catalogue->monsters[b].id), 6);
            scene_setup()->terms = USUAL_TERMS;
            for (AiKind kind = 0; kind < AI_FIGHTER_COUNT; kind++) {
                scene_open(hash_number((uint64_t)a, (uint64_t)b));
                play_out(kind, first.id, catalogue->monsters[b].id);
            }
        }
    }
}

TEST(fights_among_trolls_and_among_rakshasas_end)
{
    const char *const monsters[] = {"troll", "rakshasa"};
    for (int i = 0; i < COUNT_OF(monsters); i++) {
        scene_field();
        for (int who = 0; who < 4; who++) {
            scene_put_monster(monsters[i], (Side)(who % 2), 10 + 6 * (who % 2), 4 + 3 * (who / 2));
        }
        for (uint64_t seed = 0; seed < 20; seed++) {
            scene_open(seed);
            play_out((AiKind)(seed % AI_FIGHTER_COUNT), monsters[i], monsters[i]);
            assert_true(i == 0 || scene_battle()->ending == ENDING_STALEMATE);
        }
    }
}

/* A spell for oneself is cast by the monster, and a revival on its corpse. */
static Refusal cast_on_monster(const Spell *spell, const Profile *caster, Profile monster, int seed)
{
    const bool is_own = spell->shape == SHAPE_SELF || spell->shape == SHAPE_POINT;
    if (is_own) {
        give_spell(&monster, spell->id, TRIAL_LEVEL);
    }
    trial_stage(*caster, monster, 1);
    if (spell->shape == SHAPE_FALLEN) {
        trial_add_witnesses();
    }
    scene_start((uint64_t)seed);
    if (spell->shape == SHAPE_FALLEN) {
        scene_apply((Event){EVENT_STATUS, VICTIM, .status = {STATUS_POISONED, 0}});
    }
    return spell->shape == SHAPE_POINT
               ? scene_cast_aimed(VICTIM, spell->id, (Aim){.at = {TRIAL_X + 5, TRIAL_Y}})
               : scene_cast(is_own ? VICTIM : ACTOR, spell->id, VICTIM);
}

/* One for a friend is made by the monster, on another of its kind. */
static Refusal make_move_on(const Spell *move, Profile monster, int seed)
{
    if (move->whom == WHOM_ALLIES) {
        give_move(&monster, move->id, 1);
        scene_field();
        scene_put(monster, SIDE_FIRST, TRIAL_X, TRIAL_Y);
        scene_put(monster, SIDE_FIRST, TRIAL_X + footprint_width(monster.figure.footprint),
                  TRIAL_Y);
        trial_add_witnesses();
    } else {
        trial_stage_move(move, monster);
    }
    scene_start((uint64_t)seed);
    int sets[WEAPON_SETS_MAX];
    if (manoeuvre_sets(scene_creature(ACTOR), move, sets) > 0) {
        scene_apply((Event){EVENT_SWITCHED, ACTOR, .switched = {(int16_t)sets[0], true}});
    }
    return scene_cast(ACTOR, move->id, VICTIM);
}

TEST(every_spell_can_be_cast_on_every_monster)
{
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->book.spell_count; i++) {
        const Spell *spell = &catalogue->book.spells[i];
        const Profile caster = dummy_casting(spell->id);
        for (int j = 0; j < catalogue->monster_count; j++) {
            const Profile monster = scene_monster(catalogue->monsters[j].id);
            assert_figure(spell->id,
                          spell->grip == GRIP_NONE ? cast_on_monster(spell, &caster, monster, j)
                                                   : make_move_on(spell, monster, j),
                          ALLOWED);
            scene_pass_rounds(2);
            assert_each_square_is_owned_once(scene_battle());
        }
    }
}

/* The actor begins the spell, and a third creature fells it or its mark before it is aimed. */
static void interrupt(const char *spell, CreatureId doomed, AiKind kind)
{
    Profile caster = dummy_casting(spell);
    Profile mark = scene_dummy();
    caster.max_hp = mark.max_hp = 1;
    Profile killer = dummy_casting("magic-missile");
    killer.max_hp = 1;
    trial_stage(caster, mark, 1);
    const Side side = doomed == ACTOR ? SIDE_SECOND : SIDE_FIRST;
    const CreatureId third = scene_put(killer, side, TRIAL_X, TRIAL_Y + 4);
    scene_put(mark, side_other(side), TRIAL_X + 8, TRIAL_Y);
    scene_start(0);
    scene_initiative(third, SCENE_INITIATIVE);
    assert_figure(spell, scene_do(ACTOR, COMMAND_BEGIN_SPELL, 0), ALLOWED);
    assert_figure(spell, scene_cast(third, "magic-missile", doomed), ALLOWED);
    assert_false(creature_stands(scene_creature(doomed)));
    assert_figure(spell, scene_count(EVENT_SPELL_CAST, ACTOR), 0);
    play_out(kind, spell, "a fall");
}

TEST(every_slow_spell_survives_the_fall_of_its_caster_or_its_mark)
{
    const Rulebook *book = &test_catalogue()->book;
    for (int i = 0; i < book->spell_count; i++) {
        for (AiKind kind = 0; kind < AI_FIGHTER_COUNT && spell_delay(&book->spells[i]) > 0;
             kind++) {
            interrupt(book->spells[i].id, ACTOR, kind);
            interrupt(book->spells[i].id, VICTIM, kind);
        }
    }
}
