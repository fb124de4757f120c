#include "content/spoilt_cell.h"

#include "base/text.h"
#include "content/whole_number.h"

#include <string.h>
#include <strings.h>

bool cell_is_formula_error(const char *cell)
{
    /* clang-format off */
    static const char *const errors[] = {
        "#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
        "#ERROR!", "#BEZUG!", "#NV", "#WERT!", "#ZAHL!", "#NOM?", "#VALEUR!", "#NOMBRE!",
        "#¡REF!", "#N/D", "#¿NOMBRE?", "#¡VALOR!", "#¡DIV/0!", "#¡NUM!", "#RIF!", "#NOME?",
        "#VALORE!", "#VALOR!", "#VERW!", "#N/B", "#NAAM?", "#WAARDE!", "#DEEL/0!",
        "#ССЫЛКА!", "#Н/Д", "#ИМЯ?", "#ЗНАЧ!", "#ДЕЛ/0!", "#ЧИСЛО!",
    };
    /* clang-format on */
    for (int i = 0; i < COUNT_OF(errors) && cell[0] == '#'; i++) {
        if (strcmp(cell, errors[i]) == 0) {
            return true;
        }
    }
    return strncmp(cell, "Err:5", strlen("Err:5")) == 0 && strlen(cell) == strlen("Err:502");
}

/* Each of these steps past what it finds, and says whether it found it. */

static bool take_digits(const char **text)
{
    const size_t length = strspn(*text, "0123456789");
    *text += length;
    return length > 0;
}

static bool take_mark(const char **text, const char *marks)
{
    const bool is_found = **text != '\0' && strchr(marks, **text) != NULL;
    *text += is_found;
    return is_found;
}

static bool take_month(const char **text)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    for (int i = 0; i < COUNT_OF(months); i++) {
        if (strncasecmp(*text, months[i], strlen(months[i])) == 0) {
            *text += strlen(months[i]);
            return true;
        }
    }
    return false;
}

static bool take_date(const char **text)
{
    if (take_month(text)) {
        return take_mark(text, "-") && take_digits(text);
    }
    if (!take_digits(text) || !take_mark(text, "-/.")) {
        return false;
    }
    const char mark[] = {(*text)[-1], '\0'};
    take_mark(text, " ");
    if (take_month(text)) {
        return !take_mark(text, mark) || take_digits(text);
    }
    return take_digits(text) && take_mark(text, mark) && take_digits(text);
}

/* `is_padded` tells whether it has more than hours and minutes need. */
static bool is_clock(const char *text, bool *is_padded)
{
    *is_padded = text[0] == '0' && text[1] != ':';
    if (!take_digits(&text) || !take_mark(&text, ":")) {
        return false;
    }
    const char *minutes = text;
    if (!take_digits(&text) || text - minutes != 2) {
        return false;
    }
    *is_padded = *is_padded || minutes[0] == '0' || *text != '\0';
    while (take_mark(&text, ":.,")) {
        take_digits(&text);
    }
    take_mark(&text, " ");
    return *text == '\0' || text_same(text, "am") || text_same(text, "pm");
}

static bool is_time(const char *cell)
{
    bool is_padded = false;
    return is_clock(cell, &is_padded) && is_padded;
}

/* "1.000.000" is a number. */
static bool is_date(const char *cell)
{
    const char *rest = cell;
    bool is_padded = false;
    int64_t number = 0;
    return take_date(&rest) && !whole_number_read(cell, &number) &&
           (*rest == '\0' || (take_mark(&rest, " T") && is_clock(rest, &is_padded)));
}

bool cell_check(const char *cell, Error *error)
{
    if (cell_is_formula_error(cell)) {
        return error_set(error, "\"%s\" is the error of a spreadsheet's formula; mend it there",
                         cell);
    }
    if (is_time(cell)) {
        return error_set(error,
                         "\"%.60s\" is a time, so a spreadsheet has changed the cell; use ids "
                         "such as ogre, and no keys such as 4:35",
                         cell);
    }
    return !is_date(cell) ||
           error_set(error,
                     "\"%.60s\" is a date, so a spreadsheet has changed the cell; format the "
                     "column as text and type it again, with ids for any keys",
                     cell);
}
