// Whether a mesh is right and, if not, what is wrong with it.
#ifndef ORACLE_TOPICS_HEX_COMPARE_H
#define ORACLE_TOPICS_HEX_COMPARE_H

#include "oracle/topics/hex/map.h"

// Reads an answer that may hold anything. In a map's, a point's owner is its number in
// `vertices`. On failure `why` says what is malformed.
bool hex_read_answer(const json_t *answer, bool is_map, const rules *rules,
                     hex_soup *soup, text *why);
void hex_forget_owners(hex_soup *soup);
// Moves each point onto the nearest vertex that the rules let it stand for, if any.
void hex_snap(hex_soup *soup, const hex_mesh *onto, const rules *rules);
// Whether the triangles can be paired off, each within the rules of its partner.
bool hex_pair_off(const hex_soup *expected, const hex_soup *actual, const rules *rules);

typedef struct {
    hex_soup soup;
    hex_mesh mesh;
} hex_surface;

// A point, an edge or a triangle to mark; or nothing, if the fault is everywhere.
typedef struct {
    hex_point marks[3];
    size_t count;
} hex_fault;

// Describes the plainest fault of a mesh that is not the right one.
hex_fault hex_find_fault(const json_t *question, const hex_surface *right,
                         const hex_surface *wrong, text *why);
// Whether this edge of the wrong mesh lacks a partner that it should have.
bool hex_is_crack(const hex_mesh *right, const hex_mesh *wrong, hex_point from,
                  hex_point to);
void hex_surface_free(hex_surface *surface);

// Whether a map differs from the right one only in its order. False where it cannot
// tell, as when two of the right vertices are in one place.
bool hex_is_renumbered(const json_t *expected, const json_t *actual);
bool hex_compare(const json_t *question, const json_t *expected, const json_t *actual,
                 const rules *rules, text *why);

bool hex_alike(const json_t *a, const json_t *b);

#endif
