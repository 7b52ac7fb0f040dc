/* Each of these revisions has one right result, as a careful designer would draw it. */

#include "mw-room-tools.h"
#include "test-support.h"

/* clang-format off */
static const char two_rooms[] =
  "---------------------\n"
  "-#######-------------\n"
  "-#     #-----#######-\n"
  "-# s   #######     #-\n"
  "-#         h     f #-\n"
  "-#  o g#######     #-\n"
  "-#######-----#######-\n"
  "---------------------\n"
  "---------------------\n"
  "---------------------";

static const char wide_corridor[] =
  "-------------------\n"
  "-######-----######-\n"
  "-#s   #######    #-\n"
  "-#               #-\n"
  "-#              f#-\n"
  "-#    #######    #-\n"
  "-######-----######-\n"
  "-------------------\n"
  "-------------------\n"
  "-------------------";

static const char islands[] =
  "-------------\n"
  "-s  -   -   -\n"
  "-   - h -  f-\n"
  "-   -   -   -\n"
  "-------------";

static const char in_a_hall[] =
  "####################\n"
  "#                  #\n"
  "# #####            #\n"
  "# #s  #            #\n"
  "# #            h   #\n"
  "# #  f#            #\n"
  "# #####            #\n"
  "#                  #\n"
  "#                  #\n"
  "####################";

static const char junction[] =
  "-----------------\n"
  "-#####-----#####-\n"
  "-#s  #######   #-\n"
  "-#            f#-\n"
  "-#   ### ###   #-\n"
  "-#####-# #-#####-\n"
  "-------# #-------\n"
  "-----### ###-----\n"
  "-----#     #-----\n"
  "-----#  h  #-----\n"
  "-----#     #-----\n"
  "-----#######-----";

typedef struct
{
  const char *name, *before;
  MwRevisionType type;
  MwPoint cell, offset;
  const char *after;
} Case;

