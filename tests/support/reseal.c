#include "support/reseal.h"

#include "base/hash.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

#define SEAL_EXAMPLE ",\"hash\":\"0123456789abcdef\"}"

void test_reseal(char *text, size_t size)
{
    const size_t seal_length = strlen(SEAL_EXAMPLE);
    uint64_t hash = HASH_START;
    for (size_t start = 0; start < size;) {
        char *line = text + start;
        const char *end = memchr(line, '\n', size - start);
        const size_t length = end != NULL ? (size_t)(end - line) : size - start;
        if (length > seal_length) {
            for (size_t i = 0; i < length - seal_length; i++) {
                hash = hash_number(hash, (unsigned char)line[i]);
            }
            char seal[sizeof SEAL_EXAMPLE];
            text_format(seal, sizeof seal, ",\"hash\":\"%016" PRIx64 "\"}", hash);
            memcpy(line + length - seal_length, seal, seal_length);
        }
        hash = start == 0 ? HASH_START : hash;
        start += length + 1;
    }
}
