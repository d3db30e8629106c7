// A mesh as a Wavefront OBJ with a colour on each vertex, written as it is streamed.
#include <stdio.h>
#include <string.h>

#include "common/questions/stream.h"
#include "src/adapters/json_call.h"
#include "src/cli/subcommand.h"
#include "src/topics/hex/adapter.h"

enum { GRASS = 0x8fae5b, BUFFER_SIZE = 1 << 16, LONGEST_LINE = 160 };

// A million cells make gigabytes of text, and printf would take most of the time.
typedef struct {
    asked colours;
    double shift_x, shift_z;
    size_t length;
    char buffer[BUFFER_SIZE];
} writer;

static bool flush(writer *out) {
    size_t length = out->length;
    out->length = 0;
    return fwrite(out->buffer, 1, length, stdout) == length;
}

static void put(writer *out, char letter) {
    out->buffer[out->length++] = letter;
}

static void put_digits(writer *out, uint64_t value, size_t least_digits) {
    char digits[20];
    size_t count = 0;
    for (; value > 0 || count < least_digits; value /= 10)
        digits[count++] = (char)('0' + value % 10);
    while (count > 0)
        put(out, digits[--count]);
}

// To six places. No coordinate reaches 2^34, so its millionths fit.
static void put_decimal(writer *out, double value) {
    uint64_t millionths = (uint64_t)((value < 0 ? -value : value) * 1e6 + 0.5);
    put(out, ' ');
    if (value < 0 && millionths > 0)
        put(out, '-');
    put_digits(out, millionths / 1000000, 1);
    if (millionths % 1000000 == 0)
        return;
    put(out, '.');
    put_digits(out, millionths % 1000000, 6);
    while (out->buffer[out->length - 1] == '0')
        out->length--;
}

static bool end_line(writer *out) {
    put(out, '\n');
    return out->length < BUFFER_SIZE - LONGEST_LINE || flush(out);
}

// Within a few units in the last place, which six decimals hide, and much quicker than
// the nearest double.
static double roughly(tb_fraction value) {
    return (value.negative ? -1.0 : 1.0) * (double)value.num / (double)value.den;
}

// OBJ's axes are right-handed and its front faces anticlockwise. Ours are the mirror
// image, so z is negated and each triangle reversed: north stays north, and up stays
// up.
static bool write_vertex(void *context, size_t cell, tb_hex_vertex vertex) {
    writer *out = context;
    int64_t colour = out->colours ? ask_integer(ask_item(out->colours, cell)) : GRASS;
    put(out, 'v');
    put_decimal(out, (roughly(vertex.x) + out->shift_x) * 0.8660254037844386);
    put_decimal(out, roughly(vertex.y));
    put_decimal(out, -(roughly(vertex.z) + out->shift_z));
    for (int shift = 16; shift >= 0; shift -= 8)
        put_decimal(out, (double)(colour >> shift & 0xff) / 255);
    return end_line(out);
}

static bool write_triangle(void *context, uint64_t a, uint64_t b, uint64_t c) {
    writer *out = context;
    const uint64_t corners[3] = {a, c, b};
    put(out, 'f');
    for (int i = 0; i < 3; i++) {
        put(out, ' ');
        put_digits(out, corners[i] + 1, 1);
    }
    return end_line(out);
}

// A failed write stops the stream, and is reported when standard output is flushed.
static void write_map(const tb_hex_map *map, writer *out) {
    char cause[HEX_CAUSE_SIZE];
    tb_status status =
        tb_hex_map_stream(map, (tb_hex_sink){out, write_vertex, write_triangle});
    if (status == TB_OK)
        flush(out);
    else if (status != TB_STOPPED)
        say_error(hex_map_cause(map, status, cause));
}

static void export_map(asked question) {
    writer *out = ask_memory(1, sizeof *out);
    out->colours = ask(question, "colours");
    tb_hex_map map = ask_hex_map(question);
    write_map(&map, out);
}

// A map of one cell, moved to its place.
static void export_cell(asked question) {
    tb_hex_cell cell = ask_hex_cell(question);
    tb_hex_tile tile = {cell.height, ask_hex_river(question)};
    tb_hex_map map = {1, 1, &tile, ask_hex_style(question), ask_hex_step(question)};
    tb_hex_vertex centre = tb_hex_place(cell, map.style, (tb_hex_point){0});
    writer *out = ask_memory(1, sizeof *out);
    out->shift_x = roughly(centre.x);
    out->shift_z = roughly(centre.z);
    write_map(&map, out);
}

static void obj_export(const json_t *question, text *cause) {
    const char *op = json_string_value(json_object_get(question, "op"));
    bool is_map = strcmp(op, "hex.map") == 0;
    if (!is_map && strcmp(op, "hex.cell") != 0) {
        text_add(cause, "op: only hex.map and hex.cell have a mesh");
        return;
    }
    json_t *said = call_with_json(is_map ? export_map : export_cell, question);
    const char *error = json_string_value(json_object_get(said, "error"));
    if (error)
        text_add(cause, error);
    json_decref(said);
}

static void export_first(const form *form, json_t *question, text *reply, text *cause) {
    static bool exported = false;
    (void)form;
    (void)reply;
    if (exported)
        text_add(cause, "an OBJ file holds one mesh, so give one question");
    else
        obj_export(question, cause);
    exported = true;
}

static int obj(int count, char **arguments) {
    expect_files(&count, &arguments);
    if (count > 1)
        wrong_call("obj takes one file, and writes to standard output");
    return stream_questions(arguments, count, export_first, false);
}

const subcommand obj_subcommand = {
    {"obj", obj},
    "[FILE]",
    "write the mesh of one hex.map or hex.cell question as an OBJ file"};
