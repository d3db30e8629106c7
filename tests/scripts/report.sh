#!/bin/sh
# shellcheck disable=SC2016 # the backticks are Markdown's
# What a report says about the learner's own code, and the same as JSON.
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book

meets 'return a.x1 < b.x2 && b.x1 <= a.x2 && a.y1 <= b.y2 && b.y1 <= a.y2; // here'
tutor 1 check EX=rect-cross
says "Your function was called as" "and returned false. It should return true." \
    "ties and at touching" "make why EX=rect-cross"
sed -n 3,4p "$out" | grep -q 'rects_meet((tb_rect){.x1=' || fail "the call does not come first"
[ "$(wc -l <"$out")" -le 45 ] || fail "the report does not fit a screen"
tutor 1 check EX=rect-cross FORMAT=json
json_says 'v["status"] == "failing" and v["call"].startswith("rects_meet(")'
json_says 'v["returned"] == "false" and v["should_return"] == "true"'
json_says 'v["case"]["expected"] == {"meets": True} and v["picture"].endswith("</svg>\n")'
json_says "v['line'] == $(line_of exercise=rect-cross)"
tutor 1 check CHAPTER=02 FORMAT=json
json_says '{e["status"] for e in v["exercises"]} == {"failing", "not started"}'
json_says '{e["status"] for e in v["library"]} == {"passed"}'
tutor 2 check FORMAT=xml

# What it writes through a pointer.
put rect-clip 'bool clip(tb_rect a, tb_rect b, tb_rect *visible) {
    *visible = (tb_rect){a.x1 > b.x1 ? a.x1 : b.x1, a.y1 > b.y1 ? a.y1 : b.y1,
                         a.x2 < b.x2 ? a.x2 : b.x2, a.y2 < b.y2 ? a.y2 : b.y2};
    bool shows = visible->x1 < visible->x2 && visible->y1 < visible->y2;
    visible->y2 = a.y2;
    return shows;
}'
tutor 1 check EX=rect-clip
says "&visible)" "It left" "It should leave" "visible = {.x1="

# Only -Wextra sees this.
meets 'unsigned width = 3; return a.x1 < width; // here'
tutor 1 check EX=rect-cross FORMAT=json
json_says "'sign' in v['warnings'][0]['message'] and v['warnings'][0]['line'] == $(line_of '// here')"
tutor 1 check EX=rect-cross
says "The compiler warns:" "warning:"
meets "return$(printf '\302\240')true;"
tutor 1 check EX=rect-cross
# clang takes it for a space.
says_like "no-break space|and returned true"
meets 'return oops; // here'
tutor 1 check EX=rect-cross FORMAT=json
json_says "v['error']['line'] == $(line_of '// here')"
tutor 0 hint EX=rect-cross
says "does not compile yet"

# A learner's names are their own, whatever the harness and its headers call theirs.
put rect-cross "#define question 3
#define a_flag true
typedef int asked;
enum { say_flag };
static asked ask_rect(double x) { return x > M_PI; }
static int harness(void) { return question + say_flag; }
bool rects_meet(tb_rect a, tb_rect b) { if (ask_rect(harness())) return a_flag; $right }"
tutor 0 check EX=rect-cross
tutor 0 hint EX=rect-cross
says "Your code passes"
never_says "Hint 1"

meets 'return tb_rect_meets(a, b); // here'
tutor 1 check EX=rect-cross
says "$rects:$(line_of '// here'):" "uses tb_rect_meets" "breaks the exercise's rule"

# A hint about a part that is right is left out.
answers=$book/chapters/answers/02-rectangles.md
edit "$answers" '/^## rect-cross/,/^### Solution/{/^### Solution/i\
### Hint: when apart\
\
About apart.\
\
### Hint: when corners-only\
\
About corners.\
\
### Hint: when overflow, edge-touch\
\
About touching.\

}'
meets 'return a.x1 < b.x2 && b.x1 <= a.x2 && a.y1 <= b.y2 && b.y1 <= a.y2;'
echo 99 >"$book/.tiebreak/hints/rect-cross"
tutor 0 hint EX=rect-cross
says "About touching." "are left out"
never_says "About apart."
# One about the very mistake comes first.
put rect-cross "$(sed -n '/^```c starter=rect-cross/,/^```$/p' "$answers" | sed '1d; $d') // tried"
rm "$book/.tiebreak/hints/rect-cross"
tutor 0 hint EX=rect-cross
says "About corners."

# A prediction is told which step is wrong, and not what is right.
tutor 0 solutions "TO=$scratch/solved"
sed -n '/^```c exercise=rect-predict/,/^```$/p' "$scratch/solved/02-rectangles.md" |
    sed '1d; $d; s/TB_CONTACT_POINT/TB_CONTACT_AREA/' >"$scratch/prediction"
put rect-predict "$(cat "$scratch/prediction")"
tutor 1 check EX=rect-predict
says "The first step that is wrong is contact"
never_says "= point" "expected"
tutor 1 check EX=rect-predict FORMAT=json
json_says '"expected" not in v["case"] and "picture" not in v'

# A break that fails shows what both sides made of the input.
edit "$rects" '/^```c exercise=rect-break-corners/a\
// tried'
tutor 1 check EX=rect-break-corners
says "The wrong method was called as" "The oracle's working" "survives"

# The wrong call is found among a thousand, whose record is larger than any answer.
rects=$book/chapters/09-bus-in-real-time.md
put tick-epoch "$(cat "$srcdir/tests/attempts/tick-epoch--42.wrong.c")"
tutor 1 check EX=tick-epoch
says "epoch_tick(&" "It should return"

# Code that is only slow has no static variable to blame, and a size is not a y.
rects=$book/chapters/00-start.md
signature=$(grep -A1 '^```c exercise=tile-first' "$rects" | sed 1d)
put tile-first "$signature int32_t tile = 0; for (; pixel >= size; pixel -= size) tile++; return tile; }"
tutor 1 check EX=tile-first
says "still running"
never_says "static or global"
put tile-first "$signature return (int32_t)((float)pixel / (float)size / 1.0000001f); }"
tutor 1 check EX=tile-first
never_says "exchanged"

# A function that returns a truth has not put the box anywhere, so none is drawn as theirs.
rects=$book/chapters/15-the-game.md
put game-floor 'bool on_floor(tb_rect box, const tb_rect *walls, size_t count) {
    return count > 0 && walls[0].y2 == box.y1 + 1; }'
tutor 1 check EX=game-floor
says "on_floor(" "walls are numbered"
never_says "Y yours"
