#include "sim/encounter_setup.h"

#include "battle/reserve.h"
#include "battle/setup_triggers.h"

#include <string.h>

/* `part` gives the side, and whether they lead or are guests. */
static bool add_squads(Setup *setup, const Catalogue *catalogue, const Squads *squads, Entrant part,
                       Error *error)
{
    for (int i = 0; i < squads->count; i++) {
        const Squad *squad = &squads->list[i];
        const int first = setup->entrant_count;
        if (!setup_add_monster(setup, catalogue, &catalogue->monsters[squad->monster.index],
                               part.side, squad->count, error)) {
            return false;
        }
        for (int who = first; who < setup->entrant_count; who++) {
            Entrant *entrant = &setup->entrants[who];
            entrant->is_leader = part.is_leader;
            entrant->is_guest = part.is_guest;
            entrant->is_fixed = squad->is_posted;
            entrant->at = squad->at;
        }
    }
    return true;
}

static void set_bonus(Terms *terms, const Encounter *encounter, const Catalogue *catalogue)
{
    if (encounter->bonus.kind != BONUS_NONE) {
        terms->bonus = encounter->bonus;
        text_copy(terms->bonus_text, sizeof terms->bonus_text, encounter->bonus_text);
        encounter_bonus_prize(encounter, catalogue, terms->bonus_prize);
    }
}

void encounter_bonus_prize(const Encounter *encounter, const Catalogue *catalogue,
                           char prize[static BONUS_TEXT_SIZE])
{
    static const char MORE[] = " and more";
    prize[0] = '\0';
    if (encounter->bonus_gold > 0) {
        text_thousands(prize, BONUS_TEXT_SIZE, encounter->bonus_gold);
        text_append(prize, BONUS_TEXT_SIZE, " gold");
    }
    const Stock *loot = &encounter->bonus_loot;
    for (int i = 0; i < loot->count; i++) {
        char part[2 * NAME_SIZE];
        text_copy(part, sizeof part, catalogue->items[loot->entries[i].row.index].name);
        if (loot->entries[i].copies > 1) {
            text_append(part, sizeof part, " × %d", loot->entries[i].copies);
        }
        if (strlen(prize) + strlen(part) + 2 * sizeof MORE > BONUS_TEXT_SIZE) {
            text_append(prize, BONUS_TEXT_SIZE, "%s", MORE);
            return;
        }
        text_join(prize, BONUS_TEXT_SIZE, i + 1 == loot->count ? " and " : ", ", part);
    }
}

Setup *encounter_begin(const Encounter *encounter, const Catalogue *catalogue, Error *error)
{
    Terms terms = {.has_morale = true,
                   .morale = encounter->morale,
                   .surprise = encounter->surprise,
                   .goal = encounter->goal,
                   .rounds = encounter->rounds,
                   .has_deployment = true};
    set_bonus(&terms, encounter, catalogue);
    Setup *setup = setup_new(&catalogue->maps[encounter->map.index], terms);
    if (setup == NULL) {
        error_set(error, "out of memory");
    }
    return setup;
}

static bool add_triggers(Setup *setup, const Encounter *encounter, const Catalogue *catalogue,
                         Difficulty difficulty, Error *error)
{
    bool sound = true;
    for (int i = 0; sound && i < encounter->trigger_count; i++) {
        sound =
            setup_add_trigger(setup, catalogue, &catalogue->triggers[encounter->first_trigger + i],
                              difficulty, encounter->level, error);
    }
    return sound;
}

bool encounter_finish(Setup *setup, const Encounter *encounter, const Catalogue *catalogue,
                      Difficulty difficulty, Error *error)
{
    const Squads foes = encounter_foes(encounter, difficulty);
    const Entrant guest = {.side = SIDE_FIRST, .is_guest = true};
    const Entrant leader = {.side = SIDE_SECOND, .is_leader = true};
    const Entrant foe = {.side = SIDE_SECOND};
    return add_squads(setup, catalogue, &encounter->guests, guest, error) &&
           add_squads(setup, catalogue, &encounter->leaders, leader, error) &&
           add_squads(setup, catalogue, &foes, foe, error) &&
           add_triggers(setup, encounter, catalogue, difficulty, error) &&
           setup_add_summons(setup, catalogue, error) && setup_deploy(setup, error);
}

Setup *encounter_setup(const Encounter *encounter, const Catalogue *catalogue, const Party *party,
                       Difficulty difficulty, Error *error)
{
    Setup *setup = encounter_begin(encounter, catalogue, error);
    if (setup != NULL && !(party_enlist(catalogue, party, setup, SIDE_FIRST, error) &&
                           encounter_finish(setup, encounter, catalogue, difficulty, error))) {
        setup_free(setup);
        return NULL;
    }
    return setup;
}
