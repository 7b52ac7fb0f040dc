/* Finds out what each distinct block of a drawing means from where it occurs, and judges how well
 * the resulting maze explains the drawing. */

#include "mw-blocks-private.h"
#include "mw-strings.h"
#include "mw-token-table.h"

#include <glib/gi18n.h>

#define NO_ROLE MW_N_ROLES

static gboolean
refuse_block (const MwBlocks *blocks, const Block *block, MwPoint point, const char *cause,
              GError **error)
{
  g_autofree char *shown = mw_excerpt (block->text, -1);

  /* Translators: characters from a file, then what is wrong with them. */
  return mw_fail_at (error, locate (blocks, point), _ ("“%s” %s"), shown, cause);
}

/* Lines and solid blocks are walls, however rarely they occur. */
static gboolean
is_stroke (const Block *block)
{
  for (const char *at = block->text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (!mw_is_one_of (character, "|-# ") && (character < 0x2500 || character > 0x2590))
        return FALSE;
    }

  return TRUE;
}

/* Returns the first byte that is neither a space nor a dot, or NUL. */
static char
get_letter (const Block *block)
{
  return block->text[strspn (block->text, " .")];
}

static gboolean
is_floor_dot (const Block *block)
{
  return get_letter (block) == '\0';
}

MwRole
mw_blocks_get_role (char letter)
{
  if (letter == 'i' || letter == 'S' || letter == 'A')
    return MW_START;

  return letter == 'E' || letter == 'F' || letter == 'G' || letter == 'B' ? MW_END : NO_ROLE;
}

/* Less usual letters, and the dot of a Pacman layout, are marks only if they occur once. */
static MwRole
get_role (const MwBlocks *blocks, const Block *block)
{
  char letter = get_letter (block);

  if (block->count == 1 && letter == '\0' && blocks->corner != NULL
      && g_str_equal (blocks->corner->text, "%"))
    return MW_END;

  return block->count == 1 ? mw_ascii_get_role ((guchar) letter) : mw_blocks_get_role (letter);
}

static gboolean
take_lettered_mark (MwBlocks *blocks, const Block *block, MwRole role, GError **error)
{
  gboolean several_goals = role == MW_END && block->counts[AT_CELL] == block->count;

  if (blocks->marks[role] != NULL || (block->count > 1 && !several_goals))
    return refuse_block (blocks, block, block->last,
                         role == MW_START ? _ ("marks a second start") : _ ("marks a second end"),
                         error);

  blocks->marks[role] = block;
  return TRUE;
}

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

/* Posts are walls, and so is what is never in a cell. A dot on an inner post is only floor, and so
 * is any sign but the corner's that stands in cells too. */
static gboolean
is_wall (const MwBlocks *blocks, const Block *block)
{
  g_assert (block != NULL);

  if (block != blocks->corner && blocks->grid.cut == MW_BLOCKS_WHOLE
      && (is_stroke (block) ? *block->text == '-' && block->counts[AT_CELL] > block->counts[AT_POST]
                            : block->counts[AT_CELL] > 0))
    return FALSE;
  if (block->counts[AT_POST] > 0 && (!is_floor_dot (block) || block->first[AT_POST].y == 0))
    return TRUE;
  if (block->links > 0 && block->links + block->counts[AT_CELL] == block->count
      && blocks->grid.cut == MW_BLOCKS_WHOLE)
    return FALSE;

  return is_stroke (block)
         || (block->counts[AT_CELL] == 0 && block->counts[AT_INNER_WALL] > 0
             && !is_floor_dot (block) && (block->count > 1 || get_role (blocks, block) == NO_ROLE));
}

/* Capitals go first, so that a stray small letter cannot take the place of one. */
static gboolean
take_lettered_marks (MwBlocks *blocks, GError **error)
{
  for (int sure = 1; sure >= 0; sure--)
    for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
      {
        const Block *block = get_block (blocks, id);
        MwRole role = block->solid ? NO_ROLE : get_role (blocks, block);

        if (role != NO_ROLE && sure == (mw_blocks_get_role (get_letter (block)) != NO_ROLE)
            && (sure || blocks->marks[role] == NULL)
            && !take_lettered_mark (blocks, block, role, error))
          return FALSE;
      }

  return TRUE;
}

