// Grades an outside program.
#include <stdio.h>
#include <stdlib.h>

#include "common/colour.h"
#include "common/command.h"
#include "oracle/cli/children.h"
#include "oracle/cli/commands.h"
#include "oracle/cli/given.h"
#include "oracle/cli/options.h"
#include "oracle/cli/verdict.h"
#include "oracle/engine/cases.h"

static exact option_fraction(const options *given, const char *name) {
    exact value = q_read(json_object_get(given->values, name));
    if (option_text(given, name) && (!value || q_sign(value) < 0))
        wrong_call("--%s must be a number such as 0.001, and not negative", name);
    return value;
}

static void add_paths(const json_t *value, const char *path, strings *paths) {
    for (size_t i = 0; i < json_array_size(value); i++)
        add_paths(json_array_get(value, i), path, paths);
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach((json_t *)value, name, part) {
        char *inner = must_format("%s%s%s", path, *path ? "." : "", name);
        if (!strings_has(paths, inner))
            strings_add(paths, inner);
        add_paths(part, inner, paths);
        free(inner);
    }
}

// A misspelt field would leave nothing to compare, and so pass any program.
static void check_fields(const char *fields, const batch *first) {
    strings wanted = {0}, known = {0};
    strings_split(&wanted, fields ? fields : "", ",");
    if (fields && !wanted.count)
        wrong_call("--fields needs a value");
    for (size_t i = 0; wanted.count && i < first->count; i++)
        add_paths(first->tests[i].expected, "", &known);
    for (size_t i = 0; i < wanted.count; i++) {
        if (strings_has(&known, wanted.items[i]))
            continue;
        text advice = {0};
        strings_suggest(&known, wanted.items[i], &advice);
        wrong_call("--fields: the answer has no \"%s\"; %s", wanted.items[i],
                   advice.data);
    }
    strings_free(&wanted);
    strings_free(&known);
}

static void take_given(const options *given, test_plan *plan) {
    static const char *const for_generating[] = {"seed", "count", "class", "skip-class",
                                                 "limit"};
    for (size_t i = 0; i < COUNT_OF(for_generating); i++)
        if (option_text(given, for_generating[i]))
            wrong_call("--%s is for generated cases, and --cases asks only the file's",
                       for_generating[i]);
    plan->given = given_questions(plan, option_text(given, "cases"));
}

static test_plan choose_plan(const options *given) {
    const op *op = option_op(given);
    if (!op)
        wrong_call("judge needs --op OP; `tiebreak-oracle classes` lists the ops");
    if (!*given->rest)
        wrong_call("judge needs the program to run, as in: -- python3 solve.py");
    option_check_conventions(given, op);
    test_plan chosen = option_plan(given, op);
    chosen.rules = (rules){.fields = option_text(given, "fields"),
                           .any_spelling = !op->spelling_counts,
                           .any_tie = option_is(given, "ties", "first", "any"),
                           .tolerance = option_fraction(given, "tolerance")};
    if (chosen.rules.any_tie && !op->has_ties)
        wrong_call("--ties does not apply to %s", op->form->op);
    if (option_text(given, "cases"))
        take_given(given, &chosen);
    text cause = {0};
    if (!plan_open(&chosen, &cause))
        wrong_call("%s", cause.data);
    return chosen;
}

int command_judge(int count, char **arguments) {
    options given =
        options_read(count, arguments,
                     "op,seed,count,limit,class,skip-class,cases,fields,tolerance,"
                     "ties,order,margin,timeout,picture,format," DIALECT_OPTIONS);
    children_isolate();
    bool as_json = option_is(&given, "format", "text", "json");
    test_plan plan = choose_plan(&given);
    exact timeout = option_fraction(&given, "timeout");
    batch first = batch_make(&plan, 0);
    check_fields(plan.rules.fields, &first);

    program judged =
        program_open(given.rest, timeout ? q_to_double(timeout) : 5, plan.with);
    grading result = grade(&plan, &first, &judged.subject, show_meter);
    json_t *verdict = verdict_make(&result, &judged, option_conventions(&given));
    text report = {0}, line = {0};
    verdict_report(verdict, &plan, option_text(&given, "picture"), &report);
    if (as_json) {
        text_add_json(&line, verdict);
        puts(line.data);
    } else {
        show("%s", report.data);
    }

    int status = result.failed ? 1 : 0;
    text_free(&line);
    text_free(&report);
    json_decref(verdict);
    grading_free(&result);
    program_close(&judged);
    batch_free(&first);
    plan_close(&plan);
    json_decref(given.values);
    return status;
}
