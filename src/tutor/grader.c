#include "src/tutor/grader.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/hash.h"
#include "common/process.h"
#include "src/runner/protocol.h"
#include "src/tutor/diagnostics.h"

#define NOT_YOUR_CODE                                                                  \
    "This is trouble with the machine, and says nothing about your code."

strings grader_compiler(const grader *grader) {
    strings command = {0};
    strings_split(&command, GRADING_CC, " ");
    if (grader->sanitized)
        strings_split(&command,
                      "-fsanitize=address,undefined,float-cast-overflow "
                      "-fno-sanitize-recover=all",
                      " ");
    return command;
}

strings grader_command(const grader *grader, const char *flags, const char *path) {
    strings command = grader_compiler(grader);
    // addr2line names the wrong file for the first #line in DWARF 5.
    strings_split(&command, "-std=c11 -gdwarf-4 -fPIC -pipe " GRADING_CFLAGS, " ");
    strings_split(&command, flags, " ");
    strings_addf(&command, "-I%s/tangled", grader->course->work);
    strings_add(&command, "-I.");
    strings_add(&command, "-I" SOURCE_FOLDER);
    strings_add(&command, path);
    return command;
}

static uint64_t hash_identities(uint64_t hash, const char *paths) {
    strings files = {0};
    strings_split(&files, paths, " ");
    for (size_t i = 0; i < files.count; i++) {
        struct stat file = {0};
        stat(files.items[i], &file);
        hash = hash_number(hash, (uint64_t)file.st_mtime);
        hash = hash_number(hash, (uint64_t)file.st_size);
        hash = hash_number(hash, (uint64_t)file.st_ino);
    }
    strings_free(&files);
    return hash;
}

static bool runner_starts(const grader *grader, text *complaints) {
    strings command = grader_compiler(grader);
    strings_split(&command, "-rdynamic " RUNNER_ARCHIVES " " RUNNER_LIBS, " ");
    char *path =
        work_path(grader->course, grader->sanitized ? "runner" : "plain-runner");
    compilation link =
        compile_start(&command, path, hash_identities(HASH_START, RUNNER_ARCHIVES));
    bool starts = compile_finish(&link, complaints) &&
                  process_run((char *[]){path, NULL}, complaints) == 0;
    strings_free(&command);
    free(path);
    return starts;
}

static void set_environment(void) {
    // The runner has its own handlers, which also work without the sanitizers. Each
    // call in a deep recursion searches the whole of ASan's fake stack, so that is
    // small.
    char *options = must_format(
        "detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:symbolize=0:"
        "malloc_context_size=0:quarantine_size_mb=2:detect_stack_use_after_return=1:"
        "max_uar_stack_size_log=16:detect_odr_violation=0:max_allocation_size_mb=%d",
        MOST_MEGABYTES);
    setenv("ASAN_OPTIONS", options, 1);
    setenv("UBSAN_OPTIONS", "symbolize=0", 1);
    setenv("LC_ALL", "C", 1); // we look for the compiler's "error:"
    signal(SIGPIPE, SIG_IGN);
    free(options);
}

void grader_lock(grader *grader, bool locked) {
    struct flock whole = {.l_type = locked ? F_WRLCK : F_UNLCK, .l_whence = SEEK_SET};
    fcntl(grader->lock, F_SETLKW, &whole); // where there are no locks, go on without
}

void grader_open(grader *grader, const course *course) {
    memset(grader, 0, sizeof *grader);
    grader->course = course;
    grader->sanitized = true;
    char *lock = work_path(course, "lock");
    if (!folder_make(course->work) ||
        (grader->lock = open(lock, O_WRONLY | O_CREAT | O_CLOEXEC, 0666)) < 0)
        die("%s: cannot write: %s", lock, strerror(errno));
    free(lock);
    grader_lock(grader, true);
    set_environment();

    text complaints = {0};
    if (!runner_starts(grader, &complaints)) {
        char *path = work_path(course, "runner");
        bool lacks_room =
            !file_exists(path) && diagnostics_blame_machine(text_string(&complaints));
        free(path);
        grader->sanitized = false;
        text_cut(&complaints, lacks_room ? complaints.length : 0);
        if (lacks_room || !runner_starts(grader, &complaints))
            die("%s" NOT_YOUR_CODE "\nThe compiler cannot build a program that runs.",
                text_string(&complaints));
        notice("The sanitizers cannot run here, so grading goes on without them:\n"
               "an overflow, a leak or a stray access may pass unseen.");
    }
    text_free(&complaints);
    grader->tools_key =
        hash_identities(hash_number(HASH_START, grader->sanitized),
                        RUNNER_ARCHIVES " oracle/liboracle.a src/tutor/libtutor.a");
}

void grader_stop_runner(grader *grader) {
    if (!grader->runner.id)
        return;
    process_kill_group(grader->runner.id);
    process_wait(grader->runner.id);
    fclose(grader->runner.requests);
    fclose(grader->runner.replies);
    fclose(grader->runner.printed);
    grader->runner = (runner){0};
}

void grader_trouble(grader *grader, const char *what, const char *detail) {
    if (grader->trouble.length)
        return;
    text_printf(&grader->trouble, "%s%s", what, *detail ? ":\n" : ".\n");
    text_add_printable(&grader->trouble, detail, strlen(detail), 800);
}

void grader_take_trouble(grader *grader, text *out) {
    const char *note = text_string(&grader->trouble);
    text_printf(out, "%s%s" NOT_YOUR_CODE "\n", note,
                string_ends(note, "\n") ? "" : "\n");
    text_free(&grader->trouble);
}

void grader_close(grader *grader) {
    declarations_free(&grader->library);
    text_free(&grader->trouble);
    grader_stop_runner(grader);
    close(grader->lock);
}
