#include <math.h>
#include <string.h>

#include "oracle/picture/canvas.h"
#include "oracle/picture/svg.h"
#include "oracle/topics/rect/rect.h"

// The distinct ends on one axis, ascending, and the cell at which each is drawn.
typedef struct {
    int64_t values[4];
    int cells[4];
    size_t count;
    bool to_scale;
} ruler;

// A question about a point is drawn as a pair whose b has no size.
static exact exact_coordinate(const json_t *question, const char *name, size_t index) {
    const json_t *point = json_object_get(question, "point");
    if (!point)
        return q_item(json_object_get(question, name), index);
    return *name == 'a' ? q_item(json_object_get(question, "rect"), index)
                        : q_item(point, index % 2);
}

static int64_t coordinate(const json_t *question, const char *name, size_t index) {
    return q_to_int(exact_coordinate(question, name, index));
}

static ruler ruler_for(const json_t *question, size_t axis, int unit, int room,
                       int gap) {
    ruler made = {0};
    for (int64_t last = INT64_MIN;; made.count++) {
        int64_t next = INT64_MAX;
        for (size_t i = 0; i < 4; i++) {
            int64_t end = coordinate(question, i < 2 ? "a" : "b", axis + 2 * (i % 2));
            next = end > last && end < next ? end : next;
        }
        if (next == INT64_MAX)
            break;
        made.values[made.count] = last = next;
    }
    made.to_scale = made.values[made.count - 1] - made.values[0] <= room &&
                    made.values[0] > -100 && made.values[0] < 900;
    for (size_t i = 0; i < made.count; i++)
        made.cells[i] = made.to_scale ? (int)(made.values[i] - made.values[0]) * unit
                                      : (int)i * gap;
    return made;
}

static int cell_of(const ruler *along, int64_t value) {
    size_t i = 0;
    while (i + 1 < along->count && along->values[i] != value)
        i++;
    return along->cells[i];
}

void rect_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    (void)expected;
    (void)actual;
    ruler x = ruler_for(question, 0, 4, 10, 13), y = ruler_for(question, 1, 1, 9, 2);
    bool short_labels = y.values[0] > -10 && y.values[y.count - 1] < 100;
    int left = short_labels ? 3 : 12, bottom = y.cells[y.count - 1];
    canvas picture = {0};
    for (size_t i = 0; i < y.count; i++)
        canvas_write(&picture, 0, bottom - y.cells[i], INK_FAINT, "%*lld", left - 1,
                     (long long)y.values[i]);
    for (size_t i = 0; i < x.count; i++)
        canvas_write(&picture, left + x.cells[i], bottom + 1, INK_FAINT, "%lld",
                     (long long)x.values[i]);
    int note_column = left + x.cells[x.count - 1] + 3, note_row = -1;
    bool has_point = json_object_get(question, "point") != NULL;
    for (size_t i = 0; i < 2; i++) {
        const char *name = i ? "b" : "a";
        int top = bottom - cell_of(&y, coordinate(question, name, 3));
        canvas_box(&picture, left + cell_of(&x, coordinate(question, name, 0)), top,
                   left + cell_of(&x, coordinate(question, name, 2)),
                   bottom - cell_of(&y, coordinate(question, name, 1)),
                   i ? INK_SECOND : INK_FIRST);
        if (has_point && i == 1)
            canvas_write(&picture, left + cell_of(&x, coordinate(question, name, 0)),
                         top, INK_SECOND, "P");
        if (has_point)
            continue;
        if (top == note_row)
            canvas_write(&picture, note_column + 10, top, INK_SECOND, " and of b");
        else
            canvas_write(&picture, note_column, top, i ? INK_SECOND : INK_FIRST,
                         "← top of %s", name);
        note_row = top;
    }
    if (!x.to_scale || !y.to_scale)
        canvas_write(&picture, left, bottom + 2, INK_FAINT, "(not to scale)");
    canvas_print(&picture, out);
}

static area area_of(const json_t *question, const char *name) {
    double at[4];
    for (size_t i = 0; i < 4; i++)
        at[i] = q_to_double(exact_coordinate(question, name, i));
    return (area){at[0], at[1], at[2], at[3]};
}

static void draw_pair(svg *picture, const json_t *question, area a, area b) {
    svg_box(picture, b, "second");
    svg_label(picture, (point2d){a.x1, a.y1}, (point2d){10, -12}, "first bold", "a");
    svg_label(picture, (point2d){b.x2, b.y2}, (point2d){-10, 12}, "second bold", "b");
    json_t *overlap = rect_solve_overlap(question);
    const char *contact = json_string_value(json_object_get(overlap, "contact"));
    area shared = strcmp(contact, "none") != 0 ? area_of(overlap, "rect") : (area){0};
    if (strcmp(contact, "point") == 0)
        svg_dot(picture, (point2d){shared.x1, shared.y1}, 5, "right");
    else if (strcmp(contact, "none") != 0)
        svg_box(picture, shared, "right thick");
    json_decref(overlap);
}

void rect_draw(const json_t *question, const json_t *expected, const json_t *actual,
               text *out) {
    (void)actual;
    area a = area_of(question, "a"), b = area_of(question, "b");
    bool has_point = json_object_get(question, "point") != NULL;
    area all = {fmin(a.x1, b.x1), fmin(a.y1, b.y1), fmax(a.x2, b.x2), fmax(a.y2, b.y2)};
    double margin = fmax(1, fmax(all.x2 - all.x1, all.y2 - all.y1) / 10);
    svg picture = svg_begin(out, 520, 330,
                            has_point ? "A rectangle and a point"
                                      : "Two rectangles and the part that they share");
    svg_view(
        &picture, (area){80, 15, 480, 275},
        (area){all.x1 - margin, all.y1 - margin, all.x2 + margin, all.y2 + margin});
    svg_grid(&picture);
    svg_box(&picture, a, "first");
    if (has_point)
        svg_dot(&picture, (point2d){b.x1, b.y1}, 5, "second");
    else
        draw_pair(&picture, question, a, b);
    text answer = {0};
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)expected, name, value) {
        if (json_is_null(value))
            continue;
        text_printf(&answer, "%s%s = ", answer.length ? ", " : "", name);
        if (json_is_string(value))
            text_add(&answer, json_string_value(value));
        else
            text_add_json(&answer, value);
    }
    svg_unview(&picture);
    svg_label(&picture, (point2d){260, 312}, (point2d){0, 0}, "small", "%s",
              answer.data);
    svg_end(&picture);
    text_free(&answer);
}
