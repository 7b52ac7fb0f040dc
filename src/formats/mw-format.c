#include "mw-format.h"

#include "mw-strings.h"

#include <glib/gi18n.h>

const MwFormat *const mw_formats[] = {
#define MW_FORMAT(name) &(name),
#include "mw-format-list.h"
#undef MW_FORMAT
  NULL,
};

const MwFormat *
mw_format_find (const char *name, GError **error)
{
  g_autofree char *shown = mw_excerpt (name, -1);
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; mw_formats[i] != NULL; i++)
    {
      if (g_str_equal (mw_formats[i]->name, name))
        return mw_formats[i];
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", mw_formats[i]->name);
    }

  mw_fail (error, MW_ERROR_OPTION, _ ("There is no format “%s”; choose from: %s"), shown,
           known->str);
  return NULL;
}

const MwFormat *
mw_format_for_filename (const char *filename)
{
  const char *extension = filename != NULL ? strrchr (filename, '.') : NULL;

  for (int i = 0; extension != NULL && mw_formats[i] != NULL; i++)
    if (g_ascii_strcasecmp (extension, mw_formats[i]->extension) == 0)
      return mw_formats[i];

  return NULL;
}

const MwFormat *
mw_format_for_kind (MwKind kind)
{
  for (int i = 0; mw_formats[i] != NULL; i++)
    if (mw_formats[i]->kind == kind)
      return mw_formats[i];

  g_return_val_if_reached (NULL);
}

gboolean
mw_format_takes (const MwFormat *format, MwKind kind)
{
  return format->kind == kind || mw_kind_is_in (kind, format->also_writes);
}

gboolean
mw_format_check_options (const MwFormat *format, const MwOptions *options, GError **error)
{
  return format->check_options == NULL || format->check_options (format, options, error);
}
