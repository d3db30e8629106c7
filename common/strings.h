// A growable list that owns its strings. Once it has any, `items` ends with NULL.
#ifndef COMMON_STRINGS_H
#define COMMON_STRINGS_H

#include "common/text.h"

typedef struct {
    char **items;
    size_t count;
} strings;

void strings_add(strings *list, const char *string);
void strings_addf(strings *list, const char *format, ...) PRINTF_LIKE(2, 3);
// Adds the non-empty parts of `string` that lie between any of `separators`.
void strings_split(strings *list, const char *string, const char *separators);
bool strings_has(const strings *list, const char *string);
void strings_free(strings *list);

// Writes "did you mean a or b?" for the names near `wrong`, or else lists them all.
void strings_suggest(const strings *names, const char *wrong, text *out);

#endif
