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
            for (const case_class *at = dialect_op(op_at(j))->classes; at->name; at++)
                if (!strings_has(&known, at->name))
                    strings_add(&known, at->name);
        text advice = {0};
        strings_suggest(&known, names.items[i], &advice);
        wrong_call("no op has a class \"%s\"; %s", names.items[i], advice.data);
    }
    strings_free(&names);
}

// `lists` owns the lists of classes that the plans point to.
static test_plan *choose_plans(const options *given, size_t *count, strings *lists) {
    const op *only = option_op(given);
    test_plan *plans = NULL;
    strings used = {0};
    text cause = {0};
    bool floats = option_conventions(given).bits != 0;
    if (only)
        option_check_conventions(given, only);
    for (size_t i = 0; op_at(i); i++) {
        if (only ? op_at(i) != only : floats && !float_traits_of(op_at(i)))
            continue;
        test_plan next = option_plan(given, op_at(i));
        char *chosen = own_classes(next.op, next.only, &used);
        char *skipped = own_classes(next.op, next.skip, &used);
        strings_add(lists, chosen);
        strings_add(lists, skipped);
        next.only = only || !next.only ? next.only : lists->items[lists->count - 2];
        next.skip = only ? next.skip : lists->items[lists->count - 1];
        text_cut(&cause, 0);
        if (plan_open(&next, &cause))
            *APPEND(plans, *count) = next;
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
    return plans;
}

int command_generate(int count, char **arguments) {
    options given = options_read(
        count, arguments, "seed,op,class,skip-class,count,limit," DIALECT_OPTIONS);
    if (*given.rest)
        wrong_call("generate takes only options, not \"%s\"", *given.rest);
    if (!option_text(&given, "seed"))
        wrong_call("generate needs --seed N, so that its cases can be made again");
    size_t plan_count = 0, total = 0, done = 0;
    strings lists = {0};
    test_plan *plans = choose_plans(&given, &plan_count, &lists);
    for (size_t i = 0; i < plan_count; i++)
        total += plans[i].total;
    for (size_t i = 0; i < plan_count; i++) {
        cases_write(&plans[i], stdout, &done, total);
        plan_close(&plans[i]);
    }
    free(plans);
    strings_free(&lists);
    json_decref(given.values);
    return 0;
}

int command_classes(int count, char **arguments) {
    options given = options_read(count, arguments, "op,float");
    if (*given.rest)
        wrong_call("classes takes only --op and --float, not \"%s\"", *given.rest);
    const op *only = option_op(&given);
    bool floats = option_conventions(&given).bits != 0;
    if (only)
        option_check_conventions(&given, only);
    for (size_t i = 0, listed = 0; op_at(i); i++) {
        if (only ? op_at(i) != only : floats && !float_traits_of(op_at(i)))
            continue;
        const op *op = dialect_op(op_at(i));
        printf("%s%s: %s\n", listed++ ? "\n" : "", op->form->op, op->sentence);
        for (const case_class *at = op->classes; at->name; at++)
            if (at->least_limit != NEVER_FITS)
                printf("  %-23s %s\n", at->name, at->sentence);
    }
    json_decref(given.values);
    return 0;
}
