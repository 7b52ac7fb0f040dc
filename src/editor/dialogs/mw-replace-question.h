/* Asks whether a file that the user has not named, or that has changed, may be replaced. */

#pragma once

#include "mw-alerts.h"

typedef enum
{
  MW_ASK_BECAUSE_EXISTS,
  MW_ASK_BECAUSE_CHANGED, /* It no longer holds what was last exported to it. */
  MW_ASK_BECAUSE_OPEN     /* It is the file of another tab. */
} MwAskReason;

/* mw_ask_finish() returns MW_ANSWER_DESTRUCTIVE if the user agrees. */
void mw_ask_to_replace_async (GtkWindow *parent, GFile *file, MwAskReason reason,
                              GAsyncReadyCallback callback, gpointer data);
