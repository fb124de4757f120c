/* UTF-8 text in fixed buffers. Whatever writes to a buffer takes its size, always terminates it,
 * and cuts overlong text between characters. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/core.h"

#include <stdarg.h>

enum {
    ID_SIZE = 48,
    NAME_CHARACTERS_MAX = 32,
    NAME_SIZE = NAME_CHARACTERS_MAX * 4 + 1,
    UTF8_REPLACEMENT = 0xFFFD,
};

/* These return false when the text had to be cut. */
bool text_copy(char *buffer, size_t size, const char *text);
bool text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
bool text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
bool text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Appends `item`, after `separator` unless the buffer is empty. */
bool text_join(char *buffer, size_t size, const char *separator, const char *item);

typedef enum {
    CASE_SMALL,
    CASE_CAPITAL,
} LetterCase;

/* A text's first letter in another case, and what follows it. */
typedef struct {
    char initial[5];
    const char *rest;
} Recased;

Recased text_recase_initial(const char *text, LetterCase wanted);

bool text_is_ascii(const char *text);

/* The form in which text is compared: case-folded, with its accents composed. The text may
 * be in the buffer. */
void text_fold(char *buffer, size_t size, const char *text);

/* Equal when folded. */
bool text_same(const char *a, const char *b);

/* For choosing among names, of which `best` is the choice so far, or NULL. "Öl" and "öl" may both
 * be there, so a name that differs from `wanted` only in the case of A to Z beats the others. */
bool text_matches_better(const char *wanted, const char *candidate, const char *best);

/* Cuts spaces off both ends in place, and returns the new start. */
char *text_trim(char *text);

/* Puts a space for each line break, in place. */
void text_flatten(char *text);

/* Cuts the next piece off `*rest` at any of `separators`, and trims it. NULL after the last. */
char *text_split(char **rest, const char *separators);

/* A name in the form of an id: "Bit o' Moander" gives "bit-o-moander". Saves and replays hold
 * ids, so what is outside ASCII stays as it is written, whatever the version of Unicode. */
void text_to_id(char *buffer, size_t size, const char *name);

/* The id of the folded name: for finding, never for keeping. */
void text_to_folded_id(char *buffer, size_t size, const char *name);

/* Replaces control characters, overrides of the writing direction and broken UTF-8, so that the
 * text is safe on a terminal. Line breaks are kept, and a tab is a space. */
void text_printable(char *buffer, size_t size, const char *text);

/* 1234567 as "1,234,567". */
void text_thousands(char *buffer, size_t size, int64_t number);

/* Reads a decimal whole number that fills the text. */
bool text_to_int(const char *text, int64_t *number);
bool text_to_unsigned(const char *text, uint64_t *number);

/* How many single-letter edits part two folded words; for suggesting names. */
int text_distance(const char *a, const char *b);

/* Returns the character at `*text` and steps past it. A broken byte gives UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);

/* Writes one character, unterminated, and returns its length in bytes. */
size_t utf8_encode(uint32_t character, char bytes[static 4]);

bool utf8_is_valid(const char *text);
int utf8_length(const char *text);

/* The offset of the character before the one at `offset`; 0 at the start. */
size_t utf8_previous(const char *text, size_t offset);

uint32_t utf8_capital(uint32_t character);
bool utf8_is_control(uint32_t character);

/* Neither a control character, nor one that sets the direction of the text after it. */
bool utf8_is_printable(uint32_t character);

/* A digit, an accent, or a letter of an alphabet that has capitals. Other scripts may put no spaces
 * between their words. */
bool utf8_is_in_word(uint32_t character);

#endif
