#include "mw-export-preview.h"

#include "mw-cairo-helpers.h"

#define MAX_LINES 200
#define MAX_LINE_BYTES 1200

static char *
dup_start (GBytes *bytes)
{
  gsize size;
  const char *at = g_bytes_get_data (bytes, &size), *end = at + size;
  GString *text = g_string_new (NULL);

  for (int line = 0; line < MAX_LINES && at < end; line++)
    {
      const char *next = memchr (at, '\n', end - at);
      gssize length = (next != NULL ? next : end) - at;
      g_autofree char *valid = g_utf8_make_valid (at, MIN (length, MAX_LINE_BYTES));

      g_string_append_printf (text, "%s%s\n", valid, length > MAX_LINE_BYTES ? "…" : "");
      at = next != NULL ? next + 1 : end;
    }

  return g_string_free (g_string_append (text, at < end ? "…" : ""), FALSE);
}

gboolean
mw_export_preview_make (MwExportPreview *preview, const MwMap *map, const MwTarget *target,
                        GPtrArray *losses, MwProgress *progress, GError **error)
{
  const MwFormat *format = target->format;

  /* mw_encode() below refuses a kind of map that the format cannot hold. */
  if (format->preview != NULL && mw_format_writes (format, map->kind))
    return mw_format_check_options (format, target->options, error)
           && format->preview (
               &(MwWriting){ format, map, target->options, .losses = losses, progress }, preview,
               error);

  g_autoptr (GBytes) bytes = mw_encode (map, target, losses, progress, error);

  if (bytes == NULL)
    return FALSE;

  preview->text = dup_start (bytes);
  preview->summary = g_format_size (g_bytes_get_size (bytes));
  return TRUE;
}

cairo_t *
mw_export_preview_begin (MwExportPreview *preview, MwVector size)
{
  const int rim = 8;
  double scale = MW_PREVIEW_SIDE / MAX (size.x, size.y);

  preview->image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (size.x * scale) + 2 * rim, (int) (size.y * scale) + 2 * rim);

  cairo_t *cr = cairo_create (preview->image);

  mw_cairo_color (cr, MW_WHITE, 1);
  cairo_paint (cr);
  cairo_translate (cr, rim, rim);
  cairo_scale (cr, scale, scale);
  return cr;
}

void
mw_export_preview_clear (MwExportPreview *preview)
{
  g_clear_pointer (&preview->image, cairo_surface_destroy);
  g_clear_pointer (&preview->text, g_free);
  g_clear_pointer (&preview->summary, g_free);
}
