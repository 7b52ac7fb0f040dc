/* Finds out what the tokens of a table mean. The wall is found first, then the start and the end.
 * The other tokens are floor, unless one of them might be a wall too. */

#include "mw-ascii.h"
#include "mw-components.h"
#include "mw-strings.h"
#include "mw-token-table.h"

#include <glib/gi18n.h>

/* The first of the usual walls that a table has more than once is its wall. */
#define SOLID_WALLS "#█▓■⬛🧱"
#define USUAL_WALLS SOLID_WALLS "%@Xx1*W"
#define USUAL_FLOORS " .0_-·░□⬜"
#define MAX_GOALS 4
#define MAX_KINDS_OF_ITEMS 12
/* A larger table with only the usual tokens is not surveyed, since that would slow reading down. */
#define MAX_SURVEYED_TILES (256 * 256)

#define MW_FOR_EACH_UNKNOWN(entry, table)                                           \
  for (MwLegendEntry * (entry) = mw_legend_get ((table)->legend, 1);                \
       (entry) != mw_legend_get ((table)->legend, (table)->legend->len); (entry)++) \
    if ((entry)->meaning == MW_NO_MEANING)

/* A survey describes the passages that are left if certain tokens are walls. */
typedef struct
{
  double cohesion;     /* the share of the largest passage, or 0 if the marks lie in several */
  gboolean has_loops;  /* There are more ways between the tiles than a forest would have. */
  gboolean is_framed;  /* The passages run round their own bounds, as an outer wall would. */
  gboolean is_crossed; /* A passage joins the first tile and the last. */
} Survey;

static Survey
survey (const MwTokenTable *table, const MwLegendEntry *wall, const MwLegendEntry *other_wall)
{
  guint width = table->width, area = width * table->height, open = 0, links = 0, largest = 0;
  g_autoptr (MwComponents) regions = mw_components_new (area);
  gboolean is_open[MW_MAX_TOKENS + 1] = { FALSE };
  guint frame = 0, marked_region = area;
  MwRect bounds = { 0 };

  for (guint id = 0; id < table->legend->len; id++)
    is_open[id] = mw_legend_get (table->legend, id) != wall
                  && mw_legend_get (table->legend, id) != other_wall;

  for (guint i = 0; i < area; i++)
    if (is_open[table->ids[i]])
      {
        for (guint step = 1, side = 0; side < 2; step = width, side++)
          if ((side == 0 ? i % width : i / width) > 0 && is_open[table->ids[i - step]])
            {
              mw_components_join (regions, i - step, i);
              links++;
            }
        open++;
        largest = MAX (largest, mw_components_get_size (regions, i));
        bounds = mw_rect_union (bounds, MW_RECT (i % width, i / width, 1, 1));
      }

  MW_FOR_EACH_CELL (tile, bounds)
    if (tile.x == bounds.x || tile.y == bounds.y || tile.x == bounds.x + bounds.width - 1
        || tile.y == bounds.y + bounds.height - 1)
      frame += is_open[table->ids[tile.y * width + tile.x]];

  for (guint id = 1; id < table->legend->len; id++)
    {
      const MwLegendEntry *mark = mw_legend_get (table->legend, id);
      guint region = mw_components_find (regions, mark->first.y * width + mark->first.x);

      if (mark->meaning == MW_LATTICE_START || mark->meaning == MW_LATTICE_END)
        {
          largest = marked_region == area || marked_region == region ? largest : 0;
          marked_region = region;
        }
    }

  return (Survey){ (double) largest / MAX (open, 1), links + 1 >= open,
                   (int) frame + MW_N_ROLES >= 2 * (bounds.width + bounds.height) - 4,
                   mw_components_find (regions, 0) == mw_components_find (regions, area - 1) };
}

/* Returns 0 unless the token is one character. */
static gunichar
get_character (const MwLegendEntry *entry)
{
  return g_utf8_strlen (entry->token, -1) == 1 ? g_utf8_get_char (entry->token) : 0;
}

static gboolean
is_among (const MwLegendEntry *entry, const char *characters)
{
  return mw_is_one_of (get_character (entry), characters);
}

static gboolean
is_number (const MwLegendEntry *entry)
{
  return mw_span_is_number ((MwSpan){ entry->token, strchr (entry->token, '\0') });
}

