/* What is open outlasts the program. */

#include "mw-window-private.h"

#include "mw-file.h"
#include "mw-object.h"

#include <math.h>

/* An address; the size of a cell, 0 while the map is fitted; the middle; and the floor. */
#define TAB_TYPE "(sdddu)"
#define DELAY_SECONDS 2

static char *
dup_uri (MwSession *session)
{
  return session != NULL && mw_session_get_file (session) != NULL
             ? g_file_get_uri (mw_session_get_file (session))
             : NULL;
}

/* NULL for a tab without a file. */
static GVariant *
describe_tab (MwWindow *self, AdwTabPage *tab)
{
  g_autofree char *uri = dup_uri (mw_tab_get_session (tab));
  GVariant *unshown = uri != NULL ? g_hash_table_lookup (self->views, uri) : NULL;
  MwCanvasPlace place = mw_tab_get_page (tab) != NULL
                            ? mw_canvas_get_place (mw_page_get_canvas (mw_tab_get_page (tab)))
                            : (MwCanvasPlace){ 0 };

  if (uri == NULL || unshown != NULL)
    return unshown != NULL ? g_variant_ref (unshown) : NULL;

  return g_variant_ref_sink (g_variant_new (
      TAB_TYPE, uri, place.cell, place.middle.x, place.middle.y,
      mw_toolbox_get_floors (mw_session_get_toolbox (mw_tab_get_session (tab))).active));
}

void
mw_window_remember (MwWindow *self)
{
  GFile *folder = mw_campaign_keeper_get_folder (self->context.campaign);
  g_autofree char *present = dup_uri (self->context.session),
                  *campaign = folder != NULL ? g_file_get_uri (folder) : NULL;
  GVariantBuilder tabs;

  g_clear_handle_id (&self->remembering, g_source_remove);
  /* Tabs that are closed to quit, or not opened again yet, would be forgotten. */
  if (self->is_leaving
      || (self->last_present != NULL && mw_workspace_is_opening (self->context.workspace)))
    return;

  g_variant_builder_init (&tabs, G_VARIANT_TYPE ("a" TAB_TYPE));
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    {
      g_autoptr (GVariant) tab = describe_tab (self, adw_tab_view_get_nth_page (self->tabs, i));

      if (tab != NULL)
        g_variant_builder_add_value (&tabs, tab);
    }

  g_settings_set_value (self->context.settings, "open-tabs", g_variant_builder_end (&tabs));
  g_settings_set_string (self->context.settings, "present-tab", present != NULL ? present : "");
  g_settings_set_string (self->context.settings, "campaign-folder",
                         campaign != NULL ? campaign : "");
}

static gboolean
remember_now (gpointer self)
{
  mw_window_remember (self);
  return G_SOURCE_REMOVE;
}

static void
remember_soon (MwWindow *self)
{
  if (self->remembering == 0 && self->tabs != NULL)
    self->remembering = g_timeout_add_seconds (DELAY_SECONDS, remember_now, self);
}

void
mw_window_recall_view (MwWindow *self, MwPage *page)
{
  MwToolbox *toolbox = mw_session_get_toolbox (mw_page_get_session (page));
  g_autofree char *uri = dup_uri (mw_page_get_session (page));
  GVariant *view = uri != NULL ? g_hash_table_lookup (self->views, uri) : NULL;
  MwFloors floors = mw_toolbox_get_floors (toolbox);
  MwCanvasPlace place;
  guint floor;

  if (view == NULL)
    return;

  g_variant_get (view, TAB_TYPE, NULL, &place.cell, &place.middle.x, &place.middle.y, &floor);
  g_hash_table_remove (self->views, uri);
  floors.active = MIN (floor, MW_FLOOR_BOTH);
  if (mw_toolbox_get_map (toolbox)->kind == MW_KIND_LEVEL)
    mw_toolbox_set_floors (toolbox, floors);
  if (place.cell > 0 && isfinite (place.cell + place.middle.x + place.middle.y))
    mw_canvas_set_place (mw_page_get_canvas (page), place);
}

static void
on_session_added (MwWindow *self, MwSession *session)
{
  g_autofree char *uri = dup_uri (session);

  if (uri != NULL && g_strcmp0 (uri, self->last_present) == 0)
    {
      *self->last_present = '\0';
      mw_workspace_raise (self->context.workspace, session);
    }
  mw_follow (session, "notify::file", remember_soon, self);
}

void
mw_window_restore (MwWindow *self)
{
  g_autoptr (GVariant) tabs = g_settings_get_value (self->context.settings, "open-tabs");
  g_autofree char *campaign = g_settings_get_string (self->context.settings, "campaign-folder");
  g_autoptr (GFile) folder = *campaign != '\0' ? g_file_new_for_uri (campaign) : NULL;

  if (g_variant_n_children (tabs) > 0)
    self->last_present = g_settings_get_string (self->context.settings, "present-tab");
  mw_campaign_keeper_open (self->context.campaign, folder);

  for (gsize i = 0; i < g_variant_n_children (tabs); i++)
    {
      GVariant *tab = g_variant_get_child_value (tabs, i);
      char *uri;

      g_variant_get_child (tab, 0, "s", &uri);

      g_autoptr (GFile) file = g_file_new_for_uri (uri);

      g_hash_table_replace (self->views, uri, tab);
      if (!mw_file_is_special (file))
        mw_workspace_reopen (self->context.workspace, file);
    }
}

void
mw_window_init_memory (MwWindow *self)
{
  self->views =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  mw_follow (self->context.workspace, "added", on_session_added, self);
  mw_follow (self->context.campaign, "changed", remember_soon, self);
  mw_follow (self->tabs, "notify::n-pages", remember_soon, self);
  mw_follow (self->tabs, "notify::selected-page", remember_soon, self);
}

void
mw_window_clear_memory (MwWindow *self)
{
  mw_window_remember (self);
  g_clear_pointer (&self->views, g_hash_table_unref);
  g_clear_pointer (&self->last_present, g_free);
}
