// The runner: `runner LIBRARY` serves the tutor, `runner LIBRARY UNIT QUESTION` makes
// one plain call for a debugger, and `runner` alone only shows that it can start.
#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/process.h"
#include "common/questions/parse.h"
#include "src/adapters/adapter.h"
#include "src/adapters/json_call.h"
#include "src/runner/events.h"
#include "src/runner/heap.h"
#include "src/runner/protocol.h"
#include "src/runner/spy.h"

typedef void entry(asked question);

static const adapter *(*find_adapter)(const char *op);

// The address of a symbol, or NULL with the cause in dlerror().
static void *load(const char *path, const char *symbol, int scope) {
    void *module = dlopen(path, RTLD_NOW | scope);
    return module ? dlsym(module, symbol) : NULL;
}

static entry *entry_for(const void *harness, const json_t *question) {
    entry *found = NULL;
    memcpy(&found, &harness, sizeof found);
    const char *op = json_string_value(json_object_get(question, "op"));
    return found ? found : op && find_adapter(op) ? find_adapter(op)->answer : NULL;
}

static json_t *call(const void *harness, const json_t *question, char mode,
                    long *leaked) {
    entry *answer = entry_for(harness, question);
    if (!answer)
        fault_report("unloadable", "the library has no adapter for this op", "", NULL);
    int milliseconds = mode == REQUEST_QUICK ? QUICK_MILLISECONDS : NORMAL_MILLISECONDS;
    faults_begin_call(harness, milliseconds, mode == REQUEST_TRACED);
    heap_begin_call(mode == REQUEST_TRACED);
    json_t *said = call_with_json(answer, question);
    *leaked = heap_end_call();
    faults_end_call();
    return said;
}

static void print_to(int file) {
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
}

typedef struct {
    FILE *requests, *replies;
    int kept_output, no_output;
    char *unit, *entry;
    void *harness;
} worker;

static const char *entry_name(const json_t *question) {
    const char *name = json_string_value(json_object_get(question, "entry"));
    return name ? name : "harness";
}

static void load_unit(worker *self, const char *unit, const char *entry) {
    if (self->unit && !strcmp(self->unit, unit) && !strcmp(self->entry, entry))
        return;
    free(self->unit);
    free(self->entry);
    self->unit = must_copy(unit);
    self->entry = must_copy(entry);
    self->harness = *unit ? load(unit, entry, RTLD_LOCAL) : NULL;
    if (!*unit || self->harness)
        return;
    const char *cause = dlerror();
    fault_report(strstr(cause, "symbol") ? "unloadable" : "machine", cause, "", NULL);
}

static void serve(worker *self, char *request) {
    char mode = request[0], *unit = request + 2, *json = strchr(unit, '\t');
    *json++ = '\0';
    json_t *question = json_loads(json, 0, NULL);
    if (!question)
        fault_report("machine", "out of memory", "", NULL);
    load_unit(self, unit, entry_name(question));
    long leaked = 0;
    if (mode == REQUEST_TRACED) {
        print_to(self->kept_output);
        events_begin_call(self->replies);
        spy_begin((long)json_integer_value(json_object_get(question, "skip_calls")));
    }
    json_t *answer = call(self->harness, question, mode, &leaked);
    if (mode == REQUEST_TRACED) {
        print_to(self->no_output);
        if (!events_wanted())
            fprintf(self->replies, "@{\"cut\":true,\"calls\":%ld}\n", spy_call_count());
        events_begin_call(NULL);
    }
    // A block kept in a static variable is no leak, and is not allocated a second time.
    if (leaked > 0)
        json_decref(call(self->harness, question, mode, &leaked));
    if (leaked > 0)
        fault_report("leak", "", "", heap_leak_trace());

    static text reply;
    text_cut(&reply, 0);
    text_add_json(&reply, answer);
    fprintf(self->replies, "=%s\n", reply.data);
    fflush(self->replies);
    json_decref(answer);
    json_decref(question);
    heap_drop_json();
}

static _Noreturn void work(worker *self) {
    // Otherwise the start of a sanitizer's report would pass for the learner's
    // printing.
    void (*report_to)(intptr_t) =
        (void (*)(intptr_t))sanitizer_function("__sanitizer_set_report_fd");
    if (report_to)
        report_to(self->no_output);
    char *request = NULL;
    size_t size = 0;
    while (getline(&request, &size, self->requests) > 1)
        serve(self, request);
    _exit(0);
}

static bool tutor_has_gone(const worker *self) {
    struct pollfd requests = {fileno(self->requests), POLLIN, 0};
    return ferror(self->replies) ||
           (poll(&requests, 1, 0) > 0 && requests.revents & POLLHUP);
}

// A fault ends only a forked worker, which is far cheaper to replace than the runner.
static int serve_for_ever(const void *in_library) {
    worker self = {.requests = fdopen(dup(STDIN_FILENO), "r"),
                   .replies = fdopen(dup(STDOUT_FILENO), "w"),
                   .kept_output = dup(STDERR_FILENO),
                   .no_output = open("/dev/null", O_RDWR)};
    dup2(self.no_output, STDIN_FILENO);
    print_to(self.no_output);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MOST_PRINTED_BYTES, MOST_PRINTED_BYTES});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGXFSZ, SIG_IGN);
    static char reply_buffer[BUFSIZ]; // not from malloc, where it would pass for a leak
    setvbuf(self.replies, reply_buffer, _IOFBF, sizeof reply_buffer);
    faults_catch(fileno(self.replies), in_library);
    heap_watch();
    for (pid_t child; !tutor_has_gone(&self) && (child = fork()) >= 0;) {
        if (child == 0)
            work(&self);
        fprintf(self.replies, "\n#%d\n", process_wait(child));
        fflush(self.replies);
    }
    return 1;
}

static int call_once(const char *unit, const char *json) {
    void *harness = *unit ? load(unit, "harness", RTLD_LOCAL) : NULL;
    if (*unit && !harness)
        die("%s", dlerror());
    json_t *question = json_loads(json, 0, NULL);
    json_t *answer = call_with_json(entry_for(harness, question), question);
    text printed = {0};
    text_add_json(&printed, answer);
    printf("Your answer: %s\n", printed.data);
    text_free(&printed);
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 2)
        return 0;
    setvbuf(stdout, NULL, _IONBF,
            0); // a crash must not lose what was printed before it
    void *finder = load(argv[1], "adapter_find", RTLD_GLOBAL);
    if (!finder)
        die("%s", dlerror());
    memcpy(&find_adapter, &finder, sizeof find_adapter);
    return argc == 4 ? call_once(argv[2], argv[3]) : serve_for_ever(finder);
}
