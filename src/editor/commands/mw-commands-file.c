#include "mw-commands.h"
#include "mw-export-dialog.h"
#include "mw-exporting.h"
#include "mw-file-chooser.h"
#include "mw-generate-dialog.h"
#include "mw-new-dialog.h"
#include "mw-printing.h"
#include "mw-saving.h"
#include "mw-window-private.h"

static void
new_map (const MwCall *call)
{
  mw_new_dialog_run (call->window, call->variant);
}

static void
new_of_present_kind (const MwCall *call)
{
  mw_new_dialog_run (call->window,
                     call->page != NULL ? mw_page_get_map (call->page)->kind : MW_KIND_MAZE);
}

static void
generate (const MwCall *call)
{
  mw_generate_dialog_run (call->window, MW_GENERATE_NEW);
}

static void
on_file_chosen (GFile *file, gpointer window)
{
  mw_window_open (window, file);
}

static void
choose_and_open (const MwCall *call)
{
  mw_choose_files_to_open (
      call->window,
      call->page != NULL ? mw_map_file_get_file (mw_page_get_map_file (call->page)) : NULL,
      on_file_chosen, call->window);
}

static void
open_uri (const MwCall *call)
{
  g_autoptr (GFile) file = g_file_new_for_uri (call->target);

  mw_window_open (call->window, file);
}

static void
open_example (const MwCall *call)
{
  mw_window_open_example (call->window, call->target);
}

static gboolean
can_save (const MwCall *call)
{
  return !mw_page_is_saving (call->page);
}

static void
save (const MwCall *call)
{
  mw_save (call->window, call->page, NULL);
}

static void
save_as (const MwCall *call)
{
  mw_save_as (call->window, call->page, NULL);
}

static void export(const MwCall *call)
{
  mw_export_dialog_run (call->window, call->page, call->window->settings);
}

static void
copy_as_image (const MwCall *call)
{
  g_autoptr (MwOptions) options = mw_export_recall_options (call->window->settings);

  mw_export_to_clipboard (call->window, call->page, options);
}

static void
print (const MwCall *call)
{
  g_autoptr (MwOptions) options = mw_export_recall_options (call->window->settings);

  mw_print (call->page, options);
}

static void
close_tab (const MwCall *call)
{
  adw_tab_view_close_page (call->window->tabs, adw_tab_view_get_selected_page (call->window->tabs));
}

const MwCommand mw_file_commands[] = {
  { "new", "<Control>n", MW_NEEDS_NOTHING, new_of_present_kind },
  { "new-maze", "<Control><Shift>m", MW_NEEDS_NOTHING, new_map, MW_KIND_MAZE },
  { "new-level", "<Control><Shift>l", MW_NEEDS_NOTHING, new_map, MW_KIND_LEVEL },
  { "generate", "<Control>g", MW_NEEDS_NOTHING, generate },
  { "open", "<Control>o", MW_NEEDS_NOTHING, choose_and_open },
  { "open-uri", NULL, MW_NEEDS_NOTHING, open_uri, .takes_target = TRUE },
  { "open-example", NULL, MW_NEEDS_NOTHING, open_example, .takes_target = TRUE },
  { "save", "<Control>s", MW_NEEDS_MAP, save, .is_enabled = can_save },
  { "save-as", "<Control><Shift>s", MW_NEEDS_MAP, save_as, .is_enabled = can_save },
  { "export", "<Control>e", MW_NEEDS_MAP, export },
  { "copy-as-image", "<Control><Shift>c", MW_NEEDS_MAP, copy_as_image },
  { "print", "<Control>p", MW_NEEDS_MAP, print },
  { "close-tab", "<Control>w", MW_NEEDS_MAP, close_tab },
  { NULL },
};
