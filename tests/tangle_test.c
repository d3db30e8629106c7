#include <stdlib.h>
#include <string.h>

#include "oracle/core/rng.h"
#include "src/tangle/tangle.h"
#include "tests/suite.h"

// The errors, or else each file as "NAME:\nCODE".
static char *tangled_text(const char *markdown, size_t length, bool marked) {
    text source = {0}, out = {0};
    text_add_part(&source, markdown, length);
    document chapter;
    document_parse(&chapter, "c.md", &source, &out);
    tangled library = out.length ? (tangled){0} : tangle(&chapter, 1, marked, &out);
    bool failed = out.length > 0;
    for (size_t i = 0; i < library.count && !failed; i++)
        text_printf(&out, "%s:\n%s", library.files[i].name,
                    text_string(&library.files[i].code));
    tangled_free(&library);
    document_free(&chapter);
    text_free(&source);
    return text_take(&out);
}

#define A_C "```c file=a.c\n"
#define END "```\n"

static const char *const sound[][2] = {
    {A_C "x;\n" END "\n" A_C "y;\n" END,
     "a.c:\n#line 2 \"c.md\"\nx;\n\n#line 6 \"c.md\"\ny;\n"},
    {"\xEF\xBB\xBF```c file=a.c\r\nx;\r\n```\r\n", "a.c:\n#line 2 \"c.md\"\nx;\n"},
    {A_C "x;\n```", "a.c:\n#line 2 \"c.md\"\nx;\n"},
    {"- item\n\n  ```c file=a.c\n  x;\n  ```\n", "a.c:\n#line 4 \"c.md\"\nx;\n"},
    {"1. ```c file=a.c\n   x;\n   ```\n", "a.c:\n#line 2 \"c.md\"\nx;\n"},
    {"> ```c file=a.c\n> x;\n> ```\n", "a.c:\n#line 2 \"c.md\"\nx;\n"},
    {A_C "\t<<p>>\nz;\n" END "```c name=p\n\tx;\n\ny;\n" END,
     "a.c:\n#line 6 \"c.md\"\n\t\tx;\n\n\ty;\n#line 3 \"c.md\"\nz;\n"},
    {A_C "(a << 2) | (b >> 3)\n<< 2 >>\n" END,
     "a.c:\n#line 2 \"c.md\"\n(a << 2) | (b >> 3)\n<< 2 >>\n"},
    {A_C "#define M \\\n<<p>>\nz;\n" END "```c name=p\n1\n" END,
     "a.c:\n#line 2 \"c.md\"\n#define M \\\n1\nz;\n"},
    {A_C "/*\n<<p>>\n*/\nz;\n" END "```c name=p\n1\n2\n" END,
     "a.c:\n#line 2 \"c.md\"\n/*\n1\n2\n*/\n#line 5 \"c.md\"\nz;\n"},
    {A_C "x;\n" END "```c exercise=e\n<<undefined>>\n" END,
     "a.c:\n#line 2 \"c.md\"\nx;\n"},
    {"````markdown\n" A_C "x;\n" END "````\n", ""},
};

START_TEST(sound_chapters_tangle) {
    char *result = tangled_text(sound[_i][0], strlen(sound[_i][0]), true);
    ck_assert_str_eq(result, sound[_i][1]);
    free(result);
}
END_TEST

static const char *const faulty[][2] = {
    {"\n" A_C "x;\n", "c.md:2: this fence is never closed"},
    {A_C "x;\n\nprose\n\n" A_C "y;\n" END, "c.md:1: this fence is never closed"},
    {A_C, "c.md:1: this fence is never closed"},
    {A_C "x;\n<<clmap>>\n" END "```c name=clamp\n" END,
     "c.md:3: no block is marked name=clmap; did you mean clamp?"},
    {A_C END "```c name=p\n" END, "c.md:3: name=p is unused"},
    {A_C "<<p>>\n" END "```c name=p\n<<q>>\n" END "```c name=q\n<<p>>\n" END,
     "c.md:8: <<p>> is used inside itself"},
    {"```c fiel=a.c\n" END,
     "c.md:1: this block cannot have the attribute \"fiel\"; did you mean file?"},
    {"```c file = a.c\n" END, "c.md:1: \"file\" has no value"},
    {"```c file=a.c name=p\n" END,
     "c.md:1: this block cannot have the attribute \"name\""},
    {"```c file=a.c file=b.c\n" END, "c.md:1: \"file\" is given twice"},
    {"```file=a.c\n" END, "c.md:1: a fence with attributes starts with \"c\""},
    {"```c file=../a.c\n" END, "c.md:1: file=../a.c must stay inside"},
    {"```c file=/a.c\n" END, "c.md:1: file=/a.c must stay inside"},
    {"```c file=b/../../a.c\n" END, "c.md:1: file=b/../../a.c must stay inside"},
    {A_C END "```c file=a.c/b.c\n" END,
     "c.md:3: a.c cannot be both a file and a folder"},
    {"<details><summary>s</summary>\n" A_C END, "c.md:2: Markdown sees no block here"},
    {"<!--\n\n" A_C END "-->\n", "c.md:3: Markdown sees no block here"},
    {"    " A_C "    " END, "c.md:1: Markdown sees no block here"},
};

