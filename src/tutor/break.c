// A break exercise gives questions, and passes when each target gets one of them wrong.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/colour.h"
#include "oracle/engine/numbers.h"
#include "oracle/engine/report.h"
#include "tutor/child.h"
#include "tutor/mark.h"
#include "tutor/syllabus.h"

typedef struct {
    const mistake *mistake;
    exam exam; // its own exercise's, for the fields that count
    child child;
    failure last; // the question that it fell to, or else the last that it survived
    bool fallen;
} target;

typedef struct {
    target *items;
    size_t count;
} targets;

static void add_targets(workshop *shop, const block *harness, const char *name,
                        targets *all) {
    const book *book = &shop->course->book;
    char *owner_name = must_copy_part(name, strcspn(name, "/"));
    const exercise *owner = book_exercise(book, owner_name);
    size_t before = all->count;
    for (size_t i = 0; owner && i < owner->mistake_count; i++) {
        const mistake *known = &owner->mistakes[i];
        if (!string_ends(name, "/*") && strcmp(name, known->name) != 0)
            continue;
        compilation job = workshop_start_unit(shop, owner, known->code, known->name);
        if (!compile_finish(&job, NULL))
            die("The known mistake %s does not compile.", known->name);
        *APPEND(all->items, all->count) =
            (target){known, exercise_exam(shop->course, owner),
                     .child = child_open(shop, known->name)};
    }
    if (all->count == before)
        die("%s:%d: there is no mistake %s", harness->path, harness->line, name);
    free(owner_name);
}

static void check_contract(const exam *exam, const json_t *question, text *cause) {
    if (!numbers_within(exam->op->form, question, exam->limit)) {
        text_printf(cause, "its numbers must stay within ±%" PRId64, exam->limit);
        return;
    }
    if (exam_has_class_of(exam, question))
        return;
    text_add(cause, "it must be of this kind:");
    for (size_t i = 0; i < exam->class_count; i++)
        text_printf(cause, " %s%s", i ? "Or: " : "", exam->classes[i]->sentence);
    text_cut(cause, cause->length - string_ends(cause->data, "."));
}

// The learner's question, or NULL after reporting what is wrong with it.
static json_t *hear_question(const exam *exam, child *learner, size_t index,
                             verdict *result) {
    dice dice = dice_start(exam->seed, "break", index, NO_LIMIT);
    json_t *prompt = json_pack("{sIsI}", "id", (json_int_t)index, "seed",
                               (json_int_t)dice_between(&dice, 1, INT32_MAX));
    outcome heard = answerer_ask_one(&learner->answerer, prompt,
                                     exam->count == 1 ? PACE_CAREFUL : PACE_USUAL);
    if (heard.fault && exam->count > 1) {
        outcome again = answerer_ask_one(&learner->answerer, prompt, PACE_CAREFUL);
        outcome_free(again.fault ? &heard : &again);
        heard = again.fault ? again : heard;
    }
    json_decref(result->question);
    result->question = prompt;

    text cause = {0};
    const char *error = json_string_value(json_object_get(heard.answer, "error"));
    if (heard.fault) {
        report_fault(&heard, &result->body);
    } else if (error) {
        text_add(&cause, error);
    } else {
        json_object_set_new(heard.answer, "op", json_string(exam->op->form->op));
        if (op_accepts(exam->op, heard.answer, &cause))
            check_contract(exam, heard.answer, &cause);
    }
    if (cause.length && !error) {
        text_printf(&result->body,
                    exam->count > 1 ? "  Your case number %zu:\n" : "  Your case:\n",
                    index);
        report_question(heard.answer, NULL, 6, &result->body);
        text_add(&result->body, "\n");
    }
    if (cause.length) {
        char *prose = must_format("That does not count: %s.", cause.data);
        text_add_wrapped(&result->body, prose, 2);
        text_add(&result->body, "\n");
        free(prose);
    }
    if (heard.printed && *heard.printed) {
        report_printed(heard.printed, &result->body);
        text_add(&result->body, "\n");
    }
    json_t *question = heard.fault || cause.length ? NULL : json_incref(heard.answer);
    text_free(&cause);
    outcome_free(&heard);
    return question;
}

