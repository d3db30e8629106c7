// An image alone in its paragraph becomes a figure, and a live one after a comment
// `<!-- live NAME -->`.
#ifndef WEAVE_PICTURES_H
#define WEAVE_PICTURES_H

#include "src/weave/site.h"

void pictures_weave(const site *site, page *page, cmark_node *root);

#endif
