#include "battle/setup.h"

#include "battle/outfit.h"
#include "battle/setup_triggers.h"

#include <string.h>

static const Column terms_columns[] = {
    {COLUMN("has_morale", Terms, has_morale, column_bool)},
    {COLUMN_INT("morale", Terms, morale, 0, FULL_MORALE)},
    {COLUMN_WORD("surprise", Terms, surprise, surprise_words)},
    {COLUMN_WORD("goal", Terms, goal, goal_words)},
    {COLUMN_INT("rounds", Terms, rounds, 0, GOAL_ROUNDS_MAX)},
    {COLUMN("deployment", Terms, has_deployment, column_bool)},
    {COLUMN("bonus", Terms, bonus, column_bonus)},
    {COLUMN("bonus_text", Terms, bonus_text, column_text)},
    {COLUMN("bonus_prize", Terms, bonus_prize, column_text)},
};

static const Column entrant_columns[] = {
    {COLUMN_INT("profile", Entrant, profile, 0, CREATURES_MAX - 1)},
    {COLUMN_INT("side", Entrant, side, SIDE_FIRST, SIDE_SECOND)},
    {COLUMN_INT("x", Entrant, at.x, 0, MAP_SIDE_MAX - 1)},
    {COLUMN_INT("y", Entrant, at.y, 0, MAP_SIDE_MAX - 1)},
    {COLUMN_WORD("facing", Entrant, facing, direction_words)},
    {COLUMN("leader", Entrant, is_leader, column_bool)},
    {COLUMN("guest", Entrant, is_guest, column_bool)},
    {COLUMN("absent", Entrant, is_absent, column_bool)},
    {COLUMN("summoned", Entrant, is_summoned, column_bool)},
    {COLUMN_INT("wounds", Entrant, wounds, 0, 9999)},
    {COLUMN_INT("mana_spent", Entrant, mana_spent, 0, 9999)},
    {COLUMN_INT("grace_spent", Entrant, grace_spent, 0, 9999)},
    {COLUMN_INT("hunger", Entrant, hunger, 0, 999)},
};

const Schema terms_schema = {SCHEMA("terms", Terms, terms_columns)};
const Schema entrant_schema = {SCHEMA("entrant", Entrant, entrant_columns)};

Setup *setup_new(const Map *map, Terms terms)
{
    Setup *setup = calloc(1, sizeof *setup);
    if (setup != NULL) {
        setup->map = *map;
        setup->terms = terms;
    }
    return setup;
}

void setup_free(Setup *setup)
{
    if (setup != NULL) {
        rulebook_free(&setup->book);
        free(setup->profiles);
        free(setup->triggers);
        story_texts_free(&setup->texts);
        free(setup);
    }
}

static bool link_profile(Rulebook *book, const Rulebook *source, Profile *profile, Error *error)
{
    bool sound = profile->set_count > 0 || error_set(error, "it has no way to fight");
    for (int i = 0; sound && i < profile->set_count; i++) {
        WeaponSet *set = &profile->sets[i];
        sound = rulebook_link_affect(book, source, &set->affect, error) &&
                rulebook_link_affect(book, source, &set->ammunition_affect, error);
    }
    for (int i = 0; sound && i < profile->ability_count; i++) {
        Ability *ability = &profile->abilities[i];
        sound = rulebook_link_spell(book, source, &ability->spell, error) &&
                ((ability->spell.index != NONE && ability->pool <= i) ||
                 error_set(error, "ability %d has no spell or no uses", i));
    }
    for (int i = 0; sound && i < profile->affect_count; i++) {
        sound = rulebook_link_affect(book, source, &profile->affects[i], error) &&
                (profile->affects[i].index != NONE || error_set(error, "an affect has no id"));
    }
    for (int i = 0; sound && i < profile->talent_count; i++) {
        sound = rulebook_link_affect(book, source, &profile->talents[i].affect, error);
    }
    return sound || error_prefix(error, "%s", profile->name);
}

