#include "oracle/engine/grade.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/numbers.h"

// A fault costs a new process, and a class has already failed after one.
enum { PAGE_TRIALS = 5000, MOST_FAULTS_IN_CLASS = 2 };

page page_make(const exam *exam, size_t first) {
    size_t left = exam->total - first;
    page made = {.first = first, .count = left < PAGE_TRIALS ? left : PAGE_TRIALS};
    made.trials = must_alloc(made.count, sizeof *made.trials);
    for (size_t i = 0; i < made.count; i++)
        made.trials[i] = exam_trial(exam, first + i);
    return made;
}

void page_free(page *page) {
    for (size_t i = 0; i < page->count; i++)
        trial_free(&page->trials[i]);
    free(page->trials);
}

void failure_free(failure *failure) {
    trial_free(&failure->trial);
    outcome_free(&failure->outcome);
}

bool outcome_passes(const exam *exam, const trial *trial, const outcome *heard) {
    return heard->answer && exam_accepts(exam, trial, heard->answer, NULL);
}

static void keep_if_smaller(const exam *exam, failure *kept, const trial *trial,
                            const outcome *heard) {
    size_t mark = exact_mark();
    const form *form = exam->op->form;
    if (!kept->trial.question ||
        (trial->class && weight_compare(weight_of(form, trial->question),
                                        weight_of(form, kept->trial.question)) < 0)) {
        failure_free(kept);
        *kept = (failure){.trial = trial_copy(trial), .outcome = outcome_copy(heard)};
    }
    exact_release(mark);
}

typedef struct {
    answerer *answerer;
    pace pace;
    bool over;
} sitting;

static outcome grade_trial(grading *result, sitting *now, const page *page,
                           size_t index) {
    const trial *trial = &page->trials[index];
    tally *class = &result->tallies[(page->first + index) % result->tally_count];
    if (class->faults >= MOST_FAULTS_IN_CLASS)
        return (outcome){0};
    outcome heard =
        now->answerer->ask(now->answerer, trial->question, index, now->pace);
    if (!heard.answer && !heard.fault)
        return heard;
    class->asked++;
    if (outcome_passes(result->exam, trial, &heard)) {
        class->passed++;
        return heard;
    }
    result->failed++;
    keep_if_smaller(result->exam, &class->smallest, trial, &heard);
    class->faults += outcome_hangs(&heard) ? MOST_FAULTS_IN_CLASS : heard.fault != NULL;
    now->pace = outcome_hangs(&heard) ? PACE_HURRIED : now->pace;
    now->over = heard.final;
    return heard;
}

static void grade_page(grading *result, sitting *now, const page *page) {
    json_t *questions = json_array();
    if (now->answerer->foresee) {
        for (size_t i = 0; i < page->count; i++)
            json_array_append(questions, page->trials[i].question);
        now->answerer->foresee(now->answerer, questions, now->pace);
    }
    for (size_t i = 0; i < page->count && !now->over; i++) {
        outcome heard = grade_trial(result, now, page, i);
        if (page->first == 0)
            result->outcomes[i] = heard;
        else
            outcome_free(&heard);
    }
    json_decref(questions);
}

grading grade(const exam *exam, const page *first_page, answerer *answerer,
              void (*progress)(size_t done, size_t total)) {
    grading result = {.exam = exam, .first_page = first_page};
    result.tally_count = exam->given ? 1 : exam->class_count;
    result.tallies = must_alloc(result.tally_count, sizeof(tally));
    result.outcomes = must_alloc(first_page->count, sizeof(outcome));
    sitting now = {answerer, PACE_USUAL, false};
    grade_page(&result, &now, first_page);
    for (size_t done = first_page->count; done < exam->total && !now.over;) {
        if (progress)
            progress(done, exam->total);
        page next = page_make(exam, done);
        grade_page(&result, &now, &next);
        done += next.count;
        page_free(&next);
    }
    if (progress)
        progress(exam->total, exam->total);
    return result;
}

void grading_free(grading *grading) {
    for (size_t i = 0; i < grading->tally_count; i++)
        failure_free(&grading->tallies[i].smallest);
    for (size_t i = 0; i < grading->first_page->count; i++)
        outcome_free(&grading->outcomes[i]);
    free(grading->tallies);
    free(grading->outcomes);
}

size_t grading_classes_passed(const grading *grading) {
    size_t passed = 0;
    for (size_t i = 0; i < grading->tally_count; i++)
        passed += grading->tallies[i].asked &&
                  grading->tallies[i].passed == grading->tallies[i].asked;
    return passed;
}

bool outcomes_match(const exam *exam, const trial *asked, const outcome *a,
                    const outcome *b) {
    if (!a->answer || !b->answer)
        return a->fault && b->fault && strcmp(a->fault, b->fault) == 0;
    if (json_equal(a->answer, b->answer))
        return true;
    bool a_passes = outcome_passes(exam, asked, a),
         b_passes = outcome_passes(exam, asked, b);
    if (a_passes || b_passes)
        return a_passes && b_passes;
    if (exam->op->alike)
        return exam->op->alike(a->answer, b->answer);
    return compare_fields(a->answer, b->answer, &exam->rules) &&
           compare_fields(b->answer, a->answer, &exam->rules);
}

static bool matches_on(const exam *exam, const trial *asked, const outcome *heard,
                       answerer *other) {
    // Hurrying is safe only where a hang is what would match.
    pace pace = outcome_hangs(heard) ? PACE_HURRIED : PACE_USUAL;
    outcome theirs = answerer_ask_one(other, asked->question, pace);
    bool same = outcomes_match(exam, asked, heard, &theirs);
    outcome_free(&theirs);
    return same;
}

bool grading_matches(const grading *grading, const failure *shown, answerer *other) {
    // The failure first: most other answerers already differ there.
    bool same = matches_on(grading->exam, &shown->trial, &shown->outcome, other);
    for (size_t i = 0; same && i < grading->first_page->count; i++) {
        const outcome *heard = &grading->outcomes[i];
        if (heard->answer || heard->fault)
            same = matches_on(grading->exam, &grading->first_page->trials[i], heard,
                              other);
    }
    return same;
}
