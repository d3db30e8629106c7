#include <getopt.h>
#include <stdio.h>

#include "src/weave/assets.h"
#include "src/weave/functions.h"
#include "src/weave/layout.h"
#include "src/weave/live.h"
#include "src/weave/prose.h"

static const char usage[] =
    "usage: weave [OPTION VALUE]... TOP OUTPUT-FOLDER\n"
    "Weaves TOP/chapters and TOP/docs into a site. FILES are paths from TOP.\n"
    "  --styles FILES, --scripts FILES    for every page\n"
    "  --kit FILES, --figures FILES       for the live figures\n"
    "  --compiler COMMAND, --flags FLAGS  link WebAssembly; without, no live figures\n"
    "  --work FOLDER                      holds runtime.o, and gets the modules\n"
    "  --prism FOLDER, --fonts FOLDER     the highlighter and the typeface\n"
    "  --notices FOLDER                   where Debian keeps their licences\n";

static bool read_settings(settings *to, int argc, char **argv) {
    const struct {
        const char *name, **value, *otherwise;
    } all[] = {
        {"styles", &to->styles, ""},
        {"scripts", &to->scripts, ""},
        {"kit", &to->kit, ""},
        {"figures", &to->figures, ""},
        {"compiler", &to->wasm.compiler, ""},
        {"flags", &to->wasm.flags, ""},
        {"work", &to->wasm.work, "live"},
        {"prism", &to->prism, ""},
        {"fonts", &to->fonts, ""},
        {"notices", &to->notices, "/usr/share/doc"},
    };
    struct option options[COUNT_OF(all) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        options[i] = (struct option){all[i].name, required_argument, NULL, (int)i};
        *all[i].value = all[i].otherwise;
    }
    for (int found; (found = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (found == '?')
            return false;
        *all[found].value = optarg;
    }
    if (argc - optind != 2)
        return false;
    to->top = argv[optind];
    to->output = argv[optind + 1];
    return true;
}

static void write_page(const site *site, page *page) {
    text body = {0}, whole = {0};
    if (page->kind == PAGE_FUNCTIONS)
        functions_add_index(&body, site, page);
    else
        prose_add_page(&body, site, page);
    layout_add(&whole, site, page, text_string(&body));
    site_write(site, page->file, &whole);
    text_free(&body);
    text_free(&whole);
}

int main(int argc, char **argv) {
    site site = {0};
    if (!read_settings(&site.settings, argc, argv)) {
        fputs(usage, stderr);
        return 2;
    }
    site_read(&site);
    assets_write(&site);
    live_write_kit(&site);
    for (size_t i = 0; i < site.page_count; i++)
        write_page(&site, &site.pages[i]);
    site_free(&site);
    return 0;
}
