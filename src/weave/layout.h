// What stands around a page's body: the contents, and the way on and back.
#ifndef WEAVE_LAYOUT_H
#define WEAVE_LAYOUT_H

#include "src/weave/site.h"

void layout_add(text *out, const site *site, const page *here, const char *body);

#endif
