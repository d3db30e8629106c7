// Everything that the weaver knows before it writes the first page.
#ifndef WEAVE_SITE_H
#define WEAVE_SITE_H

#include "src/book/book.h"
#include "src/weave/module.h"

typedef struct {
    const char *top;    // holds chapters/ and docs/
    const char *output; // the site's folder
    const char *prism, *fonts, *notices;
    const char *styles, *scripts, *kit, *figures; // paths from the top, between spaces
    wasm_toolchain wasm;
} settings;

typedef struct {
    int level, line;
    char *anchor, *title; // the title is plain text
} heading;

typedef enum {
    PAGE_COVER,
    PAGE_CHAPTER,
    PAGE_GLOSSARY,
    PAGE_FUNCTIONS,
    PAGE_MANUAL
} page_kind;

typedef struct {
    page_kind kind;
    char *source; // from the top: "chapters/02-rectangles.md"
    char *file;   // "02-rectangles.html"
    char *number; // "2", or empty
    char *title;  // plain text, without the number
    const document *doc;
    heading *headings;
    size_t heading_count;
    strings figures; // the live ones
} page;

// A `file` or `name` block.
typedef struct {
    const block *block;
    const page *page;
    char *anchor;
    strings references;
} listing;

// A public function of the library.
typedef struct {
    char *name, *header, *signature;
    const listing *definition;
} function;

typedef struct {
    settings settings;
    book book;
    document *manual; // the cover first
    size_t manual_count;
    page *pages; // in reading order
    size_t page_count;
    listing *listings;
    size_t listing_count;
    function *functions;
    size_t function_count;
} site;

// Ends the program if the chapters have a fault.
void site_read(site *site);
void site_free(site *site);

// Appends a file, given by its path from the top. Ends the program if it cannot.
void site_add_file(text *out, const site *site, const char *file);
void site_add_files(text *out, const site *site, const char *files);
void site_write(const site *site, const char *file, const text *content);
// Tells of something that the book has to do without.
void warn(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
