// A text's lines, numbered from 1 and parted as cmark parts them.
#ifndef BOOK_LINES_H
#define BOOK_LINES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start; // a byte order mark is not part of the first line
    size_t length;     // without the line's end
} line;

typedef struct {
    line *items;
    size_t count;
    const char *end;
} lines;

// The lines point into `bytes`.
lines lines_split(const char *bytes, size_t length);
// Past the last line, an empty line at the end of the text.
line lines_at(const lines *all, int number);
// "\n", "\r\n" or "\r", as the line has it.
const char *lines_ending(const lines *all, int number);
void lines_free(lines *all);

line line_trim(line whole);
bool line_starts(line whole, const char *prefix);
bool line_ends(line whole, const char *suffix);
// Whether `word` stands in the line with no letter, digit or hyphen beside it.
bool line_has_word(line whole, const char *word);

typedef struct {
    size_t length; // 0 if the line is no fence
    char mark;
    bool has_info;
} fence;

// Looks past indentation and a quotation's marks.
fence line_fence(line whole);

#endif
