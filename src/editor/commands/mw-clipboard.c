#include "mw-clipboard.h"

#include "mw-edits.h"
#include "mw-format-tiles.h"
#include "mw-maze.h"
#include "mw-notify.h"
#include "mw-open-failure.h"
#include "mw-transfer.h"

#include <glib/gi18n.h>

/* The clip is attached to the content provider, so it lasts until the clipboard is replaced. */
#define CLIP_KEY "mw-clip"

/* This edit wraps a copy or a cut, so that the text is encoded in the same thread. */
typedef struct
{
  MwEdit edit;
  MwEdit *copy;
  MwMapFile *map_file;
  GBytes *text;
} Copying;

typedef struct
{
  MwCommandContext *context; /* its session is NULL if the paste makes a new tab */
  gboolean for_level, is_drop;
  GBytes *bytes; /* a text or a picture */
  MwSourceFile *source_file;
  MwMap *level; /* the text converted from a grid of tiles, or NULL */
} Pasting;

static GBytes *
encode_clip (const MwMap *clip, MwTarget own, MwProgress *progress, GError **error)
{
  g_autoptr (MwMap) plain = mw_map_copy (clip);
  const MwOptions *options =
      own.options != NULL || own.source_file == NULL ? own.options : own.source_file->options;

  /* After an attribute block, the reader would skip a first row of nothing but ground. */
  if (mw_map_get_info (clip)->has_floors
      && mw_line_is_blank (&(MwLine){ (const char *) clip->cells, clip->width }))
    mw_properties_clear (&plain->properties);

  GBytes *bytes = mw_encode (plain, &(MwTarget){ own.format, options }, NULL, progress, NULL);

  return bytes != NULL ? bytes
                       : mw_encode (plain, &(MwTarget){ mw_format_for_kind (clip->kind) }, NULL,
                                    progress, error);
}

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

static gboolean
copy_and_encode (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  Copying *self = (Copying *) edit;

  if (!mw_edit_run (self->copy, map, progress, error))
    return FALSE;

  edit->outcome.stamp = g_steal_pointer (&self->copy->outcome.stamp);

  g_autoptr (GBytes) bytes =
      encode_clip (edit->outcome.stamp->map, self->map_file->target, progress, error);

  if (bytes == NULL)
    return FALSE;

  char *text =
      g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  self->text = g_bytes_new_take (text, strlen (text));
  return TRUE;
}

static void
clear_copying (MwEdit *edit)
{
  Copying *self = (Copying *) edit;

  mw_edit_free (self->copy);
  mw_map_file_unref (self->map_file);
  g_clear_pointer (&self->text, g_bytes_unref);
}

/* The text is offered as bytes, which GTK shares, whereas it would copy a string. */
static void
on_copied (const MwEdit *edit)
{
  const Copying *copied = (const Copying *) edit;
  GdkContentProvider *forms[] = { gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8",
                                                                      copied->text),
                                  gdk_content_provider_new_for_bytes ("text/plain", copied->text) };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  g_object_set_data_full (G_OBJECT (content), CLIP_KEY, mw_clip_ref (edit->outcome.stamp),
                          (GDestroyNotify) mw_clip_unref);
  gdk_clipboard_set_content (get_clipboard (), content);
}

void
mw_clipboard_copy (MwSession *session, gboolean cuts)
{
  MwEdit *copy = mw_edit_new_copy (mw_session_get_toolbox (session), cuts);
  const Copying self = { { copy->label, copy->cost, copy_and_encode, clear_copying },
                         copy,
                         mw_map_file_ref (mw_session_get_map_file (session)) };

  mw_session_edit_full (session, MW_EDIT_NEW (self), on_copied);
}

/* In a piece of a maze, a gap in the border is a passage, even if the reader guessed a door. */
static void
reopen_guessed_doors (MwMap *clip)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark door = mw_maze_get_mark (clip, role);

      mw_maze_set_mark (clip, role, MW_NO_MARK);
      if (door.type == MW_MARK_DOOR)
        mw_maze_set_wall (clip, door.cell, door.side, FALSE);
    }
}

static gboolean
accepts (MwSession *session, const MwMap *map)
{
  return session != NULL && !mw_session_is_closed (session)
         && mw_session_get_map (session)->kind == map->kind
         && mw_map_get_info (map)->clip_funcs != NULL;
}

