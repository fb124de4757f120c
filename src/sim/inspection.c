#include "sim/inspection.h"

#include "battle/outfit.h"
#include "party/recruit.h"
#include "party/sheet.h"
#include "sim/army.h"
#include "sim/encounter_setup.h"
#include "sim/meeting.h"
#include "sim/unfolding.h"

/* The row that is being inspected. */
typedef struct {
    const Catalogue *catalogue;
    const Schema *schema;
    const char *id;
    Faults *faults;
} Subject;

static void tell(Subject subject, bool is_error, const Error *error)
{
    const Place place = catalogue_place(subject.catalogue, subject.schema, subject.id, NULL);
    if (is_error) {
        faults_error(subject.faults, place, "%s %s: %s", subject.schema->noun, subject.id,
                     error->message);
    } else {
        faults_warn(subject.faults, place, "%s %s: %s", subject.schema->noun, subject.id,
                    error->message);
    }
}

static void inspect_monsters(const Catalogue *catalogue, Faults *faults)
{
    for (int i = 0; i < catalogue->monster_count; i++) {
        const Monster *monster = &catalogue->monsters[i];
        Profile profile;
        Error error;
        if (!outfit_monster(&profile, catalogue, monster, &error)) {
            tell((Subject){catalogue, &monster_schema, monster->id, faults}, true, &error);
        }
    }
}

static bool has_sheets(const Catalogue *catalogue, const Party *party, Error *error)
{
    bool sound = true;
    for (int i = 0; i < party->count && sound; i++) {
        Sheet sheet;
        sound = sheet_make(&sheet, catalogue, party->rules, &party->heroes[i], error);
    }
    return sound;
}

static bool can_rise_to(const Catalogue *catalogue, Party party, int level, Error *error)
{
    return (party_set_level(catalogue, &party, level, error) &&
            has_sheets(catalogue, &party, error)) ||
           error_prefix(error, "at level %d", level);
}

/* A class that the leader's roll does not suit may still suit another, so that is no fault. */
static void inspect_classes(const Catalogue *catalogue, const Party *party, Faults *faults)
{
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        const HeroClass *hero_class = &catalogue->heroes.classes[i];
        Party alone = *party;
        alone.count = 1;
        Error error;
        if (recruit_arrange(catalogue, alone.rules, &alone.heroes[0], hero_class, &error) &&
            !(has_sheets(catalogue, &alone, &error) &&
              can_rise_to(catalogue, alone, party_level_limit(&alone), &error))) {
            tell((Subject){catalogue, &hero_class_schema, hero_class->id, faults}, true, &error);
        }
    }
}

/* Only a foe who must be beaten makes the battle one that cannot be won. */
static bool must_be_met(const Setup *setup, const Entrant *entrant)
{
    const GoalKind goal = setup->terms.goal;
    return entrant->side == SIDE_SECOND &&
           (goal == GOAL_DEFEAT || (goal == GOAL_LEADER && entrant->is_leader));
}

/* Reports the worst of those whom walls part from the party. Returns whether there is none. */
static bool inspect_walls(Subject subject, const Setup *setup, const Approaches *walk)
{
    const Entrant *worst = NULL;
    bool can_meet = false;
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *entrant = &setup->entrants[i];
        if (entrant->is_summoned) {
            continue;
        }
        if (approaches_have(walk, entrant->at) || approaches_overlook(walk, entrant->at)) {
            can_meet = can_meet || entrant->side == SIDE_SECOND;
        } else if (worst == NULL || (must_be_met(setup, entrant) && !must_be_met(setup, worst))) {
            worst = entrant;
        }
    }
    if (worst != NULL) {
        Error error;
        error_set(&error, "%s, at %d %d of the map %s, is walled off from the party%s",
                  setup->profiles[worst->profile].name, worst->at.x, worst->at.y, setup->map.id,
                  can_meet ? "" : ", so the sides cannot meet");
        tell(subject, !can_meet || must_be_met(setup, worst), &error);
    }
    return worst == NULL;
}

