#!/bin/sh
# make why, the edit as a hint, true names for mistakes, and make prove-edits.
. "${srcdir:?}/tests/scripts/common.sh"
if [ ! -x src/why/why ]; then
    echo "Skipped: there is no libclang."
    exit 0
fi
fresh_book

why() {
    run 0 env EX=rect-cross "$@" src/why/why
}
# suspects WORDS: the first suspect is the marked line, and its reason has these words
suspects() {
    cp "$rects" "$scratch/before.md"
    why
    same_files "$rects" "$scratch/before.md"
    [ "$(wc -l <"$out")" -le 40 ] || fail "the report is too long"
    grep -E "^$rects:[0-9]+: [A-Z]" "$out" | sed 1q |
        grep -q "^$rects:$(line_of '// here'): .*$1" || fail "expected the marked line: $1"
}
across='a.x1 <= b.x2 && b.x1 <= a.x2'

# One slip. The edit is kept back until it is asked for, and one input gives one report.
meets "bool across = $across;
bool along = a.y1 <= b.y2 && b.y1 < a.y2; // here
return across && along;"
suspects comparison
says 'rects_meet((tb_rect){' 'across = true' 'returns false'
never_says 'b.y1 <= a.y2'
cp "$out" "$scratch/first"
why
same_files "$out" "$scratch/first"
why SHOW=edit
says '+ bool along = a.y1 <= b.y2 && b.y1 <= a.y2;'
why FORMAT=json
says '"call":"rects_meet(' "\"suspects\":[{\"line\":$(line_of '// here')," '"marks":[]'
never_says '"edit":'
tutor 0 hint EX=rect-cross
says 'SHOW=edit'
never_says '+ bool along'
for _ in 1 2 3 4 5 6; do tutor 0 hint EX=rect-cross; done
says '+ bool along'

# Two faults, one in a macro's argument. The hint goes with the code that it was for.
meets "#define BEFORE(p, q) ((p) < (q))
if (BEFORE(a.x2, b.x1) || BEFORE(b.x2, a.y1)) return false; // here
return a.y1 <= b.y2 || b.y1 <= a.y2;"
tutor 0 hint EX=rect-cross
never_says 'make why found'
why SHOW=edit
says 'BEFORE(b.x2, a.x1)' 'a.y1 <= b.y2 && b.y1 <= a.y2'

meets "if (a.x1 > b.x2 || b.x1 > a.x2 || a.y1 > b.y2) return false; // here
return true;"
why SHOW=edit
says_like '\+ .*(b.y1 (>|<=) a.y2|a.y2 (<|>=) b.y1)'

meets "int32_t gap = (int64_t)b.y1 - a.y2; // here
return $across && a.y1 <= b.y2 && gap <= 0;"
suspects type
says_like '► -?[0-9]+ becomes -?[0-9]+ as int32_t'

meets "int64_t gap = b.y1 - a.y2; // here
return $across && a.y1 <= b.y2 && gap <= 0;"
suspects type
says 'does not fit int32_t' 'stopped here: overflow'

meets "for (int i = 0; i < 2; i += 0) // here
    if (i ? a.y1 > b.y2 || b.y1 > a.y2 : !($across)) return false;
return true;"
suspects ''
says 'more steps' 'until it was stopped: hang'

# Where no small edit helps, it does not guess.
meets 'unsigned half = 3u / 2; half -= 2; return half < 9;'
why
says 'Cannot tell' '3 / 2 drops a remainder of 1' '1 - 2 wraps round to 4294967295'
why FORMAT=json
says '"suspects":[]'

meets 'return a.x1 <;'
why
says 'must compile'
meets "$right"
why
says 'Your code passes'
why CASE='{"a":[0,0,1,1],"b":[5,0,6,1]}'
says '5 <= 1 is false' 'returns false'
run 0 env EX=rect-predict src/why/why
says 'no lines to trace'
run 0 env EX=rect-break-corners src/why/why
says 'no wrong call to trace'
run 2 env EX=rect-cross SHOW=all src/why/why
run 2 src/why/why

# A sum that overflows on just the same cases is not the known mistake of a product.
rects=$book/chapters/01-fractions.md
orders() {
    put fraction-order "int order(int32_t p, int32_t q, int32_t r, int32_t s) {
$1
return ((left > right) - (left < right)) * ((q < 0) == (s < 0) ? 1 : -1);
}"
    tutor 1 check EX=fraction-order
    says 'overflowed'
}
orders 'int64_t left = p * s, right = r * q;'
says 'known mistake'
orders 'int64_t left = (int64_t)p * s, right = (int64_t)r * q;
int beyond = left != (int32_t)left || right != (int32_t)right;
beyond += INT_MAX;'
never_says 'known mistake'

# The usual cases leave no hole. Too few do.
run 0 env EX=rect-cross src/why/why prove
says_like '^[0-9]{3} edits'
run 1 env EX=fraction-order COUNT=1 src/why/why prove
says 'the cases miss this edit'

# Each kind of edit finds its line, and so does a wrong answer that only a rule meets.
rects=$book/chapters/02-rectangles.md
meets "return $across; // here"
suspects 'one axis'
meets "for (int i = 0; i < 2; i++)
    return i ? a.y1 <= b.y2 && b.y1 <= a.y2 : $across; // here
