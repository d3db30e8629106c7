// Puts tangled files on disk, disturbing make as little as possible.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/hash.h"
#include "src/tangle/tangle.h"

uint64_t tangled_hash(uint64_t hash, const char *code) {
    while (*code) {
        size_t length = strcspn(code, "\n");
        length += code[length] == '\n';
        if (!string_starts(code, "#line "))
            hash = hash_bytes(hash, code, length);
        code += length;
    }
    return hash;
}

// A header whose lines only moved keeps its time. Its next compile error is then placed
// right, and yet an edit to prose does not recompile every file that includes it.
static void write_one(const char *path, const text *code) {
    text old = {0};
    struct stat before;
    bool moved = string_ends(path, ".h") && stat(path, &before) == 0 &&
                 file_read(path, &old) &&
                 tangled_hash(HASH_START, text_string(&old)) ==
                     tangled_hash(HASH_START, text_string(code));
    file_must_update(path, code);
    if (moved && strcmp(text_string(&old), text_string(code)) != 0) {
        // Whole seconds, rounded down: POSIX systems name the finer field differently.
        struct timespec times[] = {{.tv_nsec = UTIME_OMIT},
                                   {.tv_sec = before.st_mtime}};
        utimensat(AT_FDCWD, path, times, 0);
    }
    text_free(&old);
}

static int by_name(const void *name, const void *file) {
    return strcmp(name, ((const tangled_file *)file)->name);
}

static void remove_stale(const tangled *library, const char *folder, const char *list) {
    text old = {0};
    strings names = {0};
    file_read(list, &old);
    strings_split(&names, text_string(&old), "\n");
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (!library->count || !bsearch(names.items[i], library->files, library->count,
                                        sizeof(tangled_file), by_name))
            unlink(path);
        free(path);
    }
    strings_free(&names);
    text_free(&old);
}

void tangled_write(const tangled *library, const char *folder) {
    char *list = path_join(folder, ".files");
    remove_stale(library, folder, list);
    text names = {0};
    for (size_t i = 0; i < library->count; i++) {
        char *path = path_join(folder, library->files[i].name);
        write_one(path, &library->files[i].code);
        text_printf(&names, "%s\n", library->files[i].name);
        free(path);
    }
    file_must_update(list, &names);
    text_free(&names);
    free(list);
}
