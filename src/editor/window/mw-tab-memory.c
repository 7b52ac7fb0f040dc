#include "mw-tab-memory.h"

#include "mw-object.h"

#define DELAY_SECONDS 2

struct _MwTabMemory
{
  GObject parent_instance;

  const MwCommandContext *context;
  GFile *last_current; /* the file of the last run's current tab, while it is being opened */
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (MwTabMemory, mw_tab_memory, G_TYPE_OBJECT)

static char *
dup_uri (GFile *file)
{
  return file != NULL ? g_file_get_uri (file) : g_strdup ("");
}

static gboolean
on_timeout (gpointer self)
{
  mw_tab_memory_save (self);
  return G_SOURCE_REMOVE;
}

static void
save_soon (MwTabMemory *self)
{
  if (self->timeout_id == 0)
    self->timeout_id = g_timeout_add_seconds (DELAY_SECONDS, on_timeout, self);
}

static void
on_session_added (MwTabMemory *self, MwSession *session)
{
  GFile *file = mw_session_get_file (session);

  if (file != NULL && self->last_current != NULL && g_file_equal (file, self->last_current))
    {
      g_clear_object (&self->last_current);
      mw_workspace_raise (self->context->workspace, session);
    }

  mw_follow (session, "notify::file", save_soon, self);
  mw_follow (session, "tab-state-changed", save_soon, self);
}

static void
on_session_removed (MwTabMemory *self, MwSession *session)
{
  g_signal_handlers_disconnect_by_data (session, self);
}

static void
on_opening_changed (MwTabMemory *self)
{
  if (!mw_workspace_is_opening (self->context->workspace))
    g_clear_object (&self->last_current);
  save_soon (self);
}

static void
mw_tab_memory_dispose (GObject *object)
{
  g_clear_handle_id (&MW_TAB_MEMORY (object)->timeout_id, g_source_remove);
  g_clear_object (&MW_TAB_MEMORY (object)->last_current);

  G_OBJECT_CLASS (mw_tab_memory_parent_class)->dispose (object);
}

static void
mw_tab_memory_class_init (MwTabMemoryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_tab_memory_dispose;
}

static void
mw_tab_memory_init (MwTabMemory *self)
{
}

MwTabMemory *
mw_tab_memory_new (const MwCommandContext *context, AdwTabView *tabs)
{
  MwTabMemory *self = g_object_new (MW_TYPE_TAB_MEMORY, NULL);

  self->context = context;
  mw_follow (context->workspace, "added", on_session_added, self);
  mw_follow (context->workspace, "removed", on_session_removed, self);
  mw_follow (context->workspace, "notify::opening", on_opening_changed, self);
  mw_follow (context->campaign, "changed", save_soon, self);
  mw_follow (tabs, "notify::n-pages", save_soon, self);
  mw_follow (tabs, "notify::selected-page", save_soon, self);
  return self;
}

void
mw_tab_memory_restore (MwTabMemory *self)
{
  GSettings *settings = self->context->settings;
  g_autoptr (GVariant) tabs = g_settings_get_value (settings, "tabs");
  g_autoptr (GVariant) old_tabs = g_settings_get_value (settings, "open-tabs");
  g_autofree char *current = g_settings_get_string (settings, "present-tab");
  g_autofree char *campaign = g_settings_get_string (settings, "campaign-folder");
  g_autoptr (GFile) folder = *campaign != '\0' ? g_file_new_for_uri (campaign) : NULL;

  mw_campaign_monitor_open (self->context->campaign, folder);

  /* Earlier releases stored "open-tabs". Saving resets that, so any tabs in it are the newer. */
  mw_workspace_restore_tabs (self->context->workspace,
                             g_variant_n_children (old_tabs) > 0 ? old_tabs : tabs);
  if (*current != '\0' && mw_workspace_is_opening (self->context->workspace))
    self->last_current = g_file_new_for_uri (current);
}

void
mw_tab_memory_save (MwTabMemory *self)
{
  GSettings *settings = self->context->settings;
  MwSession *session = self->context->tab_session;
  g_autofree char *current = dup_uri (session != NULL ? mw_session_get_file (session) : NULL);
  g_autofree char *campaign = dup_uri (mw_campaign_monitor_get_folder (self->context->campaign));

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_settings_set_value (settings, "tabs", mw_workspace_serialize_tabs (self->context->workspace));
  mw_workspace_store_underlays (self->context->workspace);
  g_settings_reset (settings, "open-tabs");
  g_settings_set_string (settings, "campaign-folder", campaign);

  /* The last run's current tab keeps the setting for as long as it is being opened. */
  if (self->last_current == NULL)
    g_settings_set_string (settings, "present-tab", current);
}
