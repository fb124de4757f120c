#include "content/picture/png_check.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#define SIGNATURE "\x89PNG\r\n\x1A\n"
#define HEADER_START SIGNATURE "\0\0\0\rIHDR"

enum {
    WORD = 4,
    /* A chunk is its length, its type, its data, and a checksum of the last two. */
    CHUNK_FRAME = 3 * WORD,
    FIRST_CHUNK = sizeof SIGNATURE - 1,
    HEADER_AT = sizeof HEADER_START - 1,
    HEADER_SIZE = 13,

    COLOURS_GREY = 0,
    COLOURS_PALETTE = 3,
    DEPTH_MAX = 16,
    CHANNELS_MAX = 4,
    FILTER_LAST = 4,
    ROW_BYTES_MAX = 1 + PICTURE_SIDE_MAX * CHANNELS_MAX * DEPTH_MAX / 8,
};

typedef struct {
    const char *type;
    const unsigned char *data;
    uint32_t length;
} PngChunk;

typedef struct {
    uint32_t width;
    uint32_t height;
    uint32_t depth;
    uint32_t colours;
    uint32_t methods; /* of packing and filtering, which are always 0 */
    uint32_t interlacing;
} Header;

/* The pixels of one pass over the picture. */
typedef struct {
    uint32_t x;
    uint32_t y;
    uint32_t x_step;
    uint32_t y_step;
} Pass;

/* By the header's kind of colours; 0 for no such kind. */
static const uint32_t CHANNELS[] = {1, 0, 3, 1, 2, 0, CHANNELS_MAX};

static const Pass WHOLE = {0, 0, 1, 1};
static const Pass INTERLACED[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};

static uint32_t big_endian(const unsigned char *bytes)
{
    uint32_t number = 0;
    for (int i = 0; i < WORD; i++) {
        number = number << 8U | bytes[i];
    }
    return number;
}

static bool next_chunk(const char *bytes, size_t length, size_t *at, PngChunk *chunk)
{
    const unsigned char *start = (const unsigned char *)bytes + *at;
    if (length - *at < CHUNK_FRAME || big_endian(start) > length - *at - CHUNK_FRAME) {
        return false;
    }
    *chunk = (PngChunk){bytes + *at + WORD, start + WORD + WORD, big_endian(start)};
    *at += CHUNK_FRAME + chunk->length;
    return true;
}

static bool chunk_is(PngChunk chunk, const char *type)
{
    return memcmp(chunk.type, type, WORD) == 0;
}

static bool is_critical(PngChunk chunk)
{
    return chunk.type[0] < 'a';
}

static Header header_of(const char *bytes)
{
    const unsigned char *sizes = (const unsigned char *)bytes + HEADER_AT;
    const unsigned char *rest = sizes + WORD + WORD;
    return (Header){big_endian(sizes), big_endian(sizes + WORD),    rest[0],
                    rest[1],           (uint32_t)rest[2] + rest[3], rest[4]};
}

static bool is_possible(Header header)
{
    const uint32_t least =
        header.colours == COLOURS_GREY || header.colours == COLOURS_PALETTE ? 1 : 8;
    const uint32_t most = header.colours == COLOURS_PALETTE ? 8 : DEPTH_MAX;
    return header.width > 0 && header.height > 0 && header.colours < COUNT_OF(CHANNELS) &&
           CHANNELS[header.colours] > 0 && header.depth >= least && header.depth <= most &&
           (header.depth & (header.depth - 1)) == 0 && header.methods == 0 &&
           header.interlacing <= 1;
}

static bool refuse_damaged(Error *error, const char *how)
{
    return error_set(error, "the picture is damaged: %s; export it again", how);
}

bool png_check(const char *bytes, size_t length, Error *error)
{
    if (length < HEADER_AT + HEADER_SIZE || memcmp(bytes, HEADER_START, HEADER_AT) != 0) {
        return error_set(error, "this is not a PNG picture; export it as one");
    }
    const Header header = header_of(bytes);
    if (header.width > PICTURE_SIDE_MAX || header.height > PICTURE_SIDE_MAX) {
        return error_set(error, "the picture is past the limit of %d x %d pixels", PICTURE_SIDE_MAX,
                         PICTURE_SIDE_MAX);
    }
    if (!is_possible(header)) {
        return refuse_damaged(error, "its header makes no sense");
    }
    bool has_colours = header.colours != COLOURS_PALETTE;
    bool has_pixels = false;
    size_t at = FIRST_CHUNK;
    for (PngChunk chunk; next_chunk(bytes, length, &at, &chunk);) {
        if (chunk_is(chunk, "IEND")) {
            return has_pixels || refuse_damaged(error, "it has no pixels, or no palette for them");
        }
        if (is_critical(chunk) && crc32(0, chunk.data - WORD, chunk.length + WORD) !=
                                      big_endian(chunk.data + chunk.length)) {
            return refuse_damaged(error, "it does not match its checksum");
        }
        has_colours |= chunk_is(chunk, "PLTE");
        has_pixels |= has_colours && chunk_is(chunk, "IDAT");
    }
    return error_set(error, "the picture is cut short");
}

typedef struct {
    const char *bytes;
    size_t length;
    size_t at;
    z_stream stream;
} Unpacking;

static bool unpack_row(Unpacking *unpacking, uint32_t size)
{
    unsigned char row[ROW_BYTES_MAX];
    z_stream *stream = &unpacking->stream;
    row[0] = 0;
    stream->next_out = row;
    stream->avail_out = size;
    int status = Z_OK;
    while (stream->avail_out > 0 && status == Z_OK) {
        PngChunk chunk;
        while (stream->avail_in == 0 &&
               next_chunk(unpacking->bytes, unpacking->length, &unpacking->at, &chunk)) {
            stream->next_in = chunk.data;
            stream->avail_in = chunk_is(chunk, "IDAT") ? chunk.length : 0;
        }
        status = inflate(stream, Z_NO_FLUSH);
    }
    stream->next_out = NULL;
    return stream->avail_out == 0 && status != Z_DATA_ERROR && row[0] <= FILTER_LAST;
}

bool png_check_pixels(const char *bytes, size_t length, Error *error)
{
    const Header header = header_of(bytes);
    Unpacking unpacking = {.bytes = bytes, .length = length, .at = FIRST_CHUNK};
    if (inflateInit(&unpacking.stream) != Z_OK) {
        return error_set(error, "out of memory");
    }
    bool is_whole = true;
    for (int i = 0; i < (header.interlacing != 0 ? COUNT_OF(INTERLACED) : 1); i++) {
        const Pass pass = header.interlacing != 0 ? INTERLACED[i] : WHOLE;
        const uint32_t columns = (header.width + pass.x_step - 1 - pass.x) / pass.x_step;
        const uint32_t size = 1 + (columns * CHANNELS[header.colours] * header.depth + 7) / 8;
        for (uint32_t y = pass.y; is_whole && columns > 0 && y < header.height; y += pass.y_step) {
            is_whole = unpack_row(&unpacking, size);
        }
    }
    inflateEnd(&unpacking.stream);
    return is_whole || refuse_damaged(error, "its pixels cannot be unpacked");
}

size_t png_strip(char *bytes, size_t length)
{
    size_t kept = FIRST_CHUNK;
    size_t at = FIRST_CHUNK;
    for (PngChunk chunk; next_chunk(bytes, length, &at, &chunk);) {
        if (is_critical(chunk) || chunk_is(chunk, "tRNS")) {
            memmove(bytes + kept, chunk.type - WORD, CHUNK_FRAME + chunk.length);
            kept += CHUNK_FRAME + chunk.length;
        }
    }
    return kept;
}
