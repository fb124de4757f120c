/* The manual is held to the program: its commands run, its links lead somewhere, and its table of
 * events is the one that replays are written by. */
#include "support/check.h"
#include "support/process.h"

#include "base/file.h"
#include "base/text.h"
#include "battle/event_form.h"

#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

enum {
    LINE_SIZE = 512
};

/* What comes before a page's commands. It keeps fights few, and in place of opening a window checks
 * what the window would have been given. */
static const char PRELUDE[] =
    "set -euo pipefail\n"
    "program=$1 page=$2\n"
    "cd \"$(dirname \"$0\")\"\n"
    "export XDG_DATA_HOME=$PWD/home\n"
    "trap 'echo \"A command of $page failed.\" >&2' EXIT\n"
    "azurefire() {\n"
    "    local words=() last=\n"
    "    case ${1:---mod} in\n"
    "    --mod) set -- check \"$@\" ;;\n"
    "    replay) set -- verify \"${@:2}\" ;;\n"
    "    rank) [[ $* == *--fights* ]] || set -- \"$@\" --fights 100 ;;\n"
    "    balance) [[ $2 != perks || $* == *--perks* ]] || set -- \"$@\" --perks banner\n"
    "        ;;\n"
    "    esac\n"
    "    for word; do\n"
    "        [[ $last =~ ^--(fights|repeats)$ && $word =~ ^[1-9][0-9]*$ ]] && word=1\n"
    "        words+=(\"$word\") last=$word\n"
    "    done\n"
    "    \"$program\" \"${words[@]}\" || { echo \"azurefire $*\" >&2; return 1; }\n"
    "}\n"
    "tools/play() { azurefire \"$@\"; }\n"
    "tools/test() { :; }\n";

static glob_t pages;

static char *read_page(const char *path)
{
    char *text = file_read(path, MEBIBYTE, NULL, NULL);
    assert_non_null(text);
    return text;
}

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool runs_the_game(const char *block)
{
    for (const char *line = block; line != NULL; line = strchr(line, '\n')) {
        line += strspn(line, "\n $");
        if (begins(line, "azurefire ") || begins(line, "tools/play")) {
            return true;
        }
    }
    return false;
}

/* Returns how many blocks it ran. */
static int run_page(const char *page, int number)
{
    char name[LINE_SIZE];
    text_format(name, sizeof name, "%d/page.sh", number);
    const TestPath path = scratch_file(name, PRELUDE);
    FILE *script = fopen(path.text, "a");
    assert_non_null(script);
    char *text = read_page(page);
    int count = 0;
    for (char *fence = strstr(text, "```"); fence != NULL;) {
        char *block = strchr(fence, '\n');
        char *end = strstr(block, "```");
        assert_non_null(end);
        *end = '\0';
        if (runs_the_game(block) || begins(block + strspn(block, "\n "), "printf ")) {
            assert_true(fputs(block, script) >= 0);
            count++;
        }
        fence = strstr(end + 1, "```");
    }
    free(text);
    assert_true(fputs("trap - EXIT\n", script) >= 0);
    assert_int_equal(fclose(script), 0);
    const char *const arguments[] = {"bash", path.text, AZUREFIRE_PROGRAM, page, NULL};
    assert_int_equal(process_wait(process_start(arguments, scratch_path("output").text)), 0);
    return count;
}

static void every_command_runs(void **state)
{
    (void)state;
    int count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        count += run_page(pages.gl_pathv[i], (int)i);
    }
    assert_true(count >= 15);
}

/* A heading's anchor is its letters, digits, `_` and `-` in lower case, with `-` for a space. */
static bool has_heading(const char *page, const char *anchor)
{
    char *text = read_page(page);
    bool found = false;
    for (char *rest = text; rest != NULL && !found;) {
        const char *line = text_split(&rest, "\n");
        if (line == NULL || line[0] != '#') {
            continue;
        }
        char slug[LINE_SIZE] = "";
        for (const char *c = line + strspn(line, "# "); *c != '\0'; c++) {
            const int letter = *c == ' ' ? '-' : tolower((unsigned char)*c);
            if (isalnum(letter) || letter == '-' || letter == '_') {
                text_append(slug, sizeof slug, "%c", letter);
            }
        }
        found = strcmp(slug, anchor) == 0;
    }
    free(text);
    return found;
}

