#include "support/scene.h"

#include "battle/event_form.h"
#include "battle/narration.h"
#include "battle/reserve.h"
#include "content/map_marks.h"
#include "rules/ability.h"

enum {
    DUMMY_SAVE = 11,
    DUMMY_MISSILES = 10,
    SPELL_COPIES = 10,
    TOLD_SIZE = 4096,
};

static const Wielder DUMMY = {.thac0 = 20, .rate = 2, .ac = 10};

static struct {
    const Catalogue *catalogue;
    Setup *setup;
    bool is_finished;
    Referee referee;
    Event *events;
    int event_count;
    int event_capacity;
    bool is_narrated;
    char story[TOLD_SIZE];
    Error error;
} scene;

void scene_use(const Catalogue *catalogue)
{
    scene.catalogue = catalogue;
}

static const Catalogue *tables(void)
{
    return scene.catalogue != NULL ? scene.catalogue : test_catalogue();
}

static void require(bool succeeded)
{
    if (!succeeded) {
        fail_msg("%s", scene.error.message);
        abort();
    }
}

static void strike_scene(void)
{
    setup_free(scene.setup);
    free(scene.events);
}

static void use_map(const Map *map)
{
    if (scene.setup == NULL) {
        atexit(strike_scene);
    }
    setup_free(scene.setup);
    scene.setup = setup_new(map, (Terms){.morale = FULL_MORALE});
    scene.is_finished = scene.is_narrated = false;
    require(scene.setup != NULL);
}

static void add_row(Map *map, const char *glyphs)
{
    const Catalogue *catalogue = tables();
    require(map_add_row(map, glyphs, catalogue->terrains, catalogue->terrain_count, &scene.error));
}

void scene_field(void)
{
    char row[SCENE_WIDTH + 1] = "";
    memset(row, ',', SCENE_WIDTH);
    Map map = {.id = "scene", .name = "Scene", .is_outdoors = true};
    for (int y = 0; y < SCENE_HEIGHT; y++) {
        add_row(&map, row);
    }
    use_map(&map);
}

void scene_rows(const char *rows)
{
    char text[MAP_SQUARES_MAX];
    text_copy(text, sizeof text, rows);
    Map map = {.id = "scene", .name = "Scene"};
    char *rest = text;
    for (const char *row = text_split(&rest, " "); row != NULL; row = text_split(&rest, " ")) {
        add_row(&map, row);
    }
    require(map_link_terrains(&map, tables()->terrains, tables()->terrain_count, &scene.error));
    use_map(&map);
}

void scene_map(const char *id)
{
    const Map *map = catalogue_map(tables(), id, &scene.error);
    require(map != NULL);
    use_map(map);
}

void scene_trap(const char *kind, int x, int y)
{
    const Catalogue *catalogue = tables();
    Map *map = &scene.setup->map;
    map->traps.list[map->traps.count++] = (Trap){reference_to(kind), square_at(x, y)};
    require(map_link_traps(map, catalogue->trap_kinds, catalogue->trap_kind_count, &scene.error));
}

Setup *scene_setup(void)
{
    return scene.setup;
}

Profile scene_dummy(void)
{
    Profile dummy = {.id = "dummy",
                     .name = "Dummy",
                     .flags.own = FLAG_PERSON,
                     .max_hp = DUMMY_HP,
                     .level = 1,
                     .rear_ac = 12,
                     .move = 12,
                     .intelligence = 10,
                     .set_count = 1};
    memset(&dummy.saves[SAVE_POISON], DUMMY_SAVE, SAVE_KIND_COUNT - SAVE_POISON);
    dummy.sets[0] = outfit_natural_set(&DUMMY, "Fists", (Dice){1, 4, 0}, TAG_PHYSICAL);
    return dummy;
}

Profile scene_monster(const char *id)
{
    const Monster *monster = catalogue_monster(tables(), id, &scene.error);
    Profile profile;
    require(monster != NULL);
    require(outfit_monster(&profile, tables(), monster, &scene.error));
    return profile;
}

static const Item *item_named(const char *id)
{
    const Item *item = catalogue_item(tables(), id, &scene.error);
    require(item != NULL);
    return item;
}

Profile scene_armed(const char *weapon, const char *ammunition)
{
    Profile dummy = scene_dummy();
    dummy.sets[dummy.set_count++] = dummy.sets[0];
    dummy.sets[0] = outfit_weapon_set(&DUMMY, item_named(weapon),
                                      ammunition ? item_named(ammunition) : NULL, DUMMY_MISSILES);
    return dummy;
}

