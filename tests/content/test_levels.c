#include "support/test.h"
#include "support/trial.h"

#include "content/levels.h"
#include "content/twoda.h"

TEST(an_untidy_2da_is_read)
{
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

TEST(a_row_ends_at_its_first_bad_score)
{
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

TEST(what_is_no_experience_table_is_refused)
{
    assert_refused("", "not an experience table");
    assert_refused("2DA V1.0\n-1\n1 2 3\n", "not an experience table");
    assert_refused("\xFF\xFF\xBA\xEC\xCE", "encrypted");
}

/* The ways in which the files of games and their mods bend the format. */
TEST(each_quirk_of_real_files_is_read)
{
    const struct {
        const char *text;
        int row_count;
        const char *row, *column, *cell;
    } quirks[] = {
        {"", 0, "r", "A", ""},
        {"2DA V1.0\n7\nA B\n", 0, "r", "A", "7"},
        {" 2DA V1.0\n 7\n \tA\tB\nr\t1\t2\n", 1, "s", "A", "7"},
        {"2DA V1.0\n\n\t\tA\t\tB\nr\t1\t\t2\n", 1, "R", "b", "2"},
        {"2DA V1.0\n\nA B\nr 1\n", 1, "r", "B", ""},
        {"2DA V1.0\n*\n\n\tA\n12\tword\n", 1, "12", "A", "word"},
        {"NO/SIGNATURE\n7\nA\nr 1\nr 2\n", 2, "r", "A", "1"},
        {"2DA V1.0\n7\nA B\nr three more words\n", 1, "r", "B", "more"},
        {"2DA V1.0\n7\nA\n0xc000 -2.5", 1, "0xC000", "A", "-2.5"},
        {"2DA V1.0\n7\nA\nr\n", 1, "r", "A", "7"},
    };
    for (int i = 0; i < COUNT_OF(quirks); i++) {
        TwoDa table;
        Faults faults = {0};
        assert_true(twoda_read(scratch_file("quirk.2da", quirks[i].text).text, &table, &faults));
        assert_figure(quirks[i].text, table.row_count, quirks[i].row_count);
        const int row = twoda_row(&table, quirks[i].row);
        assert_row(quirks[i].text, twoda_cell(&table, row, twoda_column(&table, quirks[i].column)),
                   quirks[i].cell);
        twoda_free(&table);
        faults_free(&faults);
    }
}
