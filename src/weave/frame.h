// What stands around a page's body: the contents, and the way on and back.
#ifndef WEAVE_FRAME_H
#define WEAVE_FRAME_H

#include "src/weave/site.h"

void frame_add(text *out, const site *site, const page *here, const char *body);

#endif
