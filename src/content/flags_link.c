#include "content/flags_link.h"

#include <stdlib.h>
#include <string.h>

void flags_load(Catalogue *catalogue, Folders folders, Faults *faults)
{
    Rows rows = {0};
    rows_load(&declared_flag_schema, "flags", folders, &rows, faults);
    catalogue->flags = rows.data;
    catalogue->flag_count = rows.count;
    catalogue->flag_names = row_names_of(&declared_flag_schema, rows.data, rows.count);
    origins_take(&catalogue->origins, &declared_flag_schema, &rows);
}

static const char *nearest_flag(const Catalogue *catalogue, const char *word)
{
    const char *nearest = flag_words.words[0];
    int least = INT32_MAX;
    for (int i = 0; i < flag_words.count + catalogue->flag_count; i++) {
        const char *id =
            i < flag_words.count ? flag_words.words[i] : catalogue->flags[i - flag_words.count].id;
        const int distance = text_distance(id, word);
        nearest = distance < least ? id : nearest;
        least = int_min(least, distance);
    }
    return nearest;
}

static void refuse(const Catalogue *catalogue, const char *word, Place place, Faults *faults)
{
    Error error;
    const bool suggests = faults_suggestion(faults, &error) != NULL;
    faults_error(faults, place, "\"%s\" is not a flag; %s%s%sa new one needs a row in flags.csv",
                 word, suggests ? "the nearest is " : "",
                 suggests ? nearest_flag(catalogue, word) : "", suggests ? ", and " : "");
}

static int by_id(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* They are sorted, so that the order in which they were written does not count. */
static void link_set(const Catalogue *catalogue, FlagSet *set, Place place, Faults *faults)
{
    char ids[DECLARED_FLAGS_SIZE / 2][ID_SIZE];
    int count = 0;
    char word[ID_SIZE];
    for (const char *rest = set->declared; flags_next(&rest, word);) {
        const DeclaredFlag *flag = catalogue_flag(catalogue, word);
        if (flag == NULL) {
            refuse(catalogue, word, place, faults);
        } else {
            text_copy(ids[count++], ID_SIZE, flag->id);
        }
    }
    qsort(ids, (size_t)count, ID_SIZE, by_id);
    *set = (FlagSet){.own = set->own};
    Error error;
    for (int i = 0; i < count; i++) {
        if (!flags_add_declared(set, ids[i], &error)) {
            faults_error(faults, place, "%s", error.message);
            return;
        }
    }
}

void flags_link(const Catalogue *catalogue, const Schema *schema, const Rows *rows, Faults *faults)
{
    for (const Column *column = schema->columns; column < schema->columns + schema->column_count;
         column++) {
        const bool is_effects = column->type == &column_effects;
        for (int i = 0; i < rows->count && (is_effects || column->type == &column_flags); i++) {
            void *value = (char *)rows->data + (size_t)i * schema->row_size + column->offset;
            Effects *effects = value;
            for (int j = 0; j < (is_effects ? effects->count : 1); j++) {
                link_set(catalogue, is_effects ? &effects->list[j].versus : value,
                         rows_place(rows, i, column->name), faults);
            }
        }
    }
}

void flags_check_classes(const HeroTables *tables, const Rows *classes, Faults *faults)
{
    for (int i = 0; i < classes->count; i++) {
        FlagSet set = tables->classes[i].flags;
        Error error;
        bool fits = true;
        for (Skill skill = 0; fits && skill < SKILL_COUNT; skill++) {
            fits = flags_add(&set, &tables->skills[skill].flags, &error);
        }
        for (int j = 0; fits && j < tables->calling_count; j++) {
            if (tables->callings[j].flags.declared[0] != '\0') {
                FlagSet with_calling = set;
                fits = flags_add(&with_calling, &tables->callings[j].flags, &error);
            }
        }
        if (!fits) {
            faults_error(faults, rows_place(classes, i, "flags"),
                         "%s; a hero has those of its class, calling and skills together",
                         error.message);
        }
    }
}
