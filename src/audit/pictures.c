#include "audit/audit.h"

#include "base/platform.h"
#include "view/icons.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Catalogue *catalogue;
    Faults *faults;
    bool *is_shown; /* for each picture of the mods */
} Gallery;

/* Whether there is such a picture. A mod's is then known to be in use. */
static bool show(const Gallery *gallery, const char *folder, const char *id)
{
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s/%s", folder, id);
    const Mods *mods = &gallery->catalogue->mods;
    const ModPicture *own = mods_picture(mods, name);
    if (own != NULL) {
        gallery->is_shown[own - mods->pictures] = true;
    }
    return catalogue_has_picture(gallery->catalogue, name);
}

static void consider(const char *id, const char *known, char nearest[static ID_SIZE])
{
    const int distance = nearest[0] != '\0' ? text_distance(id, nearest) : utf8_length(id) / 2 + 1;
    if (text_distance(id, known) < distance) {
        text_copy(nearest, ID_SIZE, known);
    }
}

/* Leaves `nearest` empty if no name in the folder is near. */
static void find_nearest(const Catalogue *catalogue, const char *folder, const char *id,
                         char nearest[static ID_SIZE])
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", catalogue->art_folder, folder);
    NameList files;
    platform_list(path, ".svg", &files, NULL);
    for (int i = 0; i < files.count; i++) {
        *strrchr(files.names[i], '.') = '\0';
        consider(id, files.names[i], nearest);
    }
    name_list_free(&files);
    for (int i = 0; i < catalogue->mods.picture_count; i++) {
        const char *name = catalogue->mods.pictures[i].name;
        if (strncmp(name, folder, strlen(folder)) == 0) {
            consider(id, file_name(name), nearest);
        }
    }
}

static void require(const Gallery *gallery, const char *folder, const char *id, Place place)
{
    if (id[0] == '\0' || show(gallery, folder, id)) {
        return;
    }
    char nearest[ID_SIZE] = "";
    if (gallery->faults->warning_count < FAULTS_SUGGESTED_MAX) {
        find_nearest(gallery->catalogue, folder, id, nearest);
    }
    const bool is_near = nearest[0] != '\0';
    faults_warn(gallery->faults, place, "there is no picture called \"%s\" in art/%s%s%s%s", id,
                folder, is_near ? "; did you mean " : "", nearest, is_near ? "?" : "");
}

static void require_icon(const Gallery *gallery, const char *icon, Place place)
{
    if (!show(gallery, "icons", icon)) {
        const IconParts parts = icon_parts(icon);
        require(gallery, "icons", parts.emblem, place);
        require(gallery, "icons", parts.badge, place);
    }
}

/* A monster that names no picture goes by its id, as do its copies, and a stand-in is drawn. */
static bool names_picture(const Catalogue *catalogue, const Monster *monster)
{
    const Monster *model = catalogue_monster(catalogue, monster->art, NULL);
    return model == NULL || strcmp(model->art, model->id) != 0;
}

static void audit_creatures(const Gallery *gallery)
{
    const Catalogue *catalogue = gallery->catalogue;
    for (int i = 0; i < catalogue->monster_count; i++) {
        const Monster *row = &catalogue->monsters[i];
        if (!show(gallery, "monsters", row->art) && names_picture(catalogue, row)) {
            require(gallery, "monsters", row->art,
                    catalogue_place(catalogue, &monster_schema, row->id, "art"));
        }
    }
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        const HeroClass *row = &catalogue->heroes.classes[i];
        require(gallery, "doll/classes", row->art,
                catalogue_place(catalogue, &hero_class_schema, row->id, "art"));
    }
}

static void audit_item(const Gallery *gallery, const Item *row)
{
    const Place place = catalogue_place(gallery->catalogue, &magic_item_schema, row->id, "art");
    show(gallery, "icons", row->id);
    if (item_is_weapon(row)) {
        require(gallery, "doll/weapons", row->art, place);
    } else if (row->kind == ITEM_ARMOUR) {
        require(gallery, "doll/armour", row->art, place);
    } else {
        require_icon(gallery, row->art, place);
    }
}

static void audit_icons(const Gallery *gallery)
{
    const Catalogue *catalogue = gallery->catalogue;
    for (int i = 0; i < catalogue->item_count; i++) {
        audit_item(gallery, &catalogue->items[i]);
    }
    for (int i = 0; i < catalogue->book.spell_count; i++) {
        const Spell *row = &catalogue->book.spells[i];
        require_icon(gallery, row->icon,
                     catalogue_place(catalogue, &spell_schema, row->id, "icon"));
    }
    for (int i = 0; i < catalogue->book.affect_count; i++) {
        const Affect *row = &catalogue->book.affects[i];
        require_icon(gallery, row->icon,
                     catalogue_place(catalogue, &affect_schema, row->id, "icon"));
    }
    for (int i = 0; i < catalogue->heroes.perk_count; i++) {
        const Perk *row = &catalogue->heroes.perks[i];
        require_icon(gallery, row->icon, catalogue_place(catalogue, &perk_schema, row->id, "icon"));
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const SkillRow *row = &catalogue->heroes.skills[skill];
        require_icon(gallery, row->icon,
                     catalogue_place(catalogue, &skill_schema, row->id, "icon"));
    }
}

