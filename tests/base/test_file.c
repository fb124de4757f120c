#include "support/test.h"

#include "base/file.h"
#include "base/text.h"

TEST(a_file_past_its_limit_is_refused)
{
    const TestPath path = scratch_file("five", "12345");
    Error error;
    assert_null(file_read(path.text, 4, NULL, &error));
    assert_contains(error.message, "past the limit");
    char *bytes = file_read(path.text, 5, NULL, &error);
    assert_string_equal(bytes, "12345");
    free(bytes);
}

TEST(a_failed_write_leaves_the_old_file)
{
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

TEST(folders_list_in_order_by_suffix)
{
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
