/* Applies random revisions to generated levels and to the game's own, as the pointer and the
 * commands do. MW_REVISIONS sets how many each level gets. */

#include "mw-level-route.h"
#include "mw-room-tools.h"
#include "test-support.h"

typedef struct
{
  int tried, accepted;
} Tally;

static MwVerdict
judge (const MwMap *level)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);

  return route->verdict;
}

static int
count_things (const MwMap *level, guint8 thing)
{
  g_autoptr (GArray) found = mw_level_find (level, thing);

  return (int) found->len;
}

static gboolean
leads_into_void (MwPoint from, MwSide side, gconstpointer level)
{
  return mw_map_get (level, mw_point_step (from, side)) == MW_TILE_VOID;
}

/* Counts the places where a player could walk off the level into the void around it. */
static int
count_holes (const MwMap *level)
{
  g_autoptr (MwMap) framed = mw_map_copy (level);
  MwReshape frame = mw_reshape_to_bounds (mw_rect_grow (mw_map_bounds (level), 1));
  int holes = 0;

  mw_reshape_apply (&frame, framed);

  g_auto (MwRegion) outside = mw_map_flood (framed, MW_POINT (0, 0), leads_into_void, framed, NULL);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (framed))
    for (MwSide side = 0; side < MW_N_SIDES && mw_tile_is_open (mw_map_get (framed, cell)); side++)
      holes += mw_region_contains (&outside, mw_point_step (cell, side));

  return holes;
}

static gboolean
has_open_bridge (const MwMap *level)
{
  g_autoptr (MwLayout) layout = mw_layout_new (level);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      if (mw_map_get (level, cell) == MW_TILE_BRIDGE
          && mw_labels_get_room (&layout->labels, cell) == 0
          && mw_level_get (level, mw_point_step (cell, side)) == MW_TILE_VOID)
        return TRUE;

  return FALSE;
}

/* Returns a place at which the pointer takes a part, or a room if @wants_room, and not a thing. */
static gboolean
choose_place (const MwMap *level, GRand *random, gboolean wants_room, MwVector *place,
              MwPartType *type)
{
  g_autoptr (MwSite) site = mw_site_new (level, MW_POINT (0, 0), NULL);
  MwPartType wanted =
      wants_room ? MW_PART_ROOM : g_rand_int_range (random, MW_PART_ROOM, MW_PART_CORRIDOR + 1);

  for (int tries = 0; tries < 300; tries++)
    {
      *place = MW_VECTOR (g_rand_double_range (random, 0, level->width),
                          g_rand_double_range (random, 0, level->height));
      *type = mw_site_find_part (site, *place).type;
      if (*type == wanted
          && mw_thing_lookup (mw_map_get (level, mw_vector_to_cell (*place))) == NULL)
        return TRUE;
    }

  return FALSE;
}

static void
check_result (const MwMap *before, const MwMap *after, MwRevisionType type)
{
  if (judge (before) <= MW_VERDICT_CHAINED_BLASTS)
    g_assert_cmpint (judge (after), <=, judge (before));
  /* Islands and open bridges change their shores, so only a closed level can be held to this. */
  if (count_holes (before) == 0 && !has_open_bridge (before))
    g_assert_cmpint (count_holes (after), ==, 0);

  for (const MwTile *thing = mw_things; thing->symbol != 0; thing++)
    {
      int had = count_things (before, thing->symbol), has = count_things (after, thing->symbol);

      if (type == MW_REVISION_COPY && !thing->unique)
        g_assert_cmpint (has, >=, had);
      else if (type == MW_REVISION_DELETE && !thing->unique)
        g_assert_cmpint (has, <=, had);
      else
        g_assert_cmpint (has, ==, had);
    }
}

static void
revise_once (MwSession *session, GRand *random, Tally *tally)
{
  const MwMap *level = mw_session_get_map (session);
  MwDocument *document = mw_session_get_document (session);
  g_autoptr (MwMap) before = mw_map_copy (level);
  MwRevisionType type = g_rand_int_range (random, 0, 3) > 0
                            ? MW_REVISION_MOVE
                            : g_rand_int_range (random, 0, MW_REVISION_DELETE + 1);
  const Notified *notified = watch_notifier ();
  MwVector place;
  MwPartType part;

  if (!choose_place (level, random, type != MW_REVISION_MOVE, &place, &part))
    return;

  MwVector to = { place.x + g_rand_int_range (random, 1, 4) * (g_rand_boolean (random) ? 1 : -1),
                  place.y + g_rand_int_range (random, 1, 4) * (g_rand_boolean (random) ? 1 : -1) };
  int messages = notified->notifications;
  MwState state = mw_document_get_state (document);

  if (type == MW_REVISION_MOVE)
    drag (session, place, to, 0);
  else
    mw_session_edit (session, mw_edit_new_revise_room (level, MW_FLOORS_DEFAULT,
                                                       mw_vector_to_cell (place), type));
  WAIT_UNTIL (!mw_session_is_editing (session));

  tally->tried++;
  if (mw_document_get_state (document) == state)
    {
      g_assert_true (mw_map_equal (level, before));
      g_assert_cmpint (notified->notifications, >, messages);
      return;
    }

  tally->accepted++;
  check_result (before, level, type);

  g_autoptr (MwMap) after = mw_map_copy (level);

  mw_document_undo (document);
  g_assert_cmpstr (write_as (level, "dqm", ""), ==, write_as (before, "dqm", ""));
  mw_document_redo (document);
  g_assert_true (mw_map_equal (level, after));
}

/* Takes @level. */
static void
revise_often (MwMap *level, guint32 seed, Tally *tally)
{
  const char *wanted = g_getenv ("MW_REVISIONS");
  g_autoptr (MwSession) session = session_for (level);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_move);
  for (guint64 i = 0; i < (wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : 20); i++)
    revise_once (session, random, tally);
}

/* Refusing everything would keep every promise, so a fair share has to be accepted. */
static void
check_tally (const Tally *tally)
{
  g_test_message ("%d of %d revisions were accepted", tally->accepted, tally->tried);
  g_assert_cmpint (4 * tally->accepted, >, tally->tried);
}

static void
test_generated (gconstpointer style)
{
  Tally tally = { 0 };

  for (guint seed = 1; seed <= 8; seed++)
    revise_often (generate (style, "", seed), seed, &tally);

  check_tally (&tally);
}

static void
test_game (void)
{
  static const char *const names[] = { "dqm/game/ARENA.dqm",    "dqm/game/bridge.dqm",
                                       "dqm/game/example0.dqm", "dqm/game/just a jump.dqm",
                                       "dqm/game/parkour0.dqm", "dqm/game/test_bum.dqm",
                                       "dqm/game/tutorial.dqm", "cases/cistern.dqm" };
  Tally tally = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *path = corpus_path (names[i]);

      if (path == NULL)
        return;

      g_autoptr (MwSourceFile) source = read_text (get_file (path), path);

      revise_often (mw_map_copy (source->map), i, &tally);
    }

  check_tally (&tally);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/random-revisions/halls", "halls", test_generated);
  g_test_add_data_func ("/random-revisions/dungeon", "dungeon", test_generated);
  g_test_add_data_func ("/random-revisions/caves", "caves", test_generated);
  g_test_add_data_func ("/random-revisions/islands", "islands", test_generated);
  g_test_add_func ("/random-revisions/game", test_game);
  return g_test_run ();
}
