#include "content/facts.h"

#include <string.h>
#include <strings.h>

#define DENIAL "not"

bool fact_read(const char *text, char word[static ID_SIZE], Error *error)
{
    char id[2 * ID_SIZE];
    text_to_folded_id(id, sizeof id, text);
    if (id[0] == '\0' || strpbrk(text, " ,;") != NULL || strchr("!~-", text[0]) != NULL ||
        strcmp(id, DENIAL) == 0 || strcmp(id, "none") == 0) {
        return error_set(error, "\"%.60s\" is not a fact, which is one word, like \"gate-open\"",
                         text);
    }
    memset(word, 0, ID_SIZE);
    return text_copy(word, ID_SIZE, id) ||
           error_set(error, "the fact \"%.60s\" is past the limit of %d bytes", text, ID_SIZE - 1);
}

static bool add_clause(FactList *facts, char *entry, Error *error)
{
    FactClause clause = {.is_denied = strncasecmp(entry, DENIAL " ", strlen(DENIAL " ")) == 0};
    if (!fact_read(clause.is_denied ? text_trim(entry + strlen(DENIAL)) : entry, clause.word,
                   error)) {
        return false;
    }
    for (int i = 0; i < facts->count; i++) {
        if (strcmp(facts->list[i].word, clause.word) == 0) {
            return facts->list[i].is_denied == clause.is_denied ||
                   error_set(error, "\"%s\" cannot both hold and not hold", clause.word);
        }
    }
    if (facts->count == FACT_LIST_MAX) {
        return error_set(error, "the list is past the limit of %d facts", FACT_LIST_MAX);
    }
    facts->list[facts->count++] = clause;
    return true;
}

static bool parse_needs(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    FactList *facts = memset(value, 0, sizeof *facts);
    CellList list;
    bool sound = cell_list_open(&list, text, ",;", error);
    for (char *entry; sound && (entry = cell_list_next(&list)) != NULL;) {
        sound = add_clause(facts, entry, error);
    }
    return sound;
}

static bool parse_sets(const Column *column, const char *text, void *value, Error *error)
{
    const FactList *facts = value;
    bool sound = parse_needs(column, text, value, error);
    for (int i = 0; sound && i < facts->count; i++) {
        sound = !facts->list[i].is_denied ||
                error_set(error, "\"not %s\" cannot be set, as a fact holds for good",
                          facts->list[i].word);
    }
    return sound;
}

static void format_facts(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const FactList *facts = value;
    buffer[0] = '\0';
    for (int i = 0; i < facts->count; i++) {
        text_join(buffer, size, ", ", facts->list[i].is_denied ? DENIAL " " : "");
        text_append(buffer, size, "%s", facts->list[i].word);
    }
}

const ColumnType column_needs = {parse_needs, format_facts};
const ColumnType column_sets = {parse_sets, format_facts};

bool facts_have(const Facts *facts, const char *word)
{
    for (int i = 0; i < facts->count; i++) {
        if (strcmp(facts->words[i], word) == 0) {
            return true;
        }
    }
    return false;
}

bool facts_add(Facts *facts, const char *word)
{
    return facts_have(facts, word) ||
           (facts->count < FACTS_MAX && text_copy(facts->words[facts->count++], ID_SIZE, word));
}

bool facts_add_list(Facts *facts, const FactList *sets)
{
    bool has_room = true;
    for (int i = 0; i < sets->count; i++) {
        has_room = facts_add(facts, sets->list[i].word) && has_room;
    }
    return has_room;
}

bool facts_meet(const Facts *facts, const FactList *needs)
{
    for (int i = 0; i < needs->count; i++) {
        if (facts_have(facts, needs->list[i].word) == needs->list[i].is_denied) {
            return false;
        }
    }
    return true;
}
