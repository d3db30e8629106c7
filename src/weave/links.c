#include "src/weave/links.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "src/weave/functions.h"
#include "src/weave/tree.h"

static bool is_local(const char *address) {
    return address[strcspn(address, ":/#")] != ':' && !strchr("#/", address[0]);
}

// The path from the top that an address leads to, for free(). NULL if it leaves the
// top.
static char *resolve(const char *source, const char *address) {
    char *joined =
        must_format("%s/../%.*s", source, (int)strcspn(address, "#"), address);
    strings steps = {0};
    strings_split(&steps, joined, "/");
    text path = {0};
    bool inside = true;
    for (size_t i = 0; i < steps.count; i++) {
        const char *slash = strrchr(text_string(&path), '/');
        if (strcmp(steps.items[i], "..") == 0) {
            inside = inside && path.length > 0;
            text_cut(&path, slash ? (size_t)(slash - path.data) : 0);
        } else if (strcmp(steps.items[i], ".") != 0) {
            text_printf(&path, "%s%s", path.length ? "/" : "", steps.items[i]);
        }
    }
    char *result = inside ? must_copy(text_string(&path)) : NULL;
    text_free(&path);
    strings_free(&steps);
    free(joined);
    return result;
}

static bool copy_picture(const site *site, cmark_node *node, const char *path) {
    char *from = path_join(site->settings.top, path);
    text content = {0};
    bool found = file_read(from, &content);
    if (found) {
        const char *chapters = "chapters/";
        const char *file =
            path + (string_starts(path, chapters) ? strlen(chapters) : 0);
        site_write(site, file, &content);
        cmark_node_set_url(node, file);
    }
    text_free(&content);
    free(from);
    return found;
}

static bool link_to_page(const site *site, cmark_node *link, const char *path) {
    for (size_t i = 0; i < site->page_count; i++) {
        if (!site->pages[i].doc || strcmp(site->pages[i].source, path) != 0)
            continue;
        const char *fragment = strchr(cmark_node_get_url(link), '#');
        char *address =
            must_format("%s%s", site->pages[i].file, fragment ? fragment : "");
        cmark_node_set_url(link, address);
        free(address);
        return true;
    }
    return false;
}

static bool unlink_file(const site *site, cmark_node *link, const char *path) {
    char *file = path_join(site->settings.top, path);
    bool found = file_exists(file);
    if (found) {
        text before = {0};
        html(&before, "<span title=\"%s\">", path);
        cmark_node *words = tree_inline(before.data, "</span>");
        tree_move_children(link, words);
        tree_replace(link, words);
        text_free(&before);
    }
    free(file);
    return found;
}

static bool follow(const site *site, cmark_node *node, const char *path) {
    if (tree_is(node, CMARK_NODE_IMAGE) || string_ends(path, ".svg"))
        return copy_picture(site, node, path);
    return link_to_page(site, node, path) || unlink_file(site, node, path);
}

static void weave_addresses(const site *site, const char *source, nodes found) {
    for (size_t i = 0; i < found.count; i++) {
        const char *address = cmark_node_get_url(found.items[i]);
        if (!is_local(address))
            continue;
        char *path = resolve(source, address);
        if (!path || !follow(site, found.items[i], path))
            warn("%s: the link to %s leads nowhere", source, address);
        free(path);
    }
    free(found.items);
}

static bool may_become_link(cmark_node *node) {
    for (; node; node = cmark_node_parent(node))
        if (tree_is(node, CMARK_NODE_LINK) || tree_is(node, CMARK_NODE_IMAGE) ||
            tree_is(node, CMARK_NODE_HEADING))
            return false;
    return true;
}

static void link_functions(const site *site, cmark_node *root) {
    nodes found = tree_find(root, CMARK_NODE_CODE);
    for (size_t i = 0; i < found.count; i++) {
        const function *named =
            function_named(site, cmark_node_get_literal(found.items[i]));
        if (!named || !may_become_link(found.items[i]))
            continue;
        text before = {0};
        html(&before, "<a class=\"function\" href=\"%s#%s\">",
             named->definition->page->file, named->definition->anchor);
        tree_wrap(found.items[i], tree_inline(before.data, "</a>"));
        text_free(&before);
    }
    free(found.items);
}

void links_weave(const site *site, const char *source, cmark_node *root) {
    link_functions(site, root);
    weave_addresses(site, source, tree_find(root, CMARK_NODE_IMAGE));
    weave_addresses(site, source, tree_find(root, CMARK_NODE_LINK));
}
