#include "test-support.h"

#include "mw-maze-repairs.h"
#include "mw-notify.h"

#include <ftw.h>
#include <locale.h>
#include <stdio.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

void
keep_waiting (gint64 since, const char *condition, const char *place)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("%s: gave up waiting for %s", place, condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

void
count_call (int *count)
{
  (*count)++;
}

static void
record_notification (Notified *notified, const char *text)
{
  notified->last_text = keep (g_strdup (text));
  notified->notifications++;
}

const Notified *
watch_notifier (void)
{
  static Notified notified;
  static gboolean is_connected;

  if (!is_connected)
    {
      g_signal_connect_swapped (mw_notifier_get (), "notification",
                                G_CALLBACK (record_notification), &notified);
      g_signal_connect_swapped (mw_notifier_get (), "job-started", G_CALLBACK (count_call),
                                &notified.jobs);
    }

  is_connected = TRUE;
  notified = (Notified){ 0 };
  return &notified;
}

const char *
keep (char *text)
{
  static GPtrArray *kept;

  if (kept == NULL)
    kept = g_ptr_array_new ();
  g_ptr_array_add (kept, text);
  return text;
}

MwSourceFile *
try_read (const char *text, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mw_source_file_read (bytes, name, NULL, error);
}

MwSourceFile *
read_text (const char *text, const char *name)
{
  g_autoptr (GError) error = NULL;
  MwSourceFile *original = try_read (text, name, &error);

  if (error != NULL)
    g_test_message ("Reading:\n%s", text);
  g_assert_no_error (error);
  return original;
}

const char *
doubt_of (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwSourceFile) original = try_read (text, NULL, &error);

  g_assert_null (original);
  g_assert_error (error, MW_ERROR, MW_ERROR_AMBIGUOUS);
  return keep (g_strdup (error->message));
}

MwMap *
level_from_rows (const char *rows)
{
  g_autoptr (MwSourceFile) original = read_text (rows, "level.dqm");

  return mw_map_copy (original->map);
}

MwMap *
maze_from_text (const char *text)
{
  g_autoptr (MwSourceFile) original = read_text (text, NULL);

  g_assert_true (mw_kind_is_in (original->map->kind, MW_ANY_MAZE));
  return mw_map_copy (original->map);
}

const char *
rows_of (const MwMap *level)
{
  GString *rows = g_string_new (NULL);

  for (int y = 0; y < level->height; y++)
    g_string_append_printf (rows, "%s%.*s", y > 0 ? "\n" : "", level->width,
                            level->cells + y * level->width);

  return keep (g_string_free (rows, FALSE));
}

MwOptions *
parse_options (const MwOptionSpec *const *specs, const char *options)
{
  g_auto (GStrv) assignments = g_strsplit (options != NULL ? options : "", ";", -1);
  MwOptions *parsed = mw_options_new (specs);
  g_autoptr (GError) error = NULL;

  for (int i = 0; assignments[i] != NULL && error == NULL; i++)
    mw_options_parse (parsed, assignments[i], &error);

  g_assert_no_error (error);
  return parsed;
}

static const char *
write_target (const MwMap *map, const MwTarget *target, GPtrArray *losses)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) ignored = mw_warnings_new ();
  g_autoptr (GBytes) bytes =
      mw_encode (map, target, losses != NULL ? losses : ignored, NULL, &error);

  g_assert_no_error (error);
  return keep (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
}

const char *
write_as (const MwMap *map, const char *format, const char *options)
{
  g_autoptr (MwOptions) parsed = parse_options (mw_format_find (format, NULL)->options, options);

  return write_target (map, &(MwTarget){ mw_format_find (format, NULL), parsed }, NULL);
}

const char *
write_like (const MwMap *map, MwSourceFile *original)
{
  return write_target (map, &(MwTarget){ original->format, NULL, original }, NULL);
}

const char *
join_notes (const GPtrArray *notes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s\n", ((GError *) notes->pdata[i])->message);

  return keep (g_string_free (text, FALSE));
}

const char *
losses_of (const MwMap *map, const char *format, MwSourceFile *original)
{
  g_autoptr (GPtrArray) losses = mw_warnings_new ();

  write_target (map, &(MwTarget){ mw_format_find (format, NULL), NULL, original }, losses);
  return join_notes (losses);
}

const char *
edited (const char *text, void (*edit) (MwMap *maze), const char **losses)
{
  g_autoptr (MwSourceFile) original = read_text (text, NULL);
  g_autoptr (MwMap) maze = mw_map_copy (original->map);

  edit (maze);

  g_autoptr (MwMap) reread = maze_from_text (write_like (maze, original));

  g_assert_true (mw_map_equal (reread, maze));
  if (losses != NULL)
    *losses = losses_of (maze, original->format->name, original);
  return write_like (maze, original);
}

