#include "src/tutor/compile.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/hash.h"
#include "common/process.h"

static uint64_t full_key(const strings *command, uint64_t key) {
    for (size_t i = 0; i < command->count; i++)
        key = hash_string(key, command->items[i]);
    return key;
}

bool compile_is_current(const strings *command, const char *output, uint64_t key) {
    char *path = must_format("%s.key", output);
    text kept = {0};
    bool current = file_read(path, &kept) && file_exists(output) &&
                   strtoull(text_string(&kept), NULL, 16) == full_key(command, key);
    text_free(&kept);
    free(path);
    return current;
}

compilation compile_start(const strings *command, const char *output, uint64_t key) {
    compilation job = {must_copy(output), .key = full_key(command, key)};
    if (compile_is_current(command, output, key))
        return job;
    // The old output goes first, so that a failed compilation cannot leave it to be
    // graded.
    unlink(output);
    char *key_path = must_format("%s.key", output),
         *log_path = must_format("%s.log", output);
    file_must_update(key_path, &(text){0});
    int log = open(log_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (log < 0)
        die("%s: cannot write: %s", log_path, strerror(errno));
    strings whole = {0};
    for (size_t i = 0; i < command->count; i++)
        strings_add(&whole, command->items[i]);
    strings_add(&whole, "-o");
    strings_add(&whole, output);
    job.child = process_start(whole.items, (process_setup){-1, log, log, false});
    job.error = job.child < 0 ? errno : 0;
    close(log);
    strings_free(&whole);
    free(log_path);
    free(key_path);
    return job;
}

bool compile_finish(compilation *job, text *complaints) {
    bool made = !job->error && (!job->child || process_wait(job->child) == 0);
    char *key_path = must_format("%s.key", job->output);
    char *log_path = must_format("%s.log", job->output);
    text key = {0};
    text_printf(&key, "%" PRIx64 "\n", job->key);
    if (made && job->child)
        file_must_update(key_path, &key);
    if (complaints)
        file_read(log_path, complaints);
    if (complaints && job->error)
        text_printf(complaints, "cannot run the compiler: %s\n", strerror(job->error));
    text_free(&key);
    free(log_path);
    free(key_path);
    free(job->output);
    *job = (compilation){0};
    return made;
}

size_t compile_width(void) {
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    return processors > 1 ? (size_t)processors : 1;
}
