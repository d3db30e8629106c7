#!/bin/sh
# make install, the manual's examples against it, the amalgamation, and make uninstall.
# shellcheck disable=SC2046,SC2086 # flags are lists
. "${srcdir:?}/tests/scripts/common.sh"
: "${CC:?}" "${CXX:?}" "${CFLAGS=}"
away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
prefix=$away/stage/opt/tiebreak
mkdir "$away/a stage" && ln -s "a stage" "$away/stage"
strict="-Wall -Wextra -Wconversion -Werror"

run 0 make all html
touch "$away/before"
run 0 make install "DESTDIR=$away/a stage" prefix=/opt/tiebreak
run 0 find . -name test-work -prune -o -name .git -prune -o -type f -newer "$away/before" -print
[ ! -s "$out" ] || fail "installing wrote into the build folder, which sudo would give to root"
grep -qx prefix=/opt/tiebreak "$prefix/lib/pkgconfig/tiebreak.pc" || fail "the .pc is for another prefix"
for program in tiebreak tiebreak-oracle; do
    run 0 "$prefix/bin/$program" --version
    run 0 man --warnings -l "$prefix/share/man/man1/$program.1"
    never_says warning
    # The manual page has every option and command that --help has.
    for word in $("$prefix/bin/$program" --help | sed -n 's/^  \(-*[a-z][a-z-]*\)[ =].*/\1/p'); do
        says "$word"
    done
done
[ -s "$prefix/share/doc/tiebreak/html/index.html" ] || [ -s "$prefix/share/doc/tiebreak/index.html" ] ||
    fail "the book was not installed"
! grep -rq '^#line' "$prefix/include" || fail "an installed header names a chapter"

# A build under the sanitizers adds their own names and libraries.
case $CFLAGS in *sanitize*) ;; *)
    nm -D --defined-only "$prefix/lib/libtiebreak.so" | awk '{ print $3 }' | sort >"$scratch/exported"
    cat "$prefix"/include/tiebreak/*.h | sed 's|//.*||' | grep -o 'tb_[a-z0-9_]*(' |
        tr -d '(' | sort -u >"$scratch/declared"
    run 0 comm -23 "$scratch/exported" "$scratch/declared"
    [ ! -s "$out" ] || fail "the library exports names that no header declares"
    run 1 sh -c "nm -g --defined-only $prefix/lib/libtiebreak.a | grep ' [A-Z] ' | grep -v ' tb_'"
    run 1 sh -c "readelf -d $prefix/lib/libtiebreak.so | grep NEEDED | grep -v 'libc\\.so'"
    ;;
esac

for header in "$prefix"/include/tiebreak/*.h; do
    echo "#include <tiebreak/${header##*/}>" >"$away/one.c"
    run 0 $CC -std=c11 $strict -pedantic -I"$prefix/include" -fsyntax-only -x c "$away/one.c"
    run 0 $CXX -std=c++11 $strict -I"$prefix/include" -fsyntax-only -x c++ "$away/one.c"
done

# take_example PAGE: its first C block becomes snap.c
take_example() {
    awk '/^```c$/ && !done { on = 1; next } on && /^```/ { on = 0; done = 1 } on' \
        "$srcdir/$1" >"$away/snap.c"
    promised=$(sed -n 's|.*// prints: ||p' "$away/snap.c")
    [ -n "$promised" ] || fail "the example in $1 does not say what it prints"
}
flags=$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --define-prefix --cflags --libs tiebreak)
example() {
    run 0 "$@" $CFLAGS $strict -o "$away/snap"
    run 0 env "LD_LIBRARY_PATH=$prefix/lib" "$away/snap"
    says "$promised"
}
take_example docs/library.md
example $CC "$away/snap.c" $flags
take_example README.md
example $CC "$away/snap.c" $flags
example $CC "$away/snap.c" -I"$prefix/include" "$prefix/lib/libtiebreak.a"

# Taking every function's address from C++ fails to link if one lacks extern "C".
{
    for header in "$prefix"/include/tiebreak/*.h; do echo "#include \"$header\""; done
    echo 'int main() { void *volatile f;'
    nm -D --defined-only "$prefix/lib/libtiebreak.so" | awk '$3 ~ /^tb_/ { print "f = (void *)" $3 ";" }'
    echo 'return !f; }'
} >"$away/all.cpp"
run 0 $CXX $CFLAGS "$away/all.cpp" $flags -o "$away/all"

run 0 make amalgamation
cp amalgamation/tiebreak.[ch] "$away"
sed 's|#include <tiebreak/.*|#include "tiebreak.h"|' "$away/snap.c" >"$away/dropped.c"
example $CC -std=c11 "$away/dropped.c" "$away/tiebreak.c"

run 0 make uninstall "DESTDIR=$away/a stage" prefix=/opt/tiebreak
run 0 find "$away/a stage" ! -type d
[ ! -s "$out" ] || fail "make uninstall left files behind"
