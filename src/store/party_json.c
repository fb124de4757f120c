#include "store/party_json.h"

#include "party/gear.h"
#include "party/refit.h"
#include "store/belonging_json.h"
#include "store/mod_list_json.h"
#include "store/party_upgrade.h"
#include "store/save_file.h"

#include <string.h>

#define FORMAT "azurefire-party"
#define BLEEDING "bleeding"
#define BELOW_ZERO "below_zero"
#define STATION_SHAPE "{s:i, s:i}"
#define LOOK_SHAPE "{s:i, s:i, s:i, s:i, s:i, s:b}"

enum {
    VERSION = 2
};

/* A party's file as it is being read. */
typedef struct {
    const Catalogue *catalogue;
    Party *party;
    bool is_first_version;
    bool had_mods; /* it was saved under one that is in use */
    Leeway leeway;
    bool is_in_campaign;
} PartyReading;

static json_t *stat_to_json(StatRoll stat)
{
    return json_pack("{s:i, s:[iiii]}", "value", stat.value, "dice", stat.dice[0], stat.dice[1],
                     stat.dice[2], stat.dice[3]);
}

static json_t *look_to_json(Look look)
{
    return json_pack(LOOK_SHAPE, "head", look.head, "hair", look.hair, "skin", look.skin, "cloth",
                     look.cloth, "accent", look.accent, "bareheaded", look.is_bareheaded);
}

static json_t *spells_to_json(const Spellbook *book)
{
    json_t *spells = json_array();
    int failures = 0;
    for (int i = 0; i < book->count; i++) {
        failures += json_array_append_new(spells, json_string(book->spells[i]->id));
    }
    return save_unless_failed(spells, failures);
}

static json_t *perks_to_json(const Hero *hero)
{
    json_t *perks = json_array();
    int failures = 0;
    for (int i = 0; i < hero->perk_count; i++) {
        failures += json_array_append_new(perks, json_string(hero->perks[i]->id));
    }
    return save_unless_failed(perks, failures);
}

static json_t *aside_to_json(const Hero *hero)
{
    json_t *list = json_array();
    int failures = 0;
    for (int i = 0; i < hero->aside_count; i++) {
        const Belonging *thing = &hero->aside[i];
        const char *slot = thing->slot < SLOT_COUNT ? slot_words.words[thing->slot] : NULL;
        failures += json_array_append_new(
            list, belonging_is_gear(thing)
                      ? json_pack("{s:o, s:s*}", "gear", piece_to_json(thing), "slot", slot)
                      : json_pack("{s:s}", belonging_noun(thing), thing->id));
    }
    return save_unless_failed(list, failures);
}

/* Returns the failures. */
static int put_station(json_t *json, const Hero *hero)
{
    json_object_del(json, "station");
    return hero->has_station
               ? json_object_set_new(json, "station",
                                     json_pack(STATION_SHAPE, "back", hero->station.back, "right",
                                               hero->station.right))
               : 0;
}

/* The members that most heroes lack. Returns the failures. */
static int add_rarities(json_t *json, const Hero *hero)
{
    const Skill skill = hero_random_skill(hero);
    int failures = put_station(json, hero);
    if (skill != SKILL_RANDOM) {
        failures +=
            json_object_set_new(json, "random_skill", json_string(skill_words.words[skill]));
    }
    if (!roll_suits(&hero->roll, hero->hero_class, NULL)) {
        failures += json_object_set_new(json, "below_class", json_true());
    }
    if (hero->aside_count > 0) {
        failures += json_object_set_new(json, "aside", aside_to_json(hero));
    }
    return failures;
}

