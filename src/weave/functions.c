#include "src/weave/functions.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "src/tangle/tangle.h"
#include "src/weave/headings.h"
#include "src/weave/tree.h"

typedef struct {
    line name, whole; // `whole` stops before the ';' or '{'
    bool defines;
} signature;

static bool in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

// The book's code is laid out by clang-format, so a function starts at the margin and
// has its name just before the line's first bracket.
static bool signature_at(const char *start, signature *found) {
    const char *bracket = start + strcspn(start, "(\n={;"), *name = bracket;
    while (name > start && in_name(name[-1]))
        name--;
    if (!in_name(*start) || string_starts(start, "typedef ") || *bracket != '(' ||
        name == bracket)
        return false;
    size_t length = strcspn(start, ";{");
    *found = (signature){.name = {name, (size_t)(bracket - name)},
                         .whole = line_trim((line){start, length}),
                         .defines = start[length] == '{'};
    return true;
}

// Moves `*at` past the next signature's first line.
static bool next_signature(const char **at, signature *found) {
    while (**at) {
        const char *start = *at;
        *at += strcspn(start, "\n");
        *at += **at == '\n';
        if (signature_at(start, found))
            return true;
    }
    return false;
}

static const listing *find_definition(const site *site, line name) {
    for (size_t i = 0; i < site->listing_count; i++) {
        const char *at = site->listings[i].block->body;
        for (signature found; next_signature(&at, &found);)
            if (found.defines && found.name.length == name.length &&
                memcmp(found.name.start, name.start, name.length) == 0)
                return &site->listings[i];
    }
    return NULL;
}

static char *on_one_line(line code) {
    text out = {0};
    for (size_t i = 0; i < code.length; i++) {
        bool space = isspace((unsigned char)code.start[i]);
        if (!space || !string_ends(text_string(&out), " "))
            text_add_part(&out, space ? " " : code.start + i, 1);
    }
    return text_take(&out);
}

static void read_header(site *site, const tangled_file *header) {
    const char *at = text_string(&header->code);
    for (signature found; next_signature(&at, &found);) {
        const listing *definition = find_definition(site, found.name);
        if (definition)
            *APPEND(site->functions, site->function_count) = (function){
                .name = must_copy_part(found.name.start, found.name.length),
                .header = must_copy(header->name),
                .signature = on_one_line(found.whole),
                .definition = definition,
            };
    }
}

void functions_read(site *site) {
    text errors = {0};
    tangled library =
        tangle(site->book.chapters, site->book.chapter_count, false, &errors);
    if (errors.length)
        die("%sThe book cannot be woven until that is mended.", errors.data);
    for (size_t i = 0; i < library.count; i++)
        if (string_starts(library.files[i].name, "tiebreak/"))
            read_header(site, &library.files[i]);
    tangled_free(&library);
}

void functions_free(site *site) {
    for (size_t i = 0; i < site->function_count; i++) {
        free(site->functions[i].name);
        free(site->functions[i].header);
        free(site->functions[i].signature);
    }
    free(site->functions);
}

const function *function_named(const site *site, const char *name) {
    for (size_t i = 0; i < site->function_count; i++)
        if (strcmp(site->functions[i].name, name) == 0)
            return &site->functions[i];
    return NULL;
}

static void add_entry(text *out, const function *entry) {
    const page *chapter = entry->definition->page;
    const heading *section = heading_above(chapter, entry->definition->block->line);
    html(out, "<dt><a href=\"%s#%s\"><code>%s</code></a> ", chapter->file,
         entry->definition->anchor, entry->name);
    html(out, "<a class=\"section\" href=\"%s#%s\">Chapter %s, %s</a></dt>\n",
         chapter->file, section ? section->anchor : "", chapter->number,
         section ? section->title : chapter->title);
    html(out, "<dd><code class=\"language-c\">%s</code></dd>\n", entry->signature);
}

void functions_add_index(text *out, const site *site, const page *index) {
    html(out,
         "<h1>%s</h1>\n<p>Each public function of the library, by header. Its name "
         "leads to its code, and its section to the reasons for it.</p>\n",
         index->title);
    for (size_t i = 0; i < site->function_count; i++) {
        const function *entry = &site->functions[i];
        if (i == 0 || strcmp(entry[-1].header, entry->header) != 0)
            html(out,
                 "<h2 id=\"%s\"><code>&lt;%s&gt;</code></h2>\n<dl class=\"index\">\n",
                 entry->header, entry->header);
        add_entry(out, entry);
        if (i + 1 == site->function_count ||
            strcmp(entry[1].header, entry->header) != 0)
            text_add(out, "</dl>\n");
    }
}
