// A growable string. `text out = {0};` is an empty one.
#ifndef COMMON_TEXT_H
#define COMMON_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "common/memory.h"

typedef struct {
    char *data;
    size_t length, capacity;
} text;

void text_add(text *out, const char *string);
void text_add_part(text *out, const char *bytes, size_t length);
void text_repeat(text *out, const char *string, size_t times);
void text_printf(text *out, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(text *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Escaped for HTML and SVG, in content or in a quoted attribute.
void text_add_markup(text *out, const char *string);
// Safe on a terminal: controls but tab and newline, and bytes that are not UTF-8,
// become \xNN. What is past `most` bytes becomes an ellipsis.
void text_add_printable(text *out, const char *bytes, size_t length, size_t most);
// As one word of a shell command.
void text_add_shell_word(text *out, const char *string);

enum { PAGE_COLUMNS = 78 };
// Each line of `lines` after `indent` spaces.
void text_add_indented(text *out, const char *lines, size_t indent);
// Paragraphs filled to PAGE_COLUMNS, each line after `indent` spaces.
void text_add_wrapped(text *out, const char *prose, size_t indent);

// Never NULL, and valid until the text changes.
const char *text_string(const text *from);
// Hands over the string, for free(), and leaves the text empty.
char *text_take(text *from);
void text_cut(text *out, size_t length);
void text_free(text *out);

// The terminal columns that a UTF-8 string fills, at one a character.
size_t string_width(const char *string);
bool string_starts(const char *string, const char *prefix);
bool string_ends(const char *string, const char *suffix);
// Whether `word` is an item of a comma-separated list.
bool string_lists(const char *list, const char *word);

#endif
