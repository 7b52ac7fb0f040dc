/* build-aux/lint has clang-tidy read this before each file.
 *
 * For g_autoptr(), GLib defines five inline functions for every type in GIO, GTK and libadwaita,
 * and clang-tidy would run each check over all of them for every file. One declaration stands in
 * for them here. The compiler still checks the real definitions in every build. */

#pragma clang system_header

#include <glib.h>

void clean_up_any_variable (void *variable);

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#undef g_autoptr
#undef g_autolist
#undef g_autoslist
#undef g_autoqueue

#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(...)
#define g_autoptr(Type) __attribute__ ((cleanup (clean_up_any_variable))) __typeof__ (Type *)
#define g_autolist(Type) g_autoptr (GList)
#define g_autoslist(Type) g_autoptr (GSList)
#define g_autoqueue(Type) g_autoptr (GQueue)
