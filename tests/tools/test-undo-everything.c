#include "test-support.h"

#define EDITS 3000

static MwVector
random_position (GRand *random, const MwMap *map)
{
  double x = g_rand_double_range (random, -1, map->width + 1);

  return MW_VECTOR (x, g_rand_double_range (random, -1, map->height + 1));
}

static gconstpointer
random_entry (GRand *random, gconstpointer list)
{
  return ((const gconstpointer *)
              list)[g_rand_int_range (random, 0, (int) g_strv_length ((GStrv) list))];
}

static void
use_a_tool (GRand *random, MwSession *session)
{
  const MwMap *map = mw_session_get_map (session);
  const MwInk *ink =
      random_entry (random, mw_toolbox_get_kind_tools (toolbox_of (session))->get_inks ());
  const MwTool *tool = random_entry (random, mw_tools);
  MwPressFlags flags = g_rand_int_range (random, 0, 16);
  const MwToolOptionInfo *option =
      &mw_tool_options[g_rand_int_range (random, 0, MW_N_TOOL_OPTIONS)];

  g_object_set (toolbox_of (session), option->name,
                g_rand_int_range (random, option->min, MIN (option->max, 6) + 1), NULL);

  mw_toolbox_set_mirror (toolbox_of (session), g_rand_int_range (random, 0, 4));

  choose (session, tool, ink->id, g_rand_int_range (random, 0, 3));
  mw_toolbox_press (toolbox_of (session), random_position (random, map), flags);
  for (int moves = g_rand_int_range (random, 0, 4); moves > 0; moves--)
    mw_toolbox_drag (toolbox_of (session), random_position (random, map), flags);

  if (g_rand_int_range (random, 0, 10) == 0)
    mw_toolbox_cancel (toolbox_of (session));
  mw_toolbox_release (toolbox_of (session));
}

static void
change_a_property (GRand *random, MwSession *session)
{
  MwMap *map = mw_document_begin (mw_session_get_document (session));

  if (map->kind == MW_KIND_MAZE)
    mw_maze_swap_marks (map);
  else if (g_rand_boolean (random))
    mw_level_set_numbers (map, MW_FOG_STRENGTH, (const double[]){ g_rand_double (random) }, 1);
  else
    mw_level_unset (map, MW_FOG_STRENGTH);

  mw_document_commit (mw_session_get_document (session));
}

static void
replace (GRand *random, MwSession *session)
{
  gboolean maze = mw_session_get_map (session)->kind == MW_KIND_MAZE;

  mw_document_replace (mw_session_get_document (session),
                       (maze ? random_maze : random_level) (random, 12));
}

static void
use_the_selection (GRand *random, MwSession *session)
{
  const MwMap *map = mw_session_get_map (session);
  const MwInk *const *inks = mw_toolbox_get_kind_tools (toolbox_of (session))->get_inks ();
  MwPoint corner = mw_vector_to_cell (random_position (random, map));
  int choice = g_rand_int_range (random, 0, 8);

  mw_selection_set (
      mw_session_get_selection (session),
      &MW_REGION (mw_rect_between (corner, mw_vector_to_cell (random_position (random, map)))));

  if (choice <= MW_ROTATE_LEFT)
    mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), choice));
  else if (choice == 4)
    mw_session_edit (session, mw_edit_new_delete (toolbox_of (session)));
  else if (choice == 5)
    mw_session_edit (session, mw_edit_new_replace (toolbox_of (session), inks[0], inks[1]));
  else
    {
      mw_session_edit (session, mw_edit_new_copy (toolbox_of (session), g_rand_boolean (random)));
      mw_toolbox_paste (toolbox_of (session), mw_toolbox_get_stamp (toolbox_of (session)));
      drag (session, AT (corner.x, corner.y), random_position (random, map), 0);
    }
}

