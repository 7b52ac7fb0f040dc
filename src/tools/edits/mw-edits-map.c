/* These edits act on the whole map, regardless of the selection. */

#include "mw-edits.h"

#include "mw-notes.h"

#include <glib/gi18n.h>

typedef struct
{
  MwEdit edit;
  MwReshape reshape;
} ReshapeEdit;

static gboolean
apply_reshape (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  const MwReshape *reshape = &((ReshapeEdit *) edit)->reshape;

  mw_reshape_apply (reshape, map);
  edit->outcome.motion.splice = *reshape;
  edit->outcome.motion.shift = MW_POINT (-reshape->bounds.x, -reshape->bounds.y);
  return TRUE;
}

MwEdit *
mw_edit_new_reshape (const MwMap *map, const MwReshape *reshape)
{
  const ReshapeEdit self = {
    { _ ("Resizing"), MAX (mw_map_area (map), mw_rect_area (reshape->bounds)), apply_reshape },
    *reshape
  };

  return MW_EDIT_NEW (self);
}

static gboolean
crop_to_content (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  MwRect content = mw_map_find_content (map);

  ((ReshapeEdit *) edit)->reshape = mw_reshape_to_bounds (content);
  return mw_rect_is_empty (content) || apply_reshape (edit, map, progress, error);
}

MwEdit *
mw_edit_new_crop_to_content (const MwMap *map)
{
  const ReshapeEdit self = { { _ ("Resizing"), mw_map_area (map), crop_to_content } };

  return MW_EDIT_NEW (self);
}

typedef struct
{
  MwEdit edit;
  MwMap *layout;
} LayoutEdit;

static gboolean
take_layout (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  MwMap *layout = g_steal_pointer (&((LayoutEdit *) edit)->layout);

  if (!mw_rect_equal (mw_map_bounds (layout), mw_map_bounds (map)))
    mw_outcome_select (&edit->outcome, (MwRegion){ 0 });

  /* The start direction belongs to the layout, unlike the other attributes. */
  MwVector facing = mw_level_get_intended_facing (layout), old = mw_level_get_intended_facing (map);

  mw_map_copy_attributes (layout, map);
  mw_level_move_notes (layout, NULL, NULL);
  if (facing.x != old.x || facing.y != old.y)
    mw_level_set_facing (layout, facing);
  mw_map_replace (map, layout, MW_POINT (0, 0));
  return TRUE;
}

static void
clear_layout (MwEdit *edit)
{
  g_clear_pointer (&((LayoutEdit *) edit)->layout, mw_map_free);
}

/* Exchanging the cells takes almost no time, so the cost is 0. */
MwEdit *
mw_edit_new_layout (MwMap *layout)
{
  const LayoutEdit self = { { _ ("Replacing"), 0, take_layout, clear_layout }, layout };

  return MW_EDIT_NEW (self);
}

typedef struct
{
  MwEdit edit;
  MwRepair repair;   /* or NULL, for the problem's own fix */
  MwProblem problem; /* without its message */
} FixEdit;

static gboolean
fix (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  const FixEdit *self = (FixEdit *) edit;

  if (self->repair != NULL)
    return self->repair (map, progress, error);

  self->problem.kind->fix (map, &self->problem);
  return TRUE;
}

static void
clear_problem (MwEdit *edit)
{
  g_free (((FixEdit *) edit)->problem.subject);
}

/* Some repairs search from every cell, so even a small maze may take long. */
MwEdit *
mw_edit_new_repair (MwRepair repair)
{
  const FixEdit self = { { _ ("Repairing"), MW_SLOW_EDIT, fix,
                           .if_unchanged = _ ("There was nothing to change") },
                         repair };

  return MW_EDIT_NEW (self);
}

MwEdit *
mw_edit_new_fix (const MwMap *map, const MwProblem *problem)
{
  if (problem->kind->repair != NULL)
    return mw_edit_new_repair (problem->kind->repair);

  const FixEdit self = {
    { _ ("Repairing"), map->kind == MW_KIND_BOOK ? MW_SLOW_EDIT : mw_map_area (map), fix,
      clear_problem },
    .problem = { problem->kind, .cell = problem->cell, .subject = g_strdup (problem->subject) }
  };

  return MW_EDIT_NEW (self);
}

typedef struct
{
  MwEdit edit;
  MwSuggestion suggestion;
} SuggestionEdit;

static gboolean
apply_suggestion (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  mw_suggestion_apply (&((SuggestionEdit *) edit)->suggestion, map);
  return TRUE;
}

MwEdit *
mw_edit_new_suggestion (const MwSuggestion *suggestion)
{
  const SuggestionEdit self = { { _ ("Suggested Change"), 0, apply_suggestion }, *suggestion };

  return MW_EDIT_NEW (self);
}

typedef struct
{
  MwEdit edit;
  MwPoint cell;
  char *text;
} NoteEdit;

static gboolean
set_note (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  const NoteEdit *self = (NoteEdit *) edit;

  return mw_level_set_note (map, mw_rect_clamp (mw_map_bounds (map), self->cell), self->text,
                            error);
}

static void
clear_note (MwEdit *edit)
{
  g_free (((NoteEdit *) edit)->text);
}

MwEdit *
mw_edit_new_note (MwPoint cell, const char *text)
{
  const NoteEdit self = { { _ ("Note"), 0, set_note, clear_note }, cell, g_strdup (text) };

  return MW_EDIT_NEW (self);
}

typedef struct
{
  MwEdit edit;
  MwDiff *diff;
  guint part;
} RevertEdit;

static gboolean
revert (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  mw_diff_revert (((RevertEdit *) edit)->diff, ((RevertEdit *) edit)->part, map);
  return TRUE;
}

static void
clear_revert (MwEdit *edit)
{
  mw_diff_unref (((RevertEdit *) edit)->diff);
}

MwEdit *
mw_edit_new_revert (MwToolbox *toolbox, MwDiff *diff, guint part)
{
  const RevertEdit self = { { _ ("Revert"), mw_map_area (diff->old), revert, clear_revert,
                              mw_toolbox_get_floors (toolbox) },
                            mw_diff_ref (diff),
                            part };

  return MW_EDIT_NEW (self);
}
