// make check, make hint, make keep and make why, for a page.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/process.h"
#include "common/questions/parse.h"
#include "src/serve/actions.h"
#include "src/tutor/hints.h"
#include "src/tutor/kept.h"
#include "src/tutor/plans.h"
#include "src/tutor/report.h"
#include "src/tutor/status.h"

static void set_plain(json_t *object, const char *name, text *coloured) {
    text plain = {0};
    text_add_colourless(&plain, text_string(coloured));
    json_set_text(object, name, plain.data);
    text_free(&plain);
    text_free(coloured);
}

// The grader is locked only meanwhile, so that the terminal's commands can run too.
static json_t *with_grader(session *self, json_t *(*work)(session *self)) {
    if (self->grader.course)
        grader_lock(&self->grader, true);
    else
        grader_open(&self->grader, &self->course);
    text report = {0};
    json_t *reply = NULL;
    if (grader_build_library(&self->grader, false, &report)) {
        reply = work(self);
    } else {
        text_add(&report, "\nNothing can be graded until that is mended.");
        set_plain(reply = json_object(), "error", &report);
    }
    grader_lock(&self->grader, false);
    text_free(&report);
    return reply;
}

// A page's JSON reader would round their large integers.
static json_t *case_as_text(const json_t *shown) {
    static const char *const parts[] = {"question", "expected", "actual"};
    json_t *all = json_object();
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        text json = {0};
        if (json_at(shown, parts[i]))
            text_add_json(&json, json_at(shown, parts[i]));
        set_plain(all, parts[i], &json);
    }
    return all;
}

static json_t *check(session *self) {
    // A repair begins with seeing the fault. Other starters have nothing to show.
    json_t *verdict = exercise_is(self->exercise, "repair")
                          ? status_verdict_now(&self->grader, self->exercise)
                          : status_verdict(&self->grader, self->exercise);
    if (!exercise_started(self->exercise) && !verdict_is(verdict, "error"))
        json_set_text(verdict, "status", "not started");
    json_t *reply = json_pack("{so so so}", "verdict", verdict, "code",
                              exercise_code_to_json(&self->course, self->exercise),
                              "case", case_as_text(json_at(verdict, "case")));
    text report = {0};
    report_body(&self->course, verdict, &report);
    set_plain(reply, "report", &report);
    verdict_add_picture(&self->course, verdict);
    return reply;
}

static json_t *hint(session *self) {
    json_t *verdict = status_verdict(&self->grader, self->exercise);
    json_t *help = hints_next(&self->course, self->exercise, verdict);
    json_decref(verdict);
    return help;
}

static json_t *keep(session *self) {
    const char *question = json_text_at(self->request, "question");
    text message = {0};
    bool kept =
        kept_add(&self->grader, self->exercise, question ? question : "", &message);
    json_t *reply = json_object();
    set_plain(reply, kept ? "message" : "error", &message);
    return reply;
}

static json_t *nothing(session *self) {
    (void)self;
    return json_object();
}

// Builds the library while the learner reads, so that the first Run is quick too.
json_t *action_prepare(session *self) {
    return with_grader(self, nothing);
}

json_t *action_check(session *self) {
    return with_grader(self, check);
}

json_t *action_hint(session *self) {
    return with_grader(self, hint);
}

json_t *action_keep(session *self) {
    return with_grader(self, keep);
}

json_t *action_why(session *self) {
    char program[] = "src/why/why";
    if (!file_exists(program))
        return action_error("Why needs libclang (on Debian: libclang-dev). Run "
                            "./bootstrap, and then make serve again.");
    setenv("EX", self->exercise->name, 1);
    setenv("FORMAT", "json", 1);
    setenv("SHOW", json_is_true(json_at(self->request, "edit")) ? "edit" : "", 1);
    text output = {0};
    text_add(&output, "\n");
    process_run((char *[]){program, NULL}, &output);
    // Notices may stand around the report.
    const char *start = strstr(output.data, "\n{");
    json_t *report = start ? json_loads(start, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    if (!report)
        report = action_error("make why gave no report.%s", output.data);
    text_free(&output);
    return report;
}
