#include "oracle/engine/cases.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "common/process.h"

void show_meter(size_t done, size_t total) {
    static double due = 0;
    static bool visible = false;
    double now = process_clock();
    due = due > 0 ? due : now + 0.5;
    if (done == total && visible) {
        fprintf(stderr, "\r%50s\r", "");
        visible = false;
    } else if (done < total && now >= due) {
        due = now + 0.1;
        visible = isatty(STDERR_FILENO);
        if (visible)
            fprintf(stderr, "\r%zu of %zu cases (%zu%%)", done, total,
                    100 * done / total);
    }
}

int cases_write(const test_plan *plan, FILE *out, size_t *done, size_t total) {
    bool metered = !isatty(fileno(out)); // cases on a terminal are their own meter
    text line = {0};
    int error = 0;
    for (size_t i = 0; i < plan->total && !error; i++) {
        test_case next =
            plan_case(plan, i % plan->count * plan->class_count + i / plan->count);
        json_object_set_new(next.question, "class", json_string(next.class->name));
        json_object_set_new(next.question, "seed",
                            json_sprintf("%" PRIu64, plan->seed));
        json_object_set(next.question, "expect", next.expected);
        text_cut(&line, 0);
        text_add_json(&line, next.question);
        error = fprintf(out, "%s\n", line.data) < 0 ? errno : 0;
        test_case_free(&next);
        ++*done;
        if (metered)
            show_meter(*done, total);
    }
    text_free(&line);
    errno = error;
    return error;
}
