/* Writes a maze in JSON, either afresh or by patching the tokens of its source file. */

#include "mw-json-maze.h"

#include <glib/gi18n.h>

/* A printer lays out tokens in the format's compact or pretty style. */
typedef struct
{
  GString *out;
  gboolean pretty;
  const char *newline;
  int depth;
  char previous;
} Printer;

static void
print (Printer *printer, const char *token, gssize length)
{
  gboolean closes = *token == '}' || *token == ']';
  gboolean after_opener = printer->previous == '{' || printer->previous == '[';

  printer->depth -= closes;
  if (printer->pretty && (closes != after_opener || printer->previous == ','))
    g_string_append_printf (printer->out, "%s%*s", printer->newline, 4 * printer->depth, "");
  else if (printer->pretty && printer->previous == ':')
    g_string_append_c (printer->out, ' ');

  g_string_append_len (printer->out, token, length);
  printer->depth += *token == '{' || *token == '[';
  printer->previous = *token;
}

/* Spaces separate the tokens of the formatted text, so no token can contain one. */
G_GNUC_PRINTF (2, 3)
static void
print_tokens (Printer *printer, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_auto (GStrv) tokens = g_strsplit (text, " ", -1);

  for (int i = 0; tokens[i] != NULL; i++)
    print (printer, tokens[i], -1);
}

/* A door that is not on the edge of the map is written as its cell, with a side. */
static MwMark
get_written_mark (const MwMap *maze, MwRole role)
{
  MwMark mark = mw_maze_get_mark (maze, role);

  return mark.type == MW_MARK_DOOR && !mw_maze_is_outer (maze, mark.cell, mark.side)
             ? MW_CELL_MARK (mark.cell)
             : mark;
}

/* Returns the quoted side of such a door, or NULL for any other mark. */
static char *
quote_inner_side (const MwMap *maze, MwRole role)
{
  MwMark mark = mw_maze_get_mark (maze, role);

  return mark.type != get_written_mark (maze, role).type
             ? g_strdup_printf ("\"%s\"", mw_side_to_string (mark.side))
             : NULL;
}

/* Prints null unless @mark is of @type. */
static void
print_mark (Printer *printer, MwMark mark, MwMarkType type)
{
  if (mark.type != type)
    print_tokens (printer, "null");
  else if (type == MW_MARK_DOOR)
    print_tokens (printer, "[ \"%s\" , %d ]", mw_side_to_string (mark.side),
                  mw_door_get_offset (mark));
  else
    print_tokens (printer, "[ %d , %d ]", mark.cell.x, mark.cell.y);
}

static void
print_mark_member (Printer *printer, const char *key, MwMark mark, MwMarkType type)
{
  print_tokens (printer, ", \"%s\" :", key);
  print_mark (printer, mark, type);
}

typedef char *(*QuoteRow) (const MwMap *maze, int y);

static char *
quote_walls (const MwMap *maze, int y)
{
  const guint8 *cells = maze->cells + mw_map_index (maze, MW_POINT (0, y));
  char *text = g_strnfill (maze->width + 2, '"');
  int below = y + 1 < maze->height ? MW_JSON_WALL_BELOW : 0;

  for (int x = 0; x < maze->width; x++)
    text[x + 1] = '0' + (x + 1 < maze->width) * (cells[x] >> MW_SIDE_RIGHT & 1)
                  + below * (cells[x] >> MW_SIDE_BOTTOM & 1);

  return text;
}

static char *
quote_mask (const MwMap *maze, int y)
{
  char *text = g_strnfill (maze->width + 2, '"');

  for (int x = 0; x < maze->width; x++)
    text[x + 1] = MW_JSON_MASK[mw_maze_get_cell_type (maze, MW_POINT (x, y)) >> MW_JSON_MASK_SHIFT];

  return text;
}

static gboolean
print_rows (Printer *printer, const MwWriting *writing, const char *key, QuoteRow quote,
            GError **error)
{
  int height = writing->map->height;

  print_tokens (printer, ", \"%s\" : [", key);
  for (int y = 0; y < height; y++)
    {
      g_autofree char *row = quote (writing->map, y);

      print (printer, row, -1);
      print (printer, y + 1 < height ? "," : "]", -1);
      if (!mw_progress_report (writing->progress, y, height, error))
        return FALSE;
    }

  return TRUE;
}