void give_spell(Profile *profile, const char *id, int level)
{
    const Spell *spell = rulebook_spell(&tables()->book, id, &scene.error);
    require(spell != NULL && outfit_add_spell(profile, tables(), &DUMMY, spell, ABILITY_MEMORISED,
                                              level, SPELL_COPIES, &scene.error));
}

void give_item(Profile *profile, const char *id)
{
    require(outfit_add_item(profile, tables(), &DUMMY, item_named(id), 1, &scene.error));
}

void give_affect(Profile *profile, const char *id)
{
    const Affect *affect = rulebook_affect(&tables()->book, id, &scene.error);
    require(affect != NULL && outfit_add_affect(profile, tables(), affect, &scene.error));
}

CreatureId scene_put(Profile profile, Side side, int x, int y)
{
    require(setup_add(scene.setup, &tables()->book, &profile, side, 1, &scene.error));
    const int who = scene.setup->entrant_count - 1;
    scene.setup->entrants[who].at = square_at(x, y);
    scene.setup->entrants[who].facing = side == SIDE_FIRST ? EAST : WEST;
    scene.is_finished = false;
    return (CreatureId)who;
}

CreatureId scene_put_monster(const char *id, Side side, int x, int y)
{
    return scene_put(scene_monster(id), side, x, y);
}

static void keep_event(void *context, const Battle *before, const Event *event)
{
    (void)context;
    require(event_check(before, event, &scene.error));
    if (scene.event_count == scene.event_capacity) {
        scene.event_capacity = int_max(2 * scene.event_capacity, 256);
        Event *events = realloc(scene.events, (size_t)scene.event_capacity * sizeof *events);
        require(events != NULL);
        scene.events = events;
    }
    scene.events[scene.event_count++] = *event;
    Narration line;
    if (scene.is_narrated && narrate_event(before, event, NARRATE_FULL, &line)) {
        text_join(scene.story, sizeof scene.story, " ", line.text);
    }
}

static void begin(uint64_t seed)
{
    require(scene.is_finished || scene.setup->has_summoned ||
            setup_add_summons(scene.setup, tables(), &scene.error));
    require(scene.is_finished || setup_finish(scene.setup, &scene.error));
    scene.is_finished = true;
    scene_forget();
    referee_start(&scene.referee, scene.setup, seed, (Listener){keep_event, NULL});
}

void scene_open(uint64_t seed)
{
    begin(seed);
    assert_int_equal(scene_submit((Command){.kind = COMMAND_OPEN}), ALLOWED);
}

static void wait_in_order(CreatureId who)
{
    scene_apply((Event){EVENT_DELAYED, who, .delayed = {1, -who}});
}

void scene_start(uint64_t seed)
{
    begin(seed);
    scene_apply((Event){EVENT_ROUND_BEGAN, NONE, .round_began = {1, {100, 100}}});
    for (int who = 0; who < scene.setup->entrant_count; who++) {
        if (!scene.setup->entrants[who].is_absent) {
            scene_turn((CreatureId)who);
            wait_in_order((CreatureId)who);
        }
    }
}

void scene_apply(Event event)
{
    battle_apply(&scene.referee.battle, &event);
}

void scene_initiative(CreatureId who, int initiative)
{
    const int16_t move = (int16_t)(scene_creature(who)->profile->move * USUAL_PACE);
    scene_apply((Event){
        EVENT_INITIATIVE, who,
        .initiative = {.initiative = (int16_t)initiative, .move = move, .pace = USUAL_PACE}});
}

void scene_turn(CreatureId who)
{
    if (scene_battle()->active != NONE) {
        wait_in_order(scene_battle()->active);
    }
    scene_initiative(who, SCENE_INITIATIVE);
    scene_apply((Event){.kind = EVENT_TURN_BEGAN, .who = who});
}

void scene_set_hp(CreatureId who, int hp)
{
    scene_apply((Event){EVENT_HEALED, who, .healed.hp = (int16_t)hp});
}

void scene_afflict(CreatureId who, const char *affect)
{
    scene_apply((Event){EVENT_CONDITION_BEGAN, who,
                        .condition_began = {.affect = (int16_t)scene_affect(affect),
                                            .source = who,
                                            .level = ITEM_CASTER_LEVEL,
                                            .is_magical = true}});
}

Refusal scene_submit(Command command)
{
    return referee_submit(&scene.referee, &command);
}

static Refusal order(CreatureId who, Command command)
{
    if (scene_battle()->active != who) {
        scene_turn(who);
    }
    return scene_submit(command);
}

Refusal scene_do(CreatureId who, CommandKind kind, int index)
{
    return order(who, (Command){.kind = kind, .index = index});
}

Refusal scene_attack(CreatureId who, CreatureId target)
{
    return scene_do(who, COMMAND_ATTACK, target);
}

