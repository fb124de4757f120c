#include "screens/codex/article.h"

#include <string.h>

enum {
    PARAGRAPH_SIZE = 1024,
    NO_WORDS = 0, /* the offset of an empty string */
};

void article_begin(Article *article, const Catalogue *catalogue)
{
    article->catalogue = catalogue;
    article->count = 0;
    article->words[NO_WORDS] = '\0';
    article->words_used = 1;
    article->next_heading = NULL;
    article->is_cut_short = false;
}

static int keep(Article *article, const char *text)
{
    const int offset = article->words_used;
    const size_t size = strlen(text) + 1;
    memcpy(&article->words[offset], text, size);
    article->words_used += (int)size;
    return offset;
}

static void append(Article *article, PieceKind kind, Link link, const char *text, const char *note)
{
    const size_t room = (size_t)(ARTICLE_WORDS_SIZE - article->words_used);
    if (article->count == PIECES_MAX || strlen(text) + strlen(note) + 2 > room) {
        article->is_cut_short = true;
        return;
    }
    Piece *piece = &article->pieces[article->count++];
    *piece = (Piece){.kind = kind, .link = link, .text = keep(article, text)};
    piece->note = keep(article, note);
}

static void add(Article *article, PieceKind kind, Link link, const char *text, const char *note)
{
    if (article->next_heading != NULL) {
        append(article, PIECE_HEADING, (Link){0}, article->next_heading, "");
        article->next_heading = NULL;
    }
    append(article, kind, link, text, note);
}

PRINTF_LIKE(4, 0)
static void add_formatted(Article *article, PieceKind kind, const char *note, const char *format,
                          va_list arguments)
{
    char text[PARAGRAPH_SIZE];
    text_vformat(text, sizeof text, format, arguments);
    if (text[0] != '\0') {
        add(article, kind, (Link){0}, text, note);
    }
}

void article_heading(Article *article, const char *heading)
{
    article->next_heading = heading;
}

void article_text(Article *article, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(article, PIECE_TEXT, "", format, arguments);
    va_end(arguments);
}

void article_figure(Article *article, const char *caption, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(article, PIECE_FIGURE, caption, format, arguments);
    va_end(arguments);
}

void article_link(Article *article, Link link, const char *aside)
{
    add(article, PIECE_LINK, link, aside, "");
}

void article_gloss(Article *article, Link link, const char *aside, const char *note)
{
    add(article, PIECE_GLOSS, link, aside, note);
}

void article_table_head(Article *article, const char *cells)
{
    add(article, PIECE_TABLE_HEAD, (Link){0}, cells, "");
}

void article_table_row(Article *article, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(article, PIECE_TABLE_ROW, "", format, arguments);
    va_end(arguments);
}
