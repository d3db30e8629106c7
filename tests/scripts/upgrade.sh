#!/bin/sh
# upgrade.sh RELEASE FOLDER: a learner on the first release edits exercises, and that
# release's own make update carries them to this one.
release=${1:?} outside=${2:?}
srcdir=$release scratch=$outside/scratch
first=3a93120
mkdir -p "$scratch"
. "$srcdir/tests/scripts/common.sh"

if ! git cat-file -e "$first^{commit}" 2>/dev/null; then
    echo "Skipped: updating from the first release, which needs this project's git history."
    exit
fi
export GIT_CONFIG_GLOBAL=/dev/null CFLAGS=-O0 GIT_AUTHOR_NAME=test GIT_COMMITTER_NAME=test \
    GIT_AUTHOR_EMAIL=test@example.org GIT_COMMITTER_EMAIL=test@example.org
mkdir "$outside/origin"
git archive $first | tar -x -C "$outside/origin"
cd "$outside/origin"
git init -q && git add . && git commit -qm first
git clone -q . ../book
git rm -qr . && cp -R "$release/." . && git add . && git commit -qm next

cd ../book
rects=chapters/02-rectangles.md
run 0 autoreconf -i
run 0 ./configure --disable-shared
run 0 make src/tutor/tutor src/runner/librunner.a
TO=chapters src/tutor/tutor solutions
solved=$(cat chapters/[0-9]*.md | grep -c '^```c exercise=')
put rect-clip 'bool clip(tb_rect a, tb_rect b, tb_rect *visible) { return false; } // mine'
run 0 make regen SEED=42 COUNT=3
run 0 make hint EX=rect-clip

run 0 make update
says "Restored $solved exercises"
grep -q '// mine' "$rects" || fail "the update lost an edit"
run 2 make check
says "Seed 42." "$((solved - 1)) passed, 1 failing" "FAIL rect-clip"
run 0 make hint EX=rect-clip
says "Hint 2 of"
