// Proves the exercises, whatever the learner has edited: every starter fails, every
// solution passes, every known mistake is caught and recognised as itself, and every
// file in tests/attempts/ gets the verdict that its name calls for.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/plans.h"
#include "src/tutor/report.h"
#include "src/tutor/runner_client.h"
#include "src/tutor/spy_source.h"

#define ATTEMPTS SOURCE_FOLDER "/tests/attempts"

static struct {
    grader grader;
    course course;
    const exercise *exercise;
    bool shows; // each failing report
    size_t proved, disproved;
} now;

// A piece of code, and the verdict that it must get.
typedef struct {
    char *unit;
    const char *role; // "solution", "starter", a mistake's id or an attempt's file
    block code;
    bool passes;
    const mistake *mistake;
    bool on_cases; // it fails, if at all, on a case and not on a rule
} claim;

PRINTF_LIKE(3, 4)
static void expect(bool holds, const char *role, const char *format, ...) {
    now.proved += holds;
    now.disproved += !holds;
    if (holds)
        return;
    text cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&cause, format, arguments);
    va_end(arguments);
    show(RED "%s/%s" PLAIN ", seed %" PRIu64 ": %s\n", now.exercise->name, role,
         now.course.seed, cause.data);
    text_free(&cause);
}

// As if the learner had typed this code into the chapter.
static claim claim_of(const char *role, const char *body, bool passes) {
    claim made = {must_format("%s-%s", now.exercise->name, role), NULL,
                  *now.exercise->attempt, .passes = passes};
    made.role = made.unit + strlen(now.exercise->name) + 1;
    made.code.body = must_copy(body);
    return made;
}

static claim *gather_claims(size_t *count) {
    const exercise *exercise = now.exercise;
    claim *all = NULL;
    *APPEND(all, *count) = claim_of("solution", exercise->solution->body, true);
    *APPEND(all, *count) = claim_of("starter", exercise->starter->body, false);
    for (size_t i = 0; i < exercise->mistake_count && exercise_takes_cases(exercise);
         i++) {
        const mistake *known = &exercise->mistakes[i];
        *APPEND(all, *count) =
            claim_of(strchr(known->name, '/') + 1, known->code->body, false);
        claim *added = &all[*count - 1];
        added->mistake = known;
        if (now.shows)
            continue;
        // The unit that diagnosis builds will do, though its lines are the answers'.
        added->unit[strlen(exercise->name)] = '/';
        added->code.path = known->code->path;
        added->code.line = known->code->line;
    }
    strings names = {0};
    char *prefix = must_format("%s--", exercise->name);
    folder_list(ATTEMPTS, ".c", &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = path_join(ATTEMPTS, name);
        text body = {0};
        if (string_starts(name, prefix) && file_read(path, &body))
            *APPEND(all, *count) = claim_of(name + strlen(prefix), text_string(&body),
                                            string_ends(name, ".fixed.c") ||
                                                string_ends(name, ".right.c"));
        text_free(&body);
        free(path);
    }
    strings_free(&names);
    free(prefix);
    return all;
}

static void prove_verdict(claim *one) {
    // The call is looked for once in each exercise: it costs a build.
    bool first_mistake = one->mistake == now.exercise->mistakes;
    grading_options how = {one->unit, .no_warnings = !now.shows,
                           .no_diagnosis = !one->mistake && !now.shows,
                           .no_calls = !(one->mistake && first_mistake) && !now.shows};
    json_t *verdict = verdict_on_exercise(&now.grader, now.exercise, &one->code, how);
    text report = {0};
    report_verdict(&now.course, verdict, &report);
    if (now.shows && now.course.seed == 1 && !verdict_is(verdict, "passed"))
        show(FAINT "──── %s" PLAIN "\n%s\n", one->role, report.data);
    expect(verdict_is(verdict, one->passes ? "passed" : "failing") &&
               !json_at(verdict, "error"),
           one->role, "it should %s, and gets\n%s",
           one->passes ? "pass" : "compile and fail", report.data);
    one->on_cases = exercise_takes_cases(now.exercise) && !json_at(verdict, "rule") &&
                    !json_at(verdict, "error");
    if (one->mistake && json_at(verdict, "case"))
        expect(json_text_is(verdict, "mistake", one->role), one->role,
               "its report does not name it");
    if (one->mistake && first_mistake && json_at(verdict, "case") &&
        exercise_has_function(now.exercise))
        expect(json_at(verdict, "call"), one->role, "its report shows no call");
    if (json_at(verdict, "case.printed") && !strstr(one->code.body, "print"))
        expect(false, one->role,
               "the harness prints, and that passes for the learner's");
    text_free(&report);
    json_decref(verdict);
}

