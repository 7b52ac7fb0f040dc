#include "mw-cli.h"
#include "mw-game-reading.h"
#include "mw-json-print.h"
#include "mw-layout.h"
#include "mw-level-route.h"
#include "mw-maze-solution.h"
#include "mw-notes.h"
#include "mw-picture.h"
#include "mw-strings.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean as_json;

static const GOptionEntry flags[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json,
    N_ ("Print one JSON object, or an array for several files") },
  G_OPTION_ENTRY_NULL,
};

/* Each fact is written both as JSON and as text, and one of the two is printed in the end. */
typedef struct
{
  GString *json;
  GString *text;
} Report;

/* Adds a line of text and a JSON key. The caller adds the JSON value to the returned string. */
G_GNUC_PRINTF (4, 5)
static GString *
add_fact (Report *report, const char *key, const char *label, const char *format, ...)
{
  va_list arguments;

  g_string_append_printf (report->text, "%s: ", label);
  va_start (arguments, format);
  g_string_append_vprintf (report->text, format, arguments);
  va_end (arguments);
  g_string_append_c (report->text, '\n');

  return mw_json_append_key (report->json, key);
}

static void
add_none (Report *report, const char *key, const char *label)
{
  mw_json_append (add_fact (report, key, label, "%s", _ ("none")), "null");
}

static void
add_number (Report *report, const char *key, const char *label, int number)
{
  mw_json_append (add_fact (report, key, label, "%d", number), "%d", number);
}

/* A number with @decimals is rounded to them in the text, but not in JSON. */
static void
add_number_if (Report *report, const char *key, const char *label, gboolean exists, double number,
               int decimals)
{
  if (!exists)
    add_none (report, key, label);
  else if (decimals == 0)
    add_number (report, key, label, (int) number);
  else
    mw_json_append_number (add_fact (report, key, label, "%.*f", decimals, number), number);
}

static void
add_integers (GString *json, const int *integers, int count)
{
  mw_json_append (json, "[");
  for (int i = 0; i < count; i++)
    mw_json_append (json, "%d", integers[i]);
  mw_json_append (json, "]");
}

static void
add_door (Report *report, const char *key, const char *label, MwMark mark)
{
  if (mark.type != MW_MARK_DOOR)
    {
      add_none (report, key, label);
      return;
    }

  add_fact (report, key, label, "%s,%d", mw_side_to_string (mark.side), mw_door_get_offset (mark));
  mw_json_append (report->json, "['%s',%d]", mw_side_to_string (mark.side),
                  mw_door_get_offset (mark));
}

static void
add_cell (Report *report, const char *key, const char *label, MwMark mark)
{
  if (mark.type == MW_MARK_NONE)
    add_none (report, key, label);
  else
    add_integers (add_fact (report, key, label, "%d,%d", mark.cell.x, mark.cell.y),
                  (const int[]){ mark.cell.x, mark.cell.y }, 2);
}

static void
add_solution (Report *report, const MwMazeSolution *solution)
{
  const char *grid = solution->grid->name;
  gboolean is_solved = solution->stats.solution_length != MW_NO_SOLUTION;

  add_number_if (report, "solution_length", _ ("Solution length"), is_solved,
                 solution->stats.solution_length, 0);
  add_number_if (report, "decisions", _ ("Decisions"), is_solved, solution->decisions, 0);
  add_number_if (report, "difficulty", _ ("Difficulty"),
                 is_solved && solution->grid == &mw_grid_square, solution->difficulty, 1);
  mw_json_append_text (add_fact (report, "grid", _ ("Grid"), "%s", grid), grid);
  add_number_if (report, "effort", _ ("Effort"), is_solved, solution->effort, 1);
  add_number_if (report, "stars", _ ("Stars"), is_solved, mw_effort_to_stars (solution->effort), 0);
}

static void
add_maze (Report *report, const MwSourceFile *source_file)
{
  const MwMap *maze = source_file->map;
  g_autoptr (MwMazeSolution) solution = mw_maze_solution_new (maze, NULL, NULL);
  const MwMazeStats stats = solution->stats;

  if (maze->kind == MW_KIND_MAZE)
    {
      add_door (report, "in", _ ("Door in"), mw_maze_get_mark (maze, MW_START));
      add_door (report, "out", _ ("Door out"), mw_maze_get_mark (maze, MW_END));
    }
  else if (solution->grid->has_rings)
    add_number (report, "rings", _ ("Rings"), maze->height - 1);
  add_cell (report, "start", _ ("Start"), mw_maze_get_mark (maze, MW_START));
  add_cell (report, "end", _ ("End"), mw_maze_get_mark (maze, MW_END));
  mw_json_append (
      add_fact (report, "perfect", _ ("Perfect"), "%s", stats.perfect ? _ ("yes") : _ ("no")),
      stats.perfect ? "true" : "false");
  add_number (report, "open_cells", _ ("Open cells"), stats.open_cells);
  add_number (report, "regions", _ ("Regions"), stats.regions);
  add_number (report, "loops", _ ("Loops"), stats.loops);
  add_number (report, "dead_ends", _ ("Dead ends"), stats.dead_ends);
  add_solution (report, solution);
}

