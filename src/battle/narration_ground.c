/* The lines for doors, fire and harmful ground. */
#include "battle/narration_words.h"

#include <string.h>

static const Terrain *terrain_at(const Teller *teller, Square square)
{
    return ground_terrain(battle_ground(teller->battle), square);
}

static void tell_terrain(const Teller *teller, PartRole role, const Terrain *terrain)
{
    const Recased name = text_recase_initial(terrain->name, CASE_SMALL);
    tell(teller, PART_PLAIN, "the ");
    tell(teller, role, "%s%s", name.initial, name.rest);
}

/* "opens", "pushes", "pries open". */
static void tell_verb(const Teller *teller, const char *verb)
{
    const int length = (int)strcspn(verb, " ");
    const int last = length > 0 ? verb[length - 1] : ' ';
    const bool ends_in_y = last == 'y' && length > 1 && strchr("aeiou", verb[length - 2]) == NULL;
    const char *ending = strchr("hosxz", last) != NULL ? "es" : "s";
    const Recased stem = text_recase_initial(verb, CASE_SMALL);
    const int rest = length - ends_in_y - (int)(stem.rest - verb);
    tell(teller, PART_PLAIN, "%s%.*s%s%s ", stem.initial, int_max(rest, 0), stem.rest,
         ends_in_y ? "ies" : ending, verb + length);
}

void tell_use(const Teller *teller)
{
    const Event *event = teller->event;
    const Terrain *terrain = terrain_at(teller, event->used.at);
    tell_subject(teller, LINE_DEED);
    if (event->used.holder == NONE) {
        tell_verb(teller, terrain_verb(terrain));
        tell_terrain(teller, PART_PLAIN, terrain);
        return;
    }
    const bool works = event->used.roll <= event->used.chance;
    tell(teller, works ? PART_GOOD : PART_BAD, "%s ", works ? "forces" : "fails to force");
    tell_terrain(teller, PART_PLAIN, terrain);
    tell(teller, PART_PLAIN, " that ");
    tell_name(teller, event->used.holder);
    tell(teller, PART_PLAIN, " holds");
    tell_percentile(teller, event->used.roll, event->used.chance);
}

void tell_kindling(const Teller *teller)
{
    const Event *event = teller->event;
    teller->line->rank = LINE_RESULT;
    tell(teller, PART_BAD, "Fire");
    tell(teller, PART_PLAIN, " takes ");
    tell_terrain(teller, PART_PLAIN, terrain_at(teller, event->kindled.at));
    if (event->kindled.count > 1) {
        tell(teller, PART_PLAIN, ", %d squares in all", event->kindled.count);
    }
}

void tell_burst(const Teller *teller)
{
    tell(teller, PART_PLAIN, "%s ", terrain_at(teller, teller->event->burst.at)->name);
    tell(teller, PART_BAD, "bursts");
}

void tell_ground_strike(const Teller *teller)
{
    const Battle *battle = teller->battle;
    const Terrain *terrain = &battle->setup->map.terrains[teller->event->ground_struck.terrain];
    const bool is_boon = battle_spell(battle, terrain->spell.index)->whom == WHOM_ALLIES;
    tell_subject(teller, LINE_DEED);
    tell(teller, PART_PLAIN, "%s", is_boon ? "is touched by " : "is caught by ");
    tell_terrain(teller, is_boon ? PART_GOOD : PART_BAD, terrain);
}
