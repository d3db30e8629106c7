// The oracle's polygons. Its ε is a real fraction, small enough to act as a vanishing
// one.
#ifndef ORACLE_TOPICS_POLYGON_POLYGON_H
#define ORACLE_TOPICS_POLYGON_POLYGON_H

#include "oracle/core/op.h"
#include "oracle/geometry/lattice.h"
#include "oracle/picture/svg.h"

typedef struct {
    vector from, to;
} edge;

size_t polygon_count(const json_t *question);
// The index wraps round.
ivec polygon_vertex(const json_t *question, size_t index);
// From this vertex to the next, measured from the question's point.
edge polygon_edge(const json_t *question, size_t index);
// The same edge, measured from that point moved by (ε, ε²).
edge edge_from_moved_point(edge side);
bool edge_holds_origin(edge side);
// What an edge adds to the count along a ray to the right. No end may be level with it.
int edge_crossing(edge side);

bool polygon_is_on_boundary(const json_t *question);
int64_t polygon_winding(const json_t *question);
void polygon_certify(const json_t *question, bool on_boundary, int64_t winding);

json_t *polygon_question(const ivec *vertices, size_t count, ivec point);
json_t *polygon_solve(const json_t *question);
void polygon_explain(const json_t *question, working *steps);
void polygon_shrink(const json_t *question, json_t *candidates);
void polygon_sketch(const json_t *question, const json_t *expected,
                    const json_t *actual, text *out);
void polygon_draw(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out);
// The ring, the point and its ray as far as `right`, in a picture that views them.
void polygon_paint(svg *picture, const json_t *question, double right);

extern const case_class polygon_classes[];

#endif
