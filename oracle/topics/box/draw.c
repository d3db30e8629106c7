#include <math.h>
#include <stdio.h>

#include "oracle/picture/plot.h"
#include "oracle/topics/box/box.h"

enum { MOST_SKETCHED = 6, MOST_DRAWN = 2000, MOST_NUMBERED = 20 };
enum { SKETCH_COLUMNS = 54, SKETCH_ROWS = 11 };

// Where the box starts, turns, ends, and would end with no walls; and a wrong end.
typedef struct {
    area start, turn, end, aim, wrong;
    bool has_wrong, ends_at_hit;
} outline;

static area area_of(aabb box) {
    return (area){q_to_double(box.low[0]), q_to_double(box.low[1]),
                  q_to_double(box.high[0]), q_to_double(box.high[1])};
}

static area wall_area(const json_t *question, size_t index) {
    size_t mark = exact_mark();
    area wall = area_of(box_wall(question, index));
    exact_release(mark);
    return wall;
}

static outline outline_of(const json_t *question, const json_t *expected,
                          const json_t *actual) {
    motion moving = motion_read(question);
    outline made = {.start = area_of(moving.box),
                    .aim = area_of(motion_at(moving, q_int(1)))};
    if (json_object_get(question, "wall")) {
        exact t = box_first_impact(moving, box_wall(question, 0)).t;
        made.turn = made.end = t ? area_of(motion_at(moving, t)) : made.aim;
        made.ends_at_hit = t != NULL;
        return made;
    }
    slide_path path = box_slide_path(question);
    made.end = area_of(path.end);
    made.turn = path.count == 2 ? area_of(path.legs[1].motion.box) : made.end;
    const json_t *moved = json_object_get(actual, "moved");
    point2d way = {0, 0};
    made.has_wrong = point2d_read(moved, &way) &&
                     !json_equal(moved, json_object_get(expected, "moved"));
    made.wrong = (area){made.start.x1 + way.x, made.start.y1 + way.y,
                        made.start.x2 + way.x, made.start.y2 + way.y};
    return made;
}

static void include(area *bounds, area part) {
    area_include(bounds, (point2d){part.x1, part.y1});
    area_include(bounds, (point2d){part.x2, part.y2});
}

static area bounds_of(const json_t *question, const outline *boxes, size_t walls) {
    area bounds = boxes->start;
    include(&bounds, boxes->end);
    if (boxes->has_wrong)
        include(&bounds, boxes->wrong);
    for (size_t i = 0; i < walls; i++)
        include(&bounds, wall_area(question, i));
    return bounds;
}

typedef struct {
    area box;
    ink ink;
    char name;
} sketched;

// Names go over all the lines. Boxes may coincide, so each kind has a place of its own.
static void sketch_boxes(plot *picture, const sketched *all, size_t count) {
    double rows = picture->rows_per_unit, columns = 3 * rows;
    for (size_t i = 0; i < 2 * count; i++) {
        sketched one = all[i % count];
        int left = 5 + (int)lround((one.box.x1 - picture->bounds.x1) * columns);
        int right = 5 + (int)lround((one.box.x2 - picture->bounds.x1) * columns);
        int top = (int)lround((picture->bounds.y2 - one.box.y2) * rows);
        int bottom = (int)lround((picture->bounds.y2 - one.box.y1) * rows);
        if (i < count)
            canvas_box(&picture->cells, left, top, right, bottom, one.ink);
        else
            canvas_write(&picture->cells,
                         left + 1 + (one.name == 'E' || one.name == 'Y'),
                         one.name == 'S' || one.name == 'E' ? top : bottom, one.ink,
                         "%c", one.name);
    }
}