// Whether a case that both were asked tells two gradings apart.
static bool told_apart(const grading *a, const grading *b) {
    for (size_t i = 0; i < a->first_batch->count && i < b->first_batch->count; i++) {
        const outcome *ours = &a->outcomes[i], *theirs = &b->outcomes[i];
        if ((ours->answer || ours->fault) && (theirs->answer || theirs->fault) &&
            !outcomes_match(a->plan, &a->first_batch->tests[i], ours, theirs))
            return true;
    }
    return false;
}

// Most wrong code shows itself in the first few cases of each class, so it is asked
// longer starts of the same cases only as far as is needed.
enum { WHOLE = 2 };

typedef struct {
    test_plan plans[WHOLE + 1];
    batch batches[WHOLE + 1];
} starts;

// False if it has been asked everything already.
static bool ask_further(const starts *cases, const claim *one, grading *graded) {
    size_t level = graded->plan  ? (size_t)(graded->plan - cases->plans) + 1
                   : one->passes ? WHOLE
                                 : 0;
    if (level > WHOLE)
        return false;
    if (graded->plan)
        grading_free(graded);
    runner_client code = runner_client_open(&now.grader, one->unit);
    *graded = grade(&cases->plans[level], &cases->batches[level], &code.subject, NULL);
    runner_client_close(&code);
    return true;
}

// Without shrinking again: each passes or fails, and no two mistakes have the same
// outcomes.
static void prove_outcomes(const claim *all, size_t count) {
    test_plan plan = exercise_plan(&now.course, now.exercise);
    batch first = batch_make(&plan, 0);
    starts cases = {{plan, plan, plan}, {first, first, first}};
    for (size_t i = 0, each = 2; i < WHOLE; i++, each *= 5)
        if (each * plan.class_count < first.count)
            cases.plans[i].total = cases.batches[i].count = each * plan.class_count;
    grading *graded = must_alloc(count, sizeof *graded);
    for (size_t i = 0; i < count; i++) {
        if (!all[i].on_cases)
            continue;
        while (!graded[i].failed && ask_further(&cases, &all[i], &graded[i]))
            continue;
        claim whole = all[i];
        if (!graded[i].failed && !whole.passes && !whole.mistake)
            prove_verdict(&whole); // a rule may catch what this seed's cases do not
        else
            expect(!graded[i].failed == all[i].passes, all[i].role,
                   graded[i].failed ? "it fails" : "it is not caught");
        for (size_t j = 0; j < i && all[i].mistake; j++) {
            if (!all[j].mistake || !graded[j].plan)
                continue;
            bool apart = false;
            for (bool more = true;
                 !(apart = told_apart(&graded[i], &graded[j])) && more;) {
                size_t behind = graded[i].plan < graded[j].plan ? i : j;
                more = ask_further(&cases, &all[behind], &graded[behind]);
            }
            expect(apart, all[i].role, "it cannot be told from %s", all[j].role);
        }
    }
    for (size_t i = 0; i < count; i++)
        if (graded[i].plan)
            grading_free(&graded[i]);
    free(graded);
    batch_free(&first);
    plan_close(&plan);
}

static void prove(uint64_t seeds) {
    const exercise *exercise = now.exercise;
    bool takes_cases = exercise_takes_cases(exercise);
    bool generates =
        exercise_is(exercise, "break") && block_attribute(exercise->harness, "count");
    size_t count = 0;
    claim *all = gather_claims(&count);
    for (now.course.seed = 1; now.course.seed <= seeds; now.course.seed++) {
        for (size_t i = 0; i < count && (now.course.seed == 1 || generates); i++)
            prove_verdict(&all[i]);
        if (now.course.seed > 1 && takes_cases)
            prove_outcomes(all, count);
    }
    expect(!takes_cases || exercise->mistake_count, "answers",
           "it has no known mistake");
    for (size_t i = 0; i < count; i++) {
        free(all[i].unit);
        free(all[i].code.body);
    }
    free(all);
}

int main(void) {
    uint64_t seeds = 20, part = 0, parts = 1;
    setting_number("SEEDS", 1, 100000, &seeds);
    setting_number("PARTS", 1, 100, &parts); // for sharing the work between processes
    setting_number("PART", 0, parts - 1, &part);
    now.shows = setting("SHOW") != NULL;
    course_open(&now.course, settings_read());
    now.course.count = 0;
    const book *book = &now.course.book;
    const exercise *chosen = course_chosen(&now.course);
    grader_open(&now.grader, &now.course);
    text report = {0};
    if (!grader_build_library(&now.grader, false, &report))
        die("%s", report.data);
    for (size_t i = (size_t)part; i < book->exercise_count; i += (size_t)parts) {
        now.exercise = &book->exercises[i];
        if ((!chosen || chosen == now.exercise) &&
            course_includes(&now.course, now.exercise->chapter))
            prove(seeds);
    }
    show("%zu passed, %zu failed\n", now.proved, now.disproved);
    text_free(&report);
    grader_close(&now.grader);
    course_close(&now.course);
    exact_cleanup();
    return now.disproved || !now.proved;
}
