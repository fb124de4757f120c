/* The state of the Codex screen, and the two halves that show it. */
#ifndef SCREENS_CODEX_READER_H
#define SCREENS_CODEX_READER_H

#include "game/screen.h"
#include "screens/codex/query.h"

enum {
    CODEX_SEARCH = 1,
    CODEX_TO_ENTRY, /* from the search */
    CODEX_CLEAR,
    CODEX_SECTION,
    CODEX_CHOOSE, /* with a place in the listing */
    CODEX_FOLLOW, /* with a piece of the article */
    CODEX_SORT,
    CODEX_OPEN_FACET,
    CODEX_RETURN,
    CODEX_LAB,
    CODEX_CLOSE,
    CODEX_SET_FACET, /* and one more for each further facet, with the choice */
};

/* All that the reader has chosen, so that it can be returned to. */
typedef struct {
    Link link; /* its row is NONE when nothing is listed */
    char search[NAME_SIZE];
    Sieve sieves[SECTION_COUNT];
} Bookmark;

enum {
    TRAIL_MAX = 32
};

typedef struct {
    const Catalogue *catalogue;
    Bookmark at;
    Bookmark trail[TRAIL_MAX]; /* where each link was followed from */
    int trail_count;

    Listing listings[SECTION_COUNT];
    Article article;
    int listing_edition; /* these rise with each change, which sends a list back to its top */
    int article_edition;
} Reader;

void index_view_describe(const Reader *reader, Ui *ui, Box box);
void article_view_describe(const Reader *reader, Ui *ui, Box box);

/* An entry's icon or portrait, in a square taken off the left of `*rest`. */
void index_view_emblem(Ui *ui, Box *rest, Link link, const Summary *summary);

/* Asks for one of a facet's options, and answers with CODEX_SET_FACET. */
void facet_menu_open(Game *game, const Reader *reader, int facet);

#endif
