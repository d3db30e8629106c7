// Each function links a WebAssembly module, unless it is up to date, and appends a line
// of JavaScript that hands it to the kit. A mistake has a module to itself, because
// mistakes define the same names and may trample their memory.
#ifndef WEAVE_MODULE_H
#define WEAVE_MODULE_H

#include "src/weave/site.h"

void module_add_library(text *script, const site *site);
void module_add_mistake(text *script, const site *site, const exercise *exercise,
                        const mistake *mistake);

#endif