static bool leads_somewhere(const char *page, const char *link)
{
    const int length = (int)strcspn(link, "#");
    char path[PATH_SIZE];
    if (length == 0) {
        text_copy(path, sizeof path, page);
    } else {
        const int folder = (int)(strrchr(page, '/') - page);
        text_format(path, sizeof path, "%.*s/%.*s", folder, page, length, link);
    }
    return access(path, F_OK) == 0 && (link[length] != '#' || has_heading(path, link + length + 1));
}

static void every_link_leads_somewhere(void **state)
{
    (void)state;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        char *text = read_page(pages.gl_pathv[i]);
        for (const char *at = strstr(text, "]("); at != NULL; at = strstr(at + 1, "](")) {
            char link[LINE_SIZE];
            text_format(link, sizeof link, "%.*s", (int)strcspn(at + 2, ")"), at + 2);
            if (!begins(link, "https://") && !leads_somewhere(pages.gl_pathv[i], link)) {
                fail_msg("%s: %s leads nowhere", pages.gl_pathv[i], link);
            }
        }
        free(text);
    }
}

static void every_path_is_in_the_checkout(void **state)
{
    (void)state;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        char *text = read_page(pages.gl_pathv[i]);
        for (const char *at = strchr(text, '`'); at != NULL; at = strchr(at, '`')) {
            at++;
            char path[PATH_SIZE];
            text_format(path, sizeof path, AZUREFIRE_CHECKOUT "/%.*s", (int)strcspn(at, "` "), at);
            if ((begins(at, "src/") || begins(at, "tests/") || begins(at, "tools/") ||
                 begins(at, "data/")) &&
                access(path, F_OK) != 0) {
                fail_msg("%s: there is no %s", pages.gl_pathv[i], path);
            }
        }
        free(text);
    }
}

static void the_readme_lists_every_page(void **state)
{
    (void)state;
    char *readme = read_page(AZUREFIRE_CHECKOUT "/README.md");
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        const char *name = pages.gl_pathv[i] + sizeof AZUREFIRE_CHECKOUT;
        if (begins(name, "docs/")) {
            assert_contains(readme, name);
        }
    }
    free(readme);
}

static void the_table_of_events_is_whole(void **state)
{
    (void)state;
    char *page = read_page(AZUREFIRE_CHECKOUT "/docs/makers/formats.md");
    const char *table = strstr(page, "| Event | Fields |");
    assert_non_null(table);
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const EventForm *form = event_form(kind);
        char fields[LINE_SIZE] = "";
        for (const EventPart *part = form->parts; part->name != NULL; part++) {
            text_join(fields, sizeof fields, ", ", part->name);
        }
        char row[LINE_SIZE];
        text_format(row, sizeof row, "| `%s` | %s |\n", form->name, fields);
        assert_contains(table, row);
    }
    int rows = 0;
    for (const char *at = strstr(table, "\n| `"); at != NULL; at = strstr(at + 1, "\n| `")) {
        rows++;
    }
    assert_int_equal(rows, EVENT_KIND_COUNT);
    free(page);
}

int main(void)
{
    if (glob(AZUREFIRE_CHECKOUT "/*.md", 0, NULL, &pages) != 0 ||
        glob(AZUREFIRE_CHECKOUT "/docs/*.md", GLOB_APPEND, NULL, &pages) != 0 ||
        glob(AZUREFIRE_CHECKOUT "/docs/*/*.md", GLOB_APPEND, NULL, &pages) != 0) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_runs),
        cmocka_unit_test(every_link_leads_somewhere),
        cmocka_unit_test(every_path_is_in_the_checkout),
        cmocka_unit_test(the_readme_lists_every_page),
        cmocka_unit_test(the_table_of_events_is_whole),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    globfree(&pages);
    return failures;
}
