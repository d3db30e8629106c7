// Gathers the verdict, the trace and the suspects.
#include <string.h>

#include "oracle/engine/json.h"
#include "src/tutor/plans.h"
#include "src/tutor/rules.h"
#include "src/tutor/status.h"
#include "src/why/overflow.h"
#include "src/why/search.h"
#include "src/why/trace.h"
#include "src/why/why.h"

enum { MOST_CODE_BYTES = 20000, PLAIN_SLIP_COST = 18, REWRITE_COST = 40 };

static const char *const kinds[][2] = {
    [EDIT_COMPARISON] = {"comparison", "Look at a comparison."},
    [EDIT_OPERATOR] = {"operator", "Look at an operator."},
    [EDIT_LOGIC] = {"logic", "Look at how tests are joined or negated."},
    [EDIT_CONSTANT] = {"constant", "Look at a constant."},
    [EDIT_VARIABLE] = {"variable", "Look at which variable or field is used."},
    [EDIT_OFF_BY_ONE] = {"off-by-one", "A value is off by one."},
    [EDIT_SIGN] = {"sign", "Look at the sign of a value."},
    [EDIT_TYPE] = {"type", "Look at a type, and at what it must hold."},
    [EDIT_DIVISION] =
        {"rounding", "Look at how a value is rounded, or at the sign of a remainder."},
    [EDIT_FORMULA] = {"formula", "A formula lacks a part."},
    [EDIT_ORDER] = {"order", "Look at the order or the grouping of the values."},
    [EDIT_CALL] = {"call", "Look at which function is called."},
    [EDIT_FLOW] = {"flow", "Look at where the code goes next."},
    [EDIT_EXTRA] = {"extra", "Something here should not be done."},
    [EDIT_MOVE] = {"place", "Look at where a statement stands."},
    [EDIT_OVERWRITTEN] = {"overwritten",
                          "This uses a value that has just been overwritten."},
    [EDIT_AXIS] = {"axis", "A test is made on only one axis."},
    [EDIT_MISSING] = {"missing", "A step is missing about here."},
    [EDIT_GUARD] = {"guard", "A case needs a test of its own about here."},
};

static void add_suspect(json_t *report, const block *code, int line, const char *kind,
                        const char *reason) {
    json_t *suspects = json_at(report, "suspects");
    for (size_t i = 0; i < json_array_size(suspects); i++)
        if (json_integer_at(json_array_get(suspects, i), "line") == line)
            return;
    json_array_append_new(suspects,
                          json_pack("{sissssss}", "line", line, "text",
                                    code_line(code->body, code->line + 1, line), "kind",
                                    kind, "reason", reason));
}

// What is added could often stand on other lines, the more so among other edits, and a
// long repair rewrites the code. Any but a plain slip may make up for a fault
// elsewhere, and once the mistake has a name is not worth the risk.
static bool points_surely(const json_t *report, const inquiry *asked,
                          const repair *found) {
    const change *first = &found->changes[0];
    bool adds = first->kind == EDIT_MISSING || first->kind == EDIT_GUARD;
    if ((adds && found->count > 1) || found->cost >= REWRITE_COST || found->rival_line)
        return false;
    return !json_at(report, "mistake") || first->line == asked->marked_line ||
           (found->cost <= PLAIN_SLIP_COST && !adds && first->kind != EDIT_OFF_BY_ONE);
}

static const char *doubt_about(const json_t *report, const repair *found) {
    int one = found->changes[0].line, other = found->rival_line;
    if (other)
        return pooled(
            "Cannot tell which line is at fault: a small edit on line %d would "
            "do, and so would one on line %d. Read the two together.",
            one < other ? one : other, one < other ? other : one);
    if (json_at(report, "mistake"))
        return "The edit that was found may only make up for a fault elsewhere, so "
               "start from the known mistake.";
    if (found->changes[0].kind == EDIT_MISSING)
        return "Cannot tell which line is at fault: a step is missing. Look in the "
               "trace for a variable that should have changed, and did not.";
    return "Cannot tell which line is at fault: the edit that was found may only make "
           "up for a fault elsewhere.";
}

