/* Writes the links of a campaign change into every state in the history of an open level. */

#include "mw-campaign-change-private.h"

#include "mw-level-link.h"

typedef struct
{
  const MwCampaignChange *change;
  MwCampaignChange *inverse;
  const MwOpenLevel *level;

  /* These hold the previous state, before and after it was amended. */
  gboolean has_previous;
  MwProperties previous_old, previous_new;

  MwState saved_state;
  gboolean saved_state_agrees;
} Amendment;

static void
set_attributes (MwProperties *properties, MwAttributes *attributes)
{
  mw_properties_clear (properties);
  properties->attributes = attributes != NULL ? g_ptr_array_ref (attributes) : NULL;
}

static void
relink_state (const Amendment *self, MwState state, MwProperties *properties)
{
  const MwCampaignChange *change = self->change;
  gpointer value;

  /* A state that is older than the change that is being undone gets back what it had. */
  if (state != MW_NO_STATE && state <= change->newest_state)
    {
      if (g_hash_table_lookup_extended (change->attributes, &state, NULL, &value))
        set_attributes (properties, value);
    }
  else if (g_hash_table_lookup_extended (change->links, self->level->path, NULL, &value))
    mw_link_set (properties, value);
  /* A step that did not change the link must not change it afterwards either. */
  else if (self->has_previous && properties->attributes == self->previous_old.attributes)
    set_attributes (properties, self->previous_new.attributes);
  else if (self->has_previous
           && mw_link_is_spelled_alike (properties->attributes, self->previous_old.attributes))
    mw_link_copy (properties, self->previous_new.attributes);
  else
    {
      g_autofree char *link = mw_link_dup_path (properties->attributes);

      mw_link_set (properties, mw_campaign_change_redirect (change, self->level->path, link));
    }
}

static void
amend_state (MwState state, MwProperties *properties, gpointer data)
{
  Amendment *self = data;
  MwProperties old = mw_properties_copy (properties);

  relink_state (self, state, properties);
  if (state != MW_NO_STATE && properties->attributes != old.attributes)
    g_hash_table_insert (self->inverse->attributes, g_memdup2 (&state, sizeof state),
                         mw_properties_copy (&old).attributes);

  if (state == self->saved_state && state != MW_NO_STATE && self->level->after != NULL)
    self->saved_state_agrees = mw_link_is_spelled_alike (
        properties->attributes, self->level->after->map->properties.attributes);

  mw_properties_clear (&self->previous_old);
  self->previous_old = old;
  set_attributes (&self->previous_new, properties->attributes);
  self->has_previous = TRUE;
}

gboolean
mw_campaign_change_amend_document (const MwCampaignChange *change, MwCampaignChange *inverse,
                                   const MwOpenLevel *level, MwDocument *document)
{
  Amendment self = { change, inverse, level, .saved_state = mw_document_get_saved_state (document),
                     .saved_state_agrees = TRUE };

  /* The file serves as the previous state of the oldest one. */
  if (level->old_link != NULL && level->new_link != NULL)
    {
      self.has_previous = TRUE;
      self.previous_old = mw_properties_copy (&level->old_link->map->properties);
      self.previous_new = mw_properties_copy (&level->new_link->map->properties);
    }

  inverse->newest_state = mw_history_clock_tick ();
  mw_document_amend_history (document, amend_state, &self);
  mw_properties_clear (&self.previous_old);
  mw_properties_clear (&self.previous_new);
  return self.saved_state_agrees;
}
