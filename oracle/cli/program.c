#include "oracle/cli/program.h"

#include <stdlib.h>
#include <string.h>

static conversation run_range(const program *self, const json_t *questions, size_t from,
                              size_t to, double patience) {
    json_t *sent = json_array();
    for (size_t i = from; i < to; i++) {
        json_t *question = json_copy(json_array_get(questions, i));
        const char *name = NULL;
        json_t *value = NULL;
        json_object_foreach((json_t *)self->hidden, name, value)
            json_object_del(question, name);
        json_array_append_new(sent, question);
    }
    conversation talk = converse(self->command, sent, patience);
    json_decref(sent);
    return talk;
}

static bool troubles(const program *self, const json_t *questions, size_t from,
                     size_t to, double patience) {
    conversation talk = run_range(self, questions, from, to, patience);
    bool alike =
        talk.trouble.fault && strcmp(talk.trouble.fault, self->last.trouble.fault) == 0;
    conversation_free(&talk);
    return alike;
}

// A program may hold back its answers, so the first question without one is only the
// first suspect. Gives the count of questions if no single one brings the trouble on.
static size_t find_culprit(const program *self, const json_t *questions) {
    size_t count = json_array_size(questions);
    conversation idle = run_range(self, questions, 0, 0, self->patience);
    bool always =
        idle.trouble.fault && strcmp(idle.trouble.fault, self->last.trouble.fault) == 0;
    double hurried = 0.5 + 4 * idle.seconds;
    conversation_free(&idle);
    size_t low = json_array_size(self->last.answers), high = count;
    if (always || low == count)
        return count;
    if (troubles(self, questions, low, low + 1, self->patience))
        return low;
    for (low++; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (troubles(self, questions, low, middle, hurried))
            high = middle;
        else
            low = middle;
    }
    return low < count && troubles(self, questions, low, high, self->patience) ? low
                                                                               : count;
}

static void prefetch(subject *base, const json_t *questions, run_mode mode) {
    program *self = (program *)base;
    size_t count = json_array_size(questions);
    conversation_free(&self->last);
    self->last = run_range(self, questions, 0, count, self->patience);
    self->culprit = count == 1 ? 0 : count;
    if (!self->last.trouble.fault || mode != RUN_NORMAL || count == 1)
        return;
    self->culprit = find_culprit(self, questions);
    if (self->culprit < count)
        return;
    self->culprit = 0;
    json_array_clear(self->last.answers);
    self->general_trouble =
        must_format("%s\n\nIt had answered %zu of %zu questions.",
                    self->last.trouble.story, self->last.lines, count);
}

static outcome ask(subject *base, const json_t *question, size_t index, run_mode mode) {
    program *self = (program *)base;
    const conversation *last = &self->last;
    if (last->trouble.fault && index == self->culprit)
        return outcome_copy(&last->trouble);
    json_t *answer = json_array_get(last->answers, index);
    if (answer)
        return (outcome){
            .answer = json_incref(answer),
            .printed = mode == RUN_TRACED ? must_copy(last->trouble.printed) : NULL};
    if (mode != RUN_QUICK)
        return (outcome){0};
    // While shrinking, a question that its batch did not reach is asked by itself.
    program alone = program_open(self->command, self->patience, self->hidden);
    outcome seen = subject_ask_one(&alone.subject, question, RUN_TRACED);
    program_close(&alone);
    return seen;
}

program program_open(char *const *command, double patience, const json_t *hidden) {
    return (program){.subject = {prefetch, ask},
                     .command = command,
                     .patience = patience,
                     .hidden = hidden};
}

void program_close(program *self) {
    conversation_free(&self->last);
    free(self->general_trouble);
}
