// Whether a map's time is linear in its cells, and what a million of them take in
// memory: in the library, and through `tiebreak obj`. Every cell has a river, a height
// and a colour, which is the largest that a question can be.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tiebreak/hex_map.h>

#include "common/process.h"

enum { SMALL = 316, LARGE = 1000, MOST_MEGABYTES = 256 };
#define MOST_GROWTH 1.25

typedef struct {
    double seconds, megabytes;
} cost;

// Vertices and triangles together, which are also the lines of the OBJ file.
static uint64_t items_in(int size) {
    uint64_t n = (uint64_t)size;
    return (51 + 76) * n * n + 8 * (n - 1) * (3 * n - 1) + 2 * (n - 1) * (n - 1);
}

static bool count_vertex(void *items, size_t cell, tb_hex_vertex vertex) {
    (void)cell;
    *(uint64_t *)items += vertex.x.den != 0;
    return true;
}

static bool count_triangle(void *items, uint64_t a, uint64_t b, uint64_t c) {
    *(uint64_t *)items += a != b && b != c;
    return true;
}

static bool stream_in_library(int size) {
    tb_hex_tile *tiles = must_alloc((size_t)size * (size_t)size, sizeof *tiles);
    for (int i = 0; i < size * size; i++)
        tiles[i] = (tb_hex_tile){i % 9, {TB_HEX_SE, TB_HEX_NW}};
    tb_hex_map map = {size, size, tiles, {{false, 4, 5}, {false, 1, 4}}, TB_HEX_STEP};
    uint64_t items = 0;
    tb_status status =
        tb_hex_map_stream(&map, (tb_hex_sink){&items, count_vertex, count_triangle});
    free(tiles);
    return status == TB_OK && items == items_in(size);
}

static FILE *write_question(int size) {
    FILE *file = tmpfile();
    if (!file)
        die("cannot make a temporary file");
    fprintf(file, "{\"op\":\"hex.map\",\"size\":[%d,%d],\"heights\":[0", size, size);
    for (int i = 1; i < size * size; i++)
        fprintf(file, ",%d", i % 9);
    fputs("],\"colours\":[0", file);
    for (int i = 1; i < size * size; i++)
        fprintf(file, ",%d", 0xffffff - i);
    fputs("],\"rivers\":[\"SE>NW\"", file);
    for (int i = 1; i < size * size; i++)
        fputs(",\"SE>NW\"", file);
    fputs("]}\n", file);
    if (fseek(file, 0, SEEK_SET) != 0)
        die("cannot write a temporary file");
    return file;
}

static uint64_t count_lines(int input) {
    static char bytes[1 << 16];
    uint64_t lines = 0;
    for (ssize_t got = 0; (got = read(input, bytes, sizeof bytes)) > 0;)
        for (ssize_t i = 0; i < got; i++)
            lines += bytes[i] == '\n';
    return lines;
}

// Processor time, so that a busy machine counts for less.
static cost wait_for(pid_t child) {
    struct rusage used;
    int status = 0;
    if (child < 0 || wait4(child, &status, 0, &used) < 0 || status != 0)
        die("a map was not streamed whole");
    return (cost){(double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                      (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6,
                  (double)used.ru_maxrss / 1024};
}

static cost library_cost(int size) {
    pid_t child = fork();
    if (child == 0)
        _exit(!stream_in_library(size));
    return wait_for(child);
}

static cost export_cost(int size) {
    FILE *question = write_question(size);
    int ends[2];
    process_pipe(ends);
    pid_t child = process_start((char *[]){"./tiebreak", "obj", NULL},
                                (process_setup){fileno(question), ends[1], 2, false});
    close(ends[1]);
    uint64_t lines = count_lines(ends[0]);
    close(ends[0]);
    fclose(question);
    cost spent = wait_for(child);
    if (lines != items_in(size))
        die("the OBJ file has the wrong number of lines");
    return spent;
}

static void report(const char *name, cost (*measure)(int size)) {
    cost small = measure(SMALL), large = measure(LARGE);
    double growth = large.seconds / (LARGE * LARGE) / (small.seconds / (SMALL * SMALL));
    printf("%-14s %7.2f s %7.2f s   %.2fx %-7s %6.1f MB %s\n", name, small.seconds,
           large.seconds, growth, growth <= MOST_GROWTH ? "met" : "MISSED",
           large.megabytes, large.megabytes < MOST_MEGABYTES ? "met" : "MISSED");
}

int main(void) {
    printf("Hex maps. Targets: time a cell grows at most %.2fx; under %d MB.\n",
           MOST_GROWTH, MOST_MEGABYTES);
    printf("%-14s %4dx%-4d %4dx%-4d   %-13s %s\n", "", SMALL, SMALL, LARGE, LARGE,
           "time a cell", "peak memory");
    report("library", library_cost);
    report("tiebreak obj", export_cost);
}
