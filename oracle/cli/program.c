#include "oracle/cli/program.h"

#include <stdlib.h>
#include <string.h>

json_t *program_question(const program *self, const json_t *question) {
    json_t *sent = json_copy((json_t *)question), *value = NULL;
    const char *name = NULL;
    json_object_foreach((json_t *)self->hidden, name, value)
        json_object_del(sent, name);
    return sent;
}

static program_run run_range(const program *self, const json_t *questions, size_t from,
                             size_t to, double timeout) {
    json_t *sent = json_array();
    for (size_t i = from; i < to; i++)
        json_array_append_new(sent,
                              program_question(self, json_array_get(questions, i)));
    program_run run = run_program(self->command, sent, timeout);
    json_decref(sent);
    return run;
}

static bool repeats_fault(const program *self, const json_t *questions, size_t from,
                          size_t to, double timeout) {
    program_run run = run_range(self, questions, from, to, timeout);
    bool alike =
        run.failure.fault && strcmp(run.failure.fault, self->last.failure.fault) == 0;
    program_run_free(&run);
    return alike;
}

// A program may hold back its answers, so the first question without one is only the
// first suspect. Gives the count of questions if no single one brings the fault on.
static size_t find_culprit(const program *self, const json_t *questions) {
    size_t count = json_array_size(questions);
    program_run idle = run_range(self, questions, 0, 0, self->timeout);
    bool always =
        idle.failure.fault && strcmp(idle.failure.fault, self->last.failure.fault) == 0;
    double short_timeout = 0.5 + 4 * idle.seconds;
    program_run_free(&idle);
    size_t low = json_array_size(self->last.answers), high = count;
    if (always || low == count)
        return count;
    if (repeats_fault(self, questions, low, low + 1, self->timeout))
        return low;
    for (low++; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (repeats_fault(self, questions, low, middle, short_timeout))
            high = middle;
        else
            low = middle;
    }
    return low < count && repeats_fault(self, questions, low, high, self->timeout)
               ? low
               : count;
}

static void prefetch(subject *base, const json_t *questions, run_mode mode) {
    program *self = (program *)base;
    size_t count = json_array_size(questions);
    program_run_free(&self->last);
    self->last = run_range(self, questions, 0, count, self->timeout);
    self->culprit = count == 1 ? 0 : count;
    if (!self->last.failure.fault || mode != RUN_NORMAL || count == 1)
        return;
    self->culprit = find_culprit(self, questions);
    if (self->culprit < count)
        return;
    self->culprit = 0;
    json_array_clear(self->last.answers);
    self->general_fault =
        must_format("%s\n\nIt had answered %zu of %zu questions.",
                    self->last.failure.story, self->last.lines, count);
}

static outcome ask(subject *base, const json_t *question, size_t index, run_mode mode) {
    program *self = (program *)base;
    const program_run *last = &self->last;
    if (last->failure.fault && index == self->culprit)
        return outcome_copy(&last->failure);
    json_t *answer = json_array_get(last->answers, index);
    if (answer)
        return (outcome){
            .answer = json_incref(answer),
            .printed = mode == RUN_TRACED ? must_copy(last->failure.printed) : NULL};
    if (mode != RUN_QUICK)
        return (outcome){0};
    // While shrinking, a question that its batch did not reach is asked by itself.
    program alone = program_open(self->command, self->timeout, self->hidden);
    outcome seen = subject_ask_one(&alone.subject, question, RUN_TRACED);
    program_close(&alone);
    return seen;
}

program program_open(char *const *command, double timeout, const json_t *hidden) {
    return (program){.subject = {prefetch, ask},
                     .command = command,
                     .timeout = timeout,
                     .hidden = hidden};
}

void program_close(program *self) {
    program_run_free(&self->last);
    free(self->general_fault);
}
