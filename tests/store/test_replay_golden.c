/* The same battles must give the same events with any compiler, at any level of optimisation:
 * tools/check-compilers runs this in four builds. They are fought on a map of their own, and
 * between them they hold every kind of event, command, skill, goal and ending. */
#include "ai/ai.h"
#include "battle/event_form.h"
#include "party/gear.h"
#include "sim/army.h"
#include "support/check.h"
#include "support/grounds.h"
#include "support/mods.h"
#include "support/script.h"
#include "support/summoners.h"

#include <inttypes.h>

/* When these change with the rules, raise RULES_VERSION, or `verify` will take sound old replays
 * for false ones. After a change only to data/ or to a computer player, leave it. Then paste what
 * the test prints here. */
static const char *const golden[] = {
    "dfa214376eae67c5 for monsters, by rules 2",
    "712528b6d8a91796 for heroes, by rules 2",
    "060062e894ea27aa for skills, by rules 2",
    "2132150d6ae1a500 for deployment, by rules 2",
    "21cfac3bf175be68 for traps, by rules 2",
    "bcc6dd91042ab6d8 for leader, by rules 2",
    "ecd02c4ffb49cda5 for survive, by rules 2",
    "0aa7727530e11e98 for escape, by rules 2",
    "23969c99091e0ed8 for idleness, by rules 2",
    "c4f47b1347f02252 for hunger, by rules 2",
    "73fcf956f094ecc4 for tactical monsters, by rules 2",
    "c42138b44361af11 for tactical heroes, by rules 2",
    "df389171f48382f3 for tactical escape, by rules 2",
    "d2c5068fe54af6a9 for moves, by rules 2",
    "a8e757c73e85c623 for summoners, by rules 2",
    "5cd946b76ce984e5 for tactical summoners, by rules 2",
    "be5689206e3a737f for triggers, by rules 2",
    "61596a14aceef49a for tactical triggers, by rules 2",
    "e6833272dd92390e for ground, by rules 2",
    "e198c2eed2c1903a for tactical ground, by rules 2",
};

enum {
    PUBLISHED_MONSTERS = 81,
    LEVELS = 16,
    MOVES_EACH = 5,
    WHIM_TRIES = 100,
    WHIM_REACH = 3,
    WHIMS_TO_A_RETREAT = 400,
};

static const char *const classes[] = {"barbarian",    "cleric", "dwarf",   "elf",    "fireborn",
                                      "human",        "mage",   "monk",    "ninja",  "priest",
                                      "thief",        "viking", "warrior", "wizard", "quetzalcoatl",
                                      "swashbuckler", "wraith"};

static const char yard[] = "name: Yard\noutdoors: yes\nfirst: 4, 5, east\nsecond: 14, 5, west\n"
                           "exit: 7, 0, 8, 10\n"
                           "traps: 5, 3, darts; 5, 7, snare; 6, 5, pit; 7, 4, sleeping-gas; "
                           "7, 6, fire-glyph; 9, 5, blades; 10, 3, storm-glyph\n\n"
                           "......###...........\n"
                           "......#.............\n"
                           "...........I....**..\n"
                           "......^^............\n"
                           "....................\n"
                           "....................\n"
                           "..........--........\n"
                           "........I.--........\n"
                           "..**......~~........\n"
                           "..**......~~........\n"
                           "..........~~........\n";

static const char triggers[] = "start|ground lever at 19 0||hero|Onward.\n"
                               "round 1|ground chasm at 4 5 4 6\n"
                               "round 2|arrive 2 thief at 9 9, worg; cast fireball at 9 5\n"
                               "enter 7 0 7 10|join knight; cast stinking-cloud at 14 5\n"
                               "below 60 worg|arrive ogre at 17 1\n"
                               "fall thief|set cleared\n"
                               "use 19 0|win|cleared\n"
                               "round 7|lose\n"
                               "round 2|lose|doomed";

/* Battles of one kind, with one hash. Heroes are on the first side, and monsters on each. */
typedef struct {
    const char *name;
    int battles;
    int heroes;
    int monsters[SIDE_COUNT];
    AiKind player;
    int whims; /* the per cent of the heroes' commands that are chosen at random */
    bool has_traps;
    bool has_deployment;
    GoalKind goal;
    int16_t rounds;
    int16_t hunger;
    bool has_summoners; /* as its monsters, from a mod whose spells the heroes may know too */
    bool has_triggers;
    bool is_in_keep; /* among doors, chasms and fires */
    bool has_moves;
} Group;

