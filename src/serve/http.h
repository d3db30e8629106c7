// The server. It runs C with the user's rights, so it answers only a browser on this
// machine that has the address which it printed.
#ifndef SERVE_HTTP_H
#define SERVE_HTTP_H

#include <stdbool.h>
#include <stdint.h>

enum { TOKEN_BYTES = 16, MOST_REQUEST_BYTES = 256 << 10 };

typedef struct {
    uint16_t port;
    char token[2 * TOKEN_BYTES + 1]; // every path starts with it
    uint64_t book; // tells this copy of the book from others, in a browser's storage
} server;

// Serves on threads of its own. Port 0 becomes a free one. On failure errno has the
// cause.
bool http_start(server *self);

#endif
