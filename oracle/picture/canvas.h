// A small grid of characters for pictures on a terminal. Row 0 is the top; whatever
// falls outside is left out.
#ifndef ORACLE_PICTURE_CANVAS_H
#define ORACLE_PICTURE_CANVAS_H

#include "common/text.h"

enum { CANVAS_COLUMNS = 72, CANVAS_ROWS = 24 };

// A picture must still read without its colours.
typedef enum { INK_PLAIN, INK_FIRST, INK_SECOND, INK_RIGHT, INK_WRONG, INK_FAINT } ink;

typedef struct {
    char glyph[5];
    unsigned sides;
    ink ink;
} canvas_cell;

// `canvas picture = {0};` is blank.
typedef struct {
    canvas_cell cells[CANVAS_ROWS][CANVAS_COLUMNS];
} canvas;

// Writes UTF-8 rightwards, one character a cell.
void canvas_write(canvas *picture, int column, int row, ink ink, const char *format,
                  ...) PRINTF_LIKE(5, 6);
// The outline of a box, which may be a line. Outlines join where they meet.
void canvas_box(canvas *picture, int left, int top, int right, int bottom, ink ink);
// Appends the rows up to the last that is used.
void canvas_print(const canvas *picture, text *out);

#endif
