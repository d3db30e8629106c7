// The functions of a dialect's op, each of which hands a translation to the plain op.
#include "oracle/float/dialect.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/float/cases.h"
#include "oracle/float/compare.h"
#include "oracle/float/translate.h"
#include "oracle/float/width.h"

static conventions chosen;
static dialect **made;
static size_t made_count;

static dialect *find(const char *name) {
    for (size_t i = 0; name && i < made_count; i++)
        if (strcmp(made[i]->form.op, name) == 0 &&
            made[i]->conventions.bits == chosen.bits &&
            made[i]->conventions.sized == chosen.sized)
            return made[i];
    return NULL;
}

const dialect *dialect_of(const json_t *question) {
    const dialect *found = find(json_string_value(json_object_get(question, "op")));
    certify(found != NULL, "a question in a dialect names its op");
    return found;
}

static json_t *solve(const json_t *question) {
    return translate_solve(dialect_of(question), question);
}

static bool validate(const json_t *question, text *cause) {
    const dialect *own = dialect_of(question);
    json_t *plain = translate_question(own, question);
    bool valid = own->plain->validate(plain, cause);
    json_decref(plain);
    return valid;
}

static void explain(const json_t *question, working *steps) {
    const dialect *own = dialect_of(question);
    json_t *plain = translate_question(own, question);
    if (own->conventions.sized && form_has_rects(own->plain->form))
        working_step(steps, "", "By corners, with x2 = x + width and y2 = y + height:");
    own->plain->explain(plain, steps);
    for (size_t i = 0; own->conventions.bits && i < steps->lines.count; i++) {
        text line = {0};
        text_add_as_decimals(&line, steps->lines.items[i], own->conventions.bits);
        free(steps->lines.items[i]);
        steps->lines.items[i] = text_take(&line);
    }
    json_decref(plain);
}

static void sketch(const json_t *question, const json_t *expected, const json_t *actual,
                   text *out) {
    json_t *plain = translate_question(dialect_of(question), question);
    dialect_of(question)->plain->sketch(plain, expected, actual, out);
    json_decref(plain);
}

static void draw(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    json_t *plain = translate_question(dialect_of(question), question);
    dialect_of(question)->plain->draw(plain, expected, actual, out);
    json_decref(plain);
}

static bool holds(const case_class *class, const json_t *question) {
    int scale = 0;
    json_t *plain = translate_enlarged(dialect_of(question), question, &scale);
    bool held = class_holds(class, plain);
    json_decref(plain);
    return held;
}

const plan_hooks dialect_hooks = {dialect_generate, holds, dialect_within,
                                  dialect_accepts};

void dialect_choose(conventions conventions) {
    chosen = conventions;
}

static dialect *make(const op *plain, const float_traits *traits) {
    dialect *next = must_alloc(1, sizeof *next);
    *next = (dialect){*plain, dialect_form(plain->form, chosen), plain, traits, chosen};
    bool drawable = !chosen.bits || (traits && traits->drawable);
    next->op.form = &next->form;
    next->op.classes = dialect_classes(next);
    next->op.solve = solve;
    next->op.explain = explain;
    next->op.shrink = dialect_shrink;
    next->op.validate = plain->validate ? validate : NULL;
    next->op.sketch = plain->sketch && !chosen.bits ? sketch : NULL;
    next->op.draw = plain->draw && drawable ? draw : NULL;
    *APPEND(made, made_count) = next;
    return next;
}

const op *dialect_op(const op *plain) {
    const float_traits *traits = float_traits_of(plain);
    bool touched = (chosen.bits && traits) ||
                   (chosen.sized && form_has_rects(plain->form)) ||
                   (chosen.any_order && traits && traits->list);
    if (!touched)
        return plain;
    dialect *found = find(plain->form->op);
    found = found ? found : make(plain, traits);
    found->conventions = chosen;
    return &found->op;
}
