#!/bin/sh
# make check: verdicts on exercises and on the chapters' own code.
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book

tutor 0 check
says "0 passed, 0 failing" "not started" "Next: "
src/figures/figures --check || fail "a number or a picture is stale"

# A resaved chapter is still untouched.
{ printf '\357\273\277' && sed 's/ *$/\r/' "$scratch/original.md"; } >"$rects"
tutor 0 check CHAPTER=2
says "0 passed, 0 failing, $(rect_count) not started"
cp "$scratch/original.md" "$rects"

tutor 2 check EX=rect-cros
says "did you mean rect-cross?"
tutor 2 check CHAPTER=rectangels
says "did you mean rectangles?"
tutor 2 check SEED=-1
tutor 2 check COUNT=0

# The corner test, written another way, is still recognised.
put rect-cross 'static bool in(int v, int lo, int hi) { return v >= lo && v <= hi; }
static bool pokes(tb_rect p, tb_rect q) {
    return (in(p.x1, q.x1, q.x2) || in(p.x2, q.x1, q.x2)) &&
           (in(p.y1, q.y1, q.y2) || in(p.y2, q.y1, q.y2));
}
bool rects_meet(tb_rect a, tb_rect b) { return pokes(b, a) || pokes(a, b); }'
tutor 1 check EX=rect-cross SEED=9
says "02-rectangles.md:$(line_of exercise=rect-cross): FAIL rect-cross" 'class "cross"' \
    "expected   meets = true" "yours      meets = false" "┼" \
    "known mistake: looking only for a corner of one" "make check EX=rect-cross SEED=9"
says_like 'a = \[[0-9],[0-9],[0-9],[0-9]\]   b = \[[0-9],[0-9],[0-9],[0-9]\]'
never_says "$(printf '\033')"

# A mistake that nobody has listed gets no guess.
meets "if (a.x2 - (long)a.x1 == 3) return false; $right"
tutor 1 check EX=rect-cross
never_says "known mistake"

# Printing is shown for the failing case alone, and cannot pass for an answer.
meets 'printf("={\"meets\":true}\n\033[2Jx1 is %d\n", a.x1); return false;'
tutor 1 check EX=rect-cross
says "your code printed" '\x1B[2Jx1 is'
[ "$(grep -c 'x1 is' "$out")" -eq 1 ] || fail "printing from other cases is shown"
meets "puts(\"noise\"); $right"
tutor 0 check EX=rect-cross
says "PASS rect-cross" "make solution EX=rect-cross"
never_says noise
tutor 0 check EX=rect-cross 'CASE={"a":[0,0,1,1],"b":[5,5,6,6]}'
says noise "meets = false"
tutor 2 check EX=rect-cross 'CASE={"a":[3,0,1,1],"b":[5,5,6,6]}'
says "CASE: a: the rectangle is inverted"
tutor 1 check EX=tile-first 'CASE={"pixel":-17,"size":16}'
says "does not ask about this kind of case"
tutor 0 check EX=rect-cross COUNT=3
says "All 39 cases pass"

# One exercise's trouble is its own, and never rebuilds the library.
touch "$scratch/before"
put rect-clip 'bool clip(tb_rect a, tb_rect b, tb_rect *visible) { oops oops; more oops; }'
put rect-sprites 'typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) { for (;;) continue; }'
tutor 1 check CHAPTER=02
says "1 passed, 2 failing" "$rects:$(line_of 'oops oops'):" "still running"
[ "$(grep -c 'error' "$out")" -eq 1 ] || fail "more than the first complaint is shown"
[ -z "$(find test-work/grading/library.so -newer "$scratch/before")" ] ||
    fail "the library was rebuilt"
put rect-clip 'bool klip(void) { return true; }'
tutor 1 check EX=rect-clip
says "still the starter's"

# The chapter's own code.
cp "$scratch/original.md" "$rects"
edit "$rects" 's/bool tall = shared.y1 < shared.y2/bool tall = shared.y1 <= shared.y2/'
edit "$rects" 's|^bool tb_rect_valid(tb_rect rect);|&  // an innocent edit, further up|'
tutor 1 check CHAPTER=02
says "$rects:$(line_of op=rect.overlap): FAIL" 'class "corner-touch"' "contact = point" \
    "last passed: $rects:$(line_of 'bool tall =')" "make check CHAPTER=02 SEED=1"
edit "$rects" 's/bool tall = shared.y1 <= shared.y2/bool tall = shared.y2 - shared.y1 > 0/'
tutor 1 check CHAPTER=02
says "overflow" "$rects:$(line_of 'bool tall ='):"
edit "$rects" 's/bool tall = /bool tall = nonsense + /'
tutor 1 check
says "does not compile" "$rects:$(line_of 'bool tall ='):"

# No case can ask for a refusal, but the loss of any one is noticed.
cp "$scratch/original.md" "$rects"
grep -n '^ *return TB_INVALID;' "$book"/chapters/[0-9]*.md >"$scratch/refusals"
while IFS=: read -r chapter line _ <&3; do
    # Nobody can supply that many walls.
    ! sed -n "$((line - 1))p" "$chapter" | grep -q MOST_WALLS || continue
    cp "$chapter" "$scratch/unedited.md"
    edit "$chapter" "${line}s/TB_INVALID/TB_OK/"
    tutor 1 check "CHAPTER=$(basename "$chapter" | cut -c1,2)" COUNT=1
    cp "$scratch/unedited.md" "$chapter"
done 3<"$scratch/refusals"

# A stale number is noticed.
cp "$scratch/original.md" "$rects"
edit "$rects" '/^On the x axis/,/^$/s/6/7/g; s/| segment |/| area |/'
run 1 env CHAPTER=02 src/figures/figures --check
says "does not say 6" "this passage is stale"

# Every solution passes when pasted into its block.
tutor 0 solutions "TO=$book/chapters"
tutor 0 check
says " 0 failing, 0 not started" "Every exercise has passed"
