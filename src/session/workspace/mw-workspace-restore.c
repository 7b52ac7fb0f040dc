/* Stores the tabs of a workspace, and brings them back in the next run. */

#include "mw-workspace-private.h"

#include "mw-file.h"
#include "mw-notify.h"
#include "mw-picture-copies.h"

#include <glib/gi18n.h>

/* A deleted file cannot be told from one on a disk that is not mounted, so each gets this long. */
#define MAX_MISSING_SECONDS (30 * (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND))

GVariant *
mw_workspace_serialize_tabs (MwWorkspace *self)
{
  g_autoptr (GPtrArray) sessions = g_ptr_array_new ();
  GVariantBuilder tabs;

  g_ptr_array_extend (sessions, self->sessions, NULL, NULL);
  mw_sessions_sort_by_position (sessions);
  g_variant_builder_init (&tabs, G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < sessions->len; i++)
    {
      MwSession *session = sessions->pdata[i];

      if (mw_session_get_file (session) == NULL)
        continue;

      g_autoptr (MwTabState) tab = mw_session_dup_tab_state (session);

      tab->file = g_object_ref (mw_session_get_file (session));
      /* The next run reads the map from its file, without any resize that is still unsaved. */
      if (tab->underlay != NULL)
        {
          mw_placement_unref (tab->underlay->placement);
          tab->underlay->placement =
              mw_underlay_dup_saved_placement (mw_session_get_underlay (session));
        }
      g_variant_builder_add_value (&tabs, mw_tab_state_to_variant (tab));
    }

  for (guint i = 0; i < self->pending_tabs->len; i++)
    g_variant_builder_add_value (&tabs, mw_tab_state_to_variant (self->pending_tabs->pdata[i]));

  return g_variant_builder_end (&tabs);
}

static void
add_copy (GHashTable *copies, GString *names, const MwUnderlayState *underlay)
{
  if (underlay == NULL || underlay->copy_name == NULL)
    return;

  g_string_append (names, underlay->copy_name);
  g_hash_table_insert (copies, g_strdup (underlay->copy_name),
                       underlay->pasted != NULL ? g_bytes_ref (underlay->pasted) : NULL);
}

void
mw_workspace_store_underlays (MwWorkspace *self)
{
  g_autoptr (GHashTable) copies = mw_picture_copies_new_table ();
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < self->pending_tabs->len; i++)
    add_copy (copies, names, ((MwTabState *) self->pending_tabs->pdata[i])->underlay);
  for (guint i = 0; i < self->sessions->len; i++)
    if (mw_session_get_file (self->sessions->pdata[i]) != NULL)
      add_copy (copies, names,
                mw_underlay_get_state (mw_session_get_underlay (self->sessions->pdata[i])));

  if (g_strcmp0 (names->str, self->stored_underlays) == 0)
    return;

  g_free (self->stored_underlays);
  self->stored_underlays = g_strdup (names->str);
  mw_picture_copies_update (copies);
}

void
mw_workspace_restore_tabs (MwWorkspace *self, GVariant *tabs)
{
  for (gsize i = 0; i < g_variant_n_children (tabs); i++)
    {
      g_autoptr (GVariant) value = g_variant_get_child_value (tabs, i);
      g_autoptr (MwTabState) tab = mw_tab_state_new_from_variant (value);

      if (tab->file == NULL || mw_workspace_find_pending_tab (self, tab->file) != NULL)
        continue;

      g_autoptr (GFile) file = g_object_ref (tab->file);

      g_ptr_array_add (self->pending_tabs, g_steal_pointer (&tab));
      mw_workspace_reopen (self, file);
    }
}

MwTabState *
mw_workspace_find_pending_tab (MwWorkspace *self, GFile *file)
{
  for (guint i = 0; file != NULL && i < self->pending_tabs->len; i++)
    if (g_file_equal (((MwTabState *) self->pending_tabs->pdata[i])->file, file))
      return self->pending_tabs->pdata[i];

  return NULL;
}

void
mw_workspace_forget_pending_tab (MwWorkspace *self, GFile *file)
{
  g_ptr_array_remove (self->pending_tabs, mw_workspace_find_pending_tab (self, file));
}

static void
append_name (GString *names, GFile *file)
{
  g_autofree char *name = mw_file_get_display_name (file);

  if (names->len > 0)
    g_string_append (names, ", ");
  g_string_append_printf (names, _ ("“%s”"), name);
}

void
mw_workspace_record_failed_tab (MwWorkspace *self, GFile *file, gboolean is_missing)
{
  MwTabState *tab = mw_workspace_find_pending_tab (self, file);
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;

  if (tab == NULL)
    return;

  if (!is_missing)
    {
      append_name (self->unreadable_names, file);
      mw_workspace_forget_pending_tab (self, file);
    }
  else if (tab->missing_since == 0)
    {
      append_name (self->missing_names, file);
      tab->missing_since = now;
    }
  else if (now - tab->missing_since > MAX_MISSING_SECONDS)
    mw_workspace_forget_pending_tab (self, file);
}

void
mw_workspace_report_failed_tabs (MwWorkspace *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->missing_names->len > 0)
    g_string_printf (text, _ ("Not available now; will be tried again at the next start: %s"),
                     self->missing_names->str);
  if (self->missing_names->len > 0 && self->unreadable_names->len > 0)
    g_string_append (text, ". ");
  if (self->unreadable_names->len > 0)
    g_string_append_printf (text, _ ("Changed since last time, and no longer readable: %s"),
                            self->unreadable_names->str);

  g_string_truncate (self->missing_names, 0);
  g_string_truncate (self->unreadable_names, 0);
  if (text->len > 0)
    mw_notify_user ("%s", text->str);
}
