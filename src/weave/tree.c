#include "src/weave/tree.h"

#include <stdlib.h>
#include <string.h>

cmark_node *tree_parse(const char *markdown) {
    cmark_node *root = cmark_parse_document(markdown, strlen(markdown),
                                            CMARK_OPT_SMART | CMARK_OPT_VALIDATE_UTF8);
    // In cmark-gfm a node borrows its text from its block until the text is asked for,
    // and nodes here outlive their blocks.
    free(tree_words(root));
    return root;
}

void tree_render(cmark_node *root, text *out) {
    char *rendered = cmark_render_html(root, CMARK_OPT_DEFAULT);
    text_add(out, rendered);
    free(rendered);
    cmark_node_free(root);
}

bool tree_is(cmark_node *node, cmark_node_type type) {
    return cmark_node_get_type(node) == type;
}

nodes tree_find(cmark_node *root, cmark_node_type type) {
    nodes found = {0};
    cmark_iter *walk = cmark_iter_new(root);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        if (cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER && tree_is(node, type))
            *APPEND(found.items, found.count) = node;
    }
    cmark_iter_free(walk);
    return found;
}

char *tree_words(cmark_node *node) {
    text words = {0};
    cmark_iter *walk = cmark_iter_new(node);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *at = cmark_iter_get_node(walk);
        const char *literal = cmark_node_get_literal(at);
        text_add(&words, literal                             ? literal
                         : tree_is(at, CMARK_NODE_SOFTBREAK) ? " "
                                                             : "");
    }
    cmark_iter_free(walk);
    return text_take(&words);
}

static cmark_node *custom(cmark_node_type type, const char *before, const char *after) {
    cmark_node *node = cmark_node_new(type);
    cmark_node_set_on_enter(node, before);
    cmark_node_set_on_exit(node, after);
    return node;
}

cmark_node *tree_block(const char *before, const char *after) {
    return custom(CMARK_NODE_CUSTOM_BLOCK, before, after);
}

cmark_node *tree_inline(const char *before, const char *after) {
    return custom(CMARK_NODE_CUSTOM_INLINE, before, after);
}

void tree_move_children(cmark_node *from, cmark_node *to) {
    while (cmark_node_first_child(from))
        if (!cmark_node_append_child(to, cmark_node_first_child(from)))
            die("weave: a %s cannot hold that", cmark_node_get_type_string(to));
}

void tree_replace(cmark_node *old, cmark_node *with) {
    cmark_node_replace(old, with);
    cmark_node_free(old);
}

void tree_wrap(cmark_node *node, cmark_node *wrapper) {
    cmark_node_insert_before(node, wrapper);
    cmark_node_append_child(wrapper, node);
}

void html(text *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *gap = strstr(format, "%s"); gap; gap = strstr(format, "%s")) {
        text_add_part(out, format, (size_t)(gap - format));
        text_add_markup(out, va_arg(arguments, const char *));
        format = gap + strlen("%s");
    }
    text_add(out, format);
    va_end(arguments);
}
