/* Turns blocks whose meaning is known into a maze, its style and its notes. */

#include "mw-blocks-private.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static MwMap *
build_maze (const MwBlocks *blocks)
{
  MwMap *maze =
      mw_map_new_filled (MW_KIND_MAZE, blocks->lattice.width / 2, blocks->lattice.height / 2, 0);
  const int offsets[MW_N_SIDES] = { -blocks->lattice.width, 1, blocks->lattice.width, -1 };
  guint8 *cell = maze->cells;

  for (int y = 1; y < blocks->lattice.height; y += 2)
    for (int x = 1; x < blocks->lattice.width; x += 2, cell++)
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        *cell |=
            get_block (blocks, blocks->ids[y * blocks->lattice.width + x + offsets[side]])->solid
            << side;

  return maze;
}

/* "ii" is remembered as "i", which stays right at another block width. */
static gboolean
remember_text (MwOptions *options, const char *name, const char *text)
{
  gsize step = g_utf8_next_char (text) - text, length = strlen (text);
  g_autofree char *shortest =
      g_strndup (text, memcmp (text, text + step, length - step) == 0 ? step : length);

  return mw_options_set (options, name, shortest, NULL);
}

static void
place_marks (const MwBlocks *blocks, MwOriginal *original)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      const Block *block = blocks->marks[role];

      if (block == NULL)
        continue;

      mw_maze_set_mark (original->map, role,
                        mw_lattice_to_mark (original->map, get_mark_spot (block)));
      remember_text (original->options, role == MW_START ? "in" : "out", block->text);
      if (block->count == 1)
        continue;

      original->has_more_goals = TRUE;
      mw_notes_add (original->notes, locate (blocks, get_mark_spot (block)),
                    _ ("There are several goal cells: the first is taken as the end"));
      mw_notes_add_in (original->losable, MW_LOST_IN_STANDARD_FORM,
                       _ ("All goal cells but the end are dropped"));
    }

  if (blocks->guessed && blocks->marks[MW_START] != NULL)
    mw_notes_add (original->notes, locate (blocks, get_mark_spot (blocks->marks[MW_START])),
                  _ ("The marks do not tell start from end: the first (left, top, right, bottom) "
                     "is taken as the start"));
  if (blocks->marks[MW_START] == NULL && blocks->marks[MW_END] == NULL)
    mw_ascii_guess_doors (original);
}

/* A floor that fills every cell belongs to the style; anything else is drawn by hand. */
static void
remember_floor (const MwBlocks *blocks, MwOriginal *original)
{
  const Block *floor = mw_blocks_find_floor (blocks);

  if (floor == NULL || !remember_text (original->options, "floor", floor->text))
    mw_notes_add_in (original->losable, MW_LOST_IN_STANDARD_FORM,
                     _ ("What is drawn in the passages is dropped"));
}

/* A drawn route or a key that happens to miss every cell looks just like a wall. */
static void
note_doubtful_wall (const MwBlocks *blocks, MwOriginal *original)
{
  for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
    {
      const Block *block = get_block (blocks, id);

      if (!block->doubtful)
        continue;

      g_autofree char *shown = mw_excerpt (block->text, -1);

      mw_notes_add (original->notes, locate (blocks, block->first[AT_INNER_WALL]),
                    _ ("“%s” stands only between cells, so it is read as a wall"), shown);
      return;
    }
}

void
mw_blocks_fill_original (const MwBlocks *blocks, MwOriginal *original)
{
  original->map = build_maze (blocks);
  place_marks (blocks, original);
  note_doubtful_wall (blocks, original);
  mw_ascii_note_open_bottom (original);
  mw_ascii_note_odd_shape (original);
  if (blocks->has_floor)
    remember_floor (blocks, original);
}
