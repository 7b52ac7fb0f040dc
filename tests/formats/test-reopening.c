/* Tests that a map which is written without a warning opens again as the same map. */

#include "mw-look.h"
#include "mw-strings.h"
#include "test-support.h"

/* MW_REOPENING_RUNS in the environment asks for another number of small maps for each format. */
#define DEFAULT_RUNS 600
/* There is one large map for so many small ones. */
#define RUNS_PER_LARGE_MAP 15
#define MAX_SMALL_SIDE 9

#define PICK(random, array) ((array)[g_rand_int_range ((random), 0, G_N_ELEMENTS (array))])

typedef enum
{
  OUTCOME_REFUSED,
  OUTCOME_WARNED,
  OUTCOME_SAME,
  N_OUTCOMES
} Outcome;

static int
count_runs (void)
{
  const char *runs = g_getenv ("MW_REOPENING_RUNS");

  return runs != NULL ? (int) g_ascii_strtoll (runs, NULL, 10) : DEFAULT_RUNS;
}

static gboolean
one_in (GRand *random, int count)
{
  return g_rand_int_range (random, 0, count) == 0;
}

static MwPoint
pick_cell (GRand *random, const MwMap *map)
{
  return mw_map_point (map, g_rand_int_range (random, 0, (int) mw_map_area (map)));
}

/* Half of the small sides are 1 to 3, where drawings are most easily taken for others. */
static int
pick_side (GRand *random, gboolean is_large)
{
  if (is_large)
    return MW_LARGE_MAZE_SIDE + g_rand_int_range (random, 0, 4);

  return g_rand_int_range (random, 1, (g_rand_boolean (random) ? 3 : MAX_SMALL_SIDE) + 1);
}

/* A shape that does not fit the size gives way to a rectangle. */
static MwMap *
generate_maze (GRand *random, int width, int height, const char *shape)
{
  const MwGenerator *generators[] = { &mw_generator_backtracker, &mw_generator_kruskal,
                                      &mw_generator_sidewinder, &mw_generator_division };
  const MwGenerator *generator = PICK (random, generators);
  g_autofree char *text = g_strdup_printf ("width=%d;height=%d;shape=%s;braid=%s", width, height,
                                           shape, one_in (random, 3) ? "0.7" : "0");
  g_autoptr (MwOptions) options = parse_options (generator->options, text);
  MwMap *maze = mw_generate (generator, options, NULL, g_rand_int (random), NULL, NULL);

  if (maze != NULL)
    return maze;

  mw_options_set (options, "shape", "rectangle", NULL);
  return mw_generate (generator, options, NULL, g_rand_int (random), NULL, NULL);
}

/* Gives an empty room, sealed cells, stripes either way, or noise. */
static void
redraw_walls (GRand *random, MwMap *maze)
{
  static const double shares[] = { 0, 0.02, 0.5, 1 };
  double upright = PICK (random, shares), across = PICK (random, shares);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (mw_maze_is_inner (maze, cell, side))
        mw_maze_set_wall (maze, cell, side,
                          g_rand_double (random) < (side == MW_SIDE_RIGHT ? upright : across));
}

/* The mark becomes a door if its cell faces the outside, also in the hole of a shape. */
static void
move_mark (GRand *random, MwMap *maze, MwRole role)
{
  MwMark mark =
      g_rand_boolean (random)
          ? MW_DOOR_MARK (pick_cell (random, maze), g_rand_int_range (random, 0, MW_N_SIDES))
          : mw_maze_get_outer_wall (maze,
                                    g_rand_int_range (random, 0, mw_maze_count_outer_walls (maze)));

  if (one_in (random, 4) || !mw_maze_is_open (maze, mark.cell))
    mark = MW_NO_MARK;
  else if (!mw_maze_faces_outside (maze, mark.cell, mark.side))
    mark = MW_CELL_MARK (mark.cell);

  mw_maze_set_mark (maze, role, mark);
}