static void
give_meaning (const MwTokenTable *table, const char *characters, MwLatticeValue meaning)
{
  MW_FOR_EACH_UNKNOWN (entry, table)
    if (is_among (entry, characters))
      entry->meaning = meaning;
}

static void
interpret_words (const MwTokenTable *table)
{
  static const char *const words[MW_N_LATTICE_VALUES][6] = {
    [MW_LATTICE_OPEN] = { "floor", "path", "passage", "empty", "open" },
    [MW_LATTICE_WALL] = { "wall" },
    [MW_LATTICE_START] = { "start", "entrance" },
    [MW_LATTICE_END] = { "end", "goal", "exit", "finish" },
  };

  MW_FOR_EACH_UNKNOWN (entry, table)
    for (MwLatticeValue meaning = 0; meaning < MW_N_LATTICE_VALUES; meaning++)
      for (const char *const *word = words[meaning]; *word != NULL; word++)
        if (g_ascii_strcasecmp (entry->token, *word) == 0)
          entry->meaning = meaning;
}

static int
count_border_gaps (const MwTokenTable *table, const MwLegendEntry *wall)
{
  return 2 * (table->width + table->height) - 4 - (int) wall->count_on_border;
}

/* Two doors and the marks beside them may be missing. */
static gboolean
fills_border (const MwTokenTable *table, const MwLegendEntry *entry)
{
  return MIN (table->width, table->height) > 2
         && count_border_gaps (table, entry) <= MIN (4, (table->width + table->height - 2) / 2);
}

static gboolean
is_on_every_post (const MwTokenTable *table, const MwLegendEntry *entry)
{
  for (MwPoint post = { 0, 0 }; post.y < table->height; post.y += 2)
    for (post.x = 0; post.x < table->width; post.x += 2)
      if (mw_token_table_get (table, post) != entry)
        return FALSE;

  return table->width % 2 == 1 && table->height % 2 == 1 && MIN (table->width, table->height) > 3;
}

static MwLegendEntry *
find_usual_wall (const MwTokenTable *table)
{
  for (guint least = 2; least > 0; least--)
    for (const char *at = USUAL_WALLS; *at != '\0'; at = g_utf8_next_char (at))
      MW_FOR_EACH_UNKNOWN (entry, table)
        if (get_character (entry) == g_utf8_get_char (at) && entry->count >= least
            && (least > 1 || is_among (entry, "#█1X")))
          return entry;

  return NULL;
}

/* The token that fills the border is the wall, unless it is a margin of floor. If that leaves a
 * usual wall as floor, the passages must prove it. Sets @is_doubtful if neither is convincing. */
static MwLegendEntry *
find_wall (const MwTokenTable *table, gboolean *is_doubtful)
{
  MwLegendEntry *usual = find_usual_wall (table), *border = NULL;
  gboolean has_floor = FALSE;

  MW_FOR_EACH_UNKNOWN (entry, table)
    {
      if (fills_border (table, entry) && !is_among (entry, " ._-·"))
        border = entry;
      has_floor |= entry != border && is_among (entry, USUAL_FLOORS);
    }

  if (border == NULL || is_among (border, USUAL_WALLS) || is_on_every_post (table, border))
    return border != NULL ? border : usual;

  gboolean may_be_margin = is_among (border, USUAL_FLOORS "Oo") || *border->token == '-';

  if (usual == NULL && !may_be_margin)
    return border;

  Survey inside = survey (table, border, NULL);
  guint inner_tiles = (table->width - 2) * (table->height - 2);

  if (usual == NULL)
    {
      *is_doubtful = !has_floor && !is_among (border, "Oo")
                     && (inside.cohesion < 0.5 || inside.is_framed || *border->token == '-');
      return border;
    }
  if (may_be_margin && (usual->count == 1 || (!inside.has_loops && inside.cohesion < 0.8)))
    return usual;

  *is_doubtful = inside.cohesion < 0.9 || inside.is_framed || is_among (usual, SOLID_WALLS)
                 || 3 * usual->count < inner_tiles
                 || (table->legend->len < 5 && count_border_gaps (table, border) < MW_N_ROLES);
  return border;
}

/* Capitals go first, so that a stray small letter cannot take the place of one. */
static void
find_lettered_marks (const MwTokenTable *table)
{
  guint most_goals = CLAMP (table->width * table->height / 16, 1, MAX_GOALS);

  for (const char *letter = "SEGFAPBsiegfab"; *letter != '\0'; letter++)
    MW_FOR_EACH_UNKNOWN (entry, table)
      {
        MwLatticeValue mark = MW_LATTICE_START + mw_ascii_get_role (*letter);

        if (get_character (entry) == (gunichar) *letter
            && entry->count <= (mark == MW_LATTICE_END && *letter < 'a' ? most_goals : 1)
            && mw_legend_find (table->legend, mark) == NULL)
          entry->meaning = mark;
      }
}

