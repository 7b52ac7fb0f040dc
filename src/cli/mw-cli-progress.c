#include "mw-cli-progress.h"

#include <stdio.h>
#include <unistd.h>

#define INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  MwProgress progress;
  const char *text;
  GAsyncQueue *stop;
  GThread *thread;
} Line;

static gpointer
show (gpointer data)
{
  Line *line = data;
  gboolean shown = FALSE;

  for (; g_async_queue_timeout_pop (line->stop, INTERVAL) == NULL; shown = TRUE)
    fprintf (stderr, "\r%s… %3.0f %%", line->text,
             100 * mw_progress_get_fraction (&line->progress));

  if (shown)
    fputs ("\r\033[K", stderr);

  return NULL;
}

MwProgress *
mw_cli_progress_begin (const char *text)
{
  if (!isatty (STDERR_FILENO))
    return NULL;

  Line *line = g_new (Line, 1);

  *line = (Line){ .text = text, .stop = g_async_queue_new () };
  line->thread = g_thread_new ("progress", show, line);
  return &line->progress;
}

void
mw_cli_progress_end (MwProgress *progress)
{
  Line *line = (Line *) progress;

  g_async_queue_push (line->stop, line);
  g_thread_join (line->thread);
  g_async_queue_unref (line->stop);
  g_free (line);
}
