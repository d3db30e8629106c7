#include "src/weave/site.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "src/weave/functions.h"
#include "src/weave/headings.h"
#include "src/weave/listings.h"

#define GLOSSARY "chapters/glossary.md"

void site_add_file(text *out, const site *site, const char *file) {
    char *path = path_join(site->settings.top, file);
    if (!file_read(path, out))
        die("%s: cannot read: %s", path, strerror(errno));
    free(path);
}

void site_add_files(text *out, const site *site, const char *files) {
    strings each = {0};
    strings_split(&each, files, " ");
    for (size_t i = 0; i < each.count; i++)
        site_add_file(out, site, each.items[i]);
    strings_free(&each);
}

void site_write(const site *site, const char *file, const text *content) {
    char *path = path_join(site->settings.output, file);
    file_must_update(path, content);
    free(path);
}

void warn(const char *format, ...) {
    text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "weave: %s\n", text_string(&message));
    text_free(&message);
}

// The pages that are not chapters, as paths from the top.
static strings manual_sources(const char *top) {
    strings sources = {0}, names = {0};
    static const char *const single[] = {GLOSSARY, "README.md"};
    char *docs = path_join(top, "docs");
    strings_add(&sources, "chapters/README.md");
    for (size_t i = 0; i < COUNT_OF(single); i++) {
        char *path = path_join(top, single[i]);
        if (file_exists(path))
            strings_add(&sources, single[i]);
        free(path);
    }
    if (folder_list(docs, ".md", &names))
        for (size_t i = 0; i < names.count; i++)
            strings_addf(&sources, "docs/%s", names.items[i]);
    strings_free(&names);
    free(docs);
    return sources;
}

// Takes over `source` and `file`.
static void add_page(site *site, page_kind kind, const document *doc, char *source,
                     char *file) {
    page *added = APPEND(site->pages, site->page_count);
    added->kind = kind;
    added->doc = doc;
    added->source = source;
    added->file = file;
    if (doc) {
        headings_read(added);
    } else {
        added->number = must_copy("");
        added->title = must_copy("Index of functions");
    }
}

// The project's README has the same title as the cover.
static void retitle_readme(page *readme) {
    char *title = must_format("About %s", readme->title);
    free(readme->title);
    readme->title = title;
}

static void add_pages(site *site, const strings *manual) {
    add_page(site, PAGE_COVER, &site->manual[0], must_copy(manual->items[0]),
             must_copy("index.html"));
    for (size_t i = 0; i < site->book.chapter_count; i++) {
        const document *doc = &site->book.chapters[i];
        add_page(site, PAGE_CHAPTER, doc, must_format("chapters/%s.md", doc->stem),
                 must_format("%s.html", doc->stem));
    }
    bool has_glossary = strings_has(manual, GLOSSARY);
    if (has_glossary)
        add_page(site, PAGE_GLOSSARY, &site->manual[1], must_copy(GLOSSARY),
                 must_copy("glossary.html"));
    add_page(site, PAGE_FUNCTIONS, NULL, must_copy(""), must_copy("functions.html"));
    for (size_t i = has_glossary ? 2 : 1; i < manual->count; i++) {
        const document *doc = &site->manual[i];
        bool in_docs = string_starts(manual->items[i], "docs/");
        add_page(site, PAGE_MANUAL, doc, must_copy(manual->items[i]),
                 in_docs ? must_format("docs-%s.html", doc->stem)
                         : must_copy("about.html"));
        if (!in_docs)
            retitle_readme(&site->pages[site->page_count - 1]);
    }
}

void site_read(site *site) {
    char *chapters = path_join(site->settings.top, "chapters");
    book_read(&site->book, chapters);
    free(chapters);
    if (site->book.errors.length)
        die("%sThe book cannot be woven until that is mended.", site->book.errors.data);

    strings manual = manual_sources(site->settings.top);
    site->manual_count = manual.count;
    site->manual = must_alloc(manual.count, sizeof *site->manual);
    for (size_t i = 0; i < manual.count; i++) {
        // These are only shown, so the tangler's rules for blocks do not bind them.
        text source = {0}, ignored = {0};
        site_add_file(&source, site, manual.items[i]);
        document_parse(&site->manual[i], manual.items[i], &source, &ignored);
        text_free(&source);
        text_free(&ignored);
    }
    add_pages(site, &manual);
    strings_free(&manual);
    listings_read(site);
    functions_read(site);
}

static void page_free(page *page) {
    for (size_t i = 0; i < page->heading_count; i++) {
        free(page->headings[i].anchor);
        free(page->headings[i].title);
    }
    free(page->headings);
    free(page->source);
    free(page->file);
    free(page->number);
    free(page->title);
    strings_free(&page->figures);
}

void site_free(site *site) {
    functions_free(site);
    listings_free(site);
    for (size_t i = 0; i < site->page_count; i++)
        page_free(&site->pages[i]);
    for (size_t i = 0; i < site->manual_count; i++)
        document_free(&site->manual[i]);
    free(site->pages);
    free(site->manual);
    book_free(&site->book);
}
