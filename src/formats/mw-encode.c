#include "mw-encode.h"

#include "mw-maze.h"

#include <glib/gi18n.h>

static void
compare_marks (const MwMap *maze, const MwMap *reread, GPtrArray *losses)
{
  static const char *const lost[] = {
    N_ ("The start is lost: this format cannot mark it where it is"),
    N_ ("The end is lost: this format cannot mark it where it is")
  };
  static const char *const invented[] = { N_ ("A gap in the outer wall will be read as the start"),
                                          N_ ("A gap in the outer wall will be read as the end") };
  const MwMark *was = maze->properties.marks, *is = reread->properties.marks;

  if (mw_properties_equal (&maze->properties, &reread->properties))
    return;

  if (mw_mark_equal (was[MW_START], is[MW_END]) && mw_mark_equal (was[MW_END], is[MW_START]))
    {
      mw_notes_add (losses, MW_NOWHERE,
                    _ ("Start and end change places: this format does not say which is which"));
      return;
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (!mw_mark_equal (was[role], is[role]))
      mw_notes_add (losses, MW_NOWHERE, "%s",
                    _ (was[role].type != MW_MARK_NONE ? lost[role] : invented[role]));
}

static int
count_closed_holes (const MwMap *maze, const MwMap *reread)
{
  int closed = 0;

  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      closed += !mw_maze_has_wall (maze, wall.cell, wall.side)
                && mw_maze_shows_wall (reread, wall.cell, wall.side);
    }

  return closed;
}

/* Reading the file back tells what is lost more surely than any rule could. */
static gboolean
find_losses (const MwWriting *writing, const MwFormat *format, GBytes *bytes, GError **error)
{
  g_autoptr (MwSource) reread = mw_source_read_as (bytes, format, writing->progress, NULL);
  const MwMap *maze = writing->map;

  if (!mw_progress_report (writing->progress, 1, 1, error))
    return FALSE;
  if (reread == NULL || reread->map->width != maze->width || reread->map->height != maze->height)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("This maze could not be read back from %s; close more of its outer wall, or "
                       "choose another format"),
                    _ (format->label));

  int closed = count_closed_holes (maze, reread->map);

  compare_marks (maze, reread->map, writing->losses);
  if (closed > 0)
    mw_notes_add (writing->losses, MW_NOWHERE,
                  ngettext ("%d hole in the outer wall is closed",
                            "%d holes in the outer wall are closed", closed),
                  closed);

  return TRUE;
}

/* An edited level keeps its file's text, and odd text can change its meaning next to new tiles. */
static void
note_changed_tiles (const MwWriting *writing, const MwFormat *format, GBytes *bytes)
{
  g_autoptr (MwSource) reread = mw_source_read_as (bytes, format, NULL, NULL);
  const MwMap *level = writing->map;

  if (reread == NULL || reread->map->width != level->width || reread->map->height != level->height
      || memcmp (reread->map->cells, level->cells, mw_map_area (level)) != 0)
    mw_notes_add (writing->losses, MW_NOWHERE,
                  _ ("The file will not open as drawn, because of unusual characters in its rows"));
}

static void
note_source_losses (const MwWriting *writing, const MwSource *source)
{
  if (source != NULL && writing->source == NULL)
    g_ptr_array_extend (writing->losses, source->extras, (GCopyFunc) G_CALLBACK (g_error_copy),
                        NULL);
  if (source != NULL && !writing->keep_style)
    g_ptr_array_extend (writing->losses, source->dress, (GCopyFunc) G_CALLBACK (g_error_copy),
                        NULL);
}

static GBytes *
write_bytes (const MwWriting *writing, const MwFormat *format, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (!format->write (writing, text, error))
    return NULL;

  if (writing->keep_style && !(writing->map->properties.tidying & MW_TIDY_ENCODING))
    return mw_input_encode (&writing->source->input, g_steal_pointer (&text));

  return g_string_free_to_bytes (g_steal_pointer (&text));
}

GBytes *
mw_encode (const MwMap *map, const MwTarget *target, GPtrArray *losses, MwProgress *progress,
           GError **error)
{
  const MwFormat *format = target->format;
  g_autoptr (MwOptions) defaults = mw_options_new (format->options);
  g_autoptr (GPtrArray) unwanted_losses = mw_notes_new ();
  MwWriting writing = { .map = map,
                        .options = target->options != NULL ? target->options : defaults,
                        .losses = losses != NULL ? losses : unwanted_losses,
                        .progress = progress };

  if (!mw_format_takes (format, map->kind))
    {
      mw_fail (error, MW_ERROR_INPUT, _ ("The format “%s” cannot hold %s"), format->name,
               _ (mw_kind_get_info (map->kind)->noun));
      return NULL;
    }
  if (target->options != NULL && !mw_format_check_options (format, target->options, error))
    return NULL;

  if (target->source != NULL && target->source->format == format)
    {
      writing.source = target->source;
      writing.keep_style = target->options == NULL || format->has_no_standard_form;
    }
  if (writing.keep_style && mw_map_equal (map, writing.source->map))
    return g_bytes_ref (writing.source->bytes);
  if (writing.keep_style)
    writing.options = writing.source->options;

  g_autoptr (GBytes) bytes = write_bytes (&writing, format, error);

  if (bytes == NULL
      || (format->surely_holds != NULL && !format->surely_holds (&writing)
          && !find_losses (&writing, format, bytes, error)))
    return NULL;

  if (writing.source != NULL && map->kind == MW_KIND_LEVEL)
    note_changed_tiles (&writing, format, bytes);

  /* Nobody expects a picture to keep a file's comments. */
  if (format->read != NULL)
    note_source_losses (&writing, target->source);
  return g_steal_pointer (&bytes);
}
