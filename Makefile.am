ACLOCAL_AMFLAGS = -I .aux
AM_MAKEFLAGS = --no-print-directory

INCLUDE_FLAGS = -I. -I$(srcdir) -Itangled
AM_CPPFLAGS = -D_GNU_SOURCE $(INCLUDE_FLAGS) \
	$(FLINT_CFLAGS) $(CMARK_CFLAGS) $(JANSSON_CFLAGS) $(CHECK_CFLAGS)
# No fused multiply-add, so that pictures come out the same on every processor.
AM_CFLAGS = -std=c11 -ffp-contract=off $(WARNINGS)
ARFLAGS = cr

bin_PROGRAMS =
noinst_PROGRAMS =
noinst_LIBRARIES =
EXTRA_PROGRAMS =
EXTRA_DIST = LICENSE bootstrap docs .ci .clang-format .clang-tidy .gitattributes .gitignore \
	.aux/.gitignore
man1_MANS = docs/man/tiebreak.1 docs/man/tiebreak-oracle.1
CLEANFILES = $(EXTRA_PROGRAMS)
CLEAN_FOLDERS =

include src/topics/local.am
include chapters/local.am
include common/local.am
include oracle/local.am
include src/local.am
include src/install.am
include src/tutor/local.am
include src/weave/local.am
include src/why/local.am
include src/serve/local.am
include tests/local.am
include tests/browser/local.am

# The learner's state outlives `make distclean`.
distcleancheck_listfiles = find . -name .tiebreak -prune -o -type f -print

clean-local:
	rm -rf $(CLEAN_FOLDERS)
