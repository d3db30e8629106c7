#include "src/weave/live.h"

#include <stdlib.h>
#include <string.h>

#include "src/weave/prose.h"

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

// Appends a line of JavaScript that hands a module to the kit, and frees `source`.
static void add_module(text *script, const site *site, const char *name, text *source) {
    text built = {0};
    if (!module_build(&site->settings.wasm, name, source, &built))
        die("%sweave: %s cannot be compiled to WebAssembly", text_string(&built), name);
    text_printf(script, "liveModule(\"%s\", \"%s\");\n", name, built.data);
    text_free(&built);
    text_free(source);
}

void live_write_kit(const site *site) {
    if (!*site->settings.wasm.compiler) {
        warn("no compiler for WebAssembly was found, so pictures stand in for the live "
             "figures (on Debian: clang lld wasi-libc libclang-rt-14-dev-wasm32)");
        return;
    }
    text kit = {0}, source = {0};
    site_add_files(&kit, site, site->settings.kit);
    text_add(&source, library_source);
    add_module(&kit, site, "library", &source);
    site_write(site, "live/kit.js", &kit);
    text_free(&kit);
}

// Appends the figure's script, which is NAME.js and any NAME.PART.js.
static bool read_script(text *out, const site *site, const char *name) {
    char *stem = must_format("/%s.", name);
    strings paths = {0};
    strings_split(&paths, site->settings.figures, " ");
    for (size_t i = 0; i < paths.count; i++)
        if (strstr(paths.items[i], stem))
            site_add_file(out, site, paths.items[i]);
    strings_free(&paths);
    free(stem);
    return out->length > 0;
}

static bool names(const text *script, const mistake *mistake) {
    char *quoted = must_format("\"%s\"", mistake->name);
    bool found = strstr(text_string(script), quoted) != NULL;
    free(quoted);
    return found;
}

static void add_mistakes(text *out, text *modules, const site *site,
                         const text *script) {
    for (size_t i = 0; i < site->book.exercise_count; i++) {
        const exercise *entry = &site->book.exercises[i];
        for (size_t j = 0; j < entry->mistake_count; j++) {
            if (!names(script, &entry->mistakes[j]))
                continue;
            prose_add_mistake(out, site, entry, &entry->mistakes[j]);
            text source = {0};
            exercise_source(&site->book, entry, entry->mistakes[j].code, &source);
            add_module(modules, site, entry->mistakes[j].name, &source);
        }
    }
}

bool live_add_figure(text *out, const site *site, page *page, const char *name) {
    if (!*site->settings.wasm.compiler)
        return false;
    text script = {0}, whole = {0};
    if (!read_script(&script, site, name)) {
        warn("%s: LIVE_FIGURES has no %s.js, so its picture stands in", page->source,
             name);
        return false;
    }
    add_mistakes(out, &whole, site, &script);
    text_add(&whole, text_string(&script));
    char *file = must_format("live/%s.js", name);
    site_write(site, file, &whole);
    if (!strings_has(&page->figures, file))
        strings_add(&page->figures, file);
    free(file);
    text_free(&script);
    text_free(&whole);
    return true;
}
