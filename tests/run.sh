#!/bin/sh
# `make test`: the unit tests, the proofs, and each script given, in the build folder.
set -u
: "${srcdir:?run this through make test}"
unset EX CHAPTER SEED COUNT CASE CASES FORMAT REMOVE FROM TO SHOW MAKEFLAGS MFLAGS MAKELEVEL
passed=0 failed=0
export scratch=test-work/scratch

for test in "$@"; do
    rm -rf "$scratch"
    mkdir -p "$scratch"
    case $test in
    *.sh) sh "$srcdir/$test" ;;
    *) "$test" ;;
    esac && passed=$((passed + 1)) && continue
    echo "FAILED: $test"
    failed=$((failed + 1))
done
echo "$passed passed, $failed failed"
[ $failed -eq 0 ]