static void attack(target *aim, const json_t *question) {
    text cause = {0};
    json_t *copy = json_deep_copy(question);
    json_object_set_new(copy, "op", json_string(aim->exam.op->form->op));
    failure next = {.trial = exam_pose(&aim->exam, NULL, copy, &cause)};
    if (!next.trial.question)
        die("%s cannot be asked this question: %s", aim->mistake->name, cause.data);
    next.outcome = answerer_ask_one(&aim->child.answerer, copy, PACE_USUAL);
    aim->fallen = !outcome_passes(&aim->exam, &next.trial, &next.outcome);
    failure_free(&aim->last);
    aim->last = next;
}

static void add_duel(const target *aim, text *out) {
    const failure *last = &aim->last;
    text picture = {0}, why = {0};
    text_add(out, "  Your case:\n");
    report_question(last->trial.question, aim->exam.with, 6, out);
    // Without the wrong method's answer, which a sketch would call "yours".
    report_sketch(aim->exam.op, &last->trial, NULL, &picture);
    text_add(out, picture.length ? "\n" : "");
    text_add_indented(out, text_string(&picture), 6);
    const json_t *theirs = last->outcome.answer;
    text_add(out, "\n");
    report_answer("  the oracle         ", &aim->exam, last->trial.expected, out);
    if (theirs)
        report_answer("  the wrong method   ", &aim->exam, theirs, out);
    else
        text_printf(out, "  the wrong method   no answer (%s)\n", last->outcome.fault);
    text_add(out, "\n");
    if (theirs && !exam_accepts(&aim->exam, &last->trial, theirs, &why) && why.length) {
        text_add_wrapped(out, why.data, 2);
        text_add(out, "\n");
    }
    text_free(&picture);
    text_free(&why);
}

static void add_result(const exam *exam, const targets *all, verdict *result) {
    size_t fallen = 0;
    for (size_t i = 0; i < all->count; i++)
        fallen += all->items[i].fallen;
    result->passed = fallen == all->count;
    if (all->count == 1 && exam->count == 1) {
        add_duel(&all->items[0], &result->body);
        text_add(&result->summary, fallen ? "The wrong method falls to it."
                                          : "The wrong method survives it.");
        return;
    }
    for (size_t i = 0; i < all->count; i++)
        text_printf(&result->body, "  %s" PLAIN " %s\n",
                    all->items[i].fallen ? GREEN "✓ caught  " : RED "✗ survives",
                    all->items[i].mistake->title);
    text_add(&result->body, "\n");
    text_printf(&result->summary, "%zu of %zu mistakes are caught.", fallen,
                all->count);
}

void mark_break(workshop *shop, const exercise *exercise, const exam *exam,
                const char *unit, verdict *result) {
    strings names = {0};
    targets all = {0};
    strings_split(&names, block_attribute(exercise->harness, "target"), ",");
    for (size_t i = 0; i < names.count; i++)
        add_targets(shop, exercise->harness, names.items[i], &all);

    // All the questions come first: a target's crash would wipe the learner's statics.
    child learner = child_open(shop, unit);
    json_t *questions = json_array();
    for (size_t i = 0; i < exam->count && json_array_size(questions) == i; i++)
        json_array_append_new(questions, hear_question(exam, &learner, i, result));
    bool valid = json_array_size(questions) == exam->count;
    for (size_t i = 0; valid && i < all.count; i++)
        for (size_t j = 0; j < exam->count && !all.items[i].fallen; j++)
            attack(&all.items[i], json_array_get(questions, j));
    if (valid)
        add_result(exam, &all, result);
    else
        text_add(&result->summary, "There is no case to try.");

    for (size_t i = 0; i < all.count; i++) {
        failure_free(&all.items[i].last);
        child_close(&all.items[i].child);
        exam_close(&all.items[i].exam);
    }
    free(all.items);
    json_decref(questions);
    child_close(&learner);
    strings_free(&names);
}
