// Compiles a piece of code with its exercise's harness, as a unit for the runner.
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/hash.h"
#include "src/tutor/grader.h"
#include "src/tutor/rules.h"

// Hidden, so that a learner's function never gives way to one of the same name.
#define UNIT_FLAGS                                                                     \
    "-O0 -fvisibility=hidden -Werror=implicit-function-declaration "                   \
    "-Werror=implicit-int -Werror=int-conversion -Werror=incompatible-pointer-types "

char *grader_unit_path(const grader *grader, const char *name) {
    return work_path(grader->course, "units/%s.so", name);
}

static compilation start(const grader *grader, const char *source, const char *name,
                         const char *before, const char *after) {
    char *path = work_path(grader->course, "units/%s.c", name);
    char *output = grader_unit_path(grader, name);
    file_must_update(path, &(text){(char *)source, .length = strlen(source)});
    strings command = grader_command(grader, before, path);
    strings_split(&command, after, " ");
    compilation job =
        compile_start(&command, output, hash_string(grader->headers_key, source));
    strings_free(&command);
    free(output);
    free(path);
    return job;
}

compilation grader_start_source(const grader *grader, const char *source,
                                const char *name, const char *flags) {
    char *all = must_format(UNIT_FLAGS GRADING_SHARED " %s", flags);
    compilation job = start(grader, source, name, all, GRADING_UNIT_LIBS);
    free(all);
    return job;
}

compilation grader_start_unit(const grader *grader, const exercise *exercise,
                              const block *code, const char *name) {
    text source = {0};
    exercise_source(&grader->course->book, exercise, code, &source);
    bool counts_steps = rules_limit_steps(exercise);
    compilation job = grader_start_source(
        grader, source.data, name, counts_steps ? "-fsanitize-coverage=trace-pc" : "");
    text_free(&source);
    return job;
}

compilation grader_start_warnings(const grader *grader, const exercise *exercise,
                                  const block *code, const char *name) {
    text source = {0};
    exercise_code(&grader->course->book, exercise, code, &source);
    char *own_name = must_format("%s.warnings", name);
    compilation job =
        start(grader, source.data, own_name,
              "-S -O2 -g0 -fno-sanitize=all -Wall -Wextra "
              "-Wno-unused-function -Wno-missing-field-initializers "
              "-Wno-missing-braces -D__builtin_unreachable()=",
              *GRADING_CFLAGS ? "-ftrivial-auto-var-init=uninitialized" : "");
    free(own_name);
    text_free(&source);
    return job;
}

bool grader_finish_own(grader *grader, compilation *job) {
    text complaints = {0};
    bool made = compile_finish(job, &complaints);
    if (!made)
        grader_trouble(grader, "The compiler could not build a file of the book's own",
                       text_string(&complaints));
    text_free(&complaints);
    return made;
}
