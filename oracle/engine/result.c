#include "oracle/engine/result.h"

#include <stdlib.h>
#include <string.h>

json_t *classes_json(const grading *grading) {
    json_t *classes = json_array();
    for (size_t i = 0; i < grading->tally_count && !grading->plan->given; i++) {
        const tally *class = &grading->tallies[i];
        json_t *one =
            json_pack("{sssIsI}", "name", grading->plan->classes[i]->name, "asked",
                      (json_int_t) class->asked, "passed", (json_int_t) class->passed);
        if (class->smallest.outcome.fault)
            json_set_text(one, "fault", class->smallest.outcome.fault);
        json_array_append_new(classes, one);
    }
    return classes;
}

static json_t *fault_json(const outcome *seen) {
    json_t *fault = json_object();
    json_set_text(fault, "kind", seen->fault);
    json_set_text(fault, "message", seen->story);
    const char *colon = seen->place ? strrchr(seen->place, ':') : NULL;
    if (colon) {
        char *file = must_copy_part(seen->place, (size_t)(colon - seen->place));
        json_set_text(fault, "file", file);
        json_object_set_new(fault, "line", json_integer(strtol(colon + 1, NULL, 10)));
        free(file);
    }
    return fault;
}

void outcome_add_json(const outcome *seen, json_t *shown) {
    json_object_set_new(shown, "fault", seen->fault ? fault_json(seen) : json_null());
    json_set_text(shown, "printed", seen->printed);
}

static char *copy_at(const json_t *root, const char *path) {
    return json_text_at(root, path) ? must_copy(json_text_at(root, path)) : NULL;
}

outcome outcome_from_json(const json_t *shown) {
    const char *file = json_text_at(shown, "fault.file");
    return (outcome){.answer = json_incref(json_at(shown, "actual")),
                     .fault = copy_at(shown, "fault.kind"),
                     .story = copy_at(shown, "fault.message"),
                     .place = file ? must_format("%s:%lld", file,
                                                 json_integer_at(shown, "fault.line"))
                                   : NULL,
                     .printed = copy_at(shown, "printed")};
}

json_t *failure_json(const test_plan *plan, const failure *shown) {
    const case_class *class = shown->test.class;
    json_t *made = json_pack("{ss?sOsosO?sbsb}", "class", class ? class->name : NULL,
                             "question", shown->test.question, "expected",
                             rules_keep(&plan->rules, shown->test.expected), "actual",
                             shown->outcome.answer, "shrunk", shown->shrunk,
                             "only_in_sequence", shown->only_in_sequence);
    text why = {0};
    if (shown->outcome.answer)
        plan_accepts(plan, &shown->test, shown->outcome.answer, &why);
    json_set_text(made, "why", why.data);
    outcome_add_json(&shown->outcome, made);
    text_free(&why);
    return made;
}

failure failure_from_json(const test_plan *plan, const json_t *shown) {
    text cause = {0};
    const char *name = json_text_at(shown, "class");
    const case_class *class = name ? op_find_class(plan->op, name, &cause) : NULL;
    failure made = {
        plan_pose(plan, class, json_deep_copy(json_at(shown, "question")), &cause),
        outcome_from_json(shown), json_is_true(json_at(shown, "shrunk")),
        json_is_true(json_at(shown, "only_in_sequence")), false};
    text_free(&cause);
    return made;
}