static void
reshape (GRand *random, MwSession *session)
{
  const MwMap *map = mw_session_get_map (session);
  MwPoint at =
      mw_rect_clamp (mw_map_bounds (map), mw_vector_to_cell (random_position (random, map)));
  MwPoint added = mw_point_step (MW_POINT (0, 0), g_rand_int_range (random, 0, MW_N_SIDES));
  MwReshape plan = mw_reshape_splice (map, at, added);

  if (g_rand_boolean (random))
    plan = mw_reshape_to_size (map, at.y + 1, at.x + 3, MW_POINT (added.x + 1, added.y + 1));
  if (!mw_rect_is_empty (plan.bounds))
    mw_session_edit (session, mw_edit_new_reshape (map, &plan));
}

static void
use_the_keyboard (GRand *random, MwSession *session)
{
  mw_toolbox_type (toolbox_of (session), "# wsF123\n\b"[g_rand_int_range (random, 0, 10)]);
  mw_toolbox_push_cursor (toolbox_of (session), g_rand_int_range (random, 0, MW_N_SIDES));
}

static void
undo (GRand *random, MwSession *session)
{
  mw_document_undo (mw_session_get_document (session));
}

static void
redo (GRand *random, MwSession *session)
{
  mw_document_redo (mw_session_get_document (session));
}

static void
assert_is_sound (const MwMap *map, MwSourceFile *original)
{
  if (map->kind == MW_KIND_LEVEL)
    {
      g_autoptr (MwMap) reread = level_from_rows (write_like (map, original));

      g_assert_true (mw_map_equal (reread, map));
      return;
    }

  for (guint i = 0; i < mw_map_area (map); i++)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint cell = mw_map_point (map, i);

        if (!mw_maze_is_outer (map, cell, side))
          g_assert_cmpint (
              mw_maze_has_wall (map, cell, side), ==,
              mw_maze_has_wall (map, mw_point_step (cell, side), mw_side_opposite (side)));
      }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (map, role);

      g_assert_true (mark.type == MW_MARK_NONE || mw_map_contains (map, mark.cell));
      g_assert_true (mark.type != MW_MARK_DOOR
                     || (mw_maze_is_outer (map, mark.cell, mark.side)
                         && mw_maze_has_wall (map, mark.cell, mark.side)));
    }
}

static void
edit_and_undo (const char *text, guint32 seed)
{
  static void (*const edits[]) (GRand *,
                                MwSession *) = { use_a_tool, use_a_tool,        use_a_tool,
                                                 use_a_tool, use_a_tool,        change_a_property,
                                                 replace,    use_the_selection, use_the_selection,
                                                 reshape,    use_the_keyboard,  undo,
                                                 redo };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (MwSourceFile) original = read_text (text, NULL);
  g_autoptr (MwSession) session = session_for (mw_map_copy (original->map));
  MwDocument *document = mw_session_get_document (session);
  const MwMap *map = mw_session_get_map (session);
  int steps = 0;

  for (int i = 0; i < EDITS; i++)
    {
      edits[g_rand_int_range (random, 0, G_N_ELEMENTS (edits))](random, session);
      assert_is_sound (map, original);
    }

  g_autoptr (MwMap) last = mw_map_copy (map);

  for (; document_can_undo (document); steps++)
    mw_document_undo (document);
  g_assert_cmpint (steps, >, EDITS / 10);
  g_assert_false (mw_document_is_modified (document));
  g_assert_cmpstr (write_like (map, original), ==, text);

  while (steps-- > 0)
    mw_document_redo (document);
  g_assert_true (mw_map_equal (map, last));
}

static void
test_mazes (void)
{
  for (guint32 seed = 0; seed < 2; seed++)
    {
      edit_and_undo (get_file (example_path ("courtyard.json")), seed);
      edit_and_undo (get_file (example_path ("winding.txt")), seed);
    }
}

static void
test_levels (void)
{
  for (guint32 seed = 0; seed < 2; seed++)
    {
      edit_and_undo (get_file (example_path ("old-aqueduct.dqm")), seed);
      edit_and_undo ("{ fogStrength: .50 x: \"y\" }\r\n#######\r\n#sJ\n\r\n#wF#", seed);
      edit_and_undo ("#sw#\n{\n\tfogStrength: 1\n}\n#ef#\n####\n", seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/undo-everything/mazes", test_mazes);
  g_test_add_func ("/undo-everything/levels", test_levels);

  return g_test_run ();
}
