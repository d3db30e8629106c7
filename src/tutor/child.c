#include "tutor/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/process.h"
#include "questions/parse.h"
#include "runner/protocol.h"

static void start_runner(workshop *shop) {
    int requests[2], replies[2];
    process_pipe(requests);
    process_pipe(replies);
    FILE *printed = tmpfile();
    if (!printed)
        die("cannot make a temporary file: %s", strerror(errno));
    fcntl(fileno(printed), F_SETFL, O_APPEND);
    char *program =
        work_path(shop->course, shop->sanitized ? "runner" : "plain-runner");
    char *library = work_path(shop->course, "library.so");
    pid_t id =
        process_start((char *[]){program, library, NULL},
                      (process_setup){requests[0], replies[1], fileno(printed), true});
    if (id < 0)
        die("cannot run %s: %s", program, strerror(errno));
    close(requests[0]);
    close(replies[1]);
    shop->runner =
        (runner){id, fdopen(requests[1], "w"), fdopen(replies[0], "r"), printed};
    free(library);
    free(program);
}

// The reply to a request, or NULL if the runner has died or its own clocks have failed.
// Only the first line is timed: the rest follows at once, and may be buffered already.
static char *next_reply(runner *runner, bool first) {
    struct pollfd waiting = {fileno(runner->replies), POLLIN, 0};
    if (first && poll(&waiting, 1, 2 * WAITING_SECONDS * 1000) == 0)
        return NULL;
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, runner->replies) > 0)
        if (line[0] && strchr("=!#", line[0]))
            return line;
    free(line);
    return NULL;
}

static void renew_worker(workshop *shop) {
    if (!shop->runner.id)
        return;
    fputc('\n', shop->runner.requests);
    fflush(shop->runner.requests);
    char *ended = next_reply(&shop->runner, true);
    if (!ended)
        workshop_stop_runner(shop);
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
                     .final = waited || strcmp(kind, "unloadable") == 0};
}

static outcome read_fault(const child *self, char *reply, pace pace) {
    char *parts[4];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        parts[i] = reply;
        reply += strcspn(reply, "\t\n");
        if (*reply)
            *reply++ = '\0';
    }
    outcome heard = fault_outcome(parts[0], parts[1]);
    if (pace == PACE_CAREFUL) {
        // A sanitizer's own line is the best, unless it may be a stale one of the
        // library's.
        heard.place =
            !*parts[2] || *parts[3] == 'l' ? fault_place(self, parts[3]) : NULL;
        heard.place = heard.place || !*parts[2] ? heard.place : must_copy(parts[2]);
    }
    return heard;
}

static outcome read_outcome(child *self, pace pace) {
    runner *runner = &self->shop->runner;
    char *reply = next_reply(runner, true), *printed = NULL;
    outcome heard = {0};
    if (reply && reply[0] == '=')
        heard.answer = json_loads(reply + 1, 0, NULL);
    if (reply && reply[0] == '!') {
        heard = read_fault(self, reply + 1, pace);
        free(next_reply(runner, false));
    } else if (reply && !heard.answer) {
        heard = fault_outcome(
            reply[0] == '#' && strtol(reply + 1, NULL, 10) < 128 ? "exit" : "crash",
            "");
    }
    if (pace == PACE_CAREFUL || !reply)
        printed = take_printed(runner);
    if (!reply) {
        heard = fault_outcome(*printed ? "unloadable" : "wait", printed);
        workshop_stop_runner(self->shop);
    }
    heard.printed = printed;
    free(reply);
    return heard;
}

static outcome ask(answerer *base, const json_t *question, size_t index, pace pace) {
    static const char letters[] = {[PACE_USUAL] = REQUEST_USUAL,
                                   [PACE_HURRIED] = REQUEST_HURRIED,
                                   [PACE_CAREFUL] = REQUEST_CAREFUL};
    child *self = (child *)base;
    (void)index;
    if (pace == PACE_CAREFUL)
        renew_worker(self->shop);
    if (!self->shop->runner.id)
        start_runner(self->shop);
    text json = {0};
    text_add_json(&json, question);
    fprintf(self->shop->runner.requests, "%c\t%s\t%s\n", letters[pace], self->unit,
            json.data);
    fflush(self->shop->runner.requests);
    text_free(&json);
    return read_outcome(self, pace);
}

child child_open(workshop *shop, const char *name) {
    if (shop->runner.id)
        renew_worker(shop); // the old one may have loaded an older unit of this name
    else
        start_runner(shop);
    return (child){
        {.ask = ask}, shop, name ? workshop_unit_path(shop, name) : must_copy("")};
}

void child_close(child *self) {
    free(self->unit);
}