static bool strikes_from_afar(const Profile *profile)
{
    bool can = profile->ability_count > 0;
    for (int i = 0; i < profile->set_count; i++) {
        can = can || !profile->sets[i].is_melee;
    }
    return can;
}

/* The party can go to one who is too big to come to it, so the battle can still be fought. That may
 * well be meant if it has another way to do harm, and some other foe can come. */
static void inspect_gaps(Subject subject, const Setup *setup, const Approaches *walk)
{
    Approaches walks[FOOTPRINT_2X2 + 1] = {0};
    const Entrant *stuck = NULL;
    bool is_harmless = false;
    bool can_any_come = false;
    for (int i = 0; i < setup->entrant_count && !is_harmless; i++) {
        const Entrant *entrant = &setup->entrants[i];
        const Profile *profile = &setup->profiles[entrant->profile];
        if (entrant->is_summoned) {
            continue;
        }
        if (!approaches_have(walk, entrant->at)) {
            continue; /* see inspect_chasms */
        }
        const Footprint footprint = profile->figure.footprint;
        const bool is_small = footprint == FOOTPRINT_1X1;
        if (!is_small && walks[footprint].map == NULL) {
            approaches_to_party(&walks[footprint], setup, footprint);
        }
        if (is_small || approaches_have(&walks[footprint], entrant->at)) {
            can_any_come = can_any_come || entrant->side == SIDE_SECOND;
        } else if (profile->move > 0) {
            stuck = entrant;
            is_harmless = !strikes_from_afar(profile);
        }
    }
    if (stuck != NULL && (is_harmless || !can_any_come)) {
        const Profile *profile = &setup->profiles[stuck->profile];
        Error error;
        error_set(&error,
                  "%s, at %d %d of the map %s, cannot reach the party, as no way is wide enough "
                  "for its %s squares",
                  profile->name, stuck->at.x, stuck->at.y, setup->map.id,
                  footprint_words.words[profile->figure.footprint]);
        tell(subject, false, &error);
    }
}

/* A foe beyond a chasm or bars may be meant to shoot and be shot, but only if it can. */
static void inspect_chasms(Subject subject, const Setup *setup, const Approaches *walk)
{
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *entrant = &setup->entrants[i];
        const Profile *profile = &setup->profiles[entrant->profile];
        if (!entrant->is_summoned && must_be_met(setup, entrant) &&
            !approaches_have(walk, entrant->at) && !strikes_from_afar(profile)) {
            Error error;
            error_set(&error,
                      "%s, at %d %d of the map %s, can be seen but not walked to, and cannot "
                      "strike from afar",
                      profile->name, entrant->at.x, entrant->at.y, setup->map.id);
            tell(subject, false, &error);
            return;
        }
    }
}

static void inspect_ground(Subject subject, const Setup *setup)
{
    Approaches walk;
    approaches_to_party(&walk, setup, FOOTPRINT_1X1);
    if (setup->terms.goal == GOAL_ESCAPE && !approaches_touch(&walk, setup->map.exit)) {
        Error error;
        error_set(&error, "the party cannot reach the exit of the map %s", setup->map.id);
        tell(subject, true, &error);
    }
    if (inspect_walls(subject, setup, &walk)) {
        inspect_gaps(subject, setup, &walk);
        inspect_chasms(subject, setup, &walk);
    }
}

static void inspect_encounter(Subject subject, const Encounter *encounter, const Party *party)
{
    static const Difficulty RISING[] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD};
    for (int i = 0; i < COUNT_OF(RISING); i++) {
        Error error;
        Setup *setup = encounter_setup(encounter, subject.catalogue, party, RISING[i], &error);
        if (setup == NULL) {
            error_prefix(&error, "at %s difficulty", difficulty_words.words[RISING[i]]);
            tell(subject, true, &error);
            return;
        }
        /* Where a trigger wins the battle, the foes and the exit may be meant to be out of reach.
         */
        if (RISING[i] == DIFFICULTY_HARD &&
            !unfold_triggers(setup, subject.catalogue, subject.faults)) {
            inspect_ground(subject, setup);
        }
        setup_free(setup);
    }
}