/* Ghosts and capsules are floor, and a lone dot is the goal. */
static void
interpret_pacman (const MwTokenTable *table)
{
  MW_FOR_EACH_UNKNOWN (entry, table)
    if (is_among (entry, "P") && entry->count == 1)
      {
        give_meaning (table, "Go1234", MW_LATTICE_OPEN);
        MW_FOR_EACH_UNKNOWN (dot, table)
          if (is_among (dot, ".") && dot->count == 1
              && mw_legend_find (table->legend, MW_LATTICE_END) == NULL)
            dot->meaning = MW_LATTICE_END;
      }
}

gboolean
mw_tokens_are_end_and_start (const char *first, const char *second)
{
  if (g_ascii_isdigit (*first) && g_ascii_isdigit (*second))
    return g_ascii_strtod (second, NULL) < g_ascii_strtod (first, NULL);

  return mw_is_one_of (g_utf8_get_char (second), "@🐭🐁🚶🏃🙂😀🤖🟢🟩")
         || mw_is_one_of (g_utf8_get_char (first), "$🧀🏁🚩🎯🏆🔴🟥");
}

/* Tokens that occur once become the marks that no letter has provided, if there is a mark for each.
 * Beside other items they could be anything. */
static void
find_unlettered_marks (const MwTokenTable *table, GPtrArray *warnings)
{
  guint open_roles = (mw_legend_find (table->legend, MW_LATTICE_START) == NULL)
                     + (mw_legend_find (table->legend, MW_LATTICE_END) == NULL),
        count = 0;
  MwLegendEntry *singles[MW_N_ROLES] = { NULL };

  MW_FOR_EACH_UNKNOWN (entry, table)
    {
      if (entry->count > 1 || count == open_roles
          || mw_ascii_get_role (get_character (entry)) != MW_N_ROLES)
        return;
      singles[count++] = entry;
    }

  gboolean swaps = count == 2 && mw_tokens_are_end_and_start (singles[0]->token, singles[1]->token);

  for (guint i = 0; i < count; i++)
    {
      MwLegendEntry *entry = singles[i ^ swaps];
      g_autofree char *shown = mw_excerpt (entry->token, -1);
      gboolean is_start = mw_legend_find (table->legend, MW_LATTICE_START) == NULL;

      entry->meaning = is_start ? MW_LATTICE_START : MW_LATTICE_END;
      mw_warnings_add (warnings, mw_token_table_locate (table, entry->first),
                       is_start ? _ ("“%s” is taken as the start") : _ ("“%s” is taken as the end"),
                       shown);
    }
}

static MwLegendEntry *
find_most_frequent_unknown (const MwTokenTable *table)
{
  MwLegendEntry *found = NULL;

  MW_FOR_EACH_UNKNOWN (entry, table)
    if (found == NULL || entry->count > found->count)
      found = entry;

  return found;
}

/* Without a border or a usual floor, a wall is only trusted if it leaves better passages than
 * @floor would. */
static gboolean
leaves_passages (const MwTokenTable *table, const MwLegendEntry *wall, const MwLegendEntry *floor)
{
  double cohesion = survey (table, wall, NULL).cohesion;

  if (is_among (floor, SOLID_WALLS) || 8 * wall->count < (guint) table->width * table->height)
    return FALSE;
  if (is_among (wall, SOLID_WALLS))
    return cohesion >= 0.6
           && (is_number (floor) || cohesion >= survey (table, floor, NULL).cohesion);

  return cohesion >= 0.9 && survey (table, floor, NULL).cohesion < 0.5;
}

/* Some programs write 1 for the way and 0 for the wall, and mark neither start nor end. */
static gboolean
may_be_inverted (const MwTokenTable *table, const MwLegendEntry *wall, const MwLegendEntry *floor)
{
  if (table->width * table->height > MAX_SURVEYED_TILES
      || 3 * count_border_gaps (table, wall) < (int) wall->count_on_border)
    return FALSE;

  Survey inverted = survey (table, floor, NULL);

  return (inverted.is_crossed && table->legend->len == 3)
         || (inverted.cohesion >= 0.75
             && inverted.cohesion > survey (table, wall, NULL).cohesion + 0.25);
}