static json_t *hero_to_json(const Hero *hero)
{
    json_t *rolls = json_object();
    json_t *gear = json_object();
    json_t *pack = json_array();
    int failures = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        failures += json_object_set_new(rolls, stat_words.words[stat],
                                        stat_to_json(hero->roll.stats[stat]));
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (hero->gear[slot].item != NULL) {
            failures +=
                json_object_set_new(gear, slot_words.words[slot], gear_to_json(hero->gear[slot]));
        }
    }
    for (int i = 0; i < hero->pack_count; i++) {
        failures += json_array_append_new(pack, gear_to_json(hero->pack[i]));
    }
    json_t *json = json_pack("{s:s, s:s, s:I, s:I, s:o, s:o, s:o, s:o}", "name", hero->name,
                             "class", hero->hero_class->id, "score", (json_int_t)hero->score,
                             "seed", (json_int_t)hero->seed, "rolls", rolls, "look",
                             look_to_json(hero->look), "gear", gear, "pack", pack);
    if (hero->spells.is_own) {
        failures += json_object_set_new(json, "spells", spells_to_json(&hero->spells));
    }
    if (hero->perk_count > 0) {
        failures += json_object_set_new(json, "perks", perks_to_json(hero));
    }
    return save_unless_failed(json, failures + add_rarities(json, hero));
}

json_t *party_to_json(const Party *party)
{
    json_t *heroes = json_array();
    int failures = 0;
    for (int i = 0; i < party->count; i++) {
        failures += json_array_append_new(heroes, hero_to_json(&party->heroes[i]));
    }
    json_t *json =
        json_pack("{s:s, s:i, s:s, s:s, s:s, s:s, s:o}", "format", FORMAT, "version", VERSION,
                  "name", party->name, "levels", party->rules.levels->id, "death_rule",
                  party->rules.death_rule == DEATH_BLEEDING ? BLEEDING : BELOW_ZERO, "difficulty",
                  difficulty_words.words[party->rules.difficulty], "heroes", heroes);
    failures += json_object_set_new(json, "mods", mod_list_to_json(party->rules.mods));
    return save_unless_failed(json, failures);
}

bool party_json_put_stations(json_t *json, const Party *party, Error *error)
{
    json_t *heroes = json_object_get(json, "heroes");
    int failures = 0;
    for (size_t i = 0; i < json_array_size(heroes); i++) {
        json_t *entry = json_array_get(heroes, i);
        const char *name = json_string_value(json_object_get(entry, "name"));
        for (const Hero *hero = party->heroes; hero < party->heroes + party->count; hero++) {
            if (name != NULL && strcmp(name, hero->name) == 0 &&
                json_integer_value(json_object_get(entry, "seed")) == hero->seed) {
                failures += put_station(entry, hero);
                if (hero == party->heroes + i) {
                    break; /* of heroes that cannot be told apart, each keeps its own */
                }
            }
        }
    }
    return save_check_format(json, "party", VERSION, error) &&
           (failures == 0 || error_set(error, "out of memory"));
}

static bool read_name(const char *name, char buffer[static NAME_SIZE], Error *error)
{
    text_copy(buffer, NAME_SIZE, name);
    return name_check(name, error);
}

/* Gives it to the hero, or else sets it aside if a change of the tables can be to blame. */
static bool take(const PartyReading *reading, Hero *hero, const Belonging *thing, Error *error)
{
    const Catalogue *catalogue = reading->catalogue;
    Error reason;
    if (refit_give(catalogue, reading->party->rules, hero, thing, &reason)) {
        return true;
    }
    if (!belonging_has_row(catalogue, thing) && !reading->leeway.may_lack_rows) {
        return save_needs_mod(belonging_noun(thing), thing->id, error);
    }
    if (!reading->leeway.may_differ && belonging_is_gear(thing)) {
        return error_set(error, "%s", reason.message);
    }
    if (!belonging_is_gear(thing) || !reading->is_in_campaign) {
        refit_tell_aside(catalogue, reading->party, hero, thing, &reason);
    }
    return refit_set_aside(hero, thing, error);
}

static bool read_piece(const PartyReading *reading, json_t *json, Slot slot, Hero *hero,
                       Error *error)
{
    Belonging piece;
    if (!piece_from_json(json, &piece, error)) {
        return false;
    }
    piece.slot = slot;
    return take(reading, hero, &piece, error);
}

