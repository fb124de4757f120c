#include "support/console.h"

static Printed last;

static void forget(void)
{
    free(last.out);
    free(last.err);
    json_decref(last.json);
    replay_free(last.result.replay);
    last = (Printed){0};
}

const Printed *run_arguments(const char **arguments)
{
    if (last.out == NULL) {
        atexit(forget);
    }
    forget();
    int count = 0;
    while (arguments[count] != NULL) {
        count++;
    }
    size_t out_size = 0;
    size_t err_size = 0;
    FILE *out = open_memstream(&last.out, &out_size);
    FILE *err = open_memstream(&last.err, &err_size);
    last.result = cli_run(count, (char *const *)arguments, out, err);
    fclose(out);
    fclose(err);
    last.json = json_loads(last.out, 0, NULL);
    return &last;
}

json_t *printed_json(const Printed *printed)
{
    assert_string_equal(printed->result.status == CLI_DONE ? "" : printed->err, "");
    assert_non_null(printed->json);
    return printed->json;
}

void check_refused(const Printed *printed, CliStatus status, const char *words, const char *file,
                   int line)
{
    check_contains(printed->err, words, file, line);
    _assert_int_equal(printed->result.status, status, file, line);
    _assert_int_equal(printed->result.wants_window, false, file, line);
    _assert_string_equal(printed->out, "", file, line);
}

void check_member(const json_t *object, const char *key, const char *expected, const char *file,
                  int line)
{
    char text[PATH_SIZE] = {0};
    json_dumpb(json_object_get(object, key), text, sizeof text - 1, JSON_COMPACT | JSON_ENCODE_ANY);
    _assert_string_equal(text, expected, file, line);
}
