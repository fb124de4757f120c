#include "support/script.h"

#include "battle/setup_triggers.h"
#include "support/mods.h"

enum {
    SCRIPT_LEVEL = 6,
    SCRIPT_SIZE = 8192,
};

void script_add(Setup *setup, const char *lines)
{
    char copy[SCRIPT_SIZE];
    char table[2 * SCRIPT_SIZE] = "id\tencounter\twhen\tdo\tneeds\tspeaker\tsay\twarning\n";
    assert_true(text_copy(copy, sizeof copy, lines));
    for (char *bar; (bar = strchr(copy, '|')) != NULL;) {
        *bar = '\t';
    }
    int count = 0;
    char *rest = copy;
    for (const char *line; (line = text_split(&rest, "\n")) != NULL;) {
        text_append(table, sizeof table, "line-%d\tnone\t%s\n", count++, line);
    }
    Catalogue *catalogue = test_mod("script", "triggers.tsv", table, NULL);
    assert_true(
        map_link_terrains(&setup->map, catalogue->terrains, catalogue->terrain_count, NULL));
    for (int i = catalogue->trigger_count - count; i < catalogue->trigger_count; i++) {
        Error error;
        if (!setup_add_trigger(setup, catalogue, &catalogue->triggers[i], DIFFICULTY_NORMAL,
                               SCRIPT_LEVEL, &error)) {
            fail_msg("%s", error.message);
        }
    }
    catalogue_free(catalogue);
}
