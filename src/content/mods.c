#include "content/mods.h"

#include "base/hash.h"
#include "content/mod_folder.h"
#include "content/picture/png_check.h"
#include "content/picture/svg_check.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The folders of assets/art. */
static const char *const ART_FOLDERS[] = {
    "monsters",     "icons",        "terrain",  "doll",  "doll/heads", "doll/armour",
    "doll/classes", "doll/weapons", "shooting", "faces", "backdrops"};

/* The pictures that stand in assets/art itself. */
static const char *const BACKDROPS[] = {"title", "camp", "realm", "ending"};

static const char BACKDROP_FOLDER[] = "backdrops/";

typedef struct {
    Mods *mods;
    Faults *faults;
    int seen;
} PictureSearch;

void mod_name(const char *folder, char name[static NAME_SIZE])
{
    char path[PATH_SIZE];
    text_copy(path, sizeof path, folder);
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/'; end--) {
        path[end - 1] = '\0';
    }
    if (strcmp(file_name(path), ".") == 0 || strcmp(file_name(path), "..") == 0) {
        platform_full_path(folder, path, sizeof path);
    }
    text_printable(name, NAME_SIZE, file_name(path));
}

static bool check_svg(const ModPicture *picture, const char *svg, Faults *faults, Error *error)
{
    const Place place = {.path = picture->path};
    const bool is_backdrop = strchr(picture->name, '/') == NULL ||
                             strncmp(picture->name, BACKDROP_FOLDER, strlen(BACKDROP_FOLDER)) == 0;
    SvgFacts facts;
    if (!svg_check(svg, is_backdrop ? SVG_BACKDROP_PIXELS : SVG_FIGURE_PIXELS, &facts, error)) {
        return false;
    }
    if (facts.width == 0) {
        faults_warn(faults, place,
                    "it has no size that can be drawn; give it a width and a height");
    } else if (facts.undrawn != 0) {
        char names[ERROR_SIZE];
        svg_name_undrawn(facts.undrawn, names, sizeof names);
        faults_warn(faults, place, "it has what is not drawn: %s; use plain paths, or export a PNG",
                    names);
    }
    return true;
}

static bool check_picture(const ModPicture *picture, bool unpacks, Faults *faults)
{
    Error error;
    size_t length = 0;
    char *bytes = file_read(picture->path, PICTURE_BYTES_MAX, &length, &error);
    if (bytes == NULL) {
        return faults_error(faults, (Place){0}, "%s", error.message);
    }
    const bool is_sound = picture->is_png
                              ? png_check(bytes, length, &error) &&
                                    (!unpacks || png_check_pixels(bytes, length, &error))
                              : check_svg(picture, bytes, faults, &error);
    free(bytes);
    return is_sound || faults_error(faults, (Place){.path = picture->path}, "%s", error.message);
}

void mods_unpack_pictures(const Mods *mods, Faults *faults)
{
    for (int i = 0; i < mods->picture_count; i++) {
        if (mods->pictures[i].is_png) {
            check_picture(&mods->pictures[i], true, faults);
        }
    }
}

/* A picture that is in no folder is a monster's, unless it has a backdrop's name. */
static void name_picture(const char *folder, const char *file, char name[static NAME_SIZE])
{
    char stem[NAME_SIZE];
    char id[ID_SIZE];
    text_format(stem, sizeof stem, "%.*s", (int)(strrchr(file, '.') - file), file);
    text_to_id(id, sizeof id, stem);
    if (folder[0] == '\0' && vocabulary_find(&(Vocabulary)VOCABULARY(BACKDROPS), id) != NONE) {
        text_copy(name, NAME_SIZE, id);
    } else {
        text_format(name, NAME_SIZE, "%s/%s", folder[0] == '\0' ? "monsters" : folder, id);
    }
}

static uint64_t hash_of_picture(const char *name)
{
    char folded[NAME_SIZE];
    text_fold(folded, sizeof folded, name);
    return hash_text(HASH_START, folded);
}