static void
add_thing (Report *report, const char *key, const char *label, const MwMap *level, guint8 thing)
{
  MwPoint cell;

  if (!mw_level_find_last (level, thing, &cell))
    {
      add_none (report, key, label);
      return;
    }

  int floor = (int) mw_thing_get_floor (mw_map_get (level, cell)) + 1;

  add_integers (add_fact (report, key, label, _ ("%d,%d on Floor %d"), cell.x, cell.y, floor),
                (const int[]){ cell.x, cell.y, floor }, 3);
}

static void
add_route (Report *report, const MwMap *level)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);
  const char *moves = mw_verdict_get_name (route->verdict);
  const char *kind = route->verdict == MW_VERDICT_WALK      ? "walk"
                     : route->verdict < MW_VERDICT_NO_ROUTE ? "jump"
                                                            : "none";

  /* A NULL string becomes null in JSON. */
  mw_json_append_text (
      add_fact (report, "route", _ ("Route"), "%s", mw_verdict_describe (route->verdict)),
      moves != NULL ? kind : NULL);
  mw_json_append_text (mw_json_append_key (report->json, "moves"), moves);
}

static void
add_rounded (GString *json, double number)
{
  if (isfinite (number))
    mw_json_append_number (json, round (number * 1e6) / 1e6 + 0.0);
  else
    mw_json_append_text (json, isnan (number) ? "nan" : number > 0 ? "inf" : "-inf");
}

static void
add_game_reading (Report *report, GBytes *bytes)
{
  g_autoptr (MwGameReading) game = mw_game_reading_new (bytes);
  GString *json = report->json;

  if (game->outcome != MW_GAME_LOADS)
    {
      mw_json_append (add_fact (report, "in_game", _ ("In the game"), "%s", _ ("a crash")), "null");
      return;
    }

  add_fact (report, "in_game", _ ("In the game"), "%d × %d", game->width, game->height);
  mw_json_append (json, "{'width':%d,'height':%d", game->width, game->height);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwPoint cell = game->marks[role];

      mw_json_append_key (json, role == MW_START ? "start" : "finish");
      if (cell.x >= 0)
        add_integers (json,
                      (const int[]){ cell.x, cell.y,
                                     (int) mw_thing_get_floor (game->cells[cell.y][cell.x]) + 1 },
                      3);
      else
        mw_json_append (json, "null");
    }

  mw_json_append (json, "'facing':[");
  add_rounded (json, game->facing.x);
  add_rounded (json, game->facing.y);
  mw_json_append (json, "],'skyColor':[");
  for (int i = 0; i < 3; i++)
    add_rounded (json, game->sky[i]);
  mw_json_append (json, "],'fogStrength':");
  add_rounded (json, game->fog);
  mw_json_append (json, "}");
}

static void
add_notes (Report *report, const MwMap *level)
{
  g_autoptr (GArray) notes = mw_level_list_notes (level);

  mw_json_append (add_fact (report, "notes", _ ("Notes"), "%u", notes->len), "[");
  for (guint i = 0; i < notes->len; i++)
    {
      const MwNote *note = &g_array_index (notes, MwNote, i);
      g_autofree char *shown = mw_printable (note->text, -1);

      mw_json_append (report->json, "{'x':%d,'y':%d,'text':", note->cell.x, note->cell.y);
      mw_json_append_text (report->json, note->text);
      mw_json_append (report->json, "}");
      g_string_append_printf (report->text, "  %d,%d: %s\n", note->cell.x, note->cell.y, shown);
    }
  mw_json_append (report->json, "]");
}

static void
add_rooms (Report *report, const MwMap *level)
{
  g_autoptr (MwLayout) layout = mw_layout_new (level);

  mw_json_append (add_fact (report, "rooms", _ ("Rooms"), "%u", layout->rooms->len), "[");
  for (guint number = 1; number <= layout->rooms->len; number++)
    {
      const MwRoom *room = mw_layout_get_room (layout, number);

      mw_json_append (report->json, "{'x':%d,'y':%d,'width':%d,'height':%d,'floor':%d}",
                      room->bounds.x, room->bounds.y, room->bounds.width, room->bounds.height,
                      room->floor + 1);
    }
  mw_json_append (report->json, "]");
}

