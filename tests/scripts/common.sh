# shellcheck shell=sh
# What the test scripts share. They run in the build folder.
set -eu
: "${srcdir:?}" "${scratch:?}"
out=$scratch/out

fail() {
    echo "$0: $*"
    echo "---- the last command, $last, printed:"
    head -n 80 "$out"
    exit 1
}

# run STATUS COMMAND...
run() {
    wanted=$1
    shift
    last=$*
    status=0
    "$@" >"$out" 2>&1 || status=$?
    [ "$status" -eq "$wanted" ] || fail "expected exit status $wanted, got $status"
}

says() {
    for text; do grep -qF -- "$text" "$out" || fail "expected to see: $text"; done
}

says_like() {
    grep -qE -- "$1" "$out" || fail "expected to see something like: $1"
}

never_says() {
    for text; do ! grep -qF -- "$text" "$out" || fail "expected not to see: $text"; done
}

same_files() {
    cmp -s "$1" "$2" || fail "$1 and $2 differ"
}

# tutor STATUS COMMAND [NAME=VALUE...]
tutor() {
    tutor_status=$1 tutor_command=$2
    shift 2
    run "$tutor_status" env "$@" src/tutor/tutor "$tutor_command"
}

# A copy of the book with every exercise its starter, which the tutor then works on.
book=test-work/book
rects=$book/chapters/02-rectangles.md
fresh_book() {
    rm -rf "$book"
    mkdir -p "$book"
    cp -R "$srcdir/chapters" "$book"
    chmod -R u+w "$book"
    TIEBREAK_ROOT=$srcdir TO=$book/chapters src/tutor/tutor starters
    export TIEBREAK_ROOT=$book TIEBREAK_WORK=test-work/grading
    # A learner's editor may have changed the line ends, or dropped the last.
    tr -d '\r' <"$rects" | awk 1 >"$scratch/original.md"
    cp "$scratch/original.md" "$rects"
}

# edit FILE SED-SCRIPT, saving by rename
edit() {
    sed "$2" "$1" >"$scratch/edited"
    ! cmp -s "$1" "$scratch/edited" || fail "the edit $2 changed nothing in $1"
    mv "$scratch/edited" "$1"
}

# put EXERCISE CODE, in chapter 2
put() {
    CODE=$2 awk -v fence="\`\`\`c exercise=$1" '
        inside && /^```/ { inside = 0 }
        !inside { print }
        $0 == fence { print ENVIRON["CODE"]; inside = 1 }' "$rects" >"$scratch/edited"
    mv "$scratch/edited" "$rects"
}

# meets STATEMENTS: the body of rect-cross's function
meets() {
    put rect-cross "bool rects_meet(tb_rect a, tb_rect b) {
$1
}"
}
# shellcheck disable=SC2034 # for the scripts
right='return a.x1 <= b.x2 && b.x1 <= a.x2 && a.y1 <= b.y2 && b.y1 <= a.y2;'

# How many exercises chapter 2 has.
rect_count() {
    grep -c '^```c exercise=' "$rects"
}

# json_says PYTHON-EXPRESSION, of the value `v` that the last command printed
json_says() {
    python3 -c "import json, sys; v = json.load(sys.stdin); sys.exit(not ($1))" <"$out" ||
        fail "expected JSON in which $1"
}

line_of() {
    grep -nF -- "$1" "$rects" | sed -n '1s/:.*//p'
}

# wait_for TEXT FILE
wait_for() {
    tries=0
    until grep -qsF -- "$1" "$2"; do
        tries=$((tries + 1))
        [ $tries -lt 1200 ] || { cp "$2" "$out" && fail "waited two minutes for: $1"; }
        sleep 0.1
    done
}
