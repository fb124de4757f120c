#include "store/brief_json.h"
#include "support/check.h"

/* From well inside the block to far past it. The sanitizers check what is freed. */
static void a_list_of_any_length_is_read_whole(void **state)
{
    (void)state;
    for (int count = 1; count < BRIEF_JSON_ROOM; count *= 2) {
        json_t *list = json_array();
        for (int i = 0; i < count; i++) {
            json_array_append_new(list, json_pack("{s:i}", "n", i));
        }
        char *text = json_dumps(list, 0);
        BriefJson json;
        assert_true(json_equal(brief_json_parse(&json, text, strlen(text), NULL), list));
        brief_json_drop(&json);

        json_error_t fault;
        assert_null(brief_json_parse(&json, text, strlen(text) - 1, &fault));
        assert_contains(fault.text, "']' expected near end of file");
        brief_json_drop(&json);
        free(text);
        json_decref(list);
    }
}

static void json_that_is_made_meanwhile_outlasts_it(void **state)
{
    (void)state;
    BriefJson json;
    json_t *copy = json_deep_copy(brief_json_parse(&json, "[7]", strlen("[7]"), NULL));
    brief_json_drop(&json);
    memset(&json, 0, sizeof json);
    assert_int_equal(json_integer_value(json_array_get(copy, 0)), 7);
    json_decref(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_of_any_length_is_read_whole),
        cmocka_unit_test(json_that_is_made_meanwhile_outlasts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
