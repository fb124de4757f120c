#include "base/grapheme.h"
#include "base/text.h"
#include "support/test.h"

TEST(a_text_is_stepped_through_as_it_is_seen)
{
    static const char *const parts[] = {
        "a", "e\u0323\u0308", "\u1112\u1161\u11ab", "🇫🇷", "🇩🇪", "👩\u200d🚀", "王", "z",
    };
    char text[NAME_SIZE] = "";
    for (int i = 0; i < COUNT_OF(parts); i++) {
        text_append(text, sizeof text, "%s", parts[i]);
    }
    size_t start = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const size_t end = start + strlen(parts[i]);
        assert_int_equal(grapheme_after(text, start), end);
        assert_int_equal(grapheme_before(text, end), start);
        start = end;
    }
    assert_int_equal(grapheme_after(text, start), start);
    assert_int_equal(grapheme_before(text, 0), 0);
}

TEST(accents_fill_no_column_and_wide_letters_two)
{
    assert_int_equal(grapheme_columns(""), 0);
    assert_int_equal(grapheme_columns("Zoë"), 3);
    assert_int_equal(grapheme_columns("Zoe\u0308"), 3);
    assert_int_equal(grapheme_columns("巨人 2"), 6);
    assert_int_equal(grapheme_columns("\u1112\u1161\u11ab"), grapheme_columns("\ud55c"));
}
