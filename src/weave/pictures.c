#include "src/weave/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "src/weave/live.h"
#include "src/weave/tree.h"

// The name in a live figure's comment, for free(), or NULL for any other node.
static char *live_name(cmark_node *node) {
    const char *opening = "<!-- live ", *comment = cmark_node_get_literal(node);
    if (!tree_is(node, CMARK_NODE_HTML_BLOCK) || !string_starts(comment, opening))
        return NULL;
    const char *name = comment + strlen(opening);
    return must_copy_part(name, strcspn(name, " \n"));
}

static cmark_node *lone_image(cmark_node *node) {
    cmark_node *child = cmark_node_first_child(node);
    bool alone = tree_is(node, CMARK_NODE_PARAGRAPH) && !cmark_node_next(child);
    return alone && tree_is(child, CMARK_NODE_IMAGE) ? child : NULL;
}

static cmark_node *make_figure(const site *site, page *page, cmark_node *image,
                               const char *live) {
    text before = {0}, after = {0};
    text_add(&after, "</a>");
    if (live && live_add_figure(&after, site, page, live))
        html(&before,
             "<figure class=\"picture live\" id=\"figure:%s\" data-live=\"%s\">", live,
             live);
    else
        text_add(&before, "<figure class=\"picture\">");
    text_add(&after, "</figure>");
    // A phone shows a picture small, so it leads to itself at full size.
    const char *address = cmark_node_get_url(image);
    html(&before, "<a class=\"still\" href=\"%s\">",
         strchr(address, ':') ? "" : address);
    cmark_node *figure = tree_block(before.data, after.data);
    cmark_node_append_child(figure, image);
    text_free(&before);
    text_free(&after);
    return figure;
}

void pictures_weave(const site *site, page *page, cmark_node *root) {
    char *live = NULL;
    for (cmark_node *at = cmark_node_first_child(root); at; at = cmark_node_next(at)) {
        cmark_node *image = lone_image(at);
        if (image) {
            cmark_node *figure = make_figure(site, page, image, live);
            tree_replace(at, figure);
            at = figure;
            free(live);
            live = NULL;
        } else if (!live) {
            live = live_name(at);
        }
    }
    if (live)
        warn("%s: no picture follows the live figure %s", page->source, live);
    free(live);
}
