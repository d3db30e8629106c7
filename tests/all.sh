#!/bin/sh
# `./bootstrap test [STAGE...]`: every test, from a configured and built source folder.
#
# Stages run side by side, one to a processor. Those that build again start from the release
# tarball, which proves it complete and has the starters whatever the learner has edited.
set -eu
unset EX CHAPTER SEED SEEDS COUNT CASE CASES FORMAT FROM TO SHOW MAKEFLAGS
work=$PWD/test-work/all
jobs=$(getconf _NPROCESSORS_ONLN)

# The longest come first.
all_stages='browser sanitized prove clang edits distcheck clone upgrade'

# The exercises, their mistakes and the stored attempts, on 20 seeds.
stage_prove() {
    TIEBREAK_WORK=$work/prove tests/prove
}

# Small edits to each model solution: none may slip through the cases.
stage_edits() {
    TIEBREAK_WORK=$work/edits make -s prove-edits
}

stage_browser() {
    make -s test-browser
}

# Builds out of tree, checks, installs, uninstalls and packs again.
stage_distcheck() {
    cp -Rp "$outside/release" "$outside/distcheck"
    cd "$outside/distcheck"
    ./configure --quiet CFLAGS=-O0
    make -s distcheck DISTCHECK_CONFIGURE_FLAGS=CFLAGS=-O0
}

build_release() {
    mkdir "$outside/$1"
    cd "$outside/$1"
    shift
    "$outside/release/configure" --quiet --enable-werror "$@"
    make -s all test-programs V=1 LIBTOOLFLAGS=--silent
}

# Every unit test and script, with the tools themselves under ASan and UBSan. They are not
# position-independent, for the reason in configure.ac.
stage_sanitized() {
    build_release sanitized CC=gcc --disable-shared LDFLAGS=-no-pie \
        CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'
    make -s test SKIP='tests/prove tests/scripts/install.sh'
}

# What depends on the compiler or on the libraries' versions.
stage_clang() {
    if command -v micromamba >/dev/null; then
        micromamba create -q -y -p "$outside/conda" -c conda-forge \
            'libflint>=3' cmark-gfm jansson check
        export PKG_CONFIG_LIBDIR="$outside/conda/lib/pkgconfig"
    else
        echo "Skipped: FLINT 3 and cmark-gfm. They come from conda-forge, through micromamba."
    fi
    build_release clang CC=clang CXX=clang++
    make -s test SEEDS=1 ONLY="tests/unit tests/prove $(printf 'tests/scripts/%s.sh ' \
        check digests faults install report)"
}

# A new user's first hour, and then an author's.
stage_clone() {
    sh tests/scripts/clone.sh "$outside/release" "$outside/clone"
}

# make update, from the first release to this one.
stage_upgrade() {
    sh tests/scripts/upgrade.sh "$outside/release" "$outside/upgrade"
}

run_stage() {
    began=$(date +%s)
    # Not in an `if`, which would switch off `set -e` inside the stage.
    set +e
    (
        set -e
        "stage_$1"
    ) >"$work/$1.log" 2>&1
    status=$?
    set -e
    if [ $status -eq 0 ]; then
        report=$(grep -E '^([0-9]+%: Checks|[0-9]+ passed, |. (pass|fail) |Skipped)' \
            "$work/$1.log" | sed 's/^/   /')
        printf '== %s: ok, %s s\n%s\n' "$1" $(($(date +%s) - began)) "$report"
        : >"$work/$1.passed"
    else
        printf '== %s: FAILED\n%s\n' "$1" "$(tail -n 150 "$work/$1.log")"
    fi
}

if [ "${1-}" = --one ]; then
    outside=$2
    run_stage "$3"
    exit
fi

# shellcheck disable=SC2086 # this is a list
[ $# -gt 0 ] || set -- $all_stages
for stage; do
    case " $all_stages " in *" $stage "*) ;; *)
        echo "There is no stage $stage. There are: $all_stages" >&2 && exit 2 ;;
    esac
done

[ ! -d "$work" ] || chmod -R u+w "$work"
rm -rf "$work"
mkdir -p "$work"
# autotools refuses a source folder with a space in its path, so these builds are elsewhere.
outside=$(mktemp -d)
trap 'chmod -R u+w "$outside"; rm -rf "$outside"' EXIT
make -s -j "$jobs" tests/prove V=1 LIBTOOLFLAGS=--silent
make -s dist >"$work/dist.log" 2>&1 || { cat "$work/dist.log" && exit 1; }
tar -xzf tiebreak-[0-9]*.tar.gz -C "$outside"
mv "$outside"/tiebreak-[0-9]* "$outside/release"

printf '%s\n' "$@" | xargs -P "$jobs" -n 1 sh tests/all.sh --one "$outside"
passed=$(find "$work" -maxdepth 1 -name '*.passed' | wc -l)
grep -h '^Skipped' "$work"/*.log || true
echo "$passed passed, $(($# - passed)) failed"
[ "$passed" -eq $# ]