static bool read_kit(const PartyReading *reading, json_t *gear, json_t *pack, Hero *hero,
                     Error *error)
{
    if (!json_is_object(gear) || !json_is_array(pack) || json_array_size(pack) > PACK_MAX) {
        return error_set(error, "its gear is damaged, or its pack holds more than %d items",
                         PACK_MAX);
    }
    bool is_sound = true;
    for (Slot slot = 0; is_sound && slot < SLOT_COUNT; slot++) {
        json_t *entry = json_object_get(gear, slot_words.words[slot]);
        is_sound = entry == NULL || read_piece(reading, entry, slot, hero, error);
    }
    for (size_t i = 0; is_sound && i < json_array_size(pack); i++) {
        is_sound = read_piece(reading, json_array_get(pack, i), SLOT_COUNT, hero, error);
    }
    return is_sound;
}

static bool read_spells(const PartyReading *reading, json_t *json, Hero *hero, Error *error)
{
    hero->spells.is_own = json != NULL;
    if (json != NULL && (!json_is_array(json) || json_array_size(json) > SPELLBOOK_MAX)) {
        return error_set(error, "its spells are damaged, or are more than %d", SPELLBOOK_MAX);
    }
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        Belonging spell;
        is_sound = spell_from_json(json_array_get(json, i), &spell, error) &&
                   take(reading, hero, &spell, error);
    }
    return is_sound;
}

static bool read_perks(const PartyReading *reading, json_t *json, Hero *hero, Error *error)
{
    if (json != NULL && (!json_is_array(json) || json_array_size(json) > PERKS_MAX)) {
        return error_set(error, "its perks are damaged, or are more than %d", PERKS_MAX);
    }
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        Belonging perk;
        is_sound = perk_from_json(json_array_get(json, i), &perk, error) &&
                   take(reading, hero, &perk, error);
    }
    return is_sound;
}

static bool read_belonging(json_t *json, Belonging *thing, Error *error)
{
    json_t *spell = json_object_get(json, "spell");
    if (spell != NULL) {
        return spell_from_json(spell, thing, error);
    }
    json_t *perk = json_object_get(json, "perk");
    if (perk != NULL) {
        return perk_from_json(perk, thing, error);
    }
    const char *word = json_string_value(json_object_get(json, "slot"));
    const int slot = word != NULL ? vocabulary_find(&slot_words, word) : NONE;
    const bool is_sound = piece_from_json(json_object_get(json, "gear"), thing, error);
    thing->slot = slot != NONE ? (Slot)slot : SLOT_COUNT;
    return is_sound;
}

static bool read_aside(json_t *json, Hero *hero, Error *error)
{
    bool is_sound =
        json == NULL || json_is_array(json) || error_set(error, "what it has set aside is damaged");
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        Belonging thing;
        is_sound = read_belonging(json_array_get(json, i), &thing, error) &&
                   refit_set_aside(hero, &thing, error);
    }
    return is_sound;
}

static bool read_random_skill(const PartyReading *reading, json_t *json, Hero *hero, Error *error)
{
    if (reading->is_first_version) {
        hero->random_skill = party_upgrade_random_skill(hero, reading->had_mods);
        return true;
    }
    if (json == NULL) {
        return true;
    }
    const int skill =
        json_is_string(json) ? vocabulary_find(&skill_words, json_string_value(json)) : NONE;
    hero->random_skill = (Skill)int_max(skill, 0);
    return skill != NONE || error_set(error, "its random skill is not a skill");
}

static bool read_stat(json_t *json, Stat stat, StatRoll *roll, Error *error)
{
    int value = 0;
    int dice[ROLL_DICE] = {0};
    bool is_sound = save_unpack(json, stat_name(stat), error, "{s:i, s:[iiii]}", "value", &value,
                                "dice", &dice[0], &dice[1], &dice[2], &dice[3]) &&
                    narrow_number(value, ROLL_MIN, ROLL_MAX, stat_name(stat), &roll->value, error);
    for (int i = 0; is_sound && i < ROLL_DICE; i++) {
        is_sound = narrow_number(dice[i], 0, ROLL_DIE_SIDES, "die", &roll->dice[i], error);
    }
    return is_sound;
}

