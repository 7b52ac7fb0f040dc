/* This JSON format has an object for each cell, as the npm package @y0urstruly/maze returns it. */

#include "mw-json-maze.h"

#include <glib/gi18n.h>

/* A cell takes some 60 bytes in the file, and six times that as tokens while it is read. */
#define MAX_CELLS 1000000
#define MAX_READ_CELLS 250000
#define TOKENS_PER_CELL 23

static const char *const side_keys[MW_N_SIDES] = { "N", "E", "S", "W" };

static MwFit
fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  const char *start = text->whole.text;
  gssize length = mw_input_end (&text->whole) - start;

  return mw_format_json.fits (&mw_format_json, text, is_named) == MW_FIT_SHARED
                 && g_strstr_len (start, length, "\"maze\"") != NULL
                 && g_strstr_len (start, length, "\"N\"") != NULL
             ? MW_FIT_OWN
             : MW_FIT_NONE;
}

/* Returns an untranslated error, or NULL. The cells above and to the left have been read. */
static const char *
read_cell (MwMap *maze, MwPoint cell, const MwSpan *object)
{
  char values[MW_N_SIDES] = { 0 }; /* the first character of each */

  for (MwJsonMember member = { 0 }; *object->start == '{' && mw_json_next_member (object, &member);)
    {
      g_autofree char *key = mw_json_dup_string (member.key);

      for (MwSide side = 0; side < MW_N_SIDES; side++)
        if (g_str_equal (key, side_keys[side]))
          values[side] = *member.value->start;
    }

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      gboolean is_wall = values[side] == 't';

      if (!is_wall && values[side] != 'f')
        return N_ ("A cell needs “N”, “E”, “S” and “W”, each true or false");
      if ((side == MW_SIDE_TOP || side == MW_SIDE_LEFT) && !mw_maze_is_outer (maze, cell, side)
          && mw_maze_has_wall (maze, cell, side) != is_wall)
        return N_ ("This cell and its neighbour disagree about the wall between them");

      mw_maze_set_wall (maze, cell, side, is_wall);
    }

  return NULL;
}

static gboolean
read_nesw (MwSourceFile *source, MwProgress *progress, GError **error)
{
  const MwInput *input = &source->input;
  g_auto (MwJson) json = { 0 };

  if (!mw_json_init (&json, input, TOKENS_PER_CELL * MAX_READ_CELLS, error)
      || !mw_json_read_size (source, &json, "maze", error))
    return FALSE;

  MwMap *maze = source->map;
  const MwSpan *columns = mw_json_find_member (&json, "maze").value;
  MwJsonMember column = { 0 };

  if (columns == NULL)
    return mw_fail_at (error, (MwLocation){ 1, 1 }, _ ("The key “%s” is missing"), "maze");
  if (mw_json_count_elements (columns) != maze->width)
    return mw_fail_at (error, mw_input_locate (input, columns->start),
                       _ ("“maze” must be a list of columns, and “width” is %d"), maze->width);

  for (MwPoint cell = { 0, 0 }; mw_json_next_member (columns, &column); cell.x++)
    {
      MwJsonMember element = { 0 };

      if (mw_json_count_elements (column.value) != maze->height)
        return mw_fail_at (error, mw_input_locate (input, column.value->start),
                           _ ("A column must be a list of cells, and “height” is %d"),
                           maze->height);

      for (cell.y = 0; mw_json_next_member (column.value, &element); cell.y++)
        {
          const char *fault = read_cell (maze, cell, element.value);

          if (fault != NULL)
            return mw_fail_at (error, mw_input_locate (input, element.value->start), "%s",
                               _ (fault));
        }

      if (!mw_progress_report (progress, cell.x, maze->width, error))
        return FALSE;
    }

  return mw_json_read_marks (source, &json, error);
}

