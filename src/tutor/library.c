// Compiles the grading copy of the library.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/hash.h"
#include "oracle/engine/json.h"
#include "src/tangle/tangle.h"
#include "src/tutor/diagnostics.h"
#include "src/tutor/grader.h"
#include "topics.h"

typedef struct {
    char *path, *object;
    uint64_t code_key, exact_key; // without and with the #line directives
} source;

typedef struct {
    source *items;
    size_t count;
    uint64_t headers_key;
} sources;

static void add_source(const grader *grader, sources *all, const char *folder,
                       const char *name, const char *code) {
    if (string_ends(name, ".c")) {
        *APPEND(all->items, all->count) = (source){
            path_join(folder, name), work_path(grader->course, "objects/%s.o", name),
            tangled_hash(HASH_START, code), hash_string(HASH_START, code)};
        return;
    }
    all->headers_key = tangled_hash(hash_string(all->headers_key, name), code);
}

static void add_adapters(const grader *grader, sources *all) {
    strings names = {0};
    strings_split(&names, ADAPTER_FILES " common/forms/limits.h", " \t");
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(SOURCE_FOLDER, names.items[i]);
        text code = {0};
        file_read(path, &code);
        add_source(grader, all, SOURCE_FOLDER, names.items[i], text_string(&code));
        text_free(&code);
        free(path);
    }
    strings_free(&names);
}

// An object remembers the lines that it was compiled with, beside its key.
static compilation start_object(const grader *grader, const sources *all,
                                const source *one, bool exact_lines) {
    strings command =
        grader_command(grader, "-c -O1 -fno-inline -fno-omit-frame-pointer", one->path);
    uint64_t key = hash_number(one->code_key, all->headers_key);
    char *lines_path = must_format("%s.lines", one->object);
    text kept = {0}, lines = {0};
    text_printf(&lines, "%llx", (unsigned long long)one->exact_key);
    file_read(lines_path, &kept);
    if (exact_lines && strcmp(text_string(&kept), lines.data) != 0)
        remove(one->object);
    compilation job = compile_start(&command, one->object, key);
    if (job.child)
        file_must_update(lines_path, &lines);
    text_free(&kept);
    text_free(&lines);
    free(lines_path);
    strings_free(&command);
    return job;
}

static bool build(grader *grader, const sources *all, bool exact_lines,
                  text *complaints) {
    compilation *jobs = must_alloc(all->count, sizeof *jobs);
    bool built = true, changed = false;
    for (size_t started = 0, finished = 0;
         finished < started || (built && started < all->count);) {
        if (built && started < all->count && started - finished < compile_width()) {
            jobs[started] =
                start_object(grader, all, &all->items[started], exact_lines);
            changed |= jobs[started++].child != 0;
        } else {
            built &= compile_finish(&jobs[finished++], built ? complaints : NULL);
        }
    }
    free(jobs);
    if (!built)
        return false;

    strings command = grader_compiler(grader);
    strings_split(&command, GRADING_SHARED, " ");
    for (size_t i = 0; i < all->count; i++)
        strings_add(&command, all->items[i].object);
    char *path = work_path(grader->course, "library.so");
    if (changed)
        remove(path);
    compilation link = compile_start(&command, path, grader->library_key);
    if (link.child)
        grader_stop_runner(grader);
    free(path);
    strings_free(&command);
    return compile_finish(&link, complaints);
}

static sources write_sources(const grader *grader, const tangled *library) {
    char *folder = work_path(grader->course, "tangled");
    tangled_write(library, folder);
    sources all = {.headers_key = hash_string(HASH_START, ADAPTER_FILES)};
    for (size_t i = 0; i < library->count; i++)
        add_source(grader, &all, folder, library->files[i].name,
                   text_string(&library->files[i].code));
    add_adapters(grader, &all);
    free(folder);
    return all;
}

static void report_unbuilt(grader *grader, const char *complaints, text *report) {
    json_t *error = diagnostics_first_error(complaints);
    if (diagnostics_blame_machine(complaints) ||
        (!json_integer_at(error, "line") &&
         !strstr(complaints, "multiple definition"))) {
        grader_trouble(grader, "The compiler could not do its work", complaints);
        grader_take_trouble(grader, report);
    } else {
        text_printf(report,
                    BOLD RED "FAIL" PLAIN
                             " the chapters' own code does not compile:\n\n%s",
                    json_text_at(error, "text"));
    }
    json_decref(error);
}

static void read_declarations(grader *grader, const tangled *library) {
    declarations_free(&grader->library);
    for (size_t i = 0; i < library->count; i++)
        if (string_starts(library->files[i].name, "tiebreak/"))
            declarations_read(&grader->library, text_string(&library->files[i].code));
}

static bool compile_library(grader *grader, const tangled *library, bool exact_lines,
                            text *report) {
    sources all = write_sources(grader, library);
    uint64_t key = hash_number(grader->tools_key, all.headers_key);
    for (size_t i = 0; i < all.count; i++)
        key = hash_number(key, all.items[i].code_key);
    bool same = grader->library_built && key == grader->library_key;
    if (!same) {
        grader_stop_runner(grader);
        read_declarations(grader, library);
    }
    grader->headers_key = all.headers_key;
    grader->library_key = key;

    text complaints = {0};
    bool built =
        (same && !exact_lines) || build(grader, &all, exact_lines, &complaints);
    if (!built)
        report_unbuilt(grader, text_string(&complaints), report);
    text_free(&complaints);
    for (size_t i = 0; i < all.count; i++) {
        free(all.items[i].path);
        free(all.items[i].object);
    }
    free(all.items);
    return built;
}

bool grader_build_library(grader *grader, bool exact_lines, text *report) {
    const book *book = &grader->course->book;
    text errors = {0};
    text_add(&errors, text_string(&book->errors));
    tangled library = {0};
    if (!errors.length)
        library = tangle(book->chapters, book->chapter_count, true, &errors);
    text_add(report, errors.data);
    grader->library_built =
        !errors.length && compile_library(grader, &library, exact_lines, report);
    tangled_free(&library);
    text_free(&errors);
    return grader->library_built;
}
