#include "support/content.h"

#include "support/check.h"

static Catalogue *catalogue;

static void free_catalogue(void)
{
    catalogue_free(catalogue);
}

const Catalogue *test_catalogue(void)
{
    if (catalogue == NULL) {
        Faults faults = {0};
        catalogue = catalogue_open((Folders){0}, &faults);
        for (int i = 0; i < faults.kept_count; i++) {
            print_error("%s\n", faults.kept[i].message);
        }
        assert_int_equal(faults.kept_count, 0);
        atexit(free_catalogue);
    }
    return catalogue;
}