static const Group groups[] = {
    {"monsters", 200, 0, {3, 3}, .player = AI_CLASSIC},
    {"heroes", 51, 4, {0, 3}, .player = AI_CLASSIC},
    {"skills", 340, 2, {0, 2}, AI_CLASSIC, .whims = 70},
    {"deployment", 68, 4, {1, 3}, AI_CLASSIC, .has_deployment = true},
    {"traps", 34, 3, {0, 2}, AI_CLASSIC, .whims = 50, .has_traps = true},
    {"leader", 17, 4, {1, 3}, AI_CLASSIC, .goal = GOAL_LEADER, .rounds = 6},
    {"survive", 17, 4, {1, 4}, AI_CLASSIC, .whims = 20, .goal = GOAL_SURVIVE, .rounds = 3},
    {"escape", 17, 4, {1, 2}, AI_CLASSIC, .goal = GOAL_ESCAPE, .rounds = 4},
    {"idleness", 2, 1, {0, 1}, .player = AI_IDLE},
    {"hunger", 4, 1, {0, 1}, AI_IDLE, .hunger = 99},
    {"tactical monsters", 81, 0, {2, 2}, .player = AI_TACTICAL},
    {"tactical heroes", 34, 4, {0, 3}, AI_TACTICAL, .has_traps = true},
    {"tactical escape", 8, 4, {0, 3}, AI_TACTICAL, .goal = GOAL_ESCAPE, .rounds = 4},
    {"moves", 40, 4, {0, 4}, AI_TACTICAL, .has_traps = true, .has_moves = true},
    {"summoners", 21, 2, {1, 2}, AI_CLASSIC, .has_summoners = true},
    {"tactical summoners", 7, 2, {1, 2}, AI_TACTICAL, .has_summoners = true},
    {"triggers", 6, 3, {0, 2}, AI_CLASSIC, .has_triggers = true},
    {"tactical triggers", 6, 3, {0, 2}, AI_TACTICAL, .has_triggers = true},
    {"ground", 17, 3, {0, 3}, AI_CLASSIC, .whims = 20, .is_in_keep = true},
    {"tactical ground", 17, 3, {0, 4}, AI_TACTICAL, .is_in_keep = true},
};

static Catalogue *catalogue;
static uint64_t hashes[COUNT_OF(groups)];

static struct {
    bool events[EVENT_KIND_COUNT];
    bool commands[COMMAND_KIND_COUNT];
    bool preparations[COMMAND_KIND_COUNT];
    bool skills[SKILL_COUNT]; /* that were used or, if they are not actions, brought along */
    bool goals[GOAL_ESCAPE + 1];
    bool endings[ENDING_COUNT];
    bool traps[TRAP_REMOVED + 1];
} seen;

static void hear(void *hash, const Battle *before, const Event *event)
{
    (void)before;
    *(uint64_t *)hash = event_hash(*(uint64_t *)hash, event);
    seen.events[event->kind] = true;
    if (event->kind == EVENT_TRAP) {
        seen.traps[event->trap.state] = true;
    } else if (event->kind == EVENT_BATTLE_ENDED) {
        seen.endings[event->battle_ended.ending] = true;
    }
}

/* The classes take turns to lead. */
static void raise_party(Party *party, int count, int number, Random *random)
{
    Roll roll;
    assert_true(roll_from_values((const int[]){14, 14, 14, 14, 14, 14, 14}, &roll, NULL));
    *party = (Party){.rules = party_default_rules(catalogue), .count = count};
    party->rules.death_rule = number % 3 == 0 ? DEATH_BELOW_ZERO : DEATH_BLEEDING;
    for (int i = 0; i < count; i++) {
        const int pick =
            i == 0 ? number % COUNT_OF(classes) : random_below(random, COUNT_OF(classes));
        const HeroClass *hero_class = hero_tables_class(&catalogue->heroes, classes[pick], NULL);
        Hero *hero = &party->heroes[i];
        assert_true(hero_make(hero, hero_class, &roll, (uint64_t)number, NULL));
        gear_suggest(catalogue, hero);
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            seen.skills[skill] |= !skill_is_action(skill) && skills_have(hero_skills(hero), skill);
        }
    }
    assert_true(party_set_level(catalogue, party, 1 + random_below(random, LEVELS), NULL));
}

