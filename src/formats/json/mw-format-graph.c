/* Exports any maze as points, pairs and lines, for programs that know nothing of grids. */

#include "mw-format.h"
#include "mw-graph.h"
#include "mw-grid-lines.h"
#include "mw-json-print.h"

#include <glib/gi18n.h>

/* Each cell takes about 70 bytes. */
#define MAX_CELLS 4000000

/* Four decimals are enough, and are written without printf(), which would take most of the time. */
static void
append_length (GString *out, double length)
{
  char digits[16], *end = digits + sizeof digits, *at = end;
  int rest = (int) (fmax (length, 0) * 10000 + 0.5), decimals = 4;

  for (; decimals > 0 && rest % 10 == 0; decimals--)
    rest /= 10;
  for (int count = 0; rest > 0 || count <= decimals; count++, rest /= 10)
    {
      if (count == decimals && count > 0)
        *--at = '.';
      *--at = (char) ('0' + rest % 10);
    }

  g_string_append_len (out, at, end - at);
}

static void
append_points (GString *out, const MwVector *points, int count)
{
  g_string_append (out, out->str[out->len - 1] == '[' ? "[" : ",[");
  for (int i = 0; i < count; i++)
    {
      append_length (out, points[i].x);
      append_length (g_string_append_c (out, ','), points[i].y);
      g_string_append_c (out, i + 1 < count ? ',' : ']');
    }
}

static void
append_wall (const MwVector *points, int count, gpointer out)
{
  for (int i = 0; i + 1 < count; i++)
    append_points (out, points + i, 2);
}

static gboolean
write_graph (const MwWriting *writing, GString *out, GError **error)
{
  const MwMap *maze = writing->map;

  if (mw_map_area (maze) > MAX_CELLS)
    return mw_fail (error, MW_ERROR_LIMIT, _ ("The limit for a graph is %d cells"), MAX_CELLS);

  g_auto (MwGraph) graph = mw_graph_new (maze);
  g_autofree guint32 *numbers = g_new0 (guint32, graph.count);

  mw_json_append (out, "{'grid':'%s','cells':[", mw_map_get_grid (maze)->name);
  for (guint cell = 0, count = 0; cell < graph.count; cell++)
    if (mw_graph_is_open (&graph, cell))
      {
        numbers[cell] = count++;
        append_points (out, (MwVector[]){ mw_graph_get_centre (&graph, cell) }, 1);
      }

  mw_json_append (out, "],'passages':[");
  for (guint cell = 0; cell < graph.count; cell++)
    MW_FOR_EACH_SIDE (side, mw_graph_get_exits (&graph, cell))
      if (mw_graph_step (&graph, cell, side) > cell)
        mw_json_append (out, "[%u,%u]", numbers[cell], numbers[mw_graph_step (&graph, cell, side)]);

  mw_json_append (out, "],'walls':[");
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      if (cell.x == 0 && !mw_progress_report (writing->progress, cell.y, maze->height, error))
        return FALSE;
      mw_grid_trace_walls (maze, cell, append_wall, out);
    }
  mw_json_append (out, "]");

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      guint cell = mw_graph_find_mark (&graph, role);

      mw_json_append_key (out, role == MW_START ? "start" : "end");
      if (cell != MW_NO_INDEX)
        mw_json_append (out, "%u", numbers[cell]);
      else
        mw_json_append (out, "null");
    }

  g_string_append (out, "}\n");
  return TRUE;
}

const MwFormat mw_format_graph = {
  .name = "graph",
  .label = N_ ("Graph"),
  .extension = ".json",
  .about = N_ ("The centres of the cells, the passages between them and the lines of the walls"),
  .also_writes = MW_ANY_MAZE,
  .is_export = TRUE,
  .write = write_graph,
};
