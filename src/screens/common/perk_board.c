#include "screens/common/perk_board.h"

#include "content/perk_words.h"
#include "party/perks.h"
#include "screens/common/search.h"

#include <stdlib.h>
#include <string.h>

int perk_board_level(const Catalogue *catalogue, const Perk *perk)
{
    int level = catalogue->heroes.rules.levels_per_perk;
    for (int picks = 0; perk != NULL && picks < PERKS_MAX; picks++) {
        level = int_max(level, perk->level);
        perk = perks_before(catalogue, perk);
    }
    return level;
}

static bool matches(Reckoning reckoning, const Perk *perk, const char *search)
{
    Wanted wanted;
    search_begin(&wanted, search);
    return search_look_in(&wanted, perk->name) ||
           search_look_in(&wanted, perk_is_move(perk) ? "moves" : "lasting") ||
           search_look_in(&wanted, explain_perk(reckoning.catalogue, perk, reckoning.level).text);
}

static PerkPlace place_for(Reckoning reckoning, const Perk *perk)
{
    const Hero *hero = reckoning.hero;
    for (int i = 0; i < hero->perk_count; i++) {
        if (hero->perks[i] == perk) {
            return (PerkPlace){.perk = perk, .group = GROUP_TAKEN, .rank = i};
        }
    }
    PerkPlace place = {.perk = perk, .rank = perk_board_level(reckoning.catalogue, perk)};
    if (perks_qualifies(reckoning, perk, NULL)) {
        place.group = perk_is_move(perk) ? GROUP_OPEN_MOVES : GROUP_OPEN_LASTING;
        place.rank = perk_is_own(perk) ? -1 : (int)perk->suits;
    } else {
        place.group = perks_open_to(reckoning.catalogue, hero, perk) ? GROUP_TO_COME : GROUP_BARRED;
    }
    return place;
}

static int compare_places(const void *first, const void *second)
{
    const PerkPlace *a = first;
    const PerkPlace *b = second;
    if (a->group != b->group) {
        return (int)a->group - (int)b->group;
    }
    return a->rank != b->rank ? a->rank - b->rank : (int)(a->perk - b->perk);
}

static void lay_out(PerkBoard *board, int columns)
{
    qsort(board->places, (size_t)board->count, sizeof *board->places, compare_places);
    for (PerkPlace *place = board->places; place < board->places + board->count; place++) {
        const bool follows = place > board->places && place[-1].group == place->group &&
                             place[-1].column + 1 < columns;
        place->column = follows ? place[-1].column + 1 : 0;
        board->row_count += !follows;
        place->row = board->row_count - 1;
    }
}

PerkBoard perk_board_make(Reckoning reckoning, const char *search, int columns)
{
    const HeroTables *tables = &reckoning.catalogue->heroes;
    PerkBoard board = {.places = calloc((size_t)tables->perk_count + PERKS_MAX, sizeof(PerkPlace))};
    if (board.places == NULL) {
        return board;
    }
    const bool is_searching = search[0] != '\0';
    for (int i = 0; i < tables->perk_count; i++) {
        const PerkPlace place = place_for(reckoning, &tables->perks[i]);
        if (is_searching ? matches(reckoning, place.perk, search) : place.group != GROUP_BARRED) {
            board.places[board.count++] = place;
        }
    }
    /* The waiting choices fill out the last row of those taken, or have one of their own. */
    const int room = columns - reckoning.hero->perk_count % columns;
    for (int i = 0; !is_searching && i < int_min(perks_waiting(reckoning), room); i++) {
        board.places[board.count++] = (PerkPlace){.group = GROUP_TAKEN, .rank = PERKS_MAX + i};
    }
    lay_out(&board, columns);
    return board;
}

void perk_board_free(PerkBoard *board)
{
    free(board->places);
    *board = (PerkBoard){0};
}

const PerkPlace *perk_board_find(const PerkBoard *board, const Perk *perk)
{
    for (int i = 0; perk != NULL && i < board->count; i++) {
        if (board->places[i].perk == perk) {
            return &board->places[i];
        }
    }
    return NULL;
}

bool perks_give(const Perk *const *perks, int count, const Affect *affect)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(perks[i]->affect.id, affect->id) == 0) {
            return true;
        }
    }
    return false;
}
