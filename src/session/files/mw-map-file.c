#include "mw-map-file.h"

#include "mw-file.h"

MwMapFile *
mw_map_file_new_untitled (const char *title, const MwTarget *target)
{
  MwMapFile *self = g_atomic_rc_box_new0 (MwMapFile);

  self->title = g_strdup (title);
  self->target.format = target->format;
  self->target.options = target->options != NULL ? mw_options_copy (target->options) : NULL;
  self->target.source_file =
      target->source_file != NULL ? mw_source_file_ref (target->source_file) : NULL;
  return self;
}

MwMapFile *
mw_map_file_new (GFile *file, GFile *real_file, GBytes *on_disk, const MwTarget *target)
{
  g_autofree char *title = mw_file_get_display_name (file);
  MwMapFile *self = mw_map_file_new_untitled (title, target);

  self->file = g_object_ref (file);
  g_set_object (&self->real_file, real_file);
  self->on_disk = on_disk != NULL ? g_bytes_ref (on_disk) : NULL;
  return self;
}

static void
clear (gpointer data)
{
  MwMapFile *self = data;

  g_free (self->title);
  g_clear_object (&self->file);
  g_clear_object (&self->real_file);
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  g_clear_pointer (&self->target.source_file, mw_source_file_unref);
  if (self->target.options != NULL)
    mw_options_free ((MwOptions *) self->target.options);
}

MwMapFile *
mw_map_file_ref (MwMapFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_map_file_unref (MwMapFile *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
mw_map_file_set (MwMapFile **place, MwMapFile *self)
{
  G_GNUC_UNUSED g_autoptr (MwMapFile) old = *place;

  *place = mw_map_file_ref (self);
}

GFile *
mw_map_file_resolve (GFile *file)
{
  return mw_file_is_special (file) ? NULL : mw_file_resolve (file);
}

gboolean
mw_map_file_is_at (const MwMapFile *self, GFile *file)
{
  return file != NULL && self->file != NULL
         && (g_file_equal (self->file, file)
             || (self->real_file != NULL && g_file_equal (self->real_file, file)));
}

MwSnapshot
mw_snapshot_take (const MwMap *map, MwMapFile *map_file)
{
  return (MwSnapshot){ mw_map_copy (map), mw_map_file_ref (map_file) };
}

void
mw_snapshot_clear (gpointer snapshot)
{
  mw_map_free (((MwSnapshot *) snapshot)->map);
  mw_map_file_unref (((MwSnapshot *) snapshot)->map_file);
}
