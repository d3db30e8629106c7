#include "oracle/engine/simplify.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/numbers.h"

enum { MOST_NUMBERS = 200, MOST_PIVOTS = 12, ALL_AXES = -1 };

typedef struct {
    const form *form;
    json_t *question; // our own copy, which dropping changes and puts back
    numbers now, next;
    json_t *candidates;
} mover;

static void drop_items(mover *job, const shape *shape, json_t *list) {
    size_t count = json_array_size(list), spare = count - (size_t)shape->least;
    json_t *whole = json_copy(list);
    for (size_t run = spare; run > 0 && run * 16 >= count; run /= 2) {
        for (size_t from = 0; from + run <= count; from += run > 4 ? run / 2 : 1) {
            for (size_t i = 0; i < run; i++)
                json_array_remove(list, from);
            json_array_append_new(job->candidates, json_deep_copy(job->question));
            json_array_clear(list);
            json_array_extend(list, whole);
        }
    }
    json_decref(whole);
}

static void drop_parts(mover *job, const shape *shape, json_t *value) {
    if (shape->kind == SHAPE_LIST && json_is_array(value)) {
        drop_items(job, shape, value);
        for (size_t i = 0; i < json_array_size(value) && i < MOST_PIVOTS; i++)
            drop_parts(job, shape->item, json_array_get(value, i));
    }
    for (const field *at = shape->fields; shape->kind == SHAPE_OBJECT && at->name;
         at++) {
        json_t *part = json_incref(json_object_get(value, at->name));
        if (part && at->optional) {
            json_object_set_new(value, at->name, json_null()); // null means absent
            json_array_append_new(job->candidates, json_deep_copy(job->question));
            json_object_set(value, at->name, part);
        }
        if (part)
            drop_parts(job, at->shape, part);
        json_decref(part);
    }
}

// Offers `next`, and sets it back to `now`.
static void offer(mover *job) {
    bool changed = false;
    for (size_t i = 0; i < job->now.count; i++)
        changed |= !q_equal(job->now.items[i].value, job->next.items[i].value);
    if (changed)
        json_array_append_new(job->candidates,
                              numbers_put(job->form, job->question, &job->next));
    memcpy(job->next.items, job->now.items, job->now.count * sizeof(number));
}

static bool on_axis(number one, int axis) {
    return axis == ALL_AXES ? one.axis != AXIS_NONE : (int)one.axis == axis;
}

static exact truncated(exact value) {
    return q_sign(value) < 0 ? q_neg(q_floor(q_neg(value))) : q_floor(value);
}

static void map_axis(mover *job, int axis, exact origin, exact divisor) {
    for (size_t i = 0; i < job->now.count; i++)
        if (on_axis(job->now.items[i], axis))
            job->next.items[i].value =
                truncated(q_div(q_sub(job->now.items[i].value, origin), divisor));
    offer(job);
}

// Replaces each number by how many distinct ones are below it, which keeps every order.
static void rank_axis(mover *job, int axis) {
    const number *all = job->now.items;
    for (size_t i = 0; i < job->now.count; i++) {
        int64_t rank = 0;
        for (size_t j = 0; on_axis(all[i], axis) && j < job->now.count; j++) {
            size_t first = 0;
            while (all[first].axis != all[j].axis ||
                   !q_equal(all[first].value, all[j].value))
                first++;
            rank += first == j && all[j].axis == all[i].axis &&
                    q_less(all[j].value, all[i].value);
        }
        if (on_axis(all[i], axis))
            job->next.items[i].value = q_int(rank);
    }
    offer(job);
}

static void move_axis(mover *job, int axis) {
    if (job->now.count <= MOST_NUMBERS / 4)
        rank_axis(job, axis);
    fmpq *common = exact_new();
    size_t pivots = 0;
    for (size_t i = 0; i < job->now.count; i++) {
        if (!on_axis(job->now.items[i], axis))
            continue;
        fmpq_gcd(common, common, job->now.items[i].value);
        if (axis != ALL_AXES && pivots++ < MOST_PIVOTS)
            map_axis(job, axis, job->now.items[i].value, q_int(1));
    }
    static const int64_t divisors[] = {1 << 24, 65536, 1000, 100, 10, 3, 2, -1};
    for (size_t i = 0; i < COUNT_OF(divisors); i++)
        map_axis(job, axis, q_int(0), q_int(divisors[i]));
    if (q_sign(common))
        map_axis(job, axis, q_int(0), common);
}

// Rounded towards zero to two digits, which reads better than the exact threshold.
static exact rounded(exact value) {
    exact unit = q_int(1);
    while (q_at_most(q_mul(unit, q_int(100)), q_abs(value)))
        unit = q_mul(unit, q_int(10));
    return q_mul(truncated(q_div(value, unit)), unit);
}

// Moves one number: alone; with its equals; and with all that lie beyond it.
static void move_number_to(mover *job, size_t index, exact goal) {
    number from = job->now.items[index];
    exact shift = q_sub(goal, from.value);
    job->next.items[index].value = goal;
    offer(job);
    for (int beyond = 0; beyond < 2 && from.axis; beyond++) {
        size_t moved = 0;
        for (size_t i = 0; i < job->now.count; i++) {
            number other = job->now.items[i];
            int side = q_compare(other.value, from.value) * q_sign(from.value);
            if (other.axis == from.axis && (side == 0 || (beyond && side > 0))) {
                job->next.items[i].value = q_add(other.value, shift);
                moved += i != index && (side > 0) == beyond;
            }
        }
        if (!moved) // the same as an earlier offer
            memcpy(job->next.items, job->now.items, job->now.count * sizeof(number));
        offer(job);
    }
}

static void move_number(mover *job, size_t index) {
    exact value = job->now.items[index].value, last = value;
    if (q_sign(value) == 0)
        return;
    static const int64_t parts[][2] = {{0, 1}, {1, 65536}, {1, 100}, {1, 10},
                                       {1, 2}, {3, 4},     {9, 10}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        exact goal =
            rounded(truncated(q_mul(value, q_ratio(parts[i][0], parts[i][1]))));
        if (!q_equal(goal, last))
            move_number_to(job, index, goal);
        last = goal;
    }
    if (q_less(q_int(100), q_abs(value))) {
        move_number_to(job, index, q_int(1));
        move_number_to(job, index, rounded(value));
    } else {
        move_number_to(job, index, q_sub(value, q_int(q_sign(value))));
        move_number_to(job, index, q_int(1));
    }
    if (q_sign(value) < 0)
        move_number_to(job, index, q_neg(value));
}

bool simplify_question(const op *op, const json_t *question, size_t group,
                       json_t *candidates) {
    size_t mark = exact_mark();
    mover job = {op->form, json_deep_copy(question), numbers_of(op->form, question),
                 numbers_of(op->form, question), candidates};
    size_t first_number = 2 + AXIS_COUNT;
    bool exists = group < first_number + job.now.count && group < MOST_NUMBERS;
    if (group == 0)
        drop_parts(&job, &op->form->question, job.question);
    else if (group == 1 && op->shrink)
        op->shrink(question, candidates);
    else if (group >= 2 && group < first_number && job.now.count)
        move_axis(&job, group == 2 ? ALL_AXES : (int)group - 2);
    else if (group >= first_number && exists)
        move_number(&job, group - first_number);
    json_decref(job.question);
    free(job.now.items);
    free(job.next.items);
    exact_release(mark);
    return exists;
}
