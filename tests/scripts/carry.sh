#!/bin/sh
# save, restore and grade.
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book
saved=$book/my-exercises.md

meets "$right"
cp "$rects" "$scratch/solved.md"
tutor 0 save
says "Saved 1 edited exercise"
tutor 2 save "TO=$rects"
same_files "$rects" "$scratch/solved.md"

printf '\211PNG\0\1' >"$scratch/picture.png"
cp "$scratch/picture.png" "$scratch/before.png"
tutor 2 save "TO=$scratch/picture.png"
same_files "$scratch/picture.png" "$scratch/before.png"
# shellcheck disable=SC2088 # the tutor expands it
tutor 0 save "HOME=$PWD/$scratch" 'TO=~/at-home.md'
same_files "$saved" "$scratch/at-home.md"

meets "return true; // newer"
tutor 0 restore "FROM=$saved"
same_files "$rects" "$scratch/solved.md"
grep -q newer "$book/.tiebreak/saved/rect-cross-1.c" || fail "restore lost an edit"
tutor 1 restore "FROM=$srcdir/LICENSE"
says "LICENSE:1: this is not a file that make save wrote"

# A file as the first release wrote it, mailed with CRLF, into a book that has moved on.
cp "$scratch/original.md" "$rects"
{ echo && cat "$srcdir/tests/stored/exercises-format-1.md"; } | sed 's/$/\r/' >"$scratch/mailed.md"
tutor 1 restore "FROM=$scratch/mailed.md"
says "rect-cross: its starter has changed" "no place for rect-gone" "Restored 1 exercise."
same_files "$rects" "$scratch/solved.md"

class=$scratch/class
mkdir -p "$class/bo"
cp "$saved" "$class/ann.md"
sed 's/<=/</g' "$saved" >"$class/bo/my-exercises.md"
sed 's/^return a.x1/for (;;) {} &/' "$saved" >"$class/=cmd|\"x\".md"
sed 's/<=/</g' "$saved" | cat "$saved" - >"$class/zoë.md"
mkdir "$class/__MACOSX" && touch "$class/Thumbs.db" "$class/ann.md~"
echo "my homework" >"$class/cy.txt"
cp "$scratch/original.md" "$rects"
tutor 1 restore "FROM=$class/zoë.md"
says "rect-cross is here a second time"
tutor 2 grade "FROM=$class" "TO=$scratch/picture.png"
same_files "$scratch/picture.png" "$scratch/before.png"
tutor 1 grade "FROM=$class" "TO=$scratch/grades.csv" CHAPTER=02 SEED=77
same_files "$rects" "$scratch/original.md"
cp "$scratch/grades.csv" "$out"
says '"ann","rect-cross","passed","All 1001 cases pass.","",77' '"ann","rect-clip","not started"' \
    '"bo","rect-cross","failing"' "where" "\"'=cmd|\"\"x\"\"\",\"rect-cross\",\"failing\"" \
    '"cy.txt","rect-cross","unreadable"' '"zoë","rect-cross","unreadable"' \
    "$(printf '\357\273\277student,')"
[ "$(wc -l <"$out")" -eq $((1 + 5 * $(rect_count))) ] ||
    fail "expected a row for each student and exercise"

# Two files for one student are told apart, or not guessed between.
twice=$scratch/twice
mkdir -p "$twice/ann" "$twice/bo"
for copy in ann.md ann/work.md bo/my-exercises.md "bo/my-exercises (1).md"; do cp "$saved" "$twice/$copy"; done
echo "Sorry that it is late." >"$twice/ann/note.md"
tutor 1 grade "FROM=$twice" "TO=$scratch/twice.csv" EX=rect-cross
says "ann: 1 of 1" "ann.md: 1 of 1" "hold exercises; keep one"

printf '\n~~~jsonl kept rect-gone\n{}\n~~~\n' | cat "$saved" - >"$scratch/gone.md"
tutor 1 restore "FROM=$scratch/gone.md"
says "this book has no rect-gone"
cp "$scratch/original.md" "$rects"

# An interrupted class keeps the marks so far, and the earlier sheet keeps a copy.
rm "$class"/=* "$class/cy.txt"
sed 's/^return a.x1/extern int pause(void); pause(); &/' "$saved" >"$class/zoë.md"
FROM=$class TO=$scratch/grades.csv EX=rect-cross src/tutor/tutor grade >"$scratch/log" &
wait_for "bo: 0 of 1" "$scratch/log"
kill $!
wait $! 2>/dev/null || true
grep -q '"ann","rect-cross","passed"' "$scratch/grades.csv" || fail "the marks so far are lost"
grep -q cy.txt "$book/.tiebreak/saved/grades-1.csv" || fail "the earlier sheet is lost"
