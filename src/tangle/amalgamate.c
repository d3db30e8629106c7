// The library as two files that a game can drop into its own tree.
#include <stdlib.h>
#include <string.h>

#include "src/tangle/tangle.h"

// The index of the library's file that this line includes, or `count`.
static size_t included(const tangled *library, const char *code) {
    if (!string_starts(code, "#include "))
        return library->count;
    const char *name = code + strlen("#include ");
    name += strspn(name, " <\"");
    size_t length = strcspn(name, ">\"\n"), index = 0;
    while (index < library->count &&
           (strlen(library->files[index].name) != length ||
            strncmp(library->files[index].name, name, length) != 0))
        index++;
    return index;
}

static void add_file(const tangled *library, size_t index, bool *added, text *out) {
    if (added[index])
        return;
    added[index] = true;
    text own = {0};
    for (const char *at = text_string(&library->files[index].code); *at;) {
        size_t length = strcspn(at, "\n") + 1, other = included(library, at);
        if (other < library->count)
            add_file(library, other, added, out);
        else
            text_add_part(&own, at, length);
        at += length;
    }
    text_printf(out, "\n// ---- %s\n\n%s", library->files[index].name,
                text_string(&own));
    text_free(&own);
}

tangled amalgamate(const tangled *library, const char *notice) {
    text header = {0}, source = {0};
    bool *added = must_alloc(library->count, sizeof *added);
    text_printf(&header, "/*\n%s*/\n", notice);
    text_printf(&source, "/*\n%s*/\n#include \"tiebreak.h\"\n", notice);
    for (size_t i = 0; i < library->count; i++)
        if (string_starts(library->files[i].name, "tiebreak/"))
            add_file(library, i, added, &header);
    for (size_t i = 0; i < library->count; i++)
        if (string_ends(library->files[i].name, ".c"))
            add_file(library, i, added, &source);
    free(added);

    tangled joined = {0};
    *APPEND(joined.files, joined.count) =
        (tangled_file){must_copy("tiebreak.c"), source};
    *APPEND(joined.files, joined.count) =
        (tangled_file){must_copy("tiebreak.h"), header};
    return joined;
}