static const Case cases[] = {
  { "room/shortens-its-corridor", two_rooms, MW_REVISION_MOVE, { 15, 3 }, { -3, 0 },
    "---------------------\n"
    "-#######-------------\n"
    "-#     #--#######----\n"
    "-# s   ####     #----\n"
    "-#        h   f #----\n"
    "-#  o g####     #----\n"
    "-#######--#######----\n"
    "---------------------\n"
    "---------------------\n"
    "---------------------" },
  { "room/bends-its-corridor", two_rooms, MW_REVISION_MOVE, { 15, 3 }, { 0, 3 },
    "---------------------\n"
    "-#######-------------\n"
    "-#     #-------------\n"
    "-# s   #######-------\n"
    "-#         h #-------\n"
    "-#  o g##### #######-\n"
    "-#######---# #     #-\n"
    "-----------#     f #-\n"
    "-----------###     #-\n"
    "-------------#######-" },
  { "room/keeps-the-width", wide_corridor, MW_REVISION_MOVE, { 14, 3 }, { 0, 3 },
    "-------------------\n"
    "-######------------\n"
    "-#s   #######------\n"
    "-#          #------\n"
    "-#          ######-\n"
    "-#    ####  #    #-\n"
    "-######--#       #-\n"
    "---------#      f#-\n"
    "---------####    #-\n"
    "------------######-" },
  { "room/keeps-a-junction", junction, MW_REVISION_MOVE, { 7, 9 }, { 4, 0 },
    "-----------------\n"
    "-#####-----#####-\n"
    "-#s  #######   #-\n"
    "-#            f#-\n"
    "-#   ### ###   #-\n"
    "-#####-# #######-\n"
    "-------#     #---\n"
    "-------##### ###-\n"
    "---------#     #-\n"
    "---------#  h  #-\n"
    "---------#     #-\n"
    "---------#######-" },
  { "room/in-a-hall", in_a_hall, MW_REVISION_MOVE, { 4, 4 }, { 4, 1 },
    "####################\n"
    "#                  #\n"
    "#                  #\n"
    "#     #####        #\n"
    "#     #s  #    h   #\n"
    "#     #            #\n"
    "#     #  f#        #\n"
    "#     #####        #\n"
    "#                  #\n"
    "####################" },
  { "wall/outwards", two_rooms, MW_REVISION_MOVE, { 7, 3 }, { 3, 0 },
    "---------------------\n"
    "-##########----------\n"
    "-#        #--#######-\n"
    "-# s      ####     #-\n"
    "-#         h     f #-\n"
    "-#  o g   ####     #-\n"
    "-##########--#######-\n"
    "---------------------\n"
    "---------------------\n"
    "---------------------" },
  { "wall/inwards", two_rooms, MW_REVISION_MOVE, { 7, 3 }, { -2, 0 },
    "---------------------\n"
    "-#####---------------\n"
    "-#   #-------#######-\n"
    "-# s #########     #-\n"
    "-#  g      h     f #-\n"
    "-#  o#########     #-\n"
    "-#####-------#######-\n"
    "---------------------\n"
    "---------------------\n"
    "---------------------" },
  { "wall/grows-the-map", two_rooms, MW_REVISION_MOVE, { 15, 2 }, { 0, -3 },
    "-------------#######-\n"
    "-------------#     #-\n"
    "-#######-----#     #-\n"
    "-#     #-----#     #-\n"
    "-# s   #######     #-\n"
    "-#         h     f #-\n"
    "-#  o g#######     #-\n"
    "-#######-----#######-\n"
    "---------------------\n"
    "---------------------\n"
    "---------------------" },
  { "door", two_rooms, MW_REVISION_MOVE, { 7, 4 }, { 0, -2 },
    "---------------------\n"
    "-#########-----------\n"
    "-#       #---#######-\n"
    "-# s   # #####     #-\n"
    "-#     #   h     f #-\n"
    "-#  o g#######     #-\n"
    "-#######-----#######-\n"
    "---------------------\n"
    "---------------------\n"
    "---------------------" },
  { "corridor", two_rooms, MW_REVISION_MOVE, { 9, 4 }, { 0, -1 },
    "---------------------\n"
    "-#######-------------\n"
    "-#     #############-\n"
    "-# s       h       #-\n"
    "-#     #######   f #-\n"
    "-#  o g#-----#     #-\n"
    "-#######-----#######-\n"
    "---------------------\n"
    "---------------------\n"
    "---------------------" },
  { "raise", two_rooms, MW_REVISION_RAISE, { 3, 4 }, { 0, 0 },
    "---------------------\n"
    "-#######-------------\n"
    "-#wwwww#-----#######-\n"
    "-#wSwww#######     #-\n"
    "-#wwwwwe   h     f #-\n"
    "-#wwPwG#######     #-\n"
    "-#######-----#######-\n"
    "---------------------\n"
    "---------------------\n"
    "---------------------" },
  { "raise/an-island", islands, MW_REVISION_RAISE, { 9, 1 }, { 0, 0 },
    "-------------\n"
    "-s  -   -eww-\n"
    "-   - h -wwF-\n"
    "-   -   -www-\n"
    "-------------" },
  { "duplicate", two_rooms, MW_REVISION_COPY, { 3, 4 }, { 0, 0 },
    "---------------------\n"
    "-#######-------------\n"
    "-#     #-----#######-\n"
    "-# s   #######     #-\n"
    "-#         h     f #-\n"
    "-#  o g#######     #-\n"
    "-## ####-----#######-\n"
    "--# #----------------\n"
    "--# #----------------\n"
    "-## ####-------------\n"
    "-#     #-------------\n"
    "-#     #-------------\n"
    "-#     #-------------\n"
    "-#  o g#-------------\n"
    "-#######-------------" },
  { "delete", junction, MW_REVISION_DELETE, { 7, 9 }, { 0, 0 },
    "-----------------\n"
    "-#####-----#####-\n"
    "-#s  #######   #-\n"
    "-#            f#-\n"
    "-#   #######   #-\n"
    "-#####-----#####-\n"
    "-----------------\n"
    "-----------------\n"
    "-----------------\n"
    "-----------------\n"
    "-----------------\n"
    "-----------------" },
};
/* clang-format on */

static MwSession *
open_level (const char *rows)
{
  MwSession *session = session_for (level_from_rows (rows));

  choose (session, &mw_tool_move, NULL, MW_FLOOR_BOTH);
  return session;
}

static const char *
shown_by (MwSession *session)
{
  return rows_of (mw_session_get_map (session));
}

static void
command (MwSession *session, MwRevisionType type, MwPoint cell)
{
  mw_session_edit (session, mw_edit_new_revise_room (mw_session_get_map (session),
                                                     mw_toolbox_get_floors (toolbox_of (session)),
                                                     cell, type));
  WAIT_UNTIL (!mw_session_is_editing (session));
}

