/* Guesses what the blocks of a drawing mean that are neither walls nor lettered marks, and judges
 * how well the resulting maze explains the drawing. */

#include "mw-blocks-private.h"
#include "mw-token-table.h"

/* Orders doors by their side (left, top, right, bottom), and puts cells after them. */
static gint64
rank_mark (const MwBlocks *blocks, const Block *block)
{
  MwPoint point = get_mark_point (block);
  gint64 side = point.x == 0                            ? 0
                : point.y == 0                          ? 1
                : point.x == blocks->lattice.width - 1  ? 2
                : point.y == blocks->lattice.height - 1 ? 3
                                                        : 4;

  return side << 32 | point.y << 16 | point.x;
}

static int
compare_marks (gconstpointer a, gconstpointer b, gpointer blocks)
{
  return rank_mark (blocks, *(Block *const *) a) < rank_mark (blocks, *(Block *const *) b) ? -1 : 1;
}

/* Blocks that occur only once become the marks that no letter has provided. */
static void
take_unlettered_marks (MwBlocks *blocks, GPtrArray *singles)
{
  guint open_roles = (blocks->marks[MW_START] == NULL) + (blocks->marks[MW_END] == NULL);

  if (singles->len > open_roles)
    {
      for (guint i = 0; i < singles->len; i++)
        blocks->has_floor |= !((Block *) singles->pdata[i])->solid;
      return;
    }

  blocks->guessed = open_roles == 2 && singles->len > 0;
  g_ptr_array_sort_with_data (singles, compare_marks, blocks);

  const Block *first = singles->len == 2 ? singles->pdata[0] : NULL;

  if (first != NULL && first->counts[AT_CELL] > 0
      && mw_tokens_are_end_and_start (first->text, ((Block *) singles->pdata[1])->text))
    g_ptr_array_add (singles, g_ptr_array_steal_index (singles, 0));

  for (guint i = 0; i < singles->len; i++)
    blocks->marks[blocks->marks[MW_START] == NULL ? MW_START : MW_END] = singles->pdata[i];
}

void
mw_blocks_guess_others (MwBlocks *blocks)
{
  g_autoptr (GPtrArray) singles = g_ptr_array_new ();
  Block *pair = NULL;

  for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
    {
      Block *block = get_block (blocks, id);

      if (block->solid || block == blocks->marks[MW_START] || block == blocks->marks[MW_END])
        continue;

      block->solid = block->counts[AT_OUTER_WALL] == block->count && block->links == 0
                     && !is_floor_dot (block);
      blocks->has_links |= block->links > 0;

      if (block->count == 1 && block->links == 0 && !is_floor_dot (block))
        g_ptr_array_add (singles, block);
      else if (block->solid && block->count == 2)
        pair = block;
      else
        blocks->has_floor |= !block->solid && block->links == 0;
    }

  take_unlettered_marks (blocks, singles);

  /* The same symbol at both doors, such as an arrow, says no more than plain gaps would. */
  if (pair != NULL && blocks->marks[MW_START] == NULL && blocks->marks[MW_END] == NULL
      && blocks->lattice.width * blocks->lattice.height > 9)
    {
      pair->solid = FALSE;
      blocks->has_floor = TRUE;
    }
}

static guint
count_posts (const MwBlocks *blocks)
{
  guint posts = 0;

  for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
    posts += get_block (blocks, id)->counts[AT_POST];

  return posts;
}

/* Cells that are wider than posts may form a few rooms, if there are enough to show the pitch. */
static gboolean
has_all_posts (const MwBlocks *blocks)
{
  const MwBlockGrid *grid = &blocks->grid;
  guint all = (grid->columns / 2 + 1) * ((grid->count + 1) / 2);
  gboolean shows_pitch =
      grid->pitch.post < grid->pitch.cell && grid->columns > 7 && grid->count > 5;

  return count_posts (blocks) >= all - (shows_pitch ? all / 4 : 0);
}

/* Ordinary text and rows of digits also have characters where the posts would be, but they are not
 * nearly all the same. */
static gboolean
has_even_posts (const MwBlocks *blocks)
{
  return (blocks->grid.pitch.post == 1
          && !g_unichar_isalnum (g_utf8_get_char (blocks->corner->text)))
         || 5 * blocks->corner->counts[AT_POST] > 4 * count_posts (blocks);
}

/* Posts, level walls and upright walls may each have their own blocks. One that differs from the
 * corner and stands in all of these places, the outer wall included, is something else. */
static gboolean
has_unlike_walls (const MwBlocks *blocks)
{
  for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
    {
      const Block *block = get_block (blocks, id);

      if (block->solid && block != blocks->corner && block->counts[AT_POST] > 0
          && block->counts[AT_OUTER_WALL] > 0 && block->uprights > 0
          && block->uprights < block->counts[AT_INNER_WALL] + block->counts[AT_OUTER_WALL])
        return TRUE;
    }

  return FALSE;
}

/* If the last row of posts is missing and the last cells are solid, this is no lattice at all. */
static gboolean
ends_in_wall (const MwBlocks *blocks)
{
  for (int x = 0; x < blocks->maze->width; x++)
    if (mw_maze_is_open (blocks->maze, MW_POINT (x, blocks->maze->height - 1)))
      return FALSE;

  return blocks->grid.count % 2 == 0;
}

MwBlocksFit
mw_blocks_judge (const MwBlocks *blocks)
{
  const Block *start = blocks->marks[MW_START], *end = blocks->marks[MW_END];

  if (blocks->flaw.type != MW_FLAW_NONE || blocks->corner == NULL || ends_in_wall (blocks)
      || !has_even_posts (blocks) || has_unlike_walls (blocks)
      || mw_maze_count_cells (blocks->maze, MW_CELL_OPEN) == 0)
    return MW_BLOCKS_NO_FIT;
  if (!has_all_posts (blocks) || blocks->second_mark != NULL || !mw_maze_is_all_open (blocks->maze))
    return MW_BLOCKS_HAS_GAPS;

  const Block *floor = mw_blocks_find_floor (blocks);

  return !blocks->has_floor || (floor != NULL && is_floor_dot (floor))
                 || (start != NULL && mw_block_get_role (blocks, start) == MW_START && end != NULL
                     && mw_block_get_role (blocks, end) == MW_END && end->count == 1)
             ? MW_BLOCKS_CONVINCING
             : MW_BLOCKS_HAS_CLUTTER;
}

gboolean
mw_blocks_are_complete (const MwBlocks *blocks)
{
  const MwMap *maze = blocks->maze;

  if (mw_blocks_judge (blocks) == MW_BLOCKS_NO_FIT || blocks->second_mark != NULL
      || blocks->grid.count != blocks->lattice.height)
    return FALSE;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_DOOR
        || mw_block_get_role (blocks, blocks->marks[role]) != role)
      return FALSE;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_get_cell_type (maze, cell) != MW_CELL_OUTSIDE)
      MW_FOR_EACH_CELL (post, MW_RECT (cell.x, cell.y, 2, 2))
        if (blocks->ids[2 * ((gsize) post.y * blocks->lattice.width + post.x)] == BLANK)
          return FALSE;

  return TRUE;
}
