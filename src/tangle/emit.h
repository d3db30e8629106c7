// Writes lines of C, with a #line directive wherever one is needed and safe.
#ifndef TANGLE_EMIT_H
#define TANGLE_EMIT_H

#include "common/text.h"
#include "src/book/lines.h"

typedef struct {
    bool marked;
    text code;
    const char *path; // where the compiler believes that the next line is from
    int number;
    bool continued, in_comment;
} emitter;

void emit_line(emitter *out, const char *path, int number, const char *indent,
               line code);
// A blank line between two blocks of a file, where that cannot change the code.
void emit_gap(emitter *out);

#endif
