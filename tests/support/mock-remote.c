#include "mock-remote.h"

G_DECLARE_FINAL_TYPE (MockRemote, mock_remote, MOCK, REMOTE, GObject)

struct _MockRemote
{
  GObject parent_instance;
  MockServer *server;
};

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static GFileInfo *
query_info (GFile *file, const char *attributes, GFileQueryInfoFlags flags,
            GCancellable *cancellable, GError **error)
{
  MockServer *server = MOCK_REMOTE (file)->server;

  if (server->content == NULL)
    {
      server->content = g_steal_pointer (&server->content_after_a_read);
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "There is no such file");
      return NULL;
    }

  GFileInfo *info = g_file_info_new ();

  g_file_info_set_file_type (info, G_FILE_TYPE_REGULAR);
  g_file_info_set_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE, server->content);
  return info;
}

static GFileInputStream *
open_for_reading (GFile *file, GCancellable *cancellable, GError **error)
{
  MockServer *server = MOCK_REMOTE (file)->server;
  g_autoptr (GFileIOStream) unused = NULL;
  g_autoptr (GFile) copy = g_file_new_tmp (NULL, &unused, NULL);

  g_file_set_contents (g_file_peek_path (copy), server->content, -1, NULL);
  if (server->content_after_a_read != NULL)
    server->content = g_steal_pointer (&server->content_after_a_read);

  GFileInputStream *stream = g_file_read (copy, cancellable, error);

  g_file_delete (copy, NULL, NULL);
  return stream;
}

static GFileOutputStream *
replace (GFile *file, const char *etag, gboolean make_backup, GFileCreateFlags flags,
         GCancellable *cancellable, GError **error)
{
  MockServer *server = MOCK_REMOTE (file)->server;
  g_autoptr (GFile) sink = g_file_new_for_path ("/dev/null");

  if (etag != NULL && !g_str_equal (etag, server->content))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "The etag differs");
      return NULL;
    }

  server->writes++;
  return g_file_append_to (sink, G_FILE_CREATE_NONE, cancellable, error);
}

static GFileOutputStream *
create (GFile *file, GFileCreateFlags flags, GCancellable *cancellable, GError **error)
{
  if (MOCK_REMOTE (file)->server->content == NULL)
    return replace (file, NULL, FALSE, flags, cancellable, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, "The file exists");
  return NULL;
}

static void
file_interface_init (GFileIface *interface)
{
  interface->is_native = is_native;
  interface->query_info = query_info;
  interface->read_fn = open_for_reading;
  interface->create = create;
  interface->replace = replace;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MockRemote, mock_remote, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, file_interface_init))

static void
mock_remote_class_init (MockRemoteClass *klass)
{
}

static void
mock_remote_init (MockRemote *self)
{
}

GFile *
mock_remote_new (MockServer *server)
{
  MockRemote *self = g_object_new (mock_remote_get_type (), NULL);

  self->server = server;
  return G_FILE (self);
}
