#include "mw-clipboard.h"

#include "mw-alerts.h"
#include "mw-maze.h"
#include "mw-selection.h"

#include <glib/gi18n.h>

#define CLIP_KEY "mw-clip"

typedef struct
{
  MwWindow *window;
  gboolean for_level;
  GBytes *text;
  MwOriginal *original;
  MwMap *ascii_level;
} Pasting;

static GBytes *
encode_clip (const MwMap *clip, MwTarget own)
{
  g_autoptr (MwMap) plain = mw_map_copy (clip);
  const MwOptions *options =
      own.options != NULL || own.original == NULL ? own.options : own.original->options;

  /* After a block, a first row of nothing but ground would be no row. */
  if (clip->kind == MW_KIND_LEVEL
      && mw_line_is_blank (&(MwLine){ (const char *) clip->cells, clip->width }))
    mw_properties_clear (&plain->properties);

  GBytes *bytes = mw_encode (plain, &(MwTarget){ own.format, options }, NULL, NULL, NULL);

  return bytes != NULL
             ? bytes
             : mw_encode (plain, &(MwTarget){ mw_format_for_kind (clip->kind) }, NULL, NULL, NULL);
}

void
mw_clipboard_copy (MwWindow *window, MwPage *page)
{
  MwMap *clip = mw_workbench_copy (mw_page_get_workbench (page));
  g_autoptr (GBytes) bytes =
      encode_clip (clip, mw_map_file_get_target (mw_page_get_map_file (page)));
  g_autofree char *text =
      g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_STRING, text);

  g_object_set_data_full (G_OBJECT (content), CLIP_KEY, clip, (GDestroyNotify) mw_map_free);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), content);
}

/* Gaps in a piece of a maze are passages, whatever the reader had to guess. */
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

/* @original is NULL for a clip of our own. */
static void
paste (MwWindow *window, const MwMap *map, MwOriginal *original)
{
  MwPage *page = mw_window_get_page (window);
  const MwMap *present = page != NULL ? mw_page_get_map (page) : NULL;
  MwMap *clip = mw_map_copy (map);

  if (present == NULL || present->kind != map->kind)
    {
      page = mw_window_add_untitled (window, clip, original);
      mw_document_set_saved_state (mw_page_get_document (page), MW_NO_STATE);
      if (original != NULL)
        mw_page_show_notes (page, original->notes);
      return;
    }

  if (original != NULL && original->guessed_doors && mw_map_area (clip) != mw_map_area (present))
    reopen_guessed_doors (clip);

  mw_workbench_paste (mw_page_get_workbench (page), clip);
  gtk_widget_grab_focus (GTK_WIDGET (mw_page_get_canvas (page)));
}

static void
pasting_free (gpointer data)
{
  Pasting *pasting = data;

  g_clear_weak_pointer (&pasting->window);
  g_clear_pointer (&pasting->text, g_bytes_unref);
  g_clear_pointer (&pasting->original, mw_original_unref);
  g_clear_pointer (&pasting->ascii_level, mw_map_free);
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

/* A piece of a level can look like a maze, or like nothing; over a level, it is a level. */
static gboolean
parse (gpointer data, MwProgress *progress, GError **error)
{
  Pasting *pasting = data;

  if (pasting->for_level && is_all_tiles (pasting->text))
    pasting->original = mw_original_read_as (pasting->text, &mw_format_dqm, progress, error);
  else
    pasting->original =
        mw_original_read_or_offer (pasting->text, NULL, &pasting->ascii_level, progress, error);

  return pasting->original != NULL;
}

static void
on_parsed (gpointer owner, gpointer data, const GError *error)
{
  Pasting *pasting = data;

  if (pasting->window == NULL || mw_is_cancelled (error))
    return;

  if (pasting->ascii_level != NULL && pasting->for_level)
    paste (pasting->window, pasting->ascii_level, NULL);
  else if (pasting->ascii_level != NULL)
    mw_window_offer_ascii (pasting->window, g_steal_pointer (&pasting->ascii_level), NULL, error);
  else if (error != NULL)
    mw_show_error (pasting->window, _ ("Could Not Paste"), NULL, error);
  else
    paste (pasting->window, pasting->original->map, pasting->original);
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  static const MwJobKind parse_job = { parse, on_parsed, pasting_free };
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  Pasting *pasting = data;

  pasting->text = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;

  if (pasting->window != NULL && text != NULL)
    {
      g_autoptr (MwJob) job = mw_job_start (&parse_job, pasting, pasting);

      mw_window_watch_job (pasting->window, job, _ ("Pasting"));
      return;
    }

  if (pasting->window != NULL)
    mw_window_show_notice (pasting->window, _ ("There is no text on the clipboard"));
  pasting_free (pasting);
}

void
mw_clipboard_paste (MwWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  GdkContentProvider *content = gdk_clipboard_get_content (clipboard);
  const MwMap *own = content != NULL ? g_object_get_data (G_OBJECT (content), CLIP_KEY) : NULL;
  MwPage *page = mw_window_get_page (window);

  if (own != NULL)
    {
      paste (window, own, NULL);
      return;
    }

  Pasting *pasting = g_new0 (Pasting, 1);

  g_set_weak_pointer (&pasting->window, window);
  pasting->for_level = page != NULL && mw_page_get_map (page)->kind == MW_KIND_LEVEL;
  gdk_clipboard_read_text_async (clipboard, NULL, on_text_read, pasting);
}
