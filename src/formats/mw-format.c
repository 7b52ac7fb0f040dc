#include "mw-format.h"

#include "mw-maze.h"
#include "mw-picture.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define SIGNATURE_REACH 256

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
      if (mw_formats[i]->write != NULL)
        g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", mw_formats[i]->name);
    }

  g_autofree char *extension = g_strconcat (".", name, NULL);

  if (strchr (name, '.') == NULL && mw_format_for_filename (extension) != NULL)
    return mw_format_for_filename (extension);

  mw_fail (error, MW_ERROR_OPTION, _ ("There is no format “%s”; choose from: %s"), shown,
           known->str);
  return NULL;
}

static const MwVariant *
find_variant (const MwFormat *format, const char *filename)
{
  for (const MwVariant *variant = format->variants; variant != NULL && variant->extension != NULL;
       variant++)
    if (mw_has_extension (filename, variant->extension))
      return variant;

  return NULL;
}

const MwFormat *
mw_format_for_filename (const char *filename)
{
  for (int i = 0; mw_formats[i] != NULL; i++)
    if (mw_has_extension (filename, mw_formats[i]->extension)
        || find_variant (mw_formats[i], filename) != NULL)
      return mw_formats[i];

  return NULL;
}

const MwFormat *
mw_format_for_signature (const char *start, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (start, length);

  if (mw_picture_recognize (bytes))
    return &mw_format_png;

  for (int i = 0; mw_formats[i] != NULL; i++)
    for (gsize at = 0; mw_formats[i]->signature != NULL && at < MIN (length, SIGNATURE_REACH); at++)
      if ((at == 0 || start[at - 1] == '\n')
          && mw_span_has_prefix ((MwSpan){ start + at, start + length }, mw_formats[i]->signature))
        return mw_formats[i];

  return NULL;
}

MwOptions *
mw_format_get_options_for (const MwFormat *format, const char *filename)
{
  const MwVariant *variant = find_variant (format, filename);
  MwOptions *options = variant != NULL ? mw_options_new (format->options) : NULL;

  for (int i = 0; variant != NULL && variant->assignments[i] != NULL; i++)
    mw_options_parse (options, variant->assignments[i], NULL);

  return options;
}

const char *
mw_format_get_extension (const MwFormat *format, const MwOptions *options)
{
  for (const MwVariant *variant = format->variants;
       options != NULL && variant != NULL && variant->extension != NULL; variant++)
    {
      g_autoptr (MwOptions) assigned = mw_options_copy (options);

      mw_options_parse (assigned, variant->assignments[0], NULL);
      if (mw_options_equal (assigned, options))
        return variant->extension;
    }

  return format->extension;
}

const MwFormat *
mw_format_for_kind (MwKind kind)
{
  for (int i = 0; mw_formats[i] != NULL; i++)
    if (mw_format_reads (mw_formats[i], kind))
      return mw_formats[i];

  g_return_val_if_reached (NULL);
}

gboolean
mw_format_reads (const MwFormat *format, MwKind kind)
{
  return mw_kind_is_in (kind, format->kinds);
}

gboolean
mw_format_writes (const MwFormat *format, MwKind kind)
{
  return mw_kind_is_in (kind, format->kinds | format->also_writes);
}

gboolean
mw_format_check_options (const MwFormat *format, const MwOptions *options, GError **error)
{
  return format->check_options == NULL || format->check_options (options, error);
}

gboolean
mw_writing_is_large_and_plain (const MwWriting *writing)
{
  const MwMap *maze = writing->map;
  const MwFormat *named = mw_format_for_filename (writing->filename);
  g_autoptr (MwOptions) defaults = mw_options_new (writing->format->options);

  return MIN (maze->width, maze->height) >= MW_LARGE_MAZE_SIDE && !writing->keep_style
         && mw_options_equal (writing->options, defaults)
         && (named == NULL || named == writing->format
             || mw_has_extension (writing->filename, ".txt"))
         && mw_maze_is_all_open (maze) && mw_maze_count_holes (maze) == 0;
}
