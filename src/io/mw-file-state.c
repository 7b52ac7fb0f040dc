#include "mw-file-state.h"

#include "mw-file.h"

#define NO_FOLLOW G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS

enum
{
  TYPE,
  CONTENT,
  METADATA
};

/* @metadata may be NULL. */
static MwFileState *
new_state (GFileType type, GBytes *content, GVariant *metadata)
{
  return g_variant_ref_sink (g_variant_new (
      "(u@ay@a{sv})", type, g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, content, TRUE),
      metadata != NULL ? metadata : g_variant_new_array (G_VARIANT_TYPE ("{sv}"), NULL, 0)));
}

MwFileState *
mw_file_state_new_regular (GBytes *content)
{
  return new_state (G_FILE_TYPE_REGULAR, content, NULL);
}

MwFileState *
mw_file_state_new_symlink (const char *target)
{
  g_autoptr (GBytes) content = g_bytes_new (target, strlen (target));

  return new_state (G_FILE_TYPE_SYMBOLIC_LINK, content, NULL);
}

MwFileState *
mw_file_state_new_folder (void)
{
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);

  return new_state (G_FILE_TYPE_DIRECTORY, nothing, NULL);
}

/* GIO gives the owner, the mode and the times as numbers, and extended attributes as strings. */
static GVariant *
read_metadata (GFile *file)
{
  g_autofree char *wanted =
      g_file_build_attribute_list_for_copy (file, G_FILE_COPY_ALL_METADATA, NULL, NULL);
  g_autoptr (GFileInfo) info =
      wanted != NULL ? g_file_query_info (file, wanted, NO_FOLLOW, NULL, NULL) : NULL;
  g_auto (GStrv) names = info != NULL ? g_file_info_list_attributes (info, NULL) : NULL;
  GVariantDict metadata;

  g_variant_dict_init (&metadata, NULL);
  for (GStrv name = names; name != NULL && *name != NULL; name++)
    {
      GFileAttributeType type = g_file_info_get_attribute_type (info, *name);

      if (type == G_FILE_ATTRIBUTE_TYPE_UINT32)
        g_variant_dict_insert (&metadata, *name, "u",
                               g_file_info_get_attribute_uint32 (info, *name));
      else if (type == G_FILE_ATTRIBUTE_TYPE_UINT64)
        g_variant_dict_insert (&metadata, *name, "t",
                               g_file_info_get_attribute_uint64 (info, *name));
      else if (type == G_FILE_ATTRIBUTE_TYPE_STRING)
        g_variant_dict_insert (&metadata, *name, "^ay",
                               g_file_info_get_attribute_string (info, *name));
    }

  return g_variant_dict_end (&metadata);
}

/* As in g_file_copy(), metadata that the system refuses is no reason to fail. */
static void
write_metadata (GVariant *metadata, GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_info_new ();
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_variant_iter_init (&iter, metadata);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    if (g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
      g_file_info_set_attribute_uint32 (info, name, g_variant_get_uint32 (value));
    else if (g_variant_is_of_type (value, G_VARIANT_TYPE_UINT64))
      g_file_info_set_attribute_uint64 (info, name, g_variant_get_uint64 (value));
    else if (g_variant_is_of_type (value, G_VARIANT_TYPE_BYTESTRING))
      g_file_info_set_attribute_string (info, name, g_variant_get_bytestring (value));

  g_file_set_attributes_from_info (file, info, NO_FOLLOW, NULL, NULL);
}

MwFileState *
mw_file_state_read (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET, NO_FOLLOW,
      NULL, error);

  if (info == NULL)
    return NULL;
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_SYMBOLIC_LINK)
    return mw_file_state_new_symlink (g_file_info_get_symlink_target (info));
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    return mw_file_state_new_folder ();

  g_autoptr (GBytes) content = mw_file_read (file, NULL, error);

  return content != NULL ? new_state (G_FILE_TYPE_REGULAR, content, read_metadata (file)) : NULL;
}

GFileType
mw_file_state_get_file_type (MwFileState *state)
{
  guint32 type = G_FILE_TYPE_UNKNOWN;

  if (state != NULL)
    g_variant_get_child (state, TYPE, "u", &type);

  return type;
}

GBytes *
mw_file_state_dup_content (MwFileState *state)
{
  g_autoptr (GVariant) content = g_variant_get_child_value (state, CONTENT);

  return g_variant_get_data_as_bytes (content);
}

gboolean
mw_file_state_matches (MwFileState *state, GFile *file)
{
  if (g_file_query_file_type (file, NO_FOLLOW, NULL) != mw_file_state_get_file_type (state))
    return FALSE;
  if (state == NULL)
    return TRUE;

  g_autoptr (MwFileState) found = mw_file_state_read (file, NULL);
  g_autoptr (GBytes) expected = mw_file_state_dup_content (state);
  g_autoptr (GBytes) content = found != NULL ? mw_file_state_dup_content (found) : NULL;

  return content != NULL && g_bytes_equal (content, expected);
}

static gboolean
create_regular (GFile *file, GBytes *content, GVariant *metadata, GError **error)
{
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  /* Until it has its own permissions back, nobody else may read it. */
  g_autoptr (GFileOutputStream) empty = g_file_create (
      file, g_variant_n_children (metadata) > 0 ? G_FILE_CREATE_PRIVATE : G_FILE_CREATE_NONE, NULL,
      error);

  if (empty == NULL || !g_output_stream_close (G_OUTPUT_STREAM (empty), NULL, error)
      || !mw_file_write (file, MW_REPLACE_IF_HOLDS (nothing),
                         &(MwContent){ content, .is_durable = TRUE }, NULL, error))
    return FALSE;

  write_metadata (metadata, file);
  return TRUE;
}

gboolean
mw_file_state_create (MwFileState *state, GFile *file, GError **error)
{
  g_autoptr (GBytes) content = mw_file_state_dup_content (state);
  g_autoptr (GVariant) metadata = g_variant_get_child_value (state, METADATA);

  if (mw_file_state_get_file_type (state) == G_FILE_TYPE_DIRECTORY)
    return g_file_make_directory (file, NULL, error);
  if (mw_file_state_get_file_type (state) != G_FILE_TYPE_SYMBOLIC_LINK)
    return create_regular (file, content, metadata, error);

  g_autofree char *target =
      g_strndup (g_bytes_get_data (content, NULL), g_bytes_get_size (content));

  return g_file_make_symbolic_link (file, target, NULL, error);
}
