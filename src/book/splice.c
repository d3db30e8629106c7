#include "src/book/splice.h"

#include <stdlib.h>
#include <string.h>

static line at(const document *doc, int number) {
    return lines_at(&doc->lines, number);
}

static int past_end(const document *doc) {
    return (int)doc->lines.count + 1;
}

static bool is_blank(line whole) {
    return line_trim(whole).length == 0;
}

static bool is_heading(line whole) {
    return line_starts(whole, "## ") || line_starts(whole, "### ");
}

// The next line that cannot be part of an exercise's code.
static int next_barrier(const document *doc, int from) {
    while (from < past_end(doc) && !line_fence(at(doc, from)).length &&
           !is_heading(at(doc, from)) && !line_starts(at(doc, from), "<!--"))
        from++;
    return from;
}

// A paragraph of prose does not begin or end as C does.
static bool looks_like_code(line first, line last) {
    static const char *const starts[] = {"    ", "\t",       "//",
                                         "/*",   "#include", "#define"};
    static const char *const ends[] = {";", "{", "}", "*/", "``"};
    bool code =
        line_starts(line_trim(last), "}") || memmem(last.start, last.length, "; //", 4);
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        code = code || line_starts(first, starts[i]);
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        code = code || line_ends(line_trim(last), ends[i]);
    return code;
}

// From the first to the last paragraph of code in the lines [from, to).
static site code_between(const document *doc, int from, int to) {
    site code = {0};
    for (int end = from; from < to; from = end + 1) {
        for (end = from; end < to && !is_blank(at(doc, end));)
            end++;
        if (end > from && looks_like_code(at(doc, from), at(doc, end - 1))) {
            code.first = code.first ? code.first : from;
            code.last = end - 1;
        }
    }
    return code;
}

static bool is_bare_fence(line whole) {
    fence found = line_fence(whole);
    return found.length && !found.has_info;
}

static site from_opening(const document *doc, int opening) {
    int barrier = next_barrier(doc, opening + 1);
    if (is_bare_fence(at(doc, barrier)))
        return (site){opening, barrier, true, true};
    site code = code_between(doc, opening + 1, barrier);
    return (site){opening, code.first ? code.last : opening, true, false};
}

static site from_heading(const document *doc, int heading) {
    for (int from = heading + 1;;) {
        int barrier = next_barrier(doc, from);
        site code = code_between(doc, from, barrier);
        if (is_bare_fence(at(doc, barrier)))
            return (site){code.first ? code.first : barrier, barrier, false, true};
        if (code.first)
            return code;
        if (barrier == past_end(doc) || is_heading(at(doc, barrier)))
            return (site){barrier, barrier - 1, false, false};
        // Step over an illustration or a comment in the exercise's text.
        if (line_fence(at(doc, barrier)).length)
            while (barrier + 1 < past_end(doc) && !is_bare_fence(at(doc, barrier)))
                barrier++;
        from = barrier + 1;
    }
}

site splice_find(const document *doc, const char *exercise) {
    const block *whole = document_find(doc, BLOCK_EXERCISE, exercise);
    if (whole && whole->closing_line)
        return (site){whole->line, whole->closing_line, true, true};
    char *attribute = must_format("exercise=%s", exercise);
    int opening = 0, heading = 0;
    for (int number = 1; number < past_end(doc); number++) {
        line here = at(doc, number);
        if (line_starts(here, "### Exercise") && line_has_word(here, exercise))
            heading = number;
        else if (line_has_word(here, attribute) && (heading || !opening))
            opening = number;
        if (heading && opening > heading)
            break;
    }
    free(attribute);
    if (opening > heading)
        return from_opening(doc, opening);
    return heading ? from_heading(doc, heading) : (site){0};
}

void splice_code(const document *doc, site place, text *out) {
    int last = place.last - place.has_closing;
    for (int number = place.first + place.has_opening; number <= last; number++) {
        text_add_part(out, at(doc, number).start, at(doc, number).length);
        text_add(out, "\n");
    }
}

void text_add_fenced(text *out, const char *key, const char *name, const char *code,
                     const char *ending) {
    lines body = lines_split(code, strlen(code));
    size_t ticks = 3;
    for (size_t i = 0; i < body.count; i++)
        if (line_fence(body.items[i]).length >= ticks)
            ticks = line_fence(body.items[i]).length + 1;
    text_repeat(out, "`", ticks);
    text_printf(out, "c %s=%s%s", key, name, ending);
    for (size_t i = 0; i < body.count; i++) {
        text_add_part(out, body.items[i].start, body.items[i].length);
        text_add(out, ending);
    }
    text_repeat(out, "`", ticks);
    lines_free(&body);
}

void splice_replace(const document *doc, site place, const char *exercise,
                    const char *code, text *out) {
    const char *source = text_string(&doc->source);
    const char *ending = lines_ending(&doc->lines, place.first);
    text_add_part(out, source, (size_t)(at(doc, place.first).start - source));
    if (place.first == past_end(doc))
        text_add(out, ending);
    text_add_fenced(out, "exercise", exercise, code, ending);
    if (place.last < place.first) {
        text_printf(out, "%s%s%s", ending, ending, at(doc, place.first).start);
    } else {
        line last = at(doc, place.last);
        text_add(out, last.start + last.length);
    }
}
