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
#include "mw-worksheets-dialog.h"

#include <glib/gi18n.h>

static void
new_map (const MwCall *call)
{
  mw_new_map_async (call->window, call->workspace, call->variant, NULL, NULL);
}

static void
new_of_present_kind (const MwCall *call)
{
  mw_new_map_async (call->window, call->workspace,
                    call->page != NULL ? mw_session_get_map (call->session)->kind : MW_KIND_MAZE,
                    NULL, NULL);
}

static void
generate (const MwCall *call)
{
  mw_generate_dialog_run (call->window, call->workspace, call->session, call->settings,
                          call->variant);
}

static gboolean
is_generated (const MwCall *call)
{
  return mw_session_get_origin (call->session, NULL) != NULL;
}

static void
on_files_chosen (GObject *unused, GAsyncResult *result, gpointer workspace)
{
  g_autoptr (GPtrArray) files = mw_choose_maps_finish (result);

  for (guint i = 0; i < files->len; i++)
    mw_workspace_open (workspace, files->pdata[i]);
}

static void
choose_and_open (const MwCall *call)
{
  mw_choose_maps_async (call->window,
                        call->page != NULL ? mw_session_get_file (call->session) : NULL,
                        on_files_chosen, call->workspace);
}

static void
import_map (const MwCall *call)
{
  mw_import_dialog_run (call->window, call->workspace, NULL, NULL);
}

static void
open_uri (const MwCall *call)
{
  g_autoptr (GFile) file = g_file_new_for_uri (call->target);

  mw_workspace_open (call->workspace, file);
}

static void
open_example (const MwCall *call)
{
  g_autoptr (MwOriginal) original = mw_example_read (call->target);

  if (original == NULL)
    return;

  g_autoptr (MwMapFile) map_file =
      mw_map_file_new_untitled (call->target, &(MwTarget){ original->format, NULL, original });
  g_autoptr (MwSession) session = mw_session_new (mw_map_copy (original->map), map_file);

  mw_workspace_add (call->workspace, session);
}

static gboolean
can_save (const MwCall *call)
{
  return !mw_session_is_saving (call->session);
}

static void
save (const MwCall *call)
{
  mw_save_async (call->window, call->session, NULL, NULL);
}

static void
save_as (const MwCall *call)
{
  mw_save_as_async (call->window, call->session, NULL, NULL);
}

static void export(const MwCall *call)
{
  mw_export_dialog_run (call->window, call->workspace, call->session, call->settings);
}

static void
export_again (const MwCall *call)
{
  const MwExportTarget *last = mw_session_get_export_target (call->session);

  if (last != NULL && mw_format_takes (last->format, mw_session_get_map (call->session)->kind))
    mw_export_again_async (call->window, call->workspace, call->session, NULL, NULL);
  else
    export(call);
}

static void
make_worksheets (const MwCall *call)
{
  mw_worksheets_dialog_run (call->window, call->workspace, call->session, call->settings);
}

static void
print (const MwCall *call)
{
  g_autoptr (MwOptions) options = mw_export_recall_options (
      call->settings, &mw_format_pdf, mw_session_get_map (call->session)->kind);

  mw_print_map_async (call->window, call->workspace, call->session, options, NULL, NULL);
}

static void
close_tab (const MwCall *call)
{
  mw_workspace_request_close (call->workspace, call->session);
}

const MwCommand mw_file_commands[] = {
  { "win.new", N_ ("New Map"), "<Control>n", 0, new_of_present_kind },
  { "win.new-maze", N_ ("New _Maze…"), "<Control><Shift>m", 0, new_map, MW_KIND_MAZE },
  { "win.new-level", N_ ("New _Level…"), "<Control><Shift>l", 0, new_map, MW_KIND_LEVEL },
  { "win.generate", N_ ("Generate…"), "<Control>g", 0, generate, MW_GENERATE_NEW },
  { "win.more-like-this", N_ ("More Like This…"), NULL, MW_ANY_MAP, generate, MW_GENERATE_ALIKE,
    .is_enabled = is_generated },
  { "win.regenerate-selection", N_ ("Re_generate the Selection…"), "<Control><Shift>g", MW_ANY_MAP,
    generate, MW_GENERATE_SELECTION, .edits = TRUE, .is_enabled = mw_call_has_selection },
  { "win.open", N_ ("Open…"), "<Control>o", 0, choose_and_open },
  { "win.import", N_ ("Imp_ort…"), NULL, 0, import_map },
  { "win.open-uri", NULL, NULL, 0, open_uri, .takes_target = TRUE },
  { "win.open-example", NULL, NULL, 0, open_example, .takes_target = TRUE },
  { "win.save", N_ ("_Save"), "<Control>s", MW_ANY_MAP, save, .is_enabled = can_save },
  { "win.save-as", N_ ("Save _As…"), "<Control><Shift>s", MW_ANY_MAP, save_as,
    .is_enabled = can_save },
  { "win.export", N_ ("_Export…"), "<Control>e", MW_ANY_MAP, export, .edits = TRUE },
  { "win.export-again", N_ ("Export Aga_in"), "<Control><Shift>e", MW_ANY_MAP, export_again,
    .edits = TRUE },
  { "win.worksheets", N_ ("Wor_ksheets…"), "<Control><Shift>p", 0, make_worksheets },
  { "win.print", N_ ("_Print…"), "<Control>p", MW_ANY_MAP, print, .edits = TRUE },
  { "win.close-tab", N_ ("_Close Tab"), "<Control>w", MW_ANY_MAP, close_tab },
  { "app.quit", N_ ("Quit"), "<Control>q" },
  { "app.about", N_ ("A_bout Mazewright") },
  { NULL },
};
