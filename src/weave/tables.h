// cmark takes a table written with pipes for a paragraph. This finds them in its
// source.
#ifndef WEAVE_TABLES_H
#define WEAVE_TABLES_H

#include "book/lines.h"
#include "book/markdown.h"

void tables_weave(const lines *source, cmark_node *root);

#endif
