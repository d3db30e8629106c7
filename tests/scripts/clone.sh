#!/bin/sh
# clone.sh RELEASE FOLDER: a new user's first hour, and then an author's, in a git clone
# under a name with a space.
release=${1:?} outside=${2:?}
srcdir=$release scratch=$outside/scratch
mkdir -p "$scratch"
. "$srcdir/tests/scripts/common.sh"

export GIT_CONFIG_GLOBAL=/dev/null CFLAGS=-O0
cp -R "$release" "$outside/origin"
cd "$outside/origin"
git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm all
git clone -q "file://$outside/origin" "$outside/my book"
cd "$outside/my book"
rects=chapters/02-rectangles.md

run 0 ./bootstrap
says "0 passed, 0 failing" "chapters/00-start.md" "my%20book/html/index.html"
run 0 git status --porcelain
[ ! -s "$out" ] || fail "building left the clone dirty"

meets "return true;"
run 2 make check EX=rect-cross
says "$rects:$(line_of exercise=rect-cross): FAIL"
never_says "CC " "GEN "
run 2 make check EX=rect-cross CASE='{"a":[0,0,1,1], "b":[3,3,4,4]}'
says "b = [3,3,4,4]"
meets "$right"
run 0 make regen SEED=42
run 0 make check CHAPTER=02
says "Seed 42." "1 passed"

# make recompiles what an edit changed and no more, and names the chapter's line.
run 0 make
edit "$rects" '1s/$/\
/'
run 0 make
says "tangled/rect.lo"
[ "$(grep -c '  CC  ' "$out")" -eq 1 ] || fail "an edit to prose recompiled other files"
rm tangled/rect.c
run 0 make
cp "$rects" "$scratch/good.md"
edit "$rects" 's/^bool tb_rect_valid(tb_rect rect);/nonsense &/'
run 2 make
says "$rects:$(line_of nonsense):"
run 0 make hint EX=rect-cross
cp "$scratch/good.md" "$rects"

# The steps of docs/authors.md.
cp -R docs/examples/chapter/. .
echo 'include src/topics/middle/local.am' >"$scratch/line"
edit src/topics/local.am "/^include src.topics.tile.local.am/r $scratch/line"
echo '- [99. Halfway](99-halfway.md)' >>chapters/README.md
run 0 make -j 2
run 0 make figures CHAPTER=99
run 0 make prove CHAPTER=99
run 0 make check CHAPTER=99
says "on 1 of 1 ops" "1 not started"
edit chapters/99-halfway.md 's|return (a + b) / 2;|return (b + a) / 2;|'
run 2 make check EX=middle-safe
says "FAIL middle-safe" "known mistake: adding in 32 bits"
run 0 make html
grep -q tb_middle html/99-halfway.html || fail "the new chapter was not woven"
grep -q 99-halfway.html html/index.html || fail "the new chapter is not in the contents"

run 0 make dist
tar -xzOf tiebreak-[0-9]*.tar.gz --wildcards "*/$rects" >"$out"
never_says "$right"
run 0 make distclean
same_files "$rects" "$scratch/good.md"
[ "$(cat .tiebreak/seed)" = 42 ] || fail "distclean lost the kept seed"