static void add_repair(json_t *report, const inquiry *asked, const syntax *tree,
                       const repair *found) {
    const block *code = asked->code;
    bool sure = points_surely(report, asked, found);
    if (!sure)
        json_set_text(report, "note", doubt_about(report, found));
    for (size_t i = 0; i < found->count && sure; i++)
        add_suspect(report, code, found->changes[i].line,
                    kinds[found->changes[i].kind][0], kinds[found->changes[i].kind][1]);
    json_t *lines = json_array();
    for (int line = tree->first_line; line < code->closing_line; line++) {
        const char *old = code_line(tree->code, tree->first_line, line);
        const char *new = code_line(found->code, tree->first_line, line);
        if (strcmp(old, new) != 0)
            json_array_append_new(lines, json_pack("{sissss}", "line", line, "old", old,
                                                   "new", strcmp(new, ";") ? new : ""));
    }
    json_object_set_new(report, "edit", lines);
}

// The first line of the trace on which a value does not fit, or 0. Unsigned arithmetic
// may be meant to wrap, so that counts only if it takes large numbers to fail.
static int first_loss(const json_t *steps, bool large) {
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i), *marks = json_at(step, "marks");
        for (size_t k = 0; k < json_array_size(marks); k++)
            if (string_lists(large ? "lost-bits,overflow,wrapped"
                                   : "lost-bits,overflow",
                             json_text_at(json_array_get(marks, k), "kind")))
                return (int)json_integer_at(step, "line");
    }
    return 0;
}

// An overflow is wrong where it happens. A stray access or a hang seldom is.
static void add_fault(json_t *report, const exercise *exercise, const json_t *verdict) {
    const char *kind = json_text_at(verdict, "case.fault.kind");
    int line = fault_line(exercise, verdict);
    // The zero may have come from elsewhere, and a known mistake says so better.
    bool divides =
        line && !strcmp(kind, "division by zero") && !json_at(report, "mistake");
    if (divides || (line && string_lists("overflow,shift,conversion,no return", kind)))
        add_suspect(report, exercise->attempt, line, "fault",
                    pooled("The code is stopped here: %s.", kind));
}

static void add_findings(json_t *report, const inquiry *asked, const syntax *tree,
                         int loss) {
    const json_t *verdict = json_at(report, "verdict");
    repair found = find_repair(asked);
    // An edit elsewhere may only steer the large numbers round the line that cannot
    // hold them.
    bool dodges = found.code && loss && trial_case_of(asked->failing).large;
    for (size_t i = 0; i < found.count; i++)
        dodges &= found.changes[i].kind != EDIT_TYPE && found.changes[i].line != loss;
    if (found.code && !dodges) {
        add_repair(report, asked, tree, &found);
        json_object_set_new(report, "edit_is_enough",
                            json_boolean(!found.only_small && !found.mistake_left));
        if (found.mistake_left)
            json_set_text(report, "mistake_left", found.mistake_left);
        return;
    }
    add_fault(report, asked->exercise, verdict);
    if (loss && !json_at(verdict, "case.fault"))
        add_suspect(report, asked->code, loss, "type", "A value loses bits here.");
    const json_t *suspects = json_at(report, "suspects");
    int overflow = json_array_size(suspects) ? 0 : find_overflow(asked, verdict);
    if (overflow)
        add_suspect(report, asked->code, overflow, "fault",
                    "This overflows on other cases, which have large numbers.");
    if (!json_array_size(suspects) && !found.code && found.lead_line)
        add_suspect(report, asked->code, found.lead_line, "lead",
                    "Many of the failures depend on this line.");
    json_set_text(
        report, "note",
        json_array_size(suspects)
            ? "No small edit there makes the code pass, so there may be more to mend."
            : "Cannot tell which line is at fault: no small edit makes the code "
              "pass. Work the call by hand, and see where the trace parts from you.");
}

