#include "mw-tab.h"

#include "mw-conflict-question.h"
#include "mw-menus.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

struct _MwTab
{
  AdwBin parent_instance;

  MwSession *session;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (MwTab, mw_tab, ADW_TYPE_BIN)

enum
{
  PROP_TITLE = 1,
  PROP_FOLDER
};

static void
on_session_changed (GObject *self)
{
  g_object_notify (self, "title");
  g_object_notify (self, "folder");
}

static void
on_conflict_changed (MwTab *self)
{
  if (mw_session_has_conflict (self->session))
    mw_ask_about_conflict_async (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                 self->session, NULL, NULL);
}

/* The user waits for the analysis only if a route is to be shown. */
static void
on_analysis_started (MwTab *self, MwJob *job)
{
  if (mw_session_get_map (self->session)->kind != MW_KIND_BOOK
      && (g_settings_get_boolean (self->settings, "show-solution")
          || g_settings_get_boolean (self->settings, "show-route")))
    mw_job_show (job, _ ("Finding the way"));
}

static void
mw_tab_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwSession *session = MW_TAB (object)->session;
  GFile *file = mw_session_get_file (session);

  if (id == PROP_TITLE)
    g_value_take_string (value, g_strconcat (mw_session_is_modified (session) ? "• " : "",
                                             mw_session_get_title (session), NULL));
  else
    g_value_take_string (value, file != NULL ? mw_file_get_display_folder (file) : g_strdup (""));
}

static void
mw_tab_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_tab_parent_class)->dispose (object);

  g_clear_object (&MW_TAB (object)->session);
}

static void
mw_tab_class_init (MwTabClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_tab_dispose;
  G_OBJECT_CLASS (klass)->get_property = mw_tab_get_property;
  mw_class_add_property (klass, PROP_TITLE, "title", G_TYPE_STRING);
  mw_class_add_property (klass, PROP_FOLDER, "folder", G_TYPE_STRING);
}

static void
mw_tab_init (MwTab *self)
{
  mw_widget_dispose_if_leaked (self);
}

MwTab *
mw_tab_new (MwSession *session, GSettings *settings)
{
  MwTab *self = g_object_new (MW_TYPE_TAB, NULL);

  self->session = g_object_ref (session);
  self->settings = settings;
  mw_follow (session, "notify", on_session_changed, self);
  mw_follow (session, "notify::conflict", on_conflict_changed, self);
  mw_follow (mw_session_get_analysis (session), "started", on_analysis_started, self);
  return self;
}

MwSession *
mw_tab_get_session (MwTab *self)
{
  return self->session;
}

static void
on_book_page_changed (MwTab *self, GParamSpec *pspec, MwBookView *view)
{
  mw_menus_complete (mw_book_view_get_page (view), self->settings);
}

static GtkWidget *
new_book_view (MwTab *self)
{
  MwBookView *view =
      mw_book_view_new (self->session, self->settings, mw_menus_get ("book-context-menu"));

  mw_follow (view, "notify::page", on_book_page_changed, self);
  return GTK_WIDGET (view);
}

GtkWidget *
mw_tab_ensure_content (MwTab *self)
{
  if (adw_bin_get_child (ADW_BIN (self)) == NULL)
    {
      GtkWidget *content = mw_session_get_map (self->session)->kind == MW_KIND_BOOK
                               ? new_book_view (self)
                               : GTK_WIDGET (mw_page_new (self->session, self->settings));

      mw_menus_complete (content, self->settings);
      adw_bin_set_child (ADW_BIN (self), content);
    }

  return adw_bin_get_child (ADW_BIN (self));
}

void
mw_tab_disconnect (MwTab *self)
{
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (mw_session_get_analysis (self->session), self);
}

static char *
dup_key (MwTabOverlay overlay)
{
  return g_strconcat ("show-", mw_tab_overlay_names[overlay], NULL);
}

void
mw_tab_apply_overlays (MwTab *self)
{
  MwTabView view = mw_session_get_view (self->session);

  for (MwTabOverlay overlay = 0; overlay < MW_N_TAB_OVERLAYS; overlay++)
    {
      g_autofree char *key = dup_key (overlay);
      gboolean is_on = g_settings_get_boolean (self->settings, key);

      if (!view.has_overlays)
        view.overlays[overlay] = is_on;
      else if (view.overlays[overlay] != is_on)
        g_settings_set_boolean (self->settings, key, !is_on);
    }

  view.has_overlays = TRUE;
  mw_session_set_view (self->session, view);
}

void
mw_tab_record_overlay (MwTab *self, const char *changed_key)
{
  for (MwTabOverlay overlay = 0; overlay < MW_N_TAB_OVERLAYS; overlay++)
    {
      g_autofree char *key = dup_key (overlay);

      if (!g_str_equal (key, changed_key))
        continue;

      MwTabView view = mw_session_get_view (self->session);

      view.overlays[overlay] = g_settings_get_boolean (self->settings, key);
      mw_session_set_view (self->session, view);
    }
}
