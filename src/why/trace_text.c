// A trace on a terminal.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "src/why/trace.h"

enum { MARGIN = 7, VALUES_COLUMN = 44, MOST_VALUE_BYTES = 200 };

static json_int_t number_in(const json_t *step, const char *name) {
    return json_integer_value(json_object_get(step, name));
}

static void write_step(const json_t *step, text *out) {
    size_t depth = (size_t)number_in(step, "depth"),
           own = (size_t)number_in(step, "indent");
    size_t indent = 4 * (depth < 3 ? depth : 3) + (own < 24 ? own / 2 : 12);
    const char *code = json_string_value(json_object_get(step, "text"));
    text_printf(out, "  %4d %*s%s", (int)number_in(step, "line"), (int)indent, "",
                code);
    size_t column = MARGIN + indent + string_width(code), i = 0;
    const json_t *item = NULL;
    json_array_foreach(json_object_get(step, "values"), i, item) {
        text value = {0};
        text_add_printable(&value, json_string_value(item), json_string_length(item),
                           MOST_VALUE_BYTES);
        size_t width = string_width(value.data);
        size_t start = i || column + 2 > VALUES_COLUMN ? column + 2 : VALUES_COLUMN;
        if (start + width > PAGE_COLUMNS + 10) {
            text_add(out, i ? ";\n" : "\n");
            column = 0, start = MARGIN + indent + 6;
        } else if (i) {
            text_add(out, ";");
            column++;
        }
        text_printf(out, "%*s" GREEN "%s" PLAIN, (int)(start - column), "", value.data);
        column = start + width;
        text_free(&value);
    }
    text_add(out, "\n");
    json_array_foreach(json_object_get(step, "marks"), i, item)
        text_printf(out, "%*s" YELLOW "► %s" PLAIN "\n", (int)(MARGIN + indent + 4), "",
                    json_string_value(json_object_get(item, "text")));
}

// Keeps each line's first `firsts` turns and its last, and its first with a mark.
static void choose_steps(const json_t *steps, size_t firsts, json_int_t deepest,
                         bool *kept) {
    size_t count = json_array_size(steps);
    for (size_t i = 0; i < count; i++) {
        const json_t *step = json_array_get(steps, i);
        size_t before = 0, after = 0, marked_before = 0;
        for (size_t k = 0; k < count; k++) {
            const json_t *other = json_array_get(steps, k);
            if (number_in(other, "line") != number_in(step, "line"))
                continue;
            before += k<i, after += k> i;
            marked_before += k < i && json_array_size(json_object_get(other, "marks"));
        }
        bool marked = json_array_size(json_object_get(step, "marks")) && !marked_before;
        kept[i] = marked || i + 1 == count ||
                  (number_in(step, "depth") <= deepest && (before < firsts || !after));
    }
}

static size_t write_steps(const json_t *steps, const bool *kept, text *out) {
    size_t start = out->length, left_out = 0, lines = 0;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        if (!kept[i]) {
            left_out++;
            continue;
        }
        if (json_object_get(step, "skipped"))
            text_add(out, "     ⋮ many more steps\n");
        else if (left_out)
            text_printf(out, "     ⋮ %zu more step%s\n", left_out,
                        left_out > 1 ? "s" : "");
        left_out = 0;
        write_step(step, out);
    }
    for (size_t i = start; i < out->length; i++)
        lines += out->data[i] == '\n';
    return lines;
}

void trace_write(const json_t *steps, size_t room, text *out) {
    static const struct {
        size_t firsts;
        json_int_t deepest;
    } folds[] = {{SIZE_MAX, 99}, {3, 99}, {2, 99}, {1, 99}, {1, 0}, {0, 99}, {0, 0}};
    size_t count = json_array_size(steps), start = out->length;
    bool *kept = must_alloc(count, sizeof *kept);
    size_t lines = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(folds) && lines > room; i++) {
        text_cut(out, start);
        choose_steps(steps, folds[i].firsts, folds[i].deepest, kept);
        lines = write_steps(steps, kept, out);
    }
    // What is left is long straight code, whose end says the most.
    for (size_t i = 1; i + 1 < count && lines > room; i++) {
        if (!kept[i] ||
            json_array_size(json_object_get(json_array_get(steps, i), "marks")))
            continue;
        kept[i] = false;
        text_cut(out, start);
        lines = write_steps(steps, kept, out);
    }
    free(kept);
}
