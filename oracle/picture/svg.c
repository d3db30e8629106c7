#include "oracle/picture/svg.h"

#include <math.h>
#include <stdlib.h>

#include "common/strings.h"

typedef struct {
    const char *colour, *anchor;
    double width, opacity;
    bool dashed, bold, small;
} pen;

// Styles become attributes and not CSS, which some git hosts strip.
static pen pen_for(const char *style) {
    static const char *const colours[][2] = {
        {"first", "#2563b0"}, {"second", "#c96a10"}, {"right", "#1c8549"},
        {"wrong", "#cf2f3c"}, {"faint", "#9a958a"},  {"water", "#3d9bd6"},
        {"land", "#8fae5b"}};
    strings words = {0};
    strings_split(&words, style, " ");
    pen made = {.colour = "#26241f"};
    for (size_t i = 0; i < COUNT_OF(colours); i++)
        if (strings_has(&words, colours[i][0]))
            made.colour = colours[i][1];
    made.width = strings_has(&words, "thick")  ? 4
                 : strings_has(&words, "thin") ? 0.75
                                               : 2;
    made.opacity = strings_has(&words, "hollow")  ? 0
                   : strings_has(&words, "solid") ? 1
                                                  : 0.2;
    made.anchor = strings_has(&words, "start") ? "start"
                  : strings_has(&words, "end") ? "end"
                                               : "middle";
    made.dashed = strings_has(&words, "dashed");
    made.bold = strings_has(&words, "bold");
    made.small = strings_has(&words, "small");
    strings_free(&words);
    return made;
}

// The offset keeps a tie in rounding from falling differently on different machines.
static double tidy(double pixels) {
    return floor(pixels * 10 + 0.5001) / 10 + 0.0;
}

static point2d to_pixels(const svg *picture, point2d at) {
    return (point2d){
        tidy(picture->origin.x + (at.x - picture->world.x1) * picture->scale_x),
        tidy(picture->origin.y + (at.y - picture->world.y1) * picture->scale_y)};
}

svg svg_begin(text *out, int width, int height, const char *title) {
    text_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\" "
                "font-size=\"15\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n"
                "<title>",
                width, height, width, height);
    text_add_markup(out, title);
    text_printf(
        out, "</title>\n<rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#fdfcf8\"/>\n",
        width, height);
    svg picture = {.out = out};
    svg_unview(&picture);
    return picture;
}

void svg_unview(svg *picture) {
    *picture = (svg){.out = picture->out, .scale_x = 1, .scale_y = 1};
}

void svg_view(svg *picture, area pixels, area world) {
    double width = world.x2 - world.x1, height = world.y2 - world.y1;
    double scale = fmin((pixels.x2 - pixels.x1) / (width > 0 ? width : 1),
                        (pixels.y2 - pixels.y1) / (height > 0 ? height : 1));
    picture->world = world;
    picture->scale_x = scale;
    picture->scale_y = -scale;
    picture->origin = (point2d){(pixels.x1 + pixels.x2 - width * scale) / 2,
                                (pixels.y1 + pixels.y2 + height * scale) / 2};
}

void svg_end(svg *picture) {
    text_add(picture->out, "</svg>\n");
}

static void end_shape(svg *picture, pen with, const char *fill) {
    text_printf(picture->out, " stroke=\"%s\" stroke-width=\"%g\"%s fill=\"%s\"",
                with.colour, with.width, with.dashed ? " stroke-dasharray=\"5 6\"" : "",
                fill);
    if (with.opacity > 0 && with.opacity < 1)
        text_printf(picture->out, " fill-opacity=\"%g\"", with.opacity);
    text_add(picture->out, "/>\n");
}

static void add_path(svg *picture, const point2d *points2d, size_t count, pen with) {
    text_add(picture->out, "<path d=\"");
    for (size_t i = 0; i < count; i++) {
        point2d at = to_pixels(picture, points2d[i]);
        text_printf(picture->out, "%c%g %g", i ? 'L' : 'M', at.x, at.y);
    }
    text_add(picture->out, count > 2 ? "Z\"" : "\"");
    with.opacity = count > 2 ? with.opacity : 0;
    end_shape(picture, with, with.opacity > 0 ? with.colour : "none");
}

