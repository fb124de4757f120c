#include "support/test.h"

#include "base/text.h"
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

TEST(every_way_of_saving_reads_the_same)
{
    assert_reads("id\tname\na\nb\tx, y; z\n", "x, y; z");
    assert_reads("NAME;Id\r\n;a\r\n\"x;\"\"y\"\"\";b", "x;\"y\"");
    assert_reads("\"My beasts,,\r,,\r id , name ,\r# a \"note\ra,,\r,,\r b , \"x,\ry\" ,\r",
                 "x,\ny");
    assert_reads(",id,name\n\"# quoted, note\",,\n,a\n,b,\"Big\" Tom\n", "\"Big\" Tom");
    assert_reads("id,name\na\nb,'=1+1\n", "=1+1");
}

TEST(comments_and_notes_are_passed_over)
{
    assert_reads("name,id\n,a\nOld,#c\nB,b\n", "B");
    assert_reads(",name,id\n,# a note,\n,,a\n,B,b\n", "B");
    assert_reads("id,name\n\"# two\nlines\",\na\n#c,\"two\nlines\"\nb,B\n", "B");
    assert_reads("\"A title\nid,of two lines\"\n# a, id, b\nid,name\na\nb,B\n", "B");
    assert_reads("id,#,name,#,#why\na,1,,2,#REF!\n,,,,only a note\nb,,B\n", "B");
    assert_reads("#notes,id,name\nfirst,a\n# a comment\n,b,B\n", "B");
    assert_reads("\"#my\nnotes\";name;id\n;;a\n;B;b\n", "B");
    assert_reads("id,name\na\nb,\t\"x,\ty\"\t\n", "x, y");
}

static void assert_warns(const char *text, const char *warning)
{
    Table table;
    Faults faults = {0};
    assert_true(table_read(write_bytes(text, strlen(text)).text, "id", &table, &faults));
    assert_int_equal(table.row_count, 1);
    assert_int_equal(faults.warning_count, 1);
    assert_contains(faults.kept[0].message, warning);
    table_free(&table);
    faults_free(&faults);
}

TEST(a_row_that_may_be_passed_over_by_mistake_is_warned_of)
{
    assert_warns("Beasts,\nape,4\nid,hp\nyak,9\n", "line 2: \"ape\" is above the header");
    assert_warns("#notes,id\n#1 of all,ape\n,yak\n", "line 2: \"ape\" is passed over");
    assert_warns("glyph,id\n.,moss\n#,hedge\n", "line 3: \"hedge\" is passed over");
}

TEST(every_marked_encoding_reads_the_same)
{
    assert_reads("\xEF\xBB\xBFid,name\na\nb,\xC2\xA0É\xE2\x80\x8B’", "É’");
    assert_reads("\xFF\xFEi\0d\0,\0n\0a\0m\0e\0\n\0a\0\n\0b\0,\0\x3D\xD8\x09\xDC", "🐉");
    assert_reads("\xFE\xFF\0i\0d\0,\0n\0a\0m\0e\0\n\0a\0\n\0b\0,\0\xC9", "É");
    static const char letters[] = "id,name\na\nb,\xC9";
    char wide[4 * sizeof letters] = "\xFF\xFE";
    for (size_t i = 1; i < sizeof letters; i++) {
        wide[4 * i] = letters[i - 1];
    }
    assert_two_beasts(wide, sizeof wide, "É");
}

TEST(faulty_rows_are_all_reported_and_the_rest_kept)
{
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

TEST(what_is_no_table_is_refused_with_its_reason)
{
    assert_refused("", 0, "no header row");
    assert_refused("id,hp,HP\n", strlen("id,hp,HP\n"), "appears twice");
    assert_refused("PK\3\4\0\0", 6, "not a text file");
    char rows[2 * TABLE_ROWS_MAX + 8] = "id\n";
    for (int i = 0; i <= TABLE_ROWS_MAX; i++) {
        text_append(rows, sizeof rows, "a\n");
    }
    assert_refused(rows, strlen(rows), "at most 2000 rows");
}

#define assert_unread(literal, reason) assert_refused(literal, sizeof(literal) - 1, reason)

TEST(a_code_page_is_never_guessed)
{
    assert_unread("id;name\r\nx;\xD2\xF0\xEE\xEB\xEB\xFC\r\n",
                  "table.csv, line 2: this is not UTF-8; save it as \"CSV UTF-8\"");
    assert_unread("\xEF\xBB\xBFid,name\ra,É\rb,\x93\xC9t\xE9\x94", "line 3: this is not UTF-8");
    assert_unread("id,name\nb,\xC3", "line 2: this is not UTF-8");
    assert_unread("id,name\nb,\xF4\xA8\xA8\xA8", "line 2: this is not UTF-8");
    assert_unread("i\0d\0\n\0a\0", "line 1: this is not a text file in UTF-8; save it as");
    assert_unread("\xFF\xFEi\0d\0\n\0\x3D\xD8\n\0", "line 2: this is not UTF-16");
}
