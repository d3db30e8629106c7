#include "src/book/document.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"

// The fence that opens a block at this node, or none if the block is indented code.
static fence opening_fence(const document *doc, cmark_node *node) {
    line first = lines_at(&doc->lines, cmark_node_get_start_line(node));
    size_t skipped = 0; // a list item's marker
    while (skipped < first.length &&
           strchr(" \t>-+*0123456789.)", first.start[skipped]))
        skipped++;
    fence found = line_fence((line){first.start + skipped, first.length - skipped});
    bool bare = !*cmark_node_get_fence_info(node);
    return found.has_info && bare ? (fence){0} : found;
}

// cmark lets an unclosed block swallow what follows. That shows as another block's
// opening fence in the body, or as no fence on the line after the body.
static int closing_line(const document *doc, cmark_node *node, fence opening) {
    int number = cmark_node_get_start_line(node) + 1;
    for (const char *at = cmark_node_get_literal(node); *at; number++) {
        line body = {at, strcspn(at, "\n")};
        fence inner = line_fence(body);
        if (inner.mark == opening.mark && inner.length >= opening.length)
            return 0;
        at += body.length + (at[body.length] == '\n');
    }
    fence closing = line_fence(lines_at(&doc->lines, number));
    bool closed = closing.mark == opening.mark && closing.length >= opening.length &&
                  !closing.has_info;
    return closed ? number : 0;
}

static void read_block(document *doc, cmark_node *node, fence opening, text *errors) {
    block *added = APPEND(doc->blocks, doc->block_count);
    added->path = doc->path;
    added->line = cmark_node_get_start_line(node);
    added->body = must_copy(cmark_node_get_literal(node));
    added->closing_line = closing_line(doc, node, opening);
    block_read_info(added, cmark_node_get_fence_info(node), errors);
    if (added->closing_line)
        return;
    if (added->kind == BLOCK_EXERCISE)
        report_at(errors, doc->path, added->line,
                  "this fence is never closed; put a line ``` after your code, or "
                  "start again with: make reset EX=%s",
                  added->name);
    else
        report_at(errors, doc->path, added->line, "this fence is never closed%s",
                  opening.has_info ? "" : ", or the fence that it closes is missing");
}

// A fence in an HTML comment, straight after a tag or indented too far is silently no
// block at all.
static void check_for_hidden_fence(const document *doc, cmark_node *node,
                                   text *errors) {
    int number = cmark_node_get_start_line(node);
    bool html = cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK;
    for (const char *at = cmark_node_get_literal(node); *at; number++) {
        line here = {at, strcspn(at, "\n")};
        if (line_fence(here).has_info && memchr(here.start, '=', here.length))
            report_at(errors, doc->path, number, "Markdown sees no block here: %s",
                      html ? "the fence is inside HTML, or needs a blank line before it"
                           : "the fence is indented too far");
        at += here.length + (at[here.length] == '\n');
    }
}

static void read_blocks(document *doc, text *errors) {
    cmark_node **nodes = NULL;
    size_t count = 0;
    cmark_iter *walk = cmark_iter_new(doc->root);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);
        if (type != CMARK_NODE_CODE_BLOCK && type != CMARK_NODE_HTML_BLOCK)
            continue;
        fence opening =
            type == CMARK_NODE_CODE_BLOCK ? opening_fence(doc, node) : (fence){0};
        if (opening.length) {
            read_block(doc, node, opening, errors);
            *APPEND(nodes, count) = node;
        } else {
            check_for_hidden_fence(doc, node, errors);
        }
    }
    cmark_iter_free(walk);
    for (size_t i = 0; i < count; i++)
        cmark_node_set_user_data(nodes[i], &doc->blocks[i]);
    free(nodes);
}

void document_parse(document *doc, const char *path, const text *source, text *errors) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    *doc = (document){.path = must_copy(path)};
    doc->stem = must_copy_part(name, strlen(name) - (string_ends(name, ".md") ? 3 : 0));
    if (source->length > DOCUMENT_MOST_BYTES)
        report_at(errors, path, 1, "a chapter may have at most 32 MB");
    else if (strlen(text_string(source)) != source->length)
        report_at(errors, path, 1,
                  "this is not UTF-8 text (UTF-16?); save it as UTF-8");
    else
        text_add(&doc->source, text_string(source));
    const char *bytes = text_string(&doc->source);
    doc->lines = lines_split(bytes, doc->source.length);
    doc->root = cmark_parse_document(bytes, doc->source.length, CMARK_OPT_DEFAULT);
    read_blocks(doc, errors);
}

void document_read(document *doc, const char *path, text *errors) {
    text source = {0};
    if (!file_read(path, &source))
        text_printf(errors, "%s: cannot read: %s\n", path, strerror(errno));
    document_parse(doc, path, &source, errors);
    text_free(&source);
}

void document_free(document *doc) {
    for (size_t i = 0; i < doc->block_count; i++)
        block_free(&doc->blocks[i]);
    free(doc->blocks);
    cmark_node_free(doc->root);
    lines_free(&doc->lines);
    text_free(&doc->source);
    free(doc->stem);
    free(doc->path);
}

const block *document_find(const document *doc, block_kind kind, const char *name) {
    for (size_t i = 0; i < doc->block_count; i++)
        if (doc->blocks[i].kind == kind && strcmp(doc->blocks[i].name, name) == 0)
            return &doc->blocks[i];
    return NULL;
}

static bool has_answers(const char *folder, const char *name) {
    char *path = must_format("%s/answers/%s", folder, name);
    bool found = file_exists(path);
    free(path);
    return found;
}

// The chapter of which this file is a stray copy, such as "02-rectangles-old.md"; or
// NULL.
static const char *original_of(const char *folder, const strings *names,
                               const char *name) {
    size_t digits = strspn(name, "0123456789");
    for (size_t i = 0; i < names->count && !has_answers(folder, name); i++)
        if (strspn(names->items[i], "0123456789") == digits &&
            strncmp(names->items[i], name, digits) == 0 &&
            has_answers(folder, names->items[i]))
            return names->items[i];
    return NULL;
}

void chapter_paths(const char *folder, strings *paths, text *errors, text *notices) {
    strings names = {0};
    if (!folder_list(folder, ".md", &names))
        text_printf(errors, "%s: cannot read: %s\n", folder, strerror(errno));
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!isdigit((unsigned char)name[0]))
            continue;
        size_t stem = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
        const char *original = original_of(folder, &names, name);
        char *path = path_join(folder, name);
        if (!original && strcmp(name + stem, ".md") == 0) {
            strings_add(paths, path);
        } else if (original && notices) {
            text_add_printable(notices, path, strlen(path), 300);
            text_printf(notices, " looks like a copy of %s, so it is not read.\n",
                        original);
        }
        free(path);
    }
    strings_free(&names);
}
