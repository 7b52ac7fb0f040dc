/* This is the bookkeeping of Dijkstra's algorithm for small whole costs. The caller numbers its
 * states from 0, takes the cheapest one, and offers that one's neighbours. */

#pragma once

#include <glib.h>

#define MW_NO_PARENT G_MAXUINT32

typedef struct
{
  guint32 *costs, *parents; /* by state; a parent is valid once its state has been offered */

  GPtrArray *buckets; /* For each cost, this has a GArray of the waiting states, or NULL. */
  guint cost, taken;  /* the current bucket, and how many of its states have been taken */
} MwDijkstra;

void mw_dijkstra_init (MwDijkstra *search, gsize n_states);
void mw_dijkstra_clear (MwDijkstra *search);

/* Notes a way to @state, unless one is known that is as cheap. @cost is the total of the way. */
void mw_dijkstra_offer (MwDijkstra *search, guint32 state, guint32 parent, guint32 cost);
/* Takes the cheapest waiting state, the earliest among equals. Returns FALSE if there is none. */
gboolean mw_dijkstra_take (MwDijkstra *search, guint32 *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwDijkstra, mw_dijkstra_clear)
