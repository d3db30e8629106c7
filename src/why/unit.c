#include "src/why/unit.h"

#include <string.h>

#include "src/book/traps.h"

// A trap is far quicker to compile than a call with a message.
#define FLAGS                                                                          \
    "-w -g0 -fsanitize-undefined-trap-on-error -fno-sanitize-address-use-after-scope " \
    "-fno-sanitize=null,alignment,pointer-overflow,object-size "                       \
    "--param=asan-use-after-return=0 "                                                 \
    "-Wl,--whole-archive src/why/libruntime.a -Wl,--no-whole-archive"

static void add_entry(const char *name, const char *theirs, const char *run,
                      text *out) {
    text_printf(out,
                "#undef %s\n__attribute__((visibility(\"default\")))\n"
                "void %s(asked question) { why_harness *why_their_harness = %s; %s }\n",
                name, name, theirs, run);
}

compilation unit_start(const grader *grader, const exercise *exercise,
                       const block *code, const char *rewritten, const char *run,
                       const char *name) {
    text usual = {0}, mark = {0}, source = {0};
    exercise_code(&grader->course->book, exercise, code, &usual);
    text_add_line_mark(&mark, code->path, code->line + 1);
    const char *body = strstr(usual.data, mark.data) + mark.length;
    text_add(&source, "#include \"src/why/runtime/runtime.h\"\n");
    text_add_part(&source, usual.data, (size_t)(body - usual.data));
    add_with_traps(rewritten, exercise->starter->body, &source);
    text_cut(&mark, 0);
    text_add_line_mark(&mark, exercise->harness->path, exercise->harness->line);
    text_printf(&source,
                "\n%s#define harness why_harness_of_case\n#define harness_rule "
                "why_harness_of_rule\n",
                strstr(body, mark.data));
    exercise_harness(exercise, &source);
    add_entry("harness", "why_harness_of_case", run, &source);
    if (strstr(exercise->harness->body, "harness_rule("))
        add_entry("harness_rule", "why_harness_of_rule", run, &source);
    compilation job = grader_start_source(grader, source.data, name, FLAGS);
    text_free(&usual);
    text_free(&mark);
    text_free(&source);
    return job;
}
