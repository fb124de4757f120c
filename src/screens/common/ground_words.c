#include "screens/common/ground_words.h"

#include "rules/peril.h"
#include "rules/use.h"
#include "ui/prose.h"
#include "view/fixtures.h"

bool terrain_is_notable(const Terrain *terrain)
{
    return terrain->cost > 1 || (terrain->cost == 0 && terrain->is_see_through) ||
           terrain_burns(terrain) || terrain_acts(terrain);
}

Phrase phrase_verb(const Terrain *terrain)
{
    const Recased verb = text_recase_initial(terrain_verb(terrain), CASE_CAPITAL);
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%s%s", verb.initial, verb.rest);
    return phrase;
}

static void tell_footing(const Terrain *terrain, const char *between, char *text, size_t size)
{
    if (terrain_blocks_sight(terrain)) {
        text_join(text, size, between, "Stops steps, sight, arrows and spells.");
    } else if (terrain->cost == 0) {
        text_join(text, size, between, "Stops steps, but not sight, arrows or spells.");
        text_append(text, size, "%s", terrain->is_leapable ? " It can be leapt." : "");
    } else if (terrain->cost > 1) {
        text_join(text, size, between, "");
        text_append(text, size, "Multiplies the cost of a step by %d.", terrain->cost);
    }
}

static void tell_use(const Terrain *terrain, const Terrain *list, const char *between, char *text,
                     size_t size)
{
    text_join(text, size, between, phrase_verb(terrain).text);
    text_append(text, size, " it from beside it, for %s square of movement.",
                phrase_halves(USE_COST).text);
    if (terrain->cost == 0 && list[terrain->becomes.index].cost > 0) {
        text_join(text, size, between, "Whoever guards beside it holds it against foes.");
    }
}

static void tell_fire(const Terrain *terrain, const Terrain *list, const char *between, char *text,
                      size_t size)
{
    if (terrain_burns(terrain) && terrain->bursts == 0) {
        text_join(text, size, between, "Fire sets it alight.");
    } else if (terrain_burns(terrain)) {
        text_join(text, size, between,
                  terrain_has_spell(terrain) ? "Fire bursts it, over all that is within"
                                             : "Fire leaps at once from it to what burns within");
        text_append(text, size, " %d %s.", terrain->bursts,
                    terrain->bursts == 1 ? "square" : "squares");
    }
    if (terrain->is_aflame) {
        text_join(text, size, between, "At the round’s end it lights whatever burns beside it.");
    }
    if (terrain_fades(terrain)) {
        text_join(text, size, between, "After a round it leaves ");
        const Recased name = text_recase_initial(list[terrain->fades_to.index].name, CASE_SMALL);
        text_append(text, size, "%s%s.", name.initial, name.rest);
    }
}

void terrain_tell(const Terrain *terrain, const Terrain *list, const char *between, char *text,
                  size_t size)
{
    tell_footing(terrain, between, text, size);
    if (terrain_is_usable(terrain)) {
        tell_use(terrain, list, between, text, size);
    }
    if (terrain->cost > 0 && terrain_has_spell(terrain)) {
        text_join(text, size, between, "Strikes at each step into it, and at the round’s end.");
    }
    tell_fire(terrain, list, between, text, size);
}

Phrase phrase_peril(const Battle *battle, int terrain, CreatureId victim)
{
    const VictimForecast odds = peril_forecast(battle, terrain, victim);
    const Spell *spell = battle_spell(battle, battle->setup->map.terrains[terrain].spell.index);
    Phrase phrase;
    if (odds.prospect != PROSPECT_OPEN) {
        text_copy(phrase.text, sizeof phrase.text, "no effect");
    } else if (odds.damage.max > 0) {
        text_format(phrase.text, sizeof phrase.text, "%s damage", phrase_damage(odds.damage).text);
    } else {
        text_copy(phrase.text, sizeof phrase.text, spell->name);
    }
    if (odds.prospect == PROSPECT_OPEN && odds.save_percent > 0) {
        text_append(phrase.text, sizeof phrase.text, ", %d%% to save", odds.save_percent);
    }
    return phrase;
}

static void tell_doom(const Battle *battle, int terrain, CreatureId who, const char *deed,
                      char *text, size_t size)
{
    text_join(text, size, "\n", SPAN_BAD "! At the round’s end:" SPAN_END " ");
    text_append(text, size, "%s%s, %s", battle->setup->map.terrains[terrain].name, deed,
                phrase_peril(battle, terrain, who).text);
}

int ground_burst_on(const Battle *battle, const Blaze *blaze, Body body)
{
    const Ground ground = battle_ground(battle);
    for (const Square *square = blaze->squares; square < blaze->squares + blaze->count; square++) {
        if (square_bursts(ground, *square) && burst_reaches(ground, *square, body)) {
            return ground_tile(ground, *square);
        }
    }
    return NONE;
}

bool ground_tell_fate(const Battle *battle, CreatureId who, Square at, char *text, size_t size)
{
    const Body body = body_moved(battle->creatures[who].body, at);
    const int peril = peril_under(battle, who, at);
    if (peril != NONE) {
        tell_doom(battle, peril, who, "", text, size);
    }
    Blaze blaze;
    blaze_of_round_end(battle, &blaze);
    bool is_lit = false;
    FOR_EACH_SQUARE (square, body) {
        is_lit |= blaze_has(battle, &blaze, square);
    }
    const int burst = ground_burst_on(battle, &blaze, body);
    if (burst != NONE) {
        tell_doom(battle, burst, who, " bursts", text, size);
    }
    if (is_lit) {
        text_join(text, size, "\n", SPAN_BAD "! At the round’s end:" SPAN_END " fire spreads here");
    }
    return peril != NONE || burst != NONE || is_lit;
}

void ground_tell_square(const Battle *battle, Square square, char *text, size_t size)
{
    const Ground ground = battle_ground(battle);
    terrain_tell(ground_terrain(ground, square), ground.map->terrains, "\n", text, size);
    for (int who = 0; who < battle->creature_count; who++) {
        if (fixture_is_held_by(battle, square, (CreatureId)who)) {
            text_join(text, size, "\n", phrase_name(battle, (CreatureId)who).text);
            text_append(text, size, " holds it.");
        }
    }
    Blaze blaze;
    blaze_of_round_end(battle, &blaze);
    if (blaze_has(battle, &blaze, square)) {
        text_join(text, size, "\n", SPAN_BAD "It catches fire at the round’s end." SPAN_END);
    }
}
