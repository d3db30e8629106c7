#!/bin/sh
# progress, hint, solution, reset, regen and watch.
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book

tutor 0 hint EX=rect-cross
says "Hint 1 of"
never_says "Hint 2"
tutor 0 hint EX=rect-cross
says "Hint 1 of" "Hint 2 of"
tutor 2 hint

meets "$right"
tutor 0 progress CHAPTER=02
says "1 of $(rect_count) passed" "✓ rect-cross" \
    "Next: rect-break-corners, at $rects:$(line_of exercise=rect-break-corners)"

# A pass is earned again on new cases.
tutor 0 regen SEED=42 COUNT=2
tutor 0 solution EX=rect-cross
says "a.x1 <= b.x2" "has not passed yet"
tutor 0 check CHAPTER=02
says "Seed 42."
tutor 0 solution EX=rect-cross
never_says "has not passed yet"
cp "$book/.tiebreak/cases.jsonl" "$scratch/cases"
./tiebreak-oracle generate --seed 42 --count 2 >"$scratch/generated"
run 1 grep -vxFf "$scratch/cases" "$scratch/generated"
tutor 0 check CHAPTER=02 SEED=7
tutor 0 check CHAPTER=02
says "Seed 42."

SEED=5 COUNT=100000 src/tutor/tutor regen &
wait_for '"seed":"5"' "$book/.tiebreak/cases.draft" 2>/dev/null
kill -9 $!
wait $! 2>/dev/null || true
same_files "$scratch/cases" "$book/.tiebreak/cases.jsonl"
[ "$(cat "$book/.tiebreak/seed")" = "42 2" ] || fail "an interrupted regen changed the seed"
run 1 sh -c 'ulimit -f 20; exec src/tutor/tutor regen'
says "File too large" "old cases and seed are kept"
same_files "$scratch/cases" "$book/.tiebreak/cases.jsonl"
tutor 0 regen COUNT=3
never_says "Seed 42:"

# With a fence lost nothing tangles, and the learner can still get help and get out.
tutor 0 check EX=rect-cross
put rect-clip 'bool clip(void) { return "my work"; }'
edit "$rects" '/my work/{n;d;}'
tutor 1 check
says "$rects:$(line_of exercise=rect-clip): this fence is never closed" "make reset EX=rect-clip"
tutor 0 progress
says "✓ rect-cross" "? rect-clip"
tutor 0 hint EX=rect-clip
tutor 0 solution EX=rect-clip
tutor 0 reset EX=rect-clip
says "saved in $book/.tiebreak/saved/rect-clip-1.md"
grep -q "my work" "$book/.tiebreak/saved/rect-clip-1.md" || fail "the learner's text is lost"
grep -qF "$right" "$rects" || fail "reset touched another exercise"

crlf() { printf '\357\273\277' && sed 's/$/\r/' "$1"; }
crlf "$rects" >"$scratch/crlf.md" && mv "$scratch/crlf.md" "$rects"
tutor 0 reset EX=rect-cross
grep -qF "$right" "$book/.tiebreak/saved/rect-cross-1.c" || fail "the learner's text is lost"
crlf "$scratch/original.md" >"$scratch/crlf.md"
same_files "$rects" "$scratch/crlf.md"

cp "$scratch/original.md" "$rects"
cp "$rects" "$book/chapters/02-rectangles-old.md"
tutor 0 check CHAPTER=02
says "02-rectangles-old.md looks like a copy of 02-rectangles.md"
rm "$book/chapters/02-rectangles-old.md"
: >"$rects"
tutor 1 check
says "$rects:1: this chapter is empty" "git checkout"
rm "$rects"
tutor 1 save
says "$rects:1: this chapter is missing" "may be missing from that file"

# Commands that rewrite one chapter at the same moment lose nothing.
names=$(sed -n 's/^```c exercise=//p' "$scratch/original.md")
cp "$scratch/original.md" "$rects"
for name in $names; do put "$name" "// mine"; done
for name in $names; do EX=$name src/tutor/tutor reset >/dev/null & done
wait
same_files "$rects" "$scratch/original.md"

log=$scratch/watch
src/tutor/tutor watch >"$log" 2>&1 &
watcher=$!
trap 'kill $watcher' EXIT
wait_for Watching "$log"
meets "return true;"
wait_for "FAIL rect-cross" "$log"
# In place this time, with the same size and the same time.
sed 's/^return true;/return 0==1;/' "$rects" >"$scratch/next.md"
touch -r "$rects" "$scratch/next.md"
cp -p "$scratch/next.md" "$rects"
wait_for "yours      meets = false" "$log"
meets "$right"
wait_for "PASS rect-cross" "$log"
edit "$rects" '1s/$/ Some prose./'
put rect-clip 'bool clip(tb_rect a, tb_rect b, tb_rect *visible) { return false; }'
wait_for "FAIL rect-clip" "$log"
cp "$log" "$out"
[ "$(grep -c 'PASS rect-cross' "$log")" -eq 1 ] || fail "an unchanged exercise was shown again"
never_says "$(printf '\033')"

# The next exercise is on a main path, for as long as there is one.
fresh_book
rects=$book/chapters/02-rectangles.md
names=$(sed -n '/^## Going deeper/q; s/^```c exercise=//p' "$rects")
for name in $names; do
    put "$name" "$(awk -v fence="\`\`\`c solution=$name" '
        inside && /^```/ { exit } inside { print } $0 == fence { inside = 1 }' \
        "$book/chapters/answers/02-rectangles.md")"
done
tutor 0 check EX="$name"
says_like "Next: route-[a-z-]*, at [^,]*$"
tutor 0 progress CHAPTER=02
says "with all of the main path"
says_like "Next: rect-.*, under Going deeper"
