/* Triggers that can never fire, or never do what they say. */
#include "audit/audit.h"

#include "battle/triggers.h"
#include "content/ground.h"

#include <string.h>

/* One encounter's triggers. */
typedef struct {
    const Catalogue *catalogue;
    const Encounter *encounter;
    const Trigger *rows;
    const Map *map;
    Faults *faults;
} Script;

static Place place_of(const Script *script, const Trigger *row, const char *column)
{
    return catalogue_place(script->catalogue, &trigger_schema, row->id, column);
}

static bool is_open_or_may_open(const Terrain *terrain)
{
    return terrain->cost > 0 || terrain_is_usable(terrain) || terrain_burns(terrain);
}

/* Whether the test holds of any ground that the zone has, or that a trigger lays on it. */
static bool may_be(const Script *script, Zone zone, bool (*test)(const Terrain *terrain))
{
    const Body squares = {zone.at, zone.width, zone.height};
    FOR_EACH_SQUARE (square, squares) {
        if (test(ground_terrain(map_ground(script->map), square))) {
            return true;
        }
    }
    for (int row = 0; row < script->encounter->trigger_count; row++) {
        const TriggerDeeds *deeds = &script->rows[row].deeds;
        for (const TriggerDeed *deed = deeds->list; deed < deeds->list + deeds->count; deed++) {
            if (deed->kind == DO_GROUND && body_is_in_zone(squares, deed->zone) &&
                test(&script->catalogue->terrains[deed->row.index])) {
                return true;
            }
        }
    }
    return false;
}

static void audit_when(const Script *script, const Trigger *row)
{
    const When *when = &row->when;
    const Encounter *encounter = script->encounter;
    const Place place = place_of(script, row, "when");
    if (when->kind == WHEN_ROUND && encounter->rounds > 0 && when->number > encounter->rounds) {
        faults_warn(script->faults, place, "it never fires, as %s ends with round %d",
                    encounter->id, encounter->rounds);
    } else if (when->kind == WHEN_ENTER && !may_be(script, when->zone, is_open_or_may_open)) {
        faults_error(script->faults, place, "the zone has no square to stand on in the map %s",
                     script->map->id);
    } else if (when->kind == WHEN_USE && !may_be(script, when->zone, terrain_is_usable)) {
        faults_error(
            script->faults, place,
            "the square %d %d of the map %s is %s, which cannot be used as a door, a lever "
            "or a chest can",
            when->zone.at.x, when->zone.at.y, script->map->id,
            ground_terrain(map_ground(script->map), when->zone.at)->id);
    } else if (when->kind >= WHEN_FALL &&
               !catalogue_encounter_has(script->catalogue, encounter, when->monster.index)) {
        faults_error(script->faults, place, "there is no %s in %s", when->monster.id,
                     encounter->id);
    }
}

static void audit_deeds(const Script *script, const Trigger *row)
{
    if (row->deeds.count == 0 && row->say[0] == '\0' && row->warning[0] == '\0') {
        faults_warn(script->faults, place_of(script, row, "do"), "it does and says nothing");
    }
    if (row->speaker.kind != SPEAKER_NOBODY && row->say[0] == '\0') {
        faults_warn(script->faults, place_of(script, row, "speaker"), "%s has nothing to `say`",
                    row->speaker.name);
    }
    if (row->when.kind == WHEN_START && row->warning[0] != '\0') {
        faults_warn(script->faults, place_of(script, row, "warning"),
                    "it is never shown, as nothing comes before `start`; \"round 1\" follows "
                    "deployment");
    }
    for (int i = 0; i < row->deeds.count; i++) {
        const Squad *squad = &row->deeds.list[i].squad;
        if (squad->is_posted && !may_be(script, (Zone){squad->at, 1, 1}, is_open_or_may_open)) {
            faults_error(script->faults, place_of(script, row, "do"),
                         "the square %d %d, for %s, is blocked in the map %s", squad->at.x,
                         squad->at.y, squad->monster.id, script->map->id);
        }
    }
}

static bool waits_for_arrival(const Script *script, const Trigger *row, TriggerSet possible)
{
    if (row->when.kind < WHEN_FALL ||
        encounter_has_monster(script->encounter, row->when.monster.index)) {
        return false;
    }
    bool is_brought = false;
    for (int other = 0; other < script->encounter->trigger_count; other++) {
        if (trigger_brings(&script->rows[other], row->when.monster.index)) {
            if (possible & trigger_bit(other)) {
                return false;
            }
            is_brought = true;
        }
    }
    return is_brought;
}

static const FactClause *first_wanting(const FactList *needs, const Facts *facts)
{
    for (int i = 0; i < needs->count; i++) {
        if (!needs->list[i].is_denied && !facts_have(facts, needs->list[i].word)) {
            return &needs->list[i];
        }
    }
    return NULL;
}

/* `facts` begins with all that anything else can set. */
static void audit_loops(const Script *script, Facts *facts, const Facts *ever_set)
{
    const int count = script->encounter->trigger_count;
    TriggerSet possible = 0;
    for (int i = 0; i < count; i++) {
        const Trigger *row = &script->rows[i];
        if (!(possible & trigger_bit(i)) && first_wanting(&row->needs, facts) == NULL &&
            !waits_for_arrival(script, row, possible)) {
            possible |= trigger_bit(i);
            trigger_add_facts(row, facts);
            i = NONE; /* an earlier one may have been waiting for it */
        }
    }
    for (int i = 0; i < count; i++) {
        const Trigger *row = &script->rows[i];
        const FactClause *wanting = first_wanting(&row->needs, facts);
        if ((possible & trigger_bit(i)) || first_wanting(&row->needs, ever_set) != NULL) {
            continue;
        }
        faults_error(script->faults, place_of(script, row, wanting != NULL ? "needs" : "when"),
                     "it can never fire: it waits for %s, which comes only of itself or of another "
                     "trigger that cannot fire",
                     wanting != NULL ? wanting->word : row->when.monster.id);
    }
}

void audit_triggers(const Catalogue *catalogue, Faults *faults)
{
    Facts ever_set = {0};
    catalogue_gather_facts(catalogue, NULL, &ever_set, &(Place){0});
    for (int index = 0; index < catalogue->encounter_count; index++) {
        const Encounter *encounter = &catalogue->encounters[index];
        if (encounter->trigger_count == 0) {
            continue;
        }
        const Script script = {catalogue, encounter, &catalogue->triggers[encounter->first_trigger],
                               &catalogue->maps[encounter->map.index], faults};
        for (const Trigger *row = script.rows; row < script.rows + encounter->trigger_count;
             row++) {
            audit_when(&script, row);
            audit_needs(&row->needs, &ever_set, place_of(&script, row, "needs"), faults);
            audit_deeds(&script, row);
        }
        Facts facts = {0};
        catalogue_gather_facts(catalogue, encounter, &facts, &(Place){0});
        audit_loops(&script, &facts, &ever_set);
    }
}
