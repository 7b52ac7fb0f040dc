#include "mw-json-maze.h"

/* Lays out tokens in one of the format's two ways; json-glib's printer has neither. */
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

/* @tokens are apart by spaces, and so cannot hold one. */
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

static char *
quote_row (const MwMap *maze, int y)
{
  const guint8 *cells = maze->cells + mw_map_index (maze, MW_POINT (0, y));
  char *text = g_strnfill (maze->width + 2, '"');
  int below = y + 1 < maze->height ? MW_JSON_WALL_BELOW : 0;

  for (int x = 0; x < maze->width; x++)
    text[x + 1] = '0' + (x + 1 < maze->width) * (cells[x] >> MW_SIDE_RIGHT & 1)
                  + below * (cells[x] >> MW_SIDE_BOTTOM & 1);

  return text;
}

static void
print_unknown_members (Printer *printer, const MwJson *json)
{
  for (MwJsonMember member = { 0 }; mw_json_next_member (json, &member);)
    {
      g_autofree char *key = mw_json_dup_string (*member.key);

      if (mw_json_is_maze_key (key))
        continue;

      print_tokens (printer, ",");
      for (const MwSpan *token = member.key; token <= member.last; token++)
        print (printer, token->start, token->end - token->start);
    }
}

static gboolean
write_standard_form (const MwWriting *writing, const MwJson *original, GString *out, GError **error)
{
  Printer printer = { out, mw_options_get_flag (writing->options, "pretty"), "\n" };
  const MwMap *maze = writing->map;

  print_tokens (&printer, "{ \"width\" : %d , \"height\" : %d", maze->width, maze->height);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    print_mark_member (&printer, mw_json_door_keys[role], mw_maze_get_mark (maze, role),
                       MW_MARK_DOOR);

  print_tokens (&printer, ", \"cells\" : [");
  for (int y = 0; y < maze->height; y++)
    {
      g_autofree char *row = quote_row (maze, y);

      print (&printer, row, -1);
      print (&printer, y + 1 < maze->height ? "," : "]", -1);
      if (!mw_progress_report (writing->progress, y, maze->height, error))
        return FALSE;
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type == MW_MARK_CELL)
      print_mark_member (&printer, mw_json_cell_keys[role], mw_maze_get_mark (maze, role),
                         MW_MARK_CELL);
  if (original->tokens != NULL)
    print_unknown_members (&printer, original);

  print_tokens (&printer, "}");
  g_string_append_c (out, '\n');
  return TRUE;
}

/* Edits the original's text. Tokens are replaced one by one, so comments between them stay. */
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

/* White space goes too, unless its line break ends a comment. */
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

static void
edit_number (const Editor *editor, const char *key, int was, int is)
{
  g_autofree char *text = g_strdup_printf ("%d", is);
  MwJsonMember member;

  if (was != is && mw_json_find_member (editor->json, key, &member))
    mw_patch_replace (editor->patch, *member.value, text);
}

static void
edit_rows (const Editor *editor)
{
  const MwMap *maze = editor->writing->map, *original = editor->writing->original->map;
  const MwSpan *rows = editor->cells.value + 1, *last_row = editor->cells.last - 1;
  g_autofree char *indent =
      mw_span_dup ((MwSpan){ skip_space_back (last_row->start), last_row->start });

  for (int y = 0; y < maze->height; y++)
    {
      g_autofree char *row = quote_row (maze, y);
      gboolean added = y >= original->height;
      g_autofree char *other =
          added ? g_strconcat (",", indent, row, NULL) : quote_row (original, y);

      if (added)
        mw_patch_insert (editor->patch, last_row->end, other);
      else if (!g_str_equal (row, other))
        mw_patch_replace (editor->patch, rows[2 * y], row);
    }

  if (maze->height < original->height)
    remove_tokens (editor, rows + 2 * maze->height - 1, last_row);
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
  MwMark mark = mw_maze_get_mark (writing->map, role);
  gboolean was_set = mw_maze_get_mark (writing->original->map, role).type == type;
  g_autoptr (GString) text = g_string_new (NULL);
  Printer printer = { text, mw_options_get_flag (writing->options, "pretty"),
                      writing->original->input.newline, 1 };
  MwJsonMember member;

  if (!was_set && mark.type != type)
    return;

  if (!mw_json_find_member (editor->json, key, &member))
    {
      print_mark_member (&printer, key, mark, type);
      mw_patch_insert (editor->patch, editor->cells.last->end, text->str);
    }
  else if (was_set && mark.type == type)
    edit_pair (editor, member.value + 1, mark);
  else if (was_set && type == MW_MARK_CELL)
    {
      /* The comma towards "cells" is always there. */
      gboolean follows = member.key > editor->cells.key;

      remove_tokens (editor, member.key - follows, member.last + !follows);
    }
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

  if (writing->original != NULL && !mw_json_init (&json, &writing->original->input, error))
    return FALSE;
  if (writing->original == NULL || !writing->keep_style)
    return write_standard_form (writing, &json, out, error);

  g_autoptr (MwPatch) patch = mw_patch_new ();
  Editor editor = { writing, &json, .patch = patch };

  mw_json_find_member (&json, "cells", &editor.cells);
  edit_number (&editor, "width", writing->original->map->width, writing->map->width);
  edit_number (&editor, "height", writing->original->map->height, writing->map->height);
  edit_rows (&editor);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      edit_mark (&editor, mw_json_door_keys[role], role, MW_MARK_DOOR);
      edit_mark (&editor, mw_json_cell_keys[role], role, MW_MARK_CELL);
    }

  mw_patch_apply (patch, &writing->original->input, out);
  return TRUE;
}