static void audit_terrain(const Gallery *gallery)
{
    const Catalogue *catalogue = gallery->catalogue;
    for (int i = 0; i < catalogue->terrain_count; i++) {
        const Terrain *row = &catalogue->terrains[i];
        require(gallery, "terrain", row->floor,
                catalogue_place(catalogue, &terrain_schema, row->id, "floor"));
        require(gallery, "terrain", row->prop,
                catalogue_place(catalogue, &terrain_schema, row->id, "prop"));
    }
}

static void audit_speaker(const Gallery *gallery, const TriggerSpeaker *speaker, Place place)
{
    if (speaker->kind == SPEAKER_NAMED && !show(gallery, "faces", speaker->id)) {
        faults_remark(gallery->faults, place,
                      "\"%s\" is no monster or class, and there is no picture art/faces/%s, so "
                      "a stranger's face is shown",
                      speaker->name, speaker->id);
    }
}

/* The game's own full pictures, such as its map, will do for one. */
static void require_backdrop(const Gallery *gallery, const char *id, Place place)
{
    if (show(gallery, "backdrops", id) || !catalogue_ships_picture(gallery->catalogue, id)) {
        require(gallery, "backdrops", id, place);
    }
}

static void audit_story(const Gallery *gallery)
{
    const Catalogue *catalogue = gallery->catalogue;
    for (int i = 0; i < catalogue->trigger_count; i++) {
        const Trigger *row = &catalogue->triggers[i];
        audit_speaker(gallery, &row->speaker,
                      catalogue_place(catalogue, &trigger_schema, row->id, "speaker"));
    }
    for (int i = 0; i < catalogue->scene_count; i++) {
        const SceneRow *row = &catalogue->scenes[i];
        audit_speaker(gallery, &row->speaker,
                      catalogue_place(catalogue, &scene_row_schema, row->id, "speaker"));
        require_backdrop(gallery, row->backdrop,
                         catalogue_place(catalogue, &scene_row_schema, row->id, "backdrop"));
    }
    for (int i = 0; i < catalogue->chapter_count; i++) {
        const Chapter *row = &catalogue->chapters[i];
        require_backdrop(gallery, row->backdrop,
                         catalogue_place(catalogue, &chapter_schema, row->id, "backdrop"));
    }
    for (int i = 0; i < catalogue->campaign_count; i++) {
        const CampaignRow *row = &catalogue->campaigns[i];
        require_backdrop(gallery, row->picture,
                         catalogue_place(catalogue, &campaign_row_schema, row->id, "picture"));
        require_backdrop(gallery, row->ending,
                         catalogue_place(catalogue, &campaign_row_schema, row->id, "ending"));
    }
}

/* A whole class may be one PNG, but the other parts of a hero are joined as SVG. */
static bool must_be_svg(const char *name)
{
    return strncmp(name, "doll/", strlen("doll/")) == 0 &&
           strncmp(name, "doll/classes/", strlen("doll/classes/")) != 0;
}

static void audit_use(const Gallery *gallery, const ModPicture *picture)
{
    const Mods *mods = &gallery->catalogue->mods;
    const ModPicture *drawn = mods_picture(mods, picture->name);
    const Place place = {.path = picture->path};
    if (drawn != picture) {
        faults_warn(gallery->faults, place, "it is not used, as %s takes its place", drawn->path);
    } else if (picture->is_png && must_be_svg(picture->name)) {
        faults_warn(gallery->faults, place, "it is not used, as a part of a hero must be SVG");
    } else if (!gallery->is_shown[picture - mods->pictures] &&
               !catalogue_ships_picture(gallery->catalogue, picture->name)) {
        faults_warn(gallery->faults, place,
                    "it is not used, as no row names the picture %s and the game has none to "
                    "replace; see that its name and its folder are right",
                    picture->name);
    }
}

void audit_pictures(const Catalogue *catalogue, Faults *faults)
{
    const Mods *mods = &catalogue->mods;
    const Gallery gallery = {catalogue, faults,
                             calloc((size_t)mods->picture_count + 1, sizeof(bool))};
    if (gallery.is_shown == NULL) {
        faults_error(faults, (Place){0}, "out of memory");
        return;
    }
    audit_creatures(&gallery);
    audit_icons(&gallery);
    audit_terrain(&gallery);
    audit_story(&gallery);
    for (int i = 0; i < mods->picture_count; i++) {
        audit_use(&gallery, &mods->pictures[i]);
    }
    free(gallery.is_shown);
}
