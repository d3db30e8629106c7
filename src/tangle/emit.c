#include "src/tangle/emit.h"

#include "src/book/block.h"

static bool ends_in_comment(line code, bool in_comment) {
    char quote = '\0';
    for (size_t i = 0; i < code.length; i++) {
        line rest = {code.start + i, code.length - i};
        if (line_starts(rest, in_comment ? "*/" : "/*") && !quote) {
            in_comment = !in_comment;
            i++;
        } else if (in_comment) {
            continue;
        } else if (quote) {
            i += *rest.start == '\\';
            if (*rest.start == quote)
                quote = '\0';
        } else if (line_starts(rest, "//")) {
            break;
        } else if (*rest.start == '"' || *rest.start == '\'') {
            quote = *rest.start;
        }
    }
    return in_comment;
}

// An #if that is false hides the directives inside it from the compiler.
static bool may_follow_hidden_lines(line code) {
    line start = line_trim(code);
    return line_starts(start, "#el") || line_starts(start, "#endif");
}

void emit_line(emitter *out, const char *path, int number, const char *indent,
               line code) {
    bool adrift = out->path != path || out->number != number;
    if (out->marked && adrift && !out->continued && !out->in_comment) {
        text_add_line_mark(&out->code, path, number);
        out->path = path;
        out->number = number;
    }
    if (code.length)
        text_add(&out->code, indent);
    text_add_part(&out->code, code.start, code.length);
    text_add(&out->code, "\n");
    out->number++;
    out->continued = line_ends(line_trim(code), "\\");
    out->in_comment = ends_in_comment(code, out->in_comment);
    if (may_follow_hidden_lines(code))
        out->path = NULL;
}

void emit_gap(emitter *out) {
    line so_far = {out->code.data, out->code.length};
    if (out->continued || !so_far.length || line_ends(so_far, "\n\n"))
        return;
    text_add(&out->code, "\n");
    out->number++;
}
