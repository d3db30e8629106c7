// Grades an outside program.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/command.h"
#include "common/process.h"
#include "oracle/cli/commands.h"
#include "oracle/cli/options.h"
#include "oracle/cli/program.h"
#include "oracle/engine/cases.h"
#include "oracle/engine/report.h"
#include "oracle/engine/result.h"
#include "oracle/engine/shrink.h"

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

static test_plan choose_exam(const options *given) {
    const op *op = option_op(given);
    if (!op)
        wrong_call("judge needs --op OP; `tiebreak-oracle classes` lists the ops");
    if (!*given->rest)
        wrong_call("judge needs the program to run, as in: -- python3 solve.py");
    test_plan chosen = option_exam(given, op);
    chosen.rules = (rules){.fields = option_text(given, "fields"),
                           .any_spelling = !op->spelling_counts,
                           .any_tie = option_is(given, "ties", "first", "any"),
                           .tolerance = option_fraction(given, "tolerance")};
    if (chosen.rules.any_tie && !op->has_ties)
        wrong_call("--ties does not apply to %s", op->form->op);
    if (option_is(given, "touching", "yes", "no")) {
        if (!shape_field(&op->form->question, "touching"))
            wrong_call("--touching does not apply to %s", op->form->op);
        chosen.with = json_pack("{sb}", "touching", false);
    }
    text cause = {0};
    if (!plan_open(&chosen, &cause))
        wrong_call("%s", cause.data);
    return chosen;
}

static void add_shown_case(const test_plan *plan, const grading *result,
                           program *judged, const char *svg_path, text *report) {
    failure shown = shrink_to_show(result, &judged->subject);
    report_failure(plan, &shown, svg_path, report);
    text question = {0};
    json_t *sent = json_copy(shown.test.question);
    json_object_del(sent, "touching");
    text_add_json(&question, sent);
    text_add(report, "\n  That case alone:\n      echo ");
    text_add_shell_word(report, question.data);
    text_add(report, " |");
    for (char *const *word = judged->command; *word; word++) {
        text_add(report, " ");
        text_add_shell_word(report, *word);
    }
    text_add(report, "\n\n");
    json_decref(sent);
    text_free(&question);
    failure_free(&shown);
}

static void add_general_trouble(const program *judged, text *report) {
    const char *errors = judged->last.trouble.printed;
    text_add_wrapped(report, judged->general_trouble, 2);
    if (!*errors)
        return;
    text printable = {0};
    text_add_printable(&printable, errors, strlen(errors), SIZE_MAX);
    text_add(report, "\n  Its standard error ended with:\n");
    text_add_indented(report, printable.data, 6);
    text_free(&printable);
}

int command_judge(int count, char **arguments) {
    options given =
        options_read(count, arguments,
                     "op,seed,count,limit,class,skip-class,fields,tolerance,"
                     "ties,touching,timeout,picture");
    test_plan plan = choose_exam(&given);
    exact timeout = option_fraction(&given, "timeout");
    batch first = batch_make(&plan, 0);
    check_fields(plan.rules.fields, &first);

    process_adopt_orphans();
    program judged =
        program_open(given.rest, timeout ? q_to_double(timeout) : 5, plan.with);
    grading result = grade(&plan, &first, &judged.subject, show_meter);
    text report = {0};
    text_printf(&report, "%s" PLAIN " %s, seed %" PRIu64 "\n\n",
                result.failed ? BOLD RED "FAIL" : BOLD GREEN "PASS", plan.op->form->op,
                plan.seed);
    if (judged.general_trouble) {
        add_general_trouble(&judged, &report);
    } else {
        if (result.failed)
            add_shown_case(&plan, &result, &judged, option_text(&given, "picture"),
                           &report);
        json_t *classes = classes_json(&result);
        report_classes(classes, &report);
        json_decref(classes);
        size_t asked = 0;
        for (size_t i = 0; i < result.tally_count; i++)
            asked += result.tallies[i].asked;
        text_printf(&report, "  %zu of %zu classes pass, on %zu%s cases.\n",
                    grading_classes_passed(&result), result.tally_count, asked,
                    asked < plan.total ? " of the" : "");
    }
    show("%s", report.data);

    int status = result.failed ? 1 : 0;
    text_free(&report);
    grading_free(&result);
    program_close(&judged);
    batch_free(&first);
    plan_close(&plan);
    json_decref(given.values);
    return status;
}
