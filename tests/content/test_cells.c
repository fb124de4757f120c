/* Each type of column, with every spelling that it takes and with junk. */
#include "content/catalogue.h"
#include "support/test.h"

enum {
    SPELLINGS_MAX = 28
};

/* Every cell reads as `result`, or is refused with `result` in its message. */
typedef struct {
    const Schema *schema;
    const char *heading;
    const char *result;
    const char *cells[SPELLINGS_MAX];
} Spellings;

/* clang-format off */
static const Spellings READ[] = {
    {&monster_schema, "large", "yes", {"yes", "YES", "y", "Y", "true", "TRUE", "1", "1.0", "1,00"}},
    {&monster_schema, "large", "no", {"no", "No", "n", "N", "false", "FALSE", "0", "0.0"}},
    {&monster_schema, "score", "2500",
     {"2500", "+2500", "02500", "2,500", "2 500", "2'500", "2’500", "2500.0", "2500,0", "2500.",
      "2500.000", "2500,000", "2,500.00", "2.500,00", "2 500,000", "2.5E+03", "2,5E+03", "2.500e3",
      "2,500E+03", "２５００"}},
    {&monster_schema, "score", "1000000", {"1,000,000", "1.000.000", "1 000 000", "10,00,000", "1E6"}},
    {&monster_schema, "score", "0", {"0", "0,000", "0.000", "-0"}},
    {&monster_schema, "ac", "-3", {"-3", "−3", "–3", "-3.00", "-3,0"}},
    {&monster_schema, "damage", "2d4+1", {"2d4+1", "2D4+1", "2d4 + 1", "2 d 4 +1"}},
    {&monster_schema, "damage", "1d8", {"1d8", "d8", "1d8+0"}},
    {&monster_schema, "damage", "6", {"6", "+6", "6.0", "6,00"}},
    {&monster_schema, "str", "18(76)", {"18(76)", "18 (76)", "18/76"}},
    {&monster_schema, "str", "18(100)", {"18(100)", "18(00)", "18/00"}},
    {&monster_schema, "str", "17", {"17", "17.0", "17,00"}},
    {&monster_schema, "footprint", "2x1", {"2x1", "2X1", "2 x 1", "2×1"}},
    {&monster_schema, "flags", "evil,frost_brand",
     {"evil,frost_brand", "Frost Brand; EVIL", "evil + frost-brand", "evil\nfrost_brand,"}},
    {&monster_schema, "flags", "", {"none", "None"}},
    {&monster_schema, "weapon", "long-sword", {"long-sword", "Long Sword", "LONG_SWORD", "long\nsword"}},
    {&monster_schema, "weapon", "", {"none", "NONE"}},
    {&monster_schema, "id", "mar-4", {"mar-4", "Mar 4"}},
    {&monster_schema, "key", "4:35", {"4:35"}},
    {&monster_schema, "name", "Old Tom", {"Old Tom", "Old\nTom"}},
    {&monster_schema, "name", "3/4/2026", {"3/4/2026"}},
    {&monster_schema, "name", "1.000", {"1.000"}},
    {&monster_schema, "spells", "sleep (3), fireball",
     {"sleep (3), fireball", "sleep(3);fireball;", "sleep (3)\nfireball", "sleep (3),\nfireball",
      "3 sleep, fireball", "3x sleep, 1 fireball", "3 × sleep, fireball (1)", "3×sleep, fireball"}},
    {&monster_schema, "spells", "", {"none"}},
    {&spell_schema, "range", "4+1L", {"4+L", "l+4", "4 + L"}},
    {&spell_schema, "range", "Hd4+1H", {"Hd4+H"}},
    {&spell_schema, "range", "1d6x10", {"1d6x10", "1D6X10", "1d6 × 10"}},
    {&spell_schema, "range", "6", {"6", "6.0", "6,00"}},
    {&spell_schema, "effects", "damage 2d6; saved: damage 1d6",
     {"damage 2d6; saved: damage 1d6", "Damage  2D6;Saved:damage d6;",
      "damage 2d6\nsaved: damage 1d6"}},
    {&calling_schema, "wc", "20, 18 at 4", {"20, 18 at 4", "20;18 at 4", "20\n18 at 4"}},
    {&calling_schema, "wc", "20", {"20", "20.0", "20,0"}},
    {&hero_class_schema, "priorities", "cha, pow, wis, int, con, dex, str",
     {"cha,pow,wis,int,con,dex,str", "Cha; Pow; Wis; Int\nCon\nDex\nStr,"}},
    {&encounter_schema, "place", "380 920", {"380 920", "380, 920", "380,920", "380  920"}},
    {&encounter_schema, "foes", "3 troll, 2 4:35 at 15 2, 1 ogre",
     {"3 troll, 2 4:35 at 15 2, ogre", "3 troll;2 4:35 at 15 2\n1 ogre",
      "troll (3), 4:35 (2) at 15 2, ogre", "3 × troll, 2x 4:35 at 15 2, 1 x ogre"}},
    {&encounter_schema, "hints", "Run, now. | Hide.", {"Run, now.|Hide.", "Run, now.\nHide."}},
    {&map_schema, "first", "4, 10, east", {"4, 10, east", "4,10,East"}},
    {&map_schema, "exit", "2, 6, 5, 10", {"2, 6, 5, 10", "2,6,5,10"}},
    {&map_schema, "traps", "1, 2, pit; 3, 4, snare", {"1, 2, pit; 3, 4, snare", "1,2,Pit;3,4,snare;"}},
};