return true;"
suspects 'goes next'
meets "int axes = 0;
if (a.x2 < b.x1) return false;
else if (a.x1 <= b.x2) axes++;
else if (a.y1 <= b.y2 && b.y1 <= a.y2) axes++; // here
return axes == 2;"
suspects 'goes next'
rects=$book/chapters/12-grid-rays.md
put ray-sooner "int sooner(int64_t x_gap, int64_t x_run, int64_t y_gap, int64_t y_run) {
uint64_t left = (uint64_t)x_gap * (uint64_t)y_run, right = (uint64_t)y_gap * (uint64_t)x_run;
int64_t lead = (int64_t)(left - right); // here
return (lead > 0) - (lead < 0);
}"
run 0 env EX=ray-sooner FORMAT=json src/why/why
json_says "v['call'].startswith('sooner(') and v['verdict']['rule'] and v['trace']"
json_says "v['suspects'][0]['line'] == $(line_of '// here')"

# A rule's wrong call may come after more calls than can be recorded.
rects=$book/chapters/02-rectangles.md
put rect-cross "$(cat "$srcdir/tests/attempts/rect-cross--81.wrong.c")"
why FORMAT=json
json_says "v['call'].startswith('rects_meet(') and v['verdict']['call_number'] > 2000 and v['trace']"

# However the code spells its tables, macros and types, it can be edited.
rest='b.x1 <= a.x2 && a.y1 <= b.y2 && b.y1 <= a.y2'
meets "enum { LOW, HIGH };
static const struct { int by; } grow[] = {[LOW] = {0}, [HIGH] = {0}};
return a.x1 < b.x2 + grow[LOW].by * grow[HIGH].by && $rest; // here"
suspects comparison
meets "#define LEAST(p, q) ((p) < (q) ? (p) : (q))
#define SAME(p) (p)
return SAME(LEAST(a.x1, a.x1)) < b.x2 && $rest; // here"
suspects comparison
put rect-cross "typedef int32_t length;
static length gap(length from, length to) { return to - from; }
bool rects_meet(tb_rect a, tb_rect b) {
return gap(a.x2, b.x1) <= 0 && gap(b.x2, a.x1) <= 0 && gap(a.y2, b.y1) <= 0 && gap(b.y2, a.y1) <= 0;
}"
why SHOW=edit
says '+ typedef int64_t length;'

# A slip in a wrong method: the edit leaves the known mistake, and the report says so.
meets "if (tb_rect_contains(b, (tb_point){a.x1, a.y1})) return true;
if (tb_rect_contains(b, (tb_point){a.x2, a.y1})) return true;
if (tb_rect_contains(b, (tb_point){a.x1, a.x2})) return true; // here
return tb_rect_contains(b, (tb_point){a.x2, a.y2});"
suspects 'variable or field'
says 'still has one fault'
why FORMAT=json
json_says "'corner of' in v['mistake_left'] and not v['edit_is_enough'] and not v['mistake']"

# Where many results would be right, the report says what is wrong with this one.
rects=$book/chapters/01-fractions.md
edit "$rects" '/^```c exercise=fraction-between/a\
// tried'
run 0 env EX=fraction-between src/why/why
says 'What is wrong'

# A call whose result is dropped.
rects=$book/chapters/02-rectangles.md
put rect-cross "static bool meet(int32_t a1, int32_t a2, int32_t b1, int32_t b2) {
if (a1 <= b1) return b1 <= a2;
meet(b1, b2, a1, a2); // here
}
bool rects_meet(tb_rect a, tb_rect b) { return meet(a.x1, a.x2, b.x1, b.x2) && meet(a.y1, a.y2, b.y1, b.y2); }"
suspects 'goes next'

# Two lines that disagree can be mended at either, so neither is blamed.
meets "int64_t left = (int64_t)b.x2 - a.x1; // one
bool past = left > 0; // other
return !past && b.x1 <= a.x2 && a.y1 <= b.y2 && b.y1 <= a.y2;"
why
says "a small edit on line $(line_of '// one') would" "one on line $(line_of '// other')."
why FORMAT=json
json_says "not v['suspects'] and v['edit_is_enough']"

# The wrong side is moved. To throw the work away would leave a known mistake, but is no repair.
rects=$book/chapters/11-moving-boxes.md
put box-grow "tb_rect grow(tb_rect wall, int32_t width, int32_t height) {
tb_rect big = wall; big.x1 -= width; big.y2 += height;
return big;
}"
run 0 env EX=box-grow SHOW=edit src/why/why
says '+ tb_rect big = wall; big.x1 -= width; big.y1 -= height;'

# novice FILE MARK WORDS: the first suspect is the line with this text
novice() {
    put "${1%--*}" "$(cat "$srcdir/tests/why/attempts/novices/$1.wrong.c")"
    run 0 env "EX=${1%--*}" src/why/why
    says_like "^$rects:$(line_of "$2"): .*$3"
}
rects=$book/chapters/13-polygons.md
novice polygon-crossing--1 '  b = a;' 'just been overwritten'
novice polygon-crossing--2 'ex = b.x - a.x' 'overflows on other cases'
edit "$rects" '1a\
A line that moves the exercise.'
novice polygon-crossing--2 'ex = b.x - a.x' 'overflows on other cases'
rects=$book/chapters/12-grid-rays.md
novice ray-gap--1 'if (at < 0)' 'remainder'
rects=$book/chapters/09-bus-in-real-time.md
novice tick-node--2 'low_value || low_priority' 'Many of the failures'
# A double loop would pass the cases too, but not the limit on steps.
rects=$book/chapters/06-many-rectangles.md
novice pairs-bullets--1 'hit(s, k);' 'order'
