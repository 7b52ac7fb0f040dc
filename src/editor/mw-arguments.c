/* Only the process that was started can read a name such as /dev/stdin. It copies the content to a
 * scratch file, which the window opens as an untitled map and then deletes. */

#include "mw-arguments.h"

#include "mw-path.h"
#include "mw-scratch.h"
#include "mw-stream.h"
#include "mw-strings.h"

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

void
mw_arguments_receive (MwWorkspace *workspace, GFile **files, int count, const char *hint)
{
  for (int i = 0; i < count; i++)
    if (g_str_equal (hint, PIPED_HINT))
      mw_workspace_open_piped (workspace, files[i]);
    else
      mw_workspace_open (workspace, files[i]);
}
