// What src/runner/spy.c recorded, written as C.
#ifndef TUTOR_C_TEXT_H
#define TUTOR_C_TEXT_H

#include <jansson.h>

#include "common/text.h"

// "7", "{.x=1, .y=2}" or "{1, 2, 3}". A long list ends with a count of the rest.
void text_add_c_value(text *out, const json_t *value);
// "clip((tb_rect){…}, (tb_rect){…}, &visible)", from the event that began a call.
void text_add_c_call(text *out, const json_t *call);
// Appends C on lines of its own after `indent` spaces, broken between its arguments.
void text_add_c_folded(text *out, const char *code, size_t indent);

#endif