static void
turn_doors_into_cells (MwMap *maze)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type == MW_MARK_DOOR)
      mw_maze_set_mark (maze, role, MW_CELL_MARK (mw_maze_get_mark (maze, role).cell));
}

static void
edit_maze (GRand *random, MwMap *maze)
{
  if (one_in (random, 4))
    redraw_walls (random, maze);
  for (int i = one_in (random, 4) ? g_rand_int_range (random, 1, 12) : 0; i > 0; i--)
    mw_maze_set_cell_type (maze, pick_cell (random, maze),
                           g_rand_boolean (random) ? MW_CELL_SOLID : MW_CELL_OUTSIDE);
  for (int i = one_in (random, 6) ? g_rand_int_range (random, 1, 8) : 0; i > 0; i--)
    {
      MwMark wall = mw_maze_get_outer_wall (
          maze, g_rand_int_range (random, 0, mw_maze_count_outer_walls (maze)));

      mw_maze_set_wall (maze, wall.cell, wall.side, FALSE);
    }
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (one_in (random, 3))
      move_mark (random, maze, role);
  if (one_in (random, 5))
    turn_doors_into_cells (maze);
}

static MwMap *
make_maze (GRand *random, gboolean is_large)
{
  static const char *const shapes[] = { "circle", "heart", "star", "diamond", "ring" };
  int width = pick_side (random, is_large), height = pick_side (random, is_large);
  MwMap *maze = generate_maze (random, width, height,
                               one_in (random, 4) ? PICK (random, shapes) : "rectangle");

  edit_maze (random, maze);
  return maze;
}

/* Unknown tiles include those that mean something to the reader of a level or of a maze. */
static void
edit_level (GRand *random, MwMap *level)
{
  static const char known[] = "-   ###wwcpPeoOtsfhdmlgkSFHDMLGKJ", unknown[] = "{}\"[1+|_\t\xc3";
  gboolean has_unknown = one_in (random, 4);

  for (int i = g_rand_int_range (random, 0, 2 * (int) mw_map_area (level) + 1); i > 0; i--)
    mw_map_set (level, pick_cell (random, level),
                has_unknown && one_in (random, 4)
                    ? unknown[g_rand_int_range (random, 0, sizeof unknown - 1)]
                    : known[g_rand_int_range (random, 0, sizeof known - 1)]);

  if (one_in (random, 3))
    mw_properties_clear (&level->properties);
  else if (g_rand_boolean (random))
    mw_level_set_text (level, MW_NEXT_MAP, "sub/näch {ste}: a.dqm");
}

static MwMap *
make_level (GRand *random, gboolean is_large)
{
  int width = pick_side (random, is_large), height = pick_side (random, is_large);
  MwMap *level = mw_map_new_filled (MW_KIND_LEVEL, width, height, MW_TILE_WALL);

  mw_level_set_numbers (level, MW_FOG_STRENGTH, (const double[]){ g_rand_double (random) }, 1);
  edit_level (random, level);
  return level;
}

/* These make the maps that the generators give, and which every format should hold. */
static MwMap *
make_plain_maze (GRand *random, gboolean is_large)
{
  int width = pick_side (random, is_large) + 2, height = pick_side (random, is_large) + 2;

  return generate_maze (random, width, height, "rectangle");
}

static MwMap *
make_plain_level (GRand *random, gboolean is_large)
{
  return random_level (random, is_large ? MW_LARGE_MAZE_SIDE : MAX_SMALL_SIDE);
}

static const struct
{
  MwMap *(*make) (GRand *random, gboolean is_large);
  MwMap *(*make_plain) (GRand *random, gboolean is_large);
  void (*edit) (GRand *random, MwMap *map);
} kinds[MW_N_KINDS] = {
  [MW_KIND_MAZE] = { make_maze, make_plain_maze, edit_maze },
  [MW_KIND_LEVEL] = { make_level, make_plain_level, edit_level },
};

