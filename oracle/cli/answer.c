// The commands that read questions.
#include "common/colour.h"
#include "common/command.h"
#include "common/questions/stream.h"
#include "oracle/cli/commands.h"
#include "oracle/engine/report.h"

static void solve(const form *form, json_t *question, text *reply, text *cause) {
    const op *op = op_of(form);
    if (!op->validate || op_accepts(op, question, cause))
        reply_with(op_solve(op, question), reply, cause);
}

static test_case pose(const op *op, json_t *question, text *cause) {
    return plan_pose(&(test_plan){.op = op}, NULL, json_incref(question), cause);
}

static void explain(const form *form, json_t *question, text *reply, text *cause) {
    test_case posed = pose(op_of(form), question, cause);
    if (!posed.question)
        return;
    text account = {0}, picture = {0};
    text_printf(&account, BOLD "%s" PLAIN "\n", form->op);
    report_question(question, NULL, 2, &account);
    report_sketch(op_of(form), &posed, NULL, &picture);
    text_add(&account, picture.length ? "\n" : "");
    text_add_indented(&account, text_string(&picture), 2);
    text_add(&account, "\n");
    report_working(op_of(form), question, 2, &account);
    text_add(&account, "\n");
    report_answer("  answer   ", &(test_plan){.op = op_of(form)}, posed.expected,
                  &account);
    text_add(&account, "\n");
    (colour_wanted() ? text_add : text_add_colourless)(reply, account.data);
    text_free(&account);
    text_free(&picture);
    test_case_free(&posed);
}

static void draw(const form *form, json_t *question, text *reply, text *cause) {
    static bool drawn = false;
    if (drawn) {
        text_add(cause, "an SVG holds one picture, so give one question");
        return;
    }
    test_case posed = pose(op_of(form), question, cause);
    drawn = posed.question != NULL;
    if (drawn)
        report_svg(op_of(form), &posed, NULL, reply);
    test_case_free(&posed);
}

int command_solve(int count, char **arguments) {
    expect_files(&count, &arguments);
    return stream_questions(arguments, count, solve, true);
}

int command_explain(int count, char **arguments) {
    expect_files(&count, &arguments);
    return stream_questions(arguments, count, explain, true);
}

int command_draw(int count, char **arguments) {
    expect_files(&count, &arguments);
    if (count > 1)
        wrong_call("draw takes one file, and writes to standard output");
    return stream_questions(arguments, count, draw, false);
}
