// Sends what traced code does during one of the harness's calls. The first mark at each
// node is sent from any call, with a depth of -1 if that is another.
#include <stdlib.h>
#include <string.h>

#include "src/adapters/call.h"
#include "src/runner/events.h"
#include "src/why/runtime/protocol.h"
#include "src/why/runtime/runtime.h"

enum { MOST_NOTES = 1500 };

static struct {
    int64_t focus, calls;
    int depth, sent;
    bool followed, skipping, marked[MOST_NODES];
    unsigned node;
    const char *kind;
    char words[600];
} now;

void why_run_traced(why_harness *harness, asked question) {
    now.focus = ask_integer(ask(question, ORDERS));
    harness(question);
}

int why_enter(int counts) {
    if (now.depth == 0)
        now.followed = counts && ++now.calls == now.focus;
    return now.depth++;
}

void why_leave(const int *frame) {
    now.depth = *frame;
}

int why_wants(unsigned node, const char *kind) {
    bool first_mark = *kind == '!' && !now.marked[node];
    bool last = now.depth == 1 && strcmp(kind, "return") == 0;
    now.marked[node] |= first_mark;
    now.node = node, now.kind = kind, *now.words = '\0';
    if (now.followed && now.sent == MOST_NOTES && !now.skipping) {
        now.skipping = true;
        event_send(json_pack("[isis]", 0, "skip", 0, ""));
    }
    return first_mark || (now.followed && (!now.skipping || last));
}

void why_put(const char *words) {
    size_t length = strlen(now.words), more = strlen(words);
    if (length + more < sizeof now.words)
        memcpy(now.words + length, words, more + 1);
}

void why_put_char(char value) {
    if (value < ' ' || value > '~')
        why_put_signed(value);
    else
        why_put((char[]){'\'', value, '\'', '\0'});
}

void why_put_real(long double value) {
    char digits[48];
    bool whole = value > -1e21L && value < 1e21L && (value > 1e15L || value < -1e15L);
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, whole ? "%.*Lf" : "%.*Lg",
                 whole ? 0 : precision, value);
        if (strtod(digits, NULL) == (double)value)
            break;
    }
    why_put(digits);
    why_put(strpbrk(digits, ".en") ? "" : ".0");
}

__extension__ void why_put_unsigned(unsigned __int128 value) {
    if (value > 9)
        why_put_unsigned(value / 10);
    why_put((char[]){(char)('0' + value % 10), '\0'});
}

__extension__ void why_put_signed(__int128 value) {
    why_put(value < 0 ? "-" : "");
    why_put_unsigned(value < 0 ? -(unsigned __int128)value : (unsigned __int128)value);
}

void why_send(void) {
    now.sent += now.followed;
    event_send(json_pack("[isis]", (int)now.node, now.kind,
                         now.followed ? now.depth - 1 : -1, now.words));
}
