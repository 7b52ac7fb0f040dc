#include "mw-stamps.h"

#include "mw-stamp-file.h"
#include "mw-stamp-library.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static const struct
{
  const char *file, *name;
} bundled[] = {
  { "lift.dqm", N_ ("Lift") },
  { "lift-tower.dqm", N_ ("Lift Tower") },
  { "twin-lifts.dqm", N_ ("Twin Lifts") },
  { "bridge.dqm", N_ ("Bridge") },
  { "causeway.dqm", N_ ("Causeway") },
  { "crossing.dqm", N_ ("Crossing") },
  { "underpass.dqm", N_ ("Underpass") },
  { "small-arena.dqm", N_ ("Small Arena") },
  { "gallery-arena.dqm", N_ ("Arena With a Gallery") },
  { "pit-arena.dqm", N_ ("Arena With a Pit") },
  { "low-cover.dqm", N_ ("Low Cover") },
  { "pillars.dqm", N_ ("Pillars") },
  { "guard-post.dqm", N_ ("Guard Post") },
  { "supply-niche.dqm", N_ ("Supply Niche") },
  { "thorn-gate.dqm", N_ ("Thorn Gate") },
  { "stepping-stones.dqm", N_ ("Stepping Stones") },
  { "steps.dqm", N_ ("Steps") },
  { "high-gap.dqm", N_ ("High Gap") },
  { "maze-room.json", N_ ("Room") },
  { "maze-hall.json", N_ ("Hall With Four Doors") },
  { "maze-spiral.json", N_ ("Spiral") },
  { "maze-switchback.json", N_ ("Switchback") },
};

static MwClip *
load_bundled (const char *file)
{
  g_autofree char *path = g_strconcat (MW_RESOURCE ("stamps/"), file, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return mw_stamp_decode (bytes, file, NULL, NULL);
}

void
mw_stamps_visit_bundled (MwKind kind, MwStampFunc found, gpointer data)
{
  static MwClip *clips[G_N_ELEMENTS (bundled)];

  for (guint i = 0; i < G_N_ELEMENTS (bundled); i++)
    {
      if (!mw_format_reads (mw_format_for_filename (bundled[i].file), kind))
        continue;
      if (clips[i] == NULL)
        clips[i] = load_bundled (bundled[i].file);
      found (data, _ (bundled[i].name), clips[i]);
    }
}

void
mw_stamps_visit (MwKind kind, MwStampFunc found, gpointer data)
{
  const GPtrArray *own = mw_stamp_library_get_stamps (mw_stamp_library_get_default ());

  for (guint i = 0; i < own->len; i++)
    {
      const MwStamp *stamp = own->pdata[i];

      if (stamp->clip != NULL && stamp->clip->map->kind == kind)
        found (data, stamp->name, stamp->clip);
    }

  mw_stamps_visit_bundled (kind, found, data);
}
