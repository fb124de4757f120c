#include "party/party.h"

#include "party/gear.h"
#include "party/muster.h"
#include "party/perks.h"
#include "party/refit.h"
#include "party/sheet.h"
#include "party/spellbook.h"

PartyRules party_default_rules(const Catalogue *catalogue)
{
    const HeroTables *tables = &catalogue->heroes;
    return (PartyRules){&tables->level_tables[tables->default_level_table], DEATH_BLEEDING,
                        DIFFICULTY_NORMAL, &catalogue->mods};
}

static bool make_ready(const Catalogue *catalogue, const ReadyHero *ready, Hero *hero, Error *error)
{
    Roll roll;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        roll.stats[stat] = (StatRoll){.value = ready->rolls[stat]};
    }
    const HeroClass *hero_class = &catalogue->heroes.classes[ready->hero_class.index];
    if (!name_check(ready->name, error) || !roll_check(&roll, error) ||
        !hero_make(hero, hero_class, &roll, (uint64_t)ready->seed, error)) {
        return error_prefix(error, "the ready-made party's %s", ready->name);
    }
    text_copy(hero->name, sizeof hero->name, ready->name);
    hero->look = ready->look;
    hero->score = catalogue->heroes.rules.starting_score;
    gear_suggest(catalogue, hero);
    const int level = hero_level(party_default_rules(catalogue).levels, hero);
    gear_supply(catalogue, hero, level);
    perks_suggest(catalogue, hero, level);
    return true;
}

bool party_ready(const Catalogue *catalogue, Party *party, Error *error)
{
    *party = (Party){.name = "The Azure Company", .rules = party_default_rules(catalogue)};
    for (; party->count < catalogue->heroes.ready_count; party->count++) {
        if (!make_ready(catalogue, &catalogue->heroes.ready[party->count],
                        &party->heroes[party->count], error)) {
            return false;
        }
    }
    return true;
}

/* The last perks, as far as they are only what would be suggested, go without a word. */
static void shed_suggested_perks(const Catalogue *catalogue, Hero *hero, int picks)
{
    while (hero->perk_count > picks) {
        const Perk *last = hero->perks[--hero->perk_count];
        if (perks_suggestion(reckoning_of(catalogue, hero, LEVEL_MAX)) != last) {
            hero->perk_count++;
            return;
        }
    }
}

bool party_settle_perks(const Catalogue *catalogue, Party *party, Error *error)
{
    for (int i = 0; i < party->count; i++) {
        Hero *hero = &party->heroes[i];
        const int level = hero_level(party->rules.levels, hero);
        shed_suggested_perks(catalogue, hero, perks_picks(catalogue, level));
        if (!refit_perks(catalogue, party, i, error)) {
            return error_prefix(error, "%s", hero->name);
        }
        perks_suggest(catalogue, hero, level);
    }
    return true;
}

bool party_set_level(const Catalogue *catalogue, Party *party, int level, Error *error)
{
    if (level < 1 || level > PARTY_LEVEL_MAX) {
        return error_set(error, "a party's level is from 1 to %d", PARTY_LEVEL_MAX);
    }
    Party raised = *party;
    for (int i = 0; i < raised.count; i++) {
        Hero *hero = &raised.heroes[i];
        const LevelRow *row = hero_level_row(raised.rules.levels, hero, error);
        if (row == NULL) {
            return false;
        }
        if (level > row->level_count) {
            return error_set(error, "%s uses the %s table, on which %s cannot pass level %d",
                             raised.name, raised.rules.levels->name, hero->name, row->level_count);
        }
        hero->score = row->scores[level - 1];
        gear_enchant(catalogue, hero, level);
        gear_supply(catalogue, hero, level);
        hero->spells = spellbook_refitted(reckoning_of(catalogue, hero, level));
    }
    if (!party_settle_perks(catalogue, &raised, error)) {
        return false;
    }
    *party = raised;
    return true;
}

int party_level_limit(const Party *party)
{
    int limit = PARTY_LEVEL_MAX;
    for (int i = 0; i < party->count; i++) {
        const LevelRow *row = hero_level_row(party->rules.levels, &party->heroes[i], NULL);
        limit = row != NULL ? int_min(limit, row->level_count) : limit;
    }
    return limit;
}

int party_level(const Party *party)
{
    int total = 0;
    for (int i = 0; i < party->count; i++) {
        total += hero_level(party->rules.levels, &party->heroes[i]);
    }
    return party->count == 0 ? 0 : (total + party->count / 2) / party->count;
}

bool party_is_custom(const Catalogue *catalogue, const Party *party)
{
    for (int i = 0; i < party->count; i++) {
        const Roll *roll = &party->heroes[i].roll;
        if (roll_is_by_hand(roll) && roll_total(roll) > catalogue->heroes.rules.custom_total) {
            return true;
        }
    }
    return false;
}

bool party_enlist(const Catalogue *catalogue, const Party *party, Setup *setup, Side side,
                  Error *error)
{
    if (party->count == 0) {
        return error_set(error, "%s has no heroes", party->name);
    }
    for (int i = 0; i < party->count; i++) {
        const Hero *hero = &party->heroes[i];
        const Reckoning reckoning =
            reckoning_of(catalogue, hero, hero_level(party->rules.levels, hero));
        Profile profile;
        if (hero_level_row(party->rules.levels, hero, error) == NULL ||
            !muster_hero(reckoning, party->rules.death_rule, &profile, error) ||
            !setup_add(setup, &catalogue->book, &profile, side, 1, error)) {
            return false;
        }
        Entrant *entrant = &setup->entrants[setup->entrant_count - 1];
        entrant->has_station = hero->has_station;
        entrant->station = hero->station;
    }
    return true;
}

/* One whose station this map lacks, and who was left where it was put instead, keeps it. */
static void note_station(Hero *hero, const Battle *battle, int who)
{
    const Map *map = &battle->setup->map;
    const Entrant *entrant = &battle->setup->entrants[who];
    const Start start = map->starts[entrant->side];
    const Square at = battle->creatures[who].body.at;
    if (!hero->has_station || !square_equal(at, entrant->at) ||
        deployment_zone_has(map, entrant->side, station_square(start, hero->station))) {
        hero->has_station = true;
        hero->station = station_of(start, at);
    }
}

void party_note_formation(Party *party, const Battle *battle, Side side)
{
    Square usual[CREATURES_MAX];
    bool is_usual = setup_usual_squares(battle->setup, side, usual);
    for (int who = 0, hero = 0; who < battle->creature_count && hero < party->count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature->profile->is_hero && battle->setup->entrants[who].side == side) {
            note_station(&party->heroes[hero++], battle, who);
            is_usual &= square_equal(creature->body.at, usual[who]);
        }
    }
    for (int hero = 0; is_usual && hero < party->count; hero++) {
        party->heroes[hero].has_station = false;
    }
}
