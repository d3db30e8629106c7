// The program behind `make why` and, as `why prove`, `make prove-edits`. Like the
// tutor, it runs in the build folder and finds make's variables in its environment.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "oracle/engine/json.h"
#include "src/tutor/hints.h"
#include "src/tutor/report.h"
#include "src/why/pool.h"
#include "src/why/why.h"

static int explain(grader *grader, const exercise *exercise, bool with_edit) {
    json_t *report = why_explain(grader, exercise);
    text out = {0};
    if (json_at(report, "edit")) {
        why_write_edit(report, &out);
        hints_keep_edit(grader->course, exercise, out.data);
        text_cut(&out, 0);
    }
    if (grader->trouble.length) {
        grader_take_trouble(grader, &out);
        die("%s", out.data);
    }
    if (grader->course->settings.json) {
        if (!with_edit)
            json_object_del(report, "edit");
        show_json(report);
    } else {
        why_write(grader->course, report, with_edit, &out);
        show("%s", out.data);
    }
    int status = verdict_is(json_at(report, "verdict"), "error");
    text_free(&out);
    json_decref(report);
    return status;
}

static void *allocate(size_t size) {
    return must_resize(NULL, 1, size);
}

int main(int argc, char **argv) {
    json_set_alloc_funcs(allocate, free);
    bool proves = argc == 2 && strcmp(argv[1], "prove") == 0;
    const char *shown = setting("SHOW");
    if (argc > 1 && !proves)
        refuse_call("Run this through make: make why EX=NAME");
    if (!proves && shown && strcmp(shown, "edit") != 0)
        refuse_call("SHOW=%s: make why takes only SHOW=edit.", shown);
    course course;
    course_open(&course, settings_read());
    course_read_cases(&course);
    const exercise *exercise = proves ? NULL : course_must_choose(&course, "why");
    grader grader;
    grader_open(&grader, &course);
    text trouble = {0};
    int status = 1;
    if (grader_build_library(&grader, false, &trouble))
        status = proves ? prove_edits(&grader) : explain(&grader, exercise, shown);
    else
        notice("%s\nNothing can be explained until that is mended.", trouble.data);
    text_free(&trouble);
    grader_close(&grader);
    course_close(&course);
    pool_release();
    exact_cleanup();
    must_flush_output();
    return status;
}
