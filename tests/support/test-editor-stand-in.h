#pragma once

#include "mw-campaign-monitor.h"
#include "mw-undo-manager.h"
#include "test-campaign-support.h"

/* This holds what a window would: the open tabs, the current one, a campaign and Undo. */
typedef struct
{
  const char *folder;
  MwWorkspace *workspace;
  MwCampaignMonitor *monitor;
  MwUndoManager *undo;
  MwSession *front; /* or NULL */
  int failures;     /* of changes to the campaign */
} Editor;

Editor *editor_new (const char *folder);
void editor_free (Editor *editor);

/* Waits until the campaign shows the last change. */
const MwCampaign *editor_get_campaign (Editor *editor);
/* @path is relative to the campaign's folder in these two. */
MwSession *editor_open (Editor *editor, const char *path);
const char *editor_read (Editor *editor, const char *path);
/* These two wait until the files have changed. */
void editor_revise (Editor *editor, MwCampaignChange *change);
void editor_travel (Editor *editor, MwDirection direction);
/* Makes one step, as typing in the Next Map field does. */
void editor_set_link (MwSession *session, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Editor, editor_free)
