// The commands that read questions.
#include <string.h>

#include "common/colour.h"
#include "common/command.h"
#include "common/questions/stream.h"
#include "oracle/cli/commands.h"
#include "oracle/cli/options.h"
#include "oracle/engine/report.h"

static options given; // a stream's callbacks get no context

static const op *op_for(const form *form) {
    return dialect_op(op_find(form->op, &(text){0}));
}

static const form *choose_form(json_t *question, text *cause) {
    const form *plain = form_of(question, cause);
    if (!plain || json_object_size(given.values) == 0)
        return plain;
    if (option_text(&given, "float") && !float_traits_of(op_of(plain))) {
        text_printf(cause, "op: --float does not apply to %s", plain->op);
        return NULL;
    }
    json_t *edges = option_edges(&given, op_of(plain));
    json_object_update_missing(question, edges);
    json_decref(edges);
    return op_for(plain)->form;
}

static void solve(const form *form, json_t *question, text *reply, text *cause) {
    const op *op = op_for(form);
    if (!op->validate || op_accepts(op, question, cause))
        reply_with(op_solve(op, question), reply, cause);
}

static test_case pose(const op *op, json_t *question, text *cause) {
    return plan_pose(&(test_plan){.op = op}, NULL, json_incref(question), cause);
}

static void explain(const form *form, json_t *question, text *reply, text *cause) {
    test_case posed = pose(op_for(form), question, cause);
    if (!posed.question)
        return;
    text account = {0}, picture = {0};
    text_printf(&account, BOLD "%s" PLAIN "\n", form->op);
    report_question(question, NULL, 2, &account);
    report_sketch(op_for(form), &posed, NULL, &picture);
    text_add(&account, picture.length ? "\n" : "");
    text_add_indented(&account, text_string(&picture), 2);
    text_add(&account, "\n");
    report_working(op_for(form), question, 2, &account);
    text_add(&account, "\n");
    report_answer("  answer   ", &(test_plan){.op = op_for(form)}, posed.expected,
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
    test_case posed = pose(op_for(form), question, cause);
    drawn = posed.question != NULL;
    if (drawn)
        report_svg(op_for(form), &posed, NULL, reply);
    test_case_free(&posed);
}

static int answer_files(int count, char **arguments, replier *reply) {
    given = options_read(count, arguments, DIALECT_OPTIONS);
    option_conventions(&given);
    count -= (int)(given.rest - arguments);
    char **files = given.rest;
    if (files == arguments || strcmp(files[-1], "--") != 0)
        expect_files(&count, &files);
    if (reply == draw && count > 1)
        wrong_call("draw takes one file, and writes to standard output");
    int status = stream_questions_as(choose_form, files, count, reply, reply != draw);
    json_decref(given.values);
    return status;
}

int command_solve(int count, char **arguments) {
    return answer_files(count, arguments, solve);
}

int command_explain(int count, char **arguments) {
    return answer_files(count, arguments, explain);
}

int command_draw(int count, char **arguments) {
    return answer_files(count, arguments, draw);
}
