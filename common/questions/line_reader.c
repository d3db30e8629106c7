#include "common/questions/line_reader.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool refill(line_reader *reader) {
    if (reader->before_read && !reader->before_read(reader->file))
        return false;
    ssize_t got = 0;
    do
        got = read(reader->file, reader->chunk, sizeof reader->chunk);
    while (got < 0 && errno == EINTR);
    reader->error = got < 0 ? errno : 0;
    reader->start = 0;
    reader->end = got > 0 ? (size_t)got : 0;
    return got > 0;
}

bool line_reader_next(line_reader *reader) {
    bool skipping = reader->too_long;
    reader->too_long = false;
    reader->number++;
    text_cut(&reader->line, 0);
    while (reader->start < reader->end || refill(reader)) {
        const char *from = reader->chunk + reader->start;
        const char *newline = memchr(from, '\n', reader->end - reader->start);
        size_t length =
            newline ? (size_t)(newline - from) : reader->end - reader->start;
        if (!skipping && reader->line.length + length > LINE_MOST_BYTES) {
            reader->too_long = true;
            return true;
        }
        reader->start += length + (newline != NULL);
        if (!skipping)
            text_add_part(&reader->line, from, length);
        if (newline && !skipping)
            return true;
        skipping = skipping && !newline;
    }
    return reader->line.length > 0;
}
