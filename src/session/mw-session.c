#include "mw-session-private.h"

#include "mw-dqm.h"
#include "mw-object.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MwSession, mw_session, G_TYPE_OBJECT)

static const char *
get_warning_text (MwSession *self)
{
  g_free (self->warning_text);
  self->warning_text = self->warnings->len > 0 ? mw_warnings_join (self->warnings) : NULL;
  return self->warning_text;
}

static const MwRecipe *
get_recipe (MwSession *self)
{
  return mw_session_get_origin (self, NULL);
}

static void
mw_session_finalize (GObject *object)
{
  MwSession *self = MW_SESSION (object);

  mw_session_leave_book (self);
  g_object_unref (self->watcher);
  g_object_unref (self->autosaver);
  g_object_unref (self->underlay);
  g_object_unref (self->analysis);
  g_object_unref (self->toolbox);
  g_object_unref (self->document);
  mw_map_file_unref (self->map_file);
  g_clear_pointer (&self->export_target, mw_export_target_free);
  g_clear_pointer (&self->conflict, mw_source_file_unref);
  g_clear_pointer (&self->origin.recipe, mw_recipe_unref);
  g_ptr_array_unref (self->warnings);
  g_free (self->warning_text);

  G_OBJECT_CLASS (mw_session_parent_class)->finalize (object);
}

static void
mw_session_class_init (MwSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_session_finalize;

  mw_class_add_getter (klass, "title", G_TYPE_STRING, G_CALLBACK (mw_session_get_title));
  mw_class_add_getter (klass, "warnings", G_TYPE_STRING, G_CALLBACK (get_warning_text));
  mw_class_add_getter (klass, "file", G_TYPE_FILE, G_CALLBACK (mw_session_get_file));
  mw_class_add_getter (klass, "origin", G_TYPE_POINTER, G_CALLBACK (get_recipe));
  mw_class_add_getter (klass, "modified", G_TYPE_BOOLEAN, G_CALLBACK (mw_session_is_modified));
  mw_class_add_getter (klass, "busy", G_TYPE_BOOLEAN, G_CALLBACK (mw_session_is_busy));
  mw_class_add_getter (klass, "editing", G_TYPE_BOOLEAN, G_CALLBACK (mw_session_is_editing));
  mw_class_add_getter (klass, "conflict", G_TYPE_BOOLEAN, G_CALLBACK (mw_session_has_conflict));
  mw_class_add_signal (klass, "tab-state-changed", G_TYPE_NONE);
  mw_class_add_signal (klass, "saved-file-changed", G_TYPE_NONE);
  mw_class_add_signal (klass, "show-area", G_TYPE_POINTER);
}

static void
mw_session_init (MwSession *self)
{
  self->view = MW_TAB_VIEW_DEFAULT;
  self->warnings = mw_warnings_new ();
}

/* The warning about unknown tiles names only those that are still in the map. */
static void
on_history_changed (MwSession *self)
{
  for (guint i = self->warnings->len; i-- > 0;)
    if (((GError *) self->warnings->pdata[i])->code == MW_WARNING_ON_UNKNOWN)
      {
        g_ptr_array_remove_index (self->warnings, i);
        mw_dqm_warn_unknown (mw_session_get_map (self), self->warnings);
        g_object_notify (G_OBJECT (self), "warnings");
      }

  g_object_notify (G_OBJECT (self), "modified");
}

static void
follow_origin (MwSession *self)
{
  MwState state = mw_document_get_state (self->document);

  if (self->origin.recipe == NULL || (state != self->origin.before && state != self->origin.after))
    return;

  self->origin.is_undone = state != self->origin.after;
  g_object_notify (G_OBJECT (self), "origin");
}

/* A remembered tab has the placement on the saved map, which can change while the rest does not. */
static void
on_underlay_changed (MwSession *self)
{
  if (!mw_session_update_tab_state (self))
    g_signal_emit_by_name (self, "tab-state-changed");
}

MwSession *
mw_session_new (MwMap *map, MwMapFile *map_file)
{
  MwSession *self = g_object_new (MW_TYPE_SESSION, NULL);

  self->document = mw_document_new (map);
  self->map_file = mw_map_file_ref (map_file);
  self->toolbox = mw_toolbox_new (self->document);
  self->analysis = mw_analysis_new (self->document, map_file);
  self->underlay = mw_underlay_new (self->document);
  self->autosaver = mw_autosaver_new (self->document, map_file);
  mw_session_start_watching (self);

  mw_follow (self->document, "history-changed", on_history_changed, self);
  mw_follow (self->document, "history-changed", follow_origin, self);
  mw_follow (self->toolbox, "edit-ready", mw_session_edit, self);
  mw_follow (self->toolbox, "notify::floors", mw_session_update_tab_state, self);
  mw_follow (self->underlay, "changed", on_underlay_changed, self);
  return self;
}

