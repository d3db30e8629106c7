// A bus's rounds in words and as a table.
#include "oracle/topics/bus/solve.h"

enum { MOST_DETAILED = 6, MOST_SKETCHED_ROUNDS = 11, MOST_SKETCHED_NODES = 99 };

static const char *relation(exact a, exact b) {
    static const char *const signs[] = {"<", "=", ">"};
    return signs[q_compare(a, b) + 1];
}

static void explain_node(const json_t *node, size_t index, const json_t *round,
                         working *steps) {
    exact count = q_field(round, "count"), sum = q_field(round, "value");
    exact value = q_mul(q_item(node, BUS_VALUE), count);
    exact priority = q_mul(q_item(node, BUS_PRIORITY), count);
    text tie = {0};
    if (q_equal(value, sum))
        text_printf(&tie, ", p·N = %s %s P", q_text(priority),
                    relation(priority, q_field(round, "priority")));
    bool drops = bus_lists(json_object_get(round, "dropped"), index);
    working_step(steps, "", "  node %zu\tA·N = %s %s S%s\t%s", index, q_text(value),
                 relation(value, sum), text_string(&tie), drops ? "drops" : "stays");
    text_free(&tie);
}

static void explain_round(const json_t *nodes, const json_t *answer, size_t number,
                          working *steps) {
    const json_t *round = json_array_get(json_object_get(answer, "rounds"), number);
    text path = {0}, dropped = {0};
    text_printf(&path, "rounds.%zu", number);
    working_step(steps, text_string(&path), "Round %zu: S = %s, N = %s, P = %s",
                 number + 1, q_text(q_field(round, "value")),
                 q_text(q_field(round, "count")), q_text(q_field(round, "priority")));
    if (json_array_size(nodes) <= MOST_DETAILED) {
        for (size_t i = 0; i < json_array_size(nodes); i++)
            if (bus_last_round(answer, i) >= number)
                explain_node(json_array_get(nodes, i), i, round, steps);
    } else {
        bus_add_indices(&dropped, json_object_get(round, "dropped"), 56);
        working_step(steps, "", "  dropped: %s", text_string(&dropped));
    }
    text_free(&path);
    text_free(&dropped);
}

void bus_explain_rounds(const json_t *question, working *steps) {
    json_t *answer = bus_arbitrate(question);
    const json_t *winners = json_object_get(answer, "winners");
    if (bus_low_priority_wins(question))
        working_step(steps, "", "Between equal values, the lower priority wins.");
    for (size_t i = 0; i < json_array_size(json_object_get(answer, "rounds")); i++)
        explain_round(bus_nodes(question), answer, i, steps);

    text list = {0};
    bus_add_indices(&list, winners, 20);
    const char *left = text_string(&list), *fields = "rounds,winners";
    if (json_array_size(winners) == 0)
        working_step(steps, fields, "There are no nodes, so there is no winner.");
    else if (json_array_size(winners) == 1)
        working_step(steps, fields,
                     "Node %s is alone, with A·N = S and p·N = P. It wins.", left);
    else
        working_step(steps, fields, "Nodes %s are twins: none drops, and all win.",
                     left);
    text_free(&list);
    json_decref(answer);
}

static void add_row(working *table, const char *start, const json_t *expected,
                    const json_t *actual, const char *path) {
    text row = {0};
    text_add(&row, start);
    bus_add_indices(&row, value_at(expected, path), 11);
    if (actual) {
        text_add(&row, "\t");
        bus_add_indices(&row, value_at(actual, path), 11);
    }
    working_step(table, "", "%s", text_string(&row));
    text_free(&row);
}

static void add_round(working *table, size_t number, const json_t *expected,
                      const json_t *actual) {
    const json_t *round = json_array_get(json_object_get(expected, "rounds"), number);
    text start = {0}, path = {0};
    text_printf(&start, "%zu\t", number + 1);
    if (round)
        text_printf(&start, "%s\t%s\t%s\t", q_text(q_field(round, "value")),
                    q_text(q_field(round, "count")),
                    q_text(q_field(round, "priority")));
    else
        text_add(&start, "\t\t\t");
    text_printf(&path, "rounds.%zu.dropped", number);
    add_row(table, text_string(&start), expected,
            json_object_get(actual, "rounds") ? actual : NULL, text_string(&path));
    text_free(&start);
    text_free(&path);
}

void bus_sketch_rounds(const json_t *question, const json_t *expected,
                       const json_t *actual, text *out) {
    size_t rounds = json_array_size(json_object_get(expected, "rounds"));
    size_t claimed = json_array_size(json_object_get(actual, "rounds"));
    if (rounds > MOST_SKETCHED_ROUNDS || bus_count(question) > MOST_SKETCHED_NODES)
        return;
    working table = {0};
    working_step(&table, "", "round\tS\tN\tP\tdropped%s", actual ? "\tyours" : "");
    // One round too many is enough to show that there are too many.
    for (size_t i = 0; i < rounds + (claimed > rounds); i++)
        add_round(&table, i, expected, actual);
    add_row(&table, "winners\t\t\t\t", expected,
            json_object_get(actual, "winners") ? actual : NULL, "winners");
    working_align(&table);
    for (size_t i = 0; i < table.lines.count; i++)
        text_printf(out, "%s\n", table.lines.items[i]);
    working_free(&table);
}
