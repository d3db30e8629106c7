// The program behind make check, make hint and the rest. It runs in the build folder,
// and finds make's variables (EX, SEED and so on) in its environment.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/questions/parse.h"
#include "src/tutor/commands.h"

static const struct {
    const char *name;
    int (*run)(course *course);
} commands[] = {
    {"check", tutor_check},         {"progress", tutor_progress},
    {"watch", tutor_watch},         {"regen", tutor_regen},
    {"hint", tutor_hint},           {"solution", tutor_solution},
    {"debug", tutor_debug},         {"reset", tutor_reset},
    {"save", tutor_save},           {"restore", tutor_restore},
    {"update", tutor_update},       {"grade", tutor_grade},
    {"keep", tutor_keep},           {"starters", tutor_starters},
    {"solutions", tutor_solutions},
};

static void warn_of_interrupted_update(const course *course) {
    char *pending = state_path(course, "update.md");
    if (file_exists(pending))
        notice("An update was interrupted. Your exercises are safe in %s,\n"
               "and make update puts them back.",
               pending);
    free(pending);
}

int main(int argc, char **argv) {
    signal(SIGXFSZ,
           SIG_IGN); // a file that is too large is then an error that we report
    json_stop_when_out_of_memory();
    for (size_t i = 0; argc == 2 && i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i].name) != 0)
            continue;
        course course;
        course_open(&course, settings_read());
        if (commands[i].run != tutor_update)
            warn_of_interrupted_update(&course);
        if (course.book.notices.length)
            notice("%.*s", (int)course.book.notices.length - 1,
                   course.book.notices.data);
        int status = commands[i].run(&course);
        course_close(&course);
        exact_cleanup();
        must_flush_output();
        return status;
    }
    refuse_call(
        "Run the tutor through make: make check, make progress, make hint EX=NAME…");
}
