#include "content/terrain.h"

static const Column terrain_columns[] = {
    {COLUMN("id", Terrain, id, column_id)},
    {COLUMN("name", Terrain, name, column_text), .is_required = true},
    {COLUMN("glyph", Terrain, glyph, column_text), .is_required = true},
    {COLUMN_INT("cost", Terrain, cost, 0, 8), .is_required = true},
    {COLUMN("eased_by", Terrain, eased_by, column_flags)},
    {COLUMN("floor", Terrain, floor, column_id)},
    {COLUMN("prop", Terrain, prop, column_id)},
    {COLUMN("wall", Terrain, is_wall, column_bool)},
    {COLUMN_INT("light", Terrain, light, 0, TERRAIN_LIGHT_MAX)},
    {COLUMN("see_through", Terrain, is_see_through, column_bool)},
    {COLUMN("leapable", Terrain, is_leapable, column_bool)},
    {COLUMN("becomes", Terrain, becomes.id, column_id)},
    {COLUMN("verb", Terrain, verb, column_text)},
    {COLUMN("burns_to", Terrain, burns_to.id, column_id)},
    {COLUMN_INT("bursts", Terrain, bursts, 0, TERRAIN_BURST_MAX)},
    {COLUMN("aflame", Terrain, is_aflame, column_bool)},
    {COLUMN("fades_to", Terrain, fades_to.id, column_id)},
    {COLUMN("spell", Terrain, spell.id, column_id)},
    {COLUMN_INT("level", Terrain, level, 0, 30)},
};

bool terrain_acts(const Terrain *terrain)
{
    return terrain->is_see_through || terrain->is_aflame || terrain->bursts > 0 ||
           terrain_is_usable(terrain) || terrain_fades(terrain) || terrain_has_spell(terrain);
}

/* A table that says nothing of what ground does means a "door" of its own, and plain scenery. */
static bool gives_way(const void *row, Given headings)
{
    for (int i = 0; i < headings.count; i++) {
        if (headings.columns[i]->offset >= offsetof(Terrain, is_see_through)) {
            return false;
        }
    }
    return terrain_acts(row);
}

const Schema terrain_schema = {SCHEMA("terrain", Terrain, terrain_columns), .gives_way = gives_way};

Sequel terrain_sequel(Terrain *terrain, int which)
{
    const Sequel sequels[TERRAIN_SEQUELS] = {{"becomes", &terrain->becomes},
                                             {"burns_to", &terrain->burns_to},
                                             {"fades_to", &terrain->fades_to}};
    return sequels[which];
}

static void add_clause(char *buffer, size_t size, bool holds, const char *clause)
{
    if (holds) {
        text_join(buffer, size, "; ", clause);
    }
}

void terrain_describe(const Terrain *terrain, const Terrain *list, char *buffer, size_t size)
{
    buffer[0] = '\0';
    if (terrain->cost > 1) {
        text_format(buffer, size, "a step costs %d times as much", terrain->cost);
    }
    const bool is_open_to_view = terrain->cost == 0 && terrain->is_see_through;
    add_clause(buffer, size, terrain_blocks_sight(terrain), "blocks movement and sight");
    add_clause(buffer, size, is_open_to_view, "blocks movement but not sight");
    add_clause(buffer, size, is_open_to_view && terrain->is_leapable, "can be leapt");
    if (terrain_is_usable(terrain)) {
        text_join(buffer, size, "; ", "can be used");
        text_append(buffer, size, " (%s), and becomes %s", terrain_verb(terrain),
                    list[terrain->becomes.index].name);
    }
    add_clause(buffer, size, terrain->cost > 0 && terrain_has_spell(terrain),
               "strikes whoever enters it or ends a round in it");
    add_clause(buffer, size, terrain_burns(terrain),
               terrain->bursts == 0         ? "burns"
               : terrain_has_spell(terrain) ? "bursts if it is lit"
                                            : "burns all at once");
    add_clause(buffer, size, terrain->is_aflame, "spreads");
    if (terrain_fades(terrain)) {
        text_join(buffer, size, "; ", "leaves ");
        text_append(buffer, size, "%s", list[terrain->fades_to.index].name);
    }
}
