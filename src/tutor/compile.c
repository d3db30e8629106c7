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

enum { MOST_COMPLAINT_LINES = 7 };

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
    compilation job = {must_copy(output), full_key(command, key), 0};
    if (compile_is_current(command, output, key))
        return job;
    // The old output goes first, so that a failed compilation cannot leave it to be
    // graded.
    unlink(output);
    char *key_path = must_format("%s.key", output),
         *log_path = must_format("%s.log", output);
    file_must_update(key_path, &(text){0});
    int log = open(log_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    strings whole = {0};
    for (size_t i = 0; i < command->count; i++)
        strings_add(&whole, command->items[i]);
    strings_add(&whole, "-o");
    strings_add(&whole, output);
    job.child = process_start(whole.items, (process_setup){-1, log, log, false});
    if (log < 0 || job.child < 0)
        die("cannot run the compiler, %s: %s", whole.items[0], strerror(errno));
    close(log);
    strings_free(&whole);
    free(log_path);
    free(key_path);
    return job;
}

bool compile_finish(compilation *job, text *complaints) {
    bool made = !job->child || process_wait(job->child) == 0;
    char *key_path = must_format("%s.key", job->output);
    char *log_path = must_format("%s.log", job->output);
    text key = {0};
    text_printf(&key, "%" PRIx64 "\n", job->key);
    if (made && job->child)
        file_must_update(key_path, &key);
    if (complaints)
        file_read(log_path, complaints);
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

static bool quotes_source(const char *line) {
    const char *colon = strchr(line, ':');
    bool diagnostic = colon && !memchr(line, ' ', (size_t)(colon - line));
    return line[0] == ' ' || (!diagnostic && !strstr(line, " generated."));
}

bool first_complaint(const char *complaints, const char *severity, text *out) {
    strings lines = {0};
    strings_split(&lines, complaints, "\n");
    char *tag = must_format("%s: ", severity);
    size_t first = 0;
    while (first < lines.count &&
           (lines.items[first][0] == ' ' || !strstr(lines.items[first], tag)))
        first++;
    for (size_t i = first; i < lines.count && i < first + MOST_COMPLAINT_LINES; i++) {
        if (i > first && !quotes_source(lines.items[i]))
            break;
        text_add_printable(out, lines.items[i], strlen(lines.items[i]), 400);
        text_add(out, "\n");
    }
    bool found = first < lines.count;
    free(tag);
    strings_free(&lines);
    return found;
}
