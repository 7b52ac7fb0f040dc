#include "mw-application.h"

#include "mw-accessible-names.h"
#include "mw-alerts.h"
#include "mw-arguments.h"
#include "mw-change-journal.h"
#include "mw-config.h"
#include "mw-draft-offer.h"
#include "mw-notify.h"
#include "mw-object.h"
#include "mw-process.h"
#include "mw-quickload.h"
#include "mw-recent.h"
#include "mw-renderer.h"
#include "mw-scratch.h"
#include "mw-window.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

struct _MwApplication
{
  AdwApplication parent_instance;

  /* These are kept until the window is there to report them. */
  GPtrArray *interrupted_changes;
  GError *quickload_error;

  gboolean inhibits_logout;
  guint inhibitor; /* 0 if the desktop has refused */
};

G_DEFINE_FINAL_TYPE (MwApplication, mw_application, ADW_TYPE_APPLICATION)

static MwWindow *
find_window (MwApplication *self)
{
  for (GList *at = gtk_application_get_windows (GTK_APPLICATION (self)); at != NULL; at = at->next)
    if (MW_IS_WINDOW (at->data))
      return at->data;

  return NULL;
}

static void
on_first_shown (MwWindow *window, MwApplication *self)
{
  if (self->interrupted_changes != NULL)
    mw_window_report_rollbacks (window, self->interrupted_changes);
  g_clear_pointer (&self->interrupted_changes, g_ptr_array_unref);
  mw_offer_drafts_async (GTK_WINDOW (window), mw_window_get_workspace (window), NULL, NULL);
  if (self->quickload_error != NULL)
    mw_notify_user ("%s", self->quickload_error->message);
  g_clear_error (&self->quickload_error);
}

static void
on_unsaved_changed (MwApplication *self, GParamSpec *unused, MwWorkspace *workspace)
{
  GtkApplication *application = GTK_APPLICATION (self);
  gboolean unsaved = mw_workspace_has_unsaved (workspace);

  if (unsaved == self->inhibits_logout)
    return;

  self->inhibits_logout = unsaved;
  if (unsaved)
    self->inhibitor = gtk_application_inhibit (application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                               _ ("There are unsaved maps"));
  else if (self->inhibitor != 0)
    gtk_application_uninhibit (application, self->inhibitor);
}

static void
flush_drafts (MwApplication *self)
{
  if (find_window (self) != NULL)
    mw_workspace_flush_drafts (mw_window_get_workspace (find_window (self)));
}

/* The user is not asked, because shutting down leaves a draft of all that is unsaved. */
static gboolean
on_termination (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static MwWindow *
ensure_window (MwApplication *self)
{
  MwWindow *window = find_window (self);

  if (window == NULL)
    {
      /* Interrupted changes to files must be undone before the tabs are opened again. */
      self->interrupted_changes = mw_change_journal_roll_back ();
      mw_quickload_restore (&self->quickload_error);
      window = g_object_new (MW_TYPE_WINDOW, "application", self, NULL);
      mw_window_restore (window);
      g_signal_connect (window, "show", G_CALLBACK (on_first_shown), self);
      mw_follow (mw_window_get_workspace (window), "notify::unsaved", on_unsaved_changed, self);
    }

  return window;
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mw_show_about (GTK_WINDOW (find_window (data)));
}

static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (find_window (data) != NULL)
    gtk_window_close (GTK_WINDOW (find_window (data)));
}

static void
mw_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (mw_application_parent_class)->startup (application);
  mw_tooltips_end_with_their_surfaces ();

  mw_renderer_choose (gdk_display_get_default ());
  mw_accessible_names_init ();
  mw_recent_init ();
  mw_process_on_termination (on_termination, application);
  g_signal_connect (application, "query-end", G_CALLBACK (flush_drafts), NULL);
}

static void
mw_application_activate (GApplication *application)
{
  mw_window_present (ensure_window (MW_APPLICATION (application)));
}

static void
mw_application_open (GApplication *application, GFile **files, int count, const char *hint)
{
  MwWindow *window = ensure_window (MW_APPLICATION (application));

  mw_arguments_receive (mw_window_get_workspace (window), files, count, hint);
  mw_window_present (window);
}

/* A game that still runs has long since read its level. The next start retries what fails here. */
static void
mw_application_shutdown (GApplication *application)
{
  flush_drafts (MW_APPLICATION (application));
  if (find_window (MW_APPLICATION (application)) != NULL)
    mw_window_remember (find_window (MW_APPLICATION (application)));
  mw_job_wait_for_files ();
  g_settings_sync ();
  mw_quickload_restore (NULL);
  mw_scratch_remove_all ();

  G_APPLICATION_CLASS (mw_application_parent_class)->shutdown (application);
}

static int
mw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **arguments = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("mazewright %s\n", MW_VERSION);
      return EXIT_SUCCESS;
    }

  return g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments)
             ? mw_arguments_send (application, arguments)
             : -1;
}

static void
mw_application_class_init (MwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = mw_application_startup;
  application_class->activate = mw_application_activate;
  application_class->open = mw_application_open;
  application_class->shutdown = mw_application_shutdown;
  application_class->handle_local_options = mw_application_handle_local_options;
}

/* GTK and cairo take several images of the window's size for each frame. Handing those back to the
 * system and faulting them in again would cost more than painting the map. */
static void
keep_frame_memory (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 32 << 20);
  mallopt (M_TRIM_THRESHOLD, 64 << 20);
#endif
}

static void
mw_application_init (MwApplication *self)
{
  static const GActionEntry actions[] = { { "about", activate_about }, { "quit", activate_quit } };

  keep_frame_memory ();
  mw_options_prefer_labels ();
  g_set_application_name (_ ("Mazewright"));
  gtk_window_set_default_icon_name (MW_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_add_main_option (G_APPLICATION (self), G_OPTION_REMAINING, 0, 0,
                                 G_OPTION_ARG_FILENAME_ARRAY, "", NULL);
}

MwApplication *
mw_application_new (void)
{
  return g_object_new (MW_TYPE_APPLICATION, "application-id", MW_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}
