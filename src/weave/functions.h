// The index of the functions in the library's public headers.
#ifndef WEAVE_FUNCTIONS_H
#define WEAVE_FUNCTIONS_H

#include "src/weave/site.h"

void functions_read(site *site);
void functions_free(site *site);

// NULL if the library has none of that name.
const function *function_named(const site *site, const char *name);
void functions_add_index(text *out, const site *site, const page *index);

#endif
