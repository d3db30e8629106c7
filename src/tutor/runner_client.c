#include "src/tutor/runner_client.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "common/process.h"
#include "common/questions/parse.h"
#include "src/runner/protocol.h"

static FILE *open_printed(const grader *grader) {
    char *path = work_path(grader->course, "printed");
    FILE *printed = fopen(path, "a+e");
    if (!printed)
        die("%s: cannot write: %s", path, strerror(errno));
    remove(path);
    free(path);
    return printed;
}

// A socket, since each read of one can have a time limit: the runner's own clocks may
// fail.
static void open_replies(int ends[2]) {
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        die("cannot make a socket: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    struct timeval patience = {2L * WAITING_SECONDS, 0};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
}

static void start_runner(grader *grader) {
    int requests[2], replies[2];
    process_pipe(requests);
    open_replies(replies);
    FILE *printed = open_printed(grader);
    char *program =
        work_path(grader->course, grader->sanitized ? "runner" : "plain-runner");
    char *library = work_path(grader->course, "library.so");
    pid_t id =
        process_start((char *[]){program, library, NULL},
                      (process_setup){requests[0], replies[1], fileno(printed), true});
    if (id < 0)
        die("cannot run %s: %s", program, strerror(errno));
    close(requests[0]);
    close(replies[1]);
    grader->runner =
        (runner){id, fdopen(requests[1], "w"), fdopen(replies[0], "r"), printed};
    free(library);
    free(program);
}

// The reply to a request, or NULL if the runner has died or has fallen silent.
static char *next_reply(runner *runner, json_t *events) {
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, runner->replies) > 0) {
        if (line[0] == '@' && events)
            json_array_append_new(events, json_loads(line + 1, 0, NULL));
        if (line[0] && strchr("=!#", line[0]))
            return line;
    }
    free(line);
    return NULL;
}

static void renew_worker(grader *grader) {
    if (!grader->runner.id)
        return;
    fputc('\n', grader->runner.requests);
    fflush(grader->runner.requests);
    char *ended = next_reply(&grader->runner, NULL);
    if (!ended)
        grader_stop_runner(grader);
    free(ended);
}

static char *take_printed(const runner *runner) {
    char *bytes = must_alloc(MOST_PRINTED_BYTES, 1);
    int file = fileno(runner->printed);
    ssize_t length = pread(file, bytes, MOST_PRINTED_BYTES, 0);
    text printed = {0};
    if (length > 0 && ftruncate(file, 0) == 0)
        text_add_printable(&printed, bytes, (size_t)length, SIZE_MAX);
    free(bytes);
    return text_take(&printed);
}

static outcome fault_outcome(const char *kind, const char *detail) {
    bool waited = strcmp(kind, "wait") == 0;
    return (outcome){.fault = must_copy(waited ? FAULT_HANG : kind),
                     .story = fault_story(kind, detail),
                     .final = string_lists("wait,slow,unloadable,machine", kind)};
}

static outcome read_fault(const runner_client *self, char *reply, run_mode mode) {
    char *parts[4];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        parts[i] = reply;
        reply += strcspn(reply, "\t\n");
        if (*reply)
            *reply++ = '\0';
    }
    outcome seen = fault_outcome(parts[0], parts[1]);
    if (mode == RUN_TRACED) {
        // A sanitizer's own line is the best, unless it may be a stale one of the
        // library's.
        seen.place =
            !*parts[2] || *parts[3] == 'l' ? fault_place(self, parts[3]) : NULL;
        seen.place = seen.place || !*parts[2] ? seen.place : must_copy(parts[2]);
    }
    return seen;
}

// How a worker ended that gave no account of itself.
static const char *ending_kind(const char *reply) {
    long status = reply && reply[0] == '#' ? strtol(reply + 1, NULL, 10) : -SIGKILL;
    return status >= 0 ? "exit" : status == -SIGKILL ? "machine" : "crash";
}

// `doubtful` is set where the cause may lie outside the code: a process that was
// killed, or a machine that was asleep.
static outcome read_outcome(runner_client *self, run_mode mode, bool *doubtful) {
    runner *runner = &self->grader->runner;
    json_t *events = mode == RUN_TRACED ? json_array() : NULL;
    char *reply = next_reply(runner, events);
    char *printed = mode == RUN_TRACED || !reply ? take_printed(runner) : NULL;
    outcome seen = {0};
    if (reply && reply[0] == '=')
        seen.answer = json_loads(reply + 1, 0, NULL);
    *doubtful =
        !seen.answer && (!reply || reply[0] != '!' || string_starts(reply, "!wait\t") ||
                         string_starts(reply, "!machine\t"));
    if (reply && reply[0] == '!') {
        seen = read_fault(self, reply + 1, mode);
        free(next_reply(runner, NULL));
    } else if (!reply && strstr(printed, "undefined symbol")) {
        seen = fault_outcome("unloadable", printed);
    } else if (!seen.answer) {
        seen = fault_outcome(ending_kind(reply), reply ? "" : printed);
    }
    if (*doubtful)
        grader_stop_runner(self->grader);
    seen.printed = printed;
    seen.events = events;
    free(reply);
    return seen;
}

static outcome ask_once(runner_client *self, const json_t *question, run_mode mode,
                        bool *doubtful) {
    static const char letters[] = {[RUN_NORMAL] = REQUEST_NORMAL,
                                   [RUN_QUICK] = REQUEST_QUICK,
                                   [RUN_TRACED] = REQUEST_TRACED};
    if (mode == RUN_TRACED)
        renew_worker(self->grader);
    if (!self->grader->runner.id)
        start_runner(self->grader);
    text json = {0};
    text_add_json(&json, question);
    fprintf(self->grader->runner.requests, "%c\t%s\t%s\n", letters[mode], self->unit,
            json.data);
    fflush(self->grader->runner.requests);
    text_free(&json);
    return read_outcome(self, mode, doubtful);
}

static outcome ask(subject *base, const json_t *question, size_t index, run_mode mode) {
    runner_client *self = (runner_client *)base;
    (void)index;
    if (self->grader->trouble.length)
        return fault_outcome("machine", "");
    bool doubtful = false;
    outcome seen = ask_once(self, question, mode, &doubtful);
    if (doubtful) {
        outcome_free(&seen);
        seen = ask_once(self, question, mode, &doubtful);
    }
    if (seen.fault && strcmp(seen.fault, "machine") == 0)
        grader_trouble(self->grader, "The code could not be run", seen.story);
    return seen;
}

runner_client runner_client_open(grader *grader, const char *name) {
    if (grader->runner.id)
        renew_worker(grader); // the old one may have loaded an older unit of this name
    else
        start_runner(grader);
    return (runner_client){
        {.ask = ask}, grader, name ? grader_unit_path(grader, name) : must_copy("")};
}

void runner_client_close(runner_client *self) {
    free(self->unit);
}
