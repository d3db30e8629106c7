// The oracle's working and pictures, set out for a reader.
#include "oracle/engine/explain.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "oracle/engine/report.h"
#include "oracle/picture/svg.h"

enum { MOST_STEPS_SHOWN = 12, MOST_STEPS_DRAWN = 60 };

void text_add_value(text *out, const json_t *value, size_t most) {
    text json = {0}, bare = {0};
    text_add_json(&json, value);
    for (const char *at = text_string(&json); *at && bare.length <= most; at++)
        text_add_part(&bare, at, *at != '"');
    if (value)
        text_add_printable(out, text_string(&bare), bare.length, most);
    else
        text_add(out, "nothing");
    text_free(&json);
    text_free(&bare);
}

char *path_for_reader(const char *path) {
    strings parts = {0};
    text out = {0};
    strings_split(&parts, path, ".");
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        if (isdigit((unsigned char)*part))
            text_printf(&out, "[%s]", part);
        else
            text_printf(&out, "%s%s", i ? "." : "", part);
    }
    strings_free(&parts);
    return text_take(&out);
}

static working working_of(const op *op, const json_t *question) {
    working steps = {0};
    size_t mark = exact_mark();
    op->explain(question, &steps);
    exact_release(mark);
    working_align(&steps);
    return steps;
}

static void add_step(const working *steps, size_t index, size_t indent, text *out) {
    text_add_indented(
        out, *steps->lines.items[index] ? steps->lines.items[index] : "\n", indent);
}

void report_working(const op *op, const json_t *question, size_t indent, text *out) {
    working steps = working_of(op, question);
    for (size_t i = 0; i < steps.lines.count; i++)
        add_step(&steps, i, indent, out);
    working_free(&steps);
}

// The first step that the answer departs from, or the count of steps.
static size_t find_departure(const test_plan *plan, const failure *shown,
                             const working *steps, text *place) {
    size_t step = 0;
    for (; step < steps->lines.count; step++) {
        strings paths = {0};
        strings_split(&paths, steps->fields.items[step], ",");
        bool agrees = true;
        for (size_t i = 0; i < paths.count && agrees; i++)
            agrees = compare_within(shown->test.expected, shown->outcome.answer,
                                    &plan->rules, paths.items[i], place);
        strings_free(&paths);
        if (!agrees)
            break;
    }
    return step;
}

char *explain_first_wrong(const test_plan *plan, const failure *shown) {
    working steps = working_of(plan->op, shown->test.question);
    text place = {0};
    if (find_departure(plan, shown, &steps, &place) == steps.lines.count)
        compare_within(shown->test.expected, shown->outcome.answer, &plan->rules, "",
                       &place);
    working_free(&steps);
    return text_take(&place);
}

static void add_departure(const json_t *answer, const char *place, text *out) {
    char *name = path_for_reader(place);
    text words = {0};
    text_printf(&words, "      └ yours departs here, with %s = ", name);
    size_t used = string_width(words.data), least = 24;
    size_t room = used + least < PAGE_COLUMNS ? PAGE_COLUMNS - used : least;
    text_add_value(&words, value_at(answer, place), room);
    text_printf(out, RED "%s" PLAIN "\n", words.data);
    text_free(&words);
    free(name);
}

void explain_failure(const test_plan *plan, const failure *shown, bool compared,
                     text *out) {
    working steps = working_of(plan->op, shown->test.question);
    text place = {0};
    size_t count = steps.lines.count;
    size_t marked = compared ? find_departure(plan, shown, &steps, &place) : count;
    // A long working keeps its first steps, which may head a table, and the marked one.
    size_t end = marked + 2 < count ? marked + 2 : count;
    end = end > MOST_STEPS_SHOWN || end == count ? end
          : count < MOST_STEPS_SHOWN             ? count
                                                 : MOST_STEPS_SHOWN;
    size_t resume = end > MOST_STEPS_SHOWN + 1 ? end - (MOST_STEPS_SHOWN - 3) : 0;
    text_add(out, "  The oracle's working:\n");
    for (size_t i = 0; i < end; i++) {
        if (i == 3 && resume) {
            text_printf(out, FAINT "      … %zu more steps" PLAIN "\n", resume - i);
            i = resume;
        }
        if (i != marked) {
            add_step(&steps, i, 6, out);
            continue;
        }
        text_printf(out, RED "    ► " PLAIN BOLD "%s" PLAIN "\n", steps.lines.items[i]);
        add_departure(shown->outcome.answer, text_string(&place), out);
    }
    if (end < count)
        text_printf(out, FAINT "      … %zu more" PLAIN "\n", count - end);
    text_free(&place);
    working_free(&steps);
}

void report_sketch(const op *op, const test_case *test, const json_t *actual,
                   text *out) {
    size_t mark = exact_mark();
    if (op->sketch)
        op->sketch(test->question, test->expected, actual, out);
    exact_release(mark);
}

static void draw_working(const op *op, const json_t *question, text *out) {
    working steps = working_of(op, question);
    size_t count =
        steps.lines.count < MOST_STEPS_DRAWN ? steps.lines.count : MOST_STEPS_DRAWN;
    size_t width = 40;
    for (size_t i = 0; i < count; i++)
        if (string_width(steps.lines.items[i]) > width)
            width = string_width(steps.lines.items[i]);
    svg picture =
        svg_begin(out, 40 + 9 * (int)width, 30 + 22 * (int)count, op->sentence);
    text_add(out, "<g font-family=\"monospace\" xml:space=\"preserve\">\n");
    for (size_t i = 0; i < count; i++)
        svg_label(&picture, (point2d){20, 26 + 22 * (double)i}, (point2d){0, 0},
                  "start", "%s", steps.lines.items[i]);
    text_add(out, "</g>\n");
    svg_end(&picture);
    working_free(&steps);
}

void report_svg(const op *op, const test_case *test, const json_t *actual, text *out) {
    size_t mark = exact_mark(), before = out->length;
    if (op->draw)
        op->draw(test->question, test->expected, actual, out);
    if (out->length == before)
        draw_working(op, test->question, out);
    exact_release(mark);
}
