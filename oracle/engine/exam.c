#include "oracle/engine/exam.h"

#include <inttypes.h>
#include <stdlib.h>

#include "oracle/engine/numbers.h"

enum { DEFAULT_CASES = 1000, MOST_ROLLS = 500 };

json_t *case_generate(const op *op, const case_class *class, uint64_t seed,
                      size_t index, int64_t limit) {
    char *name = must_format("%s/%s", op->form->op, class->name);
    dice dice = dice_start(seed, name, index, limit);
    for (int roll = 0; roll < MOST_ROLLS; roll++) {
        size_t mark = exact_mark();
        json_t *question = json_pack("{ss}", "op", op->form->op);
        json_t *fields = class->generate(&dice);
        json_object_update(question, fields);
        json_decref(fields);
        exact_release(mark);
        text cause = {0};
        if (!op_accepts(op, question, &cause))
            die("The oracle made a bad case (%s, seed %" PRIu64 ", case %zu): %s", name,
                seed, index, text_string(&cause));
        if (numbers_within(op->form, question, limit)) {
            free(name);
            return question;
        }
        json_decref(question);
    }
    die("The oracle cannot make %s within the limit %" PRId64 ".", name, limit);
}

// Whether a list names the class. Every name in the list must be one of the op's.
static bool lists(const op *op, const char *list, const case_class *class,
                  text *cause) {
    strings names = {0};
    strings_split(&names, list ? list : "", ", ");
    bool found = false;
    for (size_t i = 0; i < names.count && !cause->length; i++)
        found |= op_find_class(op, names.items[i], cause) == class;
    strings_free(&names);
    return found;
}

static bool fits(const case_class *class, int64_t limit) {
    return limit == NO_LIMIT ||
           (class->least_limit != NO_LIMIT && class->least_limit <= limit);
}

bool exam_open(exam *exam, text *cause) {
    for (const case_class *at = exam->op->classes; at->name && !cause->length; at++) {
        bool chosen = lists(exam->op, exam->only, at, cause);
        bool skipped = lists(exam->op, exam->skip, at, cause);
        if (chosen && !fits(at, exam->limit) && !cause->length)
            text_printf(cause, "the class %s needs numbers beyond the limit", at->name);
        if ((chosen || !exam->only) && !skipped && fits(at, exam->limit))
            *APPEND(exam->classes, exam->class_count) = at;
    }
    if (!cause->length && exam->class_count == 0)
        text_add(cause, "no class is left to ask");
    if (cause->length || exam->class_count == 0)
        return false;
    size_t cases = exam->op->cases ? exam->op->cases : DEFAULT_CASES;
    if (!exam->count)
        exam->count = (cases + exam->class_count - 1) / exam->class_count;
    exam->total =
        exam->given ? json_array_size(exam->given) : exam->count * exam->class_count;
    return true;
}

void exam_close(exam *exam) {
    free(exam->classes);
    json_decref(exam->with);
    json_decref(exam->given);
}

trial exam_pose(const exam *exam, const case_class *class, json_t *question,
                text *cause) {
    if (exam->with)
        json_object_update(question, exam->with);
    json_t *answer =
        op_accepts(exam->op, question, cause) ? op_solve(exam->op, question) : NULL;
    const char *error = json_string_value(json_object_get(answer, "error"));
    trial posed = {class, question, answer};
    if (error)
        text_add(cause, error);
    if (error || !answer)
        trial_free(&posed);
    return posed;
}

trial exam_trial(const exam *exam, size_t index) {
    const case_class *class =
        exam->given ? NULL : exam->classes[index % exam->class_count];
    json_t *question = class ? case_generate(exam->op, class, exam->seed,
                                             index / exam->class_count, exam->limit)
                             : json_deep_copy(json_array_get(exam->given, index));
    text cause = {0};
    trial posed = exam_pose(exam, class, question, &cause);
    if (!posed.question)
        die("The oracle cannot answer this %s question: %s", exam->op->form->op,
            cause.data);
    return posed;
}

bool exam_accepts(const exam *exam, const trial *trial, const json_t *actual,
                  text *why) {
    if (json_equal(trial->expected, actual))
        return true;
    if (json_object_get(actual, "error"))
        return false;
    size_t mark = exact_mark();
    text unread = {0};
    bool right = exam->op->compare
                     ? exam->op->compare(trial->question, trial->expected, actual,
                                         &exam->rules, why ? why : &unread)
                     : compare_fields(trial->expected, actual, &exam->rules);
    text_free(&unread);
    exact_release(mark);
    return right;
}

trial trial_copy(const trial *from) {
    return (trial){from->class, json_incref(from->question),
                   json_incref(from->expected)};
}

void trial_free(trial *posed) {
    json_decref(posed->question);
    json_decref(posed->expected);
    *posed = (trial){0};
}

bool exam_has_class_of(const exam *exam, const json_t *question) {
    bool has = !exam->only;
    for (size_t i = 0; i < exam->class_count && !has; i++)
        has = class_holds(exam->classes[i], question);
    return has;
}