static gboolean
find_walls (MwBlocks *blocks, GError **error)
{
  for (int x = 0; x < blocks->lattice.width && blocks->corner == NULL; x += 2)
    if (blocks->ids[x] != BLANK)
      blocks->corner = get_block (blocks, blocks->ids[x]);

  for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
    {
      Block *block = get_block (blocks, id);

      block->solid = is_wall (blocks, block);

      /* A drawn route or a key that happens to miss every cell looks just like a wall. */
      if (block->solid && block->counts[AT_INNER_WALL] == block->count && !is_stroke (block)
          && !blocks->grid.is_chosen)
        {
          g_autofree char *shown = mw_excerpt (block->text, -1);

          return mw_fail_ambiguous (
              error, locate (blocks, block->first[AT_INNER_WALL]),
              _ ("“%s” stands only between cells, so it could be a wall or a passage"), shown);
        }
    }

  return TRUE;
}

static void
interpret_other_blocks (MwBlocks *blocks)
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

static void
build_maze (MwBlocks *blocks)
{
  g_auto (MwPointGrid) points = mw_points_new (blocks->lattice.width, blocks->lattice.height);
  g_autofree guint8 *meanings = g_malloc0 (blocks->distinct->len);
  gsize drawn = (gsize) points.width * blocks->grid.count;

  for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
    meanings[id] = get_block (blocks, id)->solid ? MW_LATTICE_WALL : MW_LATTICE_OPEN;
  for (gsize i = 0; i < drawn; i++)
    points.at[i] = meanings[blocks->ids[i]];
  memset (points.at + drawn, MW_LATTICE_WALL, (gsize) points.width * points.height - drawn);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (blocks->marks[role] != NULL)
      *mw_points_get (&points, get_mark_point (blocks->marks[role])) = MW_LATTICE_START + role;

  blocks->maze = mw_points_read_lattice (&points, TRUE, &blocks->flaw);

  /* A mark on a post has been taken for wall, so drawing the maze back would lose it. */
  for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
    {
      const Block *block = get_block (blocks, id);

      if (block->count == 1 && block->counts[AT_POST] == 1 && blocks->flaw.type < MW_FLAW_STRAY_MARK
          && (get_role (blocks, block) != NO_ROLE || strchr ("@$23", *block->text) != NULL))
        blocks->flaw = (MwFlaw){ MW_FLAW_STRAY_MARK, block->last };
    }
}

gboolean
mw_blocks_interpret (MwBlocks *blocks, GError **error)
{
  if (!find_walls (blocks, error))
    return FALSE;

  take_lettered_marks (blocks, &blocks->second_mark);
  interpret_other_blocks (blocks);
  build_maze (blocks);
  return TRUE;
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

/* Ordinary text also has characters where the posts would be, but they are not mostly the same. */
static gboolean
has_even_posts (const MwBlocks *blocks)
{
  return (blocks->grid.pitch.post == 1
          && !g_unichar_isalnum (g_utf8_get_char (blocks->corner->text)))
         || 2 * blocks->corner->counts[AT_POST] > count_posts (blocks);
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
      || !has_even_posts (blocks) || mw_maze_count_cells (blocks->maze, MW_CELL_OPEN) == 0)
    return MW_BLOCKS_NO_FIT;
  if (!has_all_posts (blocks) || blocks->second_mark != NULL || !mw_maze_is_all_open (blocks->maze))
    return MW_BLOCKS_HAS_GAPS;

  const Block *floor = mw_blocks_find_floor (blocks);

  return !blocks->has_floor || (floor != NULL && is_floor_dot (floor))
                 || (start != NULL && get_role (blocks, start) == MW_START && end != NULL
                     && get_role (blocks, end) == MW_END && end->count == 1)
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
        || get_role (blocks, blocks->marks[role]) != role)
      return FALSE;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_get_cell_type (maze, cell) != MW_CELL_OUTSIDE)
      MW_FOR_EACH_CELL (post, MW_RECT (cell.x, cell.y, 2, 2))
        if (blocks->ids[2 * ((gsize) post.y * blocks->lattice.width + post.x)] == BLANK)
          return FALSE;

  return TRUE;
}
