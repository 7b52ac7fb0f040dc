#include "mw-analysis-result.h"
#include "mw-reshape.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static void
crop_to_content (MwMap *level, const MwProblem *problem)
{
  MwReshape crop = mw_reshape_to_bounds (mw_map_find_content (level));

  mw_reshape_apply (&crop, level);
}

static void
make_pits (MwMap *level, const MwProblem *problem)
{
  guint8 unknown = mw_map_get (level, problem->cell);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (mw_map_get (level, cell) == unknown)
      mw_map_set (level, cell, MW_TILE_VOID);
}

static const MwProblemKind too_large = { "too-large", MW_SEVERITY_ERROR };
static const MwProblemKind too_much_void = { "too-large", MW_SEVERITY_ERROR, N_ ("Crop to Content"),
                                             .fix = crop_to_content };
static const MwProblemKind unknown_tile = { "unknown-tile", MW_SEVERITY_WARNING,
                                            N_ ("Make These Pits"), .fix = make_pits };

static void
check_size (const MwMap *level, MwProblems *problems)
{
  if (level->width <= MW_GAME_MAX_SIDE && level->height <= MW_GAME_MAX_SIDE)
    return;

  MwRect content = mw_map_find_content (level);
  gboolean would_fit = !mw_rect_is_empty (content) && content.width <= MW_GAME_MAX_SIDE
                       && content.height <= MW_GAME_MAX_SIDE;

  mw_problems_add (problems, would_fit ? &too_much_void : &too_large,
                   level->width > MW_GAME_MAX_SIDE ? MW_POINT (MW_GAME_MAX_SIDE, 0)
                                                   : MW_POINT (0, MW_GAME_MAX_SIDE),
                   _ ("The game gives tiles past column or row 127 no floor or walls"));
}

/* Each unknown character is one problem, however often it occurs. */
static void
check_unknown_tiles (const MwMap *level, MwProblems *problems)
{
  int counts[256] = { 0 };

  for (gsize i = 0; i < mw_map_area (level); i++)
    counts[level->cells[i]]++;

  for (int tile = 0; tile < 256; tile++)
    {
      if (counts[tile] == 0 || mw_tile_is_known (tile))
        continue;

      MwPoint first = mw_map_point (
          level, (guint8 *) memchr (level->cells, tile, mw_map_area (level)) - level->cells);
      g_autofree char *shown = mw_printable ((const char[]){ (char) tile }, 1);

      mw_problems_add (problems, &unknown_tile, first,
                       ngettext ("“%s” is not a tile, so the game leaves a hole (%d place)",
                                 "“%s” is not a tile, so the game leaves a hole (%d places)",
                                 counts[tile]),
                       shown, counts[tile]);
    }
}

void
mw_check_tiles (const MwMap *level, MwAnalysisResult *result)
{
  check_size (level, result->problems);
  check_unknown_tiles (level, result->problems);
}
