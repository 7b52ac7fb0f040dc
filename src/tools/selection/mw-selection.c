#include "mw-selection.h"

#include "mw-object.h"

struct _MwSelection
{
  GObject parent_instance;

  MwDocument *document;
  MwRegion region;
  MwFloating *floating;
  MwState floats_at;
};

G_DEFINE_FINAL_TYPE (MwSelection, mw_selection, G_TYPE_OBJECT)

static MwRect
get_map_bounds (MwSelection *self)
{
  return mw_map_bounds (mw_document_get_map (self->document));
}

static void
mw_selection_finalize (GObject *object)
{
  MwSelection *self = MW_SELECTION (object);

  g_object_unref (self->document);
  mw_region_clear (&self->region);
  mw_floating_unref (self->floating);

  G_OBJECT_CLASS (mw_selection_parent_class)->finalize (object);
}

static void
mw_selection_class_init (MwSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_selection_finalize;

  mw_class_add_getter (klass, "region", G_TYPE_POINTER, G_CALLBACK (mw_selection_get));
}

static void
mw_selection_init (MwSelection *self)
{
}

MwSelection *
mw_selection_new (MwDocument *document)
{
  MwSelection *self = g_object_new (MW_TYPE_SELECTION, NULL);

  self->document = g_object_ref (document);
  return self;
}

const MwRegion *
mw_selection_get (MwSelection *self)
{
  return &self->region;
}

gboolean
mw_selection_is_empty (MwSelection *self)
{
  return mw_region_is_empty (&self->region);
}

MwRegion
mw_selection_dup_scope (MwSelection *self)
{
  return mw_selection_is_empty (self) ? MW_REGION (get_map_bounds (self))
                                      : mw_region_copy (&self->region);
}

void
mw_selection_set (MwSelection *self, const MwRegion *region)
{
  g_clear_pointer (&self->floating, mw_floating_unref);
  mw_region_take (&self->region, region != NULL ? mw_region_crop (region, get_map_bounds (self))
                                                : (MwRegion){ 0 });
  g_object_notify (G_OBJECT (self), "region");
}

void
mw_selection_float (MwSelection *self, MwFloating *floating)
{
  g_auto (MwRegion) region = mw_floating_get_region (floating);

  mw_selection_set (self, &region);
  self->floating = mw_selection_is_empty (self) ? NULL : mw_floating_ref (floating);
  self->floats_at = mw_document_get_state (self->document);
}

MwFloating *
mw_selection_get_floating (MwSelection *self)
{
  return self->floats_at == mw_document_get_state (self->document) ? self->floating : NULL;
}
