// Notes that code in the runner sends to the tutor during a traced call. They arrive as
// an outcome's `events`, even if the call then crashes.
#ifndef RUNNER_EVENTS_H
#define RUNNER_EVENTS_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

// NULL, for a call that is not traced, sends nothing.
void events_begin_call(FILE *replies);
// False also once a call has sent MOST_EVENT_BYTES; the last event is then
// {"cut":true}, which also has the number of "calls" if the harness came to its end.
bool events_wanted(void);
// Takes over the event.
void event_send(json_t *event);

#endif
