#include "oracle/cli/conversation.h"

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

enum { MOST_LINE_BYTES = 8 << 20, MOST_BYTES = 256 << 20, KEPT_ERROR_BYTES = 2000 };
enum { INPUT, OUTPUT, ERRORS };

static const double linger_seconds = 0.3; // after the last answer, for a line too many

static volatile sig_atomic_t running_group;

typedef struct {
    conversation result;
    size_t expected, sent, heard_bytes;
    struct pollfd pipes[3];
    text input, line, errors;
    double deadline, patience;
} talk;

static void kill_group_and_leave(int number) {
    if (running_group)
        kill(-running_group, SIGKILL);
    signal(number, SIG_DFL);
    raise(number);
}

PRINTF_LIKE(3, 4)
static void trouble(talk *now, const char *fault, const char *format, ...) {
    if (now->result.trouble.fault)
        return;
    text story = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&story, format, arguments);
    va_end(arguments);
    now->result.trouble =
        (outcome){.fault = must_copy(fault), .story = text_take(&story), .final = true};
}

static void shut(talk *now, int which) {
    if (now->pipes[which].fd >= 0)
        close(now->pipes[which].fd);
    now->pipes[which].fd = -1;
}

static void take_line(talk *now) {
    const char *line = text_string(&now->line);
    line += string_starts(line, "\xEF\xBB\xBF") ? 3 : 0;
    size_t length = now->line.length - (size_t)(line - text_string(&now->line));
    text cause = {0}, quoted = {0};
    bool blank = strspn(line, " \t\r") == length;
    json_t *answer = blank ? NULL : question_parse(line, length, &cause);
    text_add_printable(&quoted, line, blank || answer ? 0 : length, 70);
    if (!blank && !answer) {
        trouble(now, "junk",
                "The program printed a line that is not a JSON object:\n\n    %s\n\n"
                "Write one answer a line, and anything else to standard error.",
                quoted.data);
    } else if (answer && now->result.lines == now->expected) {
        trouble(now, "flood",
                "The program printed more answers than it had questions.");
        json_array_clear(now->result.answers);
    } else if (answer) {
        json_array_append(now->result.answers, answer);
        bool last = ++now->result.lines == now->expected;
        now->deadline = process_clock() + (last ? linger_seconds : now->patience);
    }
    json_decref(answer);
    text_free(&cause);
    text_free(&quoted);
    text_cut(&now->line, 0);
}

static void take_output(talk *now, const char *bytes, size_t length) {
    now->heard_bytes += length;
    while (length && !now->result.trouble.fault) {
        const char *end = memchr(bytes, '\n', length);
        size_t part = end ? (size_t)(end - bytes) : length;
        text_add_part(&now->line, bytes, part);
        if (end)
            take_line(now);
        bytes += part + (end != NULL);
        length -= part + (end != NULL);
    }
    if (now->line.length > MOST_LINE_BYTES || now->heard_bytes > MOST_BYTES)
        trouble(now, "flood",
                "The program floods its output: over 8 MB on one line, or "
                "256 MB in one run.");
}

// The end of standard error is where a traceback has its cause.
static void take_errors(talk *now, const char *bytes, size_t length) {
    text_add_part(&now->errors, bytes, length);
    if (now->errors.length <= KEPT_ERROR_BYTES)
        return;
    memmove(now->errors.data, now->errors.data + now->errors.length - KEPT_ERROR_BYTES,
            KEPT_ERROR_BYTES);
    text_cut(&now->errors, KEPT_ERROR_BYTES);
}

// Returns whether anything was there to do.
static bool exchange(talk *now) {
    bool idle = now->pipes[OUTPUT].fd < 0; // only the exit is awaited
    if (poll(now->pipes, 3, idle ? 1 : 20) <= 0)
        return false;
    if (now->pipes[INPUT].revents) {
        ssize_t put = write(now->pipes[INPUT].fd, text_string(&now->input) + now->sent,
                            now->input.length - now->sent);
        now->sent += put > 0 ? (size_t)put : 0;
        if (now->sent == now->input.length || (put < 0 && errno != EAGAIN))
            shut(now, INPUT);
    }
    for (int which = OUTPUT; which <= ERRORS; which++) {
        char chunk[1 << 16];
        if (!now->pipes[which].revents)
            continue;
        ssize_t got = read(now->pipes[which].fd, chunk, sizeof chunk);
        if (got <= 0)
            shut(now, which);
        else
            (which == OUTPUT ? take_output : take_errors)(now, chunk, (size_t)got);
    }
    return true;
}

static pid_t start(talk *now, char *const *command) {
    int ends[3][2];
    for (int which = INPUT; which <= ERRORS; which++) {
        process_pipe(ends[which]);
        now->pipes[which] = which == INPUT ? (struct pollfd){ends[which][1], POLLOUT, 0}
                                           : (struct pollfd){ends[which][0], POLLIN, 0};
    }
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        signal(endings[i], kill_group_and_leave);
    process_setup setup = {ends[INPUT][0], ends[OUTPUT][1], ends[ERRORS][1], true};
    pid_t child = process_start(command, setup);
    if (child < 0)
        wrong_call("cannot run %s: %s", command[0], strerror(errno));
    running_group = child;
    close(setup.input);
    close(setup.output);
    close(setup.errors);
    fcntl(now->pipes[INPUT].fd, F_SETFL, O_NONBLOCK);
    return child;
}

// The child is left to be waited for, so that its group's number stays ours.
static bool has_ended(pid_t child) {
    siginfo_t state = {0};
    waitid(P_PID, (id_t)child, &state, WEXITED | WNOHANG | WNOWAIT);
    return state.si_pid != 0;
}

static void judge_ending(talk *now, bool ended, int status) {
    bool complete = now->result.lines == now->expected;
    if (!ended && (!complete || !now->expected)) {
        trouble(now, FAULT_HANG,
                "The program went %g s without answering or ending. It may be in an "
                "endless loop; if it is only slow, raise --timeout.",
                now->patience);
    } else if (ended && status > 128) {
        trouble(now, "death", "The program was ended by a signal: %s.",
                strsignal(status - 128));
    } else if (ended && status && !(complete && status == 1)) { // `solve` may give 1
        trouble(now, "death", "The program stopped with exit status %d.", status);
    } else if (!complete) {
        trouble(now, "too few answers",
                "The program ended without printing an answer for every question.");
        json_array_clear(now->result.answers); // we cannot tell which were left out
    }
}

conversation converse(char *const *command, const json_t *questions, double patience) {
    double began = process_clock();
    talk now = {.result.answers = json_array(),
                .expected = json_array_size(questions),
                .deadline = began + patience,
                .patience = patience};
    for (size_t i = 0; i < now.expected; i++) {
        text_add_json(&now.input, json_array_get(questions, i));
        text_add(&now.input, "\n");
    }
    pid_t child = start(&now, command);
    bool ended = false;
    while (!now.result.trouble.fault && process_clock() < now.deadline) {
        bool was_over = ended || (ended = has_ended(child));
        if (!exchange(&now) && was_over)
            break;
    }
    if (ended)
        take_line(&now);
    process_kill_group(child);
    running_group = 0;
    judge_ending(&now, ended, process_wait(child));
    process_kill_orphans();

    for (int which = INPUT; which <= ERRORS; which++)
        shut(&now, which);
    now.result.trouble.printed = text_take(&now.errors);
    now.result.seconds = process_clock() - began;
    text_free(&now.input);
    text_free(&now.line);
    return now.result;
}

void conversation_free(conversation *talk) {
    json_decref(talk->answers);
    outcome_free(&talk->trouble);
    *talk = (conversation){0};
}
