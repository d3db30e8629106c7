#include "oracle/cli/run.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/command.h"
#include "common/process.h"
#include "common/questions/parse.h"
#include "oracle/cli/children.h"

enum { MOST_LINE_BYTES = 8 << 20, MOST_BYTES = 256 << 20, KEPT_ERROR_BYTES = 2000 };
enum { INPUT, OUTPUT, ERRORS };

static const double linger_seconds = 0.3; // after the last answer, for a line too many

typedef struct {
    program_run result;
    size_t expected, sent, received_bytes;
    struct pollfd pipes[3];
    text input, line, errors;
    double deadline, timeout;
} session;

PRINTF_LIKE(3, 4)
static void record_fault(session *now, const char *fault, const char *format, ...) {
    if (now->result.failure.fault)
        return;
    text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    now->result.failure = (outcome){
        .fault = must_copy(fault), .story = text_take(&message), .final = true};
}

static void close_pipe(session *now, int which) {
    if (now->pipes[which].fd >= 0)
        close(now->pipes[which].fd);
    now->pipes[which].fd = -1;
}

static void take_line(session *now) {
    const char *line = text_string(&now->line);
    line += string_starts(line, "\xEF\xBB\xBF") ? 3 : 0;
    size_t length = now->line.length - (size_t)(line - text_string(&now->line));
    text cause = {0}, quoted = {0};
    bool blank = strspn(line, " \t\r") == length;
    json_t *answer = blank ? NULL : question_parse(line, length, &cause);
    text_add_printable(&quoted, line, blank || answer ? 0 : length, 70);
    if (!blank && !answer) {
        record_fault(
            now, "junk",
            "The program printed a line that is not a JSON object:\n\n    %s\n\n"
            "Write one answer a line, and anything else to standard error.",
            quoted.data);
    } else if (answer && now->result.lines == now->expected) {
        record_fault(now, "flood",
                     "The program printed more answers than it had questions.");
        json_array_clear(now->result.answers);
    } else if (answer) {
        json_array_append(now->result.answers, answer);
        bool last = ++now->result.lines == now->expected;
        now->deadline = process_clock() + (last ? linger_seconds : now->timeout);
    }
    json_decref(answer);
    text_free(&cause);
    text_free(&quoted);
    text_cut(&now->line, 0);
}

static void take_output(session *now, const char *bytes, size_t length) {
    now->received_bytes += length;
    while (length && !now->result.failure.fault) {
        const char *end = memchr(bytes, '\n', length);
        size_t part = end ? (size_t)(end - bytes) : length;
        text_add_part(&now->line, bytes, part);
        if (end)
            take_line(now);
        bytes += part + (end != NULL);
        length -= part + (end != NULL);
    }
    if (now->line.length > MOST_LINE_BYTES || now->received_bytes > MOST_BYTES)
        record_fault(now, "flood",
                     "The program floods its output: over 8 MB on one line, or "
                     "256 MB in one run.");
}

// The end of standard error is where a traceback has its cause.
static void take_errors(session *now, const char *bytes, size_t length) {
    text_add_part(&now->errors, bytes, length);
    if (now->errors.length <= KEPT_ERROR_BYTES)
        return;
    memmove(now->errors.data, now->errors.data + now->errors.length - KEPT_ERROR_BYTES,
            KEPT_ERROR_BYTES);
    text_cut(&now->errors, KEPT_ERROR_BYTES);
}

// Returns whether anything was there to do.
static bool exchange(session *now) {
    bool idle = now->pipes[OUTPUT].fd < 0; // only the exit is awaited
    if (poll(now->pipes, 3, idle ? 1 : 20) <= 0)
        return false;
    if (now->pipes[INPUT].revents) {
        ssize_t put = write(now->pipes[INPUT].fd, text_string(&now->input) + now->sent,
                            now->input.length - now->sent);
        now->sent += put > 0 ? (size_t)put : 0;
        if (now->sent == now->input.length || (put < 0 && errno != EAGAIN))
            close_pipe(now, INPUT);
    }
    for (int which = OUTPUT; which <= ERRORS; which++) {
        char chunk[1 << 16];
        if (!now->pipes[which].revents)
            continue;
        ssize_t got = read(now->pipes[which].fd, chunk, sizeof chunk);
        if (got <= 0)
            close_pipe(now, which);
        else
            (which == OUTPUT ? take_output : take_errors)(now, chunk, (size_t)got);
    }
    return true;
}

static pid_t start(session *now, char *const *command) {
    int ends[3][2];
    for (int which = INPUT; which <= ERRORS; which++) {
        process_pipe(ends[which]);
        now->pipes[which] = which == INPUT ? (struct pollfd){ends[which][1], POLLOUT, 0}
                                           : (struct pollfd){ends[which][0], POLLIN, 0};
    }
    process_setup setup = {ends[INPUT][0], ends[OUTPUT][1], ends[ERRORS][1], true};
    pid_t child = process_start(command, setup);
    if (child < 0)
        wrong_call("cannot run %s: %s", command[0], strerror(errno));
    close(setup.input);
    close(setup.output);
    close(setup.errors);
    fcntl(now->pipes[INPUT].fd, F_SETFL, O_NONBLOCK);
    return child;
}

// Its si_pid is 0 while the child runs. The child is left to be waited for, so that its
// group's number stays ours.
static siginfo_t state_of(pid_t child) {
    siginfo_t state = {0};
    waitid(P_PID, (id_t)child, &state, WEXITED | WNOHANG | WNOWAIT);
    return state;
}

static void check_exit(session *now, const siginfo_t *state) {
    bool ended = state->si_pid != 0;
    int status = state->si_status;
    bool complete = now->result.lines == now->expected;
    if (!ended && (!complete || !now->expected)) {
        record_fault(
            now, FAULT_HANG,
            "The program went %g s without answering or ending. It may be in an "
            "endless loop; if it is only slow, raise --timeout.",
            now->timeout);
    } else if (ended && state->si_code != CLD_EXITED) {
        record_fault(now, "death", "The program was ended by a signal: %s.",
                     strsignal(status));
    } else if (ended && status && !(complete && status == 1)) { // `solve` may give 1
        record_fault(now, "death", "The program stopped with exit status %d.", status);
    } else if (!complete) {
        record_fault(
            now, "too few answers",
            "The program ended without printing an answer for every question.");
        json_array_clear(now->result.answers); // we cannot tell which were left out
    }
}

program_run run_program(char *const *command, const json_t *questions, double timeout) {
    double began = process_clock();
    session now = {.result.answers = json_array(),
                   .expected = json_array_size(questions),
                   .deadline = began + timeout,
                   .timeout = timeout};
    for (size_t i = 0; i < now.expected; i++) {
        text_add_json(&now.input, json_array_get(questions, i));
        text_add(&now.input, "\n");
    }
    children_hold_signals();
    pid_t child = start(&now, command);
    siginfo_t state = {0};
    while (!now.result.failure.fault && process_clock() < now.deadline &&
           !children_interrupted()) {
        state = state_of(child);
        if (!exchange(&now) && state.si_pid)
            break;
    }
    if (state.si_pid)
        take_line(&now);
    children_end(child);
    check_exit(&now, &state);

    for (int which = INPUT; which <= ERRORS; which++)
        close_pipe(&now, which);
    now.result.failure.printed = text_take(&now.errors);
    now.result.seconds = process_clock() - began;
    text_free(&now.input);
    text_free(&now.line);
    return now.result;
}

void program_run_free(program_run *run) {
    json_decref(run->answers);
    outcome_free(&run->failure);
    *run = (program_run){0};
}
