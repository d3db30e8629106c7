// Cells side by side, right and wrong, and the table of exhibits.
#include "src/topics/hex/exhibits.h"

enum { NE, E, SE, SW, W, NW };
enum { PANEL = 250, PANEL_HEIGHT = 300 };

hex_cell hex_model_cell(int in, int out) {
    hex_cell cell = hex_cell_read(NULL);
    cell.in = in;
    cell.out = out;
    cell.solid = q_int(1);
    return cell;
}

static svg begin_panels(text *out, size_t count, const char *title) {
    return svg_begin(out, (int)count * PANEL, PANEL_HEIGHT, title);
}

// Draws `soup` and frees it, marking the cracks that the cell's own mesh does not have.
static void show(svg *picture, size_t panel, const hex_cell *cell, hex_soup soup,
                 const char *caption) {
    double left = (double)panel * PANEL;
    area pixels = {left + 15, 15, left + PANEL - 15, PANEL_HEIGHT - 38};
    hex_surface right = {0}, shown = {soup, hex_weld(&soup)};
    hex_add_cell(&right.soup, cell);
    right.mesh = hex_weld(&right.soup);
    hex_view view = hex_view_cell(picture, pixels, cell);
    hex_draw_soup(&view, &soup);
    hex_draw_cracks(&view, &right.mesh, &shown);
    for (size_t i = 0; i < shown.mesh.vertex_count; i++)
        if (shown.mesh.vertices[i].sunk)
            svg_dot(picture, hex_point2d(&view, shown.mesh.vertices[i]), 1.5, "first");
    hex_caption(picture, pixels, "ink", caption);
    hex_surface_free(&right);
    hex_surface_free(&shown);
}

static void show_cell(svg *picture, size_t panel, hex_cell cell, const char *caption) {
    hex_soup soup = {0};
    hex_add_cell(&soup, &cell);
    show(picture, panel, &cell, soup, caption);
}

static void show_naive(const char *unused, text *out) {
    (void)unused;
    svg picture = begin_panels(out, 3, "A dry cell, a crater and a channel");
    hex_cell cell = hex_model_cell(W, E);
    hex_soup crater = {0};
    for (int side = 0; side < 6; side++) {
        hex_sector sector = hex_sector_of(&cell, side);
        hex_fan(&crater, hex_sink(&cell, cell.centre), sector.rim);
    }
    show_cell(&picture, 0, hex_model_cell(HEX_NO_SIDE, HEX_NO_SIDE), "no river");
    show(&picture, 1, &cell, crater, "three points sunk");
    show_cell(&picture, 2, cell, "what we want");
    svg_end(&picture);
}

static void show_pinch(const char *unused, text *out) {
    (void)unused;
    svg picture = begin_panels(out, 2, "A pinched channel and an even one");
    hex_cell cell = hex_model_cell(W, E);
    show_cell(&picture, 1, cell, "step 1/6");
    cell.step = q_ratio(1, 4);
    show_cell(&picture, 0, cell, "step 1/4");
    svg_end(&picture);
}

// Each wet sector as if its river went straight on, and each dry one from the centre.
static hex_soup unadjusted(const hex_cell *cell) {
    hex_soup soup = {0};
    for (int side = 0; side < 6; side++) {
        hex_cell alone = hex_crosses(cell, side)
                             ? hex_model_cell(side, (side + 3) % 6)
                             : hex_model_cell(HEX_NO_SIDE, HEX_NO_SIDE);
        hex_sector sector = hex_sector_of(&alone, side);
        hex_stitch(&soup, &sector);
    }
    return soup;
}

static void show_unmoved(const char *unused, text *out) {
    (void)unused;
    svg picture = begin_panels(out, 2, "Dry sectors moved and unmoved");
    hex_cell cell = hex_model_cell(W, E);
    show(&picture, 0, &cell, unadjusted(&cell), "dry sectors left alone");
    show_cell(&picture, 1, cell, "their tips moved");
    svg_end(&picture);
}

static void show_naive_bends(const char *unused, text *out) {
    (void)unused;
    svg picture = begin_panels(out, 2, "Bends made of straight sectors");
    hex_cell sharp = hex_model_cell(SE, E), gentle = hex_model_cell(SW, E);
    show(&picture, 0, &sharp, unadjusted(&sharp), "sharp");
    show(&picture, 1, &gentle, unadjusted(&gentle), "gentle");
    svg_end(&picture);
}

static hex_cell bend_with(const char *share) {
    json_t *typed = json_string(share);
    hex_cell cell = hex_model_cell(SW, E);
    cell.k = q_read(typed);
    json_decref(typed);
    if (!cell.k)
        die("%s is not a fraction", share);
    return cell;
}

static void show_shares(const char *argument, text *out) {
    strings shares = {0};
    strings_split(&shares, argument, " ");
    svg picture =
        begin_panels(out, shares.count, "A gentle bend with several values of k");
    for (size_t i = 0; i < shares.count; i++) {
        text caption = {0};
        text_printf(&caption, "k = %s", shares.items[i]);
        show_cell(&picture, i, bend_with(shares.items[i]), text_string(&caption));
        text_free(&caption);
    }
    svg_end(&picture);
    strings_free(&shares);
}

static void tabulate_shares(const char *argument, text *out) {
    strings shares = {0};
    strings_split(&shares, argument, " ");
    text_add(
        out,
        "| k | Clockwise | Flat | Flipped | Total area |\n|---|---|---|---|---|\n");
    for (size_t i = 0; i < shares.count; i++) {
        hex_cell cell = bend_with(shares.items[i]);
        hex_soup soup = {0};
        hex_add_cell(&soup, &cell);
        size_t by_sign[3] = {0};
        for (size_t j = 0; j < soup.count; j++)
            by_sign[q_sign(hex_area(soup.triangles[j])) + 1]++;
        text_printf(out, "| %s | %zu | %zu | %zu | %s |\n", shares.items[i], by_sign[0],
                    by_sign[1], by_sign[2], q_text(hex_total_area(&soup)));
        hex_soup_free(&soup);
    }
    strings_free(&shares);
}

static void show_refusal(const char *argument, text *out) {
    json_t *question = json_loads(argument, 0, NULL);
    text lines = {0};
    text_printf(&lines, "%s\n\n", argument);
    if (!question || op_accepts(op_find("hex.map", &lines), question, &lines))
        die("hex-refusal needs a map that is refused");
    text_add(&lines, "\n");
    exhibit_text_block(&lines, out);
    text_free(&lines);
    json_decref(question);
}

const exhibit hex_exhibits[] = {{"hex-refusal", show_refusal},
                                {"hex-tilted", hex_show_tilted},
                                {"hex-compass", hex_show_compass},
                                {"hex-pieces", hex_show_pieces},
                                {"hex-naive", show_naive},
                                {"hex-pinch", show_pinch},
                                {"hex-unmoved", show_unmoved},
                                {"hex-rivers", hex_show_rivers},
                                {"hex-naive-bends", show_naive_bends},
                                {"hex-shares", show_shares},
                                {"hex-share-table", tabulate_shares},
                                {"hex-joins", hex_show_joins},
                                {0}};