MwMap *
generate (const char *algorithm, const char *options, guint64 seed)
{
  const MwGenerator *generator = mw_generator_find (algorithm, NULL);
  g_autoptr (MwOptions) parsed = parse_options (generator->options, options);
  g_autoptr (GError) error = NULL;
  MwMap *map = mw_generate (generator, parsed, NULL, seed, NULL, &error);

  g_assert_no_error (error);
  return map;
}

int
count_inner_walls (const MwMap *maze)
{
  int walls = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      walls += mw_maze_has_wall (maze, cell, side) && !mw_maze_is_outer (maze, cell, side);

  return walls;
}

MwMap *
random_maze (GRand *random, int max_side)
{
  int width = g_rand_int_range (random, 1, max_side + 1),
      height = g_rand_int_range (random, 1, max_side + 1);
  MwMap *maze = mw_map_new (MW_KIND_MAZE, width, height);

  for (guint i = 0; i < mw_map_area (maze); i++)
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (g_rand_boolean (random))
        mw_maze_set_wall (maze, mw_map_point (maze, i), side, TRUE);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark door = mw_maze_get_outer_wall (
          maze, g_rand_int_range (random, 0, mw_maze_count_outer_walls (maze)));
      MwMark cell =
          MW_CELL_MARK (mw_map_point (maze, g_rand_int_range (random, 0, width * height)));
      const MwMark choices[] = { door, door, cell, MW_NO_MARK };
      MwMark mark = choices[g_rand_int_range (random, 0, G_N_ELEMENTS (choices))];

      if (!mw_mark_equal (mark, mw_maze_get_mark (maze, !role)))
        mw_maze_set_mark (maze, role, mark);
    }

  return maze;
}

MwMap *
random_shaped_maze (GRand *random, int max_side, MwCellType types)
{
  int width = g_rand_int_range (random, 4, max_side + 1),
      height = g_rand_int_range (random, 4, max_side + 1);
  MwMap *maze = generate ("kruskal", keep (g_strdup_printf ("width=%d;height=%d", width, height)),
                          g_rand_int (random));

  mw_maze_set_mark (maze, MW_START, MW_CELL_MARK (MW_POINT (0, 0)));
  mw_maze_set_mark (maze, MW_END, MW_CELL_MARK (MW_POINT (width - 1, height - 1)));
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (!mw_maze_is_marked (maze, cell) && g_rand_int_range (random, 0, 6) == 0)
      mw_maze_set_cell_type (maze, cell, types & MW_CELL_SOLID);
  MW_FOR_EACH_CELL (cell, MW_RECT (width - 2, 0, 2, 2))
    mw_maze_set_cell_type (maze, cell, types & MW_CELL_OUTSIDE ? MW_CELL_OUTSIDE : types);

  mw_repair_connect (maze, NULL, NULL);
  mw_repair_remove_loops (maze, NULL, NULL);
  return maze;
}

MwMap *
random_level (GRand *random, int max_side)
{
  static const char tiles[] = "-   ###wwcpPeoOtsfhdmlgkSFHDMLGKJ";
  int width = g_rand_int_range (random, 2, max_side + 1),
      height = g_rand_int_range (random, 2, max_side + 1);
  MwMap *level = mw_map_new (MW_KIND_LEVEL, width, height);

  for (guint i = 1; i < mw_map_area (level); i++)
    level->cells[i] = tiles[g_rand_int_range (random, 0, sizeof tiles - 1)];

  mw_level_set_numbers (level, MW_FOG_STRENGTH, (const double[]){ g_rand_double (random) }, 1);
  if (g_rand_boolean (random))
    mw_level_set_text (level, MW_NEXT_MAP, "sub/näch {ste}: a.dqm");

  return level;
}

MwSession *
session_for (MwMap *map)
{
  g_autoptr (MwMapFile) map_file =
      mw_map_file_new_untitled ("Untitled", &(MwTarget){ mw_format_for_kind (map->kind) });

  return mw_session_new (map, map_file);
}

