#pragma once

#include <gio/gio.h>

/* Changes to several files that happen whole or not at all. None replaces a file that is in its
 * way, or one that holds something else than it expects. They block. */

typedef struct
{
  GFile *from;            /* NULL creates a file */
  GFile *to;              /* NULL moves it to the trash */
  GBytes *before, *after; /* what it holds; each is NULL where there is no file */
  gboolean skips_trash;   /* it is deleted instead, because it only undoes a creation */
} MwFileChange;

/* Makes the folders that it needs. The message of a failure names the file. */
gboolean mw_changes_apply (const MwFileChange *changes, guint count, GError **error);
