#include "mw-document.h"

#include "mw-notify.h"
#include "mw-object.h"

#define DEFAULT_HISTORY_BUDGET ((gsize) 256 << 20)

typedef struct
{
  MwJournal *journal;
  MwState state; /* after this step */
  guint gesture;
  const char *name; /* interned, or NULL */
  guint64 time;     /* when it was last done or undone */
  gpointer context_before, context_after;
  gsize context_bytes;
} Step;

struct _MwDocument
{
  GObject parent_instance;

  MwMap *map;
  guint64 id;

  GQueue done, undone; /* of Step, the nearest to the current state first */
  gsize done_bytes, budget;
  MwState oldest_state, saved_state;
  guint64 edit_time;
  guint newest_gesture;

  const MwContextFuncs *context_funcs;
  gpointer context_owner;

  /* These belong to the open transaction. */
  guint gesture;
  guint misreadings_before;
  gpointer context_before;
};

G_DEFINE_FINAL_TYPE (MwDocument, mw_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  HISTORY_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

guint64
mw_history_clock_tick (void)
{
  static guint64 clock = MW_NO_STATE;

  return ++clock;
}

static gpointer
capture_context (MwDocument *self)
{
  return self->context_owner != NULL ? self->context_funcs->capture (self->context_owner) : NULL;
}

static void
clear_context (MwDocument *self, gpointer *context)
{
  if (*context != NULL)
    self->context_funcs->free (g_steal_pointer (context));
}

static void
free_step (MwDocument *self, Step *step)
{
  g_clear_pointer (&step->journal, mw_journal_free);
  clear_context (self, &step->context_before);
  clear_context (self, &step->context_after);
  g_free (step);
}

static void
clear_steps (MwDocument *self, GQueue *steps)
{
  while (steps->length > 0)
    free_step (self, g_queue_pop_head (steps));
}

static gsize
get_step_size (const Step *step)
{
  return mw_journal_get_size (step->journal) + step->context_bytes;
}

static void
mw_document_finalize (GObject *object)
{
  MwDocument *self = MW_DOCUMENT (object);

  clear_steps (self, &self->done);
  clear_steps (self, &self->undone);
  clear_context (self, &self->context_before);
  g_clear_pointer (&self->map->journal, mw_journal_free);
  mw_map_free (self->map);

  G_OBJECT_CLASS (mw_document_parent_class)->finalize (object);
}

static void
mw_document_class_init (MwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_document_finalize;

  signals[CHANGED] = mw_class_add_signal (klass, "changed", G_TYPE_POINTER);
  signals[HISTORY_CHANGED] = mw_class_add_signal (klass, "history-changed", G_TYPE_NONE);
}

static void
mw_document_init (MwDocument *self)
{
  self->budget = DEFAULT_HISTORY_BUDGET;
  self->id = self->oldest_state = self->saved_state = mw_history_clock_tick ();
}

MwDocument *
mw_document_new (MwMap *map)
{
  MwDocument *self = g_object_new (MW_TYPE_DOCUMENT, NULL);

  self->map = map;
  return self;
}

guint64
mw_document_get_id (MwDocument *self)
{
  return self->id;
}

const MwMap *
mw_document_get_map (MwDocument *self)
{
  return self->map;
}

static void
emit_changed (MwDocument *self, MwJournal *journal)
{
  MwChange change = mw_journal_take_change (journal, self->map);

  if (change.properties || !mw_rect_is_empty (change.area))
    g_signal_emit (self, signals[CHANGED], 0, &change);
}

static guint
find_misreadings (const MwMap *map)
{
  const MwKindInfo *kind = mw_map_get_info (map);

  return kind->find_misreadings != NULL ? kind->find_misreadings (map) : 0;
}

static void
push_done (MwDocument *self, Step *step)
{
  g_queue_push_head (&self->done, step);
  self->done_bytes += get_step_size (step);
}

static Step *
pop_done (MwDocument *self)
{
  Step *step = g_queue_pop_head (&self->done);

  self->done_bytes -= get_step_size (step);
  return step;
}

static void
trim_history (MwDocument *self)
{
  while (self->done_bytes > self->budget && self->done.length > 1)
    {
      Step *oldest = g_queue_pop_tail (&self->done);

      self->done_bytes -= get_step_size (oldest);
      self->oldest_state = oldest->state;
      free_step (self, oldest);
    }
}

void
mw_document_set_context_owner (MwDocument *self, const MwContextFuncs *funcs, gpointer owner)
{
  g_return_if_fail (self->context_funcs == NULL || self->context_funcs == funcs);

  self->context_funcs = funcs;
  self->context_owner = owner;
}

void
mw_document_update_context (MwDocument *self)
{
  if (self->context_owner == NULL || self->done.length == 0)
    return;

  Step *step = pop_done (self);
  const Step *previous = g_queue_peek_head (&self->done);

  clear_context (self, &step->context_after);
  step->context_after = capture_context (self);
  step->context_bytes = self->context_funcs->measure (step->context_after, step->context_before);
  if (step->context_before != NULL)
    step->context_bytes += self->context_funcs->measure (
        step->context_before, previous != NULL ? previous->context_after : NULL);

  push_done (self, step);
  trim_history (self);
}

MwMap *
mw_document_begin (MwDocument *self)
{
  return mw_document_continue (self, 0);
}

MwMap *
mw_document_continue (MwDocument *self, guint gesture)
{
  const Step *last = g_queue_peek_head (&self->done);

  g_return_val_if_fail (!mw_document_is_editing (self), self->map);

  if (gesture != 0 && last != NULL && last->gesture == gesture && last->state != self->saved_state
      && self->undone.length == 0)
    {
      Step *step = pop_done (self);

      self->map->journal = g_steal_pointer (&step->journal);
      self->context_before = g_steal_pointer (&step->context_before);
      free_step (self, step);
    }
  else
    {
      self->map->journal = mw_journal_new (self->map);
      self->context_before = capture_context (self);
    }

  self->gesture = gesture;
  self->misreadings_before = find_misreadings (self->map);
  return self->map;
}

guint
mw_document_new_gesture (MwDocument *self)
{
  return ++self->newest_gesture;
}

gboolean
mw_document_is_editing (MwDocument *self)
{
  return self->map->journal != NULL;
}

void
mw_document_flush (MwDocument *self)
{
  g_return_if_fail (mw_document_is_editing (self));

  emit_changed (self, self->map->journal);
}

void
mw_document_rewind (MwDocument *self)
{
  g_return_if_fail (mw_document_is_editing (self));

  mw_journal_rewind (self->map->journal, self->map);
}

void
mw_document_cancel (MwDocument *self)
{
  g_return_if_fail (mw_document_is_editing (self));

  MwJournal *journal = g_steal_pointer (&self->map->journal);

  clear_context (self, &self->context_before);
  mw_journal_rewind (journal, self->map);
  emit_changed (self, journal);
  mw_journal_free (journal);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

gboolean
mw_document_commit (MwDocument *self)
{
  g_return_val_if_fail (mw_document_is_editing (self), FALSE);

  if (mw_journal_is_no_op (self->map->journal, self->map))
    {
      mw_document_cancel (self);
      return FALSE;
    }

  guint new_misreadings = find_misreadings (self->map) & ~self->misreadings_before;
  const char *adjustment = NULL;
  Step *step = g_new (Step, 1);

  if (new_misreadings != 0)
    adjustment = mw_map_get_info (self->map)->avoid_misreadings (self->map, new_misreadings);

  self->edit_time = mw_history_clock_tick ();
  *step = (Step){
    .journal = g_steal_pointer (&self->map->journal),
    .state = self->edit_time,
    .gesture = self->gesture,
    .time = self->edit_time,
    .context_before = g_steal_pointer (&self->context_before),
  };
  clear_steps (self, &self->undone);
  push_done (self, step);
  trim_history (self);

  emit_changed (self, step->journal);
  mw_document_update_context (self);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
  if (adjustment != NULL)
    mw_notify_user ("%s", adjustment);

  return TRUE;
}

void
mw_document_replace (MwDocument *self, MwMap *map)
{
  mw_map_replace (mw_document_begin (self), map, MW_POINT (0, 0));
  /* The new map is taken as it is, so none of its misreadings counts as new. */
  self->misreadings_before = G_MAXUINT;
  mw_document_commit (self);
}

guint64
mw_document_get_step_time (MwDocument *self, MwDirection direction)
{
  const Step *step = g_queue_peek_head (direction == MW_UNDO ? &self->done : &self->undone);

  return step != NULL ? step->time : 0;
}

guint64
mw_document_get_edit_time (MwDocument *self)
{
  return self->edit_time;
}

void
mw_document_name_step (MwDocument *self, const char *name)
{
  if (self->done.length > 0)
    ((Step *) g_queue_peek_head (&self->done))->name = g_intern_string (name);
}

GPtrArray *
mw_document_list_steps (MwDocument *self, guint *done)
{
  GPtrArray *names = g_ptr_array_new ();

  for (const GList *at = self->done.tail; at != NULL; at = at->prev)
    g_ptr_array_add (names, (gpointer) ((Step *) at->data)->name);
  for (const GList *at = self->undone.head; at != NULL; at = at->next)
    g_ptr_array_add (names, (gpointer) ((Step *) at->data)->name);

  *done = self->done.length;
  return names;
}

void
mw_document_go_to_step (MwDocument *self, guint done)
{
  if (mw_document_is_editing (self) || done == self->done.length
      || done > self->done.length + self->undone.length)
    return;

  MwProperties before = mw_properties_copy (&self->map->properties);
  MwChange all = { 0 };
  gconstpointer context = NULL;

  while (done != self->done.length)
    {
      gboolean undoes = done < self->done.length;
      Step *step = undoes ? pop_done (self) : g_queue_pop_head (&self->undone);

      mw_journal_swap (step->journal, self->map);
      step->gesture = 0;
      step->time = mw_history_clock_tick ();
      context = undoes ? step->context_before : step->context_after;
      if (undoes)
        g_queue_push_head (&self->undone, step);
      else
        push_done (self, step);

      MwChange one = mw_journal_take_change (step->journal, self->map);

      all.area = mw_rect_union (all.area, one.area);
      all.regridded |= one.regridded;
      all.shift = mw_point_add (all.shift, one.shift);
    }

  all.area = mw_rect_intersect (all.area, mw_map_bounds (self->map));
  all.properties = !mw_properties_equal (&before, &self->map->properties);
  g_signal_emit (self, signals[CHANGED], 0, &all);
  mw_properties_clear (&before);
  if (context != NULL && self->context_owner != NULL)
    self->context_funcs->restore (self->context_owner, context);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

void
mw_document_undo (MwDocument *self)
{
  mw_document_go_to_step (self, self->done.length - 1);
}

void
mw_document_redo (MwDocument *self)
{
  mw_document_go_to_step (self, self->done.length + 1);
}

void
mw_document_set_history_budget (MwDocument *self, gsize bytes)
{
  self->budget = bytes;
  trim_history (self);
}

/* The journal of a step that is done holds the properties from before it, and that of a step that
 * is undone holds those from after it. */
void
mw_document_amend_history (MwDocument *self, MwAmendFunc func, gpointer data)
{
  MwProperties before = mw_properties_copy (&self->map->properties);
  MwState state = self->oldest_state;

  for (const GList *at = self->done.tail; at != NULL; at = at->prev)
    {
      Step *step = at->data;

      func (state, mw_journal_get_properties (step->journal), data);
      state = step->state;
      /* What is typed next must not join a step from before the amendment. */
      step->gesture = 0;
    }

  if (mw_document_is_editing (self))
    {
      func (state, mw_journal_get_properties (self->map->journal), data);
      func (MW_NO_STATE, &self->map->properties, data);
    }
  else
    func (state, &self->map->properties, data);

  for (const GList *at = self->undone.head; at != NULL; at = at->next)
    func (((Step *) at->data)->state, mw_journal_get_properties (((Step *) at->data)->journal),
          data);

  if (!mw_properties_equal (&before, &self->map->properties))
    g_signal_emit (self, signals[CHANGED], 0, &(MwChange){ .properties = TRUE });
  mw_properties_clear (&before);
}

MwState
mw_document_get_state (MwDocument *self)
{
  const Step *last = g_queue_peek_head (&self->done);

  return last != NULL ? last->state : self->oldest_state;
}

MwState
mw_document_get_saved_state (MwDocument *self)
{
  return self->saved_state;
}

void
mw_document_set_saved_state (MwDocument *self, MwState state)
{
  self->saved_state = state;
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

gboolean
mw_document_is_modified (MwDocument *self)
{
  return mw_document_get_state (self) != self->saved_state;
}
