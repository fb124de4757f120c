#include "support/check.h"

#include "base/file.h"
#include "base/text.h"

#include <ftw.h>

static char scratch_folder[PATH_SIZE];

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

void check_between(double value, double low, double high, const char *file, int line)
{
    if (!(value >= low && value <= high)) {
        print_error("%g is not between %g and %g\n", value, low, high);
        _fail(file, line);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static void remove_scratch_folder(void)
{
    nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

TestPath scratch_path(const char *name)
{
    if (scratch_folder[0] == '\0') {
        const char *parent = getenv("TMPDIR");
        text_format(scratch_folder, sizeof scratch_folder, "%s/azurefire-test-XXXXXX",
                    parent == NULL ? "/tmp" : parent);
        assert_non_null(mkdtemp(scratch_folder));
        atexit(remove_scratch_folder);
    }
    TestPath path;
    text_format(path.text, sizeof path.text, "%s/%s", scratch_folder, name);
    return path;
}

TestPath scratch_file(const char *name, const char *contents)
{
    const TestPath path = scratch_path(name);
    TestPath folder = path;
    folder.text[file_name(path.text) - path.text] = '\0';
    assert_true(platform_make_folder(folder.text, NULL));
    assert_true(file_replace(path.text, contents, strlen(contents), NULL));
    return path;
}
