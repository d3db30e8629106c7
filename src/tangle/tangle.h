// From the chapters' blocks to the library's files.
#ifndef TANGLE_TANGLE_H
#define TANGLE_TANGLE_H

#include <stdint.h>

#include "src/book/document.h"

enum { TANGLE_MOST_BYTES = 64 << 20, TANGLE_MOST_DEPTH = 100 };

typedef struct {
    char *name;
    text code;
} tangled_file;

typedef struct {
    tangled_file *files; // in order of name
    size_t count;
} tangled;

// With `marked`, #line directives tie each line to its chapter. The files mean nothing
// if `errors` has grown.
tangled tangle(const document *chapters, size_t count, bool marked, text *errors);
void tangled_free(tangled *library);

// Writes the files that changed, and removes those of an earlier run that are gone.
void tangled_write(const tangled *library, const char *folder);
// A hash of code that ignores its #line directives.
uint64_t tangled_hash(uint64_t hash, const char *code);

// Joins unmarked files into tiebreak.c and tiebreak.h, each led by `notice`.
tangled amalgamate(const tangled *library, const char *notice);

#endif
