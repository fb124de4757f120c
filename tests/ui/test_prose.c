#include "base/text.h"
#include "support/test.h"
#include "ui/box.h"
#include "ui/prose.h"

enum {
    TEXT_SIZE = 256
};

static float one_unit_a_character(void *context, Font font, const char *text, size_t length)
{
    (void)context;
    (void)font;
    char copy[TEXT_SIZE];
    text_format(copy, sizeof copy, "%.*s", (int)length, text);
    return (float)utf8_length(copy);
}

static const Ruler RULER = {one_unit_a_character, NULL};

/* Lines are parted by bars, and bold runs are in brackets. */
static void assert_layout(const char *text, float width, int lines_max, const char *expected)
{
    char laid[TEXT_SIZE] = "";
    Prose prose = prose_begin(&RULER, (TextStyle){0}, text, width);
    ProseLine line;
    for (int number = 1; prose_next(&prose, number == lines_max, &line); number++) {
        text_append(laid, sizeof laid, "%s", number > 1 ? "|" : "");
        for (const ProseRun *run = line.runs; run < line.runs + line.run_count; run++) {
            text_append(laid, sizeof laid, run->font.face == FACE_BOLD ? "[%.*s]" : "%.*s",
                        (int)run->length, run->text);
        }
    }
    assert_string_equal(laid, expected);
}

TEST(test_lines_break_at_spaces_and_line_ends)
{
    assert_layout("the troll rises again", 9, 9, "the troll|rises|again");
    assert_layout("one\n\ntwo", 9, 9, "one||two");
    assert_layout("", 9, 9, "");
}

TEST(test_a_long_word_breaks_between_characters)
{
    assert_layout("Ярослав", 3, 9, "Яро|сла|в");
    assert_layout("ab", 0, 9, "a|b");
}

TEST(test_the_last_line_ends_in_an_ellipsis)
{
    assert_layout("Ярослав", 5, 1, "Ярос…");
    assert_layout("Ярослав", 7, 1, "Ярослав");
    assert_layout("one\ntwo\nthree", 9, 2, "one|two…");
}

TEST(test_spans_take_no_room_and_carry_over_lines)
{
    assert_layout("a " SPAN_FOE "hell hound" SPAN_END " bites", 6, 9, "a [hell]|[hound]|bites");
    char plain[TEXT_SIZE];
    prose_plain(plain, sizeof plain, SPAN_GOLD "7" SPAN_END " hp");
    assert_string_equal(plain, "7 hp");
}

TEST(test_nothing_that_can_be_typed_opens_a_span)
{
    assert_layout("<b>*{1}%s\\033*", 20, 1, "<b>*{1}%s\\033*");
}

TEST(test_the_layout_grows_with_the_shape_of_the_window)
{
    const Viewport small = viewport_for(1024, 600);
    assert_int_equal(small.width, LAYOUT_WIDTH);
    assert_int_equal(small.height, 750);
    const Viewport wide = viewport_for(3440, 1440);
    assert_int_equal(wide.width, 1720);
    assert_int_equal(wide.height, LAYOUT_HEIGHT);
    assert_true(viewport_for(0, 0).scale > 0);
}