// Only a case that can be drawn to scale: here a unit decides.
void box_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                text *out) {
    size_t walls = box_wall_count(question);
    if (walls > MOST_SKETCHED)
        return;
    outline boxes = outline_of(question, expected, actual);
    area all = bounds_of(question, &boxes, walls);
    double room = fmin(SKETCH_COLUMNS / fmax(3 * (all.x2 - all.x1), 1),
                       SKETCH_ROWS / fmax(all.y2 - all.y1, 1));
    if (room < 1 || fmax(fabs(all.y1), fabs(all.y2)) > 99)
        return;
    plot picture = {.bounds = all, .rows_per_unit = room >= 2 ? 2 : 1};
    sketched shown[MOST_SKETCHED + 3] = {{boxes.start, INK_FIRST, 'S'},
                                         {boxes.end, INK_RIGHT, 'E'},
                                         {boxes.wrong, INK_WRONG, 'Y'}};
    size_t count = 2 + (size_t)boxes.has_wrong;
    for (size_t i = 0; i < walls; i++)
        shown[count++] =
            (sketched){wall_area(question, i), INK_SECOND, (char)('0' + i)};
    sketch_boxes(&picture, shown, count);
    int bottom = (int)lround((all.y2 - all.y1) * picture.rows_per_unit);
    canvas_write(&picture.cells, 0, 0, INK_FAINT, "%3.0f", all.y2);
    canvas_write(&picture.cells, 0, bottom, INK_FAINT, "%3.0f", all.y1);
    canvas_write(&picture.cells, 5, bottom + 1, INK_FAINT, "%.0f", all.x1);
    canvas_write(&picture.cells, 0, bottom + 2, INK_FAINT,
                 "S the start, E %s%s; walls are numbered",
                 boxes.ends_at_hit ? "at the first hit" : "the end",
                 boxes.has_wrong ? ", Y yours" : "");
    canvas_print(&picture.cells, out);
}

static point2d middle(area box) {
    return (point2d){(box.x1 + box.x2) / 2, (box.y1 + box.y2) / 2};
}

static void describe_sweep(const json_t *question, text *out) {
    impact found = box_first_impact(motion_read(question), box_wall(question, 0));
    if (found.t)
        text_printf(out, "a %s is hit at t = %s, with normal (%d, %d)",
                    box_hit_names[found.kind], q_text(found.t), found.normal[0],
                    found.normal[1]);
    else
        text_add(out, found.kind == HIT_INSIDE ? "the box starts inside the wall"
                                               : "nothing is hit");
}

static void describe_slide(const json_t *question, text *out) {
    slide_path path = box_slide_path(question);
    aabb start = motion_read(question).box;
    text_printf(out, "it moves by (%s, %s)",
                q_text(q_sub(path.end.low[0], start.low[0])),
                q_text(q_sub(path.end.low[1], start.low[1])));
    for (size_t axis = 0; axis < 2; axis++)
        if (path.stops[axis] != NO_WALL)
            text_printf(out, "; wall %lld stops %c", path.stops[axis],
                        axis ? 'y' : 'x');
}

void box_draw(const json_t *question, const json_t *expected, const json_t *actual,
              text *out) {
    size_t count = box_wall_count(question);
    size_t walls = count < MOST_DRAWN ? count : MOST_DRAWN;
    outline boxes = outline_of(question, expected, actual);
    area all = bounds_of(question, &boxes, walls);
    include(&all, boxes.aim);
    text caption = {0};
    if (json_object_get(question, "wall"))
        describe_sweep(question, &caption);
    else
        describe_slide(question, &caption);
    if (walls < count)
        text_printf(&caption, " (the first %zu walls)", walls);
    svg picture = plot_svg(out, all, "A moving box and its walls", caption.data);
    for (size_t i = 0; i < walls; i++) {
        area wall = wall_area(question, i);
        svg_box(&picture, wall, "second");
        if (count <= MOST_NUMBERED && json_object_get(question, "walls"))
            svg_label(&picture, middle(wall), (point2d){0, 0}, "second bold", "%zu", i);
    }
    svg_box(&picture, boxes.aim, "faint dashed hollow");
    svg_arrow(&picture, middle(boxes.start), middle(boxes.aim), "faint thin");
    svg_box(&picture, boxes.start, "first");
    svg_box(&picture, boxes.end, "right");
    svg_line(&picture, middle(boxes.start), middle(boxes.turn), "right thick");
    svg_line(&picture, middle(boxes.turn), middle(boxes.end), "right thick");
    if (boxes.has_wrong)
        svg_box(&picture, boxes.wrong, "wrong dashed hollow");
    svg_end(&picture);
    text_free(&caption);
}
