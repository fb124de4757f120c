#include "sim/army.h"

#include "battle/reserve.h"
#include "content/link.h"
#include "content/table_text.h"
#include "sim/encounter_setup.h"
#include "sim/namesakes.h"

#include <string.h>

int army_size(const Army *army)
{
    int size = army->party.count;
    for (int i = 0; i < army->troop_count; i++) {
        size += army->troops[i].count;
    }
    return size;
}

bool army_add(Army *army, const Monster *monster, int count, Error *error)
{
    if (count < 1) {
        return error_set(error, "there must be at least one %s", monster->name);
    }
    if (count > CREATURES_MAX - army_size(army)) {
        return error_set(error, "the battle is past the limit of %d creatures", CREATURES_MAX);
    }
    if (army->troop_count > 0 && army->troops[army->troop_count - 1].monster == monster) {
        army->troops[army->troop_count - 1].count += count;
    } else {
        army->troops[army->troop_count++] = (Troop){monster, count};
    }
    return true;
}

bool army_add_stock(Army *army, const Catalogue *catalogue, const Stock *stock, Error *error)
{
    bool sound = true;
    for (int i = 0; sound && i < stock->count; i++) {
        sound = army_add(army, &catalogue->monsters[stock->entries[i].row.index],
                         stock->entries[i].copies, error);
    }
    return sound;
}

static bool parse_entry(Army *army, const Catalogue *catalogue, const char *text, Faults *notes,
                        Error *error)
{
    const Counted entry = counted_settle(counted_read(text), monster_targets(catalogue));
    const Monster *monster = catalogue_monster(catalogue, entry.name, error);
    if (monster != NULL && notes != NULL) {
        monster_note_namesakes(catalogue, entry.name, monster, notes);
    }
    return monster != NULL && army_add(army, monster, entry.count, error);
}

bool army_parse(Army *army, const Catalogue *catalogue, const char *list, Faults *notes,
                Error *error)
{
    char *copy = strdup(list);
    if (copy == NULL) {
        return error_set(error, "out of memory");
    }
    table_text_make_plain(copy);
    bool sound = true;
    char *rest = copy;
    for (char *entry; sound && (entry = text_split(&rest, ",\n")) != NULL;) {
        sound = entry[0] == '\0' || parse_entry(army, catalogue, entry, notes, error);
    }
    free(copy);
    return sound &&
           (army_size(army) > 0 ||
            error_set(error, "a side needs somebody; write one like \"3 troll, beholder\""));
}

static void name_army(const Army *army, bool is_for_scripts, char *buffer, size_t size)
{
    text_copy(buffer, size, army->party.count > 0 ? army->party.name : "");
    for (int i = 0; i < army->troop_count; i++) {
        const Troop *troop = &army->troops[i];
        text_join(buffer, size, ", ", "");
        if (troop->count > 1) {
            text_append(buffer, size, "%d × ", troop->count);
        }
        text_append(buffer, size, "%s",
                    is_for_scripts ? troop->monster->name : monster_name(troop->monster));
    }
}

void army_name(const Army *army, char *buffer, size_t size)
{
    name_army(army, false, buffer, size);
}

void army_published_name(const Army *army, char *buffer, size_t size)
{
    name_army(army, true, buffer, size);
}

static bool enlist(const Army *army, const Catalogue *catalogue, Setup *setup, Side side,
                   Error *error)
{
    bool sound =
        army->party.count == 0 || party_enlist(catalogue, &army->party, setup, side, error);
    for (int i = 0; sound && i < army->troop_count; i++) {
        const Troop *troop = &army->troops[i];
        sound = setup_add_monster(setup, catalogue, troop->monster, side, troop->count, error);
    }
    return sound;
}

static Setup *set_up_encounter(const Matchup *matchup, const Catalogue *catalogue, Error *error)
{
    Setup *setup = encounter_begin(matchup->encounter, catalogue, error);
    if (setup == NULL ||
        !enlist(&matchup->armies[SIDE_FIRST], catalogue, setup, SIDE_FIRST, error) ||
        !encounter_finish(setup, matchup->encounter, catalogue, matchup->difficulty, error)) {
        setup_free(setup);
        return NULL;
    }
    setup->terms.has_morale = matchup->terms.has_morale;
    return setup;
}

Surprise surprise_swapped(Surprise surprise)
{
    if (surprise < SURPRISE_FIRST) {
        return surprise;
    }
    return surprise == SURPRISE_FIRST ? SURPRISE_SECOND : SURPRISE_FIRST;
}

bool matchup_take_lineup(Matchup *matchup, const Catalogue *catalogue, const Lineup *lineup,
                         Error *error)
{
    Army *own = &matchup->armies[SIDE_FIRST];
    const int empty_places = PARTY_MAX - own->party.count;
    const Monster *hireling = &catalogue->monsters[lineup->hireling.index];
    matchup->map = &catalogue->maps[lineup->map.index];
    return (empty_places == 0 || army_add(own, hireling, empty_places, error)) &&
           army_add_stock(&matchup->armies[SIDE_SECOND], catalogue, &lineup->foes, error);
}

Setup *matchup_setup(const Matchup *matchup, const Catalogue *catalogue, bool is_swapped,
                     Error *error)
{
    if (matchup->encounter != NULL) {
        return set_up_encounter(matchup, catalogue, error);
    }
    Terms terms = matchup->terms;
    terms.surprise = is_swapped ? surprise_swapped(terms.surprise) : terms.surprise;
    Setup *setup = setup_new(matchup->map, terms);
    bool sound = setup != NULL || error_set(error, "out of memory");
    for (Side side = SIDE_FIRST; sound && side < SIDE_COUNT; side++) {
        const Army *army = &matchup->armies[is_swapped ? side_other(side) : side];
        sound = enlist(army, catalogue, setup, side, error);
    }
    if (!sound || !setup_add_summons(setup, catalogue, error) || !setup_deploy(setup, error)) {
        setup_free(setup);
        return NULL;
    }
    return setup;
}
