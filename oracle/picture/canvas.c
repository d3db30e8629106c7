#include "oracle/picture/canvas.h"

#include <string.h>

#include "common/colour.h"

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8 };

static canvas_cell *cell_at(canvas *picture, int column, int row) {
    bool inside =
        column >= 0 && column < CANVAS_COLUMNS && row >= 0 && row < CANVAS_ROWS;
    return inside ? &picture->cells[row][column] : NULL;
}

void canvas_write(canvas *picture, int column, int row, ink ink, const char *format,
                  ...) {
    text string = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&string, format, arguments);
    va_end(arguments);
    for (const char *at = text_string(&string); *at; column++) {
        size_t length = 1;
        while (length < 4 && (at[length] & 0xC0) == 0x80)
            length++;
        canvas_cell *cell = cell_at(picture, column, row);
        if (cell) {
            *cell = (canvas_cell){.ink = ink};
            memcpy(cell->glyph, at, length);
        }
        at += length;
    }
    text_free(&string);
}

static void add_sides(canvas *picture, int column, int row, unsigned sides, ink ink) {
    static const char *const glyphs[] = {"•", "╴", "╶", "─", "╵", "┘", "└", "┴",
                                         "╷", "┐", "┌", "┬", "│", "┤", "├", "┼"};
    canvas_cell *cell = cell_at(picture, column, row);
    if (!cell)
        return;
    cell->sides |= sides;
    cell->ink = ink;
    memcpy(cell->glyph, glyphs[cell->sides], strlen(glyphs[cell->sides]) + 1);
}

void canvas_box(canvas *picture, int left, int top, int right, int bottom, ink ink) {
    for (int column = left; column <= right; column++) {
        unsigned sides = (column > left ? LEFT : 0U) | (column < right ? RIGHT : 0U);
        add_sides(picture, column, top, sides, ink);
        add_sides(picture, column, bottom, sides, ink);
    }
    for (int row = top; row <= bottom; row++) {
        unsigned sides = (row > top ? UP : 0U) | (row < bottom ? DOWN : 0U);
        add_sides(picture, left, row, sides, ink);
        add_sides(picture, right, row, sides, ink);
    }
}

static int row_width(const canvas_cell *row) {
    int width = CANVAS_COLUMNS;
    while (width > 0 && (!row[width - 1].glyph[0] || row[width - 1].glyph[0] == ' '))
        width--;
    return width;
}

void canvas_print(const canvas *picture, text *out) {
    static const char *const colours[] = {PLAIN,       PLAIN BLUE, PLAIN YELLOW,
                                          PLAIN GREEN, PLAIN RED,  PLAIN FAINT};
    int height = CANVAS_ROWS;
    while (height > 0 && row_width(picture->cells[height - 1]) == 0)
        height--;
    for (int row = 0; row < height; row++) {
        ink current = INK_PLAIN;
        for (int column = 0; column < row_width(picture->cells[row]); column++) {
            const canvas_cell *cell = &picture->cells[row][column];
            if (cell->glyph[0] && cell->ink != current) {
                current = cell->ink;
                text_add(out, colours[current]);
            }
            text_add(out, cell->glyph[0] ? cell->glyph : " ");
        }
        text_add(out, current == INK_PLAIN ? "\n" : PLAIN "\n");
    }
}
