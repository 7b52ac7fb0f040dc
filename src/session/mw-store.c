#include "mw-store.h"

#include "mw-strings.h"

struct _MwStore
{
  GObject parent_instance;

  MwDocument *document;
  GFile *file;
  GBytes *on_disk;
  char *title;

  const MwFormat *format;
  MwOptions *options;
  MwSource *source;
};

G_DEFINE_FINAL_TYPE (MwStore, mw_store, G_TYPE_OBJECT)

static guint changed_signal;

static void
mw_store_finalize (GObject *object)
{
  MwStore *self = MW_STORE (object);

  g_object_unref (self->document);
  g_clear_object (&self->file);
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  g_free (self->title);
  g_clear_pointer (&self->options, mw_options_free);
  g_clear_pointer (&self->source, mw_source_unref);

  G_OBJECT_CLASS (mw_store_parent_class)->finalize (object);
}

static void
mw_store_class_init (MwStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_store_finalize;

  changed_signal = g_signal_new ("changed", MW_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mw_store_init (MwStore *self)
{
}

static void
set_file (MwStore *self, GFile *file, GBytes *on_disk)
{
  g_autofree char *name = g_file_get_basename (file);

  g_clear_pointer (&self->on_disk, g_bytes_unref);
  self->on_disk = on_disk != NULL ? g_bytes_ref (on_disk) : NULL;
  g_set_object (&self->file, file);
  g_free (self->title);
  self->title = mw_printable (name, -1);
}

static void
set_target (MwStore *self, const MwTarget *target)
{
  MwOptions *options = target->options != NULL ? mw_options_copy (target->options) : NULL;
  MwSource *source = target->source != NULL ? mw_source_ref (target->source) : NULL;

  g_clear_pointer (&self->options, mw_options_free);
  g_clear_pointer (&self->source, mw_source_unref);
  self->format = target->format;
  self->options = options;
  self->source = source;
}

MwStore *
mw_store_new_untitled (MwMap *map, const char *title, MwSource *source)
{
  MwStore *self = g_object_new (MW_TYPE_STORE, NULL);

  self->document = mw_document_new (map);
  self->title = g_strdup (title);
  set_target (self, &(MwTarget){ source != NULL ? source->format : mw_format_for_kind (map->kind),
                                 NULL, source });
  return self;
}

MwStore *
mw_store_new_for_file (GFile *file, MwMap *map, MwSource *source)
{
  MwStore *self = mw_store_new_untitled (map, NULL, source);

  set_file (self, file, source->bytes);
  return self;
}

MwStore *
mw_store_new_from_draft (MwDraft *draft)
{
  MwStore *self = mw_store_new_untitled (g_steal_pointer (&draft->map), draft->title, NULL);
  g_autoptr (GFile) file = draft->uri != NULL ? g_file_new_for_uri (draft->uri) : NULL;

  if (file != NULL)
    set_file (self, file, draft->on_disk);
  set_target (self, &(MwTarget){ draft->format, draft->options, draft->source });
  mw_document_set_saved_state (self->document, MW_NO_STATE);
  return self;
}

MwDraft *
mw_store_make_draft (MwStore *self)
{
  MwDraft *draft = g_new (MwDraft, 1);

  *draft = (MwDraft){
    .map = mw_map_copy (mw_document_get_map (self->document)),
    .title = g_strdup (self->title),
    .uri = self->file != NULL ? g_file_get_uri (self->file) : NULL,
    .on_disk = self->on_disk != NULL ? g_bytes_ref (self->on_disk) : NULL,
    .format = self->format,
    .options = self->options != NULL ? mw_options_copy (self->options) : NULL,
    .source = self->source != NULL ? mw_source_ref (self->source) : NULL,
  };
  return draft;
}

GBytes *
mw_store_get_disk_bytes (MwStore *self)
{
  return self->on_disk;
}

MwDocument *
mw_store_get_document (MwStore *self)
{
  return self->document;
}

GFile *
mw_store_get_file (MwStore *self)
{
  return self->file;
}

const char *
mw_store_get_title (MwStore *self)
{
  return self->title;
}

MwTarget
mw_store_get_target (MwStore *self)
{
  return (MwTarget){ self->format, self->options, self->source };
}

void
mw_store_set_saved (MwStore *self, GFile *file, const MwTarget *target, GBytes *bytes,
                    MwState state)
{
  set_file (self, file, bytes);
  set_target (self, target);
  mw_document_set_saved_state (self->document, state);
  g_signal_emit (self, changed_signal, 0);
}

void
mw_store_reload (MwStore *self, MwSource *source)
{
  mw_document_replace (self->document, mw_map_copy (source->map));
  mw_store_set_saved (self, self->file, &(MwTarget){ source->format, NULL, source }, source->bytes,
                      mw_document_get_state (self->document));
}
