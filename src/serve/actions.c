#include "src/serve/actions.h"

#include <string.h>

static const action actions[] = {
    {"state", action_state, QUEUE_EDITS, true},
    {"save", action_save, QUEUE_EDITS, false},
    {"reset", action_reset, QUEUE_EDITS, true},
    {"back-up", action_back_up, QUEUE_EDITS, false},
    {"draft", action_draft, QUEUE_EDITS, false},
    {"prepare", action_prepare, QUEUE_GRADING, true},
    {"check", action_check, QUEUE_GRADING, true},
    {"hint", action_hint, QUEUE_GRADING, true},
    {"keep", action_keep, QUEUE_GRADING, true},
    {"why", action_why, QUEUE_WHY, false},
    {"module", action_module, QUEUE_MODULES, true},
};

const action *action_find(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(actions); i++)
        if (strcmp(actions[i].name, name) == 0)
            return &actions[i];
    return NULL;
}

json_t *action_error(const char *format, ...) {
    text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    json_t *reply = json_object();
    json_set_text(reply, "error", message.data);
    text_free(&message);
    return reply;
}

json_t *action_run(session *self, const json_t *request) {
    const action *chosen = action_find(json_text_at(request, "action"));
    const char *name = json_text_at(request, "exercise");
    if (!chosen)
        return action_error("There is no such action.");
    if (chosen->rereads)
        course_reread(&self->course);
    self->request = request;
    self->exercise = name ? book_exercise(&self->course.book, name) : NULL;
    if (!self->exercise && chosen->run != action_state)
        return action_error("The book has no exercise \"%.80s\".", name ? name : "");
    return chosen->run(self);
}
