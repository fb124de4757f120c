#include "support/check.h"

#include "base/file.h"
#include "base/text.h"

static void a_file_past_its_limit_is_refused(void **state)
{
    (void)state;
    const TestPath path = scratch_file("five", "12345");
    Error error;
    assert_null(file_read(path.text, 4, NULL, &error));
    assert_contains(error.message, "past the limit");
    char *bytes = file_read(path.text, 5, NULL, &error);
    assert_string_equal(bytes, "12345");
    free(bytes);
}

static void a_failed_write_leaves_the_old_file(void **state)
{
    (void)state;
    const TestPath path = scratch_file("save", "old");
    TestPath blocker;
    text_format(blocker.text, sizeof blocker.text, "%s.%d.new/x", path.text, platform_process_id());
    assert_true(platform_make_folder(blocker.text, NULL));
    Error error;
    assert_false(file_replace(path.text, "new", 3, &error));
    assert_contains(error.message, path.text);
    char *bytes = file_read(path.text, MEBIBYTE, NULL, &error);
    assert_string_equal(bytes, "old");
    free(bytes);
}

static void folders_list_in_order_by_suffix(void **state)
{
    (void)state;
    scratch_file("list/b.azr", "");
    scratch_file("list/a.AZR", "");
    scratch_file("list/c.txt", "");
    NameList list;
    assert_true(platform_list(scratch_path("list").text, ".azr", &list, NULL));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.names[0], "a.AZR");
    name_list_free(&list);
    assert_true(platform_list(scratch_path("absent").text, "", &list, NULL));
    assert_int_equal(list.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_past_its_limit_is_refused),
        cmocka_unit_test(a_failed_write_leaves_the_old_file),
        cmocka_unit_test(folders_list_in_order_by_suffix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
