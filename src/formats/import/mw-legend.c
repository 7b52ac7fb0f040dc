/* Guesses what the characters of a tile grid mean. */

#include "mw-ascii.h"
#include "mw-strings.h"
#include "mw-token-table.h"

#include <glib/gi18n.h>

/* The first of these that a grid has more than once is its wall. */
#define USUAL_WALLS "#█▓■⬛%@Xx1*W"
#define USUAL_FLOORS " .0_-·░□⬜"
#define MAX_GOALS 4

#define MW_FOR_EACH_UNKNOWN(entry, grid)                                          \
  for (MwLegendEntry * (entry) = mw_legend_get ((grid)->legend, 1);               \
       (entry) != mw_legend_get ((grid)->legend, (grid)->legend->len); (entry)++) \
    if ((entry)->meaning == MW_NO_MEANING)

static const char *const option_names[MW_N_LATTICE_VALUES] = { [MW_LATTICE_OPEN] = "floor",
                                                               [MW_LATTICE_WALL] = "wall",
                                                               [MW_LATTICE_START] = "start",
                                                               [MW_LATTICE_END] = "end" };

static gunichar
get_character (const MwLegendEntry *entry)
{
  return g_utf8_strlen (entry->token, -1) == 1 ? g_utf8_get_char (entry->token) : 0;
}

static gboolean
has_fields (const GArray *legend)
{
  for (guint id = 1; id < legend->len; id++)
    if (get_character (mw_legend_get (legend, id)) == 0)
      return TRUE;

  return FALSE;
}

static MwLegendEntry *
find_meaning (const MwTokenTable *grid, MwLatticeValue meaning)
{
  for (guint id = 1; id < grid->legend->len; id++)
    if (mw_legend_get (grid->legend, id)->meaning == meaning)
      return mw_legend_get (grid->legend, id);

  return NULL;
}

static void
give_meaning (const MwTokenTable *grid, const char *characters, MwLatticeValue meaning)
{
  MW_FOR_EACH_UNKNOWN (entry, grid)
    if (mw_is_one_of (get_character (entry), characters))
      entry->meaning = meaning;
}

/* Returns whether @entry fills the border, except for two doors and the marks beside them. */
static gboolean
fills_border (const MwTokenTable *grid, const MwLegendEntry *entry)
{
  int perimeter = 2 * (grid->width + grid->height) - 4;

  return grid->width > 2 && grid->height > 2
         && (int) entry->count_on_border >= perimeter - MIN (4, perimeter / 4);
}

static gboolean
is_on_every_post (const MwTokenTable *grid, const MwLegendEntry *entry)
{
  for (MwPoint post = { 0, 0 }; post.y < grid->height; post.y += 2)
    for (post.x = 0; post.x < grid->width; post.x += 2)
      if (mw_token_table_get (grid, post) != entry)
        return FALSE;

  return grid->width % 2 == 1 && grid->height % 2 == 1 && grid->width > 3 && grid->height > 3;
}

/* Returns whether the other tiles share enough sides to be one connected passage. */
static gboolean
leaves_a_passage (const MwTokenTable *grid, const MwLegendEntry *wall)
{
  int balance = 1;

  MW_FOR_EACH_CELL (tile, MW_RECT (0, 0, grid->width, grid->height))
    if (mw_token_table_get (grid, tile) != wall)
      balance += (tile.x > 0 && mw_token_table_get (grid, MW_POINT (tile.x - 1, tile.y)) != wall)
                 + (tile.y > 0 && mw_token_table_get (grid, MW_POINT (tile.x, tile.y - 1)) != wall)
                 - 1;

  return balance >= 0;
}

static MwLegendEntry *
find_usual_wall (const MwTokenTable *grid)
{
  for (guint least = 2; least > 0; least--)
    for (const char *at = USUAL_WALLS; *at != '\0'; at = g_utf8_next_char (at))
      MW_FOR_EACH_UNKNOWN (entry, grid)
        if (get_character (entry) == g_utf8_get_char (at) && entry->count >= least
            && (least > 1 || mw_is_one_of (get_character (entry), "#█1X")))
          return entry;

  return NULL;
}

/* The character that fills the border is the wall, unless it usually means floor. “0”, “O” and “o”
 * can be either, and count as wall only if they are on every post or nothing else does. */
static MwLegendEntry *
find_wall (const MwTokenTable *grid)
{
  MwLegendEntry *usual = find_usual_wall (grid);

  MW_FOR_EACH_UNKNOWN (entry, grid)
    if (fills_border (grid, entry) && entry != usual && get_character (entry) != ' ')
      {
        gboolean is_round = mw_is_one_of (get_character (entry), "0Oo");

        if (is_round && is_on_every_post (grid, entry))
          return entry;
        if (is_round ? usual == NULL : !mw_is_one_of (get_character (entry), USUAL_FLOORS))
          return usual == NULL || mw_is_one_of (get_character (entry), USUAL_WALLS) ? entry : NULL;
        if (is_round && usual->count > 1 && leaves_a_passage (grid, entry))
          return NULL;
      }

  return usual;
}

