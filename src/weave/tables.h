// cmark takes a table written with pipes for a paragraph. This finds them in its
// source.
#ifndef WEAVE_TABLES_H
#define WEAVE_TABLES_H

#include "src/book/lines.h"
#include "src/book/markdown.h"

void tables_weave(const lines *source, cmark_node *root);

#endif
