// One Markdown file: its text, its tree and its fenced blocks.
#ifndef BOOK_DOCUMENT_H
#define BOOK_DOCUMENT_H

#include "src/book/block.h"
#include "src/book/lines.h"
#include "src/book/markdown.h"

enum { DOCUMENT_MOST_BYTES = 32 << 20 };

typedef struct {
    char *path;
    char *stem; // "02-rectangles"
    text source;
    lines lines;
    cmark_node *root; // each fenced block's user data is its `block`
    block *blocks;
    size_t block_count;
} document;

// Never fails outright, so that a damaged chapter can still be mended: each fault is a
// line "PATH:LINE: cause" in `errors`, and the blocks that could be read are there.
void document_read(document *doc, const char *path, text *errors);
// The same, with the file's text given.
void document_parse(document *doc, const char *path, const text *source, text *errors);
void document_free(document *doc);

// The first such block, or NULL.
const block *document_find(const document *doc, block_kind kind, const char *name);

// Appends the paths of a folder's chapters, which are named like 02-rectangles.md.
// `notices`, if not NULL, gets a line for each copy of one that is passed over.
void chapter_paths(const char *folder, strings *paths, text *errors, text *notices);

#endif
