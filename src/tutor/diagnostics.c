#include "src/tutor/diagnostics.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/strings.h"
#include "oracle/engine/json.h"

enum { MOST_LINES = 7, MOST_LINE_BYTES = 400 };

static bool quotes_source(const char *line) {
    const char *colon = strchr(line, ':');
    bool diagnostic = colon && !memchr(line, ' ', (size_t)(colon - line));
    return line[0] == ' ' || (!diagnostic && !strstr(line, " generated.") &&
                              !strstr(line, ": warning: ") && !strstr(line, "error: "));
}

// The line starts "FILE:LINE:", and the file's name may hold a colon of its own.
static json_t *diagnostic_at(const strings *lines, size_t first, const char *message) {
    const char *head = lines->items[first], *colon = strchr(head, ':');
    while (colon && colon < message && !isdigit((unsigned char)colon[1]))
        colon = strchr(colon + 1, ':');
    bool placed = colon && colon < message;
    char *file = must_copy_part(head, placed ? (size_t)(colon - head) : 0);
    text whole = {0};
    for (size_t i = first; i < lines->count && i < first + MOST_LINES; i++) {
        if (i > first && !quotes_source(lines->items[i]))
            break;
        text_add_printable(&whole, lines->items[i], strlen(lines->items[i]),
                           MOST_LINE_BYTES);
        text_add(&whole, "\n");
    }
    // gcc gives only the number of the character's first byte.
    if (string_starts(message, "stray") && strstr(message, "\\3"))
        text_add(&whole, "That is a character such as a no-break space or a curly "
                         "quote, which comes with\ntext that is pasted from a page or "
                         "a document. Type that part again.\n");
    json_t *one = json_object();
    json_set_text(one, "file", file);
    json_object_set_new(one, "line",
                        json_integer(placed ? strtol(colon + 1, NULL, 10) : 0));
    json_set_text(one, "message", message);
    json_set_text(one, "text", whole.data);
    text_free(&whole);
    free(file);
    return one;
}

json_t *diagnostics_read(const char *output, const char *severity) {
    json_t *all = json_array();
    strings lines = {0};
    strings_split(&lines, output, "\n");
    char *tag = must_format("%s: ", severity);
    for (size_t i = 0; i < lines.count; i++) {
        const char *found = strstr(lines.items[i], tag);
        if (found && lines.items[i][0] != ' ')
            json_array_append_new(all, diagnostic_at(&lines, i, found + strlen(tag)));
    }
    free(tag);
    strings_free(&lines);
    return all;
}

json_t *diagnostics_first_error(const char *output) {
    json_t *all = diagnostics_read(output, "error");
    json_t *first = json_incref(json_array_get(all, 0));
    json_decref(all);
    if (json_integer_at(first, "line"))
        return first;
    // A linker gives its reason before the line that says "error".
    json_decref(first);
    text start = {0};
    text_add_printable(&start, output, strlen(output), 800);
    first = json_pack("{snsissss}", "file", "line", 0, "message", text_string(&start),
                      "text", text_string(&start));
    text_free(&start);
    return first;
}

bool diagnostics_blame_machine(const char *output) {
    static const int causes[] = {ENOSPC, EDQUOT, ENOMEM, EMFILE, ENFILE,
                                 EFBIG,  EIO,    EROFS,  EAGAIN};
    static const char *const phrases[] = {
        "out of memory",   "memory exhausted",        "Killed",
        "File size limit", "internal compiler error", "cannot run the compiler"};
    strings lines = {0};
    strings_split(&lines, output, "\n");
    bool blamed = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (line[0] == ' ' || strstr(line, "\"") || strstr(line, "//"))
            continue; // this may quote the code
        for (size_t j = 0; j < COUNT_OF(causes); j++)
            blamed |= strstr(line, strerror(causes[j])) != NULL;
        for (size_t j = 0; j < COUNT_OF(phrases); j++)
            blamed |= strstr(line, phrases[j]) != NULL;
    }
    strings_free(&lines);
    return blamed;
}