static char *
make_value (GRand *random, const MwOptionSpec *spec)
{
  static const char *const texts[] = {
    "#",  "##", "# ", "██", "🧱", "X", "o",  "+",   "*", "%", "@",   "1",    "0", "F",  ".", " ",
    "",   "-",  "|",  "_",  "i",    "S", "E",  "ab",  "s", "e", "P",   "[]",   "{", "\"", ",", ", ",
    "//", ";",  "\t", "  ", "┼",    "─", "()", "```", ">", "w", "@$%", "EXIT", "é", "A"
  };
  static const char *const colors[] = { "black",   "white",   "transparent", "#010101",
                                        "#204a87", "#ff7f00", "#808080" };
  int choices = 0;

  switch (spec->type)
    {
    case MW_OPTION_FLAG:
      return g_strdup (g_rand_boolean (random) ? "true" : "false");
    case MW_OPTION_INTEGER:
      return g_strdup_printf (
          "%d",
          g_rand_int_range (random, (int) spec->min,
                            (int) MIN (spec->max, spec->min + (one_in (random, 8) ? 64 : 4)) + 1));
    case MW_OPTION_NUMBER:
      return mw_number_format (g_rand_double_range (random, spec->min, spec->max));
    case MW_OPTION_COLOR:
      return g_strdup (PICK (random, colors));
    case MW_OPTION_CHOICE:
      while (spec->choices[choices].value != NULL)
        choices++;
      return g_strdup (spec->choices[g_rand_int_range (random, 0, choices)].value);
    case MW_OPTION_TEXT:
    default:
      return g_strdup (PICK (random, texts));
    }
}

/* Starts from the defaults or from those of an extension. A refused value changes nothing. */
/* A picture in another look is not meant to open again. */
static gboolean
changes_look (const MwOptionSpec *spec)
{
  return spec == &mw_option_look || spec == &mw_option_style || spec == &mw_option_solution_style
         || spec->is_picture;
}

static MwOptions *
make_options (GRand *random, const MwFormat *format)
{
  MwOptions *options = NULL;
  int rarity = g_rand_int_range (random, 2, 8);

  for (const MwVariant *variant = format->variants;
       variant != NULL && variant->extension != NULL && options == NULL; variant++)
    if (one_in (random, 4))
      options = mw_format_get_options_for (format, variant->extension);
  if (options == NULL)
    options = mw_options_new (format->options);

  for (const MwOptionSpec *const *spec = format->options; spec != NULL && *spec != NULL; spec++)
    if (one_in (random, rarity) && !changes_look (*spec))
      {
        g_autofree char *value = make_value (random, *spec);

        mw_options_set (options, (*spec)->name, value, NULL);
      }

  return options;
}

/* Some files get the extension of another format, or one that none has. */
static char *
make_filename (GRand *random, const MwTarget *target)
{
  const char *extension = mw_target_get_extension (target);

  for (int i = 0; mw_formats[i] != NULL; i++)
    if (one_in (random, 80))
      extension = mw_formats[i]->extension;

  return g_strconcat ("map", one_in (random, 20) ? ".other" : extension, NULL);
}

static char *
describe (const MwTarget *target, GBytes *bytes)
{
  g_auto (GStrv) changes =
      target->options != NULL ? mw_options_list_changes (target->options) : NULL;
  g_autofree char *options = changes != NULL ? g_strjoinv (";", changes) : g_strdup ("own style");

  return g_strdup_printf ("“%s” as %s (%s):\n%.*s", target->filename, target->format->name, options,
                          target->format->is_binary ? 0 : (int) g_bytes_get_size (bytes),
                          (const char *) g_bytes_get_data (bytes, NULL));
}