static void add_suspects(grader *grader, const exercise *exercise, const syntax *tree,
                         const trace *seen, json_t *report) {
    const json_t *verdict = json_at(report, "verdict");
    test_plan plan = exercise_plan(grader->course, exercise);
    text cause = {0};
    bool by_rule = json_at(verdict, "rule") != NULL;
    test_case failing =
        by_rule ? (test_case){.question = rules_question()}
                : plan_pose(&plan, NULL,
                            json_deep_copy(json_at(verdict, "case.question")), &cause);
    inquiry asked = {grader, exercise, exercise->attempt, &plan, .failing = &failing};
    bool overflows = json_text_is(verdict, "case.fault.kind", "overflow");
    asked.groups |= seen->narrowed || overflows || !seen->steps ? EDITS_WIDER : 0;
    asked.groups |= seen->rounded ? EDITS_REAL : 0;
    int loss =
        first_loss(seen->steps, failing.question && trial_case_of(&failing).large);
    loss = !loss && overflows ? fault_line(exercise, verdict) : loss;
    asked.named = json_at(report, "mistake") != NULL;
    asked.marked_line = loss ? loss : fault_line(exercise, verdict);
    if (json_is_true(json_at(verdict, "case.only_in_sequence")))
        json_set_text(
            report, "note",
            "Cannot tell which line is at fault: this case fails only after others. "
            "Look for a static variable that keeps a value from call to call.");
    else if (!by_rule &&
             (!failing.question || !plan_covers(&plan, failing.question, &cause)))
        json_set_text(
            report, "note",
            "The exercise does not ask about this kind of case, so no line is to "
            "blame for it.");
    else
        add_findings(report, &asked, tree, loss);
    text_free(&cause);
    test_case_free(&failing);
    plan_close(&plan);
}

// Why there is nothing to trace, or NULL.
static const char *nothing_to_trace(const exercise *exercise, const json_t *verdict) {
    if (verdict_is(verdict, "error"))
        return json_text_at(verdict, "trouble");
    if (json_at(verdict, "error"))
        return "Code must compile before it can be traced. Mend the compiler's first "
               "complaint.";
    if (json_at(verdict, "rule"))
        return json_at(verdict, "call") ? NULL
                                        : "There is no wrong answer to trace. It is "
                                          "the rule that the code must "
                                          "meet.";
    if (verdict_is(verdict, "passed") && !json_at(verdict, "case"))
        return exercise_takes_cases(exercise)
                   ? "Your code passes. To watch it run on a case, add CASE='{…}'."
                   : "Your answer is right, so there is nothing to explain.";
    if (exercise_is(exercise, "predict"))
        return "A prediction has no lines to trace. Work the step that is named above "
               "again, by hand.";
    if (!exercise_takes_cases(exercise) || !json_at(verdict, "case.question"))
        return "This exercise asks for an input, so there is no wrong call to trace.";
    return NULL;
}

static void add_plain_suspects(json_t *report, const block *code,
                               const json_t *verdict) {
    int line = (int)json_integer_at(verdict, "rule.line");
    if (line)
        add_suspect(report, code, line, "rule", "It breaks the exercise's rule.");
}

json_t *why_explain(grader *grader, const exercise *exercise) {
    const block *code = exercise->attempt;
    syntax tree = {0};
    bool read = exercise_takes_cases(exercise) &&
                strlen(code->body) <= MOST_CODE_BYTES &&
                syntax_read(&tree, grader, exercise, code);
    compilation tracer = read ? trace_start(grader, exercise, &tree) : (compilation){0};
    json_t *verdict = status_verdict_now(grader, exercise);
    bool traceable = read && compile_finish(&tracer, NULL);
    const char *call = json_text_at(verdict, "call");
    json_t *report = json_pack(
        "{sssssbsssO?s[]s[]snso}", "exercise", exercise->name, "path", code->path,
        "passed", verdict_is(verdict, "passed"), "call", call ? call : "", "mistake",
        json_at(verdict, "mistake"), "suspects", "trace", "note", "verdict", verdict);
    if (nothing_to_trace(exercise, verdict)) {
        json_set_text(report, "note", nothing_to_trace(exercise, verdict));
        add_plain_suspects(report, code, verdict);
    } else if (!read) {
        add_fault(report, exercise, verdict);
        json_set_text(
            report, "note",
            pooled("Cannot tell: the code is over %d bytes long, or is not C that "
                   "libclang can read.",
                   MOST_CODE_BYTES));
    } else {
        trace seen =
            traceable ? trace_run(grader, exercise, &tree, verdict) : (trace){0};
        if (seen.steps)
            json_object_set_new(report, "trace", seen.steps);
        if (!verdict_is(verdict, "passed"))
            add_suspects(grader, exercise, &tree, &seen, report);
    }
    syntax_close(&tree);
    return report;
}
