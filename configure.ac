AC_PREREQ([2.69])
AC_INIT([Tiebreak], [1.0.0], [], [tiebreak])
AC_CONFIG_SRCDIR([chapters/README.md])
AC_CONFIG_AUX_DIR([.aux])
AC_CONFIG_MACRO_DIRS([.aux])
dnl Makefile.am has its own `check`, hence no-override.
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects nostdinc tar-ustar -Wall -Wno-override -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
LT_INIT
AC_PATH_TOOL([PKG_CONFIG], [pkg-config], [false])
AC_ARG_VAR([PKG_CONFIG_PATH], [more folders in which to look for .pc files])
AC_ARG_VAR([PKG_CONFIG_LIBDIR], [the folders in which to look for .pc files])
AC_ARG_VAR([CXX], [C++ compiler, for the tests and benchmarks only])
AC_CHECK_PROGS([CXX], [g++ clang++ c++], [c++])

AC_CHECK_TYPE([unsigned __int128], [],
  [AC_MSG_ERROR([Tiebreak needs __int128: use gcc or clang on a 64-bit system])])

dnl TB_NEED(PREFIX, MODULE, HEADER, FUNCTION, LIBS, DEBIAN, FEDORA, HOMEBREW, CONDA)
dnl Asks pkg-config, falls back on LIBS (FLINT 2.9 has no .pc), and tries a link.
AC_DEFUN([TB_NEED], [
  AC_ARG_VAR([$1_CFLAGS], [compiler flags for $2])
  AC_ARG_VAR([$1_LIBS], [linker flags for $2])
  AC_MSG_CHECKING([for $2])
  AS_IF([test -z "$$1_LIBS" && $PKG_CONFIG --exists $2 2>/dev/null], [
    $1_CFLAGS=`$PKG_CONFIG --cflags $2 | sed 's/^-I/-isystem /; s/ -I/ -isystem /g'`
    $1_LIBS=`$PKG_CONFIG --libs $2`
    dnl A library outside the loader's folders, as conda's are, needs an rpath.
    for flag in `$PKG_CONFIG --libs-only-L $2`; do
      $1_LIBS="$$1_LIBS -Wl,-rpath,${flag@%:@-L}"
    done
    AS_IF([test "$2" = flint], [$1_LIBS="$$1_LIBS -lgmp"])
  ])
  : "${$1_LIBS:=$5}"
  saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
  CPPFLAGS="$CPPFLAGS $$1_CFLAGS" LIBS="$$1_LIBS $LIBS"
  AC_LINK_IFELSE(
    [AC_LANG_PROGRAM([[#include <$3>]], [[void (*volatile f)(void) = (void (*)(void))$4; return !f;]])],
    [AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])
     missing="$missing
  $2: apt-get install $6 | dnf install $7 | brew install $8 | conda-forge's $9"])
  CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS
])

missing=
TB_NEED([FLINT], [flint], [flint/fmpq.h], [fmpq_add], [-lflint -lgmp],
        [libflint-dev], [flint-devel], [flint], [libflint])
cmark=cmark
AS_IF([! $PKG_CONFIG --exists libcmark && $PKG_CONFIG --exists libcmark-gfm],
  [cmark=cmark-gfm; AC_DEFINE([HAVE_CMARK_GFM])])
TB_NEED([CMARK], [lib$cmark], [$cmark.h], [cmark_parse_document], [-lcmark],
        [libcmark-dev], [cmark-devel], [cmark], [cmark-gfm])
TB_NEED([JANSSON], [jansson], [jansson.h], [json_sprintf], [-ljansson],
        [libjansson-dev], [jansson-devel], [jansson], [jansson])
TB_NEED([CHECK], [check], [check.h], [srunner_run], [-lcheck -lm],
        [check], [check-devel], [check], [check])
AS_IF([test "$PKG_CONFIG" = false && test -n "$missing"],
  [missing="$missing
  pkg-config, which finds the others: the package has that name everywhere"])
AS_IF([test -n "$missing"], [AC_MSG_ERROR([install these, or run ./bootstrap:$missing])])

saved_LIBS=$LIBS LIBS=
AC_SEARCH_LIBS([dlopen], [dl])
AC_SUBST([DL_LIBS], [$LIBS])
LIBS=$saved_LIBS

dnl How the tutor compiles an exercise. A unit is loaded into a runner that already has
dnl the C library and the sanitizers, and linking them again takes longer than compiling.
AS_CASE([$host_os],
  [darwin*], [GRADING_SHARED="-shared -undefined dynamic_lookup" GRADING_UNIT_LIBS=],
  [GRADING_SHARED=-shared GRADING_UNIT_LIBS="-nodefaultlibs `$CC -print-libgcc-file-name`"
   DL_LIBS="$DL_LIBS -Wl,--no-as-needed"
   dnl With vm.mmap_rnd_bits=32, a position-independent program may land on ASan's heap.
   GRADING_PROGRAM=-no-pie])
AC_MSG_CHECKING([whether $CC can fill unset variables with a pattern])
saved_CFLAGS=$CFLAGS
GRADING_CFLAGS=-ftrivial-auto-var-init=pattern
CFLAGS="$CFLAGS -Werror $GRADING_CFLAGS"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int unused;]])], [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no]); GRADING_CFLAGS=])
CFLAGS=$saved_CFLAGS
AC_SUBST([MAKE_PROGRAM], [${MAKE-make}])
AC_CHECK_TOOLS([ADDR2LINE], [addr2line llvm-addr2line])
AS_IF([test -z "$ADDR2LINE"],
  [AC_MSG_WARN([no addr2line, which is in binutils: some crashes will be reported without a line])])
