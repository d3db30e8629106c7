// Chapter 07's tables. The counts are the library's own tallies.
#include "src/topics/longroute/exhibits.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/geometry/format.h"
#include "oracle/topics/longroute/longroute.h"

enum { POINTS = 100, SCANNED = 1000, INDEXED = 100000, RUN = 8 };

tb_route_index *must_index(const tb_point *nodes, size_t segments) {
    tb_route_index *index = NULL;
    if (tb_route_index_new(nodes, segments + 1, &index) != TB_OK)
        die("cannot index a route of %zu segments", segments);
    return index;
}

static size_t average(size_t total) {
    return (total + POINTS / 2) / POINTS;
}

static size_t measured_by_gaps_alone(const tb_point *nodes, tb_point point) {
    route_search search = search_start(point);
    for (size_t i = 0; i < SCANNED; i++)
        if (search_wants(&search, box_gap(box_around(nodes[i], nodes[i + 1]), point),
                         i))
            search_offer(&search, nodes[i], nodes[i + 1], i);
    return search.measured;
}

static void scan_work(const char *unused, text *out) {
    (void)unused;
    text_add(out, "| Route | Gaps alone | With the guess |\n|---|---|---|\n");
    for (route_kind kind = 0; kind < ROUTE_KINDS; kind++) {
        tb_point *nodes = sample_route(kind, SCANNED, 1);
        tb_point *points = sample_points(nodes, SCANNED, POINTS);
        size_t plain = 0, guessed = 0;
        for (size_t i = 0; i < POINTS; i++) {
            route_search search = search_start(points[i]);
            tb_search_route(&search, nodes, SCANNED + 1);
            guessed += search.measured;
            plain += measured_by_gaps_alone(nodes, points[i]);
        }
        text_printf(out, "| %s | %zu | %zu |\n", route_kind_name(kind), average(plain),
                    average(guessed));
        free(points);
        free(nodes);
    }
}

static size_t segments_in_wanted_runs(const tb_point *nodes,
                                      const route_search *finished) {
    size_t wanted = 0;
    for (size_t first = 0; first < INDEXED; first += RUN) {
        tb_rect box = box_around(nodes[first], nodes[first + 1]);
        for (size_t i = first + 1; i < first + RUN; i++)
            box = box_join(box, box_around(nodes[i], nodes[i + 1]));
        wanted +=
            search_wants(finished, box_gap(box, finished->point), first) ? RUN : 0;
    }
    return wanted;
}

static void index_work(const char *unused, text *out) {
    (void)unused;
    text_add(out,
             "| Route | Runs: segments left | Index: groups opened | Index: segments "
             "measured |\n|---|---|---|---|\n");
    for (route_kind kind = 0; kind < ROUTE_KINDS; kind++) {
        tb_point *nodes = sample_route(kind, INDEXED, 1);
        tb_point *points = sample_points(nodes, INDEXED, POINTS);
        tb_route_index *index = must_index(nodes, INDEXED);
        size_t in_runs = 0, opened = 0, measured = 0;
        for (size_t i = 0; i < POINTS; i++) {
            route_search search = search_start(points[i]);
            tb_search_index(&search, index);
            in_runs += segments_in_wanted_runs(nodes, &search);
            opened += search.opened;
            measured += search.measured;
        }
        text_printf(out, "| %s | %zu | %zu | %zu |\n", route_kind_name(kind),
                    average(in_runs), average(opened), average(measured));
        tb_route_index_free(index);
        free(points);
        free(nodes);
    }
}

// Takes over the answer.
static void add_row(text *out, const char *label, json_t *answer, bool with_t) {
    text_printf(out, "| %s |", label);
    const json_t *result = NULL;
    for (size_t i = 0; (result = result_at(answer, i)); i++) {
        text_printf(out, " %s", q_text(q_field(result, "segment")));
        if (with_t)
            text_printf(out, ", t = %s", q_text(q_field(result, "t")));
        text_add(out, " |");
    }
    text_add(out, "\n");
    json_decref(answer);
}

static void add_follower_row(text *out, const json_t *question) {
    char *label =
        must_format("Follower, reach %s%s", q_text(q_field(question, "reach")),
                    heading_at(question, 0) ? ", with a heading" : "");
    add_row(out, label, follow_solve(question), true);
    free(label);
}

static void add_row_without_headings(text *out, const json_t *question) {
    json_t *plain = json_deep_copy(question);
    json_object_del(plain, "headings");
    add_follower_row(out, plain);
    json_decref(plain);
}

// The argument is a route.follow question, and perhaps a second reach to try.
static void follow_table(const char *argument, text *out) {
    const char *brace = strrchr(argument, '}');
    if (!brace)
        die("long-follow-table needs a question");
    char *typed = must_copy_part(argument, (size_t)(brace + 1 - argument));
    json_t *question = exhibit_question(typed, NULL);
    size_t points = json_array_size(points_of(question));
    text_add(out, "| The car is at |");
    for (size_t i = 0; i < points; i++)
        text_printf(out, " %s |", phrase_point(v_item(points_of(question), i)).text);
    text_add(out, "\n|");
    text_repeat(out, "---|", points + 1);
    text_add(out, "\n");
    add_row(out, "Closest segment", many_solve(question), false);
    if (heading_at(question, 0))
        add_row_without_headings(out, question);
    add_follower_row(out, question);
    if (brace[1]) {
        json_object_set_new(question, "reach",
                            json_integer(strtol(brace + 1, NULL, 10)));
        add_follower_row(out, question);
    }
    json_decref(question);
    free(typed);
}

const exhibit longroute_exhibits[] = {
    {"long-sketch", long_sketch},        {"long-scan", long_scan},
    {"long-kinds", long_kinds},          {"long-tree", long_tree},
    {"long-scan-work", scan_work},       {"long-index-work", index_work},
    {"long-follow-table", follow_table}, {0},
};
