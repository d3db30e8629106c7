// Blocks of code, with their names and the links between pieces.
#ifndef WEAVE_LISTINGS_H
#define WEAVE_LISTINGS_H

#include "src/weave/site.h"

void listings_read(site *site);
void listings_free(site *site);

// `doc` is the tree's document, or NULL if it has no named blocks.
void listings_weave(const site *site, const document *doc, cmark_node *root);
// A block under a caption, which is HTML and may be empty.
void listing_add_plain(text *out, const char *caption, const char *language,
                       const char *code);

#endif
