#include "mw-stamp-dialogs.h"

#include "mw-alerts.h"
#include "mw-notify.h"
#include "mw-stamp-file.h"
#include "mw-stamp-library.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkRoot *window; /* weak */
  GFile *file;     /* to rename or delete */
  MwClip *clip;    /* to save */
  GtkEditable *name;
} Request;

static gboolean
carry_out (const Request *request, GError **error)
{
  MwStampLibrary *library = mw_stamp_library_get_default ();

  if (request->name == NULL)
    return mw_stamp_library_delete (library, request->file, error);

  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (request->name)));

  return request->clip != NULL ? mw_stamp_library_add (library, name, request->clip, error)
                               : mw_stamp_library_rename (library, request->file, name, error);
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (answer, "cancel") && !carry_out (request, &error))
    mw_show_error (request->window, _ ("Could Not Change the Stamps"), NULL, error);
  else if (g_str_equal (answer, "save") && request->window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (request->window), "win.show-stamps", NULL);

  g_clear_weak_pointer (&request->window);
  g_clear_object (&request->file);
  g_clear_object (&request->name);
  g_clear_pointer (&request->clip, mw_clip_unref);
}

static Request *
new_request (gpointer parent, GFile *file)
{
  Request *request = g_new0 (Request, 1);

  g_set_weak_pointer (&request->window, gtk_widget_get_root (parent));
  g_set_object (&request->file, file);
  return request;
}

static void
ask_for_name (Request *request, const char *heading, const char *name, const MwAnswer *answers)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE,
                                   "placeholder-text", _ ("Name"), NULL);

  request->name = GTK_EDITABLE (g_object_ref (entry));
  mw_widget_set_name (entry, _ ("Name"));
  mw_ask_with_controls (request->window, heading, entry, answers, on_answered, request);
  gtk_widget_grab_focus (entry);
}

void
mw_stamp_ask_to_save (gpointer parent, MwSession *session)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  const MwRegion *area = mw_selection_get (mw_session_get_selection (session));
  g_autoptr (GError) error = NULL;

  if (!mw_stamp_check_size (area->bounds, &error))
    {
      mw_notify_user ("%s", error->message);
      return;
    }

  Request *request = new_request (parent, NULL);

  request->clip = mw_clip_copy (mw_session_get_map (session), area);
  ask_for_name (request, _ ("Save as Stamp"), "", answers);
}

void
mw_stamp_ask_to_rename (gpointer parent, GFile *file, const char *name)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "rename", N_ ("_Rename"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };

  ask_for_name (new_request (parent, file), _ ("Rename Stamp"), name, answers);
}

void
mw_stamp_ask_to_delete (gpointer parent, GFile *file, const char *name)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "delete", N_ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  g_autofree char *body = g_strdup_printf (_ ("The file of “%s” is deleted for good."), name);

  mw_ask (parent, _ ("Delete Stamp?"), body, answers, on_answered, new_request (parent, file));
}
