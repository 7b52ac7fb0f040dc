/* Gathers the state of a session's tab from the parts that hold it, and hands it back to them. */

#include "mw-session-private.h"

MwTabState *
mw_session_dup_tab_state (MwSession *self)
{
  MwTabState *state = mw_tab_state_new ();
  MwReading reading = mw_source_file_get_reading (self->map_file->target.source_file, NULL);
  const MwUnderlayState *underlay = mw_underlay_get_state (self->underlay);

  state->view = self->view;
  state->floors = mw_toolbox_get_floors (self->toolbox);
  state->import_format = reading.format;
  state->import_options = reading.options != NULL ? mw_options_copy (reading.options) : NULL;
  if (self->export_target != NULL)
    state->export_target = mw_export_target_copy (self->export_target);
  if (underlay != NULL)
    state->underlay = mw_underlay_state_copy (underlay);

  return state;
}

void
mw_session_restore_tab_state (MwSession *self, const MwTabState *state)
{
  MwTabView view = state->view;

  /* The file may hold another kind of map by now, and only a level has floors and a 3D view. */
  if (mw_map_get_info (mw_session_get_map (self))->has_floors)
    mw_toolbox_set_floors (self->toolbox, state->floors);
  else
    view.shows_3d = FALSE;

  mw_session_set_view (self, view);
  mw_session_set_export_target (self, state->export_target);
  mw_underlay_set_state (self->underlay, state->underlay, NULL);
}

MwTabView
mw_session_get_view (MwSession *self)
{
  return self->view;
}

void
mw_session_set_view (MwSession *self, MwTabView view)
{
  self->view = view;
  mw_session_update_tab_state (self);
}

gboolean
mw_session_update_tab_state (MwSession *self)
{
  g_autoptr (MwTabState) state = mw_session_dup_tab_state (self);
  g_autoptr (GVariant) stored = g_variant_ref_sink (mw_tab_state_to_variant (state));

  if (!mw_autosaver_set_tab_state (self->autosaver, stored,
                                   state->underlay != NULL ? state->underlay->pasted : NULL))
    return FALSE;

  g_signal_emit_by_name (self, "tab-state-changed");
  return TRUE;
}

/* As an unsigned number, the position -1 comes last. */
static int
compare_positions (gconstpointer a, gconstpointer b)
{
  guint first = mw_session_get_view (*(MwSession *const *) a).position;
  guint second = mw_session_get_view (*(MwSession *const *) b).position;

  return (first > second) - (first < second);
}

void
mw_sessions_sort_by_position (GPtrArray *sessions)
{
  g_ptr_array_sort (sessions, compare_positions);
}
