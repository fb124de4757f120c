#include "content/reference.h"

#include <string.h>

enum {
    COPIES_MAX = 120
};

Reference reference_to(const char *id)
{
    Reference reference = {.index = NONE};
    text_copy(reference.id, sizeof reference.id, id);
    return reference;
}

/* Cuts a trailing "(3)" off the entry. */
static bool take_copies(char *entry, int16_t *copies, Error *error)
{
    *copies = 1;
    char *open = strrchr(entry, '(');
    if (open == NULL) {
        return true;
    }
    char *close = strchr(open, ')');
    int64_t number = 0;
    *open = '\0';
    if (close != NULL && close[1] == '\0') {
        *close = '\0';
        if (text_to_int(text_trim(open + 1), &number) && number >= 1 && number <= COPIES_MAX) {
            *copies = (int16_t)number;
            return true;
        }
    }
    return error_set(error, "the count after \"%s\" must be from (1) to (%d)", text_trim(entry),
                     COPIES_MAX);
}

static bool parse_stock(const Field *field, const char *text, void *value, Error *error)
{
    (void)field;
    Stock *stock = memset(value, 0, sizeof *stock);
    FieldList list;
    if (!field_list_open(&list, text, ",;", error)) {
        return false;
    }
    for (char *entry; (entry = field_list_next(&list)) != NULL;) {
        if (stock->count == STOCK_MAX) {
            return error_set(error, "the list is past the limit of %d entries", STOCK_MAX);
        }
        if (!take_copies(entry, &stock->entries[stock->count].copies, error)) {
            return false;
        }
        char id[ID_SIZE];
        text_to_id(id, sizeof id, entry);
        if (id[0] == '\0') {
            return error_set(error, "\"%s\" is not a name", entry);
        }
        stock->entries[stock->count++].row = reference_to(id);
    }
    return true;
}

static void format_stock(const Field *field, const void *value, char *buffer, size_t size)
{
    (void)field;
    const Stock *stock = value;
    buffer[0] = '\0';
    for (int i = 0; i < stock->count; i++) {
        text_join(buffer, size, ", ", stock->entries[i].row.id);
        if (stock->entries[i].copies > 1) {
            text_append(buffer, size, " (%d)", stock->entries[i].copies);
        }
    }
}

const FieldType field_stock = {parse_stock, format_stock};
