// Changing cmark's tree. cmark renders it in safe mode, so the only markup in a page is
// what these functions are given, and that must already be escaped.
#ifndef WEAVE_TREE_H
#define WEAVE_TREE_H

#include "common/text.h"
#include "src/book/markdown.h"

typedef struct {
    cmark_node **items; // for free()
    size_t count;
} nodes;

cmark_node *tree_parse(const char *markdown);
// Appends the HTML and frees the tree.
void tree_render(cmark_node *root, text *out);

// The nodes of one type in reading order, gathered first so that they can be replaced.
nodes tree_find(cmark_node *root, cmark_node_type type);
bool tree_is(cmark_node *node, cmark_node_type type); // false for NULL
// The words under a node, for free().
char *tree_words(cmark_node *node);

// A block whose children will stand between two pieces of HTML.
cmark_node *tree_block(const char *before, const char *after);
cmark_node *tree_inline(const char *before, const char *after);
void tree_move_children(cmark_node *from, cmark_node *to);
// Puts `with` in the place of `old`, and frees `old`.
void tree_replace(cmark_node *old, cmark_node *with);
// Puts `wrapper` in the place of `node`, and `node` inside it.
void tree_wrap(cmark_node *node, cmark_node *wrapper);

// Like text_printf(), but each %s is escaped. It has no other conversion.
void html(text *out, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
