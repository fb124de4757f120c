#include "content/trigger.h"

#include "base/dice.h"
#include "content/trigger_cells.h"

#include <string.h>

static const Column trigger_columns[] = {
    {COLUMN("id", Trigger, id, column_id)},
    {COLUMN("name", Trigger, name, column_text)},
    {COLUMN("encounter", Trigger, encounter.id, column_id), .is_required = true},
    {COLUMN("when", Trigger, when, column_when), .is_required = true},
    {COLUMN("needs", Trigger, needs, column_needs)},
    {COLUMN("do", Trigger, deeds, column_deeds)},
    {COLUMN_INT("level", Trigger, level, 0, DICE_COUNT_MAX)},
    {COLUMN("speaker", Trigger, speaker_cell, column_text)},
    {COLUMN("say", Trigger, say, column_story)},
    {COLUMN("warning", Trigger, warning, column_text)},
};

static void clear_if_none(char *text, size_t size)
{
    if (text_same(text, "none")) {
        memset(text, 0, size);
    }
}

static bool settle(void *row, const void *before, Error *error)
{
    (void)before;
    Trigger *trigger = row;
    clear_if_none(trigger->speaker_cell, sizeof trigger->speaker_cell);
    if (trigger->say == NULL || text_same(trigger->say, "none")) {
        trigger->say = "";
    }
    clear_if_none(trigger->warning, sizeof trigger->warning);
    return !trigger_does(trigger, DO_WIN) || !trigger_does(trigger, DO_LOSE) ||
           error_set(error, "a trigger cannot both win and lose the battle");
}

const Schema trigger_schema = {SCHEMA("trigger", Trigger, trigger_columns), .settle = settle};

static const char *const speakers[] = {[SPEAKER_NOBODY] = "nobody",
                                       [SPEAKER_NAMED] = "named",
                                       [SPEAKER_MONSTER] = "monster",
                                       [SPEAKER_HERO] = "hero"};
static const Vocabulary speaker_words = VOCABULARY(speakers);

static const Column speaker_columns[] = {
    {COLUMN_WORD("kind", TriggerSpeaker, kind, speaker_words)},
    {COLUMN("id", TriggerSpeaker, id, column_id)},
    {COLUMN("name", TriggerSpeaker, name, column_text)},
    {COLUMN("art", TriggerSpeaker, art, column_id)},
};

const Schema speaker_schema = {SCHEMA("speaker", TriggerSpeaker, speaker_columns)};

bool trigger_does(const Trigger *trigger, DoKind kind)
{
    for (int i = 0; i < trigger->deeds.count; i++) {
        if (trigger->deeds.list[i].kind == kind) {
            return true;
        }
    }
    return false;
}

bool trigger_sets(const Trigger *trigger, const char *fact)
{
    for (int i = 0; i < trigger->deeds.count; i++) {
        const TriggerDeed *deed = &trigger->deeds.list[i];
        if (deed->kind == DO_SET && strcmp(deed->row.id, fact) == 0) {
            return true;
        }
    }
    return false;
}

bool trigger_add_facts(const Trigger *trigger, Facts *facts)
{
    bool has_room = true;
    for (int i = 0; i < trigger->deeds.count; i++) {
        if (trigger->deeds.list[i].kind == DO_SET) {
            has_room = facts_add(facts, trigger->deeds.list[i].row.id) && has_room;
        }
    }
    return has_room;
}

bool trigger_brings(const Trigger *trigger, int monster)
{
    for (int i = 0; i < trigger->deeds.count; i++) {
        const TriggerDeed *deed = &trigger->deeds.list[i];
        if (deed_brings_squad(deed) && deed->squad.monster.index == monster) {
            return true;
        }
    }
    return false;
}

bool trigger_acts(const Trigger *trigger)
{
    for (int i = 0; i < trigger->deeds.count; i++) {
        if (trigger->deeds.list[i].kind != DO_SET) {
            return true;
        }
    }
    return false;
}

Squads trigger_foes(const Trigger *trigger, Difficulty difficulty)
{
    _Static_assert((int)TRIGGER_DEEDS_MAX <= SQUADS_MAX, "every deed may be a squad");
    Squads foes = {0};
    for (int i = 0; i < trigger->deeds.count; i++) {
        if (trigger->deeds.list[i].kind == DO_ARRIVE) {
            foes.list[foes.count++] = trigger->deeds.list[i].squad;
        }
    }
    return squads_at(&foes, difficulty);
}

TriggerDeeds trigger_deeds_at(const Trigger *trigger, Difficulty difficulty)
{
    TriggerDeeds deeds = trigger->deeds;
    const Squads foes = trigger_foes(trigger, difficulty);
    for (int i = 0, next = 0; i < deeds.count; i++) {
        if (deeds.list[i].kind == DO_ARRIVE) {
            deeds.list[i].squad = foes.list[next++];
        }
    }
    return deeds;
}

bool trigger_can_cast(const Spell *spell, Error *error)
{
    const EffectMask needs_caster = mask_of_kind(EFFECT_STRIKE) | mask_of_kind(EFFECT_RUSH) |
                                    mask_of_kind(EFFECT_SWAP) | mask_of_kind(EFFECT_SUMMON) |
                                    mask_of_kind(EFFECT_TELEPORT);
    return (spell->shape != SHAPE_POINT && spell->shape != SHAPE_FALLEN &&
            spell->grip == GRIP_NONE && !(spell->effects.mask & needs_caster) &&
            spell->weapon[0] == '\0') ||
           error_set(error, "%s needs a caster, and a trigger's spell has none", spell->name);
}

static bool square_fits_map(Square square, const Map *map, Error *error)
{
    return map_contains(map, square) ||
           error_set(error, "the square %d %d is off the map %s, which ends at %d %d", square.x,
                     square.y, map->id, map->width - 1, map->height - 1);
}

static bool zone_fits_map(Zone zone, const Map *map, Error *error)
{
    const Square last = {(int16_t)(zone.at.x + zone.width - 1),
                         (int16_t)(zone.at.y + zone.height - 1)};
    return zone.width == 0 || square_fits_map(last, map, error);
}

bool when_fits_map(const When *when, const Map *map, Error *error)
{
    return zone_fits_map(when->zone, map, error);
}

bool deed_fits_map(const TriggerDeed *deed, const Map *map, Error *error)
{
    return zone_fits_map(deed->zone, map, error) &&
           (!deed->squad.is_posted || square_fits_map(deed->squad.at, map, error));
}
