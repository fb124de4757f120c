/* Which entries of the Codex are listed, and in what order. */
#ifndef SCREENS_CODEX_QUERY_H
#define SCREENS_CODEX_QUERY_H

#include "screens/codex/section.h"

/* The orders besides those of a section's columns, which count from SORT_FIRST_COLUMN. */
enum {
    SORT_NATURAL, /* the best matches first, and otherwise as in the data */
    SORT_NAME,
    SORT_FIRST_COLUMN,
};

/* How one section is narrowed and sorted. Zeroed, it lists everything. */
typedef struct {
    int choices[FACETS_MAX]; /* 1 + the option of each facet; 0 for any */
    int sort;
    bool is_reversed;
} Sieve;

typedef enum {
    MATCH_NONE,
    MATCH_TEXT, /* somewhere in its article */
    MATCH_CELL, /* in its line of the index */
    MATCH_NAME,
    MATCH_WHOLE_NAME,
} Match;

typedef struct {
    int row;
    Match match;
    int64_t order;
    char words[ID_SIZE];
} Hit;

/* Starts zeroed, and owns its array. */
typedef struct {
    Hit *hits;
    int count;
} Listing;

/* An entry matches if each word of the search begins a word of it, in any case. Headings and
 * captions, which entries share, do not count. */
Match query_match(const Catalogue *catalogue, Link link, const char *search);

bool query_admits(const Catalogue *catalogue, Link link, const Sieve *sieve);

/* Replaces the listing. Returns false, leaving it empty, when memory runs out. */
bool query_run(const Catalogue *catalogue, Section section, const char *search, const Sieve *sieve,
               Listing *listing);

/* The entry's place in the listing, or NONE. */
int listing_place(const Listing *listing, int row);
Match listing_best_match(const Listing *listing);
void listing_free(Listing *listing);

#endif
