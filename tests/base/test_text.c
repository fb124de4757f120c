#include "support/test.h"

#include "base/text.h"

TEST(overlong_text_is_cut_between_characters)
{
    char buffer[5];
    assert_false(text_copy(buffer, sizeof buffer, "abcÉ"));
    assert_string_equal(buffer, "abc");
    assert_false(text_format(buffer, sizeof buffer, "a%s", "é€"));
    assert_string_equal(buffer, "aé");
    assert_true(text_append(buffer, sizeof buffer, "%d", 7));
    assert_string_equal(buffer, "aé7");
}

TEST(names_become_ids)
{
    char id[ID_SIZE];
    text_to_id(id, sizeof id, "BIT O’ MOANDER");
    assert_string_equal(id, "bit-o-moander");
    text_to_id(id, sizeof id, " Two-Handed  Sword +1 ");
    assert_string_equal(id, "two-handed-sword-1");
    text_to_id(id, sizeof "two-h", "Two-Handed");
    assert_string_equal(id, "two-h");
    text_to_id(id, sizeof "zo?", "Zoë");
    assert_string_equal(id, "zo");
}

TEST(printable_text_carries_no_escapes)
{
    char buffer[32];
    text_printable(buffer, sizeof buffer, "\x1b[2JÉ\xff\xc2\x9b");
    assert_string_equal(buffer, "�[2JÉ��");
    text_printable(buffer, sizeof buffer, "a\tb\n");
    assert_string_equal(buffer, "a b\n");
    static const uint32_t directions[] = {0x202A, 0x202B, 0x202C, 0x202D, 0x202E,
                                          0x2066, 0x2067, 0x2068, 0x2069};
    for (int i = 0; i < COUNT_OF(directions); i++) {
        char text[8] = "";
        utf8_encode(directions[i], text);
        text_printable(buffer, sizeof buffer, text);
        assert_string_equal(buffer, "\xEF\xBF\xBD");
    }
    text_printable(buffer, sizeof buffer, "שד");
    assert_string_equal(buffer, "שד");
}

TEST(broken_utf8_is_recognised)
{
    assert_true(utf8_is_valid("Štěpán 竜 🐉"));
    assert_int_equal(utf8_length("Štěpán 竜 🐉"), 10);
    assert_false(utf8_is_valid("\xc0\xaf"));
    assert_false(utf8_is_valid("\xed\xa0\x80"));
    assert_false(utf8_is_valid("\xe2\x82"));
}

TEST(numbers_are_read_whole_and_written_in_groups)
{
    int64_t number = 0;
    assert_true(text_to_int("-12", &number));
    assert_int_equal(number, -12);
    assert_false(text_to_int("12x", &number));
    assert_false(text_to_int("99999999999999999999", &number));
    char buffer[16];
    text_thousands(buffer, sizeof buffer, -125000);
    assert_string_equal(buffer, "-125,000");
}

TEST(distance_counts_edits)
{
    assert_int_equal(text_distance("Trol", "troll"), 1);
    assert_int_equal(text_distance("ogre", "orge"), 2);
}

TEST(case_and_composition_are_folded_in_any_script)
{
    static const char *const alike[][2] = {{"Überwächter", "u\u0308berwa\u0308chter"},
                                           {"Café", "CAFE\u0301"},
                                           {"Straße", "STRASSE"},
                                           {"Λύκος", "ΛΎΚΟΣ"},
                                           {"Змей", "зМЕи\u0306"},
                                           {"A\xff", "a\xff"}};
    for (int i = 0; i < COUNT_OF(alike); i++) {
        assert_true(text_same(alike[i][0], alike[i][1]));
        assert_int_equal(text_distance(alike[i][0], alike[i][1]), 0);
    }
    assert_false(text_same("Über", "Uber"));
    assert_false(text_same("Über", "Übe"));
    assert_false(text_same("a\xff", "a\xfe"));
    assert_int_equal(text_distance("Über", "uber"), 1);
    char id[ID_SIZE];
    text_to_id(id, sizeof id, "Über WA\u0308CHTER");
    assert_string_equal(id, "Über-wa\u0308chter");
    text_to_folded_id(id, sizeof id, "Über WA\u0308CHTER");
    assert_string_equal(id, "über-wächter");
    assert_string_equal(text_recase_initial("über", CASE_CAPITAL).initial, "Ü");
    assert_string_equal(text_recase_initial("Über", CASE_SMALL).initial, "ü");
    assert_int_equal(utf8_capital(U'ä'), U'Ä');
    assert_string_equal(text_recase_initial("", CASE_CAPITAL).rest, "");
}