static gboolean
is_only_between_cells (const MwTokenTable *table, const MwLegendEntry *entry)
{
  MW_FOR_EACH_CELL (tile, MW_RECT (0, 0, table->width, table->height))
    if (!mw_lattice_is_wall (tile) && mw_token_table_get (table, tile) == entry)
      return FALSE;

  return entry->count > 1 && table->width % 2 == 1 && table->height % 2 == 1;
}

/* An item lies on the floor. What looks like a wall or covers much must prove that it does, by
 * being the only way between two parts of the maze. */
static gboolean
is_item (const MwTokenTable *table, const MwLegendEntry *wall, const MwLegendEntry *item)
{
  const MwLegendEntry *start = mw_legend_find (table->legend, MW_LATTICE_START);
  gunichar character = get_character (item);
  gboolean has_marks = start != NULL && mw_legend_find (table->legend, MW_LATTICE_END) != NULL;

  if (is_among (item, SOLID_WALLS "|") || (character >= 0x2500 && character < 0x25a0)
      || is_only_between_cells (table, item)
      || (item->count == 1 && item->count_on_border == 1 && fills_border (table, wall)))
    return FALSE;
  if (is_number (item) && !is_number (wall) && item->count > 1)
    return TRUE;
  if (item->count == 1 || mw_ascii_get_role (character) != MW_N_ROLES)
    return has_marks && !is_among (start, "a") && !is_among (item, "SEGF@ab");

  return (!is_among (item, USUAL_WALLS) && !is_number (item)
          && 4 * item->count < table->width * table->height - wall->count)
         || survey (table, wall, item).cohesion < 0.8 * survey (table, wall, NULL).cohesion;
}

static void
append_name (GString *names, const MwLegendEntry *entry)
{
  g_autofree char *shown = mw_excerpt (entry->token, -1);

  g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", shown);
}

/* Returns the token that is in doubt, or NULL after making the remaining ones floor. */
static const MwLegendEntry *
find_items (const MwTokenTable *table, const MwLegendEntry *wall, GString *names)
{
  guint kinds = 0;

  MW_FOR_EACH_UNKNOWN (entry, table)
    {
      if (++kinds > MAX_KINDS_OF_ITEMS || !is_item (table, wall, entry))
        return entry;

      entry->meaning = MW_LATTICE_OPEN;
      append_name (names, entry);
    }

  return NULL;
}

/* Returns the token that is in doubt, or NULL. */
static const MwLegendEntry *
interpret_rest (const MwTokenTable *table, const MwLegendEntry *wall, gboolean is_certain,
                GPtrArray *warnings)
{
  MwLegendEntry *floor = find_most_frequent_unknown (table);
  g_autoptr (GString) items = g_string_new (NULL);

  if (floor != NULL && floor->count > 1 && mw_legend_find (table->legend, MW_LATTICE_OPEN) == NULL)
    {
      if (!is_certain && !leaves_passages (table, wall, floor))
        return floor;
      floor->meaning = MW_LATTICE_OPEN;
      if (!is_certain)
        append_name (items, floor);
    }

  find_unlettered_marks (table, warnings);

  /* Prose has short rows, and a few signs that could be walls. */
  gboolean is_grid = mw_legend_get (table->legend, MW_MISSING_TOKEN)->count == 0
                     || mw_legend_find (table->legend, MW_LATTICE_END) != NULL;
  const MwLegendEntry *doubt = is_certain || (is_among (wall, SOLID_WALLS) && is_grid)
                                   ? find_items (table, wall, items)
                                   : find_most_frequent_unknown (table);

  if (doubt == NULL && items->len > 0)
    mw_warnings_add (warnings, MW_NOWHERE, _ ("These tiles are taken as floor: %s"), items->str);
  return doubt;
}

