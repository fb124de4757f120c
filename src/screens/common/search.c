#include "screens/common/search.h"

#include "ui/prose.h"

#include <string.h>

enum {
    PLAIN_TEXT_SIZE = 1024
};

static bool starts_in_word(const char *text)
{
    return utf8_is_in_word(utf8_next(&text));
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)) != NULL; at++) {
        if (at == text || !starts_in_word(word) ||
            !starts_in_word(text + utf8_previous(text, (size_t)(at - text)))) {
            return true;
        }
    }
    return false;
}

/* An apostrophe parts words, since names have curly ones and keyboards straight ones. */
void search_begin(Wanted *wanted, const char *search)
{
    text_fold(wanted->text, sizeof wanted->text, search);
    wanted->count = 0;
    char *rest = wanted->text;
    for (char *word = text_split(&rest, " ,'"); word != NULL; word = text_split(&rest, " ,'")) {
        if (word[0] != '\0') {
            wanted->words[wanted->count++] = word;
        }
    }
}

bool search_look_in(Wanted *wanted, const char *text)
{
    char plain[PLAIN_TEXT_SIZE];
    prose_plain(plain, sizeof plain, text);
    text_fold(plain, sizeof plain, plain);
    for (int i = wanted->count - 1; i >= 0; i--) {
        if (has_word(plain, wanted->words[i])) {
            wanted->words[i] = wanted->words[--wanted->count];
        }
    }
    return wanted->count == 0;
}
