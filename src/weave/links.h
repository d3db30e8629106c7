// From links between files to links between pages.
#ifndef WEAVE_LINKS_H
#define WEAVE_LINKS_H

#include "src/weave/site.h"

// `source` is the Markdown file that the addresses start from, as a path from the top.
// Pictures are copied into the site. A link to a file that has no page becomes its
// text, and a library function's name becomes a link.
void links_weave(const site *site, const char *source, cmark_node *root);

#endif
