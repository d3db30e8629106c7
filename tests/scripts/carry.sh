#!/bin/sh
# save, restore, update and grade.
# shellcheck disable=SC2016 # the hook expands its own
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book
saved=$book/my-exercises.md

meets "$right"
cp "$rects" "$scratch/solved.md"
tutor 0 save
says "Saved 1 edited exercise"
tutor 2 save "TO=$rects"
same_files "$rects" "$scratch/solved.md"

meets "return true; // newer"
tutor 0 restore "FROM=$saved"
same_files "$rects" "$scratch/solved.md"
grep -q newer "$book/.tiebreak/saved/rect-cross-1.c" || fail "restore lost an edit"
tutor 1 restore "FROM=$srcdir/LICENSE"
says "LICENSE:1: this is not a file that make save wrote"

# A file as the first release wrote it, mailed with CRLF, into a book that has moved on.
cp "$scratch/original.md" "$rects"
sed 's/$/\r/' "$srcdir/tests/stored/exercises-format-1.md" >"$scratch/mailed.md"
tutor 1 restore "FROM=$scratch/mailed.md"
says "rect-cross: its starter has changed" "no place for rect-gone" "Restored 1 exercise."
same_files "$rects" "$scratch/solved.md"

class=$scratch/class
mkdir -p "$class/bo"
cp "$saved" "$class/ann.md"
sed 's/<=/</g' "$saved" >"$class/bo/my-exercises.md"
sed 's/^return a.x1/for (;;) {} &/' "$saved" >"$class/=cmd|\"x\".md"
echo "my homework" >"$class/cy.txt"
cp "$scratch/original.md" "$rects"
tutor 1 grade "FROM=$class" "TO=$scratch/grades.csv" CHAPTER=02 SEED=77
same_files "$rects" "$scratch/original.md"
cp "$scratch/grades.csv" "$out"
says '"ann","rect-cross","passed","All 1001 cases pass.","",77' '"ann","rect-clip","not started"' \
    '"bo","rect-cross","failing"' "where" "\"'=cmd|\"\"x\"\"\",\"rect-cross\",\"failing\"" \
    '"cy.txt","rect-cross","unreadable"'
[ "$(wc -l <"$out")" -eq 21 ] || fail "expected a row for each student and exercise"

tutor 1 update
says "not a git clone"
export GIT_CONFIG_GLOBAL=/dev/null GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.org \
    GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.org
origin=$PWD/$scratch/origin
rm -rf "$book/.tiebreak" "$saved"
mv "$book" "$origin"
git -C "$origin" init -q && git -C "$origin" add . && git -C "$origin" commit -qm first
git clone -q "$origin" "$book"
publish() {
    edit "$origin/chapters/02-rectangles.md" "$1"
    git -C "$origin" commit -qam next
}

meets "$right"
sed 's/$/\r/' "$rects" >"$scratch/crlf.md" && mv "$scratch/crlf.md" "$rects"
publish 's/^You may throw all of it away./A new sentence./'
tutor 0 update
grep -q "A new sentence" "$rects" || fail "nothing was pulled"
grep -qF "$right" "$rects" || fail "update lost an edit"

# git refuses to pull over a note in the prose, and nothing is lost.
publish 's/^A new sentence./A newer sentence./'
edit "$rects" '1s/$/ My note./'
cp "$rects" "$scratch/noted.md"
tutor 1 update
same_files "$rects" "$scratch/noted.md"
edit "$rects" '1s/ My note.//'

# Killed in the middle of the pull.
hook=$book/.git/hooks/post-merge
printf '#!/bin/sh\nkill -9 "$(cat "%s")"\n' "$PWD/$scratch/pid" >"$hook" && chmod +x "$hook"
run 137 sh -c "echo \$\$ >$scratch/pid; exec src/tutor/tutor update"
rm "$hook"
tutor 0 hint EX=rect-cross
says "An update was interrupted"
tutor 0 update
grep -q "A newer sentence" "$rects" || fail "nothing was pulled"
grep -qF "$right" "$rects" || fail "an interrupted update lost an edit"
