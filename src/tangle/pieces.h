// The book's `file` and `name` blocks, grouped by name.
#ifndef TANGLE_PIECES_H
#define TANGLE_PIECES_H

#include "src/book/document.h"

typedef struct {
    block_kind kind;
    const char *name;
    const block **blocks; // in reading order
    size_t count;
    bool used, open;
} piece;

typedef struct {
    piece *items; // files, then named pieces, each in order of name
    size_t count;
} pieces;

pieces pieces_gather(const document *chapters, size_t count);
piece *pieces_find(const pieces *all, block_kind kind, const char *name);
void pieces_free(pieces *all);

#endif
