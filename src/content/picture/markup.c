#include "content/picture/markup.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

enum {
    /* The loader reads no more of one tag. */
    ATTRIBUTES_MAX = 127
};

bool excerpt_begins(Excerpt excerpt, const char *word)
{
    while (*word != '\0' && excerpt.at < excerpt.end && *excerpt.at == *word) {
        excerpt.at++;
        word++;
    }
    return *word == '\0';
}

bool excerpt_is(Excerpt excerpt, const char *word)
{
    return excerpt_begins(excerpt, word) && excerpt_length(excerpt) == strlen(word);
}

bool excerpt_has(Excerpt excerpt, const char *word)
{
    while (excerpt.at < excerpt.end && !excerpt_begins(excerpt, word)) {
        excerpt.at++;
    }
    return excerpt.at < excerpt.end;
}

uint64_t excerpt_hash(Excerpt excerpt)
{
    uint64_t hash = HASH_START;
    for (; excerpt.at < excerpt.end; excerpt.at++) {
        hash = hash_number(hash, (unsigned char)*excerpt.at);
    }
    return hash;
}

static bool is_at(Excerpt rest, const char *characters)
{
    return rest.at < rest.end && strchr(characters, *rest.at) != NULL;
}

static bool take(Excerpt *rest, const char *characters)
{
    const bool is_there = is_at(*rest, characters);
    rest->at += is_there;
    return is_there;
}

bool excerpt_skip(Excerpt *rest, const char *characters)
{
    while (take(rest, characters)) {
    }
    return rest->at < rest->end;
}

Excerpt excerpt_cut(Excerpt *rest, const char *characters)
{
    const char *start = rest->at;
    while (rest->at < rest->end && !is_at(*rest, characters)) {
        rest->at++;
    }
    return (Excerpt){start, rest->at};
}

/* The same, for one character, which is quicker. */
static Excerpt cut_at(Excerpt *rest, char character)
{
    const char *found =
        rest->at < rest->end ? memchr(rest->at, character, excerpt_length(*rest)) : NULL;
    const Excerpt part = {rest->at, found != NULL ? found : rest->end};
    rest->at = part.end;
    return part;
}

static Excerpt trimmed(Excerpt text)
{
    excerpt_skip(&text, MARKUP_SPACES);
    while (text.end > text.at && strchr(MARKUP_SPACES, text.end[-1]) != NULL) {
        text.end--;
    }
    return text;
}

bool markup_next_tag(Excerpt *rest, Tag *tag)
{
    tag->before = cut_at(rest, '<');
    take(rest, "<");
    Excerpt inside = cut_at(rest, '>');
    excerpt_skip(&inside, MARKUP_SPACES);
    tag->opens = !take(&inside, "/");
    tag->name = excerpt_cut(&inside, MARKUP_SPACES);
    tag->attributes = inside;
    Property attribute;
    int count = 0;
    while (count < ATTRIBUTES_MAX && markup_next_attribute(&inside, &attribute)) {
        count++;
    }
    tag->closes = !tag->opens || (count < ATTRIBUTES_MAX && is_at(inside, "/"));
    tag->attributes.end = inside.at;
    return take(rest, ">");
}

bool markup_next_attribute(Excerpt *rest, Property *attribute)
{
    if (!excerpt_skip(rest, MARKUP_SPACES) || is_at(*rest, "/")) {
        return false;
    }
    attribute->name = excerpt_cut(rest, MARKUP_SPACES "=");
    excerpt_cut(rest, "\"'");
    if (rest->at == rest->end) {
        return false;
    }
    const char quote = *rest->at++;
    attribute->value = cut_at(rest, quote);
    take(rest, "\"'");
    return true;
}

bool markup_next_declaration(Excerpt *rest, Property *declaration)
{
    if (!excerpt_skip(rest, MARKUP_SPACES ";")) {
        return false;
    }
    Excerpt whole = cut_at(rest, ';');
    declaration->name = trimmed(cut_at(&whole, ':'));
    excerpt_skip(&whole, MARKUP_SPACES ":");
    declaration->value = trimmed(whole);
    return true;
}

Excerpt markup_attribute(const Tag *tag, const char *name)
{
    Excerpt rest = tag->attributes;
    Excerpt value = {rest.at, rest.at};
    for (Property attribute; markup_next_attribute(&rest, &attribute);) {
        value = excerpt_is(attribute.name, name) ? attribute.value : value;
    }
    return value;
}

bool markup_is_number(Excerpt rest)
{
    return is_at(rest, "+-.0123456789");
}

static double take_sign(Excerpt *rest)
{
    const double sign = is_at(*rest, "-") ? -1 : 1;
    take(rest, "+-");
    return sign;
}

/* The loader holds a run of digits in 64 bits, so that a very long fraction comes out tiny. */
static double take_digits(Excerpt *rest, double *divisor)
{
    double number = 0;
    for (*divisor = 1; rest->at < rest->end && *rest->at >= '0' && *rest->at <= '9'; rest->at++) {
        number = number * 10 + (*rest->at - '0');
        *divisor *= 10;
    }
    return fmin(number, (double)INT64_MAX);
}

double markup_number(Excerpt *rest)
{
    const double sign = take_sign(rest);
    double divisor;
    double number = take_digits(rest, &divisor);
    if (take(rest, ".")) {
        const double fraction = take_digits(rest, &divisor);
        number += fraction / divisor;
    }
    if (!excerpt_begins(*rest, "em") && !excerpt_begins(*rest, "ex") && take(rest, "eE")) {
        const double direction = take_sign(rest);
        number *= pow(10, direction * take_digits(rest, &divisor));
    }
    return sign * number;
}

double markup_length(Excerpt text, double whole, double font_size)
{
    const double inch = 96;
    const struct {
        const char *name;
        double pixels;
    } units[] = {
        {"pt", inch / 72}, {"pc", inch / 6},   {"mm", inch / 25.4}, {"cm", inch / 2.54},
        {"in", inch},      {"%", whole / 100}, {"em", font_size},   {"ex", font_size * 0.52}};
    const double number = markup_number(&text);
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (excerpt_begins(text, units[i].name)) {
            return number * units[i].pixels;
        }
    }
    return number;
}
