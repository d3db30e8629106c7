#!/bin/sh
# The OBJ export, read back by assimp, and the two programs' words for a bad map.
set -eu
: "${scratch:?}"

fail() {
    echo "hex_programs: $*" >&2
    exit 1
}

has() {
    grep -q -e "$1" "$scratch/$2" || fail "no line like '$1' in $2"
}

export_and_read() {
    printf '%s\n' "$1" | ./tiebreak obj >"$scratch/mesh.obj"
    assimp info "$scratch/mesh.obj" >"$scratch/info" || fail "assimp cannot read $1"
}

# 49 + 51 + 25 + 49 vertices; 72 + 76 + 24 + 72 triangles, 5 bridges and 2 corners.
export_and_read '{"op":"hex.map","size":[2,2],"heights":[0,0,3,0],"depth":"1/4","rivers":[">E","W>NE",null,"SW>"],"colours":[16711680,65280,255,3355443]}'
has '^Vertices: *174$' info
has '^Faces: *286$' info
has '^Minimum point *(-0.692820 -0.250000 -2.300000)' info
has '^Maximum point *(3.290897 3.000000 0.800000)' info
has '^v 0 0 -0.8 1 0 0$' mesh.obj
has '^v 0.866025 3 -2.3 0 0 1$' mesh.obj
has ' 0.2 0.2 0.2$' mesh.obj
assimp export "$scratch/mesh.obj" "$scratch/mesh.ply" >/dev/null
has '^property uchar red' mesh.ply
awk '$1 == "v" { n++; x[n] = $2; z[n] = $4 }
    $1 == "f" && (z[$3] - z[$2]) * (x[$4] - x[$2]) <= (x[$3] - x[$2]) * (z[$4] - z[$2]) { exit 1 }' \
    "$scratch/mesh.obj" || fail "a face's normal does not point up"

export_and_read '{"op":"hex.cell","in":"W","out":"E","cell":[2,-2],"height":5,"solid":1,"step":"1/4"}'
has '^Faces: *76$' info
has '^v 1.732051 5 2 ' mesh.obj
has '^v 2.165064 5 2.8125 ' mesh.obj

# Many times the writer's buffer.
export_and_read '{"op":"hex.map","size":[30,20]}'
has '^Vertices: *15000$' info
has '^Faces: *29110$' info

refused() {
    for program in "tiebreak solve" "tiebreak-oracle solve" "tiebreak obj"; do
        # shellcheck disable=SC2086 # a program and its command
        if printf '%s\n' "$1" | ./$program >"$scratch/out" 2>"$scratch/errors"; then
            fail "$program accepted $1"
        fi
        [ "$(cat "$scratch/errors")" = "<stdin>:1: $2" ] ||
            fail "$program said: $(cat "$scratch/errors")"
    done
    [ ! -s "$scratch/out" ] || fail "obj wrote part of a refused map"
}

refused '{"op":"hex.map","size":[2,2],"rivers":[null,null,">SE",null]}' \
    'rivers: the river of cell [0,1] leaves by SE, but none comes into cell [1,0] by NW'
refused '{"op":"hex.map","size":[2,1],"rivers":["E>","w>"]}' \
    'rivers: the river of cell [0,0] comes in by E, but none leaves cell [1,0] by W'
refused '{"op":"hex.map","size":[2,2],"rivers":["E>NE",null,null,null]}' \
    'rivers: the river of cell [0,0] comes in by E, but none leaves cell [1,0] by W'
refused '{"op":"hex.map","size":[2,2],"heights":[1]}' \
    'heights: needs one item for each cell, 4, and has 1'
refused '{"op":"hex.map","size":[2000,2000]}' \
    'size: 4000000 cells are too many: the limit is 2000000'
refused '{"op":"hex.cell","in":"E","out":"e"}' \
    'in and out are the same side: a river must leave by another'
refused '{"op":"hex.cell","solid":0}' 'solid: must be more than 0 and at most 1'
refused '{"op":"hex.cell","depth":"1/-2"}' 'depth: must not be negative'
refused '{"op":"hex.cell","step":"1/7"}' \
    'step: must be a multiple of 1/120, more than 0 and less than 1/2'

for program in tiebreak tiebreak-oracle; do
    if echo '{"op":"hex.map","size":[1000,1000]}' | ./$program solve >"$scratch/out" 2>&1; then
        fail "$program printed a million cells"
    fi
    has 'too large to print' out
done

if [ -w /dev/full ] &&
    echo '{"op":"hex.map","size":[30,20]}' | ./tiebreak obj >/dev/full 2>/dev/null; then
    fail "a full disk was not an error"
fi