static bool read_roll(json_t *json, Hero *hero, Error *error)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (!read_stat(json_object_get(json, stat_words.words[stat]), stat, &hero->roll.stats[stat],
                       error)) {
            return false;
        }
    }
    return roll_check(&hero->roll, error);
}

/* A hero keeps its class when that comes to ask for more than it rolled. */
static bool check_class(const PartyReading *reading, json_t *json, const Hero *hero, Error *error)
{
    Error reason;
    if (roll_suits(&hero->roll, hero->hero_class, &reason) ||
        json_is_true(json_object_get(json, "below_class"))) {
        return true;
    }
    if (!reading->leeway.may_differ) {
        return error_set(error, "%s", reason.message);
    }
    refit_tell(reading->party, "%s keeps its class, with no stat under %d, though the %s.",
               hero->name, STAT_MIN, reason.message);
    return true;
}

static bool read_look(json_t *json, Look *look, Error *error)
{
    int8_t *const parts[] = {&look->head, &look->hair, &look->skin, &look->cloth, &look->accent};
    int choices[COUNT_OF(parts)] = {0};
    int is_bareheaded = 0;
    bool is_sound = save_unpack(json, "look", error, LOOK_SHAPE, "head", &choices[0], "hair",
                                &choices[1], "skin", &choices[2], "cloth", &choices[3], "accent",
                                &choices[4], "bareheaded", &is_bareheaded);
    for (int i = 0; is_sound && i < COUNT_OF(parts); i++) {
        is_sound = narrow_number(choices[i], 0, INT8_MAX, "look", parts[i], error);
    }
    look->is_bareheaded = is_bareheaded != 0;
    return is_sound;
}

static bool read_station(json_t *json, Hero *hero, Error *error)
{
    int back = 0;
    int right = 0;
    if (json != NULL &&
        !save_unpack(json, "station", error, STATION_SHAPE, "back", &back, "right", &right)) {
        return false;
    }
    hero->has_station = json != NULL;
    hero->station = station_at(int_clamp(back, -MAP_SIDE_MAX, MAP_SIDE_MAX),
                               int_clamp(right, -MAP_SIDE_MAX, MAP_SIDE_MAX));
    return true;
}

static bool read_hero(const PartyReading *reading, json_t *json, Hero *hero, Error *error)
{
    const char *name = NULL;
    const char *class_id = NULL;
    json_int_t score = 0;
    json_int_t seed = 0;
    if (!save_unpack(json, "entry", error, "{s:s, s:s, s:I, s:I}", "name", &name, "class",
                     &class_id, "score", &score, "seed", &seed)) {
        return false;
    }
    if (score < 0 || seed < 0 || seed > UINT32_MAX) {
        return error_set(error, "its score or its seed is out of range");
    }
    hero->score = score;
    hero->seed = (uint32_t)seed;
    hero->hero_class = hero_tables_class(&reading->catalogue->heroes, class_id, NULL);
    if (hero->hero_class == NULL) {
        return save_needs_mod("class", class_id, error);
    }
    return read_name(name, hero->name, error) &&
           read_roll(json_object_get(json, "rolls"), hero, error) &&
           read_look(json_object_get(json, "look"), &hero->look, error) &&
           read_station(json_object_get(json, "station"), hero, error) &&
           check_class(reading, json, hero, error) &&
           read_random_skill(reading, json_object_get(json, "random_skill"), hero, error) &&
           read_aside(json_object_get(json, "aside"), hero, error) &&
           read_spells(reading, json_object_get(json, "spells"), hero, error) &&
           read_perks(reading, json_object_get(json, "perks"), hero, error) &&
           read_kit(reading, json_object_get(json, "gear"), json_object_get(json, "pack"), hero,
                    error);
}

