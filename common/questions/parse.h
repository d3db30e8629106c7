// One line of JSON Lines, as people type it.
#ifndef COMMON_QUESTIONS_PARSE_H
#define COMMON_QUESTIONS_PARSE_H

#include <jansson.h>

#include "common/text.h"

enum { QUESTION_MOST_VALUES = 12000000 };

// The object on a line, or NULL with the cause written.
json_t *question_parse(const char *bytes, size_t length, text *cause);
// Left alone, jansson drops what it has no memory for, or blames the text. After this,
// which question_parse() calls too, the program ends with "out of memory".
void json_stop_when_out_of_memory(void);
// Appends compact JSON. A real gets the fewest digits that read back as itself.
void text_add_json(text *out, const json_t *value);

#endif
