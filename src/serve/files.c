#include "src/serve/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"

static const char *media_type(const char *path) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".woff2", "font/woff2"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (string_ends(path, types[i][0]))
            return types[i][1];
    return "application/octet-stream";
}

// Neither ".." nor a symbolic link may lead out of the folder.
static bool read_inside(const char *folder, const char *path, text *out) {
    char *joined = path_join(folder, path);
    char *top = realpath(folder, NULL), *file = realpath(joined, NULL);
    bool found = top && file && string_starts(file, top) && file[strlen(top)] == '/' &&
                 file_is_regular(file) && file_read(file, out);
    free(file);
    free(top);
    free(joined);
    return found;
}

// Before the page's other scripts, which look for ours.
static void add_workbench(text *page, uint64_t book) {
    const char *first = strstr(text_string(page), "<script ");
    if (!first)
        return;
    char *rest = must_copy(first);
    text_cut(page, (size_t)(first - page->data));
    text_printf(page,
                "<link rel=\"stylesheet\" href=\"workbench.css\">\n"
                "<script defer src=\"workbench.js\" data-book=\"%" PRIx64
                "\"></script>\n%s",
                book, rest);
    free(rest);
}

const char *files_read(const char *path, uint64_t book, text *out) {
    path = *path ? path : "index.html";
    bool own = strcmp(path, "workbench.js") == 0 || strcmp(path, "workbench.css") == 0;
    if (!read_inside(own ? "live" : "html", path, out))
        return NULL;
    if (string_ends(path, ".html"))
        add_workbench(out, book);
    return media_type(path);
}
