/* The larger layers precompile these headers, because parsing them takes half of the time that a
 * file needs to compile. Each file must still include what it uses, which clang-tidy checks. */

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>
