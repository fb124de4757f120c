/* The body of a Codex entry: a run of pieces with no layout, so that the same words are shown and
 * searched. Nothing here fails: what does not fit is left out, and the article says so. */
#ifndef SCREENS_CODEX_ARTICLE_H
#define SCREENS_CODEX_ARTICLE_H

#include "content/catalogue.h"

typedef enum {
    SECTION_MONSTERS,
    SECTION_CLASSES,
    SECTION_SKILLS,
    SECTION_WEAPONS,
    SECTION_ARMOUR,
    SECTION_ITEMS,
    SECTION_SPELLS,
    SECTION_AFFECTS,
    SECTION_LEVELS,
    SECTION_RULES,
    SECTION_PERKS,
    SECTION_COUNT,
} Section;

/* One entry. `row` indexes the catalogue's array for that section. */
typedef struct {
    Section section;
    int row;
} Link;

typedef enum {
    PIECE_HEADING,
    PIECE_TEXT,
    PIECE_FIGURE,     /* `text` under the caption `note`; neighbours share a line */
    PIECE_LINK,       /* `text` follows the entry's name; neighbours share a line */
    PIECE_GLOSS,      /* a link as wide as the page, with `note` as a paragraph under its name */
    PIECE_TABLE_HEAD, /* cells with tabs between them */
    PIECE_TABLE_ROW,
} PieceKind;

typedef struct {
    PieceKind kind;
    Link link;
    int text; /* offsets into the article's words */
    int note;
} Piece;

enum {
    PIECES_MAX = 512,
    ARTICLE_WORDS_SIZE = 32 * 1024,
};

typedef struct {
    const Catalogue *catalogue; /* borrowed */
    Piece pieces[PIECES_MAX];
    int count;
    char words[ARTICLE_WORDS_SIZE];
    int words_used;
    const char *next_heading;
    bool is_cut_short;
} Article;

void article_begin(Article *article, const Catalogue *catalogue);

/* It is written with the next piece, so that one with nothing under it never shows. The text is
 * borrowed until then. */
void article_heading(Article *article, const char *heading);

/* Empty text adds nothing. */
void article_text(Article *article, const char *format, ...) PRINTF_LIKE(2, 3);
void article_figure(Article *article, const char *caption, const char *format, ...)
    PRINTF_LIKE(3, 4);
void article_link(Article *article, Link link, const char *aside);
void article_gloss(Article *article, Link link, const char *aside, const char *note);
void article_table_head(Article *article, const char *cells);
void article_table_row(Article *article, const char *format, ...) PRINTF_LIKE(2, 3);

static inline const char *article_words(const Article *article, int offset)
{
    return &article->words[offset];
}

static inline bool piece_is_link(const Piece *piece)
{
    return piece->kind == PIECE_LINK || piece->kind == PIECE_GLOSS;
}

static inline bool link_equals(Link a, Link b)
{
    return a.section == b.section && a.row == b.row;
}

#endif
