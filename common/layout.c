// Text laid out for a terminal.
#include <stdlib.h>
#include <string.h>

#include "common/text.h"

void text_add_indented(text *out, const char *lines, size_t indent) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        text_repeat(out, " ", length ? indent : 0);
        text_add_part(out, lines, length);
        text_add(out, "\n");
        lines += length + (lines[length] == '\n');
    }
}

static void add_filled(text *out, const char *from, const char *to, size_t indent) {
    size_t column = 0;
    while ((from += strspn(from, " \n")) < to) {
        char *word = must_copy_part(from, strcspn(from, " \n"));
        size_t width = string_width(word);
        if (column && column + 1 + width > PAGE_COLUMNS) {
            text_add(out, "\n");
            column = 0;
        }
        text_repeat(out, " ", column ? 1 : indent);
        column += (column ? 1 : indent) + width;
        text_add(out, word);
        from += strlen(word);
        free(word);
    }
    text_add(out, "\n");
}

static bool keeps_its_lines(const char *paragraph) {
    return strchr(" |", *paragraph) || string_starts(paragraph, "```") ||
           string_starts(paragraph, "- ") || string_starts(paragraph, "1. ");
}

void text_add_wrapped(text *out, const char *prose, size_t indent) {
    bool first = true, fenced = false;
    while (*(prose += strspn(prose, "\n"))) {
        const char *end = strstr(prose, "\n\n");
        char *paragraph =
            must_copy_part(prose, end ? (size_t)(end - prose) : strlen(prose));
        text_repeat(out, "\n", !first);
        if (fenced || keeps_its_lines(paragraph))
            text_add_indented(out, paragraph, indent);
        else
            add_filled(out, paragraph, paragraph + strlen(paragraph), indent);
        for (const char *at = paragraph; (at = strstr(at, "```")); at += 3)
            fenced = !fenced;
        prose += strlen(paragraph);
        first = false;
        free(paragraph);
    }
}