bool mods_keep_picture(Mods *mods, const ModPicture *picture)
{
    ModPicture copy = *picture;
    copy.path = strdup(picture->path);
    ModPicture *pictures =
        realloc(mods->pictures, ((size_t)mods->picture_count + 1) * sizeof *pictures);
    mods->pictures = pictures != NULL ? pictures : mods->pictures;
    if (pictures == NULL || copy.path == NULL || !lookup_reserve(&mods->picture_names, 1)) {
        free(copy.path);
        return false;
    }
    lookup_put(&mods->picture_names, hash_of_picture(copy.name), mods->picture_count);
    pictures[mods->picture_count++] = copy;
    return true;
}

static void add_picture(const PictureSearch *search, char *path, const char *folder, bool is_png)
{
    ModPicture picture = {.path = path, .is_png = is_png};
    name_picture(folder, file_name(path), picture.name);
    if (check_picture(&picture, false, search->faults) &&
        !mods_keep_picture(search->mods, &picture)) {
        faults_error(search->faults, (Place){.path = path}, "out of memory");
    }
}

static void add_folder(PictureSearch *search, const char *art, const char *folder, bool is_png)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s%s%s", art, folder[0] == '\0' ? "" : "/", folder);
    const size_t length = strlen(path);
    NameList files;
    platform_list(path, is_png ? ".png" : ".svg", &files, NULL);
    for (int i = 0; i < files.count && search->seen <= PICTURES_MAX; i++) {
        text_format(path + length, sizeof path - length, "/%s", files.names[i]);
        if (++search->seen > PICTURES_MAX) {
            faults_error(search->faults, (Place){.path = path},
                         "a mod may have at most %d pictures", PICTURES_MAX);
        } else {
            add_picture(search, path, folder, is_png);
        }
    }
    name_list_free(&files);
}

/* Of two pictures with one name the later counts, so a PNG exported beside its SVG is drawn. */
static void add_pictures(PictureSearch *search, const char *folder)
{
    static const char *const homes[] = {"assets", "art"};
    for (int is_png = 0; is_png < 2; is_png++) {
        add_folder(search, folder, "", is_png);
        for (int home = 0; home < COUNT_OF(homes); home++) {
            char art[PATH_SIZE];
            mod_folder_part(folder, homes[home], art);
            text_append(art, sizeof art, "%s", home == 0 ? "/art" : "");
            add_folder(search, art, "", is_png);
            for (int i = 0; i < COUNT_OF(ART_FOLDERS); i++) {
                add_folder(search, art, ART_FOLDERS[i], is_png);
            }
        }
    }
}

void mods_add(Mods *mods, const char *folder, Faults *faults)
{
    char(*names)[NAME_SIZE] = realloc(mods->names, ((size_t)mods->count + 1) * sizeof *names);
    if (names == NULL) {
        faults_error(faults, (Place){.path = folder}, "out of memory");
        return;
    }
    mods->names = names;
    mod_name(folder, names[mods->count++]);
    add_pictures(&(PictureSearch){.mods = mods, .faults = faults}, folder);
}

void mods_free(Mods *mods)
{
    for (int i = 0; i < mods->picture_count; i++) {
        free(mods->pictures[i].path);
    }
    free(mods->pictures);
    lookup_free(&mods->picture_names);
    free(mods->names);
    *mods = (Mods){0};
}

bool mod_names_equal(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

bool mods_have(const Mods *mods, const char *name)
{
    for (int i = 0; i < mods->count; i++) {
        if (mod_names_equal(mods->names[i], name)) {
            return true;
        }
    }
    return false;
}

const ModPicture *mods_picture(const Mods *mods, const char *name)
{
    const int last = mods != NULL ? lookup_get(&mods->picture_names, hash_of_picture(name)) : NONE;
    const ModPicture *best = NULL;
    for (int i = last; i >= 0; i--) {
        const ModPicture *picture = &mods->pictures[i];
        if (strcmp(picture->name, name) == 0) {
            return picture;
        }
        best = best == NULL && text_same(picture->name, name) ? picture : best;
    }
    return best;
}

void mods_prefer_picture(const Mods *mods, const char *folder, const char *id,
                         char art[static ID_SIZE])
{
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s/%s", folder, id);
    if (mods_picture(mods, name) != NULL) {
        text_copy(art, ID_SIZE, id);
    }
}
