#include "mw-original.h"

#include "mw-level-from-ascii.h"
#include "mw-maze.h"
#include "mw-tiles.h"

#include <glib/gi18n.h>

/* One file on its way through the formats. */
typedef struct
{
  GBytes *bytes;
  MwInput whole;
  MwInput bare; /* without text if nothing is around the map */
  MwFrame frame;
  MwProgress *progress;
} Reading;

static gboolean
reading_init (Reading *reading, GBytes *bytes, MwProgress *progress, GError **error)
{
  *reading = (Reading){ .bytes = bytes, .progress = progress };
  if (!mw_input_init (&reading->whole, bytes, error))
    return FALSE;

  mw_frame_remove (&reading->frame, &reading->whole, &reading->bare);
  return TRUE;
}

static void
reading_clear (Reading *reading)
{
  mw_input_clear (&reading->whole);
  mw_input_clear (&reading->bare);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static void
original_clear (gpointer data)
{
  MwOriginal *original = data;

  g_clear_pointer (&original->map, mw_map_free);
  g_clear_pointer (&original->lines, g_array_unref);
  mw_options_free (original->options);
  g_ptr_array_unref (original->notes);
  g_ptr_array_unref (original->losable);
  g_bytes_unref (original->bytes);
  g_bytes_unref (original->whole_text);
  mw_input_clear (&original->input);
}

MwOriginal *
mw_original_ref (MwOriginal *original)
{
  return g_atomic_rc_box_acquire (original);
}

void
mw_original_unref (MwOriginal *original)
{
  g_atomic_rc_box_release_full (original, original_clear);
}

static MwOriginal *
read_input (const Reading *reading, const MwInput *input, const MwFormat *format, GError **error)
{
  g_autoptr (MwOriginal) original = g_atomic_rc_box_new (MwOriginal);

  *original = (MwOriginal){
    .format = format,
    .options = mw_options_new (format->options),
    .notes = mw_notes_new (),
    .losable = mw_notes_new (),
    .bytes = g_bytes_ref (reading->bytes),
    .whole_text = g_bytes_ref (reading->whole.bytes),
    .frame = input == &reading->bare ? reading->frame : (MwFrame){ .has_text = FALSE },
    .input = *input,
  };
  g_bytes_ref (input->bytes);

  gboolean read = format->read (original, reading->progress, error);

  if (!read && error != NULL)
    mw_frame_locate (&original->frame, *error);
  for (guint i = 0; i < original->notes->len; i++)
    mw_frame_locate (&original->frame, original->notes->pdata[i]);

  return read ? g_steal_pointer (&original) : NULL;
}

/* Spaces are tiles in a level, so nothing is taken off one. */
static gboolean
is_framed (const Reading *reading, const MwFormat *format)
{
  return reading->bare.text != NULL && format->kind == MW_KIND_MAZE;
}

static MwOriginal *
read_as (const Reading *reading, const MwFormat *format, GError **error)
{
  if (!is_framed (reading, format))
    return read_input (reading, &reading->whole, format, error);

  g_autoptr (MwOriginal) inside = read_input (reading, &reading->bare, format, error);

  /* Around a maze that lies open, blank space may be cells without walls. */
  if (inside != NULL && (reading->frame.has_text || mw_maze_count_holes (inside->map) == 0))
    return g_steal_pointer (&inside);

  g_autoptr (MwOriginal) whole = read_input (reading, &reading->whole, format, NULL);

  if (whole == NULL || (inside != NULL && mw_map_area (whole->map) <= mw_map_area (inside->map)))
    return g_steal_pointer (&inside);

  if (inside != NULL)
    mw_notes_add (whole->notes, (MwLocation){ 1, 1 },
                  _ ("The outer wall is open, so the blank space around the drawing is read as "
                     "cells; remove it from the file if it is only a margin"));
  g_clear_error (error);
  return g_steal_pointer (&whole);
}

MwOriginal *
mw_original_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress, GError **error)
{
  g_auto (Reading) reading = { 0 };

  return reading_init (&reading, bytes, progress, error) ? read_as (&reading, format, error) : NULL;
}

typedef struct
{
  const MwFormat *format;
  MwMatch match;
} Candidate;

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return (int) ((const Candidate *) b)->match - (int) ((const Candidate *) a)->match;
}

/* The formats that may fit, the likeliest first. */
static GArray *
find_candidates (const Reading *reading, const MwFormat *named)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    {
      if ((*format)->probe == NULL)
        continue;

      MwMatch match = (*format)->probe (&reading->whole);
      MwMatch inside =
          is_framed (reading, *format) ? (*format)->probe (&reading->bare) : MW_MATCH_NONE;

      match = MAX (match, inside);

      if (match != MW_MATCH_NONE)
        g_array_append_vals (
            candidates,
            &(Candidate){ *format, *format == named ? MAX (match, MW_MATCH_NAMED) : match }, 1);
    }

  g_array_sort (candidates, compare_candidates);
  return candidates;
}

