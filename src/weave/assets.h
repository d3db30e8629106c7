// The style sheet and the script that all pages share. The highlighter and the typeface
// are copied from the system with their licences; the book does without either.
#ifndef WEAVE_ASSETS_H
#define WEAVE_ASSETS_H

#include "src/weave/site.h"

void assets_write(const site *site);

#endif
