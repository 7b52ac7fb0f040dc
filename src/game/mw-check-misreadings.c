/* Compares the game's reading of a file with the level. To find the fix for a difference, each fix
 * is tried on a copy of the level. */

#include "mw-check-file.h"

#include "mw-game-differences.h"
#include "mw-level-caps.h"
#include "mw-reshape.h"

#include <glib/gi18n.h>

static void
add_row (MwMap *level, int above)
{
  MwReshape taller = mw_reshape_to_bounds (MW_RECT (0, -above, level->width, level->height + 1));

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
repair_attributes (MwMap *level, const MwProblem *problem)
{
  mw_level_fix_attributes (level, FALSE);
}

static void
round_direction (MwMap *level, const MwProblem *problem)
{
  if (mw_level_get_attribute (level, MW_START_DIRECTION) != NULL)
    mw_level_set_facing (level, mw_level_get_facing (level));
}

static void
make_pits (MwMap *level, const MwProblem *problem)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (!mw_tile_is_known (mw_map_get (level, cell)))
      mw_map_set (level, cell, MW_TILE_VOID);
}

static void
rewrite_file (MwMap *level, const MwProblem *problem)
{
  make_pits (level, problem);
  mw_level_fix_attributes (level, TRUE);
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

  MwReshape reshape = mw_reshape_to_bounds (kept);

  mw_reshape_apply (&reshape, level);
  rewrite_file (level, problem);
}

typedef struct
{
  MwProblemKind misreads, crashes;
  const char *cause; /* untranslated, or NULL: the cause, if this fix helps */
} Fix;

#define FIX(label, function, cause)                                            \
  {                                                                            \
    { "game-misreads", MW_SEVERITY_WARNING, label, .fix = (function) },        \
        { "game-crashes", MW_SEVERITY_ERROR, label, .fix = (function) }, cause \
  }

/* The fixes that change least come first. */
static const Fix fixes[] = {
  FIX (N_ ("Save as Plain Text"), fix_encoding,
       N_ ("The file has a byte-order mark, or is in UTF-16")),
  FIX (N_ ("Use Line Feeds"), fix_line_ends,
       N_ ("A carriage return alone ends no row in the game")),
  FIX (N_ ("Clean Up the Attributes"), fix_block,
       N_ ("The game needs each attribute once, with space round it")),
  FIX (N_ ("Clean Up the Rows"), fix_rows,
       N_ ("The game needs a line end after the last row, and that row must not be the only "
           "widest")),
  FIX (N_ ("Correct the Attributes"), repair_attributes, NULL),
  FIX (N_ ("Round the Start Direction"), round_direction, NULL),
  FIX (N_ ("Make These Pits"), make_pits, NULL),
  FIX (N_ ("Add a Row of Pits"), add_row_below, N_ ("The game needs two rows")),
  FIX (N_ ("Add a Row of Pits"), add_row_above,
       N_ ("The game drops ground that follows the attributes")),
  FIX (N_ ("Write the File Anew"), rewrite_file, NULL),
  FIX (N_ ("Crop to 128 × 128"), crop, NULL),
};

static MwGameReading *
read_as_saved (const MwMap *level, MwSourceFile *source_file)
{
  g_autoptr (GBytes) bytes =
      mw_encode (level, &(MwTarget){ &mw_format_dqm, NULL, source_file }, NULL, NULL, NULL);

  return bytes != NULL ? mw_game_reading_new (bytes) : NULL;
}

/* Returns the first fix that removes @difference without causing a new one, or else the last. */
static const Fix *
find_fix (const MwMap *level, MwSourceFile *source_file, MwDifference difference, guint differences)
{
  guint tolerated = differences & ~(1U << difference), last = G_N_ELEMENTS (fixes) - 1;

  for (guint i = 0; i < last && MAX (level->width, level->height) <= MW_GAME_GRID_SIDE; i++)
    {
      g_autoptr (MwMap) fixed = mw_map_copy (level);

      fixes[i].misreads.fix (fixed, NULL);

      g_autoptr (MwGameReading) game = read_as_saved (fixed, source_file);

      if (game != NULL && (mw_game_differences_find (game, fixed) & ~tolerated) == 0)
        return &fixes[i];
    }

  return &fixes[last];
}

static void
report (const Fix *fix, MwDifference difference, const MwGameReading *game, const MwMap *level,
        MwProblems *problems)
{
  MwPoint cell = MW_NO_PLACE;
  g_autofree char *message = mw_game_difference_describe (difference, game, level, &cell);

  mw_problems_add (problems, difference == MW_DIFFERS_BY_CRASH ? &fix->crashes : &fix->misreads,
                   cell, "%s%s%s", message, fix->cause != NULL ? ". " : "",
                   fix->cause != NULL ? _ (fix->cause) : "");
}

void
mw_check_misreadings (const MwMap *level, MwSourceFile *source_file, MwProblems *problems)
{
  g_autoptr (MwGameReading) game = read_as_saved (level, source_file);
  guint differences = game != NULL ? mw_game_differences_find (game, level) : 0;

  for (MwDifference difference = 0; difference < MW_N_DIFFERENCES; difference++)
    if (differences >> difference & 1)
      report (find_fix (level, source_file, difference, differences), difference, game, level,
              problems);
}

void
mw_check_crash (GBytes *bytes, MwProblems *problems)
{
  static const Fix none = FIX (NULL, NULL, NULL);
  g_autoptr (MwGameReading) game = mw_game_reading_new (bytes);

  if (game->outcome != MW_GAME_LOADS)
    report (&none, MW_DIFFERS_BY_CRASH, game, NULL, problems);
}
