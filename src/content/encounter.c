#include "content/encounter.h"

#include <string.h>

enum {
    LEVEL_MAX = 30,
    ROUNDS_MAX = 99,
    PER_CENT = 100,
};

static const char *const difficulties[] = {"normal", "easy", "hard"};
const Vocabulary difficulty_words = VOCABULARY(difficulties);

/* Per cent of the foes at normal difficulty. */
static const int FOE_SHARES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_EASY] = 70, [DIFFICULTY_HARD] = 130};

/* Reads "12 5" or "12, 5", and cuts the text up as it does. */
static bool read_pair(char *text, int max, int16_t *x, int16_t *y)
{
    const char *first = text_split(&text, strchr(text, ',') != NULL ? "," : " \n");
    int64_t pair[2];
    if (text == NULL || !text_to_int(first, &pair[0]) || !text_to_int(text_trim(text), &pair[1]) ||
        pair[0] < 0 || pair[0] > max || pair[1] < 0 || pair[1] > max) {
        return false;
    }
    *x = (int16_t)pair[0];
    *y = (int16_t)pair[1];
    return true;
}

static bool parse_point(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    RealmPoint *point = value;
    char copy[ID_SIZE];
    if (text_copy(copy, sizeof copy, text) && read_pair(copy, REALM_SIZE, &point->x, &point->y)) {
        return true;
    }
    int64_t number = 0;
    const bool is_joined = whole_number_read(text, &number) && number > REALM_SIZE;
    return error_set(
        error, "\"%s\" is not a place%s; write two numbers from 0 to %d, like \"90, 850\"", text,
        is_joined ? ", and a spreadsheet may have joined its numbers" : "", REALM_SIZE);
}

static void format_point(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const RealmPoint *point = value;
    buffer[0] = '\0';
    if (point->x != NONE) {
        text_format(buffer, size, "%d %d", point->x, point->y);
    }
}

#define POST " at "

char *entry_cut_square(char *entry)
{
    char *post = NULL;
    for (char *at = entry; (at = strstr(at, POST)) != NULL; at++) {
        const char *square = at + strlen(POST);
        square += strspn(square, " ");
        post = *square >= '0' && *square <= '9' ? at : post;
    }
    if (post == NULL) {
        return NULL;
    }
    *post = '\0';
    return text_trim(post + strlen(POST));
}

static bool parse_squad(char *entry, Squad *squad, Error *error)
{
    char *post = entry_cut_square(entry);
    squad->is_posted = post != NULL;
    if (post != NULL) {
        if (!read_pair(post, MAP_SIDE_MAX - 1, &squad->at.x, &squad->at.y)) {
            return error_set(error, "\"%s\" needs a column and a row after it, like \"at 12 5\"",
                             entry);
        }
    }
    return reference_read_counted(text_trim(entry), &squad->monster, &squad->count, &squad->form,
                                  error);
}

bool squads_read(const char *text, Squads *squads, Error *error)
{
    memset(squads, 0, sizeof *squads);
    CellList list;
    bool sound = cell_list_open(&list, text, ",;", error);
    for (char *entry; sound && (entry = cell_list_next(&list)) != NULL;) {
        if (squads->count == SQUADS_MAX) {
            return error_set(error, "the list is past the limit of %d entries", SQUADS_MAX);
        }
        sound = parse_squad(entry, &squads->list[squads->count], error);
        squads->count += sound;
    }
    return sound;
}

static bool parse_squads(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    return squads_read(text, value, error);
}

void squad_append(const Squad *squad, char *buffer, size_t size)
{
    text_append(buffer, size, "%d %s", squad->count, squad->monster.id);
    if (squad->is_posted) {
        text_append(buffer, size, " at %d %d", squad->at.x, squad->at.y);
    }
}

static void format_squads(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Squads *squads = value;
    buffer[0] = '\0';
    for (int i = 0; i < squads->count; i++) {
        text_join(buffer, size, ", ", "");
        squad_append(&squads->list[i], buffer, size);
    }
}

static bool parse_hints(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    Hints *hints = memset(value, 0, sizeof *hints);
    CellList list;
    bool sound = cell_list_open(&list, text, "|", error);
    for (char *entry; sound && (entry = cell_list_next(&list)) != NULL;) {
        sound = (hints->count < HINTS_MAX &&
                 text_copy(hints->lines[hints->count++], HINT_SIZE, entry)) ||
                error_set(error, "the hints are past the limit of %d, of %d bytes each", HINTS_MAX,
                          HINT_SIZE - 1);
    }
    return sound;
}

static void format_hints(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const Hints *hints = value;
    buffer[0] = '\0';
    for (int i = 0; i < hints->count; i++) {
        text_join(buffer, size, " | ", hints->lines[i]);
    }
}

const ColumnType column_point = {parse_point, format_point};
static const ColumnType column_squads = {parse_squads, format_squads};
static const ColumnType column_hints = {parse_hints, format_hints};

