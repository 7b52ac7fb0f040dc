/* The game's reading of a file, compared with the level. The fix is found by trying. */

#include "mw-check-file.h"

#include "mw-game-differences.h"
#include "mw-level-caps.h"
#include "mw-reshape.h"

#include <glib/gi18n.h>

static void
add_row (MwMap *level, int above)
{
  MwReshape taller = mw_reshape_to_frame (MW_RECT (0, -above, level->width, level->height + 1));

  if (level->height < MW_MAX_LEVEL_SIDE)
    mw_reshape_apply (&taller, level);
}

static void
add_row_above (MwMap *level, const MwProblem *problem)
{
  add_row (level, 1);
}

static void
add_row_below (MwMap *level, const MwProblem *problem)
{
  add_row (level, 0);
}

static void
fix_encoding (MwMap *level, const MwProblem *problem)
{
  level->properties.file_fixes |= MW_FIX_ENCODING;
}

static void
fix_line_ends (MwMap *level, const MwProblem *problem)
{
  level->properties.file_fixes |= MW_FIX_LINE_ENDS;
}

static void
fix_rows (MwMap *level, const MwProblem *problem)
{
  level->properties.file_fixes |= MW_FIX_ROWS;
}

static void
fix_block (MwMap *level, const MwProblem *problem)
{
  level->properties.file_fixes |= MW_FIX_BLOCK;
}

static void
mend_attributes (MwMap *level, const MwProblem *problem)
{
  mw_level_mend_attributes (level, FALSE);
}

static void
make_pits (MwMap *level, const MwProblem *problem)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (!mw_tile_is_known (mw_map_get (level, cell)))
      mw_map_set (level, cell, MW_TILE_VOID);
}

static void
rewrite (MwMap *level, const MwProblem *problem)
{
  make_pits (level, problem);
  mw_level_mend_attributes (level, TRUE);
  level->properties.file_fixes |= MW_FIX_ENCODING | MW_FIX_LAYOUT;

  guint misreadings = mw_level_kind.find_misreadings (level);

  if (misreadings != 0)
    mw_level_kind.avoid_misreadings (level, misreadings);
}

static void
crop (MwMap *level, const MwProblem *problem)
{
  MwRect kept = mw_map_find_content (level);

  kept = MW_RECT (kept.x, kept.y, CLAMP (kept.width, 1, MW_GAME_MAX_SIDE),
                  CLAMP (kept.height, 1, MW_GAME_MAX_SIDE));

  MwReshape reshape = mw_reshape_to_frame (kept);

  mw_reshape_apply (&reshape, level);
  rewrite (level, problem);
}

#define FIX(label, function)                                            \
  {                                                                     \
    { "game-misreads", MW_SEVERITY_WARNING, label, .fix = (function) }, \
    {                                                                   \
      "game-crashes", MW_SEVERITY_ERROR, label, .fix = (function)       \
    }                                                                   \
  }

/* The gentlest first. Each is there for a misreading, and for a crash. */
static const MwProblemKind kinds[][2] = {
  FIX (N_ ("Save as Plain Text"), fix_encoding),
  FIX (N_ ("Use Line Feeds"), fix_line_ends),
  FIX (N_ ("Tidy the Attributes"), fix_block),
  FIX (N_ ("Tidy the Rows"), fix_rows),
  FIX (N_ ("Correct the Attributes"), mend_attributes),
  FIX (N_ ("Make Unknown Tiles Pits"), make_pits),
  FIX (N_ ("Add a Row of Pits"), add_row_below),
  FIX (N_ ("Add a Row of Pits"), add_row_above),
  FIX (N_ ("Write the File Anew"), rewrite),
  FIX (N_ ("Crop to 128 × 128"), crop),
};

static MwGameReading *
read_as_saved (const MwMap *level, MwOriginal *original)
{
  g_autoptr (GBytes) bytes =
      mw_encode (level, &(MwTarget){ &mw_format_dqm, NULL, original }, NULL, NULL, NULL);

  return bytes != NULL ? mw_game_reading_new (bytes) : NULL;
}

/* The first that ends @difference. It brings no other. */
static const MwProblemKind *
find_fix (const MwMap *level, MwOriginal *original, MwDifference difference, guint differences)
{
  gboolean crashes = difference == MW_DIFFERS_BY_CRASH;
  guint tolerated = differences & ~(1U << difference), last = G_N_ELEMENTS (kinds) - 1;

  for (guint i = 0; i < last && MAX (level->width, level->height) <= MW_GAME_GRID_SIDE; i++)
    {
      g_autoptr (MwMap) fixed = mw_map_copy (level);

      kinds[i]->fix (fixed, NULL);

      g_autoptr (MwGameReading) game = read_as_saved (fixed, original);

      if (game != NULL && (mw_game_differences_find (game, fixed) & ~tolerated) == 0)
        return &kinds[i][crashes];
    }

  return &kinds[last][crashes];
}

static void
report (const MwProblemKind *kind, MwDifference difference, const MwGameReading *game,
        const MwMap *level, MwProblems *problems)
{
  MwPoint cell = MW_NO_PLACE;
  g_autofree char *message = mw_game_difference_describe (difference, game, level, &cell);

  mw_problems_add (problems, kind, cell, "%s", message);
}

void
mw_check_misreadings (const MwMap *level, MwOriginal *original, MwProblems *problems)
{
  g_autoptr (MwGameReading) game = read_as_saved (level, original);
  guint differences = game != NULL ? mw_game_differences_find (game, level) : 0;

  for (MwDifference difference = 0; difference < MW_N_DIFFERENCES; difference++)
    if (differences >> difference & 1)
      report (find_fix (level, original, difference, differences), difference, game, level,
              problems);
}

void
mw_check_crash (GBytes *bytes, MwProblems *problems)
{
  static const MwProblemKind crash = { "game-crashes", MW_SEVERITY_ERROR };
  g_autoptr (MwGameReading) game = mw_game_reading_new (bytes);

  if (game->outcome != MW_GAME_LOADS)
    report (&crash, MW_DIFFERS_BY_CRASH, game, NULL, problems);
}
