#include "mw-map-file.h"

#include "mw-strings.h"

struct _MwMapFile
{
  GObject parent_instance;

  MwDocument *document;
  GFile *file;
  GBytes *on_disk;
  char *title;

  const MwFormat *format;
  MwOptions *options;
  MwOriginal *original;
};

G_DEFINE_FINAL_TYPE (MwMapFile, mw_map_file, G_TYPE_OBJECT)

static guint changed_signal;

static void
mw_map_file_finalize (GObject *object)
{
  MwMapFile *self = MW_MAP_FILE (object);

  g_object_unref (self->document);
  g_clear_object (&self->file);
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  g_free (self->title);
  g_clear_pointer (&self->options, mw_options_free);
  g_clear_pointer (&self->original, mw_original_unref);

  G_OBJECT_CLASS (mw_map_file_parent_class)->finalize (object);
}

static void
mw_map_file_class_init (MwMapFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_map_file_finalize;

  changed_signal = g_signal_new ("changed", MW_TYPE_MAP_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mw_map_file_init (MwMapFile *self)
{
}

static void
set_file (MwMapFile *self, GFile *file, GBytes *on_disk)
{
  g_autofree char *name = g_file_get_basename (file);

  g_clear_pointer (&self->on_disk, g_bytes_unref);
  self->on_disk = on_disk != NULL ? g_bytes_ref (on_disk) : NULL;
  g_set_object (&self->file, file);
  g_free (self->title);
  self->title = mw_printable (name, -1);
}

static void
set_target (MwMapFile *self, const MwTarget *target)
{
  MwOptions *options = target->options != NULL ? mw_options_copy (target->options) : NULL;
  MwOriginal *original = target->original != NULL ? mw_original_ref (target->original) : NULL;

  g_clear_pointer (&self->options, mw_options_free);
  g_clear_pointer (&self->original, mw_original_unref);
  self->format = target->format;
  self->options = options;
  self->original = original;
}

MwMapFile *
mw_map_file_new_untitled (MwMap *map, const char *title, MwOriginal *original)
{
  MwMapFile *self = g_object_new (MW_TYPE_MAP_FILE, NULL);

  self->document = mw_document_new (map);
  self->title = g_strdup (title);
  set_target (self,
              &(MwTarget){ original != NULL ? original->format : mw_format_for_kind (map->kind),
                           NULL, original });
  return self;
}

MwMapFile *
mw_map_file_new_for_file (GFile *file, MwMap *map, MwOriginal *original)
{
  MwMapFile *self = mw_map_file_new_untitled (map, NULL, original);

  set_file (self, file, original->bytes);
  return self;
}

MwMapFile *
mw_map_file_new_from_draft (MwDraft *draft)
{
  MwMapFile *self = mw_map_file_new_untitled (g_steal_pointer (&draft->map), draft->title, NULL);
  g_autoptr (GFile) file = draft->uri != NULL ? g_file_new_for_uri (draft->uri) : NULL;

  if (file != NULL)
    set_file (self, file, draft->on_disk);
  set_target (self, &(MwTarget){ draft->format, draft->options, draft->original });
  mw_document_set_saved_state (self->document, MW_NO_STATE);
  return self;
}

MwDraft *
mw_map_file_make_draft (MwMapFile *self)
{
  MwDraft *draft = g_new (MwDraft, 1);

  *draft = (MwDraft){
    .map = mw_map_copy (mw_document_get_map (self->document)),
    .title = g_strdup (self->title),
    .uri = self->file != NULL ? g_file_get_uri (self->file) : NULL,
    .on_disk = self->on_disk != NULL ? g_bytes_ref (self->on_disk) : NULL,
    .format = self->format,
    .options = self->options != NULL ? mw_options_copy (self->options) : NULL,
    .original = self->original != NULL ? mw_original_ref (self->original) : NULL,
  };
  return draft;
}

GBytes *
mw_map_file_get_disk_bytes (MwMapFile *self)
{
  return self->on_disk;
}

MwDocument *
mw_map_file_get_document (MwMapFile *self)
{
  return self->document;
}

GFile *
mw_map_file_get_file (MwMapFile *self)
{
  return self->file;
}

const char *
mw_map_file_get_title (MwMapFile *self)
{
  return self->title;
}

MwTarget
mw_map_file_get_target (MwMapFile *self)
{
  return (MwTarget){ self->format, self->options, self->original };
}

void
mw_map_file_set_saved (MwMapFile *self, GFile *file, const MwTarget *target, GBytes *bytes,
                       MwState state)
{
  set_file (self, file, bytes);
  set_target (self, target);
  mw_document_set_saved_state (self->document, state);
  g_signal_emit (self, changed_signal, 0);
}

void
mw_map_file_reload (MwMapFile *self, MwOriginal *original)
{
  mw_document_replace (self->document, mw_map_copy (original->map));
  mw_map_file_set_saved (self, self->file, &(MwTarget){ original->format, NULL, original },
                         original->bytes, mw_document_get_state (self->document));
}
