/* Most changes to a file's bytes only spoil its syntax. So two mutations in three change a whole
 * number or word instead, which gets past the parser to the checks and the rules behind it. */
#include "base/random.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t size_max);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_max, unsigned seed);

typedef struct {
    size_t start;
    size_t length;
} Token;

static bool is_digit(uint8_t byte)
{
    return isdigit(byte) != 0;
}

static bool is_letter(uint8_t byte)
{
    return isalpha(byte) != 0 || byte == '-' || byte == '_';
}

/* The first run of such bytes at or after a random place; empty if there is none. */
static Token pick_token(Random *random, const uint8_t *data, size_t size, bool (*fits)(uint8_t))
{
    size_t start = (size_t)random_below(random, (int)size);
    while (start < size && !fits(data[start])) {
        start++;
    }
    size_t end = start;
    while (end < size && fits(data[end])) {
        end++;
    }
    while (start > 0 && fits(data[start - 1])) {
        start--;
    }
    return (Token){start, end - start};
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_max, unsigned seed)
{
    static const char *const EDGES[] = {
        "-1",  "0",   "1",   "2",    "3",    "9",     "30",     "95",        "99",        "127",
        "200", "255", "999", "-999", "9999", "32767", "-32768", "999999999", "2147483647"};
    Random random = random_stream(seed, PURPOSE_COSMETIC, 0);
    const int choice = random_below(&random, 3);
    if (choice == 0 || size == 0) {
        return LLVMFuzzerMutate(data, size, size_max);
    }
    const Token old = pick_token(&random, data, size, choice == 1 ? is_digit : is_letter);
    const Token other = pick_token(&random, data, size, is_letter);
    const char *edge = EDGES[random_below(&random, COUNT_OF(EDGES))];
    uint8_t new[ID_SIZE];
    const size_t length = choice == 1 ? strlen(edge) : other.length % sizeof new;
    memcpy(new, choice == 1 ? (const uint8_t *)edge : data + other.start, length);
    const size_t rest = size - old.start - old.length;
    if (old.start + length + rest > size_max) {
        return LLVMFuzzerMutate(data, size, size_max);
    }
    memmove(data + old.start + length, data + old.start + old.length, rest);
    memcpy(data + old.start, new, length);
    return old.start + length + rest;
}