/* Capitals go first, so that a stray small letter cannot take the place of one. */
static void
find_lettered_marks (const MwTokenTable *grid)
{
  for (int capitals = 1; capitals >= 0; capitals--)
    MW_FOR_EACH_UNKNOWN (entry, grid)
      {
        MwRole role = mw_ascii_get_role (get_character (entry));
        guint most =
            role == MW_END && capitals ? CLAMP (grid->width * grid->height / 16, 1, MAX_GOALS) : 1;

        if (role != MW_N_ROLES && !g_unichar_isupper (get_character (entry)) == !capitals
            && entry->count <= most && find_meaning (grid, MW_LATTICE_START + role) == NULL)
          entry->meaning = MW_LATTICE_START + role;
      }
}

/* Ghosts and capsules are floor, and a lone dot is the goal. */
static void
interpret_pacman (const MwTokenTable *grid)
{
  MW_FOR_EACH_UNKNOWN (entry, grid)
    if (get_character (entry) == 'P' && entry->count == 1)
      {
        give_meaning (grid, "Go1234", MW_LATTICE_OPEN);
        MW_FOR_EACH_UNKNOWN (dot, grid)
          if (get_character (dot) == '.' && dot->count == 1
              && find_meaning (grid, MW_LATTICE_END) == NULL)
            dot->meaning = MW_LATTICE_END;
      }
}

/* Characters that occur once become the marks that no letter has provided. Digits are taken by
 * their value, and others in reading order. */
static void
find_unlettered_marks (const MwTokenTable *grid, GPtrArray *warnings)
{
  guint open_roles = (find_meaning (grid, MW_LATTICE_START) == NULL)
                     + (find_meaning (grid, MW_LATTICE_END) == NULL),
        count = 0;
  MwLegendEntry *singles[MW_N_ROLES] = { NULL };

  MW_FOR_EACH_UNKNOWN (entry, grid)
    {
      if (entry->count > 1 || count == open_roles
          || mw_ascii_get_role (get_character (entry)) != MW_N_ROLES)
        return;
      singles[count++] = entry;
    }

  gboolean swaps = count == 2
                   && (get_character (singles[1]) == '@'
                       || (g_unichar_isdigit (get_character (singles[0]))
                           && get_character (singles[1]) < get_character (singles[0])));

  for (guint i = 0; i < count; i++)
    {
      MwLegendEntry *entry = singles[i ^ swaps];
      g_autofree char *shown = mw_excerpt (entry->token, -1);

      entry->meaning =
          find_meaning (grid, MW_LATTICE_START) == NULL ? MW_LATTICE_START : MW_LATTICE_END;
      mw_warnings_add (warnings, mw_token_table_locate (grid, entry->first),
                       entry->meaning == MW_LATTICE_START ? _ ("“%s” is taken as the start")
                                                          : _ ("“%s” is taken as the end"),
                       shown);
    }
}

/* Inside a closed wall, the one character that fills the rest can only be floor. */
static void
find_unusual_floor (const MwTokenTable *grid, const MwLegendEntry *wall)
{
  MwLegendEntry *floor = NULL;

  MW_FOR_EACH_UNKNOWN (entry, grid)
    if (entry->count > 1 && (floor == NULL || entry->count > floor->count))
      floor = entry;

  if (floor != NULL && fills_border (grid, wall) && find_meaning (grid, MW_LATTICE_OPEN) == NULL)
    floor->meaning = MW_LATTICE_OPEN;
}

/* Two characters make up most of a grid, but not of prose, which is an unknown format. */
static gboolean
refuse (const MwTokenTable *grid, GError **error)
{
  const MwLegendEntry *unknown = NULL;
  guint most = 0, second = 0, all = 0;

  for (guint id = 1; id < grid->legend->len; id++)
    {
      const MwLegendEntry *entry = mw_legend_get (grid->legend, id);

      second = MAX (second, MIN (most, entry->count));
      most = MAX (most, entry->count);
      all += entry->count;
      if (entry->meaning == MW_NO_MEANING && (unknown == NULL || entry->count > unknown->count))
        unknown = entry;
    }

  if (unknown == NULL || 3 * (guint64) (most + second) <= 2 * (guint64) all)
    return mw_fail_full (error, MW_ERROR_UNKNOWN_FORMAT,
                         mw_token_table_locate (grid, MW_POINT (0, 0)),
                         _ ("This text is no maze or level in a known format"));

  g_autofree char *shown = mw_excerpt (unknown->token, -1);

  return mw_fail_ambiguous (error, mw_token_table_locate (grid, unknown->first),
                            _ ("It is not clear whether “%s” is wall or floor"), shown);
}

