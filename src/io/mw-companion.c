#include "mw-companion.h"

#include "mw-file.h"
#include "mw-path.h"

#include <glib/gi18n.h>

gboolean
mw_companion_write (GFile *file, const MwFormat *format, MwKind kind, GPtrArray *warnings,
                    GError **error)
{
  /* No file can lie beside a device, a pipe or a descriptor. */
  if (format->write_companion == NULL || mw_file_is_special (file)
      || (g_file_is_native (file) && mw_path_find_descriptor (g_file_peek_path (file)) >= 0))
    return TRUE;

  g_autoptr (GString) content = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;

  if (!format->write_companion (kind, content, error))
    return FALSE;

  const char *name = format->get_companion_name (kind);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) companion = g_file_get_child (folder, name);
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&content));

  if (mw_file_write (companion, MW_REPLACE_NOTHING, &(MwContent){ bytes }, NULL, &cause))
    return TRUE;

  if (!mw_is_replace_refused (cause))
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", name);
      return FALSE;
    }

  g_autoptr (GBytes) found =
      mw_file_is_special (companion) ? NULL : mw_file_read (companion, NULL, NULL);

  if (found == NULL || !g_bytes_equal (found, bytes))
    mw_warnings_add (warnings, MW_NOWHERE,
                     _ ("“%s” was kept, since it differs from the standard one"), name);
  return TRUE;
}
