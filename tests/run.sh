#!/bin/sh
# `make test`: the unit tests, the proofs, and each script given, in the build folder.
set -u
: "${srcdir:?run this through make test}"
unset EX CHAPTER SEED COUNT CASE CASES FORMAT REMOVE FROM TO SHOW MAKEFLAGS MFLAGS MAKELEVEL
passed=0 failed=0
export scratch=test-work/scratch

for test in "$@"; do
    case " ${SKIP-} " in *" $test "*) continue ;; esac
    began=$(date +%s)
    rm -rf "$scratch"
    mkdir -p "$scratch"
    case $test in
    *.sh) sh "$srcdir/$test" ;;
    *) "$test" ;;
    esac && result=ok || result=FAILED
    echo "$result: $test, $(($(date +%s) - began)) s"
    if [ "$result" = ok ]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
done
echo "$passed passed, $failed failed"
[ $failed -eq 0 ]
