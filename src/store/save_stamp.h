/* How a running game knows that a party's or a campaign's file is still as it left it. Two games
 * may have the same one open, and neither may write over what the other has saved. */
#ifndef STORE_SAVE_STAMP_H
#define STORE_SAVE_STAMP_H

#include "base/core.h"

typedef struct {
    uint64_t hash; /* of the file's bytes */
    bool is_copy;  /* the last write found that the file had changed, and made a new one */
} SaveStamp;

#endif
