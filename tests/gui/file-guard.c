/* Fails any window test in which an event handler touches a file, since a slow disk would freeze
 * the window. The linker's --wrap option sends our own calls of the functions below here first.
 *
 * The tests themselves use files freely, but they do so outside the main loop, and so does the
 * editor before its window is up. */

#include <glib.h>

static void
check_thread (const char *function)
{
  if (g_main_depth () > 0)
    g_critical ("%s() was called from the main loop", function);
}

#define GUARD(type, name, parameters, arguments)           \
  type real_##name parameters __asm__("__real_" #name);    \
  type guarded_##name parameters __asm__("__wrap_" #name); \
  __attribute__ ((used)) type guarded_##name parameters    \
  {                                                        \
    check_thread (#name);                                  \
    return real_##name arguments;                          \
  }

/* Keep this list in step with the one in meson.build. Only the number and the size of the
 * parameters matter here. */
typedef void *P;

GUARD (int, open64, (P a, int b, int c), (a, b, c))
GUARD (int, stat64, (P a, P b), (a, b))
GUARD (int, lstat64, (P a, P b), (a, b))
GUARD (P, realpath, (P a, P b), (a, b))
GUARD (int, rename, (P a, P b), (a, b))
GUARD (int, g_access, (P a, int b), (a, b))
GUARD (int, g_unlink, (P a), (a))
GUARD (int, g_mkdir_with_parents, (P a, int b), (a, b))
GUARD (P, g_dir_open, (P a, int b, P c), (a, b, c))
GUARD (int, g_file_test, (P a, int b), (a, b))
GUARD (int, g_file_delete, (P a, P b, P c), (a, b, c))
GUARD (P, g_file_enumerate_children, (P a, P b, int c, P d, P e), (a, b, c, d, e))
GUARD (P, g_file_load_bytes, (P a, P b, P c, P d), (a, b, c, d))
GUARD (int, g_file_make_directory_with_parents, (P a, P b, P c), (a, b, c))
GUARD (int, g_file_move, (P a, P b, int c, P d, P e, P f, P g), (a, b, c, d, e, f, g))
GUARD (int, g_file_query_exists, (P a, P b), (a, b))
GUARD (int, g_file_query_file_type, (P a, int b, P c), (a, b, c))
GUARD (P, g_file_query_info, (P a, P b, int c, P d, P e), (a, b, c, d, e))
GUARD (P, g_file_read, (P a, P b, P c), (a, b, c))
GUARD (int, g_file_trash, (P a, P b, P c), (a, b, c))
GUARD (int, g_key_file_load_from_file, (P a, P b, int c, P d), (a, b, c, d))