/* The spells of its terrains and its traps. */
static bool link_field(Setup *setup, const Rulebook *source, Error *error)
{
    for (int i = 0; i < setup->map.terrain_count; i++) {
        Terrain *terrain = &setup->map.terrains[i];
        if (!rulebook_link_spell(&setup->book, source, &terrain->spell, error)) {
            return error_prefix(error, "%s", terrain->name);
        }
    }
    for (int i = 0; i < setup->map.trap_kind_count; i++) {
        TrapKind *kind = &setup->map.trap_kinds[i];
        if (!rulebook_link_spell(&setup->book, source, &kind->spell, error)) {
            return error_prefix(error, "%s", kind->name);
        }
        if (kind->spell.index == NONE) {
            return error_set(error, "%s has no spell", kind->name);
        }
    }
    return true;
}

bool setup_add(Setup *setup, const Rulebook *source, const Profile *profile, Side side, int copies,
               Error *error)
{
    if (copies < 1) {
        return true;
    }
    if (copies > CREATURES_MAX - setup->entrant_count) {
        return error_set(error, "the battle is past the limit of %d creatures", CREATURES_MAX);
    }
    Profile *profiles =
        realloc(setup->profiles, ((size_t)setup->profile_count + 1) * sizeof *profiles);
    if (profiles == NULL) {
        return error_set(error, "out of memory");
    }
    setup->profiles = profiles;
    profiles[setup->profile_count] = *profile;
    if (!link_profile(&setup->book, source, &profiles[setup->profile_count], error) ||
        !link_field(setup, source, error)) {
        return false;
    }
    for (int i = 0; i < copies; i++) {
        setup->entrants[setup->entrant_count++] =
            (Entrant){.profile = (int16_t)setup->profile_count, .side = side};
    }
    setup->profile_count++;
    return true;
}

bool setup_add_monster(Setup *setup, const Catalogue *catalogue, const Monster *monster, Side side,
                       int copies, Error *error)
{
    Profile profile;
    return outfit_monster(&profile, catalogue, monster, error) &&
           setup_add(setup, &catalogue->book, &profile, side, copies, error);
}

static bool link_rows(Setup *setup, Error *error)
{
    Rulebook *book = &setup->book;
    bool sound = link_field(setup, NULL, error);
    for (int i = 0; sound && i < book->spell_count; i++) {
        sound = rulebook_link_spell_row(book, NULL, i, error);
    }
    for (int i = 0; sound && i < book->affect_count; i++) {
        sound = rulebook_link_affect_row(book, NULL, i, error);
    }
    for (int i = 0; sound && i < setup->profile_count; i++) {
        sound = link_profile(book, NULL, &setup->profiles[i], error);
    }
    return sound;
}

static bool check_entrants(const Setup *setup, Error *error)
{
    bool is_taken[MAP_SQUARES_MAX] = {false};
    int counts[SIDE_COUNT] = {0};
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *entrant = &setup->entrants[i];
        if (entrant->profile >= setup->profile_count) {
            return error_set(error, "creature %d has no profile", i);
        }
        const Profile *profile = &setup->profiles[entrant->profile];
        if (entrant->is_summoned &&
            (!entrant->is_absent || !entrant->is_guest || entrant->is_leader)) {
            return error_set(error, "%s is summoned, and so must be an absent guest",
                             profile->name);
        }
        if (entrant->is_absent) {
            if (!map_contains(&setup->map, entrant->at)) {
                return error_set(error, "%s is due off the map", profile->name);
            }
            continue;
        }
        const Body body = profile_body(profile, entrant->at);
        FOR_EACH_SQUARE (square, body) {
            if (!ground_is_passable(map_ground(&setup->map), square) ||
                is_taken[map_index(&setup->map, square)]) {
                return error_set(error, "%s cannot stand at %d, %d", profile->name, body.at.x,
                                 body.at.y);
            }
            is_taken[map_index(&setup->map, square)] = true;
        }
        counts[entrant->side]++;
    }
    return (counts[SIDE_FIRST] > 0 && counts[SIDE_SECOND] > 0) ||
           error_set(error, "a battle needs somebody on each side");
}

