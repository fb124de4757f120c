#include "content/bonus.h"

#include "content/facts.h"

#include <string.h>

static const char *const kinds[] = {"none", "unbloodied", "rounds", "protect", "fact"};
static const Vocabulary kind_words = VOCABULARY(kinds);

static bool read_rounds(const char *text, Bonus *bonus, Error *error)
{
    int64_t rounds = 0;
    if (!text_to_int(text, &rounds) || rounds < 1 || rounds > BONUS_ROUNDS_MAX) {
        return error_set(error, "rounds needs a number from 1 to %d after it, like \"rounds 6\"",
                         BONUS_ROUNDS_MAX);
    }
    bonus->number = (int16_t)rounds;
    return true;
}

static bool read_subject(const char *text, Bonus *bonus, Error *error)
{
    switch (bonus->kind) {
    case BONUS_ROUNDS:
        return read_rounds(text, bonus, error);
    case BONUS_PROTECT:
        return text[0] == '\0' ? error_set(error, "protect needs a monster after it")
                               : reference_read_counted(text, &bonus->subject, &bonus->number,
                                                        &bonus->form, error);
    case BONUS_FACT:
        return text[0] == '\0'
                   ? error_set(error, "fact needs one word after it, like \"fact gate-shut\"")
                   : fact_read(text, bonus->subject.id, error);
    default:
        return text[0] == '\0' || error_set(error, "%s takes nothing after it", kinds[bonus->kind]);
    }
}

static bool parse_bonus(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    Bonus *bonus = memset(value, 0, sizeof *bonus);
    CellList list;
    if (!cell_list_open(&list, text, ";", error)) {
        return false;
    }
    char *rest = cell_list_next(&list);
    if (rest == NULL) {
        return true;
    }
    if (cell_list_next(&list) != NULL) {
        return error_set(error, "a battle has only one bonus goal");
    }
    const int kind = vocabulary_find(&kind_words, text_split(&rest, " "));
    if (kind == NONE) {
        return error_set(error,
                         "\"%.60s\" is not a bonus goal; write unbloodied, rounds N, protect "
                         "MONSTER or fact FACT",
                         text);
    }
    bonus->kind = (BonusKind)kind;
    return read_subject(rest != NULL ? text_trim(rest) : "", bonus, error);
}

BonusCell bonus_cell(const Bonus *bonus)
{
    BonusCell cell = {""};
    if (bonus->kind == BONUS_ROUNDS) {
        text_format(cell.text, sizeof cell.text, "%s %d", kinds[bonus->kind], bonus->number);
    } else if (bonus->kind != BONUS_NONE) {
        text_format(cell.text, sizeof cell.text, "%s%s%s", kinds[bonus->kind],
                    bonus->kind == BONUS_UNBLOODIED ? "" : " ", bonus->subject.id);
    }
    return cell;
}

static void format_bonus(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    text_copy(buffer, size, bonus_cell(value).text);
}

const ColumnType column_bonus = {parse_bonus, format_bonus};
