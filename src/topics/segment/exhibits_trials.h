// Chapter 10's experiments on test cases. Each writes a Markdown table.
#ifndef TOPICS_SEGMENT_EXHIBITS_TRIALS_H
#define TOPICS_SEGMENT_EXHIBITS_TRIALS_H

#include "common/text.h"

// How often random segments fall in each class.
void segment_make_census(const char *argument, text *out);
// How often each planted mistake is caught, by random and by constructed cases.
void segment_make_catches(const char *argument, text *out);
// A failing case, shrunk round by round.
void segment_make_shrinking(const char *argument, text *out);

#endif