/* Sets @reopened, if given, to the file as it opens, or to NULL. */
static Outcome
write_and_reopen (const MwMap *map, const MwTarget *target, MwSourceFile **reopened)
{
  g_autoptr (GPtrArray) losses = mw_warnings_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = mw_encode (map, target, losses, NULL, &error);

  /* Only options that contradict each other may keep a file from being written. */
  if (bytes == NULL)
    {
      g_assert_error (error, MW_ERROR, MW_ERROR_OPTION);
      return OUTCOME_REFUSED;
    }

  g_autoptr (MwSourceFile) original = mw_source_file_read (bytes, target->filename, NULL, &error);
  gboolean is_same = original != NULL && mw_map_equal (original->map, map);

  if (losses->len == 0 && !is_same)
    g_error ("There is no warning about %s\n%s", describe (target, bytes),
             error != NULL ? error->message : "It opens as another map.");
  if (losses->len > 0 && is_same && target->source_file == NULL)
    g_error ("There is a needless warning about %s\n%s", describe (target, bytes),
             join_notes (losses));

  if (reopened != NULL)
    *reopened = g_steal_pointer (&original);
  return losses->len > 0 ? OUTCOME_WARNED : OUTCOME_SAME;
}

/* Saves an edited map in the style of the file that it came from, maybe under another name. */
static void
edit_and_save (GRand *random, MwSourceFile *original)
{
  g_autoptr (MwMap) map = mw_map_copy (original->map);
  MwTarget target = { original->format, NULL, original };
  g_autofree char *filename = make_filename (random, &target);

  target.filename = filename;
  kinds[map->kind].edit (random, map);
  write_and_reopen (map, &target, NULL);
}

static void
test_any_map_warns_or_opens_the_same (gconstpointer data)
{
  const MwFormat *format = data;
  int outcomes[N_OUTCOMES] = { 0 }, runs = count_runs ();

  for (int run = 0; run < runs; run++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (format->name) + run);
      gboolean is_large = run % RUNS_PER_LARGE_MAP == 0;
      g_autoptr (MwMap) map = kinds[g_bit_nth_lsf (format->kinds, -1)].make (random, is_large);
      g_autoptr (MwOptions) options = make_options (random, format);
      MwTarget target = { format, options };
      g_autofree char *filename = make_filename (random, &target);
      g_autoptr (MwSourceFile) original = NULL;

      target.filename = filename;
      outcomes[write_and_reopen (map, &target, &original)]++;
      if (original != NULL && !original->format->is_export)
        edit_and_save (random, original);
    }

  g_test_message ("%d open the same, %d warn and %d are refused", outcomes[OUTCOME_SAME],
                  outcomes[OUTCOME_WARNED], outcomes[OUTCOME_REFUSED]);
  g_assert_cmpint (outcomes[OUTCOME_SAME], >, runs / 20);
  g_assert_cmpint (outcomes[OUTCOME_WARNED], >, 0);
  g_assert_cmpint (outcomes[OUTCOME_REFUSED], <, runs / 8);
}

/* A format that warned about everything would pass the test above. */
static void
test_plain_maps_need_no_warning (gconstpointer data)
{
  const MwFormat *format = data;
  int same = 0, runs = count_runs () / 6;

  for (int run = 0; run < runs; run++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (run);
      g_autoptr (MwMap) map = kinds[g_bit_nth_lsf (format->kinds, -1)].make_plain (
          random, run % RUNS_PER_LARGE_MAP == 0);

      /* This format has no doors. */
      if (format == &mw_format_nesw)
        turn_doors_into_cells (map);

      same += write_and_reopen (map, &(MwTarget){ format, .filename = format->extension }, NULL)
              == OUTCOME_SAME;
    }

  g_test_message ("%d of %d open the same", same, runs);
  g_assert_cmpint (same, >=, runs * 95 / 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    if ((*format)->kinds & MW_SQUARE_MAPS)
      {
        g_autofree char *any = g_strdup_printf ("/reopening/%s/any-map", (*format)->name);
        g_autofree char *plain = g_strdup_printf ("/reopening/%s/plain-maps", (*format)->name);

        g_test_add_data_func (any, *format, test_any_map_warns_or_opens_the_same);
        g_test_add_data_func (plain, *format, test_plain_maps_need_no_warning);
      }

  return g_test_run ();
}