/* Takes @map. @source_file may be NULL. */
static void
paste_map (const MwCommandContext *context, MwMap *map, MwSourceFile *source_file)
{
  if (!accepts (context->session, map))
    {
      mw_workspace_add_untitled (context->workspace, map, source_file, TRUE);
      return;
    }

  if (source_file != NULL && source_file->guessed_doors
      && mw_map_area (map) != mw_map_area (mw_session_get_map (context->session)))
    reopen_guessed_doors (map);

  g_autoptr (MwClip) clip = mw_clip_new (map);

  mw_toolbox_paste (mw_session_get_toolbox (context->session), clip);
}

static void
pasting_free (gpointer data)
{
  Pasting *pasting = data;

  mw_command_context_free (pasting->context);
  g_clear_pointer (&pasting->bytes, g_bytes_unref);
  g_clear_pointer (&pasting->source_file, mw_source_file_unref);
  g_clear_pointer (&pasting->level, mw_map_free);
  g_free (pasting);
}

static gboolean
is_all_tiles (GBytes *text)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (text, &size);

  for (gsize i = 0; i < size; i++)
    if (!mw_tile_is_known (data[i]) && data[i] != '\n' && data[i] != '\r')
      return FALSE;

  return TRUE;
}

/* A piece of a level can look like a maze or like no map, so over a level it is read as a level. */
static gboolean
parse (gpointer data, MwProgress *progress, GError **error)
{
  Pasting *pasting = data;
  const MwReading reading = { .format = pasting->for_level && is_all_tiles (pasting->bytes)
                                            ? &mw_format_dqm
                                            : NULL };

  pasting->source_file = mw_source_file_try_read (pasting->bytes, &reading, progress, error);
  if (pasting->for_level)
    pasting->level = mw_level_from_tile_grid (pasting->source_file, progress);

  return pasting->source_file->map != NULL;
}

static void
on_parsed (gpointer owner, gpointer data, const GError *error)
{
  Pasting *pasting = data;

  if (!mw_command_context_is_alive (pasting->context) || mw_is_cancelled (error))
    return;

  if (pasting->level != NULL)
    paste_map (pasting->context, g_steal_pointer (&pasting->level), NULL);
  else if (error != NULL)
    mw_explain_open_failure_async (
        pasting->context->window, pasting->context->workspace,
        pasting->is_drop ? _ ("Could Not Open the Picture") : _ ("Could Not Paste"),
        &(MwOpenFailure){ NULL, error, pasting->source_file }, NULL, NULL);
  else
    paste_map (pasting->context, mw_map_copy (pasting->source_file->map), pasting->source_file);
}

static void
start_parsing (Pasting *pasting)
{
  mw_job_start (pasting->context->workspace,
                &(MwJobSpec){ parse, on_parsed, pasting_free, pasting,
                              .label = pasting->is_drop ? _ ("Opening") : _ ("Pasting") });
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Pasting *pasting = data;

  pasting->bytes = mw_read_clipboard_finish (GDK_CLIPBOARD (clipboard), result);
  if (pasting->bytes == NULL)
    mw_notify_user (_ ("There is no text or picture on the clipboard"));

  if (pasting->bytes != NULL && mw_command_context_is_alive (pasting->context))
    start_parsing (pasting);
  else
    pasting_free (pasting);
}

void
mw_clipboard_paste (const MwCommandContext *context)
{
  GdkContentProvider *content = gdk_clipboard_get_content (get_clipboard ());
  MwClip *own = content != NULL ? g_object_get_data (G_OBJECT (content), CLIP_KEY) : NULL;

  if (own != NULL && accepts (context->session, own->map))
    mw_toolbox_paste (context->toolbox, own);
  else if (own != NULL)
    mw_workspace_add_untitled (context->workspace, mw_map_copy (own->map), NULL, TRUE);
  else
    {
      Pasting *pasting = g_new0 (Pasting, 1);

      pasting->context = mw_command_context_copy (context);
      pasting->for_level = context->session != NULL && mw_map_get_info (context->map)->has_floors;
      mw_read_clipboard_async (get_clipboard (), FALSE, on_clipboard_read, pasting);
    }
}

void
mw_open_dropped_picture (const MwCommandContext *context, GBytes *bytes)
{
  MwCommandContext destination = *context;
  Pasting *pasting = g_new (Pasting, 1);

  destination.session = NULL;
  *pasting = (Pasting){ mw_command_context_copy (&destination), .is_drop = TRUE,
                        .bytes = g_bytes_ref (bytes) };
  start_parsing (pasting);
}
