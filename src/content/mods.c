#include "content/mods.h"

#include "base/hash.h"
#include "content/mod_folder.h"

#include <stdlib.h>
#include <string.h>

/* A PNG begins with this, and then its width and height, and its last chunk has that type. */
#define PNG_START "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"
#define PNG_END "IEND"

/* The folders of assets/art. */
static const char *const ART_FOLDERS[] = {"monsters",     "icons",       "terrain",
                                          "doll",         "doll/heads",  "doll/armour",
                                          "doll/classes", "doll/weapons"};

/* The pictures that stand in assets/art itself. */
static const char *const BACKDROPS[] = {"title", "camp", "realm", "ending"};

typedef struct {
    Mods *mods;
    Faults *faults;
    int seen;
} Search;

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

static uint32_t big_endian(const char *bytes)
{
    uint32_t number = 0;
    for (size_t i = 0; i < sizeof number; i++) {
        number = number << 8U | (unsigned char)bytes[i];
    }
    return number;
}

static bool ends_png(const char *bytes, size_t length)
{
    size_t end = length;
    while (end >= strlen(PNG_END) &&
           memcmp(bytes + end - strlen(PNG_END), PNG_END, strlen(PNG_END)) != 0) {
        end--;
    }
    return end >= strlen(PNG_END);
}

static bool check_png(const char *bytes, size_t length, Error *error)
{
    const size_t sizes = sizeof PNG_START - 1;
    if (length < sizes + 2 * sizeof(uint32_t) || memcmp(bytes, PNG_START, sizes) != 0) {
        return error_set(error, "this is not a PNG picture; export it as one");
    }
    if (big_endian(bytes + sizes) > PICTURE_SIDE_MAX ||
        big_endian(bytes + sizes + sizeof(uint32_t)) > PICTURE_SIDE_MAX) {
        return error_set(error, "the picture is past the limit of %d x %d pixels", PICTURE_SIDE_MAX,
                         PICTURE_SIDE_MAX);
    }
    return ends_png(bytes, length) || error_set(error, "the picture is cut short");
}

static bool check_svg(const char *text, Place place, Faults *faults)
{
    if (strstr(text, "<svg") == NULL || strstr(text, "</svg") == NULL) {
        return faults_error(faults, place, "this is not a whole SVG picture in UTF-8");
    }
    if (strstr(text, "<text") != NULL || strstr(text, "<image") != NULL ||
        strstr(text, "<use") != NULL) {
        faults_warn(faults, place,
                    "text, clones and embedded images are not drawn; make paths of them, or export "
                    "a PNG");
    }
    return true;
}

static bool check_picture(const char *path, bool is_png, Faults *faults)
{
    const Place place = {.path = path};
    Error error;
    size_t length = 0;
    char *bytes = file_read(path, PICTURE_BYTES_MAX, &length, &error);
    if (bytes == NULL) {
        return faults_error(faults, (Place){0}, "%s", error.message);
    }
    const bool is_sound = !is_png ? check_svg(bytes, place, faults)
                                  : check_png(bytes, length, &error) ||
                                        faults_error(faults, place, "%s", error.message);
    free(bytes);
    return is_sound;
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

static void add_picture(const Search *search, const char *path, const char *folder, bool is_png)
{
    Mods *mods = search->mods;
    if (!check_picture(path, is_png, search->faults)) {
        return;
    }
    ModPicture picture = {.path = strdup(path), .is_png = is_png};
    name_picture(folder, file_name(path), picture.name);
    ModPicture *pictures =
        realloc(mods->pictures, ((size_t)mods->picture_count + 1) * sizeof *pictures);
    mods->pictures = pictures != NULL ? pictures : mods->pictures;
    if (pictures == NULL || picture.path == NULL || !lookup_reserve(&mods->picture_names, 1)) {
        free(picture.path);
        faults_error(search->faults, (Place){.path = path}, "out of memory");
        return;
    }
    lookup_put(&mods->picture_names, hash_text(HASH_START, picture.name), mods->picture_count);
    pictures[mods->picture_count++] = picture;
}

static void add_folder(Search *search, const char *art, const char *folder, bool is_png)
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
static void add_pictures(Search *search, const char *folder)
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
    add_pictures(&(Search){.mods = mods, .faults = faults}, folder);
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

bool mods_have(const Mods *mods, const char *name)
{
    for (int i = 0; i < mods->count; i++) {
        if (text_same(mods->names[i], name)) {
            return true;
        }
    }
    return false;
}

const ModPicture *mods_picture(const Mods *mods, const char *name)
{
    const int last =
        mods != NULL ? lookup_get(&mods->picture_names, hash_text(HASH_START, name)) : NONE;
    for (int i = last; i >= 0; i--) {
        if (strcmp(mods->pictures[i].name, name) == 0) {
            return &mods->pictures[i];
        }
    }
    return NULL;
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
