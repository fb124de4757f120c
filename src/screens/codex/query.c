#include "screens/codex/query.h"

#include "screens/common/search.h"

#include <stdlib.h>
#include <string.h>

static void look_in_article(Wanted *wanted, const Catalogue *catalogue, Link link)
{
    Article article;
    section_write(catalogue, link, &article);
    for (int i = 0; i < article.count && wanted->count > 0; i++) {
        const Piece *piece = &article.pieces[i];
        if (piece->kind != PIECE_HEADING && piece->kind != PIECE_TABLE_HEAD) {
            search_look_in(wanted, article_words(&article, piece->text));
        }
        if (piece_is_link(piece)) {
            search_look_in(wanted, section_summary(catalogue, piece->link).name);
            search_look_in(wanted, article_words(&article, piece->note));
        }
    }
}

Match query_match(const Catalogue *catalogue, Link link, const char *search)
{
    Wanted wanted;
    search_begin(&wanted, search);
    const Summary summary = section_summary(catalogue, link);
    search_look_in(&wanted, summary.name);
    if (wanted.count == 0) {
        return text_same(summary.name, search) ? MATCH_WHOLE_NAME : MATCH_NAME;
    }
    search_look_in(&wanted, summary.kind);
    for (int i = 0; i < summary.cell_count; i++) {
        search_look_in(&wanted, summary.cells[i].text);
    }
    if (wanted.count == 0) {
        return MATCH_CELL;
    }
    look_in_article(&wanted, catalogue, link);
    return wanted.count == 0 ? MATCH_TEXT : MATCH_NONE;
}

bool query_admits(const Catalogue *catalogue, Link link, const Sieve *sieve)
{
    if (!section_holds(catalogue, link)) {
        return false;
    }
    const Facet *facets = section_type(link.section)->facets;
    for (int i = 0; facets[i].name != NULL; i++) {
        if (sieve->choices[i] > 0 &&
            !facets[i].admits(catalogue, link.row, sieve->choices[i] - 1)) {
            return false;
        }
    }
    return true;
}

static Hit hit_for(const Catalogue *catalogue, Link link, Match match, int sort)
{
    Hit hit = {.row = link.row, .match = match};
    if (sort == SORT_NATURAL) {
        hit.order = -(int64_t)match;
        return hit;
    }
    const Summary summary = section_summary(catalogue, link);
    if (sort == SORT_NAME) {
        text_copy(hit.words, sizeof hit.words, summary.name);
        return hit;
    }
    const IndexColumn *column = &section_type(link.section)->columns[sort - SORT_FIRST_COLUMN];
    const Cell *cell = &summary.cells[sort - SORT_FIRST_COLUMN];
    text_copy(hit.words, sizeof hit.words, column->is_words ? cell->text : "");
    hit.order = column->lowest_first ? cell->order : -cell->order;
    return hit;
}

static int compare_hits(const void *first, const void *second)
{
    const Hit *a = first;
    const Hit *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    const int by_words = strcmp(a->words, b->words);
    return by_words != 0 ? by_words : a->row - b->row;
}

static int compare_reversed(const void *first, const void *second)
{
    return -compare_hits(first, second);
}

bool query_run(const Catalogue *catalogue, Section section, const char *search, const Sieve *sieve,
               Listing *listing)
{
    listing_free(listing);
    const int rows = section_type(section)->row_count(catalogue);
    listing->hits = calloc((size_t)rows + 1, sizeof(Hit));
    if (listing->hits == NULL) {
        return false;
    }
    for (Link link = {section, 0}; link.row < rows; link.row++) {
        const Match match = query_admits(catalogue, link, sieve)
                                ? query_match(catalogue, link, search)
                                : MATCH_NONE;
        if (match != MATCH_NONE) {
            listing->hits[listing->count++] = hit_for(catalogue, link, match, sieve->sort);
        }
    }
    qsort(listing->hits, (size_t)listing->count, sizeof(Hit),
          sieve->is_reversed ? compare_reversed : compare_hits);
    return true;
}

int listing_place(const Listing *listing, int row)
{
    for (int i = 0; i < listing->count; i++) {
        if (listing->hits[i].row == row) {
            return i;
        }
    }
    return NONE;
}

Match listing_best_match(const Listing *listing)
{
    Match best = MATCH_NONE;
    for (int i = 0; i < listing->count; i++) {
        best = listing->hits[i].match > best ? listing->hits[i].match : best;
    }
    return best;
}

void listing_free(Listing *listing)
{
    free(listing->hits);
    *listing = (Listing){0};
}
