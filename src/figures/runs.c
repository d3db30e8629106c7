#include "src/figures/runs.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/hash.h"
#include "common/process.h"
#include "src/figures/exhibit.h"
#include "src/tutor/report.h"

static const course *current;
static grader tools;

void runs_begin(const course *course) {
    current = course;
}

void runs_end(void) {
    if (tools.course)
        grader_close(&tools);
    tools = (grader){0};
}

static void open_grader(void) {
    if (tools.course)
        return;
    text report = {0};
    grader_open(&tools, current);
    if (!grader_build_library(&tools, false, &report))
        die("%s", report.data);
    text_free(&report);
}

void exhibit_demo(const char *name, text *out) {
    const block *demo = NULL;
    for (size_t i = 0; i < current->book.chapter_count && !demo; i++)
        demo = document_find(&current->book.chapters[i], BLOCK_DEMO, name);
    if (!demo)
        die("no block is marked demo=%s", name);
    open_grader();
    char *program = work_path(current, "demos/%s", name);
    char *source = work_path(current, "demos/%s.c", name);
    char *library = work_path(current, "library.so");
    text code = {0}, output = {0};
    text_add_line_mark(&code, demo->path, demo->line + 1);
    text_add(&code, demo->body);
    file_must_update(source, &code);

    strings command = grader_compiler(&tools);
    strings_split(&command, "-std=c11 -Wall -Wextra -ffp-contract=off", " ");
    strings_addf(&command, "-I%s/tangled", current->work);
    strings_add(&command, source);
    strings_add(&command, library);
    strings_split(&command, RUNNER_ARCHIVES " " RUNNER_LIBS, " ");
    compilation job =
        compile_start(&command, program, hash_string(tools.library_key, demo->body));
    if (!compile_finish(&job, &output))
        die("%s", text_string(&output));
    text_cut(&output, 0);
    if (process_run((char *[]){program, NULL}, &output) != 0)
        die("%s%s:%d: this demo failed", text_string(&output), demo->path, demo->line);
    exhibit_text_block(&output, out);
    strings_free(&command);
    text_free(&code);
    free(library);
    free(source);
    free(program);
}

// Writes each `folder` as `last`, as it reads in a build inside the source folder.
static void shorten_paths(text *report, const char *folder, const char *last) {
    char *whole = text_take(report), *rest = whole;
    for (char *found; (found = strstr(rest, folder)); rest = found + strlen(folder)) {
        text_add_part(report, rest, (size_t)(found - rest));
        text_add(report, last);
    }
    text_add(report, rest);
    free(whole);
}

void exhibit_verdict(const char *name, text *out) {
    const exercise *exercise = NULL;
    const mistake *known = book_mistake(&current->book, name, &exercise);
    if (!known)
        die("there is no mistake %s", name);
    open_grader();
    block in_place = *exercise->attempt;
    in_place.body = known->code->body;
    json_t *verdict =
        verdict_on_exercise(&tools, exercise, &in_place,
                            (grading_options){exercise->name, .no_warnings = true});
    text report = {0};
    report_verdict(current, verdict, &report);
    char *chapters = path_join(current->root, "chapters/"),
         *work = path_join(current->work, "");
    shorten_paths(&report, chapters, "chapters/");
    shorten_paths(&report, work, "grading/");
    exhibit_text_block(&report, out);
    free(chapters);
    free(work);
    json_decref(verdict);
}
