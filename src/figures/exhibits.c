// The exhibits that serve every topic, and the list of the topics' own.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "oracle/engine/report.h"
#include "src/adapters/adapter.h"
#include "src/adapters/json_call.h"
#include "src/figures/exhibit.h"
#include "src/figures/runs.h"
#include "topics.h"

json_t *exhibit_question(const char *argument, const op **found) {
    text cause = {0};
    json_t *question = question_parse(argument, strlen(argument), &cause);
    const form *form = question ? form_of(question, &cause) : NULL;
    if (!form || !op_accepts(op_of(form), question, &cause))
        die("%s: %s", argument, cause.data);
    if (found)
        *found = op_of(form);
    return question;
}

static test_case posed(const char *argument, const op **op) {
    json_t *question = exhibit_question(argument, op);
    return (test_case){NULL, question, op_solve(*op, question)};
}

void exhibit_text_block(text *content, text *out) {
    text_add(out, "```text\n");
    text_add_colourless(out, text_string(content));
    text_add(out, "```\n");
    text_free(content);
}

static void draw(const char *argument, text *out) {
    const op *op = NULL;
    test_case shown = posed(argument, &op);
    report_svg(op, &shown, NULL, out);
    test_case_free(&shown);
}

static void sketch(const char *argument, text *out) {
    const op *op = NULL;
    test_case shown = posed(argument, &op);
    text picture = {0};
    report_sketch(op, &shown, NULL, &picture);
    exhibit_text_block(&picture, out);
    test_case_free(&shown);
}

static void explain(const char *argument, text *out) {
    const op *op = NULL;
    json_t *question = exhibit_question(argument, &op);
    text steps = {0};
    report_working(op, question, 0, &steps);
    exhibit_text_block(&steps, out);
    json_decref(question);
}

static void solve(const char *argument, text *out) {
    const op *op = NULL;
    json_t *question = exhibit_question(argument, &op);
    json_t *answer = call_with_json(adapter_find(op->form->op)->answer, question);
    text session = {0};
    text_add(&session, "$ echo ");
    text_add_shell_word(&session, argument);
    text_add(&session, " | ./tiebreak solve\n");
    text_add_json(&session, answer);
    text_add(&session, "\n");
    exhibit_text_block(&session, out);
    json_decref(answer);
    json_decref(question);
}

static const exhibit general[] = {{"draw", draw},
                                  {"sketch", sketch},
                                  {"explain", explain},
                                  {"solve", solve},
                                  {"demo", exhibit_demo},
                                  {"verdict", exhibit_verdict},
                                  {0}};

#define DECLARE(topic) extern const exhibit topic##_exhibits[];
#define LIST(topic) topic##_exhibits,
EACH_TOPIC(DECLARE)
static const exhibit *const tables[] = {EACH_TOPIC(LIST) general};

const exhibit *exhibit_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const exhibit *entry = tables[i]; entry->name; entry++)
            if (strcmp(entry->name, name) == 0)
                return entry;
    return NULL;
}
