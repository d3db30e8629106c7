#!/bin/sh
# `make lint`: the linters, on the files given or on all. The library is checked as plain/*.
set -eu
: "${srcdir:?run this through make lint}" "${FLAGS:?}"

src/tangle/tangle --plain plain "$srcdir/chapters"
if [ $# -eq 0 ]; then
    # shellcheck disable=SC2046 # no source file has a space in its name
    set -- "$srcdir/bootstrap" "$srcdir/.ci/run" $(
        find plain "$srcdir/common" "$srcdir/src" "$srcdir/oracle" "$srcdir/tests" "$srcdir/docs" \
            -name node_modules -prune -o -name attempts -prune -o -name toolchain.h -o \
            \( -name '*.[ch]' -o -name '*.[ch]pp' -o -name '*.sh' -o -name '*.py' \) -print
    )
fi

status=0
matching() {
    pattern=$1
    shift
    printf '%s\n' "$@" | grep -E "$pattern" || true
}
tidy() {
    # shellcheck disable=SC2086 # FLAGS is a list
    xargs -r -P "$(getconf _NPROCESSORS_ONLN)" -I FILE \
        clang-tidy --quiet --config-file="$srcdir/.clang-tidy" FILE -- \
        "$1" -fno-caret-diagnostics -Iplain $FLAGS
}

matching '\.[ch](pp)?$' "$@" |
    xargs -r clang-format --style="file:$srcdir/.clang-format" --dry-run -Werror || status=1
# The example chapter's header exists only once that chapter is in the book.
matching '\.c$' "$@" | grep -Ev 'examples/chapter/src/topics/middle/adapter|/wasm/' | tidy -std=c11 || status=1
matching '/wasm/.*\.c$' "$@" | tidy --target=wasm32-wasi || status=1
matching '\.cpp$' "$@" | tidy -std=c++17 || status=1
matching '(\.sh|bootstrap|/run)$' "$@" | xargs -r shellcheck -x -P "$srcdir" || status=1
matching '\.py$' "$@" | xargs -r flake8 --max-line-length=88 || status=1
matching '\.py$' "$@" | xargs -r mypy --strict --cache-dir=/dev/null || status=1
exit $status
