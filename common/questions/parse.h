// One line of JSON Lines, as people type it.
#ifndef COMMON_QUESTIONS_PARSE_H
#define COMMON_QUESTIONS_PARSE_H

#include <jansson.h>

#include "common/text.h"

enum { QUESTION_MOST_VALUES = 12000000 };

// The object on a line, or NULL with the cause written.
json_t *question_parse(const char *bytes, size_t length, text *cause);
// Appends compact JSON.
void text_add_json(text *out, const json_t *value);

#endif