static void
add_losses (const MwWriting *writing)
{
  const MwMap *maze = writing->map;

  if (mw_maze_get_mark (maze, MW_START).type == MW_MARK_DOOR
      || mw_maze_get_mark (maze, MW_END).type == MW_MARK_DOOR)
    mw_warnings_add (writing->losses, MW_NOWHERE,
                     _ ("A door is closed, and the cell behind it is marked instead"));
  if (mw_map_area (maze) > MAX_READ_CELLS)
    mw_warnings_add (writing->losses, MW_NOWHERE,
                     _ ("With more than %d cells, Mazewright cannot open this file again"),
                     MAX_READ_CELLS);
  if (mw_maze_count_holes (maze) > 0)
    mw_warnings_add (writing->losses, MW_NOWHERE, _ ("The holes in the outer wall are closed"));
  if (!mw_maze_is_all_open (maze))
    mw_warnings_add (writing->losses, MW_NOWHERE,
                     _ ("Solid and outside cells become cells with four walls"));

  /* The file is written from scratch, so whatever else it held is lost. */
  if (writing->source != NULL)
    mw_warnings_add_category (writing->losses, writing->source->extras, MW_LOST_IN_OTHER_FORMATS);
  if (writing->source != NULL && writing->keep_style)
    mw_warnings_add_category (writing->losses, writing->source->extras, MW_LOST_IN_STANDARD_FORM);
}

static void
append_cell (GString *out, const MwMap *maze, MwPoint cell, const char *space)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    g_string_append_printf (out, "%s\"%s\":%s%s,%s", side == 0 ? "{" : "", side_keys[side], space,
                            mw_maze_can_step (maze, cell, side) ? "false" : "true", space);

  g_string_append_printf (out, "\"touched\":%strue}", space);
}

static gboolean
write_nesw (const MwWriting *writing, GString *out, GError **error)
{
  const MwMap *maze = writing->map;
  gboolean is_pretty = mw_options_get_flag (writing->options, "pretty");
  const char *space = is_pretty ? " " : "", *for_key = is_pretty ? "\n    " : "",
             *for_column = is_pretty ? "\n        " : "",
             *for_cell = is_pretty ? "\n            " : "";

  if (mw_map_area (maze) > MAX_CELLS)
    return mw_fail (error, MW_ERROR_LIMIT, _ ("The format “%s” has a limit of %d cells"),
                    writing->format->name, MAX_CELLS);

  g_string_append_printf (out, "{%s\"width\":%s%d,%s\"height\":%s%d,", for_key, space, maze->width,
                          for_key, space, maze->height);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      g_string_append_printf (out, "%s\"%s\":%s", for_key, mw_json_cell_keys[role], space);
      if (mark.type == MW_MARK_NONE)
        g_string_append (out, "null,");
      else
        g_string_append_printf (out, "[%d,%s%d],", mark.cell.x, space, mark.cell.y);
    }

  g_string_append_printf (out, "%s\"maze\":%s[", for_key, space);
  for (int x = 0; x < maze->width; x++)
    {
      g_string_append_printf (out, "%s%s[", x > 0 ? "," : "", for_column);
      for (int y = 0; y < maze->height; y++)
        append_cell (g_string_append (g_string_append (out, y > 0 ? "," : ""), for_cell), maze,
                     MW_POINT (x, y), space);
      g_string_append_printf (out, "%s]", for_column);
      if (!mw_progress_report (writing->progress, x, maze->width, error))
        return FALSE;
    }

  g_string_append_printf (out, "%s]%s}\n", for_key, is_pretty ? "\n" : "");
  add_losses (writing);
  return TRUE;
}

/* The file is recognised by its keys, and add_losses() names all that it cannot hold. */
static gboolean
can_skip_read_back (const MwWriting *writing)
{
  return TRUE;
}

const MwFormat mw_format_nesw = {
  .name = "nesw",
  .label = N_ ("JSON by Cell"),
  .extension = ".json",
  .kinds = MW_MAZES,
  .about = N_ ("For scripts: each cell with its four walls."),
  .options = mw_json_options,
  .fits = fits,
  .find_lines = mw_json_find_lines,
  .read = read_nesw,
  .write = write_nesw,
  .can_skip_read_back = can_skip_read_back,
};