/* With a full party, and with one hero and hirelings for the rest. */
static void inspect_lineup(Subject subject, const Lineup *lineup, const Party *party)
{
    const int sizes[] = {party->count, 1};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Matchup matchup = {.terms = USUAL_TERMS, .armies[SIDE_FIRST].party = *party};
        matchup.armies[SIDE_FIRST].party.count = sizes[i];
        Error error;
        Setup *setup = matchup_take_lineup(&matchup, subject.catalogue, lineup, &error)
                           ? matchup_setup(&matchup, subject.catalogue, false, &error)
                           : NULL;
        if (setup == NULL) {
            error_prefix(&error, "with a party of %d", sizes[i]);
            tell(subject, true, &error);
            return;
        }
        if (i == 0) {
            inspect_ground(subject, setup);
        }
        setup_free(setup);
    }
}

/* Any map can be chosen for a skirmish. One that an encounter uses is judged there as well, as its
 * foes may all be posted on the party's side of the wall. */
static void inspect_map(Subject subject, const Map *map, bool has_encounter)
{
    Approaches walk;
    approaches_to_square(&walk, map, map->starts[SIDE_FIRST].at);
    Error error;
    const Square far = map->starts[SIDE_SECOND].at;
    if (!approaches_have(&walk, far) && approaches_overlook(&walk, far)) {
        if (!has_encounter) {
            error_set(&error,
                      "no way leads from one start to the other, so the sides can only shoot");
            tell(subject, false, &error);
        }
    } else if (!approaches_have(&walk, far)) {
        error_set(&error, "no way leads from one start to the other, so the sides cannot meet");
        tell(subject, !has_encounter, &error);
    }
    if (map->exit.width > 0 && !approaches_touch(&walk, map->exit)) {
        error_set(&error, "no way leads from the first start to the exit");
        tell(subject, false, &error);
    }
    const Zone zone = map->start_zones[SIDE_FIRST];
    if (zone.width > 0 && !approaches_touch(&walk, zone)) {
        error_set(&error, "no way leads from the first start to first_zone");
        tell(subject, false, &error);
    }
}

static void inspect_battles(const Catalogue *catalogue, const Party *party, Faults *faults)
{
    bool has_encounter[ALL_ROWS_MAX] = {false};
    bool is_reshaped[ALL_ROWS_MAX] = {false}; /* by triggers, so only its battles can be judged */
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *row = &catalogue->encounters[i];
        has_encounter[row->map.index] = true;
        for (int j = 0; j < row->trigger_count; j++) {
            is_reshaped[row->map.index] |=
                trigger_does(&catalogue->triggers[row->first_trigger + j], DO_GROUND);
        }
        inspect_encounter((Subject){catalogue, &encounter_schema, row->id, faults}, row, party);
    }
    for (int i = 0; i < catalogue->lineup_count; i++) {
        const Lineup *row = &catalogue->lineups[i];
        inspect_lineup((Subject){catalogue, &lineup_schema, row->id, faults}, row, party);
    }
    for (int i = 0; i < catalogue->map_count; i++) {
        const Map *map = &catalogue->maps[i];
        if (!is_reshaped[i]) {
            inspect_map((Subject){catalogue, &map_schema, map->id, faults}, map, has_encounter[i]);
        }
    }
}

void inspect_catalogue(const Catalogue *catalogue, Faults *faults)
{
    inspect_monsters(catalogue, faults);
    Party party;
    Error error;
    bool sound = party_ready(catalogue, &party, &error) && has_sheets(catalogue, &party, &error);
    if (sound) {
        inspect_classes(catalogue, &party, faults);
        inspect_battles(catalogue, &party, faults);
    }
    for (int level = 1; sound && level <= party_level_limit(&party); level++) {
        sound = can_rise_to(catalogue, party, level, &error);
    }
    if (!sound) {
        faults_error(faults, (Place){0}, "party ready: %s", error.message);
    }
}
