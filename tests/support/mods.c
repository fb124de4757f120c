#include "support/mods.h"

#include "support/check.h"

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
    const TestPath path = scratch_path(folder);
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){(const char *[]){path.text}, 1}, &faults);
    if (catalogue == NULL) {
        fail_msg("%s", faults.kept[0].message);
    }
    faults_free(&faults);
    return catalogue;
}