static bool read_rules(const Catalogue *catalogue, const char *levels, const char *death_rule,
                       PartyRules *rules, Error *error)
{
    const bool bleeds = strcmp(death_rule, BLEEDING) == 0;
    if (!bleeds && strcmp(death_rule, BELOW_ZERO) != 0) {
        return error_set(error, "its death rule is neither " BLEEDING " nor " BELOW_ZERO);
    }
    rules->death_rule = bleeds ? DEATH_BLEEDING : DEATH_BELOW_ZERO;
    rules->mods = &catalogue->mods;
    rules->levels = hero_tables_levels(&catalogue->heroes, levels, NULL);
    return rules->levels != NULL || save_needs_mod("experience table", levels, error);
}

static bool read_difficulty(const char *word, PartyRules *rules, Error *error)
{
    const int difficulty = vocabulary_find(&difficulty_words, word);
    rules->difficulty = (Difficulty)int_max(difficulty, 0);
    return difficulty != NONE || error_set(error, "its difficulty is not easy, normal or hard");
}

Leeway party_leeway(const Catalogue *catalogue, json_t *json)
{
    const bool had_any = json_array_size(json_object_get(json, "mods")) > 0;
    return (Leeway){.may_differ = had_any || catalogue->mods.count > 0, .may_lack_rows = had_any};
}

static bool read_heroes(PartyReading reading, json_t *json, Error *error)
{
    Party *party = reading.party;
    json_t *heroes = json_object_get(json, "heroes");
    if (json_array_size(heroes) < 1 || json_array_size(heroes) > PARTY_MAX) {
        return error_set(error, "a party has from 1 to %d heroes", PARTY_MAX);
    }
    reading.is_first_version = json_integer_value(json_object_get(json, "version")) == 1;
    reading.had_mods = mod_list_has_loaded(json_object_get(json, "mods"), &reading.catalogue->mods);
    reading.leeway = party_leeway(reading.catalogue, json);
    /* A party on its own is picked to be measured or fought as it was made, so it waits for its
     * mod. */
    reading.leeway.may_lack_rows &= reading.is_in_campaign || party->absent_mods[0] == '\0';
    for (size_t i = 0; i < json_array_size(heroes); i++) {
        if (!read_hero(&reading, json_array_get(heroes, i), &party->heroes[party->count++],
                       error)) {
            error_prefix(error, "hero %d", party->count);
            return mod_list_blame(party->absent_mods, error);
        }
        refit_give_back(reading.catalogue, party, (int)i);
    }
    return true;
}

static bool read_heading(const Catalogue *catalogue, json_t *json, Party *party, Error *error)
{
    const char *name = NULL;
    const char *levels = NULL;
    const char *death_rule = NULL;
    const char *difficulty = difficulty_words.words[DIFFICULTY_NORMAL];
    json_t *heroes = NULL;
    *party = (Party){0};
    if (!save_check_format(json, "party", VERSION, error) ||
        !save_unpack(json, "header", error, "{s:s, s:s, s:s, s?s, s:o}", "name", &name, "levels",
                     &levels, "death_rule", &death_rule, "difficulty", &difficulty, "heroes",
                     &heroes) ||
        !read_difficulty(difficulty, &party->rules, error) ||
        !read_name(name, party->name, error)) {
        return false;
    }
    mod_list_absent(json_object_get(json, "mods"), &catalogue->mods, party->absent_mods,
                    sizeof party->absent_mods);
    return read_rules(catalogue, levels, death_rule, &party->rules, error) ||
           mod_list_blame(party->absent_mods, error);
}

bool party_from_json(const Catalogue *catalogue, json_t *json, Party *party, Error *error)
{
    return read_heading(catalogue, json, party, error) &&
           read_heroes((PartyReading){.catalogue = catalogue, .party = party}, json, error);
}

bool party_from_campaign_json(const Catalogue *catalogue, json_t *json, Party *party, Error *error)
{
    return read_heading(catalogue, json, party, error) &&
           read_heroes(
               (PartyReading){.catalogue = catalogue, .party = party, .is_in_campaign = true}, json,
               error);
}