AC_SUBST([GRADING_PROGRAM])
AC_SUBST([GRADING_SHARED])
AC_SUBST([GRADING_UNIT_LIBS])
AC_SUBST([GRADING_CFLAGS])

AC_ARG_VAR([WASM_CC], [a clang that can link wasm32-wasi, for the book's live figures])
AC_MSG_CHECKING([for a WebAssembly compiler])
echo '@%:@include <stdlib.h>
void *f(unsigned __int128 a, unsigned __int128 b) { return malloc(a / b); }' >conftest.c
wasm_cc=${WASM_CC-clang} WASM_CC=
dnl Newer clang knows the target by the first name, and older by the second.
for WASM_TARGET in wasm32-wasip1 wasm32-wasi; do
  AS_IF([test -n "$wasm_cc" && $wasm_cc --target=$WASM_TARGET -mexec-model=reactor \
           conftest.c -o conftest.wasm >&AS_MESSAGE_LOG_FD 2>&1],
    [WASM_CC=$wasm_cc; break])
done
rm -f conftest.c conftest.wasm
AC_SUBST([WASM_TARGET])
AC_MSG_RESULT([${WASM_CC:-none; the book will have still pictures}])

dnl Optional: make why and make serve say what to install when these are missing.
AC_ARG_VAR([LIBCLANG_PREFIX], [the folder that holds include/clang-c, for make why])
AC_MSG_CHECKING([for libclang])
saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS have_libclang=no
for folder in ${LIBCLANG_PREFIX-`llvm-config --prefix 2>/dev/null` $CONDA_PREFIX \
    `ls -dr /usr/lib/llvm-* 2>/dev/null` /usr}; do
  LIBCLANG_CFLAGS="-isystem $folder/include"
  test "$folder" != /usr || LIBCLANG_CFLAGS=
  LIBCLANG_LIBS="-L$folder/lib -Wl,-rpath,$folder/lib -lclang"
  CPPFLAGS="$saved_CPPFLAGS $LIBCLANG_CFLAGS" LIBS="$LIBCLANG_LIBS $saved_LIBS"
  AC_LINK_IFELSE(
    [AC_LANG_PROGRAM([[#include <clang-c/Index.h>]], [[return !clang_createIndex(0, 0);]])],
    [have_libclang=yes; break], [LIBCLANG_CFLAGS= LIBCLANG_LIBS=])
done
CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS
AC_MSG_RESULT([$have_libclang])
AC_SUBST([LIBCLANG_CFLAGS])
AC_SUBST([LIBCLANG_LIBS])
AM_CONDITIONAL([HAVE_LIBCLANG], [test $have_libclang = yes])

AC_CHECK_HEADER([microhttpd.h],
  [AC_CHECK_LIB([microhttpd], [MHD_start_daemon], [MICROHTTPD_LIBS=-lmicrohttpd])])
AC_SUBST([MICROHTTPD_LIBS])
AM_CONDITIONAL([HAVE_MICROHTTPD], [test -n "$MICROHTTPD_LIBS"])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat warnings as errors, as CI does])])
WARNINGS="-Wall -Wextra -Wconversion"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_SUBST([SOURCE_FOLDER], [$srcdir])
dnl automake makes `check` depend on `all` even when overridden; see src/tutor/local.am.
dnl Its -MD lists every system header, and reading those lists slows each `make check`.
AC_CONFIG_FILES([Makefile],
  [sed -e '/^check: check-am$/d' -e 's/ -MD -MP / -MMD -MP /' Makefile >Makefile.tmp &&
   mv Makefile.tmp Makefile])
AC_CONFIG_FILES([src/tutor/toolchain.h])
AC_OUTPUT
