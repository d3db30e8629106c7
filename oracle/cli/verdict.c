#include "oracle/cli/verdict.h"

#include <inttypes.h>
#include <stdlib.h>

#include "oracle/engine/numbers.h"
#include "oracle/engine/result.h"
#include "oracle/engine/shrink.h"
#include "oracle/float/compare.h"
#include "oracle/float/width.h"

// In units in the last place: what honest arithmetic may lose, and how far we look.
enum { ROUNDING = 16, FARTHEST = 1024 };
enum { SHORT_CASES = 4000 };

static json_t *left_out(const test_plan *plan) {
    json_t *names = json_array();
    for (const case_class *at = plan->op->classes; at->name && !plan->given; at++)
        if (!plan_asks(plan, at))
            json_array_append_new(names, json_string(at->name));
    return names;
}

// A margin that accounts for the answer: the least power of two past `allowed`, or 0.
static int64_t margin_needed(const test_plan *plan, const failure *shown,
                             int64_t allowed) {
    for (int64_t ulps = 1; ulps <= FARTHEST; ulps *= 2)
        if (ulps > allowed && margin_explains(plan, &shown->test, shown->outcome.answer,
                                              (leeway){.ulps = ulps}))
            return ulps;
    return 0;
}

static void add_kind(const test_plan *plan, const failure *shown, int64_t allowed,
                     json_t *made) {
    const json_t *answer = shown->outcome.answer;
    if (!answer || json_object_get(answer, "error"))
        return;
    int64_t needed = margin_needed(plan, shown, allowed);
    bool rounding = needed && needed <= ROUNDING && !allowed;
    bool near =
        needed || margin_explains(plan, &shown->test, answer, (leeway){ROUNDING, true});
    json_set_text(made, "kind", rounding ? "rounding" : near ? "precision" : "logic");
    json_object_set_new(made, "margin", needed ? json_integer(needed) : json_null());
}

static char *command_for(const program *judged, const json_t *question) {
    text json = {0}, command = {0};
    json_t *sent = program_question(judged, question);
    text_add_json(&json, sent);
    text_add(&command, "echo ");
    text_add_shell_word(&command, json.data);
    text_add(&command, " |");
    for (char *const *word = judged->command; *word; word++) {
        text_add(&command, " ");
        text_add_shell_word(&command, *word);
    }
    json_decref(sent);
    text_free(&json);
    return text_take(&command);
}

// Harder to read than two floats of seven digits.
static bool has_long_numbers(const test_plan *plan, const json_t *question) {
    numbers all = numbers_of(plan->op->form, question);
    free(all.items);
    return all.float_length > 2 * float_length(32, (double)1.234567F);
}

// Whether rounding goes wrong hangs on every digit, so shrinking can stall on long
// numbers. Trying many more short ones is often quicker.
static void try_short_cases(const test_plan *plan, program *judged, failure *shown) {
    test_plan decimals = *plan;
    const case_class *class = op_find_class(plan->op, "decimal", &(text){0});
    if (plan->given || plan->only || !plan_asks(plan, class) ||
        !shown->outcome.answer || !has_long_numbers(plan, shown->test.question))
        return;
    decimals.classes = &class;
    decimals.class_count = 1;
    decimals.count = decimals.total = SHORT_CASES;
    program again = program_open(judged->command, judged->timeout, judged->hidden);
    batch cases = batch_make(&decimals, 0);
    grading result = grade(&decimals, &cases, &again.subject, NULL);
    failure other =
        again.general_fault ? (failure){0} : shrink_to_show(&result, &again.subject);
    bool better = other.outcome.answer && failure_clearly_simpler(plan, &other, shown);
    failure_free(better ? shown : &other);
    if (better)
        *shown = other;
    grading_free(&result);
    batch_free(&cases);
    program_close(&again);
}

static json_t *shown_case(const grading *result, program *judged, conventions chosen) {
    failure shown = shrink_to_show(result, &judged->subject);
    if (chosen.bits)
        try_short_cases(result->plan, judged, &shown);
    json_t *made = failure_json(result->plan, &shown);
    char *command = command_for(judged, shown.test.question);
    json_set_text(made, "command", command);
    if (chosen.bits)
        add_kind(result->plan, &shown, chosen.margin, made);
    free(command);
    failure_free(&shown);
    return made;
}

json_t *verdict_make(const grading *result, program *judged, conventions chosen) {
    const test_plan *plan = result->plan;
    json_int_t asked = 0;
    for (size_t i = 0; i < result->tally_count; i++)
        asked += (json_int_t)result->tallies[i].asked;
    json_t *verdict =
        json_pack("{si ss ss so so sI sI sI sI so so}", "format", 1, "op",
                  plan->op->form->op, "status", result->failed ? "failing" : "passed",
                  "seed", json_sprintf("%" PRIu64, plan->seed), "float",
                  chosen.bits ? json_integer(chosen.bits) : json_null(), "margin",
                  (json_int_t)chosen.margin, "cases", (json_int_t)plan->total, "asked",
                  asked, "failed", (json_int_t)result->failed, "classes",
                  classes_json(result), "left_out", left_out(plan));
    if (judged->general_fault) {
        outcome whole = judged->last.failure;
        whole.story = judged->general_fault;
        outcome_add_json(&whole, verdict);
    } else if (result->failed) {
        json_object_set_new(verdict, "case", shown_case(result, judged, chosen));
    }
    return verdict;
}