static const Spellings REFUSED[] = {
    {&monster_schema, "large", "neither yes nor no",
     {"banana", "x", "WAHR", "ja", "2", "-1", "0.5", "yes?", "yes no", "-", "1x", "1e"}},
    {&monster_schema, "score", "not a whole number",
     {"x", "-", "2,5", "2 50", "2500.5", "0,500", "1234,567", "1,000,00", "1,00,0", ",500",
      "1,000.000,0", "2 500,500", "1E-1", "1e400", "e", "0x10", "0x1Ep3", "1d8", "3-4", "1/2", "50%",
      "TRUE", "(5)", "2\n500", "--5", "99999999999999999999"} },
    {&monster_schema, "score", "ambiguous", {"2.500", "2.000", "-1.000"}},
    {&monster_schema, "damage", "is not dice", {"x", "d", "2d", "3-4", "0-4", "1/2", "2d4+", "1.5", "1d8 1"}},
    {&monster_schema, "str", "not a Strength", {"x", "2", "26", "17(50)", "18(101)", "18()", "18(76", "18/-0", "18.76"}},
    {&monster_schema, "footprint", "not one of", {"3x3", "2", "2*2", "-2x2"}},
    {&monster_schema, "flags", "not a list", {",", "+"}},
    {&monster_schema, "weapon", "not a name", {"-", "?", "..."}},
    {&monster_schema, "spells", "not a name", {"-", "sleep, ?"}},
    {&monster_schema, "name", "formula", {"#REF!", "#N/A", "#NAME?", "#WERT!", "Err:502"}},
    {&monster_schema, "id", "formula", {"#REF!"}},
    {&monster_schema, "id", "is a date", {"04-Mar", "Mar-04", "3/4/2026"}},
    {&monster_schema, "key", "is a time", {"1:08", "04:35", "4:35:00", "04:35:00 AM"}},
    {&monster_schema, "damage", "is a date",
     {"04-Mar", "4. Mar", "4-Mar-26", "03/04/26", "03.04.2026", "2026-03-04", "2026-03-04 00:00:00"}},
    {&monster_schema, "str", "is a date", {"18-Jan", "18/01/2026"}},
    {&spell_schema, "range", "not a formula", {"x", "L+H", "3-4", "0-4", "1d6+1d4", "1d6x0", "4+", "1 2", "2Ld6"}},
    {&spell_schema, "effects", "effect 1", {"banana", "damage x", "damage 1 colour=red", "noon: damage 1",
      "damage 2d6 +1", "immune to=fire to=cold", "immune to=", "grant affect=?"}},
    {&calling_schema, "wc", "", {"x", "none", "20, 18", "20, 18 at x", "20 at 4, 18 at 2", "31", "20.5"}},
    {&hero_class_schema, "priorities", "list each", {"str", "none", "str,str,con,int,wis,pow,cha", "str,dex,con,int,wis,pow,cha,str"}},
    {&encounter_schema, "place", "not a place", {"x", "380", "1 2 3", "1001 5", "-1 5", "380.920"}},
    {&encounter_schema, "place", "a spreadsheet may have joined", {"380920"}},
    {&encounter_schema, "foes", "a spreadsheet has changed the cell; use ids", {"02:04:35 AM", "04:35:00", "4:35 PM"}},
    {&encounter_schema, "foes", "a column and a row", {"troll at 4", "troll at 4 x", "troll at 4 96"}},
    {&map_schema, "first", "not a start", {"x", "4, 10", "4, 10, up", "4, 10, north-east", "96, 1, east"}},
    {&map_schema, "exit", "not a zone", {"x", "1, 2, 3", "5, 5, 4, 4", "1, 2, 3, 4, 5"}},
    {&map_schema, "traps", "not a list of traps", {"pit", "1, pit", "1, 2"}},
};
/* clang-format on */

/* Gives the column's text, or the reason for the refusal. */
static bool read_cell(const Schema *schema, const char *heading, const char *cell, CommaUse comma,
                      char result[static CELL_TEXT_SIZE])
{
    const Column *column = schema_column(schema, heading);
    void *row = calloc(1, schema->row_size);
    Error error;
    const bool is_read = column_parse_cell(column, cell, comma, row, &error);
    if (is_read) {
        column_format(column, row, result, CELL_TEXT_SIZE);
    } else {
        text_copy(result, CELL_TEXT_SIZE, error.message);
    }
    free(row);
    return is_read;
}

static void check_spellings(const Spellings *all, int count, bool should_read)
{
    for (const Spellings *set = all; set < all + count; set++) {
        for (int i = 0; i < SPELLINGS_MAX && set->cells[i] != NULL; i++) {
            char result[CELL_TEXT_SIZE];
            const bool is_read =
                read_cell(set->schema, set->heading, set->cells[i], COMMA_GROUPS_THOUSANDS, result);
            if (is_read != should_read || (is_read ? strcmp(result, set->result) != 0
                                                   : strstr(result, set->result) == NULL)) {
                fail_msg("\"%s\" in %s gave: %s", set->cells[i], set->heading, result);
            }
        }
    }
}

TEST(every_spelling_reads_the_same)
{
    check_spellings(READ, COUNT_OF(READ), true);
}

TEST(junk_is_refused_with_its_cause)
{
    check_spellings(REFUSED, COUNT_OF(REFUSED), false);
}

TEST(between_semicolons_a_comma_may_be_decimal)
{
    char result[CELL_TEXT_SIZE];
    assert_false(read_cell(&monster_schema, "score", "50,000", COMMA_MAY_BE_DECIMAL, result));
    assert_contains(result, "ambiguous");
    static const char *const certain[] = {"50000", "50 000", "50000,000", "50.000,00", "5,0E+04"};
    for (int i = 0; i < COUNT_OF(certain); i++) {
        assert_true(read_cell(&monster_schema, "score", certain[i], COMMA_MAY_BE_DECIMAL, result));
        assert_string_equal(result, "50000");
    }
}
