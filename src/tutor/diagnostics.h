// What a compiler said, as data.
#ifndef TUTOR_DIAGNOSTICS_H
#define TUTOR_DIAGNOSTICS_H

#include <jansson.h>

#include "common/text.h"

// A list of {file, line, message, text} for one severity, "error" or "warning". `text`
// is the whole of it, with its quoted source. One with no place has a line of 0.
json_t *diagnostics_read(const char *output, const char *severity);
// The first error or, if there is none, one that holds the start of the output.
json_t *diagnostics_first_error(const char *output);
// Whether the output tells of a full disk, of memory running out, or the like.
bool diagnostics_blame_machine(const char *output);

#endif
