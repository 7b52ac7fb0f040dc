#include "mw-error.h"

typedef MwLocation MwErrorPrivate;

static void
mw_error_private_init (MwErrorPrivate *location)
{
  *location = MW_NOWHERE;
}

static void
mw_error_private_copy (const MwErrorPrivate *from, MwErrorPrivate *to)
{
  *to = *from;
}

static void
mw_error_private_clear (MwErrorPrivate *location)
{
}

G_DEFINE_EXTENDED_ERROR (MwError, mw_error)

G_GNUC_PRINTF (3, 0)
static GError *
new_error (MwError code, MwLocation location, const char *format, va_list arguments)
{
  GError *error = g_error_new_valist (MW_ERROR, code, format, arguments);

  mw_error_locate (&error, location);
  return error;
}

/* This is not a macro like the others, because GCC warns about MW_NOWHERE near a setjmp(). */
gboolean
mw_fail (GError **error, MwError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, new_error (code, MW_NOWHERE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
mw_fail_full (GError **error, MwError code, MwLocation location, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, new_error (code, location, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
mw_error_locate (GError **error, MwLocation location)
{
  if (error != NULL && (*error)->domain == MW_ERROR)
    *mw_error_get_private (*error) = location;

  return FALSE;
}

MwLocation
mw_error_get_location (const GError *error)
{
  return error->domain == MW_ERROR ? *mw_error_get_private (error) : MW_NOWHERE;
}

GPtrArray *
mw_warnings_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
}

void
mw_warnings_add_full (GPtrArray *warnings, int category, MwLocation location, const char *format,
                      ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (warnings, new_error (category, location, format, arguments));
  va_end (arguments);
}

void
mw_warnings_add_all (GPtrArray *warnings, const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++)
    g_ptr_array_add (warnings, g_error_copy (others->pdata[i]));
}

void
mw_warnings_add_category (GPtrArray *warnings, const GPtrArray *others, int category)
{
  for (guint i = 0; i < others->len; i++)
    if (((const GError *) others->pdata[i])->code == category)
      g_ptr_array_add (warnings, g_error_copy (others->pdata[i]));
}

char *
mw_warnings_join (const GPtrArray *warnings)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf (text, "%s%s%s", i > 0 ? "\n" : "", warnings->len > 1 ? "• " : "",
                            ((const GError *) warnings->pdata[i])->message);

  return g_string_free (text, FALSE);
}
