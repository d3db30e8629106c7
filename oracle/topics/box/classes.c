// What makes a case belong to each class. A slide is in one of a sweep's classes if
// any of its walls is. Only the two thin classes have rectangles without area, so that
// a judge can leave those out, and a shrunk case keeps its shape.
#include "oracle/topics/box/box.h"
#include "oracle/topics/box/generate.h"

typedef struct {
    motion moving;
    aabb wall;
    impact found;
} encounter;

static int moving_axes(const encounter *with) {
    return (q_sign(with->moving.move[0]) != 0) + (q_sign(with->moving.move[1]) != 0);
}

static bool meets_at(const encounter *with, exact t) {
    return aabb_meet(motion_at(with->moving, t), with->wall);
}

// Whether, without colliding, they touch at some time between 0 and 1. If so, they do
// when two sides are level, or else all along.
static bool brushes(const encounter *with) {
    bool touch = meets_at(with, q_ratio(1, 2));
    for (size_t i = 0; i < 4; i++) {
        if (q_sign(with->moving.move[i / 2]) == 0)
            continue;
        exact t = motion_level_with(with->moving, with->wall, i / 2, i % 2);
        touch |= q_sign(t) > 0 && q_less(t, q_int(1)) && meets_at(with, t);
    }
    return touch && with->found.kind == HIT_NONE;
}

static bool touches_only(const encounter *with, bool at_start, bool at_end) {
    return with->found.kind == HIT_NONE && !brushes(with) &&
           meets_at(with, q_int(0)) == at_start && meets_at(with, q_int(1)) == at_end;
}

static bool miss(const encounter *with) {
    return touches_only(with, false, false);
}

static bool face(const encounter *with) {
    return with->found.kind == HIT_FACE;
}

static bool tunnel(const encounter *with) {
    return with->found.t && !meets_at(with, q_int(0)) && !meets_at(with, q_int(1));
}

static bool corner(const encounter *with) {
    return with->found.kind == HIT_CORNER;
}

static bool graze(const encounter *with) {
    return brushes(with) && moving_axes(with) == 2;
}

static bool glide(const encounter *with) {
    return brushes(with) && moving_axes(with) == 1;
}

static bool resting(const encounter *with) {
    return with->found.t ? q_sign(with->found.t) == 0
                         : brushes(with) && moving_axes(with) == 0;
}

static bool leaving(const encounter *with) {
    return touches_only(with, true, false);
}

static bool arrives_touching(const encounter *with) {
    return touches_only(with, false, true);
}

static bool inside(const encounter *with) {
    return with->found.kind == HIT_INSIDE;
}

static bool one_axis(const encounter *with) {
    return moving_axes(with) == 1;
}

static bool is_flat(aabb box) {
    return q_equal(box.low[0], box.high[0]) || q_equal(box.low[1], box.high[1]);
}

static bool thin(const encounter *with) {
    return is_flat(with->moving.box) || is_flat(with->wall);
}

static bool thin_one_axis(const encounter *with) {
    return thin(with) && one_axis(with);
}

// Whether x's entry or exit and y's differ, but by less than a float's last place.
static bool close_call(const encounter *with, bool x_exit, bool y_exit) {
    if (moving_axes(with) < 2)
        return false;
    exact t[2];
    for (size_t axis = 0; axis < 2; axis++) {
        bool backwards = q_sign(with->moving.move[axis]) < 0;
        t[axis] = motion_level_with(with->moving, with->wall, axis,
                                    backwards != (axis ? y_exit : x_exit));
    }
    exact apart = q_abs(q_sub(t[0], t[1]));
    return q_sign(apart) && q_less(q_mul(apart, q_int(1 << 25)), t[0]);
}

static bool near_tie(const encounter *with) {
    return close_call(with, false, false);
}

static bool near_graze(const encounter *with) {
    return close_call(with, false, true) || close_call(with, true, false);
}

static bool extreme(const encounter *with) {
    exact longest = q_max(q_abs(with->moving.move[0]), q_abs(with->moving.move[1]));
    exact farthest = q_int(0);
    for (size_t axis = 0; axis < 2; axis++)
        farthest = q_max(
            farthest, q_max(q_abs(with->wall.low[axis]), q_abs(with->wall.high[axis])));
    return q_at_most(q_int(500000000), q_max(longest, farthest));
}

static bool any_wall(const json_t *question, bool (*has)(const encounter *with)) {
    bool found = false;
    for (size_t i = 0; i < box_wall_count(question) && !found; i++) {
        size_t mark = exact_mark();
        encounter with = {.moving = motion_read(question),
                          .wall = box_wall(question, i)};
        with.found = box_first_impact(with.moving, with.wall);
        found = has(&with);
        exact_release(mark);
    }
    return found;
}

