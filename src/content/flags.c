#include "content/flags.h"

#include <string.h>

bool flags_next(const char **rest, char id[static ID_SIZE])
{
    const char *end = strchr(*rest, ',');
    if (end == NULL) {
        return false;
    }
    const size_t length = (size_t)int_min((int)(end - *rest), ID_SIZE - 1);
    memcpy(id, *rest, length);
    id[length] = '\0';
    *rest = end + 1;
    return true;
}

bool flags_have_declared(const FlagSet *set, const char *id)
{
    char held[ID_SIZE];
    for (const char *rest = set->declared; flags_next(&rest, held);) {
        if (strcmp(held, id) == 0) {
            return true;
        }
    }
    return false;
}

bool flags_share_declared(const FlagSet *a, const FlagSet *b)
{
    char id[ID_SIZE];
    for (const char *rest = a->declared; flags_next(&rest, id);) {
        if (flags_have_declared(b, id)) {
            return true;
        }
    }
    return false;
}

bool flags_add_declared(FlagSet *set, const char *id, Error *error)
{
    if (flags_have_declared(set, id)) {
        return true;
    }
    if (strlen(set->declared) + strlen(id) + 1 >= sizeof set->declared) {
        return error_set(error, "with \"%s\", the declared flags are past the limit of %d bytes",
                         id, DECLARED_FLAGS_SIZE - 1);
    }
    return text_append(set->declared, sizeof set->declared, "%s,", id);
}

bool flags_add(FlagSet *set, const FlagSet *more, Error *error)
{
    set->own |= more->own;
    char id[ID_SIZE];
    for (const char *rest = more->declared; flags_next(&rest, id);) {
        if (!flags_add_declared(set, id, error)) {
            return false;
        }
    }
    return true;
}

static const Column own_column = {COLUMN_WORDS("flags", FlagSet, own, flag_words)};
static const Column id_column = {COLUMN("id", DeclaredFlag, id, column_id)};

static bool add_word(FlagSet *set, const char *word, Error *error)
{
    const int own = vocabulary_find(&flag_words, word);
    if (own != NONE) {
        set->own |= 1U << (unsigned)own;
        return true;
    }
    /* "-undead" cannot mean undead. */
    DeclaredFlag flag;
    if (word[0] == '-' || text_same(word, "none")) {
        return error_set(error, "\"%.60s\" is not a flag; list all that the row is to have", word);
    }
    return column_parse(&id_column, word, &flag, error) && flags_add_declared(set, flag.id, error);
}

static bool parse_flags(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    CellList list;
    bool sound = cell_list_open(&list, text, ",;+", error);
    FlagSet set = {0};
    for (const char *word; sound && (word = cell_list_next(&list)) != NULL;) {
        sound = add_word(&set, word, error);
    }
    if (sound) {
        *(FlagSet *)value = set;
    }
    return sound;
}

static void format_flags(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const FlagSet *set = value;
    column_format(&own_column, set, buffer, size);
    char id[ID_SIZE];
    for (const char *rest = set->declared; flags_next(&rest, id);) {
        text_join(buffer, size, ",", id);
    }
}

const ColumnType column_flags = {parse_flags, format_flags};

static const Column columns[] = {
    {COLUMN("id", DeclaredFlag, id, column_id)},
    {COLUMN("name", DeclaredFlag, name, column_text)},
    {COLUMN("text", DeclaredFlag, text, column_text)},
};

/* A row that gives no name goes by its id. */
static void imply(void *row, const void *before, Given given)
{
    DeclaredFlag *flag = row;
    if (!given_has(given, "name") && strcmp(flag->id, ((const DeclaredFlag *)before)->id) != 0) {
        const Recased name = text_recase_initial(flag->id, CASE_CAPITAL);
        text_format(flag->name, sizeof flag->name, "%s%s", name.initial, name.rest);
    }
}

static bool settle(void *row, const void *before, Error *error)
{
    (void)before;
    const DeclaredFlag *flag = row;
    return vocabulary_find(&flag_words, flag->id) == NONE ||
           error_set(error, "the game has the flag \"%s\" already, so it needs no declaring",
                     flag->id);
}

const Schema declared_flag_schema = {SCHEMA("flag", DeclaredFlag, columns), .imply = imply,
                                     .settle = settle};