static const Column chapter_columns[] = {
    {COLUMN("id", Chapter, id, column_id)},
    {COLUMN("name", Chapter, name, column_text), .is_required = true},
    {COLUMN("campaign", Chapter, campaign.id, column_id)},
    {COLUMN_INT("number", Chapter, number, 1, ORDER_MAX), .is_required = true},
    {COLUMN_INT("area", Chapter, area, 0, INT8_MAX)},
    {COLUMN("region", Chapter, region, column_text)},
    {COLUMN("place", Chapter, place, column_point)},
    {COLUMN("backdrop", Chapter, backdrop, column_id)},
    {COLUMN("opening", Chapter, opening, column_story)},
    {COLUMN("closing", Chapter, closing, column_story)},
    {COLUMN("shop", Chapter, shop, column_stock)},
    {COLUMN("books", Chapter, books, column_stock)},
};

static const Chapter blank_chapter = {.opening = "", .closing = ""};

const Schema chapter_schema = {SCHEMA("chapter", Chapter, chapter_columns),
                               .blank = &blank_chapter};

static const Column encounter_columns[] = {
    {COLUMN("id", Encounter, id, column_id)},
    {COLUMN("name", Encounter, name, column_text), .is_required = true},
    {COLUMN("chapter", Encounter, chapter.id, column_id), .is_required = true},
    {COLUMN_INT("order", Encounter, order, 0, ORDER_MAX), .is_required = true},
    {COLUMN_INT("level", Encounter, level, 1, LEVEL_MAX), .is_required = true},
    {COLUMN("optional", Encounter, is_optional, column_bool)},
    {COLUMN("no_camp", Encounter, bars_camp, column_bool)},
    {COLUMN("place", Encounter, place, column_point), .is_required = true},
    {COLUMN("map", Encounter, map.id, column_id), .is_required = true},
    {COLUMN("leaders", Encounter, leaders, column_squads)},
    {COLUMN("foes", Encounter, foes, column_squads)},
    {COLUMN("guests", Encounter, guests, column_squads)},
    {COLUMN_WORD("goal", Encounter, goal, goal_words)},
    {COLUMN_INT("rounds", Encounter, rounds, 0, ROUNDS_MAX)},
    {COLUMN_WORD("surprise", Encounter, surprise, surprise_words)},
    {COLUMN_INT("morale", Encounter, morale, 0, FULL_MORALE)},
    {COLUMN_INT("award", Encounter, award, 0, REWARD_MAX)},
    {COLUMN_INT("gold", Encounter, gold, 0, REWARD_MAX)},
    {COLUMN("loot", Encounter, loot, column_stock)},
    {COLUMN("unidentified", Encounter, unidentified, column_stock)},
    {COLUMN("books", Encounter, books, column_stock)},
    {COLUMN("bonus", Encounter, bonus, column_bonus)},
    {COLUMN("bonus_text", Encounter, bonus_text, column_text)},
    {COLUMN_INT("bonus_gold", Encounter, bonus_gold, 0, REWARD_MAX)},
    {COLUMN("bonus_loot", Encounter, bonus_loot, column_stock)},
    {COLUMN("needs", Encounter, needs, column_needs)},
    {COLUMN("sets", Encounter, sets, column_sets)},
    {COLUMN("problem", Encounter, problem, column_text)},
    {COLUMN("before", Encounter, before, column_story)},
    {COLUMN("after", Encounter, after, column_story)},
    {COLUMN("hints", Encounter, hints, column_hints)},
};

static const Encounter blank_encounter = {.morale = FULL_MORALE, .before = "", .after = ""};

static bool settle(void *row, const void *before, Error *error)
{
    (void)before;
    const Encounter *encounter = row;
    const bool is_timed = encounter->goal == GOAL_SURVIVE || encounter->goal == GOAL_ESCAPE;
    if (encounter->foes.count + encounter->leaders.count == 0) {
        return error_set(error, "the encounter needs `foes` or `leaders`");
    }
    if (encounter->goal == GOAL_LEADER && encounter->leaders.count == 0) {
        return error_set(error, "the goal \"leader\" needs `leaders`");
    }
    if (is_timed && encounter->rounds == 0) {
        return error_set(error, "the goal \"%s\" needs `rounds`",
                         goal_words.words[encounter->goal]);
    }
    return true;
}

const Schema encounter_schema = {SCHEMA("encounter", Encounter, encounter_columns),
                                 .blank = &blank_encounter, .settle = settle};

/* What rounding takes from one squad goes to the next, so that many small squads change by as much
 * as one large one. */
Squads squads_at(const Squads *normal, Difficulty difficulty)
{
    Squads foes = *normal;
    int owed = PER_CENT / 2;
    for (int i = 0; i < foes.count; i++) {
        Squad *squad = &foes.list[i];
        owed += squad->count * FOE_SHARES[difficulty];
        squad->count = (int16_t)int_max(owed / PER_CENT, 1);
        owed -= squad->count * PER_CENT;
    }
    return foes;
}

Squads encounter_foes(const Encounter *encounter, Difficulty difficulty)
{
    return squads_at(&encounter->foes, difficulty);
}

bool squads_have(const Squads *squads, int monster)
{
    for (int i = 0; i < squads->count; i++) {
        if (squads->list[i].monster.index == monster) {
            return true;
        }
    }
    return false;
}

bool encounter_has_monster(const Encounter *encounter, int monster)
{
    return squads_have(&encounter->leaders, monster) || squads_have(&encounter->foes, monster) ||
           squads_have(&encounter->guests, monster);
}

int squads_size(const Squads *squads)
{
    int size = 0;
    for (int i = 0; i < squads->count; i++) {
        size += squads->list[i].count;
    }
    return size;
}