static void
note_doubt (MwOriginal *original, const GArray *candidates, guint chosen, const GError *first_error)
{
  const Candidate *list = &g_array_index (candidates, Candidate, 0);

  if (original->map->kind == MW_KIND_LEVEL && list[chosen].match == MW_MATCH_REMOTE
      && first_error != NULL && original->map->properties.attributes == NULL)
    mw_notes_add (original->notes, mw_error_get_location (first_error),
                  _ ("This is read as a level, because it is no maze: %s"), first_error->message);

  for (guint i = chosen + 1; i < candidates->len && list[chosen].match == MW_MATCH_NAMED; i++)
    if (list[i].format->kind == MW_KIND_LEVEL && list[i].match == MW_MATCH_LIKELY)
      mw_notes_add (original->notes, MW_NOWHERE,
                    _ ("This is read as a maze, but could be a level; name it .dqm if it is one"));
}

static MwOriginal *
recognize (const Reading *reading, const GArray *candidates, GError **error)
{
  const Candidate *list = &g_array_index (candidates, Candidate, 0);
  g_autoptr (GError) first_error = NULL;

  for (guint i = 0; i < candidates->len; i++)
    {
      if (i > 0
          && (list->match == MW_MATCH_CERTAIN
              || (list->match == MW_MATCH_STRONG && list[i].format->kind != list->format->kind)))
        continue;

      MwOriginal *original = read_as (reading, list[i].format, i == 0 ? &first_error : NULL);

      if (original != NULL)
        {
          note_doubt (original, candidates, i, first_error);
          return original;
        }
      if (!mw_progress_report (reading->progress, 0, 1, error))
        return NULL;
    }

  /* Text is always a candidate, so there is an error. */
  g_propagate_error (error, g_steal_pointer (&first_error));
  return NULL;
}

static gboolean
has_unknown_tiles (const MwMap *level)
{
  for (gsize i = 0; i < mw_map_area (level); i++)
    if (!mw_tile_is_known (level->cells[i]))
      return TRUE;

  return FALSE;
}

/* With @is_level_too, only the formats that are likelier than a level get a try. */
static MwOriginal *
read_as_maze (const Reading *reading, gboolean is_level_too)
{
  g_autoptr (GArray) candidates = find_candidates (reading, NULL);

  for (guint i = candidates->len; i-- > 0;)
    {
      Candidate candidate = g_array_index (candidates, Candidate, i);
      gboolean ends_the_search = is_level_too || candidate.match == MW_MATCH_CERTAIN;

      if (candidate.format->kind == MW_KIND_LEVEL)
        g_array_remove_range (candidates, i, ends_the_search ? candidates->len - i : 1);
    }

  return candidates->len > 0 ? recognize (reading, candidates, NULL) : NULL;
}

/* A .dqm file is a level, unless it has nothing of one and reads as a maze. */
static MwOriginal *
read_named_as_level (const Reading *reading, GError **error)
{
  g_autoptr (MwOriginal) level = read_as (reading, &mw_format_dqm, error);

  if (level != NULL && !has_unknown_tiles (level->map))
    return g_steal_pointer (&level);

  g_autoptr (MwOriginal) maze = read_as_maze (reading, level != NULL);

  if (maze == NULL)
    return g_steal_pointer (&level);

  if (level != NULL && mw_options_find (maze->options, "wall") != NULL
      && mw_tile_is_known (*mw_options_get_text (maze->options, "wall")))
    {
      mw_notes_add (level->notes, MW_NOWHERE,
                    _ ("This is read as a level, but could be a maze; name it .txt if it is one"));
      return g_steal_pointer (&level);
    }

  mw_notes_add (maze->notes, MW_NOWHERE, _ ("This file is named like a level, but holds a maze"));
  g_clear_error (error);
  return g_steal_pointer (&maze);
}

MwOriginal *
mw_original_read_or_offer (GBytes *bytes, const char *filename, MwMap **ascii_level,
                           MwProgress *progress, GError **error)
{
  const MwFormat *named = mw_format_for_filename (filename);
  g_auto (Reading) reading = { 0 };

  if (ascii_level != NULL)
    *ascii_level = NULL;
  if (!reading_init (&reading, bytes, progress, error))
    return NULL;

  g_autoptr (GArray) candidates =
      named != &mw_format_dqm ? find_candidates (&reading, named) : NULL;
  MwOriginal *original = candidates != NULL ? recognize (&reading, candidates, error)
                                            : read_named_as_level (&reading, error);

  if (original == NULL && ascii_level != NULL && mw_progress_report (progress, 1, 1, NULL))
    *ascii_level = mw_level_from_ascii (reading.bare.text != NULL ? &reading.bare : &reading.whole);

  return original;
}

MwOriginal *
mw_original_read (GBytes *bytes, const char *filename, MwProgress *progress, GError **error)
{
  return mw_original_read_or_offer (bytes, filename, NULL, progress, error);
}
