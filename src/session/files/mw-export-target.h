/* Records a tab's last export, which Export Again repeats. */

#pragma once

#include "mw-format.h"

typedef struct
{
  GFile *file; /* NULL once the map was saved under another name */
  const MwFormat *format;
  MwOptions *options;
  char *checksum; /* of what was written to the file; NULL exactly when the file is */
} MwExportTarget;

MwExportTarget *mw_export_target_copy (const MwExportTarget *target);
void mw_export_target_free (MwExportTarget *target);

/* Returns a floating a{sv}. */
GVariant *mw_export_target_to_variant (const MwExportTarget *target);
/* Takes a value of any type, and returns NULL if it describes no export in a known format. */
MwExportTarget *mw_export_target_new_from_variant (GVariant *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExportTarget, mw_export_target_free)
