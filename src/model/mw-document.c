#include "mw-document.h"

#include "mw-object.h"

#define DEFAULT_HISTORY_BUDGET ((gsize) 256 << 20)

typedef struct
{
  MwJournal *journal;
  MwState state; /* after this step */
  guint gesture;
  const char *name; /* interned, or NULL */
} Step;

struct _MwDocument
{
  GObject parent_instance;

  MwMap *map;

  GQueue done, undone; /* of Step, the nearest to the present first */
  gsize done_bytes, budget;
  MwState oldest_state, newest_state, saved_state;
  guint newest_gesture;

  /* Of the open transaction. */
  guint gesture;
  guint misreadings_before;
};

G_DEFINE_FINAL_TYPE (MwDocument, mw_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  HISTORY_CHANGED,
  ADJUSTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
step_free (gpointer data)
{
  Step *step = data;

  mw_journal_free (step->journal);
  g_free (step);
}

static void
mw_document_finalize (GObject *object)
{
  MwDocument *self = MW_DOCUMENT (object);

  g_queue_clear_full (&self->done, step_free);
  g_queue_clear_full (&self->undone, step_free);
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
  signals[ADJUSTED] = mw_class_add_signal (klass, "adjusted", G_TYPE_STRING);
}

static void
mw_document_init (MwDocument *self)
{
  self->budget = DEFAULT_HISTORY_BUDGET;
  self->oldest_state = self->newest_state = self->saved_state = MW_NO_STATE + 1;
}

MwDocument *
mw_document_new (MwMap *map)
{
  MwDocument *self = g_object_new (MW_TYPE_DOCUMENT, NULL);

  self->map = map;
  return self;
}

const MwMap *
mw_document_get_map (MwDocument *self)
{
  return self->map;
}

static void
announce (MwDocument *self, MwJournal *journal)
{
  MwChange change = mw_journal_take_change (journal, self->map);

  if (change.properties || !mw_rect_is_empty (change.area))
    g_signal_emit (self, signals[CHANGED], 0, &change);
}

static guint
find_misreadings (const MwMap *map)
{
  const MwKindInfo *kind = mw_kind_get_info (map->kind);

  return kind->find_misreadings != NULL ? kind->find_misreadings (map) : 0;
}

static void
push_done (MwDocument *self, Step *step)
{
  g_queue_push_head (&self->done, step);
  self->done_bytes += mw_journal_get_size (step->journal);
}

static Step *
pop_done (MwDocument *self)
{
  Step *step = g_queue_pop_head (&self->done);

  self->done_bytes -= mw_journal_get_size (step->journal);
  return step;
}

static void
keep_to_budget (MwDocument *self)
{
  while (self->done_bytes > self->budget && self->done.length > 1)
    {
      Step *oldest = g_queue_pop_tail (&self->done);

      self->done_bytes -= mw_journal_get_size (oldest->journal);
      self->oldest_state = oldest->state;
      step_free (oldest);
    }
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
      g_autofree Step *step = pop_done (self);

      self->map->journal = step->journal;
    }
  else
    self->map->journal = mw_journal_new (self->map);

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

  announce (self, self->map->journal);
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

  mw_journal_rewind (journal, self->map);
  announce (self, journal);
  mw_journal_free (journal);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

gboolean
mw_document_commit (MwDocument *self)
{
  g_return_val_if_fail (mw_document_is_editing (self), FALSE);

  if (mw_journal_is_void (self->map->journal, self->map))
    {
      mw_document_cancel (self);
      return FALSE;
    }

  guint new_misreadings = find_misreadings (self->map) & ~self->misreadings_before;
  const char *adjustment = NULL;
  Step *step = g_new (Step, 1);

  if (new_misreadings != 0)
    adjustment = mw_kind_get_info (self->map->kind)->avoid_misreadings (self->map, new_misreadings);

  *step = (Step){ g_steal_pointer (&self->map->journal), ++self->newest_state, self->gesture };
  g_queue_clear_full (&self->undone, step_free);
  push_done (self, step);
  keep_to_budget (self);

  announce (self, step->journal);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
  if (adjustment != NULL)
    g_signal_emit (self, signals[ADJUSTED], 0, adjustment);

  return TRUE;
}

void
mw_document_replace (MwDocument *self, MwMap *map)
{
  mw_map_replace (mw_document_begin (self), map, MW_POINT (0, 0));
  self->misreadings_before = G_MAXUINT;
  mw_document_commit (self);
}

gboolean
mw_document_can_undo (MwDocument *self)
{
  return !mw_document_is_editing (self) && self->done.length > 0;
}

gboolean
mw_document_can_redo (MwDocument *self)
{
  return !mw_document_is_editing (self) && self->undone.length > 0;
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
mw_document_travel (MwDocument *self, guint done)
{
  MwChange all = { 0 };

  if (mw_document_is_editing (self) || done == self->done.length
      || done > self->done.length + self->undone.length)
    return;

  while (done != self->done.length)
    {
      gboolean undoes = done < self->done.length;
      Step *step = undoes ? pop_done (self) : g_queue_pop_head (&self->undone);

      mw_journal_swap (step->journal, self->map);
      step->gesture = 0;
      if (undoes)
        g_queue_push_head (&self->undone, step);
      else
        push_done (self, step);

      MwChange one = mw_journal_take_change (step->journal, self->map);

      all = (MwChange){ mw_rect_union (all.area, one.area),
                        all.properties || one.properties,
                        all.regridded || one.regridded,
                        { all.shift.x + one.shift.x, all.shift.y + one.shift.y } };
    }

  all.area = mw_rect_intersect (all.area, mw_map_bounds (self->map));
  g_signal_emit (self, signals[CHANGED], 0, &all);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

void
mw_document_undo (MwDocument *self)
{
  mw_document_travel (self, self->done.length - 1);
}

void
mw_document_redo (MwDocument *self)
{
  mw_document_travel (self, self->done.length + 1);
}

void
mw_document_set_history_budget (MwDocument *self, gsize bytes)
{
  self->budget = bytes;
  keep_to_budget (self);
}

MwState
mw_document_get_state (MwDocument *self)
{
  const Step *last = g_queue_peek_head (&self->done);

  return last != NULL ? last->state : self->oldest_state;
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
