#include "content/terrain_load.h"

#include "content/flags_link.h"
#include "content/link.h"

static bool link_sequel(Catalogue *catalogue, Reference *sequel, Error *error)
{
    sequel->index = NONE;
    if (sequel->id[0] == '\0') {
        return true;
    }
    const int index = rows_find(&terrain_schema, catalogue->terrains, catalogue->terrain_count,
                                sequel->id, error);
    if (index == NONE) {
        return false;
    }
    *sequel = reference_to(catalogue->terrains[index].id);
    sequel->index = (int16_t)index;
    return true;
}

static bool link_ground_spell(Catalogue *catalogue, Reference *spell, Error *error)
{
    if (!link_spell(catalogue, spell, error)) {
        return false;
    }
    const Effects *effects =
        spell->index == NONE ? NULL : &catalogue->book.spells[spell->index].effects;
    for (int i = 0; effects != NULL && i < effects->count; i++) {
        if (effect_needs_aim(effects->list[i].kind)) {
            return error_set(error, "\"%s\" needs somebody to aim it, so ground cannot cast it",
                             spell->id);
        }
    }
    return true;
}

static void link_terrain(Catalogue *catalogue, const Rows *rows, int index, Faults *faults)
{
    Terrain *row = &catalogue->terrains[index];
    for (int i = 0; i < TERRAIN_SEQUELS; i++) {
        const Sequel sequel = terrain_sequel(row, i);
        link_one(catalogue, link_sequel, sequel.reference, rows_place(rows, index, sequel.column),
                 faults);
        if (sequel.reference->index == NONE) {
            *sequel.reference = reference_to(""); /* or each map would be at fault too */
        }
    }
    if (catalogue->book.spell_count > 0) {
        link_one(catalogue, link_ground_spell, &row->spell, rows_place(rows, index, "spell"),
                 faults);
    }
    if (terrain_has_spell(row) && row->cost == 0 && row->bursts == 0) {
        faults_warn(faults, rows_place(rows, index, "spell"),
                    "it is never cast, as nobody can enter ground whose cost is 0");
    }
}

/* The last row with a glyph owns it, but none of the game's own that acts takes one from a mod. */
static void yield_glyphs(Catalogue *catalogue, const Rows *rows)
{
    for (int own = 0; own < rows->count; own++) {
        Terrain *row = &catalogue->terrains[own];
        if (!terrain_acts(row) || !catalogue_is_own(catalogue, rows_place(rows, own, NULL))) {
            continue;
        }
        for (int i = 0; i < own; i++) {
            row->is_unlisted |= catalogue->terrains[i].glyph[0] == row->glyph[0] &&
                                !catalogue_is_own(catalogue, rows_place(rows, i, NULL));
        }
    }
}

bool terrain_load(Catalogue *catalogue, Folders folders, Faults *faults)
{
    Rows rows = {0};
    const bool is_read = rows_load(&terrain_schema, "terrain", folders, &rows, faults);
    flags_link(catalogue, &terrain_schema, &rows, faults);
    catalogue->terrains = rows.data;
    catalogue->terrain_count = rows.count;
    for (int i = 0; i < rows.count; i++) {
        link_terrain(catalogue, &rows, i, faults);
    }
    yield_glyphs(catalogue, &rows);
    origins_take(&catalogue->origins, &terrain_schema, &rows);
    return is_read;
}
