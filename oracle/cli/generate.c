// The commands that list classes and make their cases.
#include <stdlib.h>

#include "common/command.h"
#include "oracle/cli/commands.h"
#include "oracle/cli/options.h"
#include "oracle/engine/cases.h"

// Without --op, a class's name need only belong to some op. Gives this op's share of a
// list, for free(), and adds those names to `used`.
static char *own_classes(const op *op, const char *list, strings *used) {
    strings names = {0};
    text own = {0}, cause = {0};
    strings_split(&names, list ? list : "", ", ");
    for (size_t i = 0; i < names.count; i++) {
        if (!op_find_class(op, names.items[i], &cause))
            continue;
        text_printf(&own, "%s,", names.items[i]);
        strings_add(used, names.items[i]);
    }
    text_free(&cause);
    strings_free(&names);
    return text_take(&own);
}

static void check_all_used(const char *list, const strings *used) {
    strings names = {0};
    strings_split(&names, list ? list : "", ", ");
    for (size_t i = 0; i < names.count; i++) {
        if (strings_has(used, names.items[i]))
            continue;
        strings known = {0};
        for (size_t j = 0; op_at(j); j++)
            for (const case_class *at = op_at(j)->classes; at->name; at++)
                if (!strings_has(&known, at->name))
                    strings_add(&known, at->name);
        text advice = {0};
        strings_suggest(&known, names.items[i], &advice);
        wrong_call("no op has a class \"%s\"; %s", names.items[i], advice.data);
    }
    strings_free(&names);
}

static test_plan *choose_exams(const options *given, size_t *count) {
    const op *only = option_op(given);
    test_plan *exams = NULL;
    strings used = {0};
    text cause = {0};
    for (size_t i = 0; op_at(i); i++) {
        if (only && op_at(i) != only)
            continue;
        test_plan next = option_exam(given, op_at(i));
        char *chosen = own_classes(next.op, next.only, &used);
        char *skipped = own_classes(next.op, next.skip, &used);
        next.only = only || !next.only ? next.only : chosen;
        next.skip = only ? next.skip : skipped;
        text_cut(&cause, 0);
        if (plan_open(&next, &cause))
            *APPEND(exams, *count) = next;
        else
            plan_close(&next);
        free(chosen);
        free(skipped);
    }
    if (!only) {
        check_all_used(option_text(given, "class"), &used);
        check_all_used(option_text(given, "skip-class"), &used);
    }
    if (*count == 0)
        wrong_call("%s", text_string(&cause));
    text_free(&cause);
    strings_free(&used);
    return exams;
}

int command_generate(int count, char **arguments) {
    options given =
        options_read(count, arguments, "seed,op,class,skip-class,count,limit");
    if (*given.rest)
        wrong_call("generate takes only options, not \"%s\"", *given.rest);
    if (!option_text(&given, "seed"))
        wrong_call("generate needs --seed N, so that its cases can be made again");
    size_t exam_count = 0, total = 0, done = 0;
    test_plan *exams = choose_exams(&given, &exam_count);
    for (size_t i = 0; i < exam_count; i++)
        total += exams[i].total;
    for (size_t i = 0; i < exam_count; i++) {
        cases_write(&exams[i], stdout, &done, total);
        plan_close(&exams[i]);
    }
    free(exams);
    json_decref(given.values);
    return 0;
}

int command_classes(int count, char **arguments) {
    options given = options_read(count, arguments, "op");
    if (*given.rest)
        wrong_call("classes takes only --op, not \"%s\"", *given.rest);
    const op *only = option_op(&given);
    for (size_t i = 0; op_at(i); i++) {
        if (only && op_at(i) != only)
            continue;
        printf("%s%s: %s\n", i && !only ? "\n" : "", op_at(i)->form->op,
               op_at(i)->sentence);
        for (const case_class *at = op_at(i)->classes; at->name; at++)
            printf("  %-23s %s\n", at->name, at->sentence);
    }
    json_decref(given.values);
    return 0;
}
