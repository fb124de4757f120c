#include "support/check.h"

#include "base/text.h"
#include "content/field.h"
#include "content/table.h"

static TestPath write_bytes(const char *bytes, size_t length)
{
    const TestPath path = scratch_path("table.csv");
    assert_true(file_replace(path.text, bytes, length, NULL));
    return path;
}

static void assert_two_beasts(const char *bytes, size_t length, const char *second_name)
{
    Table table;
    Faults faults = {0};
    assert_true(table_read(write_bytes(bytes, length).text, "id", &table, &faults));
    assert_int_equal(faults.error_count, 0);
    assert_int_equal(table.column_count, 2);
    assert_int_equal(table.row_count, 2);
    assert_string_equal(table.rows[0].cells[table_column(&table, "id")], "a");
    assert_string_equal(table.rows[0].cells[table_column(&table, "name")], "");
    assert_string_equal(table.rows[1].cells[table_column(&table, "name")], second_name);
    table_free(&table);
}

#define assert_reads(literal, name) assert_two_beasts(literal, sizeof(literal) - 1, name)

static void every_way_of_saving_reads_the_same(void **state)
{
    (void)state;
    assert_reads("id\tname\na\nb\tx, y; z\n", "x, y; z");
    assert_reads("NAME;Id\r\n;a\r\n\"x;\"\"y\"\"\";b", "x;\"y\"");
    assert_reads("\"My beasts,,\r,,\r id , name ,\r# a \"note\ra,,\r,,\r b , \"x,\ry\" ,\r",
                 "x, y");
    assert_reads(",id,name\n\"# quoted, note\",,\n,a\n,b,\"Big\" Tom\n", "\"Big\" Tom");
    assert_reads("id,name\na\nb,'=1+1\n", "=1+1");
}

static void whole_numbers_are_read_as_spreadsheets_write_them(void **state)
{
    (void)state;
    static const char *const good[] = {"2500",    "+2500", "2,500",    "2 500",  "2500.0",
                                       "2500,00", "2500.", "2,500.00", "2.5E+03"};
    static const char *const bad[] = {"2.500", "2.000", "25,00,0x", "2,5",    "2 50", "2500.5",
                                      "1E-1",  "1e400", "e",        "0x1Ep3", "1d8",  ""};
    int64_t number = 0;
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(field_read_number(good[i], &number));
        assert_int_equal(number, 2500);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(field_read_number(bad[i], &number));
    }
    assert_true(field_read_number("2,000", &number));
    assert_int_equal(number, 2000);
}

static void every_encoding_reads_the_same(void **state)
{
    (void)state;
    assert_reads("\xEF\xBB\xBFid,name\na\nb,\xC2\xA0É’", "É’");
    assert_reads("id,name\na\nb,\x93\xC9t\xE9\x94", "“Été”");
    assert_reads("\xFF\xFEi\0d\0,\0n\0a\0m\0e\0\n\0a\0\n\0b\0,\0\x3D\xD8\x09\xDC", "🐉");
    assert_reads("\0i\0d\0,\0n\0a\0m\0e\0\n\0a\0\n\0b\0,\0\xC9", "É");
}

static void faulty_rows_are_all_reported_and_the_rest_kept(void **state)
{
    (void)state;
    Table table;
    Faults faults = {0};
    const TestPath path = scratch_file("rows.csv", "id,hp\na,2,500\nb,\"7\nc,9\n");
    assert_true(table_read(path.text, "id", &table, &faults));
    assert_int_equal(faults.error_count, 2);
    assert_contains(faults.kept[0].message, "line 2: '500' is in column 3");
    assert_contains(faults.kept[1].message, "line 3: a quotation mark");
    assert_int_equal(table.row_count, 1);
    assert_int_equal(table.rows[0].line, 4);
    table_free(&table);
    faults_free(&faults);
}

static void assert_refused(const char *bytes, size_t length, const char *reason)
{
    Table table;
    Faults faults = {0};
    assert_false(table_read(write_bytes(bytes, length).text, "id", &table, &faults));
    assert_contains(faults.kept[0].message, reason);
    faults_free(&faults);
}

static void what_is_no_table_is_refused_with_its_reason(void **state)
{
    (void)state;
    assert_refused("", 0, "no header row");
    assert_refused("id,hp,HP\n", strlen("id,hp,HP\n"), "appears twice");
    assert_refused("PK\3\4\0\0", 6, "not a text file");
    char rows[2 * TABLE_ROWS_MAX + 8] = "id\n";
    for (int i = 0; i <= TABLE_ROWS_MAX; i++) {
        text_append(rows, sizeof rows, "a\n");
    }
    assert_refused(rows, strlen(rows), "at most 2000 rows");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_reads_the_same),
        cmocka_unit_test(whole_numbers_are_read_as_spreadsheets_write_them),
        cmocka_unit_test(every_encoding_reads_the_same),
        cmocka_unit_test(faulty_rows_are_all_reported_and_the_rest_kept),
        cmocka_unit_test(what_is_no_table_is_refused_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