static void
print_unknown_members (Printer *printer, const MwJson *json)
{
  for (MwJsonMember member = { 0 }; mw_json_next_member (json->root, &member);)
    {
      if (mw_json_is_maze_member (&member))
        continue;

      print_tokens (printer, ",");
      for (const MwSpan *token = member.key; token <= member.last; token++)
        print (printer, token->start, token->end - token->start);
    }
}

static gboolean
write_standard_form (const MwWriting *writing, const MwJson *source, GString *out, GError **error)
{
  Printer printer = { out, mw_options_get_flag (writing->options, "pretty"), "\n" };
  const MwMap *maze = writing->map;

  print_tokens (&printer, "{ \"width\" : %d , \"height\" : %d", maze->width, maze->height);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    print_mark_member (&printer, mw_json_door_keys[role], get_written_mark (maze, role),
                       MW_MARK_DOOR);

  if (!print_rows (&printer, writing, "cells", quote_walls, error)
      || (!mw_maze_is_all_open (maze)
          && !print_rows (&printer, writing, "mask", quote_mask, error)))
    return FALSE;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      g_autofree char *side = quote_inner_side (maze, role);

      if (get_written_mark (maze, role).type == MW_MARK_CELL)
        print_mark_member (&printer, mw_json_cell_keys[role], get_written_mark (maze, role),
                           MW_MARK_CELL);
      if (side != NULL)
        print_tokens (&printer, ", \"%s\" : %s", mw_json_side_keys[role], side);
    }
  if (source != NULL)
    print_unknown_members (&printer, source);

  print_tokens (&printer, "}");
  g_string_append_c (out, '\n');
  return TRUE;
}

/* An editor patches the source file token by token, so that the comments between them stay. */
typedef struct
{
  const MwWriting *writing;
  const MwJson *json;
  MwJsonMember cells;
  MwPatch *patch;
} Editor;

static const char *
skip_space_back (const char *at)
{
  while (g_ascii_isspace (at[-1]))
    at--;

  return at;
}

/* The white space before a token is removed too, unless its line break ends a comment. */
static void
remove_tokens (const Editor *editor, const MwSpan *first, const MwSpan *last)
{
  for (const MwSpan *token = first; token <= last; token++)
    mw_patch_replace (
        editor->patch,
        (MwSpan){ skip_space_back (token->start) == token[-1].end ? token[-1].end : token->start,
                  token->end },
        "");
}

/* Removes the comma on the side of "cells", because that one always exists. */
static void
remove_member (const Editor *editor, const MwJsonMember *member)
{
  gboolean follows = member->key > editor->cells.key;

  remove_tokens (editor, member->key - follows, member->last + !follows);
}

static Printer
begin_member (const Editor *editor, GString *text)
{
  return (Printer){ text, mw_options_get_flag (editor->writing->options, "pretty"),
                    editor->writing->source->input.newline, 1 };
}

static void
edit_number (const Editor *editor, const char *key, int was, int is)
{
  g_autofree char *text = g_strdup_printf ("%d", is);

  if (was != is)
    mw_patch_replace (editor->patch, *mw_json_find_member (editor->json, key).value, text);
}

static void
edit_rows (const Editor *editor, const MwJsonMember *member, QuoteRow quote)
{
  const MwMap *maze = editor->writing->map, *source = editor->writing->source->map;
  const MwSpan *rows = member->value + 1, *last_row = member->last - 1;
  g_autofree char *indent =
      mw_span_dup ((MwSpan){ skip_space_back (last_row->start), last_row->start });

  for (int y = 0; y < maze->height; y++)
    {
      g_autofree char *row = quote (maze, y);
      gboolean added = y >= source->height;
      g_autofree char *other = added ? g_strconcat (",", indent, row, NULL) : quote (source, y);

      if (added)
        mw_patch_insert (editor->patch, last_row->end, other);
      else if (!g_str_equal (row, other))
        mw_patch_replace (editor->patch, rows[2 * y], row);
    }

  if (maze->height < source->height)
    remove_tokens (editor, rows + 2 * maze->height - 1, last_row);
}

