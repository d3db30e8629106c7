#include "src/weave/assets.h"

#include <stdlib.h>

#include "common/file.h"

static const char *const prism_parts[] = {
    "components/prism-core.min.js",
    "components/prism-clike.min.js",
    "components/prism-c.min.js",
    "components/prism-json.min.js",
    "components/prism-python.min.js",
    "components/prism-javascript.min.js",
    "plugins/keep-markup/prism-keep-markup.min.js",
};

static const struct {
    const char *file, *rules;
} faces[] = {
    {"CharisSIL-Regular.woff2", ""},
    {"CharisSIL-Italic.woff2", " font-style: italic;"},
    {"CharisSIL-Bold.woff2", " font-weight: bold;"},
    {"CharisSIL-BoldItalic.woff2", " font-style: italic; font-weight: bold;"},
};

static bool read_in(const char *folder, const char *name, text *out) {
    char *path = path_join(folder, name);
    bool found = file_read(path, out);
    free(path);
    return found;
}

static bool copy(const site *site, const char *folder, const char *name,
                 const char *as) {
    text content = {0};
    char *file = path_join("assets", as);
    bool found = read_in(folder, name, &content);
    if (found)
        site_write(site, file, &content);
    free(file);
    text_free(&content);
    return found;
}

static bool add_prism(text *script, const site *site) {
    const settings *from = &site->settings;
    text_add(script, "// Prism comes first, under the licence in prism-licence.txt.\n");
    for (size_t i = 0; i < COUNT_OF(prism_parts); i++) {
        if (!read_in(from->prism, prism_parts[i], script))
            return false;
        text_add(script, ";\n");
    }
    return copy(site, from->prism, "LICENSE", "prism-licence.txt") ||
           copy(site, from->notices, "node-prismjs/copyright", "prism-licence.txt");
}

static bool add_typeface(text *style, const site *site) {
    const settings *from = &site->settings;
    for (size_t i = 0; i < COUNT_OF(faces); i++) {
        if (!copy(site, from->fonts, faces[i].file, faces[i].file))
            return false;
        // Its middle dot is too slight for a product, so another face supplies U+B7.
        text_printf(style,
                    "@font-face { font-family: \"Charis SIL\"; src: url(%s); "
                    "font-display: swap; unicode-range: U+0-B6, U+B8-FFFF;%s }\n",
                    faces[i].file, faces[i].rules);
    }
    return copy(site, from->fonts, "../OFL.txt", "charis-licence.txt") ||
           copy(site, from->notices, "fonts-sil-charis/copyright",
                "charis-licence.txt");
}

static void finish(const site *site, const char *file, text *start, const char *parts) {
    site_add_files(start, site, parts);
    site_write(site, file, start);
    text_free(start);
}

void assets_write(const site *site) {
    text script = {0}, style = {0};
    if (!add_prism(&script, site)) {
        text_cut(&script, 0);
        warn("Prism is not in %s, so code is not coloured (on Debian: node-prismjs)",
             site->settings.prism);
    }
    if (!add_typeface(&style, site)) {
        text_cut(&style, 0);
        warn("Charis is not in %s, so the reader's own typeface is used (on Debian: "
             "fonts-sil-charis)",
             site->settings.fonts);
    }
    finish(site, "assets/book.js", &script, site->settings.scripts);
    finish(site, "assets/book.css", &style, site->settings.styles);
}
