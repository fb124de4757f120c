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

Reference reference_to_name(const char *name)
{
    Reference reference = reference_to(name);
    if (strlen(name) >= sizeof reference.id) {
        text_to_id(reference.id, sizeof reference.id, name);
    }
    return reference;
}

bool reference_read_counted(const char *entry, Reference *reference, int16_t *count,
                            CountForm *form, Error *error)
{
    const Counted read = counted_read(entry);
    *reference = reference_to_name(read.name);
    *count = read.count;
    *form = read.form;
    char id[ID_SIZE];
    text_to_id(id, sizeof id, read.name);
    return id[0] != '\0' || error_set(error, "\"%.60s\" is not a name", entry);
}

bool reference_settle_count(Reference *reference, int16_t *count, CountForm form, int most,
                            Targets targets, Error *error)
{
    Counted read = {.count = *count, .form = form};
    text_copy(read.name, sizeof read.name, reference->id);
    const Counted settled = counted_settle(read, targets);
    *reference = reference_to_name(settled.name);
    *count = (int16_t)int_clamp(settled.count, 1, most);
    return *count == settled.count ||
           error_set(error, "the count of \"%s\" must be from 1 to %d", settled.name, most);
}

void stock_settle(Stock *stock, Targets targets, Place place, Faults *faults)
{
    for (int i = 0; i < stock->count; i++) {
        Reference *row = &stock->entries[i].row;
        Error error;
        if (!reference_settle_count(row, &stock->entries[i].copies, stock->entries[i].form,
                                    COPIES_MAX, targets, &error)) {
            faults_error(faults, place, "%s", error.message);
        }
        const Reference written = *row;
        if (strchr(written.id, ':') == NULL) { /* a key is no id */
            text_to_id(row->id, sizeof row->id, written.id);
        }
    }
}

static bool parse_stock(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    Stock *stock = memset(value, 0, sizeof *stock);
    CellList list;
    if (!cell_list_open(&list, text, ",;", error)) {
        return false;
    }
    for (char *entry; (entry = cell_list_next(&list)) != NULL;) {
        if (stock->count == STOCK_MAX) {
            return error_set(error, "the list is past the limit of %d entries", STOCK_MAX);
        }
        const int i = stock->count;
        if (!reference_read_counted(entry, &stock->entries[i].row, &stock->entries[i].copies,
                                    &stock->entries[i].form, error)) {
            return false;
        }
        stock->count++;
    }
    return true;
}

static void format_stock(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Stock *stock = value;
    buffer[0] = '\0';
    for (int i = 0; i < stock->count; i++) {
        text_join(buffer, size, ", ", stock->entries[i].row.id);
        if (stock->entries[i].copies > 1) {
            text_append(buffer, size, " (%d)", stock->entries[i].copies);
        }
    }
}

const ColumnType column_stock = {parse_stock, format_stock};

bool stock_has(const Stock *stock, int row)
{
    for (int i = 0; i < stock->count; i++) {
        if (stock->entries[i].row.index == row) {
            return true;
        }
    }
    return false;
}
