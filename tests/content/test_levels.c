#include "support/check.h"

#include "content/levels.h"
#include "content/table.h"
#include "content/twoda.h"

#define SAMPLES AZUREFIRE_CHECKOUT "/../shared/samples/2da"

static void an_untidy_2da_is_read(void **state)
{
    (void)state;
    const TestPath path = scratch_file("untidy.2da", "  2da\tV1.1 \r\n  -1 x\r\n\r\n\tA  B \r"
                                                     "# note\n// note\n  \n one 0x10 0440 surplus\n"
                                                     "two ****\nONE 5 6");
    TwoDa table;
    Faults faults = {0};
    assert_true(twoda_read(path.text, &table, &faults));
    assert_int_equal(table.column_count, 2);
    assert_int_equal(table.row_count, 3);
    int64_t number = 0;
    assert_true(twoda_number(twoda_cell(&table, twoda_row(&table, "ONE"), 0), &number));
    assert_int_equal(number, 16);
    assert_true(twoda_number(twoda_cell(&table, 0, twoda_column(&table, "b")), &number));
    assert_int_equal(number, 440);
    assert_false(twoda_number("99999999999999999999", &number));
    assert_string_equal(twoda_cell(&table, 1, 0), "-1");
    assert_string_equal(twoda_cell(&table, 1, 1), "-1");
    assert_int_equal(faults.warning_count, 1);
    assert_contains(faults.kept[0].message, "line 10: the row \"ONE\" appears twice");
    twoda_free(&table);
    faults_free(&faults);
}

static void a_row_ends_at_its_first_bad_score(void **state)
{
    (void)state;
    const TestPath path = scratch_file("cut.2da", "2DA V1.0\n9999\n1 2 3\nwizard 0 10 20\n"
                                                  "ROGUE 0 10 5\nC 0 10 -1\nD 0 10 *\nE 0 10\n"
                                                  "F 0 10 2.5\n");
    LevelTable table;
    Faults faults = {0};
    assert_true(levels_read(path.text, &table, &faults));
    assert_string_equal(levels_row(&table, "MAGE")->label, "WIZARD");
    assert_int_equal(levels_level(levels_row(&table, "MAGE"), 1000000), 3);
    assert_string_equal(levels_row(&table, "THIEF")->label, "ROGUE");
    assert_null(levels_row(&table, "BARD"));
    for (int i = 1; i < table.row_count; i++) {
        assert_int_equal(table.rows[i].level_count, 2);
    }
    assert_int_equal(faults.warning_count, 5);
    assert_contains(faults.kept[0].message, "line 5, column 3: ROGUE ends at level 2");
    levels_free(&table);
    faults_free(&faults);
}

static void assert_refused(const char *contents, const char *reason)
{
    LevelTable table;
    Faults faults = {0};
    assert_false(levels_read(scratch_file("bad.2da", contents).text, &table, &faults));
    assert_contains(faults.kept[faults.kept_count - 1].message, reason);
    faults_free(&faults);
}

static void what_is_no_experience_table_is_refused(void **state)
{
    (void)state;
    assert_refused("", "not an experience table");
    assert_refused("2DA V1.0\n-1\n1 2 3\n", "not an experience table");
    assert_refused("\xFF\xFF\xBA\xEC\xCE", "encrypted");
}

static const char *entry(const Table *index, int row, const char *heading)
{
    const char *cell = index->rows[row].cells[table_column(index, heading)];
    return strcmp(cell, "(empty)") == 0 ? "" : cell;
}

/* The index gives what GemRB reads, and then where a reader that splits on spaces differs. */
static void assert_fact(const Table *index, int row, const char *fact, const char *heading,
                        const char *actual)
{
    char key[ID_SIZE];
    char expected[NAME_SIZE];
    text_format(key, sizeof key, "%s=", fact);
    const char *other =
        strstr(entry(index, row, "where_a_whitespace_splitting_reader_differs"), key);
    text_copy(expected, sizeof expected, other ? other + strlen(key) : entry(index, row, heading));
    expected[strcspn(expected, ";")] = '\0';
    const bool both_starred = expected[0] == '*' && actual[0] == '*';
    if (strcmp(actual, expected) != 0 && !both_starred) {
        fail_msg("%s: %s is '%s', not '%s'", entry(index, row, "file"), fact, actual, expected);
    }
}

static void assert_sample(const Table *index, int row, const TwoDa *table)
{
    char count[ID_SIZE];
    text_format(count, sizeof count, "%d", table->row_count);
    assert_fact(index, row, "rows", "rows", count);
    assert_fact(index, row, "probe1", "probe1_value",
                twoda_cell(table, twoda_row(table, entry(index, row, "probe1_row")),
                           twoda_column(table, entry(index, row, "probe1_column"))));
    assert_fact(index, row, "probe2", "probe2_value",
                twoda_cell(table, twoda_row(table, entry(index, row, "probe2_row")),
                           twoda_column(table, entry(index, row, "probe2_column"))));
}

static void real_files_read_as_their_index_says(void **state)
{
    (void)state;
    if (!platform_is_folder(SAMPLES)) {
        print_message("There are no sample 2DA files in %s\n", SAMPLES);
        skip();
    }
    Table index;
    Faults faults = {0};
    assert_true(table_read(SAMPLES "/index.tsv", "file", &index, &faults));
    for (int row = 0; row < index.row_count; row++) {
        const char *name = entry(&index, row, "file");
        char path[PATH_SIZE];
        text_format(path, sizeof path, SAMPLES "/%s", name);
        TwoDa table;
        assert_int_equal(twoda_read(path, &table, &faults), strstr(name, "encrypted") == NULL);
        if (table.text != NULL) {
            assert_sample(&index, row, &table);
        }
        if (strstr(name, "xplevel") != NULL && table.row_count > 0) {
            LevelTable levels;
            assert_true(levels_read(path, &levels, &faults));
            assert_between(levels_row(&levels, "MAGE")->level_count, 20, 54);
            levels_free(&levels);
        }
        twoda_free(&table);
    }
    table_free(&index);
    faults_free(&faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untidy_2da_is_read),
        cmocka_unit_test(a_row_ends_at_its_first_bad_score),
        cmocka_unit_test(what_is_no_experience_table_is_refused),
        cmocka_unit_test(real_files_read_as_their_index_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