Refusal scene_move(CreatureId who, const char *steps)
{
    static const char keypad[] = "89632147";
    Command move = {.kind = COMMAND_MOVE};
    for (; *steps != '\0'; steps++) {
        move.steps[move.step_count++] = (uint8_t)(strchr(keypad, *steps) - keypad);
    }
    return order(who, move);
}

Refusal scene_skill_at(CreatureId who, Skill skill, Square at)
{
    return order(who, (Command){.kind = COMMAND_SKILL, .index = (int)skill, .aim.at = at});
}

Refusal scene_skill(CreatureId who, Skill skill)
{
    return scene_skill_at(who, skill, scene_creature(who)->body.at);
}

Refusal scene_cast_aimed(CreatureId who, const char *spell, Aim aim)
{
    const int ability = scene_ability(who, spell);
    if (scene_creature(who)->casting == NONE && ability_delay(scene_battle(), who, ability) > 0) {
        if (scene_battle()->active == who) {
            scene_apply((Event){EVENT_DELAYED, who, .delayed = {SCENE_INITIATIVE, 0}});
            scene_apply((Event){.kind = EVENT_TURN_BEGAN, .who = who});
        }
        const Refusal refusal = scene_do(who, COMMAND_BEGIN_SPELL, ability);
        if (refusal != ALLOWED) {
            return refusal;
        }
    }
    return order(who, (Command){.kind = COMMAND_CAST, .index = ability, .aim = aim});
}

Refusal scene_cast(CreatureId who, const char *spell, CreatureId target)
{
    Casting casting = casting_of(scene_battle(), who, scene_ability(who, spell));
    casting_aim_at(scene_battle(), &casting, target);
    return scene_cast_aimed(who, spell, casting.aim);
}

void scene_pass_rounds(int rounds)
{
    const Battle *battle = scene_battle();
    const int last = battle->round + rounds;
    if (battle->active == NONE && !battle_is_over(battle)) {
        CreatureId waiting[CREATURES_MAX];
        assert_true(battle_turn_order(battle, waiting) > 0);
        scene_apply((Event){.kind = EVENT_TURN_BEGAN, .who = waiting[0]});
    }
    while (battle->round < last && !battle_is_over(battle)) {
        assert_int_equal(scene_submit((Command){.kind = COMMAND_END_TURN}), ALLOWED);
    }
}

Referee *scene_referee(void)
{
    return &scene.referee;
}

const Battle *scene_battle(void)
{
    return &scene.referee.battle;
}

const Creature *scene_creature(CreatureId who)
{
    return &scene_battle()->creatures[who];
}

int scene_lost(CreatureId who)
{
    return scene_creature(who)->profile->max_hp - scene_creature(who)->hp;
}

int scene_affect(const char *id)
{
    Reference affect = reference_to(id);
    require(rulebook_link_affect(&scene.setup->book, &tables()->book, &affect, &scene.error));
    /* What is worked out from the book must take in the new row. */
    require(!scene.is_finished || setup_finish(scene.setup, &scene.error));
    return affect.index;
}

bool scene_has(CreatureId who, const char *affect)
{
    return creature_condition(scene_creature(who), scene_affect(affect)) != NULL;
}

int scene_ability(CreatureId who, const char *spell)
{
    const Profile *profile = scene_creature(who)->profile;
    int ability = 0;
    while (ability < profile->ability_count &&
           strcmp(profile->abilities[ability].spell.id, spell) != 0) {
        ability++;
    }
    require(ability < profile->ability_count ||
            error_set(&scene.error, "%s has no %s", profile->name, spell));
    return ability;
}

static bool event_is(const Event *event, EventKind kind, CreatureId who)
{
    return event->kind == kind && (who == ANYONE || event->who == who);
}

int scene_count(EventKind kind, CreatureId who)
{
    int count = 0;
    for (int i = 0; i < scene.event_count; i++) {
        count += event_is(&scene.events[i], kind, who);
    }
    return count;
}

const Event *scene_event(EventKind kind, CreatureId who, int nth)
{
    int i = 0;
    while (i < scene.event_count && !(event_is(&scene.events[i], kind, who) && nth-- == 0)) {
        i++;
    }
    require(i < scene.event_count ||
            error_set(&scene.error, "too few %s events", event_form(kind)->name));
    return &scene.events[i];
}

const Event *scene_log(int *count)
{
    *count = scene.event_count;
    return scene.events;
}

void scene_narrate(void)
{
    scene.is_narrated = true;
}

const char *scene_story(void)
{
    return scene.story;
}

void scene_forget(void)
{
    scene.story[0] = '\0';
    scene.event_count = 0;
}