MwSession *
mw_session_new_from_draft (MwDraft *draft)
{
  const MwTarget target = { draft->format, draft->options, draft->source_file };
  g_autoptr (GFile) file = draft->uri != NULL ? g_file_new_for_uri (draft->uri) : NULL;
  g_autoptr (MwMapFile) map_file =
      file != NULL ? mw_map_file_new (file, draft->real_file, draft->on_disk, &target)
                   : mw_map_file_new_untitled (draft->title, &target);
  MwSession *self = mw_session_new (g_steal_pointer (&draft->map), map_file);

  if (draft->tab_state != NULL)
    {
      g_autoptr (MwTabState) state = mw_tab_state_new_from_variant (draft->tab_state);

      if (state->underlay != NULL && state->underlay->file == NULL)
        state->underlay->pasted = g_steal_pointer (&draft->underlay);
      mw_session_restore_tab_state (self, state);
    }

  mw_session_mark_unsaved (self);
  mw_autosaver_replace_draft (self->autosaver, draft->path);
  return self;
}

void
mw_session_close (MwSession *self)
{
  self->closed = TRUE;
  mw_toolbox_cancel (self->toolbox);
  mw_session_cancel_edit (self);
  mw_autosaver_discard (self->autosaver);
  mw_file_watcher_pause (self->watcher);
  mw_session_leave_book (self);
}

void
mw_session_set_map_file (MwSession *self, MwMapFile *map_file)
{
  gboolean is_other_file = map_file->file != self->map_file->file;

  mw_map_file_set (&self->map_file, map_file);
  mw_analysis_set_map_file (self->analysis, map_file);
  mw_autosaver_set_map_file (self->autosaver, map_file);
  mw_file_watcher_set_map_file (self->watcher, map_file);
  mw_session_set_conflict (self, NULL);
  mw_session_set_warnings (self, NULL);
  mw_session_update_tab_state (self);
  g_signal_emit_by_name (self, "saved-file-changed");

  if (is_other_file)
    {
      g_object_notify (G_OBJECT (self), "title");
      g_object_notify (G_OBJECT (self), "file");
    }
}

gboolean
mw_session_is_closed (MwSession *self)
{
  return self->closed;
}

MwDocument *
mw_session_get_document (MwSession *self)
{
  return self->document;
}

const MwMap *
mw_session_get_map (MwSession *self)
{
  return mw_document_get_map (self->document);
}

MwToolbox *
mw_session_get_toolbox (MwSession *self)
{
  return self->toolbox;
}

MwSelection *
mw_session_get_selection (MwSession *self)
{
  return mw_toolbox_get_selection (self->toolbox);
}

MwAnalysis *
mw_session_get_analysis (MwSession *self)
{
  return self->analysis;
}

MwUnderlay *
mw_session_get_underlay (MwSession *self)
{
  return self->underlay;
}

MwMapFile *
mw_session_get_map_file (MwSession *self)
{
  return self->map_file;
}

GFile *
mw_session_get_file (MwSession *self)
{
  return self->map_file->file;
}

const char *
mw_session_get_title (MwSession *self)
{
  return self->map_file->title;
}

const MwExportTarget *
mw_session_get_export_target (MwSession *self)
{
  return self->export_target;
}

void
mw_session_set_export_target (MwSession *self, const MwExportTarget *target)
{
  G_GNUC_UNUSED g_autoptr (MwExportTarget) old = self->export_target;

  self->export_target = target != NULL ? mw_export_target_copy (target) : NULL;
  mw_session_update_tab_state (self);
}

gboolean
mw_session_is_modified (MwSession *self)
{
  return mw_document_is_modified (self->document);
}

gboolean
mw_session_is_busy (MwSession *self)
{
  return mw_session_is_saving (self) || mw_session_awaits_edit (self);
}

void
mw_session_mark_unsaved (MwSession *self)
{
  mw_document_set_saved_state (self->document, MW_NO_STATE);
}

void
mw_session_set_warnings (MwSession *self, const GPtrArray *warnings)
{
  g_ptr_array_set_size (self->warnings, 0);
  if (warnings != NULL)
    mw_warnings_add_all (self->warnings, warnings);
  g_object_notify (G_OBJECT (self), "warnings");
}

void
mw_session_show_area (MwSession *self, MwRect area)
{
  g_signal_emit_by_name (self, "show-area", &area);
}

void
mw_session_reveal_cell (MwSession *self, MwPoint cell)
{
  mw_toolbox_release (self->toolbox);
  mw_cursor_move_to (mw_toolbox_get_cursor (self->toolbox), cell);
  mw_session_show_area (self, mw_rect_between (cell, cell));
}

void
mw_session_use_analysis_result (MwSession *self, MwAnalysisResultFunc func, gpointer data)
{
  mw_toolbox_release (self->toolbox);

  MwJob *job = mw_analysis_use_result (self->analysis, func, data);

  if (job != NULL)
    mw_job_show (job, _ ("Checking the map"));
}

void
mw_session_flush_draft (MwSession *self)
{
  mw_autosaver_flush (self->autosaver);
}

void
mw_session_set_origin (MwSession *self, MwRecipe *recipe, guint64 seed, MwState before)
{
  g_clear_pointer (&self->origin.recipe, mw_recipe_unref);
  self->origin.recipe = mw_recipe_ref (recipe);
  self->origin.seed = seed;
  self->origin.before = before;
  self->origin.after = mw_document_get_state (self->document);
  follow_origin (self);
}

const MwRecipe *
mw_session_get_origin (MwSession *self, guint64 *seed)
{
  if (seed != NULL)
    *seed = self->origin.seed;

  return self->origin.is_undone ? NULL : self->origin.recipe;
}
