#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "src/tangle/tangle.h"

static const char usage[] =
    "usage: tangle [--plain | --amalgamate=LICENSE] OUTPUT-FOLDER CHAPTER...\n"
    "A CHAPTER is a Markdown file or a folder of them. --plain leaves out #line.\n";

static void write_joined(const tangled *library, const char *licence,
                         const char *folder) {
    text notice = {0};
    text_add(&notice, "Tiebreak's library, generated from the book's chapters.\n\n");
    if (!file_read(licence, &notice))
        die("%s: cannot read: %s", licence, strerror(errno));
    tangled joined = amalgamate(library, notice.data);
    for (size_t i = 0; i < joined.count; i++) {
        char *path = path_join(folder, joined.files[i].name);
        file_must_update(path, &joined.files[i].code);
        free(path);
    }
    tangled_free(&joined);
    text_free(&notice);
}

int main(int argc, char **argv) {
    const char *option = argc > 1 && argv[1][0] == '-' ? argv[1] : NULL;
    bool joined = option && string_starts(option, "--amalgamate=");
    int first = option ? 2 : 1;
    if (argc < first + 2 || (option && !joined && strcmp(option, "--plain") != 0)) {
        fputs(usage, stderr);
        return 2;
    }

    text errors = {0};
    strings paths = {0};
    for (int i = first + 1; i < argc; i++) {
        if (string_ends(argv[i], ".md"))
            strings_add(&paths, argv[i] + (string_starts(argv[i], "./") ? 2 : 0));
        else
            chapter_paths(argv[i], &paths, &errors, NULL);
    }
    document *chapters = must_alloc(paths.count, sizeof *chapters);
    for (size_t i = 0; i < paths.count; i++)
        document_read(&chapters[i], paths.items[i], &errors);
    tangled library = {0};
    if (!errors.length)
        library = tangle(chapters, paths.count, !option, &errors);

    int status = errors.length ? 1 : 0;
    if (errors.length)
        fputs(errors.data, stderr);
    else if (joined)
        write_joined(&library, strchr(option, '=') + 1, argv[first]);
    else
        tangled_write(&library, argv[first]);

    tangled_free(&library);
    for (size_t i = 0; i < paths.count; i++)
        document_free(&chapters[i]);
    free(chapters);
    strings_free(&paths);
    text_free(&errors);
    return status;
}