/* In place of their perks, the heroes take turns at all the moves. */
static void drill_party(Party *party, int number)
{
    const HeroTables *tables = &catalogue->heroes;
    int place = number;
    for (Hero *hero = party->heroes; hero < party->heroes + party->count; hero++) {
        for (hero->perk_count = 0; hero->perk_count < MOVES_EACH; place++) {
            const Perk *perk = &tables->perks[place % tables->perk_count];
            if (perk_is_move(perk)) {
                hero->perks[hero->perk_count++] = perk;
            }
        }
    }
}

/* The monsters take turns to lead the second side. One that is beside heroes is their guest. */
static Setup *set_up_battle(const Group *group, int number, Random *random)
{
    Map map = *catalogue_map(catalogue, group->is_in_keep ? "keep" : "golden-yard", NULL);
    map.traps.count = group->has_traps ? map.traps.count : 0;
    Matchup matchup = {.map = &map, .terms = USUAL_TERMS};
    matchup.terms.surprise = (Surprise)random_below(random, surprise_words.count);
    matchup.terms.has_deployment = group->has_deployment;
    raise_party(&matchup.armies[SIDE_FIRST].party, group->heroes, number, random);
    if (group->has_moves) {
        drill_party(&matchup.armies[SIDE_FIRST].party, number);
    }
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        for (int i = 0; i < group->monsters[side]; i++) {
            const int kinds = group->has_summoners ? SUMMONER_COUNT : PUBLISHED_MONSTERS;
            const int first = group->has_summoners ? catalogue->listed_monster_count - kinds : 0;
            const int row = first + (side == SIDE_SECOND && i == 0 ? number % kinds
                                                                   : random_below(random, kinds));
            assert_true(army_add(&matchup.armies[side], &catalogue->monsters[row], 1, NULL));
        }
    }
    Setup *setup = matchup_setup(&matchup, catalogue, false, NULL);
    assert_non_null(setup);
    const int leader = group->heroes + group->monsters[SIDE_FIRST];
    for (int who = 0; who < setup->entrant_count; who++) {
        setup->entrants[who].is_guest |= group->heroes > 0 && who >= group->heroes && who < leader;
        setup->entrants[who].is_leader = group->goal == GOAL_LEADER && who == leader;
        setup->entrants[who].hunger = group->hunger;
    }
    if (group->has_triggers) {
        script_add(setup, triggers);
        facts_add(&setup->facts, number == 0 ? "doomed" : "spared");
    }
    setup->terms.goal = group->goal;
    setup->terms.rounds = group->rounds;
    assert_true(setup_finish(setup, NULL));
    return setup;
}

/* Any command, allowed or not; half of them are skills. The draws are in statements of their own,
 * since C leaves the order within an expression to the compiler. */
static Command whim(const Battle *battle, Random *random)
{
    const Creature *self = &battle->creatures[battle->active];
    Command command = {.kind = (CommandKind)random_below(random, 2 * COMMAND_KIND_COUNT)};
    command.kind = command.kind < COMMAND_KIND_COUNT ? command.kind : COMMAND_SKILL;
    command.index = random_below(random, SKILL_COUNT);
    command.aim.targets[0] = battle->active;
    command.aim.target_count = 1;
    command.aim.at.x =
        (int16_t)(self->body.at.x + random_below(random, 2 * WHIM_REACH + 1) - WHIM_REACH);
    command.aim.at.y =
        (int16_t)(self->body.at.y + random_below(random, 2 * WHIM_REACH + 1) - WHIM_REACH);
    return command;
}

/* These are left to the computer player, which is asked when no whim is allowed. */
static bool is_hasty(CommandKind kind)
{
    return kind == COMMAND_RETREAT || kind == COMMAND_END_TURN || kind == COMMAND_READY;
}

