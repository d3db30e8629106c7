// Headings get the anchors that git hosts give them, so one link works in both places.
#ifndef WEAVE_HEADINGS_H
#define WEAVE_HEADINGS_H

#include "src/weave/site.h"

// Sets the page's headings, number and title.
void headings_read(page *page);
// The last heading at or above a line, or NULL.
const heading *heading_above(const page *page, int line);
void headings_weave(const page *page, cmark_node *root);

#endif
