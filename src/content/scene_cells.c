#include "content/scene_cells.h"

#include <string.h>

typedef enum {
    PART_SET,
    PART_GOLD,
    PART_SCORE,
    PART_ITEM,
    PART_WOUND,
    PART_NEXT,
} Part;

static const char *const parts[] = {"set", "gold", "score", "item", "wound", "next"};
static const Vocabulary part_words = VOCABULARY(parts);

static const char *const stats_in_full[STAT_COUNT] = {
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "power", "charisma"};
static const Vocabulary full_stat_words = VOCABULARY(stats_in_full);

static bool add_amount(const char *text, int least, int32_t *sum, Error *error)
{
    int64_t amount = 0;
    if (!cell_read_number(text, &amount) || amount < least || amount > REWARD_MAX ||
        *sum + amount < least || *sum + amount > REWARD_MAX) {
        return error_set(error, "\"%.60s\" is not a whole number from %d to %d", text, least,
                         REWARD_MAX);
    }
    *sum += (int32_t)amount;
    return true;
}

/* Each is read as a cell of its own would be, and joins those before it. */
static bool add_facts(const char *text, FactList *sets, Error *error)
{
    char all[CELL_TEXT_SIZE];
    column_sets.format(NULL, sets, all, sizeof all);
    text_join(all, sizeof all, ", ", text);
    return column_sets.parse(NULL, all, sets, error);
}

static bool add_items(const char *text, Stock *items, Error *error)
{
    Stock more;
    if (!column_stock.parse(NULL, text, &more, error)) {
        return false;
    }
    if (items->count + more.count > STOCK_MAX) {
        return error_set(error, "the outcome is past the limit of %d items", STOCK_MAX);
    }
    memcpy(&items->entries[items->count], more.entries, (size_t)more.count * sizeof *more.entries);
    items->count += more.count;
    return true;
}

static bool read_wound(const char *text, Dice *wound, Error *error)
{
    if (dice_max(*wound) > 0) {
        return error_set(error, "an outcome has only one wound");
    }
    return dice_parse(text, wound, error) &&
           (dice_max(*wound) > 0 || error_set(error, "a wound of %.60s does no harm", text));
}

static bool read_next(const char *text, Reference *next, Error *error)
{
    if (next->id[0] != '\0') {
        return error_set(error, "an outcome leads to only one scene");
    }
    *next = reference_to_name(text);
    return true;
}

static bool read_part(char *entry, SceneOutcome *outcome, Error *error)
{
    char *rest = entry;
    const char *word = text_split(&rest, " ");
    const int part = vocabulary_find(&part_words, word);
    if (part == NONE || rest == NULL) {
        return error_set(error,
                         "\"%.60s\" is not one of: set FACT, gold N, score N, item ID, wound DICE, "
                         "next SCENE",
                         word);
    }
    rest = text_trim(rest);
    for (const char *comma = rest; (comma = strchr(comma, ',')) != NULL;) {
        char after[ID_SIZE];
        comma += 1 + strspn(comma + 1, " ");
        text_format(after, sizeof after, "%.*s", (int)strcspn(comma, " "), comma);
        if (strchr(comma, ' ') != NULL && vocabulary_find(&part_words, after) != NONE) {
            return error_set(error, "put ; and not a comma before \"%.60s\"", comma);
        }
    }
    switch ((Part)part) {
    case PART_SET:
        return add_facts(rest, &outcome->sets, error);
    case PART_GOLD:
        return add_amount(rest, -REWARD_MAX, &outcome->gold, error);
    case PART_SCORE:
        return add_amount(rest, 0, &outcome->score, error);
    case PART_ITEM:
        return add_items(rest, &outcome->items, error);
    case PART_WOUND:
        return read_wound(rest, &outcome->wound, error);
    case PART_NEXT:
        break;
    }
    return read_next(rest, &outcome->next, error);
}

