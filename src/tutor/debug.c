#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/process.h"
#include "oracle/engine/report.h"
#include "src/tutor/commands.h"
#include "src/tutor/plans.h"
#include "src/tutor/report.h"
#include "src/tutor/spy_source.h"

// The first statement of the learner's function, for free(). Its name alone would stop
// before ASan has copied struct parameters into place, and show them as rubbish.
static char *stopping_place(const exercise *exercise, const char *stem) {
    const block *code = exercise->attempt;
    declarations theirs = {0};
    declarations_read(&theirs, code->body);
    const declaration *entry = NULL;
    for (size_t i = 0; i < theirs.count; i++)
        entry = harness_calls(exercise, &theirs.items[i]) ? &theirs.items[i] : entry;
    char *place = entry ? must_format("chapters/%s.md:%d", stem,
                                      code->line + 1 + entry->body_line)
                        : must_copy("harness");
    declarations_free(&theirs);
    return place;
}

static bool installed(char *program) {
    text ignored = {0};
    bool found = process_run((char *[]){program, "--version", NULL}, &ignored) == 0;
    text_free(&ignored);
    return found;
}

// The breakpoint waits for the runner to load the exercise, or gdb would complain that
// there is no such file. Without `skip`, `step` wanders into the sanitizers' checks.
// An abort stops deep in libc, so we go back to the call that the harness made.
static void add_gdb_script(const course *course, const char *place, strings *command) {
    char *path = work_path(course, "debug.gdb");
    text script = {0};
    text_printf(&script,
                "set confirm off\n"
                "skip -rfu ^__(asan|ubsan|interceptor|sanitizer)\n"
                "catch signal SIGABRT\n"
                "commands\nsilent\n"
                "echo \\nIt crashed here. If this line calls a helper, "
                "type down to look inside.\\n\n"
                "select-frame function harness\ndown\nend\n"
                "tbreak call_with_json\n"
                "commands\nsilent\nbreak %s\ncontinue\nend\n"
                "run\n",
                place);
    file_must_update(path, &script);
    strings_addf(command, "--command=%s", path);
    text_free(&script);
    free(path);
}

static strings debugger_command(const course *course, const char *place) {
    strings command = {0};
    if (installed("gdb")) {
        strings_split(&command, "gdb -q", " ");
        add_gdb_script(course, place, &command);
        strings_add(&command, "--args");
    } else if (installed("lldb")) {
        strings_split(&command, "lldb -o", " ");
        strings_addf(&command, "b %s", place);
        strings_split(&command, "-o run --", " ");
    } else {
        die("make debug needs gdb or lldb; on Debian: sudo apt-get install gdb");
    }
    return command;
}

static json_t *show_question(const course *course, const exercise *exercise,
                             const json_t *verdict) {
    test_plan plan = exercise_plan(course, exercise);
    if (json_at(verdict, "case"))
        plan_ask_only(&plan, json_incref(json_at(verdict, "case.question")));
    test_case shown = plan_case(&plan, 0);
    text about = {0};
    report_question(shown.question, plan.with, 4, &about);
    if (!exercise->questions)
        report_answer("Expected: ", &plan, shown.expected, &about);
    show("Your code %s this case:\n%s\n",
         json_at(verdict, "case") && !verdict_is(verdict, "passed") ? "fails"
                                                                    : "passes",
         about.data);
    json_t *question = json_incref(shown.question);
    text_free(&about);
    test_case_free(&shown);
    plan_close(&plan);
    return question;
}

// CASE, or else the shrunk failure, or else the first case.
static json_t *choose_question(grader *grader, const exercise *exercise) {
    json_t *verdict = status_verdict_now(grader, exercise), *question = NULL;
    // A verdict may be a remembered one, from before another text was compiled.
    compilation unit =
        grader_start_unit(grader, exercise, exercise->attempt, exercise->name);
    text report = {0};
    if (!compile_finish(&unit, NULL) || verdict_is(verdict, "error"))
        report_verdict(grader->course, verdict, &report);
    else if (exercise_is(exercise, "break"))
        question = json_incref(json_at(verdict, "case.prompt"));
    else
        question = show_question(grader->course, exercise, verdict);
    show("%s", text_string(&report));
    text_free(&report);
    json_decref(verdict);
    return question;
}

static int debug(grader *grader, const exercise *exercise, const json_t *question) {
    char *place =
        stopping_place(exercise, grader->course->book.chapters[exercise->chapter].stem);
    strings command = debugger_command(grader->course, place);
    char *paths[] = {
        work_path(grader->course, grader->sanitized ? "runner" : "plain-runner"),
        work_path(grader->course, "library.so"),
        grader_unit_path(grader, exercise->name)};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        strings_add(&command, paths[i]);
        free(paths[i]);
    }
    text json = {0};
    text_add_json(&json, question);
    strings_add(&command, json.data);
    show("In the debugger: next, step, print NAME, bt, continue, quit.\n\n");
    // A sanitizer then stops in the debugger instead of ending the program.
    setenv("ASAN_OPTIONS", "detect_leaks=0:abort_on_error=1", 1);
    setenv("UBSAN_OPTIONS", "abort_on_error=1", 1);
    unsetenv("LC_ALL");
    signal(SIGINT, SIG_IGN); // Ctrl-C is for the debugger
    grader_stop_runner(grader);
    grader_lock(grader, false);
    int status = process_run(command.items, NULL);
    text_free(&json);
    strings_free(&command);
    free(place);
    return status != 0;
}

int tutor_debug(course *course) {
    const exercise *exercise = course_must_choose(course, "debug");
    grader grader;
    grader_open(&grader, course);
    text report = {0};
    json_t *question = NULL;
    if (grader_build_library(&grader, true, &report))
        question = choose_question(&grader, exercise);
    show("%s", text_string(&report));
    int status = question ? debug(&grader, exercise, question) : 1;
    json_decref(question);
    text_free(&report);
    grader_close(&grader);
    return status;
}
