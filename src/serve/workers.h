// The processes that carry out actions. The tutor may end its process, so it gets one
// that can be replaced.
#ifndef SERVE_WORKERS_H
#define SERVE_WORKERS_H

#include "src/serve/actions.h"

// A worker reads a line of JSON, and answers with a line that starts with this mark.
// Its other lines are notices.
#define REPLY_MARK '\036'

// Starts them all. `command` runs worker_main(), and must outlast them.
void workers_start(char *const *command);
// Any thread may ask. The reply is JSON, for free().
char *workers_ask(queue queue, const json_t *request);
// Lets a save finish, and then ends them with all that they started.
void workers_stop(void);

// Serves the socket that is its standard input, until that is closed.
int worker_main(session *self);

#endif