static gboolean
is_unambiguous (const MwTokenTable *grid, const MwLegendEntry *wall)
{
  const MwLegendEntry *floor = find_meaning (grid, MW_LATTICE_OPEN);
  /* A maze of one cell has no floor if a mark stands in that cell. */
  gboolean is_one_cell = grid->width == 3 && grid->height == 3 && wall != NULL
                         && wall->count_on_border == 8 && wall->count == 8;

  if (find_meaning (grid, MW_NO_MEANING) != NULL
      || (floor == NULL && !is_one_cell && mw_legend_get (grid->legend, 0)->count == 0
          && (grid->legend->len < 4 || MIN (grid->width, grid->height) < 3)))
    return FALSE;
  if (wall == NULL)
    return find_meaning (grid, MW_LATTICE_START) != NULL
           && find_meaning (grid, MW_LATTICE_END) != NULL;

  /* A letter is a wall only with enough floor, or “box” over “sox” would be a maze. */
  return !g_unichar_isalpha (get_character (wall)) || (floor != NULL && floor->count > 2);
}

static gboolean
interpret (MwTokenTable *grid, const MwOptions *import_options, GPtrArray *warnings, GError **error)
{
  gboolean are_fields = has_fields (grid->legend);

  if (import_options != NULL && mw_options_find (import_options, "wall") == NULL)
    import_options = NULL;
  for (MwLatticeValue meaning = MW_N_LATTICE_VALUES; meaning-- > 0 && import_options != NULL;)
    for (guint id = 1; id < grid->legend->len && option_names[meaning] != NULL; id++)
      {
        MwLegendEntry *entry = mw_legend_get (grid->legend, id);
        const char *named = mw_options_get_text (import_options, option_names[meaning]);
        g_auto (GStrv) fields = g_strsplit (named, ",", -1);

        if (are_fields ? g_strv_contains ((const char **) fields, entry->token)
                       : strstr (named, entry->token) != NULL)
          entry->meaning = meaning;
      }

  if (find_meaning (grid, MW_NO_MEANING) == NULL)
    return TRUE;

  gboolean has_walls =
      find_meaning (grid, MW_LATTICE_WALL) != NULL
      || (import_options != NULL && *mw_options_get_text (import_options, "wall") != '\0');
  MwLegendEntry *wall = has_walls ? find_meaning (grid, MW_LATTICE_WALL) : find_wall (grid);

  if (wall == NULL && !has_walls && find_usual_wall (grid) != NULL)
    return refuse (grid, error);

  if (wall != NULL)
    wall->meaning = MW_LATTICE_WALL;
  if (wall != NULL && get_character (wall) == '%')
    interpret_pacman (grid);
  if (wall != NULL && g_unichar_isalpha (get_character (wall)))
    give_meaning (grid, "Oo", MW_LATTICE_OPEN);
  give_meaning (grid, USUAL_FLOORS, MW_LATTICE_OPEN);
  find_lettered_marks (grid);

  if (has_walls)
    {
      MW_FOR_EACH_UNKNOWN (entry, grid)
        entry->meaning = MW_LATTICE_OPEN;
      return TRUE;
    }

  if (wall != NULL)
    {
      find_unusual_floor (grid, wall);
      find_unlettered_marks (grid, warnings);
    }
  if (wall != NULL && get_character (wall) == '1' && !fills_border (grid, wall))
    mw_warnings_add (warnings, MW_NOWHERE, _ ("1 is taken as wall, and 0 as floor"));

  return is_unambiguous (grid, wall)
         || (import_options != NULL && find_meaning (grid, MW_NO_MEANING) == NULL)
         || refuse (grid, error);
}

gboolean
mw_token_table_interpret (MwTokenTable *table, MwSourceFile *source, GError **error)
{
  MW_FOR_EACH_CELL (tile, MW_RECT (0, 0, table->width, table->height))
    {
      MwLegendEntry *entry = mw_token_table_get (table, tile);

      if (entry->count++ == 0)
        entry->first = tile;
      entry->count_on_border +=
          tile.x == 0 || tile.y == 0 || tile.x == table->width - 1 || tile.y == table->height - 1;
    }

  g_clear_pointer (&source->legend, g_array_unref);
  source->legend = g_array_ref (table->legend);
  return interpret (table, source->import_options, source->warnings, error);
}

void
mw_legend_assign (const GArray *legend, MwOptions *options, const char *token,
                  MwLatticeValue meaning)
{
  const char *named = mw_options_get_text (options, option_names[meaning]);
  g_autofree char *more = g_strconcat (
      named, *named != '\0' && legend != NULL && has_fields (legend) ? "," : "", token, NULL);

  mw_options_set (options, option_names[meaning], more, NULL);
}

void
mw_legend_assign_all (const GArray *legend, MwOptions *options)
{
  const MwLegendEntry *wall = NULL;

  for (guint id = 1; id < legend->len; id++)
    {
      const MwLegendEntry *entry = mw_legend_get (legend, id);

      if (entry->meaning == MW_LATTICE_WALL
          || (entry->meaning == MW_NO_MEANING && get_character (entry) != ' '
              && (wall == NULL
                  || (wall->meaning != MW_LATTICE_WALL
                      && entry->count_on_border > wall->count_on_border))))
        wall = entry;
    }

  for (guint id = 1; id < legend->len; id++)
    {
      const MwLegendEntry *entry = mw_legend_get (legend, id);

      if (entry == wall || entry->meaning != MW_NO_MEANING)
        mw_legend_assign (legend, options, entry->token,
                          entry == wall ? MW_LATTICE_WALL : entry->meaning);
    }
}
