/* Reads the walls of a drawing from where each distinct block occurs, and the marks from their
 * letters. */

#include "mw-blocks-private.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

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

MwRole
mw_blocks_get_role (char letter)
{
  if (letter == 'i' || letter == 'S' || letter == 'A')
    return MW_START;

  return letter == 'E' || letter == 'F' || letter == 'G' || letter == 'B' ? MW_END : MW_N_ROLES;
}

/* Less usual letters, and the dot of a Pacman layout, are marks only if they occur once. */
MwRole
mw_block_get_role (const MwBlocks *blocks, const Block *block)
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
             && !is_floor_dot (block)
             && (block->count > 1 || mw_block_get_role (blocks, block) == MW_N_ROLES));
}

/* Capitals go first, so that a stray small letter cannot take the place of one. */
static gboolean
take_lettered_marks (MwBlocks *blocks, GError **error)
{
  for (int sure = 1; sure >= 0; sure--)
    for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
      {
        const Block *block = get_block (blocks, id);
        MwRole role = block->solid ? MW_N_ROLES : mw_block_get_role (blocks, block);

        if (role != MW_N_ROLES && sure == (mw_blocks_get_role (get_letter (block)) != MW_N_ROLES)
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
          && (mw_block_get_role (blocks, block) != MW_N_ROLES
              || strchr ("@$23", *block->text) != NULL))
        blocks->flaw = (MwFlaw){ MW_FLAW_STRAY_MARK, block->last };
    }
}

gboolean
mw_blocks_interpret (MwBlocks *blocks, GError **error)
{
  if (!find_walls (blocks, error))
    return FALSE;

  take_lettered_marks (blocks, &blocks->second_mark);
  mw_blocks_guess_others (blocks);
  build_maze (blocks);
  return TRUE;
}
