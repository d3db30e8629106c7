#include "src/runner/events.h"

#include "common/questions/parse.h"
#include "src/adapters/call.h"
#include "src/runner/heap.h"
#include "src/runner/protocol.h"

static FILE *out;
static size_t sent;

void events_begin_call(FILE *replies) {
    out = replies;
    sent = 0;
}

bool events_wanted(void) {
    return out && sent < MOST_EVENT_BYTES;
}

void event_send(json_t *event) {
    if (events_wanted()) {
        // Neither the time nor the memory that this takes is the code's.
        bool counting = heap_count(false);
        text line = {0};
        text_add_json(&line, event);
        sent += line.length;
        fprintf(out, "@%s\n%s", line.data, events_wanted() ? "" : "@{\"cut\":true}\n");
        fflush(out);
        text_free(&line);
        heap_count(counting);
        restart_clock();
    }
    json_decref(event);
}
