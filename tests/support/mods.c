#include "support/mods.h"

#include "support/check.h"

Catalogue *open_mod(const char *folder, Faults *faults)
{
    const TestPath mod = scratch_path(folder);
    return catalogue_open((Folders){(const char *[]){mod.text}, 1}, faults);
}

Catalogue *open_sound_mod(const char *folder)
{
    Faults faults = {0};
    Catalogue *catalogue = open_mod(folder, &faults);
    if (catalogue == NULL) {
        fail_msg("%s", faults.kept[0].message);
    }
    faults_free(&faults);
    return catalogue;
}

Catalogue *test_mod(const char *name, ...)
{
    static int made;
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "mod-%d/%s", made++, name);
    va_list files;
    va_start(files, name);
    for (const char *file; (file = va_arg(files, const char *)) != NULL;) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, file);
        scratch_file(path, va_arg(files, const char *));
    }
    va_end(files);
    return open_sound_mod(folder);
}
