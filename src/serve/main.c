// The program behind make serve. It runs in the build folder, and finds make's
// variables in its environment.
#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/colour.h"
#include "common/hash.h"
#include "common/process.h"
#include "src/serve/http.h"
#include "src/serve/start_page.h"
#include "src/serve/workers.h"

enum { USUAL_PORT = 8128 };

static int stop_pipe[2];

static void on_stop(int signal) {
    char byte = (char)signal;
    if (write(stop_pipe[1], &byte, 1) < 0)
        _exit(1);
}

static void catch_stops(void) {
    process_pipe(stop_pipe);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGINT, on_stop);
    signal(SIGTERM, on_stop);
    if (signal(SIGHUP, on_stop) == SIG_IGN) // as under nohup
        signal(SIGHUP, SIG_IGN);
}

static void start_server(server *self) {
    uint64_t port = USUAL_PORT;
    setting_number("PORT", 0, UINT16_MAX, &port);
    self->port = (uint16_t)port;
    if (http_start(self))
        return;
    if (errno == EADDRINUSE && !setting("PORT")) {
        notice(
            "Port %d is in use, perhaps by another make serve, so this takes another.",
            USUAL_PORT);
        self->port = 0;
        if (http_start(self))
            return;
    }
    die("Cannot listen on port %u: %s.\nChoose another with make serve PORT=NUMBER, or "
        "any free one with PORT=0.",
        self->port, errno == EADDRINUSE ? "it is in use" : strerror(errno));
}

static int serve(char *const *worker_command) {
    const char *opens = setting("OPEN") ? setting("OPEN") : "yes";
    if (!string_lists("yes,no", opens))
        refuse_call("OPEN=%s: this must be yes or no.", opens);
    course course;
    course_open(&course, settings_read());
    char *page = start_page_find(&course, setting("FIGURE"));
    char *root = realpath(course.root, NULL);
    static server self;
    self.book = hash_string(HASH_START, root ? root : "");
    course_close(&course);
    // These chose the first page, or would change what the workers are asked.
    static const char *const spent[] = {"EX", "CHAPTER", "CASE", "CASES"};
    for (size_t i = 0; i < COUNT_OF(spent); i++)
        unsetenv(spent[i]);

    catch_stops();
    workers_start(worker_command);
    start_server(&self);
    char *address =
        must_format("http://127.0.0.1:%u/%s/%s", self.port, self.token, page);
    char *redirect = must_format("live/open-%u.html", self.port);
    show("The workbench is at\n\n    " BOLD "%s" PLAIN "\n\nCtrl+C stops it.\n",
         address);
    fflush(stdout);
    if (strcmp(opens, "yes") == 0)
        start_page_open(address, redirect);
    for (char byte = 0; read(stop_pipe[0], &byte, 1) < 0;)
        continue;
    workers_stop();
    remove(redirect);
    _exit(0); // the server's threads may be waiting for a worker
}

int main(int argc, char **argv) {
    static const struct option options[] = {{"compiler", required_argument, NULL, 'c'},
                                            {"flags", required_argument, NULL, 'f'},
                                            {"worker", no_argument, NULL, 'w'},
                                            {0}};
    static session session = {.wasm = {"", "", "live"}};
    bool is_worker = false;
    for (int found; (found = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (found == '?')
            refuse_call("Run the workbench through make: make serve.");
        is_worker |= found == 'w';
        session.wasm.compiler = found == 'c' ? optarg : session.wasm.compiler;
        session.wasm.flags = found == 'f' ? optarg : session.wasm.flags;
    }
    if (is_worker)
        return worker_main(&session);
    return serve((char *[]){argv[0], "--worker", "--compiler",
                            (char *)session.wasm.compiler, "--flags",
                            (char *)session.wasm.flags, NULL});
}
