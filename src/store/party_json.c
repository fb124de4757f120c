#include "store/party_json.h"

#include "party/gear.h"
#include "store/mod_list_json.h"
#include "store/save_file.h"

#include <string.h>

#define FORMAT "azurefire-party"
#define BLEEDING "bleeding"
#define BELOW_ZERO "below_zero"
#define LOOK_SHAPE "{s:i, s:i, s:i, s:i, s:i, s:b}"

enum {
    VERSION = 1
};

json_t *gear_to_json(Gear gear)
{
    return json_pack("{s:s, s:i, s:i, s:i}", "item", gear.item->id, "plus", gear.plus, "count",
                     gear.count, "spent", gear.spent);
}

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
    return save_unless_failed(json, failures);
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

static bool narrow(int number, int low, int high, const char *part, int8_t *out, Error *error)
{
    *out = (int8_t)int_clamp(number, low, high);
    return *out == number ||
           error_set(error, "its %s is %d, which is not from %d to %d", part, number, low, high);
}

static bool read_name(const char *name, char buffer[static NAME_SIZE], Error *error)
{
    text_copy(buffer, NAME_SIZE, name);
    return name_check(name, error);
}

bool gear_from_json(const Catalogue *catalogue, json_t *json, Gear *gear, Error *error)
{
    const char *id = NULL;
    int plus = 0;
    int count = 0;
    int spent = 0;
    if (!save_unpack(json, "gear", error, "{s:s, s:i, s:i, s?i}", "item", &id, "plus", &plus,
                     "count", &count, "spent", &spent)) {
        return false;
    }
    gear->item = catalogue_item(catalogue, id, NULL);
    if (gear->item == NULL) {
        return save_needs_mod("item", id, error);
    }
    /* A mod may since have given the item fewer charges. */
    gear->spent = (int8_t)int_clamp(spent, 0, gear_charges_each(gear->item) - 1);
    return narrow(plus, 0, GEAR_PLUS_MAX, "plus", &gear->plus, error) &&
           narrow(count, 1, GEAR_COUNT_MAX, "count", &gear->count, error);
}

static bool read_kit(const Catalogue *catalogue, json_t *gear, json_t *pack, Hero *hero,
                     Error *error)
{
    if (!json_is_object(gear) || !json_is_array(pack) || json_array_size(pack) > PACK_MAX) {
        return error_set(error, "its gear is damaged, or its pack holds more than %d items",
                         PACK_MAX);
    }
    bool is_sound = true;
    for (int slot = 0; is_sound && slot < SLOT_COUNT; slot++) {
        json_t *entry = json_object_get(gear, slot_words.words[slot]);
        is_sound = entry == NULL || gear_from_json(catalogue, entry, &hero->gear[slot], error);
    }
    for (size_t i = 0; is_sound && i < json_array_size(pack); i++) {
        is_sound = gear_from_json(catalogue, json_array_get(pack, i),
                                  &hero->pack[hero->pack_count++], error);
    }
    return is_sound && gear_check(hero, error);
}

bool spell_from_json(const Catalogue *catalogue, json_t *json, const Spell **spell, Error *error)
{
    const char *id = NULL;
    if (!save_unpack(json, "spell", error, "s", &id)) {
        return false;
    }
    *spell = rulebook_spell(&catalogue->book, id, NULL);
    if (*spell == NULL) {
        return save_needs_mod("spell", id, error);
    }
    return (*spell)->school != SCHOOL_NONE ||
           error_set(error, "no hero can learn %s", (*spell)->name);
}

static bool read_spells(const Catalogue *catalogue, json_t *json, Spellbook *book, Error *error)
{
    book->is_own = json != NULL;
    if (book->is_own && (!json_is_array(json) || json_array_size(json) > SPELLBOOK_MAX)) {
        return error_set(error, "its spells are damaged, or are more than %d", SPELLBOOK_MAX);
    }
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        is_sound = spell_from_json(catalogue, json_array_get(json, i), &book->spells[book->count++],
                                   error);
    }
    return is_sound;
}

static bool read_stat(json_t *json, Stat stat, StatRoll *roll, Error *error)
{
    int value = 0;
    int dice[ROLL_DICE] = {0};
    bool is_sound = save_unpack(json, stat_name(stat), error, "{s:i, s:[iiii]}", "value", &value,
                                "dice", &dice[0], &dice[1], &dice[2], &dice[3]) &&
                    narrow(value, ROLL_MIN, ROLL_MAX, stat_name(stat), &roll->value, error);
    for (int i = 0; is_sound && i < ROLL_DICE; i++) {
        is_sound = narrow(dice[i], 0, ROLL_DIE_SIDES, "die", &roll->dice[i], error);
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
    return roll_check(&hero->roll, error) && roll_suits(&hero->roll, hero->hero_class, error);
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
        is_sound = narrow(choices[i], 0, INT8_MAX, "look", parts[i], error);
    }
    look->is_bareheaded = is_bareheaded != 0;
    return is_sound;
}

static bool read_hero(const Catalogue *catalogue, json_t *json, Hero *hero, Error *error)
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
    hero->hero_class = hero_tables_class(&catalogue->heroes, class_id, NULL);
    if (hero->hero_class == NULL) {
        return save_needs_mod("class", class_id, error);
    }
    return read_name(name, hero->name, error) &&
           read_roll(json_object_get(json, "rolls"), hero, error) &&
           read_look(json_object_get(json, "look"), &hero->look, error) &&
           read_spells(catalogue, json_object_get(json, "spells"), &hero->spells, error) &&
           read_kit(catalogue, json_object_get(json, "gear"), json_object_get(json, "pack"), hero,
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

bool party_from_json(const Catalogue *catalogue, json_t *json, Party *party, Error *error)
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
    if (!read_rules(catalogue, levels, death_rule, &party->rules, error)) {
        return mod_list_blame(party->absent_mods, error);
    }
    if (json_array_size(heroes) < 1 || json_array_size(heroes) > PARTY_MAX) {
        return error_set(error, "a party has from 1 to %d heroes", PARTY_MAX);
    }
    for (size_t i = 0; i < json_array_size(heroes); i++) {
        if (!read_hero(catalogue, json_array_get(heroes, i), &party->heroes[party->count++],
                       error)) {
            error_prefix(error, "hero %d", party->count);
            return mod_list_blame(party->absent_mods, error);
        }
    }
    return true;
}