MwSession *
open_session (MwWorkspace *workspace, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mw_workspace_open (workspace, file);
  WAIT_UNTIL (!mw_workspace_is_opening (workspace));

  g_autoptr (GFile) real_file = mw_map_file_resolve (file);
  MwSession *session = mw_workspace_find_file (workspace, file, real_file, NULL);

  g_assert_nonnull (session);
  return session;
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

gboolean
change_stamp (MwStampLibrary *library, GFile *old_file, const char *new_name, MwClip *clip,
              GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  mw_stamp_library_change_async (library, old_file, new_name, clip, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  return mw_job_finish (result, error);
}

const GError *
save_session (MwSession *session, GFile *file, MwSaveFlags flags)
{
  static GError *error;
  g_autoptr (GAsyncResult) result = NULL;

  g_clear_error (&error);
  mw_session_save_async (session, file != NULL ? file : mw_session_get_file (session),
                         &mw_session_get_map_file (session)->target,
                         file != NULL ? flags | MW_SAVE_NAMED : flags, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  mw_session_save_finish (session, result, &error);
  return error;
}

void
choose (MwSession *session, const MwTool *tool, const char *ink, MwFloor floor)
{
  MwFloors floors = mw_toolbox_get_floors (toolbox_of (session));

  if (ink != NULL)
    mw_toolbox_set_ink (
        toolbox_of (session),
        mw_kind_tools_find_ink (mw_toolbox_get_kind_tools (toolbox_of (session)), ink));
  mw_toolbox_set_tool (toolbox_of (session), tool);
  floors.active = floor;
  mw_toolbox_set_floors (toolbox_of (session), floors);
}

void
drag (MwSession *session, MwVector from, MwVector to, MwPressFlags flags)
{
  mw_toolbox_press (toolbox_of (session), from, flags);
  mw_toolbox_drag (toolbox_of (session), to, flags);
  mw_toolbox_release (toolbox_of (session));
  WAIT_UNTIL (!mw_session_is_editing (session));
}

const char *
corpus_path (const char *relative)
{
  const char *path = keep (
      g_build_filename (g_getenv ("MW_SOURCE_DIR"), "..", "shared", "corpus", relative, NULL));

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return path;

  g_test_skip ("The corpus is absent");
  return NULL;
}

const char *
promise_path (const char *name)
{
  return keep (g_build_filename (g_getenv ("MW_SOURCE_DIR"), "tests", "promises", name, NULL));
}

const char *
example_path (const char *name)
{
  return keep (g_build_filename (g_getenv ("MW_SOURCE_DIR"), "data", "examples", name, NULL));
}

static char *scratch_folder;

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return remove (path);
}

static void
remove_scratch_folder (void)
{
  nftw (scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *
scratch_path (const char *name)
{
  if (scratch_folder == NULL)
    {
      scratch_folder = g_dir_make_tmp ("mazewright-XXXXXX", NULL);
      atexit (remove_scratch_folder);
    }

  return keep (g_build_filename (scratch_folder, name, NULL));
}

const char *
put_file (const char *name, const char *text)
{
  const char *path = scratch_path (name);

  g_mkdir_with_parents (keep (g_path_get_dirname (path)), 0755);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

const char *
get_file (const char *path)
{
  char *text;

  return g_file_get_contents (path, &text, NULL, NULL) ? keep (text) : "(no such file)";
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

const char *
list_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return keep (g_strjoinv (" ", (GStrv) names->pdata));
}

const char *
make_stand_in_game (const char *name)
{
  const char *program =
      put_file (keep (g_build_filename (name, "game", NULL)),
                "#!/bin/sh\n{ pwd; echo \"$1\"; cat maps/_quickload.dqm; } >seen.new\nmv seen.new "
                "seen\nwhile [ -e hold ]; do sleep 0.05; done\n");

  g_assert_no_errno (chmod (program, 0755));
  put_file (keep (g_build_filename (name, "maps", "_quickload.dqm", NULL)), "mine");
  return scratch_path (name);
}

gboolean
use_decimal_comma (void)
{
  g_setenv ("LOCPATH", g_getenv ("MW_LOCALE_DIR"), TRUE);
  gboolean found = setlocale (LC_NUMERIC, "de_DE.UTF-8") != NULL;
  g_unsetenv ("LOCPATH");

  /* Only a system without locale sources is excused. */
  g_assert_true (found || !g_file_test ("/usr/share/i18n/locales/de_DE", G_FILE_TEST_EXISTS));
  if (found)
    g_assert_cmpstr (keep (g_strdup_printf ("%.1f", 0.5)), ==, "0,5");
  else
    g_test_skip ("There is no German locale");

  return found;
}

GPtrArray *
corpus_lines (const char *relative)
{
  const char *path = corpus_path (relative);

  if (path == NULL)
    return NULL;

  g_auto (GStrv) lines = g_strsplit (get_file (path), "\n", -1);
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

  for (GStrv line = lines; *line != NULL && **line != '\0'; line++)
    {
      g_autoptr (GString) text = g_string_new (*line);

      g_string_replace (text, "\\u0000", "\\u0100", 0);

      g_autoptr (JsonNode) node = json_from_string (text->str, NULL);

      g_ptr_array_add (objects, json_node_dup_object (node));
    }

  return objects;
}

const char *
print_variant (GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  return keep (g_variant_print (owned, TRUE));
}
