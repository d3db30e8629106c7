// C compiled to a WebAssembly module. A mistake has a module to itself, because
// mistakes define the same names and may trample their memory.
#ifndef WEAVE_MODULE_H
#define WEAVE_MODULE_H

#include "common/strings.h"

typedef struct {
    const char *compiler, *flags; // words; an empty compiler means that there is none
    const char *work; // holds runtime.o, which is the library, and the modules' files
} wasm_toolchain;

// Links a module, unless it is up to date, and appends it in base 64. On failure it
// appends what the compiler said instead.
bool module_build(const wasm_toolchain *tools, const char *name, const text *source,
                  text *out);

#endif
