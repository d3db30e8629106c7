#!/bin/sh
# Trouble with the machine is never blamed on the learner, and never remembered.
# shellcheck disable=SC2016 # the scripts that are written here expand their own
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book
meets "$right"
tutor 0 check EX=rect-cross

# A compiler that fails as $scratch/failure says.
compiler=${CC%% *}
mkdir "$scratch/bin"
printf '#!/bin/sh\n. "%s"\n' "$PWD/$scratch/failure" >"$scratch/bin/${compiler##*/}"
chmod +x "$scratch/bin/"*
round=0
for failure in \
    'echo "u.c:9:1: fatal error: error writing to /tmp/cc.s: No space left on device"; exit 1' \
    'echo "collect2: fatal error: ld terminated with signal 11"; exit 1' 'kill -9 $$'; do
    [ "$compiler" = "${compiler##*/}" ] || break # one with a path cannot be stood in for
    echo "$failure" >"$scratch/failure"
    round=$((round + 1))
    meets "$right // $round"
    tutor 3 check EX=rect-cross "PATH=$PWD/$scratch/bin:$PATH"
    says "NO VERDICT" "trouble with the machine"
    never_says "does not compile" "FAIL"
    tutor 0 check EX=rect-cross
done

# A worker that is killed once, as when memory runs short, is no failure.
put rect-cross "#include <signal.h>
bool rects_meet(tb_rect a, tb_rect b) {
    if (remove(\"$scratch/once\") == 0) raise(SIGKILL);
    $right }"
touch "$scratch/once"
tutor 0 check EX=rect-cross
[ ! -e "$scratch/once" ] || fail "the worker was never killed"

# A worker whose runner has died signals nobody, not even a process that adopts it.
cat >"$scratch/adopt.py" <<'END'
import ctypes, os, subprocess, sys
ctypes.CDLL(None).prctl(36, 1)  # PR_SET_CHILD_SUBREAPER
runner = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
runner.stdin.write(b'u\t\t{"op":"tile.locate","pixel":1,"size":1}\n')
runner.stdin.flush()
print(runner.stdout.readline().decode())
runner.kill()
runner.wait()
runner.stdin.close()
os.wait()
print("unharmed")
END
run 0 env ASAN_OPTIONS=detect_leaks=0:detect_odr_violation=0 python3 "$scratch/adopt.py" \
    "$TIEBREAK_WORK/runner" "$TIEBREAK_WORK/library.so"
says '"tile":1' unharmed

# With vm.mmap_rnd_bits=32, a position-independent runner would die at random.
run 0 readelf -h "$TIEBREAK_WORK/runner"
says "EXEC"

# Code that is just in time on every case is stopped in the end.
put rect-cross "#include <time.h>
bool rects_meet(tb_rect a, tb_rect b) {
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 4;) continue;
    $right }"
tutor 1 check EX=rect-cross
says "together they took"