static Command decide(const Group *group, const Referee *referee, Random *random)
{
    const Battle *battle = &referee->battle;
    if (battle->active != NONE && battle->creatures[battle->active].profile->is_hero &&
        !battle_needs_computer(battle) &&
        (battle_is_deploying(battle) || random_below(random, 100) < group->whims)) {
        if (random_below(random, WHIMS_TO_A_RETREAT) == 0) {
            return (Command){.kind = COMMAND_RETREAT};
        }
        for (int i = 0; i < WHIM_TRIES; i++) {
            const Command command = whim(battle, random);
            if (!is_hasty(command.kind) && command_check(battle, &command) == ALLOWED) {
                return command;
            }
        }
    }
    return ai_decide(group->player, referee);
}

static void fight(const Group *group, int number, uint64_t *hash)
{
    const uint64_t seed = hash_text((uint64_t)number, group->name);
    Random random = random_stream(seed, PURPOSE_COSMETIC, 0);
    Setup *setup = set_up_battle(group, number, &random);
    Referee referee;
    referee_start(&referee, setup, seed, (Listener){hear, hash});
    while (!battle_is_over(&referee.battle)) {
        const Command command = decide(group, &referee, &random);
        seen.commands[command.kind] = true;
        seen.preparations[command.kind] |= battle_is_deploying(&referee.battle);
        if (command.kind == COMMAND_SKILL) {
            seen.skills[command.index] = true;
        }
        assert_int_equal(referee_submit(&referee, &command), ALLOWED);
    }
    seen.goals[group->goal] = true;
    setup_free(setup);
}

static int fight_all(void **state)
{
    (void)state;
    Catalogue *plain = test_mod("golden", "maps/golden-yard.txt", yard, GROUNDS_KEEP_FILE, NULL);
    Catalogue *summoners = test_mod("golden", "maps/golden-yard.txt", yard, SUMMONER_FILES, NULL);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        catalogue = groups[i].has_summoners ? summoners : plain;
        hashes[i] = HASH_START;
        for (int number = 0; number < groups[i].battles; number++) {
            fight(&groups[i], number, &hashes[i]);
        }
    }
    catalogue_free(plain);
    catalogue_free(summoners);
    return 0;
}

static void each_group_has_its_golden_hash(void **state)
{
    (void)state;
    char found[COUNT_OF(groups)][NAME_SIZE];
    char changed[sizeof found] = "";
    for (int i = 0; i < COUNT_OF(groups); i++) {
        text_format(found[i], sizeof found[i], "%016" PRIx64 " for %s, by rules %d", hashes[i],
                    groups[i].name, RULES_VERSION);
        if (i >= COUNT_OF(golden) || strcmp(found[i], golden[i]) != 0) {
            text_join(changed, sizeof changed, ", ", groups[i].name);
        }
    }
    for (int i = 0; changed[0] != '\0' && i < COUNT_OF(groups); i++) {
        print_error("    \"%s\",\n", found[i]);
    }
    assert_string_equal(changed, "");
}

static void note_unseen(char unseen[static PATH_SIZE], const bool *is_seen, int first,
                        const Vocabulary *words)
{
    for (int i = first; i < words->count; i++) {
        if (!is_seen[i]) {
            text_join(unseen, PATH_SIZE, ", ", words->words[i]);
        }
    }
}

/* What this finds missing needs a group of its own, or more battles in one. */
static void the_battles_hold_everything(void **state)
{
    (void)state;
    char unseen[PATH_SIZE] = "";
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (!seen.events[kind]) {
            text_join(unseen, sizeof unseen, ", ", event_form(kind)->name);
        }
    }
    assert_int_equal(goal_words.count, COUNT_OF(seen.goals));
    note_unseen(unseen, seen.goals, 0, &goal_words);
    note_unseen(unseen, seen.commands, 0, &command_words);
    note_unseen(unseen, seen.skills, SKILL_RANDOM + 1, &skill_words);
    note_unseen(unseen, seen.endings, ENDING_NONE + 1, &ending_words);
    assert_string_equal(unseen, "");
    assert_true(seen.traps[TRAP_FOUND] && seen.traps[TRAP_SPRUNG] && seen.traps[TRAP_REMOVED]);
    assert_true(seen.preparations[COMMAND_SWITCH]);
    assert_true(seen.preparations[COMMAND_CAST]);
    assert_true(seen.preparations[COMMAND_SKILL]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_group_has_its_golden_hash),
        cmocka_unit_test(the_battles_hold_everything),
    };
    return cmocka_run_group_tests(tests, fight_all, NULL);
}