static bool check_goal(const Setup *setup, Error *error)
{
    const GoalKind goal = setup->terms.goal;
    bool has_leader = false;
    for (int i = 0; i < setup->entrant_count; i++) {
        has_leader |= setup->entrants[i].is_leader && setup->entrants[i].side == SIDE_SECOND;
    }
    if ((goal == GOAL_SURVIVE || goal == GOAL_ESCAPE) && setup->terms.rounds == 0) {
        return error_set(error, "the goal \"%s\" needs a number of rounds", goal_words.words[goal]);
    }
    if (goal == GOAL_ESCAPE && setup->map.exit.width == 0) {
        return error_set(error, "the goal is to escape, but the map %s has no exit",
                         setup->map.name);
    }
    return goal != GOAL_LEADER || has_leader ||
           error_set(error, "the goal is to fell the leader, but no foe is one");
}

static void number_namesakes(Setup *setup)
{
    for (int i = 0; i < setup->entrant_count; i++) {
        Entrant *entrant = &setup->entrants[i];
        entrant->number = 0;
        for (int j = i - 1; j >= 0 && entrant->number == 0; j--) {
            Entrant *earlier = &setup->entrants[j];
            if (strcmp(setup->profiles[earlier->profile].name,
                       setup->profiles[entrant->profile].name) == 0) {
                earlier->number = (int16_t)int_max(earlier->number, 1);
                entrant->number = (int16_t)(earlier->number + 1);
            }
        }
    }
}

static EffectMask lent_kinds(const Rulebook *book)
{
    EffectMask kinds = 0;
    for (int i = 0; i < book->affect_count; i++) {
        const Effects *effects = &book->affects[i].effects;
        for (int j = 0; j < effects->count; j++) {
            const Effect *effect = &effects->list[j];
            if (effect->kind == EFFECT_AURA && effect->affect.index != NONE) {
                kinds |= book->affects[effect->affect.index].effects.mask;
            }
        }
    }
    return kinds;
}

static void survey_ground(Setup *setup)
{
    const Map *map = &setup->map;
    setup->has_obstacles = setup->has_rough_ground = setup->has_fixtures = false;
    setup->has_fuel = setup->has_spell_ground = setup->starts_live = false;
    for (int i = 0; i < map->terrain_count; i++) {
        const Terrain *terrain = &map->terrains[i];
        setup->has_obstacles |= terrain->cost == 0;
        setup->has_rough_ground |= terrain->cost > 1;
        setup->has_fixtures |= terrain_is_usable(terrain);
        setup->has_fuel |= terrain_burns(terrain);
        setup->has_spell_ground |= terrain_has_spell(terrain);
        setup->starts_live |=
            (terrain_has_spell(terrain) || terrain_fades(terrain) || terrain->is_aflame) &&
            memchr(map->tiles, i, (size_t)map->width * (size_t)map->height) != NULL;
    }
}

bool setup_finish(Setup *setup, Error *error)
{
    if (!link_rows(setup, error) || !check_entrants(setup, error) || !check_goal(setup, error) ||
        !setup_link_triggers(setup, error)) {
        return false;
    }
    number_namesakes(setup);
    setup->has_summoned = false;
    for (int i = 0; i < setup->entrant_count; i++) {
        setup->has_summoned |= setup->entrants[i].is_summoned;
    }
    setup->lent_kinds = lent_kinds(&setup->book);
    survey_ground(setup);
    return true;
}

CreatureName setup_name(const Setup *setup, CreatureId who)
{
    const Entrant *entrant = &setup->entrants[who];
    CreatureName name;
    text_copy(name.text, sizeof name.text, setup->profiles[entrant->profile].name);
    if (entrant->number > 0) {
        text_append(name.text, sizeof name.text, " %d", entrant->number);
    }
    return name;
}
