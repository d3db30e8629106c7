#include "src/weave/live.h"

#include <stdlib.h>
#include <string.h>

#include "src/weave/module.h"
#include "src/weave/prose.h"
#include "src/weave/tree.h"

void live_write_kit(const site *site) {
    if (!site->settings.compiler.count) {
        warn("no compiler for WebAssembly was found, so pictures stand in for the live "
             "figures (on Debian: clang lld wasi-libc libclang-rt-14-dev-wasm32)");
        return;
    }
    text kit = {0};
    for (size_t i = 0; i < site->settings.kit.count; i++)
        site_add_file(&kit, site, site->settings.kit.items[i]);
    module_add_library(&kit, site);
    site_write(site, "live/kit.js", &kit);
    text_free(&kit);
}

static const char *find_script(const site *site, const char *name) {
    char *ending = must_format("/%s.js", name);
    const char *found = NULL;
    for (size_t i = 0; i < site->settings.figures.count; i++)
        if (string_ends(site->settings.figures.items[i], ending))
            found = site->settings.figures.items[i];
    free(ending);
    return found;
}

static bool names(const text *script, const mistake *mistake) {
    char *quoted = must_format("\"%s\"", mistake->name);
    bool found = strstr(text_string(script), quoted) != NULL;
    free(quoted);
    return found;
}

static void add_story(text *out, const site *site, const exercise *exercise,
                      const mistake *mistake) {
    char *as_heading = must_format("# %s", mistake->title);
    cmark_node *parsed = tree_parse(as_heading);
    char *title = tree_words(parsed);
    html(out, "<template data-mistake=\"%s\" data-title=\"%s\">", mistake->name, title);
    prose_add_answer(out, site, exercise, mistake->explanation);
    text_add(out, "</template>");
    free(title);
    cmark_node_free(parsed);
    free(as_heading);
}

static void add_mistakes(text *out, text *modules, const site *site,
                         const text *script) {
    for (size_t i = 0; i < site->book.exercise_count; i++) {
        const exercise *entry = &site->book.exercises[i];
        for (size_t j = 0; j < entry->mistake_count; j++) {
            if (!names(script, &entry->mistakes[j]))
                continue;
            add_story(out, site, entry, &entry->mistakes[j]);
            module_add_mistake(modules, site, entry, &entry->mistakes[j]);
        }
    }
}

bool live_add_figure(text *out, const site *site, page *page, const char *name) {
    const char *path = find_script(site, name);
    if (!path)
        warn("%s: LIVE_FIGURES has no %s.js, so its picture stands in", page->source,
             name);
    if (!path || !site->settings.compiler.count)
        return false;

    text script = {0}, whole = {0};
    site_add_file(&script, site, path);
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
