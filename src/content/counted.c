#include "content/counted.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"

static Counted counted(const char *name, size_t length, int16_t count, CountForm form)
{
    char cut[COUNTED_SIZE];
    text_format(cut, sizeof cut, "%.*s", (int)length, name);
    Counted result = {.count = count, .form = form};
    text_copy(result.name, sizeof result.name, text_trim(cut));
    return result;
}

static Counted uncounted(const char *entry)
{
    return counted(entry, strlen(entry), 1, COUNT_UNSTATED);
}

/* Returns what follows the count, or NULL if there is none. "+1" and "007" belong to names. */
static const char *read_count(const char *text, int16_t *count)
{
    const char *digits = text + (text[0] == '-');
    const size_t length = strspn(digits, "0123456789");
    if (length == 0 || (length > 1 && digits[0] == '0')) {
        return NULL;
    }
    const long size = strtol(digits, NULL, 10);
    *count = (int16_t)((size < INT16_MAX ? size : INT16_MAX) * (digits == text ? 1 : -1));
    return digits + length;
}

/* Returns what follows the sign, or NULL. A capital X that stands alone may be a word of a name. */
static const char *read_sign(const char *text)
{
    const char *sign = text + strspn(text, BLANKS);
    if (strncmp(sign, "×", strlen("×")) == 0) {
        return sign + strlen("×");
    }
    const bool is_letter = *sign == 'x' || (*sign == 'X' && sign == text);
    return is_letter && strspn(sign + 1, BLANKS) > 0 ? sign + 1 : NULL;
}

static Counted read_before(const char *entry)
{
    int16_t count = 0;
    const char *rest = read_count(entry, &count);
    const char *name = rest != NULL ? read_sign(rest) : NULL;
    if (name != NULL) {
        return counted(name, strlen(name), count, COUNT_TIMES);
    }
    return rest != NULL && strspn(rest, BLANKS) > 0
               ? counted(rest, strlen(rest), count, COUNT_BEFORE)
               : uncounted(entry);
}

static Counted read_after(const char *entry)
{
    int16_t count = 0;
    const char *open = strrchr(entry, '(');
    const char *rest =
        open != NULL ? read_count(open + 1 + strspn(open + 1, BLANKS), &count) : NULL;
    return rest != NULL && strcmp(rest + strspn(rest, BLANKS), ")") == 0
               ? counted(entry, (size_t)(open - entry), count, COUNT_AFTER)
               : uncounted(entry);
}

Counted counted_read(const char *entry)
{
    const Counted after = read_after(entry);
    return after.form != COUNT_UNSTATED ? after : read_before(entry);
}

/* The entry that was read, as one name. */
static Counted whole_of(const Counted *read)
{
    Counted whole = {.count = 1};
    if (read->form == COUNT_AFTER) {
        text_format(whole.name, sizeof whole.name, "%s (%d)", read->name, read->count);
    } else {
        text_format(whole.name, sizeof whole.name, "%d %s%s", read->count,
                    read->form == COUNT_TIMES ? "x " : "", read->name);
    }
    return whole;
}

static int find(Targets targets, const char *name)
{
    return row_names_find(targets.names, targets.schema, targets.rows, targets.count, name, NULL);
}

/* To the letter, since "Long Sword (5)" has the same id as Long Sword +5. */
static bool is_display_name(Targets targets, const char *name)
{
    const int index = find(targets, name);
    if (index == NONE) {
        return false;
    }
    char own[COUNTED_SIZE];
    column_format(schema_column(targets.schema, "name"),
                  (const char *)targets.rows + (size_t)index * targets.schema->row_size, own,
                  sizeof own);
    return text_same(own, name);
}

Counted counted_settle(Counted read, Targets targets)
{
    if (read.form == COUNT_UNSTATED || row_names_index(targets.names, targets.schema, targets.rows,
                                                       targets.count, read.name) != NONE) {
        return read;
    }
    const Counted whole = whole_of(&read);
    const Counted readings[] = {whole, read, read_before(whole.name)};
    for (int i = 0; i < COUNT_OF(readings); i++) {
        if (is_display_name(targets, readings[i].name)) {
            return readings[i];
        }
    }
    return find(targets, read.name) == NONE && find(targets, whole.name) != NONE ? whole : read;
}