static void
test_case (gconstpointer data)
{
  const Case *revision = data;
  g_autoptr (MwSession) session = open_level (revision->before);
  MwPoint from = revision->cell, to = mw_point_add (from, revision->offset);

  if (revision->type == MW_REVISION_MOVE)
    drag (session, AT (from.x, from.y), AT (to.x, to.y), 0);
  else
    command (session, revision->type, from);
  g_assert_cmpstr (shown_by (session), ==, revision->after);

  mw_document_undo (mw_session_get_document (session));
  g_assert_cmpstr (shown_by (session), ==, revision->before);
  g_assert_false (document_can_undo (mw_session_get_document (session)));
}

static void
test_lowering_removes_the_elevator (void)
{
  g_autoptr (MwSession) session = open_level (two_rooms);

  command (session, MW_REVISION_RAISE, MW_POINT (3, 4));
  command (session, MW_REVISION_LOWER, MW_POINT (3, 4));
  g_assert_cmpstr (shown_by (session), ==, two_rooms);
}

static void
test_refusals_give_a_reason (void)
{
  g_autoptr (MwSession) session = open_level (two_rooms);
  g_autoptr (MwSession) afloat = open_level (islands);
  const Notified *notified = watch_notifier ();

  drag (session, AT (15, 3), AT (7, 3), 0);
  assert_contains (notified->last_text, "Another room");
  drag (session, AT (7, 3), AT (4, 3), 0);
  assert_contains (notified->last_text, "3 tiles wide");
  drag (session, AT (7, 4), AT (7, 8), 0);
  assert_contains (notified->last_text, "stay in its wall");
  command (session, MW_REVISION_DELETE, MW_POINT (15, 3));
  assert_contains (notified->last_text, "the finish");
  command (session, MW_REVISION_RAISE, MW_POINT (9, 8));
  assert_contains (notified->last_text, "Point at a room");
  mw_toolbox_set_floors (toolbox_of (session), (MwFloors){ MW_FLOOR_BOTH, .locked = { TRUE } });
  drag (session, AT (15, 3), AT (14, 3), 0);
  assert_contains (notified->last_text, "locked");
  g_assert_cmpstr (shown_by (session), ==, two_rooms);

  drag (afloat, AT (9, 1), AT (12, 1), 0);
  assert_contains (notified->last_text, "no longer be reached");
  g_assert_cmpstr (shown_by (afloat), ==, islands);
}

static void
test_preview_and_escape (void)
{
  g_autoptr (MwSession) session = open_level (two_rooms);

  mw_toolbox_press (toolbox_of (session), AT (15, 3), 0);
  mw_toolbox_drag (toolbox_of (session), AT (15, 6), 0);
  mw_toolbox_drag (toolbox_of (session), AT (12, 3), 0);
  g_assert_cmpstr (shown_by (session), ==, cases[0].after);
  mw_toolbox_escape (toolbox_of (session));
  g_assert_cmpstr (shown_by (session), ==, two_rooms);
}

/* Only a part of this level is in the site, and the route is checked in a thread. */
static void
test_large_level (void)
{
  MwMap *level = level_from_rows (two_rooms);
  MwReshape larger = mw_reshape_to_bounds (MW_RECT (-300, -200, 400, 400));

  mw_reshape_apply (&larger, level);

  g_autoptr (MwSession) session = session_for (level);

  choose (session, &mw_tool_move, NULL, MW_FLOOR_BOTH);
  drag (session, AT (315, 203), AT (312, 203), 0);

  g_autoptr (MwClip) part =
      mw_clip_copy (mw_session_get_map (session), &MW_REGION (MW_RECT (300, 200, 21, 10)));

  g_assert_cmpstr (rows_of (part->map), ==, cases[0].after);
}

static const char *
describe_rooms (const char *rows)
{
  g_autoptr (MwMap) level = level_from_rows (rows);
  g_autoptr (MwLayout) layout = mw_layout_new (level);
  GString *text = g_string_new (NULL);

  for (guint number = 1; number <= layout->rooms->len; number++)
    {
      const MwRoom *room = mw_layout_get_room (layout, number);

      g_string_append_printf (text, "%d,%d %dx%d on %d; ", room->bounds.x, room->bounds.y,
                              room->bounds.width, room->bounds.height, room->floor + 1);
    }

  g_string_append_printf (text, "%u corridors, %u doors", layout->n_corridors, layout->doors->len);
  return keep (g_string_free (text, FALSE));
}

