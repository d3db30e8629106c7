#include "src/figures/claim.h"

#include <ctype.h>
#include <string.h>

#include "src/figures/exhibit.h"

static bool is_blank(const document *chapter, int number) {
    return line_trim(lines_at(&chapter->lines, number)).length == 0;
}

static void add_paragraph_above(const document *chapter, int number, text *out) {
    while (number > 1 && (is_blank(chapter, number) ||
                          line_starts(lines_at(&chapter->lines, number), "<!--")))
        number--;
    for (; number > 0 && !is_blank(chapter, number); number--) {
        line here = lines_at(&chapter->lines, number);
        for (size_t i = 0; i < here.length; i++) {
            bool minus = string_starts(here.start + i, "−");
            text_add_part(out, minus ? "-" : here.start + i, 1);
            i += minus ? strlen("−") - 1 : 0;
        }
        text_add(out, " ");
    }
}

// As a whole number or word: 1 does not stand in 10, -1 or 1/5.
static bool mentions(const char *prose, const char *value) {
    for (const char *at = prose; (at = strstr(at, value)); at++) {
        unsigned char before = at > prose ? (unsigned char)at[-1] : ' ';
        unsigned char after = (unsigned char)at[strlen(value)];
        if (!isalnum(before) && !strchr("-/", before) && !isalnum(after) &&
            after != '/')
            return true;
    }
    return false;
}

static void check_mentions(const json_t *value, const char *prose, text *missing) {
    for (size_t i = 0; i < json_array_size(value); i++)
        check_mentions(json_array_get(value, i), prose, missing);
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach((json_t *)value, name, part)
        check_mentions(part, prose, missing);
    text spelt = {0};
    if (json_is_string(value))
        text_add(&spelt, json_string_value(value));
    else if (json_is_integer(value))
        text_add_json(&spelt, value);
    if (spelt.length && !mentions(prose, spelt.data))
        text_printf(missing, " %s", spelt.data);
    text_free(&spelt);
}

void claim_check(const document *chapter, int number, const char *argument,
                 text *errors) {
    const op *op = NULL;
    json_t *question = exhibit_question(argument, &op);
    json_t *claimed = json_object_get(question, "expect"),
           *answer = op_solve(op, question);
    text prose = {0}, missing = {0}, truth = {0};
    add_paragraph_above(chapter, number, &prose);
    check_mentions(claimed, text_string(&prose), &missing);
    text_add_json(&truth, answer);
    if (!json_object_size(claimed) || !compare_fields(claimed, answer, &(rules){0}))
        report_at(errors, chapter->path, number, "the oracle answers %s", truth.data);
    else if (missing.length)
        report_at(errors, chapter->path, number, "the paragraph above does not say%s",
                  missing.data);
    text_free(&prose);
    text_free(&missing);
    text_free(&truth);
    json_decref(answer);
    json_decref(question);
}