START_TEST(faults_name_their_line) {
    char *result = tangled_text(faulty[_i][0], strlen(faulty[_i][0]), true);
    ck_assert_msg(string_starts(result, faulty[_i][1]), "%s", result);
    free(result);
}
END_TEST

START_TEST(pieces_that_multiply_are_stopped) {
    text chapter = {0};
    text_add(&chapter, A_C "<<p0>>\n" END);
    for (int i = 0; i < 60; i++)
        text_printf(&chapter, "```c name=p%d\n<<p%d>>\n<<p%d>>\n" END, i, i + 1, i + 1);
    text_add(&chapter, "```c name=p60\n" END);
    char *result = tangled_text(chapter.data, chapter.length, true);
    ck_assert_ptr_nonnull(strstr(result, "passes 64 MB"));
    free(result);
    text_free(&chapter);
}
END_TEST

// A random tree of pieces in a random order, where each line of code is its own number.
static text random_chapter(rng *rng, size_t *code_lines) {
    size_t count = 1 + rng_below(rng, 8), parents[8] = {0}, number = 1;
    for (size_t i = 1; i < count; i++)
        parents[i] = rng_below(rng, i);
    const char *end = rng_bool(rng) ? "\n" : "\r\n";
    text chapter = {0};
    for (size_t turn = 0, shift = rng_below(rng, count); turn < count; turn++) {
        size_t piece = (turn + shift) % count;
        text_printf(&chapter, "prose%s%s```c %s%zu%s", end, end,
                    piece ? "name=p" : "file=", piece, end);
        number += 3;
        for (size_t child = piece + 1; child <= count; child++) {
            for (; rng_bool(rng); ++*code_lines)
                text_printf(&chapter, "%zu%s", number++, end);
            if (child < count && parents[child] == piece && number++)
                text_printf(&chapter, "%*s<<p%zu>>%s", (int)rng_below(rng, 3), "",
                            child, end);
        }
        text_printf(&chapter, "```%s", end);
        number++;
    }
    return chapter;
}

START_TEST(every_line_comes_out_once_under_its_own_number) {
    for (size_t round = 0; round < 500; round++) {
        rng rng = rng_stream(1, "tangle", round, NO_LIMIT);
        size_t wanted = 0, seen = 0;
        text chapter = random_chapter(&rng, &wanted);
        char *result = tangled_text(chapter.data, chapter.length, true);
        strings rows = {0};
        strings_split(&rows, result, "\n");
        ck_assert_str_eq(rows.items[0], "0:");
        long believed = 0;
        for (size_t i = 1; i < rows.count; i++) {
            if (string_starts(rows.items[i], "#line "))
                believed = strtol(rows.items[i] + strlen("#line "), NULL, 10);
            else if (++seen && strtol(rows.items[i], NULL, 10) != believed++)
                ck_abort_msg("round %zu:\n%s", round, result);
        }
        ck_assert_uint_eq(seen, wanted);
        strings_free(&rows);
        free(result);
        text_free(&chapter);
    }
}
END_TEST

START_TEST(a_damaged_chapter_tangles_or_names_a_line) {
    static const char noise[] = "`<>=\n\r \t~-\\/.p1\xFF";
    size_t refused = 0;
    for (size_t round = 0; round < 3000; round++) {
        rng rng = rng_stream(1, "damage", round, NO_LIMIT);
        size_t ignored = 0;
        text chapter = random_chapter(&rng, &ignored);
        for (size_t hits = 1 + rng_below(&rng, 4); hits > 0 && chapter.data; hits--) {
            size_t at = rng_below(&rng, chapter.length);
            chapter.data[at] = noise[rng_below(&rng, sizeof noise)];
        }
        char *result = tangled_text(chapter.data, chapter.length, true);
        bool named = string_starts(result, "c.md:") && strtol(result + 5, NULL, 10) > 0;
        if (!named && *result && !strstr(result, ":\n"))
            ck_abort_msg("round %zu:\n%s", round, result);
        refused += named;
        free(result);
        text_free(&chapter);
    }
    ck_assert(refused > 300 && refused < 3000);
}
END_TEST

SUITE(tangle) {
    tcase_add_loop_test(tests, sound_chapters_tangle, 0, (int)COUNT_OF(sound));
    tcase_add_loop_test(tests, faults_name_their_line, 0, (int)COUNT_OF(faulty));
    tcase_add_test(tests, pieces_that_multiply_are_stopped);
    tcase_add_test(tests, every_line_comes_out_once_under_its_own_number);
    tcase_add_test(tests, a_damaged_chapter_tangles_or_names_a_line);
}
