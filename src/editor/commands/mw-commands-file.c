#include "mw-book-pages.h"
#include "mw-commands.h"
#include "mw-examples.h"
#include "mw-export-dialog.h"
#include "mw-exporting.h"
#include "mw-file-chooser.h"
#include "mw-generate-dialog.h"
#include "mw-import-dialog.h"
#include "mw-new-dialog.h"
#include "mw-printing.h"
#include "mw-saving.h"

#include <glib/gi18n.h>

static void
new_map (const MwCommandContext *context)
{
  mw_new_map_async (context->window, context->workspace, context->argument, NULL, NULL);
}

static void
new_of_current_kind (const MwCommandContext *context)
{
  mw_new_map_async (context->window, context->workspace,
                    context->page != NULL ? context->map->kind : MW_KIND_MAZE, NULL, NULL);
}

static void
generate (const MwCommandContext *context)
{
  mw_generate_dialog_show (context->window, context->workspace,
                           context->page != NULL ? context->session : NULL, context->settings,
                           context->argument);
}

static gboolean
is_generated (const MwCommandContext *context)
{
  return mw_session_get_origin (context->session, NULL) != NULL;
}

static void
on_files_chosen (GObject *unused, GAsyncResult *result, gpointer workspace)
{
  g_autoptr (GPtrArray) files = mw_choose_maps_finish (result);

  for (guint i = 0; i < files->len; i++)
    mw_workspace_open (workspace, files->pdata[i]);
}

static void
choose_and_open (const MwCommandContext *context)
{
  mw_choose_maps_async (
      context->window, context->session != NULL ? mw_session_get_file (context->tab_session) : NULL,
      on_files_chosen, context->workspace);
}

static void
import_map (const MwCommandContext *context)
{
  mw_import_dialog_show (context->window, context->workspace, NULL, NULL);
}

static void
open_uri (const MwCommandContext *context)
{
  g_autoptr (GFile) file = g_file_new_for_uri (context->target);

  mw_workspace_open (context->workspace, file);
}

static void
open_example (const MwCommandContext *context)
{
  g_autoptr (MwSourceFile) source_file = mw_example_read (context->target);

  if (source_file == NULL)
    return;

  g_autoptr (MwMapFile) map_file = mw_map_file_new_untitled (
      context->target, &(MwTarget){ source_file->format, NULL, source_file });
  g_autoptr (MwSession) session = mw_session_new (mw_map_copy (source_file->map), map_file);

  mw_workspace_add (context->workspace, session);
}

static gboolean
can_save (const MwCommandContext *context)
{
  return !mw_session_is_saving (context->session);
}

static gboolean
has_content (const MwCommandContext *context)
{
  return context->map->kind != MW_KIND_BOOK
         || mw_book_count_mazes (mw_map_get_book (context->map)) > 0;
}

static void
export_map (const MwCommandContext *context)
{
  g_autoptr (MwOptions) options = mw_options_new (mw_format_pdf.options);

  /* A book has one format, and holds its own options. */
  if (context->map->kind == MW_KIND_BOOK)
    mw_export_to_file_async (context->window, context->workspace, context->session, &mw_format_pdf,
                             options, NULL, NULL);
  else
    mw_export_dialog_show (context->window, context->workspace, context->session,
                           context->settings);
}

static void
export_again (const MwCommandContext *context)
{
  const MwExportTarget *last = mw_session_get_export_target (context->session);

  if (last == NULL || !mw_format_writes (last->format, context->map->kind))
    export_map (context);
  else if (last->file != NULL)
    mw_export_again_async (context->window, context->session, NULL, NULL);
  else
    mw_export_to_file_async (context->window, context->workspace, context->session, last->format,
                             last->options, NULL, NULL);
}

static void
print (const MwCommandContext *context)
{
  g_autoptr (MwOptions) options =
      mw_export_recall_options (context->settings, &mw_format_pdf, context->map->kind);

  if (context->map->kind == MW_KIND_BOOK)
    mw_print_pages_async (context->window, context->workspace,
                          mw_session_get_title (context->session), mw_book_pages_new (context->map),
                          NULL, NULL);
  else
    mw_print_map_async (context->window, context->workspace, context->session, options, NULL, NULL);
}

static void
close_tab (const MwCommandContext *context)
{
  mw_workspace_request_close (context->workspace, context->session);
}

const MwCommand mw_file_commands[] = {
  { "win.new", N_ ("New Map"), "<Control>n", 0, new_of_current_kind },
  { "win.new-maze", N_ ("New Maze"), "<Control><Shift>m", 0, new_map, MW_KIND_MAZE,
    .menu_label = N_ ("_Maze"), .asks = TRUE },
  { "win.new-level", N_ ("New Level"), "<Control><Shift>l", 0, new_map, MW_KIND_LEVEL,
    .menu_label = N_ ("_Level"), .asks = TRUE },
  { "win.generate", N_ ("Generate"), "<Control>g", 0, generate, MW_GENERATE_NEW, .asks = TRUE },
  { "win.more-like-this", N_ ("More Like This"), NULL, MW_ANY_MAP, generate, MW_GENERATE_ALIKE,
    .is_enabled = is_generated, .asks = TRUE },
  { "win.regenerate-selection", N_ ("Re_generate the Selection"), "<Control><Shift>g", MW_ANY_MAP,
    generate, MW_GENERATE_SELECTION, .ends_stroke = TRUE, .needs_selection = TRUE, .asks = TRUE },
  { "win.open", N_ ("Open"), "<Control>o", 0, choose_and_open, .asks = TRUE },
  { "win.import", N_ ("Imp_ort"), NULL, 0, import_map, .asks = TRUE },
  { "win.open-uri", NULL, NULL, 0, open_uri, .takes_target = TRUE },
  { "win.open-example", NULL, NULL, 0, open_example, .takes_target = TRUE },
  { "win.save", N_ ("_Save"), "<Control>s", MW_ANY_DOCUMENT, .is_for_tab = TRUE,
    .start_flow = mw_save_async, .is_enabled = can_save },
  { "win.save-as", N_ ("Save _As"), "<Control><Shift>s", MW_ANY_DOCUMENT, .is_for_tab = TRUE,
    .start_flow = mw_save_as_async, .is_enabled = can_save, .asks = TRUE },
  { "win.export", N_ ("_Export"), "<Control>e", MW_ANY_DOCUMENT, export_map,
    .is_enabled = has_content, .ends_stroke = TRUE, .asks = TRUE },
  { "win.export-again", N_ ("Export Aga_in"), "<Control><Shift>e", MW_ANY_DOCUMENT, export_again,
    .is_enabled = has_content, .ends_stroke = TRUE },
  { "win.print", N_ ("_Print"), "<Control>p", MW_ANY_DOCUMENT, print, .is_enabled = has_content,
    .ends_stroke = TRUE, .asks = TRUE },
  { "win.close-tab", N_ ("_Close Tab"), "<Control>w", MW_ANY_DOCUMENT, close_tab,
    .is_for_tab = TRUE },
  { "app.quit", N_ ("Quit"), "<Control>q" },
  { "app.about", N_ ("A_bout Mazewright") },
  { NULL },
};