static gboolean
edit_mask (const Editor *editor, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Printer printer = begin_member (editor, text);
  MwJsonMember member = mw_json_find_member (editor->json, "mask");
  gboolean was_there = member.value != NULL && mw_json_is_maze_member (&member);
  gboolean is_needed = !mw_maze_is_all_open (editor->writing->map);

  if (was_there && is_needed)
    edit_rows (editor, &member, quote_mask);
  else if (was_there)
    remove_member (editor, &member);
  else if (is_needed && !print_rows (&printer, editor->writing, "mask", quote_mask, error))
    return FALSE;

  mw_patch_insert (editor->patch, editor->cells.last->end, text->str);
  return TRUE;
}

static void
edit_inner_side (const Editor *editor, MwRole role)
{
  g_autofree char *side = quote_inner_side (editor->writing->map, role);
  g_autoptr (GString) text = g_string_new (NULL);
  Printer printer = begin_member (editor, text);
  MwJsonMember member = mw_json_find_member (editor->json, mw_json_side_keys[role]);

  if (member.value != NULL)
    remove_member (editor, &member);
  if (side != NULL)
    print_tokens (&printer, ", \"%s\" : %s", mw_json_side_keys[role], side);

  mw_patch_insert (editor->patch, editor->cells.last->end, text->str);
}

static void
edit_pair (const Editor *editor, const MwSpan *pair, MwMark mark)
{
  gboolean door = mark.type == MW_MARK_DOOR;
  g_autofree char *first = door ? g_strdup_printf ("\"%s\"", mw_side_to_string (mark.side))
                                : g_strdup_printf ("%d", mark.cell.x);
  g_autofree char *second = g_strdup_printf ("%d", door ? mw_door_get_offset (mark) : mark.cell.y);

  mw_patch_replace (editor->patch, pair[0], first);
  mw_patch_replace (editor->patch, pair[2], second);
}

static void
edit_mark (const Editor *editor, const char *key, MwRole role, MwMarkType type)
{
  const MwWriting *writing = editor->writing;
  MwMark mark = get_written_mark (writing->map, role);
  g_autoptr (GString) text = g_string_new (NULL);
  Printer printer = begin_member (editor, text);
  MwJsonMember member = mw_json_find_member (editor->json, key);
  gboolean was_set = member.value != NULL && !mw_span_equal_text (*member.value, "null");

  if (!was_set && mark.type != type)
    return;

  if (member.value == NULL)
    {
      print_mark_member (&printer, key, mark, type);
      mw_patch_insert (editor->patch, editor->cells.last->end, text->str);
    }
  else if (was_set && mark.type == type)
    edit_pair (editor, member.value + 1, mark);
  else if (was_set && type == MW_MARK_CELL)
    remove_member (editor, &member);
  else
    {
      print_mark (&printer, mark, type);
      mw_patch_replace (editor->patch, *member.value, text->str);
      remove_tokens (editor, member.value + 1, member.last);
    }
}

gboolean
mw_json_write (const MwWriting *writing, GString *out, GError **error)
{
  g_auto (MwJson) json = { 0 };

  if (writing->map->kind == MW_KIND_GRID_MAZE)
    return mw_json_write_grid_maze (writing, out, error);
  if (writing->source == NULL)
    return write_standard_form (writing, NULL, out, error);
  if (!mw_json_init (&json, &writing->source->input, MW_JSON_MAX_TOKENS, error))
    return FALSE;

  MwJsonMember mask = mw_json_find_member (&json, "mask");

  if (mask.value != NULL && !mw_json_is_maze_member (&mask) && !mw_maze_is_all_open (writing->map))
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("Solid and outside cells need the key “mask”, which this file uses for "
                       "something else; choose another format"));
  if (!writing->keep_style)
    return write_standard_form (writing, &json, out, error);

  g_autoptr (MwPatch) patch = mw_patch_new ();
  Editor editor = { writing, &json, mw_json_find_member (&json, "cells"), patch };

  edit_number (&editor, "width", writing->source->map->width, writing->map->width);
  edit_number (&editor, "height", writing->source->map->height, writing->map->height);
  edit_rows (&editor, &editor.cells, quote_walls);
  if (!edit_mask (&editor, error))
    return FALSE;
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      edit_mark (&editor, mw_json_door_keys[role], role, MW_MARK_DOOR);
      edit_mark (&editor, mw_json_cell_keys[role], role, MW_MARK_CELL);
      edit_inner_side (&editor, role);
    }

  mw_patch_apply (patch, &writing->source->input, out);
  return TRUE;
}
