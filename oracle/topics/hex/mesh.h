// Exact points and triangles, and the questions that can be put to any mesh.
#ifndef ORACLE_TOPICS_HEX_MESH_H
#define ORACLE_TOPICS_HEX_MESH_H

#include "oracle/core/op.h"

typedef struct {
    exact x, y, z;
    size_t owner; // points in one place are one vertex only if this is equal too
    bool sunk;
} hex_point;

hex_point hex_flat(exact x, exact z);
// These two keep a's owner, and the sum is sunk if a is.
hex_point hex_sum(hex_point a, hex_point b);
hex_point hex_scaled(hex_point a, exact factor);
hex_point hex_between(hex_point a, hex_point b, exact share);
bool hex_same_place(hex_point a, hex_point b);
// Seen from above; negative if clockwise.
exact hex_area(const hex_point corners[3]);
json_t *hex_point_json(hex_point point);

// Loose triangles. `hex_soup soup = {0};` is empty.
typedef struct {
    hex_point (*triangles)[3];
    size_t count;
} hex_soup;

void hex_add(hex_soup *soup, hex_point a, hex_point b, hex_point c);
void hex_quad(hex_soup *soup, hex_point a, hex_point b, hex_point c, hex_point d);
void hex_fan(hex_soup *soup, hex_point centre, const hex_point row[5]);
void hex_strip(hex_soup *soup, const hex_point inner[5], const hex_point outer[5]);
exact hex_total_area(const hex_soup *soup);
void hex_soup_free(hex_soup *soup);

typedef struct {
    size_t at[3];
} hex_triple;

// A soup with its repeated points found. All three lists are sorted.
typedef struct {
    hex_point *vertices;
    size_t vertex_count, face_count;
    hex_triple *faces; // each turned to come as early as it can
    hex_triple *edges; // from, to, 0; three for each face
} hex_mesh;

#define HEX_ABSENT SIZE_MAX

hex_mesh hex_weld(const hex_soup *soup);
size_t hex_vertex_number(const hex_mesh *mesh, hex_point point); // or HEX_ABSENT
size_t hex_edge_uses(const hex_mesh *mesh, hex_point from, hex_point to);
size_t hex_face_uses(const hex_mesh *mesh, hex_point a, hex_point b, hex_point c);
// Edges that nothing runs back along.
size_t hex_single_edges(const hex_mesh *mesh);
bool hex_repeats_an_edge(const hex_mesh *mesh);
bool hex_same_mesh(const hex_mesh *a, const hex_mesh *b);
void hex_mesh_free(hex_mesh *mesh);

#endif
