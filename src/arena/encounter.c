#include "arena/encounter.h"

static bool add_squads(Setup *setup, const Catalogue *catalogue, const Squads *squads, Side side,
                       Error *error)
{
    bool sound = true;
    for (int i = 0; sound && i < squads->count; i++) {
        const Squad *squad = &squads->list[i];
        sound = setup_add_monster(setup, catalogue, &catalogue->monsters[squad->monster.index],
                                  side, squad->count, error);
    }
    return sound;
}

Setup *encounter_begin(const Encounter *encounter, const Catalogue *catalogue, Error *error)
{
    const Terms terms = {
        .has_morale = true, .morale = encounter->morale, .surprise = encounter->surprise};
    Setup *setup = setup_new(&catalogue->maps[encounter->map.index], terms);
    if (setup == NULL) {
        error_set(error, "out of memory");
    }
    return setup;
}

bool encounter_finish(Setup *setup, const Encounter *encounter, const Catalogue *catalogue,
                      Difficulty difficulty, Error *error)
{
    const Squads foes = encounter_foes(encounter, difficulty);
    return add_squads(setup, catalogue, &encounter->guests, SIDE_FIRST, error) &&
           add_squads(setup, catalogue, &encounter->leaders, SIDE_SECOND, error) &&
           add_squads(setup, catalogue, &foes, SIDE_SECOND, error) && setup_deploy(setup, error);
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
