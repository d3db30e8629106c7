#ifndef TOPICS_SEGMENT_ADAPTER_H
#define TOPICS_SEGMENT_ADAPTER_H

#include <tiebreak/segment.h>

#include "src/adapters/call.h"

tb_segment ask_segment(asked segment);
void say_segment(const char *name, tb_segment segment);
// The answer in which two segments share everything from the least of these spots to
// the greatest.
void say_shared_spots(const tb_spot *spots, size_t count);

#endif
