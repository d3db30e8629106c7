#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/process.h"
#include "common/questions/parse.h"
#include "oracle/cli/children.h"
#include "src/serve/workers.h"
#include "src/tutor/settings.h"

static _Noreturn void answer_requests(session *self) {
    course_open(&self->course, settings_read());
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0) {
        json_t *request = json_loads(line, 0, NULL), *reply = action_run(self, request);
        text json = {0};
        text_add_json(&json, reply);
        printf("\n%c%s\n", REPLY_MARK, json.data);
        fflush(stdout);
        text_free(&json);
        json_decref(reply);
        json_decref(request);
    }
    _exit(0);
}

// The work is done by a child. Its parent only waits for that child or the server to
// end, in whatever way, and then ends all that the child started.
int worker_main(session *self) {
    children_isolate();
    int alive[2];
    process_pipe(alive);
    pid_t child = fork();
    if (child == 0) {
        setpgid(0, 0);
        answer_requests(self);
    }
    if (child < 0)
        die("cannot start a process");
    close(alive[1]);
    struct pollfd ends[] = {{STDIN_FILENO, 0, 0}, {alive[0], POLLIN, 0}};
    poll(ends, COUNT_OF(ends), -1);
    children_end(child);
    return 0;
}
