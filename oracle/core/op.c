#include <strings.h>

#include "oracle/core/op.h"
#include "topics.h"

#define DECLARE(topic) extern const op *const topic##_ops[];
#define LIST(topic) topic##_ops,
EACH_TOPIC(DECLARE)
static const op *const *const tables[] = {EACH_TOPIC(LIST)};

const op *op_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const op *const *entry = tables[i]; *entry; entry++)
            if (index-- == 0)
                return *entry;
    return NULL;
}

const op *op_of(const form *form) {
    for (size_t i = 0; op_at(i); i++)
        if (op_at(i)->form == form)
            return op_at(i);
    die("%s has a form but is missing from the oracle's table of ops", form->op);
}

const op *op_find(const char *name, text *cause) {
    const form *found = form_find(name, cause);
    return found ? op_of(found) : NULL;
}

const case_class *op_find_class(const op *op, const char *name, text *cause) {
    for (const case_class *class = op->classes; class->name; class ++)
        if (strcasecmp(class->name, name) == 0)
            return class;
    strings names = {0};
    for (const case_class *class = op->classes; class->name; class ++)
        strings_add(&names, class->name);
    text_printf(cause, "%s has no class \"%s\"; ", op->form->op, name);
    strings_suggest(&names, name, cause);
    strings_free(&names);
    return NULL;
}

bool op_accepts(const op *op, json_t *question, text *cause) {
    size_t mark = exact_mark();
    bool valid = form_read(op->form, question, cause) &&
                 (!op->validate || op->validate(question, cause));
    exact_release(mark);
    return valid;
}

json_t *op_solve(const op *op, const json_t *question) {
    size_t mark = exact_mark();
    json_t *answer = op->solve(question);
    exact_release(mark);
    return answer;
}

bool class_holds(const case_class *class, const json_t *question) {
    size_t mark = exact_mark();
    bool holds = !class->holds || class->holds(question);
    exact_release(mark);
    return holds;
}

void certify(bool holds, const char *claim) {
    if (!holds)
        die("The oracle has found a fault in itself: it could not confirm that %s.",
            claim);
}