static void
test_recognition (void)
{
  g_assert_cmpstr (describe_rooms (two_rooms), ==,
                   "2,2 5x4 on 1; 14,3 5x3 on 1; 1 corridors, 2 doors");
  g_assert_cmpstr (describe_rooms (islands), ==,
                   "1,1 3x3 on 1; 5,1 3x3 on 1; 9,1 3x3 on 1; 0 corridors, 0 doors");
  /* This room is L-shaped, and has a pillar, a pit and a niche. */
  g_assert_cmpstr (
      describe_rooms ("#######----\n#wwwww#----\n#w#www#----\n#wwwww#####\n"
                      "#wwwwwwwww#\n#www#ww-ww#\n#wwwwwwwww#\n##H########\n-###-------"),
      ==, "1,1 9x6 on 2; 0 corridors, 0 doors");
}

static void
test_room_tool_keeps_doors (void)
{
  g_autoptr (MwSession) session = open_level (two_rooms);

  choose (session, &mw_tool_room, NULL, MW_FLOOR_BOTH);
  drag (session, AT (1, 1), AT (7, 6), 0);
  g_assert_cmpstr (shown_by (session), ==, two_rooms);
}

static void
test_room_tool_in_the_cistern (void)
{
  const char *path = corpus_path ("cases/cistern.dqm");

  if (path == NULL)
    return;

  g_autoptr (MwSourceFile) source = read_text (get_file (path), path);
  g_autoptr (MwSession) session = session_for (mw_map_copy (source->map));

  choose (session, &mw_tool_room, NULL, MW_FLOOR_BOTH);
  drag (session, AT (10, 11), AT (19, 18), 0);
  g_assert_cmpint (mw_map_get (mw_session_get_map (session), MW_POINT (19, 13)), ==, ' ');
  g_assert_cmpint (mw_map_get (mw_session_get_map (session), MW_POINT (12, 18)), ==, ' ');
  g_assert_cmpint (mw_map_get (mw_session_get_map (session), MW_POINT (10, 15)), ==, '#');
}

static void
test_obstacle_on_a_terrace (void)
{
  g_autoptr (MwSession) session = open_level ("www\nwww\nwww");
  const Notified *notified = watch_notifier ();

  choose (session, &mw_tool_brush, "obstacle", MW_FLOOR_BOTH);
  drag (session, AT (1, 1), AT (1, 1), 0);
  assert_contains (notified->last_text, "shaft");
}

static void
test_the_keyboard_moves_a_room_over_the_edge (void)
{
  g_autoptr (MwSession) by_keys = open_level (two_rooms);
  MwToolbox *toolbox = toolbox_of (by_keys);

  mw_cursor_move_to (mw_toolbox_get_cursor (toolbox), MW_POINT (5, 3));
  mw_toolbox_use_at_cursor (toolbox, 0);
  mw_cursor_move_to (mw_toolbox_get_cursor (toolbox), MW_POINT (5, 1));
  mw_toolbox_use_at_cursor (toolbox, 0);
  g_assert_cmpint (mw_session_get_map (by_keys)->height, ==, 11);
  g_assert_cmpint (mw_map_get (mw_session_get_map (by_keys), MW_POINT (3, 2)), ==, 's');
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (keep (g_strconcat ("/revising/", cases[i].name, NULL)), &cases[i],
                          test_case);
  g_test_add_func ("/revising/lowering-removes-the-elevator", test_lowering_removes_the_elevator);
  g_test_add_func ("/revising/refusals-give-a-reason", test_refusals_give_a_reason);
  g_test_add_func ("/revising/preview-and-escape", test_preview_and_escape);
  g_test_add_func ("/revising/large-level", test_large_level);
  g_test_add_func ("/revising/recognition", test_recognition);
  g_test_add_func ("/revising/room-tool-keeps-doors", test_room_tool_keeps_doors);
  g_test_add_func ("/revising/room-tool-in-the-cistern", test_room_tool_in_the_cistern);
  g_test_add_func ("/revising/obstacle-on-a-terrace", test_obstacle_on_a_terrace);

  g_test_add_func ("/revising/the-keyboard-moves-a-room-over-the-edge",
                   test_the_keyboard_moves_a_room_over_the_edge);
  return g_test_run ();
}
