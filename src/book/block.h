// A fenced block and the attributes of its info string.
#ifndef BOOK_BLOCK_H
#define BOOK_BLOCK_H

#include "common/strings.h"

typedef enum {
    BLOCK_PLAIN, // an illustration, in any language
    BLOCK_FILE,
    BLOCK_NAME,
    BLOCK_EXERCISE,
    BLOCK_DEMO,
    BLOCK_HARNESS,
    BLOCK_STARTER,
    BLOCK_SOLUTION,
    BLOCK_MISTAKE,
    BLOCK_QUESTIONS,
} block_kind;

typedef struct {
    block_kind kind;
    char *name;       // the value of the attribute that gives the kind
    strings words;    // the info string: the language, then each "key=value"
    char *body;       // lines that end in '\n', whatever the file's line ends
    const char *path; // its document's
    int line;         // of the opening fence; the body starts on the next
    int closing_line; // 0 if the fence is never closed
} block;

// Sets `kind`, `name` and `words`, and reports what is wrong with the info string.
void block_read_info(block *block, const char *info, text *errors);
// NULL if the block has no such attribute.
const char *block_attribute(const block *block, const char *key);
void block_free(block *block);

// If the line holds only "<<name>>", the name, for free(); otherwise NULL.
char *block_reference(const char *line, size_t length);
// Whether two bodies differ only in blank lines and the spaces around each line, as an
// editor may change them on saving.
bool block_same_code(const char *a, const char *b);
// Appends a #line directive that names the next line.
void text_add_line_mark(text *out, const char *path, int line);

void report_at(text *errors, const char *path, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
