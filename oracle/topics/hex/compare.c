// Comparing meshes, whatever the order of their triangles and corners.
#include "oracle/topics/hex/compare.h"

// By their numbers, whatever their places.
static size_t unshared_edges(const hex_soup *soup) {
    hex_mesh mesh = hex_weld(soup);
    size_t singles = hex_single_edges(&mesh);
    hex_mesh_free(&mesh);
    return singles;
}

static bool same_triangles(const json_t *question, hex_surface *right,
                           hex_surface *given, const rules *rules, text *why) {
    hex_forget_owners(&right->soup);
    hex_forget_owners(&given->soup);
    right->mesh = hex_weld(&right->soup);
    if (rules->tolerance) {
        if (hex_pair_off(&right->soup, &given->soup, rules))
            return true;
        hex_snap(&given->soup, &right->mesh, rules);
    }
    given->mesh = hex_weld(&given->soup);
    if (hex_same_mesh(&right->mesh, &given->mesh))
        return true;
    hex_find_fault(question, right, given, why);
    return false;
}

static bool same_surface(const json_t *question, hex_surface *right, hex_surface *given,
                         const rules *rules, text *why) {
    bool shared = !hex_is_map(question) ||
                  unshared_edges(&right->soup) == unshared_edges(&given->soup);
    if (!same_triangles(question, right, given, rules, why))
        return false;
    if (!shared)
        text_add(why,
                 "The triangles are in the right places, but some that meet do not "
                 "share their vertices' numbers.");
    return shared;
}

static bool same_vertex_count(const json_t *expected, const json_t *actual, text *why) {
    size_t wanted = json_array_size(json_object_get(expected, "vertices"));
    size_t listed = json_array_size(json_object_get(actual, "vertices"));
    if (wanted == 0 || wanted == listed)
        return true;
    text_printf(why, "It lists %zu vertices, and the cells have %zu.", listed, wanted);
    return false;
}

static const rules lenient = {.any_spelling = true};

bool hex_compare(const json_t *question, const json_t *expected, const json_t *actual,
                 const rules *rules, text *why) {

    if (hex_is_renumbered(expected, actual))
        return true;
    hex_surface right = {0}, given = {0};
    bool same =
        hex_read_answer(expected, hex_is_map(question), &lenient, &right.soup, why) &&
        hex_read_answer(actual, hex_is_map(question), rules, &given.soup, why) &&
        same_surface(question, &right, &given, rules, why) &&
        same_vertex_count(expected, actual, why);
    hex_surface_free(&right);
    hex_surface_free(&given);
    return same;
}

static bool read_surface(const json_t *answer, hex_surface *surface) {
    text unread = {0};
    bool sound = hex_read_answer(answer, json_object_get(answer, "vertices") != NULL,
                                 &lenient, &surface->soup, &unread);
    hex_forget_owners(&surface->soup);
    surface->mesh = hex_weld(&surface->soup);
    text_free(&unread);
    return sound;
}

bool hex_alike(const json_t *a, const json_t *b) {
    size_t mark = exact_mark();
    hex_surface first = {0}, second = {0};
    bool same = read_surface(a, &first) && read_surface(b, &second) &&
                hex_same_mesh(&first.mesh, &second.mesh);
    hex_surface_free(&first);
    hex_surface_free(&second);
    exact_release(mark);
    return same;
}
