#!/bin/sh
# The table of engines in docs/judge.md. An engine that is missing, or of another version
# than the table's, is passed over with a word.
# shellcheck disable=SC2086 # options are lists
. "${srcdir:?}/tests/scripts/common.sh"
engines=$srcdir/docs/examples/engines

passes() {
    run 0 ./tiebreak-oracle judge "$@" -- $adapter
}
# finds A B OPTION...: the judge fails the engine, and so does the table's case.
finds() {
    grep -qF "\`$1\`, \`$2\`" "$srcdir/docs/judge.md" || fail "the table lacks $1, $2"
    echo "{\"a\":$1,\"b\":$2}" >"$scratch/case"
    shift 2
    run 1 ./tiebreak-oracle judge "$@" $cases -- $adapter
    says "Smallest failing case"
    run 1 ./tiebreak-oracle judge "$@" --cases "$scratch/case" -- $adapter
    says "Failing case"
}
# has ENGINE VERSION COMMAND...
has() {
    engine=$1 version=$2
    shift 2
    [ "$("$@" 2>/dev/null)" = "$version" ] && return
    echo "$0: skipped $engine, since version $version is not installed"
    return 1
}
segments="--op segment.intersect"
crossings="--skip-class overlap,end-to-end,dot"

if has SDL 2.26.5 pkg-config --modversion sdl2; then
    adapter=$scratch/sdl cases='' sdl="--rects=xywh --edges=half-open"
    # shellcheck disable=SC2046
    run 0 ${CC:-cc} "$engines/sdl.c" -o "$adapter" $(pkg-config --cflags --libs sdl2 jansson)
    passes --op rect.meets $sdl
    passes --op rect.contains $sdl
    passes --op rect.overlap $sdl --limit 1000000
    finds '[-9,0,1,1]' '[2147483641,0,1,1]' --op rect.overlap $sdl
    finds '[0,-0.5,1,0.1]' '[0,-0.4,1,1]' --op rect.meets $sdl --float 32
    passes --op rect.meets $sdl --float 32 --margin 4
fi

adapter=$scratch/box2d
box2d_version() {
    printf '#include <box2d/b2_common.h>\n#include <cstdio>\nint main() { %s; }' \
        'std::printf("%d.%d.%d", b2_version.major, b2_version.minor, b2_version.revision)' |
        ${CXX:-c++} -x c++ - -o "$adapter" -lbox2d && "$adapter"
}
# Box2D 2.4.1 still calls itself 2.4.0.
if has Box2D 2.4.0 box2d_version; then
    # shellcheck disable=SC2046
    run 0 ${CXX:-c++} "$engines/box2d.cpp" -o "$adapter" -lbox2d $(pkg-config --cflags --libs jansson)
    passes --op rect.meets --float 32
    cases="--limit 100"
    finds '[[0,0],[1,0]]' '[[1,0],[0,0]]' $segments --fields contact
    cases="--limit 100 $crossings"
    finds '[[2,1],[2,5]]' '[[0,0],[2,3]]' $segments --fields contact
    passes $segments --fields contact $crossings --float 32 --margin 4
fi

# The system's own Python has the system's packages.
python=$(command -p -v python3 || echo python3)
if has Shapely 1.8.5 "$python" -c 'import shapely; print(shapely.__version__)'; then
    adapter="$python $engines/with_shapely.py" cases='' points="--order=any --tolerance 1e-9"
    passes $segments --float 64 --fields contact
    finds '[[0.2,0.6],[0.8,0]]' '[[0,0.8],[0.5,0.3]]' $segments --float 64 $points
    passes $segments --float 64 $points --margin 4
fi

turf_version() {
    mkdir -p "$scratch/turf"
    cp "$engines/turf.js" "$engines"/package*.json "$engines/.npmrc" "$scratch/turf"
    cd "$scratch/turf" && npm ci --ignore-scripts --no-audit --no-fund --prefer-offline >&2 &&
        node -p 'require("@turf/line-intersect/package.json").version'
}
if has Turf 7.5.1 turf_version; then
    adapter="node $scratch/turf/turf.js" cases="--limit 90"
    finds '[[0,0],[1,0]]' '[[1,0],[0,0]]' $segments --tolerance 1e-9
    cases="--limit 90 $crossings"
    passes $segments --tolerance 1e-9 $cases
    finds '[[0,0.5],[0.6,0.8]]' '[[0.2,0],[0.4,0.7]]' $segments --float 64 --fields contact
    passes $segments --float 64 --fields contact --margin 4 $cases
    passes --op rect.contains --float 64 --limit 90
fi
