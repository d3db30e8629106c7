#include <stdio.h>
#include <string.h>

#include "src/weave/assets.h"
#include "src/weave/frame.h"
#include "src/weave/functions.h"
#include "src/weave/live.h"
#include "src/weave/prose.h"

static const char usage[] =
    "usage: weave [OPTION VALUE]... TOP OUTPUT-FOLDER\n"
    "Weaves TOP/chapters and TOP/docs into a site. FILES are paths from TOP.\n"
    "  --styles FILES, --scripts FILES    for every page\n"
    "  --kit FILES, --figures FILES       for the live figures\n"
    "  --compiler COMMAND, --flags FLAGS  link WebAssembly; without, no live figures\n"
    "  --runtime OBJECT, --work FOLDER    what to link with, and where\n"
    "  --prism FOLDER, --fonts FOLDER     the highlighter and the typeface\n"
    "  --notices FOLDER                   where Debian keeps their licences\n";

// The last value given for an option counts.
static bool read_option(settings *settings, const char *name, const char *value) {
    const struct {
        const char *name, **word;
        strings *words;
    } options[] = {
        {"--styles", NULL, &settings->styles},
        {"--scripts", NULL, &settings->scripts},
        {"--kit", NULL, &settings->kit},
        {"--figures", NULL, &settings->figures},
        {"--compiler", NULL, &settings->compiler},
        {"--flags", NULL, &settings->flags},
        {"--runtime", &settings->runtime, NULL},
        {"--work", &settings->work, NULL},
        {"--prism", &settings->prism, NULL},
        {"--fonts", &settings->fonts, NULL},
        {"--notices", &settings->notices, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (strcmp(options[i].name, name) != 0)
            continue;
        if (options[i].word) {
            *options[i].word = value;
        } else {
            strings_free(options[i].words);
            strings_split(options[i].words, value, " ");
        }
        return true;
    }
    return false;
}

static bool read_settings(settings *settings, int argc, char **argv) {
    int at = 1;
    for (; at + 1 < argc && argv[at][0] == '-'; at += 2)
        if (!read_option(settings, argv[at], argv[at + 1]))
            return false;
    if (argc - at != 2)
        return false;
    settings->top = argv[at];
    settings->output = argv[at + 1];
    return true;
}

static void write_page(const site *site, page *page) {
    text body = {0}, whole = {0};
    if (page->kind == PAGE_FUNCTIONS)
        functions_add_index(&body, site, page);
    else
        prose_add_page(&body, site, page);
    frame_add(&whole, site, page, text_string(&body));
    site_write(site, page->file, &whole);
    text_free(&body);
    text_free(&whole);
}

int main(int argc, char **argv) {
    site site = {.settings = {.work = "live",
                              .runtime = "live/runtime.o",
                              .prism = "/usr/share/nodejs/prismjs",
                              .fonts = "/usr/share/fonts-sil-charis/woff2",
                              .notices = "/usr/share/doc"}};
    bool understood = read_settings(&site.settings, argc, argv);
    if (understood) {
        site_read(&site);
        assets_write(&site);
        live_write_kit(&site);
        for (size_t i = 0; i < site.page_count; i++)
            write_page(&site, &site.pages[i]);
        site_free(&site);
    } else {
        fputs(usage, stderr);
    }
    strings_free(&site.settings.styles);
    strings_free(&site.settings.scripts);
    strings_free(&site.settings.kit);
    strings_free(&site.settings.figures);
    strings_free(&site.settings.compiler);
    strings_free(&site.settings.flags);
    return understood ? 0 : 2;
}
