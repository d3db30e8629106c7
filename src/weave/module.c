#include "src/weave/module.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/hash.h"
#include "common/process.h"
#include "src/tangle/tangle.h"

// The whole library behind the entry that an exercise has, so that a page calls the
// truth and a mistake alike.
static const char library_source[] =
    "#include \"src/adapters/adapter.h\"\n"
    "void harness(asked question) {\n"
    "    const adapter *found = adapter_find(ask_text(ask(question, \"op\")));\n"
    "    if (found)\n"
    "        found->answer(question);\n"
    "    else\n"
    "        say_error(\"the library has no such op\");\n"
    "}\n";

static void must_read(const char *path, text *out) {
    if (!file_read(path, out))
        die("%s: cannot read: %s", path, strerror(errno));
}

static void add_base64(text *out, const text *bytes) {
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes->length; at += 3) {
        size_t left = bytes->length - at;
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (i < left ? (unsigned char)bytes->data[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            text_add_part(out, i <= left ? &digits[group >> (18 - 6 * i) & 63] : "=",
                          1);
    }
}

// Of all that a module is made from.
static uint64_t fingerprint(const settings *settings, const char *source) {
    text runtime = {0};
    must_read(settings->runtime, &runtime);
    uint64_t hash = hash_bytes(HASH_START, runtime.data, runtime.length);
    for (size_t i = 0; i < settings->flags.count; i++)
        hash = hash_string(hash, settings->flags.items[i]);
    text_free(&runtime);
    return tangled_hash(hash, source);
}

static void link_module(const settings *settings, const char *stem,
                        const text *source) {
    strings command = {0};
    for (size_t i = 0; i < settings->compiler.count; i++)
        strings_add(&command, settings->compiler.items[i]);
    for (size_t i = 0; i < settings->flags.count; i++)
        strings_add(&command, settings->flags.items[i]);
    strings_addf(&command, "%s.c", stem);
    file_must_update(command.items[command.count - 1], source);
    strings_add(&command, settings->runtime);
    strings_add(&command, "-o");
    strings_addf(&command, "%s.wasm", stem);
    if (process_run(command.items, NULL) != 0)
        die("weave: %s cannot compile %s.c to WebAssembly", command.items[0], stem);
    strings_free(&command);
}

static void add_module(text *script, const settings *settings, const char *name,
                       const text *source) {
    char *stem = path_join(settings->work, name);
    char *binary = must_format("%s.wasm", stem), *stamp = must_format("%s.made", stem);
    text wanted = {0}, made = {0}, bytes = {0};
    text_printf(&wanted, "%llx\n",
                (unsigned long long)fingerprint(settings, source->data));
    if (!file_read(stamp, &made) || strcmp(text_string(&made), wanted.data) != 0 ||
        !file_exists(binary)) {
        link_module(settings, stem, source);
        file_must_update(stamp, &wanted);
    }
    must_read(binary, &bytes);
    text_printf(script, "liveModule(\"%s\", \"", name);
    add_base64(script, &bytes);
    text_add(script, "\");\n");
    text_free(&wanted);
    text_free(&made);
    text_free(&bytes);
    free(stamp);
    free(binary);
    free(stem);
}

void module_add_library(text *script, const site *site) {
    text source = {0};
    text_add(&source, library_source);
    add_module(script, &site->settings, "library", &source);
    text_free(&source);
}

void module_add_mistake(text *script, const site *site, const exercise *exercise,
                        const mistake *mistake) {
    text source = {0};
    exercise_source(&site->book, exercise, mistake->code, &source);
    add_module(script, &site->settings, mistake->name, &source);
    text_free(&source);
}
