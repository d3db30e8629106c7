#include "common/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, text *out) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    char chunk[1 << 16];
    ssize_t got = 0;
    while ((got = read(file, chunk, sizeof chunk)) > 0)
        text_add_part(out, chunk, (size_t)got);
    int cause = errno;
    close(file);
    errno = cause;
    return got == 0;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

static bool make_parents(const char *path) {
    char *part = must_copy(path);
    bool made = true;
    for (char *slash = part; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = mkdir(part, 0777) == 0 || file_exists(part);
        *slash = '/';
    }
    free(part);
    return made;
}

bool folder_make(const char *path) {
    char *inside = must_format("%s/", path);
    bool made = make_parents(inside);
    free(inside);
    return made;
}

static bool write_all(int file, const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t put = write(file, bytes, length);
        if (put < 0)
            return false;
        bytes += put;
        length -= (size_t)put;
    }
    return true;
}

static bool replace(const char *path, const char *bytes, size_t length, bool durable) {
    struct stat old;
    bool existed = stat(path, &old) == 0;
    // Renaming over a device or a pipe would replace it.
    bool in_place = existed && !S_ISREG(old.st_mode);
    char *draft =
        in_place ? must_copy(path) : must_format("%s.%ld~", path, (long)getpid());
    int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool written = file >= 0 && write_all(file, bytes, length);
    if (written && existed && !in_place)
        fchmod(file, old.st_mode & 0777); // some file systems have no modes
    written = written && (!durable || in_place || fsync(file) == 0);
    written = file >= 0 && close(file) == 0 && written;
    written = written && (in_place || rename(draft, path) == 0);
    int cause = errno;
    if (!written && !in_place)
        unlink(draft);
    free(draft);
    errno = cause;
    return written;
}

static bool write_through(const char *path, const char *bytes, size_t length,
                          bool durable) {
    char *target = realpath(path, NULL);
    bool written = (target || make_parents(path)) &&
                   replace(target ? target : path, bytes, length, durable);
    free(target);
    return written;
}

bool file_write(const char *path, const char *bytes, size_t length) {
    return write_through(path, bytes, length, true);
}

bool file_update(const char *path, const char *bytes, size_t length) {
    text old = {0};
    bool same = file_read(path, &old) && old.length == length &&
                memcmp(text_string(&old), bytes, length) == 0;
    text_free(&old);
    return same || write_through(path, bytes, length, false);
}

void file_must_update(const char *path, const text *content) {
    if (!file_update(path, text_string(content), content->length))
        die("%s: cannot write: %s", path, strerror(errno));
}

void must_flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        die("standard output: cannot write: %s", strerror(errno));
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(const char *path, const char *suffix, strings *names) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    size_t first = names->count;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.' && string_ends(entry->d_name, suffix))
            strings_add(names, entry->d_name);
    closedir(folder);
    if (names->count > first)
        qsort(names->items + first, names->count - first, sizeof(char *), by_name);
    return true;
}

char *path_join(const char *folder, const char *name) {
    while (string_starts(folder, "./"))
        folder += 2;
    if (!*folder || strcmp(folder, ".") == 0)
        return must_copy(name);
    return must_format("%s%s%s", folder, string_ends(folder, "/") ? "" : "/", name);
}
