#include "oracle/topics/hex/mesh.h"

#include <flint/fmpz.h>
#include <stdlib.h>
#include <string.h>

static int order_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

// Any fixed order will do, and this one needs no multiplying.
static int order_numbers(exact a, exact b) {
    int order = fmpz_cmp(fmpq_denref(a), fmpq_denref(b));
    return order ? order : fmpz_cmp(fmpq_numref(a), fmpq_numref(b));
}

static int order_points(const void *first, const void *second) {
    const hex_point *a = first, *b = second;
    int order = order_sizes(a->owner, b->owner);
    order = order ? order : order_numbers(a->x, b->x);
    order = order ? order : order_numbers(a->z, b->z);
    return order ? order : order_numbers(a->y, b->y);
}

static int order_triples(const void *first, const void *second) {
    const hex_triple *a = first, *b = second;
    int order = 0;
    for (int i = 0; i < 3 && order == 0; i++)
        order = order_sizes(a->at[i], b->at[i]);
    return order;
}

size_t hex_vertex_number(const hex_mesh *mesh, hex_point point) {
    const hex_point *found =
        bsearch(&point, mesh->vertices, mesh->vertex_count, sizeof point, order_points);
    return found ? (size_t)(found - mesh->vertices) : HEX_ABSENT;
}

static hex_triple face_of(const hex_mesh *mesh, const hex_point corners[3]) {
    hex_triple face;
    for (int i = 0; i < 3; i++)
        face.at[i] = hex_vertex_number(mesh, corners[i]);
    hex_triple earliest = face;
    for (int turn = 0; turn < 2; turn++) {
        face = (hex_triple){{face.at[1], face.at[2], face.at[0]}};
        if (order_triples(&face, &earliest) < 0)
            earliest = face;
    }
    return earliest;
}

static void list_vertices(hex_mesh *mesh, const hex_soup *soup) {
    hex_point *points = must_alloc(3 * soup->count, sizeof *points);
    for (size_t i = 0; i < 3 * soup->count; i++)
        points[i] = soup->triangles[i / 3][i % 3];
    qsort(points, 3 * soup->count, sizeof *points, order_points);
    size_t kept = 0;
    for (size_t i = 0; i < 3 * soup->count; i++)
        if (kept == 0 || order_points(&points[kept - 1], &points[i]) != 0)
            points[kept++] = points[i];
    mesh->vertices = points;
    mesh->vertex_count = kept;
}

hex_mesh hex_weld(const hex_soup *soup) {
    hex_mesh mesh = {.face_count = soup->count};
    list_vertices(&mesh, soup);
    mesh.faces = must_alloc(soup->count, sizeof *mesh.faces);
    mesh.edges = must_alloc(3 * soup->count, sizeof *mesh.edges);
    for (size_t i = 0; i < soup->count; i++) {
        hex_triple face = mesh.faces[i] = face_of(&mesh, soup->triangles[i]);
        for (size_t j = 0; j < 3; j++)
            mesh.edges[3 * i + j] = (hex_triple){{face.at[j], face.at[(j + 1) % 3], 0}};
    }
    qsort(mesh.faces, soup->count, sizeof *mesh.faces, order_triples);
    qsort(mesh.edges, 3 * soup->count, sizeof *mesh.edges, order_triples);
    return mesh;
}

static size_t occurrences(hex_triple wanted, const hex_triple *sorted, size_t count) {
    const hex_triple *first =
        bsearch(&wanted, sorted, count, sizeof wanted, order_triples);
    if (!first)
        return 0;
    const hex_triple *last = first;
    while (first > sorted && order_triples(first - 1, &wanted) == 0)
        first--;
    while (last + 1 < sorted + count && order_triples(last + 1, &wanted) == 0)
        last++;
    return (size_t)(last - first) + 1;
}

static size_t uses(const hex_mesh *mesh, size_t from, size_t to) {
    return occurrences((hex_triple){{from, to, 0}}, mesh->edges, 3 * mesh->face_count);
}

size_t hex_edge_uses(const hex_mesh *mesh, hex_point from, hex_point to) {
    return uses(mesh, hex_vertex_number(mesh, from), hex_vertex_number(mesh, to));
}

size_t hex_face_uses(const hex_mesh *mesh, hex_point a, hex_point b, hex_point c) {
    return occurrences(face_of(mesh, (hex_point[]){a, b, c}), mesh->faces,
                       mesh->face_count);
}

size_t hex_single_edges(const hex_mesh *mesh) {
    size_t singles = 0;
    for (size_t i = 0; i < 3 * mesh->face_count; i++)
        singles += uses(mesh, mesh->edges[i].at[1], mesh->edges[i].at[0]) == 0;
    return singles;
}

bool hex_repeats_an_edge(const hex_mesh *mesh) {
    for (size_t i = 1; i < 3 * mesh->face_count; i++)
        if (order_triples(&mesh->edges[i - 1], &mesh->edges[i]) == 0)
            return true;
    return false;
}

bool hex_same_mesh(const hex_mesh *a, const hex_mesh *b) {
    if (a->vertex_count != b->vertex_count || a->face_count != b->face_count)
        return false;
    for (size_t i = 0; i < a->vertex_count; i++)
        if (!hex_same_place(a->vertices[i], b->vertices[i]))
            return false;
    return memcmp(a->faces, b->faces, a->face_count * sizeof *a->faces) == 0;
}

void hex_mesh_free(hex_mesh *mesh) {
    free(mesh->vertices);
    free(mesh->faces);
    free(mesh->edges);
    *mesh = (hex_mesh){0};
}