static bool parse_outcome(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    SceneOutcome *outcome = memset(value, 0, sizeof *outcome);
    CellList list;
    bool sound = cell_list_open(&list, text, ";", error);
    for (char *entry; sound && (entry = cell_list_next(&list)) != NULL;) {
        sound = read_part(entry, outcome, error);
    }
    return sound;
}

static void append_part(char *buffer, size_t size, Part part, const char *text)
{
    if (text[0] != '\0' && strcmp(text, "0") != 0) {
        text_join(buffer, size, "; ", parts[part]);
        text_append(buffer, size, " %s", text);
    }
}

static void format_outcome(const Column *column, const void *value, char *buffer, size_t size)
{
    const SceneOutcome *outcome = value;
    char text[CELL_TEXT_SIZE];
    buffer[0] = '\0';
    for (int i = 0; i < outcome->sets.count; i++) {
        text_join(buffer, size, "; ", "set ");
        text_append(buffer, size, "%s", outcome->sets.list[i].word);
    }
    text_format(text, sizeof text, "%d", outcome->gold);
    append_part(buffer, size, PART_GOLD, text);
    text_format(text, sizeof text, "%d", outcome->score);
    append_part(buffer, size, PART_SCORE, text);
    column_stock.format(column, &outcome->items, text, sizeof text);
    append_part(buffer, size, PART_ITEM, text);
    if (dice_max(outcome->wound) > 0) {
        append_part(buffer, size, PART_WOUND, dice_text(outcome->wound).text);
    }
    append_part(buffer, size, PART_NEXT, outcome->next.id);
}

static bool parse_requisites(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    Requisites *requisites = memset(value, 0, sizeof *requisites);
    CellList list;
    const bool sound = cell_list_open(&list, text, ",;", error);
    for (const char *entry; sound && (entry = cell_list_next(&list)) != NULL;) {
        if (requisites->count == REQUISITES_MAX) {
            return error_set(error, "the list is past the limit of %d entries", REQUISITES_MAX);
        }
        requisites->list[requisites->count++].row = reference_to_name(entry);
    }
    return sound;
}

static void format_requisites(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Requisites *requisites = value;
    buffer[0] = '\0';
    for (int i = 0; i < requisites->count; i++) {
        text_join(buffer, size, ", ", requisites->list[i].row.id);
    }
}

static bool parse_check(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    SceneCheck *check = memset(value, 0, sizeof *check);
    const int skill = vocabulary_find(&skill_words, text);
    const int stat =
        int_max(vocabulary_find(&stat_words, text), vocabulary_find(&full_stat_words, text));
    if (stat != NONE) {
        *check = (SceneCheck){CHECK_STAT, .stat = (Stat)stat};
    } else if (skill != NONE && skill != SKILL_RANDOM) {
        *check = (SceneCheck){CHECK_SKILL, .skill = (Skill)skill};
    }
    return check->kind != CHECK_NONE || text_same(text, "none") ||
           error_set(error, "\"%.60s\" is neither a stat, like cha, nor a skill, like oratory",
                     text);
}

static void format_check(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    text_copy(buffer, size, scene_check_word(*(const SceneCheck *)value));
}

static bool parse_per_cent(const Column *column, const char *text, void *value, Error *error)
{
    char number[CELL_TEXT_SIZE];
    text_copy(number, sizeof number, text);
    char *sign = strchr(number, '%');
    if (sign != NULL && sign[1] == '\0') {
        *sign = '\0';
    }
    return column_int.parse(column, text_trim(number), value, error);
}

static void format_per_cent(const Column *column, const void *value, char *buffer, size_t size)
{
    column_int.format(column, value, buffer, size);
}

const ColumnType column_per_cent = {parse_per_cent, format_per_cent};
const ColumnType column_outcome = {parse_outcome, format_outcome};
const ColumnType column_requisites = {parse_requisites, format_requisites};
const ColumnType column_check = {parse_check, format_check};