/* A few short words can have only the usual tokens, as “box” over “sox” does. */
static gboolean
is_enough_for_a_maze (const MwTokenTable *table, const MwLegendEntry *wall)
{
  const MwLegendEntry *floor = mw_legend_find (table->legend, MW_LATTICE_OPEN);
  /* A maze of one cell has no floor if a mark stands in that cell. */
  gboolean is_one_cell = table->width == 3 && table->height == 3 && wall != NULL
                         && wall->count_on_border == 8 && wall->count == 8;

  if (floor == NULL && !is_one_cell && mw_legend_get (table->legend, MW_MISSING_TOKEN)->count == 0
      && (table->legend->len < 4 || MIN (table->width, table->height) < 3))
    return FALSE;
  if (wall == NULL)
    return mw_legend_find (table->legend, MW_LATTICE_START) != NULL
           && mw_legend_find (table->legend, MW_LATTICE_END) != NULL;

  return !g_unichar_isalpha (get_character (wall)) || (floor != NULL && floor->count > 2);
}

/* Completes the legend with the best guess. Two tokens make up most of a grid, but not of prose,
 * which is an unknown format. */
static gboolean
ask (const MwTokenTable *table, const MwLegendEntry *doubt, GError **error)
{
  guint most = 0, second = 0, all = 0;

  if (mw_legend_find (table->legend, MW_LATTICE_WALL) == NULL && doubt != NULL)
    ((MwLegendEntry *) doubt)->meaning = MW_LATTICE_WALL;

  for (guint id = 1; id < table->legend->len; id++)
    {
      MwLegendEntry *entry = mw_legend_get (table->legend, id);

      second = MAX (second, MIN (most, entry->count));
      most = MAX (most, entry->count);
      all += entry->count;
      entry->meaning = entry->meaning == MW_NO_MEANING ? MW_LATTICE_OPEN : entry->meaning;
    }

  if (doubt == NULL || 3 * (guint64) (most + second) <= 2 * (guint64) all)
    return mw_fail_full (error, MW_ERROR_UNKNOWN_FORMAT,
                         mw_token_table_locate (table, MW_POINT (0, 0)),
                         _ ("This text is no maze or level in a known format"));

  g_autofree char *shown = mw_excerpt (doubt->token, -1);

  return mw_fail_ambiguous (error, mw_token_table_locate (table, doubt->first),
                            doubt->count > 1 && !is_among (doubt, "SEGF")
                                ? _ ("It is not clear whether “%s” is wall or floor")
                                : _ ("It is not clear what “%s” stands for"),
                            shown);
}

gboolean
mw_token_table_interpret (MwTokenTable *table, MwSourceFile *source, GError **error)
{
  gboolean is_wall_chosen = mw_token_table_prepare (table, source), is_doubtful = FALSE;

  if (is_wall_chosen && mw_legend_find (table->legend, MW_LATTICE_WALL) == NULL)
    mw_warnings_add (source->warnings, MW_NOWHERE, _ ("No tile is what was chosen as the wall"));

  interpret_words (table);
  if (find_most_frequent_unknown (table) == NULL)
    return TRUE;

  MwLegendEntry *wall = mw_legend_find (table->legend, MW_LATTICE_WALL);
  gboolean is_certain = wall != NULL || is_wall_chosen;

  if (!is_certain && (wall = find_wall (table, &is_doubtful)) != NULL)
    {
      wall->meaning = MW_LATTICE_WALL;
      is_certain = fills_border (table, wall);
    }
  if (wall != NULL && is_among (wall, "%"))
    interpret_pacman (table);
  if (wall != NULL && g_unichar_isalpha (get_character (wall)))
    give_meaning (table, "Oo", MW_LATTICE_OPEN);
  give_meaning (table, USUAL_FLOORS, MW_LATTICE_OPEN);
  find_lettered_marks (table);

  if (is_wall_chosen)
    {
      MW_FOR_EACH_UNKNOWN (entry, table)
        entry->meaning = MW_LATTICE_OPEN;
      return TRUE;
    }

  const MwLegendEntry *doubt = wall != NULL
                                   ? interpret_rest (table, wall, is_certain, source->warnings)
                                   : find_most_frequent_unknown (table);
  const MwLegendEntry *floor = mw_legend_find (table->legend, MW_LATTICE_OPEN);

  if (doubt != NULL || is_doubtful)
    return ask (table, is_doubtful ? wall : doubt, error);
  if (source->import_options == NULL && !is_enough_for_a_maze (table, wall))
    return ask (table, NULL, error);
  if (is_certain || wall == NULL || !is_among (wall, "1"))
    return TRUE;
  if (source->import_options == NULL && floor != NULL && may_be_inverted (table, wall, floor))
    return ask (table, wall, error);

  mw_warnings_add (source->warnings, MW_NOWHERE, _ ("1 is taken as wall, and 0 as floor"));
  return TRUE;
}
