#include "arena/inspection.h"

#include "arena/encounter.h"
#include "battle/outfit.h"
#include "party/recruit.h"
#include "party/sheet.h"

static void report(Faults *faults, const char *noun, const char *id, const Error *error)
{
    faults_error(faults, (Place){0}, "%s %s: %s", noun, id, error->message);
}

static void inspect_monsters(const Catalogue *catalogue, Faults *faults)
{
    for (int i = 0; i < catalogue->monster_count; i++) {
        Profile profile;
        Error error;
        if (!outfit_monster(&profile, catalogue, &catalogue->monsters[i], &error)) {
            report(faults, "monster", catalogue->monsters[i].id, &error);
        }
    }
}

/* A class that the leader's roll does not suit may still suit another, so that is no fault. */
static void inspect_classes(const Catalogue *catalogue, const Party *party, Faults *faults)
{
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        const HeroClass *hero_class = &catalogue->heroes.classes[i];
        Hero hero = party->heroes[0];
        Sheet sheet;
        Error error;
        if (recruit_arrange(catalogue, party->rules, &hero, hero_class, &error) &&
            !sheet_make(&sheet, catalogue, party->rules, &hero, &error)) {
            report(faults, "class", hero_class->id, &error);
        }
    }
}

static void inspect_encounters(const Catalogue *catalogue, const Party *party, Faults *faults)
{
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        Error error;
        Setup *setup = encounter_setup(encounter, catalogue, party, DIFFICULTY_HARD, &error);
        if (setup == NULL) {
            error_prefix(&error, "at hard difficulty");
            report(faults, "encounter", encounter->id, &error);
        }
        setup_free(setup);
    }
}

void inspect_catalogue(const Catalogue *catalogue, Faults *faults)
{
    inspect_monsters(catalogue, faults);
    Party party;
    Error error;
    if (!party_ready(catalogue, &party, &error)) {
        report(faults, "party", "ready", &error);
        return;
    }
    inspect_classes(catalogue, &party, faults);
    inspect_encounters(catalogue, &party, faults);
}
