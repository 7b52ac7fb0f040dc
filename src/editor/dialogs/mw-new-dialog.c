#include "mw-new-dialog.h"

#include "mw-alerts.h"
#include "mw-maze.h"
#include "mw-option-rows.h"
#include "mw-tiles.h"

#include <glib/gi18n.h>

static const MwOptionSpec maze_width = { "width",           N_ ("Width"), N_ ("Cells across"),
                                         MW_OPTION_INTEGER, "16",         1,
                                         MW_MAX_MAZE_SIDE };
static const MwOptionSpec maze_height = { "height",          N_ ("Height"), N_ ("Cells down"),
                                          MW_OPTION_INTEGER, "12",          1,
                                          MW_MAX_MAZE_SIDE };
static const MwOptionSpec walled = { "walled", N_ ("Start With Every Wall"),
                                     N_ ("To carve passages out of"), MW_OPTION_FLAG, "false" };
static const MwOptionSpec empty = { "empty", N_ ("Start With Nothing"),
                                    N_ ("To draw rooms and corridors into"), MW_OPTION_FLAG,
                                    "false" };
static const MwOptionSpec level_width = {
  "width", N_ ("Width"),     N_ ("The game takes up to 128 tiles"), MW_OPTION_INTEGER, "24",
  2,       MW_MAX_LEVEL_SIDE
};
static const MwOptionSpec level_height = {
  "height", N_ ("Height"),    N_ ("The game takes up to 128 tiles"), MW_OPTION_INTEGER, "16",
  2,        MW_MAX_LEVEL_SIDE
};

static const struct
{
  const char *heading;
  const MwOptionSpec *options[4]; /* the third says whether to start with only the filling */
  guint8 filling;
} kinds[MW_N_KINDS] = {
  { N_ ("New Maze"), { &maze_width, &maze_height, &walled }, MW_ALL_WALLS },
  { N_ ("New Level"), { &level_width, &level_height, &empty }, MW_TILE_VOID },
};

typedef struct
{
  MwWorkspace *workspace;
  MwKind kind;
  MwOptionRows *rows;
} Request;

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (MwWorkspace) workspace = request->workspace;
  g_autoptr (MwOptionRows) rows = request->rows;
  const MwOptions *options = mw_option_rows_get_options (rows);
  int width = mw_options_get_integer (options, "width"),
      height = mw_options_get_integer (options, "height");

  if (!g_str_equal (answer, "create"))
    return;

  MwKind kind = request->kind;
  MwMap *map = mw_map_new (kind, width, height);

  if (mw_options_get_flag (options, kinds[kind].options[2]->name))
    memset (map->cells, kinds[kind].filling, mw_map_area (map));

  mw_workspace_add_untitled (workspace, map, NULL, FALSE);
}

void
mw_new_dialog_run (GtkWindow *window, MwWorkspace *workspace, MwKind kind)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "create", N_ ("C_reate"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  g_autoptr (MwOptions) options = mw_options_new (kinds[kind].options);
  MwOptionRows *rows = g_object_new (MW_TYPE_OPTION_ROWS, "width-request", 360, NULL);
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (workspace), kind, g_object_ref_sink (rows) };
  mw_option_rows_set_options (rows, options);

  mw_ask_with_options (window, _ (kinds[kind].heading), rows, answers, on_answered, request);
}