static bool solid(const json_t *question) {
    return !any_wall(question, thin) && !is_flat(motion_read(question).box);
}

static bool has_wall(const json_t *question, bool (*has)(const encounter *with)) {
    return (has == thin || has == thin_one_axis || solid(question)) &&
           any_wall(question, has);
}

static json_t *built(rng *rng, box_builder *build, box_builder *finish, bool one_wall) {
    layout plan = layout_start(rng);
    build(&plan);
    if (finish)
        finish(&plan);
    return layout_question(&plan, one_wall);
}

// The function, the class's name, its least limit and its sentence.
#define ONE_WALL_CLASSES(DO)                                                           \
    DO(face, "face", 0, "The box hits a side of a wall.")                              \
    DO(miss, "miss", 0, "They never even touch.")                                      \
    DO(tunnel, "tunnel", 0, "Both ends of the move are clear, with a wall between.")   \
    DO(corner, "corner", 0, "A corner of the box runs into a corner of a wall.")       \
    DO(graze, "graze", 0, "Two corners touch for an instant, and part.")               \
    DO(glide, "glide", 0, "The box moves along a side, touching it.")                  \
    DO(resting, "resting", 0, "It starts in contact, and pushes or stands still.")     \
    DO(leaving, "leaving", 0, "It starts in contact, and moves away.")                 \
    DO(arrives_touching, "arrives-touching", 0, "They touch just as the move ends.")   \
    DO(inside, "inside", 0, "They collide before the move begins.")                    \
    DO(one_axis, "one-axis", 0, "One part of the move is 0.")                          \
    DO(thin, "thin", 0, "The box or a wall has no width or no height.")                \
    DO(thin_one_axis, "thin-one-axis", 0,                                              \
       "It is thin, and one part of the move is 0.")                                   \
    DO(near_tie, "near-tie", 1000000, "A float cannot tell which axis enters last.")   \
    DO(near_graze, "near-graze", 1000000, "A float cannot tell a hit from a graze.")   \
    DO(extreme, "extreme", 500000001, "Numbers lie near the ends of their range.")

#define SLIDE_CLASSES(DO)                                                              \
    DO(seam, "seam", 0, "The face that stops the box is made of two walls.")           \
    DO(room_corner, "room-corner", 0, "Two walls that meet stop both axes.")           \
    DO(ledge, "ledge", 0, "The first hit is a corner alone, which stops y.")           \
    DO(two_stops, "two-stops", 0, "Both axes are stopped.")                            \
    DO(corridor, "corridor", 0,                                                        \
       "It ends between walls exactly as far apart as it is wide.")                    \
    DO(overhang, "overhang", 0,                                                        \
       "The box turns in line with a wall that it has passed.")                        \
    DO(crowd, "crowd", 0, "There are many walls.")                                     \
    DO(standing, "standing", 0, "It moves one unit straight down.")

#define DEFINE_FOR_BOTH(id, name, least, sentence)                                     \
    static json_t *sweep_##id(rng *rng) {                                              \
        return built(rng, box_make_##id, NULL, true);                                  \
    }                                                                                  \
    static json_t *slide_##id(rng *rng) {                                              \
        return built(rng, box_make_##id, box_add_company, false);                      \
    }                                                                                  \
    static bool any_##id(const json_t *question) {                                     \
        return has_wall(question, id);                                                 \
    }
#define DEFINE_FOR_SLIDE(id, name, least, sentence)                                    \
    static json_t *slide_##id(rng *rng) {                                              \
        return built(rng, box_make_##id, NULL, false);                                 \
    }                                                                                  \
    static bool is_##id(const json_t *question) {                                      \
        return solid(question) && box_is_##id(question);                               \
    }
ONE_WALL_CLASSES(DEFINE_FOR_BOTH)
SLIDE_CLASSES(DEFINE_FOR_SLIDE)

static json_t *sweep_random(rng *rng) {
    return built(rng, box_make_random, NULL, true);
}

static json_t *slide_random(rng *rng) {
    return built(rng, box_make_scatter, NULL, false);
}

#define SWEEP_ROW(id, name, least, sentence)                                           \
    {name, sentence, sweep_##id, any_##id, least},
#define SHARED_ROW(id, name, least, sentence)                                          \
    {name, sentence, slide_##id, any_##id, least},
#define SLIDE_ROW(id, name, least, sentence)                                           \
    {name, sentence, slide_##id, is_##id, least},

const case_class box_sweep_classes[] = {
    ONE_WALL_CLASSES(SWEEP_ROW){"random", "Any box and wall with area.", sweep_random,
                                NULL, 0},
    {0},
};

const case_class box_slide_classes[] = {
    ONE_WALL_CLASSES(SHARED_ROW) SLIDE_CLASSES(SLIDE_ROW){
        "random", "Up to eight walls, or none.", slide_random, solid, 0},
    {0},
};
