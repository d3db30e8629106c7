#include "src/tangle/tangle.h"

#include <stdlib.h>
#include <string.h>

#include "src/tangle/emit.h"
#include "src/tangle/pieces.h"

typedef struct {
    pieces all;
    text *errors;
    size_t budget; // bytes left, so that pieces that multiply each other are stopped
    bool stopped;
} tangler;

static void expand(tangler *job, piece *whole, const char *indent, int depth,
                   emitter *out);

static void report_undefined(tangler *job, const block *from, int number,
                             const char *name) {
    strings names = {0};
    for (size_t i = 0; i < job->all.count; i++)
        if (job->all.items[i].kind == BLOCK_NAME)
            strings_add(&names, job->all.items[i].name);
    text advice = {0};
    strings_suggest(&names, name, &advice);
    bool near = string_ends(advice.data, "?");
    report_at(job->errors, from->path, number, "no block is marked name=%s%s%s", name,
              near ? "; " : "", near ? advice.data : "");
    text_free(&advice);
    strings_free(&names);
}

static void follow(tangler *job, const block *from, int number, const char *name,
                   const char *indent, int depth, emitter *out) {
    piece *used = pieces_find(&job->all, BLOCK_NAME, name);
    if (used && !used->open && depth < TANGLE_MOST_DEPTH) {
        expand(job, used, indent, depth + 1, out);
        return;
    }
    job->stopped = true;
    if (!used)
        report_undefined(job, from, number, name);
    else if (used->open)
        report_at(job->errors, from->path, number,
                  "<<%s>> is used inside itself, which makes a cycle", name);
    else
        report_at(job->errors, from->path, number, "pieces nest more than %d deep here",
                  TANGLE_MOST_DEPTH);
}

static void expand_block(tangler *job, const block *from, const char *indent, int depth,
                         emitter *out) {
    int number = from->line + 1;
    for (const char *at = from->body; *at && !job->stopped; number++) {
        line here = {at, strcspn(at, "\n")};
        at += here.length + (at[here.length] == '\n');
        // The constant stands for a #line, and bounds the count of empty lines.
        size_t cost = here.length + strlen(indent) + 32;
        if (cost > job->budget) {
            report_at(job->errors, from->path, number,
                      "the tangled code passes 64 MB here");
            job->stopped = true;
            return;
        }
        job->budget -= cost;
        char *name = block_reference(here.start, here.length);
        if (name) {
            char *deeper = must_format("%s%.*s", indent, (int)strspn(here.start, " \t"),
                                       here.start);
            follow(job, from, number, name, deeper, depth, out);
            free(deeper);
            free(name);
        } else {
            emit_line(out, from->path, number, indent, here);
        }
    }
}

static void expand(tangler *job, piece *whole, const char *indent, int depth,
                   emitter *out) {
    whole->used = whole->open = true;
    for (size_t i = 0; i < whole->count; i++) {
        if (i > 0 && depth == 0)
            emit_gap(out);
        expand_block(job, whole->blocks[i], indent, depth, out);
    }
    whole->open = false;
}

static bool stays_inside(const char *name) {
    char *framed = must_format("/%s/", name);
    bool inside = !strstr(framed, "//") && !strstr(framed, "/.") && !strchr(name, '\\');
    free(framed);
    return inside;
}

static void check_file_name(tangler *job, const piece *file) {
    const block *first = file->blocks[0];
    if (!stays_inside(file->name))
        report_at(job->errors, first->path, first->line,
                  "file=%s must stay inside the output folder: use a relative path, "
                  "no part of which is empty or starts with a dot",
                  file->name);
    for (const char *slash = file->name; (slash = strchr(slash, '/')); slash++) {
        char *folder = must_copy_part(file->name, (size_t)(slash - file->name));
        if (pieces_find(&job->all, BLOCK_FILE, folder))
            report_at(job->errors, first->path, first->line,
                      "%s cannot be both a file and a folder", folder);
        free(folder);
    }
}

tangled tangle(const document *chapters, size_t count, bool marked, text *errors) {
    tangler job = {pieces_gather(chapters, count), errors, TANGLE_MOST_BYTES, false};
    tangled library = {0};
    for (size_t i = 0; i < job.all.count; i++) {
        piece *next = &job.all.items[i];
        if (next->kind == BLOCK_FILE) {
            check_file_name(&job, next);
            emitter out = {.marked = marked};
            expand(&job, next, "", 0, &out);
            *APPEND(library.files, library.count) =
                (tangled_file){must_copy(next->name), out.code};
        } else if (!next->used && !job.stopped) { // files sort first, so all are done
            report_at(errors, next->blocks[0]->path, next->blocks[0]->line,
                      "name=%s is unused: no file reaches a line <<%s>>", next->name,
                      next->name);
        }
    }
    pieces_free(&job.all);
    return library;
}

void tangled_free(tangled *library) {
    for (size_t i = 0; i < library->count; i++) {
        free(library->files[i].name);
        text_free(&library->files[i].code);
    }
    free(library->files);
    *library = (tangled){0};
}
