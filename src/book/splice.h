// Replacing an exercise's block in a chapter's text. This goes by lines and not by the
// Markdown tree, so that it also works, and mends the block, when a fence is lost.
#ifndef BOOK_SPLICE_H
#define BOOK_SPLICE_H

#include "src/book/document.h"

typedef struct {
    // The lines of the block, with whichever fences it has. `last` is `first` - 1 when
    // nothing is left of it, and `first` is 0 when its heading is gone too.
    int first, last;
    bool has_opening, has_closing;
} site;

site splice_find(const document *doc, const char *exercise);
// Appends the code at a site, with '\n' for line ends.
void splice_code(const document *doc, site place, text *out);
// Appends the whole chapter with `code` at the site, and every other byte as it was.
void splice_replace(const document *doc, site place, const char *exercise,
                    const char *code, text *out);

// Appends "```c KEY=NAME", the code and a closing fence, with no line end after that.
void text_add_fenced(text *out, const char *key, const char *name, const char *code,
                     const char *ending);

#endif
