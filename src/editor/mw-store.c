#include "mw-store.h"

#include "mw-strings.h"

struct _MwStore
{
  GObject parent_instance;

  MwDocument *document;
  GFile *file;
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
set_file (MwStore *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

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
mw_store_new_for_file (GFile *file, MwSource *source)
{
  MwStore *self = mw_store_new_untitled (mw_map_copy (source->map), NULL, source);

  set_file (self, file);
  return self;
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
mw_store_set_saved (MwStore *self, GFile *file, const MwTarget *target, MwState state)
{
  set_file (self, file);
  set_target (self, target);
  mw_document_set_saved_state (self->document, state);
  g_signal_emit (self, changed_signal, 0);
}
