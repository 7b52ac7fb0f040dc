/* Finds how wide the blocks of a text maze are, by trying. */

#include "mw-blocks.h"
#include "mw-strings.h"
#include "mw-text.h"

#include <glib/gi18n.h>

static gboolean
comes_later (const GError *error, const GError *than)
{
  MwLocation a = mw_error_get_location (error), b = mw_error_get_location (than);

  return a.line != b.line ? a.line > b.line : a.column > b.column;
}

/* The narrowest block that works, and better one that needs no floor characters. */
static MwBlocks *
find_block_width (const GArray *lines, int columns, MwProgress *progress, GError **error)
{
  g_autoptr (MwBlocks) fallback = NULL;
  g_autoptr (GError) furthest = NULL;

  for (int width = 1; width <= MIN (columns / 3, MW_MAX_BLOCK_WIDTH); width++)
    {
      if (columns % width != 0 || columns / width % 2 == 0)
        continue;

      g_autoptr (GError) failure = NULL;
      g_autoptr (MwBlocks) blocks = mw_blocks_read (
          &(MwBlockGrid){ lines, columns / width, width, { width, width } }, progress, &failure);

      if (!mw_progress_report (progress, 1, 1, error))
        return NULL;
      if (blocks != NULL && mw_blocks_are_convincing (blocks))
        return g_steal_pointer (&blocks);

      if (blocks != NULL && fallback == NULL)
        fallback = g_steal_pointer (&blocks);
      else if (failure != NULL && (furthest == NULL || comes_later (failure, furthest)))
        {
          g_clear_error (&furthest);
          furthest = g_steal_pointer (&failure);
        }
    }

  if (fallback == NULL && furthest != NULL)
    g_propagate_error (error, g_steal_pointer (&furthest));
  else if (fallback == NULL)
    mw_fail_at (error, (MwLocation){ mw_lines_get (lines, 0)->number, columns },
                _ ("A maze is an odd number of blocks wide, at least 3, but this line is not"));

  return g_steal_pointer (&fallback);
}

/* As in “1 0 1” or “1,0,1”, which would pass for a maze with every wall across, or with none. */
static gboolean
has_separators (const GArray *lines)
{
  const char *corner = mw_lines_get (lines, 0)->text, *separator = g_utf8_next_char (corner);
  gboolean posts_differ = FALSE;

  if (mw_ascii_measure_line (mw_lines_get (lines, 0)) < 3 || *corner == *separator
      || (*separator != ' ' && *separator != ','))
    return FALSE;

  for (guint y = 0; y < lines->len; y++)
    {
      const MwLine *line = mw_lines_get (lines, y);
      int x = 0;

      for (const char *at = line->text; at < mw_line_end (line); at = g_utf8_next_char (at), x++)
        if (x % 2 == 1 && *at != *separator)
          return FALSE;
        else if (x % 2 == 0 && y % 2 == 0)
          posts_differ |= *at != ' ' && g_utf8_get_char (at) != g_utf8_get_char (corner);
    }

  return posts_differ;
}

gboolean
mw_text_read (MwOriginal *original, MwProgress *progress, GError **error)
{
  if (!mw_ascii_find_lines (original, FALSE, error))
    return FALSE;

  const MwLine *first = mw_lines_get (original->lines, 0);
  int columns = mw_ascii_measure_line (first);

  if (!mw_blocks_check_outline (original->lines, columns, error))
    return FALSE;

  if (has_separators (original->lines))
    return mw_fail_at (error, (MwLocation){ first->number, 2 },
                       _ ("Remove the spaces or commas that stand between all the characters"));

  /* A faulty “+--+” maze must not pass for blocks. */
  if (first->length > 3 && memcmp (first->text + 1, "--", 2) == 0
      && strchr ("+o", *first->text) != NULL && first->text[columns - 1] == *first->text)
    return mw_fail_at (error, (MwLocation){ first->number, 1 },
                       _ ("Posts and walls must be equally wide in a maze of blocks"));

  g_autoptr (MwBlocks) blocks = find_block_width (original->lines, columns, progress, error);

  if (blocks == NULL)
    return FALSE;

  if (!mw_options_set (original->options, "wall", mw_blocks_get_corner (blocks), NULL))
    {
      g_autofree char *shown = mw_excerpt (mw_blocks_get_corner (blocks), -1);

      return mw_fail_at (error, (MwLocation){ first->number, 1 }, _ ("“%s” cannot be a wall"),
                         shown);
    }

  mw_blocks_fill_original (blocks, original);
  return TRUE;
}
