/* Only the process that was started can read a name such as /dev/stdin. It copies the content to a
 * scratch file, which the window opens as an untitled map and then deletes. */

#include "mw-arguments.h"

#include "mw-file.h"
#include "mw-open-failure.h"
#include "mw-path.h"
#include "mw-scratch.h"
#include "mw-stream.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define PIPED_HINT "piped"

/* A name such as run-12:30.json is a valid URI too, so a slash must follow the scheme. */
static gboolean
is_uri (const char *argument)
{
  return g_uri_peek_scheme (argument) != NULL && strchr (argument, ':')[1] == '/'
         && !g_file_test (argument, G_FILE_TEST_EXISTS);
}

static GFile *
copy_to_scratch (int descriptor, GError **error)
{
  g_autoptr (GBytes) bytes = mw_descriptor_read (descriptor, NULL, error);

  return bytes != NULL ? mw_scratch_write ("", bytes, error) : NULL;
}

static int
report (const char *argument, const GError *error)
{
  g_autofree char *name = mw_printable (argument, -1);

  g_printerr ("%s: %s\n", name, error->message);
  return EXIT_FAILURE;
}

int
mw_arguments_send (GApplication *application, const char *const *arguments)
{
  g_autoptr (GPtrArray) named = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) piped = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;
  int status = EXIT_SUCCESS;

  for (const char *const *at = arguments; *at != NULL; at++)
    {
      int descriptor = mw_path_find_descriptor (*at);
      GFile *copy = descriptor >= 0 ? copy_to_scratch (descriptor, &error) : NULL;

      if (descriptor < 0)
        g_ptr_array_add (named, is_uri (*at) ? g_file_new_for_uri (*at) : mw_path_get_file (*at));
      else if (error == NULL)
        g_ptr_array_add (piped, copy);
      else
        status = report (*at, error);
      g_clear_error (&error);
    }

  if (named->len + piped->len == 0)
    return status;
  if (!g_application_register (application, NULL, &error))
    return report (g_get_prgname (), error);

  if (named->len > 0)
    g_application_open (application, (GFile **) named->pdata, (int) named->len, "");
  if (piped->len > 0)
    g_application_open (application, (GFile **) piped->pdata, (int) piped->len, PIPED_HINT);
  return status;
}

typedef struct
{
  GFile *file;
  MwOriginal *attempt;
  MwMap *map; /* a copy of the attempt's */
} Piped;

static void
piped_clear (gpointer data)
{
  Piped *piped = data;

  g_object_unref (piped->file);
  g_clear_pointer (&piped->attempt, mw_original_unref);
  g_clear_pointer (&piped->map, mw_map_free);
}

static gboolean
read_piped (gpointer data, MwProgress *progress, GError **error)
{
  Piped *piped = data;
  g_autoptr (GBytes) bytes = mw_file_read (piped->file, progress, error);

  mw_scratch_remove (piped->file);
  if (bytes == NULL)
    return FALSE;

  piped->attempt = mw_original_attempt (bytes, &(MwReading){ NULL }, progress, error);
  if (piped->attempt->map != NULL)
    piped->map = mw_map_copy (piped->attempt->map);
  return piped->map != NULL;
}

static void
on_piped_read (gpointer window, gpointer data, const GError *error)
{
  Piped *piped = data;
  MwWorkspace *workspace = mw_window_get_workspace (window);

  if (error == NULL)
    mw_workspace_add_read (workspace, g_steal_pointer (&piped->map), piped->attempt, NULL, NULL);
  else if (!mw_is_cancelled (error))
    mw_explain_open_failure_async (window, workspace, _ ("Could Not Open the Piped Input"),
                                   &(MwOpenFailure){ NULL, error, piped->attempt }, NULL, NULL);
}

static void
open_piped (MwWindow *window, GFile *file)
{
  Piped piped = { g_object_ref (file) };

  mw_job_start (window, &(MwJobSpec){ read_piped, on_piped_read, piped_clear, &piped, sizeof piped,
                                      .label = _ ("Opening") });
}

void
mw_arguments_receive (MwWindow *window, GFile **files, int count, const char *hint)
{
  for (int i = 0; i < count; i++)
    if (g_str_equal (hint, PIPED_HINT))
      open_piped (window, files[i]);
    else
      mw_workspace_open (mw_window_get_workspace (window), files[i]);
}