static void
add_level (Report *report, const MwSourceFile *source_file)
{
  const MwMap *level = source_file->map;
  g_autoptr (MwMap) without_notes = mw_map_copy (level);

  mw_level_remove_notes (without_notes);

  const MwAttributes *attributes = without_notes->properties.attributes;

  add_thing (report, "start", _ ("Start"), level, MW_THING_START);
  add_thing (report, "finish", _ ("Finish"), level, MW_THING_FINISH);

  add_fact (report, "attributes", _ ("Attributes"), "%u", mw_attributes_count (attributes));
  mw_json_append_attributes (report->json, attributes);
  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];
      g_autofree char *name = mw_printable (attribute->name, -1);
      g_autofree char *joined = g_strjoinv (" ", attribute->values);
      g_autofree char *values = mw_printable (joined, -1);

      g_string_append_printf (report->text, "  %s: %s\n", name, values);
    }
  add_notes (report, level);
  add_rooms (report, level);
  add_route (report, level);

  /* A level from Tiled is shown as the game would load it once it is saved. */
  g_autoptr (GBytes) saved = NULL;

  if (!source_file->format->is_game_level)
    saved = mw_encode (level, &(MwTarget){ &mw_format_dqm }, NULL, NULL, NULL);
  add_game_reading (report, saved != NULL ? saved : source_file->bytes);
}

/* One format reads all pictures, so theirs is told by the bytes. */
static const char *
get_format_name (const MwSourceFile *source_file)
{
  const char *type = mw_picture_get_type_name (source_file->bytes);

  return type != NULL ? type : source_file->format->name;
}

/* @path is NULL unless several files are described. */
static void
describe (Report *report, const MwSourceFile *source_file, const char *path)
{
  static void (*const add_kind[MW_N_KINDS]) (Report *, const MwSourceFile *) = {
    [MW_KIND_MAZE] = add_maze,
    [MW_KIND_LEVEL] = add_level,
    [MW_KIND_GRID_MAZE] = add_maze,
  };
  /* A script sees one kind of maze, and its grid. */
  const char *kind = mw_kind_is_in (source_file->map->kind, MW_ANY_MAZE)
                         ? mw_maze_kind.name
                         : mw_map_get_info (source_file->map)->name;

  mw_json_append (report->json, "{");
  if (path != NULL)
    {
      g_autofree char *shown = mw_printable (path, -1);

      g_string_append (report->text, report->text->len > 0 ? "\n" : "");
      mw_json_append_text (add_fact (report, "file", _ ("File"), "%s", shown), path);
    }

  const char *format = get_format_name (source_file);

  mw_json_append_text (add_fact (report, "kind", _ ("Kind"), "%s", kind), kind);
  mw_json_append_text (add_fact (report, "format", _ ("Format"), "%s", format), format);
  add_number (report, "width", _ ("Width"), source_file->map->width);
  add_number (report, "height", _ ("Height"), source_file->map->height);

  add_kind[source_file->map->kind](report, source_file);
  mw_json_append (report->json, "}");
}

/* A file that cannot be read is reported, and the others are still described. */
static MwExit
run (MwCli *cli)
{
  GStrv paths = cli->arguments;
  g_autoptr (GString) json = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean are_several = paths[1] != NULL;
  MwExit status = MW_EXIT_DONE;

  if (are_several)
    mw_json_append (json, "[");

  for (; *paths != NULL; paths++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MwSourceFile) source_file = mw_cli_load (&cli->input, *paths, &error);

      if (source_file != NULL)
        describe (&(Report){ json, text }, source_file, are_several ? *paths : NULL);
      else
        status = mw_cli_fail (*paths, error);
    }

  if (are_several)
    mw_json_append (json, "]");
  else if (status != MW_EXIT_DONE)
    return status;

  MwExit printed = as_json ? mw_cli_print ("%s\n", json->str) : mw_cli_print ("%s", text->str);

  return printed == MW_EXIT_DONE ? status : printed;
}

const MwCliCommand mw_command_info = {
  .name = "info",
  .usage = N_ ("FILE…"),
  .summary = N_ ("Describe a maze or a level"),
  .run = run,
  .n_arguments = { 1, G_MAXUINT },
  .kinds = MW_ANY_MAP,
  .flags = flags,
};
