// The index's search, one box at a time. It walks the library's own index with the
// library's own tests, and refuses to answer unless the library's search did the same.
#include "route_tree.h"
#include "src/topics/longroute/adapter.h"

static void say_box(tb_rect box) {
    say_list("box");
    say_integer(NULL, box.x1);
    say_integer(NULL, box.y1);
    say_integer(NULL, box.x2);
    say_integer(NULL, box.y2);
    say_end();
}

static void say_leaf(route_search *search, const route_leg *legs, uint32_t count) {
    say_list("measured");
    for (const route_leg *leg = legs; leg < legs + count; leg++) {
        tb_u128 gap = box_gap(box_around(leg->a, leg->b), search->point);
        if (search_wants(search, gap, leg->segment)) {
            search_offer(search, leg->a, leg->b, leg->segment);
            say_integer(NULL, leg->segment);
        }
    }
    say_end();
}

// Returns whether the group is opened.
static bool say_step(route_search *search, const tb_route_index *index,
                     const leg_group *group, int depth) {
    tb_u128 gap = box_gap(group->box, search->point);
    bool opened = search_wants(search, gap, group->lowest);
    search->opened += opened;
    say_object(NULL);
    say_box(group->box);
    say_integer("depth", depth);
    say_integer("count", group->count);
    say_fraction("gap", (tb_fraction){.num = gap, .den = 1});
    say_flag("opened", opened);
    if (opened && group->halves == 0)
        say_leaf(search, index->legs + group->first, group->count);
    if (search->measured > 0) {
        say_object("best");
        say_closest(search_finish(search));
        say_end();
    }
    say_end();
    return opened;
}

static void say_steps(route_search *search, const tb_route_index *index,
                      const leg_group *group, int depth) {
    if (!say_step(search, index, group, depth) || group->halves == 0)
        return;
    const leg_group *halves = index->groups + group->halves;
    tb_u128 gaps[2] = {box_gap(halves[0].box, search->point),
                       box_gap(halves[1].box, search->point)};
    bool first = first_half(halves, gaps);
    say_steps(search, index, &halves[first], depth + 1);
    say_steps(search, index, &halves[!first], depth + 1);
}

void answer_search_steps(asked question) {
    route_batch batch = ask_route_batch(question);
    tb_route_index *index = NULL;
    if (batch.point_count == 0 ||
        tb_route_index_new(batch.nodes, batch.count, &index) != TB_OK) {
        say_error("there is no point, or the route cannot be indexed");
        return;
    }
    route_search shown = search_start(batch.points[0]), real = shown;
    say_list("steps");
    say_steps(&shown, index, index->groups, 0);
    say_end();
    tb_search_index(&real, index);
    if (real.segment != shown.segment || real.opened != shown.opened ||
        real.measured != shown.measured)
        say_error("these steps are not the library's");
    tb_route_index_free(index);
}
