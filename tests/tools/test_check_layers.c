/* tools/check-layers passes the game's own sources, and names each kind of fault in others. */
#include "base/file.h"
#include "base/text.h"
#include "support/process.h"
#include "support/test.h"

enum {
    SAID_SIZE_MAX = 64 * 1024
};

/* Returns its exit status, with what it said in the scratch file "said". */
static int check_layers(const char *folder)
{
    const char *const tool = AZUREFIRE_CHECKOUT "/tools/check-layers";
    const char *const arguments[] = {"sh", "-c", "\"$0\" \"$1\" 2>&1", tool, folder, NULL};
    return process_wait(process_start(arguments, scratch_path("said").text));
}

TEST(the_sources_pass)
{
    assert_int_equal(check_layers(AZUREFIRE_CHECKOUT "/src"), 0);
}

TEST(each_kind_of_fault_is_named)
{
    static const struct {
        const char *file;
        const char *line;
        const char *reason;
    } FAULTS[] = {
        {"attic/a.c", "int a;", "attic is not a known layer"},
        {"rules/a.c", "#include \"ai/ai.h\"", "rules may not include"},
        {"rules/b.c", "#include \"../base/text.h\"", "name ../base/text.h from the top"},
        {"rules/c.c", "#include <pthread.h>", "only sim may use threads"},
        {"store/a.c", "#include <unistd.h>", "only base/platform.c may call"},
        {"view/a.c", "#include <SDL.h>", "view may not include SDL"},
        {"cli/a.c", "#include \"audio/mixer.h\"", "cli may not include"},
        {"render/a.c", "#include \"screens/title.h\"", "render may not include the screen"},
        {"ui/a.c", "char *home = getenv(\"HOME\");", "ui may reach the outside world only"},
        {"screens/a.c", "n = platform_core_count();", "screens may reach the outside world only"},
        {"screens/x/a.c", "#include \"screens/y/kit.h\"", "screens/y/kit.h is not for this"},
        {"screens/common/a.c", "#include \"screens/y/door.h\"", "screens/y/door.h is not for this"},
    };
    scratch_file("src/screens/y/kit.h", "void kit_describe(Ui *ui);\n");
    scratch_file("src/screens/y/door.h", "void door_open(Game *game);\n");
    char text[ERROR_SIZE];
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        text_format(text, sizeof text, "src/%s", FAULTS[i].file);
        scratch_file(text, FAULTS[i].line);
    }
    assert_int_equal(check_layers(scratch_path("src").text), 1);
    size_t length;
    char *said = file_read(scratch_path("said").text, SAID_SIZE_MAX, &length, NULL);
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        text_format(text, sizeof text, "%s:1: %s", FAULTS[i].file, FAULTS[i].reason);
        assert_contains(said, text);
    }
    free(said);
}
