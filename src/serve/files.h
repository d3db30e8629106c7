// The files that are served: the woven book, and the script and styles that turn its
// exercises into editors.
#ifndef SERVE_FILES_H
#define SERVE_FILES_H

#include <stdint.h>

#include "common/text.h"

// Appends the file and gives its media type, or gives NULL if it is not the book's.
const char *files_read(const char *path, uint64_t book, text *out);

#endif
