// Memory that lasts until pool_release(). Edits are thousands of short strings that
// all end together.
#ifndef WHY_POOL_H
#define WHY_POOL_H

#include "common/text.h"

// Takes over a block from malloc().
void *pool_keep(void *block);
const char *pooled(const char *format, ...) PRINTF_LIKE(1, 2);
void pool_release(void);

#endif