void svg_polygon(svg *picture, const point2d *corners, size_t count,
                 const char *style) {
    add_path(picture, corners, count, pen_for(style));
}

void svg_line(svg *picture, point2d from, point2d to, const char *style) {
    svg_polygon(picture, (point2d[]){from, to}, 2, style);
}

void svg_box(svg *picture, area box, const char *style) {
    point2d corners[] = {
        {box.x1, box.y1}, {box.x2, box.y1}, {box.x2, box.y2}, {box.x1, box.y2}};
    svg_polygon(picture, corners, 4, style);
}

void svg_arrow(svg *picture, point2d from, point2d to, const char *style) {
    svg_line(picture, from, to, style);
    double pixels = hypot(to.x - from.x, to.y - from.y) * picture->scale_x;
    if (pixels < 1)
        return;
    point2d back = {(from.x - to.x) * 9 / pixels, (from.y - to.y) * 9 / pixels};
    point2d head[] = {to,
                      {to.x + back.x + back.y * 0.4, to.y + back.y - back.x * 0.4},
                      {to.x + back.x - back.y * 0.4, to.y + back.y + back.x * 0.4}};
    pen with = pen_for(style);
    with.opacity = 1;
    with.dashed = false;
    add_path(picture, head, 3, with);
}

void svg_dot(svg *picture, point2d at, double pixels, const char *style) {
    pen with = pen_for(style);
    bool hollow = with.opacity == 0;
    at = to_pixels(picture, at);
    with.opacity = 1;
    text_printf(picture->out, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\"", at.x, at.y,
                tidy(pixels));
    end_shape(picture, with, !hollow ? with.colour : pixels > 8 ? "none" : "#fdfcf8");
}

void svg_label(svg *picture, point2d at, point2d nudge, const char *style,
               const char *format, ...) {
    text label = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&label, format, arguments);
    va_end(arguments);
    pen with = pen_for(style);
    at = to_pixels(picture, at);
    // Lowered so that the letters' middle, and not their foot, is at the point.
    text_printf(picture->out,
                "<text x=\"%g\" y=\"%g\" fill=\"%s\" text-anchor=\"%s\"%s%s>",
                tidy(at.x + nudge.x), tidy(at.y + nudge.y + (with.small ? 4 : 5)),
                with.colour, with.anchor, with.bold ? " font-weight=\"bold\"" : "",
                with.small ? " font-size=\"12\"" : "");
    text_add_markup(picture->out, text_string(&label));
    text_add(picture->out, "</text>\n");
    text_free(&label);
}

// The least of 1, 2, 5, 10, 20… that is at least `wanted`.
static double round_step(double wanted) {
    double power = 1;
    while (power * 5 < wanted)
        power *= 10;
    return power >= wanted ? power : power * 2 >= wanted ? power * 2 : power * 5;
}

void svg_grid(svg *picture) {
    area world = picture->world;
    pen faint = {.colour = "#e4e0d5", .width = 1};
    double digits = floor(log10(fmax(fmax(fabs(world.x1), fabs(world.x2)), 1))) + 2;
    double step = round_step(fmax(18, 8 * digits) / picture->scale_x);
    for (double i = ceil(world.x1 / step); i * step <= world.x2;) {
        double x = i++ * step + 0.0;
        add_path(picture, (point2d[]){{x, world.y1}, {x, world.y2}}, 2, faint);
        svg_label(picture, (point2d){x, world.y1}, (point2d){0, 12}, "faint small",
                  "%.0f", x);
    }
    for (double i = ceil(world.y1 / step); i * step <= world.y2;) {
        double y = i++ * step + 0.0;
        add_path(picture, (point2d[]){{world.x1, y}, {world.x2, y}}, 2, faint);
        svg_label(picture, (point2d){world.x1, y}, (point2d){-6, 0}, "faint small end",
                  "%.0f", y);
    }
}
