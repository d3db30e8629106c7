// How the oracle judges meshes: what it lets pass, and its words for what it does not.
#include <string.h>

#include "oracle/core/op.h"
#include "tests/suite.h"

static const char river[] =
    "{\"op\":\"hex.cell\",\"in\":\"W\",\"out\":\"E\",\"solid\":1}";
static const char map[] = "{\"op\":\"hex.map\",\"size\":[2,2]}";

static const op *op_for(const json_t *question) {
    text cause = {0};
    const op *found =
        op_find(json_string_value(json_object_get(question, "op")), &cause);
    ck_assert_msg(found && op_accepts(found, (json_t *)question, &cause), "%s",
                  text_string(&cause));
    return found;
}

// The answer to `typed` with the fields of `changes` put in.
static json_t *answer_to(const char *typed, const char *changes) {
    json_t *question = json_loads(typed, 0, NULL);
    json_object_update_new(question, json_loads(changes, 0, NULL));
    json_t *answer = op_solve(op_for(question), question);
    json_decref(question);
    return answer;
}

// Frees `actual`, which must pass if `words` is NULL, and otherwise fail with them.
static void expect(const char *typed, json_t *actual, rules rules, const char *words) {
    json_t *question = json_loads(typed, 0, NULL), *expected = answer_to(typed, "{}");
    const op *op = op_for(question);
    text why = {0}, picture = {0};
    bool passes = op->compare(question, expected, actual, &rules, &why);
    ck_assert_msg(words ? !passes && strstr(text_string(&why), words) : passes,
                  "wanted \"%s\", got \"%s\"", words ? words : "", text_string(&why));
    op->draw(question, expected, actual, &picture);
    ck_assert(string_ends(text_string(&picture), "</svg>\n"));
    text_free(&why);
    text_free(&picture);
    json_decref(question);
    json_decref(expected);
    json_decref(actual);
}

static json_t *at(json_t *answer, const char *path) {
    return (json_t *)value_at(answer, path);
}

static void move_to_end(json_t *list, size_t index) {
    json_array_append(list, json_array_get(list, index));
    json_array_remove(list, index);
}

static json_t *shuffled(json_t *answer) {
    json_t *triangles = at(answer, "triangles");
    rng rng = rng_stream(1, "hex", 0, NO_LIMIT);
    rng_shuffle(&rng, triangles);
    for (size_t i = 0; i < json_array_size(triangles); i += 2)
        move_to_end(json_array_get(triangles, i), 0);
    return answer;
}

static json_t *in_floats(json_t *answer) {
    for (size_t i = 0; i < 9 * json_array_size(at(answer, "triangles")); i++) {
        json_t *triangle = json_array_get(at(answer, "triangles"), i / 9);
        json_t *point = json_array_get(triangle, i / 3 % 3);
        json_array_set_new(point, i % 3,
                           json_real((float)q_to_double(q_item(point, i % 3))));
    }
    return answer;
}

START_TEST(order_does_not_count) {
    expect(river, shuffled(answer_to(river, "{}")), (rules){0}, NULL);
    expect(map, shuffled(answer_to(map, "{}")), (rules){0}, NULL);
}
END_TEST

START_TEST(floats_pass_only_with_a_tolerance) {
    static const char speck[] = "{\"op\":\"hex.cell\",\"in\":\"W\",\"out\":\"NE\","
                                "\"cell\":[900,-77],\"solid\":\"1/300\"}";
    rules loose = {.any_spelling = true, .tolerance = q_ratio(1, 1000000)};
    expect(speck, shuffled(in_floats(answer_to(speck, "{}"))), loose, NULL);
    expect(speck, in_floats(answer_to(speck, "{}")), (rules){.any_spelling = true}, "");
    expect(river, in_floats(answer_to(river, "{}")), (rules){0}, "lowest terms");
    expect(river, in_floats(answer_to(river, "{\"step\":\"1/5\"}")), loose, "channel");
}
END_TEST

START_TEST(each_fault_has_its_words) {
    static const char *const changes[][2] = {
        {"{\"step\":\"1/4\"}", "is 3/8 of a side wide, not 1/2"},
        {"{\"step\":\"1/8\"}", "A swollen channel"},
        {"{\"depth\":0}", "The bed is not sunk"},
        {"{\"depth\":2}", "A wrong height"},
        {"{\"in\":\"NE\",\"out\":\"SW\"}", "NE should be dry"},
        {"{\"cell\":[5,5]}", "in the wrong place"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        expect(river, answer_to(river, changes[i][0]), (rules){0}, changes[i][1]);
    for (int i = 0; i < 2; i++) {
        const char *typed = i ? map : river;
        json_t *flipped = answer_to(typed, "{}"), *holed = answer_to(typed, "{}");
        json_t *doubled = answer_to(typed, "{}");
        move_to_end(at(flipped, "triangles.9"), 1);
        json_array_remove(at(holed, "triangles"), 9);
        json_array_append(at(doubled, "triangles"), at(doubled, "triangles.9"));
        expect(typed, flipped, (rules){0}, "A flipped triangle");
        expect(typed, holed, (rules){0}, "A crack along the edge");
        expect(typed, doubled, (rules){0}, "An overlap");
    }
}
END_TEST

START_TEST(a_map_must_share_its_vertices) {
    json_t *split = answer_to(map, "{}"), *padded = answer_to(map, "{}");
    json_t *vertices = at(split, "vertices");
    size_t first = (size_t)json_integer_value(at(split, "triangles.9.0"));
    json_array_set_new(at(split, "triangles.9"), 0,
                       json_integer((json_int_t)json_array_size(vertices)));
    json_array_append(vertices, json_array_get(vertices, first));
    json_array_append(at(padded, "vertices"), at(padded, "vertices.0"));
    expect(map, split, (rules){0}, "do not share");
    expect(map, padded, (rules){0}, "101 vertices");
}
END_TEST

START_TEST(junk_is_described) {
    static const char *const answers[][3] = {
        {river, "{}", "no list"},
        {river, "{\"triangles\":[]}", "no triangles"},
        {river, "{\"triangles\":[7]}", "three corners"},
        {river, "{\"triangles\":[[1,2,3]]}", "not three fractions"},
        {map, "{\"triangles\":[[0,0,0]]}", "not among"},
        {map, "{\"vertices\":[[\"1/0\",0,0]],\"triangles\":[]}", "`vertices`"}};
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        expect(answers[i][0], json_loads(answers[i][1], 0, NULL), (rules){0},
               answers[i][2]);
}
END_TEST

SUITE(hex_oracle) {
    tcase_add_test(tests, order_does_not_count);
    tcase_add_test(tests, floats_pass_only_with_a_tolerance);
    tcase_add_test(tests, each_fault_has_its_words);
    tcase_add_test(tests, a_map_must_share_its_vertices);
    tcase_add_test(tests, junk_is_described);
}
