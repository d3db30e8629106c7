// Lines from a descriptor, in memory that a long line cannot exhaust.
#ifndef COMMON_QUESTIONS_LINE_READER_H
#define COMMON_QUESTIONS_LINE_READER_H

#include "common/text.h"

enum { LINE_MOST_BYTES = 128 << 20 };

typedef struct {
    int file;
    // Called before each read, which may wait. Returning false ends the input.
    bool (*before_read)(int file);
    text line; // without its '\n'
    size_t number;
    int error; // errno, if reading failed
    bool too_long;
    size_t start, end;
    char chunk[1 << 16];
} line_reader;

// False at the end of the input. A line past the limit is given as soon as it gets
// there, with `too_long` set, and the rest of it is skipped.
bool line_reader_next(line_reader *reader);

#endif
