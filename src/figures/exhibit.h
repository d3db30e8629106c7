// What a chapter's `figure` and `begin` comments can call for: a picture or a passage
// of Markdown made by running code. An exhibit may call the library and the oracle.
#ifndef FIGURES_EXHIBIT_H
#define FIGURES_EXHIBIT_H

#include "oracle/core/op.h"

typedef struct {
    const char *name; // NULL ends a table
    // `argument` is the rest of the comment. An exhibit that cannot go on calls die().
    void (*make)(const char *argument, text *out);
} exhibit;

const exhibit *exhibit_find(const char *name);

// Reads an argument that is a question, and gives its op too if `found` is not NULL.
json_t *exhibit_question(const char *argument, const op **found);
// Appends whole lines as a fenced block without colour, and frees them.
void exhibit_text_block(text *content, text *out);

#endif
