/* This JSON format has an object for each cell, as the npm package @y0urstruly/maze returns it. It
 * is recognised and read like any other JSON with such cells. */

#include "mw-json-maze.h"
#include "mw-other-json.h"

#include <glib/gi18n.h>

/* A cell takes some 60 bytes in the file. */
#define MAX_CELLS 1000000

static const char *const side_keys[MW_N_SIDES] = { "N", "E", "S", "W" };

static void
add_losses (const MwWriting *writing)
{
  const MwMap *maze = writing->map;

  if (mw_maze_get_mark (maze, MW_START).type == MW_MARK_DOOR
      || mw_maze_get_mark (maze, MW_END).type == MW_MARK_DOOR)
    mw_warnings_add (writing->losses, MW_NOWHERE,
                     _ ("A door is closed, and the cell behind it is marked instead"));
  if (mw_map_area (maze) > MW_JSON_MAX_CELL_OBJECTS)
    mw_warnings_add (writing->losses, MW_NOWHERE,
                     _ ("With more than %d cells, Mazewright cannot open this file again"),
                     MW_JSON_MAX_CELL_OBJECTS);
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

/* In the package's layout a list is an object, whose keys are the indices. */
static void
begin_element (GString *out, int index, const char *indent, gboolean has_key, const char *space)
{
  g_string_append (g_string_append (out, index > 0 ? "," : ""), indent);
  if (has_key)
    g_string_append_printf (out, "\"%d\":%s", index, space);
}

static gboolean
write_nesw (const MwWriting *writing, GString *out, GError **error)
{
  const MwMap *maze = writing->map;
  gboolean is_pretty = mw_options_get_flag (writing->options, "pretty");
  gboolean is_package = mw_options_is (writing->options, "layout", "package");
  const char *space = is_pretty ? " " : "", *for_key = is_pretty ? "\n    " : "",
             *two_deep = is_pretty ? "\n        " : "",
             *three_deep = is_pretty ? "\n            " : "";
  const char *for_column = is_package ? for_key : two_deep,
             *for_cell = is_package ? two_deep : three_deep;

  if (mw_map_area (maze) > MAX_CELLS)
    return mw_fail (error, MW_ERROR_LIMIT, _ ("The format “%s” has a limit of %d cells"),
                    writing->format->name, MAX_CELLS);

  /* The package calls the number of columns the height. */
  g_string_append_printf (out, "{%s\"width\":%s%d,%s\"height\":%s%d,", for_key, space,
                          is_package ? maze->height : maze->width, for_key, space,
                          is_package ? maze->width : maze->height);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      g_string_append_printf (out, "%s\"%s\":%s", for_key, mw_json_cell_keys[role], space);
      if (mark.type == MW_MARK_NONE)
        g_string_append (out, "null,");
      else
        g_string_append_printf (out, "[%d,%s%d],", mark.cell.x, space, mark.cell.y);
    }

  if (!is_package)
    g_string_append_printf (out, "%s\"maze\":%s[", for_key, space);
  for (int x = 0; x < maze->width; x++)
    {
      begin_element (out, x, for_column, is_package, space);
      g_string_append_c (out, is_package ? '{' : '[');
      for (int y = 0; y < maze->height; y++)
        {
          begin_element (out, y, for_cell, is_package, space);
          append_cell (out, maze, MW_POINT (x, y), space);
        }
      g_string_append_printf (out, "%s%c", for_column, is_package ? '}' : ']');
      if (!mw_progress_report (writing->progress, x, maze->width, error))
        return FALSE;
    }

  if (!is_package)
    g_string_append_printf (out, "%s]", for_key);
  g_string_append (out, is_pretty ? "\n}\n" : "}\n");
  add_losses (writing);
  return TRUE;
}

/* The file is recognised by its keys, and add_losses() names all that it cannot hold. */
static gboolean
can_skip_read_back (const MwWriting *writing)
{
  return TRUE;
}

static const MwChoice layouts[] = { { "list", N_ ("List of Columns") },
                                    { "package", N_ ("npm Package") },
                                    { NULL } };
static const MwOptionSpec *const options[] = {
  &mw_json_pretty_option,
  &(const MwOptionSpec){ "layout", N_ ("Layout"),
                         N_ ("list, or package for the object of @y0urstruly/maze"),
                         MW_OPTION_CHOICE, "list", .choices = layouts },
  NULL,
};

const MwFormat mw_format_nesw = {
  .name = "nesw",
  .label = N_ ("JSON by Cell"),
  .extension = ".json",
  .kinds = MW_MAZES,
  .about = N_ ("For scripts: each cell with its four walls."),
  .options = options,
  .find_lines = mw_other_json_find_lines,
  .read = mw_other_json_read,
  .write = write_nesw,
  .can_skip_read_back = can_skip_read_back,
};
