// An exercise as a C file.
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "src/book/book.h"
#include "src/book/declarations.h"
#include "src/book/traps.h"
#include "src/tutor/toolchain.h"

#define CALL_HEADER "#include \"src/adapters/call.h\"\n"

// What most compilers offer by default, and strict C11 does not. Asking the C library
// for these would also take names such as y1 and index from the learner.
static const char customary[] = "#define typeof __typeof__\n"
                                "#ifndef M_PI\n"
                                "#define M_E 2.71828182845904523536\n"
                                "#define M_LOG2E 1.44269504088896340736\n"
                                "#define M_LOG10E 0.43429448190325182765\n"
                                "#define M_LN2 0.69314718055994530942\n"
                                "#define M_LN10 2.30258509299404568402\n"
                                "#define M_PI 3.14159265358979323846\n"
                                "#define M_PI_2 (M_PI / 2)\n"
                                "#define M_PI_4 (M_PI / 4)\n"
                                "#define M_1_PI 0.31830988618379067154\n"
                                "#define M_2_PI (2 * M_1_PI)\n"
                                "#define M_2_SQRTPI 1.12837916709551257390\n"
                                "#define M_SQRT2 1.41421356237309504880\n"
                                "#define M_SQRT1_2 (M_SQRT2 / 2)\n"
                                "#endif\n";

static void include_library(const book *book, text *out) {
    strings headers = {0};
    for (size_t i = 0; i < book->chapter_count; i++) {
        for (size_t j = 0; j < book->chapters[i].block_count; j++) {
            const block *at = &book->chapters[i].blocks[j];
            if (at->kind != BLOCK_FILE || !string_starts(at->name, "tiebreak/") ||
                strings_has(&headers, at->name))
                continue;
            strings_add(&headers, at->name);
            text_printf(out, "#include <%s>\n", at->name);
        }
    }
    strings_free(&headers);
}

static void add_header(const book *book, const char *name, text *out) {
    for (size_t i = 0; i < book->chapter_count; i++)
        for (size_t j = 0; j < book->chapters[i].block_count; j++) {
            const block *at = &book->chapters[i].blocks[j];
            if (at->kind == BLOCK_FILE && strcmp(at->name, name) == 0)
                text_add(out, at->body);
        }
    char *path = path_join(SOURCE_FOLDER, name);
    if (!out->length)
        file_read(path, out);
    free(path);
}

// What `code` declares, with every header that it includes in quotes.
static void read_with_headers(const book *book, const char *code, strings *seen,
                              declarations *all) {
    static const char include[] = "#include \"";
    declarations_read(all, code);
    while ((code = strstr(code, include))) {
        code += strlen(include);
        char *name = must_copy_part(code, strcspn(code, "\"\n"));
        text header = {0};
        if (!strings_has(seen, name)) {
            strings_add(seen, name);
            add_header(book, name, &header);
            read_with_headers(book, text_string(&header), seen, all);
        }
        text_free(&header);
        free(name);
    }
}

static bool is_used_as_field(const token *at, const char *name) {
    for (; at->kind; at++) {
        bool arrow = token_is(at, "-") && token_is(at + 1, ">");
        if ((arrow || token_is(at, ".")) && token_is(at + 1 + arrow, name))
            return true;
    }
    return false;
}

// The harness shares a file with the learner's code, who cannot know its names. So each
// of theirs that clashes is renamed, and their macros end with their block.
static void keep_names_apart(const book *book, const exercise *exercise,
                             const block *code, text *before, text *after) {
    declarations theirs = {0}, agreed = {0}, ours = {0};
    strings seen = {0};
    declarations_read(&theirs, code->body);
    declarations_read(&agreed, exercise->starter->body);
    read_with_headers(book, CALL_HEADER, &seen, &ours);
    read_with_headers(book, exercise->harness->body, &seen, &ours);
    token *tokens = tokens_split(code->body);
    for (size_t i = 0; i < theirs.count; i++) {
        const char *name = theirs.items[i].self.name;
        if (!*name || declarations_find(&agreed, name))
            continue;
        bool is_macro = theirs.items[i].kind == DECLARED_MACRO;
        bool clashes = !is_macro && declarations_find(&ours, name);
        if (clashes)
            text_printf(before,
                        is_used_as_field(tokens, name)
                            ? "#define %s(...) your_%s(__VA_ARGS__)\n"
                            : "#define %s your_%s\n",
                        name, name);
        if (is_macro)
            text_printf(before, "#pragma push_macro(\"%s\")\n", name);
        if (is_macro || clashes)
            text_printf(after, is_macro ? "#pragma pop_macro(\"%s\")\n" : "#undef %s\n",
                        name);
    }
    free(tokens);
    strings_free(&seen);
    declarations_free(&theirs);
    declarations_free(&agreed);
    declarations_free(&ours);
}

void exercise_code(const book *book, const exercise *exercise, const block *code,
                   text *out) {
    static const char *const standard[] = {"assert",  "inttypes", "limits", "math",
                                           "stdbool", "stdio",    "stdlib", "string"};
    for (size_t i = 0; i < COUNT_OF(standard); i++)
        text_printf(out, "#include <%s.h>\n", standard[i]);
    include_library(book, out);
    text_add(out, customary);
    text after = {0};
    keep_names_apart(book, exercise, code, out, &after);
    text_add_line_mark(out, code->path, code->line + 1);
    add_with_traps(code->body, exercise->starter->body, out);
    // The blank line stops a last backslash from joining the next directive.
    text_add(out, "\n");
    text_add_line_mark(out, exercise->harness->path, exercise->harness->line);
    text_add(out, text_string(&after));
    text_free(&after);
}

void exercise_harness(const exercise *exercise, text *out) {
    text_add(out, CALL_HEADER "__attribute__((visibility(\"default\"))) "
                              "void harness(asked), harness_rule(asked);\n");
    text_add_line_mark(out, exercise->harness->path, exercise->harness->line + 1);
    text_add(out, exercise->harness->body);
}

void exercise_source(const book *book, const exercise *exercise, const block *code,
                     text *out) {
    exercise_code(book, exercise, code, out);
    exercise_harness(exercise, out);
}
