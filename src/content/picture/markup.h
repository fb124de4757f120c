/* Cuts SVG text into tags, attributes and numbers at the places where SDL2_image cuts it, which are
 * not always where XML would: a comment, for one, ends at its first ">". Nothing is copied. */
#ifndef CONTENT_PICTURE_MARKUP_H
#define CONTENT_PICTURE_MARKUP_H

#include "base/core.h"

typedef struct {
    const char *at;
    const char *end;
} Excerpt;

typedef struct {
    Excerpt before;     /* the text since the last tag */
    Excerpt name;       /* "!--" for a comment */
    Excerpt attributes; /* for markup_next_attribute */
    bool opens;
    bool closes;
} Tag;

typedef struct {
    Excerpt name;
    Excerpt value;
} Property;

bool excerpt_is(Excerpt excerpt, const char *word);
bool excerpt_begins(Excerpt excerpt, const char *word);
bool excerpt_has(Excerpt excerpt, const char *word);
uint64_t excerpt_hash(Excerpt excerpt);

static inline size_t excerpt_length(Excerpt excerpt)
{
    return (size_t)(excerpt.end - excerpt.at);
}

/* Steps past any of these characters, and returns whether text is left. */
bool excerpt_skip(Excerpt *rest, const char *characters);

/* Cuts off and returns all before the first of these characters. */
Excerpt excerpt_cut(Excerpt *rest, const char *characters);

#define MARKUP_SPACES " \t\n\v\f\r"
#define MARKUP_GAPS MARKUP_SPACES ","

/* Each takes the next from the front of `rest`, and returns false if there is none. */
bool markup_next_tag(Excerpt *rest, Tag *tag);
bool markup_next_attribute(Excerpt *rest, Property *attribute);
bool markup_next_declaration(Excerpt *rest, Property *declaration); /* "fill: red;" */

/* The value of the last attribute of that name, or an empty one. */
Excerpt markup_attribute(const Tag *tag, const char *name);

bool markup_is_number(Excerpt rest);

/* Takes the number that is at the very front; 0 if there is none. It may be infinite. */
double markup_number(Excerpt *rest);

/* A number with any unit, in pixels. `whole` is what 100% comes to. */
double markup_length(Excerpt text, double whole, double font_size);

#endif
