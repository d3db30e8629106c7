#include "oracle/core/working.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 32 };

void working_step(working *steps, const char *fields, const char *format, ...) {
    text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);
    strings_add(&steps->lines, text_string(&line));
    strings_add(&steps->fields, fields);
    text_free(&line);
}

// Widens `widths` to fit a row, and writes the row at those widths.
static char *lay_out(const char *row, size_t widths[MOST_CELLS]) {
    text out = {0};
    for (size_t cell = 0; cell < MOST_CELLS && strchr(row, '\t'); cell++) {
        char *content = must_copy_part(row, strcspn(row, "\t"));
        size_t width = string_width(content);
        widths[cell] = width > widths[cell] ? width : widths[cell];
        text_add(&out, content);
        text_repeat(&out, " ", widths[cell] - width + 2);
        row += strlen(content) + 1;
        free(content);
    }
    text_add(&out, row);
    while (string_ends(out.data, " "))
        text_cut(&out, out.length - 1);
    return text_take(&out);
}

void working_align(working *steps) {
    char **lines = steps->lines.items;
    for (size_t first = 0, end = 0; first < steps->lines.count; first = end + 1) {
        size_t widths[MOST_CELLS] = {0};
        for (end = first; end < steps->lines.count && strchr(lines[end], '\t'); end++)
            free(lay_out(lines[end], widths));
        for (size_t i = first; i < end; i++) {
            char *aligned = lay_out(lines[i], widths);
            free(lines[i]);
            lines[i] = aligned;
        }
    }
}

void working_free(working *steps) {
    strings_free(&steps->lines);
    strings_free(&steps->fields);
}
