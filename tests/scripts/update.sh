#!/bin/sh
# make update, with exercises that are edited, staged, committed or reset.
# shellcheck disable=SC2016 # the hook expands its own
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book

tutor 1 update
says "not a git clone"
export GIT_CONFIG_GLOBAL=/dev/null GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.org \
    GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.org
origin=$PWD/$scratch/origin
rm -rf "$book/.tiebreak"
echo /.tiebreak/ >"$book/.gitignore"
mv "$book" "$origin"
git -C "$origin" init -q && git -C "$origin" add . && git -C "$origin" commit -qm first
git clone -q "$origin" "$book"
publish() {
    edit "$origin/chapters/02-rectangles.md" "$1"
    git -C "$origin" commit -qam next
}

meets "$right"
sed 's/$/\r/' "$rects" >"$scratch/crlf.md" && mv "$scratch/crlf.md" "$rects"
publish '$a\
\
A new sentence.'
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

# Committed, under a starter that then changes; and one more edit that is only staged.
git -C "$book" commit -qam mine
put rect-clip "// staged"
git -C "$book" add -u
tutor 0 keep EX=rect-cross 'CASE={"a":[0,0,1,1],"b":[7,7,8,8]}'
edit "$origin/chapters/answers/02-rectangles.md" '/^```c starter=rect-cross/a\
// A new comment.'
publish '/^```c exercise=rect-cross/a\
// A new comment.
s/^A newer sentence./The newest sentence./'
tutor 0 update
says "rect-cross: its starter has changed"
grep -q "The newest sentence" "$rects" || fail "nothing was pulled"
grep -qF "$right" "$rects" || fail "update lost a committed edit"
grep -q "// staged" "$rects" || fail "update lost a staged edit"
grep -q 7,7,8,8 "$book/.tiebreak/kept/rect-cross.jsonl" || fail "update lost a kept case"

# What was reset stays reset, although git has the answer.
tutor 0 reset EX=rect-cross
publish 's/^The newest sentence./The last sentence./'
tutor 0 update
! grep -qF "$right" "$rects" || fail "an exercise that was reset came back solved"

# A committed note that clashes with the new prose is for the learner to settle.
edit "$rects" 's/^The last sentence./My own sentence./'
git -C "$book" commit -qam note
cp "$rects" "$scratch/noted.md"
publish 's/^The last sentence./Their sentence./'
tutor 1 update
says "outside the exercises"
same_files "$rects" "$scratch/noted.md"
