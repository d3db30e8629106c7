#include "src/serve/http.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "src/serve/files.h"
#include "src/serve/workers.h"

#define TOO_LARGE "That is more than the workbench takes, which is 256 KB at a time."

typedef struct MHD_Connection connection;

static enum MHD_Result send_bytes(connection *to, unsigned status, const char *type,
                                  const char *bytes, size_t length) {
    const char *const headers[][2] = {
        {"Content-Type", type},
        {"Cache-Control", string_starts(type, "font/") ? "max-age=86400" : "no-store"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"}, // an address holds the token
        {"Content-Security-Policy",
         "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; "
         "img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors "
         "'none'"},
    };
    struct MHD_Response *response =
        MHD_create_response_from_buffer(length, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    enum MHD_Result queued = MHD_queue_response(to, status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result refuse(connection *to, unsigned status, const char *reason) {
    return send_bytes(to, status, "text/plain; charset=utf-8", reason, strlen(reason));
}

static const char *header(connection *from, const char *name) {
    return MHD_lookup_connection_value(from, MHD_HEADER_KIND, name);
}

// Whether a header is absent, or names this server after `scheme`.
static bool names_us(const server *self, const char *value, const char *scheme) {
    char *names = must_format("%s127.0.0.1:%u,%slocalhost:%u", scheme, self->port,
                              scheme, self->port);
    bool ours = !value || (!strchr(value, ',') && string_lists(names, value));
    free(names);
    return ours;
}

// What follows "/TOKEN/", or NULL. It takes as long however much of the token is right.
static const char *after_token(const server *self, const char *url) {
    size_t length = strlen(self->token);
    if (strlen(url) < length + 2 || url[0] != '/' || url[length + 1] != '/')
        return NULL;
    int differences = 0;
    for (size_t i = 0; i < length; i++)
        differences |= url[i + 1] ^ self->token[i];
    return differences ? NULL : url + length + 2;
}

static const char *why_forbidden(const server *self, connection *from,
                                 const char *url) {
    // Another site's name can be made to lead to this machine.
    if (!header(from, "Host") || !names_us(self, header(from, "Host"), ""))
        return "The workbench answers only as 127.0.0.1 or localhost.";
    if (!names_us(self, header(from, "Origin"), "http://"))
        return "The workbench answers only its own pages.";
    if (!after_token(self, url))
        return "Open the address that make serve printed. It is a new one each time.";
    return NULL;
}

static enum MHD_Result send_file(const server *self, connection *to, const char *path) {
    text content = {0};
    const char *type = files_read(path, self->book, &content);
    enum MHD_Result sent =
        type ? send_bytes(to, MHD_HTTP_OK, type, text_string(&content), content.length)
             : refuse(to, MHD_HTTP_NOT_FOUND, "The book has no such page.");
    text_free(&content);
    return sent;
}

static enum MHD_Result send_action(connection *to, const char *path, const text *body) {
    const action *chosen =
        string_starts(path, "api/") ? action_find(path + strlen("api/")) : NULL;
    if (!chosen)
        return refuse(to, MHD_HTTP_NOT_FOUND, "There is no such action.");
    json_t *request = json_loadb(text_string(body), body->length, 0, NULL);
    char *reply = json_object_set_new(request, "action", json_string(chosen->name)) == 0
                      ? workers_ask(chosen->queue, request)
                      : NULL;
    enum MHD_Result sent =
        reply
            ? send_bytes(to, MHD_HTTP_OK, "application/json", reply, strlen(reply))
            : refuse(
                  to, MHD_HTTP_BAD_REQUEST,
                  "A request must be a JSON object, in UTF-8, with no null character.");
    free(reply);
    json_decref(request);
    return sent;
}

// It is called for the headers, for each part of the body, and once more at the end.
static enum MHD_Result on_request(void *context, connection *from, const char *url,
                                  const char *method, const char *version,
                                  const char *part, size_t *part_size, void **state) {
    (void)version;
    const server *self = context;
    text *body = *state;
    if (!body) {
        const char *length = header(from, "Content-Length");
        if (why_forbidden(self, from, url))
            return refuse(from, MHD_HTTP_FORBIDDEN, why_forbidden(self, from, url));
        if (header(from, "Transfer-Encoding"))
            return refuse(from, MHD_HTTP_LENGTH_REQUIRED,
                          "A request must give its length.");
        if (length && strtoull(length, NULL, 10) > MOST_REQUEST_BYTES)
            return refuse(from, 413, TOO_LARGE); // its name differs between releases
        *state = must_alloc(1, sizeof *body);
        return MHD_YES;
    }
    if (*part_size) {
        text_add_part(body, part, *part_size);
        *part_size = 0;
        return MHD_YES;
    }
    if (strcmp(method, "POST") == 0)
        return send_action(from, after_token(self, url), body);
    if (string_lists("GET,HEAD", method))
        return send_file(self, from, after_token(self, url));
    return refuse(from, MHD_HTTP_METHOD_NOT_ALLOWED,
                  "The workbench takes GET and POST.");
}

static void on_completed(void *context, connection *from, void **state,
                         enum MHD_RequestTerminationCode how) {
    (void)context, (void)from, (void)how;
    if (*state)
        text_free(*state);
    free(*state);
    *state = NULL;
}

// Our own socket, since libmicrohttpd would not say why it cannot listen.
static int listen_on_loopback(uint16_t *port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(*port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    fcntl(listener, F_SETFD, FD_CLOEXEC);
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    *port = ntohs(address.sin_port);
    return listener;
}

static void make_token(server *self) {
    unsigned char bytes[TOKEN_BYTES];
    if (getentropy(bytes, sizeof bytes) != 0)
        die("The system gives no random bytes: %s", strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(self->token + 2 * i, 3, "%02x", bytes[i]);
}

bool http_start(server *self) {
    make_token(self);
    int listener = listen_on_loopback(&self->port);
    return listener >= 0 &&
           MHD_start_daemon(
               MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL,
               NULL, on_request, self, MHD_OPTION_LISTEN_SOCKET, listener,
               MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL, MHD_OPTION_END);
}
