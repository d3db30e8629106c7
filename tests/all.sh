#!/bin/sh
# `./bootstrap test`: every test, from a configured and built source folder.
#
# All but the first two stages start from the release tarball. That proves it complete, and
# gives them the starters whatever the learner has edited.
set -eu
unset EX CHAPTER SEED SEEDS COUNT CASE FROM TO SHOW MAKEFLAGS
top=$PWD
work=$top/test-work/all
jobs=$(getconf _NPROCESSORS_ONLN)
[ ! -d "$work" ] || chmod -R u+w "$work"
rm -rf "$work"
mkdir -p "$work"
passed=0 failed=0

stage() {
    name=$1
    shift
    echo "== $name"
    began=$(date +%s)
    # Not in an `if`, which would switch off `set -e` inside the stage.
    set +e
    (
        set -e
        "$@"
    ) >"$work/log" 2>&1
    status=$?
    set -e
    if [ $status -eq 0 ]; then
        passed=$((passed + 1))
        grep -E '^([0-9]+%: Checks|[0-9]+ passed, |# (pass|fail) |Skipped)' "$work/log" |
            sed 's/^/   /'
        echo "   ok, $(($(date +%s) - began)) s"
    else
        failed=$((failed + 1))
        tail -n 150 "$work/log"
        echo "   FAILED: $name"
    fi
}

prove_on_every_seed() {
    make -s tests/prove
    part=0 children=
    while [ $part -lt "$jobs" ]; do
        PARTS=$jobs PART=$part TIEBREAK_WORK=test-work/prove-$part tests/prove &
        children="$children $!"
        part=$((part + 1))
    done
    status=0
    for child in $children; do wait "$child" || status=1; done
    return $status
}

# autotools refuses a source folder with a space in its path, so these builds use /tmp.
outside=$(mktemp -d)
trap 'chmod -R u+w "$outside"; rm -rf "$outside"' EXIT
release=$outside/release

check_release() {
    make -s dist
    tar -xzf tiebreak-[0-9]*.tar.gz -C "$outside"
    mv "$outside"/tiebreak-[0-9]* "$release"
    cp -Rp "$release" "$outside/distcheck"
    cd "$outside/distcheck"
    ./configure --quiet CFLAGS=-O0
    make -s -j "$jobs" distcheck DISTCHECK_CONFIGURE_FLAGS=CFLAGS=-O0
}

build_release() {
    mkdir "$outside/$1"
    cd "$outside/$1"
    shift
    "$release/configure" --quiet --enable-werror "$@"
    make -s -j "$jobs" all html test-programs V=1 LIBTOOLFLAGS=--silent
}

test_sanitized() {
    build_release sanitized CC=gcc \
        CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
    make -s test SEEDS=1
}

test_clang_and_flint_3() {
    if command -v micromamba >/dev/null &&
        micromamba create -q -y -p "$outside/conda" -c conda-forge \
            'libflint>=3' cmark-gfm jansson check; then
        export PKG_CONFIG_LIBDIR="$outside/conda/lib/pkgconfig"
    else
        echo "Skipped FLINT 3, which comes from conda-forge through micromamba."
    fi
    build_release clang CC=clang CXX=clang++
    make -s test SEEDS=1
    diff -r html ../sanitized/html
}

stage "The exercises and their mistakes, on 20 seeds" prove_on_every_seed
stage "The book, in a browser" make -s test-browser
stage "make distcheck" check_release
stage "gcc, under ASan and UBSan" test_sanitized
stage "clang, with FLINT 3 and conda-forge's other libraries" test_clang_and_flint_3
stage "A clone, and a new chapter in it" sh tests/scripts/clone.sh "$release" "$outside"
echo "$passed passed, $failed failed"
[ $failed -eq 0 ]
