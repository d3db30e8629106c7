#include "src/weave/module.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/hash.h"
#include "common/process.h"
#include "src/tangle/tangle.h"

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
static uint64_t fingerprint(const strings *command, const char *runtime_path,
                            const char *source) {
    text runtime = {0};
    must_read(runtime_path, &runtime);
    uint64_t hash = hash_bytes(HASH_START, runtime.data, runtime.length);
    for (size_t i = 0; i < command->count; i++)
        hash = hash_string(hash, command->items[i]);
    text_free(&runtime);
    return tangled_hash(hash, source);
}

static bool link_if_stale(const wasm_toolchain *tools, const char *stem,
                          const text *source, text *errors) {
    char *runtime = path_join(tools->work, "runtime.o"),
         *binary = must_format("%s.wasm", stem), *stamp = must_format("%s.made", stem);
    strings command = {0};
    strings_split(&command, tools->compiler, " ");
    strings_split(&command, tools->flags, " ");
    text wanted = {0}, made = {0};
    text_printf(&wanted, "%" PRIx64 "\n", fingerprint(&command, runtime, source->data));
    bool current = file_read(stamp, &made) && file_exists(binary) &&
                   strcmp(text_string(&made), wanted.data) == 0;
    if (!current) {
        remove(stamp);
        strings_addf(&command, "%s.c", stem);
        file_must_update(command.items[command.count - 1], source);
        strings_add(&command, runtime);
        strings_add(&command, "-o");
        strings_add(&command, binary);
        current = process_run(command.items, errors) == 0;
    }
    if (current)
        file_must_update(stamp, &wanted);
    text_free(&wanted);
    text_free(&made);
    strings_free(&command);
    free(stamp);
    free(binary);
    free(runtime);
    return current;
}

bool module_build(const wasm_toolchain *tools, const char *name, const text *source,
                  text *out) {
    char *stem = path_join(tools->work, name), *binary = must_format("%s.wasm", stem);
    text errors = {0}, bytes = {0};
    bool built = link_if_stale(tools, stem, source, &errors);
    if (built)
        must_read(binary, &bytes);
    add_base64(out, &bytes);
    text_add(out, built ? "" : text_string(&errors));
    text_free(&errors);
    text_free(&bytes);
    free(binary);
    free(stem);
    return built;
}
