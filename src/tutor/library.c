// Compiles the grading copy of the library, and units against it.
#include <stdlib.h>
#include <string.h>

#include "base/colour.h"
#include "base/file.h"
#include "base/hash.h"
#include "tangle/tangle.h"
#include "tutor/workshop.h"

typedef struct {
    char *path, *object;
    uint64_t code_key, exact_key; // without and with the #line directives
} source;

typedef struct {
    source *items;
    size_t count;
    uint64_t headers_key;
} sources;

static void add_source(const workshop *shop, sources *all, const char *folder,
                       const char *name, const char *code, const char *group) {
    if (string_ends(name, ".c")) {
        *APPEND(all->items, all->count) =
            (source){path_join(folder, name),
                     work_path(shop->course, "objects/%s/%s.o", group, name),
                     tangled_hash(HASH_START, code), hash_string(HASH_START, code)};
        return;
    }
    all->headers_key = tangled_hash(hash_string(all->headers_key, name), code);
}

static void add_adapters(const workshop *shop, sources *all, const char *folder,
                         const char *suffix) {
    strings names = {0};
    folder_list(folder, suffix, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        text code = {0};
        file_read(path, &code);
        add_source(shop, all, folder, names.items[i], text_string(&code), "adapters");
        text_free(&code);
        free(path);
    }
    strings_free(&names);
}

static strings compiler_for(const workshop *shop, const char *flags, const char *path) {
    strings command = workshop_compiler(shop);
    // addr2line names the wrong file for the first #line in DWARF 5.
    strings_split(&command, "-std=c11 -gdwarf-4 -fPIC -pipe " GRADING_CFLAGS, " ");
    strings_split(&command, flags, " ");
    strings_addf(&command, "-I%s/tangled", shop->course->work);
    strings_add(&command, "-I" SOURCE_FOLDER "/src");
    strings_add(&command, path);
    return command;
}

// An object remembers the lines that it was compiled with, beside its key.
static compilation start_object(const workshop *shop, const sources *all,
                                const source *one, bool exact_lines) {
    strings command =
        compiler_for(shop, "-c -O1 -fno-inline -fno-omit-frame-pointer", one->path);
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

static bool build(workshop *shop, const sources *all, bool exact_lines,
                  text *complaints) {
    compilation *jobs = must_alloc(all->count, sizeof *jobs);
    bool built = true, changed = false;
    for (size_t started = 0, finished = 0;
         finished < started || (built && started < all->count);) {
        if (built && started < all->count && started - finished < compile_width()) {
            jobs[started] = start_object(shop, all, &all->items[started], exact_lines);
            changed |= jobs[started++].child != 0;
        } else {
            built &= compile_finish(&jobs[finished++], built ? complaints : NULL);
        }
    }
    free(jobs);
    if (!built)
        return false;

    strings command = workshop_compiler(shop);
    strings_split(&command, GRADING_SHARED, " ");
    for (size_t i = 0; i < all->count; i++)
        strings_add(&command, all->items[i].object);
    char *path = work_path(shop->course, "library.so");
    if (changed)
        remove(path);
    compilation link = compile_start(&command, path, shop->library_key);
    if (link.child)
        workshop_stop_runner(shop);
    free(path);
    strings_free(&command);
    return compile_finish(&link, complaints);
}

static sources write_sources(const workshop *shop, const tangled *library) {
    char *folder = work_path(shop->course, "tangled");
    tangled_write(library, folder);
    sources all = {.headers_key = HASH_START};
    for (size_t i = 0; i < library->count; i++)
        add_source(shop, &all, folder, library->files[i].name,
                   text_string(&library->files[i].code), "library");
    add_adapters(shop, &all, SOURCE_FOLDER "/src/adapters", ".h");
    add_adapters(shop, &all, SOURCE_FOLDER "/src/adapters", ".c");
    add_adapters(shop, &all, SOURCE_FOLDER "/src/forms", "topics.h");
    add_adapters(shop, &all, SOURCE_FOLDER "/src/forms", "limits.h");
    free(folder);
    return all;
}

static bool compile_library(workshop *shop, const tangled *library, bool exact_lines,
                            text *report) {
    sources all = write_sources(shop, library);
    uint64_t key = hash_number(shop->tools_key, all.headers_key);
    for (size_t i = 0; i < all.count; i++)
        key = hash_number(key, all.items[i].code_key);
    bool same = shop->library_built && key == shop->library_key;
    if (!same)
        workshop_stop_runner(shop);
    shop->headers_key = all.headers_key;
    shop->library_key = key;

    text complaints = {0};
    bool built = (same && !exact_lines) || build(shop, &all, exact_lines, &complaints);
    if (!built) {
        text_add(report,
                 BOLD RED "FAIL" PLAIN " the chapters' own code does not compile:\n\n");
        if (!first_complaint(text_string(&complaints), "error", report))
            text_add_printable(report, text_string(&complaints), complaints.length,
                               1000);
    }
    text_free(&complaints);
    for (size_t i = 0; i < all.count; i++) {
        free(all.items[i].path);
        free(all.items[i].object);
    }
    free(all.items);
    return built;
}

bool workshop_build_library(workshop *shop, bool exact_lines, text *report) {
    const book *book = &shop->course->book;
    text errors = {0};
    text_add(&errors, text_string(&book->errors));
    tangled library = {0};
    if (!errors.length)
        library = tangle(book->chapters, book->chapter_count, true, &errors);
    text_add(report, errors.data);
    shop->library_built =
        !errors.length && compile_library(shop, &library, exact_lines, report);
    tangled_free(&library);
    text_free(&errors);
    return shop->library_built;
}

char *workshop_unit_path(const workshop *shop, const char *name) {
    return work_path(shop->course, "units/%s.so", name);
}

compilation workshop_start_unit(const workshop *shop, const exercise *exercise,
                                const block *code, const char *name) {
    char *path = work_path(shop->course, "units/%s.c", name);
    char *output = workshop_unit_path(shop, name);
    text source = {0};
    exercise_source(&shop->course->book, exercise, code, &source);
    file_must_update(path, &source);
    // Hidden, so that a learner's function never gives way to one of the same name.
    strings command = compiler_for(shop,
                                   "-O0 -fvisibility=hidden -Wall -Wno-unused "
                                   "-Werror=implicit-function-declaration "
                                   "-Werror=implicit-int -Werror=int-conversion "
                                   "-Werror=incompatible-pointer-types " GRADING_SHARED,
                                   path);
    strings_split(&command, GRADING_UNIT_LIBS, " ");
    compilation job =
        compile_start(&command, output, hash_string(shop->headers_key, source.data));
    strings_free(&command);
    text_free(&source);
    free(output);
    free(path);
    return job;
}
